# Agriculture & Food Tech
concepts:
  core terms:
    generic: true
    en: agtech, precision agriculture, alternative protein, vertical farming, food security
    ko: 애그테크, 정밀농업, 대체식품
