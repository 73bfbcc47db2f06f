# The demo's outlets. All are fictional.
channels:
- id: DEMO-19
  name: Larkfield Preprints
  url_pattern: https://larkfield-preprints.example/atom.xml
  axis: {temporal: T-1Y, geographic: US_EU, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D01, D02]
- id: DEMO-20
  name: Rift Clinical Letters
  url_pattern: https://rift-clinical-letters.example/rss.xml
  axis: {temporal: T-5Y, geographic: AF, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D09]
- id: DEMO-21
  name: Banyan Bench Reports
  url_pattern: https://banyan-bench.example/
  axis: {temporal: T-1Y, geographic: IN_SEA, format: paper, scale: micro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D04]
