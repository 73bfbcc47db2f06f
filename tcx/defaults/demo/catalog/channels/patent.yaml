# The demo's outlets. All are fictional.
channels:
- id: DEMO-27
  name: Claim One
  url_pattern: https://claim-one.example/
  axis: {temporal: T-5Y, geographic: US_EU, format: patent, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
- id: DEMO-28
  name: Jade Filings Monitor
  url_pattern: https://jade-filings.example/
  axis: {temporal: T-5Y, geographic: CN, format: patent, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
