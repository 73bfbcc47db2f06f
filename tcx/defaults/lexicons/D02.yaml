# Quantum Technology
concepts:
  core terms:
    generic: true
    en: quantum computing, PQC, post-quantum cryptography, quantum sensing, QKD
    ko: 양자컴퓨팅, 양자기술, PQC
