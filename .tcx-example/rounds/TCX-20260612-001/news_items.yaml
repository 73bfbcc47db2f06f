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
  - P8
  intrinsic:
    novelty: 0.73
    feasibility: 0.9
    impact: 0.58
    integrity: 0.83
  persona_scores:
    P5: 3.589
    P8: 3.09
  final_score: 3.3395
  tension_flag: false
  provenance: observed
  entry_id: b5b48507b78d8d24a526
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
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
    - no close match among earlier headlines (0.53)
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
- id: D01-002
  domain_id: D01
  title: 누리벼리, 한국어 특화 거대언어모델 상용 서비스 출시
  url: https://saebyeok-tech.example/2026/06/09/story-618752
  date: '2026-06-09'
  summary: 생성형 인공지능 모델을 금융사 12곳에 공급하며 추론 비용을 40% 낮췄다고 밝혔다.
  why_important: 'On large language models: a launch or deployment (“출시”). It reports: “생성형 인공지능 모델을 금융사 12곳에 공급하며 추론 비용을 40% 낮췄다고 밝혔다”. One of 4 stories on large language models in the last 7 days. Rests on one report, by 새벽테크.'
  source_channel_id: DEMO-05
  source_channel_name: 새벽테크
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: news
    scale: meso
  story_id: S-c1a6ce607fcb
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.61
    feasibility: 0.9
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 3.108
    P8: 2.305
  final_score: 2.7065
  tension_flag: false
  provenance: observed
  entry_id: 446b40b233cc60dd50d7
  date_source: feed
  language: ko
  repeat: false
  picked_by: P5
  routing_terms:
  - 언어모델
  - 인공지능
  - 모델
  - 추론
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 8 earlier stories on large language models (+0.05)
    - 3 days old (-0.04)
    feasibility:
    - 'shipped: “출시” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D01-003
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
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.69
    feasibility: 0.73
    impact: 0.42
    integrity: 0.48
  persona_scores:
    P5: 2.722
    P8: 2.604
  final_score: 2.663
  tension_flag: false
  provenance: observed
  entry_id: 4d3b784f7bed71f8978f
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - AI agents
  - generative AI
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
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
- id: D01-004
  domain_id: D01
  title: Committee approves a common format for AI model evaluation reports
  url: https://draft-and-ballot.example/2026/05/31/story-453745
  date: '2026-05-31'
  summary: The standard lists what developers must disclose about machine learning test sets and failure rates.
  why_important: 'On “model”: already released or in effect (“approves”). From a standards body, Draft & Ballot, with no other report found.'
  source_channel_id: DEMO-31
  source_channel_name: Draft & Ballot
  source_shard: std
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: std
    scale: meso
  story_id: S-14f8b842b1d9
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.38
    feasibility: 0.9
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P5: 3.319
    P8: 1.87
  final_score: 2.5945
  tension_flag: true
  provenance: observed
  entry_id: b7fb9f85c804ed120ad3
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - AI
  - machine learning
  - model
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 12 days old (-0.18)
    feasibility:
    - 'shipped: “approves” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension:
    high: P5
    low: P8
    axis: feasibility
    spread: 0.436577
  title_translated: null
- id: D01-005
  domain_id: D01
  title: Chile lanza un centro público de inteligencia artificial para pymes
  url: https://brujula-austral.example/2026/06/01/story-325239
  date: '2026-06-01'
  summary: El programa invertirá 45 millones de dólares en cómputo y modelos de lenguaje en español.
  why_important: 'On “inteligencia artificial”: a launch or deployment (“lanza un”). For scale: “El programa invertirá 45 millones de dólares en cómputo y modelos de lenguaje en español”. Rests on one report, by Brújula Austral.'
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-1f9c8c89ff65
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.35
    feasibility: 0.95
    impact: 0.35
    integrity: 0.56
  persona_scores:
    P5: 3.215
    P8: 1.79
  final_score: 2.5025
  tension_flag: true
  provenance: observed
  entry_id: 0a0b50fcaddf394c7a01
  date_source: feed
  language: es
  repeat: false
  picked_by: P5
  routing_terms:
  - inteligencia artificial
  - modelos de lenguaje
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 11 days old (-0.16)
    feasibility:
    - 'shipped: “lanza” (0.90)'
    - 'states a concrete amount: “45 millones de dólares” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “45 millones de dólares” (+0.09)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension:
    high: P5
    low: P8
    axis: feasibility
    spread: 0.443235
  title_translated: null
- id: D01-006
  domain_id: D01
  title: Court lets authors' copyright suit over AI training data go to trial
  url: https://meridian-dispatch.example/2026/06/04/story-735241
  date: '2026-06-04'
  summary: The ruling exposes generative AI developer Halvenna to damages of up to $900 million.
  why_important: 'On “training data”: a court or enforcement action (“copyright suit”). For scale: “The ruling exposes generative AI developer Halvenna to damages of up to $900 million”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-f5fc9f8784e5
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.43
    feasibility: 0.55
    impact: 0.51
    integrity: 0.64
  persona_scores:
    P5: 2.399
    P8: 2.07
  final_score: 2.2345
  tension_flag: false
  provenance: observed
  entry_id: 1de3a70295d5f178e6e0
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - AI
  - training data
  - generative AI
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$900 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$900 million” (+0.15)
    - 'a kind of event with wide effects: “copyright suit” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D01-007
  domain_id: D01
  title: Sparse attention cuts transformer inference cost by 58% on long documents
  url: https://larkfield-preprints.example/2026/06/10/story-489209
  date: '2026-06-10'
  summary: Experiments on four large language models show no loss of accuracy up to one million tokens.
  why_important: 'It reports: “Experiments on four large language models show no loss of accuracy up to one million tokens”. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-8a3499b0f198
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.72
    feasibility: 0.3
    impact: 0.29
    integrity: 0.76
  persona_scores:
    P5: 1.871
    P8: 2.56
  final_score: 2.2155
  tension_flag: false
  provenance: observed
  entry_id: a64c493b529fc69a6dbc
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Sparse attention
  - inference
  - large language models
  - transformer
  - tokens
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - research, ahead of any product (+0.18)
    - 2 days old (-0.03)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    - states “58%” (+0.09)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D01-008
  domain_id: D01
  title: مركز بيانات جديد يوفر عشرة آلاف معالج لتدريب نماذج الذكاء الاصطناعي
  url: https://manarat-alghad.example/2026/06/10/story-924904
  date: '2026-06-10'
  summary: يبدأ التشغيل هذا الصيف ويخصص خُمس قدرته للجامعات والشركات الناشئة.
  why_important: 'It reports: “يبدأ التشغيل هذا الصيف ويخصص خُمس قدرته للجامعات والشركات الناشئة”. Rests on one report, by منارة الغد.'
  source_channel_id: DEMO-08
  source_channel_name: منارة الغد
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: MENA
    format: news
    scale: macro
  story_id: S-24e2d32cea09
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.59
    feasibility: 0.5
    impact: 0.26
    integrity: 0.48
  persona_scores:
    P5: 2.037
    P8: 2.125
  final_score: 2.081
  tension_flag: false
  provenance: observed
  entry_id: 5acb8c343b98b61e8485
  date_source: feed
  language: ar
  repeat: false
  picked_by: P8
  routing_terms:
  - الذكاء الاصطناعي
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D01-009
  domain_id: D01
  title: Chatbot hallucinations led to 4,000 wrong pension answers, auditors say
  url: https://monsoon-post.example/2026/05/30/story-627710
  date: '2026-05-30'
  summary: A state agency has suspended its generative AI assistant pending a review.
  why_important: 'On chatbots: a warning sign (“auditors say”). A rare subject: 1 story on chatbots in the 22 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-7d96ab5c8499
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P5: 2.096
    P8: 1.99
  final_score: 2.043
  tension_flag: false
  provenance: observed
  entry_id: f8bd639bd04397d93e30
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Chatbot
  - hallucinations
  - generative AI
  - AI assistant
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on chatbots (+0.15)
    - 13 days old (-0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D01-010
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
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.51
    feasibility: 0.2
    impact: 0.36
    integrity: 0.92
  persona_scores:
    P5: 1.753
    P8: 2.155
  final_score: 1.954
  tension_flag: false
  provenance: observed
  entry_id: 78d65d6559739b670f72
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - AI
  - frontier models
  - training
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    feasibility:
    - 'proposed: “Draft” (0.20)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Draft rules” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D02-001
  domain_id: D02
  title: Government commits €850 million to a fault-tolerant quantum computer by 2032
  url: https://atlantic-rulebook.example/2026/06/04/story-230729
  date: '2026-06-04'
  summary: Five consortia will compete for milestone payments under the national quantum strategy.
  why_important: 'On quantum error correction: a matter of government plans or support (“Government commits”), with a headline figure of €850 million. It reports: “Five consortia will compete for milestone payments under the national quantum strategy”. No headline on quantum error correction was found in the 27 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-93e953f8a886
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.62
    feasibility: 0.55
    impact: 0.59
    integrity: 0.92
  persona_scores:
    P1: 3.025
    P4: 3.175
  final_score: 3.1
  tension_flag: false
  provenance: observed
  entry_id: b335f6b8a7da868a5f53
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - fault-tolerant quantum
  - quantum computer
  - quantum
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 0 earlier stories on quantum error correction (+0.20)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “€850 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “€850 million” (+0.23)
    - 'a kind of event with wide effects: “Government commits” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D02-002
  domain_id: D02
  title: First Quenlith neutral-atom quantum computer delivered, with 1,200 qubits
  url: https://hallway-proceedings.example/2026/06/11/story-165451
  date: '2026-06-11'
  summary: The $62 million system is installed at a Danish research centre.
  why_important: 'Reported by 2 independent channels: Meridian Dispatch and Hallway Proceedings. On neutral-atom qubits: a headline figure of 1,200 qubits. It reports: “The $62 million system is installed at a Danish research centre”. No headline on neutral-atom qubits was found in the 34 days on record before it.'
  source_channel_id: DEMO-35
  source_channel_name: Hallway Proceedings
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: conf
    scale: micro
  story_id: S-f107ba8ea052
  also_reported_by:
  - DEMO-01
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.73
    feasibility: 0.3
    impact: 0.52
    integrity: 0.8
  persona_scores:
    P1: 2.93
    P4: 2.965
  final_score: 2.9475
  tension_flag: false
  provenance: observed
  entry_id: 4546fbcbc77e14138053
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - neutral-atom
  - quantum computer
  - qubits
  other_domain_ids: []
  other_coverage:
  - title: Quenlith ships a 1,200-qubit neutral-atom quantum computer to its first customer
    url: https://meridian-dispatch.example/2026/06/11/story-027373
    channel_id: DEMO-01
    date: '2026-06-11'
  intrinsic_reasons:
    novelty:
    - resembles “Quantum computers above 200 qubits will need an export licence” of 2026-05-25 (0.35)
    - 0 earlier stories on neutral-atom qubits (+0.20)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a conference source (0.30)'
    impact:
    - 2 independent sources (0.35)
    - states “1,200 qubits” (+0.17)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a conference source (+0.12)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D02-003
  domain_id: D02
  title: Logical qubit outlives its physical parts twelvefold in surface code test
  url: https://larkfield-preprints.example/2026/06/12/story-582966
  date: '2026-06-12'
  summary: A 241-qubit superconducting processor at the Aldermoor Institute ran quantum error correction for an hour.
  why_important: 'For scale: “A 241-qubit superconducting processor at the Aldermoor Institute ran quantum error correction for an hour”. A rare subject: 2 stories on quantum error correction in the 35 days on record before it. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-73c8d65a62c0
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.87
    feasibility: 0.3
    impact: 0.28
    integrity: 0.76
  persona_scores:
    P1: 2.93
    P4: 2.875
  final_score: 2.9025
  tension_flag: false
  provenance: observed
  entry_id: 2b76f8e974a3ef2b6f72
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Logical qubit
  - surface code
  - qubit
  - quantum error correction
  - superconducting
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 2 earlier stories on quantum error correction (+0.14)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    - states “241-qubit” (+0.08)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D02-004
  domain_id: D02
  title: Trapped-ion firm Ionwright agrees to a $1.4 billion listing
  url: https://cap-table-courier.example/2026/06/09/story-705731
  date: '2026-06-09'
  summary: The quantum computing company had revenue of just $19 million last year.
  why_important: 'On trapped-ion qubits: an investment or listing (“listing”), with a headline figure of $1.4 billion. It reports: “The quantum computing company had revenue of just $19 million last year”. No headline on trapped-ion qubits was found in the 32 days on record before it. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-d3d4e6b31e8e
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.73
    feasibility: 0.73
    impact: 0.47
    integrity: 0.48
  persona_scores:
    P1: 2.775
    P4: 2.65
  final_score: 2.7125
  tension_flag: false
  provenance: observed
  entry_id: 4cf83fec6e81bbb4aee9
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Trapped-ion
  - quantum computing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on trapped-ion qubits (+0.20)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “listing” (+0.18)'
    - 'states a concrete amount: “$1.4 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$1.4 billion” (+0.24)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D02-005
  domain_id: D02
  title: Post-quantum encryption now protects half of web traffic
  url: https://pacific-interop.example/2026/06/04/story-121074
  date: '2026-06-04'
  summary: The TLS upgrade guards against future quantum computers breaking today's cryptography.
  why_important: 'It reports: “The TLS upgrade guards against future quantum computers breaking today''s cryptography”. No headline on post-quantum cryptography was found in the 27 days on record before it. From a standards body, Pacific Interop Circular, with no other report found.'
  source_channel_id: DEMO-32
  source_channel_name: Pacific Interop Circular
  source_shard: std
  axis_tags:
    temporal: T-5Y
    geographic: JP_KR
    format: std
    scale: meso
  story_id: S-d77929664fc8
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.63
    feasibility: 0.5
    impact: 0.27
    integrity: 0.84
  persona_scores:
    P1: 2.62
    P4: 2.725
  final_score: 2.6725
  tension_flag: false
  provenance: observed
  entry_id: 460897594daa8a880e34
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Post-quantum
  - quantum encryption
  - quantum computers
  other_domain_ids:
  - D10
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 0 earlier stories on post-quantum cryptography (+0.20)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - touches D02 and D10 (+0.04)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D02-006
  domain_id: D02
  title: Patent describes a photonic quantum memory that works at room temperature
  url: https://claim-one.example/2026/06/08/story-700014
  date: '2026-06-08'
  summary: Lumivane proposes storing entangled photons in rubidium vapour for quantum repeaters.
  why_important: 'It reports: “Lumivane proposes storing entangled photons in rubidium vapour for quantum repeaters”. No headline on photonic quantum computing was found in the 31 days on record before it. From a patent source, Claim One, with no other report found.'
  source_channel_id: DEMO-27
  source_channel_name: Claim One
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: US_EU
    format: patent
    scale: micro
  story_id: S-2b4b0a3cadd4
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.67
    feasibility: 0.2
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P1: 2.4
    P4: 2.445
  final_score: 2.4225
  tension_flag: false
  provenance: observed
  entry_id: 69923dd570c83d230e6a
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - photonic quantum
  - quantum memory
  - entangled photons
  - quantum repeaters
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 0 earlier stories on photonic quantum computing (+0.20)
    - 4 days old (-0.06)
    feasibility:
    - 'proposed: from a patent source (0.20)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a patent source (+0.12)
  tension: null
  title_translated: null
- id: D02-007
  domain_id: D02
  title: Quantum hardware teams turn to closed-loop cryostats amid helium shortage
  url: https://hallway-proceedings.example/2026/06/10/story-049217
  date: '2026-06-10'
  summary: Speakers said that recovery systems for qubit experiments now pay back in a year.
  why_important: 'It reports: “Speakers said that recovery systems for qubit experiments now pay back in a year”. From a conference source, Hallway Proceedings, with no other report found.'
  source_channel_id: DEMO-35
  source_channel_name: Hallway Proceedings
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: conf
    scale: micro
  story_id: S-287973c2b611
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P1
  intrinsic:
    novelty: 0.64
    feasibility: 0.3
    impact: 0.2
    integrity: 0.68
  persona_scores:
    P4: 2.33
    P1: 2.31
  final_score: 2.32
  tension_flag: false
  provenance: observed
  entry_id: 00dd8893b3a56f22c786
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Quantum hardware
  - qubit
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.49)
    - research, ahead of any product (+0.18)
    - 2 days old (-0.03)
    feasibility:
    - 'studied: from a conference source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a conference source (+0.12)
  tension: null
  title_translated: null
