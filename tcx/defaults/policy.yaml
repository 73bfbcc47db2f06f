# Every setting of tcx, with its default. A tcx.yaml may hold any subset.
# Paths in a config file are relative to that file.

inputs:
  # An SDX index.yaml or its folder, `builtin`, or a list of these.
  # null: .sdx/catalog/index.yaml if it exists, else the built-in catalog.
  catalog: null
  # What --domains takes, or a list of names. null: the 14 default domains.
  domains: null
  # An SDX channel_entry.yaml. null: the one in skills/sdx/schemas/ if it exists,
  # else the axes are read off the catalog.
  axis_schema: null

sampling:
  # How many items a round lists for each domain.
  items_per_domain: 10
  # How many shards the sample must draw on: a number, or `all`.
  min_format_shards: all
  min_geographic_cells: 6
  # The sample starts at the low end; later waves add channels up to the high end.
  target_channels_per_round: [32, 48]
  # For each axis: cover_all_available, cover_at_least_N or none.
  # `geographic` follows min_geographic_cells unless it is named here.
  rebalance_axes:
    temporal: cover_all_available
    scale: cover_all_available
  # The part of the sample kept for the channels that have waited longest for a visit.
  rotation_share: 0.2
  # From its second failed day in a row, a channel rests for 2, 4, 8 ... days, up to this many.
  max_backoff_days: 14

collection:
  # The default of --rounds.
  rounds_default: 1
  # After the sample, read every other live channel too.
  sweep: true
  # One channel's total deadline, discovery and retries included.
  timeout_per_channel_sec: 30
  max_retries_per_channel: 2
  # Older entries are stored, but not listed.
  lookback_days: 14
  # Channels that each process reads at the same time.
  concurrency: 64
  max_requests_per_host: 2
  # An answer beyond one of these three limits fails its channel.
  max_body_mb: 20
  max_entries: 5000
  max_redirects: 10
  # A server that asks for a longer wait is skipped until that time.
  max_retry_after_sec: 60
  # After this long a source is fetched without ETag, in case its server wrongly says 304.
  refetch_after_days: 7
  # Article pages fetched for a channel that gives no summaries.
  articles_per_channel: 5
  # How far back API channels search.
  api_history_days: 35
  # A URL or e-mail address for the User-Agent, so that site owners can reach you.
  contact: null
  # Processes that collect. auto: one for each core, in large rounds only.
  workers: auto

quality_gates_thresholds:
  # null: sampling.items_per_domain
  G2_domain_coverage_floor: null
  # Of the four dimensions of each domain.
  G3_min_evidenced_dimensions: 1
  # null: sampling.min_geographic_cells
  G5_geographic_diversity_floor: null
  # null: sampling.min_format_shards
  G5_format_shards_required: null
  # Of patterns, cascades and boundaries. Many nights have no real cascade: 2 lets them pass.
  G7_min_evidenced_parts: 3

diversity:
  # false lifts max_single_region_share.
  avoid_single_region_dominance: true
  max_single_region_share: 0.40
  max_single_format_share: 0.30
  # One channel's part of a domain's items, exceeded only when no other channel has any left.
  max_items_per_channel_share: 0.30
  # false lets G6 pass a domain set with profile fields. They are ignored either way.
  no_user_personalization: true

storage:
  # The default of --root.
  root: .tcx
  # Older rounds move to archive/.
  retain_in_rounds_days: 90
  # HTTP state, term matches and vectors older than this are pruned from history.db.
  retain_cache_days: 60
  # false keeps a round with a failed gate out of latest/. Where .idx/ lies beside the root,
  # the default is false, because IDX reads every round as passed.
  publish_failed: true
  # false keeps rounds of any but the default domain set out of latest/.
  publish_custom_domains: true

personas:
  # The default of --personas. null: the 14 built-in personas.
  source: null
  # The version that the persona file must have. null: any.
  version_pin: "1.0"
  # A list of ids, such as [P1, P2, P5]. null: every persona in the file.
  enabled_set: null
  # The most waves that a round may use.
  wave_count: 4
  # Personas in one wave.
  parallelism: 4

persona_assignment:
  cross_check_min_per_domain: 2
  max_domains_per_persona: 4
  # The persona lenses that suit each domain, best first.
  domain_lens_affinity:
    D01: [technology, science_technology]
    D02: [technology, science]
    D03: [technology]
    D04: [science, science_technology]
    D05: [technology, market]
    D06: [market, policy, ecology]
    D07: [market, technology]
    D08: [society, science, ecology]
    D09: [science, society, ethics, human_experience]
    D10: [policy, technology, security]
    D11: [technology, market]
    D12: [society, science, ecology]
    D13: [policy, market, history]
    D14: [market, policy, economics]
  # Used for the default domain set.
  canonical_mapping:
    D01: [P5, P8]
    D02: [P1, P4]
    D03: [P1, P5]
    D04: [P4, P8]
    D05: [P1, P7]
    D06: [P7, P3, P12]
    D07: [P2, P5]
    D08: [P6, P4, P12]
    D09: [P4, P6, P9, P10]
    D10: [P3, P7, P11]
    D11: [P5, P2]
    D12: [P6, P8, P12]
    D13: [P3, P2, P13]
    D14: [P2, P3, P14]

