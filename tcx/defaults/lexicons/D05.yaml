# Space & LEO
concepts:
  core terms:
    generic: true
    en: LEO, low earth orbit, space economy, Mars, satellite constellation
    ko: 우주산업, LEO, 위성
