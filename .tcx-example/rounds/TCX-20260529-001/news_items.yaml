format_version: 1
round_id: TCX-20260529-001
items:
- id: D01-001
  domain_id: D01
  title: إطلاق نموذج لغوي عربي مفتوح المصدر يدعم اللهجات المحلية
  url: https://manarat-alghad.example/2026/05/27/story-701732
  date: '2026-05-27'
  summary: دُرّب نموذج الذكاء الاصطناعي على نصوص من اثنتي عشرة دولة وأتيح للباحثين مجاناً.
  why_important: 'On large language models: already released or in effect (“إطلاق”). A rare subject: 3 stories on large language models in the 24 days on record before it. Rests on one report, by منارة الغد.'
  source_channel_id: DEMO-08
  source_channel_name: منارة الغد
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: MENA
    format: news
    scale: macro
  story_id: S-68edb58cc4dc
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.66
    feasibility: 0.9
    impact: 0.26
    integrity: 0.48
  persona_scores:
    P5: 3.058
    P8: 2.42
  final_score: 2.739
  tension_flag: false
  provenance: observed
  entry_id: ee2b48e91d8d8d2cab9d
  date_source: feed
  language: ar
  repeat: false
  picked_by: P5
  routing_terms:
  - نموذج لغوي
  - الذكاء الاصطناعي
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 3 earlier stories on large language models (+0.10)
    - 2 days old (-0.03)
    feasibility:
    - 'shipped: “إطلاق” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D01-002
  domain_id: D01
  title: Deepfake labelling becomes mandatory for political adverts
  url: https://atlantic-rulebook.example/2026/05/21/story-633173
  date: '2026-05-21'
  summary: Platforms must mark generative AI images and audio within a day of notice.
  why_important: 'It reports: “Platforms must mark generative AI images and audio within a day of notice”. No headline on deepfakes was found in the 18 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-761accd70e2f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.7
    feasibility: 0.5
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P5: 2.51
    P8: 2.62
  final_score: 2.565
  tension_flag: false
  provenance: observed
  entry_id: 82dac4068f439c3c78f2
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Deepfake
  - generative AI
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on deepfakes (+0.20)
    - 8 days old (-0.12)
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
- id: D01-003
  domain_id: D01
  title: Newsrooms strike a $250 million licensing deal with an AI developer
  url: https://meridian-dispatch.example/2026/05/29/story-656427
  date: '2026-05-29'
  summary: Forty publishers will be paid each time a chatbot draws on their archives.
  why_important: 'A headline figure of $250 million. It reports: “Forty publishers will be paid each time a chatbot draws on their archives”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-62404f66c42d
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.56
    feasibility: 0.55
    impact: 0.45
    integrity: 0.64
  persona_scores:
    P5: 2.408
    P8: 2.335
  final_score: 2.3715
  tension_flag: false
  provenance: observed
  entry_id: 2d12993f2f5bb192e2f7
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - AI
  - chatbot
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$250 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$250 million” (+0.19)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D01-004
  domain_id: D01
  title: Coding assistant Brackenly doubles revenue but loses money on every user
  url: https://cap-table-courier.example/2026/05/27/story-349378
  date: '2026-05-27'
  summary: The AI startup's inference bill outgrew its subscriptions.
  why_important: 'On AI coding tools: an earnings or sales report (“revenue”). No headline on AI coding tools was found in the 24 days on record before it. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-2efd236e7bd4
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.59
    feasibility: 0.68
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P5: 2.472
    P8: 2.149
  final_score: 2.3105
  tension_flag: false
  provenance: observed
  entry_id: b63c6a95259ad400ce0b
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Coding assistant
  - AI
  - inference
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on AI coding tools (+0.20)
    - 'a routine kind of event: “revenue” (-0.15)'
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “revenue” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D01-005
  domain_id: D01
  title: Interpretability probe locates where a language model stores dates
  url: https://larkfield-preprints.example/2026/05/23/story-758681
  date: '2026-05-23'
  summary: Editing 40 neurons changed the LLM's answers without retraining.
  why_important: 'It reports: “Editing 40 neurons changed the LLM''s answers without retraining”. A rare subject: 1 story on large language models in the 20 days on record before it. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-d87bc599ea14
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.81
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P5: 1.853
    P8: 2.695
  final_score: 2.274
  tension_flag: true
  provenance: observed
  entry_id: defd01928ebf384341ce
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - language model
  - Interpretability
  - LLM
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on large language models (+0.15)
    - research, ahead of any product (+0.18)
    - 6 days old (-0.09)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension:
    high: P8
    low: P5
    axis: novelty
    spread: 0.31243
  title_translated: null
- id: D01-006
  domain_id: D01
  title: World models learn object permanence from unlabelled video
  url: https://larkfield-preprints.example/2026/05/28/story-138571
  date: '2026-05-28'
  summary: A self-supervised neural network predicts hidden objects with 91% accuracy.
  why_important: 'It reports: “A self-supervised neural network predicts hidden objects with 91% accuracy”. One of 3 stories on world models in the last 7 days. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-242772e33b8b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.76
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P5: 1.838
    P8: 2.57
  final_score: 2.204
  tension_flag: false
  provenance: observed
  entry_id: 827e7103d0046e79babb
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - World models
  - self-supervised
  - neural network
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 5 earlier stories on world models (+0.07)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D01-007
  domain_id: D01
  title: Buenos Aires startup Charlara raises $6 million for Spanish voice AI
  url: https://condor-dealflow.example/2026/05/20/story-275526
  date: '2026-05-20'
  summary: Its speech model handles regional accents for 90 customer service teams.
  why_important: An investment or listing (“raises”), with a headline figure of $6 million. Rests on one report, by Condor Dealflow.
  source_channel_id: DEMO-34
  source_channel_name: Condor Dealflow
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: vc
    scale: meso
  story_id: S-cc446816cfdf
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.42
    feasibility: 0.73
    impact: 0.3
    integrity: 0.4
  persona_scores:
    P5: 2.501
    P8: 1.769
  final_score: 2.135
  tension_flag: false
  provenance: observed
  entry_id: d01ebce13cc258490bb1
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - AI
  - speech model
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$6 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$6 million” (+0.07)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D01-008
  domain_id: D01
  title: Ministries must register every AI system that makes decisions about residents
  url: https://dhow-policy-register.example/2026/05/18/story-448475
  date: '2026-05-18'
  summary: The decree requires a human appeal route and yearly algorithm audits.
  why_important: 'It reports: “The decree requires a human appeal route and yearly algorithm audits”. From a government source, Dhow Policy Register, with no other report found.'
  source_channel_id: DEMO-24
  source_channel_name: Dhow Policy Register
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: MENA
    format: gov
    scale: macro
  story_id: S-652388fa4736
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.41
    feasibility: 0.5
    impact: 0.26
    integrity: 0.84
  persona_scores:
    P5: 2.343
    P8: 1.855
  final_score: 2.099
  tension_flag: false
  provenance: observed
  entry_id: d1058b483be9d41d108d
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - AI
  - algorithm
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 11 days old (-0.16)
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
- id: D01-009
  domain_id: D01
  title: Courts pilot machine translation of judgments into twelve languages
  url: https://monsoon-post.example/2026/05/24/story-815543
  date: '2026-05-24'
  summary: Clerks review each page that the AI model produces.
  why_important: 'It reports: “Clerks review each page that the AI model produces”. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-3cf3d5eb6f26
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.49
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P5: 2.087
    P8: 1.915
  final_score: 2.001
  tension_flag: false
  provenance: observed
  entry_id: 5c5233883a01ca252289
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - machine translation
  - AI
  - model
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 5 days old (-0.07)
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
  title: Банки переводят поддержку клиентов на нейросети
  url: https://vektor-zavtra.example/2026/05/21/story-817312
  date: '2026-05-21'
  summary: Искусственный интеллект уже обрабатывает 45% обращений, следует из отраслевого опроса.
  why_important: 'It reports: “Искусственный интеллект уже обрабатывает 45% обращений, следует из отраслевого опроса”. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-6147ecb72786
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P5: 1.995
    P8: 1.87
  final_score: 1.9325
  tension_flag: false
  provenance: observed
  entry_id: b8a9487d0f2fd336b482
  date_source: feed
  language: ru
  repeat: false
  picked_by: P5
  routing_terms:
  - нейросети
  - Искусственный интеллект
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D02-001
  domain_id: D02
  title: Quantum computers above 200 qubits will need an export licence
  url: https://atlantic-rulebook.example/2026/05/25/story-284581
  date: '2026-05-25'
  summary: The rule also covers control electronics and cryogenic amplifiers.
  why_important: 'On quantum computing: a headline figure of 200 qubits. A rare subject: 3 stories on quantum computing in the 22 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-2f9da0ae7626
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.51
    feasibility: 0.5
    impact: 0.41
    integrity: 0.92
  persona_scores:
    P1: 2.6
    P4: 2.805
  final_score: 2.7025
  tension_flag: false
  provenance: observed
  entry_id: dbc9c51f08740cfca67e
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Quantum computers
  - qubits
  - cryogenic
  other_domain_ids:
  - D13
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.48)
    - 3 earlier stories on quantum computing (+0.09)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “200 qubits” (+0.11)
    - touches D02 and D13 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D02-002
  domain_id: D02
  title: Entanglement distributed over 140 km of live telecom fibre
  url: https://larkfield-preprints.example/2026/05/28/story-118848
  date: '2026-05-28'
  summary: The quantum network link kept 94% fidelity beside ordinary traffic.
  why_important: 'It reports: “The quantum network link kept 94% fidelity beside ordinary traffic”. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-16c62eca8cd0
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.74
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P1: 2.59
    P4: 2.6
  final_score: 2.595
  tension_flag: false
  provenance: observed
  entry_id: 18a070d19eee1a52191e
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Entanglement
  - quantum network
  - fidelity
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
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D02-003
  domain_id: D02
  title: Cat qubits go an hour without a bit flip
  url: https://larkfield-preprints.example/2026/05/21/story-939235
  date: '2026-05-21'
  summary: The result could shrink the overhead of quantum error correction.
  why_important: 'It reports: “The result could shrink the overhead of quantum error correction”. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-cb0a5668b91a
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.62
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P1: 2.35
    P4: 2.42
  final_score: 2.385
  tension_flag: false
  provenance: observed
  entry_id: d07bb548f722ab96718e
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - qubits
  - quantum error correction
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - research, ahead of any product (+0.18)
    - 8 days old (-0.12)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D02-004
  domain_id: D02
  title: National quantum programme opens its first research grants
  url: https://dhow-policy-register.example/2026/05/22/story-143350
  date: '2026-05-22'
  summary: Twelve awards will fund quantum sensing and algorithms.
  why_important: 'It reports: “Twelve awards will fund quantum sensing and algorithms”. From a government source, Dhow Policy Register, with no other report found.'
  source_channel_id: DEMO-24
  source_channel_name: Dhow Policy Register
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: MENA
    format: gov
    scale: macro
  story_id: S-afad5b36e030
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.47
    feasibility: 0.5
    impact: 0.26
    integrity: 0.84
  persona_scores:
    P1: 2.29
    P4: 2.475
  final_score: 2.3825
  tension_flag: false
  provenance: observed
  entry_id: 00f227c1e341e2368e72
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - quantum
  - quantum sensing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 7 days old (-0.10)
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
- id: D02-005
  domain_id: D02
  title: Quantum key distribution boxes from four vendors exchange keys
  url: https://pacific-interop.example/2026/05/24/story-430449
  date: '2026-05-24'
  summary: The Tokyo trial used a common interface over 80 km of fibre.
  why_important: 'It reports: “The Tokyo trial used a common interface over 80 km of fibre”. A rare subject: 1 story on quantum key distribution in the 21 days on record before it. From a standards body, Pacific Interop Circular, with no other report found.'
  source_channel_id: DEMO-32
  source_channel_name: Pacific Interop Circular
  source_shard: std
  axis_tags:
    temporal: T-5Y
    geographic: JP_KR
    format: std
    scale: meso
  story_id: S-36f76d43ccbe
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.41
    feasibility: 0.57
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P1: 2.175
    P4: 2.39
  final_score: 2.2825
  tension_flag: false
  provenance: observed
  entry_id: 024e5e4d338eb96f71f3
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Quantum key distribution
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - resembles “Vocabulary for quantum key distribution goes to ballot” of 2026-05-12 (0.33)
    - 1 earlier story on quantum key distribution (+0.15)
    - 5 days old (-0.07)
    feasibility:
    - 'tested: “trial” (0.57)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D02-006
  domain_id: D02
  title: Airliner crosses the Atlantic guided by a quantum compass
  url: https://meridian-dispatch.example/2026/05/27/story-372911
  date: '2026-05-27'
  summary: The quantum sensor held its position within 600 metres without satellite signals.
  why_important: 'It reports: “The quantum sensor held its position within 600 metres without satellite signals”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-f5a1cc2a8187
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.53
    feasibility: 0.5
    impact: 0.26
    integrity: 0.64
  persona_scores:
    P1: 2.21
    P4: 2.265
  final_score: 2.2375
  tension_flag: false
  provenance: observed
  entry_id: 5116c86e472dc370ba2f
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - quantum
  - quantum sensor
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D02-007
  domain_id: D02
  title: Singapore links three campuses in a quantum network testbed
  url: https://monsoon-post.example/2026/05/18/story-292631
  date: '2026-05-18'
  summary: Companies can try quantum key distribution free for a year.
  why_important: 'On quantum networks: a trial or demonstration (“testbed”). No headline on quantum networks was found in the 15 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-aa024f0db07d
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.58
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P1: 2.23
    P4: 2.22
  final_score: 2.225
  tension_flag: false
  provenance: observed
  entry_id: 4cdd9caf6576081d4b1f
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - quantum network
  - quantum key distribution
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 0 earlier stories on quantum networks (+0.20)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D02-008
  domain_id: D02
  title: Spin qubit patents double as foundries take an interest
  url: https://jade-filings.example/2026/05/26/story-782554
  date: '2026-05-26'
  summary: Most applications concern the wiring of silicon quantum dots.
  why_important: 'It reports: “Most applications concern the wiring of silicon quantum dots”. From a patent source, Jade Filings Monitor, with no other report found.'
  source_channel_id: DEMO-28
  source_channel_name: Jade Filings Monitor
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: CN
    format: patent
    scale: micro
  story_id: S-ecc1d18937aa
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.53
    feasibility: 0.2
    impact: 0.24
    integrity: 0.68
  persona_scores:
    P1: 2.08
    P4: 2.155
  final_score: 2.1175
  tension_flag: false
  provenance: observed
  entry_id: cb1e9ca6a4bd94c7b432
  date_source: page
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - qubit
  - Spin
  other_domain_ids:
  - D07
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 3 days old (-0.04)
    feasibility:
    - 'proposed: from a patent source (0.20)'
    impact:
    - 1 independent source (0.20)
    - touches D02 and D07 (+0.04)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a patent source (+0.12)
  tension: null
  title_translated: null
