# AI & Machine Learning
# "AI in banking" is first of all about banking.
cross_cutting: true
concepts:
  artificial intelligence:
    generic: true
    en: artificial intelligence, AI, A.I, AIGC
    zh: 人工智能, 人工智慧
    ko: 인공 지능
    ja: 人工知能
    es: inteligencia artificial, IA
    pt: inteligência artificial, IA
    fr: intelligence artificielle, IA
    de: künstliche Intelligenz, KI
    ru: искусственный интеллект, ИИ
    ar: الذكاء الاصطناعي
    vi: trí tuệ nhân tạo
    th: ปัญญาประดิษฐ์, เอไอ
  machine learning:
    generic: true
    en: machine learning, deep learning, neural network, MLOps
    zh: 机器学习, 深度学习, 神经网络, 神经网路
    ko: 머신 러닝, 딥 러닝, 기계 학습, 신경망
    ja: 機械学習, 深層学習, ディープラーニング, ニューラルネット
    es: aprendizaje automático, aprendizaje profundo, red neuronal
    pt: aprendizado de máquina, aprendizagem automática, rede neural
    fr: apprentissage automatique, apprentissage profond, réseau de neurones
    de: maschinelles Lernen, neuronales Netz
    ru: машинное обучение, нейросеть, нейронная сеть
    ar: التعلم الآلي, تعلم الآلة, التعلم العميق, الشبكات العصبية
    vi: học máy
  large language models:
    en: large language model, LLM, language model, foundation model, frontier model
    zh: 大模型, 语言模型, 基础模型, 基座模型
    ko: 언어 모델, 파운데이션 모델
    ja: 言語モデル, 基盤モデル
    es: modelo de lenguaje
    pt: modelo de linguagem
    fr: modèle de langage
    de: Sprachmodell
    ru: языковая модель
    ar: النماذج اللغوية, نموذج لغوي
    vi: mô hình ngôn ngữ
  generative AI:
    en: generative AI, genai, gen AI
    zh: 生成式AI, 生成式人工智能
    ko: 생성형 AI
    ja: 生成AI
    es: IA generativa
    pt: IA generativa
    fr: IA générative
    de: generative KI
    ru: генеративный ИИ
    ar: الذكاء الاصطناعي التوليدي
  AI agents:
    en: AI agent, agentic, agentic AI, LLM agent, language agent
    zh: 智能体, AI代理
    ko: AI 에이전트, 에이전틱
    ja: AIエージェント, エージェンティック
    es: agente de IA
    pt: agente de IA
    fr: agent IA, IA agentique
    de: KI-Agent
    ru: ИИ-агент
    ar: وكلاء الذكاء الاصطناعي
  AI coding tools:
    en: AI coding, coding agent, vibe coding, coding assistant, claude code, github copilot
    zh: AI编程
    ko: AI 코딩, 바이브 코딩
    ja: AIコーディング, バイブコーディング, コーディングエージェント
  open-weight models:
    theme: true
    en: open-weight, open-source model, open-source AI, open model
    zh: 开源模型, 开源大模型, 开放权重
    ko: 오픈 웨이트, 오픈소스 모델
    ja: オープンウェイト, オープンモデル
  AI safety:
    en: AI safety, AI alignment, AI risk
    zh: AI安全
    ko: AI 안전
  AI regulation:
    en: AI regulation, AI Act, AI governance, AI policy, AI law
    zh: AI监管, 人工智能治理, AI治理, AI基本法
    ko: AI 규제, AI 기본법
    ja: AI規制, AIガバナンス
  AI data centres:
    en: AI data center, AI data centre, AI infrastructure, AI factory
    zh: AI数据中心, 智算中心, AI资料中心, AI基础设施
    ko: AI 데이터 센터, AI 인프라, AI 팩토리
    ja: AIデータセンター, AIインフラ
  computing capacity:
    weight: 2
    generic: true
    en: data center, data centre, datacenter, hyperscaler, GPU cluster, compute capacity
    zh: 数据中心, 资料中心
    ko: 데이터 센터
    ja: データセンター
    es: centro de datos
    fr: centre de données
    de: Rechenzentrum, Rechenzentren
    ru: дата-центр, ЦОД
    vi: trung tâm dữ liệu
  sovereign AI:
    theme: true
    en: sovereign AI
    zh: 主权AI
    ko: 소버린 AI
    ja: ソブリンAI
  reinforcement learning:
    en: reinforcement learning, RLHF, GRPO, RLVR
    zh: 强化学习
    ko: 강화 학습
    ja: 強化学習
  multimodal models:
    en: vision-language model, multimodal model, VLM, MLLM
    zh: 多模态
    ko: 멀티모달
    ja: マルチモーダル
  world models:
    weight: 2
    en: world model
    zh: 世界模型
    ko: 월드 모델
    ja: 世界モデル
  image and video generation:
    en: video generation, image generation, text-to-image, text-to-video, diffusion model, midjourney, stable diffusion
    zh: 视频生成, 图像生成, 文生图, 文生视频, 扩散模型
    ja: 画像生成, 動画生成
  retrieval-augmented generation:
    en: retrieval-augmented generation, RAG
    zh: 检索增强
  mixture of experts:
    en: mixture-of-experts
  federated learning:
    en: federated learning
    zh: 联邦学习
  Model Context Protocol:
    theme: true
    en: model context protocol, MCP server
  superintelligence:
    en: superintelligence, AGI, artificial general intelligence
    zh: 超级智能, 通用人工智能
    ko: 초지능
    ja: 超知能
  deepfakes:
    weight: 2
    en: deepfake
    zh: 深度伪造, 深伪
    ko: 딥페이크
    ja: ディープフェイク
    ru: дипфейк
    ar: التزييف العميق
  chatbots:
    en: chatbot, AI assistant
    zh: 聊天机器人, AI助手
    ko: 챗봇
    ja: チャットボット
    ru: чат-бот
  OpenAI:
    en: openai, open AI
    ko: 오픈 AI
    ja: オープンAI
  ChatGPT:
    en: chatgpt, GPT
    ko: 챗 GPT, 챗지피티
    ar: شات جي بي تي
  Anthropic:
    en: Anthropic, Claude Opus, Claude Sonnet
    ko: 앤트로픽, 앤스로픽
    ja: アンソロピック
  DeepSeek:
    en: deepseek
    zh: 深度求索
    ko: 딥시크
    ja: ディープシーク
  labs and models:
    generic: true
    en: deepmind, hugging face, Mistral AI, xAI, Grok, qwen*, Google Gemini, pytorch, tensorflow, vllm, ollama, langchain, gigachat, yandexgpt, neurips, ICML, ICLR, CVPR
    zh: 通义, 千问, 文心一言, 豆包, 智谱, 月之暗面, 混元, 商汤, 科大讯飞, 阶跃星辰
    ko: 제미나이, 하이퍼클로바, 엑사원, 딥마인드
    ru: ГигаЧат
    ar: جيميني, ديب سيك
    ja: ジェミニ, ディープマインド
  methods:
    generic: true
    en: natural language processing, computer vision, self-supervised, in-context learning, chain-of-thought, reasoning model, KV cache, speculative decoding, knowledge distillation, contrastive learning, representation learning, continual learning, transfer learning, prompt engineering, autoencoder, generative model, GNN, LoRA, supervised learning, unsupervised learning, meta-learning, instruction tuning, neural operator, graph neural, vision transformer, variational autoencoder, attention mechanism, self-attention, mechanistic interpretability, reward model, policy optimization, agent memory, agent skill, agent harness, tool-using agent, web agent, GUI agent, computer-use agent, latent reasoning, multi-agent system, stochastic gradient, contextual bandit, multi-armed bandit, out-of-distribution, domain adaptation, scaling law, model training, omni-modal, speech model, generative modeling, generative modelling, decoder-only, neural architecture, deep neural, convolutional, transformer model, transformer architecture, state space model, sparse autoencoder, reward hacking, preference optimization, prompt optimization, context engineering, model merging, model compression, semi-supervised, embedding model, video model, image model, voice model, vision model, coding model, semantic segmentation, object detection, machine translation, question answering, linear attention, sparse attention, post-training, pretraining, pre-training, inference engine, test-time scaling, test-time adaptation, GPU kernel, agent framework, coding agent, model weights, inference serving, token efficiency, reasoning trace, tool calling, synthetic training data
    zh: 自然语言处理, 计算机视觉, 推理模型, 预训练, 模型训练, 端侧模型, 模型发布, 基模, 大语言模型, 多智能体, 视频模型, 语音模型, 视觉模型, 高质量数据集, 可灵, 模型推理, 后训练
    ko: 자연어 처리, 컴퓨터 비전, 추론 모델, 거대 모델, 온디바이스 AI, 비전 언어
    ja: 自然言語処理, 推論モデル, マルチエージェント, 追加学習, ファインチューニング
    es: modelo fundacional, visión artificial, procesamiento del lenguaje natural
    pt: visão computacional, processamento de linguagem natural
    fr: modèle de fondation, vision par ordinateur
    de: Basismodell, Bilderkennung
    ru: компьютерное зрение, генеративная модель
    ar: الرؤية الحاسوبية, معالجة اللغة الطبيعية
  suggestive words:
    weight: 2
    generic: true
    en: Claude, Gemini, Copilot, Llama, Codex, Kimi, Mistral, Perplexity, Altman, Amodei, ML, NLP, MCP, MoE, RL, fine-tun*, pretrain*, pre-train*, multimodal, multi-agent, hallucination, training data, speech recognition, text-to-speech, facial recognition, gradient descent, interpretability, zero-shot, long-context, test-time, classifier, flow matching, overfitting, tokenizer, recommender, knowledge graph, explainab*, neocloud, coreweave, unlearning, GLM, minimax, manus, VAE, CNNs, LSTM, MLP, CoT, softmax, latent space, generalization, regularization, distillation, embeddings, time series forecasting, context window, synthetic data, tool use, conformal prediction, active learning, few-shot, transformers, Cursor, reasoning, inference, neural
    zh: 算力, 智算, 词元, 提示词, 语音识别, 人脸识别, 奥特曼, 语料
    ko: 클로드, 올트먼, 코파일럿, 음성 인식, 학습 데이터
    ja: 学習データ, 音声認識, 画像認識, プロンプト
    es: reconocimiento facial
    fr: reconnaissance faciale
    de: Gesichtserkennung
    ru: распознавание лиц
  ambiguous words:
    weight: 1
    generic: true
    en: model, agent, benchmark, dataset, algorithm, transformer, embedding, prompt, learning, token, GPU, nvidia, generative, diffusion, attention, quantization, latent, training, supervised, gradient, decoding, encoder, retrieval, coding
    zh: 模型, 算法, 推理, 训练, 英伟达, 辉达
    ko: 모델, 알고리즘, 추론, 에이전트, 엔비디아
    ja: モデル, 推論, エージェント, アルゴリズム
    es: algoritmo
    pt: algoritmo
    fr: algorithme
    de: Algorithmus
    ru: алгоритм
    ar: خوارزمية
