# Industries that --domains activates by name. Each has its terms in lexicons/<id>.yaml.
# An alias names the whole industry: a narrower word is better served as a domain of its own.

industries:
  - id: shipping
    name: Shipping & Ports
    lenses: [market, policy, economics]
    aliases:
      en: [shipping, maritime, ports, shipping industry]
      zh: [航运, 航運, 海运, 港口]
      ko: [해운, 해운업, 항만, 해운산업]
      ja: [海運, 海運業, 港湾]
      es: [transporte marítimo, navieras, puertos]
      pt: [navegação, portos]
      fr: [transport maritime]
      de: [Schifffahrt, Seeverkehr, Häfen]
      ru: [судоходство, морские перевозки]
      ar: [الشحن البحري, النقل البحري, الموانئ]

  - id: shipbuilding
    name: Shipbuilding
    lenses: [market, technology, policy]
    aliases:
      en: [shipyards]
      zh: [造船, 造船业, 船舶制造]
      ko: [조선, 조선업, 조선산업]
      ja: [造船業]
      es: [construcción naval, astilleros]
      pt: [construção naval, estaleiros]
      fr: [construction navale, chantiers navals]
      de: [Schiffbau, Werften]
      ru: [судостроение]
      ar: [بناء السفن]

  - id: defence
    name: Defence & Arms
    lenses: [security, policy, technology]
    aliases:
      en: [defense, defence industry, defense industry, arms industry, military]
      zh: [国防, 國防, 军工, 軍工, 军事]
      ko: [방산, 방위산업, 국방, 군사]
      ja: [防衛, 防衛産業, 軍事]
      es: [defensa, industria de defensa]
      pt: [defesa, indústria de defesa]
      fr: [défense, armement]
      de: [Verteidigung, Rüstung, Rüstungsindustrie]
      ru: [оборона, ОПК, ВПК, оборонная промышленность]
      ar: [الدفاع, الصناعات الدفاعية]

  - id: automotive
    name: Automotive
    lenses: [market, technology]
    aliases:
      en: [cars, auto, autos, automobile, automobiles, auto industry, car industry]
      zh: [汽车, 汽車, 汽车产业]
      ko: [자동차, 자동차산업, 완성차]
      ja: [自動車, 自動車産業]
      es: [automoción, automotriz, automóviles]
      pt: [automotivo, automóveis]
      fr: [industrie automobile]
      de: [Automobil, Autoindustrie, Automobilindustrie]
      ru: [автопром, автомобили]
      ar: [السيارات, صناعة السيارات]

  - id: telecoms
    name: Telecoms
    lenses: [technology, market, policy]
    aliases:
      en: [telecom, telco, telecommunications, telecommunication]
      zh: [电信, 電信, 通信, 通訊]
      ko: [통신, 이동통신, 정보통신]
      ja: [電気通信, テレコム]
      es: [telecomunicaciones]
      pt: [telecomunicações]
      fr: [télécommunications]
      de: [Telekommunikation, Mobilfunk]
      ru: [телеком, телекоммуникации, связь]
      ar: [الاتصالات]

  - id: mining
    name: Mining & Minerals
    lenses: [market, ecology, policy]
    aliases:
      en: [minerals, mining industry, metals and mining]
      zh: [矿业, 礦業, 采矿, 採礦]
      ko: [광업, 광산, 광물]
      ja: [鉱業, 鉱山]
      es: [minería]
      pt: [mineração]
      fr: [industrie minière, secteur minier]
      de: [Bergbau]
      ru: [горная добыча, горнодобывающая промышленность]
      ar: [التعدين]

  - id: aviation
    name: Aviation
    lenses: [market, technology, policy]
    aliases:
      en: [airlines, airline, air travel, air transport, aerospace]
      zh: [航空, 民航, 航空业]
      ko: [항공, 항공산업, 항공사]
      ja: [航空業界]
      es: [aviación, aerolíneas]
      pt: [aviação]
      fr: [aéronautique, transport aérien]
      de: [Luftfahrt, Luftverkehr]
      ru: [авиация]
      ar: [الطيران]

  - id: rail
    name: Railways
    lenses: [policy, technology, society]
    aliases:
      en: [railway, railroads, trains]
      zh: [铁路, 鐵路, 轨道交通]
      ko: [철도]
      ja: [鉄道]
      es: [ferrocarril, ferrocarriles]
      pt: [ferrovias]
      fr: [ferroviaire, chemins de fer]
      de: [Bahn, Eisenbahn, Schienenverkehr]
      ru: [железные дороги]
      ar: [السكك الحديدية]

  - id: logistics
    name: Logistics & Freight
    lenses: [market, technology, economics]
    aliases:
      en: [freight, warehousing]
      zh: [物流, 货运, 貨運]
      ko: [물류, 택배]
      ja: [ロジスティクス, 運送]
      es: [logística]
      pt: [logística]
      fr: [logistique, fret]
      de: [Logistik]
      ru: [логистика, грузоперевозки]
      ar: [الخدمات اللوجستية, اللوجستيات]

  - id: construction
    name: Construction
    lenses: [market, policy, society]
    aliases:
      en: [construction industry, civil engineering]
      zh: [建筑, 建築, 建筑业, 營建]
      ko: [건설, 건설업, 건축]
      ja: [建設, 建設業]
      es: [construcción]
      pt: [construção, construção civil]
      fr: [BTP, bâtiment]
      de: [Bau, Bauwirtschaft, Baubranche]
      ru: [строительство]
      ar: [البناء, التشييد, المقاولات]

  - id: real_estate
    name: Real Estate & Housing
    lenses: [market, economics, society]
    aliases:
      en: [property, housing, proptech]
      zh: [房地产, 房地產, 楼市, 房市, 不動產]
      ko: [부동산, 주택]
      ja: [不動産, 住宅]
      es: [inmobiliario, bienes raíces, vivienda]
      pt: [imobiliário, imóveis, mercado imobiliário]
      fr: [immobilier, logement]
      de: [Immobilien, Wohnungsmarkt]
      ru: [недвижимость]
      ar: [العقارات, الإسكان]

  - id: retail
    name: Retail & E-commerce
    lenses: [market, human_experience, economics]
    aliases:
      en: [retailing, e-commerce]
      zh: [零售, 电商, 電商, 电子商务]
      ko: [유통, 소매, 리테일, 이커머스, 전자상거래]
      ja: [小売, 小売業, 流通]
      es: [comercio minorista, comercio electrónico]
      pt: [varejo, retalho]
      fr: [grande distribution, commerce de détail]
      de: [Einzelhandel, Onlinehandel]
      ru: [ритейл, розничная торговля]
      ar: [تجارة التجزئة, التجارة الإلكترونية]

  - id: insurance
    name: Insurance
    lenses: [economics, market, policy]
    aliases:
      en: [insurers, insurtech]
      zh: [保险, 保險]
      ko: [보험, 보험업]
      ja: [保険]
      es: [seguros, aseguradoras]
      pt: [seguradoras]
      fr: [assurance, assurances]
      de: [Versicherung, Versicherungen]
      ru: [страхование]
      ar: [التأمين]

  - id: banking
    name: Banking
    lenses: [economics, market, policy]
    aliases:
      en: [banks]
      zh: [银行, 银行业]
      ko: [은행, 은행업]
      ja: [銀行]
      es: [banca, bancos]
      pt: [setor bancário]
      fr: [banques, banque]
      de: [Banken, Bankwesen]
      ru: [банки, банковский сектор]
      ar: [البنوك, المصارف]

  - id: crypto
    name: Crypto Assets
    lenses: [economics, market, security]
    aliases:
      en: [cryptocurrency, cryptocurrencies, blockchain, web3]
      zh: [加密货币, 加密貨幣, 区块链, 區塊鏈]
      ko: [암호화폐, 가상자산, 가상화폐, 블록체인]
      ja: [暗号資産, 仮想通貨, ブロックチェーン]
      es: [criptomonedas, cripto]
      pt: [criptomoedas]
      fr: [cryptomonnaies]
      de: [Krypto, Kryptowährungen]
      ru: [криптовалюта, криптовалюты]
      ar: [العملات المشفرة]

  - id: gaming
    name: Video Games
    lenses: [market, human_experience, technology]
    aliases:
      en: [games, video game, game industry]
      zh: [游戏, 遊戲, 电子游戏, 電玩]
      ko: [게임, 게임산업]
      ja: [ゲーム]
      es: [videojuegos]
      pt: [jogos eletrônicos]
      fr: [jeux vidéo, jeu vidéo]
      de: [Videospiele, Computerspiele]
      ru: [видеоигры, игры]
      ar: [ألعاب الفيديو, الألعاب الإلكترونية]

  - id: media
    name: Media & Entertainment
    lenses: [market, society, human_experience]
    aliases:
      en: [entertainment, broadcasting]
      zh: [媒体, 媒體, 传媒, 影视]
      ko: [미디어, 방송, 엔터테인먼트, 콘텐츠]
      ja: [メディア, 放送, エンタメ]
      es: [medios, medios de comunicación, entretenimiento]
      pt: [mídia, entretenimento]
      fr: [médias, audiovisuel]
      de: [Medien]
      ru: [медиа, СМИ]
      ar: [الإعلام, الترفيه]

  - id: education
    name: Education
    lenses: [society, human_experience, policy]
    aliases:
      en: [edtech, schools]
      zh: [教育]
      ko: [교육, 에듀테크]
      ja: [学校教育, エドテック]
      es: [educación]
      pt: [educação, ensino]
      fr: [enseignement]
      de: [Bildung]
      ru: [образование]
      ar: [التعليم]

  - id: tourism
    name: Tourism & Hotels
    lenses: [market, human_experience, society]
    aliases:
      en: [travel, hospitality, hotels]
      zh: [旅游, 旅遊, 觀光, 文旅]
      ko: [관광, 여행, 관광산업]
      ja: [観光, 旅行]
      es: [turismo]
      pt: [turismo, hotelaria]
      fr: [tourisme]
      de: [Tourismus]
      ru: [туризм]
      ar: [السياحة]

  - id: chemicals
    name: Chemicals
    lenses: [market, science, ecology]
    aliases:
      en: [chemical industry, petrochemicals]
      zh: [化工, 石化]
      ko: [화학, 석유화학, 화학산업]
      ja: [化学, 化学工業, 石油化学]
      es: [química, industria química, petroquímica]
      pt: [indústria química]
      fr: [chimie, industrie chimique]
      de: [Chemie, Chemieindustrie]
      ru: [химическая промышленность, нефтехимия]
      ar: [الكيماويات, البتروكيماويات]

  - id: steel
    name: Steel
    lenses: [market, policy, ecology]
    aliases:
      en: [steel industry, steelmaking, iron and steel]
      zh: [钢铁, 鋼鐵]
      ko: [철강, 철강산업, 제철]
      ja: [鉄鋼, 製鉄]
      es: [acero, siderurgia]
      pt: [aço]
      fr: [acier, sidérurgie]
      de: [Stahl, Stahlindustrie]
      ru: [сталь, металлургия]
      ar: [الصلب, الحديد والصلب]

  - id: oil_gas
    name: Oil & Gas
    lenses: [market, policy, economics]
    aliases:
      en: [oil, gas, petroleum, natural gas]
      zh: [石油, 油气, 油氣, 天然气, 石油天然气]
      ko: [석유, 정유, 천연가스, 석유가스]
      ja: [石油・ガス, 天然ガス]
      es: [petróleo, petróleo y gas, hidrocarburos]
      pt: [petróleo e gás, óleo e gás]
      fr: [pétrole, pétrole et gaz, hydrocarbures]
      de: [Öl und Gas, Erdöl, Erdgas]
      ru: [нефть, нефть и газ, нефтегаз]
      ar: [النفط, النفط والغاز]

  - id: nuclear
    name: Nuclear Power
    lenses: [policy, technology, ecology]
    aliases:
      en: [nuclear energy]
      zh: [核电, 核電, 核能]
      ko: [원자력, 원전]
      ja: [原子力, 原発]
      es: [energía nuclear]
      pt: [energia nuclear]
      fr: [nucléaire, énergie nucléaire]
      de: [Kernkraft, Atomkraft, Kernenergie]
      ru: [атомная энергетика]
      ar: [الطاقة النووية]

  - id: batteries
    name: Batteries
    lenses: [technology, market, ecology]
    aliases:
      en: [battery, energy storage]
      zh: [电池, 锂电池, 储能, 儲能]
      ko: [배터리, 이차전지, 2차전지]
      ja: [電池, 蓄電池, バッテリー]
      es: [baterías]
      pt: [baterias]
      fr: [batterie]
      de: [Batterien, Akkus]
      ru: [аккумуляторы, батареи]
      ar: [البطاريات]

  - id: water
    name: Water
    lenses: [ecology, policy, society]
    aliases:
      en: [water supply, water industry, water utilities]
      zh: [水务, 水務, 水资源, 水資源]
      ko: [물산업, 수자원, 상하수도]
      ja: [水道, 水ビジネス]
      es: [agua, recursos hídricos]
      pt: [água, saneamento]
      fr: [eau]
      de: [Wasser, Wasserwirtschaft]
      ru: [водоснабжение, водные ресурсы]
      ar: [المياه]

  - id: waste
    name: Waste & Recycling
    lenses: [ecology, policy, society]
    aliases:
      en: [recycling, waste management, circular economy]
      zh: [废物处理, 廢棄物, 回收, 循环经济]
      ko: [폐기물, 재활용, 순환경제]
      ja: [廃棄物, リサイクル]
      es: [residuos, reciclaje]
      pt: [reciclagem]
      fr: [déchets, recyclage]
      de: [Abfall, Abfallwirtschaft, Kreislaufwirtschaft]
      ru: [отходы, переработка отходов]
      ar: [النفايات, إعادة التدوير]

  - id: pharma
    name: Pharmaceuticals
    lenses: [science, market, ethics]
    aliases:
      en: [pharmaceutical, pharmaceutical industry, biopharma]
      zh: [制药, 製藥, 医药, 醫藥]
      ko: [제약, 의약품, 제약바이오]
      ja: [製薬, 医薬品]
      es: [farmacéutica, industria farmacéutica]
      pt: [indústria farmacêutica]
      fr: [pharmaceutique, industrie pharmaceutique]
      de: [Pharmaindustrie, Arzneimittel]
      ru: [фармацевтика, фарма]
      ar: [الأدوية, صناعة الأدوية]

  - id: cloud
    name: Cloud & Data Centres
    lenses: [technology, market, security]
    aliases:
      en: [cloud computing, data centres, data centers, data centre, data center]
      zh: [云计算, 雲端運算, 数据中心, 資料中心]
      ko: [클라우드, 데이터센터]
      ja: [クラウド, データセンター]
      es: [computación en la nube, centros de datos]
      pt: [computação em nuvem]
      fr: [centres de données, informatique en nuage]
      de: [Rechenzentren]
      ru: [облачные вычисления, ЦОД, дата-центры]
      ar: [الحوسبة السحابية, مراكز البيانات]

  - id: fashion
    name: Fashion & Textiles
    lenses: [market, human_experience, ecology]
    aliases:
      en: [textiles, textile, apparel, clothing]
      zh: [时尚, 時尚, 服装, 纺织, 紡織]
      ko: [패션, 섬유, 의류]
      ja: [ファッション, アパレル, 繊維]
      es: [moda, textil]
      pt: [têxtil, vestuário]
      fr: [mode, habillement]
      de: [Modebranche, Textilindustrie]
      ru: [мода, текстиль]
      ar: [الأزياء, الموضة, المنسوجات]

  - id: fisheries
    name: Fisheries & Aquaculture
    lenses: [ecology, market, society]
    aliases:
      en: [fishing, aquaculture, seafood]
      zh: [渔业, 水产, 水產]
      ko: [수산, 수산업, 어업]
      ja: [漁業, 水産, 水産業]
      es: [pesca, acuicultura]
      pt: [aquicultura]
      fr: [pêche]
      de: [Fischerei, Aquakultur]
      ru: [рыболовство, аквакультура]
      ar: [الثروة السمكية, صيد الأسماك]
