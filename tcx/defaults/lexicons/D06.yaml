# Energy Systems
concepts:
  core terms:
    generic: true
    en: renewable energy, nuclear, SMR, battery storage, grid, fusion
    ko: 에너지, 재생에너지, 원자력, 배터리
