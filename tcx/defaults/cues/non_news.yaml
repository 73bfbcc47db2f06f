# Headlines that report no event. These are looked for in titles only.

shopping:
  label: a shopping offer
  en: best deals, deal alert, deals on, daily deals, green deals, prime day, black friday, cyber monday, coupon*, promo code*, discount code*, percent off, lowest price, record-low price, all-time low price, price drop, on sale for, save up to, save big, buying guide, gift guide, just dropped to, best price, clearance sale, preorder, pre-order, where to buy
  zh: 优惠券, 優惠券, 领券, 券后, 到手价, 秒杀, 包邮, 直降, 折扣码, 折扣碼, 限时特惠, 限時優惠, 国补后, 大促, 新低价, 免息, 首发价, 售价, 元起, 送福利, 免费抽, 抽奖, 抽獎
  ko: 할인 행사, 특가, 쿠폰, 프로모션, 경품, 기획전, 사은품, 할인전
  ja: セール, クーポン, キャンペーン, 割引, お買い得, プレゼント, 円引き, ポイント還元
  es: descuento*, cupón, cupones, cuotas sin interés, en oferta, rebajas, Cyber Monday, Black Friday
  pt: desconto*, cupom, cupons, promoção, em oferta, Black Friday
  fr: bon plan, bons plans, soldes, code promo, en promo, Black Friday
  de: Gutschein*, Rabatt*, Schnäppchen, im Angebot, Bestpreis, Black Friday
  ru: скидк*, промокод*, распродаж*
  ar: خصومات, كوبون, تخفيضات

advert:
  label: an advertisement or a company notice
  en: sponsored, advertorial, partner content, paid post, paid content, we're hiring, job opening*, subscribe, giveaway, wins award, award winner*, awards finalist*, named a leader, recognized as, recognised as, white paper download, market size, CAGR, presale, appoints, names new, joins board, obituary, dies at, in memoriam, author correction, publisher correction, erratum, corrigendum
  zh: 广告, 廣告, 赞助, 贊助, 招聘, 荣获, 榮獲, 荣膺, 斩获, 获奖, 獲獎, 入选, 逝世, 开募, 開募, 业配, 公示, 开营, 宣贯, 签署仪式, 奖项
  ko: 협찬, 채용, 수상, 부고, 인사발령, 동정, 봉사활동, 기부, 장학금, 후원, 위촉, 취임
  ja: 広告企画, 求人, 採用情報, 受賞, 人事異動, 訃報, 協賛, 無料配布, 資料公開, 無料公開, 就任, 市場規模
  es: patrocinado, publirreportaje, contenido de marca, busca empleados, sorteo, horóscopo
  pt: patrocinado, publieditorial, conteúdo de marca, vagas de emprego, sorteio, horóscopo
  fr: sponsorisé, publireportage, contenu partenaire, offre d'emploi, horoscope
  de: Anzeige, Advertorial, gesponsert, Stellenangebot*, Gewinnspiel, ausgezeichnet, Nachruf, Preisträger*
  ru: на правах рекламы, партнерский материал, ваканси*, гороскоп*, поздрави*
  ar: إعلان ممول, محتوى مدفوع, وظائف شاغرة, أبراج

event:
  label: an event notice
  en: webinar*, register now, registration open*, call for papers, save the date, join us, tickets, early bird, workshop, symposium, expo, to host, to attend, to speak at, to present at, to showcase, to exhibit, livestream, watch live, how to watch, invites media, keynote, meetup, field day, conference agenda, to participate in, hackathon, conference call, to report first quarter, to report second quarter, to report third quarter, to report fourth quarter, to celebrate
  zh: 报名, 報名, 研讨会, 研討會, 论坛, 論壇, 展会, 展會, 博览会, 博覽會, 参展, 參展, 直播, 讲座, 講座, 邀请函, 召开, 举办, 舉辦, 座谈会, 大赛, 培训班, 开幕, 開幕, 年会
  ko: 세미나, 웨비나, 포럼, 컨퍼런스, 콘퍼런스, 박람회, 전시회, 설명회, 공모전, 개최, 모집, 참가, 간담회, 심포지엄, 경진대회, 워크숍, 성료, 토론회
  ja: セミナー, ウェビナー, 開催, 出展, 登壇, 展示会, 説明会, 参加者募集, 講演, シンポジウム, のお知らせ, 議事要旨, 議事録, 配布資料, 会見の概要, 講座
  es: seminario web, webinar, inscripci*, jornadas, congreso internacional, dónde ver
  pt: webinar, inscrições, seminário, onde assistir
  fr: webinaire, inscriptions, colloque, table ronde
  de: Webinar*, Tagung*, Einladung, Veranstaltung*, Anmeldung, Symposium, Workshop*, Ringvorlesung, Konferenz
  ru: вебинар*, семинар*, пройдет форум, пройдет выставка, провел совещание, провёл совещание, провел встречу, провёл встречу
  ar: ندوة, ورشة عمل, التسجيل في

