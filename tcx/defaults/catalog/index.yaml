# The built-in catalog, used when there is no .sdx/catalog/index.yaml.
# Axes, domain tags and trust levels are model-labelled. The URLs were not probed:
# `tcx channels check` tests them. A feed_url is a hint taken from public feed lists;
# where it is missing or stale, tcx looks for the news from the home page.
catalog:
  version: builtin-1
  policy_version: sdx-1.5
  total_channels: 272
  shard_key: format
  acceptance: {catalog_size: 272, lock_eligible: true}
shards:
- {format: conf, path: channels/conf.yaml, count: 8}
- {format: gov, path: channels/gov.yaml, count: 20}
- {format: nature, path: channels/nature.yaml, count: 12}
- {format: news, path: channels/news.yaml, count: 64}
- {format: niche, path: channels/niche.yaml, count: 112}
- {format: oss, path: channels/oss.yaml, count: 11}
- {format: paper, path: channels/paper.yaml, count: 15}
- {format: patent, path: channels/patent.yaml, count: 8}
- {format: std, path: channels/std.yaml, count: 7}
- {format: vc, path: channels/vc.yaml, count: 15}
basis:
  status: not_computed
  scope: chosen for coverage, overlap between channels not measured
reports: {}
