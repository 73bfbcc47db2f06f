format_version: 1
latest_round_id: TCX-20260612-001
latest_round_path: rounds/TCX-20260612-001
rounds:
- id: TCX-20260612-001
  path: rounds/TCX-20260612-001
  at: '2026-06-12T23:59:59Z'
  mode: full
  quality: passed_with_warnings
  catalog_v: demo-1
  domain_set: custom_db5e32ff
  published: true
archive_policy:
  retain_in_rounds_days: 90
  archive_target_pattern: archive/{YYYY-Q[1-4]}/
tcx_output:
  latest_round_id: TCX-20260612-001
  latest_round_path: rounds/TCX-20260612-001
