# Tourism & Hotels
tolerates: lifestyle
concepts:
  tourism:
    generic: true
    en: tourism, travel industry, tourist industry
    zh: 旅游业, 文旅, 观光业, 旅游市场
    ko: 관광 산업, 여행 업계, 관광공사
    ja: 観光業, 観光庁, 旅行業界
    es: turismo
    pt: turismo
    fr: tourisme
    de: Tourismus
    ru: туризм, туристическая отрасль
    ar: السياحة
  visitor numbers:
    en: tourist arrivals, foreign tourist, international visitor, inbound travel, travel demand
    zh: 入境游, 出境游, 外国游客
    ko: 외국인 관광객, 방한 관광, 여행 수요
    ja: 訪日客, インバウンド, 訪日外国人
    es: turista extranjero, llegada de turistas
    pt: turista estrangeiro
    fr: fréquentation touristique
    de: Übernachtungszahlen
    ru: турпоток
    ar: أعداد السياح
  hotels:
    en: hotel industry, hotel chain, hotel group, hotel occupancy, hotelier, hospitality industry, RevPAR
    zh: 酒店业, 酒店集团, 饭店业, 旅宿
    ko: 호텔 업계, 숙박업
    ja: ホテル業界, 宿泊施設
    es: hotelería, hotelero, hotelera
    pt: hotelaria
    fr: hôtellerie
    de: Hotellerie, Gastgewerbe
    ru: гостиничный бизнес
    ar: قطاع الفنادق
  holiday rentals:
    en: short-term rental, vacation rental, holiday let
    zh: 民宿
    ko: 공유 숙박
    ja: 民泊
    es: alquiler turístico, piso turístico
    pt: aluguel por temporada
    fr: meublé touristique
    de: Ferienwohnung
    ru: посуточная аренда
    ar: الإيجار السياحي
  cruises:
    en: cruise ship, cruise line, cruise industry
    ko: 크루즈선, 크루즈 여행
    ja: クルーズ船
    es: crucero turístico
    pt: navio de cruzeiro
    fr: paquebot, croisiériste
    de: Kreuzfahrt
    ru: круизный лайнер
    ar: السفن السياحية
  travel agencies:
    en: travel agency, travel agent, tour operator, online travel, package holiday
    zh: 旅行社
    ko: 여행사
    ja: 旅行会社
    es: agencia de viajes, turoperador
    pt: agência de viagens
    fr: agence de voyages, voyagiste
    de: Reiseveranstalter, Reisebüro
    ru: туроператор, турагентство
    ar: وكالات السفر
  overtourism:
    theme: true
    en: overtourism, tourist tax, mass tourism
    zh: 过度旅游
    ko: 오버투어리즘, 과잉 관광
    ja: オーバーツーリズム, 宿泊税
    es: tasa turística, turistificación
    pt: turismo de massa
    fr: surtourisme, taxe de séjour
    de: Massentourismus
    ru: туристический налог
    ar: السياحة المفرطة
  visitor visas:
    en: tourist visa, visa-free travel, visa-free entry, visa waiver, ETIAS
    zh: 免签
    ko: 무비자
    ja: ビザ免除
    es: visa de turista
    pt: isenção de visto
    fr: visa touristique
    de: Touristenvisum
    ru: безвизовый режим
    ar: تأشيرة سياحية
  theme parks:
    en: theme park, amusement park
    zh: 主题公园, 主题乐园
    ko: 테마파크
    ja: テーマパーク
    es: parque temático
    pt: parque temático
    fr: parc d'attractions
    de: Freizeitpark
    ru: тематический парк
    ar: مدينة ملاهي
  business travel:
    en: business travel, corporate travel
    zh: 商旅
    ko: 마이스 산업
    ja: 出張需要
    es: viaje de negocios
    pt: viagem corporativa
    fr: voyage d'affaires
    de: Geschäftsreise
    ru: деловые поездки
    ar: سفر الأعمال
  companies:
    generic: true
    en: Expedia, Booking.com, Booking Holdings, Marriott, Accor, Hyatt, Trip.com, TUI Group, Royal Caribbean, Tripadvisor
    zh: 携程, 万豪, 华住
    ko: 하나투어, 야놀자, 모두투어
    ja: JTB, 星野リゾート
  travel words:
    weight: 2
    generic: true
    en: Airbnb, holidaymaker, hospitality
    zh: 旅游, 游客, 观光, 景区, 邮轮
    ko: 관광, 관광객, 여행객
    ja: 観光, 旅行者
    es: turista, turístico
    pt: turista, turístico
    fr: touriste, touristique
    de: Urlauber
    ru: турист
    ar: سياحي
  ambiguous words:
    weight: 1
    generic: true
    en: hotel, travel, resort, traveller, traveler, destination, tourist
    zh: 酒店, 旅行
    ko: 호텔, 여행
    ja: ホテル, 旅行
    es: viajero, vacaciones
    pt: viagem
    fr: voyage
    de: Reise
    ru: отель
    ar: فندق
examples:
  - Tourist arrivals reach a record
  - Hotel chain opens a resort as occupancy rises
  - Travel agencies report holiday bookings
  - City imposes a tourist tax against overtourism
  - Visa-free entry draws foreign visitors
  - Cruise line and theme park attract travellers
  - Short-term holiday rentals face new rules
  - Tourism board promotes a destination
