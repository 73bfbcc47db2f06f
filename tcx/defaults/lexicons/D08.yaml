# Climate & Sustainability
tolerates: accidents
concepts:
  climate change:
    en: climate change, global warming, climate crisis, climate emergency, warming world, warming planet, warming climate, changing climate, global heating, climate breakdown
    zh: 气候变化, 气候变迁, 全球变暖, 暖化, 气候危机, 气候变暖
    ko: 기후 변화, 기후 위기, 온난화
    ja: 気候変動, 温暖化, 気候危機
    es: cambio climático, calentamiento global, crisis climática
    pt: mudança climática, aquecimento global, alteração climática, crise climática
    fr: changement climatique, réchauffement climatique, dérèglement climatique, crise climatique
    de: Klimawandel, Erderwärmung, Klimakrise
    ru: изменение климата, глобальное потепление
    ar: تغير المناخ, التغير المناخي, الاحتباس الحراري, الاحترار
    vi: biến đổi khí hậu
    th: โลกร้อน, การเปลี่ยนแปลงสภาพภูมิอากาศ
  carbon capture:
    en: carbon capture, carbon removal, direct air capture, CCUS, carbon storage, CO2 storage, CO2 capture, carbon sequestration, carbon dioxide removal, biochar, carbon sink, climeworks
    zh: 碳捕集, 碳捕捉, 碳封存, 碳汇, 固碳, 二氧化碳捕集
    ko: 탄소 포집, 탄소 흡수, 이산화탄소 포집
    ja: CO2回収, 炭素除去, 二酸化炭素回収
    es: captura de carbono
    pt: captura de carbono
    fr: captage du carbone, capture du carbone, puits de carbone
    de: CO2-Speicherung, CO2-Abscheidung
    ru: улавливание углерода
    ar: احتجاز الكربون
  biodiversity:
    en: biodiversity, endangered species, threatened species, habitat loss, rewilding, nature restoration, wildlife conservation, invasive species, critically endangered, marine protected area, IUCN
    zh: 生物多样性, 濒危, 生态保护, 生态修复, 自然保护区, 生态保育, 外来入侵
    ko: 생물 다양성, 멸종 위기, 생태 복원
    ja: 生物多様性, 絶滅危惧, ネイチャーポジティブ
    es: biodiversidad, peligro de extinción, especie invasora
    pt: biodiversidade, ameaçada de extinção
    fr: biodiversité, espèce menacée
    de: Biodiversität, Artenvielfalt, Artenschutz, Naturschutz, Artensterben
    ru: биоразнообразие, краснокнижный
    ar: التنوع البيولوجي, مهددة بالانقراض
    vi: đa dạng sinh học
    th: ความหลากหลายทางชีวภาพ
  greenhouse gas emissions:
    en: greenhouse gas, carbon emission, CO2 emission, methane emission, carbon footprint, emissions reduction, emissions target, cut emissions, GHG, Scope 3
    zh: 温室气体, 碳排, 碳足迹, 减碳, 降碳, 减排
    ko: 온실 가스, 탄소 배출, 탄소 감축, 탄소 저감
    ja: 温室効果ガス, CO2排出, CO2削減, カーボンフットプリント
    es: efecto invernadero, emisiones de carbono, huella de carbono
    pt: efeito estufa, emissões de carbono, pegada de carbono
    fr: effet de serre, empreinte carbone, émissions de CO2
    de: Treibhausgas, CO2-Ausstoß, CO2-Emission
    ru: парниковый газ, углеродный след
    ar: غازات الدفيئة, انبعاثات الكربون, الانبعاثات الكربونية
    vi: khí nhà kính, giảm phát thải
    th: ก๊าซเรือนกระจก
  net zero:
    en: net zero, decarboni*, carbon neutral*, climate neutral*
    zh: 碳中和, 净零, 碳达峰, 脱碳, 双碳, 零碳
    ko: 탄소 중립, 넷제로, 탈탄소
    ja: 脱炭素, カーボンニュートラル, ネットゼロ
    es: descarbonización, neutralidad de carbono
    pt: descarbonização
    fr: décarbonation, neutralité carbone
    de: klimaneutral, Dekarbonisierung
    ru: декарбонизация, углеродная нейтральность
    ar: الحياد الكربوني, الحياد المناخي
  carbon markets:
    en: carbon market, carbon credit, carbon price, carbon pricing, carbon tax, emissions trading, carbon offset, CBAM, carbon border, EU ETS
    zh: 碳市场, 碳交易, 碳权, 碳费, 碳关税, 碳价, 碳排放权
    ko: 배출권, 탄소 국경, 탄소세, 탄소 크레딧, 탄소 시장
    ja: 排出量取引, カーボンクレジット, 炭素税, カーボンプライシング
    es: mercado de carbono, bono de carbono, crédito de carbono
    pt: mercado de carbono, crédito de carbono
    fr: marché carbone, taxe carbone, crédit carbone
    de: Emissionshandel, CO2-Preis
    ru: углеродная единица, углеродный налог
    vi: tín chỉ carbon
    th: คาร์บอนเครดิต
  climate policy:
    en: climate policy, climate action, climate finance, climate target, climate goal, climate law, climate summit, climate adaptation, climate resilience, Paris Agreement, UNFCCC, IPCC, COP30, COP31, COP32, loss and damage, climate justice, climate diplomacy, climate talks, climate fund, climate plan, climate pledge, climate negotiat*, climate litigation, just transition, fossil fuel phase-out, climate aid, climate agenda, UN climate, climate disaster
    zh: 气候政策, 气候治理, 气候行动, 巴黎协定, 气候大会
    ko: 기후 정책, 기후 대응, 파리 협정, 기후 금융
    ja: 気候政策, パリ協定
    es: política climática, acción climática, Acuerdo de París
    pt: política climática, ação climática, Acordo de Paris
    fr: politique climatique, accord de Paris, transition écologique
    de: Klimapolitik, Klimaschutz, Klimaziel, Klimaanpassung
    ru: климатическая политика, климатическая повестка, Парижское соглашение
    ar: سياسة المناخ, العمل المناخي
  ESG:
    weight: 2
    en: ESG, sustainability report, CSRD, ISSB, greenwashing, green bond, sustainable finance
    zh: 永续报告, 绿色金融, 绿色债券, 漂绿
    ko: 지속가능 경영, 그린워싱, 녹색 금융
    ja: サステナビリティ開示, グリーンボンド
    es: finanzas sostenibles, bono verde
    pt: finanças sustentáveis
    fr: finance durable, écoblanchiment
    de: Nachhaltigkeitsbericht
    ru: устойчивое развитие
    ar: التمويل المستدام
  extreme heat:
    theme: true
    weight: 2
    en: extreme heat, heatwave, heat wave, record heat, heat dome, record temperature, hottest
    zh: 热浪, 极端高温
    ko: 폭염
    ja: 熱波, 猛暑, 酷暑
    es: ola de calor, calor extremo
    pt: onda de calor
    fr: canicule, vague de chaleur
    de: Hitzewelle
    ru: аномальная жара
    ar: موجة حر
  El Niño:
    theme: true
    en: El Niño, La Niña, ENSO
    zh: 厄尔尼诺, 圣婴, 拉尼娜
    ko: 엘니뇨, 라니냐
    ja: エルニーニョ, ラニーニャ
    ru: Эль-Ниньо
    ar: النينيو
    th: เอลนีโญ
  wildfires:
    theme: true
    weight: 2
    en: wildfire, bushfire, forest fire
    zh: 野火, 山火, 森林大火
    ko: 산불
    ja: 山火事, 森林火災
    es: incendio forestal
    pt: incêndio florestal, queimada
    fr: feu de forêt, mégafeu
    de: Waldbrand
    ru: лесной пожар
    ar: حرائق الغابات
  drought:
    theme: true
    weight: 2
    en: drought, water scarcity, water crisis, water shortage, desertification
    zh: 干旱, 荒漠化
    ko: 가뭄, 사막화
    ja: 干ばつ, 渇水
    es: sequía, crisis hídrica
    pt: estiagem, crise hídrica
    fr: sécheresse
    de: Dürre
    ru: засуха
    ar: الجفاف, التصحر
  melting ice and rising seas:
    en: sea level rise, rising sea, sea ice, ice sheet, permafrost, ice shelf, glacier melt, melting glacier, AMOC
    zh: 海平面上升, 冰盖, 海冰, 冻土, 冰川消融
    ko: 해수면 상승, 영구 동토
    ja: 海面上昇, 永久凍土, 氷床
    es: deshielo
    fr: fonte des glaces, banquise
    de: Meeresspiegel, Gletscherschmelze
    ru: вечная мерзлота
  ocean warming:
    en: ocean warming, marine heatwave, ocean temperature, coral bleaching, coral reef, ocean acidification
    zh: 海洋变暖, 珊瑚白化, 海洋热浪, 海洋酸化, 珊瑚礁
    es: calentamiento del océano, arrecife de coral
    fr: canicule marine
  deforestation:
    en: deforestation, reforestation, forest loss, illegal logging, EUDR
    zh: 毁林, 森林砍伐
    ko: 산림 파괴
    ja: 森林破壊
    es: deforestación, reforestación
    pt: desmatamento, reflorestamento
    fr: déforestation
    de: Abholzung, Entwaldung
    ru: вырубка лесов
    ar: إزالة الغابات
  plastic pollution:
    en: plastic pollution, microplastic, nanoplastic, plastic waste, single-use plastic, plastics treaty
    zh: 塑料污染, 微塑料, 塑胶微粒, 减塑
    ko: 플라스틱 오염, 미세 플라스틱, 폐플라스틱, 탈플라스틱
    ja: プラスチック汚染, マイクロプラスチック, プラスチックごみ, 廃プラ
    es: contaminación plástica, microplástico
    pt: microplástico
    fr: pollution plastique, microplastique
    de: Plastikmüll, Mikroplastik
    ru: пластиковое загрязнение, микропластик
  circular economy:
    en: circular economy, e-waste, zero waste
    zh: 循环经济, 资源循环
    ko: 순환 경제, 자원 순환
    ja: サーキュラーエコノミー, 循環経済, 資源循環, 包装廃棄物
    es: economía circular
    pt: economia circular
    fr: économie circulaire
    de: Kreislaufwirtschaft
    ru: экономика замкнутого цикла
    ar: الاقتصاد الدائري
    vi: kinh tế tuần hoàn
  air pollution:
    en: air pollution, PM2.5
    zh: 空气污染, 空污, 大气污染
    ko: 대기 오염
    ja: 大気汚染
    es: contaminación del aire
    pt: poluição do ar
    fr: pollution de l'air
    de: Luftverschmutzung
    ru: загрязнение воздуха
    ar: تلوث الهواء
  PFAS:
    theme: true
    en: PFAS, forever chemical
    ko: 과불화
  geoengineering:
    theme: true
    en: geoengineering, solar radiation modification
    zh: 地球工程
  climate and environment:
    generic: true
    en: climate science, climate scientist, climate risk, climate model, climate tech, climate impact, climate activist, environmental impact, environmental protection, environmental damage, environmentalist, conservationist, water pollution, UNEP, greenpeace, climate vulnerab*, climate-vulnerable, climate-resilient, climate-friendly, climate campaigner, climate minister, climate chief, climate denial, climate skeptic, climate sceptic, climate attribution, climate migra*, climate commitment, climate ambition, climate debt, environmental defender, environmental justice, environmental group, environmental law, environmental review, nature loss, nature-based solution, ecosystem services, ecosystem restoration, ocean conservation, high seas treaty, deep-sea mining, hottest year, hottest month, hottest summer, polluter, oil pollution, toxic waste, green economy, NDC, Green Climate Fund, fossil fuel treaty, fossil fuel subsid*, away from fossil fuels, phase out fossil fuels, phasing out fossil fuels, transition mineral, climate change impact, climate extremes, climate shock, climate hazard, climate damage, climate loss, climate insurance, climate envoy, climate negotiator, climate conference, climate deal, climate treaty, climate case, climate lawsuit, climate ruling, climate funding, climate spending, climate advocate, climate expert, climate research*, climate data, climate solution, climate strategy, climate leader*, climate protest*, climate refugee, climate-driven, climate-fuelled, climate-fueled, climate-related, climate-smart, adaptation finance, adaptation fund, adaptation plan, global stocktake, COP presidency, COP host, Bonn talks, Article 6, 1.5C, planet-heating, planet-warming, heat-trapping, carbon budget, emissions cut, emission cuts, emissions gap, fossil fuel transition, fossil fuel phaseout, fossil fuel expansion, coal phase-out, fossil-free, environmental harm, environmental destruction, environmental degradation, environmental activist, environmental campaigner, environmental crime, land degradation, forest protection, forest conservation, tropical forest, Amazon rainforest, nature finance, clean cooking, green jobs, green industrial*, early warning system, super pollutant
    zh: 生态环境, 环境保护, 绿色低碳, 绿色转型, 极端气候, 环境污染
    ko: 기후 테크, 이상 기후, 기후 재난, 환경 오염, 환경 단체, 환경 보호, 환경 규제, 생태 보전
    ja: 環境負荷, 環境保全, 異常気象, 環境省, 自然保護, 環境規制
    es: impacto ambiental, ambientalista, crisis ambiental, daño ambiental, área protegida, reserva natural
    pt: impacto ambiental, ambientalista, crime ambiental, Ibama, licenciamento ambiental, área protegida
    fr: impact environnemental, climatologue, aire protégée, pollution de l'eau, écocide
    de: Umweltschutz, Klimaforsch, Umweltverschmutzung, Moorschutz
    ru: окружающая среда, Росприроднадзор, охрана природы, Минприроды, заповедник
    ar: حماية البيئة, محمية طبيعية, الأثر البيئي
  suggestive words:
    weight: 2
    generic: true
    en: climate, emissions, carbon dioxide, CO2, methane, low-carbon, sustainability, environmental, pollution, pollutant, conservation, wildlife, ecological, ecology, ecologist, glacier, rainforest, wetland, peatland, mangrove, coral, extinction, recycling, landfill, extreme weather, warming, EPA, CCS, air quality, sewage, sea level, blue economy, oil spill, green transition, blue carbon, indigenous land, nature reserve, deoxygenation, overfishing, algal bloom, pollinator, poaching, energy transition, clean energy transition, environment minister, environment ministry, small island, indigenous peoples, indigenous communities, local communities, clean-up, heat stress, heat deaths, flood risk, disaster risk, COP, green groups
    zh: 气候, 低碳, 环保, 生态系统, 湿地, 冰川, 红树林, 二氧化碳, 甲烷, 极端天气, 野生动物, 保育, 永续, 栖息地
    ko: 기후, 탄소, 저탄소, 이산화탄소, 습지, 빙하, 재활용, 폐기물, 서식지
    ja: 気候, 二酸化炭素, サステナビリティ, リサイクル, 生態系, 氷河, 廃棄物
    es: climático, climática, medio ambiente, ambiental, contaminación, glaciar, humedal, reciclaje, sostenibilidad, sustentabilidad
    pt: climático, climática, meio ambiente, ambiental, poluição, sustentabilidade, reciclagem
    fr: climatique, climat, écologique, environnemental, recyclage
    de: Klima*, Umwelt, Nachhaltigkeit, Gletscher, Ökosystem
    ru: экология, экологический, климатический, загрязнение, выбросы
    ar: المناخ, التلوث, الانبعاثات, الاستدامة
    vi: khí hậu, ô nhiễm
    th: สิ่งแวดล้อม
  ambiguous words:
    weight: 1
    generic: true
    en: carbon, ecosystem, sustainable, environment, species, habitat, forest, ocean, flood, flooding, waste, Arctic, Antarctic, Antarctica, groundwater, fossil fuel, nature, campaigner, activist, indigenous, adaptation, green, heat, rainfall
    zh: 排放, 污染, 物种, 森林, 可持续, 北极, 南极
    ko: 친환경, 지속 가능, 배출, 오염
    ja: 排出, 持続可能, 汚染
    es: emisiones, carbono, ecosistema, especie, bosque
    pt: emissões, carbono, floresta
    fr: carbone, environnement, forêt, espèce
    ru: климат, отходы
    ar: البيئة
