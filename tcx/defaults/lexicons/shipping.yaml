# Shipping & Ports
tolerates: accidents
concepts:
  shipping industry:
    generic: true
    en: shipping industry, shipping line, shipping company, shipping firm, maritime transport, shipowner, commercial shipping, global shipping
    zh: 航运, 海运, 船东, 船公司
    ko: 해운, 해운사, 해운업, 선사, 해상 운송
    ja: 海運, 海上輸送, 船会社
    es: transporte marítimo, naviera
    pt: transporte marítimo, marinha mercante
    fr: transport maritime, armateur
    de: Schifffahrt, Reederei
    ru: судоходство, морские перевозки
    ar: الشحن البحري, النقل البحري
  container shipping:
    en: container ship, containership, container shipping, boxship, TEU
    zh: 集装箱船, 货柜船, 集装箱运输
    ko: 컨테이너선
    ja: コンテナ船
    es: portacontenedores
    pt: porta-contêineres
    fr: porte-conteneurs
    de: Containerschiff
    ru: контейнеровоз
    ar: سفينة حاويات, سفن الحاويات
  ocean freight rates:
    theme: true
    en: ocean freight, sea freight, container rate, Baltic Dry, SCFI
    zh: 海运费, 集运指数, 集装箱运价
    ko: 해상 운임, 컨테이너 운임
    ja: 海上運賃, コンテナ運賃
    es: flete marítimo
    pt: frete marítimo
    fr: fret maritime
    de: Seefracht
    ru: морской фрахт
    ar: أسعار الشحن البحري
  tankers:
    en: oil tanker, supertanker, crude tanker, LNG tanker, LNG carrier, VLCC
    zh: 油轮
    ko: 유조선
    ja: タンカー
    es: buque petrolero, buque tanque
    pt: navio petroleiro
    fr: navire pétrolier, méthanier
    de: Öltanker
    ru: танкер
    ar: ناقلة نفط, ناقلات النفط
  cargo ships:
    en: cargo ship, cargo vessel, merchant ship, merchant vessel, commercial vessel, commercial ship, bulk carrier, dry bulk
    zh: 货轮, 商船, 散货船
    ko: 화물선, 벌크선
    ja: 貨物船, ばら積み船
    es: buque de carga, buque mercante, granelero
    pt: navio cargueiro, graneleiro
    fr: navire marchand, vraquier
    de: Frachtschiff, Handelsschiff
    ru: сухогруз, балкер, торговое судно
    ar: سفينة شحن, السفن التجارية
  ports:
    en: seaport, container port, container terminal, port operator, port congestion, port fee, dockworker
    zh: 港口, 集装箱码头
    ko: 항만, 부산항
    ja: 港湾, コンテナターミナル
    es: terminal portuaria, portuario
    pt: terminal portuário, portuário
    fr: terminal portuaire
    de: Seehafen, Containerterminal
    ru: морской порт
    ar: الموانئ
  shipping lanes:
    en: shipping lane, shipping route, Suez Canal, Panama Canal, Northern Sea Route, maritime traffic, shipping traffic
    zh: 苏伊士运河, 巴拿马运河, 北极航道
    ko: 수에즈 운하, 파나마 운하, 북극 항로
    ja: スエズ運河, パナマ運河, 北極海航路
    es: canal de Suez, canal de Panamá, tráfico marítimo, hidrovía
    pt: canal do Panamá, rota marítima
    fr: trafic maritime, route maritime
    de: Suezkanal, Panamakanal
    ru: Суэцкий канал, Севморпуть
    ar: قناة السويس, الملاحة البحرية
  shadow fleet:
    theme: true
    en: shadow fleet, dark fleet
    zh: 影子船队, 影子舰队
    ko: 그림자 함대, 그림자 선단
    ja: 影の船団
    es: flota fantasma
    pt: frota fantasma
    fr: flotte fantôme
    de: Schattenflotte
    ru: теневой флот
    ar: أسطول الظل
  marine fuels:
    en: marine fuel, bunker fuel, bunkering, green shipping
    zh: 船用燃料
    ko: 선박 연료, 벙커링
    ja: 船舶燃料
    es: combustible marino
    pt: combustível marítimo
    fr: carburant marin
    de: Schiffskraftstoff
    ru: бункеровка, судовое топливо
    ar: وقود السفن
  seafarers:
    en: seafarer, International Maritime Organization
    zh: 海员, 国际海事组织
    ko: 국제해사기구
    ja: 国際海事機関
    es: marino mercante
    pt: trabalhador marítimo
    fr: gens de mer
    de: Seeleute
    ru: моряки торгового флота
    ar: المنظمة البحرية الدولية
  carriers:
    generic: true
    en: Maersk, Hapag-Lloyd, CMA CGM, COSCO, Evergreen Marine, DP World
    zh: 马士基, 中远海, 阳明海运, 万海
    ko: 팬오션, 현대글로비스
    ja: 日本郵船, 商船三井, 川崎汽船
  maritime words:
    weight: 2
    generic: true
    en: shipping, maritime, tanker, Bab el-Mandeb
    zh: 船舶, 海事, 通航
    ko: 선박, 해양수산부
    ja: 船舶
    es: buque, marítimo
    pt: navio, marítimo
    fr: navire
    de: Frachter
    ru: судно
    ar: الملاحة
  ambiguous words:
    weight: 1
    generic: true
    en: ship, vessel, port, cargo, freight, Hormuz, Red Sea, strait
    zh: 码头, 运价, 霍尔木兹
    ko: 운임, 호르무즈
    ja: 運賃, 航路
    es: puerto, flete
    pt: porto, frete
    fr: cargaison
    de: Hafen
    ru: порт
    ar: ميناء, سفينة
examples:
  - Container freight rates rise on the main ocean routes
  - Shipping line orders vessels and reports earnings
  - Port expands its terminal as cargo throughput grows
  - Tankers are attacked or rerouted around a strait
  - Canal limits ship transits
  - Maritime regulator sets rules for ships' fuel and emissions
  - Seafarers are stranded on a bulk carrier
  - Dockworkers' strike causes port congestion
