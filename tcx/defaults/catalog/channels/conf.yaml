# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0253
  name: USENIX Proceedings
  url_pattern: https://www.usenix.org/publications/proceedings
  feed_url: https://www.usenix.org/rss/conference/all-proceedings
  axis: {temporal: T-5Y, geographic: US_EU, format: conf, scale: micro}
  language: [en]
  metrics: {trust_level: 9}
- id: BI-0254
  name: Chaos Computer Club Talks
  url_pattern: https://media.ccc.de/
  feed_url: https://media.ccc.de/updates.rdf
  axis: {temporal: T-5Y, geographic: US_EU, format: conf, scale: micro}
  language: [de]
  metrics: {trust_level: 6}
- id: BI-0255
  name: NeurIPS Blog
  url_pattern: https://blog.neurips.cc/
  feed_url: https://blog.neurips.cc/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: conf, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D01]
- id: BI-0256
  name: AIhub
  url_pattern: https://aihub.org/
  feed_url: https://aihub.org/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: conf, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D01]
- id: BI-0257
  name: InfoQ
  url_pattern: https://www.infoq.com/
  feed_url: https://feed.infoq.com
  axis: {temporal: T-0, geographic: US_EU, format: conf, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  publisher_group: infoq
- id: BI-0258
  name: InfoQ 中文站 (InfoQ China)
  url_pattern: https://www.infoq.cn/
  feed_url: https://www.infoq.cn/feed
  axis: {temporal: T-0, geographic: CN, format: conf, scale: meso}
  language: [zh-CN]
  metrics: {trust_level: 6}
  publisher_group: infoq
  timezone: Asia/Shanghai
- id: BI-0259
  name: IISD Earth Negotiations Bulletin
  url_pattern: https://enb.iisd.org/
  axis: {temporal: T-5Y, geographic: US_EU, format: conf, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D08]
- id: BI-0260
  name: RIPE Labs
  url_pattern: https://labs.ripe.net/
  axis: {temporal: T-1Y, geographic: US_EU, format: conf, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D10]
