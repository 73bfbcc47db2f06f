# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0218
  name: Crunchbase News
  url_pattern: https://news.crunchbase.com/
  feed_url: https://news.crunchbase.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0219
  name: TechCrunch Venture
  url_pattern: https://techcrunch.com/category/venture/
  feed_url: https://techcrunch.com/category/venture/feed/
  axis: {temporal: T-0, geographic: US_EU, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0220
  name: Tech.eu
  url_pattern: https://tech.eu/
  feed_url: https://tech.eu/feed/
  axis: {temporal: T-0, geographic: US_EU, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0221
  name: 36氪 (36Kr)
  url_pattern: https://36kr.com/
  feed_url: https://www.36kr.com/feed
  axis: {temporal: T-0, geographic: CN, format: vc, scale: meso}
  language: [zh-CN]
  metrics: {trust_level: 6}
  timezone: Asia/Shanghai
- id: BI-0222
  name: 플래텀 (Platum)
  url_pattern: https://platum.kr/
  feed_url: https://platum.kr/feed
  axis: {temporal: T-0, geographic: JP_KR, format: vc, scale: micro}
  language: [ko]
  metrics: {trust_level: 6}
  timezone: Asia/Seoul
- id: BI-0223
  name: BRIDGE
  url_pattern: https://thebridge.jp/
  feed_url: https://thebridge.jp/feed
  axis: {temporal: T-0, geographic: JP_KR, format: vc, scale: micro}
  language: [ja]
  metrics: {trust_level: 6}
  timezone: Asia/Tokyo
- id: BI-0224
  name: Inc42
  url_pattern: https://inc42.com/
  feed_url: https://inc42.com/feed/
  axis: {temporal: T-0, geographic: IN_SEA, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0225
  name: YourStory
  url_pattern: https://yourstory.com/
  feed_url: https://yourstory.com/feed
  axis: {temporal: T-0, geographic: IN_SEA, format: vc, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
- id: BI-0226
  name: Tech in Asia
  url_pattern: https://www.techinasia.com/
  feed_url: https://www.techinasia.com/feed
  axis: {temporal: T-0, geographic: IN_SEA, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0227
  name: LatamList
  url_pattern: https://latamlist.com/
  feed_url: https://latamlist.com/feed/
  axis: {temporal: T-0, geographic: LATAM, format: vc, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
- id: BI-0228
  name: Startups.com.br
  url_pattern: https://startups.com.br/
  feed_url: https://startups.com.br/feed/
  axis: {temporal: T-0, geographic: LATAM, format: vc, scale: micro}
  language: [pt]
  metrics: {trust_level: 6}
- id: BI-0229
  name: TechCabal
  url_pattern: https://techcabal.com/
  feed_url: https://techcabal.com/feed/
  axis: {temporal: T-0, geographic: AF, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0230
  name: Disrupt Africa
  url_pattern: https://disruptafrica.com/
  feed_url: https://disruptafrica.com/feed/
  axis: {temporal: T-0, geographic: AF, format: vc, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
- id: BI-0231
  name: Wamda
  url_pattern: https://www.wamda.com/
  feed_url: https://www.wamda.com/feed
  axis: {temporal: T-0, geographic: MENA, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0232
  name: The Recursive
  url_pattern: https://therecursive.com/
  feed_url: https://therecursive.com/feed/
  axis: {temporal: T-0, geographic: RU_EE, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
