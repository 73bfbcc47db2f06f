# Synthetic Biology & Biotech
concepts:
  core terms:
    generic: true
    en: synthetic biology, CRISPR, gene editing, biomanufacturing, mRNA
    ko: 합성생물학, 바이오테크, 유전자편집
