# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0233
  name: Federal Register
  url_pattern: https://www.federalregister.gov/
  api: federal_register
  axis: {temporal: T-50Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
- id: BI-0234
  name: NASA
  url_pattern: https://www.nasa.gov/
  feed_url: https://www.nasa.gov/rss/dyn/breaking_news.rss
  axis: {temporal: T-50Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D05]
- id: BI-0235
  name: European Space Agency Science
  url_pattern: https://www.esa.int/Science_Exploration/Space_Science
  feed_url: https://www.esa.int/rssfeed/Our_Activities/Space_Science
  axis: {temporal: T-50Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D05]
- id: BI-0236
  name: CISA Cybersecurity Advisories
  url_pattern: https://www.cisa.gov/news-events/cybersecurity-advisories
  feed_url: https://www.cisa.gov/cybersecurity-advisories/all.xml
  axis: {temporal: T-0, geographic: US_EU, format: gov, scale: micro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D10]
- id: BI-0237
  name: World Health Organization
  url_pattern: https://www.who.int/news
  feed_url: https://www.who.int/rss-feeds/news-english.xml
  axis: {temporal: T-50Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D09]
- id: BI-0238
  name: FAO Newsroom
  url_pattern: https://www.fao.org/newsroom/en
  feed_url: https://www.fao.org/feeds/fao-newsroom-rss
  axis: {temporal: T-50Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D12]
- id: BI-0239
  name: Bank for International Settlements
  url_pattern: https://www.bis.org/
  feed_url: https://www.bis.org/doclist/all_pressrels.rss
  axis: {temporal: T-50Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D14, banking]
- id: BI-0240
  name: European Central Bank
  url_pattern: https://www.ecb.europa.eu/
  feed_url: https://www.ecb.europa.eu/rss/press.html
  axis: {temporal: T-5Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D14]
- id: BI-0241
  name: 日本銀行 (Bank of Japan)
  url_pattern: https://www.boj.or.jp/
  feed_url: https://www.boj.or.jp/rss/whatsnew.xml
  axis: {temporal: T-100Y+, geographic: JP_KR, format: gov, scale: macro}
  language: [ja]
  metrics: {trust_level: 10}
  domains: [D14]
  timezone: Asia/Tokyo
- id: BI-0242
  name: ジェトロ ビジネス短信 (JETRO)
  url_pattern: https://www.jetro.go.jp/biznews/
  feed_url: https://www.jetro.go.jp/rss/biznews.xml
  axis: {temporal: T-1Y, geographic: JP_KR, format: gov, scale: macro}
  language: [ja]
  metrics: {trust_level: 9}
  domains: [D13]
  timezone: Asia/Tokyo
- id: BI-0243
  name: METI Journal
  url_pattern: https://journal.meti.go.jp/
  feed_url: https://journal.meti.go.jp/feed/
  axis: {temporal: T-1Y, geographic: JP_KR, format: gov, scale: macro}
  language: [ja]
  metrics: {trust_level: 9}
  timezone: Asia/Tokyo
- id: BI-0244
  name: JPCERT/CC
  url_pattern: https://www.jpcert.or.jp/english/
  feed_url: https://www.jpcert.or.jp/english/rss/jpcert-en.rdf
  axis: {temporal: T-1Y, geographic: JP_KR, format: gov, scale: micro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D10]
- id: BI-0245
  name: Reserve Bank of India
  url_pattern: https://www.rbi.org.in/
  feed_url: https://www.rbi.org.in/pressreleases_rss.xml
  axis: {temporal: T-50Y, geographic: IN_SEA, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D14]
- id: BI-0246
  name: ISRO
  url_pattern: https://www.isro.gov.in/
  axis: {temporal: T-50Y, geographic: IN_SEA, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D05]
- id: BI-0247
  name: Hong Kong Government Press Releases
  url_pattern: https://www.info.gov.hk/gia/general/today.htm
  feed_url: https://www.info.gov.hk/gia/rss/general_en.xml
  axis: {temporal: T-1Y, geographic: CN, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0248
  name: Agência Brasil
  url_pattern: https://agenciabrasil.ebc.com.br/
  feed_url: https://agenciabrasil.ebc.com.br/rss/ultimasnoticias/feed.xml
  axis: {temporal: T-0, geographic: LATAM, format: gov, scale: macro}
  language: [pt]
  metrics: {trust_level: 8}
- id: BI-0249
  name: SAnews
  url_pattern: https://www.sanews.gov.za/
  axis: {temporal: T-0, geographic: AF, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0250
  name: Africa CDC
  url_pattern: https://africacdc.org/
  feed_url: https://africacdc.org/feed/
  axis: {temporal: T-1Y, geographic: AF, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D09]
- id: BI-0251
  name: Oman News Agency
  url_pattern: https://omannews.gov.om/
  feed_url: https://omannews.gov.om/rss.ona
  axis: {temporal: T-0, geographic: MENA, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 6}
- id: BI-0252
  name: CERT Polska
  url_pattern: https://cert.pl/
  feed_url: https://www.cert.pl/feed
  axis: {temporal: T-1Y, geographic: RU_EE, format: gov, scale: micro}
  language: [pl]
  metrics: {trust_level: 9}
  domains: [D10]
