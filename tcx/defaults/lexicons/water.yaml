# Water
concepts:
  water supply:
    generic: true
    en: water supply, water utility, water company, water industry, water infrastructure, water management, water system
    zh: 供水, 水务, 水资源
    ko: 상수도, 수자원, 물 산업, 용수 공급
    ja: 水道事業, 上下水道, 水資源
    es: suministro de agua, recursos hídricos
    pt: abastecimento de água, recursos hídricos
    fr: approvisionnement en eau, gestion de l'eau
    de: Wasserversorg*, Wasserwirtschaft
    ru: водоснабжение, водные ресурсы
    ar: إمدادات المياه, الموارد المائية
  drinking water:
    en: drinking water, tap water, potable water
    zh: 饮用水, 自来水
    ko: 수돗물, 식수
    ja: 水道水, 飲料水
    es: agua potable
    pt: água potável
    fr: eau potable
    de: Trinkwasser
    ru: питьевая вода
    ar: مياه الشرب
  water scarcity:
    theme: true
    en: water scarcity, water shortage, water crisis, water stress, water restriction, water security, hosepipe ban
    zh: 缺水, 限水
    ko: 물 부족, 제한 급수
    ja: 水不足, 渇水, 断水
    es: escasez de agua, crisis hídrica
    pt: crise hídrica, falta de água
    fr: pénurie d'eau, restriction d'eau
    de: Wassermangel, Wasserknappheit
    ru: дефицит воды
    ar: شح المياه, أزمة المياه
  wastewater:
    en: wastewater treatment, sewage, sewer system
    zh: 污水, 废水处理
    ko: 하수 처리, 하수도, 폐수
    ja: 下水道, 排水処理
    es: aguas residuales, cloaca
    pt: esgoto, saneamento básico
    fr: eaux usées
    de: Abwasser, Kläranlage
    ru: сточные воды
    ar: الصرف الصحي
  desalination:
    theme: true
    en: desalination
    zh: 海水淡化
    ko: 해수 담수화
    ja: 海水淡水化
    es: desalinización, desaladora
    pt: dessalinização
    fr: dessalement
    de: Entsalzung
    ru: опреснение
    ar: تحلية المياه
  water treatment:
    en: water treatment, water purification, water reuse, water plant
    zh: 水处理, 再生水
    ko: 수처리, 정수장
    ja: 水処理, 浄水場
    es: potabilizadora, tratamiento de agua
    pt: tratamento de água
    fr: traitement de l'eau
    de: Wasseraufbereitung
    ru: водоочистка
    ar: معالجة المياه
  groundwater:
    en: groundwater, aquifer
    zh: 地下水
    ko: 지하수
    ja: 地下水
    es: acuífero, agua subterránea
    pt: aquífero
    fr: nappe phréatique
    de: Grundwasser
    ru: подземные воды
    ar: المياه الجوفية
  water quality:
    en: water pollution, water quality, water contamination, river pollution
    zh: 水污染
    ko: 수질, 녹조
    ja: 水質
    es: contaminación del agua
    pt: poluição da água
    fr: pollution de l'eau
    de: Wasserqualität
    ru: загрязнение воды
    ar: تلوث المياه
  water storage:
    en: reservoir level, water reservoir, water rights, water treaty
    ko: 저수율
    ja: 貯水率
    es: embalse
    pt: nível dos reservatórios
    fr: retenue d'eau
    de: Talsperre
    ru: водохранилище
    ar: سد النهضة
  water use:
    en: water use, water usage, water consumption, water bill, water main
    zh: 用水量, 水价
    ko: 수도 요금, 공업 용수
    ja: 水道料金, 水道管
    es: consumo de agua, tarifa de agua
    pt: consumo de água
    fr: consommation d'eau
    de: Wasserverbrauch
    ru: водопотребление
    ar: استهلاك المياه
  companies:
    generic: true
    en: Thames Water, Ofwat, Veolia, Sabesp, AySA, Severn Trent, Rand Water
    zh: 水利部, 水利署
    ko: 수자원공사
    ja: メタウォーター
  water words:
    weight: 2
    generic: true
    en: irrigation, sanitation, wastewater
    zh: 灌溉, 水库, 水质
    es: hídrico
  ambiguous words:
    weight: 1
    generic: true
    en: water, reservoir, dam, river, drought
    zh: 用水, 干旱
    ko: 용수, 가뭄
    ja: ダム, 干ばつ
    es: agua, sequía
    pt: água, estiagem
    fr: eau, sécheresse
    de: Wasser, Dürre
    ru: вода, засуха
    ar: المياه, الجفاف
examples:
  - Water utility raises bills and repairs leaking pipes
  - Drought drains reservoirs and brings water restrictions
  - Desalination plant supplies drinking water
  - Sewage pollutes rivers
  - Wastewater treatment plant is upgraded
  - Groundwater is depleted
  - Tap water is contaminated
  - Countries dispute a dam and the sharing of a river
