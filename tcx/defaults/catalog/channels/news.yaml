# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0001
  name: MIT Technology Review
  url_pattern: https://www.technologyreview.com/
  feed_url: https://www.technologyreview.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0002
  name: Ars Technica
  url_pattern: https://arstechnica.com/
  feed_url: http://feeds.arstechnica.com/arstechnica/index
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0003
  name: BBC News Technology
  url_pattern: https://www.bbc.com/news/technology
  feed_url: https://feeds.bbci.co.uk/news/technology/rss.xml
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  publisher_group: bbc
- id: BI-0004
  name: Le Monde Planète
  url_pattern: https://www.lemonde.fr/planete/
  feed_url: https://www.lemonde.fr/planete/rss_full.xml
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [fr]
  metrics: {trust_level: 8}
  domains: [D08]
  publisher_group: le-monde
- id: BI-0005
  name: Le Monde Sciences
  url_pattern: https://www.lemonde.fr/sciences/
  feed_url: https://www.lemonde.fr/sciences/rss_full.xml
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [fr]
  metrics: {trust_level: 8}
  publisher_group: le-monde
- id: BI-0006
  name: Les Echos Tech-Médias
  url_pattern: https://www.lesechos.fr/tech-medias
  feed_url: https://services.lesechos.fr/rss/les-echos-tech-medias.xml
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: meso}
  language: [fr]
  metrics: {trust_level: 8}
- id: BI-0007
  name: Numerama
  url_pattern: https://www.numerama.com/
  feed_url: https://www.numerama.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: meso}
  language: [fr]
  metrics: {trust_level: 7}
- id: BI-0008
  name: heise online
  url_pattern: https://www.heise.de/
  feed_url: https://www.heise.de/rss/heise-atom.xml
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: meso}
  language: [de]
  metrics: {trust_level: 8}
  publisher_group: heise
- id: BI-0009
  name: Golem.de
  url_pattern: https://www.golem.de/
  feed_url: https://www.golem.de/rss.php?feed=RSS2.0
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: meso}
  language: [de]
  metrics: {trust_level: 7}
- id: BI-0010
  name: Handelsblatt
  url_pattern: https://www.handelsblatt.com/
  feed_url: https://www.handelsblatt.com/contentexport/feed/top-themen
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [de]
  metrics: {trust_level: 8}
- id: BI-0011
  name: tagesschau Wirtschaft
  url_pattern: https://www.tagesschau.de/wirtschaft
  feed_url: https://www.tagesschau.de/wirtschaft/index~rss2.xml
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [de]
  metrics: {trust_level: 8}
- id: BI-0012
  name: Der Spiegel Wissenschaft
  url_pattern: https://www.spiegel.de/wissenschaft/
  feed_url: https://www.spiegel.de/wissenschaft/index.rss
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [de]
  metrics: {trust_level: 8}
- id: BI-0013
  name: Xataka
  url_pattern: https://www.xataka.com/
  feed_url: https://www.xataka.com/index.xml
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: meso}
  language: [es]
  metrics: {trust_level: 6}
- id: BI-0014
  name: El País Tecnología
  url_pattern: https://elpais.com/tecnologia/
  feed_url: https://feeds.elpais.com/mrss-s/pages/ep/site/elpais.com/section/tecnologia/portada
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [es]
  metrics: {trust_level: 8}
