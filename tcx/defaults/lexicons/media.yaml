# Media & Entertainment
tolerates: entertainment
concepts:
  media industry:
    generic: true
    en: media industry, media company, media group, entertainment industry, media giant, media conglomerate
    zh: 传媒业, 媒体行业, 影视行业, 娱乐产业
    ko: 미디어 산업, 콘텐츠 산업, 엔터사, 미디어 업계
    ja: メディア業界, コンテンツ産業
    es: industria audiovisual, grupo de medios
    pt: indústria do entretenimento
    fr: groupe de médias
    de: Medienbranche, Medienkonzern
    ru: медиарынок, медиахолдинг
    ar: صناعة الإعلام, قطاع الترفيه
  streaming services:
    en: streaming service, streaming platform, video streaming
    zh: 流媒体, 串流平台, 长视频
    ko: OTT, 티빙
    ja: 動画配信サービス
    es: plataforma de streaming, servicio de streaming
    pt: serviço de streaming
    fr: plateforme de streaming
    de: Streamingdienst
    ru: онлайн-кинотеатр, стриминговый сервис
    ar: منصات البث
  film industry:
    en: film industry, box office, film studio, movie studio, cinema chain, movie theater
    zh: 票房, 电影产业, 院线
    ko: 박스 오피스, 영화 산업, 극장가
    ja: 興行収入, 映画業界
    es: industria del cine, taquilla
    pt: bilheteria, indústria do cinema
    fr: industrie du cinéma
    de: Filmbranche
    ru: кинопрокат, киноиндустрия
    ar: شباك التذاكر, صناعة السينما
  broadcasting:
    en: public broadcasting, pay TV, cable TV, TV network, broadcast rights, broadcast licence, broadcast license, licence fee
    zh: 广播电视, 有线电视, 转播权
    ko: 유료 방송, 공영 방송, 방송법, 중계권, 지상파
    ja: 放送局, 民放, 受信料, 放映権
    es: televisión pública, derechos de transmisión
    pt: TV por assinatura
    fr: audiovisuel public
    de: Rundfunk
    ru: телевещание
    ar: حقوق البث
  news business:
    en: news publisher, news industry, local journalism, newsroom layoff
    zh: 新闻业, 新闻出版
    ko: 언론사, 신문사
    ja: 報道機関
    es: industria periodística
    pt: empresa jornalística
    fr: éditeur de presse
    de: Zeitungsverlag
    ru: новостное издание
    ar: المؤسسات الصحفية
  press freedom:
    en: press freedom, media freedom
    zh: 新闻自由
    ko: 언론 자유
    ja: 報道の自由
    es: libertad de prensa
    pt: liberdade de imprensa
    fr: liberté de la presse
    de: Pressefreiheit
    ru: свобода прессы
    ar: حرية الصحافة
  music industry:
    en: music industry, record label, music streaming, music publisher, music royalties
    zh: 音乐产业, 唱片公司
    ko: 음악 산업, 음원 플랫폼
    ja: 音楽業界, 音楽配信
    es: industria musical, discográfica
    pt: indústria musical, gravadora
    fr: industrie musicale
    de: Musikindustrie
    ru: музыкальная индустрия
    ar: صناعة الموسيقى
  book publishing:
    en: book publisher, publishing industry, book sales
    zh: 出版业, 图书市场
    ko: 출판 업계, 출판계, 웹툰 산업
    ja: 出版業界
    es: industria editorial
    pt: mercado editorial
    fr: maison d'édition
    de: Buchmarkt
    ru: книгоиздание
    ar: صناعة النشر
  advertising:
    en: advertising market, advertising revenue, ad revenue, ad spending, advertising industry
    zh: 广告收入, 广告市场
    ko: 광고 시장, 광고 매출
    ja: 広告市場, 広告収入
    es: mercado publicitario
    pt: mercado publicitário
    fr: marché publicitaire
    de: Werbemarkt
    ru: рекламный рынок
    ar: سوق الإعلانات
  creator economy:
    en: creator economy
    zh: 创作者经济, 微短剧
    ko: 크리에이터 이코노미, 숏폼 드라마
    ja: クリエイターエコノミー
    es: economía de los creadores
    pt: economia dos criadores
    fr: économie des créateurs
    de: Creator-Economy
    ru: экономика авторов
    ar: اقتصاد صناع المحتوى
  companies:
    generic: true
    en: Warner Bros Discovery, Paramount Skydance, NBCUniversal, Universal Music, Warner Music, News Corp, Bertelsmann, Live Nation
    zh: 华纳兄弟, 爱奇艺
    ko: CJ ENM
    ja: フジ・メディア
  media words:
    weight: 2
    generic: true
    en: Netflix, Disney, Spotify, Paramount, Warner Bros, Comcast, Hollywood, journalism, broadcaster, paywall
    zh: 影视, 网飞, 迪士尼
    ko: 넷플릭스, 방송사, 디즈니
    ja: ネットフリックス, テレビ局, 新聞社
    es: periodismo
    pt: jornalismo
    fr: audiovisuel
    de: Journalismus
    ru: телеканал
    ar: الإعلام
  ambiguous words:
    weight: 1
    generic: true
    en: streaming, studio, subscriber, publisher, viewership
    zh: 订阅
    ko: 구독자
    ja: 視聴率
    es: audiencia
    pt: audiência
    fr: abonné
    de: Verlag
    ru: подписчик
    ar: مشتركين
examples:
  - Streaming service gains subscribers and raises prices
  - Film tops the box office
  - Studios and broadcasters agree a merger
  - Newspaper publisher cuts journalists' jobs
  - Music label signs a licensing deal
  - Television series is renewed as ratings rise
  - Advertising revenue shifts to online video and creators
  - Regulator reviews a broadcast licence and press freedom
