# Crypto Assets
tolerates: markets, crime
concepts:
  cryptocurrency:
    generic: true
    en: cryptocurrency, crypto, crypto asset
    zh: 加密货币, 虚拟货币, 加密资产, 虚拟资产
    ko: 암호 화폐, 가상 자산, 가상 화폐
    ja: 暗号資産, 仮想通貨
    es: criptomoneda, cripto, criptoactivo
    pt: criptomoeda, criptoativo
    fr: cryptomonnaie, cryptoactif
    de: Kryptowährung
    ru: криптовалюта
    ar: العملات المشفرة
  Bitcoin:
    en: bitcoin, BTC
    zh: 比特币
    ko: 비트코인
    ja: ビットコイン
    es: bitcóin
    pt: bitcoin
    fr: bitcoin
    de: Bitcoin
    ru: биткоин, биткойн
    ar: بيتكوين, بتكوين
  Ethereum:
    en: ethereum
    zh: 以太坊, 以太币
    ko: 이더리움
    ja: イーサリアム
    es: ethereum
    pt: ethereum
    fr: ethereum
    de: Ethereum
    ru: эфириум
    ar: إيثريوم
  stablecoins:
    theme: true
    en: stablecoin, USDT, USDC
    zh: 稳定币
    ko: 스테이블 코인
    ja: ステーブルコイン
    es: stablecoin
    pt: stablecoin
    fr: jeton stable
    de: Stablecoin
    ru: стейблкоин
    ar: العملات المستقرة
  blockchain:
    en: blockchain, web3, smart contract, on-chain, onchain
    zh: 区块链, 智能合约
    ko: 블록체인, 온체인
    ja: ブロックチェーン
    es: cadena de bloques
    pt: contrato inteligente
    fr: chaîne de blocs
    de: Blockchain
    ru: блокчейн
    ar: البلوكشين, بلوك تشين
  decentralised finance:
    en: DeFi, decentralized finance, decentralised finance, decentralized exchange
    zh: 去中心化金融
    ko: 디파이, 탈중앙화 금융
    ja: 分散型金融
    es: finanzas descentralizadas
    pt: finanças descentralizadas
    fr: finance décentralisée
    de: dezentrale Finanzen
    ru: децентрализованные финансы
    ar: التمويل اللامركزي
  tokenised assets:
    theme: true
    en: tokenized asset, tokenised asset, tokenized stock, tokenized securities, asset tokenization
    zh: 代币化
    ko: 토큰 증권, 토큰화 주식
    ja: セキュリティトークン
    es: tokenización de activos
    pt: tokenização de ativos
    fr: tokenisation d'actifs
    de: tokenisierte Wertpapiere
    ru: токенизация активов
    ar: ترميز الأصول
  crypto exchanges:
    en: Binance, Coinbase, Bybit, OKX, FTX, Upbit
    zh: 币安
    ko: 업비트, 빗썸, 바이낸스, 두나무, 코인베이스
    ja: バイナンス, コインチェック
    es: exchange de criptomonedas
    pt: corretora de cripto
    fr: plateforme crypto
    de: Kryptobörse
    ru: криптобиржа
    ar: بينانس
  crypto regulation:
    theme: true
    en: MiCA, GENIUS Act, CLARITY Act
    zh: 加密监管
    ko: 디지털 자산 기본법, 클래리티 법
    ja: 暗号資産規制
    es: regulación cripto
    pt: regulação cripto
    fr: régulation crypto
    de: Kryptoregulierung
    ru: регулирование криптовалют
    ar: تنظيم الأصول الافتراضية
  crypto wallets:
    en: crypto wallet, hardware wallet, seed phrase
    zh: 冷钱包, 加密钱包
    ko: 콜드 월렛
    ja: コールドウォレット
    es: billetera cripto
    pt: carteira cripto
    fr: portefeuille crypto
    de: Krypto-Wallet
    ru: криптокошелек
    ar: محفظة مشفرة
  other coins:
    generic: true
    en: altcoin, memecoin, meme coin, Dogecoin, XRP, NFT
    zh: 狗狗币, 迷因币
    ko: 알트코인, 밈코인, 도지코인
    ja: アルトコイン
  coin words:
    weight: 2
    generic: true
    en: digital asset, Solana, Tether, staking
    zh: 数字资产, 币圈
    ko: 디지털 자산, 코인
    ja: デジタル資産
    es: activo digital
    pt: ativo digital
    fr: actif numérique
    de: Krypto
    ru: майнинг
    ar: الأصول الرقمية
examples:
  - Bitcoin and ether prices swing
  - Crypto exchange wins a licence
  - Stablecoin issuer faces new rules
  - Hackers drain tokens from a DeFi protocol
  - Funds and companies buy digital assets
  - Lawmakers debate a crypto market bill
  - Blockchain network upgrade goes live
  - Securities and deposits are tokenised
