# The demo's outlets. All are fictional.
channels:
- id: DEMO-10
  name: Wafer & Lathe
  url_pattern: https://wafer-and-lathe.example/
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D07, D11]
- id: DEMO-11
  name: Perigee Notes
  url_pattern: https://perigee-notes.example/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D05]
- id: DEMO-12
  name: The Busbar Brief
  url_pattern: https://busbar-brief.example/rss.xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D06, D08]
- id: DEMO-13
  name: Dropped Packet
  url_pattern: https://dropped-packet.example/feed.json
  axis: {temporal: T-0, geographic: RU_EE, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D10]
- id: DEMO-14
  name: Settlement Day
  url_pattern: https://settlement-day.example/
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D14]
- id: DEMO-15
  name: Strait & Cargo
  url_pattern: https://strait-and-cargo.example/
  axis: {temporal: T-1Y, geographic: MENA, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D13, shipping]
- id: DEMO-16
  name: Safra Adiante
  url_pattern: https://safra-adiante.example/
  axis: {temporal: T-0, geographic: LATAM, format: niche, scale: meso}
  language: [pt]
  metrics: {trust_level: 7}
  domains: [D12]
- id: DEMO-17
  name: Werkhalle Heute
  url_pattern: https://werkhalle-heute.example/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [de]
  metrics: {trust_level: 7}
  domains: [D11, D03]
- id: DEMO-18
  name: からくり新報
  url_pattern: https://karakuri-shimpo.example/
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ja]
  metrics: {trust_level: 7}
  domains: [D03, D07]
