# How the labels of a gap matrix are normalised.

# Dropped from the front of a label.
openers: a an the our their its novel new proposed custom simple standard vanilla traditional

# Dropped from the end, or standing alone before "using" and the like.
fillers: >-
  approach framework method methodology technique scheme strategy paradigm architecture module
  mechanism pipeline solution task problem scenario application

# Dropped after a name or an abbreviation only: a "BERT model" is BERT, a language model no language.
kinds: model network algorithm system classifier

# Too wide to be a label alone, so what follows "with" or "for" is kept.
wide: >-
  learning training treatment therapy analysis model modeling network search system algorithm
  optimization design control prediction detection estimation classification generation
  intervention program programme support care education screening test testing study

# What a method's name tends to end in.
method_nouns: >-
  algorithm analysis approach architecture attention autoencoder boosting classifier clustering
  convolution decoder distillation embedding encoder ensemble experiment filter forest framework
  heuristic imaging interview learning machine mechanism meta-analysis method model modeling
  modelling module network optimisation optimization programming questionnaire regression
  regularization review sampling search sequencing simulation software spectroscopy survey technique
  therapy transformer tree trial tuning ultrasonography

# Those with a second common meaning, such as CV and IR, are left to aliases.yaml.
abbreviations:
  ABM: Agent-Based Model
  AHP: Analytic Hierarchy Process
  AI: Artificial Intelligence
  ANN: Artificial Neural Networks
  ANOVA: Analysis of Variance
  ARIMA: Autoregressive Integrated Moving Average
  ASR: Automatic Speech Recognition
  BiLSTM: Bidirectional Long Short-Term Memory
  CBT: Cognitive Behavioral Therapy
  CFD: Computational Fluid Dynamics
  CNN: Convolutional Neural Networks
  ConvNet: Convolutional Neural Networks
  COPD: Chronic Obstructive Pulmonary Disease
  CoT: Chain-of-Thought
  CRF: Conditional Random Fields
  DL: Deep Learning
  DNN: Deep Neural Networks
  DQN: Deep Q-Networks
  DRL: Deep Reinforcement Learning
  DVT: Deep Vein Thrombosis
  ECG: Electrocardiography
  EEG: Electroencephalography
  EHR: Electronic Health Records
  FEM: Finite Element Method
  fMRI: Functional Magnetic Resonance Imaging
  GAN: Generative Adversarial Networks
  GAT: Graph Attention Networks
  GCN: Graph Convolutional Networks
  GIS: Geographic Information Systems
  GMM: Gaussian Mixture Models
  GNN: Graph Neural Networks
  GRU: Gated Recurrent Units
  GWAS: Genome-Wide Association Study
  HMM: Hidden Markov Models
  IoT: Internet of Things
  KG: Knowledge Graphs
  KNN: K-Nearest Neighbors
  LCA: Life Cycle Assessment
  LLM: Large Language Models
  LoRA: Low-Rank Adaptation
  LSTM: Long Short-Term Memory
  MCMC: Markov Chain Monte Carlo
  MCTS: Monte Carlo Tree Search
  MDP: Markov Decision Process
  MILP: Mixed-Integer Linear Programming
  ML: Machine Learning
  MLP: Multilayer Perceptron
  MoE: Mixture of Experts
  MPC: Model Predictive Control
  MRI: Magnetic Resonance Imaging
  NER: Named Entity Recognition
  NLI: Natural Language Inference
  NLP: Natural Language Processing
  NMT: Neural Machine Translation
  NN: Neural Networks
  OCR: Optical Character Recognition
  OLS: Ordinary Least Squares
  PCA: Principal Component Analysis
  PCR: Polymerase Chain Reaction
  PINN: Physics-Informed Neural Networks
  PPO: Proximal Policy Optimization
  PSO: Particle Swarm Optimization
  PTSD: Post-Traumatic Stress Disorder
  QA: Question Answering
  RAG: Retrieval-Augmented Generation
  RCT: Randomized Controlled Trial
  ReLU: Rectified Linear Units
  RL: Reinforcement Learning
  RLHF: Reinforcement Learning from Human Feedback
  RNN: Recurrent Neural Networks
  SGD: Stochastic Gradient Descent
  SLAM: Simultaneous Localization and Mapping
  SVD: Singular Value Decomposition
  SVM: Support Vector Machines
  UAV: Unmanned Aerial Vehicles
  VAE: Variational Autoencoders
  ViT: Vision Transformers
  VLM: Vision-Language Models
  VQA: Visual Question Answering
  XAI: Explainable Artificial Intelligence

# In lower case these are words, or other things.
only_in_capitals: ann cot gat lora moe rag slam vit
