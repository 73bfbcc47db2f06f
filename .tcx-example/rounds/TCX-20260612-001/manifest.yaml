round_id: TCX-20260612-001
round:
  id: TCX-20260612-001
  generated_at: '2026-06-12T23:59:59Z'
  mode: full
  tcx_version: 0.2.0
  format_version: 1
  duration_sec: 0.917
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
    shards_snapshot:
      conf:
        path: channels/conf.yaml
        count: 3
      gov:
        path: channels/gov.yaml
        count: 3
      nature:
        path: channels/nature.yaml
        count: 2
      news:
        path: channels/news.yaml
        count: 9
      niche:
        path: channels/niche.yaml
        count: 9
      oss:
        path: channels/oss.yaml
        count: 2
      paper:
        path: channels/paper.yaml
        count: 3
      patent:
        path: channels/patent.yaml
        count: 2
      std:
        path: channels/std.yaml
        count: 2
      vc:
        path: channels/vc.yaml
        count: 2
  domain_set:
    name: custom_db5e32ff
    key: custom_db5e32ff
    version: null
    source: null
    is_default: false
    count: 2
    domains:
    - id: D01
      name: AI & Machine Learning
      lexicon: D01
      keywords: []
      exclude: []
      description: ''
    - id: D06
      name: Energy Systems
      lexicon: D06
      keywords: []
      exclude: []
      description: ''
    domains_hash: sha256:8db2a2787d932d2b1c10736b2046a025061e2667806dfcf15192a3d811936039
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
  cli_args:
  - full
  - --catalog=builtin:demo
  - --domains=AI,energy
  - --as-of=2026-06-12
  - --seed=1
policy:
  inputs:
    catalog: null
    domains: null
    axis_schema: null
  sampling:
    items_per_domain: 3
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
    lookback_days: 7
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
    sweep: true
  quality_gates_thresholds:
    G2_domain_coverage_floor: null
    G3_min_evidenced_dimensions: 1
    G5_geographic_diversity_floor: null
    G5_format_shards_required: null
    G7_min_evidenced_parts: 3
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
      - P1
      - P5
      D06:
      - P2
      - P7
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
    sentence_model: none
  report:
    languages:
    - en
  follow: []
  mute: []
  corrections: []
  llm:
    base_url: null
    command: null
    model: null
    api_key_env: null
    tasks:
    - translate
    - axes
    - readings
    - prose
    - summaries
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
    - P5
    - P7
    channels: 32
    failed: 1
    requests: 127
    duration_sec: 0.156
  - wave: 2
    personas:
    - P1
    - P5
    channels: 1
    failed: 0
    requests: 3
    duration_sec: 0.001
  timings:
    sampling: 0.101
    collection: 0.161
    stories: 0.079
    developments: 0.162
    scoring: 0.03
    signals: 0.044
    findings: 0.005
    reports: 0.326
  llm: null
  sentence_model: null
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
  all_quality_gates_passed: true
  failed_gates: []
  items: 6
  observed: 719
  retry: none
files:
  brief.md: sha256:b69337247da158c1f08cb23ac036fc3a937b4566e965c37ca0bfe12ce4f40969
  industry_trend.md: sha256:656330af99f15adbb610249edd3b5ae4abb9627f471bc256a383251aa55d9ed6
  news.md: sha256:5952adc6256cd94430eafd2ab3e7fb5835ce42afcb12f349a7ceb37a6c65c7ef
  news_items.yaml: sha256:7517165e05d9b5ec8307f706f95bcf3c148bdb4b53063d9d6af16146d2bcdae1
  observed.jsonl.gz: sha256:311441c56a65ef71c715418ac23dbdcd130ad528baff1cdb11d6449520cb92e6
  quality_report.md: sha256:84fc510ddfc803d6063a0a57226c7434cabef89ccc186f10195e8dd8ba45347f
  report.html: sha256:1b38d7b5bb3963a68fc0059119ea720501163a3f24fcef19a000b651cc3c9688
  round.json: sha256:a8bd03f66fe1b3c7d1a50e889c39b25faefe9b6303c95999f7affac229b7aab9
  sampling_log.yaml: sha256:877e518f646cf83a53d92c5eba78c25f096928bd5fe4b17cb0fd68de16c13382
