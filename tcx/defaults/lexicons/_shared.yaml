# Lists that apply to every domain. docs/domains.md describes them.
off_topic:
  sport:
    weight: 2
    en: football, soccer, basketball, baseball, cricket, tennis, golf, rugby, hockey, NBA, NFL, MLB, NHL, WNBA, UFC, FIFA, UEFA, World Cup, Premier League, Champions League, Wimbledon, Grand Prix, Formula 1, Olympic, playoff, quarterback, midfielder, striker, goalkeeper, head coach, semi-final, semifinal, quarter-final, quarterfinal, innings, Tour de France, boxing, championship, tournament, athlete, pitcher, free agent, free agency, trade deadline, training camp, Lakers, Yankees, Dodgers
    zh: 世界杯, 世足, 球员, 球队, 球星, 棒球, 篮球, 足球, 网球, 羽球, 大联盟, 中职, 投手, 全垒打, 季后赛, 总教练, 赛季, 奥运, 锦标赛, 球迷, 先发, 亚运, 排球, 桌球, 高尔夫, 田径
    ko: 월드컵, 축구, 야구, 농구, 배구, 골프, 선수, 홈런, 올림픽, 투수, 대표팀, 구단, 결승전, K리그, 우승
    ja: サッカー, 野球, ワールドカップ, W杯, 選手, 甲子園, 五輪, 大相撲, 投手, ゴルフ, 決勝
    es: fútbol, futbolista, gol, entrenador, delantero, tenis, Copa del Mundo, torneo, campeón, hincha, Messi, Fórmula 1, jugador, semifinal
    pt: futebol, jogador, Copa do Mundo, campeonato, gol
    fr: Coupe du monde, footballeur, championnat, entraîneur, Ligue 1
    de: Fußball, Bundesliga, Weltmeister
    ru: футбол, футболист, хоккей, матч, чемпионат, сборная
    ar: كرة القدم, كأس العالم, مباراة, منتخب, لاعب
    vi: bóng đá, cầu thủ, đội tuyển, HLV, bán kết, chung kết, trận đấu, tuyển thủ
    th: ฟุตบอล, บอลโลก, นักเตะ, กีฬา
  entertainment:
    weight: 2
    en: movie, box office, trailer, actor, actress, singer, rapper, album, concert, TV series, TV show, sitcom, sci-fi, anime, Netflix, HBO, Disney, Marvel, Star Wars, Star Trek, Hollywood, celebrity, Emmy, Oscar, Grammy, film festival, filmmaker, premiere, starring, K-pop, video game, gameplay, playstation, xbox, nintendo, comedy, comedian, thriller, season 2, season 3, Lego, Comic-Con, gaming, guitarist, drummer, songwriter, pop star
    zh: 电影, 票房, 演员, 歌手, 演唱会, 艺人, 电视剧, 女星, 男星, 综艺, 专辑, 动画, 游戏, 导演, 手游, 动漫
    ko: 배우, 가수, 드라마, 영화, 아이돌, 예능, 앨범, 콘서트, 걸그룹, 뮤지컬, 방송인, 개그맨, 신곡, 웹툰, 게임, 컴백
    ja: 映画, 俳優, 女優, 歌手, アニメ, ドラマ, アイドル, 漫画, マンガ, ゲーム, 声優, タレント, 主演
    es: película, actriz, cantante, concierto, telenovela, Gran Hermano, videojuego, farándula, reality
    pt: filme, atriz, cantor, cantora, novela
    fr: cinéma, acteur, actrice, chanteur, chanteuse, jeu vidéo
    de: Schauspieler, Sänger, Kinofilm
    ru: фильм, актер, актриса, певец, певица, сериал, концерт
    ar: فيلم, مسلسل, فنان, ممثلة
    vi: diễn viên, ca sĩ, phim, hoa hậu
    th: นักแสดง, นักร้อง, ละคร
  crime:
    weight: 2
    en: murder, murdered, stabbing, rape, manslaughter, homicide, sexual assault, gunman, robbery, shot dead, obituary, dies at, dies aged
    zh: 杀人, 性侵, 命案, 酒驾, 毒品, 羁押, 嫌犯, 毒驾, 逝世, 病逝, 受贿, 违纪
    ko: 살인, 살해, 성폭행, 음주 운전, 흉기, 폭행, 마약, 구속 영장, 징역, 별세, 부고, 송치
    ja: 殺人, 殺害, 容疑者, 強盗, わいせつ, 死去, 書類送検
    es: asesinato, homicidio, femicidio, asesinado, abuso sexual, narcotráfico, murió, detenido, crimen
    pt: assassinato, homicídio, estupro
    fr: meurtre, viol, garde à vue
    de: Mord, Totschlag
    ru: убийство, уголовное дело, приговор
    ar: جريمة قتل
  accidents:
    weight: 2
    en: killed, injured, wounded, death toll, car crash, airstrike, air strike, drone strike, drone attack, shot down, shelling, rocket attack, earthquake, weather forecast, explosive drone, evacuate, evacuated, drone sighting, drone incursion, drone incident, munitions, explosive device, counter-terror*, counterterror*
    zh: 车祸, 身亡, 送医, 受伤, 空袭, 袭击, 击落, 遇难, 天气预报, 地震, 台风, 罹难, 炸死, 遇袭, 大雨特报, 高温特报, 无人机闯入, 反恐, 爆裂物, 不明无人机
    ko: 교통 사고, 숨져, 숨진, 부상자, 공습, 격추, 드론 공격, 날씨, 지진, 추락, 낮 최고, 특보, 소나기, 많은 비, 체감 온도, 기상청 예보, 최고 기온
    ja: 交通事故, 負傷, 空爆, 撃墜, 天気予報, 地震, ドローン攻撃, 無人機攻撃, 予想最高気温
    es: heridos, muertos, accidente, bombardeo, pronóstico del tiempo, terremoto, sismo, ataque con drones
    pt: feridos, mortos, acidente
    fr: blessés, bombardement, séisme, frappe, drone explosif, engin explosif, antiterroriste, survol de drone
    de: Verletzte, Drohnenangriff, Sprengsatz, Drohnensichtung
    ru: погиб, погибли, пострадали, ДТП, сбили, сбиты, ПВО, обстрел, атака, ВСУ
    ar: قتلى, جرحى, غارة, قصف, مقتل
    vi: tai nạn, tử vong
  shopping:
    en: promo code, coupon, discount code, Prime Day, Black Friday, best deals, lowest price, on sale, gift guide, buying guide, we tested, gaming laptop, gaming PC, earbuds, power bank, best robot, vacuum review, vacuum deal, robot mower, robot lawn mower, smartwatch, tested and reviewed, expert tested
    zh: 国补, 到手价, 首发价, 售价, 开售, 优惠券, 扫地机器人, 充电宝, 移动电源, 耳机, 游戏本, 元起, 跑分, 新机, 真机, mAh, 官图, 宣传图, 机型, 骁龙, 天玑, 折叠手机, 主板, 显示器
    ko: 할인, 특가, 경품, 사은품, 로봇 청소기, 기획전, 에어컨, 냉감
    ja: セール, 割引, クーポン, お買い得, ロボット掃除機, モバイルバッテリー, イヤフォン
    es: descuento, robot aspirador, robot de cocina
    pt: desconto, cupom
    fr: code promo, bon plan, soldes
    de: Rabatt, Saugroboter
    ru: скидка, промокод
  lifestyle:
    en: horoscope, zodiac, astrology, tarot, lottery, crossword, wordle, recipe, quiz, fashion week
    zh: 运势, 生肖, 食谱, 彩票, 乐透, 威力彩, 开奖, 毛孩, 宠物, 猫咪, 狗狗, 兽医, 粉丝, 穿搭
    ko: 운세, 로또, 레시피, 맛집, 반려견, 반려묘, 반려 동물
    ja: 占い, 運勢, レシピ, 宝くじ
    es: horóscopo, zodíaco, zodiaco, astrología, lotería, quiniela, receta, feng shui, mascota
    pt: horóscopo, loteria
    fr: recette de, loto
    de: Horoskop
    ru: гороскоп
    ar: الأبراج, عرض أزياء, أسبوع الموضة
  markets:
    weight: 2
    en: Wall Street closes, Dow Jones, S&P 500, price target, stock futures, stocks to buy, Nasdaq Composite, stock market today, shares close
    zh: 收盘, 盘中, 涨停, 跌停, 台股, 美股, 买超, 卖超, 开盘, 沪指, 目标价, 港股, 盘前, 盘后, 亚股, 韩股, 陆股, 日股, 股价, 大盘, 投顾, 概念股, 除息
    ko: 코스피, 코스닥, 증시, 특징주, 목표가, 상한가, 순매수, 목표 주가, 시황, 주가, 뉴욕 증시, 나스닥, 레버리지, 개미, 종목, 급락장, 매도세, ETF, 서학 개미, 투자 의견, 수익률, 프리마켓, ADR, 상승률, 투매, 순환매, 시총
    ja: 日経平均, 株価, 東証, ダウ平均
    es: cotización, Merval, dólar blue, dólar hoy, dólar oficial
  share prices:
    en: shares rise, shares fall, shares jump, shares slide, stocks rally, stocks slide, stock soars, stock plunges
    zh: 焦点股, 类股, 热门股, 飙股, 费半, 外资买, 外资卖, 三大法人, 融资余额
    ko: 프리장, 사이드카, 삼전닉스, 관련주, 수혜주, 코스피 지수, 외국인 매도, 외국인 매수, 단일종목, 신고가, 목표가 상향, 목표가 하향
    ja: 株安, 株高, ストップ高, ストップ安
  weather:
    en: weather warning, heat advisory, heat alert, weather alert, forecasters say, highs of
    zh: 气象署, 中央气象台, 高温预警, 高温警示, 午后雷阵雨, 紫外线指数
    ko: 폭염 특보, 폭염 경보, 폭염 주의보, 폭염 중대경보, 열대야, 무더위, 찜통, 가마솥, 온열 질환, 최저 기온, 폭염 대응, 폭염 대비, 쉼터
    ja: 猛暑日, 真夏日, 熱中症, 最高気温, 暑さ対策
    es: alerta amarilla, alerta naranja, Servicio Meteorológico, temperatura máxima, clima hoy
    fr: vigilance orange, vigilance rouge, Météo-France
    de: Wetterdienst, Wettervorhersage, Hitzewarnung
    ru: синоптик, прогноз погоды, Гидрометцентр
  digests:
    en: news roundup, daily briefing, morning briefing, week in review, weekly recap
    zh: 早报, 晚报, 8点1氪, 早知道, 一周要闻
    ko: 주요 일정, 오늘의 일정, 주요 뉴스, 헤드라인, 주요 공시
    ja: 記事ランキング, 週間ランキング
