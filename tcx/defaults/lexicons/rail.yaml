# Railways
tolerates: accidents
concepts:
  railways:
    generic: true
    en: railway, railroad, rail network, rail line, rail operator, rail service, train service, train operator
    zh: 铁路, 轨道交通
    ko: 철도
    ja: 鉄道
    es: ferrocarril, ferroviario, ferroviaria
    pt: ferrovia, ferroviário
    fr: ferroviaire, chemin de fer
    de: Eisenbahn, Schienenverkehr
    ru: железная дорога, железнодорожный
    ar: السكك الحديدية
  high-speed rail:
    en: high-speed rail, high-speed train, bullet train, HS2, Shinkansen
    zh: 高铁, 动车组
    ko: 고속철, 고속 열차, KTX
    ja: 新幹線
    es: tren de alta velocidad, tren bala
    pt: trem-bala
    fr: TGV
    de: Hochgeschwindigkeitszug
    ru: высокоскоростная магистраль, ВСМ
    ar: القطار السريع
  rail freight:
    en: rail freight, freight train, freight rail
    zh: 中欧班列, 货运列车
    ko: 화물 열차
    ja: 貨物列車
    es: tren de carga
    pt: trem de carga
    fr: train de marchandises
    de: Güterzug
    ru: грузовой поезд
    ar: قطار بضائع
  metros and trams:
    en: metro line, subway line, light rail, tramway, commuter train
    zh: 地铁线, 轻轨, 捷运
    ko: 경전철, GTX 노선, 지하철 노선
    ja: 地下鉄, 路面電車
    es: línea de metro, tranvía
    pt: linha de metrô
    fr: ligne de métro
    de: Straßenbahn, S-Bahn
    ru: линия метро, трамвай
    ar: خط المترو
  rolling stock:
    en: rolling stock, locomotive, railcar, trainset
    zh: 铁路机车, 轨道车辆
    ko: 전동차, 기관차
    ja: 機関車, 新型車両
    es: material rodante, locomotora
    pt: locomotiva
    fr: matériel roulant
    de: Lokomotive
    ru: подвижной состав, локомотив
    ar: عربات القطار
  derailments:
    en: derailment, train crash, train collision, train derail*
    zh: 列车脱轨, 列车出轨
    ko: 열차 탈선
    ja: 脱線事故
    es: descarrilamiento
    pt: descarrilamento
    fr: déraillement
    de: Zugunglück
    ru: крушение поезда
    ar: حادث قطار
  maglev:
    theme: true
    en: maglev, hyperloop
    zh: 磁浮列车, 磁悬浮列车
    ko: 자기 부상 열차
    ja: リニア中央
    es: tren de levitación
    pt: trem de levitação
    fr: train à sustentation
    de: Magnetschwebebahn
    ru: маглев
    ar: القطار المغناطيسي
  rail signalling:
    en: ETCS, ERTMS, CBTC, train control
    zh: 列控系统
    ko: 열차 제어
    ja: 列車制御
    es: señalización ferroviaria
    pt: sinalização ferroviária
    fr: signalisation ferroviaire
    de: Stellwerk
    ru: железнодорожная автоматика
    ar: إشارات القطارات
  rail fares:
    en: rail fare, train fare, train ticket, rail strike
    zh: 火车票
    ko: 열차 운임, 승차권
    ja: 鉄道運賃
    es: boleto de tren, billete de tren
    pt: passagem de trem
    fr: billet de train
    de: Deutschlandticket, Bahnstreik
    ru: билет на поезд
    ar: تذاكر القطار
  night trains:
    theme: true
    en: night train, sleeper train
    zh: 卧铺列车
    ko: 야간 열차
    ja: 夜行列車, 寝台列車
    es: tren nocturno
    pt: trem noturno
    fr: train de nuit
    de: Nachtzug
    ru: ночной поезд
    ar: قطار النوم
  operators and makers:
    generic: true
    en: Amtrak, Deutsche Bahn, SNCF, Renfe, Eurostar, Alstom, CRRC, Union Pacific, Network Rail
    zh: 中国中车, 国铁, 台铁
    ko: 코레일
    ja: JR東日本, JR西日本, JR東海, JR九州
  rail words:
    weight: 2
    generic: true
    en: rail, subway, train station
    zh: 列车, 火车, 地铁
    ko: 열차, 지하철
    ja: 列車, 電車
    es: tren, subte
    pt: trem, metrô
    fr: gare
    de: Bahnhof
    ru: поезд, РЖД
    ar: قطار
  ambiguous words:
    weight: 1
    generic: true
    en: train, passenger, commuter, metro
    zh: 车站
    ko: 노선
    ja: 運休, 路線
    es: pasajero
    pt: passageiro
    fr: voyageur
    de: Zug
    ru: вагон
    ar: محطة
examples:
  - High-speed rail line opens
  - Train maker wins an order for rolling stock
  - Railway operator raises fares and changes its timetable
  - Train derails and services are suspended
  - City extends its metro and tram network
  - Rail freight corridor is built
  - Signalling and track electrification are upgraded
  - Rail workers strike
