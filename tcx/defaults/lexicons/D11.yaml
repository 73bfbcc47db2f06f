# Advanced Manufacturing
concepts:
  core terms:
    generic: true
    en: additive manufacturing, 3D printing, soft robotics, biomanufacturing, industry 4.0
    ko: 적층제조, 3D프린팅, 스마트팩토리