roundup:
  label: a round-up
  en: roundup, round-up, recap, this week in, week in review, weekly review, week ahead, the week's, daily briefing, morning briefing, news briefing, newsletter, the download, digest, in brief, news briefs, in other news, top stories, more stories, live updates, as it happened, live blog, podcast, episode, photo of the day, image of the day, picture of the day, in pictures, in photos, crossword, quiz, and more, things to know, what to know, what we know, on this day, top 5, top 10, top 20, top five, top ten, war live, live news, news live, monday briefing, tuesday briefing, wednesday briefing, thursday briefing, friday briefing, Europe live
  zh: 早报, 早報, 晚报, 晚報, 周报, 週報, 日报, 一周, 一週, 盘点, 盤點, 汇总, 彙整, 懶人包, 要闻, 要聞, 速览, 快报, 一次看, 一文看懂, 8点1氪, 9点1氪, 氪星晚报
  ko: 브리핑, 이번주, 이번 주, 주요뉴스, 주요 뉴스, 헤드라인, 오늘의, 한눈에, 포토, 이모저모, 뉴스레터, 이 시각, 주요공시, 주요 공시, 외, 게시판, 뉴스픽
  ja: まとめ, 今週の, 週間ランキング, ランキング, ダイジェスト, 今日の, 週報, 振り返り
  es: resumen del día, resumen semanal, en vivo, en directo, minuto a minuto, lo que hay que saber, efemérides, las noticias de
  pt: resumo do dia, resumo da semana, ao vivo, o que você precisa saber, destaques do dia
  fr: en direct, l'essentiel, ce qu'il faut retenir, ce qu'il faut savoir, le récap, en images, revue de presse, le point sur
  de: Wochenrückblick, Liveblog, Liveticker, Newsblog, im Überblick, das Wichtigste, Podcast
  ru: главное за, итоги дня, итоги недели, дайджест, онлайн-трансляци*, главные новости
  ar: بث مباشر, تغطية مباشرة, أبرز الأخبار, حصاد, بالصور, ملخص

quotes:
  label: a market or weather bulletin
  en: stocks to watch, stocks to buy, stock to buy, price prediction, price target, price today, closing bell, market wrap, markets wrap, premarket, weather forecast, should you buy, stocks rise, stocks fall, stocks rally, stocks slide, shares rise, shares fall, shares jump, shares slide, stock jumps, stock falls, stock soars, heat advisory, US stocks, Asian stocks, European stocks
  zh: 收盘, 收盤, 开盘, 開盤, 盘前, 盤前, 盤中, 盘中, 盤後, 涨停, 漲停, 跌停, 台股, 概念股, 目标价, 目標價, 买超, 買超, 賣超, 龙虎榜, 收涨, 收跌, 高开, 低开, 天气预报, 存股, 股价, 股價, ETF, 焦點股, 類股, 熱門股, 飆股, 高溫特報, 氣象署, 中央气象台
  ko: 특징주, 코스피, 코스닥, 뉴욕증시, 마감, 목표가, 목표주가, 상한가, 순매수, 개미, 시황, 장중, 날씨, 관련주, 수혜주, 주가, 코인시세, 수혜 기대, 증시, 프리마켓, 프리장, 사이드카, 레버리지, 시총, 삼전닉스, 폭염특보, 폭염경보, 열대야, 낮 최고, 개장전, 반도체지수, 대장주
  ja: 日経平均, 株価, 大引け, 前場, 注目銘柄, 天気予報, NYダウ, 猛暑日, 熱中症警戒
  es: dólar hoy, dólar blue, a cuánto cotiza, cotización, precio hoy, pronóstico del tiempo, clima hoy, clima en, cuánto cotiza
  pt: dólar hoje, cotação, Ibovespa hoje, previsão do tempo
  fr: CAC 40, prévisions météo, la météo
  de: Aktienkurs, Kursziel, Börsentag, Wettervorhersage
  ru: курс доллара, курс валют, прогноз погоды, индекс Мосбиржи
  ar: سعر الدولار اليوم, أسعار الذهب اليوم, حالة الطقس

guide:
  label: a guide or a review
  en: how to, how i, i tried, i tested, i used, i've, i asked, my favorite, my favourite, hands-on, hands on, tips, tricks, tutorial, step-by-step, guide to, explainer, explained, what is, everything you need, here's how, here's why, here's what, the best, ways to, reasons why, cheat sheet, show hn, ask hn, quoting
  zh: 教程, 攻略, 评测, 評測, 开箱, 開箱, 教你, 如何, 怎么, 怎麼, 秘诀, 秘訣, 必看, 必知, 小心, 這樣吃, 這樣做, 图赏
  ko: 하는 법, 꿀팁, 사용기, 써보니, 타보니, 가보니, 리뷰
  ja: 使い方, 入門, レビュー, してみた, 徹底解説, おすすめ, のコツ, とは, 方法
  es: cómo hacer, paso a paso, trucos, consejos, guía para, qué es, cuáles son, cuál es, cuánto cuesta, cuánto sale
  pt: como fazer, passo a passo, dicas, guia de, o que é, saiba como, veja como
  fr: comment faire, astuces, conseils, mode d'emploi, on a testé, on vous explique, qu'est-ce que
  de: Anleitung, Tipps, Ratgeber, im Test, so geht's
  ru: как выбрать, как правильно, советы, инструкци*, что такое
  ar: كيفية, نصائح, دليلك, ما هو, ما هي

opinion:
  label: opinion
  en: opinion, op-ed, editorial, commentary, column, essay, letters, viewpoint, guest post, book review, interview, q&a, why we, we need, we must, it's time
  zh: 社论, 社論, 评论, 評論, 专栏, 專欄, 观点, 觀點, 专访, 專訪, 时评, 投書, 对话, 调研行
  ko: 사설, 칼럼, 기고, 시론, 기자수첩, 오피니언, 인터뷰, 논단, 데스크, 시평, *칼럼*
  ja: 社説, コラム, 寄稿, インタビュー, 論説, に聞く
  es: opinión, editorial, columna, entrevista
  pt: opinião, editorial, coluna, entrevista
  fr: tribune, éditorial, édito, chronique, entretien
  de: Kommentar, Meinung, Kolumne, Gastbeitrag, Interview
  ru: мнение, колонка, интервью
  ar: رأي, افتتاحية, مقابلة
