format_version: 1
round_id: TCX-20260612-001
items:
- id: D01-001
  domain_id: D01
  title: Orrowick releases a 70-billion-parameter open-weight language model
  url: https://meridian-dispatch.example/2026/06/12/story-621854
  date: '2026-06-12'
  summary: The model is available now under a permissive licence and matches larger rivals on independent coding benchmarks.
  why_important: 'Reported by 3 independent publishers: Meridian Dispatch, Pearl Delta Wire and Merge Window Weekly.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-6b4e58c9d893
  also_reported_by:
  - DEMO-04
  - DEMO-29
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P1
  intrinsic:
    novelty: 0.77
    feasibility: 0.61
    impact: 0.47
    integrity: 0.83
  persona_scores:
    P5: 2.821
    P1: 3.145
  final_score: 2.983
  tension_flag: false
  provenance: observed
  entry_id: b5b48507b78d8d24a526
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - open-weight
  - language model
  - model
  - coding
  - benchmarks
  routing_basis: words
  other_domain_ids: []
  other_coverage:
  - title: Open-weight language model from Orrowick packs 70 billion parameters
    url: https://pearl-delta-wire.example/2026/06/12/story-128228
    channel_id: DEMO-04
    date: '2026-06-12'
  - title: Orrowick publishes weights for its 70-billion-parameter language model
    url: https://merge-window-weekly.example/2026/06/12/story-393541
    channel_id: DEMO-29
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on open-weight models (+0.20)
    feasibility:
    - 'shipped: “releases”, and 0 more of 2 signs (0.61)'
    impact:
    - 3 independent publishers, where the domain's best story of a day has about 3 (0.36)
    - in 2 regions (+0.02)
    - 3 had it within a day (+0.04)
    - from channels whose news in this field often spreads (+0.01)
    - others are writing on its subject (+0.01)
    - 'reports an event: “releases” (+0.03)'
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - corroborated by 2 independent sources (+0.19)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.47
  importance_reasons:
  - 3 independent publishers, where the domain's best story of a day has about 3 (0.36)
  - in 2 regions (+0.02)
  - 3 had it within a day (+0.04)
  - from channels whose news in this field often spreads (+0.01)
  - others are writing on its subject (+0.01)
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
    novelty: 0.67
    feasibility: 0.67
    impact: 0.17
    integrity: 0.48
  persona_scores:
    P1: 2.325
    P5: 2.441
  final_score: 2.383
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
    - no close match among earlier headlines (0.55)
    - 1 earlier story on AI agents (+0.16)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.12)'
    - 'states a concrete amount: “$240 million” (+0.05)'
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - from channels whose news in this field often spreads (+0.02)
    - others are writing on its subject (+0.04)
    - states “$240 million” (+0.06)
    - 'reports an event: “raises” (+0.03)'
    - its headline has few names (-0.01)
    - 3 days old (-0.09)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.17
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - from channels whose news in this field often spreads (+0.02)
  - others are writing on its subject (+0.04)
  - states “$240 million” (+0.06)
  - 'reports an event: “raises” (+0.03)'
  - its headline has few names (-0.01)
  - 3 days old (-0.09)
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
    novelty: 0.54
    feasibility: 0.3
    impact: 0.2
    integrity: 0.92
  persona_scores:
    P1: 2.35
    P5: 1.932
  final_score: 2.141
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
    - no close match among earlier headlines (0.54)
    feasibility:
    - 'proposed: “Draft” (0.30)'
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - others are writing on its subject (+0.04)
    - 'a kind of event with wide effects: “Draft rules” (+0.05)'
    - first-hand, from a government source (+0.04)
    - its headline has few names (-0.02)
    - 1 day old (-0.03)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.2
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - others are writing on its subject (+0.04)
  - 'a kind of event with wide effects: “Draft rules” (+0.05)'
  - first-hand, from a government source (+0.04)
  - its headline has few names (-0.02)
  - 1 day old (-0.03)
  lead: false
  update: false
  gloss: null
  development_id: null
  publishers: 1
  persona_angle: null
