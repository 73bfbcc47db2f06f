round_id: TCX-20260612-001
round:
  id: TCX-20260612-001
  generated_at: '2026-06-12T23:59:59Z'
  mode: full
  tcx_version: 0.1.0
  format_version: 1
  duration_sec: 0.461
  published: true
  source_round: null
  source_file: null
inputs:
  catalog:
    index_path: builtin:demo
    version: demo-1
    policy_version: sdx-1.5
    catalog_size: 37
    lock_eligible: true
    basis_status: not_computed
    basis_scope: fictional outlets
    snapshot_hash: sha256:a501472562d7a5eae0816f1bb6334ac1b3a4dfeaf6de96af202c57b2b4a93c34
  domain_set:
    name: default_ideafirst_domains
    key: default_ideafirst_domains
    version: v1.0
    source: null
    is_default: true
    count: 14
    domains:
    - id: D01
      name: AI & Machine Learning
      lexicon: D01
      keywords: []
      exclude: []
    - id: D02
      name: Quantum Technology
      lexicon: D02
      keywords: []
      exclude: []
    - id: D03
      name: Robotics & Autonomous Systems
      lexicon: D03
      keywords: []
      exclude: []
    - id: D04
      name: Synthetic Biology & Biotech
      lexicon: D04
      keywords: []
      exclude: []
    - id: D05
      name: Space & LEO
      lexicon: D05
      keywords: []
      exclude: []
    - id: D06
      name: Energy Systems
      lexicon: D06
      keywords: []
      exclude: []
    - id: D07
      name: Semiconductors & Materials
      lexicon: D07
      keywords: []
      exclude: []
    - id: D08
      name: Climate & Sustainability
      lexicon: D08
      keywords: []
      exclude: []
    - id: D09
      name: Healthcare & Medicine
      lexicon: D09
      keywords: []
      exclude: []
    - id: D10
      name: Cybersecurity & Internet Governance
      lexicon: D10
      keywords: []
      exclude: []
    - id: D11
      name: Advanced Manufacturing
      lexicon: D11
      keywords: []
      exclude: []
    - id: D12
      name: Agriculture & Food Tech
      lexicon: D12
      keywords: []
      exclude: []
    - id: D13
      name: Geopolitics & Supply Chain
      lexicon: D13
      keywords: []
      exclude: []
    - id: D14
      name: Financial Systems & Digital Currency
      lexicon: D14
      keywords: []
      exclude: []
    ignored_personal_fields: []
  personas:
    source: builtin
    version: '1.0'
    enabled_set:
    - P1
    - P2
    - P3
    - P4
    - P5
    - P6
    - P7
    - P8
    - P9
    - P10
    - P11
    - P12
    - P13
    - P14
