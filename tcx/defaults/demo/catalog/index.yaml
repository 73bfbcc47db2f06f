# The demo's outlets. All are fictional.
catalog:
  version: demo-1
  policy_version: sdx-1.5
  total_channels: 37
  shard_key: format
  acceptance: {catalog_size: 37, lock_eligible: true}
shards:
- {format: conf, path: channels/conf.yaml, count: 3}
- {format: gov, path: channels/gov.yaml, count: 3}
- {format: nature, path: channels/nature.yaml, count: 2}
- {format: news, path: channels/news.yaml, count: 9}
- {format: niche, path: channels/niche.yaml, count: 9}
- {format: oss, path: channels/oss.yaml, count: 2}
- {format: paper, path: channels/paper.yaml, count: 3}
- {format: patent, path: channels/patent.yaml, count: 2}
- {format: std, path: channels/std.yaml, count: 2}
- {format: vc, path: channels/vc.yaml, count: 2}
basis:
  status: not_computed
  scope: fictional outlets
reports: {}
