# Fashion & Textiles
tolerates: lifestyle
concepts:
  fashion industry:
    generic: true
    en: fashion industry, fashion brand, fashion house, fashion retailer, fashion label, clothing brand
    zh: 时尚产业, 服装品牌, 服装行业, 时尚品牌
    ko: 패션 업계, 패션 브랜드, 패션 산업, K패션
    ja: アパレル, ファッション業界, ファッションブランド
    es: industria de la moda, marca de ropa, indumentaria
    pt: indústria da moda, marca de roupa
    fr: industrie de la mode, prêt-à-porter
    de: Modebranche, Modemarke
    ru: индустрия моды, бренд одежды
    ar: صناعة الأزياء
  textiles:
    en: textile
    zh: 纺织
    ko: 섬유 산업, 섬유 업계, 방직
    ja: 繊維産業, 紡績
    es: textil
    pt: têxtil
    fr: industrie textile
    de: Textilindustrie
    ru: текстиль, легкая промышленность
    ar: المنسوجات, الغزل والنسيج
  garment making:
    en: garment industry, garment factory, garment worker, apparel industry, garment export
    zh: 制衣, 成衣
    ko: 의류 제조, 봉제
    ja: 縫製
    es: confección de ropa
    pt: confecção de roupas
    fr: usine de confection
    de: Bekleidungsindustrie
    ru: швейная фабрика
    ar: الملابس الجاهزة
  fast fashion:
    theme: true
    en: fast fashion
    zh: 快时尚
    ko: 패스트 패션, SPA 브랜드
    ja: ファストファッション
    es: moda rápida
    pt: moda rápida
    fr: mode éphémère
    de: Fast Fashion
    ru: быстрая мода
    ar: الموضة السريعة
  luxury goods:
    en: luxury goods, luxury fashion, haute couture
    zh: 奢侈品
    ko: 명품 브랜드, 명품 시장
    ja: 高級ブランド
    es: alta costura
    pt: alta-costura
    fr: industrie du luxe, maison de luxe
    de: Luxusgüter
    ru: высокая мода
    ar: السلع الفاخرة
  fashion weeks:
    en: fashion week, fashion show, fashion designer
    zh: 时装周, 时装秀
    ko: 패션 위크, 패션쇼
    ja: ファッションウィーク, ファッションショー
    es: semana de la moda, desfile de moda
    pt: semana de moda
    fr: défilé de mode
    de: Modewoche
    ru: неделя моды
    ar: أسبوع الموضة, عرض أزياء
  sustainable fashion:
    en: sustainable fashion, textile recycling, textile waste
    zh: 可持续时尚, 旧衣回收
    ko: 친환경 패션, 폐의류
    ja: サステナブルファッション
    es: moda sostenible, moda circular
    pt: moda sustentável
    fr: mode durable
    de: nachhaltige Mode
    ru: устойчивая мода
    ar: الموضة المستدامة
  second-hand clothing:
    theme: true
    en: second-hand clothing, secondhand clothing, fashion resale, Vinted, Depop
    zh: 二手服装
    ko: 중고 의류
    ja: 古着
    es: ropa de segunda mano, ropa usada
    pt: brechó
    fr: friperie
    de: Secondhand-Mode
    ru: секонд-хенд
    ar: الملابس المستعملة
  sportswear:
    en: sportswear, athleisure, footwear industry, footwear brand
    zh: 运动品牌, 鞋服, 制鞋
    ko: 애슬레저, 스포츠 의류
    ja: スポーツウェア
    es: ropa deportiva, industria del calzado
    pt: indústria calçadista
    fr: vêtement de sport
    de: Sportartikelhersteller
    ru: спортивная одежда
    ar: الملابس الرياضية
  fibres:
    en: cotton price, cotton mill, synthetic fibre, synthetic fiber
    zh: 化纤, 棉纺
    ko: 합성 섬유, 스판덱스
    ja: 合成繊維
    es: fibra textil
    pt: fibra têxtil
    fr: fibre textile
    de: Chemiefaser
    ru: химволокно
    ar: الألياف الصناعية
  brands:
    generic: true
    en: LVMH, Kering, Inditex, H&M, Uniqlo, Shein, Burberry, Lululemon, Fast Retailing
    zh: 优衣库, 希音, 安踏
    ko: 무신사, 유니클로, 한세실업
    ja: ユニクロ, ファーストリテイリング, ZOZO
  clothing words:
    weight: 2
    generic: true
    en: apparel, garment, footwear, Gucci, Chanel, Louis Vuitton, Adidas, Nike, Zara
    zh: 服装, 服饰, 时装
    ko: 패션, 의류
    ja: ファッション, 衣料
    es: calzado
    pt: vestuário
    fr: habillement
    de: Bekleidung
    ru: одежда
    ar: الأزياء, الموضة
  ambiguous words:
    weight: 1
    generic: true
    en: fashion, clothing, clothes, fabric, sneaker
    zh: 时尚, 面料
    ko: 원단
    ja: 生地
    es: moda, ropa
    pt: roupa
    fr: vêtement
    de: Kleidung
    ru: мода
    ar: ملابس
examples:
  - Designer shows a collection at fashion week
  - Luxury brand's sales slow
  - Clothing retailer and fast fashion face new rules
  - Garment factories lose export orders
  - Textile mills use recycled fibres and cotton
  - Fashion house names a creative director
  - Sportswear maker launches sneakers
  - Second-hand apparel market grows
