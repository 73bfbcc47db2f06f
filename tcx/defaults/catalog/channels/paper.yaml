# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0177
  name: arXiv
  url_pattern: https://arxiv.org/
  api: arxiv
  axis: {temporal: T-1Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  publisher_group: arxiv
- id: BI-0178
  name: OpenAlex
  url_pattern: https://openalex.org/
  api: openalex
  axis: {temporal: T-5Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0179
  name: Quantum
  url_pattern: https://quantum-journal.org/
  feed_url: https://quantum-journal.org/feed
  axis: {temporal: T-1Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D02]
- id: BI-0180
  name: arXiv Quantum Physics
  url_pattern: https://arxiv.org/list/quant-ph/recent
  feed_url: https://rss.arxiv.org/rss/quant-ph
  axis: {temporal: T-0, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D02]
  publisher_group: arxiv
- id: BI-0181
  name: arXiv Robotics
  url_pattern: https://arxiv.org/list/cs.RO/recent
  feed_url: https://rss.arxiv.org/rss/cs.RO
  axis: {temporal: T-0, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D03]
  publisher_group: arxiv
- id: BI-0182
  name: bioRxiv Synthetic Biology
  url_pattern: https://www.biorxiv.org/collection/synthetic-biology
  feed_url: https://connect.biorxiv.org/biorxiv_xml.php?subject=synthetic_biology
  axis: {temporal: T-0, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D04]
- id: BI-0183
  name: Nature Biotechnology
  url_pattern: https://www.nature.com/nbt/
  feed_url: https://www.nature.com/nbt.rss
  axis: {temporal: T-5Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D04]
  publisher_group: springer-nature
- id: BI-0184
  name: Nature Materials
  url_pattern: https://www.nature.com/nmat/
  feed_url: https://www.nature.com/nmat/current_issue/rss
  axis: {temporal: T-5Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D07]
  publisher_group: springer-nature
- id: BI-0185
  name: Nature Electronics
  url_pattern: https://www.nature.com/natelectron/
  feed_url: https://www.nature.com/natelectron.rss
  axis: {temporal: T-5Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D07]
  publisher_group: springer-nature
- id: BI-0186
  name: Nature Medicine
  url_pattern: https://www.nature.com/nm/
  feed_url: https://www.nature.com/nm.rss
  axis: {temporal: T-5Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D09]
  publisher_group: springer-nature
- id: BI-0187
  name: The Lancet
  url_pattern: https://www.thelancet.com/
  feed_url: https://www.thelancet.com/rssfeed/lancet_current.xml
  axis: {temporal: T-100Y+, geographic: US_EU, format: paper, scale: meso}
  language: [en]
  metrics: {trust_level: 10}
  domains: [D09]
- id: BI-0188
  name: "Light: Science & Applications"
  url_pattern: https://www.nature.com/lsa/
  feed_url: https://www.nature.com/lsa.rss
  axis: {temporal: T-5Y, geographic: CN, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 9}
  publisher_group: springer-nature
- id: BI-0189
  name: Pesquisa FAPESP
  url_pattern: https://revistapesquisa.fapesp.br/
  feed_url: https://revistapesquisa.fapesp.br/feed/
  axis: {temporal: T-5Y, geographic: LATAM, format: paper, scale: meso}
  language: [pt]
  metrics: {trust_level: 8}
- id: BI-0190
  name: The Conversation Africa
  url_pattern: https://theconversation.com/africa
  feed_url: https://theconversation.com/africa/articles.atom
  axis: {temporal: T-1Y, geographic: AF, format: paper, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
- id: BI-0191
  name: 理化学研究所 (RIKEN)
  url_pattern: https://www.riken.jp/press/
  axis: {temporal: T-5Y, geographic: JP_KR, format: paper, scale: micro}
  language: [ja]
  metrics: {trust_level: 9}
  timezone: Asia/Tokyo
