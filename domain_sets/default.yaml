# The domains of a round when --domains is not given. Copy this file to start a set of your own.
#
# aliases  other names that select the domain. Case, accents, spaces and hyphens do not matter.
# covers   topics that the domain's lexicon already weighs. An SDX file that lists them under
#          keywords_en or keywords_ko adds nothing, so an ambiguous word still needs support.
# lenses   the persona lenses that suit the domain, best first.

domain_set:
  name: default_ideafirst_domains
  version: v1.0
  domains:
    - id: D01
      name: AI & Machine Learning
      lenses: [technology, science_technology]
      expected_active_shards: [paper, conf, oss, niche, news, patent]
      covers: [LLM, foundation models, ML systems]
      aliases:
        en: [AI, artificial intelligence, machine learning, ML, AI/ML, deep learning, generative AI]
        zh: [人工智能, 人工智慧, 机器学习, 機器學習]
        ko: [인공지능, 머신러닝, 기계학습, 생성형 AI]
        ja: [人工知能, 機械学習, 生成AI]
        es: [IA, inteligencia artificial, aprendizaje automático]
        pt: [inteligência artificial, aprendizado de máquina]
        fr: [intelligence artificielle, apprentissage automatique]
        de: [KI, künstliche Intelligenz, maschinelles Lernen]
        ru: [ИИ, искусственный интеллект, машинное обучение]
        ar: [الذكاء الاصطناعي, تعلم الآلة, التعلم الآلي]

    - id: D02
      name: Quantum Technology
      lenses: [technology, science]
      expected_active_shards: [paper, patent, std, gov, news]
      covers: [quantum sensing, QKD, post-quantum cryptography, PQC]
      aliases:
        en: [quantum, quantum tech, quantum technologies, quantum computing]
        zh: [量子, 量子技术, 量子技術, 量子科技, 量子计算, 量子計算]
        ko: [양자, 양자기술, 양자컴퓨팅, 양자컴퓨터, 퀀텀]
        ja: [量子コンピュータ, 量子コンピューター, 量子コンピューティング]
        es: [cuántica, tecnología cuántica, computación cuántica]
        pt: [quântica, tecnologia quântica, computação quântica]
        fr: [quantique, technologies quantiques, informatique quantique]
        de: [Quanten, Quantentechnologie, Quantencomputer]
        ru: [квантовые технологии, квантовые вычисления]
        ar: [تقنيات الكم, التكنولوجيا الكمية, الحوسبة الكمية, الحوسبة الكمومية]

    - id: D03
      name: Robotics & Autonomous Systems
      lenses: [technology]
      expected_active_shards: [paper, patent, conf, oss, news]
      covers: [autonomous, drone, embodied AI, humanoid, 휴머노이드]
      aliases:
        en: [robotics, robot, robots, autonomous systems]
        zh: [机器人, 機器人, 机器人技术, 自主系统]
        ko: [로보틱스, 로봇, 로봇공학, 자율시스템]
        ja: [ロボット, ロボティクス, ロボット工学]
        es: [robótica, sistemas autónomos]
        pt: [robótica, robôs]
        fr: [robotique, systèmes autonomes]
        de: [Robotik, Roboter, autonome Systeme]
        ru: [робототехника, роботы]
        ar: [الروبوتات, الأنظمة المستقلة]

    - id: D04
      name: Synthetic Biology & Biotech
      lenses: [science, science_technology]
      expected_active_shards: [paper, patent, gov, news, nature]
      covers: [biomanufacturing, CRISPR, gene editing, mRNA, 유전자편집]
      aliases:
        en: [synthetic biology, SynBio, biotech, biotechnology, bioengineering]
        zh: [合成生物学, 合成生物學, 生物技术, 生物技術, 生物科技, 生技]
        ko: [합성생물학, 바이오, 바이오테크, 생명공학]
        ja: [バイオ, バイオテクノロジー, バイオテック]
        es: [biología sintética, biotecnología]
        pt: [biologia sintética, biotecnologia]
        fr: [biologie de synthèse, biologie synthétique, biotechnologies]
        de: [synthetische Biologie, Biotechnologie]
        ru: [синтетическая биология, биотехнологии, биотех]
        ar: [البيولوجيا التركيبية, التكنولوجيا الحيوية, التقنية الحيوية]

    - id: D05
      name: Space & LEO
      lenses: [technology, market]
      expected_active_shards: [paper, gov, news, niche, vc]
      covers: [Mars, satellite constellation, 위성]
      aliases:
        en: [space, LEO, low earth orbit, spaceflight, space industry, space economy, space tech]
        zh: [航天, 太空, 商业航天, 太空產業]
        ko: [우주, 우주산업, 우주개발, 우주항공]
        ja: [宇宙, 宇宙開発, 宇宙産業]
        es: [espacio, industria espacial]
        pt: [espaço, setor espacial]
        fr: [espace, spatial, industrie spatiale]
        de: [Raumfahrt, Weltraum]
        ru: [космос, космонавтика, космическая отрасль]
        ar: [الفضاء, صناعة الفضاء]

    - id: D06
      name: Energy Systems
      lenses: [market, policy, ecology]
      expected_active_shards: [paper, patent, gov, news, nature]
      covers: [battery storage, fusion, grid, nuclear, SMR, 배터리, 원자력]
      aliases:
        en: [energy, electricity, energy transition, renewable energy, renewables, clean energy]
        zh: [能源, 新能源, 电力, 電力]
        ko: [에너지, 전력, 재생에너지, 신재생에너지]
        ja: [エネルギー, 再生可能エネルギー, 再エネ]
        es: [energía, energías renovables]
        pt: [energia, energias renováveis]
        fr: [énergie, énergies renouvelables]
        de: [Energie, Energiewende, erneuerbare Energien]
        ru: [энергетика, энергия]
        ar: [الطاقة, الطاقة المتجددة]

    - id: D07
      name: Semiconductors & Materials
      lenses: [market, technology]
      expected_active_shards: [patent, paper, conf, news, std]
      covers: [2D materials, EUV, lithography, 소부장]
      aliases:
        en: [semiconductors, semiconductor, semis, chips, chip, microchips, microelectronics, materials, advanced materials]
        zh: [半导体, 半導體, 芯片, 晶片, 集成电路, 新材料]
        ko: [반도체, 신소재, 소재]
        ja: [半導体, 新素材]
        es: [semiconductores, microelectrónica]
        pt: [semicondutores]
        fr: [semi-conducteurs, puces]
        de: [Halbleiter, Mikroelektronik]
        ru: [полупроводники, микроэлектроника, чипы]
        ar: [أشباه الموصلات, الرقائق]

    - id: D08
      name: Climate & Sustainability
      lenses: [society, science, ecology]
      expected_active_shards: [nature, gov, news, paper, std]
      covers: [biodiversity, carbon capture, ecosystem, ESG, 생태, 탄소포집]
      aliases:
        en: [climate, climate change, climate tech, sustainability, environment]
        zh: [气候, 氣候, 气候变化, 氣候變遷, 可持续发展, 永續, 环境]
        ko: [기후, 기후변화, 기후위기, 지속가능성, 환경]
        ja: [気候, 気候変動, サステナビリティ, 環境]
        es: [clima, cambio climático, sostenibilidad, medio ambiente]
        pt: [mudanças climáticas, sustentabilidade, meio ambiente]
        fr: [climat, changement climatique, développement durable, environnement]
        de: [Klima, Klimawandel, Nachhaltigkeit, Umwelt]
        ru: [климат, изменение климата, устойчивое развитие, экология]
        ar: [المناخ, تغير المناخ, الاستدامة, البيئة]

    - id: D09
      name: Healthcare & Medicine
      lenses: [science, society, ethics, human_experience]
      expected_active_shards: [paper, gov, patent, news, vc]
      covers: [clinical trial, diagnostics, digital health, drug discovery, 신약개발, 임상시험]
      aliases:
        en: [healthcare, health, medicine, medical, public health]
        zh: [医疗, 醫療, 医学, 醫學, 健康, 医疗健康]
        ko: [헬스케어, 의료, 의학, 보건, 건강]
        ja: [医療, ヘルスケア]
        es: [salud, sanidad, medicina]
        pt: [saúde]
        fr: [santé, médecine]
        de: [Gesundheit, Gesundheitswesen, Medizin]
        ru: [здравоохранение, медицина, здоровье]
        ar: [الصحة, الرعاية الصحية, الطب]

    - id: D10
      name: Cybersecurity & Internet Governance
      lenses: [policy, technology, security]
      expected_active_shards: [std, news, paper, gov, conf]
      covers: [DNS, encryption, zero trust]
      aliases:
        en: [cybersecurity, cyber, security, infosec, information security, internet governance]
        zh: [网络安全, 網路安全, 網絡安全, 信息安全, 資安, 互联网治理]
        ko: [사이버보안, 보안, 정보보안, 정보보호, 인터넷거버넌스]
        ja: [サイバーセキュリティ, セキュリティ, 情報セキュリティ]
        es: [ciberseguridad, seguridad informática]
        pt: [cibersegurança, segurança cibernética]
        fr: [cybersécurité, sécurité informatique]
        de: [Cybersicherheit, IT-Sicherheit]
        ru: [кибербезопасность, информационная безопасность]
        ar: [الأمن السيبراني, أمن المعلومات]

    - id: D11
      name: Advanced Manufacturing
      lenses: [technology, market]
      expected_active_shards: [patent, paper, vc, news, conf]
      covers: [3D printing, additive manufacturing, biomanufacturing, soft robotics, 3D프린팅, 적층제조]
      aliases:
        en: [manufacturing, smart manufacturing, smart factory, industry 4.0]
        zh: [制造业, 製造業, 先进制造, 先進製造, 智能制造, 智慧製造]
        ko: [제조, 제조업, 첨단제조, 스마트팩토리]
        ja: [製造, ものづくり, 先端製造]
        es: [manufactura, fabricación avanzada, manufactura avanzada]
        pt: [manufatura, manufatura avançada]
        fr: [fabrication avancée, industrie manufacturière]
        de: [Fertigung, Fertigungstechnik, Industrie 4.0]
        ru: [производство, передовое производство, промышленность]
        ar: [التصنيع, التصنيع المتقدم]

    - id: D12
      name: Agriculture & Food Tech
      lenses: [society, science, ecology]
      expected_active_shards: [nature, paper, gov, news, vc]
      covers: [alternative protein, food security, precision agriculture, vertical farming, 대체식품, 정밀농업]
      aliases:
        en: [agriculture, farming, food, food tech, AgriFood, agtech, agritech]
        zh: [农业, 農業, 农业科技, 食品, 食品科技]
        ko: [농업, 식품, 농식품, 푸드테크, 애그테크]
        ja: [フードテック, アグリテック]
        es: [agricultura, alimentación, agroalimentario]
        pt: [agronegócio, agro, alimentos]
        fr: [agroalimentaire, alimentation]
        de: [Landwirtschaft, Agrar, Lebensmittel]
        ru: [сельское хозяйство, АПК, агротех]
        ar: [الزراعة, الغذاء]

    - id: D13
      name: Geopolitics & Supply Chain
      lenses: [policy, market, history]
      expected_active_shards: [news, gov, vc, paper, std]
      covers: [critical minerals, deglobalization, export control, industrial policy, 산업정책, 수출통제]
      aliases:
        en: [geopolitics, supply chain, supply chains, trade, international trade, international relations]
        zh: [地缘政治, 地緣政治, 供应链, 供應鏈, 贸易, 貿易]
        ko: [지정학, 공급망, 무역, 통상, 국제관계]
        ja: [地政学, サプライチェーン]
        es: [geopolítica, cadena de suministro, comercio internacional]
        pt: [cadeia de suprimentos, comércio exterior]
        fr: [géopolitique, chaîne d'approvisionnement, commerce international]
        de: [Geopolitik, Lieferkette, Lieferketten, Welthandel]
        ru: [геополитика, цепочки поставок, внешняя торговля]
        ar: [الجيوسياسة, الجغرافيا السياسية, سلاسل الإمداد, سلاسل التوريد]

    - id: D14
      name: Financial Systems & Digital Currency
      lenses: [market, policy, economics]
      expected_active_shards: [news, paper, gov, vc, std]
      covers: [CBDC, DeFi, digital payments, stablecoin]
      aliases:
        en: [finance, fintech, financial systems, digital currency, digital currencies]
        zh: [金融, 金融科技, 数字货币, 數位貨幣]
        ko: [금융, 핀테크, 디지털화폐]
        ja: [フィンテック, デジタル通貨]
        es: [finanzas, sistema financiero, moneda digital]
        pt: [finanças, sistema financeiro, moeda digital]
        fr: [finances, système financier, monnaie numérique]
        de: [Finanzen, Finanzwesen, Digitalwährung]
        ru: [финансы, финтех, цифровая валюта]
        ar: [المالية, التمويل, التكنولوجيا المالية, العملات الرقمية]
