# Nuclear Power
concepts:
  nuclear power:
    generic: true
    en: nuclear power, nuclear energy, atomic energy, nuclear industry, nuclear startup
    zh: 核电, 核能
    ko: 원자력, 원전
    ja: 原子力, 原発
    es: energía nuclear, energía atómica
    pt: energia nuclear
    fr: énergie nucléaire, filière nucléaire
    de: Kernkraft, Atomkraft, Kernenergie
    ru: атомная энергетика
    ar: الطاقة النووية, الطاقة الذرية
  nuclear plants:
    en: nuclear plant, nuclear reactor, nuclear station, AP1000, APR1400
    zh: 核反应堆, 核反应炉, 核三厂
    ko: 원자로
    ja: 原子炉
    es: central nuclear, reactor nuclear
    pt: usina nuclear
    fr: centrale nucléaire, réacteur nucléaire
    de: Atomreaktor, AKW
    ru: АЭС, атомная электростанция
    ar: محطة نووية, مفاعل نووي
  small modular reactors:
    theme: true
    en: small modular reactor, SMR, microreactor
    zh: 小型模块化反应堆, 小型堆
    ko: 소형 모듈 원자로, 소형 모듈 원전
    ja: 小型モジュール炉
    es: reactor modular
    pt: reator modular
    fr: petit réacteur modulaire
    de: Mini-AKW
    ru: малый модульный реактор
    ar: المفاعلات الصغيرة
  advanced reactors:
    en: molten salt reactor, fast reactor, thorium reactor, advanced reactor
    zh: 熔盐堆, 高温气冷堆
    ko: 용융염 원자로, 고속로
    ja: 高速炉, 高温ガス炉
    es: reactor de sales fundidas
    pt: reator de sal fundido
    fr: réacteur à sels fondus
    de: Flüssigsalzreaktor
    ru: реактор на быстрых нейтронах
    ar: مفاعل الملح المنصهر
  nuclear fuel:
    en: nuclear fuel, HALEU, TRISO, uranium mining, uranium price
    zh: 核燃料, 铀矿
    ko: 핵연료
    ja: 核燃料
    es: combustible nuclear
    pt: combustível nuclear
    fr: combustible nucléaire
    de: Brennelement
    ru: ядерное топливо
    ar: الوقود النووي
  nuclear waste:
    theme: true
    en: nuclear waste, radioactive waste, spent fuel
    zh: 核废料, 乏燃料
    ko: 방사성 폐기물, 방폐장
    ja: 放射性廃棄物, 核のごみ
    es: residuo radiactivo, residuo nuclear
    pt: lixo nuclear
    fr: déchet nucléaire, déchet radioactif
    de: Atommüll
    ru: радиоактивные отходы
    ar: النفايات النووية
  nuclear safety:
    en: nuclear safety, nuclear regulator, Nuclear Regulatory Commission, nuclear accident
    zh: 核安全, 核事故
    ko: 원안위
    ja: 原子力規制
    es: seguridad nuclear
    pt: segurança nuclear
    fr: sûreté nucléaire
    de: Reaktorsicherheit
    ru: ядерная безопасность
    ar: الأمان النووي
  decommissioning:
    en: nuclear decommissioning, nuclear phase-out, Fukushima Daiichi
    zh: 核设施退役, 非核家园
    ko: 탈원전, 원전 해체
    ja: 廃炉
    es: desmantelamiento nuclear
    pt: descomissionamento nuclear
    fr: démantèlement nucléaire
    de: Atomausstieg
    ru: вывод АЭС из эксплуатации
    ar: تفكيك المفاعلات
  reactor restarts:
    theme: true
    en: reactor restart, nuclear restart
    zh: 核电重启
    ko: 원전 재가동, 원전 계속 운전
    ja: 原発再稼働
    es: reinicio del reactor
    pt: religamento do reator
    fr: redémarrage du réacteur
    de: Laufzeitverlängerung
    ru: перезапуск реактора
    ar: إعادة تشغيل المفاعل
  nuclear fusion:
    theme: true
    en: nuclear fusion, fusion energy, fusion power, fusion reactor, tokamak, stellarator, ITER
    zh: 核聚变, 核融合, 托卡马克
    ko: 핵융합
    ja: 核融合
    es: fusión nuclear
    pt: fusão nuclear
    fr: fusion nucléaire
    de: Kernfusion
    ru: термоядерный
    ar: الاندماج النووي
  companies:
    generic: true
    en: Westinghouse, NuScale, TerraPower, Oklo, X-energy, Framatome, Orano, Cameco, Hinkley Point, Sizewell
    ko: 한수원, 한국수력원자력
    ja: 柏崎刈羽
  reactor words:
    weight: 2
    generic: true
    en: reactor, Rosatom
    zh: 反应堆, 中广核, 中核集团
    ko: 두산에너빌리티
    ja: 再稼働
    es: Atucha
    pt: reator
    fr: réacteur
    de: Reaktor
    ru: Росатом, энергоблок
    ar: مفاعل
  ambiguous words:
    weight: 1
    generic: true
    en: nuclear, uranium, megawatt
    zh: 铀
    ko: 우라늄
    ja: ウラン
    es: uranio
    pt: urânio
    fr: nucléaire
    de: Uran
    ru: уран
    ar: نووي
examples:
  - Nuclear power plant is approved for construction
  - Reactor restarts after a safety review
  - Small modular reactor developer signs a deal
  - Uranium enrichment and nuclear fuel supply expand
  - Site is chosen for radioactive waste
  - Ageing reactor's life is extended, or it is decommissioned
  - Fusion experiment reaches a milestone
  - Government backs atomic energy
