# The demo's outlets. All are fictional.
channels:
- id: DEMO-35
  name: Hallway Proceedings
  url_pattern: https://hallway-proceedings.example/
  axis: {temporal: T-1Y, geographic: US_EU, format: conf, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
- id: DEMO-36
  name: Lantern Podium
  url_pattern: https://lantern-podium.example/
  axis: {temporal: T-1Y, geographic: CN, format: conf, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
- id: DEMO-37
  name: Savanna Expo Diary
  url_pattern: https://savanna-expo-diary.example/
  axis: {temporal: T-1Y, geographic: AF, format: conf, scale: meso}
  language: [en]
  metrics: {trust_level: 5}
