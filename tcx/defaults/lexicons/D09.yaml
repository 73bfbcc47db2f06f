# Healthcare & Medicine
concepts:
  core terms:
    generic: true
    en: healthcare, clinical trial, drug discovery, digital health, diagnostics
    ko: 헬스케어, 임상시험, 신약개발
