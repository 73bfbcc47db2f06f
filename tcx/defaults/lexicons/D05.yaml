# Space & LEO
concepts:
  space industry:
    generic: true
    en: space industry, spacecraft, spaceflight, space economy, space mission, space agency, space exploration, space program, space programme, space company, space startup, space technology, space tech, space sector, commercial space, outer space, deep space, in space, into space, from space, space-based, in-space, in-orbit, on-orbit, space system, space policy, space science, space race, space weather, space tourism, space launch, space infrastructure, space data, space probe, space commerce, space domain, space capability, space operation, space vehicle, space tug, space security, space traffic management, space firm, space research, space travel, space sustainability, space law, space bureau, space act, space superiority, space power, lunar orbit, to orbit, in orbit, hosted payload, rideshare mission, launch provider, launch contract, launch site, launch complex, static fire, rocket stage, rocket booster, booster recovery, first-stage landing, space rocket, reboost, attitude control, mission authorization, space situational, satellite bus, optical relay, launch vehicle maker, launch pad, launch window, space industrial, spaceport, upper stage, rocket engine, rocket launch, space command, space office
    zh: 航天, 商业航天, 太空, 深空, 宇宙飞船, 在轨, 空间科学
    ko: 우주 산업, 우주 항공, 항공 우주, 우주 개발, 우주 탐사, 우주선, 우주청, 우주 기업, 우주 기술, 우주 발사, 뉴스페이스
    ja: 宇宙産業, 宇宙開発, 宇宙船, 宇宙機, 宇宙ビジネス, 宇宙探査, 宇宙空間, 宇宙航空, 宇宙戦略, 探査機
    es: industria espacial, nave espacial, misión espacial, agencia espacial, exploración espacial, carrera espacial, sonda espacial, vuelo espacial
    pt: indústria espacial, missão espacial, agência espacial, espaçonave, exploração espacial
    fr: industrie spatiale, mission spatiale, agence spatiale, vaisseau spatial, sonde spatiale, vol spatial
    de: Raumfahrt, Weltraum, Raumsonde, Raumschiff
    ru: космическая отрасль, космический корабль, космический аппарат, космонавтика, космос
    ar: صناعة الفضاء, وكالة الفضاء, مركبة فضائية, استكشاف الفضاء, مهمة فضائية, الفضاء الخارجي
    vi: tàu vũ trụ, hàng không vũ trụ
    th: อวกาศ
  satellites:
    generic: true
    en: satellite, smallsat, cubesat, geostationary
    zh: 卫星
    ko: 인공 위성, 군집 위성, 정찰 위성, 통신 위성, 소형 위성, 위성 발사, 중형 위성, 정지 궤도
    ja: 人工衛星, 衛星
    es: satélite, satelital
    pt: satélite
    de: Satellit
    ru: спутниковый, искусственный спутник, запуск спутника
    ar: قمر صناعي, أقمار صناعية, قمر اصطناعي, أقمار اصطناعية
    vi: phóng vệ tinh
    th: ดาวเทียม
  low Earth orbit:
    en: low earth orbit, LEO, VLEO
    zh: 低轨, 近地轨道
    ko: 저궤도
    ja: 低軌道
    es: órbita baja, órbita terrestre
    pt: órbita baixa
    fr: orbite basse
    de: Erdumlaufbahn, Erdorbit
    ru: низкая орбита, околоземная орбита, низкоорбитальный
    ar: مدار أرضي
  satellite constellations:
    en: satellite constellation, megaconstellation, satellite internet, satellite broadband, satellite communication, satcom, Amazon Leo, Project Kuiper, oneweb
    zh: 卫星互联网, 卫星星座, 卫星通信, 卫星通讯, 千帆星座
    ko: 위성 통신, 위성 인터넷
    ja: 衛星コンステレーション, 衛星通信
    es: internet satelital
    ru: спутниковая группировка, спутниковая связь
    pt: internet via satélite, constelação de satélites
    fr: constellation de satellites, internet par satellite
    ar: الإنترنت الفضائي
  launch vehicles:
    en: launch vehicle, rocket launch, rocket engine, orbital launch, spaceport, launch pad, Falcon 9, Falcon Heavy, New Glenn, Ariane 6, Vulcan Centaur, Vega-C, Long March, upper stage
    zh: 运载火箭, 火箭发射, 火箭发动机, 发射中心, 发射场
    ko: 발사체, 누리호, 로켓 발사, 우주 센터
    ja: 打ち上げロケット, H3ロケット, ロケット打ち上げ, 宇宙港, 宇宙センター
    es: cohete espacial, lanzamiento espacial
    pt: lançamento de foguete
    fr: lanceur spatial, fusée Ariane
    de: Trägerrakete
    ru: ракета-носитель, космодром
    ar: صاروخ فضائي
  reusable rockets:
    theme: true
    en: reusable rocket, reusable launch, booster landing
    zh: 可回收火箭, 火箭回收, 重复使用火箭
    ko: 재사용 발사체, 재사용 로켓
    ja: 再使用ロケット
  Mars exploration:
    en: Mars mission, Mars rover, martian, on Mars, to Mars, red planet, Perseverance rover, Curiosity rover
    zh: 火星探测, 火星车, 火星任务, 天问
    ko: 화성 탐사
    ja: 火星探査
    es: Marte
    pt: Marte
    fr: planète Mars, sur Mars
    de: Marsmission
    ru: марсоход, Марс
    ar: المريخ
  lunar exploration:
    en: lunar lander, moon mission, moon base, moon landing, lunar mission, lunar surface, lunar rover, cislunar, Artemis II, Artemis III, Artemis Accords, Artemis program, moon lander, chandrayaan
    zh: 探月, 登月, 月球, 月壤
    ko: 달 탐사, 달 착륙, 달 기지
    ja: 月面, 月探査, 月着陸, アルテミス計画
    es: misión lunar, base lunar, alunizaje
    pt: missão lunar
    fr: mission lunaire, base lunaire
    de: Mondmission, Mondlandung
    ru: лунная программа, лунная станция, луноход
    ar: سطح القمر
  space stations:
    en: space station, ISS, tiangong, spacewalk
    zh: 空间站, 太空站
    ko: 우주 정거장
    ja: 宇宙ステーション
    es: estación espacial
    pt: estação espacial
    fr: station spatiale
    de: Raumstation
    ru: космическая станция, МКС, орбитальная станция
    ar: محطة الفضاء
  astronauts:
    en: astronaut, cosmonaut
    zh: 航天员, 宇航员, 太空人
    ko: 우주 비행사, 우주인
    ja: 宇宙飛行士
    es: astronauta
    pt: astronauta
    fr: astronaute, spationaute
    ru: космонавт, астронавт
    ar: رائد فضاء, رواد الفضاء
    vi: phi hành gia
  space debris:
    theme: true
    en: space debris, space junk, orbital debris, deorbit*, space situational awareness, space domain awareness, space traffic
    zh: 太空垃圾, 空间碎片
    ko: 우주 쓰레기
    ja: 宇宙ごみ, スペースデブリ
    es: basura espacial
    pt: lixo espacial
    fr: débris spatiaux
    de: Weltraumschrott
    ru: космический мусор
  Earth observation:
    en: earth observation, synthetic aperture radar
    zh: 遥感卫星, 对地观测
    ko: 지구 관측
    ja: 地球観測
    de: Erdbeobachtung
  direct-to-device:
    theme: true
    en: direct-to-device, direct-to-cell, AST SpaceMobile
    zh: 手机直连卫星
  orbital data centres:
    theme: true
    en: orbital data center, orbital data centre, space data center, orbital comput*
    zh: 太空算力, 太空数据中心
    ko: 우주 데이터 센터
  space defence:
    en: Space Force, Space Command, space development agency, anti-satellite, counterspace
    ko: 우주군
  space telescopes:
    en: space telescope, James Webb, JWST, Hubble, Webb telescope, Roman telescope
    zh: 空间望远镜, 太空望远镜
    ko: 우주 망원경
    ja: 宇宙望遠鏡
    es: telescopio espacial
    fr: télescope spatial
  asteroids:
    en: asteroid, planetary defense, planetary defence
    zh: 小行星
    ko: 소행성
    ja: 小惑星
    es: asteroide
    pt: asteroide
    fr: astéroïde
    ru: астероид
    ar: كويكب
  exoplanets:
    en: exoplanet
    zh: 系外行星
    ko: 외계 행성
    ja: 系外惑星
    es: exoplaneta
    fr: exoplanète
    ru: экзопланета
  Starlink:
    en: starlink
    zh: 星链
    ko: 스타링크
    ja: スターリンク
    ar: ستارلينك
  Starship:
    theme: true
    en: Starship
    zh: 星舰
    ko: 스타십
    ja: スターシップ
  SpaceX:
    en: spacex
    ko: 스페이스X
    ja: スペースX
    ar: سبيس إكس
  agencies and companies:
    generic: true
    en: nasa, JAXA, ISRO, CNES, roscosmos, blue origin, rocket lab, arianespace, firefly aerospace, intuitive machines, axiom space, sierra space, eutelsat, viasat, intelsat, telesat, globalstar, iceye, planet labs, astroscale, ispace, isar aerospace, united launch alliance, starliner, soyuz, shenzhou, thales alenia, virgin galactic, ESA, UKSA, NRO, JPL, astrobotic, landspace, zhuque, Starbase, astranis, stoke space, relativity space, impulse space, redwire, Varda, Vast Space, york space, blacksky, Maxar, spire global, skyroot, agnikul, PLD Space, Avio, OHB, kennedy space, Crew Dragon
    ko: 항우연, 블루 오리진, 로켓랩, 이노스페이스
    ru: Роскосмос, Байконур, НАСА
    ar: ناسا
    zh: 蓝箭, 朱雀三号, 长征系列, 星际荣耀
  astronomy:
    generic: true
    en: astronomer, astronomy, astrophysic*, black hole, supernova, nebula, milky way, solar system, solar wind, solar flare, solar storm, neutron star, gravitational wave, dark matter, dark energy, interstellar, microgravity, galaxies, meteor shower, coronal mass ejection
    zh: 天文学家, 银河系, 太阳系, 超新星, 引力波, 暗物质, 脉冲星, 太阳风
    ko: 천문학자, 태양계, 초신성, 천문연
    ja: 天文学, 太陽系, 超新星, 太陽フレア
    es: astrónomo, agujero negro, vía láctea
    fr: astronome, trou noir, système solaire
    de: Sonnensystem, Milchstraße, schwarzes Loch
    ru: астроном, черная дыра, Солнечная система
    pt: astrônomo, buraco negro, via láctea
    ar: ثقب أسود, علماء الفلك, النظام الشمسي
  suggestive words:
    weight: 2
    generic: true
    en: orbit, orbital, orbiter, rocket, Mars, Artemis, GEO, GNSS, lander, telescope, observatory, comet, meteorite, Jupiter, Saturn, Pluto, planetary, cosmic, galactic, aerospace, thruster, ground station, reentry, re-entry, suborbital, remote sensing, solar eclipse, lunar eclipse, Iridium, Cape Canaveral, Vandenberg, stargaz*, skywatch*, night sky, Webb, Copernicus, lunar, launcher, spaceplane, heliophysics, magnetosphere, moons, earth science, SES
    zh: 火箭, 火星, 望远镜, 黑洞, 星系, 行星, 恒星, 遥感, 北斗, 嫦娥, 神舟, 入轨
    ko: 우주, 위성, 망원경, 블랙홀, 행성
    ja: 宇宙, ロケット, 火星, 望遠鏡, ブラックホール, 惑星
    es: espacial, órbita, cohete, telescopio
    pt: espacial, órbita, foguete, telescópio
    fr: spatial, orbite, fusée, télescope
    de: Umlaufbahn, Teleskop
    ru: космический, орбита, спутник, телескоп
    ar: الفضاء, تلسكوب
    vi: vũ trụ, vệ tinh
  ambiguous words:
    weight: 1
    generic: true
    en: space, moon, Earth, planet, galaxy, universe, constellation, payload, rover, propulsion, mission, eclipse, meteor, Venus, spectrum, booster, first stage, liftoff, SDA, FCC, sun, crater
    zh: 轨道, 发射, 宇宙, 载荷
    ko: 궤도, 로켓, 발사
    ja: 軌道, 打ち上げ
    es: Luna, planeta, galaxia
    pt: Lua, planeta
    fr: Lune, planète
    de: Rakete, Mond
    ru: Луна, планета
