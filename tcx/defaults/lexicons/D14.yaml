# Financial Systems & Digital Currency
concepts:
  fintech:
    generic: true
    en: fintech, financial technology, regtech, insurtech, wealthtech, embedded finance, core banking, banking platform, digital finance, financial infrastructure, market infrastructure, financial institution, financial services, fincrime, BFSI, paytech, banking software, banking technology, banking app, lending platform, digital lending, spend management, trade finance, treasury management, capital markets, wealth management, trading platform, credit scor*, earned wage, digital money, banking-as-a-service, business banking, retail banking, transaction banking, credit union, building society, post-trade, open banking, open finance, payout platform, payment orchestration, identity verification, KYC, KYB, robo-advis*, wealth manager, financial adviser, financial advisor, trading desk, fund administration, asset servicing, accounts payable, expense management, loan origination, underwriting, financial crime, financial inclusion, financial planning
    zh: 金融科技, 数字金融, 数位金融
    ko: 핀테크, 디지털 금융, 전자 금융
    ja: フィンテック, デジタル金融, 組込型金融
    es: tecnología financiera
    ru: финтех
    ar: التكنولوجيا المالية, التقنية المالية
    th: ฟินเทค
  stablecoins:
    theme: true
    en: stablecoin, USDT, USDC, Tether, GENIUS Act, JPYC
    zh: 稳定币, 泰达币
    ko: 스테이블 코인
    ja: ステーブルコイン
    es: moneda estable
    ru: стейблкоин
    ar: عملات مستقرة
  central bank digital currencies:
    theme: true
    en: central bank digital currency, CBDC, digital euro, digital yuan, digital pound, digital rupee, digital ruble, e-CNY, mbridge
    zh: 央行数字货币, 数字人民币, 数位货币, 数字欧元
    ko: 디지털 화폐, 디지털 유로
    ja: デジタル通貨, デジタル円, デジタルユーロ
    es: moneda digital, euro digital
    pt: moeda digital, real digital, Drex
    fr: monnaie numérique, euro numérique
    de: digitales Zentralbankgeld, digitaler Euro
    ru: цифровая валюта, цифровой рубль
    ar: العملة الرقمية للبنك المركزي, الدرهم الرقمي
  digital payments:
    en: digital payment, mobile payment, instant payment, real-time payment, cross-border payment, payment system, payment network, payment platform, payments platform, payments firm, payment rail, payment processor, payment provider, card payment, agentic payment, digital wallet, mobile money, contactless payment, UPI, fednow, M-Pesa, SEPA, Wero, ISO 20022, remittance, Apple Pay, Google Pay, payments, pay by bank, account-to-account, payment method, payment infrastructure, payment service, payment gateway, payment orchestration, payment technology, payment solution, money transfer, merchant acquir*, chargeback, interchange fee, agentic commerce, virtual card, BLIK, point-of-sale
    zh: 移动支付, 行动支付, 跨境支付, 电子支付, 数字支付, 支付系统, 支付机构, 数字钱包, 第三方支付
    ko: 간편 결제, 모바일 결제, 지급 결제, 해외 송금, 결제 서비스, 결제 인프라
    ja: キャッシュレス, コード決済, スマホ決済, 決済サービス, 国際送金, 決済システム, タッチ決済, 決済代行
    es: pago digital, billetera virtual, billetera digital, sistema de pagos, Mercado Pago, pago con QR, medio de pago, transferencia inmediata
    pt: pagamento digital, Pix, carteira digital, pagamento instantâneo, meio de pagamento
    fr: paiement mobile, paiement instantané, système de paiement
    de: Zahlungsverkehr, Bezahldienst, Zahlungsdienst, Echtzeitüberweisung
    ru: платежная система, СБП, быстрые платежи
    ar: المدفوعات الرقمية, الدفع الإلكتروني, محفظة رقمية, أنظمة الدفع
    vi: thanh toán số, ví điện tử
  decentralised finance:
    en: decentralized finance, defi protocol, DeFi, decentralised finance, decentralized exchange, uniswap, Aave, hyperliquid
    zh: 去中心化金融
    ko: 디파이, 탈중앙화 금융
    ja: 分散型金融
    es: finanzas descentralizadas
    pt: finanças descentralizadas
    fr: finance décentralisée
    ru: децентрализованные финансы
    ar: التمويل اللامركزي
  cryptocurrency:
    generic: true
    en: cryptocurrency, crypto, digital asset, cryptoasset, digital currency, virtual asset, altcoin, memecoin, onchain, on-chain, web3, XRP, Solana, dogecoin, cardano, coinbase, binance, bybit, OKX, FTX, microstrategy, Saylor
    zh: 加密货币, 虚拟货币, 加密资产, 虚拟资产, 数字货币, 数字资产, 币安, 币圈
    ko: 가상 자산, 암호 화폐, 가상 화폐, 디지털 자산, 업비트, 빗썸, 두나무, 바이낸스, 코인베이스
    ja: 暗号資産, 仮想通貨, デジタル資産
    es: criptomoneda, cripto, criptoactivo, activo digital
    pt: criptomoeda, cripto, criptoativo
    fr: cryptomonnaie, crypto-monnaie, cryptoactif
    de: Kryptowährung, Kryptobörse
    ru: криптовалюта, криптобиржа, майнинг, криптовалютный
    ar: عملات مشفرة, عملات رقمية, عملة رقمية, أصول رقمية
    vi: tiền mã hóa, tiền số, tài sản số, tài sản mã hóa
    th: คริปโต, สินทรัพย์ดิจิทัล
  Bitcoin:
    en: bitcoin, BTC
    zh: 比特币
    ko: 비트코인
    ja: ビットコイン
    ru: биткоин, биткойн
    ar: بيتكوين
  Ethereum:
    en: ethereum
    zh: 以太坊, 以太币
    ko: 이더리움
    ja: イーサリアム
  asset tokenisation:
    theme: true
    en: tokenized, tokenised, tokenisation, asset tokenization, real-world asset, RWA, security token, deposit token
    zh: 代币化
    ko: 토큰 증권, 토큰화, 예금 토큰
    ja: トークン化, セキュリティトークン
    es: tokenización
    pt: tokenização
    de: Tokenisierung
    ru: токенизация, цифровые финансовые активы
  blockchain:
    en: blockchain, distributed ledger, smart contract
    zh: 区块链, 智能合约
    ko: 블록 체인
    ja: ブロックチェーン
    ru: блокчейн
    ar: بلوك تشين
  crypto regulation:
    theme: true
    en: crypto regulation, MiCA, Clarity Act, CLARITY Act, crypto bill
    ko: 가상자산 규제, 디지털자산 기본법, 클래리티
  prediction markets:
    theme: true
    en: prediction market, polymarket, kalshi
    zh: 预测市场
    ko: 예측 시장, 폴리마켓
  digital banks:
    en: digital bank, digital banking, neobank, challenger bank, open banking, open finance, online banking, mobile banking, banking licence, banking license, bank charter, revolut, monzo, nubank, N26
    zh: 数字银行, 纯网银, 开放银行
    ko: 인터넷 은행, 인터넷 전문 은행, 오픈 뱅킹
    ja: ネット銀行, デジタルバンク
    es: banco digital, neobanco, banca digital
    pt: banco digital
    fr: néobanque
    de: Neobank, Direktbank
    ru: необанк, цифровой банк
    ar: بنك رقمي, البنوك الرقمية
  buy now, pay later:
    theme: true
    en: buy now pay later, BNPL, klarna
    zh: 先买后付
  monetary policy:
    en: monetary policy, central bank, rate cut, rate hike, Federal Reserve, FOMC, ECB, Bank of England, Bank of Japan, BOJ, PBOC, policy rate, quantitative easing
    zh: 货币政策, 央行, 美联储, 联准会, 降息, 加息, 升息, 人民银行
    ko: 통화 정책, 기준 금리, 중앙 은행, 연준, 금통위, 금리 인상, 금리 인하
    ja: 金融政策, 日銀, 日本銀行, 政策金利, 利上げ, 利下げ, FRB, 中央銀行
    es: política monetaria, banco central, Reserva Federal, BCE
    pt: política monetária, banco central, Selic, Copom
    fr: politique monétaire, banque centrale, BCE, taux directeur
    de: Geldpolitik, Zentralbank, Notenbank, Leitzins, EZB, Bundesbank
    ru: денежно-кредитная политика, ключевая ставка, Центробанк, Банк России, ФРС
    ar: السياسة النقدية, البنك المركزي, الاحتياطي الفيدرالي, أسعار الفائدة
    vi: ngân hàng nhà nước, chính sách tiền tệ, ngân hàng trung ương
    th: ธนาคารกลาง, ธปท, นโยบายการเงิน
  currency markets:
    en: currency intervention, FX intervention, currency market, foreign exchange market, foreign exchange reserves, forex reserves, currency crisis, currency swap, currency devaluation, currency peg, reserve currency, carry trade, dedollari*, de-dollari*
    zh: 汇市, 外汇市场, 外汇储备, 外汇存底, 汇率干预, 货币贬值, 去美元化
    ko: 외환 시장, 외환 당국, 외환 보유액, 환율 개입, 통화 스와프
    ja: 為替介入, 協調介入, 為替市場, 外貨準備, 通貨危機
    es: mercado cambiario, intervención cambiaria, política cambiaria, swap de monedas
    pt: intervenção cambial, mercado de câmbio
    fr: marché des changes
    de: Devisenmarkt, Devisenreserven
    ru: валютный рынок, валютные интервенции
  financial regulation:
    en: financial regulation, financial stability, financial system, banking system, banking regulation, Basel III, capital requirement, bank failure, financial regulator, deposit insurance, FDIC, FCA, CFTC, CFPB, ESMA, bank for international settlements
    zh: 金融监管, 金融稳定, 金融体系, 金管会
    ko: 금융 규제, 금융 안정, 금융 당국, 금융 시스템
    ja: 金融規制, 金融システム, 金融庁
    es: regulación financiera, sistema financiero, estabilidad financiera
    pt: regulação financeira, sistema financeiro
    fr: régulation financière, système financier, stabilité financière
    de: Finanzaufsicht, Finanzsystem, BaFin
    ru: финансовое регулирование, финансовая система, банковская система
    ar: التنظيم المالي, النظام المالي, القطاع المصرفي
  anti-money laundering:
    en: anti-money laundering, KYC, FATF, fincen, financial crime, payment fraud
    zh: 反洗钱, 洗钱防制
    ko: 자금 세탁 방지
  private credit:
    theme: true
    en: private credit, shadow banking
    zh: 私募信贷
    ko: 사모 대출, 사모 신용
    ja: プライベートクレジット
  payment companies:
    generic: true
    en: mastercard, paypal, adyen, worldpay, fiserv, airwallex, Ant International, Robinhood, unionpay, worldline, moneygram, western union, nuvei, razorpay, phonepe, paytm, flutterwave, moonpay, Plaid, marqeta, Checkout.com, gocardless, temenos, finastra, DTCC, euroclear, LSEG, sumup, payoneer, fireblocks, bitgo
    zh: 银联, 万事达
    ko: 마스터카드, 페이팔
  suggestive words:
    weight: 2
    generic: true
    en: banking, lender, lending, credit card, debit card, interest rate, Fed, IMF, SWIFT, Stripe, Ripple, Kraken, ether, ETH, NFT, AML, staking, tokenization, money laundering, capital market, bond market, bond yield, treasury yield, forex, foreign exchange, exchange rate, yen, renminbi, greenback, jpmorgan, HSBC, barclays, natwest, Lloyds, alipay, paypay, bank, Visa, Amex, American Express, experian, overdraft, instalment, invoice, brokerage, asset manager, citigroup, santander, BBVA, standard chartered, deutsche bank, financial data, financial management, financial advis*, financial market, hedge fund, corporate bond, credit rating, merchant, payment
    zh: 金融, 银行业, 利率, 汇率, 信贷, 支付宝, 洗钱, 外汇, 国债
    ko: 금융권, 은행권, 금리, 환율, 금융위, 금감원, 한국 은행, 가계 대출, 코인, 카드사, 외환, 국채, 카카오뱅크, 토스뱅크, 케이뱅크, 카카오페이, 네이버페이
    ja: 金融, 金利, 決済, 為替, 円安, 円高, 国債, メガバンク, 地銀
    es: bancario, bancaria, tasa de interés, tipo de cambio, FMI, tarjeta de crédito, morosidad, BCRA
    pt: bancário, juros, câmbio, FMI
    fr: bancaire, taux d'intérêt, FMI
    de: Banken, Zinsen
    ru: банковский, МВФ, валютный, кредитование, ЦБ
    ar: مصرفي, صندوق النقد
    vi: lãi suất, tỷ giá
  ambiguous words:
    weight: 1
    generic: true
    en: finance, financial, loan, deposit, currency, yuan, rupee, rouble, ruble, intervention, intervene, wallet, token, settlement, custody, liquidity, ETF, SEC, inflation, fraud, compliance, trading, credit, insurer, mortgage, transaction, accounting, wealth, insurance, checkout
    zh: 银行, 支付, 贷款, 存款, 货币, 通胀, 通膨
    ko: 금융, 은행, 결제, 대출, 예금, 송금
    ja: 銀行, 融資, 預金, 送金, 通貨
    es: banco, financiero, crédito, inflación
    pt: banco, crédito, inflação
    fr: banque, paiement, monnaie
    de: Kredit, Währung
    ru: банк, кредит, инфляция, платеж
    ar: بنك, بنوك, التضخم
