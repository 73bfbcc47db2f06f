# Logistics & Freight
concepts:
  logistics:
    generic: true
    en: logistics company, logistics firm, logistics provider, logistics industry, logistics hub, logistics network, logistics startup, 3PL
    zh: 物流
    ko: 물류
    ja: 物流
    es: operador logístico, centro logístico, empresa de logística
    pt: operador logístico, empresa de logística
    fr: logisticien, plateforme logistique
    de: Logistiker, Logistikbranche
    ru: логистическая компания, логистический центр
    ar: الخدمات اللوجستية
  freight forwarding:
    en: freight forwarder, freight forwarding, freight broker, freight rate
    zh: 货代, 货运代理
    ko: 포워딩, 화물 운송
    ja: フォワーダー, 貨物輸送
    es: transporte de carga, transitario
    pt: transporte de cargas
    fr: transitaire, transport de marchandises
    de: Spedition, Güterverkehr
    ru: грузоперевозки
    ar: شحن البضائع
  trucking:
    en: trucking, haulage, haulier, road freight, truckload, autonomous truck
    zh: 公路货运, 货车司机
    ko: 화물차, 화물연대
    ja: トラック運転手, 運送会社, 運送業
    es: transportista de carga
    pt: caminhoneiro
    fr: transport routier
    de: Lkw-Maut, Lkw-Fahrer
    ru: дальнобойщик
    ar: النقل البري
  air cargo:
    en: air cargo, air freight, airfreight
    zh: 航空货运
    ko: 항공 화물
    ja: 航空貨物
    es: carga aérea
    pt: carga aérea
    fr: fret aérien
    de: Luftfracht
    ru: грузовые авиаперевозки
    ar: الشحن الجوي
  parcel delivery:
    en: parcel delivery, package delivery, parcel locker, postal service
    ko: 택배사, 택배 기사, 택배 노조, 택배 업계, 택배비
    ja: 宅配便, 再配達
    es: paquetería
    pt: entrega de encomendas
    fr: livraison de colis
    de: Paketdienst
    ru: доставка посылок, постамат
    ar: توصيل الطرود
  last-mile delivery:
    en: last-mile delivery, same-day delivery, drone delivery, delivery drone, delivery robot
    zh: 即时配送, 无人配送
    ko: 라스트 마일, 새벽 배송
    ja: ラストワンマイル, ドローン配送
    es: reparto de última milla
    pt: entrega de última milha
    fr: dernier kilomètre
    de: letzte Meile
    ru: последняя миля
    ar: توصيل الميل الأخير
  warehousing:
    en: warehousing, fulfilment centre, fulfillment center, distribution centre, distribution center
    zh: 仓储中心, 海外仓
    ko: 풀필먼트
    ja: 配送センター
    es: centro de distribución
    pt: centro de distribuição
    fr: entreposage
    de: Logistikzentrum
    ru: распределительный центр
    ar: مركز توزيع
  warehouse automation:
    theme: true
    en: warehouse automation, warehouse robot, automated warehouse, intralogistics
    zh: 智能仓储, 仓储机器人
    ko: 창고 자동화
    ja: 自動倉庫, 倉庫ロボット
    es: almacén automatizado
    pt: armazém automatizado
    fr: entrepôt automatisé
    de: Intralogistik
    ru: автоматизация склада
    ar: أتمتة المستودعات
  cold chain:
    en: cold chain
    zh: 冷链
    ko: 콜드 체인
    ja: コールドチェーン
    es: cadena de frío
    pt: cadeia de frio
    fr: chaîne du froid
    de: Kühlkette
    ru: холодовая цепь
    ar: سلسلة التبريد
  customs clearance:
    en: customs clearance, customs broker
    zh: 清关, 报关
    ko: 통관
    ja: 通関
    es: despacho aduanero
    pt: desembaraço aduaneiro
    fr: dédouanement
    de: Zollabfertigung
    ru: таможенное оформление
    ar: التخليص الجمركي
  carriers:
    generic: true
    en: FedEx, DHL, USPS, Royal Mail, Kuehne+Nagel, Flexport, DSV, XPO
    zh: 顺丰, 菜鸟网络, 联邦快递, 极兔
    ko: CJ대한통운, 로지스틱스
    ja: ヤマト運輸, 佐川急便, 日本郵便
  freight words:
    weight: 2
    generic: true
    en: logistics, freight, courier, UPS
    zh: 货运, 仓储, 快递
    ko: 배송, 화물, 택배
    ja: 配送, 倉庫
    es: logística, flete
    pt: frete
    fr: logistique, fret
    de: Logistik
    ru: логистика
    ar: لوجستي
  ambiguous words:
    weight: 1
    generic: true
    en: warehouse, cargo, delivery, parcel, truck, supply chain
    zh: 配送, 仓库
    ko: 운송, 창고
    ja: 輸送, 荷物
    es: camión, envío
    pt: caminhão
    fr: entrepôt, colis
    de: Fracht
    ru: склад, груз
    ar: شحن
examples:
  - Freight forwarder reports higher cargo volumes
  - Company opens an automated warehouse and distribution centre
  - Parcel carrier speeds up last-mile delivery
  - Trucking firms face a driver shortage and fuel costs
  - Air cargo rates rise
  - Logistics provider buys a rival
  - Software tracks shipments and inventory across the supply chain
  - Cold chain and courier services expand