neutral:
  everyday phrases:
    en: blue chip, potato chip, chocolate chip, fish and chips, bargaining chip, chip in, chips away, chip away, chip shot, poker chip, quantum leap, Quantum of Solace, Bruno Mars, Houston Rockets, energy drink, dark horse, political climate, business climate, investment climate, economic climate, climate control, Cybertruck, cyberpunk, Cyber Monday, cyberbully*, life hack, growth hacking, Hacker News, phone hacking, Trojan horse, content farm, server farm, troll farm, farm system, State Farm, crop top, cash cow, black sheep, financial health, Silicon Valley, satellite city, satellite office, satellite campus, satellite state, Grand SLAM, Tropic of Cancer, Cancer season, Nvidia GeForce, Microsoft Foundry, AI Foundry, Fab Four, brand ambassador, diplomatic immunity, emotional energy, Lamb of God, AI-generated summary, post-pandemic, pre-pandemic, pathology of, Ai Weiwei, West Bank, food bank, river bank, blood bank, bank holiday, memory bank, data bank, seed bank, Visa-free, Visa application, Visa fee, H-1B Visa, Student Visa, Golden Visa, Visa holder, breach of contract, food poisoning, hush money payments, Rocket League, Rocket Mortgage, ASEAN Cup, ASEAN Championship, Cybercab, Cyberbeast, energy-based model, Energy Star, free energy, Apple Health, Cold War-era, reasoning behind, Transformers movie, Indian Ocean, Chinese New Year, Chinese food, Green Party, green card, green light, Green Bay, Miami Heat, water tariff, mobile tariff, phone tariff, data tariff, broadband tariff, telecom tariff, social tariff, TLS loss, TLS defect
    zh: 火箭队, 休士顿火箭, 太空人队, 卫星城, 卫星电视, 新能源汽车, 新能源车, 火箭弹, 火箭军, 健康发展, 成气候, 航天员中心, 火星塞, 电力十足, 发电子, 开发电, 研发电, 引发电, 触发电, 其中风, 集中风, 完美中, 拉美中, 南美中, 北美中, 其中方, 其中美, 对外交流, 中外交流, 对外交往, 海外交, 国外交通, 场外交易, 意外长, 功能源, 可能源, 全台电, 平台电, 后台电, 一台电, 两台电, 平台积, 平台海, 舞台美, 平台美, 电视台美, 审核电, 多核能, 单核能, 内核能, 装机成本
    ko: 양자 회담, 양자 대결, 양자 협의, 양자 관계, 양자 택일, 위성 정당, 위성 도시, 위성 방송, 우주소녀, 로켓 배송, 전력 질주, 전력 보강, 전력 강화, 전력 투구, 에너지 음료, 기후에너지환경부, 백신 프로그램, 이차전지주, 우주 최강
    ja: 衛星放送, 衛星都市, 開発電, 健康経営, 健康食品, エナジードリンク, サイバーエージェント, サイバーパンク, ロケット弾, 原発性, 国際貿易センター, 海外交流, 海外相
    es: ha ganado, han ganado, había ganado, haber ganado, salto cuántico, campo de juego, caldo de cultivo
    fr: marché aux puces
    de: Quantensprung, Schlagzeile
    ru: энергетический напиток
