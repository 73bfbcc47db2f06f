# Chemicals
tolerates: accidents
concepts:
  chemical industry:
    generic: true
    en: chemical industry, chemicals industry, chemical company, chemical maker, chemical producer, chemicals group
    zh: 化工行业, 化工企业, 化工园区, 化工厂, 化工产业, 煤化工, 精细化工, 化学工业
    ko: 화학 업계, 화학 산업, 화학사
    ja: 化学メーカー, 化学工業, 化学業界
    es: industria química
    pt: indústria química
    fr: industrie chimique
    de: Chemieindustrie, Chemiekonzern
    ru: химическая промышленность, химпром
    ar: الصناعات الكيميائية, الكيماويات
  petrochemicals:
    en: petrochemical, naphtha, steam cracker
    zh: 石化业, 石油化工, 石脑油
    ko: 석유 화학, 석화, 나프타
    ja: 石油化学, ナフサ
    es: petroquímica, petroquímico
    pt: petroquímica
    fr: pétrochimie
    de: Petrochemie
    ru: нефтехимия
    ar: البتروكيماويات
  chemical plants:
    en: chemical plant, chemical factory, chemical spill, chemical leak
    zh: 化学品泄漏, 化学工厂
    ko: 화학 공장, 화학 물질 누출
    ja: 化学工場, 化学プラント
    es: planta química
    pt: fábrica química
    fr: usine chimique
    de: Chemiewerk, Chemiepark
    ru: химзавод
    ar: مصنع كيماويات
  basic chemicals:
    en: ethylene, propylene, caustic soda, soda ash, sulphuric acid, sulfuric acid
    zh: 乙烯装置, 乙烯工业, 乙烯工程, 乙烯产能, 丙烯, 纯碱, 烧碱
    ko: 에틸렌, 프로필렌
    ja: エチレン, プロピレン
    es: etileno, soda cáustica
    pt: eteno, soda cáustica
    fr: éthylène
    de: Ethylen
    ru: этилен
    ar: الإيثيلين
  plastics and resins:
    en: polyethylene, polypropylene, plastics industry, plastic production, bioplastic
    zh: 聚乙烯, 聚丙烯, 工程塑料
    ko: 합성 수지, 폴리에틸렌
    ja: 合成樹脂, ポリエチレン
    es: polietileno
    pt: polietileno
    fr: polyéthylène
    de: Kunststoffindustrie
    ru: полиэтилен
    ar: البولي إيثيلين
  fertiliser production:
    en: fertiliser plant, fertilizer plant, fertiliser price, fertilizer price, ammonia plant, ammonia production
    zh: 化肥, 合成氨
    ko: 비료 공장, 요소수
    ja: 化学肥料
    es: planta de urea, planta de fertilizantes
    pt: fábrica de fertilizantes
    fr: engrais azoté
    de: Düngemittel
    ru: минеральные удобрения
    ar: الأسمدة
  PFAS:
    theme: true
    en: PFAS, forever chemical, PFOA
    zh: 全氟烷基, 永久化学品
    ko: 과불화 화합물
    ja: 有機フッ素化合物
    es: químicos eternos
    pt: químicos eternos
    fr: polluants éternels
    de: Ewigkeitschemikalie
    ru: вечные химикаты
    ar: المواد الكيميائية الأبدية
  chemical regulation:
    en: chemical regulation, chemical safety, hazardous chemical, toxic chemical, TSCA, ECHA
    zh: 危险化学品, 危化品
    ko: 화평법, 화관법, 유해 화학 물질
    ja: 化学物質規制
    es: sustancia química peligrosa
    pt: substância química perigosa
    fr: substance chimique dangereuse
    de: Chemikalienverordnung
    ru: опасные химические вещества
    ar: المواد الكيميائية الخطرة
  specialty chemicals:
    en: specialty chemical, speciality chemical, agrochemical
    zh: 特种化学品, 特用化学, 工业气体
    ko: 정밀 화학, 산업용 가스
    ja: 機能性化学品, 産業ガス
    es: agroquímico
    pt: especialidades químicas
    fr: chimie de spécialités
    de: Spezialchemie
    ru: малотоннажная химия
    ar: الكيماويات المتخصصة
  green chemistry:
    en: green chemistry, chemical recycling, green ammonia, green methanol
    zh: 绿色化学, 绿氨, 绿色甲醇
    ko: 화학적 재활용
    ja: ケミカルリサイクル
    es: química verde
    pt: química verde
    fr: chimie verte
    de: grüne Chemie
    ru: зеленая химия
    ar: الكيمياء الخضراء
  producers:
    generic: true
    en: BASF, Dow Chemical, SABIC, Ineos, LyondellBasell, Covestro, Evonik, Chemours, Braskem, Air Liquide
    zh: 巴斯夫, 万华化学, 台塑化
    ko: 롯데케미칼, 금호석유화학, 여천NCC
    ja: 三菱ケミカル, 住友化学, 三井化学
  chemical words:
    weight: 2
    generic: true
    en: DuPont, polymer, solvent, methanol, industrial gas
    zh: 化学品, 石化, 化工, 乙烯
    ko: LG화학, 화학 물질
    ja: 化学品, 化学物質
    es: producto químico
    pt: produto químico
    fr: produit chimique
    de: Chemikalie
    ru: химикат
    ar: مواد كيميائية
  ambiguous words:
    weight: 1
    generic: true
    en: resin, feedstock, ammonia
    zh: 树脂
    ko: 화학
    ja: 樹脂
    es: químico
    pt: resina
    fr: chimique
    de: chemisch
    ru: химический
    ar: كيميائي
examples:
  - Chemical maker closes a plant amid overcapacity
  - Petrochemical producers cut ethylene output
  - Plastics and resin prices rise
  - Regulator restricts hazardous substances
  - Specialty chemicals company is acquired
  - Explosion and leak at a chemical factory
  - New catalyst makes a greener industrial process
  - Fertiliser, coatings and industrial gas suppliers report earnings
