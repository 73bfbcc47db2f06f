# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0192
  name: IPWatchdog
  url_pattern: https://ipwatchdog.com/
  feed_url: https://ipwatchdog.com/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: patent, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0193
  name: Patently-O
  url_pattern: https://patentlyo.com/
  feed_url: https://patentlyo.com/feed
  axis: {temporal: T-5Y, geographic: US_EU, format: patent, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0194
  name: JUVE Patent
  url_pattern: https://www.juve-patent.com/
  feed_url: https://www.juve-patent.com/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: patent, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0195
  name: WIPO Pressroom
  url_pattern: https://www.wipo.int/pressroom/en/
  feed_url: https://www.wipo.int/pressroom/en/rss.xml
  axis: {temporal: T-50Y, geographic: US_EU, format: patent, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
- id: BI-0196
  name: UK Intellectual Property Office
  url_pattern: https://www.gov.uk/government/organisations/intellectual-property-office
  feed_url: https://www.gov.uk/government/organisations/intellectual-property-office.atom
  axis: {temporal: T-50Y, geographic: US_EU, format: patent, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
- id: BI-0197
  name: SpicyIP
  url_pattern: https://spicyip.com/
  feed_url: https://spicyip.com/feed
  axis: {temporal: T-5Y, geographic: IN_SEA, format: patent, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0198
  name: China IP Law Update
  url_pattern: https://www.chinaiplawupdate.com/
  axis: {temporal: T-1Y, geographic: CN, format: patent, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0199
  name: 特許庁 (Japan Patent Office)
  url_pattern: https://www.jpo.go.jp/
  axis: {temporal: T-50Y, geographic: JP_KR, format: patent, scale: macro}
  language: [ja]
  metrics: {trust_level: 10}
  timezone: Asia/Tokyo
