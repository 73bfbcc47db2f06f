# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0261
  name: Nature
  url_pattern: https://www.nature.com/
  feed_url: https://www.nature.com/nature.rss
  axis: {temporal: T-100Y+, geographic: US_EU, format: nature, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  publisher_group: springer-nature
- id: BI-0262
  name: News from Science
  url_pattern: https://www.science.org/news
  feed_url: https://www.science.org/rss/news_current.xml
  axis: {temporal: T-100Y+, geographic: US_EU, format: nature, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
- id: BI-0263
  name: Nature Climate Change
  url_pattern: https://www.nature.com/nclimate/
  feed_url: https://www.nature.com/nclimate.rss
  axis: {temporal: T-5Y, geographic: US_EU, format: nature, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D08]
  publisher_group: springer-nature
- id: BI-0264
  name: Eos
  url_pattern: https://eos.org/
  feed_url: https://eos.org/feed
  axis: {temporal: T-50Y, geographic: US_EU, format: nature, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D08]
- id: BI-0265
  name: Smithsonian Magazine Science
  url_pattern: https://www.smithsonianmag.com/category/science-nature/
  feed_url: https://www.smithsonianmag.com/rss/science-nature/
  axis: {temporal: T-100Y+, geographic: US_EU, format: nature, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0266
  name: Sciences et Avenir Nature
  url_pattern: https://www.sciencesetavenir.fr/nature-environnement/
  feed_url: https://www.sciencesetavenir.fr/nature-environnement/rss.xml
  axis: {temporal: T-1Y, geographic: US_EU, format: nature, scale: macro}
  language: [fr]
  metrics: {trust_level: 7}
  domains: [D08]
- id: BI-0267
  name: Mongabay
  url_pattern: https://news.mongabay.com/
  feed_url: https://news.mongabay.com/feed/
  axis: {temporal: T-1Y, geographic: IN_SEA, format: nature, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D08]
  publisher_group: mongabay
- id: BI-0268
  name: Mongabay Latam
  url_pattern: https://es.mongabay.com/
  feed_url: https://es.mongabay.com/feed/
  axis: {temporal: T-1Y, geographic: LATAM, format: nature, scale: macro}
  language: [es]
  metrics: {trust_level: 8}
  domains: [D08]
  publisher_group: mongabay
- id: BI-0269
  name: "((o))eco"
  url_pattern: https://oeco.org.br/
  feed_url: https://oeco.org.br/feed/
  axis: {temporal: T-1Y, geographic: LATAM, format: nature, scale: meso}
  language: [pt]
  metrics: {trust_level: 7}
  domains: [D08]
- id: BI-0270
  name: N + 1
  url_pattern: https://nplus1.ru/
  feed_url: https://nplus1.ru/rss
  axis: {temporal: T-1Y, geographic: RU_EE, format: nature, scale: micro}
  language: [ru]
  metrics: {trust_level: 8}
- id: BI-0271
  name: Элементы (Elementy)
  url_pattern: https://elementy.ru/
  feed_url: https://elementy.ru/rss/news
  axis: {temporal: T-5Y, geographic: RU_EE, format: nature, scale: micro}
  language: [ru]
  metrics: {trust_level: 8}
- id: BI-0272
  name: 環境資訊中心 (Environmental Information Center)
  url_pattern: https://e-info.org.tw/
  axis: {temporal: T-1Y, geographic: CN, format: nature, scale: meso}
  language: [zh-TW]
  metrics: {trust_level: 7}
  domains: [D08]
  timezone: Asia/Taipei
