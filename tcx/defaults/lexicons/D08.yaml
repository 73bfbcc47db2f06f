# Climate & Sustainability
concepts:
  core terms:
    generic: true
    en: climate change, carbon capture, ESG, biodiversity, ecosystem
    ko: 기후변화, 탄소포집, 생태
