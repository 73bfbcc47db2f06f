# The demo's outlets. All are fictional.
channels:
- id: DEMO-01
  name: Meridian Dispatch
  url_pattern: https://meridian-dispatch.example/
  axis: {temporal: T-0, geographic: US_EU, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
- id: DEMO-02
  name: The Monsoon Post
  url_pattern: https://monsoon-post.example/
  axis: {temporal: T-0, geographic: IN_SEA, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: DEMO-03
  name: Baobab Business Daily
  url_pattern: https://baobab-business.example/
  axis: {temporal: T-0, geographic: AF, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
- id: DEMO-04
  name: Pearl Delta Wire
  url_pattern: https://pearl-delta-wire.example/rss.xml
  axis: {temporal: T-0, geographic: CN, format: news, scale: macro}
  language: [en]
  metrics: {trust_level: 5}
- id: DEMO-05
  name: 새벽테크
  url_pattern: https://saebyeok-tech.example/
  axis: {temporal: T-0, geographic: JP_KR, format: news, scale: meso}
  language: [ko]
  metrics: {trust_level: 7}
- id: DEMO-06
  name: 潮汐科技报
  url_pattern: https://chaoxi-keji.example/
  axis: {temporal: T-0, geographic: CN, format: news, scale: meso}
  language: [zh-CN]
  metrics: {trust_level: 6}
- id: DEMO-07
  name: Brújula Austral
  url_pattern: https://brujula-austral.example/
  axis: {temporal: T-0, geographic: LATAM, format: news, scale: macro}
  language: [es]
  metrics: {trust_level: 7}
- id: DEMO-08
  name: منارة الغد
  url_pattern: https://manarat-alghad.example/
  axis: {temporal: T-0, geographic: MENA, format: news, scale: macro}
  language: [ar]
  metrics: {trust_level: 6}
- id: DEMO-09
  name: Вектор завтра
  url_pattern: https://vektor-zavtra.example/rss.xml
  axis: {temporal: T-0, geographic: RU_EE, format: news, scale: meso}
  language: [ru]
  metrics: {trust_level: 6}