scoring:
  # false weighs every axis 1 for every persona.
  use_persona_evaluation_bias: true
  bias_axes: [novelty, feasibility, impact, integrity]
  # false never flags tension.
  surface_disagreement: true
  # Tension is (max - min) / max of an item's persona scores, above this.
  tension_variance_threshold: 0.3

analysis:
  # Signals compare the recent days with the baseline days before them.
  recent_days: 7
  baseline_days: 28
  min_signal_channels: 3
  false_discovery_rate: 0.1
  watch_per_domain: 4
  # A hub id (id@revision pins it), a model's folder, or none: compare words alone.
  # TCX_SENTENCE_MODEL overrides it.
  sentence_model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

report:
  # The languages that you read, best first. They pick which report stands for a story.
  languages: [en]

# Companies and topics to watch beside the domains; `tcx follow` edits this list. Each is a name,
# or a block of name, description (the sense that you mean), keywords and exclude.
follow: []

# What rounds must not list, cite or count; `tcx mute` edits this list. Each rule is a word, or a
# block of word, category, author, url, channel and until (its last day).
mute: []

# Wrong routings, as `tcx correct` records them: title, domain, was, story and item.
corrections: []

llm:
  # Any OpenAI-compatible server, such as http://localhost:8080/v1. null: no model is used.
  base_url: null
  # Or a program that reads a prompt on stdin and prints its reply, as a list of arguments.
  # Fetched text reaches it, so turn its tools off.
  command: null
  # null: the server's first model. With a command, only the name that outputs give it.
  model: null
  # The name of the environment variable that holds the key.
  api_key_env: null
  tasks: [translate, axes, readings, prose, summaries]
  # What titles are translated into.
  language: en
  # The most calls in a round, and the time allowed for each.
  max_calls: 120
  timeout_sec: 120
  # For each cell of `tcx research extract`.
  extract:
    # null: llm.model.
    model: null
    temperature: 0.1
    max_tokens: 800
    context_tokens: 16384
    chunks: 15
    timeout_sec: 300

schedule:
  # When `tcx daemon` makes a round: minute, hour, day, month and weekday, as in a crontab.
  cron: "30 2 * * *"
  # An interval such as 30m or 6h, in place of cron.
  every: null
  # A name such as Asia/Seoul. It also dates the daemon's rounds. null: the system's.
  timezone: null
  # A run that takes longer is stopped, and counts as failed.
  time_limit_sec: 3600
  # A failed run is tried again this many times. The wait doubles each time.
  retries: 3
  retry_wait_sec: 300
  # The age at which `tcx status --check` fails. null: when the next round is overdue.
  stale_after_hours: null
  # Named jobs, such as {ports: {domains: shipping, root: .tcx-ports, cron: "0 6 * * mon"}}.
  # A job may also set every, timezone, catalog, personas, all_channels and no_latest.
  jobs: {}

notify:
  # Apprise URLs for the digest and alerts. They hold secrets, so name environment variables,
  # as in ["${SLACK_URL}"]. null: those in TCX_NOTIFY_URLS, if it is set.
  # For a digest of its own, write {url: "${TEAM_URL}", domains: [energy], follow: [CATL]}.
  urls: null
  # Called after each good run. null: the one in TCX_HEARTBEAT_URL, if it is set.
  heartbeat_url: null
  digest: true
  alerts: true
  # A channel is reported after failing on this many days,
  failing_after_days: 3
  # or after this many days without news, if that is far longer than its usual pause.
  quiet_after_days: 7
  # The longest message. A service with a lower limit gets a shorter one.
  max_chars: 1900
  # Where you publish the report, for the digest's last line.
  report_url: null
  # For all the messages of one run together.
  timeout_sec: 20

research:
  # How long a service's reply is reused.
  cache_hours: 48
  timeout_sec: 30
  # A service that asks for a longer wait is skipped.
  max_retry_after_sec: 20
  results_per_query: 10
  # pause_sec is the least time between two requests. A key is optional, except for Serper.
  services:
    openalex:
      enabled: true
      base_url: https://api.openalex.org
      api_key_env: OPENALEX_API_KEY
      pause_sec: 0.1
    semantic_scholar:
      enabled: true
      base_url: https://api.semanticscholar.org/graph/v1
      api_key_env: S2_API_KEY
      pause_sec: 1
    crossref:
      enabled: true
      base_url: https://api.crossref.org
      api_key_env: null
      pause_sec: 0.2
    arxiv:
      enabled: true
      base_url: https://export.arxiv.org/api
      api_key_env: null
      pause_sec: 3
    serper:
      enabled: true
      base_url: https://google.serper.dev
      api_key_env: SERPER_API_KEY
      pause_sec: 0.25
  questions:
    # Of a question's viability. Only their ratios count.
    weights:
      research_activity: 25
      academic_coverage: 20
      specificity: 20
      novelty: 15
      practicality: 20
    bonuses: {active: 10, viable: 10, researchable: 5}
  reading:
    title_similarity: 0.82
    enrich: 40
    min_relevance: 40
    snowball_seeds: 6
    max_papers: 25
  study:
    seed: 0
    parallel_tasks: 2
    # The limits of a process that runs a model's code.
    task_time_limit_sec: 600
    task_memory_mb: 4096