- id: D02-008
  domain_id: D02
  title: ダイヤモンド量子センサーで地下空洞を検知、実証に成功
  url: https://karakuri-shimpo.example/2026/06/02/story-243618
  date: '2026-06-02'
  summary: 量子技術を使った試作機が道路下3メートルの空洞を捉えた。
  why_important: 'On quantum sensing: a trial or demonstration (“実証”). No headline on quantum sensing was found in the 25 days on record before it. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-d6a5e9ccf5b3
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.62
    feasibility: 0.6
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P1: 2.33
    P4: 2.3
  final_score: 2.315
  tension_flag: false
  provenance: observed
  entry_id: 2d52b05a3d800af74931
  date_source: feed
  language: ja
  repeat: false
  picked_by: P1
  routing_terms:
  - 量子センサ
  - 量子
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on quantum sensing (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - 'tested: “実証” (0.60)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D02-009
  domain_id: D02
  title: 合肥至武汉量子密钥分发线路投入运营
  url: https://chaoxi-keji.example/2026/06/10/story-826817
  date: '2026-06-10'
  summary: 这条量子通信干线全长约400公里，首批用户为电力和政务部门。
  why_important: 'On quantum key distribution: a launch or deployment (“投入运营”). A rare subject: 3 stories on quantum key distribution in the 33 days on record before it. Rests on one report, by 潮汐科技报.'
  source_channel_id: DEMO-06
  source_channel_name: 潮汐科技报
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: meso
  story_id: S-3e4901390cae
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.69
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P1: 2.34
    P4: 2.235
  final_score: 2.2875
  tension_flag: false
  provenance: observed
  entry_id: b86b3640f8276b732756
  date_source: feed
  language: zh-CN
  repeat: false
  picked_by: P4
  routing_terms:
  - 量子密钥
  - 量子通信
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 3 earlier stories on quantum key distribution (+0.12)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D02-010
  domain_id: D02
  title: Quantum compiler Ketwise 1.0 trims gate counts by a third
  url: https://merge-window-weekly.example/2026/06/01/story-904747
  date: '2026-06-01'
  summary: The stable release targets both trapped-ion and superconducting qubits.
  why_important: 'It reports: “The stable release targets both trapped-ion and superconducting qubits”. Rests on one report, by Merge Window Weekly.'
  source_channel_id: DEMO-29
  source_channel_name: Merge Window Weekly
  source_shard: oss
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: oss
    scale: micro
  story_id: S-af3d5bda847a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.39
    feasibility: 0.5
    impact: 0.2
    integrity: 0.56
  persona_scores:
    P1: 1.79
    P4: 1.875
  final_score: 1.8325
  tension_flag: false
  provenance: observed
  entry_id: 7ffb94a72e7fe4c81e66
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Quantum
  - trapped-ion
  - superconducting qubits
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-001
  domain_id: D03
  title: Regulator suspends Wayfenn robotaxi permit after school-zone crash
  url: https://meridian-dispatch.example/2026/06/11/story-019376
  date: '2026-06-11'
  summary: The order grounds 420 driverless cars while investigators examine the autonomous driving software.
  why_important: 'Reported by 3 independent channels in 2 regions: Meridian Dispatch, Atlantic Rulebook and The Monsoon Post. On robotaxis: a move on laws or rules (“Regulator”). No headline on robotaxis was found in the 34 days on record before it.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-fa171c835ea9
  also_reported_by:
  - DEMO-02
  - DEMO-22
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.76
    feasibility: 0.68
    impact: 0.68
    integrity: 0.83
  persona_scores:
    P1: 3.37
    P5: 3.098
  final_score: 3.234
  tension_flag: false
  provenance: observed
  entry_id: 1c642aa1ffac76eb0522
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - robotaxi
  - driverless
  - autonomous driving
  other_domain_ids: []
  other_coverage:
  - title: Wayfenn's robotaxi permit is suspended pending a crash inquiry
    url: https://atlantic-rulebook.example/2026/06/11/story-040163
    channel_id: DEMO-22
    date: '2026-06-11'
  - title: Wayfenn robotaxis pulled from the road as permit is suspended
    url: https://monsoon-post.example/2026/06/12/story-996424
    channel_id: DEMO-02
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on robotaxis (+0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “suspends” (+0.18)'
    impact:
    - 3 independent sources (0.44)
    - carried in US_EU and IN_SEA (+0.08)
    - 'a kind of event with wide effects: “Regulator” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - corroborated by 2 independent sources (+0.19)
  tension: null
  title_translated: null
- id: D03-002
  domain_id: D03
  title: Cobots schweißen jetzt auch im Handwerksbetrieb
  url: https://werkhalle-heute.example/2026/06/08/story-047434
  date: '2026-06-08'
  summary: Der kollaborative Roboter von Brennholt wird per Handführung angelernt und ist ab sofort lieferbar.
  why_important: 'It reports: “Der kollaborative Roboter von Brennholt wird per Handführung angelernt und ist ab sofort lieferbar”. No headline on industrial robots was found in the 31 days on record before it. Also bears on Advanced Manufacturing. Rests on one report, by Werkhalle Heute.'
  source_channel_id: DEMO-17
  source_channel_name: Werkhalle Heute
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-bf3dbd2e3954
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.76
    feasibility: 0.78
    impact: 0.27
    integrity: 0.56
  persona_scores:
    P1: 2.74
    P5: 2.873
  final_score: 2.8065
  tension_flag: false
  provenance: observed
  entry_id: 48e45d85bbe54ad3729b
  date_source: feed
  language: de
  repeat: false
  picked_by: P5
  routing_terms:
  - Cobots
  - Roboter
  other_domain_ids:
  - D11
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on industrial robots (+0.20)
    - 4 days old (-0.06)
    feasibility:
    - 'shipped: “ab sofort” (0.78)'
    impact:
    - 1 independent source (0.20)
    - touches D03 and D11 (+0.04)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-003
  domain_id: D03
  title: ミナセ機巧、人型ロボット300台を物流倉庫に納入
  url: https://karakuri-shimpo.example/2026/06/12/story-994365
  date: '2026-06-12'
  summary: ヒューマノイドが荷下ろし作業を担い、稼働率は92%に達した。
  why_important: 'It reports: “ヒューマノイドが荷下ろし作業を担い、稼働率は92%に達した”. A rare subject: 2 stories on humanoid robots in the 35 days on record before it. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-0361492031f0
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.68
    feasibility: 0.78
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P1: 2.54
    P5: 2.829
  final_score: 2.6845
  tension_flag: false
  provenance: observed
  entry_id: b4239c5b08c9d5f5a5d7
  date_source: feed
  language: ja
  repeat: false
  picked_by: P5
  routing_terms:
  - 人型ロボット
  - ヒューマノイド
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 2 earlier stories on humanoid robots (+0.14)
    feasibility:
    - 'shipped: “稼働” (0.78)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-004
  domain_id: D03
  title: Graspery raises $95 million to put world models in warehouse robots
  url: https://cap-table-courier.example/2026/06/06/story-629883
  date: '2026-06-06'
  summary: The robotics company says that new picking tasks take hours to learn instead of weeks.
  why_important: 'On mobile robots: an investment or listing (“raises”), with a headline figure of $95 million. A rare subject: 1 story on mobile robots in the 29 days on record before it. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-8c5cbb747ab6
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.6
    feasibility: 0.73
    impact: 0.39
    integrity: 0.48
  persona_scores:
    P1: 2.435
    P5: 2.68
  final_score: 2.5575
  tension_flag: false
  provenance: observed
  entry_id: 53b7a734d0e0f53da6b2
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - warehouse robots
  - robotics
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 1 earlier story on mobile robots (+0.16)
    - 6 days old (-0.09)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$95 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$95 million” (+0.16)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D03-005
  domain_id: D03
  title: Surgical robot stitches a pig's bowel with no human hand on the controls
  url: https://meridian-dispatch.example/2026/06/05/story-721847
  date: '2026-06-05'
  summary: The autonomous robotic system matched surgeons in eight trials, and hospital tests on patients are proposed.
  why_important: 'It reports: “The autonomous robotic system matched surgeons in eight trials, and hospital tests on patients are proposed”. No headline on surgical robots was found in the 28 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-20310f1c29ae
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.68
    feasibility: 0.57
    impact: 0.3
    integrity: 0.64
  persona_scores:
    P1: 2.585
    P5: 2.419
  final_score: 2.502
  tension_flag: false
  provenance: observed
  entry_id: 96fcc1c9ac18e7499e20
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - Surgical robot
  - robotic
  - autonomous
  other_domain_ids:
  - D09
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on surgical robots (+0.20)
    - 7 days old (-0.10)
    feasibility:
    - 'tested: “trials” (0.57)'
    impact:
    - 1 independent source (0.20)
    - touches D03 and D09 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D03-006
  domain_id: D03
  title: Robot hands fold unseen garments after rehearsing in world models
  url: https://larkfield-preprints.example/2026/06/11/story-287940
  date: '2026-06-11'
  summary: Robotic manipulation success rose from 41% to 83% over 600 trials.
  why_important: 'It reports: “Robotic manipulation success rose from 41% to 83% over 600 trials”. A rare subject: 2 stories on robot manipulation in the 34 days on record before it. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-852fc3a4dd98
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.84
    feasibility: 0.3
    impact: 0.24
    integrity: 0.76
  persona_scores:
    P1: 2.83
    P5: 1.882
  final_score: 2.356
  tension_flag: true
  provenance: observed
  entry_id: f46201b1baf15dbb0317
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Robot hands
  - Robotic manipulation
  other_domain_ids:
  - D01
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 2 earlier stories on robot manipulation (+0.14)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    - touches D03 and D01 (+0.04)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension:
    high: P1
    low: P5
    axis: novelty
    spread: 0.334982
  title_translated: null
- id: D03-007
  domain_id: D03
  title: Delivery drones complete 100,000 autonomous flights in Malawi
  url: https://baobab-business.example/2026/06/09/story-505045
  date: '2026-06-09'
  summary: Operator Ndegeway now serves 310 rural sites from four hubs.
  why_important: 'It reports: “Operator Ndegeway now serves 310 rural sites from four hubs”. No headline on drone delivery was found in the 32 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-9782b0e95945
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.71
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P1: 2.49
    P5: 2.153
  final_score: 2.3215
  tension_flag: false
  provenance: observed
  entry_id: d25065c835e0d4cadfcd
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Delivery drones
  - autonomous flights
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 0 earlier stories on drone delivery (+0.20)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-008
  domain_id: D03
  title: Quadruped robot uses world models to cross scree without falling
  url: https://lantern-podium.example/2026/06/09/story-749558
  date: '2026-06-09'
  summary: The legged robot completed a 12 km mountain route in a field test.
  why_important: 'It reports: “The legged robot completed a 12 km mountain route in a field test”. No headline on legged robots was found in the 32 days on record before it. From a conference source, Lantern Podium, with no other report found.'
  source_channel_id: DEMO-36
  source_channel_name: Lantern Podium
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: CN
    format: conf
    scale: meso
  story_id: S-a544c5a43af1
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.87
    feasibility: 0.3
    impact: 0.23
    integrity: 0.6
  persona_scores:
    P1: 2.72
    P5: 1.726
  final_score: 2.223
  tension_flag: true
  provenance: observed
  entry_id: f87c792fca24e217553f
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Quadruped
  - robot
  - legged robot
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 0 earlier stories on legged robots (+0.20)
    - research, ahead of any product (+0.18)
    - 3 days old (-0.04)
    feasibility:
    - 'studied: from a conference source (0.30)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
    - first-hand, from a conference source (+0.12)
  tension:
    high: P1
    low: P5
    axis: novelty
    spread: 0.365441
  title_translated: null
- id: D03-009
  domain_id: D03
  title: Humanoid robot prices fall below $9,000 as Shenzhen makers scale up
  url: https://pearl-delta-wire.example/2026/06/10/story-651107
  date: '2026-06-10'
  summary: Cheaper actuators have halved the cost of an entry model in a year.
  why_important: 'On humanoid robots: a shift in prices or competition (“prices fall”). A rare subject: 1 story on humanoid robots in the 33 days on record before it. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-c04360ea0083
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.65
    feasibility: 0.5
    impact: 0.26
    integrity: 0.4
  persona_scores:
    P1: 2.21
    P5: 1.975
  final_score: 2.0925
  tension_flag: false
  provenance: observed
  entry_id: ebcc1139b066c1dbdb12
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Humanoid robot
  - actuators
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 1 earlier story on humanoid robots (+0.16)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D03-010
  domain_id: D03
  title: Беспилотные грузовики проехали миллион километров по трассе
  url: https://vektor-zavtra.example/2026/06/07/story-127088
  date: '2026-06-07'
  summary: Автономные тягачи с лидарами возят грузы без аварий, оператор расширяет парк роботов.
  why_important: 'It reports: “Автономные тягачи с лидарами возят грузы без аварий, оператор расширяет парк роботов”. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-cc8390345b4e
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.6
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P1: 2.16
    P5: 2.025
  final_score: 2.0925
  tension_flag: false
  provenance: observed
  entry_id: 23aa45f6fbede1a5daaf
  date_source: feed
  language: ru
  repeat: false
  picked_by: P5
  routing_terms:
  - Беспилотные грузовики
  - роботов
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 4 earlier stories on autonomous driving (+0.09)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D04-001
  domain_id: D04
  title: Foldhaven sold to Myrrowen Bio in $780 million enzyme deal
  url: https://meridian-dispatch.example/2026/06/11/story-723486
  date: '2026-06-11'
  summary: The synthetic biology group gains designed proteins already used in detergents.
  why_important: 'Reported by 2 independent channels: Cap Table Courier and Meridian Dispatch. On “enzyme”: a merger or change of ownership (“sold to”), with a headline figure of $780 million.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-730a09272189
  also_reported_by:
  - DEMO-33
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.56
    feasibility: 0.73
    impact: 0.73
    integrity: 0.76
  persona_scores:
    P4: 3.075
    P8: 2.729
  final_score: 2.902
  tension_flag: false
  provenance: observed
  entry_id: 373ba46b750ffa3a1676
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - enzyme
  - synthetic biology
  - designed proteins
  other_domain_ids: []
  other_coverage:
  - title: Myrrowen Bio buys enzyme designer Foldhaven for $780 million
    url: https://cap-table-courier.example/2026/06/11/story-550471
    channel_id: DEMO-33
    date: '2026-06-11'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “sold to” (+0.18)'
    - 'states a concrete amount: “$780 million” (+0.05)'
    impact:
    - 2 independent sources (0.35)
    - states “$780 million” (+0.22)
    - 'a kind of event with wide effects: “sold to” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D04-002
  domain_id: D04
  title: Compact CRISPR enzyme edits 71% of liver cells in primates
  url: https://banyan-bench.example/2026/06/12/story-669232
  date: '2026-06-12'
  summary: The gene editing protein fits in a single viral vector and showed few off-target changes.
  why_important: 'It reports: “The gene editing protein fits in a single viral vector and showed few off-target changes”. One of 3 stories on gene editing in the last 7 days. From a research source, Banyan Bench Reports, with no other report found.'
  source_channel_id: DEMO-21
  source_channel_name: Banyan Bench Reports
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: IN_SEA
    format: paper
    scale: micro
  story_id: S-0d56c6c4d086
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.75
    feasibility: 0.3
    impact: 0.29
    integrity: 0.84
  persona_scores:
    P4: 2.825
    P8: 2.675
  final_score: 2.75
  tension_flag: false
  provenance: observed
  entry_id: 2118ca093485b2f2de53
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - CRISPR
  - enzyme
  - gene editing
  - viral vector
  - cells
  - protein
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 10 earlier stories on gene editing (+0.04)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    - states “71%” (+0.09)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D04-003
  domain_id: D04
  title: Gene drive mosquitoes collapse a caged population in eleven generations
  url: https://acacia-field-station.example/2026/06/02/story-041823
  date: '2026-06-02'
  summary: Researchers in Tanzania say that any release of the genetically engineered insects is years away.
  why_important: 'It reports: “Researchers in Tanzania say that any release of the genetically engineered insects is years away”. A rare subject: 1 story on genetic engineering in the 25 days on record before it. Rests on one report, by Acacia Field Station.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-f3559a3db833
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.76
    feasibility: 0.36
    impact: 0.26
    integrity: 0.72
  persona_scores:
    P4: 2.66
    P8: 2.628
  final_score: 2.644
  tension_flag: false
  provenance: observed
  entry_id: 1427a64b4075fd15354e
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Gene drive
  - genetically engineered
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on genetic engineering (+0.16)
    - research, ahead of any product (+0.18)
    - 10 days old (-0.15)
    feasibility:
    - 'studied: “Researchers” (0.36)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
  tension: null
  title_translated: null
- id: D04-004
  domain_id: D04
  title: Plasmid shortage stalls gene therapy production at three biotech plants
  url: https://monsoon-post.example/2026/06/11/story-229679
  date: '2026-06-11'
  summary: A contaminated batch at the main supplier has left viral vector makers with six weeks of stock.
  why_important: 'On gene therapy: a sign of supply strain (“shortage”). No headline on gene therapy was found in the 34 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-894497646be9
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.74
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P4: 2.56
    P8: 2.64
  final_score: 2.6
  tension_flag: false
  provenance: observed
  entry_id: c126a05c167444fefff9
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - gene therapy
  - biotech
  - Plasmid
  - viral vector
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 0 earlier stories on gene therapy (+0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “shortage” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D04-005
  domain_id: D04
  title: New rules put gene-edited crops and microbes on a faster approval track
  url: https://atlantic-rulebook.example/2026/06/09/story-966053
  date: '2026-06-09'
  summary: The regulation exempts gene editing that breeding could have achieved, and would cut biotech reviews from four years to one.
  why_important: 'On gene editing: a move on laws or rules (“New rules”). It reports: “The regulation exempts gene editing that breeding could have achieved, and would cut biotech reviews from four years to one”. One of 3 stories on gene editing in the last 7 days. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-0c2e69c65e48
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.52
    feasibility: 0.29
    impact: 0.36
    integrity: 0.92
  persona_scores:
    P4: 2.665
    P8: 2.207
  final_score: 2.436
  tension_flag: false
  provenance: observed
  entry_id: b5bf692f8b009172b067
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - gene-edited
  - gene editing
  - biotech
  - microbes
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 8 earlier stories on gene editing (+0.05)
    - 3 days old (-0.04)
    feasibility:
    - 'proposed: “could” (0.29)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “New rules” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D04-006
  domain_id: D04
  title: DNA synthesis providers must screen every order from January
  url: https://atlantic-rulebook.example/2026/06/10/story-598871
  date: '2026-06-10'
  summary: The final biosecurity rule covers benchtop synthesizers and sequences as short as 50 bases.
  why_important: 'It reports: “The final biosecurity rule covers benchtop synthesizers and sequences as short as 50 bases”. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-4608d0ab3f16
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P4: 2.64
    P8: 2.12
  final_score: 2.38
  tension_flag: false
  provenance: observed
  entry_id: 0f417a198fb3d7f04fa2
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - DNA synthesis
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D04-007
  domain_id: D04
  title: 合成生物企业青蘅生物万吨级生物基尼龙产线投产
  url: https://chaoxi-keji.example/2026/06/01/story-742273
  date: '2026-06-01'
  summary: 该产线利用基因编辑菌株发酵，成本接近石化路线。
  why_important: 'On synthetic biology: a move on capacity or a new market (“投产”). No headline on synthetic biology was found in the 24 days on record before it. Rests on one report, by 潮汐科技报.'
  source_channel_id: DEMO-06
  source_channel_name: 潮汐科技报
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: meso
  story_id: S-cfe9dfaaa814
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.63
    feasibility: 0.9
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P4: 2.345
    P8: 2.315
  final_score: 2.33
  tension_flag: false
  provenance: observed
  entry_id: d03449a1fa5f125a49d6
  date_source: feed
  language: zh-CN
  repeat: false
  picked_by: P4
  routing_terms:
  - 合成生物
  - 生物基
  - 基因编辑
  - 菌株
  - 发酵
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 0 earlier stories on synthetic biology (+0.20)
    - 11 days old (-0.16)
    feasibility:
    - 'shipped: “投产” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D04-008
  domain_id: D04
  title: Lysara banks $140 million to take phage therapy into phase 3
  url: https://cap-table-courier.example/2026/06/11/story-874191
  date: '2026-06-11'
  summary: The drug developer targets infected hip and knee implants.
  why_important: 'On bacteriophages: a headline figure of $140 million, in testing or under construction (“phase 3”). One of 12 stories on bacteriophages in the last 7 days. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-71f828976af2
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.54
    feasibility: 0.65
    impact: 0.44
    integrity: 0.48
  persona_scores:
    P4: 2.295
    P8: 2.225
  final_score: 2.26
  tension_flag: false
  provenance: observed
  entry_id: 4b4040252b58579b5ef1
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - phage
  other_domain_ids:
  - D09
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.49)
    - 9 earlier stories on bacteriophages (+0.05)
    feasibility:
    - 'tested: “phase 3” (0.60)'
    - 'states a concrete amount: “$140 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$140 million” (+0.17)
    - touches D04 and D09 (+0.04)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D04-009
  domain_id: D04
  title: Cell-free system makes freeze-dried enzymes for a cent a reaction
  url: https://banyan-bench.example/2026/05/30/story-044047
  date: '2026-05-30'
  summary: The synthetic biology kit stayed active for six months at 35 degrees.
  why_important: 'It reports: “The synthetic biology kit stayed active for six months at 35 degrees”. From a research source, Banyan Bench Reports, with no other report found.'
  source_channel_id: DEMO-21
  source_channel_name: Banyan Bench Reports
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: IN_SEA
    format: paper
    scale: micro
  story_id: S-35d145b5ef1a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.52
    feasibility: 0.3
    impact: 0.2
    integrity: 0.84
  persona_scores:
    P4: 2.39
    P8: 2.01
  final_score: 2.2
  tension_flag: false
  provenance: observed
  entry_id: 447e093196cf22d5ba58
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Cell-free
  - enzymes
  - synthetic biology
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - research, ahead of any product (+0.18)
    - 13 days old (-0.20)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D04-010
  domain_id: D04
  title: India opens a shared biofoundry with 60,000 litres of fermenters
  url: https://monsoon-post.example/2026/06/03/story-138949
  date: '2026-06-03'
  summary: Synthetic biology startups can rent biomanufacturing capacity by the week.
  why_important: 'It reports: “Synthetic biology startups can rent biomanufacturing capacity by the week”. A rare subject: 1 story on synthetic biology in the 26 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-2496baa27c41
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.59
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P4: 2.235
    P8: 2.165
  final_score: 2.2
  tension_flag: false
  provenance: observed
  entry_id: 7f903c881b2f499ab131
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - biofoundry
  - Synthetic biology
  - biomanufacturing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on synthetic biology (+0.16)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-001
  domain_id: D05
  title: Corvane lands its reusable rocket booster on the third attempt
  url: https://perigee-notes.example/2026/06/12/story-123988
  date: '2026-06-12'
  summary: The launch put 22 satellites in low Earth orbit before the first stage touched down at sea.
  why_important: 'Reported by 3 independent channels in 2 regions: Baobab Business Daily, Perigee Notes and Meridian Dispatch. It reports: “The launch put 22 satellites in low Earth orbit before the first stage touched down at sea”. No headline on reusable rockets was found in the 35 days on record before it.'
  source_channel_id: DEMO-11
  source_channel_name: Perigee Notes
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-853032363f20
  also_reported_by:
  - DEMO-01
  - DEMO-03
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.77
    feasibility: 0.5
    impact: 0.55
    integrity: 0.75
  persona_scores:
    P1: 3.09
    P7: 2.756
  final_score: 2.923
  tension_flag: false
  provenance: observed
  entry_id: f779d77453f41479c500
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - reusable rocket
  - rocket booster
  - satellites
  - low Earth orbit
  - first stage
  other_domain_ids: []
  other_coverage:
  - title: Corvane rocket booster lands at sea after launching 22 satellites
    url: https://baobab-business.example/2026/06/12/story-365987
    channel_id: DEMO-03
    date: '2026-06-12'
  - title: Reusable booster from Corvane sticks its first landing at sea
    url: https://meridian-dispatch.example/2026/06/12/story-058572
    channel_id: DEMO-01
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on reusable rockets (+0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 3 independent sources (0.44)
    - carried in AF and US_EU (+0.08)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - corroborated by 2 independent sources (+0.19)
  tension: null
  title_translated: null
- id: D05-002
  domain_id: D05
  title: Satellite operators would post a deorbit bond under proposed licence terms
  url: https://atlantic-rulebook.example/2026/06/10/story-513910
  date: '2026-06-10'
  summary: The space regulator suggests $150,000 for each spacecraft left in orbit after five years.
  why_important: 'On space debris: so far a plan or a prospect (“would”). It reports: “The space regulator suggests $150,000 for each spacecraft left in orbit after five years”. No headline on space debris was found in the 33 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-9d4d27120672
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.72
    feasibility: 0.2
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P1: 2.72
    P7: 2.486
  final_score: 2.603
  tension_flag: false
  provenance: observed
  entry_id: edd9cec8438a00288007
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Satellite
  - deorbit
  - spacecraft
  - in orbit
  - space
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 0 earlier stories on space debris (+0.20)
    - 2 days old (-0.03)
    feasibility:
    - 'proposed: “would” (0.20)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D05-003
  domain_id: D05
  title: Laser links between rival satellite constellations pass an orbital test
  url: https://pacific-interop.example/2026/06/03/story-336595
  date: '2026-06-03'
  summary: Terminals from three makers exchanged data at 100 gigabits a second.
  why_important: 'It reports: “Terminals from three makers exchanged data at 100 gigabits a second”. A rare subject: 1 story on satellite constellations in the 26 days on record before it. From a standards body, Pacific Interop Circular, with no other report found.'
  source_channel_id: DEMO-32
  source_channel_name: Pacific Interop Circular
  source_shard: std
  axis_tags:
    temporal: T-5Y
    geographic: JP_KR
    format: std
    scale: meso
  story_id: S-9ec5f697d388
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.57
    feasibility: 0.5
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P1: 2.46
    P7: 2.716
  final_score: 2.588
  tension_flag: false
  provenance: observed
  entry_id: e8c883e777d1a575640c
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - satellite constellations
  - orbital
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 1 earlier story on satellite constellations (+0.16)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D05-004
  domain_id: D05
  title: Direct-to-phone satellite texting goes live across Indonesia
  url: https://monsoon-post.example/2026/06/09/story-941760
  date: '2026-06-09'
  summary: Langitaut's LEO constellation covers 6,000 inhabited islands.
  why_important: 'On “satellite”: a launch or deployment (“goes live”). Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-7f29f4a7f826
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.49
    feasibility: 0.9
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P1: 2.25
    P7: 2.747
  final_score: 2.4985
  tension_flag: false
  provenance: observed
  entry_id: 275d641e1b93ad3da06c
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - satellite
  - LEO
  - constellation
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 3 days old (-0.04)
    feasibility:
    - 'shipped: “goes live” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-005
  domain_id: D05
  title: Spent upper stage breaks into 700 pieces of orbital debris
  url: https://perigee-notes.example/2026/06/11/story-440625
  date: '2026-06-11'
  summary: Satellite operators at 780 km have made 31 avoidance manoeuvres since Monday.
  why_important: 'It reports: “Satellite operators at 780 km have made 31 avoidance manoeuvres since Monday”. A rare subject: 1 story on space debris in the 34 days on record before it. Rests on one report, by Perigee Notes.'
  source_channel_id: DEMO-11
  source_channel_name: Perigee Notes
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-dc186017cdfc
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.75
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P1: 2.54
    P7: 2.21
  final_score: 2.375
  tension_flag: false
  provenance: observed
  entry_id: 12c51351cde2eea5d1ad
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - upper stage
  - orbital debris
  - Satellite
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 1 earlier story on space debris (+0.17)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-006
  domain_id: D05
  title: Nigeria orders two communications satellites for $480 million
  url: https://baobab-business.example/2026/06/05/story-783656
  date: '2026-06-05'
  summary: The space agency will retire its only geostationary spacecraft in 2029.
  why_important: 'On “satellites”: a headline figure of $480 million. It reports: “The space agency will retire its only geostationary spacecraft in 2029”. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-3698dffc761b
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.41
    feasibility: 0.55
    impact: 0.47
    integrity: 0.56
  persona_scores:
    P1: 2.125
    P7: 2.303
  final_score: 2.214
  tension_flag: false
  provenance: observed
  entry_id: 91271953e608cb56de75
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - satellites
  - space agency
  - geostationary
  - spacecraft
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$480 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$480 million” (+0.21)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-007
  domain_id: D05
  title: Argentina prueba con éxito un cohete suborbital de combustible líquido
  url: https://brujula-austral.example/2026/06/01/story-065893
  date: '2026-06-01'
  summary: El lanzamiento alcanzó 110 kilómetros y prepara un lanzador de satélites propio.
  why_important: 'On “cohete”: in testing or under construction (“prueba con éxito”). Rests on one report, by Brújula Austral.'
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-66c7d2efcfbf
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.46
    feasibility: 0.6
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P1: 2.04
    P7: 2.288
  final_score: 2.164
  tension_flag: false
  provenance: observed
  entry_id: 2adcf18c5d3c7de367cf
  date_source: feed
  language: es
  repeat: false
  picked_by: P7
  routing_terms:
  - cohete
  - suborbital
  - satélites
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 11 days old (-0.16)
    feasibility:
    - 'tested: “prueba con éxito” (0.60)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-008
  domain_id: D05
  title: 星槎航天完成液氧甲烷火箭发动机长程试车
  url: https://chaoxi-keji.example/2026/06/07/story-609624
  date: '2026-06-07'
  summary: 发动机连续工作500秒，运载火箭计划明年首飞并发射卫星。
  why_important: 'It reports: “发动机连续工作500秒，运载火箭计划明年首飞并发射卫星”. No headline on launch vehicles was found in the 30 days on record before it. Rests on one report, by 潮汐科技报.'
  source_channel_id: DEMO-06
  source_channel_name: 潮汐科技报
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: meso
  story_id: S-02f5cd85e133
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.85
    feasibility: 0.29
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P1: 2.555
    P7: 1.765
  final_score: 2.16
  tension_flag: true
  provenance: observed
  entry_id: 28cb12536ae8e3c44c40
  date_source: feed
  language: zh-CN
  repeat: false
  picked_by: P1
  routing_terms:
  - 航天
  - 火箭发动机
  - 运载火箭
  - 卫星
  - 发射
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on launch vehicles (+0.20)
    - 'the summary claims something new: “首飞” (+0.10)'
    - 5 days old (-0.07)
    feasibility:
    - 'proposed: “计划” (0.29)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension:
    high: P1
    low: P7
    axis: novelty
    spread: 0.309198
  title_translated: null
- id: D05-009
  domain_id: D05
  title: 小型ロケット、民間射場から衛星の軌道投入に成功
  url: https://karakuri-shimpo.example/2026/06/08/story-705797
  date: '2026-06-08'
  summary: 3度目の打ち上げで、重さ100キロの観測衛星を高度500キロに運んだ。
  why_important: 'It reports: “3度目の打ち上げで、重さ100キロの観測衛星を高度500キロに運んだ”. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-c1b5355a16ab
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P1: 2.08
    P7: 2.141
  final_score: 2.1105
  tension_flag: false
  provenance: observed
  entry_id: 80cdd0635907a90b9518
  date_source: feed
  language: ja
  repeat: false
  picked_by: P1
  routing_terms:
  - 衛星
  - ロケット
  - 軌道
  - 打ち上げ
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-010
  domain_id: D05
  title: Air-breathing thruster patent aims at satellites in very low orbit
  url: https://claim-one.example/2026/06/06/story-179841
  date: '2026-06-06'
  summary: The concept would let a spacecraft stay at 200 km without carrying propellant.
  why_important: 'It reports: “The concept would let a spacecraft stay at 200 km without carrying propellant”. From a patent source, Claim One, with no other report found.'
  source_channel_id: DEMO-27
  source_channel_name: Claim One
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: US_EU
    format: patent
    scale: micro
  story_id: S-c16244983601
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.46
    feasibility: 0.2
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P1: 1.98
    P7: 2.058
  final_score: 2.019
  tension_flag: false
  provenance: observed
  entry_id: 2e43d8941751767be197
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - satellites
  - thruster
  - orbit
  - spacecraft
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 6 days old (-0.09)
    feasibility:
    - 'proposed: from a patent source (0.20)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a patent source (+0.12)
  tension: null
  title_translated: null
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
  persona_id: P3
  cross_check_personas:
  - P7
  - P12
  intrinsic:
    novelty: 0.75
    feasibility: 0.55
    impact: 0.51
    integrity: 0.92
  persona_scores:
    P3: 3.275
    P7: 3.145
    P12: 3.878
  final_score: 3.432667
  tension_flag: false
  provenance: observed
  entry_id: af4b688765dcfd2d9dba
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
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
- id: D06-002
  domain_id: D06
  title: Electricity authority admits sodium-ion bids to its 2 GW storage auction
  url: https://dhow-policy-register.example/2026/06/08/story-040710
  date: '2026-06-08'
  summary: Winners will receive fifteen-year contracts to shift solar power into the evening.
  why_important: 'On sodium-ion batteries: a headline figure of 2 GW. It reports: “Winners will receive fifteen-year contracts to shift solar power into the evening”. A rare subject: 3 stories on sodium-ion batteries in the 31 days on record before it. From a government source, Dhow Policy Register, with no other report found.'
  source_channel_id: DEMO-24
  source_channel_name: Dhow Policy Register
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: MENA
    format: gov
    scale: macro
  story_id: S-aaaddff3192c
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.59
    feasibility: 0.55
    impact: 0.55
    integrity: 0.84
  persona_scores:
    P7: 2.957
    P3: 3.075
    P12: 3.646
  final_score: 3.226
  tension_flag: false
  provenance: observed
  entry_id: 9cabe21de34d75d8e4f0
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - sodium-ion
  - Electricity
  - GW
  - solar power
  - storage
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 3 earlier stories on sodium-ion batteries (+0.11)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “2 GW” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “2 GW” (+0.29)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D06-003
  domain_id: D06
  title: Chile orders a digital twin of its electricity network after blackout
  url: https://cordillera-bulletin.example/2026/06/09/story-594981
  date: '2026-06-09'
  summary: ''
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
  - P3
  - P12
  intrinsic:
    novelty: 0.51
    feasibility: 0.68
    impact: 0.36
    integrity: 0.79
  persona_scores:
    P7: 2.933
    P3: 2.875
    P12: 3.115
  final_score: 2.974333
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
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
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
    - no summary to check the title against (-0.05)
  tension: null
  title_translated: null
- id: D06-004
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
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.62
    feasibility: 0.55
    impact: 0.52
    integrity: 0.56
  persona_scores:
    P7: 2.391
    P3: 2.5
    P12: 3.109
  final_score: 2.666667
  tension_flag: false
  provenance: observed
  entry_id: 7be94446e0963fbbc23e
  date_source: feed
  language: es
  repeat: false
  picked_by: P12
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
- id: D06-005
  domain_id: D06
  title: Offshore-Windpark liefert erstmals Strom ohne Förderung
  url: https://werkhalle-heute.example/2026/06/02/story-291193
  date: '2026-06-02'
  summary: Die 960 Megawatt starke Windkraftanlage vor Borkum ist vollständig am Netz.
  why_important: 'On wind power: presented as new (“erstmals”). For scale: “Die 960 Megawatt starke Windkraftanlage vor Borkum ist vollständig am Netz”. A rare subject: 1 story on wind power in the 25 days on record before it. Rests on one report, by Werkhalle Heute.'
  source_channel_id: DEMO-17
  source_channel_name: Werkhalle Heute
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-9fdc29afb53a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.83
    feasibility: 0.55
    impact: 0.4
    integrity: 0.56
  persona_scores:
    P7: 2.394
    P3: 2.485
    P12: 3.076
  final_score: 2.651667
  tension_flag: false
  provenance: observed
  entry_id: b96cd9eeacd20ae587e8
  date_source: feed
  language: de
  repeat: false
  picked_by: P3
  routing_terms:
  - Windpark
  - Strom
  - Windkraftanlage
  - Megawatt
  - Offshore
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on wind power (+0.16)
    - 'the title claims something new: “erstmals” (+0.25)'
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “960 Megawatt” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “960 Megawatt” (+0.17)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D06-006
  domain_id: D06
  title: Fire test for sodium-ion batteries enters public review
  url: https://draft-and-ballot.example/2026/06/10/story-777678
  date: '2026-06-10'
  summary: The draft would let energy storage units travel fully discharged under lighter rules.
  why_important: 'It reports: “The draft would let energy storage units travel fully discharged under lighter rules”. One of 12 stories on sodium-ion batteries in the last 7 days. From a standards body, Draft & Ballot, with no other report found.'
  source_channel_id: DEMO-31
  source_channel_name: Draft & Ballot
  source_shard: std
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: std
    scale: meso
  story_id: S-1318982445b6
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P12
  intrinsic:
    novelty: 0.54
    feasibility: 0.29
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P3: 2.47
    P7: 2.392
    P12: 2.757
  final_score: 2.539667
  tension_flag: false
  provenance: observed
  entry_id: d0f68324a8140e5e72cd
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - sodium-ion
  - energy storage
  - batteries
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 7 earlier stories on sodium-ion batteries (+0.06)
    - 2 days old (-0.03)
    feasibility:
    - 'proposed: “draft” (0.29)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D06-007
  domain_id: D06
  title: Data centres queue for 46 GW of grid connections in Texas
  url: https://busbar-brief.example/2026/06/05/story-697150
  date: '2026-06-05'
  summary: AI computing demand could lift wholesale electricity prices by a fifth, the operator warns.
  why_important: 'On power grid: a headline figure of 46 GW. It reports: “AI computing demand could lift wholesale electricity prices by a fifth, the operator warns”. A rare subject: 1 story on power grid in the 28 days on record before it. Rests on one report, by The Busbar Brief.'
  source_channel_id: DEMO-12
  source_channel_name: The Busbar Brief
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-3827c4ceed97
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.59
    feasibility: 0.34
    impact: 0.6
    integrity: 0.56
  persona_scores:
    P7: 2.107
    P3: 2.355
    P12: 3.147
  final_score: 2.536333
  tension_flag: true
  provenance: observed
  entry_id: 09b6d228832bd8b45fba
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - grid connections
  - GW
  - electricity prices
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 1 earlier story on power grid (+0.16)
    - 7 days old (-0.10)
    feasibility:
    - 'proposed: “could” (0.29)'
    - 'states a concrete amount: “46 GW” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “46 GW” (+0.37)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension:
    high: P12
    low: P7
    axis: impact
    spread: 0.330473
  title_translated: null
- id: D06-008
  domain_id: D06
  title: تشغيل محطة طاقة شمسية بقدرة 1.5 غيغاواط في صعيد مصر
  url: https://manarat-alghad.example/2026/06/01/story-172107
  date: '2026-06-01'
  summary: توفر المحطة الكهرباء لمليون منزل وتضم بطاريات لتخزين الطاقة.
  why_important: 'On solar power: a headline figure of 1.5 غيغاواط. A rare subject: 3 stories on solar power in the 24 days on record before it. Rests on one report, by منارة الغد.'
  source_channel_id: DEMO-08
  source_channel_name: منارة الغد
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: MENA
    format: news
    scale: macro
  story_id: S-0846666ebdca
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.53
    feasibility: 0.55
    impact: 0.54
    integrity: 0.48
  persona_scores:
    P7: 2.214
    P3: 2.315
    P12: 2.91
  final_score: 2.479667
  tension_flag: false
  provenance: observed
  entry_id: 6504425cc07a72100ea8
  date_source: feed
  language: ar
  repeat: false
  picked_by: P12
  routing_terms:
  - طاقة شمسية
  - لتخزين الطاقة
  - الكهرباء
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 3 earlier stories on solar power (+0.10)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “1.5 غيغاواط” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “1.5 غيغاواط” (+0.28)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D06-009
  domain_id: D06
  title: Fusion startup holds plasma for 22 minutes, still far from net energy
  url: https://hallway-proceedings.example/2026/06/03/story-878314
  date: '2026-06-03'
  summary: Sunwrought's tokamak used high-temperature superconducting magnets.
  why_important: 'It reports: “Sunwrought''s tokamak used high-temperature superconducting magnets”. No headline on fusion energy was found in the 26 days on record before it. From a conference source, Hallway Proceedings, with no other report found.'
  source_channel_id: DEMO-35
  source_channel_name: Hallway Proceedings
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: conf
    scale: micro
  story_id: S-31454ee00279
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.7
    feasibility: 0.3
    impact: 0.2
    integrity: 0.68
  persona_scores:
    P7: 2.12
    P3: 2.21
    P12: 2.584
  final_score: 2.304667
  tension_flag: false
  provenance: observed
  entry_id: bf9906ce42d29c61e898
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - Fusion startup
  - energy
  - tokamak
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on fusion energy (+0.20)
    - research, ahead of any product (+0.18)
    - 'more of something known: “still” (-0.12)'
    - 9 days old (-0.14)
    feasibility:
    - 'studied: from a conference source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a conference source (+0.12)
  tension: null
  title_translated: null
- id: D06-010
  domain_id: D06
  title: Digital twin helps a Kenyan geothermal plant lift output 6%
  url: https://baobab-business.example/2026/05/31/story-943168
  date: '2026-05-31'
  summary: Engineers test turbine and well settings virtually before changing power generation.
  why_important: 'It reports: “Engineers test turbine and well settings virtually before changing power generation”. A rare subject: 1 story on geothermal energy in the 23 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-1b03506d809e
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.49
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P7: 2.147
    P3: 2.125
    P12: 2.369
  final_score: 2.213667
  tension_flag: false
  provenance: observed
  entry_id: 48e37b0b4a830c5aaaba
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - geothermal
  - power generation
  - turbine
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 1 earlier story on geothermal energy (+0.15)
    - 12 days old (-0.18)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D07-001
  domain_id: D07
  title: 카이소라, 반도체 유리기판 양산 돌입
  url: https://saebyeok-tech.example/2026/06/12/story-207488
  date: '2026-06-12'
  summary: 월 4만 장 규모로 첨단 패키징용 기판을 공급한다.
  why_important: 'On advanced packaging: a launch or deployment (“양산”). One of 12 stories on advanced packaging in the last 7 days. Rests on one report, by 새벽테크.'
  source_channel_id: DEMO-05
  source_channel_name: 새벽테크
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: news
    scale: meso
  story_id: S-99cfdeb1ae51
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.62
    feasibility: 0.9
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 3.111
    P2: 3.015
  final_score: 3.063
  tension_flag: false
  provenance: observed
  entry_id: b6b04655422d3b5abde6
  date_source: feed
  language: ko
  repeat: false
  picked_by: P2
  routing_terms:
  - 반도체
  - 유리기판
  - 첨단 패키징
  - 기판
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 13 earlier stories on advanced packaging (+0.02)
    feasibility:
    - 'shipped: “양산” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D07-002
  domain_id: D07
  title: Open-source RISC-V core tapes out on a 12 nm shuttle
  url: https://merge-window-weekly.example/2026/06/02/story-917038
  date: '2026-06-02'
  summary: The chip design was completed with free EDA tools alone.
  why_important: 'It reports: “The chip design was completed with free EDA tools alone”. No headline on RISC-V was found in the 25 days on record before it. Rests on one report, by Merge Window Weekly.'
  source_channel_id: DEMO-29
  source_channel_name: Merge Window Weekly
  source_shard: oss
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: oss
    scale: micro
  story_id: S-bc38e73cb87d
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.55
    feasibility: 0.78
    impact: 0.2
    integrity: 0.56
  persona_scores:
    P5: 2.775
    P2: 2.695
  final_score: 2.735
  tension_flag: false
  provenance: observed
  entry_id: d2ef22f7f4e847138ca3
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - RISC-V
  - chip design
  - EDA
  - nm
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.50)
    - 0 earlier stories on RISC-V (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - 'shipped: “completed” (0.78)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D07-003
  domain_id: D07
  title: Chip subsidy scheme extended to cover glass substrates
  url: https://atlantic-rulebook.example/2026/06/08/story-352525
  date: '2026-06-08'
  summary: Semiconductor materials projects can claim a quarter of their capital cost.
  why_important: 'On advanced packaging: a matter of government plans or support (“subsidy”). One of 12 stories on advanced packaging in the last 7 days. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-a995d2cd02fa
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.56
    feasibility: 0.5
    impact: 0.36
    integrity: 0.92
  persona_scores:
    P2: 2.74
    P5: 2.518
  final_score: 2.629
  tension_flag: false
  provenance: observed
  entry_id: 1bcd9e2a1e832ea93924
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - glass substrates
  - Chip
  - Semiconductor
  - materials
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 4 earlier stories on advanced packaging (+0.10)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “subsidy” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D07-004
  domain_id: D07
  title: 北陸の新工場、2ナノ半導体の試作ウエハーを公開
  url: https://karakuri-shimpo.example/2026/06/09/story-891692
  date: '2026-06-09'
  summary: EUV露光装置を使い、来年後半の量産を目指す。
  why_important: 'On leading-edge process nodes: a move on capacity or a new market (“新工場”). It reports: “EUV露光装置を使い、来年後半の量産を目指す”. No headline on leading-edge process nodes was found in the 32 days on record before it. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-badf854319e5
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.75
    feasibility: 0.6
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 2.4
    P2: 2.48
  final_score: 2.44
  tension_flag: false
  provenance: observed
  entry_id: 1e7054b3494258845ece
  date_source: feed
  language: ja
  repeat: false
  picked_by: P2
  routing_terms:
  - 2ナノ
  - 半導体
  - ウエハー
  - EUV
  - 露光装置
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 0 earlier stories on leading-edge process nodes (+0.20)
    - 3 days old (-0.04)
    feasibility:
    - 'tested: “試作” (0.60)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D07-005
  domain_id: D07
  title: Memory chip prices jump 27% as HBM crowds out ordinary DRAM
  url: https://meridian-dispatch.example/2026/06/11/story-307245
  date: '2026-06-11'
  summary: PC makers warn of shortages until new fabs open next year.
  why_important: 'On high-bandwidth memory: a shift in prices or competition (“prices jump”), with a headline figure of 27%. A rare subject: 1 story on high-bandwidth memory in the 34 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-07ee9b1109e2
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.71
    feasibility: 0.5
    impact: 0.32
    integrity: 0.64
  persona_scores:
    P2: 2.475
    P5: 2.263
  final_score: 2.369
  tension_flag: false
  provenance: observed
  entry_id: 406e9199ae9658c84289
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - Memory chip
  - HBM
  - DRAM
  - fabs
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 1 earlier story on high-bandwidth memory (+0.17)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “27%” (+0.06)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D07-006
  domain_id: D07
  title: Allies tighten export controls on chip tool servicing
  url: https://wafer-and-lathe.example/2026/06/02/story-745301
  date: '2026-06-02'
  summary: The trade restrictions stop engineers from maintaining lithography equipment at 30 semiconductor fabs.
  why_important: 'On “chip”: a matter of tariffs, sanctions or export controls (“export controls”). Also bears on Geopolitics & Supply Chain. Rests on one report, by Wafer & Lathe.'
  source_channel_id: DEMO-10
  source_channel_name: Wafer & Lathe
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-af398e3f7429
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.39
    feasibility: 0.5
    impact: 0.37
    integrity: 0.64
  persona_scores:
    P2: 2.39
    P5: 2.192
  final_score: 2.291
  tension_flag: false
  provenance: observed
  entry_id: 95980fef227ca89c0024
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - chip
  - lithography
  - semiconductor
  - fabs
  other_domain_ids:
  - D13
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “export controls” (+0.10)'
    - touches D07 and D13 (+0.04)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D07-007
  domain_id: D07
  title: Torvane foundry reports 70% yield on its 2 nm process
  url: https://wafer-and-lathe.example/2026/06/04/story-949269
  date: '2026-06-04'
  summary: Gate-all-around transistors are now shipping to two smartphone chip customers.
  why_important: 'It reports: “Gate-all-around transistors are now shipping to two smartphone chip customers”. Rests on one report, by Wafer & Lathe.'
  source_channel_id: DEMO-10
  source_channel_name: Wafer & Lathe
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-82431606c03c
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.43
    feasibility: 0.5
    impact: 0.32
    integrity: 0.64
  persona_scores:
    P2: 2.335
    P5: 2.179
  final_score: 2.257
  tension_flag: false
  provenance: observed
  entry_id: b7e90839f3050acd0469
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - foundry
  - Gate-all-around
  - transistors
  - chip
  - nm
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “70%” (+0.09)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D07-008
  domain_id: D07
  title: Photoresist plant fire threatens EUV lithography supply
  url: https://wafer-and-lathe.example/2026/05/30/story-376201
  date: '2026-05-30'
  summary: Chipmakers hold about six weeks of stock.
  why_important: 'On lithography: a warning sign (“threatens”). A rare subject: 2 stories on lithography in the 22 days on record before it. Rests on one report, by Wafer & Lathe.'
  source_channel_id: DEMO-10
  source_channel_name: Wafer & Lathe
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-48fef73ad316
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.45
    feasibility: 0.5
    impact: 0.23
    integrity: 0.64
  persona_scores:
    P2: 2.21
    P5: 2.14
  final_score: 2.175
  tension_flag: false
  provenance: observed
  entry_id: 6d7a6f6b8b7d31e3affd
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Photoresist
  - EUV
  - lithography
  - Chipmakers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 2 earlier stories on lithography (+0.12)
    - 13 days old (-0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D07-009
  domain_id: D07
  title: Molybdenum disulfide transistors grown across a 300 mm wafer
  url: https://larkfield-preprints.example/2026/06/01/story-064839
  date: '2026-06-01'
  summary: The two-dimensional semiconductor showed 98% working devices.
  why_important: 'It reports: “The two-dimensional semiconductor showed 98% working devices”. No headline on 2D materials was found in the 24 days on record before it. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-548cc64ce783
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.78
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P2: 2.05
    P5: 1.844
  final_score: 1.947
  tension_flag: false
  provenance: observed
  entry_id: 7289f9ad206df4d3d00d
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - Molybdenum disulfide
  - transistors
  - wafer
  - semiconductor
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on 2D materials (+0.20)
    - research, ahead of any product (+0.18)
    - 11 days old (-0.16)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D07-010
  domain_id: D07
  title: 八英寸碳化硅晶圆价格一年下跌四成
  url: https://chaoxi-keji.example/2026/06/03/story-568915
  date: '2026-06-03'
  summary: 产能过剩令多家功率半导体企业推迟扩产。
  why_important: 'It reports: “产能过剩令多家功率半导体企业推迟扩产”. A rare subject: 1 story on power semiconductors in the 26 days on record before it. Rests on one report, by 潮汐科技报.'
  source_channel_id: DEMO-06
  source_channel_name: 潮汐科技报
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: meso
  story_id: S-2dbb4279a17d
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.61
    feasibility: 0.29
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P2: 1.71
    P5: 1.503
  final_score: 1.6065
  tension_flag: false
  provenance: observed
  entry_id: 82dbbe6fd0393dacac6b
  date_source: feed
  language: zh-CN
  repeat: false
  picked_by: P5
  routing_terms:
  - 碳化硅
  - 晶圆
  - 功率半导体
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 1 earlier story on power semiconductors (+0.16)
    - 9 days old (-0.14)
    feasibility:
    - 'proposed: “推迟” (0.29)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D08-001
  domain_id: D08
  title: Ocean heat sets a May record as coral bleaching reaches 61% of reefs
  url: https://acacia-field-station.example/2026/06/12/story-740152
  date: '2026-06-12'
  summary: Climate scientists report marine heatwaves in all three tropical basins.
  why_important: 'Reported by 2 independent channels in 2 regions: Meridian Dispatch and Acacia Field Station. On ocean warming: so far a plan or a prospect (“May”). No headline on ocean warming was found in the 35 days on record before it.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-ee38bfaffac5
  also_reported_by:
  - DEMO-01
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P6
  - P12
  intrinsic:
    novelty: 0.77
    feasibility: 0.2
    impact: 0.58
    integrity: 0.84
  persona_scores:
    P4: 3.095
    P6: 2.87
    P12: 3.735
  final_score: 3.233333
  tension_flag: false
  provenance: observed
  entry_id: 1ae3e3065ebfa824494b
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - coral bleaching
  - Climate scientists
  - marine heatwaves
  - Ocean
  - heat
  other_domain_ids: []
  other_coverage:
  - title: Coral bleaching hits 61% of reefs after record May ocean heat
    url: https://meridian-dispatch.example/2026/06/12/story-561161
    channel_id: DEMO-01
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on ocean warming (+0.20)
    feasibility:
    - 'proposed: “May” (0.20)'
    impact:
    - 2 independent sources (0.35)
    - carried in US_EU and AF (+0.08)
    - states “61%” (+0.09)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D08-002
  domain_id: D08
  title: Carbon border levy will extend to finished steel goods
  url: https://atlantic-rulebook.example/2026/06/10/story-183767
  date: '2026-06-10'
  summary: The adopted rule makes importers pay for embedded emissions from 2028.
  why_important: 'It reports: “The adopted rule makes importers pay for embedded emissions from 2028”. A rare subject: 3 stories on carbon markets in the 33 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-82da083b181d
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.64
    feasibility: 0.5
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P12: 3.182
    P6: 2.33
    P4: 2.85
  final_score: 2.787333
  tension_flag: false
  provenance: observed
  entry_id: fe2a0bafefc7cfd7a4f4
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - Carbon border
  - emissions
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 3 earlier stories on carbon markets (+0.12)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D08-003
  domain_id: D08
  title: Heatwave pushes Dhaka past 42 degrees for a ninth day
  url: https://monsoon-post.example/2026/06/04/story-817835
  date: '2026-06-04'
  summary: An attribution study says that climate change made the extreme heat 30 times as likely.
  why_important: 'On extreme heat: a report on a natural or health hazard (“Heatwave”). It reports: “An attribution study says that climate change made the extreme heat 30 times as likely”. No headline on extreme heat was found in the 27 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-513db7c49c71
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P6
  - P12
  intrinsic:
    novelty: 0.84
    feasibility: 0.54
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P4: 2.73
    P6: 2.39
    P12: 2.994
  final_score: 2.704667
  tension_flag: false
  provenance: observed
  entry_id: 81e38e4ca2358a943a22
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Heatwave
  - climate change
  - extreme heat
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on extreme heat (+0.20)
    - research, ahead of any product (+0.18)
    - 8 days old (-0.12)
    feasibility:
    - 'studied: “study” (0.36)'
    - 'reports an event that has happened: “Heatwave” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Heatwave” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-004
  domain_id: D08
  title: Court orders an oil major to set a binding emissions target
  url: https://meridian-dispatch.example/2026/06/02/story-192599
  date: '2026-06-02'
  summary: The climate ruling covers greenhouse gases from the fuel that it sells.
  why_important: 'On greenhouse gas emissions: a court or enforcement action (“Court orders”). A rare subject: 1 story on greenhouse gas emissions in the 25 days on record before it. Also bears on Energy Systems. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-bf080aadb1c7
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.55
    feasibility: 0.5
    impact: 0.4
    integrity: 0.64
  persona_scores:
    P12: 2.887
    P6: 2.24
    P4: 2.435
  final_score: 2.520667
  tension_flag: false
  provenance: observed
  entry_id: 4e4ad9992274582072cd
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - emissions target
  - climate ruling
  - greenhouse gases
  other_domain_ids:
  - D06
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 1 earlier story on greenhouse gas emissions (+0.16)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Court orders” (+0.10)'
    - touches D08 and D06 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D08-005
  domain_id: D08
  title: Desmatamento na Amazônia cai 22% em doze meses
  url: https://safra-adiante.example/2026/06/08/story-597556
  date: '2026-06-08'
  summary: A queda evita a emissão de 140 milhões de toneladas de carbono e ajuda a meta climática.
  why_important: 'It reports: “A queda evita a emissão de 140 milhões de toneladas de carbono e ajuda a meta climática”. No headline on deforestation was found in the 31 days on record before it. Rests on one report, by Safra Adiante.'
  source_channel_id: DEMO-16
  source_channel_name: Safra Adiante
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: niche
    scale: meso
  story_id: S-7c25a93927ab
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P12
  intrinsic:
    novelty: 0.76
    feasibility: 0.5
    impact: 0.28
    integrity: 0.56
  persona_scores:
    P6: 2.13
    P4: 2.51
    P12: 2.71
  final_score: 2.45
  tension_flag: false
  provenance: observed
  entry_id: b215ce553d98cd163306
  date_source: feed
  language: pt
  repeat: false
  picked_by: P4
  routing_terms:
  - Desmatamento
  - climática
  - carbono
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on deforestation (+0.20)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “22%” (+0.05)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-006
  domain_id: D08
  title: Direct air capture plant removes only a third of its promised carbon
  url: https://busbar-brief.example/2026/06/11/story-984827
  date: '2026-06-11'
  summary: Aerolith's facility stored 12,000 tonnes of CO2 in its first year.
  why_important: 'For scale: “Aerolith''s facility stored 12,000 tonnes of CO2 in its first year”. A rare subject: 2 stories on carbon capture in the 34 days on record before it. Rests on one report, by The Busbar Brief.'
  source_channel_id: DEMO-12
  source_channel_name: The Busbar Brief
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-e6441cbbad57
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.63
    feasibility: 0.55
    impact: 0.32
    integrity: 0.56
  persona_scores:
    P12: 2.68
    P6: 2.105
    P4: 2.38
  final_score: 2.388333
  tension_flag: false
  provenance: observed
  entry_id: 7296284a9ea867a46ba2
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Direct air capture
  - CO2
  - carbon
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.49)
    - 2 earlier stories on carbon capture (+0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “12,000 tonnes” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “12,000 tonnes” (+0.09)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-007
  domain_id: D08
  title: Bogotá reduce un 18% sus emisiones de carbono del transporte
  url: https://brujula-austral.example/2026/06/11/story-674563
  date: '2026-06-11'
  summary: El plan contra el cambio climático sumó 1.500 buses eléctricos y nuevas ciclovías.
  why_important: 'It reports: “El plan contra el cambio climático sumó 1.500 buses eléctricos y nuevas ciclovías”. A rare subject: 3 stories on greenhouse gas emissions in the 34 days on record before it. Rests on one report, by Brújula Austral.'
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-aff006787c24
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.66
    feasibility: 0.5
    impact: 0.3
    integrity: 0.56
  persona_scores:
    P12: 2.644
    P6: 2.07
    P4: 2.38
  final_score: 2.364667
  tension_flag: false
  provenance: observed
  entry_id: 545da2ac41a6a556879b
  date_source: feed
  language: es
  repeat: false
  picked_by: P12
  routing_terms:
  - emisiones de carbono
  - cambio climático
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 3 earlier stories on greenhouse gas emissions (+0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “18%” (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-008
  domain_id: D08
  title: Les glaciers alpins ont perdu 3 % de leur volume en un an
  url: https://carnets-du-vivant.example/2026/06/10/story-808605
  date: '2026-06-10'
  summary: Le réchauffement climatique accélère la fonte, selon les relevés de 120 sites.
  why_important: 'It reports: “Le réchauffement climatique accélère la fonte, selon les relevés de 120 sites”. Rests on one report, by Carnets du vivant.'
  source_channel_id: DEMO-26
  source_channel_name: Carnets du vivant
  source_shard: nature
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: nature
    scale: meso
  story_id: S-eb460f2a3b15
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P12
  intrinsic:
    novelty: 0.71
    feasibility: 0.3
    impact: 0.23
    integrity: 0.64
  persona_scores:
    P6: 1.96
    P4: 2.405
    P12: 2.589
  final_score: 2.318
  tension_flag: false
  provenance: observed
  entry_id: dbb3b36669a5d6e6f405
  date_source: feed
  language: fr
  repeat: false
  picked_by: P4
  routing_terms:
  - glaciers
  - réchauffement climatique
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - research, ahead of any product (+0.18)
    - 2 days old (-0.03)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D08-009
  domain_id: D08
  title: Restored peatland turns from carbon source to sink in six years
  url: https://acacia-field-station.example/2026/05/31/story-249334
  date: '2026-05-31'
  summary: Flux towers in the Congo basin measured falling greenhouse gas emissions.
  why_important: 'It reports: “Flux towers in the Congo basin measured falling greenhouse gas emissions”. Rests on one report, by Acacia Field Station.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-5be4ef597ed5
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.56
    feasibility: 0.3
    impact: 0.26
    integrity: 0.72
  persona_scores:
    P12: 2.634
    P6: 1.95
    P4: 2.33
  final_score: 2.304667
  tension_flag: false
  provenance: observed
  entry_id: e988a8bcc9d64f8aaa1a
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - peatland
  - greenhouse gas
  - emissions
  - carbon
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - research, ahead of any product (+0.18)
    - 12 days old (-0.18)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
  tension: null
  title_translated: null
- id: D08-010
  domain_id: D08
  title: Kenya cancels 8 million carbon credits after a forest audit
  url: https://baobab-business.example/2026/06/09/story-750351
  date: '2026-06-09'
  summary: Verifiers found that the offsets overstated avoided deforestation.
  why_important: 'It reports: “Verifiers found that the offsets overstated avoided deforestation”. A rare subject: 2 stories on carbon markets in the 32 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-dcae21969a2c
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.61
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P12: 2.501
    P6: 1.94
    P4: 2.265
  final_score: 2.235333
  tension_flag: false
  provenance: observed
  entry_id: 9ffa25aed807d22e7ca6
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - carbon credits
  - deforestation
  - forest
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 2 earlier stories on carbon markets (+0.14)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D09-001
  domain_id: D09
  title: Phage therapy clears drug-resistant lung infections in a randomised trial
  url: https://rift-clinical-letters.example/2026/06/12/story-526802
  date: '2026-06-12'
  summary: Of 212 patients, 64% recovered with the treatment against 38% on antibiotics alone.
  why_important: 'Reported by 2 independent channels in 2 regions: Meridian Dispatch and Rift Clinical Letters. It reports: “Of 212 patients, 64% recovered with the treatment against 38% on antibiotics alone”. A rare subject: 1 story on clinical trials in the 35 days on record before it.'
  source_channel_id: DEMO-20
  source_channel_name: Rift Clinical Letters
  source_shard: paper
  axis_tags:
    temporal: T-5Y
    geographic: AF
    format: paper
    scale: micro
  story_id: S-84b5ca39978a
  also_reported_by:
  - DEMO-01
  first_listed_round: TCX-20260612-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.9
    feasibility: 0.3
    impact: 0.5
    integrity: 0.96
  persona_scores:
    P10: 3.282
    P4: 3.44
    P6: 3.01
    P9: 3.878
  final_score: 3.4025
  tension_flag: false
  provenance: observed
  entry_id: df799e20b81fbb87942a
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - randomised trial
  - therapy
  - lung
  - infections
  - antibiotics
  - patients
  other_domain_ids:
  - D04
  other_coverage:
  - title: Randomised trial finds phage therapy clears resistant lung infections
    url: https://meridian-dispatch.example/2026/06/12/story-844918
    channel_id: DEMO-01
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 1 earlier story on clinical trials (+0.17)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 2 independent sources (0.35)
    - carried in US_EU and AF (+0.08)
    - states “212 patients” (+0.03)
    - touches D09 and D04 (+0.04)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a research source (+0.12)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D09-002
  domain_id: D09
  title: Blood test for Alzheimer's disease approved for primary care
  url: https://atlantic-rulebook.example/2026/06/02/story-837816
  date: '2026-06-02'
  summary: The diagnostic is cleared for patients over 55 with memory symptoms.
  why_important: 'On medical devices: already released or in effect (“approved”). No headline on medical devices was found in the 25 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-fdea76155018
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.63
    feasibility: 0.9
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P10: 3.606
    P4: 3.035
    P6: 2.52
    P9: 3.858
  final_score: 3.25475
  tension_flag: true
  provenance: observed
  entry_id: ecafc98d3694d3feb9f6
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Blood test
  - Alzheimer
  - primary care
  - disease
  - patients
  - symptoms
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on medical devices (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - 'shipped: “approved” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension:
    high: P9
    low: P6
    axis: integrity
    spread: 0.346812
  title_translated: null
- id: D09-003
  domain_id: D09
  title: Public health insurer in Uruguay will reimburse phage therapy
  url: https://cordillera-bulletin.example/2026/06/08/story-574336
  date: '2026-06-08'
  summary: Cover is limited to patients for whom two antibiotics have failed.
  why_important: 'It reports: “Cover is limited to patients for whom two antibiotics have failed”. From a government source, Cordillera Policy Bulletin, with no other report found.'
  source_channel_id: DEMO-23
  source_channel_name: Cordillera Policy Bulletin
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: LATAM
    format: gov
    scale: macro
  story_id: S-455db2d27d71
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P9
  - P10
  intrinsic:
    novelty: 0.47
    feasibility: 0.5
    impact: 0.3
    integrity: 0.84
  persona_scores:
    P6: 2.16
    P4: 2.515
    P9: 3.198
    P10: 2.774
  final_score: 2.66175
  tension_flag: true
  provenance: observed
  entry_id: f55046f3595f7bd192d0
  date_source: page
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Public health
  - therapy
  - antibiotics
  - patients
  other_domain_ids:
  - D04
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - touches D09 and D04 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension:
    high: P9
    low: P6
    axis: integrity
    spread: 0.324578
  title_translated: null
- id: D09-004
  domain_id: D09
  title: Brote de dengue satura los hospitales del norte argentino
  url: https://brujula-austral.example/2026/06/01/story-252552
  date: '2026-06-01'
  summary: Las autoridades de salud confirman 48.000 casos y amplían la vacunación.
  why_important: 'On mosquito-borne diseases: a report on a natural or health hazard (“Brote”). No headline on mosquito-borne diseases was found in the 24 days on record before it. Rests on one report, by Brújula Austral.'
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-2b513f1e23f6
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P6
  - P9
  - P10
  intrinsic:
    novelty: 0.61
    feasibility: 0.68
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P4: 2.455
    P6: 2.23
    P9: 2.924
    P10: 2.964
  final_score: 2.64325
  tension_flag: false
  provenance: observed
  entry_id: 826357e41d72272df338
  date_source: feed
  language: es
  repeat: false
  picked_by: P10
  routing_terms:
  - dengue
  - Brote
  - vacunación
  - salud
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on mosquito-borne diseases (+0.20)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “Brote” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Brote” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D09-005
  domain_id: D09
  title: Dialysis patients get fewer emergency admissions with a kidney digital twin
  url: https://rift-clinical-letters.example/2026/06/11/story-699185
  date: '2026-06-11'
  summary: The clinical model adjusts fluid targets before each hospital session.
  why_important: 'It reports: “The clinical model adjusts fluid targets before each hospital session”. From a research source, Rift Clinical Letters, with no other report found.'
  source_channel_id: DEMO-20
  source_channel_name: Rift Clinical Letters
  source_shard: paper
  axis_tags:
    temporal: T-5Y
    geographic: AF
    format: paper
    scale: micro
  story_id: S-12fbdc202c31
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.74
    feasibility: 0.3
    impact: 0.2
    integrity: 0.84
  persona_scores:
    P10: 2.47
    P4: 2.72
    P6: 2.13
    P9: 3.084
  final_score: 2.601
  tension_flag: true
  provenance: observed
  entry_id: 0f37ead0a97b4ecdf46a
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Dialysis
  - patients
  - kidney
  - clinical
  - hospital
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a research source (+0.12)
  tension:
    high: P9
    low: P6
    axis: integrity
    spread: 0.309339
  title_translated: null
- id: D09-006
  domain_id: D09
  title: Medicines agency proposes a single licence for phage therapy libraries
  url: https://atlantic-rulebook.example/2026/06/12/story-398734
  date: '2026-06-12'
  summary: Hospitals could swap strains for each patient without a new drug approval.
  why_important: 'On “Medicines”: so far a plan or a prospect (“proposes”). It reports: “Hospitals could swap strains for each patient without a new drug approval”. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-d1f751f14fb5
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P4
  cross_check_personas:
  - P6
  - P9
  - P10
  intrinsic:
    novelty: 0.54
    feasibility: 0.2
    impact: 0.3
    integrity: 0.92
  persona_scores:
    P4: 2.59
    P6: 2.16
    P9: 3.138
    P10: 2.416
  final_score: 2.576
  tension_flag: true
  provenance: observed
  entry_id: 892cc36196f6a737a208
  date_source: feed
  language: en
  repeat: false
  picked_by: P10
  routing_terms:
  - Medicines
  - therapy
  - new drug
  - patient
  - Hospitals
  other_domain_ids:
  - D04
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    feasibility:
    - 'proposed: “proposes” (0.20)'
    impact:
    - 1 independent source (0.20)
    - touches D09 and D04 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension:
    high: P9
    low: P6
    axis: integrity
    spread: 0.311663
  title_translated: null
- id: D09-007
  domain_id: D09
  title: Chennai hospital opens a walk-in phage therapy clinic for diabetic wounds
  url: https://monsoon-post.example/2026/06/11/story-000272
  date: '2026-06-11'
  summary: Doctors expect to treat 1,500 patients a year and avoid amputations.
  why_important: 'For scale: “Doctors expect to treat 1,500 patients a year and avoid amputations”. A rare subject: 1 story on diabetes in the 34 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-707df3a7b06a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.68
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P10: 2.714
    P4: 2.47
    P6: 2.21
    P9: 2.8
  final_score: 2.5485
  tension_flag: false
  provenance: observed
  entry_id: 86461e4909a502bf7dd6
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - diabetic
  - therapy
  - patients
  - hospital
  - clinic
  - Doctors
  other_domain_ids:
  - D04
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 1 earlier story on diabetes (+0.17)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “1,500 patients” (+0.06)
    - touches D09 and D04 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D09-008
  domain_id: D09
  title: Un jumeau numérique du cœur guide la chirurgie de 300 patients
  url: https://carnets-du-vivant.example/2026/06/08/story-633834
  date: '2026-06-08'
  summary: L'essai clinique réduit d'un tiers les récidives d'arythmie à l'hôpital.
  why_important: 'On “chirurgie”: a headline figure of 300 patients. Rests on one report, by Carnets du vivant.'
  source_channel_id: DEMO-26
  source_channel_name: Carnets du vivant
  source_shard: nature
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: nature
    scale: meso
  story_id: S-ba563a7eaa4d
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.51
    feasibility: 0.57
    impact: 0.28
    integrity: 0.64
  persona_scores:
    P10: 2.649
    P4: 2.29
    P6: 1.995
    P9: 2.814
  final_score: 2.437
  tension_flag: false
  provenance: observed
  entry_id: 906adfbe7b8d68e65a77
  date_source: feed
  language: fr
  repeat: false
  picked_by: P9
  routing_terms:
  - chirurgie
  - patients
  - essai clinique
  - hôpital
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 4 days old (-0.06)
    feasibility:
    - 'tested: “essai” (0.57)'
    impact:
    - 1 independent source (0.20)
    - states “300 patients” (+0.05)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D09-009
  domain_id: D09
  title: Digital twin of each tumour helps oncologists choose a radiotherapy dose
  url: https://hallway-proceedings.example/2026/06/08/story-792010
  date: '2026-06-08'
  summary: A pilot with 90 cancer patients reduced side effects by a quarter.
  why_important: 'It reports: “A pilot with 90 cancer patients reduced side effects by a quarter”. A rare subject: 3 stories on cancer in the 31 days on record before it. From a conference source, Hallway Proceedings, with no other report found.'
  source_channel_id: DEMO-35
  source_channel_name: Hallway Proceedings
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: conf
    scale: micro
  story_id: S-4713e764da4f
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.75
    feasibility: 0.3
    impact: 0.2
    integrity: 0.68
  persona_scores:
    P10: 2.286
    P4: 2.495
    P6: 1.98
    P9: 2.724
  final_score: 2.37125
  tension_flag: false
  provenance: observed
  entry_id: 9df06734b7f2ae77d1ae
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - tumour
  - radiotherapy
  - cancer
  - patients
  - dose
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 3 earlier stories on cancer (+0.11)
    - research, ahead of any product (+0.18)
    - 4 days old (-0.06)
    feasibility:
    - 'studied: from a conference source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a conference source (+0.12)
  tension: null
  title_translated: null
- id: D09-010
  domain_id: D09
  title: حملة تطعيم تخفض إصابات الكوليرا إلى النصف
  url: https://manarat-alghad.example/2026/06/07/story-132522
  date: '2026-06-07'
  summary: تلقى اللقاح ثلاثة ملايين شخص وتراجع عدد المرضى في المستشفيات.
  why_important: 'It reports: “تلقى اللقاح ثلاثة ملايين شخص وتراجع عدد المرضى في المستشفيات”. A rare subject: 3 stories on vaccines in the 30 days on record before it. Rests on one report, by منارة الغد.'
  source_channel_id: DEMO-08
  source_channel_name: منارة الغد
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: MENA
    format: news
    scale: macro
  story_id: S-ee89bc8e1261
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.62
    feasibility: 0.5
    impact: 0.26
    integrity: 0.48
  persona_scores:
    P10: 2.39
    P4: 2.16
    P6: 1.87
    P9: 2.438
  final_score: 2.2145
  tension_flag: false
  provenance: observed
  entry_id: 17a68739696e0927bd56
  date_source: feed
  language: ar
  repeat: false
  picked_by: P9
  routing_terms:
  - تطعيم
  - الكوليرا
  - اللقاح
  - المرضى
  - المستشفيات
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 3 earlier stories on vaccines (+0.11)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D10-001
  domain_id: D10
  title: Bitharrow crypto exchange loses $410 million to hackers
  url: https://dropped-packet.example/2026/06/10/story-839092
  date: '2026-06-10'
  summary: The attackers compromised the wallet signing software, and withdrawals are frozen.
  why_important: 'Reported by 2 independent channels in 2 regions: Settlement Day and Dropped Packet. On cyberattacks: a report of attacks, flaws or fraud (“hackers”), with a headline figure of $410 million. A rare subject: 2 stories on cyberattacks in the 33 days on record before it.'
  source_channel_id: DEMO-13
  source_channel_name: Dropped Packet
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: niche
    scale: micro
  story_id: S-0b8e83bcda38
  also_reported_by:
  - DEMO-14
  first_listed_round: TCX-20260612-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.68
    feasibility: 0.73
    impact: 0.77
    integrity: 0.68
  persona_scores:
    P11: 3.633
    P3: 3.2
    P7: 3.044
  final_score: 3.292333
  tension_flag: false
  provenance: observed
  entry_id: b049f56d77a6e6b173d3
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - hackers
  - attackers
  - compromised
  other_domain_ids:
  - D14
  other_coverage:
  - title: Hackers steal $410 million from crypto exchange Bitharrow
    url: https://settlement-day.example/2026/06/10/story-943778
    channel_id: DEMO-14
    date: '2026-06-10'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 2 earlier stories on cyberattacks (+0.14)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “hackers” (+0.18)'
    - 'states a concrete amount: “$410 million” (+0.05)'
    impact:
    - 2 independent sources (0.35)
    - carried in IN_SEA and RU_EE (+0.08)
    - states “$410 million” (+0.20)
    - 'a kind of event with wide effects: “hackers” (+0.10)'
    - touches D10 and D14 (+0.04)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D10-002
  domain_id: D10
  title: Zero-day in Portcullen VPN gateways is under active attack
  url: https://dropped-packet.example/2026/06/05/story-241539
  date: '2026-06-05'
  summary: Some 29,000 devices remain exposed to remote code execution despite a patch.
  why_important: 'Reported by 2 independent channels in 2 regions: Merge Window Weekly and Dropped Packet. On zero-day exploits: a report of attacks, flaws or fraud (“Zero-day”). For scale: “Some 29,000 devices remain exposed to remote code execution despite a patch”. No headline on zero-day exploits was found in the 28 days on record before it.'
  source_channel_id: DEMO-13
  source_channel_name: Dropped Packet
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: niche
    scale: micro
  story_id: S-5f9477f6ba49
  also_reported_by:
  - DEMO-29
  first_listed_round: TCX-20260612-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.68
    feasibility: 0.68
    impact: 0.64
    integrity: 0.68
  persona_scores:
    P11: 3.428
    P3: 3.02
    P7: 2.904
  final_score: 3.117333
  tension_flag: false
  provenance: observed
  entry_id: 970bf4045a0f8f21085c
  date_source: feed
  language: en
  repeat: false
  picked_by: P11
  routing_terms:
  - Zero-day
  - VPN
  - remote code execution
  - attack
  - exposed
  - patch
  other_domain_ids: []
  other_coverage:
  - title: 'Patch now: Portcullen VPN zero-day gives attackers remote code execution'
    url: https://merge-window-weekly.example/2026/06/05/story-857559
    channel_id: DEMO-29
    date: '2026-06-05'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on zero-day exploits (+0.20)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “Zero-day” (+0.18)'
    impact:
    - 2 independent sources (0.35)
    - carried in US_EU and RU_EE (+0.08)
    - states “29,000 devices” (+0.11)
    - 'a kind of event with wide effects: “Zero-day” (+0.10)'
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D10-003
  domain_id: D10
  title: Data protection authority fines a broker $22 million for selling location records
  url: https://cordillera-bulletin.example/2026/06/01/story-073622
  date: '2026-06-01'
  summary: The privacy ruling also orders the personal data deleted.
  why_important: 'On data protection: a court or enforcement action (“fines”), with a headline figure of $22 million. No headline on data protection was found in the 24 days on record before it. From a government source, Cordillera Policy Bulletin, with no other report found.'
  source_channel_id: DEMO-23
  source_channel_name: Cordillera Policy Bulletin
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: LATAM
    format: gov
    scale: macro
  story_id: S-7f34c78175bb
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P11
  intrinsic:
    novelty: 0.61
    feasibility: 0.55
    impact: 0.47
    integrity: 0.84
  persona_scores:
    P3: 3.005
    P7: 2.923
    P11: 3.387
  final_score: 3.105
  tension_flag: false
  provenance: observed
  entry_id: d2a177f639a48d615e9c
  date_source: page
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - Data protection
  - privacy
  - personal data
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on data protection (+0.20)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$22 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$22 million” (+0.11)
    - 'a kind of event with wide effects: “fines” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D10-004
  domain_id: D10
  title: Cyber agency orders federal offices to test for prompt injection within 30 days
  url: https://atlantic-rulebook.example/2026/06/12/story-737760
  date: '2026-06-12'
  summary: The directive treats the attack as a critical vulnerability in government systems.
  why_important: 'It reports: “The directive treats the attack as a critical vulnerability in government systems”. One of 12 stories on prompt injection in the last 7 days. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-acdb885f61a8
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.54
    feasibility: 0.5
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P11: 3.25
    P3: 2.87
    P7: 2.882
  final_score: 3.000667
  tension_flag: false
  provenance: observed
  entry_id: 968477b0048e321a66d4
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - Cyber
  - prompt injection
  - critical vulnerability
  - attack
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.50)
    - 10 earlier stories on prompt injection (+0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D10-005
  domain_id: D10
  title: Cyber insurance rules will have to state whether prompt injection is covered
  url: https://dhow-policy-register.example/2026/06/06/story-918619
  date: '2026-06-06'
  summary: The supervisor found that most policies are silent on such security breaches.
  why_important: 'It reports: “The supervisor found that most policies are silent on such security breaches”. No headline on prompt injection was found in the 29 days on record before it. From a government source, Dhow Policy Register, with no other report found.'
  source_channel_id: DEMO-24
  source_channel_name: Dhow Policy Register
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: MENA
    format: gov
    scale: macro
  story_id: S-68789e2ae730
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P11
  intrinsic:
    novelty: 0.7
    feasibility: 0.5
    impact: 0.26
    integrity: 0.84
  persona_scores:
    P3: 2.79
    P7: 2.77
    P11: 3.138
  final_score: 2.899333
  tension_flag: false
  provenance: observed
  entry_id: cdd917ef4b51699919b7
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Cyber
  - prompt injection
  - security breaches
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 0 earlier stories on prompt injection (+0.20)
    - 6 days old (-0.09)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D10-006
  domain_id: D10
  title: Prompt injection in a calendar invite drains corporate mailboxes
  url: https://dropped-packet.example/2026/06/12/story-221321
  date: '2026-06-12'
  summary: Attackers exploited the vulnerability to steal data from at least 40 companies.
  why_important: 'Reported by 2 independent channels in 2 regions: Meridian Dispatch and Dropped Packet. It reports: “Attackers exploited the vulnerability to steal data from at least 40 companies”. One of 12 stories on prompt injection in the last 7 days.'
  source_channel_id: DEMO-13
  source_channel_name: Dropped Packet
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: niche
    scale: micro
  story_id: S-341d028b3b2f
  also_reported_by:
  - DEMO-01
  first_listed_round: TCX-20260612-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.57
    feasibility: 0.5
    impact: 0.43
    integrity: 0.68
  persona_scores:
    P11: 2.904
    P3: 2.575
    P7: 2.496
  final_score: 2.658333
  tension_flag: false
  provenance: observed
  entry_id: d3a78bd9eb881ac1d993
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Prompt injection
  - Attackers
  - vulnerability
  - exploited
  other_domain_ids: []
  other_coverage:
  - title: Calendar invite prompt injection stole mail from 40 companies
    url: https://meridian-dispatch.example/2026/06/12/story-679152
    channel_id: DEMO-01
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 11 earlier stories on prompt injection (+0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 2 independent sources (0.35)
    - carried in US_EU and RU_EE (+0.08)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D10-007
  domain_id: D10
  title: 통신사 해킹으로 가입자 유심 정보 유출
  url: https://saebyeok-tech.example/2026/06/02/story-152256
  date: '2026-06-02'
  summary: 악성코드가 2년간 잠복했으며 개인정보 당국은 과징금 부과를 검토한다.
  why_important: 'On data breaches: a report of attacks, flaws or fraud (“해킹”). No headline on data breaches was found in the 25 days on record before it. Rests on one report, by 새벽테크.'
  source_channel_id: DEMO-05
  source_channel_name: 새벽테크
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: news
    scale: meso
  story_id: S-ca9f7da888ca
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P11
  intrinsic:
    novelty: 0.64
    feasibility: 0.68
    impact: 0.33
    integrity: 0.56
  persona_scores:
    P3: 2.45
    P7: 2.497
    P11: 2.838
  final_score: 2.595
  tension_flag: false
  provenance: observed
  entry_id: f4ce6bb4a1e3dd0477b6
  date_source: feed
  language: ko
  repeat: false
  picked_by: P3
  routing_terms:
  - 해킹
  - 정보 유출
  - 악성코드
  - 개인정보
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 0 earlier stories on data breaches (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “해킹” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “해킹” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D10-008
  domain_id: D10
  title: Internet shutdowns cost African economies $1.9 billion last year
  url: https://baobab-business.example/2026/06/03/story-204034
  date: '2026-06-03'
  summary: A digital rights group counted 24 blackouts and wider online censorship.
  why_important: 'On internet shutdowns: a headline figure of $1.9 billion. No headline on internet shutdowns was found in the 26 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-1eef77c0ba27
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P11
  intrinsic:
    novelty: 0.63
    feasibility: 0.55
    impact: 0.51
    integrity: 0.56
  persona_scores:
    P3: 2.495
    P7: 2.389
    P11: 2.819
  final_score: 2.567667
  tension_flag: false
  provenance: observed
  entry_id: d1ce54f6431344958f51
  date_source: feed
  language: en
  repeat: false
  picked_by: P11
  routing_terms:
  - Internet shutdowns
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on internet shutdowns (+0.20)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$1.9 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$1.9 billion” (+0.25)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D10-009
  domain_id: D10
  title: Хакеры похитили данные 12 млн клиентов службы доставки
  url: https://vektor-zavtra.example/2026/06/10/story-253805
  date: '2026-06-10'
  summary: Утечка произошла из-за уязвимости в старом сервере, кибератаку расследует полиция.
  why_important: 'On cyberattacks: a report of attacks, flaws or fraud (“Хакеры”). A rare subject: 3 stories on cyberattacks in the 33 days on record before it. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-87b8240660d5
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.65
    feasibility: 0.68
    impact: 0.33
    integrity: 0.48
  persona_scores:
    P11: 2.666
    P3: 2.295
    P7: 2.34
  final_score: 2.433667
  tension_flag: false
  provenance: observed
  entry_id: 23c64ab5af2133f46074
  date_source: feed
  language: ru
  repeat: false
  picked_by: P11
  routing_terms:
  - Хакеры
  - уязвимости
  - кибератаку
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 3 earlier stories on cyberattacks (+0.12)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “Хакеры” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Хакеры” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D10-010
  domain_id: D10
  title: Maintainers lose signing keys to a prompt injection hidden in a bug report
  url: https://merge-window-weekly.example/2026/06/11/story-026676
  date: '2026-06-11'
  summary: Hackers used the stolen credentials to publish malware in three packages.
  why_important: 'It reports: “Hackers used the stolen credentials to publish malware in three packages”. One of 12 stories on prompt injection in the last 7 days. Rests on one report, by Merge Window Weekly.'
  source_channel_id: DEMO-29
  source_channel_name: Merge Window Weekly
  source_shard: oss
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: oss
    scale: micro
  story_id: S-e083b9812240
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.6
    feasibility: 0.5
    impact: 0.2
    integrity: 0.56
  persona_scores:
    P11: 2.422
    P3: 2.12
    P7: 2.15
  final_score: 2.230667
  tension_flag: false
  provenance: observed
  entry_id: 89b0af64fd64d768fa0b
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - prompt injection
  - Hackers
  - stolen credentials
  - malware
  - bug
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 8 earlier stories on prompt injection (+0.05)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D11-001
  domain_id: D11
  title: 黑灯工厂投产，每三十秒下线一台空调
  url: https://chaoxi-keji.example/2026/06/09/story-681241
  date: '2026-06-09'
  summary: 这座智能制造工厂的生产线自动化率达95%，并用工业互联网调度物料。
  why_important: 'On smart factories: a move on capacity or a new market (“投产”). It reports: “这座智能制造工厂的生产线自动化率达95%，并用工业互联网调度物料”. A rare subject: 1 story on smart factories in the 32 days on record before it. Rests on one report, by 潮汐科技报.'
  source_channel_id: DEMO-06
  source_channel_name: 潮汐科技报
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: meso
  story_id: S-2c38f02797d1
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.72
    feasibility: 0.9
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P5: 3.061
    P2: 2.985
  final_score: 3.023
  tension_flag: false
  provenance: observed
  entry_id: a26a138f3f476f389e57
  date_source: feed
  language: zh-CN
  repeat: false
  picked_by: P5
  routing_terms:
  - 黑灯工厂
  - 智能制造
  - 工业互联网
  - 生产线
  - 工厂
  - 自动化
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 1 earlier story on smart factories (+0.16)
    - 3 days old (-0.04)
    feasibility:
    - 'shipped: “投产” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D11-002
  domain_id: D11
  title: Machine shop network Lathegate buys 14 CNC suppliers for $210 million
  url: https://cap-table-courier.example/2026/06/06/story-215555
  date: '2026-06-06'
  summary: The precision manufacturing group will run them from one production schedule.
  why_important: 'On machine tools: a merger or change of ownership (“buys”), with a headline figure of $210 million. It reports: “The precision manufacturing group will run them from one production schedule”. One of 2 stories on machine tools in the last 7 days. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-506b8e0a0d73
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.53
    feasibility: 0.73
    impact: 0.51
    integrity: 0.48
  persona_scores:
    P5: 2.719
    P2: 2.97
  final_score: 2.8445
  tension_flag: false
  provenance: observed
  entry_id: 9e1ab76f12edc0321e53
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - CNC
  - precision manufacturing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 5 earlier stories on machine tools (+0.08)
    - 6 days old (-0.09)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “buys” (+0.18)'
    - 'states a concrete amount: “$210 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$210 million” (+0.18)
    - 'a kind of event with wide effects: “buys” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D11-003
  domain_id: D11
  title: Small manufacturers get a 30% tax credit for factory automation
  url: https://atlantic-rulebook.example/2026/06/04/story-533822
  date: '2026-06-04'
  summary: The measure covers machine tools, sensors and worker training until 2030.
  why_important: 'On industrial automation: a matter of government plans or support (“tax credit”), with a headline figure of 30%. No headline on industrial automation was found in the 27 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-6febf88cd19a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.64
    feasibility: 0.5
    impact: 0.42
    integrity: 0.92
  persona_scores:
    P5: 2.572
    P2: 2.87
  final_score: 2.721
  tension_flag: false
  provenance: observed
  entry_id: 1d343cb631f5ee7c25dd
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - factory automation
  - machine tools
  - manufacturers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on industrial automation (+0.20)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “30%” (+0.06)
    - 'a kind of event with wide effects: “tax credit” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D11-004
  domain_id: D11
  title: Ferrowyn's metal 3D printer turns out certified turbine blades in series
  url: https://wafer-and-lathe.example/2026/06/11/story-389368
  date: '2026-06-11'
  summary: The additive manufacturing line makes 4,000 parts a month at half the cost of casting.
  why_important: 'Reported by 2 independent channels in 2 regions: Meridian Dispatch and Wafer & Lathe. It reports: “The additive manufacturing line makes 4,000 parts a month at half the cost of casting”.'
  source_channel_id: DEMO-10
  source_channel_name: Wafer & Lathe
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-7409056d813b
  also_reported_by:
  - DEMO-01
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.63
    feasibility: 0.5
    impact: 0.46
    integrity: 0.76
  persona_scores:
    P5: 2.429
    P2: 2.765
  final_score: 2.597
  tension_flag: false
  provenance: observed
  entry_id: ae8e2b684ee417987ef9
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - 3D printer
  - additive manufacturing
  other_domain_ids: []
  other_coverage:
  - title: Certified turbine blades enter series production on Ferrowyn metal 3D printers
    url: https://meridian-dispatch.example/2026/06/11/story-180458
    channel_id: DEMO-01
    date: '2026-06-11'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 6 earlier stories on additive manufacturing (+0.08)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 2 independent sources (0.35)
    - carried in US_EU and JP_KR (+0.08)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D11-005
  domain_id: D11
  title: Digitaler Zwilling verkürzt Anlauf einer Getriebefabrik um fünf Monate
  url: https://werkhalle-heute.example/2026/06/12/story-046572
  date: '2026-06-12'
  summary: Die Fertigung wurde vollständig simuliert, bevor die erste Werkzeugmaschine stand.
  why_important: 'It reports: “Die Fertigung wurde vollständig simuliert, bevor die erste Werkzeugmaschine stand”. A rare subject: 2 stories on digital twins in the 35 days on record before it. Rests on one report, by Werkhalle Heute.'
  source_channel_id: DEMO-17
  source_channel_name: Werkhalle Heute
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-55c8dfbde7fd
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.69
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 2.132
    P2: 2.25
  final_score: 2.191
  tension_flag: false
  provenance: observed
  entry_id: 249c1aaa6e62b3b1dc28
  date_source: feed
  language: de
  repeat: false
  picked_by: P5
  routing_terms:
  - Digitaler Zwilling
  - Werkzeugmaschine
  - Fertigung
  - Getriebefabrik
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 2 earlier stories on digital twins (+0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D11-006
  domain_id: D11
  title: 工場の予知保全、中小製造業にも普及
  url: https://karakuri-shimpo.example/2026/06/02/story-876000
  date: '2026-06-02'
  summary: 工作機械に後付けするセンサーで、生産ラインの停止時間を3割減らした。
  why_important: 'It reports: “工作機械に後付けするセンサーで、生産ラインの停止時間を3割減らした”. No headline on industrial AI was found in the 25 days on record before it. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-f9cbd15392e0
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.67
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 2.126
    P2: 2.24
  final_score: 2.183
  tension_flag: false
  provenance: observed
  entry_id: 2db325da8979f9396e2f
  date_source: feed
  language: ja
  repeat: false
  picked_by: P2
  routing_terms:
  - 予知保全
  - 製造業
  - 工作機械
  - 生産ライン
  - 工場
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on industrial AI (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D11-007
  domain_id: D11
  title: Volumetric 3D printing makes a lens in eight seconds
  url: https://lantern-podium.example/2026/06/01/story-309520
  date: '2026-06-01'
  summary: The additive manufacturing prototype cures a whole part at once.
  why_important: 'It reports: “The additive manufacturing prototype cures a whole part at once”. From a conference source, Lantern Podium, with no other report found.'
  source_channel_id: DEMO-36
  source_channel_name: Lantern Podium
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: CN
    format: conf
    scale: meso
  story_id: S-5db72c8968a6
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.61
    feasibility: 0.3
    impact: 0.23
    integrity: 0.6
  persona_scores:
    P5: 1.648
    P2: 1.85
  final_score: 1.749
  tension_flag: false
  provenance: observed
  entry_id: b4f188e363fba005db4d
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - 3D printing
  - additive manufacturing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 5 earlier stories on additive manufacturing (+0.06)
    - research, ahead of any product (+0.18)
    - 11 days old (-0.16)
    feasibility:
    - 'studied: from a conference source (0.30)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
    - first-hand, from a conference source (+0.12)
  tension: null
  title_translated: null
- id: D11-008
  domain_id: D11
  title: Powder reuse limits proposed for additive manufacturing
  url: https://draft-and-ballot.example/2026/05/30/story-860443
  date: '2026-05-30'
  summary: The draft follows fatigue failures in 3D-printed titanium brackets.
  why_important: 'On additive manufacturing: so far a plan or a prospect (“proposed”). From a standards body, Draft & Ballot, with no other report found.'
  source_channel_id: DEMO-31
  source_channel_name: Draft & Ballot
  source_shard: std
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: std
    scale: meso
  story_id: S-a94fa79d4dc9
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.44
    feasibility: 0.2
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P5: 1.587
    P2: 1.805
  final_score: 1.696
  tension_flag: false
  provenance: observed
  entry_id: 84bd1ff31306b6217462
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - additive manufacturing
  - 3D-printed
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 4 earlier stories on additive manufacturing (+0.07)
    - 13 days old (-0.20)
    feasibility:
    - 'proposed: “proposed” (0.20)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D11-009
  domain_id: D11
  title: Werkzeugmaschinenbau verliert weiter Aufträge
  url: https://werkhalle-heute.example/2026/06/03/story-627385
  date: '2026-06-03'
  summary: Die Produktion im Maschinenbau sank um elf Prozent, viele Fabriken planen Kurzarbeit.
  why_important: 'It reports: “Die Produktion im Maschinenbau sank um elf Prozent, viele Fabriken planen Kurzarbeit”. Rests on one report, by Werkhalle Heute.'
  source_channel_id: DEMO-17
  source_channel_name: Werkhalle Heute
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-afaa7655aa65
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.5
    feasibility: 0.29
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 1.55
    P2: 1.735
  final_score: 1.6425
  tension_flag: false
  provenance: observed
  entry_id: dd757153931dff88d913
  date_source: feed
  language: de
  repeat: false
  picked_by: P2
  routing_terms:
  - Werkzeugmaschinenbau
  - Maschinenbau
  - Fabriken
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 4 earlier stories on machine tools (+0.09)
    - 9 days old (-0.14)
    feasibility:
    - 'proposed: “planen” (0.29)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D11-010
  domain_id: D11
  title: Patent covers friction welding of aluminium to steel on a moving assembly line
  url: https://jade-filings.example/2026/06/07/story-022335
  date: '2026-06-07'
  summary: ''
  why_important: Concerns “welding” and “assembly line”. From a patent source, Jade Filings Monitor, with no other report found.
  source_channel_id: DEMO-28
  source_channel_name: Jade Filings Monitor
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: CN
    format: patent
    scale: micro
  story_id: S-42e6fef5780e
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.5
    feasibility: 0.2
    impact: 0.2
    integrity: 0.63
  persona_scores:
    P5: 1.38
    P2: 1.58
  final_score: 1.48
  tension_flag: false
  provenance: observed
  entry_id: 0a1a66e2eb3b3a2d2c71
  date_source: page
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - welding
  - assembly line
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 5 days old (-0.07)
    feasibility:
    - 'proposed: from a patent source (0.20)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a patent source (+0.12)
    - no summary to check the title against (-0.05)
  tension: null
  title_translated: null
- id: D12-001
  domain_id: D12
  title: Drought-tolerant maize lifts harvests for 2 million smallholders
  url: https://acacia-field-station.example/2026/06/11/story-910213
  date: '2026-06-11'
  summary: Farmers in six countries gained 600 kg a hectare in a dry season.
  why_important: 'Reported by 2 independent channels: Baobab Business Daily and Acacia Field Station. On crop breeding: a report on a natural or health hazard (“Drought”). No headline on crop breeding was found in the 34 days on record before it.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-64f15d7c7d51
  also_reported_by:
  - DEMO-03
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.94
    feasibility: 0.48
    impact: 0.51
    integrity: 0.84
  persona_scores:
    P6: 3.04
    P8: 3.424
    P12: 3.908
  final_score: 3.457333
  tension_flag: false
  provenance: observed
  entry_id: 6cfcb4910c35d5827d9c
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Drought-tolerant
  - maize
  - smallholders
  - harvests
  - Farmers
  - hectare
  other_domain_ids: []
  other_coverage:
  - title: Two million smallholders harvest more with drought-tolerant maize
    url: https://baobab-business.example/2026/06/11/story-774225
    channel_id: DEMO-03
    date: '2026-06-11'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on crop breeding (+0.20)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    - 'reports an event that has happened: “Drought” (+0.18)'
    impact:
    - 2 independent sources (0.35)
    - 'a kind of event with wide effects: “Drought” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D12-002
  domain_id: D12
  title: Cultivated meat cleared for sale in restaurants
  url: https://atlantic-rulebook.example/2026/06/10/story-446239
  date: '2026-06-10'
  summary: The food safety authority approved a chicken product from Pullet & Vat after a two-year review.
  why_important: 'It reports: “The food safety authority approved a chicken product from Pullet & Vat after a two-year review”. No headline on alternative proteins was found in the 33 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-101f3e4195c3
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.79
    feasibility: 0.78
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P6: 2.62
    P8: 2.929
    P12: 3.487
  final_score: 3.012
  tension_flag: false
  provenance: observed
  entry_id: e9858a1f659d05b08921
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Cultivated meat
  - food safety
  - chicken
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on alternative proteins (+0.20)
    - 2 days old (-0.03)
    feasibility:
    - 'shipped: “approved” (0.78)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D12-003
  domain_id: D12
  title: Locust swarms threaten sorghum crops in the Horn of Africa
  url: https://acacia-field-station.example/2026/06/01/story-248472
  date: '2026-06-01'
  summary: Agriculture officials have treated 70,000 hectares of farmland.
  why_important: 'On grain harvest: a warning sign (“threaten”). For scale: “Agriculture officials have treated 70,000 hectares of farmland”. A rare subject: 2 stories on grain harvest in the 24 days on record before it. Rests on one report, by Acacia Field Station.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-852bd725b0ce
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.71
    feasibility: 0.3
    impact: 0.41
    integrity: 0.72
  persona_scores:
    P6: 2.4
    P8: 2.635
    P12: 3.129
  final_score: 2.721333
  tension_flag: false
  provenance: observed
  entry_id: 4c7a7d9b4d07d1d953f6
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - sorghum
  - crops
  - Agriculture
  - farmland
  - hectares
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 2 earlier stories on grain harvest (+0.12)
    - research, ahead of any product (+0.18)
    - 11 days old (-0.16)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    impact:
    - 1 independent source (0.20)
    - states “70,000 hectares” (+0.15)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
  tension: null
  title_translated: null
- id: D12-004
  domain_id: D12
  title: 陸上養殖サーモン、年5千トンの出荷を開始
  url: https://karakuri-shimpo.example/2026/05/31/story-860008
  date: '2026-05-31'
  summary: 水を循環させる養殖場で、飼料の3割を昆虫由来の原料に置き換えた。
  why_important: 'On aquaculture and fisheries: a headline figure of 5千トン, already released or in effect (“出荷”). No headline on aquaculture and fisheries was found in the 23 days on record before it. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-21a022b0221a
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.64
    feasibility: 0.95
    impact: 0.33
    integrity: 0.56
  persona_scores:
    P6: 2.335
    P8: 2.495
    P12: 2.913
  final_score: 2.581
  tension_flag: false
  provenance: observed
  entry_id: 01f4b93036d023813531
  date_source: feed
  language: ja
  repeat: false
  picked_by: P8
  routing_terms:
  - 陸上養殖
  - 飼料
  - 養殖
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on aquaculture and fisheries (+0.20)
    - 12 days old (-0.18)
    feasibility:
    - 'shipped: “出荷” (0.90)'
    - 'states a concrete amount: “5千トン” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “5千トン” (+0.10)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D12-005
  domain_id: D12
  title: Vertical farming group Verdastack shuts its last indoor farm
  url: https://cap-table-courier.example/2026/06/08/story-855607
  date: '2026-06-08'
  summary: The lettuce grower had raised $520 million but never covered its costs.
  why_important: 'For scale: “The lettuce grower had raised $520 million but never covered its costs”. No headline on vertical farming was found in the 31 days on record before it. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-baa7be857cb1
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.72
    feasibility: 0.55
    impact: 0.37
    integrity: 0.48
  persona_scores:
    P6: 2.215
    P8: 2.575
    P12: 2.745
  final_score: 2.511667
  tension_flag: false
  provenance: observed
  entry_id: 6b7c57363e92507c2a22
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - Vertical farming
  - farm
  - grower
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on vertical farming (+0.20)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$520 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$520 million” (+0.14)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D12-006
  domain_id: D12
  title: Tractores autónomos siembran 40.000 hectáreas en la pampa
  url: https://brujula-austral.example/2026/06/07/story-572209
  date: '2026-06-07'
  summary: Los agricultores ahorran un 12% de semilla con agricultura de precisión.
  why_important: 'On “hectáreas”: a headline figure of 40.000 hectáreas. It reports: “Los agricultores ahorran un 12% de semilla con agricultura de precisión”. Rests on one report, by Brújula Austral.'
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-d53c13ff724e
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.46
    integrity: 0.56
  persona_scores:
    P6: 2.25
    P8: 2.19
    P12: 2.842
  final_score: 2.427333
  tension_flag: false
  provenance: observed
  entry_id: 3fb0ca28389ed5bd4046
  date_source: feed
  language: es
  repeat: false
  picked_by: P6
  routing_terms:
  - hectáreas
  - agricultores
  - agricultura de precisión
  - semilla
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “40.000 hectáreas” (+0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D12-007
  domain_id: D12
  title: Agtech lender Cosechera raises $27 million for coffee growers
  url: https://condor-dealflow.example/2026/06/04/story-702043
  date: '2026-06-04'
  summary: It scores farmers' credit from crop imagery and harvest records.
  why_important: 'On precision agriculture: an investment or listing (“raises”), with a headline figure of $27 million. No headline on precision agriculture was found in the 27 days on record before it. Rests on one report, by Condor Dealflow.'
  source_channel_id: DEMO-34
  source_channel_name: Condor Dealflow
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: vc
    scale: meso
  story_id: S-a26737aa0516
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.65
    feasibility: 0.73
    impact: 0.35
    integrity: 0.4
  persona_scores:
    P6: 2.115
    P8: 2.394
    P12: 2.57
  final_score: 2.359667
  tension_flag: false
  provenance: observed
  entry_id: 22e0d8bc2752900e69f4
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Agtech
  - growers
  - farmers
  - crop
  - harvest
  - coffee
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on precision agriculture (+0.20)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$27 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$27 million” (+0.12)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D12-008
  domain_id: D12
  title: Rice prices climb 18% as a late monsoon delays planting
  url: https://monsoon-post.example/2026/06/09/story-514729
  date: '2026-06-09'
  summary: Farmers have sown a fifth less paddy than a year ago, raising food security fears.
  why_important: 'On grain harvest: a shift in prices or competition (“prices climb”), with a headline figure of 18%. It reports: “Farmers have sown a fifth less paddy than a year ago, raising food security fears”. One of 5 stories on grain harvest in the last 7 days. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-772ced53d3aa
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.6
    feasibility: 0.2
    impact: 0.4
    integrity: 0.56
  persona_scores:
    P6: 2.06
    P8: 2.24
    P12: 2.648
  final_score: 2.316
  tension_flag: false
  provenance: observed
  entry_id: 2423e8de7bcc67ada61c
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Rice prices
  - Farmers
  - food security
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 6 earlier stories on grain harvest (+0.07)
    - 3 days old (-0.04)
    feasibility:
    - 'proposed: “delays” (0.20)'
    impact:
    - 1 independent source (0.20)
    - states “18%” (+0.04)
    - 'a kind of event with wide effects: “delays” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D12-009
  domain_id: D12
  title: Laser weeder patent promises herbicide-free vegetable fields
  url: https://claim-one.example/2026/06/02/story-112108
  date: '2026-06-02'
  summary: The farm implement tells crops from weeds at walking speed.
  why_important: 'It reports: “The farm implement tells crops from weeds at walking speed”. No headline on pesticides was found in the 25 days on record before it. From a patent source, Claim One, with no other report found.'
  source_channel_id: DEMO-27
  source_channel_name: Claim One
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: US_EU
    format: patent
    scale: micro
  story_id: S-72eaf3d39cfe
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.63
    feasibility: 0.2
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P6: 1.89
    P8: 2.215
    P12: 2.601
  final_score: 2.235333
  tension_flag: false
  provenance: observed
  entry_id: bd85307f6199ca96d648
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - herbicide
  - farm
  - crops
  - vegetable
  - weeds
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on pesticides (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - 'proposed: from a patent source (0.20)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a patent source (+0.12)
  tension: null
  title_translated: null
- id: D12-010
  domain_id: D12
  title: Bangladesh declares its bird flu outbreak over
  url: https://monsoon-post.example/2026/06/02/story-931328
  date: '2026-06-02'
  summary: Poultry farms have gone six weeks without a new case.
  why_important: 'On animal diseases: a report on a natural or health hazard (“bird flu”). Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-cd163cb7e923
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.31
    feasibility: 0.68
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P6: 1.93
    P8: 1.619
    P12: 2.481
  final_score: 2.01
  tension_flag: true
  provenance: observed
  entry_id: 8bfe495c703cd79328c7
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - bird flu
  - Poultry
  - farms
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 26 earlier stories on animal diseases (-0.07)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “bird flu” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “bird flu” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension:
    high: P12
    low: P8
    axis: integrity
    spread: 0.347441
  title_translated: null
- id: D13-001
  domain_id: D13
  title: Drought cuts Panama Canal transits to 26 ships a day
  url: https://strait-and-cargo.example/2026/06/03/story-648922
  date: '2026-06-03'
  summary: Shipping lines are bidding up to $2 million for a slot as supply chain delays grow.
  why_important: 'On shipping chokepoints: a report on a natural or health hazard (“Drought”). For scale: “Shipping lines are bidding up to $2 million for a slot as supply chain delays grow”. No headline on shipping chokepoints was found in the 26 days on record before it. Rests on one report, by Strait & Cargo.'
  source_channel_id: DEMO-15
  source_channel_name: Strait & Cargo
  source_shard: niche
  axis_tags:
    temporal: T-1Y
    geographic: MENA
    format: niche
    scale: macro
  story_id: S-9c7f64b360b7
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.63
    feasibility: 0.95
    impact: 0.39
    integrity: 0.56
  persona_scores:
    P3: 2.775
    P2: 3.36
    P13: 3.138
  final_score: 3.091
  tension_flag: false
  provenance: observed
  entry_id: 05d56debf7317a7e6a51
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Panama Canal
  - supply chain
  - Shipping
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on shipping chokepoints (+0.20)
    - 9 days old (-0.14)
    feasibility:
    - 'shipped: “ships” (0.90)'
    - 'states a concrete amount: “$2 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$2 million” (+0.03)
    - 'a kind of event with wide effects: “Drought” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-002
  domain_id: D13
  title: Sanctions list adds 86 tankers from the shadow fleet
  url: https://atlantic-rulebook.example/2026/06/11/story-633711
  date: '2026-06-11'
  summary: Ports and insurers have 45 days to end dealings with the vessels.
  why_important: 'On sanctions: a matter of tariffs, sanctions or export controls (“Sanctions”). A rare subject: 1 story on sanctions in the 34 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-9b7640cb0f91
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.73
    feasibility: 0.5
    impact: 0.36
    integrity: 0.92
  persona_scores:
    P3: 3.065
    P2: 2.825
    P13: 3.287
  final_score: 3.059
  tension_flag: false
  provenance: observed
  entry_id: a31c6cc4ac5bb1ed980b
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Sanctions
  - shadow fleet
  - tankers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 1 earlier story on sanctions (+0.17)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Sanctions” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D13-003
  domain_id: D13
  title: Counter-tariffs on $26 billion of goods take effect in transatlantic trade dispute
  url: https://meridian-dispatch.example/2026/06/04/story-694307
  date: '2026-06-04'
  summary: Importers of machinery and whiskey face duties of 25%.
  why_important: 'On tariffs: a matter of tariffs, sanctions or export controls (“tariffs”), with a headline figure of $26 billion. It reports: “Importers of machinery and whiskey face duties of 25%”. A rare subject: 3 stories on tariffs in the 27 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-ccb39fcb2f97
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.49
    feasibility: 0.55
    impact: 0.69
    integrity: 0.64
  persona_scores:
    P3: 2.765
    P2: 3.02
    P13: 3.068
  final_score: 2.951
  tension_flag: false
  provenance: observed
  entry_id: 7653eda600fb983dee4f
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - tariffs
  - transatlantic
  - trade dispute
  - Importers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.50)
    - 3 earlier stories on tariffs (+0.11)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$26 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$26 billion” (+0.33)
    - 'a kind of event with wide effects: “tariffs” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D13-004
  domain_id: D13
  title: Mexico proposes 35% tariffs on imports from countries without a trade deal
  url: https://cordillera-bulletin.example/2026/06/07/story-803082
  date: '2026-06-07'
  summary: The bill aims to protect nearshoring investment ahead of treaty talks.
  why_important: 'Reported by 2 independent channels in 2 regions since 2026-06-05: Pearl Delta Wire and Cordillera Policy Bulletin. On tariffs: a matter of tariffs, sanctions or export controls (“tariffs”), with a headline figure of 35%, so far a plan or a prospect (“proposes”). It reports: “The bill aims to protect nearshoring investment ahead of treaty talks”.'
  source_channel_id: DEMO-23
  source_channel_name: Cordillera Policy Bulletin
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: LATAM
    format: gov
    scale: macro
  story_id: S-5860b07598b7
  also_reported_by:
  - DEMO-04
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P13
  intrinsic:
    novelty: 0.5
    feasibility: 0.2
    impact: 0.66
    integrity: 0.96
  persona_scores:
    P2: 2.6
    P3: 3.03
    P13: 3.222
  final_score: 2.950667
  tension_flag: false
  provenance: observed
  entry_id: 99cae387c449bbb1a755
  date_source: page
  language: en
  repeat: false
  picked_by: P13
  routing_terms:
  - tariffs
  - imports
  - trade deal
  - nearshoring
  - treaty
  other_domain_ids: []
  other_coverage:
  - title: Trade talks end without a deal as tariff truce nears expiry
    url: https://pearl-delta-wire.example/2026/06/05/story-244617
    channel_id: DEMO-04
    date: '2026-06-05'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.48)
    - 4 earlier stories on tariffs (+0.09)
    - 5 days old (-0.07)
    feasibility:
    - 'proposed: “proposes” (0.20)'
    impact:
    - 2 independent sources (0.35)
    - carried in CN and LATAM (+0.08)
    - states “35%” (+0.07)
    - 'a kind of event with wide effects: “tariffs” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D13-005
  domain_id: D13
  title: Export controls on rare earth magnets widen to finished motors
  url: https://strait-and-cargo.example/2026/06/12/story-028730
  date: '2026-06-12'
  summary: China's new licence rule could hold up $14 billion of trade, importers say.
  why_important: 'Reported by 2 independent channels in 2 regions: Meridian Dispatch and Strait & Cargo. On export controls: a matter of tariffs, sanctions or export controls (“Export controls”). For scale: “China''s new licence rule could hold up $14 billion of trade”. A rare subject: 2 stories on export controls in the 35 days on record before it.'
  source_channel_id: DEMO-15
  source_channel_name: Strait & Cargo
  source_shard: niche
  axis_tags:
    temporal: T-1Y
    geographic: MENA
    format: niche
    scale: macro
  story_id: S-d56cceb53413
  also_reported_by:
  - DEMO-01
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.65
    feasibility: 0.34
    impact: 0.79
    integrity: 0.68
  persona_scores:
    P3: 2.815
    P2: 2.87
    P13: 3.075
  final_score: 2.92
  tension_flag: false
  provenance: observed
  entry_id: 9131ba7a08050f7b505a
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Export controls
  - rare earth
  - importers
  - China
  - trade
  other_domain_ids: []
  other_coverage:
  - title: China extends rare earth magnet export controls to finished motors
    url: https://meridian-dispatch.example/2026/06/12/story-897502
    channel_id: DEMO-01
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 2 earlier stories on export controls (+0.14)
    feasibility:
    - 'proposed: “could” (0.29)'
    - 'states a concrete amount: “$14 billion” (+0.05)'
    impact:
    - 2 independent sources (0.35)
    - carried in US_EU and MENA (+0.08)
    - states “$14 billion” (+0.20)
    - 'a kind of event with wide effects: “Export controls” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D13-006
  domain_id: D13
  title: India and the Gulf states sign a free trade agreement
  url: https://monsoon-post.example/2026/06/09/story-426250
  date: '2026-06-09'
  summary: Tariffs on 90% of goods will go within seven years.
  why_important: 'On trade agreements: a matter of agreements between states (“free trade”). It reports: “Tariffs on 90% of goods will go within seven years”. A rare subject: 3 stories on trade agreements in the 32 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-3f2110b0bdb7
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.45
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P3: 2.205
    P2: 2.325
    P13: 2.427
  final_score: 2.319
  tension_flag: false
  provenance: observed
  entry_id: b20fefbe78b44eaef1f3
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - free trade
  - trade agreement
  - Tariffs
  - India
  - Gulf
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - resembles “Customs paperwork goes digital on the India to Gulf trade lane” of 2026-05-21 (0.37)
    - 3 earlier stories on trade agreements (+0.12)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “free trade” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-007
  domain_id: D13
  title: Новые санкции осложнили экспорт через балтийские порты
  url: https://vektor-zavtra.example/2026/06/04/story-903754
  date: '2026-06-04'
  summary: Грузы уходят на восток, а цепочки поставок удлинились на три недели.
  why_important: 'On sanctions: a matter of tariffs, sanctions or export controls (“санкции”). No headline on sanctions was found in the 27 days on record before it. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-5964f622a4cd
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.7
    feasibility: 0.5
    impact: 0.33
    integrity: 0.48
  persona_scores:
    P3: 2.14
    P2: 2.325
    P13: 2.356
  final_score: 2.273667
  tension_flag: false
  provenance: observed
  entry_id: 80a248e03ef4031e217e
  date_source: feed
  language: ru
  repeat: false
  picked_by: P13
  routing_terms:
  - санкции
  - экспорт
  - цепочки поставок
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on sanctions (+0.20)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “санкции” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D13-008
  domain_id: D13
  title: Container freight rates double as carriers avoid the Red Sea again
  url: https://strait-and-cargo.example/2026/06/10/story-439112
  date: '2026-06-10'
  summary: Diverted shipping adds twelve days to supply chains between Asia and Europe.
  why_important: 'It reports: “Diverted shipping adds twelve days to supply chains between Asia and Europe”. A rare subject: 1 story on shipping chokepoints in the 33 days on record before it. Rests on one report, by Strait & Cargo.'
  source_channel_id: DEMO-15
  source_channel_name: Strait & Cargo
  source_shard: niche
  axis_tags:
    temporal: T-1Y
    geographic: MENA
    format: niche
    scale: macro
  story_id: S-b469e086011f
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.58
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P3: 2.17
    P2: 2.24
    P13: 2.372
  final_score: 2.260667
  tension_flag: false
  provenance: observed
  entry_id: 60c3b888a73e281ea211
  date_source: feed
  language: en
  repeat: false
  picked_by: P13
  routing_terms:
  - freight rates
  - Red Sea
  - supply chains
  - shipping
  - Asia
  - Europe
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on shipping chokepoints (+0.16)
    - 'more of something known: “again” (-0.12)'
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-009
  domain_id: D13
  title: レアアース調達、豪州と長期契約
  url: https://karakuri-shimpo.example/2026/06/06/story-530578
  date: '2026-06-06'
  summary: 輸出規制の強化を受け、両政府は重要鉱物のサプライチェーンで協力する。
  why_important: 'It reports: “輸出規制の強化を受け、両政府は重要鉱物のサプライチェーンで協力する”. A rare subject: 3 stories on critical minerals in the 29 days on record before it. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-8c5aa0725382
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.62
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P3: 2.16
    P2: 2.215
    P13: 2.356
  final_score: 2.243667
  tension_flag: false
  provenance: observed
  entry_id: cdf85cba43e4f624114e
  date_source: feed
  language: ja
  repeat: false
  picked_by: P3
  routing_terms:
  - レアアース
  - 輸出規制
  - 重要鉱物
  - サプライチェーン
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 3 earlier stories on critical minerals (+0.11)
    - 6 days old (-0.09)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-010
  domain_id: D13
  title: El Mercosur y Canadá retoman la negociación comercial
  url: https://brujula-austral.example/2026/05/30/story-485942
  date: '2026-05-30'
  summary: Los aranceles agrícolas siguen siendo el principal obstáculo para el tratado de libre comercio.
  why_important: 'It reports: “Los aranceles agrícolas siguen siendo el principal obstáculo para el tratado de libre comercio”. A rare subject: 1 story on trade agreements in the 22 days on record before it. Rests on one report, by Brújula Austral.'
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-d3002176e93c
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P3: 2.14
    P2: 2.21
    P13: 2.342
  final_score: 2.230667
  tension_flag: false
  provenance: observed
  entry_id: 90feac961eb6a0255f40
  date_source: feed
  language: es
  repeat: false
  picked_by: P2
  routing_terms:
  - Mercosur
  - aranceles
  - libre comercio
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on trade agreements (+0.15)
    - 13 days old (-0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D14-001
  domain_id: D14
  title: Digital euro pilot will cap wallets at €3,000
  url: https://atlantic-rulebook.example/2026/06/11/story-492194
  date: '2026-06-11'
  summary: The central bank digital currency trial is planned with 40 banks next year.
  why_important: 'It reports: “The central bank digital currency trial is planned with 40 banks next year”. A rare subject: 2 stories on central bank digital currencies in the 34 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-99e57f2d2bf4
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.7
    feasibility: 0.57
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P2: 2.8
    P3: 3.02
    P14: 3.104
  final_score: 2.974667
  tension_flag: false
  provenance: observed
  entry_id: b2e3ddb7ab043f14d1f9
  date_source: feed
  language: en
  repeat: false
  picked_by: P14
  routing_terms:
  - Digital euro
  - central bank digital currency
  - banks
  - wallets
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 2 earlier stories on central bank digital currencies (+0.14)
    feasibility:
    - 'tested: “trial” (0.57)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D14-002
  domain_id: D14
  title: Four central banks settle oil payments in wholesale digital currency
  url: https://dhow-policy-register.example/2026/06/03/story-083354
  date: '2026-06-03'
  summary: The CBDC pilot moved $2.2 billion in its first month.
  why_important: 'For scale: “The CBDC pilot moved $2.2 billion in its first month”. A rare subject: 1 story on monetary policy in the 26 days on record before it. From a government source, Dhow Policy Register, with no other report found.'
  source_channel_id: DEMO-24
  source_channel_name: Dhow Policy Register
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: MENA
    format: gov
    scale: macro
  story_id: S-16e2012f155d
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.51
    feasibility: 0.55
    impact: 0.43
    integrity: 0.84
  persona_scores:
    P2: 2.84
    P3: 2.915
    P14: 2.972
  final_score: 2.909
  tension_flag: false
  provenance: observed
  entry_id: 148eab369aa74e805f74
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P14
  routing_terms:
  - central banks
  - digital currency
  - payments
  - CBDC
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.49)
    - 1 earlier story on monetary policy (+0.16)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$2.2 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$2.2 billion” (+0.17)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D14-003
  domain_id: D14
  title: Payment messages get a mandatory field for fraud warnings
  url: https://draft-and-ballot.example/2026/06/05/story-961539
  date: '2026-06-05'
  summary: Banks have until November to adopt the cross-border settlement standard.
  why_important: 'On “Payment”: a report of attacks, flaws or fraud (“fraud”). From a standards body, Draft & Ballot, with no other report found.'
  source_channel_id: DEMO-31
  source_channel_name: Draft & Ballot
  source_shard: std
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: std
    scale: meso
  story_id: S-610def56783d
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.46
    feasibility: 0.68
    impact: 0.33
    integrity: 0.84
  persona_scores:
    P2: 2.925
    P3: 2.92
    P14: 2.806
  final_score: 2.883667
  tension_flag: false
  provenance: observed
  entry_id: 44fcf5092e8fe18495c0
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Payment
  - Banks
  - fraud
  - settlement
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “fraud” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “fraud” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D14-004
  domain_id: D14
  title: Neobank Pagaluz files for an IPO at a $6 billion valuation
  url: https://condor-dealflow.example/2026/06/08/story-576327
  date: '2026-06-08'
  summary: The fintech has 21 million customers and turned a profit on lending last year.
  why_important: 'On digital banks: an investment or listing (“IPO”), with a headline figure of $6 billion. It reports: “The fintech has 21 million customers and turned a profit on lending last year”. A rare subject: 1 story on digital banks in the 31 days on record before it. Rests on one report, by Condor Dealflow.'
  source_channel_id: DEMO-34
  source_channel_name: Condor Dealflow
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: vc
    scale: meso
  story_id: S-05c13364408e
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.66
    feasibility: 0.73
    impact: 0.51
    integrity: 0.4
  persona_scores:
    P2: 2.955
    P3: 2.37
    P14: 3.09
  final_score: 2.805
  tension_flag: false
  provenance: observed
  entry_id: 374b0c5c0672cf5b1f0a
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Neobank
  - fintech
  - lending
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 1 earlier story on digital banks (+0.16)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “IPO” (+0.18)'
    - 'states a concrete amount: “$6 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$6 billion” (+0.28)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D14-005
  domain_id: D14
  title: Tokenized Treasury funds pass $50 billion
  url: https://settlement-day.example/2026/06/07/story-420555
  date: '2026-06-07'
  summary: Banks increasingly post the blockchain assets as collateral.
  why_important: 'On asset tokenisation: a headline figure of $50 billion. It reports: “Banks increasingly post the blockchain assets as collateral”. No headline on asset tokenisation was found in the 30 days on record before it. Rests on one report, by Settlement Day.'
  source_channel_id: DEMO-14
  source_channel_name: Settlement Day
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: niche
    scale: meso
  story_id: S-33b3b390bc14
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.68
    feasibility: 0.55
    impact: 0.58
    integrity: 0.48
  persona_scores:
    P2: 2.79
    P3: 2.43
    P14: 3.188
  final_score: 2.802667
  tension_flag: false
  provenance: observed
  entry_id: 3fe223b28849779c949f
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Tokenized
  - blockchain
  - Banks
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 0 earlier stories on asset tokenisation (+0.20)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$50 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$50 billion” (+0.35)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D14-006
  domain_id: D14
  title: Fintech lender Kopesha Leo buys a Tanzanian bank for $64 million
  url: https://baobab-business.example/2026/05/31/story-447875
  date: '2026-05-31'
  summary: The banking licence lets it fund loans from mobile money deposits.
  why_important: 'On “Fintech”: a merger or change of ownership (“buys”), with a headline figure of $64 million. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-b310eaea9c92
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.35
    feasibility: 0.73
    impact: 0.51
    integrity: 0.56
  persona_scores:
    P2: 2.96
    P3: 2.535
    P14: 2.692
  final_score: 2.729
  tension_flag: false
  provenance: observed
  entry_id: be8536ebb9260d7bb161
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Fintech
  - lender
  - bank
  - banking licence
  - mobile money
  - loans
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 12 days old (-0.18)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “buys” (+0.18)'
    - 'states a concrete amount: “$64 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$64 million” (+0.15)
    - 'a kind of event with wide effects: “buys” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D14-007
  domain_id: D14
  title: Three stablecoin issuers win the central bank's first licences
  url: https://monsoon-post.example/2026/06/12/story-693557
  date: '2026-06-12'
  summary: Fully backed digital currency tokens can be used for payments from August.
  why_important: 'Reported by 2 independent channels: Settlement Day and The Monsoon Post. It reports: “Fully backed digital currency tokens can be used for payments from August”. A rare subject: 3 stories on monetary policy in the 35 days on record before it.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-40b7ba379d6b
  also_reported_by:
  - DEMO-14
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.64
    feasibility: 0.5
    impact: 0.41
    integrity: 0.68
  persona_scores:
    P2: 2.615
    P3: 2.59
    P14: 2.97
  final_score: 2.725
  tension_flag: false
  provenance: observed
  entry_id: 31cfac92c54fe61d8c66
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - stablecoin
  - central bank
  - digital currency
  - payments
  - tokens
  other_domain_ids: []
  other_coverage:
  - title: Central bank licenses the first three stablecoin issuers
    url: https://settlement-day.example/2026/06/12/story-460265
    channel_id: DEMO-14
    date: '2026-06-12'
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 3 earlier stories on monetary policy (+0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 2 independent sources (0.35)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - corroborated by 1 independent source (+0.12)
  tension: null
  title_translated: null
- id: D14-008
  domain_id: D14
  title: 원화 스테이블코인 법안 국회 상임위 통과
  url: https://saebyeok-tech.example/2026/06/06/story-297445
  date: '2026-06-06'
  summary: 은행과 핀테크 기업이 디지털 화폐를 발행할 수 있으며 금융당국이 준비금을 감독한다.
  why_important: 'On stablecoins: a move on laws or rules (“법안”). A rare subject: 3 stories on stablecoins in the 29 days on record before it. Rests on one report, by 새벽테크.'
  source_channel_id: DEMO-05
  source_channel_name: 새벽테크
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: news
    scale: meso
  story_id: S-31f8ab42c602
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P14
  intrinsic:
    novelty: 0.61
    feasibility: 0.5
    impact: 0.33
    integrity: 0.56
  persona_scores:
    P3: 2.255
    P2: 2.36
    P14: 2.652
  final_score: 2.422333
  tension_flag: false
  provenance: observed
  entry_id: bb01f88a10cb158074ee
  date_source: feed
  language: ko
  repeat: false
  picked_by: P3
  routing_terms:
  - 스테이블코인
  - 핀테크
  - 디지털 화폐
  - 금융당국
  - 은행
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 3 earlier stories on stablecoins (+0.11)
    - 6 days old (-0.09)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “법안” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D14-009
  domain_id: D14
  title: Mobile money transfers now cross 14 African borders in seconds
  url: https://baobab-business.example/2026/06/09/story-342125
  date: '2026-06-09'
  summary: The instant payments link cuts remittance fees from 8% to 1.5%.
  why_important: 'It reports: “The instant payments link cuts remittance fees from 8% to 1.5%”. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-3cab808c26c2
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P14
  cross_check_personas:
  - P2
  - P3
  intrinsic:
    novelty: 0.63
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P14: 2.562
    P2: 2.265
    P3: 2.195
  final_score: 2.340667
  tension_flag: false
  provenance: observed
  entry_id: 431eb11fffd2c2befbfb
  date_source: feed
  language: en
  repeat: false
  picked_by: P14
  routing_terms:
  - Mobile money
  - money transfers
  - instant payments
  - remittance
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 4 earlier stories on digital payments (+0.10)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D14-010
  domain_id: D14
  title: Pix parcelado já responde por 9% do crédito ao consumo
  url: https://safra-adiante.example/2026/06/02/story-339775
  date: '2026-06-02'
  summary: O banco central diz que os pagamentos instantâneos tiram espaço dos cartões.
  why_important: 'It reports: “O banco central diz que os pagamentos instantâneos tiram espaço dos cartões”. A rare subject: 3 stories on digital payments in the 25 days on record before it. Rests on one report, by Safra Adiante.'
  source_channel_id: DEMO-16
  source_channel_name: Safra Adiante
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: niche
    scale: meso
  story_id: S-f8f580277dc3
  also_reported_by: []
  first_listed_round: TCX-20260612-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.51
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P2: 2.16
    P3: 2.105
    P14: 2.292
  final_score: 2.185667
  tension_flag: false
  provenance: observed
  entry_id: f81f6573d518f8289754
  date_source: feed
  language: pt
  repeat: false
  picked_by: P2
  routing_terms:
  - Pix
  - banco central
  - pagamentos instantâneos
  - crédito
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 3 earlier stories on digital payments (+0.10)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