examples:
  - Rocket launches a batch of satellites into orbit
  - Reusable booster lands after a test flight
  - Space start-up raises funding to build spacecraft
  - Satellite broadband constellation wins spectrum and customers
  - Astronauts return from the space station
  - Lunar lander mission prepares for the Moon
  - Rover finds signs of ancient water on Mars
  - Space agency awards a contract and faces budget cuts
  - Military orders missile-warning satellites for space defence
  - Earth observation company sells radar imagery
  - Orbital debris, refuelling and servicing in orbit
  - Telescope spots a distant galaxy, black hole or exoplanet
  - Probe flies past an asteroid
  - Launch is delayed after an engine test failure at the pad
  - Regulator updates licensing for commercial space operators
  - Satellite operator orders new spacecraft from a manufacturer
  - Small launch company wins a contract and opens a spaceport
  - Heavy rocket's upper stage is tested before its next flight
  - Crew capsule docks and astronauts make a spacewalk
  - Commercial space station and in-orbit manufacturing plans advance
  - Navigation and communications satellites connect directly to phones
  - Ground stations and laser links relay data from orbit
  - Space force tracks objects and manoeuvres in orbit
  - Space company is acquired or goes public
  - Nation sets out its space strategy and programme
  - Astronomers study stars, planets and their moons
  - Solar eclipse, comet and meteor shower in the night sky
  - Launch provider's manifest slips as the industry runs short of rockets
  - Satellite services firm closes a funding round for space traffic monitoring
