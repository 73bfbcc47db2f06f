# The demo's outlets. All are fictional.
channels:
- id: DEMO-29
  name: Merge Window Weekly
  url_pattern: https://merge-window-weekly.example/atom.xml
  axis: {temporal: T-0, geographic: US_EU, format: oss, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
- id: DEMO-30
  name: Forks & Chai
  url_pattern: https://forks-and-chai.example/feed.json
  axis: {temporal: T-0, geographic: IN_SEA, format: oss, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
