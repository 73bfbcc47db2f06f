# Telecoms
concepts:
  telecom operators:
    generic: true
    en: telecom, telecommunications, telco, mobile operator, wireless carrier, mobile network
    zh: 电信业, 电信商, 电信运营商, 通信行业
    ko: 통신사, 이통사, 이동 통신, 통신 3사, 이통 3사
    ja: 通信事業者, 携帯大手, 通信キャリア
    es: telecomunicaciones, operador móvil
    pt: telecomunicações
    fr: télécom, opérateur mobile
    de: Telekommunikation, Mobilfunk
    ru: оператор связи, телеком, сотовый оператор
    ar: شركات الاتصالات, قطاع الاتصالات
  5G:
    en: 5G network, 5G standalone, 5G-Advanced, private 5G, 5G rollout
    zh: 5G网络, 5G基站, 5G专网
    ko: 5G망, 5G 특화망, 5G 요금제
    ja: ローカル5G, 5G通信
    es: red 5G
    pt: rede 5G
    fr: réseau 5G
    de: 5G-Netz
    ru: сеть 5G
    ar: شبكات الجيل الخامس
  6G:
    theme: true
    en: 6G
    zh: 第六代移动通信
    ko: 6세대 이동 통신
    ja: 第6世代移動通信
    es: red 6G
    pt: rede 6G
    fr: réseau 6G
    de: 6G-Netz
    ru: сеть 6G
    ar: شبكات الجيل السادس
  radio spectrum:
    en: spectrum auction, spectrum licence, spectrum license, spectrum allocation, wireless spectrum
    zh: 频谱拍卖, 频谱分配
    ko: 주파수 할당, 주파수 경매, 주파수 재할당
    ja: 周波数割り当て, プラチナバンド
    es: espectro radioeléctrico
    pt: leilão de frequências
    fr: enchères de fréquences
    de: Frequenzauktion
    ru: распределение частот
    ar: الطيف الترددي
  broadband:
    en: broadband internet, broadband access, broadband provider, broadband network, rural broadband, home broadband, FTTH, internet service provider, fibre network, fiber network
    zh: 宽带, 宽频
    ko: 초고속 인터넷
    ja: ブロードバンド, 光回線
    es: banda ancha
    pt: banda larga
    fr: haut débit
    de: Breitband, Glasfaserausbau
    ru: широкополосный доступ
    ar: النطاق العريض
  subsea cables:
    theme: true
    en: subsea cable, undersea cable, submarine cable
    zh: 海底光缆, 海缆
    ko: 해저 광케이블
    ja: 海底ケーブル
    es: cable submarino
    pt: cabo submarino
    fr: câble sous-marin
    de: Seekabel
    ru: подводный кабель
    ar: الكابلات البحرية
  satellite internet:
    en: satellite internet, satellite broadband, direct-to-cell, direct-to-device, AST SpaceMobile
    zh: 卫星互联网, 卫星通信
    ko: 위성 통신, 위성 인터넷
    ja: 衛星通信
    es: internet satelital
    pt: internet via satélite
    fr: internet par satellite
    de: Satelliteninternet
    ru: спутниковый интернет
    ar: الإنترنت الفضائي
  radio networks:
    en: Open RAN, AI-RAN, radio access network, cell tower, base station
    zh: 通信基站
    ko: 기지국, 오픈랜
    ja: 基地局
    es: antena de telefonía
    pt: estação rádio base
    fr: antenne-relais
    de: Funkmast
    ru: базовая станция
    ar: أبراج الاتصالات
  mobile plans:
    en: MVNO, eSIM, SIM card, mobile plan, roaming charge
    zh: 漫游费, 流量套餐
    ko: 알뜰폰, 통신비, 통신 요금
    ja: 格安SIM, 携帯料金
    es: telefonía móvil
    pt: telefonia móvel
    fr: forfait mobile
    de: Handytarif
    ru: сим-карта
    ar: باقات الجوال
  network outages:
    en: network outage, mobile outage, internet shutdown
    zh: 通信中断
    ko: 통신 장애
    ja: 通信障害
    es: apagón de internet
    pt: queda de internet
    fr: panne de réseau
    de: Netzausfall
    ru: отключение интернета
    ar: انقطاع الإنترنت
  operators and vendors:
    generic: true
    en: Verizon, AT&T, T-Mobile, Vodafone, Deutsche Telekom, Telefónica, Ericsson, Airtel, Safaricom, Telstra, Reliance Jio
    zh: 中国移动, 中国电信, 中国联通, 中华电信, 爱立信, 中兴通讯
    ko: LG유플러스, LGU+
    ja: NTTドコモ, 楽天モバイル
  network words:
    weight: 2
    generic: true
    en: 5G, Ofcom, Starlink, Nokia, MTN, LTE, roaming, broadband
    zh: 电信, 运营商, 星链
    ko: SK텔레콤, SKT, KT, 통신망, 주파수
    ja: 通信網, スターリンク, ドコモ, KDDI
    es: fibra óptica
    pt: fibra óptica
    fr: fibre optique
    de: Glasfaser
    ru: оптоволокно
    ar: الاتصالات
  ambiguous words:
    weight: 1
    generic: true
    en: FCC, carrier, spectrum, subscriber, connectivity, wireless
    zh: 通信
    ko: 통신, 가입자
    ja: 回線, 通信
    es: conectividad
    pt: operadora
    fr: opérateur
    de: Netz
    ru: абонент
    ar: شبكة
examples:
  - Mobile operator expands its 5G network
  - Regulator auctions radio spectrum
  - Fibre broadband reaches more homes
  - Telecom carriers agree a merger
  - Network outage cuts phone and internet service
  - Undersea cable is laid or damaged
  - Equipment vendor tests 6G base stations
  - Carrier changes mobile plans and gains subscribers
