# Aviation
tolerates: accidents, lifestyle
concepts:
  aviation:
    generic: true
    en: aviation, air travel, air transport
    zh: 民航, 航空业, 航空运输
    ko: 항공 업계, 항공 산업, 항공 운송
    ja: 航空業界, 民間航空
    es: aviación, transporte aéreo, aerocomercial
    pt: aviação
    fr: transport aérien, aéronautique
    de: Luftfahrt, Luftverkehr
    ru: гражданская авиация, авиаперевозки
    ar: الطيران المدني, النقل الجوي
  airlines:
    en: airline, airways, low-cost carrier, budget carrier
    zh: 航空公司, 航司, 廉航
    ko: 항공사
    ja: 航空会社
    es: aerolínea, línea aérea
    pt: companhia aérea
    fr: compagnie aérienne
    de: Fluggesellschaft
    ru: авиакомпания
    ar: شركات الطيران, شركة طيران
  airliners:
    en: airliner, passenger jet, passenger plane, jetliner, 737 MAX, Dreamliner, A320, A321, A350, 777X, C919
    zh: 客机, 国产大飞机
    ko: 여객기
    ja: 旅客機
    es: avión de pasajeros
    pt: avião de passageiros
    fr: avion de ligne
    de: Passagierflugzeug
    ru: авиалайнер, пассажирский самолет
    ar: طائرة ركاب
  airports:
    en: airport expansion, airport operator, airport terminal, new airport, third runway
    zh: 机场扩建, 航站楼, 航厦
    ko: 신공항, 공항공사
    ja: 空港ターミナル, 滑走路
    es: aeroportuario
    pt: aeroportuário
    fr: aéroportuaire
    de: Flughafenausbau
    ru: аэровокзал
    ar: توسعة المطار
  air traffic control:
    en: air traffic, IATA, ICAO, EASA
    zh: 空管, 空中交通
    ko: 항공 관제, 항공 교통
    ja: 航空管制
    es: tráfico aéreo, controlador aéreo
    pt: tráfego aéreo
    fr: trafic aérien, contrôleur aérien
    de: Flugsicherung
    ru: авиадиспетчер, Росавиация
    ar: الحركة الجوية
  aviation fuel:
    theme: true
    en: jet fuel, aviation fuel
    zh: 航空燃料, 航空燃油, 航油
    ko: 항공유
    ja: 航空燃料, ジェット燃料
    es: combustible de aviación
    pt: querosene de aviação
    fr: carburant d'aviation
    de: Flugkraftstoff
    ru: авиакеросин, авиатопливо
    ar: وقود الطائرات
  air taxis:
    theme: true
    en: eVTOL, air taxi, electric aircraft, electric plane
    zh: 飞行汽车, 低空经济
    ko: 도심 항공, UAM
    ja: 空飛ぶクルマ
    es: taxi aéreo
    pt: carro voador
    fr: taxi volant
    de: Flugtaxi
    ru: аэротакси
    ar: التاكسي الطائر
  air safety:
    en: plane crash, air crash, emergency landing, airworthiness
    zh: 空难, 适航
    ko: 항공 안전, 비상 착륙
    ja: 航空事故, 緊急着陸
    es: accidente aéreo, aterrizaje de emergencia
    pt: acidente aéreo
    fr: accident d'avion
    de: Flugzeugabsturz
    ru: авиакатастрофа
    ar: تحطم طائرة
  flights and fares:
    en: airfare, direct flight, nonstop flight, flight cancellation, flight attendant
    zh: 航班
    ko: 항공편, 항공권, 유류 할증료
    ja: 航空券, 直行便, 国際線
    es: vuelo directo, pasaje aéreo
    pt: passagem aérea, voo direto
    fr: billet d'avion
    de: Direktflug, Flugticket
    ru: авиабилет, авиарейс
    ar: رحلات جوية
  aircraft engines:
    en: jet engine, aircraft engine, turbofan
    zh: 航空发动机
    ko: 항공 엔진
    ja: 航空エンジン
    es: motor de avión
    pt: motor de avião
    fr: moteur d'avion
    de: Flugzeugtriebwerk
    ru: авиадвигатель
    ar: محركات الطائرات
  makers and carriers:
    generic: true
    en: Embraer, COMAC, Ryanair, easyJet, Lufthansa, Qantas, Air India, Air France, Delta Air, Flybondi
    zh: 中国商飞, 国泰航空, 长荣航空
    ko: 대한항공, 아시아나, 제주항공
    ja: 日本航空, 全日空, JAL
  aircraft words:
    weight: 2
    generic: true
    en: Boeing, Airbus, FAA, aircraft
    zh: 波音, 空客, 飞机, 机票
    ko: 보잉, 에어버스, 항공기
    ja: ボーイング, エアバス, 航空機
    es: aeronave
    de: Flugzeug
    ru: самолет
    ar: الطيران
  ambiguous words:
    weight: 1
    generic: true
    en: flight, plane, pilot, passenger, runway, airport
    zh: 航线, 旅客, 机场
    ko: 노선, 운항, 공항
    ja: 運航, 乗客, 空港
    es: vuelo, avión, pasajero, aeropuerto
    pt: voo, avião, aeroporto
    fr: avion, passager, aéroport
    de: Flug, Flughafen
    ru: рейс, аэропорт
    ar: طائرة, مطار
examples:
  - Airline adds routes and reports passenger numbers
  - Aircraft maker wins orders and delivers jets
  - Airport opens a new terminal and runway
  - Flights are cancelled after an air traffic control failure
  - Investigators examine a plane crash
  - Regulator certifies a new airliner and its engine
  - Pilots and cabin crew go on strike
  - Jet fuel costs push up air fares