examples:
  sport:
    - Team wins the match with a late goal
    - Club signs a star player on a transfer
    - Coach is sacked after a losing season
    - Pitcher and batter lead their side to a baseball victory
    - Athlete takes gold at the championship
    - Injured striker will miss the cup final
    - Tennis and golf stars advance in the tournament
    - Basketball team trades a guard and extends a contract
    - Driver wins the race from pole position
    - Football federation president faces a row over the World Cup
    - Cricket and rugby squads are named for the test series
    - Fighter defends his boxing title
    - Quarterback impresses at training camp before the season
    - Swimmer and sprinter break records at the games
    - Fans celebrate as the national team qualifies
  entertainment:
    - Film tops the box office on its opening weekend
    - Actor joins the cast of a new television series
    - Singer announces an album and a concert tour
    - Celebrity couple reveal their wedding, baby or divorce
    - Streaming show is renewed for another season
    - Review of a science fiction movie and its trailer
    - Video game gets a release date and new characters
    - Pop idol responds to rumours from fans on social media
    - Festival announces its award winners
    - Studio and broadcaster agree a media merger
    - Tabletop miniatures and card game rules guide
    - Novelist, painter and museum exhibition are celebrated
    - Actress speaks about her illness and family life
    - Royal family attends a ceremony
    - Director and stars talk about their film at the premiere
    - Reality show host and comedian spark controversy
    - Rapper's song tops the music charts
    - Anime, comics and manga get a new adaptation
    - Influencer posts photos and shows off her figure
  crime:
    - Police arrest a suspect after a fatal shooting
    - Man is jailed for murder and sexual assault
    - Prosecutors charge a former official with bribery and corruption
    - Officers seize drugs from a trafficking gang
    - Thieves rob a shop and flee
    - Court hears the trial of a teacher accused of abuse
    - Body is found in the search for a missing woman
    - Swindler cheats an elderly victim of her savings
    - Well-known figure dies, and mourners pay tribute
    - Drunk driver is detained after a chase
    - Judge sentences a fraudster, and the lawyer appeals
  accidents:
    - Several are killed and injured in a road crash
    - Fire destroys homes, and residents are evacuated
    - Strong earthquake collapses buildings as rescuers search for survivors
    - Plane crashes, or a boat capsizes, leaving people missing
    - Explosion at a building injures workers
    - Firefighters battle a spreading wildfire
    - Floods and landslides kill dozens
  war:
    - Missile and drone strikes kill civilians in a city overnight
    - Army shoots down drones and claims advances on the front line
    - Air strikes hit military bases as fighting escalates
    - Gunmen and militants attack a village and kill soldiers
    - President threatens to bomb the enemy in retaliation
    - Troops raid a town, and hostages and prisoners are exchanged
    - Navy tests a missile and orders warships and fighter jets
    - Shelling wounds residents as the war drags on
    - Rebels and paramilitaries besiege a city
  weather:
    - "Forecast: heavy rain, thunderstorms and strong wind tomorrow"
    - Typhoon approaches the coast, closing schools and cancelling flights
    - Heat warning issued as temperatures reach 38 degrees today
    - Cold front brings snow and frost this weekend
  party politics:
    - Candidate wins the party's primary election
    - Opposition attacks the prime minister in parliament
    - President's approval rating falls in a new poll
    - Minister resigns in a cabinet reshuffle
    - Mayor and councillors quarrel ahead of local elections
    - Senate votes on the president's nominee
    - Protesters march against the government
    - Supreme court rules on a constitutional dispute
    - Migrants are detained and deported at the border
    - Party leader denies allegations and demands an apology
    - Lawmakers pass the budget bill after a partisan fight
    - Governor campaigns for re-election at a rally
  society:
    - Students sit exams as schools and universities change admissions
    - Workers strike over wages and pensions
    - House prices and rents rise in the capital
    - City opens a new road, railway station and park
    - Airline adds routes as tourists arrive for the holidays
    - Charity volunteers donate to families in need
    - Church leader addresses pilgrims at a religious festival
    - Tax changes and welfare payment dates for households
    - County holds a community event for children and seniors
    - Archaeologists unearth an ancient tomb
    - Population ages as the birth rate falls
    - Ministry committee publishes its meeting agenda and notices
    - Local government signs a cooperation agreement and holds a ceremony
    - Professor wins an academic award
    - "Opinion: what history teaches us about life today"
  business:
    - Company reports quarterly profit and revenue above forecasts
    - Firm appoints a new chief executive
    - Retailer closes stores and lays off staff
    - Private equity group agrees a takeover
    - Economy grows more slowly as consumer spending and jobs weaken
    - Carmaker launches a new SUV as monthly sales rise
    - Billionaire's fortune and career advice
    - Restaurant chain opens a branch with a new menu
    - Company announces a seminar, a campaign and a new service
    - Board approves a share issue and a dividend
    - Small businesses and entrepreneurs share management lessons
  markets:
    - Stock index closes higher as investors buy shares
    - Analysts pick stocks to buy and raise price targets
    - Today's gold price and dollar exchange rate quotes
    - Fund pays a dividend to retail investors
  shopping:
    - Best deals and discounts in this week's sale
    - New smartphone launches with a better camera and battery
    - "Review: headphones, laptop and television tested"
    - App update adds features and settings to your phone
    - Leaked specifications and price of an upcoming gadget
    - Electric bike and scooter are on sale at a new low price
    - "Test drive: the new car's range, interior and price"
  lifestyle:
    - Easy recipe for a summer dinner
    - Horoscope and lucky numbers for the week
    - Fashion trends, beauty tips and outfits to wear
    - Travel guide to the best beaches and hotels
    - Cute dog and cat video melts the owner's heart
    - Advice on dating, marriage and parenting
    - How to clean and decorate your home and garden
    - Puzzle hints and answers for today
    - Viral post sparks a debate among internet users
    - Stray animal is rescued and adopted