policy:
  inputs:
    catalog: null
    domains: null
    axis_schema: null
  sampling:
    items_per_domain: 10
    min_format_shards: all
    min_geographic_cells: 6
    target_channels_per_round:
    - 32
    - 48
    rebalance_axes:
      temporal: cover_all_available
      scale: cover_all_available
    rotation_share: 0.2
    max_backoff_days: 14
  collection:
    rounds_default: 1
    timeout_per_channel_sec: 30.0
    max_retries_per_channel: 2
    lookback_days: 14
    concurrency: 64
    max_requests_per_host: 2
    max_body_mb: 20.0
    max_entries: 5000
    max_redirects: 10
    max_retry_after_sec: 60.0
    refetch_after_days: 7
    articles_per_channel: 5
    api_history_days: 35
    contact: null
    workers: auto
  quality_gates_thresholds:
    G2_domain_coverage_floor: null
    G3_min_evidenced_dimensions: 3
    G5_geographic_diversity_floor: null
    G5_format_shards_required: null
  diversity:
    avoid_single_region_dominance: true
    max_single_region_share: 0.4
    max_single_format_share: 0.3
    max_items_per_channel_share: 0.3
    no_user_personalization: true
  storage:
    root: .tcx
    retain_in_rounds_days: 90
    retain_cache_days: 60
    publish_failed: true
    publish_custom_domains: true
  personas:
    source: null
    version_pin: '1.0'
    enabled_set:
    - P1
    - P2
    - P3
    - P4
    - P5
    - P6
    - P7
    - P8
    - P9
    - P10
    - P11
    - P12
    - P13
    - P14
    wave_count: 4
    parallelism: 4
    assignment:
      D01:
      - P5
      - P8
      D02:
      - P1
      - P4
      D03:
      - P1
      - P5
      D04:
      - P4
      - P8
      D05:
      - P1
      - P7
      D06:
      - P7
      - P3
      - P12
      D07:
      - P2
      - P5
      D08:
      - P6
      - P4
      - P12
      D09:
      - P4
      - P6
      - P9
      - P10
      D10:
      - P3
      - P7
      - P11
      D11:
      - P5
      - P2
      D12:
      - P6
      - P8
      - P12
      D13:
      - P3
      - P2
      - P13
      D14:
      - P2
      - P3
      - P14
  persona_assignment:
    cross_check_min_per_domain: 2
    max_domains_per_persona: 4
    domain_lens_affinity:
      D01:
      - technology
      - science_technology
      D02:
      - technology
      - science
      D03:
      - technology
      D04:
      - science
      - science_technology
      D05:
      - technology
      - market
      D06:
      - market
      - policy
      - ecology
      D07:
      - market
      - technology
      D08:
      - society
      - science
      - ecology
      D09:
      - science
      - society
      - ethics
      - human_experience
      D10:
      - policy
      - technology
      - security
      D11:
      - technology
      - market
      D12:
      - society
      - science
      - ecology
      D13:
      - policy
      - market
      - history
      D14:
      - market
      - policy
      - economics
    canonical_mapping:
      D01:
      - P5
      - P8
      D02:
      - P1
      - P4
      D03:
      - P1
      - P5
      D04:
      - P4
      - P8
      D05:
      - P1
      - P7
      D06:
      - P7
      - P3
      - P12
      D07:
      - P2
      - P5
      D08:
      - P6
      - P4
      - P12
      D09:
      - P4
      - P6
      - P9
      - P10
      D10:
      - P3
      - P7
      - P11
      D11:
      - P5
      - P2
      D12:
      - P6
      - P8
      - P12
      D13:
      - P3
      - P2
      - P13
      D14:
      - P2
      - P3
      - P14
  scoring:
    use_persona_evaluation_bias: true
    bias_axes:
    - novelty
    - feasibility
    - impact
    - integrity
    surface_disagreement: true
    tension_variance_threshold: 0.3
  analysis:
    recent_days: 7
    baseline_days: 28
    min_signal_channels: 3
    false_discovery_rate: 0.1
    watch_per_domain: 4
  llm:
    base_url: null
    model: null
    api_key_env: null
    tasks:
    - translate
    - axes
    - readings
    - prose
    language: en
    max_calls: 120
    timeout_sec: 120.0
  schedule:
    cron: 30 2 * * *
    every: null
    timezone: null
    time_limit_sec: 3600.0
    retries: 3
    retry_wait_sec: 300.0
    stale_after_hours: null
    jobs: {}
  notify:
    urls: null
    heartbeat_url: null
    digest: true
    alerts: true
    failing_after_days: 3
    quiet_after_days: 7
    max_chars: 1900
    report_url: null
    timeout_sec: 20.0
execution:
  waves:
  - wave: 1
    personas:
    - P1
    - P2
    - P3
    - P4
    channels: 12
    failed: 0
    requests: 43
    duration_sec: 0.039
  - wave: 2
    personas:
    - P5
    - P6
    - P7
    - P8
    channels: 12
    failed: 0
    requests: 28
    duration_sec: 0.03
  - wave: 3
    personas:
    - P9
    - P10
    - P11
    - P12
    channels: 9
    failed: 1
    requests: 59
    duration_sec: 0.049
  - wave: 4
    personas:
    - P13
    - P14
    channels: 4
    failed: 0
    requests: 24
    duration_sec: 0.014
  timings:
    sampling: 0.005
    collection: 0.142
    stories: 0.021
    scoring: 0.096
    signals: 0.041
    findings: 0.014
    reports: 0.132
  llm: null
acceptance:
  verdict: passed_with_warnings
  gates:
    G1: true
    G2: true
    G3: true
    G4: true
    G5: true
    G6: true
    G7: true
  items: 140
  observed: 279
  retry: none
files:
  industry_trend.md: sha256:3f7ed0fd86f5fb66b1cc3bc996a1ce2c809feddcf1da119226abeae017ca025b
  news.md: sha256:ce1e1b3fe765a7ad266183adbdd32a32e2090fe4f1239f798a7afb048fd4a6cb
  news_items.yaml: sha256:d3d539eac966b20978180b07c9a91b1afeed8d1ade4a9bbb8757ed55c7ebf01e
  observed.jsonl.gz: sha256:fd13bce166475370a91922df69d8643d1366d17dd8afc92a03bae8bf821220ef
  quality_report.md: sha256:fea444bd4bc0b2732e54ab947fde7d2073f2def57393a7221ac2b45d645c2edd
  report.html: sha256:3891f05f043061d0d3220249d4a0618a1240fb1e4c820dd2deb8911a895c8046
  round.json: sha256:87015d6a9333ca1f94803ff53fff7ba944d1480a117357e3ef49b55b9484654c
  sampling_log.yaml: sha256:807ccd8686ecdd1d8f3f3e9a9e69339d617b0a08cdb9941cec525795371a4b3a
