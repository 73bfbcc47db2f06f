# Construction
tolerates: accidents
concepts:
  construction industry:
    generic: true
    en: construction industry, construction sector, construction company, construction firm, general contractor, construction startup
    zh: 建筑业, 建筑企业, 营造业, 建筑行业, 建材行业
    ko: 건설사, 건설업, 건설 업계, 건설 경기
    ja: 建設業, ゼネコン, 建設会社
    es: constructora, sector de la construcción, industria de la construcción
    pt: construção civil, construtora, empreiteira
    fr: BTP, secteur du bâtiment
    de: Bauwirtschaft, Baubranche, Bauunternehmen
    ru: строительная отрасль, строительная компания
    ar: قطاع البناء, المقاولات
  construction sites:
    en: construction site, building site, construction worker
    zh: 建筑工地, 建筑工人
    ko: 건설 현장, 공사 현장, 건설 근로자
    es: obra en construcción, obrero de la construcción
    pt: canteiro de obras
    fr: chantier de construction
    de: Baustelle, Bauarbeiter
    ru: стройплощадка
    ar: موقع البناء
  construction costs:
    en: construction cost, building cost, construction spending
    zh: 建筑成本, 营建成本
    ko: 공사비
    ja: 建設費, 建築費
    es: costo de la construcción, costo de construcción
    pt: custo da construção
    fr: coût de construction
    de: Baukosten
    ru: стоимость строительства
    ar: تكاليف البناء
  building materials:
    en: building material, construction material, cement industry, cement plant, cement maker, low-carbon concrete, reinforced concrete, mass timber
    zh: 水泥行业
    ko: 건자재, 시멘트, 레미콘
    ja: セメント
    es: materiales de construcción, cementera
    pt: materiais de construção
    fr: matériaux de construction, cimentier
    de: Baustoff, Zementwerk
    ru: стройматериалы
    ar: مواد البناء, الأسمنت
  civil engineering:
    en: civil engineering, public works, bridge construction, tunnel construction, road construction, tunnel boring
    zh: 土木工程, 盾构, 公共工程
    ko: 토목
    ja: 土木, 公共工事
    es: obra pública, obra vial
    pt: obras públicas
    fr: travaux publics, génie civil
    de: Tiefbau, Straßenbau
    ru: дорожное строительство
    ar: الأشغال العامة
  housebuilding:
    en: housebuilding, housebuilder, homebuilder, housing starts, residential construction
    zh: 住宅建设, 新屋开工
    ko: 주택 건설, 주택 착공
    ja: 住宅着工
    es: construcción de viviendas
    pt: construção de moradias
    fr: construction de logements
    de: Wohnungsbau
    ru: жилищное строительство
    ar: بناء المساكن
  modular building:
    theme: true
    en: modular construction, modular building, prefab home, prefabricated building, 3D-printed house
    zh: 装配式建筑
    ko: 모듈러 주택, 모듈러 건축
    ja: プレハブ
    es: construcción modular
    pt: construção modular
    fr: construction modulaire
    de: Fertighaus
    ru: модульное строительство
    ar: البناء الجاهز
  building codes:
    en: building code, building permit, building regulations, building safety
    zh: 建筑规范, 施工许可
    ko: 건축 허가, 부실 시공
    ja: 建築基準, 耐震基準
    es: permiso de construcción
    pt: alvará de construção
    fr: permis de construire
    de: Baugenehmigung
    ru: разрешение на строительство
    ar: رخص البناء
  green building:
    en: green building, passive house, building retrofit
    zh: 绿色建筑, 绿建筑
    ko: 제로 에너지 건축
    ja: 省エネ住宅, ZEB
    es: construcción sostenible
    pt: construção sustentável
    fr: rénovation énergétique
    de: Gebäudesanierung
    ru: зеленое строительство
    ar: المباني الخضراء
  construction technology:
    en: construction equipment, construction machinery, construction robot, building information model*
    zh: 工程机械, 智能建造
    ko: 건설 기계, 스마트 건설
    ja: 建設機械, 建機, BIM
    es: maquinaria de construcción
    pt: máquinas de construção
    fr: engin de chantier
    de: Baumaschine
    ru: строительная техника
    ar: معدات البناء
  contractors:
    generic: true
    en: Bechtel Corp, Skanska, Hochtief, Balfour Beatty, Holcim, Cemex, Heidelberg Materials
    zh: 中国建筑集团, 中国铁建, 三一重工
    ko: 현대건설, 대우건설, GS건설, DL이앤씨, 롯데건설, 포스코이앤씨
    ja: 大林組, 清水建設, 大成建設, 竹中工務店, 鹿島建設
  building words:
    weight: 2
    generic: true
    en: construction project, skyscraper, excavator
    zh: 基建, 建材, 混凝土, 施工现场
    ko: 재건축, 시공사
    ja: 建築, 建材, コンクリート, 建設現場, 工事現場
    es: hormigón, cemento
    pt: cimento
    fr: béton
    de: Neubau
    ru: застройщик
    ar: التشييد
  ambiguous words:
    weight: 1
    generic: true
    en: construction, contractor, builder, concrete, cement
    zh: 建筑, 工地, 施工
    ko: 건설, 착공, 시공
    ja: 建設, 工事, 施工
    es: construcción
    pt: construção
    fr: chantier
    de: Bau
    ru: строительство
    ar: بناء
examples:
  - Contractor wins a large infrastructure project
  - Work starts on a bridge, tunnel and highway
  - Builders face rising material costs and a labour shortage
  - Construction firm goes bankrupt
  - Cement and concrete demand falls
  - Worker dies in an accident at a building site
  - Modular and timber buildings speed up construction
  - Building codes and permits are reformed
