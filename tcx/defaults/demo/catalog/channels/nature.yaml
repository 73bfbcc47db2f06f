# The demo's outlets. All are fictional.
channels:
- id: DEMO-25
  name: Acacia Field Station
  url_pattern: https://acacia-field-station.example/
  axis: {temporal: T-100Y+, geographic: AF, format: nature, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D08, D12]
- id: DEMO-26
  name: Carnets du vivant
  url_pattern: https://carnets-du-vivant.example/
  axis: {temporal: T-50Y, geographic: US_EU, format: nature, scale: meso}
  language: [fr]
  metrics: {trust_level: 8}
  domains: [D04, D08, D09]
