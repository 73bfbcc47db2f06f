format_version: 1
sampling:
  round_id: TCX-20260612-001
  rng_seed: 1
  all_channels: false
  total_pool: 37
  total_sampled: 33
  pool_regions:
  - AF
  - CN
  - IN_SEA
  - JP_KR
  - LATAM
  - MENA
  - RU_EE
  - US_EU
  by_shard:
    conf:
      pool_count: 3
      sampled_count: 3
      sampled_ids:
      - DEMO-35
      - DEMO-36
      - DEMO-37
    gov:
      pool_count: 3
      sampled_count: 3
      sampled_ids:
      - DEMO-22
      - DEMO-23
      - DEMO-24
    nature:
      pool_count: 2
      sampled_count: 2
      sampled_ids:
      - DEMO-25
      - DEMO-26
    news:
      pool_count: 9
      sampled_count: 9
      sampled_ids:
      - DEMO-01
      - DEMO-02
      - DEMO-03
      - DEMO-04
      - DEMO-05
      - DEMO-06
      - DEMO-07
      - DEMO-08
      - DEMO-09
    niche:
      pool_count: 9
      sampled_count: 6
      sampled_ids:
      - DEMO-11
      - DEMO-12
      - DEMO-13
      - DEMO-15
      - DEMO-16
      - DEMO-18
    oss:
      pool_count: 2
      sampled_count: 2
      sampled_ids:
      - DEMO-29
      - DEMO-30
    paper:
      pool_count: 3
      sampled_count: 2
      sampled_ids:
      - DEMO-19
      - DEMO-20
    patent:
      pool_count: 2
      sampled_count: 2
      sampled_ids:
      - DEMO-27
      - DEMO-28
    std:
      pool_count: 2
      sampled_count: 2
      sampled_ids:
      - DEMO-31
      - DEMO-32
    vc:
      pool_count: 2
      sampled_count: 2
      sampled_ids:
      - DEMO-33
      - DEMO-34
  by_axis:
    format:
      conf: 3
      gov: 3
      nature: 2
      news: 9
      niche: 6
      oss: 2
      paper: 2
      patent: 2
      std: 2
      vc: 2
    geographic:
      AF: 4
      CN: 4
      IN_SEA: 2
      JP_KR: 3
      LATAM: 4
      MENA: 3
      RU_EE: 2
      US_EU: 11
    scale:
      macro: 11
      meso: 14
      micro: 8
    temporal:
      T-0: 18
      T-100Y+: 1
      T-1Y: 6
      T-50Y: 2
      T-5Y: 6
  by_domain:
    D01:
      channel_ids:
      - DEMO-01
      - DEMO-22
      - DEMO-33
      entries_routed: 14
      items: 3
    D06:
      channel_ids:
      - DEMO-01
      - DEMO-12
      - DEMO-33
      entries_routed: 26
      items: 3
  persona_assignment:
    D01:
    - P1
    - P5
    D06:
    - P2
    - P7
  channel_assignment:
    P1:
    - DEMO-09
    - DEMO-11
    - DEMO-16
    - DEMO-19
    - DEMO-27
    - DEMO-30
    - DEMO-36
    P2:
    - DEMO-03
    - DEMO-04
    - DEMO-05
    - DEMO-12
    - DEMO-20
    - DEMO-23
    - DEMO-24
    - DEMO-25
    - DEMO-31
    - DEMO-33
    P5:
    - DEMO-01
    - DEMO-13
    - DEMO-15
    - DEMO-18
    - DEMO-29
    - DEMO-35
    - DEMO-37
    P7:
    - DEMO-02
    - DEMO-06
    - DEMO-07
    - DEMO-08
    - DEMO-22
    - DEMO-26
    - DEMO-28
    - DEMO-32
    - DEMO-34
  diversity_check:
    passed: true
    rules:
    - rule: size
      met: true
      detail: 33 channels, for a range of 32 to 48
    - rule: shard_coverage
      met: true
      detail: 10 shards, of 10 needed
    - rule: geographic_coverage
      met: true
      detail: 8 regions, of 6 needed
    - rule: temporal_coverage
      met: true
      detail: 5 temporal cells, of 5 needed
    - rule: scale_coverage
      met: true
      detail: 3 scale cells, of 3 needed
    - rule: max_single_region_share
      met: true
      detail: US_EU is 33.3% of the sample; cap 40%
    - rule: max_single_format_share
      met: true
      detail: news is 27.3% of the sample; cap 30%
    max_region_share: 0.3333
    max_format_share: 0.2727
  channels:
  - id: DEMO-01
    name: Meridian Dispatch
    url: https://meridian-dispatch.example/
    shard: news
    axis:
      temporal: T-0
      geographic: US_EU
      format: news
      scale: macro
    language: en
    publisher: null
    trust: 0.8
    domains: []
    wave: 1
    persona_id: P5
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed_link
    source_url: https://meridian-dispatch.example/syndication/latest.rss
    title: Meridian Dispatch
    link_host: meridian-dispatch.example
    unchanged: false
    entries: 66
    new_entries: 66
    routed:
      D01: 1
      D06: 4
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-02
    name: The Monsoon Post
    url: https://monsoon-post.example/
    shard: news
    axis:
      temporal: T-0
      geographic: IN_SEA
      format: news
      scale: macro
    language: en
    publisher: null
    trust: 0.7
    domains: []
    wave: 1
    persona_id: P7
    reason: covers the shard news
    outcome: ok
    method: feed_link
    source_url: https://monsoon-post.example/syndication/latest.atom
    title: The Monsoon Post
    link_host: monsoon-post.example
    unchanged: false
    entries: 53
    new_entries: 53
    routed:
      D06: 2
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-03
    name: Baobab Business Daily
    url: https://baobab-business.example/
    shard: news
    axis:
      temporal: T-0
      geographic: AF
      format: news
      scale: macro
    language: en
    publisher: null
    trust: 0.7
    domains: []
    wave: 1
    persona_id: P2
    reason: 'rotation: not sampled yet'
    outcome: ok
    method: feed_path
    source_url: https://baobab-business.example/feed
    title: Baobab Business Daily
    link_host: baobab-business.example
    unchanged: false
    entries: 42
    new_entries: 42
    routed:
      D01: 1
      D06: 2
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-04
    name: Pearl Delta Wire
    url: https://pearl-delta-wire.example/rss.xml
    shard: news
    axis:
      temporal: T-0
      geographic: CN
      format: news
      scale: macro
    language: en
    publisher: null
    trust: 0.5
    domains: []
    wave: 1
    persona_id: P2
    reason: 'rotation: not sampled yet'
    outcome: ok
    method: feed
    source_url: https://pearl-delta-wire.example/rss.xml
    title: Pearl Delta Wire
    link_host: pearl-delta-wire.example
    unchanged: false
    entries: 35
    new_entries: 35
    routed:
      D01: 1
      D06: 2
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-05
    name: 새벽테크
    url: https://saebyeok-tech.example/
    shard: news
    axis:
      temporal: T-0
      geographic: JP_KR
      format: news
      scale: meso
    language: ko
    publisher: null
    trust: 0.7
    domains: []
    wave: 1
    persona_id: P2
    reason: 'rotation: not sampled yet'
    outcome: ok
    method: feed_link
    source_url: https://saebyeok-tech.example/syndication/latest.rss
    title: 새벽테크
    link_host: saebyeok-tech.example
    unchanged: false
    entries: 17
    new_entries: 17
    routed:
      D01: 1
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-06
    name: 潮汐科技报
    url: https://chaoxi-keji.example/
    shard: news
    axis:
      temporal: T-0
      geographic: CN
      format: news
      scale: meso
    language: zh-CN
    publisher: null
    trust: 0.6
    domains: []
    wave: 1
    persona_id: P7
    reason: 'rotation: not sampled yet'
    outcome: ok
    method: feed_link
    source_url: https://chaoxi-keji.example/syndication/latest.rss
    title: 潮汐科技报
    link_host: chaoxi-keji.example
    unchanged: false
    entries: 16
    new_entries: 16
    routed: {}
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-07
    name: Brújula Austral
    url: https://brujula-austral.example/
    shard: news
    axis:
      temporal: T-0
      geographic: LATAM
      format: news
      scale: macro
    language: es
    publisher: null
    trust: 0.7
    domains: []
    wave: 1
    persona_id: P7
    reason: 'rotation: not sampled yet'
    outcome: ok
    method: feed_path
    source_url: https://brujula-austral.example/feed
    title: Brújula Austral
    link_host: brujula-austral.example
    unchanged: false
    entries: 13
    new_entries: 13
    routed:
      D06: 1
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-08
    name: منارة الغد
    url: https://manarat-alghad.example/
    shard: news
    axis:
      temporal: T-0
      geographic: MENA
      format: news
      scale: macro
    language: ar
    publisher: null
    trust: 0.6
    domains: []
    wave: 1
    persona_id: P7
    reason: covers the geographic cell MENA
    outcome: ok
    method: feed_link
    source_url: https://manarat-alghad.example/syndication/latest.rss
    title: منارة الغد
    link_host: manarat-alghad.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed:
      D01: 1
    span:
      first: '2026-05-06'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-09
    name: Вектор завтра
    url: https://vektor-zavtra.example/rss.xml
    shard: news
    axis:
      temporal: T-0
      geographic: RU_EE
      format: news
      scale: meso
    language: ru
    publisher: null
    trust: 0.6
    domains: []
    wave: 1
    persona_id: P1
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed
    source_url: https://vektor-zavtra.example/rss.xml
    title: Вектор завтра
    link_host: vektor-zavtra.example
    unchanged: false
    entries: 15
    new_entries: 15
    routed:
      D01: 1
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-11
    name: Perigee Notes
    url: https://perigee-notes.example/
    shard: niche
    axis:
      temporal: T-0
      geographic: US_EU
      format: niche
      scale: meso
    language: en
    publisher: null
    trust: 0.7
    domains:
    - D05
    wave: 1
    persona_id: P1
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed_link
    source_url: https://perigee-notes.example/syndication/latest.atom
    title: Perigee Notes
    link_host: perigee-notes.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed: {}
    span:
      first: '2026-05-05'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-12
    name: The Busbar Brief
    url: https://busbar-brief.example/rss.xml
    shard: niche
    axis:
      temporal: T-0
      geographic: US_EU
      format: niche
      scale: meso
    language: en
    publisher: null
    trust: 0.7
    domains:
    - D06
    - D08
    wave: 1
    persona_id: P2
    reason: covers the shard niche; tagged as a specialist in D06
    outcome: ok
    method: feed
    source_url: https://busbar-brief.example/rss.xml
    title: The Busbar Brief
    link_host: busbar-brief.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed:
      D06: 5
    span:
      first: '2026-05-05'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-13
    name: Dropped Packet
    url: https://dropped-packet.example/feed.json
    shard: niche
    axis:
      temporal: T-0
      geographic: RU_EE
      format: niche
      scale: micro
    language: en
    publisher: null
    trust: 0.7
    domains:
    - D10
    wave: 1
    persona_id: P5
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed
    source_url: https://dropped-packet.example/feed.json
    title: Dropped Packet
    link_host: dropped-packet.example
    unchanged: false
    entries: 16
    new_entries: 16
    routed: {}
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-15
    name: Strait & Cargo
    url: https://strait-and-cargo.example/
    shard: niche
    axis:
      temporal: T-1Y
      geographic: MENA
      format: niche
      scale: macro
    language: en
    publisher: null
    trust: 0.7
    domains:
    - D13
    - shipping
    wave: 2
    persona_id: P5
    reason: 'replaces DEMO-37: not read yet, and its shard suits D01'
    outcome: ok
    method: feed_path
    source_url: https://strait-and-cargo.example/feed
    title: Strait & Cargo
    link_host: strait-and-cargo.example
    unchanged: false
    entries: 12
    new_entries: 12
    routed: {}
    span:
      first: '2026-05-04'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-16
    name: Safra Adiante
    url: https://safra-adiante.example/
    shard: niche
    axis:
      temporal: T-0
      geographic: LATAM
      format: niche
      scale: meso
    language: pt
    publisher: null
    trust: 0.7
    domains:
    - D12
    wave: 1
    persona_id: P1
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed_link
    source_url: https://safra-adiante.example/syndication/latest.rss
    title: Safra Adiante
    link_host: safra-adiante.example
    unchanged: false
    entries: 10
    new_entries: 10
    routed: {}
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-18
    name: からくり新報
    url: https://karakuri-shimpo.example/
    shard: niche
    axis:
      temporal: T-0
      geographic: JP_KR
      format: niche
      scale: meso
    language: ja
    publisher: null
    trust: 0.7
    domains:
    - D03
    - D07
    wave: 1
    persona_id: P5
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed_link
    source_url: https://karakuri-shimpo.example/syndication/latest.atom
    title: からくり新報
    link_host: karakuri-shimpo.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed: {}
    span:
      first: '2026-05-04'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-19
    name: Larkfield Preprints
    url: https://larkfield-preprints.example/atom.xml
    shard: paper
    axis:
      temporal: T-1Y
      geographic: US_EU
      format: paper
      scale: micro
    language: en
    publisher: null
    trust: 0.8
    domains:
    - D01
    - D02
    wave: 1
    persona_id: P1
    reason: covers the shard paper; tagged as a specialist in D01
    outcome: ok
    method: feed
    source_url: https://larkfield-preprints.example/atom.xml
    title: Larkfield Preprints
    link_host: larkfield-preprints.example
    unchanged: false
    entries: 26
    new_entries: 26
    routed:
      D01: 3
      D06: 1
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-20
    name: Rift Clinical Letters
    url: https://rift-clinical-letters.example/rss.xml
    shard: paper
    axis:
      temporal: T-5Y
      geographic: AF
      format: paper
      scale: micro
    language: en
    publisher: null
    trust: 0.9
    domains:
    - D09
    wave: 1
    persona_id: P2
    reason: not read yet, and its shard suits D06
    outcome: ok
    method: feed
    source_url: https://rift-clinical-letters.example/rss.xml
    title: Rift Clinical Letters
    link_host: rift-clinical-letters.example
    unchanged: false
    entries: 10
    new_entries: 10
    routed: {}
    span:
      first: '2026-05-05'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-22
    name: Atlantic Rulebook
    url: https://atlantic-rulebook.example/atom.xml
    shard: gov
    axis:
      temporal: T-1Y
      geographic: US_EU
      format: gov
      scale: macro
    language: en
    publisher: null
    trust: 1.0
    domains: []
    wave: 1
    persona_id: P7
    reason: 'rotation: not sampled yet'
    outcome: ok
    method: feed
    source_url: https://atlantic-rulebook.example/atom.xml
    title: Atlantic Rulebook
    link_host: atlantic-rulebook.example
    unchanged: false
    entries: 44
    new_entries: 44
    routed:
      D01: 1
      D06: 2
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-23
    name: Cordillera Policy Bulletin
    url: https://cordillera-bulletin.example/
    shard: gov
    axis:
      temporal: T-5Y
      geographic: LATAM
      format: gov
      scale: macro
    language: en
    publisher: null
    trust: 0.9
    domains: []
    wave: 1
    persona_id: P2
    reason: covers the shard gov
    outcome: ok
    method: listing
    source_url: https://cordillera-bulletin.example/
    title: Cordillera Policy Bulletin
    link_host: cordillera-bulletin.example
    unchanged: false
    entries: 13
    new_entries: 13
    routed:
      D06: 1
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-24
    name: Dhow Policy Register
    url: https://dhow-policy-register.example/
    shard: gov
    axis:
      temporal: T-5Y
      geographic: MENA
      format: gov
      scale: macro
    language: en
    publisher: null
    trust: 0.9
    domains: []
    wave: 1
    persona_id: P2
    reason: not read yet, and its shard suits D06
    outcome: ok
    method: sitemap
    source_url: https://dhow-policy-register.example/sitemap-news.xml
    title: Dhow Policy Register
    link_host: dhow-policy-register.example
    unchanged: false
    entries: 12
    new_entries: 12
    routed:
      D06: 1
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-25
    name: Acacia Field Station
    url: https://acacia-field-station.example/
    shard: nature
    axis:
      temporal: T-100Y+
      geographic: AF
      format: nature
      scale: macro
    language: en
    publisher: null
    trust: 0.9
    domains:
    - D08
    - D12
    wave: 1
    persona_id: P2
    reason: covers the temporal cell T-100Y+
    outcome: ok
    method: feed_link
    source_url: https://acacia-field-station.example/syndication/latest.rss
    title: Acacia Field Station
    link_host: acacia-field-station.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed: {}
    span:
      first: '2026-06-11'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-26
    name: Carnets du vivant
    url: https://carnets-du-vivant.example/
    shard: nature
    axis:
      temporal: T-50Y
      geographic: US_EU
      format: nature
      scale: meso
    language: fr
    publisher: null
    trust: 0.8
    domains:
    - D04
    - D08
    - D09
    wave: 1
    persona_id: P7
    reason: not read yet, and its shard suits D06
    outcome: ok
    method: feed_path
    source_url: https://carnets-du-vivant.example/feed
    title: Carnets du vivant
    link_host: carnets-du-vivant.example
    unchanged: false
    entries: 11
    new_entries: 11
    routed: {}
    span:
      first: '2026-06-08'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-27
    name: Claim One
    url: https://claim-one.example/
    shard: patent
    axis:
      temporal: T-5Y
      geographic: US_EU
      format: patent
      scale: micro
    language: en
    publisher: null
    trust: 0.8
    domains: []
    wave: 1
    persona_id: P1
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed_link
    source_url: https://claim-one.example/syndication/latest.rss
    title: Claim One
    link_host: claim-one.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed: {}
    span:
      first: '2026-05-05'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-28
    name: Jade Filings Monitor
    url: https://jade-filings.example/
    shard: patent
    axis:
      temporal: T-5Y
      geographic: CN
      format: patent
      scale: micro
    language: en
    publisher: null
    trust: 0.7
    domains: []
    wave: 1
    persona_id: P7
    reason: covers the shard patent
    outcome: ok
    method: listing
    source_url: https://jade-filings.example/
    title: Jade Filings Monitor
    link_host: jade-filings.example
    unchanged: false
    entries: 10
    new_entries: 10
    routed:
      D06: 1
    span:
      first: '2026-05-05'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-29
    name: Merge Window Weekly
    url: https://merge-window-weekly.example/atom.xml
    shard: oss
    axis:
      temporal: T-0
      geographic: US_EU
      format: oss
      scale: micro
    language: en
    publisher: null
    trust: 0.7
    domains: []
    wave: 1
    persona_id: P5
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed
    source_url: https://merge-window-weekly.example/atom.xml
    title: Merge Window Weekly
    link_host: merge-window-weekly.example
    unchanged: false
    entries: 17
    new_entries: 17
    routed:
      D01: 1
    span:
      first: '2026-05-06'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-30
    name: Forks & Chai
    url: https://forks-and-chai.example/feed.json
    shard: oss
    axis:
      temporal: T-0
      geographic: IN_SEA
      format: oss
      scale: micro
    language: en
    publisher: null
    trust: 0.6
    domains: []
    wave: 1
    persona_id: P1
    reason: covers the shard oss
    outcome: ok
    method: feed
    source_url: https://forks-and-chai.example/feed.json
    title: Forks & Chai
    link_host: forks-and-chai.example
    unchanged: false
    entries: 11
    new_entries: 11
    routed: {}
    span:
      first: '2026-05-05'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-31
    name: Draft & Ballot
    url: https://draft-and-ballot.example/
    shard: std
    axis:
      temporal: T-50Y
      geographic: US_EU
      format: std
      scale: meso
    language: en
    publisher: null
    trust: 0.9
    domains: []
    wave: 1
    persona_id: P2
    reason: covers the shard std
    outcome: ok
    method: feed_link
    source_url: https://draft-and-ballot.example/syndication/latest.rss
    title: Draft & Ballot
    link_host: draft-and-ballot.example
    unchanged: false
    entries: 15
    new_entries: 15
    routed:
      D06: 1
    span:
      first: '2026-05-07'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-32
    name: Pacific Interop Circular
    url: https://pacific-interop.example/
    shard: std
    axis:
      temporal: T-5Y
      geographic: JP_KR
      format: std
      scale: meso
    language: en
    publisher: null
    trust: 0.9
    domains: []
    wave: 1
    persona_id: P7
    reason: not read yet, and its shard suits D06
    outcome: ok
    method: sitemap
    source_url: https://pacific-interop.example/sitemap-news.xml
    title: Pacific Interop Circular
    link_host: pacific-interop.example
    unchanged: false
    entries: 13
    new_entries: 13
    routed: {}
    span:
      first: '2026-05-06'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-33
    name: Cap Table Courier
    url: https://cap-table-courier.example/rss.xml
    shard: vc
    axis:
      temporal: T-0
      geographic: US_EU
      format: vc
      scale: meso
    language: en
    publisher: null
    trust: 0.6
    domains: []
    wave: 1
    persona_id: P2
    reason: not read yet, and its shard suits D06
    outcome: ok
    method: feed
    source_url: https://cap-table-courier.example/rss.xml
    title: Cap Table Courier
    link_host: cap-table-courier.example
    unchanged: false
    entries: 48
    new_entries: 48
    routed:
      D01: 1
      D06: 1
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-34
    name: Condor Dealflow
    url: https://condor-dealflow.example/
    shard: vc
    axis:
      temporal: T-0
      geographic: LATAM
      format: vc
      scale: meso
    language: en
    publisher: null
    trust: 0.5
    domains: []
    wave: 1
    persona_id: P7
    reason: covers the shard vc
    outcome: ok
    method: feed_path
    source_url: https://condor-dealflow.example/feed
    title: Condor Dealflow
    link_host: condor-dealflow.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed: {}
    span:
      first: '2026-05-06'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-35
    name: Hallway Proceedings
    url: https://hallway-proceedings.example/
    shard: conf
    axis:
      temporal: T-1Y
      geographic: US_EU
      format: conf
      scale: micro
    language: en
    publisher: null
    trust: 0.7
    domains: []
    wave: 1
    persona_id: P5
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed_link
    source_url: https://hallway-proceedings.example/syndication/latest.rss
    title: Hallway Proceedings
    link_host: hallway-proceedings.example
    unchanged: false
    entries: 27
    new_entries: 27
    routed:
      D01: 1
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-36
    name: Lantern Podium
    url: https://lantern-podium.example/
    shard: conf
    axis:
      temporal: T-1Y
      geographic: CN
      format: conf
      scale: meso
    language: en
    publisher: null
    trust: 0.6
    domains: []
    wave: 1
    persona_id: P1
    reason: not read yet, and its shard suits D01
    outcome: ok
    method: feed_link
    source_url: https://lantern-podium.example/syndication/latest.atom
    title: Lantern Podium
    link_host: lantern-podium.example
    unchanged: false
    entries: 15
    new_entries: 15
    routed:
      D01: 1
      D06: 1
    span:
      first: '2026-05-06'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-37
    name: Savanna Expo Diary
    url: https://savanna-expo-diary.example/
    shard: conf
    axis:
      temporal: T-1Y
      geographic: AF
      format: conf
      scale: meso
    language: en
    publisher: null
    trust: 0.5
    domains: []
    wave: 1
    persona_id: P5
    reason: covers the shard conf
    outcome: failed
    method: null
    source_url: null
    title: null
    link_host: null
    unchanged: false
    entries: 0
    new_entries: 0
    routed: {}
    span: null
    warnings: []
    error_kind: http
    error: savanna-expo-diary.example answered HTTP 404 Not Found
    retry_at: null
  swept:
  - id: DEMO-10
    name: Wafer & Lathe
    url: https://wafer-and-lathe.example/
    shard: niche
    axis:
      temporal: T-0
      geographic: JP_KR
      format: niche
      scale: meso
    language: en
    publisher: null
    trust: 0.8
    domains:
    - D07
    - D11
    wave: 0
    persona_id: ''
    reason: sweep
    outcome: ok
    method: feed_link
    source_url: https://wafer-and-lathe.example/syndication/latest.rss
    title: Wafer & Lathe
    link_host: wafer-and-lathe.example
    unchanged: false
    entries: 15
    new_entries: 15
    routed: {}
    span:
      first: '2026-05-07'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-14
    name: Settlement Day
    url: https://settlement-day.example/
    shard: niche
    axis:
      temporal: T-0
      geographic: IN_SEA
      format: niche
      scale: meso
    language: en
    publisher: null
    trust: 0.6
    domains:
    - D14
    wave: 0
    persona_id: ''
    reason: sweep
    outcome: ok
    method: feed_link
    source_url: https://settlement-day.example/syndication/latest.rss
    title: Settlement Day
    link_host: settlement-day.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed: {}
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-17
    name: Werkhalle Heute
    url: https://werkhalle-heute.example/
    shard: niche
    axis:
      temporal: T-0
      geographic: US_EU
      format: niche
      scale: meso
    language: de
    publisher: null
    trust: 0.7
    domains:
    - D11
    - D03
    wave: 0
    persona_id: ''
    reason: sweep
    outcome: ok
    method: feed_link
    source_url: https://werkhalle-heute.example/syndication/latest.rss
    title: Werkhalle Heute
    link_host: werkhalle-heute.example
    unchanged: false
    entries: 14
    new_entries: 14
    routed:
      D06: 1
    span:
      first: '2026-05-03'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  - id: DEMO-21
    name: Banyan Bench Reports
    url: https://banyan-bench.example/
    shard: paper
    axis:
      temporal: T-1Y
      geographic: IN_SEA
      format: paper
      scale: micro
    language: en
    publisher: null
    trust: 0.9
    domains:
    - D04
    wave: 0
    persona_id: ''
    reason: sweep
    outcome: ok
    method: feed_link
    source_url: https://banyan-bench.example/syndication/latest.rss
    title: Banyan Bench Reports
    link_host: banyan-bench.example
    unchanged: false
    entries: 11
    new_entries: 11
    routed: {}
    span:
      first: '2026-05-04'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
  skipped: {}
  removed: []