examples:
  - Global warming made the extreme heat more likely, scientists find
  - Countries negotiate emission targets at the UN climate summit
  - Developing nations call for climate finance and adaptation funds
  - Carbon market reform changes the price of emissions
  - Carbon capture and removal project stores CO2
  - Glaciers and ice sheets melt as sea levels rise
  - Ocean temperatures hit a record and coral reefs bleach
  - Deforestation threatens the rainforest and its Indigenous peoples
  - Endangered species decline as habitats and biodiversity are lost
  - Plastic waste and toxic chemicals pollute rivers and air
  - Government rolls back environmental rules on greenhouse gases
  - Companies fall behind on net zero and sustainability pledges
  - Campaigners demand a just transition away from fossil fuels
  - Court rules on a climate lawsuit against polluters
  - El Niño and a changing climate worsen drought and water scarcity
  - Recycling and the circular economy cut waste
  - Conservationists restore wetlands and protect wildlife
  - Carbon dioxide and methane emissions keep rising
  - National climate plan sets a goal for decarbonisation
  - Rich countries fall short on funds for loss and damage
  - Climate change raises the risk of wildfires, floods and crop failure
  - Cities adapt to a hotter climate
  - Air pollution and forever chemicals harm communities
  - Treaty protects the oceans and marine life
  - Invasive species and extinction threaten ecosystems
  - Firms must disclose ESG and climate risks
  - Activists protest against a mine's environmental damage
  - Scientists study ocean currents, permafrost and tipping points