examples:
  - Central bank raises or cuts interest rates
  - Authorities intervene in the currency market to support the exchange rate
  - Government bond yields jump on monetary policy and inflation fears
  - Bank launches a stablecoin and tokenised deposits
  - Central bank pilots a digital currency
  - Fintech start-up raises funding for its payments platform
  - Instant cross-border payments and digital wallets expand
  - Bitcoin price falls as crypto funds see outflows
  - Lawmakers pass rules for crypto exchanges and digital assets
  - Digital bank wins a banking licence
  - Regulator tightens capital rules for lenders to protect financial stability
  - Banks fight fraud and money laundering with compliance technology
  - Card issuer partners with merchants on checkout and credit
  - Decentralised finance protocol moves assets on a blockchain
  - Wealth management and trading platform adds services for investors
  - Bank modernises its core banking and lending systems
  - Currency slides to a multi-year low against the dollar
  - Dollar, euro and yen swing as traders watch for intervention
  - Finance ministry auctions government debt as long-term rates rise
  - Central bank governor signals policy as foreign reserves fall
  - Private credit funds face defaults and redemptions
  - Banks' loans, deposits and bad debts grow
  - Financial institutions adopt AI for advice, risk and operations
  - Buy now, pay later and mobile payment apps gain users
  - Stock exchange and clearing house upgrade settlement
  - Open banking and embedded finance for small businesses
  - Prediction market and brokerage face financial regulators
  - Insurance technology firm automates underwriting and claims
  - Lender and wealth manager roll out AI assistants for clients and advisers
  - Credit bureau offers lenders new scores and cash-flow data
