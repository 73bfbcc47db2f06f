# Waste & Recycling
concepts:
  waste management:
    generic: true
    en: waste management, waste disposal, waste collection, municipal waste, solid waste, hazardous waste
    zh: 垃圾处理, 固废, 废弃物, 垃圾分类
    ko: 폐기물
    ja: 廃棄物, ごみ処理
    es: gestión de residuos, residuos sólidos, recolección de residuos
    pt: gestão de resíduos, resíduos sólidos
    fr: gestion des déchets
    de: Abfallwirtschaft, Müllabfuhr
    ru: обращение с отходами, вывоз мусора
    ar: إدارة النفايات
  recycling:
    en: recycling, recycler, recyclable
    zh: 回收利用, 资源回收, 再生资源
    ko: 재활용
    ja: リサイクル
    es: reciclaje
    pt: reciclagem
    fr: recyclage
    de: Recycling
    ru: переработка отходов, вторсырье
    ar: إعادة التدوير
  circular economy:
    en: circular economy, zero waste
    zh: 循环经济
    ko: 순환 경제, 자원 순환
    ja: 循環経済, サーキュラーエコノミー, 資源循環
    es: economía circular
    pt: economia circular
    fr: économie circulaire
    de: Kreislaufwirtschaft
    ru: экономика замкнутого цикла
    ar: الاقتصاد الدائري
  plastic waste:
    en: plastic waste, plastic pollution, single-use plastic, plastics treaty, recycled plastic
    zh: 塑料垃圾, 废塑料, 塑料污染, 塑胶垃圾
    ko: 폐플라스틱, 플라스틱 쓰레기
    ja: プラスチックごみ, 廃プラ
    es: residuo plástico, contaminación plástica
    pt: lixo plástico
    fr: déchet plastique, pollution plastique
    de: Plastikmüll
    ru: пластиковые отходы
    ar: النفايات البلاستيكية
  electronic waste:
    theme: true
    en: e-waste, electronic waste
    zh: 电子垃圾, 电子废弃物
    ko: 폐가전
    ja: 電子ごみ
    es: basura electrónica
    pt: lixo eletrônico
    fr: déchet électronique
    de: Elektroschrott
    ru: электронные отходы
    ar: النفايات الإلكترونية
  landfills:
    en: landfill, dumpsite, rubbish dump, garbage dump
    zh: 垃圾填埋, 掩埋场
    ko: 매립지, 직매립
    ja: 埋め立て処分
    es: vertedero, relleno sanitario, basural
    pt: aterro sanitário, lixão
    fr: décharge publique
    de: Deponie
    ru: мусорный полигон, свалка
    ar: مكب النفايات
  incineration:
    en: waste-to-energy, waste incineration
    zh: 垃圾焚烧, 焚化炉
    ko: 소각장
    ja: ごみ焼却
    es: incineradora
    pt: incinerador
    fr: incinérateur
    de: Müllverbrennung
    ru: мусоросжигательный
    ar: حرق النفايات
  food waste:
    en: food waste, composting
    zh: 厨余, 食物浪费
    ko: 음식물 쓰레기
    ja: 食品ロス, フードロス
    es: desperdicio de alimentos, compostaje
    pt: desperdício de alimentos
    fr: gaspillage alimentaire
    de: Lebensmittelverschwendung
    ru: пищевые отходы
    ar: هدر الطعام
  packaging rules:
    theme: true
    en: packaging waste, deposit return, extended producer responsibility
    zh: 包装废弃物, 生产者责任延伸
    ko: 일회용품, 생산자 책임 재활용
    ja: 容器包装
    es: residuos de envases
    pt: logística reversa
    fr: emballage jetable
    de: Verpackungsmüll, Einwegpfand
    ru: утилизация упаковки
    ar: نفايات التغليف
  illegal dumping:
    en: illegal dumping, fly-tipping, waste export, toxic waste
    zh: 非法倾倒, 洋垃圾
    ko: 불법 투기 쓰레기
    ja: 不法投棄
    es: vertido ilegal
    pt: descarte irregular
    fr: dépôt sauvage
    de: illegale Entsorgung
    ru: незаконная свалка
    ar: النفايات السامة
  companies:
    generic: true
    en: Republic Services, Remondis, Biffa, Tomra, Waste Connections
    zh: 光大环境, 格林美
    ko: 에코비트
    ja: 大栄環境
  rubbish words:
    weight: 2
    generic: true
    en: garbage, rubbish, recycled, recycle, microplastic, incinerator
    zh: 废旧
    ko: 쓰레기
    ja: ごみ
    es: residuo, basura, reciclado
    pt: lixo, resíduo
    fr: déchet
    de: Abfall, Müll
    ru: отходы, мусор
    ar: النفايات
  ambiguous words:
    weight: 1
    generic: true
    en: waste, trash, litter, plastic
    zh: 垃圾, 回收
    ko: 수거
    ja: 廃棄
    es: plástico
    pt: plástico
    fr: plastique
    de: Entsorgung
    ru: утилизация
    ar: قمامة
examples:
  - City changes rubbish collection and sorting
  - Recycling plant turns plastic waste into new material
  - Landfill is full, and an incinerator is planned
  - Producers must pay for packaging waste
  - Electronic waste is recovered for its metals
  - Illegal dumping and waste exports are investigated
  - Deposit scheme for bottles begins
  - Food waste is composted
