format_version: 1
sampling:
  round_id: TCX-20260612-001
  rng_seed: 1
  all_channels: true
  total_pool: 37
  total_sampled: 37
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
      sampled_count: 9
      sampled_ids:
      - DEMO-10
      - DEMO-11
      - DEMO-12
      - DEMO-13
      - DEMO-14
      - DEMO-15
      - DEMO-16
      - DEMO-17
      - DEMO-18
    oss:
      pool_count: 2
      sampled_count: 2
      sampled_ids:
      - DEMO-29
      - DEMO-30
    paper:
      pool_count: 3
      sampled_count: 3
      sampled_ids:
      - DEMO-19
      - DEMO-20
      - DEMO-21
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
      niche: 9
      oss: 2
      paper: 3
      patent: 2
      std: 2
      vc: 2
    geographic:
      AF: 4
      CN: 4
      IN_SEA: 4
      JP_KR: 4
      LATAM: 4
      MENA: 3
      RU_EE: 2
      US_EU: 12
    scale:
      macro: 11
      meso: 17
      micro: 9
    temporal:
      T-0: 21
      T-100Y+: 1
      T-1Y: 7
      T-50Y: 2
      T-5Y: 6
  by_domain:
    D01:
      channel_ids:
      - DEMO-01
      - DEMO-02
      - DEMO-05
      - DEMO-07
      - DEMO-08
      - DEMO-19
      - DEMO-22
      - DEMO-31
      - DEMO-33
      entries_routed: 20
      items: 10
    D02:
      channel_ids:
      - DEMO-06
      - DEMO-18
      - DEMO-19
      - DEMO-22
      - DEMO-27
      - DEMO-29
      - DEMO-32
      - DEMO-33
      - DEMO-35
      entries_routed: 19
      items: 10
    D03:
      channel_ids:
      - DEMO-01
      - DEMO-03
      - DEMO-04
      - DEMO-09
      - DEMO-17
      - DEMO-18
      - DEMO-19
      - DEMO-33
      - DEMO-36
      entries_routed: 19
      items: 10
    D04:
      channel_ids:
      - DEMO-01
      - DEMO-02
      - DEMO-06
      - DEMO-21
      - DEMO-22
      - DEMO-25
      - DEMO-33
      entries_routed: 23
      items: 10
    D05:
      channel_ids:
      - DEMO-02
      - DEMO-03
      - DEMO-06
      - DEMO-07
      - DEMO-11
      - DEMO-18
      - DEMO-22
      - DEMO-27
      - DEMO-32
      entries_routed: 19
      items: 10
    D06:
      channel_ids:
      - DEMO-03
      - DEMO-07
      - DEMO-08
      - DEMO-12
      - DEMO-17
      - DEMO-22
      - DEMO-23
      - DEMO-24
      - DEMO-31
      - DEMO-35
      entries_routed: 21
      items: 10
    D07:
      channel_ids:
      - DEMO-01
      - DEMO-05
      - DEMO-06
      - DEMO-10
      - DEMO-18
      - DEMO-19
      - DEMO-22
      - DEMO-29
      entries_routed: 20
      items: 10
    D08:
      channel_ids:
      - DEMO-01
      - DEMO-02
      - DEMO-03
      - DEMO-07
      - DEMO-12
      - DEMO-16
      - DEMO-22
      - DEMO-25
      - DEMO-26
      entries_routed: 16
      items: 10
    D09:
      channel_ids:
      - DEMO-02
      - DEMO-07
      - DEMO-08
      - DEMO-20
      - DEMO-22
      - DEMO-23
      - DEMO-26
      - DEMO-35
      entries_routed: 19
      items: 10
    D10:
      channel_ids:
      - DEMO-03
      - DEMO-05
      - DEMO-09
      - DEMO-13
      - DEMO-22
      - DEMO-23
      - DEMO-24
      - DEMO-29
      entries_routed: 23
      items: 10
    D11:
      channel_ids:
      - DEMO-06
      - DEMO-10
      - DEMO-17
      - DEMO-18
      - DEMO-22
      - DEMO-28
      - DEMO-31
      - DEMO-33
      - DEMO-36
      entries_routed: 16
      items: 10
    D12:
      channel_ids:
      - DEMO-02
      - DEMO-07
      - DEMO-18
      - DEMO-22
      - DEMO-25
      - DEMO-27
      - DEMO-33
      - DEMO-34
      entries_routed: 17
      items: 10
    D13:
      channel_ids:
      - DEMO-01
      - DEMO-02
      - DEMO-07
      - DEMO-09
      - DEMO-15
      - DEMO-18
      - DEMO-22
      - DEMO-23
      entries_routed: 17
      items: 10
    D14:
      channel_ids:
      - DEMO-02
      - DEMO-03
      - DEMO-05
      - DEMO-14
      - DEMO-16
      - DEMO-22
      - DEMO-24
      - DEMO-31
      - DEMO-34
      entries_routed: 18
      items: 10
  persona_assignment:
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
  channel_assignment:
    P1:
    - DEMO-01
    - DEMO-15
    - DEMO-29
    P2:
    - DEMO-02
    - DEMO-16
    - DEMO-30
    P3:
    - DEMO-03
    - DEMO-17
    - DEMO-31
    P4:
    - DEMO-04
    - DEMO-18
    - DEMO-32
    P5:
    - DEMO-05
    - DEMO-19
    - DEMO-33
    P6:
    - DEMO-06
    - DEMO-20
    - DEMO-34
    P7:
    - DEMO-07
    - DEMO-21
    - DEMO-35
    P8:
    - DEMO-08
    - DEMO-22
    - DEMO-36
    P9:
    - DEMO-09
    - DEMO-23
    - DEMO-37
    P10:
    - DEMO-10
    - DEMO-24
    P11:
    - DEMO-11
    - DEMO-25
    P12:
    - DEMO-12
    - DEMO-26
    P13:
    - DEMO-13
    - DEMO-27
    P14:
    - DEMO-14
    - DEMO-28
  diversity_check:
    passed: true
    rules: []
    max_region_share: 0.3243
    max_format_share: 0.2432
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
    persona_id: P1
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://meridian-dispatch.example/syndication/latest.rss
    unchanged: false
    entries: 54
    new_entries: 20
    routed:
      D01: 2
      D02: 1
      D03: 2
      D04: 1
      D05: 1
      D06: 1
      D07: 1
      D08: 2
      D09: 1
      D10: 1
      D11: 1
      D13: 2
      D14: 1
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
    persona_id: P2
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://monsoon-post.example/syndication/latest.atom
    unchanged: false
    entries: 46
    new_entries: 17
    routed:
      D01: 1
      D02: 1
      D03: 1
      D04: 2
      D05: 1
      D06: 1
      D07: 1
      D08: 1
      D09: 1
      D11: 1
      D12: 2
      D13: 2
      D14: 1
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
    persona_id: P3
    reason: --all-channels
    outcome: ok
    method: feed_path
    source_url: https://baobab-business.example/feed
    unchanged: false
    entries: 41
    new_entries: 15
    routed:
      D01: 1
      D03: 1
      D05: 2
      D06: 2
      D08: 1
      D09: 1
      D10: 1
      D12: 1
      D13: 2
      D14: 2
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
    persona_id: P4
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://pearl-delta-wire.example/rss.xml
    unchanged: false
    entries: 29
    new_entries: 8
    routed:
      D01: 2
      D03: 1
      D06: 1
      D07: 1
      D10: 1
      D13: 1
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
    wave: 2
    persona_id: P5
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://saebyeok-tech.example/syndication/latest.rss
    unchanged: false
    entries: 16
    new_entries: 7
    routed:
      D01: 1
      D02: 1
      D03: 1
      D07: 1
      D09: 1
      D10: 1
      D14: 1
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
    wave: 2
    persona_id: P6
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://chaoxi-keji.example/syndication/latest.rss
    unchanged: false
    entries: 16
    new_entries: 9
    routed:
      D01: 1
      D02: 1
      D04: 1
      D05: 1
      D07: 1
      D08: 1
      D11: 1
      D12: 1
      D13: 1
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
    wave: 2
    persona_id: P7
    reason: --all-channels
    outcome: ok
    method: feed_path
    source_url: https://brujula-austral.example/feed
    unchanged: false
    entries: 13
    new_entries: 8
    routed:
      D01: 1
      D05: 1
      D06: 1
      D08: 1
      D09: 1
      D12: 1
      D13: 1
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
    wave: 2
    persona_id: P8
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://manarat-alghad.example/syndication/latest.rss
    unchanged: false
    entries: 14
    new_entries: 8
    routed:
      D01: 1
      D05: 1
      D06: 1
      D09: 1
      D12: 1
      D14: 1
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
    wave: 3
    persona_id: P9
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://vektor-zavtra.example/rss.xml
    unchanged: false
    entries: 15
    new_entries: 8
    routed:
      D01: 1
      D02: 1
      D03: 1
      D04: 1
      D10: 1
      D13: 1
      D14: 1
    span:
      first: '2026-05-02'
      last: '2026-06-12'
    warnings: []
    error_kind: null
    error: null
    retry_at: null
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
    wave: 3
    persona_id: P10
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://wafer-and-lathe.example/syndication/latest.rss
    unchanged: false
    entries: 14
    new_entries: 8
    routed:
      D02: 1
      D07: 5
      D11: 2
    span:
      first: '2026-05-07'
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
    wave: 3
    persona_id: P11
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://perigee-notes.example/syndication/latest.atom
    unchanged: false
    entries: 12
    new_entries: 6
    routed:
      D05: 6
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
    wave: 3
    persona_id: P12
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://busbar-brief.example/rss.xml
    unchanged: false
    entries: 11
    new_entries: 5
    routed:
      D06: 4
      D08: 1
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
    wave: 4
    persona_id: P13
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://dropped-packet.example/feed.json
    unchanged: false
    entries: 14
    new_entries: 7
    routed:
      D10: 7
    span:
      first: '2026-05-03'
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
    wave: 4
    persona_id: P14
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://settlement-day.example/syndication/latest.rss
    unchanged: false
    entries: 13
    new_entries: 5
    routed:
      D10: 1
      D14: 4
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
    wave: 1
    persona_id: P1
    reason: --all-channels
    outcome: ok
    method: feed_path
    source_url: https://strait-and-cargo.example/feed
    unchanged: false
    entries: 11
    new_entries: 3
    routed:
      D13: 3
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
    persona_id: P2
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://safra-adiante.example/syndication/latest.rss
    unchanged: false
    entries: 10
    new_entries: 4
    routed:
      D08: 1
      D12: 2
      D14: 1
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
    wave: 1
    persona_id: P3
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://werkhalle-heute.example/syndication/latest.rss
    unchanged: false
    entries: 13
    new_entries: 4
    routed:
      D03: 1
      D06: 1
      D11: 2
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
    persona_id: P4
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://karakuri-shimpo.example/syndication/latest.atom
    unchanged: false
    entries: 14
    new_entries: 8
    routed:
      D02: 1
      D03: 1
      D05: 1
      D07: 1
      D09: 1
      D11: 1
      D12: 1
      D13: 1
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
    wave: 2
    persona_id: P5
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://larkfield-preprints.example/atom.xml
    unchanged: false
    entries: 26
    new_entries: 10
    routed:
      D01: 1
      D02: 2
      D03: 1
      D04: 1
      D06: 1
      D07: 2
      D08: 1
      D10: 1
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
    wave: 2
    persona_id: P6
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://rift-clinical-letters.example/rss.xml
    unchanged: false
    entries: 10
    new_entries: 4
    routed:
      D09: 4
    span:
      first: '2026-05-05'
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
    wave: 2
    persona_id: P7
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://banyan-bench.example/syndication/latest.rss
    unchanged: false
    entries: 11
    new_entries: 5
    routed:
      D04: 4
      D12: 1
    span:
      first: '2026-05-04'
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
    wave: 2
    persona_id: P8
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://atlantic-rulebook.example/atom.xml
    unchanged: false
    entries: 41
    new_entries: 16
    routed:
      D01: 1
      D02: 1
      D03: 1
      D04: 2
      D05: 1
      D06: 1
      D07: 1
      D08: 1
      D09: 2
      D10: 1
      D11: 1
      D12: 1
      D13: 1
      D14: 1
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
    wave: 3
    persona_id: P9
    reason: --all-channels
    outcome: ok
    method: listing
    source_url: https://cordillera-bulletin.example/
    unchanged: false
    entries: 13
    new_entries: 5
    routed:
      D06: 1
      D09: 1
      D10: 1
      D13: 1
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
    wave: 3
    persona_id: P10
    reason: --all-channels
    outcome: ok
    method: sitemap
    source_url: https://dhow-policy-register.example/sitemap-news.xml
    unchanged: false
    entries: 12
    new_entries: 5
    routed:
      D06: 1
      D08: 1
      D10: 1
      D13: 1
      D14: 1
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
    wave: 3
    persona_id: P11
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://acacia-field-station.example/syndication/latest.rss
    unchanged: false
    entries: 14
    new_entries: 5
    routed:
      D04: 1
      D08: 2
      D12: 2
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
    wave: 3
    persona_id: P12
    reason: --all-channels
    outcome: ok
    method: feed_path
    source_url: https://carnets-du-vivant.example/feed
    unchanged: false
    entries: 11
    new_entries: 4
    routed:
      D04: 1
      D08: 1
      D09: 1
      D12: 1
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
    wave: 4
    persona_id: P13
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://claim-one.example/syndication/latest.rss
    unchanged: false
    entries: 14
    new_entries: 7
    routed:
      D01: 1
      D02: 1
      D04: 1
      D05: 1
      D07: 1
      D09: 1
      D12: 1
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
    wave: 4
    persona_id: P14
    reason: --all-channels
    outcome: ok
    method: listing
    source_url: https://jade-filings.example/
    unchanged: false
    entries: 10
    new_entries: 5
    routed:
      D03: 1
      D04: 1
      D06: 1
      D07: 1
      D11: 1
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
    persona_id: P1
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://merge-window-weekly.example/atom.xml
    unchanged: false
    entries: 16
    new_entries: 8
    routed:
      D01: 1
      D02: 1
      D03: 1
      D04: 1
      D07: 1
      D10: 2
      D11: 1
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
    persona_id: P2
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://forks-and-chai.example/feed.json
    unchanged: false
    entries: 11
    new_entries: 4
    routed:
      D01: 1
      D02: 1
      D10: 1
      D14: 1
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
    persona_id: P3
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://draft-and-ballot.example/syndication/latest.rss
    unchanged: false
    entries: 15
    new_entries: 8
    routed:
      D01: 1
      D03: 1
      D06: 1
      D08: 1
      D09: 1
      D10: 1
      D11: 1
      D14: 1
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
    persona_id: P4
    reason: --all-channels
    outcome: ok
    method: sitemap
    source_url: https://pacific-interop.example/sitemap-news.xml
    unchanged: false
    entries: 13
    new_entries: 5
    routed:
      D02: 2
      D05: 1
      D07: 1
      D11: 1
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
    wave: 2
    persona_id: P5
    reason: --all-channels
    outcome: ok
    method: feed
    source_url: https://cap-table-courier.example/rss.xml
    unchanged: false
    entries: 43
    new_entries: 15
    routed:
      D01: 1
      D02: 1
      D03: 2
      D04: 3
      D05: 1
      D06: 1
      D07: 1
      D08: 1
      D10: 1
      D11: 1
      D12: 1
      D14: 1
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
    wave: 2
    persona_id: P6
    reason: --all-channels
    outcome: ok
    method: feed_path
    source_url: https://condor-dealflow.example/feed
    unchanged: false
    entries: 13
    new_entries: 6
    routed:
      D03: 1
      D04: 1
      D11: 1
      D12: 1
      D14: 1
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
    wave: 2
    persona_id: P7
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://hallway-proceedings.example/syndication/latest.rss
    unchanged: false
    entries: 27
    new_entries: 10
    routed:
      D01: 1
      D02: 2
      D03: 1
      D04: 1
      D06: 1
      D07: 1
      D09: 2
      D10: 1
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
    wave: 2
    persona_id: P8
    reason: --all-channels
    outcome: ok
    method: feed_link
    source_url: https://lantern-podium.example/syndication/latest.atom
    unchanged: false
    entries: 15
    new_entries: 7
    routed:
      D01: 1
      D02: 1
      D03: 1
      D04: 1
      D05: 1
      D06: 1
      D11: 1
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
    wave: 3
    persona_id: P9
    reason: --all-channels
    outcome: failed
    method: null
    source_url: null
    unchanged: false
    entries: 0
    new_entries: 0
    routed: {}
    span: null
    warnings: []
    error_kind: http
    error: savanna-expo-diary.example answered HTTP 404 Not Found
    retry_at: null
  skipped: {}
