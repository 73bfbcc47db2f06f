# Semiconductors & Materials
concepts:
  core terms:
    generic: true
    en: semiconductor, chip, EUV, lithography, advanced materials, 2D materials
    ko: 반도체, 소부장, 신소재
