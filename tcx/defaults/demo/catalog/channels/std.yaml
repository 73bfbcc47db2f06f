# The demo's outlets. All are fictional.
channels:
- id: DEMO-31
  name: Draft & Ballot
  url_pattern: https://draft-and-ballot.example/
  axis: {temporal: T-50Y, geographic: US_EU, format: std, scale: meso}
  language: [en]
  metrics: {trust_level: 9}
- id: DEMO-32
  name: Pacific Interop Circular
  url_pattern: https://pacific-interop.example/
  axis: {temporal: T-5Y, geographic: JP_KR, format: std, scale: meso}
  language: [en]
  metrics: {trust_level: 9}
