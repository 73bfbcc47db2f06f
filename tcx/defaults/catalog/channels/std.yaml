# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0211
  name: NIST News
  url_pattern: https://www.nist.gov/news-events/news
  feed_url: https://www.nist.gov/news-events/news/rss.xml
  axis: {temporal: T-50Y, geographic: US_EU, format: std, scale: meso}
  language: [en]
  metrics: {trust_level: 10}
- id: BI-0212
  name: RFC Editor
  url_pattern: https://www.rfc-editor.org/
  feed_url: https://www.rfc-editor.org/rfcrss.xml
  axis: {temporal: T-50Y, geographic: US_EU, format: std, scale: micro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D10]
- id: BI-0213
  name: W3C News
  url_pattern: https://www.w3.org/news/
  feed_url: https://www.w3.org/news/feed/
  axis: {temporal: T-5Y, geographic: US_EU, format: std, scale: meso}
  language: [en]
  metrics: {trust_level: 10}
- id: BI-0214
  name: ITU News
  url_pattern: https://www.itu.int/hub/
  feed_url: https://www.itu.int/hub/feed/
  axis: {temporal: T-100Y+, geographic: US_EU, format: std, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [telecoms]
- id: BI-0215
  name: APNIC Blog
  url_pattern: https://blog.apnic.net/
  feed_url: https://blog.apnic.net/feed/
  axis: {temporal: T-1Y, geographic: IN_SEA, format: std, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D10]
- id: BI-0216
  name: LACNIC Blog
  url_pattern: https://blog.lacnic.net/
  axis: {temporal: T-1Y, geographic: LATAM, format: std, scale: micro}
  language: [es]
  metrics: {trust_level: 8}
  domains: [D10]
- id: BI-0217
  name: JPNIC Blog
  url_pattern: https://blog.nic.ad.jp/
  axis: {temporal: T-1Y, geographic: JP_KR, format: std, scale: micro}
  language: [ja]
  metrics: {trust_level: 8}
  domains: [D10]
  timezone: Asia/Tokyo
