# The demo's outlets. All are fictional.
channels:
- id: DEMO-22
  name: Atlantic Rulebook
  url_pattern: https://atlantic-rulebook.example/atom.xml
  axis: {temporal: T-1Y, geographic: US_EU, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 10}
- id: DEMO-23
  name: Cordillera Policy Bulletin
  url_pattern: https://cordillera-bulletin.example/
  axis: {temporal: T-5Y, geographic: LATAM, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
- id: DEMO-24
  name: Dhow Policy Register
  url_pattern: https://dhow-policy-register.example/
  axis: {temporal: T-5Y, geographic: MENA, format: gov, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