examples:
  - AI lab releases a new large language model
  - Open-weight model beats rivals on coding and reasoning benchmarks
  - AI start-up raises funding at a multibillion-dollar valuation
  - Chatbot gets a voice mode, memory and a cheaper subscription
  - Autonomous AI agents take on office work for companies
  - Government proposes rules for artificial intelligence
  - Tech giants raise spending on AI data centres and computing power
  - Authors and publishers sue an AI company over training data
  - Researchers warn that frontier models deceive their safety tests
  - Top AI researcher leaves to found a new lab
  - Generative model makes video and images from a text prompt
  - Will artificial intelligence replace workers' jobs?
  - Model developer cuts API token prices
  - Coding assistant writes and reviews software for developers
  - Chinese AI models close the gap with American labs
  - Efficient fine-tuning and inference of transformer language models
  - A benchmark for evaluating reasoning in multimodal LLMs
  - Reinforcement learning for tool-using agents
  - Self-supervised representation learning with deep neural networks
  - Generalisation bounds and convergence of gradient-based training
  - Diffusion models for image synthesis and segmentation
  - Speech recognition and machine translation for low-resource languages
  - Retrieval and long-context memory for question answering
  - Enterprises deploy generative AI and machine learning platforms
  - AI company's revenue soars ahead of a stock market listing
  - Investors fear an AI bubble as capital spending climbs
  - Lab signs a multibillion-dollar cloud deal for GPU compute capacity
  - AI assistant is built into search, browsers and smart glasses
  - Labels and watermarks for AI-generated content and deepfakes
  - Open-source tool runs small models locally on a laptop
  - Companies train staff to use AI and raise productivity
  - AI system proves a mathematical theorem
  - Model with a trillion parameters tops the leaderboard
  - Countries race to build sovereign AI and agree on its governance
  - Graph neural networks for forecasting and anomaly detection
  - Causal inference, Bayesian learning and uncertainty estimation
  - Interpretability, alignment and bias of learned models
  - Policy optimisation and regret bounds for sequential decisions
  - Cloud giant's quarterly earnings are lifted by demand for AI
  - Big tech's results show capital expenditure on AI eating into cash flow