- id: BI-0015
  name: South China Morning Post Tech
  url_pattern: https://www.scmp.com/tech
  feed_url: https://www.scmp.com/rss/36/feed
  axis: {temporal: T-0, geographic: CN, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  publisher_group: scmp
- id: BI-0016
  name: South China Morning Post China
  url_pattern: https://www.scmp.com/news/china
  feed_url: https://www.scmp.com/rss/4/feed/
  axis: {temporal: T-0, geographic: CN, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  publisher_group: scmp
- id: BI-0017
  name: TechNode
  url_pattern: https://technode.com/
  feed_url: https://technode.com/feed/
  axis: {temporal: T-0, geographic: CN, format: news, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0018
  name: IT之家 (ITHome)
  url_pattern: https://www.ithome.com/
  feed_url: https://www.ithome.com/rss/
  axis: {temporal: T-0, geographic: CN, format: news, scale: micro}
  language: [zh-CN]
  metrics: {trust_level: 6}
  timezone: Asia/Shanghai
- id: BI-0019
  name: 钛媒体 (TMTPost)
  url_pattern: https://www.tmtpost.com/
  feed_url: https://www.tmtpost.com/rss.xml
  axis: {temporal: T-0, geographic: CN, format: news, scale: meso}
  language: [zh-CN]
  metrics: {trust_level: 6}
  timezone: Asia/Shanghai
- id: BI-0020
  name: 经济观察网 (Economic Observer)
  url_pattern: https://www.eeo.com.cn/
  feed_url: https://www.eeo.com.cn/rss.xml
  axis: {temporal: T-0, geographic: CN, format: news, scale: macro}
  language: [zh-CN]
  metrics: {trust_level: 7}
  timezone: Asia/Shanghai
- id: BI-0021
  name: 中央社 科技 (CNA Technology)
  url_pattern: https://www.cna.com.tw/list/ait.aspx
  feed_url: https://feeds.feedburner.com/rsscna/technology
  axis: {temporal: T-0, geographic: CN, format: news, scale: macro}
  language: [zh-TW]
  metrics: {trust_level: 8}
  timezone: Asia/Taipei
- id: BI-0022
  name: 科技新報 (TechNews)
  url_pattern: https://technews.tw/
  feed_url: https://technews.tw/feed/
  axis: {temporal: T-0, geographic: CN, format: news, scale: meso}
  language: [zh-TW]
  metrics: {trust_level: 7}
  timezone: Asia/Taipei
- id: BI-0023
  name: iThome
  url_pattern: https://www.ithome.com.tw/
  feed_url: https://www.ithome.com.tw/rss.xml
  axis: {temporal: T-0, geographic: CN, format: news, scale: meso}
  language: [zh-TW]
  metrics: {trust_level: 7}
  timezone: Asia/Taipei
- id: BI-0024
  name: Nikkei Asia
  url_pattern: https://asia.nikkei.com/
  feed_url: https://asia.nikkei.com/rss/feed/nar
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0025
  name: The Korea Herald
  url_pattern: https://www.koreaherald.com/
  feed_url: https://www.koreaherald.com/rss/newsAll
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0026
  name: 한국경제 IT·과학 (Hankyung)
  url_pattern: https://www.hankyung.com/it
  feed_url: https://www.hankyung.com/feed/it
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: meso}
  language: [ko]
  metrics: {trust_level: 7}
  timezone: Asia/Seoul
- id: BI-0027
  name: 매일경제 경제 (Maeil Business)
  url_pattern: https://www.mk.co.kr/news/economy/
  feed_url: https://www.mk.co.kr/rss/30100041/
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: macro}
  language: [ko]
  metrics: {trust_level: 7}
  timezone: Asia/Seoul
- id: BI-0028
  name: 전자신문 (Electronic Times)
  url_pattern: https://www.etnews.com/
  feed_url: https://rss.etnews.com/Section901.xml
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: meso}
  language: [ko]
  metrics: {trust_level: 7}
  timezone: Asia/Seoul
- id: BI-0029
  name: 연합뉴스 경제 (Yonhap)
  url_pattern: https://www.yna.co.kr/economy/all
  feed_url: https://www.yna.co.kr/rss/economy.xml
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: macro}
  language: [ko]
  metrics: {trust_level: 8}
  timezone: Asia/Seoul
- id: BI-0030
  name: 朝日新聞 科学 (Asahi Shimbun)
  url_pattern: https://www.asahi.com/tech_science/
  feed_url: https://www.asahi.com/rss/asahi/science.rdf
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: macro}
  language: [ja]
  metrics: {trust_level: 8}
  timezone: Asia/Tokyo
- id: BI-0031
  name: ITmedia NEWS
  url_pattern: https://www.itmedia.co.jp/news/
  feed_url: https://rss.itmedia.co.jp/rss/2.0/news_bursts.xml
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: meso}
  language: [ja]
  metrics: {trust_level: 7}
  publisher_group: itmedia
  timezone: Asia/Tokyo
