# Automotive
tolerates: shopping
concepts:
  carmakers:
    generic: true
    en: automaker, carmaker, car maker, auto industry, car industry, automotive
    zh: 车企, 汽车产业, 汽车行业, 汽车制造, 车厂
    ko: 완성차, 자동차 산업, 자동차 업계
    ja: 自動車メーカー, 自動車産業, 自動車業界
    es: automotriz, automotrices, automoción
    pt: montadora, indústria automotiva
    fr: constructeur automobile, industrie automobile
    de: Autohersteller, Autoindustrie, Autobauer
    ru: автопром, автопроизводитель
    ar: صناعة السيارات
  electric vehicles:
    en: electric vehicle, electric car, EV, electric SUV, electric truck
    zh: 电动汽车, 电动车, 新能源汽车, 新能源车, 纯电
    ko: 전기차, 전기 자동차
    ja: 電気自動車
    es: auto eléctrico, coche eléctrico, vehículo eléctrico
    pt: carro elétrico, veículo elétrico
    fr: voiture électrique, véhicule électrique
    de: Elektroauto, E-Auto
    ru: электромобиль
    ar: السيارات الكهربائية
  hybrid cars:
    en: plug-in hybrid, hybrid car, hybrid vehicle, PHEV
    zh: 插混, 混动, 增程
    ko: 하이브리드차
    ja: ハイブリッド車
    es: híbrido enchufable, auto híbrido
    pt: carro híbrido
    fr: hybride rechargeable
    de: Hybridauto
    ru: гибридный автомобиль
    ar: السيارات الهجينة
  car sales:
    en: car sales, auto sales, vehicle sales, car market, used car, car dealer
    zh: 汽车销量, 车市, 乘用车, 二手车
    ko: 자동차 판매, 중고차, 수입차
    ja: 新車販売, 中古車
    es: venta de autos, patentamiento, auto usado
    pt: venda de carros, emplacamento
    fr: marché automobile
    de: Neuzulassung, Automarkt
    ru: авторынок, продажи автомобилей
    ar: مبيعات السيارات
  self-driving cars:
    en: self-driving, autonomous driving, autonomous vehicle, robotaxi, driverless car, ADAS, Waymo
    zh: 自动驾驶, 智驾, 辅助驾驶, 自驾车
    ko: 자율 주행차, 로보택시
    ja: 自動運転車, 自動運転タクシー, 自動運転バス
    es: conducción autónoma
    pt: carro autônomo
    fr: voiture autonome
    de: autonomes Fahren
    ru: беспилотный автомобиль
    ar: القيادة الذاتية
  EV charging:
    en: EV charging, EV charger, Supercharger
    zh: 充电桩, 换电站
    ko: 전기차 충전
    ja: EV充電
    es: electrolinera
    pt: eletroposto
    fr: borne de recharge
    de: Ladesäule
    ru: зарядная станция
    ar: شحن السيارات
  vehicle recalls:
    en: vehicle recall, car recall, NHTSA
    zh: 汽车召回
    ko: 자동차 리콜, 차량 리콜
    ja: 車のリコール
    es: retiro de vehículos
    pt: recall de veículos
    fr: rappel de véhicules
    de: Fahrzeugrückruf
    ru: отзыв автомобилей
    ar: استدعاء سيارات
  car parts:
    en: auto parts, car parts, powertrain
    zh: 汽车零部件, 汽车零组件
    ko: 자동차 부품
    ja: 自動車部品
    es: autopartes, autopartista
    pt: autopeças
    fr: équipementier automobile
    de: Autozulieferer
    ru: автокомпоненты
    ar: قطع غيار السيارات
  car tariffs:
    theme: true
    en: auto tariff, car tariff
    zh: 汽车关税
    ko: 자동차 관세
    ja: 自動車関税
    es: arancel a los autos
    pt: tarifa sobre carros
    fr: droits de douane automobiles
    de: Autozölle
    ru: утильсбор
    ar: رسوم السيارات
  combustion engines:
    en: combustion engine, petrol car, diesel car
    zh: 燃油车
    ko: 내연 기관차
    ja: ガソリン車, エンジン車
    es: motor de combustión
    pt: motor a combustão
    fr: voiture thermique
    de: Verbrenner
    ru: двигатель внутреннего сгорания
    ar: محرك الاحتراق
  makers:
    generic: true
    en: Toyota, Volkswagen, BYD, General Motors, Stellantis, Hyundai Motor, Nissan, BMW, Mercedes-Benz, Renault, Rivian, Geely, Xpeng, Volvo Cars
    zh: 比亚迪, 丰田, 蔚来, 理想汽车, 小鹏, 吉利汽车, 奇瑞, 零跑, 小米汽车, 大众汽车
    ko: 현대차, 현대자동차, 도요타, 폭스바겐
    ja: トヨタ, 日産自動車, ホンダ, マツダ
  car words:
    weight: 2
    generic: true
    en: Tesla, Ford, Honda, Kia, Audi, Porsche, SUV, sedan
    zh: 汽车, 车型, 新车, 特斯拉
    ko: 자동차, 신차, 테슬라, 기아
    ja: 自動車, 新型車, テスラ, 日産, 自動運転
    es: automóvil
    pt: automóvel
    fr: automobile
    de: Pkw
    ru: автомобиль
    ar: السيارات
  ambiguous words:
    weight: 1
    generic: true
    en: car, vehicle, driver, pickup
    zh: 车辆
    ko: 차량
    ja: 車両
    es: auto, coche, vehículo
    pt: carro, veículo
    fr: voiture
    de: Fahrzeug
    ru: машина
    ar: مركبة
examples:
  - Carmaker's vehicle sales and profit fall
  - Automaker unveils a new electric SUV
  - Car plant cuts production and jobs
  - Vehicles are recalled over a safety defect
  - Electric car market share grows
  - Auto parts supplier restructures
  - Tariffs and emission rules hit the car industry
  - Truck maker delivers electric lorries to a fleet
  - Driver assistance and self-driving software come to new cars
