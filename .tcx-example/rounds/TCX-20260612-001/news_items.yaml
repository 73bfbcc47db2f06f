format_version: 1
round_id: TCX-20260612-001
items:
- id: D01-001
  domain_id: D01
  title: Open-weight language model from Orrowick packs 70 billion parameters
  url: https://pearl-delta-wire.example/2026/06/12/story-128228
  date: '2026-06-12'
  summary: The release narrows the gap to closed AI systems on coding benchmarks and may be used commercially.
  why_important: 'Reported by 3 independent publishers: Meridian Dispatch, Pearl Delta Wire and Merge Window Weekly.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-6b4e58c9d893
  also_reported_by:
  - DEMO-01
  - DEMO-29
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P1
  intrinsic:
    novelty: 0.78
    feasibility: 0.61
    impact: 0.46
    integrity: 0.59
  persona_scores:
    P5: 2.579
    P1: 2.915
  final_score: 2.747
  tension_flag: false
  provenance: observed
  entry_id: eb405b280ee5e84b7bbd
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Open-weight
  - language model
  - AI
  - coding
  - benchmarks
  routing_basis: words
  other_domain_ids: []
  other_coverage:
  - title: Orrowick releases a 70-billion-parameter open-weight language model
    url: https://meridian-dispatch.example/2026/06/12/story-621854
    channel_id: DEMO-01
    date: '2026-06-12'
  - title: Orrowick publishes weights for its 70-billion-parameter language model
    url: https://merge-window-weekly.example/2026/06/12/story-393541
    channel_id: DEMO-29
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on open-weight models (+0.20)
    feasibility:
    - 'proposed: “may”, and 0 more of 2 signs (0.61)'
    impact:
    - 3 independent publishers, where the domain's best story of a day has about 3 (0.36)
    - in 2 regions (+0.02)
    - 3 had it within a day (+0.04)
    - from a channel whose stories others often have too (+0.01)
    - 'reports an event: “releases” (+0.03)'
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
    - corroborated by 2 independent sources (+0.19)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.46
  importance_reasons:
  - 3 independent publishers, where the domain's best story of a day has about 3 (0.36)
  - in 2 regions (+0.02)
  - 3 had it within a day (+0.04)
  - from a channel whose stories others often have too (+0.01)
  - 'reports an event: “releases” (+0.03)'
  lead: false
  update: false
  gloss: null
  development_id: DV-2ed7395ea7
  publishers: 3
  persona_angle: null
- id: D01-002
  domain_id: D01
  title: Tessaloom raises $240 million to sell AI agents to insurers
  url: https://cap-table-courier.example/2026/06/09/story-102799
  date: '2026-06-09'
  summary: The Series C values the two-year-old generative AI startup at $2.1 billion.
  why_important: One report, by Cap Table Courier.
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-42202fc53031
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.68
    feasibility: 0.67
    impact: 0.14
    integrity: 0.48
  persona_scores:
    P1: 2.315
    P5: 2.429
  final_score: 2.372
  tension_flag: false
  provenance: observed
  entry_id: 4d3b784f7bed71f8978f
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - AI agents
  - generative AI
  routing_basis: words
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 1 earlier story on AI agents (+0.16)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.12)'
    - 'states a concrete amount: “$240 million” (+0.05)'
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - states “$240 million” (+0.06)
    - 'reports an event: “raises” (+0.03)'
    - 3 days old (-0.07)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.14
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - states “$240 million” (+0.06)
  - 'reports an event: “raises” (+0.03)'
  - 3 days old (-0.07)
  lead: false
  update: false
  gloss: null
  development_id: null
  publishers: 1
  persona_angle: null
- id: D01-003
  domain_id: D01
  title: Draft rules would make AI developers report training runs above a compute threshold
  url: https://atlantic-rulebook.example/2026/06/11/story-626985
  date: '2026-06-11'
  summary: The digital regulator opened a 60-day consultation on audits and incident reports for frontier models.
  why_important: First-hand, from Atlantic Rulebook.
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-7e4aed18a844
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.56
    feasibility: 0.3
    impact: 0.18
    integrity: 0.92
  persona_scores:
    P1: 2.37
    P5: 1.928
  final_score: 2.149
  tension_flag: false
  provenance: observed
  entry_id: 78d65d6559739b670f72
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - AI
  - frontier models
  - training
  routing_basis: words
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    feasibility:
    - 'proposed: “Draft” (0.30)'
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - 'a kind of event with wide effects: “Draft rules” (+0.05)'
    - first-hand, from a government source (+0.04)
    - 1 day old (-0.03)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.18
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - 'a kind of event with wide effects: “Draft rules” (+0.05)'
  - first-hand, from a government source (+0.04)
  - 1 day old (-0.03)
  lead: false
  update: false
  gloss: null
  development_id: null
  publishers: 1
  persona_angle: null
