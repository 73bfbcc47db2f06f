# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0200
  name: GitHub
  url_pattern: https://github.com/
  api: github
  axis: {temporal: T-0, geographic: US_EU, format: oss, scale: micro}
  language: [en]
  metrics: {trust_level: 5}
  publisher_group: github
- id: BI-0201
  name: Hacker News
  url_pattern: https://news.ycombinator.com/
  api: hackernews
  axis: {temporal: T-0, geographic: US_EU, format: oss, scale: micro}
  language: [en]
  metrics: {trust_level: 5}
- id: BI-0202
  name: The GitHub Blog
  url_pattern: https://github.blog/
  feed_url: https://github.blog/feed/
  axis: {temporal: T-0, geographic: US_EU, format: oss, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  publisher_group: github
- id: BI-0203
  name: LWN.net
  url_pattern: https://lwn.net/
  feed_url: https://lwn.net/headlines/rss
  axis: {temporal: T-5Y, geographic: US_EU, format: oss, scale: micro}
  language: [en]
  metrics: {trust_level: 9}
- id: BI-0204
  name: Phoronix
  url_pattern: https://www.phoronix.com/
  feed_url: https://www.phoronix.com/rss.php
  axis: {temporal: T-0, geographic: US_EU, format: oss, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
- id: BI-0205
  name: Hugging Face Blog
  url_pattern: https://huggingface.co/blog
  feed_url: https://huggingface.co/blog/feed.xml
  axis: {temporal: T-0, geographic: US_EU, format: oss, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D01]
- id: BI-0206
  name: 开源中国 (OSChina)
  url_pattern: https://www.oschina.net/news
  feed_url: https://www.oschina.net/news/rss
  axis: {temporal: T-0, geographic: CN, format: oss, scale: micro}
  language: [zh-CN]
  metrics: {trust_level: 6}
  timezone: Asia/Shanghai
- id: BI-0207
  name: Solidot
  url_pattern: https://www.solidot.org/
  feed_url: https://www.solidot.org/index.rss
  axis: {temporal: T-0, geographic: CN, format: oss, scale: micro}
  language: [zh-CN]
  metrics: {trust_level: 6}
  timezone: Asia/Shanghai
- id: BI-0208
  name: OpenNET
  url_pattern: https://www.opennet.ru/
  feed_url: https://www.opennet.ru/opennews/opennews_all.rss
  axis: {temporal: T-0, geographic: RU_EE, format: oss, scale: micro}
  language: [ru]
  metrics: {trust_level: 7}
- id: BI-0209
  name: Publickey
  url_pattern: https://www.publickey1.jp/
  feed_url: https://www.publickey1.jp/atom.xml
  axis: {temporal: T-0, geographic: JP_KR, format: oss, scale: micro}
  language: [ja]
  metrics: {trust_level: 7}
  domains: [cloud]
  timezone: Asia/Tokyo
- id: BI-0210
  name: GeekNews
  url_pattern: https://news.hada.io/
  feed_url: https://news.hada.io/rss/news
  axis: {temporal: T-0, geographic: JP_KR, format: oss, scale: micro}
  language: [ko]
  metrics: {trust_level: 5}
  timezone: Asia/Seoul
