format_version: 1
round_id: TCX-20260612-001
items:
- id: D01-001
  domain_id: D01
  title: Orrowick releases a 70-billion-parameter open-weight language model
  url: https://meridian-dispatch.example/2026/06/12/story-621854
  date: '2026-06-12'
  summary: The model is available now under a permissive licence and matches larger rivals on independent coding benchmarks.
  why_important: 'Reported by 3 independent channels in 2 regions: Meridian Dispatch, Pearl Delta Wire and Merge Window Weekly. On open-weight models: a launch or deployment (“releases”). No headline on open-weight models was found in the 35 days on record before it.'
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
    novelty: 0.74
    feasibility: 0.9
    impact: 0.58
    integrity: 0.83
  persona_scores:
    P5: 3.592
    P1: 3.34
  final_score: 3.466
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
    - no close match among earlier headlines (0.54)
    - 0 earlier stories on open-weight models (+0.20)
    feasibility:
    - 'shipped: “releases” (0.90)'
    impact:
    - 3 independent sources (0.44)
    - carried in US_EU and CN (+0.08)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - corroborated by 2 independent sources (+0.19)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
- id: D01-002
  domain_id: D01
  title: Tessaloom raises $240 million to sell AI agents to insurers
  url: https://cap-table-courier.example/2026/06/09/story-102799
  date: '2026-06-09'
  summary: The Series C values the two-year-old generative AI startup at $2.1 billion.
  why_important: 'On AI agents: an investment or listing (“raises”), with a headline figure of $240 million. It reports: “The Series C values the two-year-old generative AI startup at $2.1 billion”. A rare subject: 1 story on AI agents in the 32 days on record before it. Rests on one report, by Cap Table Courier.'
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
    feasibility: 0.73
    impact: 0.42
    integrity: 0.48
  persona_scores:
    P1: 2.605
    P5: 2.716
  final_score: 2.6605
  tension_flag: false
  provenance: observed
  entry_id: 4d3b784f7bed71f8978f
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - AI agents
  - generative AI
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 1 earlier story on AI agents (+0.16)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$240 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$240 million” (+0.19)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
- id: D01-003
  domain_id: D01
  title: Draft rules would make AI developers report training runs above a compute threshold
  url: https://atlantic-rulebook.example/2026/06/11/story-626985
  date: '2026-06-11'
  summary: The digital regulator opened a 60-day consultation on audits and incident reports for frontier models.
  why_important: 'On “training”: a move on laws or rules (“Draft rules”), so far a plan or a prospect (“Draft”). From a government source, Atlantic Rulebook, with no other report found.'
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
    novelty: 0.58
    feasibility: 0.2
    impact: 0.36
    integrity: 0.92
  persona_scores:
    P1: 2.54
    P5: 1.774
  final_score: 2.157
  tension_flag: true
  provenance: observed
  entry_id: 78d65d6559739b670f72
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - AI
  - frontier models
  - training
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    feasibility:
    - 'proposed: “Draft” (0.20)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Draft rules” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension:
    high: P1
    low: P5
    axis: novelty
    spread: 0.301575
  title_translated: null
  translated_by: null
  publisher: null
- id: D06-001
  domain_id: D06
  title: Nuclear regulator grants a construction licence for a small modular reactor
  url: https://atlantic-rulebook.example/2026/06/10/story-098162
  date: '2026-06-10'
  summary: The 300 MW unit is due to supply electricity from 2031.
  why_important: 'On small modular reactors: a move on laws or rules (“regulator”). For scale: “The 300 MW unit is due to supply electricity from 2031”. No headline on small modular reactors was found in the 33 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-385b234394a5
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.75
    feasibility: 0.55
    impact: 0.51
    integrity: 0.92
  persona_scores:
    P2: 3.16
    P7: 3.145
  final_score: 3.1525
  tension_flag: false
  provenance: observed
  entry_id: af4b688765dcfd2d9dba
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - small modular reactor
  - MW
  - electricity
  - Nuclear
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on small modular reactors (+0.20)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “300 MW” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “300 MW” (+0.15)
    - 'a kind of event with wide effects: “regulator” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
- id: D06-002
  domain_id: D06
  title: Chile orders a digital twin of its electricity network after blackout
  url: https://cordillera-bulletin.example/2026/06/09/story-594981
  date: '2026-06-09'
  summary: The grid operator must simulate transmission failures before each winter.
  why_important: 'On “electricity”: a failure, halt or delay (“blackout”). From a government source, Cordillera Policy Bulletin, with no other report found.'
  source_channel_id: DEMO-23
  source_channel_name: Cordillera Policy Bulletin
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: LATAM
    format: gov
    scale: macro
  story_id: S-f0d048d9e6cd
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P7
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.49
    feasibility: 0.68
    impact: 0.36
    integrity: 0.84
  persona_scores:
    P7: 3.027
    P2: 2.985
  final_score: 3.006
  tension_flag: false
  provenance: observed
  entry_id: 37231e8ea11cd2677928
  date_source: page
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - electricity
  - blackout
  - grid operator
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “blackout” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “blackout” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
- id: D06-003
  domain_id: D06
  title: Natravolt conecta en España una batería de sodio de 800 MWh
  url: https://brujula-austral.example/2026/06/12/story-085655
  date: '2026-06-12'
  summary: Es la mayor planta de almacenamiento de energía de su tipo y ya opera en la red eléctrica.
  why_important: 'On “MWh”: a headline figure of 800 MWh. Rests on one report, by Brújula Austral.'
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
    novelty: 0.62
    feasibility: 0.55
    impact: 0.52
    integrity: 0.56
  persona_scores:
    P2: 2.75
    P7: 2.391
  final_score: 2.5705
  tension_flag: false
  provenance: observed
  entry_id: 7be94446e0963fbbc23e
  date_source: feed
  language: es
  repeat: false
  picked_by: P2
  routing_terms:
  - MWh
  - almacenamiento de energía
  - red eléctrica
  - batería
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “800 MWh” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “800 MWh” (+0.26)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
  translated_by: null
  publisher: null
