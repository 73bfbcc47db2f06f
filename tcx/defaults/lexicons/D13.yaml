# Geopolitics & Supply Chain
concepts:
  core terms:
    generic: true
    en: supply chain, export control, industrial policy, deglobalization, critical minerals
    ko: 공급망, 수출통제, 산업정책
