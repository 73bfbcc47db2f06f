# The demo's outlets. All are fictional.
channels:
- id: DEMO-33
  name: Cap Table Courier
  url_pattern: https://cap-table-courier.example/rss.xml
  axis: {temporal: T-0, geographic: US_EU, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
- id: DEMO-34
  name: Condor Dealflow
  url_pattern: https://condor-dealflow.example/
  axis: {temporal: T-0, geographic: LATAM, format: vc, scale: meso}
  language: [en]
  metrics: {trust_level: 5}
