# Banking
tolerates: markets
concepts:
  banks:
    generic: true
    en: banking industry, banking sector, banking system, commercial bank, retail bank, big bank, regional bank
    zh: 银行业, 商业银行
    ko: 은행권, 시중 은행, 금융 지주
    ja: メガバンク, 地銀, 地方銀行
    es: sector bancario, sistema bancario, entidad bancaria
    pt: setor bancário
    fr: secteur bancaire
    de: Bankensektor, Großbank
    ru: банковский сектор
    ar: القطاع المصرفي, المصارف
  digital banks:
    en: neobank, digital bank, digital banking, online banking, mobile banking, open banking
    zh: 数字银行, 网络银行, 纯网银
    ko: 인터넷 은행, 인터넷 전문 은행, 오픈 뱅킹
    ja: ネット銀行
    es: banco digital, neobanco, banca digital
    pt: banco digital
    fr: néobanque, banque en ligne
    de: Direktbank
    ru: необанк, онлайн-банк
    ar: البنوك الرقمية
  bank lending:
    en: bank lending, bank loan, loan growth
    zh: 银行贷款, 信贷投放
    ko: 가계 대출, 기업 대출, 신용 대출
    ja: 銀行融資
    es: crédito bancario, préstamo bancario
    pt: crédito bancário
    fr: crédit bancaire
    de: Kreditvergabe
    ru: кредитование
    ar: القروض المصرفية
  deposits:
    en: bank deposit, deposit rate, deposit insurance, savings account
    zh: 存款利率, 大额存单
    ko: 예금 금리, 정기 예금, 예금자 보호
    ja: 預金金利, 定期預金
    es: plazo fijo, depósito bancario
    pt: caderneta de poupança
    fr: livret A
    de: Einlagensicherung, Tagesgeld
    ru: банковский вклад
    ar: الودائع المصرفية
  bad loans:
    en: non-performing loan, bad loan, loan loss
    zh: 不良贷款
    ko: 부실 채권, 연체율
    ja: 不良債権
    es: morosidad
    pt: inadimplência
    fr: créance douteuse
    de: Kreditausfall
    ru: просроченная задолженность
    ar: القروض المتعثرة
  bank regulation:
    en: Basel III, bank regulator, bank capital, banking licence, banking license, bank charter, FDIC
    zh: 资本充足率, 银行监管
    ko: 은행법, BIS 비율
    ja: 銀行法, バーゼル規制
    es: regulación bancaria
    pt: regulação bancária
    fr: supervision bancaire
    de: Bankenaufsicht
    ru: банковский надзор
    ar: الرقابة المصرفية
  bank failures:
    theme: true
    en: bank failure, bank run, banking crisis, bank bailout
    zh: 银行倒闭, 挤兑
    ko: 뱅크런
    ja: 銀行破綻
    es: corrida bancaria, crisis bancaria
    pt: crise bancária
    fr: faillite bancaire
    de: Bankenkrise
    ru: банковский кризис
    ar: أزمة مصرفية
  bank earnings:
    en: net interest margin, net interest income, bank earnings, bank profit
    zh: 净息差
    ko: 순이자 마진, 예대 금리차
    ja: 利ざや
    es: margen de intereses
    pt: margem financeira
    fr: produit net bancaire
    de: Zinsüberschuss
    ru: прибыль банков
    ar: أرباح البنوك
  investment banking:
    en: investment banking, private banking
    zh: 投行业务, 私人银行
    ko: 투자 은행 부문
    ja: 投資銀行業務
    es: banca de inversión
    pt: banco de investimento
    fr: banque d'affaires
    de: Investmentbanking
    ru: инвестбанк
    ar: الخدمات المصرفية الاستثمارية
  bank branches:
    en: bank branch, bank account, bank merger
    zh: 银行网点
    ko: 은행 점포
    ja: 銀行口座
    es: sucursal bancaria, cuenta bancaria
    pt: agência bancária
    fr: agence bancaire
    de: Bankfiliale
    ru: банковский счет
    ar: حساب مصرفي
  large banks:
    generic: true
    en: HSBC, Banco Santander, BNP Paribas, UniCredit, Commerzbank, Revolut, Nubank, Monzo, Lloyds Bank, NatWest
    zh: 工商银行, 招商银行, 建设银行
    ko: 국민은행, 신한은행, 우리은행, 하나은행, 카카오뱅크, 토스뱅크, 케이뱅크, 농협은행
    ja: 三菱UFJ銀行, 三井住友銀行, みずほ銀行
  banking words:
    weight: 2
    generic: true
    en: banking, lender, banker, JPMorgan, Citigroup, Wells Fargo, Barclays
    zh: 银行, 信贷
    ko: 은행, 대출
    ja: 銀行
    es: bancario, banca
    pt: bancário
    fr: bancaire
    de: Sparkasse
    ru: банковский, Сбербанк
    ar: مصرفي, البنوك
  ambiguous words:
    weight: 1
    generic: true
    en: bank, loan, deposit
    zh: 贷款, 存款
    ko: 예금
    ja: 融資, 預金
    es: banco, préstamo
    pt: empréstimo
    fr: banque
    de: Kredit
    ru: банк, кредит
    ar: بنك
examples:
  - Bank reports higher profit on interest income
  - Lenders agree a merger
  - Regulator sets capital requirements and stress tests for banks
  - Bad loans rise as borrowers default
  - Banks change deposit and lending rates
  - Bank closes branches and moves customers to its app
  - Bank is fined for money laundering failures
  - Central bank supervises a failing lender
