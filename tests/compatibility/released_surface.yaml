# The public surface of tcx 0.1.0 (commit 9233f78), written by record_release.py.
# Add to tcx, but never rename or remove: when a test fails, mend the code and not this file.
# `[]` is a list's element, and `*` a key that is data, such as a domain id.
commands:
  tcx:
    --version: {values: 0, default: null}
    --install-completion: {values: 0, default: null}
    --show-completion: {values: 0, default: null}
  tcx full:
    --catalog: {values: 1, default: null, repeats: true}
    --domains: {values: 1, default: null, repeats: true}
    --personas: {values: 1, default: null}
    --config: {values: 1, default: null}
    --root: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --seed: {values: 1, default: null}
    --all-channels: {values: 0, default: null}
    --no-latest: {values: 0, default: null}
    --output: {values: 1, default: null}
    --rounds: {values: 1, default: null}
    --strict: {values: 0, default: null}
    --wait: {values: 0, default: null}
    --no-notify: {values: 0, default: null}
    --json: {values: 0, default: null}
  tcx collect:
    --catalog: {values: 1, default: null, repeats: true}
    --domains: {values: 1, default: null, repeats: true}
    --personas: {values: 1, default: null}
    --config: {values: 1, default: null}
    --root: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --seed: {values: 1, default: null}
    --all-channels: {values: 0, default: null}
    --no-latest: {values: 0, default: null}
    --output: {values: 1, default: null}
    --rounds: {values: 1, default: null}
    --strict: {values: 0, default: null}
    --wait: {values: 0, default: null}
    --no-notify: {values: 0, default: null}
    --json: {values: 0, default: null}
  tcx analyze:
    --input: {values: 1, default: null}
    --catalog: {values: 1, default: null, repeats: true}
    --domains: {values: 1, default: null}
    --personas: {values: 1, default: null}
    --config: {values: 1, default: null}
    --root: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --seed: {values: 1, default: null}
    --no-latest: {values: 0, default: null}
    --output: {values: 1, default: null}
    --strict: {values: 0, default: null}
    --wait: {values: 0, default: null}
    --json: {values: 0, default: null}
  tcx demo:
    --root: {values: 1, default: .tcx-demo}
    --json: {values: 0, default: null}
  tcx rounds:
    --limit: {values: 1, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx show:
    argument 1: {values: 1, default: latest}
    argument 2: {values: 1, default: null}
    --csv: {values: 0, default: null}
    --output: {values: 1, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx diff:
    argument 1: {values: 1, default: null}
    argument 2: {values: 1, default: latest}
    --all: {values: 0, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx search:
    argument 1: {values: any, default: null}
    --domain: {values: 1, default: null, repeats: true}
    --channel: {values: 1, default: null, repeats: true}
    --since: {values: 1, default: null}
    --until: {values: 1, default: null}
    --limit: {values: 1, default: '20'}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx trend:
    argument 1: {values: any}
    --domain: {values: 1, default: null, repeats: true}
    --channel: {values: 1, default: null, repeats: true}
    --since: {values: 1, default: null}
    --until: {values: 1, default: null}
    --csv: {values: 0, default: null}
    --output: {values: 1, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx mcp:
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx site:
    argument 1: {values: 1}
    --base-url: {values: 1, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx channels: {}
  tcx channels list:
    --failing: {values: 0, default: null}
    --catalog: {values: 1, default: null, repeats: true}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx channels check:
    argument 1: {values: any, default: null}
    --selector: {values: 1, default: null}
    --timezone: {values: 1, default: null}
    --catalog: {values: 1, default: null, repeats: true}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx channels add:
    argument 1: {values: 1}
    --name: {values: 1, default: null}
    --language: {values: 1, default: null}
    --region: {values: 1, default: null}
    --format: {values: 1, default: null}
    --domains: {values: 1, default: null}
    --selector: {values: 1, default: null}
    --timezone: {values: 1, default: null}
    --no-check: {values: 0, default: null}
    --catalog: {values: 1, default: null}
    --config: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx channels import:
    argument 1: {values: 1}
    --catalog: {values: 1, default: null}
    --dry-run: {values: 0, default: null}
    --trusted: {values: 0, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx channels export:
    --output: {values: 1, default: null}
    -o: {values: 1, default: null}
    --catalog: {values: 1, default: null, repeats: true}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
  tcx daemon:
    --cron: {values: 1, default: null}
    --every: {values: 1, default: null}
    --timezone: {values: 1, default: null}
    --job: {values: 1, default: null, repeats: true}
    --now: {values: 0, default: null}
    --log-format: {values: 1, default: plain}
    --catalog: {values: 1, default: null, repeats: true}
    --domains: {values: 1, default: null, repeats: true}
    --personas: {values: 1, default: null}
    --config: {values: 1, default: null}
    --root: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --seed: {values: 1, default: null}
    --all-channels: {values: 0, default: null}
    --no-latest: {values: 0, default: null}
    --output: {values: 1, default: null}
    --rounds: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx init:
    --config: {values: 1, default: tcx.yaml}
    --json: {values: 0, default: null}
  tcx doctor:
    --notify: {values: 0, default: null}
    --offline: {values: 0, default: null}
    --catalog: {values: 1, default: null, repeats: true}
    --domains: {values: 1, default: null, repeats: true}
    --personas: {values: 1, default: null}
    --config: {values: 1, default: null}
    --root: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx status:
    --check: {values: 0, default: null}
    --max-age: {values: 1, default: null}
    --prometheus: {values: 0, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx verify:
    --repair: {values: 0, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --wait: {values: 0, default: null}
    --json: {values: 0, default: null}
  tcx archive:
    --dry-run: {values: 0, default: null}
    --retain-days: {values: 1, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --as-of: {values: 1, default: null}
    --wait: {values: 0, default: null}
    --json: {values: 0, default: null}
  tcx research: {}
  tcx research questions:
    --workspace: {values: 1}
    --text: {values: 1, default: null}
    --signal: {values: 1, default: null}
    --round: {values: 1, default: latest}
    --gaps: {values: 0, default: null}
    --library: {values: 1, default: null, repeats: true}
    --offline: {values: 0, default: null}
    --root: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx research reading-list:
    --workspace: {values: 1}
    --question: {values: 1, default: null}
    --library: {values: 1, default: null, repeats: true}
    --offline: {values: 0, default: null}
    --pdfs: {values: 0, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx research extract:
    --workspace: {values: 1}
    --column: {values: 1, default: null, repeats: true}
    --drop-column: {values: 1, default: null, repeats: true}
    --set: {values: 3, default: null}
    --reset: {values: 2, default: null}
    --papers: {values: 0, default: null}
    --allow-remote: {values: 0, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx research matrix:
    --workspace: {values: 1}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx study: {}
  tcx study new:
    argument 1: {values: 1, default: null}
    --workspace: {values: 1}
    --problem: {values: 1, default: null}
    --data: {values: 1, default: null, repeats: true}
    --term: {values: 1, default: null}
    --root: {values: 1, default: null}
    --task: {values: 1, default: null, repeats: true}
    --plan: {values: 1, default: null}
    --title: {values: 1, default: null}
    --template: {values: 1, default: null}
    --decimal: {values: 1, default: null}
    --date-order: {values: 1, default: null}
    --time-column: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx study run:
    --workspace: {values: 1}
    --yes: {values: 0, default: null}
    --allow-code: {values: 0, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx study status:
    --workspace: {values: 1}
    --json: {values: 0, default: null}
  tcx study paper:
    --workspace: {values: 1}
    --template: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx study approve:
    --workspace: {values: 1}
    --accept: {values: 0, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx study rerun:
    --workspace: {values: 1}
    --task: {values: 1}
    --allow-code: {values: 0, default: null}
    --config: {values: 1, default: null}
  tcx study revise:
    --workspace: {values: 1}
    --task: {values: 1, default: null, repeats: true}
    --plan: {values: 1, default: null}
    --config: {values: 1, default: null}
    --json: {values: 0, default: null}
  tcx study methods:
    argument 1: {values: any, default: null}
    --json: {values: 0, default: null}
settings:
  inputs: {catalog: null, domains: null, axis_schema: null}
  sampling:
    items_per_domain: 10
    min_format_shards: all
    min_geographic_cells: 6
    target_channels_per_round: [32, 48]
    rebalance_axes: {temporal: cover_all_available, scale: cover_all_available}
    rotation_share: 0.2
    max_backoff_days: 14
  collection: {rounds_default: 1, timeout_per_channel_sec: 30, max_retries_per_channel: 2, lookback_days: 14,
    concurrency: 64, max_requests_per_host: 2, max_body_mb: 20, max_entries: 5000, max_redirects: 10,
    max_retry_after_sec: 60, refetch_after_days: 7, articles_per_channel: 5, api_history_days: 35, contact: null,
    workers: auto}
  quality_gates_thresholds: {G2_domain_coverage_floor: null, G3_min_evidenced_dimensions: 3, G5_geographic_diversity_floor: null,
    G5_format_shards_required: null}
  diversity: {avoid_single_region_dominance: true, max_single_region_share: 0.4, max_single_format_share: 0.3,
    max_items_per_channel_share: 0.3, no_user_personalization: true}
  storage: {root: .tcx, retain_in_rounds_days: 90, retain_cache_days: 60, publish_failed: true, publish_custom_domains: true}
  personas: {source: null, version_pin: '1.0', enabled_set: null, wave_count: 4, parallelism: 4}
  persona_assignment:
    cross_check_min_per_domain: 2
    max_domains_per_persona: 4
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
    use_persona_evaluation_bias: true
    bias_axes: [novelty, feasibility, impact, integrity]
    surface_disagreement: true
    tension_variance_threshold: 0.3
  analysis: {recent_days: 7, baseline_days: 28, min_signal_channels: 3, false_discovery_rate: 0.1, watch_per_domain: 4}
  llm:
    base_url: null
    model: null
    api_key_env: null
    tasks: [translate, axes, readings, prose]
    language: en
    max_calls: 120
    timeout_sec: 120
    extract: {model: null, temperature: 0.1, max_tokens: 800, context_tokens: 16384, chunks: 15, timeout_sec: 300}
  schedule:
    cron: 30 2 * * *
    every: null
    timezone: null
    time_limit_sec: 3600
    retries: 3
    retry_wait_sec: 300
    stale_after_hours: null
    jobs: {}
  notify: {urls: null, heartbeat_url: null, digest: true, alerts: true, failing_after_days: 3, quiet_after_days: 7,
    max_chars: 1900, report_url: null, timeout_sec: 20}
  research:
    cache_hours: 48
    timeout_sec: 30
    max_retry_after_sec: 20
    results_per_query: 10
    services:
      openalex: {enabled: true, base_url: 'https://api.openalex.org', api_key_env: OPENALEX_API_KEY, pause_sec: 0.1}
      semantic_scholar: {enabled: true, base_url: 'https://api.semanticscholar.org/graph/v1', api_key_env: S2_API_KEY,
        pause_sec: 1}
      crossref: {enabled: true, base_url: 'https://api.crossref.org', api_key_env: null, pause_sec: 0.2}
      arxiv: {enabled: true, base_url: 'https://export.arxiv.org/api', api_key_env: null, pause_sec: 3}
      serper: {enabled: true, base_url: 'https://google.serper.dev', api_key_env: SERPER_API_KEY, pause_sec: 0.25}
    questions:
      weights: {research_activity: 25, academic_coverage: 20, specificity: 20, novelty: 15, practicality: 20}
      bonuses: {active: 10, viable: 10, researchable: 5}
    reading: {title_similarity: 0.82, enrich: 40, min_relevance: 40, snowball_seeds: 6, max_papers: 25}
    study: {seed: 0, parallel_tasks: 2, task_time_limit_sec: 600, task_memory_mb: 4096}
schemas:
  config.schema.json:
    inputs:
      catalog:
        '[]': {}
      domains:
        '[]': {}
      axis_schema: {}
    sampling:
      items_per_domain: {}
      min_format_shards: {all: allowed}
      min_geographic_cells: {}
      target_channels_per_round: {}
      rebalance_axes:
        '*': {}
      rotation_share: {}
      max_backoff_days: {}
    collection:
      rounds_default: {}
      timeout_per_channel_sec: {}
      max_retries_per_channel: {}
      lookback_days: {}
      concurrency: {}
      max_requests_per_host: {}
      max_body_mb: {}
      max_entries: {}
      max_redirects: {}
      max_retry_after_sec: {}
      refetch_after_days: {}
      articles_per_channel: {}
      api_history_days: {}
      contact: {}
      workers: {auto: allowed}
    quality_gates_thresholds:
      G2_domain_coverage_floor: {}
      G3_min_evidenced_dimensions: {}
      G5_geographic_diversity_floor: {}
      G5_format_shards_required: {all: allowed}
    diversity:
      avoid_single_region_dominance: {}
      max_single_region_share: {}
      max_single_format_share: {}
      max_items_per_channel_share: {}
      no_user_personalization: {}
    storage:
      root: {}
      retain_in_rounds_days: {}
      retain_cache_days: {}
      publish_failed: {}
      publish_custom_domains: {}
    personas:
      source: {}
      version_pin: {}
      enabled_set:
        '[]': {}
      wave_count: {}
      parallelism: {}
    persona_assignment:
      cross_check_min_per_domain: {}
      max_domains_per_persona: {}
      domain_lens_affinity:
        '*':
          '[]': {}
      canonical_mapping:
        '*':
          '[]': {}
    scoring:
      use_persona_evaluation_bias: {}
      bias_axes:
        '[]': {novelty: allowed, feasibility: allowed, impact: allowed, integrity: allowed}
      surface_disagreement: {}
      tension_variance_threshold: {}
    analysis:
      recent_days: {}
      baseline_days: {}
      min_signal_channels: {}
      false_discovery_rate: {}
      watch_per_domain: {}
    llm:
      base_url: {}
      model: {}
      api_key_env: {}
      tasks:
        '[]': {translate: allowed, axes: allowed, readings: allowed, prose: allowed}
      language: {}
      max_calls: {}
      timeout_sec: {}
      extract:
        model: {}
        temperature: {}
        max_tokens: {}
        context_tokens: {}
        chunks: {}
        timeout_sec: {}
    schedule:
      cron: {}
      every: {}
      timezone: {}
      time_limit_sec: {}
      retries: {}
      retry_wait_sec: {}
      stale_after_hours: {}
      jobs:
        '*':
          cron: {}
          every: {}
          timezone: {}
          domains:
            '[]': {}
          catalog:
            '[]': {}
          personas: {}
          root: {}
          all_channels: {}
          no_latest: {}
    notify:
      urls:
        '[]': {}
      heartbeat_url: {}
      digest: {}
      alerts: {}
      failing_after_days: {}
      quiet_after_days: {}
      max_chars: {}
      report_url: {}
      timeout_sec: {}
    research:
      cache_hours: {}
      timeout_sec: {}
      max_retry_after_sec: {}
      results_per_query: {}
      services:
        openalex:
          enabled: {}
          base_url: {}
          api_key_env: {}
          pause_sec: {}
        semantic_scholar:
          enabled: {}
          base_url: {}
          api_key_env: {}
          pause_sec: {}
        crossref:
          enabled: {}
          base_url: {}
          api_key_env: {}
          pause_sec: {}
        arxiv:
          enabled: {}
          base_url: {}
          api_key_env: {}
          pause_sec: {}
        serper:
          enabled: {}
          base_url: {}
          api_key_env: {}
          pause_sec: {}
      questions:
        weights:
          research_activity: {}
          academic_coverage: {}
          specificity: {}
          novelty: {}
          practicality: {}
        bonuses:
          active: {}
          viable: {}
          researchable: {}
      reading:
        title_similarity: {}
        enrich: {}
        min_relevance: {}
        snowball_seeds: {}
        max_papers: {}
      study:
        seed: {}
        parallel_tasks: {}
        task_time_limit_sec: {}
        task_memory_mb: {}
  index.schema.json:
    format_version: {}
    latest_round_id: {}
    latest_round_path: {}
    rounds:
      '[]':
        id: {}
        path: {}
        at: {}
        mode: {}
        quality: {}
        catalog_v: {}
        domain_set: {}
        published: {}
    archive_policy:
      retain_in_rounds_days: {}
      archive_target_pattern: {}
    tcx_output:
      latest_round_id: {}
      latest_round_path: {}
  manifest.schema.json:
    round_id: {}
    round:
      id: {}
      generated_at: {}
      mode: {full: allowed, collect: allowed, analyze: allowed}
      tcx_version: {}
      format_version: {}
      duration_sec: {}
      published: {}
      source_round: {}
      source_file: {}
    inputs:
      catalog:
        index_path: {}
        version: {}
        policy_version: {}
        catalog_size: {}
        lock_eligible: {}
        basis_status: {}
        basis_scope: {}
        snapshot_hash: {}
      domain_set:
        name: {}
        key: {}
        version: {}
        source: {}
        is_default: {}
        count: {}
        domains:
          '[]':
            id: {}
            name: {}
            lexicon: {}
            keywords:
              '[]': {}
            exclude:
              '[]': {}
        ignored_personal_fields:
          '[]': {}
      personas:
        source: {}
        version: {}
        enabled_set:
          '[]': {}
    policy: {}
    execution:
      waves:
        '[]':
          wave: {}
          personas:
            '[]': {}
          channels: {}
          failed: {}
          requests: {}
          duration_sec: {}
      timings:
        '*': {}
      llm:
        model: {}
        server: {}
        calls: {}
        cached: {}
        kept: {}
        rejected: {}
        tasks:
          '*':
            calls: {}
            cached: {}
            skipped: {}
            kept: {}
            rejected: {}
            reasons:
              '*': {}
        stopped: {}
    acceptance:
      verdict: {passed: allowed, passed_with_warnings: allowed, failed: allowed, not_evaluated: allowed}
      gates:
        '*': {}
      items: {}
      observed: {}
      retry: {none: allowed, collect: allowed, analyze: allowed, full: allowed}
    files:
      '*': {}
  news_items.schema.json:
    format_version: {}
    round_id: {}
    items:
      '[]':
        id: {}
        domain_id: {}
        title: {}
        url: {}
        date: {}
        summary: {}
        why_important: {}
        source_channel_id: {}
        source_channel_name: {}
        source_shard: {}
        axis_tags:
          '*': {}
        story_id: {}
        also_reported_by:
          '[]': {}
        first_listed_round: {}
        persona_id: {}
        cross_check_personas:
          '[]': {}
        intrinsic:
          novelty: {}
          feasibility: {}
          impact: {}
          integrity: {}
        persona_scores:
          '*': {}
        final_score: {}
        tension_flag: {}
        provenance: {observed: allowed, imported: allowed}
        entry_id: {}
        date_source: {feed: allowed, sitemap: allowed, page: allowed, url: allowed, article: allowed,
          api: allowed, first_seen: allowed, backlog: allowed, future: allowed}
        language: {}
        repeat: {}
        picked_by: {}
        routing_terms:
          '[]': {}
        other_domain_ids:
          '[]': {}
        other_coverage:
          '[]':
            title: {}
            url: {}
            channel_id: {}
            date: {}
        intrinsic_reasons:
          '*':
            '[]': {}
        tension:
          high: {}
          low: {}
          axis: {}
          spread: {}
        title_translated: {}
  observed.schema.json:
    entry_id: {}
    title: {}
    summary: {}
    url: {}
    published: {}
    date_source: {feed: allowed, sitemap: allowed, page: allowed, url: allowed, article: allowed, api: allowed,
      first_seen: allowed, backlog: allowed, future: allowed}
    first_seen: {}
    channel_id: {}
    domain_ids:
      '[]': {}
    story_id: {}
    guid: {}
  round.schema.json:
    format_version: {}
    round_id: {}
    generated_at: {}
    evidence_until: {}
    mode: {full: allowed, collect: allowed, analyze: allowed}
    verdict: {passed: allowed, passed_with_warnings: allowed, failed: allowed, not_evaluated: allowed}
    gates:
      '*':
        passed: {}
        detail: {}
        name: {}
        measured: {}
        threshold: {}
    warnings:
      '[]': {}
    retry: {none: allowed, collect: allowed, analyze: allowed, full: allowed}
    notice: {}
    domains:
      '[]':
        id: {}
        name: {}
        personas:
          '[]': {}
        item_count: {}
        entries_routed: {}
        terms_tried:
          '[]': {}
        fix: {}
    personas:
      '[]':
        id: {}
        name: {}
        cognitive_style: {}
        domain_lens: {}
        evaluation_bias:
          '*': {}
    channel_names:
      '*': {}
    items:
      '[]':
        id: {}
        domain_id: {}
        title: {}
        url: {}
        date: {}
        summary: {}
        why_important: {}
        source_channel_id: {}
        source_channel_name: {}
        source_shard: {}
        axis_tags:
          '*': {}
        story_id: {}
        also_reported_by:
          '[]': {}
        first_listed_round: {}
        persona_id: {}
        cross_check_personas:
          '[]': {}
        intrinsic:
          novelty: {}
          feasibility: {}
          impact: {}
          integrity: {}
        persona_scores:
          '*': {}
        final_score: {}
        tension_flag: {}
        provenance: {observed: allowed, imported: allowed}
        entry_id: {}
        date_source: {feed: allowed, sitemap: allowed, page: allowed, url: allowed, article: allowed,
          api: allowed, first_seen: allowed, backlog: allowed, future: allowed}
        language: {}
        repeat: {}
        picked_by: {}
        routing_terms:
          '[]': {}
        other_domain_ids:
          '[]': {}
        other_coverage:
          '[]':
            title: {}
            url: {}
            channel_id: {}
            date: {}
        intrinsic_reasons:
          '*':
            '[]': {}
        tension:
          high: {}
          low: {}
          axis: {}
          spread: {}
        title_translated: {}
    signals:
      '[]':
        id: {}
        label: {}
        terms:
          '[]': {}
        stage: {emerging: allowed, rising: allowed, fading: allowed, steady: allowed}
        status: {confirmed: allowed, unconfirmed: allowed, most_covered: allowed}
        domain_ids:
          '[]': {}
        recent_stories: {}
        recent_channels: {}
        baseline_stories: {}
        expected_stories: {}
        p_value: {}
        q_value: {}
        series:
          '[]':
            date: {}
            stories: {}
            observed: {}
        evidence:
          '[]':
            title: {}
            url: {}
            channel_id: {}
            date: {}
        tested_days: {}
    watch:
      '[]':
        id: {}
        label: {}
        terms:
          '[]': {}
        stage: {emerging: allowed, rising: allowed, fading: allowed, steady: allowed}
        status: {confirmed: allowed, unconfirmed: allowed, most_covered: allowed}
        domain_ids:
          '[]': {}
        recent_stories: {}
        recent_channels: {}
        baseline_stories: {}
        expected_stories: {}
        p_value: {}
        q_value: {}
        series:
          '[]':
            date: {}
            stories: {}
            observed: {}
        evidence:
          '[]':
            title: {}
            url: {}
            channel_id: {}
            date: {}
        tested_days: {}
    signal_basis:
      recent_days: {}
      baseline_days: {}
      days_held: {}
      days_missing: {}
      channels_compared: {}
      topics_tested: {}
      note: {}
    analysis:
      '*':
        dimensions:
          '*':
            findings:
              '[]':
                text: {}
                item_ids:
                  '[]': {}
                links:
                  '[]':
                    title: {}
                    url: {}
                    channel_id: {}
                    date: {}
                domain_ids:
                  '[]': {}
                author: {rules: allowed, model: allowed}
            stories: {}
            channels: {}
            note: {}
        persona_readings:
          '*':
            text: {}
            item_ids:
              '[]': {}
            links:
              '[]':
                title: {}
                url: {}
                channel_id: {}
                date: {}
            domain_ids:
              '[]': {}
            author: {rules: allowed, model: allowed}
    synthesis:
      recurring_patterns:
        '[]':
          text: {}
          item_ids:
            '[]': {}
          links:
            '[]':
              title: {}
              url: {}
              channel_id: {}
              date: {}
          domain_ids:
            '[]': {}
          author: {rules: allowed, model: allowed}
      cascading_effects:
        '[]':
          text: {}
          item_ids:
            '[]': {}
          links:
            '[]':
              title: {}
              url: {}
              channel_id: {}
              date: {}
          domain_ids:
            '[]': {}
          author: {rules: allowed, model: allowed}
      boundary_phenomena:
        '[]':
          text: {}
          item_ids:
            '[]': {}
          links:
            '[]':
              title: {}
              url: {}
              channel_id: {}
              date: {}
          domain_ids:
            '[]': {}
          author: {rules: allowed, model: allowed}
      tensions:
        '[]':
          text: {}
          item_ids:
            '[]': {}
          links:
            '[]':
              title: {}
              url: {}
              channel_id: {}
              date: {}
          domain_ids:
            '[]': {}
          author: {rules: allowed, model: allowed}
      cascade_days_missing: {}
    changes:
      previous_round: {}
      new_item_ids:
        '[]': {}
      new_signal_ids:
        '[]': {}
      ended_signal_labels:
        '[]': {}
    story_merges:
      '*': {}
  sampling_log.schema.json:
    format_version: {}
    sampling:
      round_id: {}
      rng_seed: {}
      all_channels: {}
      total_pool: {}
      total_sampled: {}
      pool_regions:
        '[]': {}
      by_shard:
        '*':
          pool_count: {}
          sampled_count: {}
          sampled_ids:
            '[]': {}
      by_axis:
        '*':
          '*': {}
      by_domain:
        '*':
          channel_ids:
            '[]': {}
          entries_routed: {}
          items: {}
      persona_assignment:
        '*':
          '[]': {}
      channel_assignment:
        '*':
          '[]': {}
      diversity_check:
        passed: {}
        rules:
          '[]':
            rule: {}
            met: {}
            detail: {}
        max_region_share: {}
        max_format_share: {}
      channels:
        '[]':
          id: {}
          name: {}
          url: {}
          shard: {}
          axis:
            '*': {}
          language: {}
          publisher: {}
          trust: {}
          domains:
            '[]': {}
          wave: {}
          persona_id: {}
          reason: {}
          outcome: {ok: allowed, empty: allowed, failed: allowed}
          method: {}
          source_url: {}
          unchanged: {}
          entries: {}
          new_entries: {}
          routed:
            '*': {}
          span:
            first: {}
            last: {}
          warnings:
            '[]': {}
          error_kind: {}
          error: {}
          retry_at: {}
      skipped:
        '*': {}
api:
  Evidence: {title: attribute, url: attribute, channel_id: attribute, date: attribute}
  Gate: {passed: attribute, detail: attribute, name: attribute, measured: attribute, threshold: attribute}
  Hit: {title: attribute, summary: attribute, url: attribute, date: attribute, date_source: attribute,
    channel_id: attribute, channel_name: attribute, domain_ids: attribute, round_id: attribute}
  InputError: {is a TcxError: true}
  Item: {id: attribute, domain_id: attribute, title: attribute, url: attribute, date: attribute, summary: attribute,
    why_important: attribute, source_channel_id: attribute, source_channel_name: attribute, source_shard: attribute,
    axis_tags: attribute, story_id: attribute, also_reported_by: attribute, first_listed_round: attribute,
    persona_id: attribute, cross_check_personas: attribute, intrinsic: attribute, persona_scores: attribute,
    final_score: attribute, tension_flag: attribute, provenance: attribute, entry_id: attribute, date_source: attribute,
    language: attribute, repeat: attribute, picked_by: attribute, routing_terms: attribute, other_domain_ids: attribute,
    other_coverage: attribute, intrinsic_reasons: attribute, tension: attribute, title_translated: attribute}
  LockedError: {is a TcxError: true}
  NothingCollectedError: {is a TcxError: true}
  Round: {id: attribute, path: attribute, generated_at: attribute, mode: attribute, verdict: attribute,
    gates: attribute, warnings: attribute, domains: attribute, items: attribute, signals: attribute, watch: attribute}
  RoundInfo: {id: attribute, path: attribute, generated_at: attribute, mode: attribute, verdict: attribute,
    domain_set: attribute, is_latest: attribute, is_archived: attribute, is_legacy: attribute}
  Signal: {id: attribute, label: attribute, terms: attribute, stage: attribute, status: attribute, domain_ids: attribute,
    recent_stories: attribute, recent_channels: attribute, baseline_stories: attribute, expected_stories: attribute,
    p_value: attribute, q_value: attribute, series: attribute, evidence: attribute, tested_days: attribute}
  Store:
    read:
      round: {position: 1, default: latest}
    root: attribute
    rounds: {}
    search:
      query: {position: 1}
      domain: {default: null}
      channel: {default: null}
      since: {default: null}
      until: {default: null}
      limit: {default: 20}
  StoreError: {is a TcxError: true}
  TcxError: {is a TcxError: true}
  __version__: str
  open_store:
    root: {position: 0, default: null}
    config: {default: null}
  run:
    mode: {default: full}
    catalog: {default: null}
    domains: {default: null}
    personas: {default: null}
    config: {default: null}
    root: {default: null}
    as_of: {default: null}
    seed: {default: null}
    all_channels: {default: false}
    no_latest: {default: false}
    output: {default: null}
    wait: {default: false}
reading_commands:
  rounds --json:
    latest_round_id: text
    total: number
    rounds:
      '[]': {id: text, path: text, generated_at: text, mode: text, verdict: text, domain_set: text, is_latest: boolean,
        is_archived: boolean, is_legacy: boolean}
  show --json:
    kind: text
    round_id: text
    round: {id: text, path: text, generated_at: text, mode: text, verdict: text, domain_set: text, is_latest: boolean,
      is_archived: boolean, is_legacy: boolean}
    note: unknown
    gates:
      G1: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G2: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G3: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G4: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G5: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G6: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G7: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
    warnings: {'[]': text}
    domains:
      '[]': {id: text, name: text, item_count: number}
    signal_note: text
    signals:
      '[]':
        id: text
        label: text
        terms: {'[]': text}
        stage: text
        status: text
        domain_ids: {'[]': text}
        recent_stories: number
        recent_channels: number
        baseline_stories: number
        expected_stories: number
        p_value: number
        q_value: number
        tested_days: number
    watch:
      '[]':
        id: text
        label: text
        terms: {'[]': text}
        stage: text
        status: text
        domain_ids: {'[]': text}
        recent_stories: number
        recent_channels: number
        baseline_stories: number
        expected_stories: number
        p_value: unknown
        q_value: unknown
        tested_days: unknown
    items:
      '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text, source_channel_name: text,
        final_score: number, tension_flag: boolean, repeat: boolean}
  show latest D06-001 --json:
    kind: text
    round_id: text
    note: unknown
    item:
      id: text
      domain_id: text
      title: text
      url: text
      date: text
      summary: text
      why_important: text
      source_channel_id: text
      source_channel_name: text
      source_shard: text
      axis_tags: {temporal: text, geographic: text, format: text, scale: text}
      story_id: text
      also_reported_by: {'[]': text}
      first_listed_round: text
      persona_id: text
      cross_check_personas: {'[]': text}
      intrinsic: {novelty: number, feasibility: number, impact: number, integrity: number}
      persona_scores: {'*': number}
      final_score: number
      tension_flag: boolean
      provenance: text
      entry_id: text
      date_source: text
      language: unknown
      repeat: boolean
      picked_by: text
      routing_terms: {'[]': text}
      other_domain_ids: unknown
      other_coverage:
        '[]': {title: text, url: text, channel_id: text, date: text}
      intrinsic_reasons:
        novelty: {'[]': text}
        feasibility: {'[]': text}
        impact: {'[]': text}
        integrity: {'[]': text}
      tension: unknown
      title_translated: unknown
    domain_names: {'*': text}
    channel_names: {'*': text}
    personas:
      '[]':
        id: text
        name: text
        score: number
        bias: {novelty: number, feasibility: number, impact: number, integrity: number}
        products: {novelty: number, feasibility: number, impact: number, integrity: number}
  show latest D06 --json:
    kind: text
    round_id: text
    round: {id: text, path: text, generated_at: text, mode: text, verdict: text, domain_set: text, is_latest: boolean,
      is_archived: boolean, is_legacy: boolean}
    note: unknown
    gates:
      G1: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G2: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G3: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G4: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G5: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G6: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G7: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
    warnings: {'[]': text}
    domains:
      '[]': {id: text, name: text, item_count: number}
    signal_note: text
    signals:
      '[]':
        id: text
        label: text
        terms: {'[]': text}
        stage: text
        status: text
        domain_ids: {'[]': text}
        recent_stories: number
        recent_channels: number
        baseline_stories: number
        expected_stories: number
        p_value: number
        q_value: number
        tested_days: number
    watch:
      '[]':
        id: text
        label: text
        terms: {'[]': text}
        stage: text
        status: text
        domain_ids: {'[]': text}
        recent_stories: number
        recent_channels: number
        baseline_stories: number
        expected_stories: number
        p_value: unknown
        q_value: unknown
        tested_days: unknown
    items:
      '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text, source_channel_name: text,
        final_score: number, tension_flag: boolean, repeat: boolean}
  diff --json:
    from: text
    to: text
    same_domain_set: boolean
    verdict: {from: text, to: text}
    stories:
      new:
        '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text,
          source_channel_name: text, final_score: number, tension_flag: boolean, repeat: boolean}
      dropped:
        '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text,
          source_channel_name: text, final_score: number, tension_flag: boolean, repeat: boolean}
      kept:
        '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text,
          source_channel_name: text, final_score: number, tension_flag: boolean, repeat: boolean, was: text}
    signals:
      new:
        '[]':
          id: text
          label: text
          terms: {'[]': text}
          stage: text
          status: text
          domain_ids: {'[]': text}
          recent_stories: number
          recent_channels: number
          baseline_stories: number
          expected_stories: number
          p_value: number
          q_value: number
          tested_days: number
      ended: unknown
      changed: unknown
      kept: unknown
    gates:
      '[]': {id: text, passed: boolean, detail: text, name: text, measured: text, threshold: text}
    channels: {failing: unknown, recovered: unknown, added: unknown, dropped: unknown}
  search battery --json:
    query: text
    hits:
      '[]':
        title: text
        summary: text
        url: text
        date: text
        date_source: text
        channel_id: text
        channel_name: text
        domain_ids: {'[]': text}
        round_id: text
    more: boolean
  trend battery --json:
    term: text
    since: text
    until: text
    stories: number
    observed_days: number
    days:
      '[]': {date: text, observed: boolean, stories: number, entries: number, channels: number, channels_observed: number}
  channels list --json:
    '[]': {id: text, name: text, url: text, feed_url: unknown, shard: text, region: text, languages: unknown,
      domains: unknown, status: text, method: text, last_visit: text, last_success: text, entries: number,
      yield: number, failed_days: number, last_error: text, resting: unknown}
  status --json:
    root: text
    ok: boolean
    stale: boolean
    stale_at: text
    problems: {'[]': text}
    config_fault: unknown
    rounds: number
    latest_round_id: text
    last_round:
      id: text
      at: text
      verdict: text
      whole: boolean
      items: number
      signals: number
      duration_sec: number
      failed_gates: {'[]': text}
      age_sec: number
    daemon_running: boolean
    next_run: unknown
    jobs: unknown
    failing_channels:
      '[]': {channel_id: text, name: text, kind: text, days: number, detail: text, lasting: boolean}
    quiet_channels: unknown
    other_roots: unknown
  verify --json: {ok: boolean, rounds: number, unhashed: number, damage: unknown, repaired: unknown, notes: unknown}
  archive --dry-run --retain-days 1 --as-of 2026-03-20 --json:
    dry_run: boolean
    moves:
      '[]': {round_id: text, to: text}
    problems: unknown
  site site --json: {index: text, feed: text, rounds: number, signals: number, written: number, removed: number,
    skipped: unknown, left_alone: unknown}
  doctor --offline --json:
    ok: boolean
    checks:
      '[]': {check: text, status: text, detail: text, fix: text}
  mcp --json:
    mcpServers:
      tcx:
        command: text
        args: {'[]': text}
  study methods --json:
    methods:
      '[]':
        kind: text
        domain: text
        subdomain: text
        name: text
        summary: text
        options: {comparisons: text, alternatives: text, criteria: text, lower_is_better: text, weights: text,
          maximize: text, minimize: text, subject_to: text, integer: text, binary: text, free: text, goal: text,
          limits: text, needs: text, at_most: text, source: text, target: text, edges: text, ends: text,
          directed: text, amount: text, capacity: text, combine: text, where: text, cumulative: text,
          horizon: text, features: text, at: text, until: text, season: text, total: text, keep_spikes: text,
          formula: text, inputs: text, draws: text, threshold: text, groups: text}
  show SIGNAL --json:
    kind: text
    round_id: text
    note: unknown
    signal:
      id: text
      label: text
      terms: {'[]': text}
      stage: text
      status: text
      domain_ids: {'[]': text}
      recent_stories: number
      recent_channels: number
      baseline_stories: number
      expected_stories: number
      p_value: number
      q_value: number
      series:
        '[]': {date: text, stories: number, observed: boolean}
      evidence:
        '[]': {title: text, url: text, channel_id: text, date: text}
      tested_days: number
    basis: {recent_days: number, baseline_days: number, days_held: number, days_missing: number, channels_compared: number,
      topics_tested: number, note: text}
    domain_names: {'*': text}
    channel_names: {'*': text}
  an error, with --json: {error: text, fix: text, exit_code: number}
  show --csv: [round_id, id, domain_id, domain_name, title, url, date, summary, why_important, source_channel_id,
    source_channel_name, source_shard, region, language, final_score, novelty, feasibility, impact, integrity,
    persona_id, persona_scores, tension_flag, repeat, also_reported_by, routing_terms, story_id, first_listed_round,
    provenance]
  trend battery --csv: [date, observed, stories, entries, channels, channels_observed]
  status --prometheus: {tcx_healthy: gauge, tcx_stale: gauge, tcx_rounds: gauge, tcx_last_round_timestamp_seconds: gauge,
    tcx_last_round_age_seconds: gauge, tcx_last_round_duration_seconds: gauge, tcx_last_round_items: gauge,
    tcx_last_round_signals: gauge, tcx_last_round_failed_gates: gauge, tcx_last_round_verdict: gauge,
    tcx_channels_failing: gauge, tcx_channels_quiet: gauge, tcx_daemon_running: gauge}
writing_commands:
  init --json: {config: text}
  channels check --json:
    '[]':
      url: text
      status: text
      method: text
      feed_url: text
      error: unknown
      entries:
        '[]': {title: text, url: text, published: text, summary: text}
  channels add --json:
    catalog: text
    added:
      '[]': {id: text, name: text, url: text}
    duplicates: unknown
    unusable: unknown
    warnings: unknown
  channels import --json:
    dry_run: boolean
    catalog: text
    added:
      '[]': {id: text, name: text, url: text}
    duplicates:
      '[]': {line: number, url: text, same_as: text}
    unusable: unknown
    warnings: unknown
  collect --json:
    round_id: text
    mode: text
    verdict: text
    published: boolean
    path: text
    report: text
    domain_set: text
    items: number
    domains:
      '[]':
        id: text
        name: text
        personas: {'[]': text}
        item_count: number
        entries_routed: number
        terms_tried: {'[]': text}
        fix: text
    signals: unknown
    gates: unknown
    retry: text
    channels_sampled: number
    failed_channels: unknown
    warnings: {'[]': text}
    notes: {'[]': text}
    rounds: {'[]': text}
  full --json:
    round_id: text
    mode: text
    verdict: text
    published: boolean
    path: text
    report: text
    domain_set: text
    items: number
    domains:
      '[]':
        id: text
        name: text
        personas: {'[]': text}
        item_count: number
        entries_routed: number
        terms_tried: {'[]': text}
        fix: text
    signals: unknown
    gates:
      G1: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G2: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G3: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G4: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G5: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G6: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G7: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
    retry: text
    channels_sampled: number
    failed_channels: unknown
    warnings: {'[]': text}
    notes: unknown
    rounds: {'[]': text}
  analyze --json:
    round_id: text
    mode: text
    verdict: text
    published: boolean
    path: text
    report: text
    domain_set: text
    items: number
    domains:
      '[]':
        id: text
        name: text
        personas: {'[]': text}
        item_count: number
        entries_routed: number
        terms_tried: {'[]': text}
        fix: text
    signals: unknown
    gates:
      G1: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G2: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G3: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G4: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G5: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G6: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G7: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
    retry: text
    channels_sampled: number
    failed_channels: unknown
    warnings: {'[]': text}
    notes: unknown
    rounds: {'[]': text}
store_files:
  index.yaml:
    format_version: number
    latest_round_id: text
    latest_round_path: text
    rounds:
      '[]': {id: text, path: text, at: text, mode: text, quality: text, catalog_v: text, domain_set: text,
        published: boolean}
    archive_policy: {retain_in_rounds_days: number, archive_target_pattern: text}
    tcx_output: {latest_round_id: text, latest_round_path: text}
  latest/industry_trend.md: exists
  latest/manifest.yaml:
    round_id: text
    round: {id: text, generated_at: text, mode: text, tcx_version: text, format_version: number, duration_sec: number,
      published: boolean, source_round: unknown, source_file: unknown}
    inputs:
      catalog: {index_path: text, version: text, policy_version: text, catalog_size: number, lock_eligible: boolean,
        basis_status: unknown, basis_scope: unknown, snapshot_hash: text}
      domain_set:
        name: text
        key: text
        version: unknown
        source: unknown
        is_default: boolean
        count: number
        domains:
          '[]': {id: text, name: text, lexicon: text, keywords: unknown, exclude: unknown}
        ignored_personal_fields: unknown
      personas:
        source: text
        version: text
        enabled_set: {'[]': text}
    policy:
      inputs: {catalog: text, domains: text, axis_schema: unknown}
      sampling:
        items_per_domain: number
        min_format_shards: text
        min_geographic_cells: number
        target_channels_per_round: {'[]': number}
        rebalance_axes: {temporal: text, scale: text}
        rotation_share: number
        max_backoff_days: number
      collection: {rounds_default: number, timeout_per_channel_sec: number, max_retries_per_channel: number,
        lookback_days: number, concurrency: number, max_requests_per_host: number, max_body_mb: number,
        max_entries: number, max_redirects: number, max_retry_after_sec: number, refetch_after_days: number,
        articles_per_channel: number, api_history_days: number, contact: unknown, workers: text}
      quality_gates_thresholds: {'*': number}
      diversity: {avoid_single_region_dominance: boolean, max_single_region_share: number, max_single_format_share: number,
        max_items_per_channel_share: number, no_user_personalization: boolean}
      storage: {root: text, retain_in_rounds_days: number, retain_cache_days: number, publish_failed: boolean,
        publish_custom_domains: boolean}
      personas:
        source: unknown
        version_pin: text
        enabled_set: {'[]': text}
        wave_count: number
        parallelism: number
        assignment:
          '*': {'[]': text}
      persona_assignment:
        cross_check_min_per_domain: number
        max_domains_per_persona: number
        domain_lens_affinity:
          '*': {'[]': text}
        canonical_mapping:
          '*': {'[]': text}
      scoring:
        use_persona_evaluation_bias: boolean
        bias_axes: {'[]': text}
        surface_disagreement: boolean
        tension_variance_threshold: number
      analysis: {recent_days: number, baseline_days: number, min_signal_channels: number, false_discovery_rate: number,
        watch_per_domain: number}
      llm:
        base_url: unknown
        model: unknown
        api_key_env: unknown
        tasks: {'[]': text}
        language: text
        max_calls: number
        timeout_sec: number
      schedule: {cron: text, every: unknown, timezone: unknown, time_limit_sec: number, retries: number,
        retry_wait_sec: number, stale_after_hours: unknown, jobs: unknown}
      notify: {urls: unknown, heartbeat_url: unknown, digest: boolean, alerts: boolean, failing_after_days: number,
        quiet_after_days: number, max_chars: number, report_url: unknown, timeout_sec: number}
    execution:
      waves:
        '[]':
          wave: number
          personas: {'[]': text}
          channels: number
          failed: number
          requests: number
          duration_sec: number
      timings: {'*': number}
      llm: unknown
    acceptance:
      verdict: text
      gates: {G1: boolean, G2: boolean, G3: boolean, G4: boolean, G5: boolean, G6: boolean, G7: boolean}
      items: number
      observed: number
      retry: text
    files: {industry_trend.md: text, news.md: text, news_items.yaml: text, observed.jsonl.gz: text, quality_report.md: text,
      report.html: text, round.json: text, sampling_log.yaml: text}
  latest/news.md: exists
  latest/news_items.yaml:
    format_version: number
    round_id: text
    items:
      '[]':
        id: text
        domain_id: text
        title: text
        url: text
        date: text
        summary: text
        why_important: text
        source_channel_id: text
        source_channel_name: text
        source_shard: text
        axis_tags: {temporal: text, geographic: text, format: text, scale: text}
        story_id: text
        also_reported_by: {'[]': text}
        first_listed_round: text
        persona_id: text
        cross_check_personas: {'[]': text}
        intrinsic: {novelty: number, feasibility: number, impact: number, integrity: number}
        persona_scores: {'*': number}
        final_score: number
        tension_flag: boolean
        provenance: text
        entry_id: text
        date_source: text
        language: unknown
        repeat: boolean
        picked_by: text
        routing_terms: {'[]': text}
        other_domain_ids: {'[]': text}
        other_coverage:
          '[]': {title: text, url: text, channel_id: text, date: text}
        intrinsic_reasons:
          novelty: {'[]': text}
          feasibility: {'[]': text}
          impact: {'[]': text}
          integrity: {'[]': text}
        tension: {high: text, low: text, axis: text, spread: number}
        title_translated: unknown
  latest/observed.jsonl.gz:
    entry_id: text
    title: text
    summary: text
    url: text
    published: text
    date_source: text
    first_seen: text
    channel_id: text
    domain_ids: {'[]': text}
    story_id: text
    guid: text
  latest/quality_report.md: exists
  latest/report.html: exists
  latest/round.json:
    format_version: number
    round_id: text
    generated_at: text
    evidence_until: unknown
    mode: text
    verdict: text
    gates:
      G1: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G2: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G3: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G4: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G5: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G6: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      G7: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
    warnings: {'[]': text}
    retry: text
    notice: unknown
    domains:
      '[]':
        id: text
        name: text
        personas: {'[]': text}
        item_count: number
        entries_routed: number
        terms_tried: unknown
        fix: text
    personas:
      '[]':
        id: text
        name: text
        cognitive_style: text
        domain_lens: text
        evaluation_bias: {novelty: number, feasibility: number, impact: number, integrity: number}
    channel_names: {'*': text}
    items:
      '[]':
        id: text
        domain_id: text
        title: text
        url: text
        date: text
        summary: text
        why_important: text
        source_channel_id: text
        source_channel_name: text
        source_shard: text
        axis_tags: {temporal: text, geographic: text, format: text, scale: text}
        story_id: text
        also_reported_by: {'[]': text}
        first_listed_round: text
        persona_id: text
        cross_check_personas: {'[]': text}
        intrinsic: {novelty: number, feasibility: number, impact: number, integrity: number}
        persona_scores: {'*': number}
        final_score: number
        tension_flag: boolean
        provenance: text
        entry_id: text
        date_source: text
        language: unknown
        repeat: boolean
        picked_by: text
        routing_terms: {'[]': text}
        other_domain_ids: {'[]': text}
        other_coverage:
          '[]': {title: text, url: text, channel_id: text, date: text}
        intrinsic_reasons:
          novelty: {'[]': text}
          feasibility: {'[]': text}
          impact: {'[]': text}
          integrity: {'[]': text}
        tension: {high: text, low: text, axis: text, spread: number}
        title_translated: unknown
    signals:
      '[]':
        id: text
        label: text
        terms: {'[]': text}
        stage: text
        status: text
        domain_ids: {'[]': text}
        recent_stories: number
        recent_channels: number
        baseline_stories: number
        expected_stories: number
        p_value: number
        q_value: number
        series:
          '[]': {date: text, stories: number, observed: boolean}
        evidence:
          '[]': {title: text, url: text, channel_id: text, date: text}
        tested_days: number
    watch:
      '[]':
        id: text
        label: text
        terms: {'[]': text}
        stage: text
        status: text
        domain_ids: {'[]': text}
        recent_stories: number
        recent_channels: number
        baseline_stories: number
        expected_stories: number
        p_value: unknown
        q_value: unknown
        series:
          '[]': {date: text, stories: number, observed: boolean}
        evidence:
          '[]': {title: text, url: text, channel_id: text, date: text}
        tested_days: unknown
    signal_basis: {recent_days: number, baseline_days: number, days_held: number, days_missing: number,
      channels_compared: number, topics_tested: number, note: text}
    analysis:
      '*':
        dimensions:
          D1:
            findings:
              '[]':
                text: text
                item_ids: {'[]': text}
                links:
                  '[]': {title: text, url: text, channel_id: text, date: text}
                domain_ids: {'[]': text}
                author: text
            stories: number
            channels: number
            note: text
          D2:
            findings:
              '[]':
                text: text
                item_ids: unknown
                links:
                  '[]': {title: text, url: text, channel_id: text, date: text}
                domain_ids: {'[]': text}
                author: text
            stories: number
            channels: number
            note: text
          D3:
            findings:
              '[]':
                text: text
                item_ids: unknown
                links:
                  '[]': {title: text, url: text, channel_id: text, date: text}
                domain_ids: {'[]': text}
                author: text
            stories: number
            channels: number
            note: text
          D4: {findings: unknown, stories: number, channels: number, note: text}
        persona_readings: unknown
    synthesis:
      recurring_patterns: unknown
      cascading_effects: unknown
      boundary_phenomena:
        '[]':
          text: text
          item_ids: {'[]': text}
          links: unknown
          domain_ids: {'[]': text}
          author: text
      tensions:
        '[]':
          text: text
          item_ids: {'[]': text}
          links: unknown
          domain_ids: {'[]': text}
          author: text
      cascade_days_missing: number
    changes:
      previous_round: text
      new_item_ids: {'[]': text}
      new_signal_ids: unknown
      ended_signal_labels: unknown
    story_merges: unknown
  latest/sampling_log.yaml:
    format_version: number
    sampling:
      round_id: text
      rng_seed: number
      all_channels: boolean
      total_pool: number
      total_sampled: number
      pool_regions: {'[]': text}
      by_shard:
        news:
          pool_count: number
          sampled_count: number
          sampled_ids: {'[]': text}
        paper:
          pool_count: number
          sampled_count: number
          sampled_ids: {'[]': text}
        gov:
          pool_count: number
          sampled_count: number
          sampled_ids: {'[]': text}
        niche:
          pool_count: number
          sampled_count: number
          sampled_ids: {'[]': text}
      by_axis:
        format: {gov: number, news: number, niche: number, paper: number}
        geographic: {'*': number}
        scale: {macro: number}
        temporal: {'*': number}
      by_domain:
        '*':
          channel_ids: {'[]': text}
          entries_routed: number
          items: number
      persona_assignment:
        '*': {'[]': text}
      channel_assignment:
        '*': {'[]': text}
      diversity_check: {passed: boolean, rules: unknown, max_region_share: number, max_format_share: number}
      channels:
        '[]':
          id: text
          name: text
          url: text
          shard: text
          axis: {temporal: text, geographic: text, format: text, scale: text}
          language: unknown
          publisher: unknown
          trust: unknown
          domains: unknown
          wave: number
          persona_id: text
          reason: text
          outcome: text
          method: text
          source_url: text
          unchanged: boolean
          entries: number
          new_entries: number
          routed: {'*': number}
          span: {first: text, last: text}
          warnings: unknown
          error_kind: text
          error: text
          retry_at: unknown
      skipped: unknown
workspace:
  research questions --json:
    format_version: number
    generated_at: text
    questions:
      '[]':
        question: text
        original: text
        approach: text
        concepts: {'[]': text}
        angle: {'[]': text}
        queries: {'[]': text}
        papers_found: number
        evidence:
          '[]':
            title: text
            authors: {'[]': text}
            year: number
            doi: text
            url: text
            sources: {'[]': text}
            retracted: boolean
        viability: {score: number, research_activity: number, academic_coverage: number, specificity: number,
          novelty: number, practicality: number}
        validation: {is_active: boolean, is_viable: boolean, is_researchable: boolean, evidence_assessment: text,
          confidence: number, key_finding: unknown, key_finding_paper: unknown, made_by: text}
        bonus: number
        confidence_adjustment: number
        final_score: number
        drafted_by: text
        sharpened_by: text
    input: {kind: text, text: text, signal_id: unknown, round_id: unknown, headlines: unknown}
    extraction:
      main_problem: text
      main_goal: text
      key_concepts: {'[]': text}
      research_domains: {'[]': text}
      notable_themes: {'[]': text}
      traces: {'*': text}
    intent: {objective: text, knowledge_gap: text}
    candidates:
      '[]':
        question: text
        original: text
        approach: text
        concepts: {'[]': text}
        angle: {'[]': text}
        queries: {'[]': text}
        papers_found: number
        evidence:
          '[]':
            title: text
            authors: {'[]': text}
            year: number
            doi: text
            url: text
            sources: {'[]': text}
            retracted: boolean
        viability: {score: number, research_activity: number, academic_coverage: number, specificity: number,
          novelty: number, practicality: number}
        validation: {is_active: boolean, is_viable: boolean, is_researchable: boolean, evidence_assessment: text,
          confidence: number, key_finding: unknown, key_finding_paper: unknown, made_by: text}
        bonus: number
        confidence_adjustment: number
        final_score: number
        drafted_by: text
        sharpened_by: text
    weights: {research_activity: number, academic_coverage: number, specificity: number, novelty: number,
      practicality: number}
    sources:
      '[]': {name: text, status: text, requests: number, cached: number, papers: number, problem: unknown}
    made_by: {extraction: text, intent: text, questions: text, viability: text, validation: text, sharpening: text,
      ranking: text}
    model: unknown
    warnings: unknown
  research reading-list --json:
    format_version: number
    question: text
    papers:
      '[]':
        title: text
        authors: {'[]': text}
        year: number
        doi: text
        url: text
        relevance: number
        category: text
        reason: text
        abstract: text
        venue: text
        retracted: boolean
        key: text
        pdf_file: unknown
        pdf_url: unknown
        pdf_problem: unknown
        arxiv_id: unknown
        types: unknown
        citation_count: unknown
        sources: {'[]': text}
        found_by: {'[]': text}
        scored_by: text
    generated_at: text
    overview: text
    themes: unknown
    start_here: text
    reading_order: {'[]': text}
    coverage:
      gaps:
        '[]': {area: text, description: text}
      coverage_summary: text
      next_steps: {'[]': text}
      confidence: text
      confidence_reason: text
    decomposition:
      domain: text
      summary: text
      key_concepts: {'[]': text}
      mesh_terms: unknown
      sub_questions: {'[]': text}
      population: text
      exposure_intervention: text
      comparison: text
      outcome: text
      confounders: unknown
      known_controversies: unknown
      inclusion_criteria: text
      exclusion_criteria: text
      sparse_areas: unknown
      suggested_journals: {'[]': text}
    queries:
      '[]': {category: text, text: text, year_from: number, year_to: number, results: number}
    funnel: {found: number, distinct: number, snowballed: number, relevant: number}
    sources:
      '[]': {name: text, status: text, requests: number, cached: number, papers: number, problem: unknown}
    made_by: {decomposition: text, queries: text, deduplication: text, relevance: text, curation: text,
      gaps: text}
    model: unknown
    warnings: unknown
  research extract --json:
    format_version: number
    columns:
      '[]': {name: text, prompt: text, from_flag: boolean}
    sources: {'[]': text}
    cells:
      '[]': {source: text, column: text, status: text, value: text, source_quote: text, source_page: number,
        confidence: unknown, model_id: unknown, prompt_hash: text, updated_at: text, is_user_edited: boolean,
        source_digest: text, context_before: text, context_after: text, note: unknown, claimed_value: unknown,
        claimed_quote: unknown, replaced_value: unknown}
    skipped: unknown
    retired: unknown
  research matrix --json:
    format_version: number
    problems: {'[]': text}
    methods: {'[]': text}
    cells:
      '[]':
        problem: text
        method: text
        papers: {'[]': text}
    gaps:
      '[]':
        problem: text
        method: text
        gap_description: text
        score: number
        evidence: {'[]': text}
    statistics: {total_cells: number, filled_cells: number, empty_cells: number, coverage_ratio: number}
    skipped: unknown
    merged:
      '[]':
        axis: text
        label: text
        variants: {'[]': text}
  study new --json:
    format_version: number
    title: text
    created_at: text
    template: text
    data_files: unknown
    conventions: {decimal: unknown, date_order: unknown, time_column: unknown}
    term: unknown
    stated_tasks:
      '[]':
        id: number
        kind: text
        title: text
        dataset: unknown
        column: unknown
        options: {maximize: text, subject_to: text}
        depends_on: unknown
        addresses: unknown
    seed: number
  study run --json:
    format_version: number
    version: text
    current_stage: text
    stages:
      initialization: text
      stage_1_analysis: text
      stage_2_modeling: text
      stage_3_solving: text
      stage_3_tasks: {'*': text}
      stage_3_5_review: text
      stage_4_paper: text
    stage_3_5_passed: boolean
    known_issues: unknown
    last_updated: text
    awaiting: unknown
    iteration: number
    last_iteration: number
    final_version: number
    milestone: {number: number, message: text, tag: text}
  study approve --json:
    format_version: number
    version: text
    current_stage: text
    stages:
      initialization: text
      stage_1_analysis: text
      stage_2_modeling: text
      stage_3_solving: text
      stage_3_tasks: {'*': text}
      stage_3_5_review: text
      stage_4_paper: text
    stage_3_5_passed: boolean
    known_issues: unknown
    last_updated: text
    awaiting: unknown
    iteration: number
    last_iteration: number
    final_version: number
    milestone: {number: number, message: text, tag: unknown}
  study status --json:
    format_version: number
    version: text
    current_stage: text
    stages:
      initialization: text
      stage_1_analysis: text
      stage_2_modeling: text
      stage_3_solving: text
      stage_3_tasks: {'*': text}
      stage_3_5_review: text
      stage_4_paper: text
    stage_3_5_passed: boolean
    known_issues: unknown
    last_updated: text
    awaiting: unknown
    iteration: number
    last_iteration: number
    final_version: number
    milestone: {number: number, message: text, tag: unknown}
  01_analysis.json:
    format_version: number
    summary: text
    parts:
      '[]': {id: text, text: text}
    data: unknown
    assumptions: unknown
    input_digests: {raw_problem.txt: text}
    score: number
    critique:
      '[]': {score: number, issues: unknown, revisions: unknown}
    written_by: text
    warnings: unknown
  02_modeling.json:
    format_version: number
    tasks:
      '[]':
        id: number
        kind: text
        title: text
        dataset: unknown
        column: unknown
        options: {maximize: text, subject_to: text}
        depends_on: {'[]': number}
        addresses: {'[]': text}
    dag_order: {'[]': number}
    unaddressed: unknown
    score: number
    critique:
      '[]':
        score: number
        issues: {'[]': text}
        revisions: {'[]': text}
    written_by: text
    warnings: unknown
  03.5_review.json:
    format_version: number
    iteration: number
    dimensions:
      '[]':
        name: text
        score: number
        out_of: number
        checks:
          '[]': {name: text, passed: boolean, severity: text, detail: text, task: number}
    total: number
    passed: boolean
    accepted: boolean
    rework_list: unknown
    known_issues: unknown
    verification:
      '*':
        '[]': {name: text, passed: boolean, severity: text, detail: text, task: unknown}
    digests: {'*': text, raw_problem.txt: text}
  03_task_1.json:
    metrics: {objective: number, variables: number, constraints: number, amount_of_x: number, amount_of_y: number,
      slack_1: number, slack_2: number}
    labels: {goal: text, binding: text}
    headline: text
    approach: {'[]': text}
    findings: {'[]': text}
    limits: {'[]': text}
    tables:
      '[]':
        caption: text
        header: {'[]': text}
        rows:
          '[]': {'[]': unknown}
    charts:
      '[]':
        name: text
        caption: text
        x_label: text
        y_label: text
        series:
          '[]':
            label: text
            style: text
            x: {'[]': text}
            y: {'[]': number}
            y_high: unknown
        x_kind: text
        tornado_base: unknown
        log_y: boolean
    inputs: unknown
    details: unknown
    format_version: number
    task:
      id: number
      kind: text
      title: text
      dataset: unknown
      column: unknown
      options: {maximize: text, subject_to: text}
      depends_on: unknown
      addresses: {'[]': text}
    execution_success: boolean
    error: unknown
    written_by: text
    script: text
    verification:
      '[]': {name: text, passed: boolean, severity: text, detail: text, task: unknown}
    _schema_incomplete: boolean
  03_task_2.json:
    metrics: {step: number, parameters_varied: number, task1_base: number, task1_least: number, task1_greatest: number,
      task1_low_factor_of_y: number, task1_high_factor_of_y: number, task1_elasticity_factor_of_y: number,
      task1_low_bound_in_3x_2y_18: number, task1_high_bound_in_3x_2y_18: number, task1_elasticity_bound_in_3x_2y_18: number,
      task1_low_factor_of_x: number, task1_high_factor_of_x: number, task1_elasticity_factor_of_x: number,
      task1_low_bound_in_x_4: number, task1_high_bound_in_x_4: number, task1_elasticity_bound_in_x_4: number}
    labels: {task1_result: text, task1_driver: text}
    headline: text
    approach: {'[]': text}
    findings: unknown
    limits: {'[]': text}
    tables:
      '[]':
        caption: text
        header: {'[]': text}
        rows:
          '[]': {'[]': unknown}
    charts:
      '[]':
        name: text
        caption: text
        x_label: text
        y_label: text
        series:
          '[]':
            label: text
            style: text
            x: {'[]': text}
            y: {'[]': number}
            y_high: unknown
        x_kind: text
        tornado_base: number
        log_y: boolean
    inputs:
      '[]': {task: number, metric: text, value: number}
    details: unknown
    format_version: number
    task:
      id: number
      kind: text
      title: text
      dataset: unknown
      column: unknown
      options: unknown
      depends_on: {'[]': number}
      addresses: unknown
    execution_success: boolean
    error: unknown
    written_by: text
    script: text
    verification:
      '[]': {name: text, passed: boolean, severity: text, detail: text, task: unknown}
    _schema_incomplete: boolean
  05_paper/main.tex: exists
  code/task_1.py: exists
  code/task_2.py: exists
  evidence.csv: [source, Sample, Saving, Sample (status), Sample (page), Sample (quote), Saving (status),
    Saving (page), Saving (quote), tcx marks (keep)]
  evidence.html: exists
  evidence.json:
    format_version: number
    columns:
      '[]': {name: text, prompt: text, from_flag: boolean}
    sources: {'[]': text}
    cells:
      '[]': {source: text, column: text, status: text, value: text, source_quote: text, source_page: number,
        confidence: unknown, model_id: unknown, prompt_hash: text, updated_at: text, is_user_edited: boolean,
        source_digest: text, context_before: text, context_after: text, note: unknown, claimed_value: unknown,
        claimed_quote: unknown, replaced_value: unknown}
    skipped: unknown
    retired: unknown
  matrix.csv: exists
  matrix.html: exists
  matrix.json:
    format_version: number
    problems: {'[]': text}
    methods: {'[]': text}
    cells:
      '[]':
        problem: text
        method: text
        papers: {'[]': text}
    gaps:
      '[]':
        problem: text
        method: text
        gap_description: text
        score: number
        evidence: {'[]': text}
    statistics: {total_cells: number, filled_cells: number, empty_cells: number, coverage_ratio: number}
    skipped: unknown
    merged:
      '[]':
        axis: text
        label: text
        variants: {'[]': text}
  pipeline_state.json:
    format_version: number
    version: text
    current_stage: text
    stages:
      initialization: text
      stage_1_analysis: text
      stage_2_modeling: text
      stage_3_solving: text
      stage_3_tasks: {'*': text}
      stage_3_5_review: text
      stage_4_paper: text
    stage_3_5_passed: boolean
    known_issues: unknown
    last_updated: text
    awaiting: unknown
    iteration: number
    last_iteration: number
    final_version: number
    milestone: {number: number, message: text, tag: text}
  questions.json:
    format_version: number
    generated_at: text
    questions:
      '[]':
        question: text
        original: text
        approach: text
        concepts: {'[]': text}
        angle: {'[]': text}
        queries: {'[]': text}
        papers_found: number
        evidence:
          '[]':
            title: text
            authors: {'[]': text}
            year: number
            doi: text
            url: text
            sources: {'[]': text}
            retracted: boolean
        viability: {score: number, research_activity: number, academic_coverage: number, specificity: number,
          novelty: number, practicality: number}
        validation: {is_active: boolean, is_viable: boolean, is_researchable: boolean, evidence_assessment: text,
          confidence: number, key_finding: unknown, key_finding_paper: unknown, made_by: text}
        bonus: number
        confidence_adjustment: number
        final_score: number
        drafted_by: text
        sharpened_by: text
    input: {kind: text, text: text, signal_id: unknown, round_id: unknown, headlines: unknown}
    extraction:
      main_problem: text
      main_goal: text
      key_concepts: {'[]': text}
      research_domains: {'[]': text}
      notable_themes: {'[]': text}
      traces: {'*': text}
    intent: {objective: text, knowledge_gap: text}
    candidates:
      '[]':
        question: text
        original: text
        approach: text
        concepts: {'[]': text}
        angle: {'[]': text}
        queries: {'[]': text}
        papers_found: number
        evidence:
          '[]':
            title: text
            authors: {'[]': text}
            year: number
            doi: text
            url: text
            sources: {'[]': text}
            retracted: boolean
        viability: {score: number, research_activity: number, academic_coverage: number, specificity: number,
          novelty: number, practicality: number}
        validation: {is_active: boolean, is_viable: boolean, is_researchable: boolean, evidence_assessment: text,
          confidence: number, key_finding: unknown, key_finding_paper: unknown, made_by: text}
        bonus: number
        confidence_adjustment: number
        final_score: number
        drafted_by: text
        sharpened_by: text
    weights: {research_activity: number, academic_coverage: number, specificity: number, novelty: number,
      practicality: number}
    sources:
      '[]': {name: text, status: text, requests: number, cached: number, papers: number, problem: unknown}
    made_by: {extraction: text, intent: text, questions: text, viability: text, validation: text, sharpening: text,
      ranking: text}
    model: unknown
    warnings: unknown
  questions.md: exists
  raw_problem.txt: exists
  reading_list.bib: exists
  reading_list.json:
    format_version: number
    question: text
    papers:
      '[]':
        title: text
        authors: {'[]': text}
        year: number
        doi: text
        url: text
        relevance: number
        category: text
        reason: text
        abstract: text
        venue: text
        retracted: boolean
        key: text
        pdf_file: unknown
        pdf_url: unknown
        pdf_problem: unknown
        arxiv_id: unknown
        types: unknown
        citation_count: unknown
        sources: {'[]': text}
        found_by: {'[]': text}
        scored_by: text
    generated_at: text
    overview: text
    themes: unknown
    start_here: text
    reading_order: {'[]': text}
    coverage:
      gaps:
        '[]': {area: text, description: text}
      coverage_summary: text
      next_steps: {'[]': text}
      confidence: text
      confidence_reason: text
    decomposition:
      domain: text
      summary: text
      key_concepts: {'[]': text}
      mesh_terms: unknown
      sub_questions: {'[]': text}
      population: text
      exposure_intervention: text
      comparison: text
      outcome: text
      confounders: unknown
      known_controversies: unknown
      inclusion_criteria: text
      exclusion_criteria: text
      sparse_areas: unknown
      suggested_journals: {'[]': text}
    queries:
      '[]': {category: text, text: text, year_from: number, year_to: number, results: number}
    funnel: {found: number, distinct: number, snowballed: number, relevant: number}
    sources:
      '[]': {name: text, status: text, requests: number, cached: number, papers: number, problem: unknown}
    made_by: {decomposition: text, queries: text, deduplication: text, relevance: text, curation: text,
      gaps: text}
    model: unknown
    warnings: unknown
  reading_list.md: exists
  study.json:
    format_version: number
    title: text
    created_at: text
    template: text
    data_files: unknown
    conventions: {decimal: unknown, date_order: unknown, time_column: unknown}
    term: unknown
    stated_tasks:
      '[]':
        id: number
        kind: text
        title: text
        dataset: unknown
        column: unknown
        options: {maximize: text, subject_to: text}
        depends_on: unknown
        addresses: unknown
    seed: number
  hypotheses/translated/*:
    format_version: number
    paper_name: text
    task_definition: {research_scenario: text, input_x: text, output_y: text}
    core_mechanism: {foundation: text, innovation_modules: unknown}
    evaluation: {datasets: text, baselines: text}
    research_gap: {unresolved_blind_spots: text, identifiable: boolean}
    abbreviations: unknown
    provenance: {source: text, source_digest: text, made_by: text, model: unknown, content_digest: text}
mcp:
  latest_round:
    arguments:
      round: {default: latest}
    answer:
      kind: text
      round_id: text
      round: {id: text, path: text, generated_at: text, mode: text, verdict: text, domain_set: text, is_latest: boolean,
        is_archived: boolean, is_legacy: boolean}
      note: unknown
      gates:
        G1: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
        G2: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
        G3: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
        G4: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
        G5: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
        G6: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
        G7: {passed: boolean, detail: text, name: text, measured: text, threshold: text}
      warnings: {'[]': text}
      domains:
        '[]': {id: text, name: text, item_count: number}
      signal_note: text
      signals:
        '[]':
          id: text
          label: text
          terms: {'[]': text}
          stage: text
          status: text
          domain_ids: {'[]': text}
          recent_stories: number
          recent_channels: number
          baseline_stories: number
          expected_stories: number
          p_value: number
          q_value: number
          tested_days: number
      total_items: number
      total_signals: number
      total_watch: number
  list_rounds:
    arguments:
      limit: {default: 20}
      offset: {default: 0}
    answer:
      latest_round_id: text
      total: number
      rounds:
        '[]': {id: text, path: text, generated_at: text, mode: text, verdict: text, domain_set: text,
          is_latest: boolean, is_archived: boolean, is_legacy: boolean}
  list_items:
    arguments:
      round: {default: latest}
      domain: {default: null}
      limit: {default: 20}
      offset: {default: 0}
    answer:
      round_id: text
      note: unknown
      total: number
      items:
        '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text,
          source_channel_name: text, final_score: number, tension_flag: boolean, repeat: boolean, summary: text,
          why_important: text}
  get_item:
    arguments:
      item_id: {}
      round: {default: latest}
    answer:
      kind: text
      round_id: text
      note: unknown
      item:
        id: text
        domain_id: text
        title: text
        url: text
        date: text
        summary: text
        why_important: text
        source_channel_id: text
        source_channel_name: text
        source_shard: text
        axis_tags: {temporal: text, geographic: text, format: text, scale: text}
        story_id: text
        also_reported_by: {'[]': text}
        first_listed_round: text
        persona_id: text
        cross_check_personas: {'[]': text}
        intrinsic: {novelty: number, feasibility: number, impact: number, integrity: number}
        persona_scores: {'*': number}
        final_score: number
        tension_flag: boolean
        provenance: text
        entry_id: text
        date_source: text
        language: unknown
        repeat: boolean
        picked_by: text
        routing_terms: {'[]': text}
        other_domain_ids: unknown
        other_coverage:
          '[]': {title: text, url: text, channel_id: text, date: text}
        intrinsic_reasons:
          novelty: {'[]': text}
          feasibility: {'[]': text}
          impact: {'[]': text}
          integrity: {'[]': text}
        tension: unknown
        title_translated: unknown
      domain_names: {'*': text}
      channel_names: {'*': text}
      personas:
        '[]':
          id: text
          name: text
          score: number
          bias: {novelty: number, feasibility: number, impact: number, integrity: number}
          products: {novelty: number, feasibility: number, impact: number, integrity: number}
  list_signals:
    arguments:
      round: {default: latest}
      domain: {default: null}
      watch: {default: false}
      limit: {default: 20}
      offset: {default: 0}
    answer:
      round_id: text
      note: unknown
      signal_note: text
      total: number
      signals:
        '[]':
          id: text
          label: text
          terms: {'[]': text}
          stage: text
          status: text
          domain_ids: {'[]': text}
          recent_stories: number
          recent_channels: number
          baseline_stories: number
          expected_stories: number
          p_value: number
          q_value: number
          tested_days: number
  get_signal:
    arguments:
      signal: {}
      round: {default: latest}
    answer:
      kind: text
      round_id: text
      note: unknown
      signal:
        id: text
        label: text
        terms: {'[]': text}
        stage: text
        status: text
        domain_ids: {'[]': text}
        recent_stories: number
        recent_channels: number
        baseline_stories: number
        expected_stories: number
        p_value: number
        q_value: number
        series:
          '[]': {date: text, stories: number, observed: boolean}
        evidence:
          '[]': {title: text, url: text, channel_id: text, date: text}
        tested_days: number
      basis: {recent_days: number, baseline_days: number, days_held: number, days_missing: number, channels_compared: number,
        topics_tested: number, note: text}
      domain_names: {'*': text}
      channel_names: {'*': text}
  search:
    arguments:
      query: {}
      domain: {default: null}
      channel: {default: null}
      since: {default: null}
      until: {default: null}
      limit: {default: 20}
      offset: {default: 0}
    answer:
      hits:
        '[]':
          title: text
          summary: text
          url: text
          date: text
          date_source: text
          channel_id: text
          channel_name: text
          domain_ids: {'[]': text}
          round_id: text
      more: boolean
  trend:
    arguments:
      term: {}
      domain: {default: null}
      channel: {default: null}
      since: {default: null}
      until: {default: null}
    answer:
      term: text
      since: text
      until: text
      stories: number
      observed_days: number
      days:
        '[]': {'[]': unknown}
      columns: {'[]': text}
  diff:
    arguments:
      before: {default: null}
      after: {default: latest}
      limit: {default: 15}
    answer:
      from: text
      to: text
      same_domain_set: boolean
      verdict: {from: text, to: text}
      stories:
        totals: {new: number, dropped: number, kept: number}
        new:
          '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text,
            source_channel_name: text, final_score: number, tension_flag: boolean, repeat: boolean}
        dropped:
          '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text,
            source_channel_name: text, final_score: number, tension_flag: boolean, repeat: boolean}
        kept:
          '[]': {id: text, domain_id: text, title: text, url: text, date: text, source_channel_id: text,
            source_channel_name: text, final_score: number, tension_flag: boolean, repeat: boolean, was: text}
      signals:
        totals: {new: number, ended: number, changed: number, kept: number}
        new:
          '[]':
            id: text
            label: text
            terms: {'[]': text}
            stage: text
            status: text
            domain_ids: {'[]': text}
            recent_stories: number
            recent_channels: number
            baseline_stories: number
            expected_stories: number
            p_value: number
            q_value: number
            tested_days: number
        ended: unknown
        changed: unknown
        kept: unknown
      gates:
        '[]': {id: text, passed: boolean, detail: text, name: text, measured: text, threshold: text}
      channels:
        totals: {failing: number, recovered: number, added: number, dropped: number}
        failing: unknown
        recovered: unknown
        added: unknown
        dropped: unknown