- id: D02-009
  domain_id: D02
  title: Quantum software firm Amplituda cuts a third of its staff
  url: https://cap-table-courier.example/2026/05/29/story-176110
  date: '2026-05-29'
  summary: Customers are postponing projects until quantum computers improve.
  why_important: 'It reports: “Customers are postponing projects until quantum computers improve”. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-31a96894a6e5
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.56
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P1: 2.08
    P4: 2.04
  final_score: 2.06
  tension_flag: false
  provenance: observed
  entry_id: 9194a89ec120cf926b78
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Quantum
  - quantum computers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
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
  title: South Africa's first quantum computing master's course fills in a day
  url: https://baobab-business.example/2026/05/16/story-078816
  date: '2026-05-16'
  summary: Sixty students will get cloud time on a 20-qubit machine.
  why_important: 'For scale: “Sixty students will get cloud time on a 20-qubit machine”. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-eb8973545baf
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P4
  intrinsic:
    novelty: 0.4
    feasibility: 0.5
    impact: 0.29
    integrity: 0.56
  persona_scores:
    P1: 1.9
    P4: 1.98
  final_score: 1.94
  tension_flag: false
  provenance: observed
  entry_id: 86886b4b671a283400a5
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - quantum computing
  - qubit
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 2 earlier stories on quantum computing (+0.09)
    - 13 days old (-0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “20-qubit” (+0.03)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-001
  domain_id: D03
  title: 介護ロボットの導入補助、対象を在宅にも拡大
  url: https://karakuri-shimpo.example/2026/05/28/story-861556
  date: '2026-05-28'
  summary: 移乗を助けるロボットの購入費を最大4分の3まで支援する。
  why_important: 'On “ロボット”: already released or in effect (“導入”). It reports: “移乗を助けるロボットの購入費を最大4分の3まで支援する”. Rests on one report, by からくり新報.'
  source_channel_id: DEMO-18
  source_channel_name: からくり新報
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-f1e15dae7146
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P1
  intrinsic:
    novelty: 0.59
    feasibility: 0.9
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 3.102
    P1: 2.42
  final_score: 2.761
  tension_flag: false
  provenance: observed
  entry_id: eff46b4d85f94497e14f
  date_source: feed
  language: ja
  repeat: false
  picked_by: P5
  routing_terms:
  - ロボット
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    feasibility:
    - 'shipped: “導入” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-002
  domain_id: D03
  title: Soft robot squeezes through rubble by growing at its tip
  url: https://larkfield-preprints.example/2026/05/24/story-115298
  date: '2026-05-24'
  summary: The prototype reached 18 metres into a collapsed test building.
  why_important: 'It reports: “The prototype reached 18 metres into a collapsed test building”. No headline on soft robotics was found in the 21 days on record before it. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-9e22b2438e27
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.89
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P1: 2.89
    P5: 1.877
  final_score: 2.3835
  tension_flag: true
  provenance: observed
  entry_id: 141d5f26996f50c5ccb5
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Soft robot
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on soft robotics (+0.20)
    - research, ahead of any product (+0.18)
    - 5 days old (-0.07)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension:
    high: P1
    low: P5
    axis: novelty
    spread: 0.350519
  title_translated: null
- id: D03-003
  domain_id: D03
  title: Bricklaying robot company Mortarline raises $44 million
  url: https://cap-table-courier.example/2026/05/22/story-786207
  date: '2026-05-22'
  summary: Its robotic arm has finished the walls of 130 houses.
  why_important: 'On “robot”: an investment or listing (“raises”), with a headline figure of $44 million. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-e86f900ca441
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.46
    feasibility: 0.73
    impact: 0.37
    integrity: 0.48
  persona_scores:
    P1: 2.135
    P5: 2.628
  final_score: 2.3815
  tension_flag: false
  provenance: observed
  entry_id: c181d18a50ae8fe05611
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - robot
  - robotic arm
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$44 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$44 million” (+0.14)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D03-004
  domain_id: D03
  title: Driverless buses begin night service at Singapore's port
  url: https://monsoon-post.example/2026/05/29/story-510986
  date: '2026-05-29'
  summary: The autonomous vehicles carry shift workers on a fixed loop.
  why_important: 'It reports: “The autonomous vehicles carry shift workers on a fixed loop”. A rare subject: 2 stories on autonomous driving in the 26 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-ae398735ee90
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.7
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P1: 2.47
    P5: 2.15
  final_score: 2.31
  tension_flag: false
  provenance: observed
  entry_id: a212b0353c13c6316a32
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Driverless
  - autonomous vehicles
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 2 earlier stories on autonomous driving (+0.13)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-005
  domain_id: D03
  title: Test course defined for rating search-and-rescue robots
  url: https://draft-and-ballot.example/2026/05/22/story-814620
  date: '2026-05-22'
  summary: Buyers will be able to compare robotic mobility on stairs, mud and gravel.
  why_important: 'It reports: “Buyers will be able to compare robotic mobility on stairs, mud and gravel”. From a standards body, Draft & Ballot, with no other report found.'
  source_channel_id: DEMO-31
  source_channel_name: Draft & Ballot
  source_shard: std
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: std
    scale: meso
  story_id: S-a2fe7ca90bd2
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.47
    feasibility: 0.5
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P1: 2.26
    P5: 2.346
  final_score: 2.303
  tension_flag: false
  provenance: observed
  entry_id: 893ab66364173e3a787c
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - robots
  - robotic
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 7 days old (-0.10)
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
- id: D03-006
  domain_id: D03
  title: Home robot turns out to be steered by remote workers
  url: https://meridian-dispatch.example/2026/05/26/story-115916
  date: '2026-05-26'
  summary: The maker admits that teleoperation handles most of the humanoid's chores.
  why_important: 'It reports: “The maker admits that teleoperation handles most of the humanoid''s chores”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-d64c088d0bdc
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.26
    integrity: 0.64
  persona_scores:
    P1: 2.19
    P5: 2.176
  final_score: 2.183
  tension_flag: false
  provenance: observed
  entry_id: 456ed0bcf029b517b154
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - robot
  - teleoperation
  - humanoid
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D03-007
  domain_id: D03
  title: Roboterhersteller melden acht Prozent weniger Aufträge
  url: https://werkhalle-heute.example/2026/05/27/story-981432
  date: '2026-05-27'
  summary: Vor allem Autozulieferer verschieben den Kauf neuer Industrieroboter.
  why_important: 'It reports: “Vor allem Autozulieferer verschieben den Kauf neuer Industrieroboter”. Rests on one report, by Werkhalle Heute.'
  source_channel_id: DEMO-17
  source_channel_name: Werkhalle Heute
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-78d0c6c30d27
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.27
    integrity: 0.56
  persona_scores:
    P1: 2.12
    P5: 2.101
  final_score: 2.1105
  tension_flag: false
  provenance: observed
  entry_id: d44d691fbc67ee70fba7
  date_source: feed
  language: de
  repeat: false
  picked_by: P1
  routing_terms:
  - Roboterhersteller
  - Industrieroboter
  other_domain_ids:
  - D11
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - touches D03 and D11 (+0.04)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D03-008
  domain_id: D03
  title: Low-cost robot arm design passes 5,000 community builds
  url: https://forks-and-chai.example/2026/05/17/story-358713
  date: '2026-05-17'
  summary: The open hardware kit costs $220 and supports teleoperation.
  why_important: 'It reports: “The open hardware kit costs $220 and supports teleoperation”. No headline on robot manipulation was found in the 14 days on record before it. Rests on one report, by Forks & Chai.'
  source_channel_id: DEMO-30
  source_channel_name: Forks & Chai
  source_shard: oss
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: oss
    scale: micro
  story_id: S-0177b076fd1f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.6
    feasibility: 0.5
    impact: 0.2
    integrity: 0.48
  persona_scores:
    P1: 2.13
    P5: 2.01
  final_score: 2.07
  tension_flag: false
  provenance: observed
  entry_id: ed0157b22fecc2ed7d66
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - robot arm
  - teleoperation
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on robot manipulation (+0.20)
    - 12 days old (-0.18)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D03-009
  domain_id: D03
  title: Exoskeleton maker Stridane loses a key knee actuator patent
  url: https://claim-one.example/2026/05/19/story-790440
  date: '2026-05-19'
  summary: The board found the robotic joint obvious in light of earlier prosthetics.
  why_important: 'It reports: “The board found the robotic joint obvious in light of earlier prosthetics”. No headline on exoskeletons was found in the 16 days on record before it. From a patent source, Claim One, with no other report found.'
  source_channel_id: DEMO-27
  source_channel_name: Claim One
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: US_EU
    format: patent
    scale: micro
  story_id: S-b374bd1414c3
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.62
    feasibility: 0.2
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P1: 2.3
    P5: 1.546
  final_score: 1.923
  tension_flag: true
  provenance: observed
  entry_id: 9e52e143d3f098a1cb16
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Exoskeleton
  - actuator
  - robotic
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on exoskeletons (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - 'proposed: from a patent source (0.20)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a patent source (+0.12)
  tension:
    high: P1
    low: P5
    axis: novelty
    spread: 0.327826
  title_translated: null
- id: D03-010
  domain_id: D03
  title: Lidar prices fall under $150 a unit
  url: https://pearl-delta-wire.example/2026/05/20/story-707728
  date: '2026-05-20'
  summary: Makers of self-driving cars and lawn robots are the main buyers.
  why_important: 'On “Lidar”: a shift in prices or competition (“prices fall”). Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-f63590f296b7
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.43
    feasibility: 0.5
    impact: 0.26
    integrity: 0.4
  persona_scores:
    P1: 1.77
    P5: 1.909
  final_score: 1.8395
  tension_flag: false
  provenance: observed
  entry_id: 2594896df2526ff51bb1
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - Lidar
  - self-driving
  - robots
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D04-001
  domain_id: D04
  title: Engineered microbes digest mixed polyester waste in 48 hours
  url: https://banyan-bench.example/2026/05/28/story-792101
  date: '2026-05-28'
  summary: Directed evolution raised the enzyme's heat tolerance by 22 degrees.
  why_important: 'It reports: “Directed evolution raised the enzyme''s heat tolerance by 22 degrees”. No headline on genetic engineering was found in the 25 days on record before it. From a research source, Banyan Bench Reports, with no other report found. Caution: it reads as a round-up (“digest”).'
  source_channel_id: DEMO-21
  source_channel_name: Banyan Bench Reports
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: IN_SEA
    format: paper
    scale: micro
  story_id: S-5c55086ed4c9
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.95
    feasibility: 0.3
    impact: 0.05
    integrity: 0.72
  persona_scores:
    P4: 2.705
    P8: 2.875
  final_score: 2.79
  tension_flag: false
  provenance: observed
  entry_id: bfa0e901c149176a3952
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Engineered microbes
  - Directed evolution
  - enzyme
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on genetic engineering (+0.20)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    - 'reads as no news event: “digest” (-0.15)'
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a research source (+0.12)
    - 'reads as no news event: “digest” (-0.12)'
  tension: null
  title_translated: null
- id: D04-002
  domain_id: D04
  title: Biomanufacturing strategy earmarks €400 million for pilot plants
  url: https://atlantic-rulebook.example/2026/05/22/story-875497
  date: '2026-05-22'
  summary: Biotechnology firms say that a lack of fermenters holds back scale-up.
  why_important: 'On “Biomanufacturing”: a trial or demonstration (“pilot plants”), with a headline figure of €400 million. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-6a67ffced056
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.47
    feasibility: 0.65
    impact: 0.46
    integrity: 0.92
  persona_scores:
    P4: 2.87
    P8: 2.29
  final_score: 2.58
  tension_flag: false
  provenance: observed
  entry_id: 82457579cecab95a56fd
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Biomanufacturing
  - Biotechnology
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 7 days old (-0.10)
    feasibility:
    - 'tested: “pilot plants” (0.60)'
    - 'states a concrete amount: “€400 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “€400 million” (+0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D04-003
  domain_id: D04
  title: Prime editing inserts whole genes without cutting both DNA strands
  url: https://banyan-bench.example/2026/05/21/story-575246
  date: '2026-05-21'
  summary: Efficiency reached 34% in human stem cells.
  why_important: 'It reports: “Efficiency reached 34% in human stem cells”. From a research source, Banyan Bench Reports, with no other report found.'
  source_channel_id: DEMO-21
  source_channel_name: Banyan Bench Reports
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: IN_SEA
    format: paper
    scale: micro
  story_id: S-39482d4d34a8
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.67
    feasibility: 0.3
    impact: 0.2
    integrity: 0.84
  persona_scores:
    P4: 2.615
    P8: 2.385
  final_score: 2.5
  tension_flag: false
  provenance: observed
  entry_id: df8afec6ffa3cc5818c1
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Prime editing
  - stem cells
  - genes
  - DNA
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 4 earlier stories on gene editing (+0.06)
    - research, ahead of any product (+0.18)
    - 8 days old (-0.12)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D04-004
  domain_id: D04
  title: Enzymatic DNA synthesis reaches 1,500 bases in one piece
  url: https://larkfield-preprints.example/2026/05/23/story-248512
  date: '2026-05-23'
  summary: The method could let labs print a gene overnight.
  why_important: 'It reports: “The method could let labs print a gene overnight”. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-cdc80e194939
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.62
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P4: 2.42
    P8: 2.22
  final_score: 2.32
  tension_flag: false
  provenance: observed
  entry_id: 57518d8b5064907523db
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - DNA synthesis
  - gene
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - research, ahead of any product (+0.18)
    - 6 days old (-0.09)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D04-005
  domain_id: D04
  title: Glowing houseplants sell out as engineered organisms reach the high street
  url: https://meridian-dispatch.example/2026/05/29/story-704522
  date: '2026-05-29'
  summary: The synthetic biology company behind them shipped 120,000 pots.
  why_important: 'It reports: “The synthetic biology company behind them shipped 120,000 pots”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-44ef933e56f6
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.52
    feasibility: 0.78
    impact: 0.26
    integrity: 0.64
  persona_scores:
    P4: 2.39
    P8: 2.114
  final_score: 2.252
  tension_flag: false
  provenance: observed
  entry_id: 20e611065fb8f05a2fb9
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - engineered organisms
  - synthetic biology
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    feasibility:
    - 'shipped: “shipped” (0.78)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D04-006
  domain_id: D04
  title: Colombia simplifies permits for contained use of engineered organisms
  url: https://cordillera-bulletin.example/2026/05/20/story-347128
  date: '2026-05-20'
  summary: Low-risk biotechnology labs will notify the authority rather than await a licence.
  why_important: 'It reports: “Low-risk biotechnology labs will notify the authority rather than await a licence”. From a government source, Cordillera Policy Bulletin, with no other report found.'
  source_channel_id: DEMO-23
  source_channel_name: Cordillera Policy Bulletin
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: LATAM
    format: gov
    scale: macro
  story_id: S-c72a67ed8054
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.42
    feasibility: 0.5
    impact: 0.26
    integrity: 0.84
  persona_scores:
    P4: 2.4
    P8: 1.88
  final_score: 2.14
  tension_flag: false
  provenance: observed
  entry_id: 33037c27ab815cfaa85a
  date_source: page
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - engineered organisms
  - biotechnology
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 9 days old (-0.14)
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
- id: D04-007
  domain_id: D04
  title: Patent thicket forms around CRISPR delivery
  url: https://jade-filings.example/2026/05/24/story-904492
  date: '2026-05-24'
  summary: Five biotech applicants hold 60% of the claims on virus-like particles for gene editing.
  why_important: 'It reports: “Five biotech applicants hold 60% of the claims on virus-like particles for gene editing”. From a patent source, Jade Filings Monitor, with no other report found.'
  source_channel_id: DEMO-28
  source_channel_name: Jade Filings Monitor
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: CN
    format: patent
    scale: micro
  story_id: S-603beaa62511
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.56
    feasibility: 0.2
    impact: 0.2
    integrity: 0.68
  persona_scores:
    P4: 2.16
    P8: 2.0
  final_score: 2.08
  tension_flag: false
  provenance: observed
  entry_id: 798598b08caef88face8
  date_source: page
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - CRISPR
  - biotech
  - gene editing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 5 earlier stories on gene editing (+0.05)
    - 5 days old (-0.07)
    feasibility:
    - 'proposed: from a patent source (0.20)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a patent source (+0.12)
  tension: null
  title_translated: null
- id: D04-008
  domain_id: D04
  title: Gene-edited pig kidney passes six months in a recipient
  url: https://pearl-delta-wire.example/2026/05/17/story-888872
  date: '2026-05-17'
  summary: The biotech company made ten CRISPR changes to prevent rejection.
  why_important: 'It reports: “The biotech company made ten CRISPR changes to prevent rejection”. No headline on xenotransplantation was found in the 14 days on record before it. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-8d8a4580bfbd
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.58
    feasibility: 0.5
    impact: 0.26
    integrity: 0.4
  persona_scores:
    P4: 1.98
    P8: 2.06
  final_score: 2.02
  tension_flag: false
  provenance: observed
  entry_id: 214cacba3c64d407fac6
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Gene-edited
  - pig kidney
  - biotech
  - CRISPR
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on xenotransplantation (+0.20)
    - 12 days old (-0.18)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D04-009
  domain_id: D04
  title: Biotech venture funding slips to a six-year low
  url: https://cap-table-courier.example/2026/05/27/story-115330
  date: '2026-05-27'
  summary: Gene editing platforms without a lead product are finding it hardest.
  why_important: 'It reports: “Gene editing platforms without a lead product are finding it hardest”. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-34056b7b3d15
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.54
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P4: 2.01
    P8: 1.97
  final_score: 1.99
  tension_flag: false
  provenance: observed
  entry_id: e1a8d43d7e9cb5b2d917
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - Biotech
  - Gene editing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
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
- id: D04-010
  domain_id: D04
  title: Pan-African genome project sequences its 100,000th volunteer
  url: https://baobab-business.example/2026/05/19/story-170311
  date: '2026-05-19'
  summary: The genomics data stay in regional biobanks under local consent rules.
  why_important: 'It reports: “The genomics data stay in regional biobanks under local consent rules”. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-84ba5955ad57
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P8
  intrinsic:
    novelty: 0.37
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P4: 1.905
    P8: 1.615
  final_score: 1.76
  tension_flag: false
  provenance: observed
  entry_id: 90c9287446fde205399e
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - genome
  - genomics
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 10 days old (-0.15)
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
  title: Spectrum sharing rules rewritten for low Earth orbit broadband
  url: https://atlantic-rulebook.example/2026/05/29/story-196072
  date: '2026-05-29'
  summary: Satellite constellations may transmit at higher power from next year.
  why_important: 'It reports: “Satellite constellations may transmit at higher power from next year”. No headline on low Earth orbit was found in the 26 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-90df1addb270
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.77
    feasibility: 0.29
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P1: 2.865
    P7: 2.636
  final_score: 2.7505
  tension_flag: false
  provenance: observed
  entry_id: 160cb8f32b99d76c00fe
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - low Earth orbit
  - Satellite constellations
  - Spectrum
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on low Earth orbit (+0.20)
    feasibility:
    - 'proposed: “may” (0.29)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D05-002
  domain_id: D05
  title: Capsule returns with crystals grown in orbit
  url: https://meridian-dispatch.example/2026/05/25/story-517357
  date: '2026-05-25'
  summary: The spacecraft spent nine weeks testing microgravity processing.
  why_important: 'It reports: “The spacecraft spent nine weeks testing microgravity processing”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-740d7b27a585
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.26
    integrity: 0.64
  persona_scores:
    P1: 2.15
    P7: 2.31
  final_score: 2.23
  tension_flag: false
  provenance: observed
  entry_id: f18858977b7878fb7f02
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - in orbit
  - spacecraft
  - microgravity
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D05-003
  domain_id: D05
  title: Satellite broadband undercuts fibre prices in five African capitals
  url: https://baobab-business.example/2026/05/17/story-567148
  date: '2026-05-17'
  summary: The LEO operator has paused sign-ups where its capacity is full.
  why_important: 'It reports: “The LEO operator has paused sign-ups where its capacity is full”. No headline on satellite constellations was found in the 14 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-60ca63c82a2b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P1
  intrinsic:
    novelty: 0.58
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P7: 2.174
    P1: 2.23
  final_score: 2.202
  tension_flag: false
  provenance: observed
  entry_id: 7315637a84280edd85a5
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Satellite broadband
  - LEO
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on satellite constellations (+0.20)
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
- id: D05-004
  domain_id: D05
  title: Astronomers say satellite streaks now mark one telescope image in five
  url: https://hallway-proceedings.example/2026/05/21/story-711536
  date: '2026-05-21'
  summary: Darker coatings have not kept pace with constellation growth.
  why_important: 'It reports: “Darker coatings have not kept pace with constellation growth”. From a conference source, Hallway Proceedings, with no other report found.'
  source_channel_id: DEMO-35
  source_channel_name: Hallway Proceedings
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: conf
    scale: micro
  story_id: S-b15c2e983048
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.62
    feasibility: 0.3
    impact: 0.2
    integrity: 0.68
  persona_scores:
    P1: 2.27
    P7: 2.096
  final_score: 2.183
  tension_flag: false
  provenance: observed
  entry_id: c3d1fa4192cfb011215e
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Astronomers
  - satellite
  - telescope
  - constellation
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - research, ahead of any product (+0.18)
    - 8 days old (-0.12)
    feasibility:
    - 'studied: from a conference source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
    - first-hand, from a conference source (+0.12)
  tension: null
  title_translated: null
- id: D05-005
  domain_id: D05
  title: Weather agency will buy half of its satellite data from private fleets
  url: https://perigee-notes.example/2026/05/16/story-724941
  date: '2026-05-16'
  summary: Five-year contracts worth $280 million go to three space companies.
  why_important: 'For scale: “Five-year contracts worth $280 million go to three space companies”. Rests on one report, by Perigee Notes.'
  source_channel_id: DEMO-11
  source_channel_name: Perigee Notes
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-b1c4783722f9
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.37
    feasibility: 0.55
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P1: 1.935
    P7: 2.236
  final_score: 2.0855
  tension_flag: false
  provenance: observed
  entry_id: 42bd29f17320dd6c7712
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - satellite
  - space companies
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 13 days old (-0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$280 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$280 million” (+0.13)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-006
  domain_id: D05
  title: Спутник для наблюдения за Арктикой выведен на орбиту
  url: https://vektor-zavtra.example/2026/05/26/story-427855
  date: '2026-05-26'
  summary: Ракета-носитель стартовала по графику, космический аппарат раскрыл солнечные панели.
  why_important: 'It reports: “Ракета-носитель стартовала по графику, космический аппарат раскрыл солнечные панели”. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-9ccdbe3f312e
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.58
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P1: 2.12
    P7: 1.999
  final_score: 2.0595
  tension_flag: false
  provenance: observed
  entry_id: 1c2c671c03fd0fd77264
  date_source: feed
  language: ru
  repeat: false
  picked_by: P1
  routing_terms:
  - Спутник
  - орбиту
  - Ракета-носитель
  - космический аппарат
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D05-007
  domain_id: D05
  title: Satellite bus maker Apsidal raises $75 million
  url: https://cap-table-courier.example/2026/05/22/story-373075
  date: '2026-05-22'
  summary: It plans to build one spacecraft a week.
  why_important: 'On “Satellite bus”: an investment or listing (“raises”), with a headline figure of $75 million. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-416654c10cf9
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.44
    feasibility: 0.52
    impact: 0.38
    integrity: 0.48
  persona_scores:
    P1: 2.0
    P7: 2.062
  final_score: 2.031
  tension_flag: false
  provenance: observed
  entry_id: 749f889bb8d00ebd506f
  date_source: feed
  language: en
  repeat: false
  picked_by: P1
  routing_terms:
  - Satellite bus
  - spacecraft
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 7 days old (-0.10)
    feasibility:
    - 'proposed: “plans to” (0.29)'
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$75 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$75 million” (+0.15)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D05-008
  domain_id: D05
  title: Solar storm drags 38 new satellites out of orbit
  url: https://perigee-notes.example/2026/05/23/story-813777
  date: '2026-05-23'
  summary: The spacecraft had not yet climbed from their drop-off altitude.
  why_important: 'It reports: “The spacecraft had not yet climbed from their drop-off altitude”. Rests on one report, by Perigee Notes.'
  source_channel_id: DEMO-11
  source_channel_name: Perigee Notes
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-cf7f6681a64b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.42
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P1: 1.88
    P7: 2.111
  final_score: 1.9955
  tension_flag: false
  provenance: observed
  entry_id: 890f5df9c5bca5ce5d13
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - Solar storm
  - satellites
  - orbit
  - spacecraft
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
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
- id: D05-009
  domain_id: D05
  title: Launch insurers raise premiums 20% after a year of satellite losses
  url: https://perigee-notes.example/2026/05/28/story-142846
  date: '2026-05-28'
  summary: Claims exceeded income for the second year running.
  why_important: 'It reports: “Claims exceeded income for the second year running”. Rests on one report, by Perigee Notes.'
  source_channel_id: DEMO-11
  source_channel_name: Perigee Notes
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-fe33cf6f09ae
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.34
    feasibility: 0.5
    impact: 0.28
    integrity: 0.56
  persona_scores:
    P1: 1.77
    P7: 2.112
  final_score: 1.941
  tension_flag: false
  provenance: observed
  entry_id: 235da2dc29b8035fb02a
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - satellite
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - resembles “Poultry insurer Gallinero triples premiums after bird flu losses” of 2026-05-06 (0.34)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “20%” (+0.05)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D05-010
  domain_id: D05
  title: Eighteen more satellites join a Chinese broadband constellation
  url: https://pearl-delta-wire.example/2026/05/20/story-776199
  date: '2026-05-20'
  summary: The launch brings the low orbit network to 340 spacecraft.
  why_important: 'It reports: “The launch brings the low orbit network to 340 spacecraft”. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-ad74b5057ecf
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P1
  cross_check_personas:
  - P7
  intrinsic:
    novelty: 0.4
    feasibility: 0.5
    impact: 0.26
    integrity: 0.4
  persona_scores:
    P1: 1.71
    P7: 1.8
  final_score: 1.755
  tension_flag: false
  provenance: observed
  entry_id: 53e34bdb5c2a7e0f69e0
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - satellites
  - spacecraft
  - orbit
  - constellation
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D06-001
  domain_id: D06
  title: Offshore wind auction reopens with a higher price cap
  url: https://atlantic-rulebook.example/2026/05/26/story-094056
  date: '2026-05-26'
  summary: The last round for 4 GW of renewable energy drew no bids.
  why_important: 'For scale: “The last round for 4 GW of renewable energy drew no bids”. A rare subject: 1 story on offshore wind in the 23 days on record before it. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-8ed504d6e28b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.68
    feasibility: 0.55
    impact: 0.46
    integrity: 0.92
  persona_scores:
    P7: 3.099
    P3: 3.19
    P12: 3.691
  final_score: 3.326667
  tension_flag: false
  provenance: observed
  entry_id: 528dcf4ea916705eaee9
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Offshore wind
  - renewable energy
  - GW
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on offshore wind (+0.15)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “4 GW” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “4 GW” (+0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D06-002
  domain_id: D06
  title: Retired nuclear plant will restart under a twenty-year power contract
  url: https://meridian-dispatch.example/2026/05/24/story-250803
  date: '2026-05-24'
  summary: The reactor needs $1.6 billion of repairs first.
  why_important: 'On nuclear power: a contract or partnership (“contract”). For scale: “The reactor needs $1.6 billion of repairs first”. A rare subject: 1 story on nuclear power in the 21 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-5d5df4f7d414
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.64
    feasibility: 0.73
    impact: 0.42
    integrity: 0.64
  persona_scores:
    P7: 2.777
    P3: 2.75
    P12: 3.145
  final_score: 2.890667
  tension_flag: false
  provenance: observed
  entry_id: c6742d43f81d04983b39
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - nuclear plant
  - reactor
  - power
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 1 earlier story on nuclear power (+0.15)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “contract” (+0.18)'
    - 'states a concrete amount: “$1.6 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$1.6 billion” (+0.16)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D06-003
  domain_id: D06
  title: Grid-forming inverter tests harmonised across three countries
  url: https://pacific-interop.example/2026/05/18/story-745168
  date: '2026-05-18'
  summary: One certificate will cover battery and solar plants in each power market.
  why_important: 'On power grid: in testing or under construction (“tests”). It reports: “One certificate will cover battery and solar plants in each power market”. A rare subject: 1 story on power grid in the 15 days on record before it. From a standards body, Pacific Interop Circular, with no other report found.'
  source_channel_id: DEMO-32
  source_channel_name: Pacific Interop Circular
  source_shard: std
  axis_tags:
    temporal: T-5Y
    geographic: JP_KR
    format: std
    scale: meso
  story_id: S-112633003f73
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.49
    feasibility: 0.6
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P7: 2.842
    P3: 2.755
    P12: 2.857
  final_score: 2.818
  tension_flag: false
  provenance: observed
  entry_id: ecb7daffc081330c9dd6
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - Grid-forming
  - inverter
  - solar plants
  - power market
  - battery
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 1 earlier story on power grid (+0.13)
    - 11 days old (-0.16)
    feasibility:
    - 'tested: “tests” (0.60)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D06-004
  domain_id: D06
  title: Developer shelves a $3 billion green hydrogen project
  url: https://busbar-brief.example/2026/05/28/story-757927
  date: '2026-05-28'
  summary: No buyer would commit to the electrolyser plant's output.
  why_important: 'On hydrogen energy: a headline figure of $3 billion. It reports: “No buyer would commit to the electrolyser plant''s output”. No headline on hydrogen energy was found in the 25 days on record before it. Rests on one report, by The Busbar Brief.'
  source_channel_id: DEMO-12
  source_channel_name: The Busbar Brief
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-f2aef45d6382
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.72
    feasibility: 0.34
    impact: 0.49
    integrity: 0.56
  persona_scores:
    P7: 2.091
    P3: 2.31
    P12: 3.048
  final_score: 2.483
  tension_flag: true
  provenance: observed
  entry_id: 8e5e10ab2e0091b64da1
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - green hydrogen
  - hydrogen project
  - electrolyser
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 0 earlier stories on hydrogen energy (+0.20)
    feasibility:
    - 'proposed: “would” (0.29)'
    - 'states a concrete amount: “$3 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$3 billion” (+0.26)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension:
    high: P12
    low: P7
    axis: impact
    spread: 0.313976
  title_translated: null
- id: D06-005
  domain_id: D06
  title: Deep geothermal driller Magmaline secures $190 million
  url: https://cap-table-courier.example/2026/05/27/story-715573
  date: '2026-05-27'
  summary: Its first power plant is to supply 90 MW around the clock.
  why_important: 'On geothermal energy: a headline figure of $190 million. It reports: “Its first power plant is to supply 90 MW around the clock”. No headline on geothermal energy was found in the 24 days on record before it. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-2bf2926ad185
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.77
    feasibility: 0.55
    impact: 0.41
    integrity: 0.48
  persona_scores:
    P7: 2.221
    P3: 2.305
    P12: 2.888
  final_score: 2.471333
  tension_flag: false
  provenance: observed
  entry_id: 55fdab441d40130b0423
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - geothermal
  - power plant
  - MW
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 0 earlier stories on geothermal energy (+0.20)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$190 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$190 million” (+0.18)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D06-006
  domain_id: D06
  title: Perovskite tandem solar cell patent survives a challenge
  url: https://claim-one.example/2026/05/25/story-051962
  date: '2026-05-25'
  summary: The photovoltaic design has reached 31% efficiency in modules.
  why_important: 'It reports: “The photovoltaic design has reached 31% efficiency in modules”. No headline on perovskite solar cells was found in the 22 days on record before it. From a patent source, Claim One, with no other report found.'
  source_channel_id: DEMO-27
  source_channel_name: Claim One
  source_shard: patent
  axis_tags:
    temporal: T-5Y
    geographic: US_EU
    format: patent
    scale: micro
  story_id: S-5f0a98f50d19
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.69
    feasibility: 0.2
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P7: 2.127
    P3: 2.265
    P12: 2.667
  final_score: 2.353
  tension_flag: false
  provenance: observed
  entry_id: 38cf12d6cfac50a0ea03
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Perovskite
  - tandem solar
  - solar cell
  - photovoltaic
  - modules
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 0 earlier stories on perovskite solar cells (+0.20)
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
- id: D06-007
  domain_id: D06
  title: Ethiopia begins selling hydropower to Tanzania
  url: https://baobab-business.example/2026/05/19/story-739231
  date: '2026-05-19'
  summary: The electricity crosses Kenya's grid under a regional pool.
  why_important: 'It reports: “The electricity crosses Kenya''s grid under a regional pool”. No headline on hydropower was found in the 16 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-10567db1bb91
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.67
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P7: 2.201
    P3: 2.215
    P12: 2.567
  final_score: 2.327667
  tension_flag: false
  provenance: observed
  entry_id: 41c15550f521de07457d
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - hydropower
  - electricity
  - grid
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on hydropower (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D06-008
  domain_id: D06
  title: Rooftop solar boom leaves Pakistan's grid with fewer paying customers
  url: https://monsoon-post.example/2026/05/29/story-564851
  date: '2026-05-29'
  summary: Daytime electricity demand has dropped by a tenth.
  why_important: 'On solar power: a possible opening or turning point (“boom”). A rare subject: 3 stories on solar power in the 26 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-babdcbf0d81f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.66
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P7: 2.198
    P3: 2.21
    P12: 2.556
  final_score: 2.321333
  tension_flag: false
  provenance: observed
  entry_id: 868d1cdc06a7d3246db0
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - Rooftop solar
  - electricity demand
  - grid
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 3 earlier stories on solar power (+0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D06-009
  domain_id: D06
  title: Negative power prices hit a record 140 hours in April
  url: https://busbar-brief.example/2026/05/20/story-764556
  date: '2026-05-20'
  summary: Midday solar output is outrunning demand and storage.
  why_important: 'It reports: “Midday solar output is outrunning demand and storage”. No headline on electricity markets was found in the 17 days on record before it. Rests on one report, by The Busbar Brief.'
  source_channel_id: DEMO-12
  source_channel_name: The Busbar Brief
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-e19488941275
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.64
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P7: 2.177
    P3: 2.17
    P12: 2.468
  final_score: 2.271667
  tension_flag: false
  provenance: observed
  entry_id: 3c2caae2bb27580c42f2
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - power prices
  - solar
  - storage
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on electricity markets (+0.20)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D06-010
  domain_id: D06
  title: Новый энергоблок АЭС вышел на полную мощность
  url: https://vektor-zavtra.example/2026/05/22/story-578099
  date: '2026-05-22'
  summary: Реактор на 1200 мегаватт обеспечит пятую часть электроэнергии региона.
  why_important: 'It reports: “Реактор на 1200 мегаватт обеспечит пятую часть электроэнергии региона”. No headline on nuclear power was found in the 19 days on record before it. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-24816c9cc0ac
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P12
  intrinsic:
    novelty: 0.72
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P7: 2.041
    P3: 2.05
    P12: 2.412
  final_score: 2.167667
  tension_flag: false
  provenance: observed
  entry_id: d6958eb9e29fbaecc375
  date_source: feed
  language: ru
  repeat: false
  picked_by: P7
  routing_terms:
  - АЭС
  - электроэнергии
  - Реактор
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on nuclear power (+0.20)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D07-001
  domain_id: D07
  title: 차세대 고대역폭 메모리 16단 샘플 출하
  url: https://saebyeok-tech.example/2026/05/28/story-299152
  date: '2026-05-28'
  summary: 반도체 업계는 내년 상반기 HBM 양산을 목표로 하고 있다.
  why_important: 'On high-bandwidth memory: a launch or deployment (“차세대”). It reports: “반도체 업계는 내년 상반기 HBM 양산을 목표로 하고 있다”. No headline on high-bandwidth memory was found in the 25 days on record before it. Rests on one report, by 새벽테크.'
  source_channel_id: DEMO-05
  source_channel_name: 새벽테크
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: news
    scale: meso
  story_id: S-a6f196e75f4f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.82
    feasibility: 0.9
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 3.171
    P2: 3.115
  final_score: 3.143
  tension_flag: false
  provenance: observed
  entry_id: ab87c1054359b59043c5
  date_source: feed
  language: ko
  repeat: false
  picked_by: P2
  routing_terms:
  - 고대역폭 메모리
  - 반도체
  - HBM
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on high-bandwidth memory (+0.20)
    feasibility:
    - 'shipped: “출하” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D07-002
  domain_id: D07
  title: Analog chip startup Memrista raises $66 million
  url: https://cap-table-courier.example/2026/05/25/story-768726
  date: '2026-05-25'
  summary: Its processor computes inside resistive memory cells.
  why_important: 'On “chip startup”: an investment or listing (“raises”), with a headline figure of $66 million. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-b7813d17d883
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.45
    feasibility: 0.73
    impact: 0.38
    integrity: 0.48
  persona_scores:
    P2: 2.735
    P5: 2.63
  final_score: 2.6825
  tension_flag: false
  provenance: observed
  entry_id: 280dc5117d14c2ec6215
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - chip startup
  - processor
  - memory
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$66 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$66 million” (+0.15)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D07-003
  domain_id: D07
  title: Chip equipment orders reach $31 billion for the quarter
  url: https://wafer-and-lathe.example/2026/05/26/story-788037
  date: '2026-05-26'
  summary: Etch and deposition tools led the growth in fab spending.
  why_important: 'On “Chip”: a headline figure of $31 billion. Rests on one report, by Wafer & Lathe.'
  source_channel_id: DEMO-10
  source_channel_name: Wafer & Lathe
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-e0595db1501b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.52
    feasibility: 0.55
    impact: 0.56
    integrity: 0.64
  persona_scores:
    P2: 2.84
    P5: 2.451
  final_score: 2.6455
  tension_flag: false
  provenance: observed
  entry_id: 3c671ac398ad957984aa
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Chip
  - fab
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$31 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$31 billion” (+0.33)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D07-004
  domain_id: D07
  title: Second chips act would shift subsidies from fabs to design
  url: https://atlantic-rulebook.example/2026/05/23/story-998000
  date: '2026-05-23'
  summary: The semiconductor proposal sets aside €6 billion for small firms.
  why_important: 'On “chips”: a move on laws or rules (“chips act”), so far a plan or a prospect (“would”). For scale: “The semiconductor proposal sets aside €6 billion for small firms”. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-1b2d3777119a
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.48
    feasibility: 0.25
    impact: 0.55
    integrity: 0.92
  persona_scores:
    P2: 2.485
    P5: 1.964
  final_score: 2.2245
  tension_flag: false
  provenance: observed
  entry_id: 10f243b0aca0d205f674
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - chips
  - fabs
  - semiconductor
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 6 days old (-0.09)
    feasibility:
    - 'proposed: “would” (0.20)'
    - 'states a concrete amount: “€6 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “€6 billion” (+0.19)
    - 'a kind of event with wide effects: “chips act” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D07-005
  domain_id: D07
  title: Nanoimprint lithography qualifies for NAND flash production
  url: https://wafer-and-lathe.example/2026/05/20/story-795353
  date: '2026-05-20'
  summary: The tool uses a tenth of the power of an EUV scanner.
  why_important: 'It reports: “The tool uses a tenth of the power of an EUV scanner”. A rare subject: 1 story on lithography in the 17 days on record before it. Rests on one report, by Wafer & Lathe.'
  source_channel_id: DEMO-10
  source_channel_name: Wafer & Lathe
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-5f26e68fb4e7
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.23
    integrity: 0.64
  persona_scores:
    P5: 2.161
    P2: 2.245
  final_score: 2.203
  tension_flag: false
  provenance: observed
  entry_id: 123f050cce2ce7229501
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - Nanoimprint
  - lithography
  - NAND
  - EUV
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 1 earlier story on lithography (+0.14)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D07-006
  domain_id: D07
  title: Open process design kit adds radio-frequency transistors
  url: https://merge-window-weekly.example/2026/05/27/story-410462
  date: '2026-05-27'
  summary: Chip designers can now lay out wireless circuits without a foundry contract.
  why_important: 'It reports: “Chip designers can now lay out wireless circuits without a foundry contract”. Rests on one report, by Merge Window Weekly.'
  source_channel_id: DEMO-29
  source_channel_name: Merge Window Weekly
  source_shard: oss
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: oss
    scale: micro
  story_id: S-6596d899083f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.2
    integrity: 0.56
  persona_scores:
    P2: 2.11
    P5: 2.06
  final_score: 2.085
  tension_flag: false
  provenance: observed
  entry_id: c3893cbefd578672d992
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - transistors
  - Chip
  - foundry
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
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D07-007
  domain_id: D07
  title: Mature-node foundries cut wafer prices by 12%
  url: https://pearl-delta-wire.example/2026/05/29/story-515630
  date: '2026-05-29'
  summary: New Chinese fabs are competing for display driver chip orders.
  why_important: 'It reports: “New Chinese fabs are competing for display driver chip orders”. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-75b99cfacbd3
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.57
    feasibility: 0.5
    impact: 0.29
    integrity: 0.4
  persona_scores:
    P2: 2.12
    P5: 1.966
  final_score: 2.043
  tension_flag: false
  provenance: observed
  entry_id: 0ab143be71535b893b7d
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - foundries
  - wafer
  - fabs
  - chip
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “12%” (+0.03)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D07-008
  domain_id: D07
  title: Ferroelectric memory endures a trillion write cycles
  url: https://larkfield-preprints.example/2026/05/16/story-179349
  date: '2026-05-16'
  summary: The hafnium oxide material is compatible with CMOS fabs.
  why_important: 'It reports: “The hafnium oxide material is compatible with CMOS fabs”. No headline on spintronics was found in the 13 days on record before it. From a research source, Larkfield Preprints, with no other report found.'
  source_channel_id: DEMO-19
  source_channel_name: Larkfield Preprints
  source_shard: paper
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: paper
    scale: micro
  story_id: S-68171c1e2e21
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.76
    feasibility: 0.3
    impact: 0.2
    integrity: 0.76
  persona_scores:
    P2: 2.04
    P5: 1.838
  final_score: 1.939
  tension_flag: false
  provenance: observed
  entry_id: 11f619b6608b4882ef2e
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - Ferroelectric
  - CMOS
  - fabs
  - memory
  - material
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on spintronics (+0.20)
    - research, ahead of any product (+0.18)
    - 13 days old (-0.20)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D07-009
  domain_id: D07
  title: Arizona fab delayed by a shortage of pipe fitters
  url: https://meridian-dispatch.example/2026/05/27/story-244891
  date: '2026-05-27'
  summary: The chipmaker now expects first wafers in early 2028.
  why_important: 'On “fab”: a failure, halt or delay (“delayed”). Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-f3881ef228b5
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.54
    feasibility: 0.2
    impact: 0.36
    integrity: 0.64
  persona_scores:
    P2: 1.85
    P5: 1.482
  final_score: 1.666
  tension_flag: false
  provenance: observed
  entry_id: 3041af8449a787175732
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - fab
  - chipmaker
  - wafers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 2 days old (-0.03)
    feasibility:
    - 'proposed: “delayed” (0.20)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “delayed” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D07-010
  domain_id: D07
  title: Gujarat fab produces its first 28 nm wafers
  url: https://monsoon-post.example/2026/05/22/story-193773
  date: '2026-05-22'
  summary: Commercial semiconductor shipments are planned for December.
  why_important: 'It reports: “Commercial semiconductor shipments are planned for December”. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-584f901da70e
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.46
    feasibility: 0.29
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P2: 1.76
    P5: 1.553
  final_score: 1.6565
  tension_flag: false
  provenance: observed
  entry_id: 2b1b2c91da9088fc2eb5
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - fab
  - wafers
  - semiconductor
  - nm
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 7 days old (-0.10)
    feasibility:
    - 'proposed: “planned” (0.29)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-001
  domain_id: D08
  title: Home insurers retreat from wildfire country
  url: https://meridian-dispatch.example/2026/05/29/story-339341
  date: '2026-05-29'
  summary: Climate risk has left 600,000 households relying on a state scheme.
  why_important: 'On wildfires: a report on a natural or health hazard (“wildfire”). For scale: “Climate risk has left 600,000 households relying on a state scheme”. A rare subject: 1 story on wildfires in the 26 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-98625c360413
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P12
  intrinsic:
    novelty: 0.68
    feasibility: 0.68
    impact: 0.52
    integrity: 0.64
  persona_scores:
    P6: 2.7
    P4: 2.84
    P12: 3.384
  final_score: 2.974667
  tension_flag: false
  provenance: observed
  entry_id: 4b00fea347bb24151bb7
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - wildfire
  - Climate risk
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 1 earlier story on wildfires (+0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “wildfire” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - states “600,000 households” (+0.16)
    - 'a kind of event with wide effects: “wildfire” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D08-002
  domain_id: D08
  title: La sequía reduce a la mitad los humedales del altiplano
  url: https://brujula-austral.example/2026/05/21/story-264115
  date: '2026-05-21'
  summary: Los científicos vinculan la pérdida de biodiversidad con el cambio climático.
  why_important: 'On drought: a report on a natural or health hazard (“sequía”). No headline on drought was found in the 18 days on record before it. Rests on one report, by Brújula Austral.'
  source_channel_id: DEMO-07
  source_channel_name: Brújula Austral
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: news
    scale: macro
  story_id: S-0f01464a4d90
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.88
    feasibility: 0.54
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P12: 3.038
    P6: 2.43
    P4: 2.79
  final_score: 2.752667
  tension_flag: false
  provenance: observed
  entry_id: 68c435a5db1f36125908
  date_source: feed
  language: es
  repeat: false
  picked_by: P12
  routing_terms:
  - sequía
  - humedales
  - biodiversidad
  - cambio climático
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on drought (+0.20)
    - research, ahead of any product (+0.18)
    - 8 days old (-0.12)
    feasibility:
    - 'studied: “científicos” (0.36)'
    - 'reports an event that has happened: “sequía” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “sequía” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-003
  domain_id: D08
  title: Jakarta's sea wall budget swells to $11 billion
  url: https://monsoon-post.example/2026/05/22/story-918289
  date: '2026-05-22'
  summary: Sinking land and sea level rise are outpacing the climate adaptation plan.
  why_important: A headline figure of $11 billion. Rests on one report, by The Monsoon Post.
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-c6a0a81a9cdc
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.46
    feasibility: 0.55
    impact: 0.56
    integrity: 0.56
  persona_scores:
    P12: 3.021
    P6: 2.415
    P4: 2.365
  final_score: 2.600333
  tension_flag: false
  provenance: observed
  entry_id: 1038c0a454bfae177221
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - sea level rise
  - climate adaptation
  - adaptation plan
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$11 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$11 billion” (+0.30)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-004
  domain_id: D08
  title: Le traité sur la pollution plastique bute sur les plafonds de production
  url: https://carnets-du-vivant.example/2026/05/26/story-090779
  date: '2026-05-26'
  summary: Les négociateurs ne s'accordent que sur le recyclage et l'économie circulaire.
  why_important: 'It reports: “Les négociateurs ne s''accordent que sur le recyclage et l''économie circulaire”. No headline on plastic pollution was found in the 23 days on record before it. Rests on one report, by Carnets du vivant.'
  source_channel_id: DEMO-26
  source_channel_name: Carnets du vivant
  source_shard: nature
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: nature
    scale: meso
  story_id: S-39006af1a8f7
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.92
    feasibility: 0.3
    impact: 0.23
    integrity: 0.64
  persona_scores:
    P12: 2.82
    P6: 2.17
    P4: 2.72
  final_score: 2.57
  tension_flag: false
  provenance: observed
  entry_id: f65d430f8d8d3dee1ca1
  date_source: feed
  language: fr
  repeat: false
  picked_by: P4
  routing_terms:
  - pollution plastique
  - économie circulaire
  - recyclage
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on plastic pollution (+0.20)
    - research, ahead of any product (+0.18)
    - 3 days old (-0.04)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D08-005
  domain_id: D08
  title: Loss and damage fund makes its first payment, to Mozambique
  url: https://baobab-business.example/2026/05/27/story-339469
  date: '2026-05-27'
  summary: The $20 million in climate finance will rebuild after two cyclones.
  why_important: 'For scale: “The $20 million in climate finance will rebuild after two cyclones”. No headline on climate policy was found in the 24 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-1a4310dd2c83
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P12
  intrinsic:
    novelty: 0.74
    feasibility: 0.55
    impact: 0.34
    integrity: 0.56
  persona_scores:
    P6: 2.255
    P4: 2.565
    P12: 2.845
  final_score: 2.555
  tension_flag: false
  provenance: observed
  entry_id: d1a9b6e32c893bed79d3
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Loss and damage
  - climate finance
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on climate policy (+0.20)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$20 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$20 million” (+0.08)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-006
  domain_id: D08
  title: Carbon capture pipeline loses its route permit
  url: https://busbar-brief.example/2026/05/23/story-459060
  date: '2026-05-23'
  summary: Landowners' objections stall a plan to store 9 million tonnes of CO2 a year.
  why_important: 'For scale: “Landowners'' objections stall a plan to store 9 million tonnes of CO2 a year”. A rare subject: 1 story on carbon capture in the 20 days on record before it. Rests on one report, by The Busbar Brief.'
  source_channel_id: DEMO-12
  source_channel_name: The Busbar Brief
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-5daef423d752
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.6
    feasibility: 0.34
    impact: 0.41
    integrity: 0.56
  persona_scores:
    P12: 2.74
    P6: 2.15
    P4: 2.32
  final_score: 2.403333
  tension_flag: false
  provenance: observed
  entry_id: e77d8ca67299b0c62539
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Carbon capture
  - CO2
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 1 earlier story on carbon capture (+0.15)
    - 6 days old (-0.09)
    feasibility:
    - 'proposed: “plan to” (0.29)'
    - 'states a concrete amount: “9 million tonnes” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “9 million tonnes” (+0.18)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D08-007
  domain_id: D08
  title: Century of rainfall diaries shows East Africa's long rains arriving later
  url: https://acacia-field-station.example/2026/05/16/story-257348
  date: '2026-05-16'
  summary: The digitised archive gives climate models a rare baseline.
  why_important: 'It reports: “The digitised archive gives climate models a rare baseline”. Rests on one report, by Acacia Field Station.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-40a098b38eb6
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P12
  intrinsic:
    novelty: 0.56
    feasibility: 0.3
    impact: 0.26
    integrity: 0.72
  persona_scores:
    P6: 1.95
    P4: 2.33
    P12: 2.634
  final_score: 2.304667
  tension_flag: false
  provenance: observed
  entry_id: df171471723b3aaa21e9
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - climate models
  - rainfall
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - research, ahead of any product (+0.18)
    - 13 days old (-0.20)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
  tension: null
  title_translated: null
- id: D08-008
  domain_id: D08
  title: Les forêts françaises absorbent deux fois moins de carbone
  url: https://carnets-du-vivant.example/2026/05/21/story-804825
  date: '2026-05-21'
  summary: Sécheresses et insectes, aggravés par le changement climatique, affaiblissent ce puits de CO2.
  why_important: 'It reports: “Sécheresses et insectes, aggravés par le changement climatique, affaiblissent ce puits de CO2”. Rests on one report, by Carnets du vivant.'
  source_channel_id: DEMO-26
  source_channel_name: Carnets du vivant
  source_shard: nature
  axis_tags:
    temporal: T-50Y
    geographic: US_EU
    format: nature
    scale: meso
  story_id: S-82819bd71022
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P12
  intrinsic:
    novelty: 0.64
    feasibility: 0.3
    impact: 0.23
    integrity: 0.64
  persona_scores:
    P6: 1.89
    P4: 2.3
    P12: 2.512
  final_score: 2.234
  tension_flag: false
  provenance: observed
  entry_id: 2579c8f41c11d396a2bf
  date_source: feed
  language: fr
  repeat: false
  picked_by: P4
  routing_terms:
  - changement climatique
  - Sécheresses
  - CO2
  - forêts
  - carbone
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - research, ahead of any product (+0.18)
    - 8 days old (-0.12)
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
  title: Textile recycling firm Twillback raises $48 million
  url: https://cap-table-courier.example/2026/05/20/story-161421
  date: '2026-05-20'
  summary: Its circular economy process separates cotton from polyester and cuts emissions.
  why_important: 'On “recycling”: an investment or listing (“raises”), with a headline figure of $48 million. It reports: “Its circular economy process separates cotton from polyester and cuts emissions”. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-bc351bc449a0
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.41
    feasibility: 0.73
    impact: 0.37
    integrity: 0.48
  persona_scores:
    P12: 2.494
    P6: 1.995
    P4: 2.07
  final_score: 2.186333
  tension_flag: false
  provenance: observed
  entry_id: fe25ba20159d2d4c70f6
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - recycling
  - circular economy
  - emissions
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 9 days old (-0.14)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$48 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$48 million” (+0.14)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D08-010
  domain_id: D08
  title: Таяние вечной мерзлоты ускорило выбросы метана
  url: https://vektor-zavtra.example/2026/05/19/story-953505
  date: '2026-05-19'
  summary: Изменение климата затронуло уже треть наблюдательных площадок в Якутии.
  why_important: 'It reports: “Изменение климата затронуло уже треть наблюдательных площадок в Якутии”. A rare subject: 1 story on melting ice and rising seas in the 16 days on record before it. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-f7f9a71c8691
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P12
  cross_check_personas:
  - P6
  - P4
  intrinsic:
    novelty: 0.57
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P12: 2.247
    P6: 1.76
    P4: 2.055
  final_score: 2.020667
  tension_flag: false
  provenance: observed
  entry_id: 74e44331f03eed520d91
  date_source: feed
  language: ru
  repeat: false
  picked_by: P12
  routing_terms:
  - вечной мерзлоты
  - выбросы
  - Изменение климата
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 1 earlier story on melting ice and rising seas (+0.14)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D09-001
  domain_id: D09
  title: First non-opioid painkiller for chronic back pain is approved
  url: https://atlantic-rulebook.example/2026/05/24/story-896163
  date: '2026-05-24'
  summary: The drug label warns patients with liver disease.
  why_important: 'On “opioid”: already released or in effect (“approved”). From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-f7b8933e18cc
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.51
    feasibility: 0.9
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P10: 3.51
    P4: 2.855
    P6: 2.4
    P9: 3.762
  final_score: 3.13175
  tension_flag: true
  provenance: observed
  entry_id: 32dea9550d0498cddb59
  date_source: feed
  language: en
  repeat: false
  picked_by: P9
  routing_terms:
  - opioid
  - painkiller
  - liver disease
  - patients
  - chronic
  - pain
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 5 days old (-0.07)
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
    spread: 0.362041
  title_translated: null
- id: D09-002
  domain_id: D09
  title: Twice-yearly injection prevents HIV infection in routine care
  url: https://rift-clinical-letters.example/2026/05/28/story-989018
  date: '2026-05-28'
  summary: No new cases were seen among 3,100 patients who kept their appointments.
  why_important: 'For scale: “No new cases were seen among 3,100 patients who kept their appointments”. No headline on HIV was found in the 25 days on record before it. From a research source, Rift Clinical Letters, with no other report found.'
  source_channel_id: DEMO-20
  source_channel_name: Rift Clinical Letters
  source_shard: paper
  axis_tags:
    temporal: T-5Y
    geographic: AF
    format: paper
    scale: micro
  story_id: S-94c5cddca280
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.95
    feasibility: 0.3
    impact: 0.27
    integrity: 0.84
  persona_scores:
    P10: 2.764
    P4: 3.105
    P6: 2.48
    P9: 3.343
  final_score: 2.923
  tension_flag: false
  provenance: observed
  entry_id: 56ec6c11fde9a5a89626
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - HIV
  - infection
  - patients
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on HIV (+0.20)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a research source (0.30)'
    impact:
    - 1 independent source (0.20)
    - states “3,100 patients” (+0.07)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a research source (+0.12)
  tension: null
  title_translated: null
- id: D09-003
  domain_id: D09
  title: Dakar plant ships its first yellow fever vaccines
  url: https://baobab-business.example/2026/05/22/story-352712
  date: '2026-05-22'
  summary: The site can fill 300 million doses a year for public health campaigns.
  why_important: 'On vaccines: already released or in effect (“ships”). A rare subject: 1 story on vaccines in the 19 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-a1ef32fae773
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P4
  - P9
  - P10
  intrinsic:
    novelty: 0.58
    feasibility: 0.9
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P6: 2.11
    P4: 2.42
    P9: 2.99
    P10: 3.134
  final_score: 2.6635
  tension_flag: true
  provenance: observed
  entry_id: 6dcdb4b79a9047234acb
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - vaccines
  - public health
  - doses
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 1 earlier story on vaccines (+0.14)
    - 7 days old (-0.10)
    feasibility:
    - 'shipped: “ships” (0.90)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension:
    high: P10
    low: P6
    axis: feasibility
    spread: 0.326739
  title_translated: null
- id: D09-004
  domain_id: D09
  title: 国产细胞疗法获批用于治疗红斑狼疮
  url: https://chaoxi-keji.example/2026/05/22/story-245856
  date: '2026-05-22'
  summary: 临床试验中七成患者停药后病情持续缓解。
  why_important: 'On “治疗”: an approval or licensing matter (“获批”). Also bears on Synthetic Biology & Biotech. Rests on one report, by 潮汐科技报.'
  source_channel_id: DEMO-06
  source_channel_name: 潮汐科技报
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: meso
  story_id: S-f7e7d4cd4b3e
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.5
    feasibility: 0.9
    impact: 0.37
    integrity: 0.48
  persona_scores:
    P10: 3.172
    P4: 2.29
    P6: 2.17
    P9: 2.885
  final_score: 2.62925
  tension_flag: true
  provenance: observed
  entry_id: b8e156d44706f2d5580f
  date_source: feed
  language: zh-CN
  repeat: false
  picked_by: P10
  routing_terms:
  - 治疗
  - 临床试验
  - 患者
  other_domain_ids:
  - D04
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 7 days old (-0.10)
    feasibility:
    - 'shipped: “获批” (0.90)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “获批” (+0.10)'
    - touches D09 and D04 (+0.04)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension:
    high: P10
    low: P6
    axis: feasibility
    spread: 0.315889
  title_translated: null
- id: D09-005
  domain_id: D09
  title: Personalised cancer vaccine halves melanoma relapses at five years
  url: https://meridian-dispatch.example/2026/05/28/story-061493
  date: '2026-05-28'
  summary: The clinical trial followed 157 patients.
  why_important: 'For scale: “The clinical trial followed 157 patients”. A rare subject: 2 stories on cancer in the 25 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-8357c36d650f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.66
    feasibility: 0.57
    impact: 0.29
    integrity: 0.64
  persona_scores:
    P10: 2.787
    P4: 2.525
    P6: 2.165
    P9: 2.947
  final_score: 2.606
  tension_flag: false
  provenance: observed
  entry_id: 7a4f080161008cab4fe2
  date_source: feed
  language: en
  repeat: false
  picked_by: P10
  routing_terms:
  - cancer
  - vaccine
  - melanoma
  - clinical trial
  - patients
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 2 earlier stories on cancer (+0.12)
    feasibility:
    - 'tested: “trial” (0.57)'
    impact:
    - 1 independent source (0.20)
    - states “157 patients” (+0.03)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D09-006
  domain_id: D09
  title: Four-month tuberculosis regimen matches the standard six
  url: https://rift-clinical-letters.example/2026/05/25/story-192882
  date: '2026-05-25'
  summary: The clinical trial found fewer patients dropping out of treatment.
  why_important: 'It reports: “The clinical trial found fewer patients dropping out of treatment”. From a research source, Rift Clinical Letters, with no other report found.'
  source_channel_id: DEMO-20
  source_channel_name: Rift Clinical Letters
  source_shard: paper
  axis_tags:
    temporal: T-5Y
    geographic: AF
    format: paper
    scale: micro
  story_id: S-ed063c0ec787
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.68
    feasibility: 0.3
    impact: 0.2
    integrity: 0.84
  persona_scores:
    P10: 2.422
    P4: 2.63
    P6: 2.07
    P9: 3.036
  final_score: 2.5395
  tension_flag: true
  provenance: observed
  entry_id: 8cdb9d681a57a0d0a830
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - tuberculosis
  - clinical trial
  - patients
  - treatment
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - research, ahead of any product (+0.18)
    - 4 days old (-0.06)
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
    spread: 0.318182
  title_translated: null
- id: D09-007
  domain_id: D09
  title: Indonesia's free health checks find 9 million with high blood pressure
  url: https://monsoon-post.example/2026/05/26/story-175772
  date: '2026-05-26'
  summary: Clinics are struggling to keep patients on treatment.
  why_important: 'It reports: “Clinics are struggling to keep patients on treatment”. No headline on heart disease was found in the 23 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-d5aff5fd16f8
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.73
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P10: 2.574
    P4: 2.445
    P6: 2.06
    P9: 2.71
  final_score: 2.44725
  tension_flag: false
  provenance: observed
  entry_id: 1ee49103d468c92610f7
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - blood pressure
  - health
  - patients
  - Clinics
  - treatment
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on heart disease (+0.20)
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
- id: D09-008
  domain_id: D09
  title: Nurse shortage closes one rural maternity ward in eight
  url: https://meridian-dispatch.example/2026/05/17/story-218393
  date: '2026-05-17'
  summary: Patients now travel an average of 70 minutes to hospital.
  why_important: 'On “Nurse”: a sign of supply strain (“shortage”). Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-e78f02989be4
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.38
    feasibility: 0.5
    impact: 0.36
    integrity: 0.64
  persona_scores:
    P10: 2.57
    P4: 2.14
    P6: 1.99
    P9: 2.744
  final_score: 2.361
  tension_flag: false
  provenance: observed
  entry_id: 254eea8203dcc6f4f772
  date_source: feed
  language: en
  repeat: false
  picked_by: P4
  routing_terms:
  - Nurse
  - maternity
  - Patients
  - hospital
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 12 days old (-0.18)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “shortage” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D09-009
  domain_id: D09
  title: Mental health app Calmarrow sells for a tenth of its peak value
  url: https://cap-table-courier.example/2026/05/29/story-054435
  date: '2026-05-29'
  summary: Insurers declined to pay for the digital therapy without clinical evidence.
  why_important: 'It reports: “Insurers declined to pay for the digital therapy without clinical evidence”. No headline on mental health was found in the 26 days on record before it. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-a1c8bd25ff4a
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P4
  cross_check_personas:
  - P6
  - P9
  - P10
  intrinsic:
    novelty: 0.76
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P4: 2.34
    P6: 1.95
    P9: 2.511
    P10: 2.448
  final_score: 2.31225
  tension_flag: false
  provenance: observed
  entry_id: 07c2b3000ceff394a78f
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Mental health
  - therapy
  - clinical
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on mental health (+0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D09-010
  domain_id: D09
  title: Телемедицина охватила половину сельских больниц
  url: https://vektor-zavtra.example/2026/05/18/story-782022
  date: '2026-05-18'
  summary: Пациенты ждут консультации врача два дня вместо трёх недель.
  why_important: 'It reports: “Пациенты ждут консультации врача два дня вместо трёх недель”. No headline on digital health was found in the 15 days on record before it. Rests on one report, by Вектор завтра.'
  source_channel_id: DEMO-09
  source_channel_name: Вектор завтра
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: news
    scale: meso
  story_id: S-d623abaeb091
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P10
  cross_check_personas:
  - P4
  - P6
  - P9
  intrinsic:
    novelty: 0.66
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P10: 2.368
    P4: 2.19
    P6: 1.85
    P9: 2.431
  final_score: 2.20975
  tension_flag: false
  provenance: observed
  entry_id: 4e0ddecb4eca8d8601b5
  date_source: feed
  language: ru
  repeat: false
  picked_by: P9
  routing_terms:
  - Телемедицина
  - Пациенты
  - врача
  - больниц
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on digital health (+0.20)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D10-001
  domain_id: D10
  title: Connected devices must get five years of security updates
  url: https://atlantic-rulebook.example/2026/05/25/story-128070
  date: '2026-05-25'
  summary: The cybersecurity law bans default passwords from December.
  why_important: 'On “security updates”: a move on laws or rules (“must”). From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-358835442fa1
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.36
    integrity: 0.92
  persona_scores:
    P11: 3.334
    P3: 2.95
    P7: 2.92
  final_score: 3.068
  tension_flag: false
  provenance: observed
  entry_id: 063f022c65d46b4599c0
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - security updates
  - cybersecurity
  - passwords
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “must” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D10-002
  domain_id: D10
  title: Retailer puts the cost of its cyberattack at $400 million
  url: https://meridian-dispatch.example/2026/05/23/story-778672
  date: '2026-05-23'
  summary: Hackers talked a help desk into resetting an administrator's password.
  why_important: 'On “cyberattack”: a report of attacks, flaws or fraud (“cyberattack”), with a headline figure of $400 million. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-c0a69e978a3c
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P11
  intrinsic:
    novelty: 0.44
    feasibility: 0.73
    impact: 0.56
    integrity: 0.64
  persona_scores:
    P3: 2.79
    P7: 2.787
    P11: 3.239
  final_score: 2.938667
  tension_flag: false
  provenance: observed
  entry_id: c3911344a2db5d3dca10
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - cyberattack
  - Hackers
  - password
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.53)
    - 6 days old (-0.09)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “cyberattack” (+0.18)'
    - 'states a concrete amount: “$400 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$400 million” (+0.20)
    - 'a kind of event with wide effects: “cyberattack” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D10-003
  domain_id: D10
  title: Scam compounds traced to $4 billion in online fraud
  url: https://monsoon-post.example/2026/05/29/story-054872
  date: '2026-05-29'
  summary: Police in three countries arrested 900 people in a cybercrime operation.
  why_important: 'On “Scam compounds”: a report of attacks, flaws or fraud (“Scam”), with a headline figure of $4 billion. It reports: “Police in three countries arrested 900 people in a cybercrime operation”. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-03ff8f545cff
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.56
    feasibility: 0.73
    impact: 0.63
    integrity: 0.56
  persona_scores:
    P11: 3.181
    P3: 2.76
    P7: 2.698
  final_score: 2.879667
  tension_flag: false
  provenance: observed
  entry_id: 0fa14b1c63b83d528805
  date_source: feed
  language: en
  repeat: false
  picked_by: P11
  routing_terms:
  - Scam compounds
  - cybercrime
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “Scam” (+0.18)'
    - 'states a concrete amount: “$4 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$4 billion” (+0.27)
    - 'a kind of event with wide effects: “Scam” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D10-004
  domain_id: D10
  title: Ransomware payments fall by a third as victims refuse to pay
  url: https://dropped-packet.example/2026/05/28/story-207506
  date: '2026-05-28'
  summary: Gangs are turning to data theft and extortion of customers.
  why_important: 'On ransomware: a report of attacks, flaws or fraud (“Ransomware”). No headline on ransomware was found in the 25 days on record before it. Rests on one report, by Dropped Packet.'
  source_channel_id: DEMO-13
  source_channel_name: Dropped Packet
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: niche
    scale: micro
  story_id: S-56f50daf4289
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P7
  cross_check_personas:
  - P3
  - P11
  intrinsic:
    novelty: 0.77
    feasibility: 0.68
    impact: 0.3
    integrity: 0.56
  persona_scores:
    P7: 2.521
    P3: 2.485
    P11: 2.86
  final_score: 2.622
  tension_flag: false
  provenance: observed
  entry_id: 7f2c25eb71af6f4770b2
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Ransomware
  - data theft
  - extortion
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on ransomware (+0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “Ransomware” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Ransomware” (+0.10)'
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D10-005
  domain_id: D10
  title: Phishing kit bypasses one-time codes at 200 banks
  url: https://dropped-packet.example/2026/05/24/story-690129
  date: '2026-05-24'
  summary: Cybercriminals rent the service for $350 a month.
  why_important: 'On phishing: a report of attacks, flaws or fraud (“Phishing”). It reports: “Cybercriminals rent the service for $350 a month”. A rare subject: 1 story on phishing in the 21 days on record before it. Rests on one report, by Dropped Packet.'
  source_channel_id: DEMO-13
  source_channel_name: Dropped Packet
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: niche
    scale: micro
  story_id: S-fee13279fd54
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P11
  intrinsic:
    novelty: 0.62
    feasibility: 0.68
    impact: 0.3
    integrity: 0.56
  persona_scores:
    P3: 2.41
    P7: 2.476
    P11: 2.8
  final_score: 2.562
  tension_flag: false
  provenance: observed
  entry_id: 8e53880bc60ba77c875e
  date_source: feed
  language: en
  repeat: false
  picked_by: P11
  routing_terms:
  - Phishing
  - Cybercriminals
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 1 earlier story on phishing (+0.15)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “Phishing” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Phishing” (+0.10)'
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D10-006
  domain_id: D10
  title: هجوم إلكتروني يعطل خدمات بلدية لثلاثة أيام
  url: https://manarat-alghad.example/2026/05/19/story-871792
  date: '2026-05-19'
  summary: قال مركز الأمن السيبراني إن القراصنة استخدموا برمجيات الفدية.
  why_important: 'On cyberattacks: a report of attacks, flaws or fraud (“هجوم إلكتروني”). No headline on cyberattacks was found in the 16 days on record before it. Rests on one report, by منارة الغد.'
  source_channel_id: DEMO-08
  source_channel_name: منارة الغد
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: MENA
    format: news
    scale: macro
  story_id: S-69a49c758667
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.67
    feasibility: 0.68
    impact: 0.36
    integrity: 0.48
  persona_scores:
    P11: 2.704
    P3: 2.335
    P7: 2.361
  final_score: 2.466667
  tension_flag: false
  provenance: observed
  entry_id: 9fe80697d18980dc8f41
  date_source: feed
  language: ar
  repeat: false
  picked_by: P7
  routing_terms:
  - هجوم إلكتروني
  - الأمن السيبراني
  - القراصنة
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 0 earlier stories on cyberattacks (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “هجوم إلكتروني” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “هجوم إلكتروني” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D10-007
  domain_id: D10
  title: Identity security firm Latchmere files to go public
  url: https://cap-table-courier.example/2026/05/21/story-216164
  date: '2026-05-21'
  summary: The cybersecurity vendor has $520 million in annual revenue.
  why_important: 'On “Identity security”: an investment or listing (“go public”). For scale: “The cybersecurity vendor has $520 million in annual revenue”. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-b8e0166a8470
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.45
    feasibility: 0.73
    impact: 0.37
    integrity: 0.48
  persona_scores:
    P11: 2.701
    P3: 2.285
    P7: 2.375
  final_score: 2.453667
  tension_flag: false
  provenance: observed
  entry_id: 4f92ce467107126afa04
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Identity security
  - security firm
  - cybersecurity
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “go public” (+0.18)'
    - 'states a concrete amount: “$520 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$520 million” (+0.14)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D10-008
  domain_id: D10
  title: Password manager Tijori passes an independent security audit
  url: https://forks-and-chai.example/2026/05/21/story-658832
  date: '2026-05-21'
  summary: Reviewers found two minor vulnerabilities, both now patched.
  why_important: 'It reports: “Reviewers found two minor vulnerabilities, both now patched”. Rests on one report, by Forks & Chai.'
  source_channel_id: DEMO-30
  source_channel_name: Forks & Chai
  source_shard: oss
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: oss
    scale: micro
  story_id: S-ccd8174e659f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.46
    feasibility: 0.78
    impact: 0.2
    integrity: 0.48
  persona_scores:
    P11: 2.61
    P3: 2.17
    P7: 2.368
  final_score: 2.382667
  tension_flag: false
  provenance: observed
  entry_id: 7d5a71a9cace74efdf02
  date_source: feed
  language: en
  repeat: false
  picked_by: P11
  routing_terms:
  - Password
  - vulnerabilities
  - patched
  - security
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 8 days old (-0.12)
    feasibility:
    - 'shipped: “patched” (0.78)'
    impact:
    - 1 independent source (0.20)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D10-009
  domain_id: D10
  title: Fake base stations blast phishing texts across shopping districts
  url: https://pearl-delta-wire.example/2026/05/19/story-329736
  date: '2026-05-19'
  summary: Police seized twelve of the devices from a cybercrime ring.
  why_important: 'On phishing: a report of attacks, flaws or fraud (“phishing”). No headline on phishing was found in the 16 days on record before it. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-59d454fc8e18
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P7
  - P11
  intrinsic:
    novelty: 0.64
    feasibility: 0.68
    impact: 0.36
    integrity: 0.4
  persona_scores:
    P3: 2.16
    P7: 2.192
    P11: 2.516
  final_score: 2.289333
  tension_flag: false
  provenance: observed
  entry_id: 4766910d35583eb26358
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - phishing
  - cybercrime
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 0 earlier stories on phishing (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “phishing” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “phishing” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D10-010
  domain_id: D10
  title: Spyware found on the phones of 14 journalists
  url: https://dropped-packet.example/2026/05/16/story-364336
  date: '2026-05-16'
  summary: The exploit chain used a flaw in image parsing.
  why_important: 'It reports: “The exploit chain used a flaw in image parsing”. No headline on spyware was found in the 13 days on record before it. Rests on one report, by Dropped Packet.'
  source_channel_id: DEMO-13
  source_channel_name: Dropped Packet
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: RU_EE
    format: niche
    scale: micro
  story_id: S-74017f342d71
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P11
  cross_check_personas:
  - P3
  - P7
  intrinsic:
    novelty: 0.56
    feasibility: 0.5
    impact: 0.2
    integrity: 0.56
  persona_scores:
    P11: 2.406
    P3: 2.1
    P7: 2.138
  final_score: 2.214667
  tension_flag: false
  provenance: observed
  entry_id: 22d7270aeb0360e8aca3
  date_source: feed
  language: en
  repeat: false
  picked_by: P7
  routing_terms:
  - Spyware
  - exploit
  - flaw
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 0 earlier stories on spyware (+0.20)
    - 13 days old (-0.20)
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
  title: Sheet metal startup Pleatwright raises $38 million
  url: https://cap-table-courier.example/2026/05/21/story-010749
  date: '2026-05-21'
  summary: It shapes aircraft panels without dies, cutting manufacturing lead times to days.
  why_important: 'On “Sheet metal”: an investment or listing (“raises”), with a headline figure of $38 million. It reports: “It shapes aircraft panels without dies, cutting manufacturing lead times to days”. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-46025ac4d175
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P5
  intrinsic:
    novelty: 0.39
    feasibility: 0.73
    impact: 0.36
    integrity: 0.48
  persona_scores:
    P2: 2.675
    P5: 2.602
  final_score: 2.6385
  tension_flag: false
  provenance: observed
  entry_id: 7fd7b6fe51824bb4b3c3
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Sheet metal
  - manufacturing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$38 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$38 million” (+0.13)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D11-002
  domain_id: D11
  title: Reshored factories struggle to find toolmakers
  url: https://meridian-dispatch.example/2026/05/29/story-692357
  date: '2026-05-29'
  summary: Manufacturers list 60,000 open jobs for CNC machinists.
  why_important: 'It reports: “Manufacturers list 60,000 open jobs for CNC machinists”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-976ca94ed0ee
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.56
    feasibility: 0.5
    impact: 0.26
    integrity: 0.64
  persona_scores:
    P5: 2.188
    P2: 2.31
  final_score: 2.249
  tension_flag: false
  provenance: observed
  entry_id: 72ce1f5de08e599a7821
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - CNC
  - factories
  - Manufacturers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D11-003
  domain_id: D11
  title: Laser welding cell inspects every seam as it works
  url: https://wafer-and-lathe.example/2026/05/22/story-372205
  date: '2026-05-22'
  summary: The manufacturer says that scrap on its production line fell to 0.2%.
  why_important: 'It reports: “The manufacturer says that scrap on its production line fell to 0.2%”. A rare subject: 1 story on machine tools in the 19 days on record before it. Rests on one report, by Wafer & Lathe.'
  source_channel_id: DEMO-10
  source_channel_name: Wafer & Lathe
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: niche
    scale: meso
  story_id: S-00ec8e71142c
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.61
    feasibility: 0.5
    impact: 0.23
    integrity: 0.64
  persona_scores:
    P5: 2.188
    P2: 2.29
  final_score: 2.239
  tension_flag: false
  provenance: observed
  entry_id: 37b4510f49f5eb859491
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - Laser welding
  - production line
  - manufacturer
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on machine tools (+0.14)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D11-004
  domain_id: D11
  title: Two-storey school is 3D-printed in eleven days
  url: https://meridian-dispatch.example/2026/05/19/story-871772
  date: '2026-05-19'
  summary: The builder says that additive manufacturing saved a fifth of the concrete.
  why_important: 'It reports: “The builder says that additive manufacturing saved a fifth of the concrete”. A rare subject: 1 story on additive manufacturing in the 16 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-0c58183e5e4e
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.53
    feasibility: 0.5
    impact: 0.26
    integrity: 0.64
  persona_scores:
    P5: 2.179
    P2: 2.295
  final_score: 2.237
  tension_flag: false
  provenance: observed
  entry_id: 9065592546235f4a0289
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - 3D-printed
  - additive manufacturing
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 1 earlier story on additive manufacturing (+0.14)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D11-005
  domain_id: D11
  title: Fachkräftemangel bremst die Automatisierung im Mittelstand
  url: https://werkhalle-heute.example/2026/05/18/story-485828
  date: '2026-05-18'
  summary: Jeder dritten Fabrik fehlen Techniker für Industrie 4.0.
  why_important: 'On “Automatisierung”: a sign of supply strain (“Fachkräftemangel”). Rests on one report, by Werkhalle Heute.'
  source_channel_id: DEMO-17
  source_channel_name: Werkhalle Heute
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-7c3bb8379bbf
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.38
    feasibility: 0.5
    impact: 0.33
    integrity: 0.56
  persona_scores:
    P5: 2.089
    P2: 2.245
  final_score: 2.167
  tension_flag: false
  provenance: observed
  entry_id: 4b99f9911643cf7c4ca3
  date_source: feed
  language: de
  repeat: false
  picked_by: P5
  routing_terms:
  - Industrie 4.0
  - Automatisierung
  - Fabrik
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “Fachkräftemangel” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D11-006
  domain_id: D11
  title: Ghana's first 3D-printed spare parts hub serves 80 factories
  url: https://baobab-business.example/2026/05/20/story-948379
  date: '2026-05-20'
  summary: Additive manufacturing has cut the wait for a pump impeller to three days.
  why_important: 'It reports: “Additive manufacturing has cut the wait for a pump impeller to three days”. A rare subject: 2 stories on additive manufacturing in the 17 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-001d6bed8923
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.51
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P5: 2.093
    P2: 2.205
  final_score: 2.149
  tension_flag: false
  provenance: observed
  entry_id: 9c7af5eb16a74dcc01fb
  date_source: feed
  language: en
  repeat: false
  picked_by: P5
  routing_terms:
  - 3D-printed
  - Additive manufacturing
  - factories
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 2 earlier stories on additive manufacturing (+0.10)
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
- id: D11-007
  domain_id: D11
  title: Five-axis machine tool exports climb 31%
  url: https://pearl-delta-wire.example/2026/05/24/story-926791
  date: '2026-05-24'
  summary: Chinese CNC makers are winning factory orders in Turkey and Mexico.
  why_important: 'It reports: “Chinese CNC makers are winning factory orders in Turkey and Mexico”. A rare subject: 2 stories on machine tools in the 21 days on record before it. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-e4cd0c4ece5b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.62
    feasibility: 0.5
    impact: 0.36
    integrity: 0.4
  persona_scores:
    P5: 2.016
    P2: 2.25
  final_score: 2.133
  tension_flag: false
  provenance: observed
  entry_id: 37adbc9a8fb9ed09d3f8
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - machine tool
  - CNC
  - factory
  other_domain_ids:
  - D13
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 2 earlier stories on machine tools (+0.12)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - states “31%” (+0.06)
    - touches D11 and D13 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D11-008
  domain_id: D11
  title: Appliance makers move assembly lines inland to cut costs
  url: https://pearl-delta-wire.example/2026/05/26/story-462262
  date: '2026-05-26'
  summary: Factory wages in Hunan are a quarter below those on the coast.
  why_important: 'It reports: “Factory wages in Hunan are a quarter below those on the coast”. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-7578f64310ae
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.53
    feasibility: 0.5
    impact: 0.26
    integrity: 0.4
  persona_scores:
    P5: 1.939
    P2: 2.055
  final_score: 1.997
  tension_flag: false
  provenance: observed
  entry_id: 1800e3636fba7361d591
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - assembly lines
  - Factory
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D11-009
  domain_id: D11
  title: Gigacasting senkt die Teilezahl, verteuert aber Reparaturen
  url: https://werkhalle-heute.example/2026/05/28/story-579962
  date: '2026-05-28'
  summary: Eine Studie vergleicht die Fertigung von Karosserien in sechs Fabriken.
  why_important: 'It reports: “Eine Studie vergleicht die Fertigung von Karosserien in sechs Fabriken”. A rare subject: 3 stories on machine tools in the 25 days on record before it. Rests on one report, by Werkhalle Heute.'
  source_channel_id: DEMO-17
  source_channel_name: Werkhalle Heute
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: niche
    scale: meso
  story_id: S-5de58cf14374
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.86
    feasibility: 0.36
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P5: 1.833
    P2: 2.055
  final_score: 1.944
  tension_flag: false
  provenance: observed
  entry_id: 2686bb8b4b625fe31da7
  date_source: feed
  language: de
  repeat: false
  picked_by: P5
  routing_terms:
  - Gigacasting
  - Fertigung
  - Fabriken
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 3 earlier stories on machine tools (+0.10)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: “Studie” (0.36)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D11-010
  domain_id: D11
  title: Ultrasound spots pores in metal 3D printing as each layer forms
  url: https://hallway-proceedings.example/2026/05/27/story-738274
  date: '2026-05-27'
  summary: The additive manufacturing monitor could replace X-ray checks.
  why_important: 'It reports: “The additive manufacturing monitor could replace X-ray checks”. A rare subject: 3 stories on additive manufacturing in the 24 days on record before it. From a conference source, Hallway Proceedings, with no other report found.'
  source_channel_id: DEMO-35
  source_channel_name: Hallway Proceedings
  source_shard: conf
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: conf
    scale: micro
  story_id: S-ceb881d42c58
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P5
  cross_check_personas:
  - P2
  intrinsic:
    novelty: 0.82
    feasibility: 0.3
    impact: 0.2
    integrity: 0.68
  persona_scores:
    P5: 1.776
    P2: 1.99
  final_score: 1.883
  tension_flag: false
  provenance: observed
  entry_id: 45a4017407c6181bb33f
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
    - no close match among earlier headlines (0.57)
    - 3 earlier stories on additive manufacturing (+0.10)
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
- id: D12-001
  domain_id: D12
  title: Wild wheat relative offers resistance to stem rust
  url: https://acacia-field-station.example/2026/05/29/story-522132
  date: '2026-05-29'
  summary: Crop breeders expect seed for farmers within five years.
  why_important: 'It reports: “Crop breeders expect seed for farmers within five years”. A rare subject: 1 story on grain harvest in the 26 days on record before it. Rests on one report, by Acacia Field Station.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-0a26c902e746
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.91
    feasibility: 0.3
    impact: 0.26
    integrity: 0.72
  persona_scores:
    P6: 2.3
    P8: 2.985
    P12: 3.019
  final_score: 2.768
  tension_flag: false
  provenance: observed
  entry_id: c2f53a92d0bc12d8fbf4
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - wheat
  - farmers
  - Crop
  - breeders
  - seed
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 1 earlier story on grain harvest (+0.16)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
  tension: null
  title_translated: null
- id: D12-002
  domain_id: D12
  title: Wetland survey traces bird flu along the Rift Valley flyway
  url: https://acacia-field-station.example/2026/05/24/story-228971
  date: '2026-05-24'
  summary: Poultry farms within 5 km of lakes faced triple the risk.
  why_important: 'On animal diseases: a report on a natural or health hazard (“bird flu”). One of 7 stories on animal diseases in the last 7 days. Rests on one report, by Acacia Field Station.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-6215cdcf5887
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.61
    feasibility: 0.48
    impact: 0.4
    integrity: 0.72
  persona_scores:
    P6: 2.37
    P8: 2.429
    P12: 3.087
  final_score: 2.628667
  tension_flag: false
  provenance: observed
  entry_id: 5a839ed9a03fc8be018b
  date_source: feed
  language: en
  repeat: false
  picked_by: P8
  routing_terms:
  - bird flu
  - Poultry
  - farms
  other_domain_ids:
  - D08
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 24 earlier stories on animal diseases (-0.08)
    - research, ahead of any product (+0.18)
    - 5 days old (-0.07)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    - 'reports an event that has happened: “bird flu” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “bird flu” (+0.10)'
    - touches D12 and D08 (+0.04)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
  tension: null
  title_translated: null
- id: D12-003
  domain_id: D12
  title: Sahel tree cover rebounds where farmers protect seedlings
  url: https://acacia-field-station.example/2026/05/28/story-395721
  date: '2026-05-28'
  summary: Forty years of records link the ecosystem's recovery to land rights.
  why_important: 'It reports: “Forty years of records link the ecosystem''s recovery to land rights”. Rests on one report, by Acacia Field Station.'
  source_channel_id: DEMO-25
  source_channel_name: Acacia Field Station
  source_shard: nature
  axis_tags:
    temporal: T-100Y+
    geographic: AF
    format: nature
    scale: macro
  story_id: S-ab3df533e311
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.75
    feasibility: 0.3
    impact: 0.26
    integrity: 0.72
  persona_scores:
    P6: 2.14
    P8: 2.585
    P12: 2.843
  final_score: 2.522667
  tension_flag: false
  provenance: observed
  entry_id: fc77e493eab53c1a8fae
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - farmers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - research, ahead of any product (+0.18)
    feasibility:
    - 'studied: from a science outlet (0.30)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
  tension: null
  title_translated: null
- id: D12-004
  domain_id: D12
  title: Last bird flu quarantine zone lifted in central Chile
  url: https://cordillera-bulletin.example/2026/05/29/story-689173
  date: '2026-05-29'
  summary: Poultry farms may restock after 28 days without a case.
  why_important: 'On animal diseases: a report on a natural or health hazard (“bird flu”). One of 7 stories on animal diseases in the last 7 days. From a government source, Cordillera Policy Bulletin, with no other report found.'
  source_channel_id: DEMO-23
  source_channel_name: Cordillera Policy Bulletin
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: LATAM
    format: gov
    scale: macro
  story_id: S-ea29735bbb27
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.49
    feasibility: 0.47
    impact: 0.36
    integrity: 0.84
  persona_scores:
    P6: 2.285
    P8: 2.146
    P12: 3.078
  final_score: 2.503
  tension_flag: true
  provenance: observed
  entry_id: 86b9438a93c79cbc1c3c
  date_source: page
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - bird flu
  - Poultry
  - farms
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 29 earlier stories on animal diseases (-0.08)
    feasibility:
    - 'proposed: “may” (0.29)'
    - 'reports an event that has happened: “bird flu” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “bird flu” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension:
    high: P12
    low: P8
    axis: integrity
    spread: 0.302794
  title_translated: null
- id: D12-005
  domain_id: D12
  title: Café arábica tem colheita recorde em Minas Gerais
  url: https://safra-adiante.example/2026/05/27/story-755153
  date: '2026-05-27'
  summary: A irrigação ajudou a lavoura a atravessar o verão seco.
  why_important: 'On “colheita”: presented as new (“recorde”). Rests on one report, by Safra Adiante.'
  source_channel_id: DEMO-16
  source_channel_name: Safra Adiante
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: niche
    scale: meso
  story_id: S-ace37560e62b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.8
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P6: 2.07
    P8: 2.66
    P12: 2.644
  final_score: 2.458
  tension_flag: false
  provenance: observed
  entry_id: 45b454ba00a665478c45
  date_source: feed
  language: pt
  repeat: false
  picked_by: P8
  routing_terms:
  - colheita
  - lavoura
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 'the title claims something new: “recorde” (+0.25)'
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D12-006
  domain_id: D12
  title: Poultry imports from four countries halted over bird flu
  url: https://dhow-policy-register.example/2026/05/18/story-651129
  date: '2026-05-18'
  summary: The food safety order exempts heat-treated meat and eggs.
  why_important: 'On animal diseases: a failure, halt or delay (“halted”). From a government source, Dhow Policy Register, with no other report found.'
  source_channel_id: DEMO-24
  source_channel_name: Dhow Policy Register
  source_shard: gov
  axis_tags:
    temporal: T-5Y
    geographic: MENA
    format: gov
    scale: macro
  story_id: S-2f362d08b28e
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.26
    feasibility: 0.68
    impact: 0.36
    integrity: 0.84
  persona_scores:
    P6: 2.16
    P8: 1.634
    P12: 2.93
  final_score: 2.241333
  tension_flag: true
  provenance: observed
  entry_id: 01d321993912207cf98a
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - Poultry
  - bird flu
  - food safety
  - meat
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.50)
    - 17 earlier stories on animal diseases (-0.08)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “halted” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “halted” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a government source (+0.12)
  tension:
    high: P12
    low: P8
    axis: integrity
    spread: 0.442321
  title_translated: null
- id: D12-007
  domain_id: D12
  title: Hatcheries need a year to rebuild flocks lost to bird flu
  url: https://baobab-business.example/2026/05/27/story-993526
  date: '2026-05-27'
  summary: South African poultry farmers are importing fertilised eggs.
  why_important: 'On animal diseases: a report on a natural or health hazard (“bird flu”). One of 7 stories on animal diseases in the last 7 days. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-c1ef51cd9b9f
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.41
    feasibility: 0.68
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P6: 2.03
    P8: 1.869
    P12: 2.591
  final_score: 2.163333
  tension_flag: false
  provenance: observed
  entry_id: 4efb0cc0882fa5fb38e5
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - bird flu
  - poultry
  - farmers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 27 earlier stories on animal diseases (-0.08)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “bird flu” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “bird flu” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D12-008
  domain_id: D12
  title: Pecuária adota aditivo que reduz o metano do gado
  url: https://safra-adiante.example/2026/05/21/story-659076
  date: '2026-05-21'
  summary: Confinamentos com 400 mil bovinos já usam o produto na ração.
  why_important: 'It reports: “Confinamentos com 400 mil bovinos já usam o produto na ração”. Rests on one report, by Safra Adiante.'
  source_channel_id: DEMO-16
  source_channel_name: Safra Adiante
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: niche
    scale: meso
  story_id: S-d73f77c5cf19
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.23
    integrity: 0.56
  persona_scores:
    P6: 1.77
    P8: 1.91
    P12: 2.314
  final_score: 1.998
  tension_flag: false
  provenance: observed
  entry_id: a83d7cb4b08e86f5469c
  date_source: feed
  language: pt
  repeat: false
  picked_by: P12
  routing_terms:
  - Pecuária
  - gado
  - bovinos
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.62)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D12-009
  domain_id: D12
  title: Solar cold rooms halve tomato losses for market farmers
  url: https://baobab-business.example/2026/05/18/story-407989
  date: '2026-05-18'
  summary: Growers pay by the crate to store their harvest.
  why_important: 'It reports: “Growers pay by the crate to store their harvest”. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-46c28b886d47
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.42
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P6: 1.75
    P8: 1.74
    P12: 2.292
  final_score: 1.927333
  tension_flag: false
  provenance: observed
  entry_id: 6d72ec40cf11b14c57f0
  date_source: feed
  language: en
  repeat: false
  picked_by: P6
  routing_terms:
  - farmers
  - Growers
  - harvest
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 11 days old (-0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D12-010
  domain_id: D12
  title: Shrimp farm sensor maker Aquavela gets $5 million
  url: https://condor-dealflow.example/2026/05/19/story-576326
  date: '2026-05-19'
  summary: Its feeders cut waste by a fifth in Ecuador's aquaculture ponds.
  why_important: 'On “farm”: a headline figure of $5 million. Rests on one report, by Condor Dealflow.'
  source_channel_id: DEMO-34
  source_channel_name: Condor Dealflow
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: LATAM
    format: vc
    scale: meso
  story_id: S-a478bb1a070c
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P6
  cross_check_personas:
  - P8
  - P12
  intrinsic:
    novelty: 0.41
    feasibility: 0.55
    impact: 0.3
    integrity: 0.4
  persona_scores:
    P6: 1.685
    P8: 1.69
    P12: 2.106
  final_score: 1.827
  tension_flag: false
  provenance: observed
  entry_id: ea11341a95fc3d4ac171
  date_source: feed
  language: en
  repeat: false
  picked_by: P12
  routing_terms:
  - farm
  - aquaculture
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 10 days old (-0.15)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'states a concrete amount: “$5 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$5 million” (+0.07)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D13-001
  domain_id: D13
  title: Duty-free treatment ends for low-value parcels
  url: https://atlantic-rulebook.example/2026/05/29/story-798785
  date: '2026-05-29'
  summary: Customs will charge tariffs on 4 million imports a day.
  why_important: 'It reports: “Customs will charge tariffs on 4 million imports a day”. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-a965f8bbb3d9
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.56
    feasibility: 0.5
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P3: 2.88
    P2: 2.59
    P13: 3.082
  final_score: 2.850667
  tension_flag: false
  provenance: observed
  entry_id: 82cf910f2a83f0016e9b
  date_source: feed
  language: en
  repeat: false
  picked_by: P13
  routing_terms:
  - tariffs
  - imports
  - Customs
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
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
- id: D13-002
  domain_id: D13
  title: Supply chain mapping firm Tierlight raises $55 million
  url: https://cap-table-courier.example/2026/05/22/story-050507
  date: '2026-05-22'
  summary: Importers use it to trace exposure to tariffs and sanctions.
  why_important: 'On supply chains: an investment or listing (“raises”), with a headline figure of $55 million. No headline on supply chains was found in the 19 days on record before it. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-065a75486334
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P13
  intrinsic:
    novelty: 0.61
    feasibility: 0.73
    impact: 0.37
    integrity: 0.48
  persona_scores:
    P2: 2.8
    P3: 2.365
    P13: 2.658
  final_score: 2.607667
  tension_flag: false
  provenance: observed
  entry_id: ca70dc33dd124cc19f7a
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Supply chain
  - tariffs
  - sanctions
  - Importers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 0 earlier stories on supply chains (+0.20)
    - 7 days old (-0.10)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$55 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$55 million” (+0.14)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D13-003
  domain_id: D13
  title: Coast guard standoff disrupts shipping in the South China Sea
  url: https://monsoon-post.example/2026/05/16/story-446397
  date: '2026-05-16'
  summary: Diplomats from both governments have agreed to talks.
  why_important: 'On South China Sea: a sign of conflict or escalation (“standoff”). No headline on South China Sea was found in the 13 days on record before it. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-cff0d809bd93
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.57
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P3: 2.265
    P2: 2.385
    P13: 2.487
  final_score: 2.379
  tension_flag: false
  provenance: observed
  entry_id: 65dbd6494fb0fc428359
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - South China Sea
  - Diplomats
  - shipping
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on South China Sea (+0.20)
    - 13 days old (-0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “standoff” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-004
  domain_id: D13
  title: War risk premiums for tankers rise fivefold
  url: https://strait-and-cargo.example/2026/05/26/story-414978
  date: '2026-05-26'
  summary: Shipping insurers cite drone attacks and the stalled ceasefire talks.
  why_important: 'On “War”: a sign of conflict or escalation (“War”). Rests on one report, by Strait & Cargo.'
  source_channel_id: DEMO-15
  source_channel_name: Strait & Cargo
  source_shard: niche
  axis_tags:
    temporal: T-1Y
    geographic: MENA
    format: niche
    scale: macro
  story_id: S-7eeff9cc442d
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.52
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P3: 2.24
    P2: 2.36
    P13: 2.462
  final_score: 2.354
  tension_flag: false
  provenance: observed
  entry_id: 60a7e3e3df155f5c1c56
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - ceasefire
  - War
  - tankers
  - Shipping
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 3 days old (-0.04)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “War” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-005
  domain_id: D13
  title: Southeast Asian ministers agree rules against transshipment
  url: https://monsoon-post.example/2026/05/28/story-635122
  date: '2026-05-28'
  summary: The trade pact is meant to head off new tariffs.
  why_important: 'It reports: “The trade pact is meant to head off new tariffs”. Rests on one report, by The Monsoon Post.'
  source_channel_id: DEMO-02
  source_channel_name: The Monsoon Post
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: news
    scale: macro
  story_id: S-88cbc3597e71
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P3: 2.23
    P2: 2.35
    P13: 2.452
  final_score: 2.344
  tension_flag: false
  provenance: observed
  entry_id: 701258c0fcb4a14333b6
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - trade pact
  - tariffs
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.50)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “trade pact” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-006
  domain_id: D13
  title: Zimbabwe bans exports of unprocessed lithium
  url: https://baobab-business.example/2026/05/24/story-199938
  date: '2026-05-24'
  summary: The government wants refining at home in the critical minerals supply chain.
  why_important: 'On “exports”: a move on laws or rules (“bans”). Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-0e8495749974
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.48
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P3: 2.22
    P2: 2.34
    P13: 2.442
  final_score: 2.334
  tension_flag: false
  provenance: observed
  entry_id: 574784e6aae37ac09f36
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - exports
  - critical minerals
  - supply chain
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 5 days old (-0.07)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “bans” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-007
  domain_id: D13
  title: Customs paperwork goes digital on the India to Gulf trade lane
  url: https://strait-and-cargo.example/2026/05/21/story-119777
  date: '2026-05-21'
  summary: Electronic bills of lading save importers four days in the supply chain.
  why_important: 'It reports: “Electronic bills of lading save importers four days in the supply chain”. Rests on one report, by Strait & Cargo.'
  source_channel_id: DEMO-15
  source_channel_name: Strait & Cargo
  source_shard: niche
  axis_tags:
    temporal: T-1Y
    geographic: MENA
    format: niche
    scale: macro
  story_id: S-d4fb6b67c003
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.44
    feasibility: 0.5
    impact: 0.26
    integrity: 0.56
  persona_scores:
    P3: 2.1
    P2: 2.17
    P13: 2.302
  final_score: 2.190667
  tension_flag: false
  provenance: observed
  entry_id: 80edd9b72fea3f048187
  date_source: feed
  language: en
  repeat: false
  picked_by: P13
  routing_terms:
  - supply chain
  - importers
  - Customs
  - India
  - Gulf
  - trade
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-008
  domain_id: D13
  title: 대미 수출 관세 협상, 자동차 부품에서 난항
  url: https://saebyeok-tech.example/2026/05/28/story-073145
  date: '2026-05-28'
  summary: 정부는 공급망 투자 확대를 조건으로 무역 합의를 추진하고 있다.
  why_important: 'On tariffs: a matter of tariffs, sanctions or export controls (“관세”). A rare subject: 3 stories on tariffs in the 25 days on record before it. Rests on one report, by 새벽테크.'
  source_channel_id: DEMO-05
  source_channel_name: 새벽테크
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: JP_KR
    format: news
    scale: meso
  story_id: S-cebe43995421
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.69
    feasibility: 0.29
    impact: 0.33
    integrity: 0.56
  persona_scores:
    P3: 2.085
    P2: 1.98
    P13: 2.238
  final_score: 2.101
  tension_flag: false
  provenance: observed
  entry_id: ca39ec19c122ff406a05
  date_source: feed
  language: ko
  repeat: false
  picked_by: P3
  routing_terms:
  - 관세
  - 대미
  - 공급망
  - 무역 합의
  - 수출
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.59)
    - 3 earlier stories on tariffs (+0.10)
    feasibility:
    - 'proposed: “추진” (0.29)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “관세” (+0.10)'
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D13-009
  domain_id: D13
  title: Importers turn to Russia as helium shortage deepens
  url: https://pearl-delta-wire.example/2026/05/25/story-489646
  date: '2026-05-25'
  summary: Sanctions complicate payment and shipping for the new supply route.
  why_important: 'On “Importers”: a sign of supply strain (“shortage”). Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-430d20c8d0f2
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.44
    feasibility: 0.5
    impact: 0.36
    integrity: 0.4
  persona_scores:
    P3: 1.88
    P2: 2.16
    P13: 2.102
  final_score: 2.047333
  tension_flag: false
  provenance: observed
  entry_id: bdfac41268ee9d176490
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Importers
  - Sanctions
  - Russia
  - shipping
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.50)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “shortage” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D13-010
  domain_id: D13
  title: Summit ends with a pledge to raise defence spending
  url: https://meridian-dispatch.example/2026/05/26/story-252315
  date: '2026-05-26'
  summary: The alliance remains divided over further sanctions.
  why_important: 'On arms control and sales: so far a plan or a prospect (“pledge”). No headline on arms control and sales was found in the 23 days on record before it. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-ca66c2370856
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P13
  intrinsic:
    novelty: 0.73
    feasibility: 0.2
    impact: 0.26
    integrity: 0.64
  persona_scores:
    P3: 2.105
    P2: 1.795
    P13: 2.217
  final_score: 2.039
  tension_flag: false
  provenance: observed
  entry_id: 6ec416c04899b16dd784
  date_source: feed
  language: en
  repeat: false
  picked_by: P13
  routing_terms:
  - defence spending
  - sanctions
  - Summit
  - alliance
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 0 earlier stories on arms control and sales (+0.20)
    - 3 days old (-0.04)
    feasibility:
    - 'proposed: “pledge” (0.20)'
    impact:
    - 1 independent source (0.20)
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D14-001
  domain_id: D14
  title: Banks must refund victims of transfer scams within five days
  url: https://atlantic-rulebook.example/2026/05/27/story-436960
  date: '2026-05-27'
  summary: The payments regulator splits the cost between sending and receiving firms.
  why_important: 'On “Banks”: a report of attacks, flaws or fraud (“scams”). From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-06673e0e7b1b
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P14
  intrinsic:
    novelty: 0.49
    feasibility: 0.68
    impact: 0.36
    integrity: 0.92
  persona_scores:
    P3: 3.125
    P2: 3.065
    P14: 2.994
  final_score: 3.061333
  tension_flag: false
  provenance: observed
  entry_id: 27402ae80c180af1805a
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Banks
  - payments
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.52)
    - 2 days old (-0.03)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “scams” (+0.18)'
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “must” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 10 of 10 (0.80)
    - first-hand, from a government source (+0.12)
  tension: null
  title_translated: null
- id: D14-002
  domain_id: D14
  title: Crypto lender's founder gets twelve years for fraud
  url: https://meridian-dispatch.example/2026/05/21/story-449611
  date: '2026-05-21'
  summary: Customers lost $3 billion in bitcoin deposits.
  why_important: 'On “Crypto”: a report of attacks, flaws or fraud (“fraud”). For scale: “Customers lost $3 billion in bitcoin deposits”. Rests on one report, by Meridian Dispatch.'
  source_channel_id: DEMO-01
  source_channel_name: Meridian Dispatch
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: news
    scale: macro
  story_id: S-c89cc6e79d7e
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.44
    feasibility: 0.73
    impact: 0.53
    integrity: 0.64
  persona_scores:
    P2: 3.115
    P3: 2.76
    P14: 2.97
  final_score: 2.948333
  tension_flag: false
  provenance: observed
  entry_id: 562a86bd987815699520
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - Crypto
  - lender
  - bitcoin
  - fraud
  - deposits
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 8 days old (-0.12)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “fraud” (+0.18)'
    - 'states a concrete amount: “$3 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$3 billion” (+0.17)
    - 'a kind of event with wide effects: “fraud” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 8 of 10 (0.64)
  tension: null
  title_translated: null
- id: D14-003
  domain_id: D14
  title: Offline payment cards for digital currency pass a joint trial
  url: https://pacific-interop.example/2026/05/27/story-385460
  date: '2026-05-27'
  summary: Two central banks tested transfers with no network for a week.
  why_important: 'On “digital currency”: in testing or under construction (“trial”). From a standards body, Pacific Interop Circular, with no other report found.'
  source_channel_id: DEMO-32
  source_channel_name: Pacific Interop Circular
  source_shard: std
  axis_tags:
    temporal: T-5Y
    geographic: JP_KR
    format: std
    scale: meso
  story_id: S-db9268ec2116
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.54
    feasibility: 0.6
    impact: 0.23
    integrity: 0.84
  persona_scores:
    P2: 2.655
    P3: 2.78
    P14: 2.706
  final_score: 2.713667
  tension_flag: false
  provenance: observed
  entry_id: 67694f5956b09d21b2b9
  date_source: sitemap
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - digital currency
  - payment
  - central banks
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 2 days old (-0.03)
    feasibility:
    - 'tested: “trial” (0.60)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 9 of 10 (0.72)
    - first-hand, from a standards body (+0.12)
  tension: null
  title_translated: null
- id: D14-004
  domain_id: D14
  title: Hong Kong sells a $1.3 billion bond on a blockchain
  url: https://pearl-delta-wire.example/2026/05/19/story-084430
  date: '2026-05-19'
  summary: The tokenized debt settled in one day through local banks.
  why_important: 'On blockchain: a merger or change of ownership (“sells”), with a headline figure of $1.3 billion. No headline on blockchain was found in the 16 days on record before it. Rests on one report, by Pearl Delta Wire.'
  source_channel_id: DEMO-04
  source_channel_name: Pearl Delta Wire
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: macro
  story_id: S-f2676a46c6f5
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.63
    feasibility: 0.52
    impact: 0.6
    integrity: 0.4
  persona_scores:
    P2: 2.655
    P3: 2.235
    P14: 3.03
  final_score: 2.64
  tension_flag: false
  provenance: observed
  entry_id: e27a09c99b2a06233398
  date_source: feed
  language: en
  repeat: false
  picked_by: P14
  routing_terms:
  - blockchain
  - tokenized
  - banks
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.58)
    - 0 earlier stories on blockchain (+0.20)
    - 10 days old (-0.15)
    feasibility:
    - 'proposed: “one day” (0.29)'
    - 'reports an event that has happened: “sells” (+0.18)'
    - 'states a concrete amount: “$1.3 billion” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$1.3 billion” (+0.24)
    - 'a kind of event with wide effects: “sells” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 5 of 10 (0.40)
  tension: null
  title_translated: null
- id: D14-005
  domain_id: D14
  title: Nigeria's central bank winds down its little-used digital currency app
  url: https://baobab-business.example/2026/05/29/story-076115
  date: '2026-05-29'
  summary: Fewer than 1% of CBDC wallets made a payment last year.
  why_important: 'On monetary policy: a job cut or closure (“winds down”). It reports: “Fewer than 1% of CBDC wallets made a payment last year”. No headline on monetary policy was found in the 26 days on record before it. Rests on one report, by Baobab Business Daily.'
  source_channel_id: DEMO-03
  source_channel_name: Baobab Business Daily
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: AF
    format: news
    scale: macro
  story_id: S-f91c56b53db5
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.75
    feasibility: 0.5
    impact: 0.36
    integrity: 0.56
  persona_scores:
    P2: 2.475
    P3: 2.355
    P14: 2.958
  final_score: 2.596
  tension_flag: false
  provenance: observed
  entry_id: 2aad02c81edf9ae99ba9
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - central bank
  - digital currency
  - CBDC
  - payment
  - wallets
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.55)
    - 0 earlier stories on monetary policy (+0.20)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - 'a kind of event with wide effects: “winds down” (+0.10)'
    - a macro-scale channel (+0.06)
    integrity:
    - the catalog's trust level is 7 of 10 (0.56)
  tension: null
  title_translated: null
- id: D14-006
  domain_id: D14
  title: Capital rules for banks' crypto holdings take effect
  url: https://atlantic-rulebook.example/2026/05/16/story-165386
  date: '2026-05-16'
  summary: Unbacked digital assets must be covered in full.
  why_important: 'It reports: “Unbacked digital assets must be covered in full”. From a government source, Atlantic Rulebook, with no other report found.'
  source_channel_id: DEMO-22
  source_channel_name: Atlantic Rulebook
  source_shard: gov
  axis_tags:
    temporal: T-1Y
    geographic: US_EU
    format: gov
    scale: macro
  story_id: S-c4798b0936d3
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P14
  intrinsic:
    novelty: 0.37
    feasibility: 0.5
    impact: 0.26
    integrity: 0.92
  persona_scores:
    P3: 2.785
    P2: 2.495
    P14: 2.454
  final_score: 2.578
  tension_flag: false
  provenance: observed
  entry_id: 34431ba91cead1be7783
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - crypto
  - banks
  - digital assets
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.57)
    - 13 days old (-0.20)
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
- id: D14-007
  domain_id: D14
  title: Payroll fintech Wagelark raises $70 million
  url: https://cap-table-courier.example/2026/05/23/story-546991
  date: '2026-05-23'
  summary: It offers bank accounts and salary advances to shift workers.
  why_important: 'On “fintech”: an investment or listing (“raises”), with a headline figure of $70 million. Rests on one report, by Cap Table Courier.'
  source_channel_id: DEMO-33
  source_channel_name: Cap Table Courier
  source_shard: vc
  axis_tags:
    temporal: T-0
    geographic: US_EU
    format: vc
    scale: meso
  story_id: S-0bb3c1f52de9
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.45
    feasibility: 0.73
    impact: 0.38
    integrity: 0.48
  persona_scores:
    P2: 2.735
    P3: 2.295
    P14: 2.558
  final_score: 2.529333
  tension_flag: false
  provenance: observed
  entry_id: 6dd4db061fbc0896800c
  date_source: feed
  language: en
  repeat: false
  picked_by: P2
  routing_terms:
  - fintech
  - bank
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.54)
    - 6 days old (-0.09)
    feasibility:
    - no stage of maturity stated (0.50)
    - 'reports an event that has happened: “raises” (+0.18)'
    - 'states a concrete amount: “$70 million” (+0.05)'
    impact:
    - 1 independent source (0.20)
    - states “$70 million” (+0.15)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D14-008
  domain_id: D14
  title: 数字人民币跨境支付试点扩至东盟六国
  url: https://chaoxi-keji.example/2026/05/18/story-665040
  date: '2026-05-18'
  summary: 参与银行表示结算时间由两天缩短至数秒。
  why_important: 'On central bank digital currencies: a trial or demonstration (“试点”). No headline on central bank digital currencies was found in the 15 days on record before it. Rests on one report, by 潮汐科技报.'
  source_channel_id: DEMO-06
  source_channel_name: 潮汐科技报
  source_shard: news
  axis_tags:
    temporal: T-0
    geographic: CN
    format: news
    scale: meso
  story_id: S-46649934e249
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.64
    feasibility: 0.6
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P2: 2.345
    P3: 2.11
    P14: 2.526
  final_score: 2.327
  tension_flag: false
  provenance: observed
  entry_id: bda781181a9532ed9ecf
  date_source: feed
  language: zh-CN
  repeat: false
  picked_by: P14
  routing_terms:
  - 数字人民币
  - 跨境支付
  - 银行
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.60)
    - 0 earlier stories on central bank digital currencies (+0.20)
    - 11 days old (-0.16)
    feasibility:
    - 'tested: “试点” (0.60)'
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D14-009
  domain_id: D14
  title: Stablecoin slips to 94 cents after a reserve disclosure
  url: https://settlement-day.example/2026/05/28/story-921602
  date: '2026-05-28'
  summary: The crypto token recovered when its issuer sold commercial paper.
  why_important: 'It reports: “The crypto token recovered when its issuer sold commercial paper”. A rare subject: 1 story on stablecoins in the 25 days on record before it. Rests on one report, by Settlement Day.'
  source_channel_id: DEMO-14
  source_channel_name: Settlement Day
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: niche
    scale: meso
  story_id: S-4e857661fe75
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P2
  cross_check_personas:
  - P3
  - P14
  intrinsic:
    novelty: 0.67
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P2: 2.16
    P3: 2.025
    P14: 2.5
  final_score: 2.228333
  tension_flag: false
  provenance: observed
  entry_id: 864d969cfef5c346cd82
  date_source: feed
  language: en
  repeat: false
  picked_by: P14
  routing_terms:
  - Stablecoin
  - crypto
  - token
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.51)
    - 1 earlier story on stablecoins (+0.16)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
