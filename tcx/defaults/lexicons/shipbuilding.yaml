# Shipbuilding
concepts:
  shipbuilding:
    generic: true
    en: shipbuilding, shipbuilder
    zh: 造船, 船舶制造
    ko: 조선업, 조선사, 조선 산업, 조선 업계, K조선, 조선 협력
    ja: 造船
    es: construcción naval
    pt: construção naval
    fr: construction navale
    de: Schiffbau
    ru: судостроение
    ar: بناء السفن
  shipyards:
    en: shipyard
    zh: 船厂
    ko: 조선소
    ja: 造船所
    es: astillero
    pt: estaleiro naval
    fr: chantier naval
    de: Werft
    ru: верфь, судостроительный завод
    ar: حوض بناء السفن
  ship orders:
    en: newbuilding, ship order, vessel order
    zh: 新船订单
    ko: 선박 수주, 선박 발주, 신조선가
    ja: 新造船, 船舶受注
    es: pedido de buques
    pt: encomenda de navios
    fr: commande de navires
    de: Schiffsneubau
    ru: заказ судов
    ar: طلبيات السفن
  ship repair:
    en: ship repair, dry dock, drydock
    zh: 修船, 船坞
    ko: 선박 수리, 함정 MRO
    ja: 船舶修繕
    es: reparación naval, dique seco
    pt: reparo naval
    fr: réparation navale, cale sèche
    de: Trockendock
    ru: судоремонт
    ar: إصلاح السفن
  naval shipbuilding:
    en: warship construction, frigate programme, frigate program, submarine contract, submarine construction
    zh: 军舰建造, 潜舰国造
    ko: 함정 건조, 잠수함 수주, KDDX
    ja: 艦艇建造
    es: construcción de fragatas
    pt: construção de fragatas
    fr: construction de frégates
    de: Marineschiffbau
    ru: кораблестроение
    ar: بناء السفن الحربية
  ship launches:
    en: keel laying, keel laid, ship launching
    zh: 下水仪式, 铺设龙骨
    ko: 진수식, 용골 거치
    ja: 進水式
    es: botadura
    pt: batimento de quilha
    fr: mise sur cale
    de: Stapellauf, Kiellegung
    ru: закладка судна
    ar: تدشين سفينة
  marine engines:
    en: marine engine, ship engine, marine propulsion
    zh: 船用发动机, 船用主机
    ko: 선박 엔진, 조선 기자재
    ja: 舶用エンジン, 舶用機器
    es: motor marino
    pt: motor marítimo
    fr: propulsion navale
    de: Schiffsmotor
    ru: судовой двигатель
    ar: محركات السفن
  low-carbon ships:
    en: ammonia-fuelled ship, methanol-fuelled ship, dual-fuel vessel
    zh: 绿色船舶, 双燃料船
    ko: 친환경 선박, 암모니아 추진선
    ja: アンモニア燃料船
    es: buque de metanol
    pt: navio a metanol
    fr: cargo à voile
    de: Methanolschiff
    ru: судно на метаноле
    ar: السفن الخضراء
  autonomous ships:
    theme: true
    en: autonomous ship, autonomous vessel
    zh: 智能船舶
    ko: 자율 운항 선박
    ja: 自動運航船
    es: buque autónomo
    pt: navio autônomo
    fr: navire autonome
    de: autonomes Schiff
    ru: безэкипажное судно
    ar: السفن ذاتية القيادة
  ship recycling:
    theme: true
    en: shipbreaking, ship recycling
    zh: 拆船
    ko: 선박 해체
    ja: 船舶解体
    es: desguace de buques
    pt: desmonte de navios
    fr: démantèlement de navires
    de: Schiffsrecycling
    ru: утилизация судов
    ar: تفكيك السفن
  builders:
    generic: true
    en: Fincantieri, Hanwha Ocean, Samsung Heavy, HD Hyundai Heavy, Huntington Ingalls, Navantia, Naval Group, TKMS, Austal
    zh: 中国船舶, 沪东中华, 韩华海洋
    ko: 한화오션, 삼성중공업, HD현대중공업, 한국조선해양, HJ중공업, 마스가
    ja: 今治造船, ジャパンマリンユナイテッド
  vessel types:
    weight: 2
    generic: true
    en: LNG carrier, icebreaker, FPSO, FLNG
    zh: LNG船, 破冰船
    ko: LNG선, LNG 운반선, 쇄빙선, 해양 플랜트, 잠수함 사업
    ja: LNG船, 砕氷船
    es: rompehielos
    pt: quebra-gelo
    fr: brise-glace
    de: Eisbrecher
    ru: ледокол
    ar: كاسحة جليد
  ambiguous words:
    weight: 1
    generic: true
    en: vessel, hull, frigate, submarine
    zh: 船舶
    ko: 조선, 선박, 수주
    ja: 船舶, 建造
    es: buque
    pt: navio
    fr: navire
    de: Schiff
    ru: судно
    ar: سفينة
examples:
  - Shipyard wins an order for LNG carriers
  - Shipbuilder's order book and profit grow
  - New vessel is launched and delivered to its owner
  - Navy awards a contract to build frigates and submarines
  - Government plans to revive the shipbuilding industry
  - Yards face a shortage of welders and dry docks
  - Marine engine maker supplies ammonia-fuelled ships
  - Countries cooperate on ship repair and maintenance
