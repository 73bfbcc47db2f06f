# Retail & E-commerce
concepts:
  retail industry:
    generic: true
    en: retail industry, retail sector, retail chain, retail giant, high street store
    zh: 零售业, 零售商, 新零售
    ko: 유통 업계, 유통업, 유통가, 소매업
    ja: 小売
    es: comercio minorista
    pt: varejo, varejista
    fr: grande distribution, commerce de détail
    de: Einzelhandel
    ru: ритейл, ритейлер, розничная торговля
    ar: تجارة التجزئة, قطاع التجزئة
  e-commerce:
    en: e-commerce, ecommerce, online retail, online retailer, online shopping, online marketplace
    zh: 电子商务, 网购
    ko: 이커머스, 전자 상거래, 온라인 쇼핑
    ja: ECサイト, ネット通販, Eコマース
    es: comercio electrónico, compras online
    pt: comércio eletrônico
    fr: commerce en ligne
    de: Onlinehandel
    ru: маркетплейс, интернет-магазин
    ar: التجارة الإلكترونية
  retail sales:
    en: retail sales, same-store sales, consumer spending
    zh: 社零, 消费品零售
    ko: 소매 판매
    ja: 既存店売上
    es: ventas minoristas, consumo masivo
    pt: vendas no varejo
    fr: ventes au détail
    de: Konsumklima
    ru: розничные продажи
    ar: مبيعات التجزئة
  supermarkets:
    en: supermarket chain, grocery chain, grocer, hypermarket
    zh: 商超, 连锁超市, 量贩店
    ko: 대형 마트
    ja: 食品スーパー
    es: cadena de supermercados, hipermercado
    pt: rede de supermercados, atacarejo
    fr: hypermarché
    de: Supermarktkette, Discounter
    ru: сеть супермаркетов
    ar: هايبر ماركت
  convenience stores:
    en: convenience store chain, 7-Eleven
    zh: 便利店, 便利商店
    es: tienda de conveniencia
    pt: loja de conveniência
    fr: supérette
    de: Nahversorger
    ru: магазин у дома
    ar: متاجر البقالة
  department stores:
    en: department store
    zh: 百货
    ko: 백화점, 면세점
    ja: 百貨店
    es: grandes almacenes, tienda departamental
    pt: loja de departamento
    fr: grand magasin
    de: Warenhaus, Kaufhaus
    ru: универмаг
    ar: المتاجر الكبرى
  store closures:
    en: store closure, store closing, store opening
    zh: 闭店, 关店
    ko: 점포 폐점, 점포 정리
    ja: 店舗閉鎖
    es: cierre de tiendas, cierre de comercios
    pt: fechamento de lojas
    fr: fermeture de magasins
    de: Filialschließung
    ru: закрытие магазинов
    ar: إغلاق المتاجر
  live commerce:
    theme: true
    en: live commerce, social commerce, live shopping, TikTok Shop
    zh: 直播带货
    ko: 라이브 커머스, 홈쇼핑
    ja: ライブコマース
    es: comercio social
    pt: comércio social
    fr: vente en direct vidéo
    de: Live-Shopping
    ru: социальная коммерция
    ar: التسوق المباشر
  quick commerce:
    theme: true
    en: quick commerce, grocery delivery
    zh: 即时零售, 前置仓
    ko: 퀵커머스
    ja: ネットスーパー
    es: entrega de supermercado
    pt: entrega de mercado
    fr: livraison de courses
    de: Lebensmittellieferdienst
    ru: доставка продуктов
    ar: التجارة السريعة
  store technology:
    en: self-checkout, retail media, omnichannel, electronic shelf label, agentic commerce
    zh: 无人零售, 自助结账
    ko: 무인 매장, 리테일 미디어
    ja: セルフレジ, リテールメディア
    es: omnicanal
    pt: omnicanal
    fr: caisse automatique
    de: Selbstbedienungskasse
    ru: касса самообслуживания
    ar: الدفع الذاتي
  retailers:
    generic: true
    en: Tesco, Carrefour, Aldi, Lidl, Kroger, Shein, Temu, Shopify, Mercado Libre, Flipkart, Wildberries
    zh: 沃尔玛, 拼多多, 盒马, 永辉
    ko: 이마트, 홈플러스, 롯데마트, 올리브영, 다이소
    ja: セブン&アイ
  retail words:
    weight: 2
    generic: true
    en: retailer, supermarket, Walmart, Costco, Ikea, shopper
    zh: 零售, 门店, 超市, 淘宝, 天猫, 电商
    ko: 쿠팡, 쇼핑몰, 리테일, 편의점
    ja: 通販, 楽天市場, コンビニ, ファミリーマート, ローソン
    es: supermercado, minorista
    pt: supermercado
    fr: supermarché
    de: Supermarkt
    ru: супермаркет
    ar: متاجر
  ambiguous words:
    weight: 1
    generic: true
    en: retail, store, shopping, merchant, consumer
    zh: 商家, 消费者
    ko: 유통, 매장
    ja: 店舗
    es: tienda, consumidor
    pt: loja
    fr: magasin
    de: Filiale
    ru: магазин
    ar: تسوق
examples:
  - Retailer opens and closes stores
  - Supermarket chain cuts prices to win shoppers
  - Online marketplace's sales grow
  - Retail sales and consumer spending slow
  - Department store and shopping mall report earnings
  - Convenience stores try self-checkout
  - E-commerce platform is fined over its sellers
  - Shopping festival lifts orders and deliveries