- id: D14-010
  domain_id: D14
  title: Open banking rules reach insurers and pension funds
  url: https://settlement-day.example/2026/05/25/story-996937
  date: '2026-05-25'
  summary: Customers can share financial data with licensed fintech apps.
  why_important: 'It reports: “Customers can share financial data with licensed fintech apps”. Rests on one report, by Settlement Day.'
  source_channel_id: DEMO-14
  source_channel_name: Settlement Day
  source_shard: niche
  axis_tags:
    temporal: T-0
    geographic: IN_SEA
    format: niche
    scale: meso
  story_id: S-2a6a7f6cd991
  also_reported_by: []
  first_listed_round: TCX-20260529-001
  persona_id: P3
  cross_check_personas:
  - P2
  - P14
  intrinsic:
    novelty: 0.5
    feasibility: 0.5
    impact: 0.23
    integrity: 0.48
  persona_scores:
    P3: 1.94
    P2: 2.075
    P14: 2.194
  final_score: 2.069667
  tension_flag: false
  provenance: observed
  entry_id: f87ddbc574d2c2a7e93a
  date_source: feed
  language: en
  repeat: false
  picked_by: P3
  routing_terms:
  - Open banking
  - fintech
  - financial data
  - insurers
  other_domain_ids: []
  other_coverage: []
  intrinsic_reasons:
    novelty:
    - no close match among earlier headlines (0.56)
    - 4 days old (-0.06)
    feasibility:
    - no stage of maturity stated (0.50)
    impact:
    - 1 independent source (0.20)
    - a meso-scale channel (+0.03)
    integrity:
    - the catalog's trust level is 6 of 10 (0.48)
  tension: null
  title_translated: null