- id: D06-001
  domain_id: D06
  title: Saltmere raises $310 million for a sodium-ion gigafactory in Ohio
  url: https://cap-table-courier.example/2026/06/11/story-502398
  date: '2026-06-11'
  summary: The battery startup expects to deliver to utilities in 2028.
  why_important: One report, by Cap Table Courier. Part of a new development (7 stories from 7 publishers since 2026-06-08), after “Fire test for sodium-ion batteries enters public review” (2026-06-10).
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-2888242ebc1a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.6
    feasibility: 0.67
    impact: 0.24
    integrity: 0.48
  persona_scores:
    P2: 2.48
    P7: 2.265
  final_score: 2.3725
  tension_flag: false
  provenance: observed
  entry_id: 4d3750f1716f0f85bc5f
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - sodium-ion
  - battery
  - utilities
  routing_basis: words
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 9 earlier stories on sodium-ion batteries (+0.05)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.12)'
    - 'states a concrete amount: “$310 million” (+0.05)'
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - part of a development with 7 publishers (+0.06)
    - states “$310 million” (+0.06)
    - 'reports an event: “raises” (+0.03)'
    - 1 day old (-0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.24
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - part of a development with 7 publishers (+0.06)
  - states “$310 million” (+0.06)
  - 'reports an event: “raises” (+0.03)'
  - 1 day old (-0.03)
  lead: false
  update: false
  gloss: null
  development_id: DV-47ffd96421
  publishers: 1
  persona_angle: null
- id: D06-002
  domain_id: D06
  title: Natravolt conecta en España una batería de sodio de 800 MWh
  url: https://brujula-austral.example/2026/06/12/story-085655
  date: '2026-06-12'
  summary: Es la mayor planta de almacenamiento de energía de su tipo y ya opera en la red eléctrica.
  why_important: One report, by Brújula Austral.
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-70b42bf78f4d
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.6
    feasibility: 0.55
    impact: 0.2
    integrity: 0.56
  persona_scores:
    P2: 2.26
    P7: 2.225
  final_score: 2.2425
  tension_flag: false
  provenance: observed
  entry_id: 7be94446e0963fbbc23e
  date_source: feed
  language: es
  repeat: false
  picked_by: P7
  routing_terms:
  - MWh
  - almacenamiento de energía
  - red eléctrica
  - batería
  routing_basis: words
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “800 MWh” (+0.05)'
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - states “800 MWh” (+0.08)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.2
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - states “800 MWh” (+0.08)
  lead: false
  update: false
  gloss: Energy Systems
  development_id: null
  publishers: 1
  persona_angle: null
- id: D06-003
  domain_id: D06
  title: Sodium-ion cell prices drop to $48 per kilowatt-hour
  url: https://pearl-delta-wire.example/2026/06/12/story-656903
  date: '2026-06-12'
  summary: Quotes from Chinese battery suppliers now undercut lithium iron phosphate for the first time.
  why_important: One report, by Pearl Delta Wire. Part of a new development (7 stories from 7 publishers since 2026-06-08), after “Fire test for sodium-ion batteries enters public review” (2026-06-10).
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-b50a4521404a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.66
    feasibility: 0.5
    impact: 0.22
    integrity: 0.4
  persona_scores:
    P2: 2.06
    P7: 1.858
  final_score: 1.959
  tension_flag: false
  provenance: observed
  entry_id: 260217c4405aba97ca37
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Sodium-ion
  - battery
  - lithium
  routing_basis: words
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 10 earlier stories on sodium-ion batteries (+0.04)
    - 'the summary claims something new: “for the first time” (+0.07)'
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - from a channel whose stories others often have too (+0.01)
    - part of a development with 7 publishers (+0.06)
    - 'reports an event: “prices drop” (+0.03)'
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.22
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - from a channel whose stories others often have too (+0.01)
  - part of a development with 7 publishers (+0.06)
  - 'reports an event: “prices drop” (+0.03)'
  lead: false
  update: false
  gloss: null
  development_id: DV-47ffd96421
  publishers: 1
  persona_angle: null