- id: BI-0032
  name: The Hindu Science
  url_pattern: https://www.thehindu.com/sci-tech/science/
  feed_url: https://www.thehindu.com/sci-tech/science/feeder/default.rss
  axis: {temporal: T-0, geographic: IN_SEA, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  publisher_group: the-hindu
- id: BI-0033
  name: The Hindu Health
  url_pattern: https://www.thehindu.com/sci-tech/health/
  feed_url: https://www.thehindu.com/sci-tech/health/feeder/default.rss
  axis: {temporal: T-0, geographic: IN_SEA, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D09]
  publisher_group: the-hindu
- id: BI-0034
  name: The Economic Times
  url_pattern: https://economictimes.indiatimes.com/
  feed_url: https://economictimes.indiatimes.com/rssfeedstopstories.cms
  axis: {temporal: T-0, geographic: IN_SEA, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  publisher_group: economic-times
- id: BI-0035
  name: CNA
  url_pattern: https://www.channelnewsasia.com/
  feed_url: https://www.channelnewsasia.com/api/v1/rss-outbound-feed?_format=xml
  axis: {temporal: T-0, geographic: IN_SEA, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0036
  name: Rest of World
  url_pattern: https://restofworld.org/
  feed_url: https://restofworld.org/feed/latest
  axis: {temporal: T-0, geographic: IN_SEA, format: news, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0037
  name: Ámbito Economía
  url_pattern: https://www.ambito.com/economia
  feed_url: https://www.ambito.com/rss/pages/economia.xml
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [es]
  metrics: {trust_level: 7}
- id: BI-0038
  name: Clarín Economía
  url_pattern: https://www.clarin.com/economia
  feed_url: https://www.clarin.com/rss/economia/
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [es]
  metrics: {trust_level: 7}
- id: BI-0039
  name: Diario Financiero
  url_pattern: https://www.df.cl/
  feed_url: https://www.df.cl/noticias/site/list/port/rss.xml
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [es]
  metrics: {trust_level: 7}
- id: BI-0040
  name: La República
  url_pattern: https://www.larepublica.co/
  feed_url: https://www.larepublica.co/rss
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [es]
  metrics: {trust_level: 7}
- id: BI-0041
  name: Expansión México
  url_pattern: https://expansion.mx/
  feed_url: https://expansion.mx/rss
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [es]
  metrics: {trust_level: 7}
- id: BI-0042
  name: Folha de S.Paulo Ciência
  url_pattern: https://www1.folha.uol.com.br/ciencia/
  feed_url: https://feeds.folha.uol.com.br/ciencia/rss091.xml
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [pt]
  metrics: {trust_level: 8}
- id: BI-0043
  name: Tecnoblog
  url_pattern: https://tecnoblog.net/
  feed_url: https://tecnoblog.net/feed/
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: micro}
  language: [pt]
  metrics: {trust_level: 6}
- id: BI-0044
  name: InfoMoney
  url_pattern: https://www.infomoney.com.br/
  feed_url: https://www.infomoney.com.br/feed/
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [pt]
  metrics: {trust_level: 7}
- id: BI-0045
  name: MercoPress
  url_pattern: https://en.mercopress.com/
  feed_url: https://en.mercopress.com/rss/
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 6}
- id: BI-0046
  name: TechCentral
  url_pattern: https://techcentral.co.za/
  feed_url: https://techcentral.co.za/feed
  axis: {temporal: T-0, geographic: AF, format: news, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0047
  name: BusinessDay Nigeria
  url_pattern: https://businessday.ng/
  feed_url: https://businessday.ng/feed
  axis: {temporal: T-0, geographic: AF, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0048
  name: African Business
  url_pattern: https://african.business/
  feed_url: https://african.business/feed
  axis: {temporal: T-0, geographic: AF, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0049
  name: The Africa Report
  url_pattern: https://www.theafricareport.com/
  feed_url: https://www.theafricareport.com/feed/
  axis: {temporal: T-0, geographic: AF, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  publisher_group: jeune-afrique
- id: BI-0050
  name: Jeune Afrique
  url_pattern: https://www.jeuneafrique.com/
  feed_url: https://www.jeuneafrique.com/feed
  axis: {temporal: T-0, geographic: AF, format: news, scale: macro}
  language: [fr]
  metrics: {trust_level: 7}
  publisher_group: jeune-afrique
- id: BI-0051
  name: The National
  url_pattern: https://www.thenationalnews.com/
  feed_url: https://www.thenationalnews.com/arc/outboundfeeds/rss/?outputType=xml
  axis: {temporal: T-0, geographic: MENA, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0052
  name: الشرق الأوسط (Asharq Al-Awsat)
  url_pattern: https://aawsat.com/
  feed_url: https://aawsat.com/feed
  axis: {temporal: T-0, geographic: MENA, format: news, scale: macro}
  language: [ar]
  metrics: {trust_level: 7}
- id: BI-0053
  name: BBC News عربي
  url_pattern: https://www.bbc.com/arabic
  feed_url: https://feeds.bbci.co.uk/arabic/rss.xml
  axis: {temporal: T-0, geographic: MENA, format: news, scale: macro}
  language: [ar]
  metrics: {trust_level: 8}
  publisher_group: bbc
- id: BI-0054
  name: سكاي نيوز عربية (Sky News Arabia)
  url_pattern: https://www.skynewsarabia.com/
  feed_url: https://www.skynewsarabia.com/rss
  axis: {temporal: T-0, geographic: MENA, format: news, scale: macro}
  language: [ar]
  metrics: {trust_level: 6}
- id: BI-0055
  name: هسبريس (Hespress)
  url_pattern: https://www.hespress.com/
  feed_url: https://www.hespress.com/feed/
  axis: {temporal: T-0, geographic: MENA, format: news, scale: macro}
  language: [ar]
  metrics: {trust_level: 6}
- id: BI-0056
  name: البوابة العربية للأخبار التقنية (AIT News)
  url_pattern: https://aitnews.com/
  feed_url: https://aitnews.com/feed/
  axis: {temporal: T-0, geographic: MENA, format: news, scale: meso}
  language: [ar]
  metrics: {trust_level: 6}
- id: BI-0057
  name: عالم التقنية (Tech World)
  url_pattern: https://www.tech-wd.com/wd/
  feed_url: https://www.tech-wd.com/wd/feed/
  axis: {temporal: T-0, geographic: MENA, format: news, scale: micro}
  language: [ar]
  metrics: {trust_level: 6}
- id: BI-0058
  name: Коммерсантъ (Kommersant)
  url_pattern: https://www.kommersant.ru/
  feed_url: https://www.kommersant.ru/RSS/main.xml
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: macro}
  language: [ru]
  metrics: {trust_level: 6}
- id: BI-0059
  name: BBC News Русская служба
  url_pattern: https://www.bbc.com/russian
  feed_url: https://feeds.bbci.co.uk/russian/rss.xml
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: macro}
  language: [ru]
  metrics: {trust_level: 8}
  publisher_group: bbc
- id: BI-0060
  name: CNews
  url_pattern: https://www.cnews.ru/
  feed_url: https://www.cnews.ru/inc/rss/news.xml
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: meso}
  language: [ru]
  metrics: {trust_level: 6}
- id: BI-0061
  name: 3DNews
  url_pattern: https://3dnews.ru/
  feed_url: https://3dnews.ru/news/rss/
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: micro}
  language: [ru]
  metrics: {trust_level: 6}
- id: BI-0062
  name: Хабр Новости (Habr)
  url_pattern: https://habr.com/ru/news/
  feed_url: https://habr.com/ru/rss/news/
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: micro}
  language: [ru]
  metrics: {trust_level: 6}
- id: BI-0063
  name: The Moscow Times
  url_pattern: https://www.themoscowtimes.com/
  feed_url: https://www.themoscowtimes.com/rss/news
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0064
  name: The Kyiv Independent
  url_pattern: https://kyivindependent.com/
  feed_url: https://kyivindependent.com/news-archive/rss/
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