- id: D06-001
  domain_id: D06
  title: Veldora signs a nuclear power deal to run AI training at Harlow Flats
  url: https://meridian-dispatch.example/2026/06/09/story-817913
  date: '2026-06-09'
  summary: Veldora will buy all the power of a restarted nuclear reactor for twenty years, to train its AI models at Harlow Flats.
  why_important: 'Reported by 3 independent publishers: The Busbar Brief, Meridian Dispatch and Pearl Delta Wire. Part of a growing development (4 stories from 6 publishers since 2026-05-24), after “Generative AI lab Veldora borrows $12 billion from banks for Harlow Flats” (2026-05-29).'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-b7fcea170218
  also_reported_by:
  - DEMO-04
  - DEMO-12
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.39
    feasibility: 0.5
    impact: 0.37
    integrity: 0.83
  persona_scores:
    P2: 2.58
    P7: 2.712
  final_score: 2.646
  tension_flag: false
  provenance: observed
  entry_id: 7c1faeb5283cf7b44187
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - nuclear power
  - nuclear reactor
  - power
  routing_basis: words
  other_domain_ids:
  - D01
  other_coverage:
  - title: Nuclear power plant will restart to run Veldora's AI training at Harlow Flats
    url: https://busbar-brief.example/2026/06/09/story-249638
    channel_id: DEMO-12
    date: '2026-06-09'
  - title: Veldora turns to nuclear power for AI training at Harlow Flats in a 20-year deal
    url: https://pearl-delta-wire.example/2026/06/09/story-060874
    channel_id: DEMO-04
    date: '2026-06-09'
  intrinsic_reasons:
    novelty:
    - resembles “AI lab Veldora picks Harlow Flats to train its next model on a million chips” of 2026-05-25 (0.29)
    - 2 earlier stories on nuclear power (+0.14)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 3 independent publishers, where the domain's best story of a day has about 3 (0.36)
    - in 2 regions (+0.02)
    - 3 had it within a day (+0.04)
    - from channels whose news in this field often spreads (+0.02)
    - others are writing on its subject (+0.13)
    - 3 days old (-0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - corroborated by 2 independent sources (+0.19)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.37
  importance_reasons:
  - 3 independent publishers, where the domain's best story of a day has about 3 (0.36)
  - in 2 regions (+0.02)
  - 3 had it within a day (+0.04)
  - from channels whose news in this field often spreads (+0.02)
  - others are writing on its subject (+0.13)
  - 3 days old (-0.20)
  lead: false
  update: false
  gloss: null
  development_id: DV-c184f1ff3a
  publishers: 3
  persona_angle: null
- id: D06-002
  domain_id: D06
  title: Energy regulator halts the grid connection of Veldora's Harlow Flats over electricity bills
  url: https://busbar-brief.example/2026/06/12/story-141210
  date: '2026-06-12'
  summary: The regulator has halted the Harlow Flats connection until Veldora agrees to pay for grid works that would add 14% to household bills.
  why_important: 'Reported by 5 independent publishers: Baobab Business Daily, Atlantic Rulebook, Meridian Dispatch and 2 more. Part of a growing development (5 stories from 6 publishers since 2026-06-05), after “Grid operator warns that Veldora''s Harlow Flats needs 4 GW of electricity it does not have” (2026-06-05).'
  source_channel_id: DEMO-12
  source_channel_name: The Busbar Brief
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-9d33d250fc8c
  also_reported_by:
  - DEMO-01
  - DEMO-02
  - DEMO-03
  - DEMO-22
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.47
    feasibility: 0.23
    impact: 0.74
    integrity: 0.84
  persona_scores:
    P2: 2.645
    P7: 2.536
  final_score: 2.5905
  tension_flag: false
  provenance: observed
  entry_id: d4a7864bdf97b05e1ba6
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - grid connection
  - electricity bills
  - Energy
  - grid
  routing_basis: words
  other_domain_ids: []
  other_coverage:
  - title: Veldora's Harlow Flats loses its grid connection for now, as regulator weighs electricity bills
    url: https://baobab-business.example/2026/06/12/story-327552
    channel_id: DEMO-03
    date: '2026-06-12'
  - title: Grid connection for Veldora's Harlow Flats is halted by the energy regulator
    url: https://atlantic-rulebook.example/2026/06/12/story-181377
    channel_id: DEMO-22
    date: '2026-06-12'
  - title: Regulator halts Veldora's Harlow Flats grid connection, citing electricity bills
    url: https://meridian-dispatch.example/2026/06/12/story-341488
    channel_id: DEMO-01
    date: '2026-06-12'
  - title: Fear of higher electricity bills halts Veldora's grid connection at Harlow Flats
    url: https://monsoon-post.example/2026/06/12/story-004463
    channel_id: DEMO-02
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - resembles “Grid operator warns that Veldora's Harlow Flats needs 4 GW of electricity it do…” of 2026-06-05 (0.30)
    - 1 earlier story on electricity markets (+0.17)
    feasibility:
    - 'proposed: “would”, and 2 more of 3 signs (0.23)'
    impact:
    - 5 independent publishers, where the domain's best story of a day has about 3 (0.44)
    - in 3 regions (+0.03)
    - 5 had it within a day (+0.04)
    - from channels whose news in this field often spreads (+0.01)
    - others are writing on its subject (+0.13)
    - 'a kind of event with wide effects: “regulator” (+0.05)'
    - first-hand, from a government source (+0.04)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - corroborated by 4 independent sources (+0.28)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.74
  importance_reasons:
  - 5 independent publishers, where the domain's best story of a day has about 3 (0.44)
  - in 3 regions (+0.03)
  - 5 had it within a day (+0.04)
  - from channels whose news in this field often spreads (+0.01)
  - others are writing on its subject (+0.13)
  - 'a kind of event with wide effects: “regulator” (+0.05)'
  - first-hand, from a government source (+0.04)
  lead: true
  update: false
  gloss: null
  development_id: DV-35dd1acc3e
  publishers: 5
  persona_angle: null
- id: D06-003
  domain_id: D06
  title: Saltmere raises $310 million for a sodium-ion gigafactory in Ohio
  url: https://cap-table-courier.example/2026/06/11/story-502398
  date: '2026-06-11'
  summary: The battery startup expects to deliver to utilities in 2028.
  why_important: One report, by Cap Table Courier. Part of a new development (8 stories from 7 publishers since 2026-06-08), after “Fire test for sodium-ion batteries enters public review” (2026-06-10).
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
    novelty: 0.59
    feasibility: 0.67
    impact: 0.31
    integrity: 0.48
  persona_scores:
    P2: 2.58
    P7: 2.297
  final_score: 2.4385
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
    - no close match among earlier headlines (0.54)
    - 9 earlier stories on sodium-ion batteries (+0.05)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.12)'
    - 'states a concrete amount: “$310 million” (+0.05)'
    impact:
    - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
    - others are writing on its subject (+0.15)
    - states “$310 million” (+0.06)
    - 'reports an event: “raises” (+0.03)'
    - its headline has few names (-0.01)
    - 1 day old (-0.04)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
  importance: 0.31
  importance_reasons:
  - 1 independent publisher, where the domain's best story of a day has about 3 (0.12)
  - others are writing on its subject (+0.15)
  - states “$310 million” (+0.06)
  - 'reports an event: “raises” (+0.03)'
  - its headline has few names (-0.01)
  - 1 day old (-0.04)
  lead: false
  update: false
  gloss: null
  development_id: DV-c711bbb9a3
  publishers: 1
  persona_angle: funding
