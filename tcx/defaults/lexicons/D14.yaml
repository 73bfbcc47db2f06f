# Financial Systems & Digital Currency
concepts:
  core terms:
    generic: true
    en: CBDC, fintech, stablecoin, digital payments, DeFi
    ko: CBDC, 핀테크, 디지털화폐
