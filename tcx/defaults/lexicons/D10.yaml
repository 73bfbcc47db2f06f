# Cybersecurity & Internet Governance
concepts:
  core terms:
    generic: true
    en: cybersecurity, zero trust, internet governance, DNS, encryption
    ko: 사이버보안, 인터넷거버넌스
