# Insurance
tolerates: markets, accidents
concepts:
  insurers:
    generic: true
    en: insurer, insurance industry, insurance company, insurance market, insurance firm, insurance sector
    zh: 保险公司, 保险业, 险企, 险资
    ko: 보험사, 보험 업계, 보험업
    ja: 保険会社, 保険業界
    es: aseguradora, compañía de seguros
    pt: seguradora
    fr: assureur
    de: Versicherer, Versicherungsbranche
    ru: страховщик, страховая компания
    ar: شركات التأمين, قطاع التأمين
  reinsurance:
    en: reinsurance, reinsurer
    zh: 再保险
    ko: 재보험
    ja: 再保険
    es: reaseguro, reaseguradora
    pt: resseguro
    fr: réassurance, réassureur
    de: Rückversicher*
    ru: перестрахование
    ar: إعادة التأمين
  life insurance:
    en: life insurance
    zh: 寿险, 人寿保险
    ko: 생명 보험, 생보사, 종신 보험
    ja: 生命保険, 大手生保, 生保業界, 生保各社
    es: seguro de vida
    pt: seguro de vida
    fr: assurance vie
    de: Lebensversicherung
    ru: страхование жизни
    ar: التأمين على الحياة
  property insurance:
    en: home insurance, property insurance, homeowners insurance, flood insurance, property and casualty
    zh: 财险, 产险
    ko: 손해 보험, 손보사
    ja: 損害保険, 損保, 火災保険, 地震保険
    es: seguro de hogar
    pt: seguro residencial
    fr: assurance habitation
    de: Gebäudeversicherung
    ru: страхование имущества
    ar: تأمين الممتلكات
  car insurance:
    en: car insurance, auto insurance, motor insurance
    zh: 车险
    ko: 자동차 보험
    ja: 自動車保険
    es: seguro de auto, seguro automotor
    pt: seguro auto
    fr: assurance auto
    de: Kfz-Versicherung
    ru: ОСАГО, каско
    ar: تأمين السيارات
  health insurance:
    en: health insurance
    zh: 健康险, 医疗险
    ko: 실손 보험
    ja: 医療保険
    es: seguro médico, seguro de salud
    pt: plano de saúde
    fr: complémentaire santé
    de: Krankenversicherung
    ru: медицинское страхование
    ar: التأمين الصحي
  premiums and claims:
    en: insurance premium, insurance claim, insurance policy, policyholder, insurance cost
    zh: 保费收入, 理赔, 保单
    ko: 보험료, 보험금, 손해율
    ja: 保険金
    es: póliza de seguro
    pt: apólice
    fr: prime d'assurance
    de: Versicherungsprämie
    ru: страховая выплата, страховая премия
    ar: أقساط التأمين
  catastrophe losses:
    theme: true
    en: insured loss, catastrophe bond, cat bond, parametric insurance
    zh: 巨灾保险, 巨灾债券
    ko: 재해 보험
    ja: 大災害債券
    es: pérdidas aseguradas
    pt: perdas seguradas
    fr: pertes assurées
    de: Elementarschaden
    ru: застрахованные убытки
    ar: الخسائر المؤمنة
  specialty cover:
    en: cyber insurance, war risk insurance, marine insurance, liability insurance
    zh: 网络安全保险, 责任险
    ko: 사이버 보험, 책임 보험
    ja: サイバー保険, 賠償責任保険
    es: ciberseguro
    pt: seguro cibernético
    fr: cyberassurance
    de: Cyberversicherung
    ru: киберстрахование
    ar: التأمين السيبراني
  insurtech:
    en: insurtech, insurance broker, insurance startup
    zh: 保险科技
    ko: 인슈어테크, 보험 설계사
    ja: インシュアテック, 保険代理店
    es: corredor de seguros
    pt: corretora de seguros
    fr: assurtech
    de: Versicherungsmakler
    ru: страховой брокер
    ar: وسيط التأمين
  companies:
    generic: true
    en: Munich Re, Swiss Re, Lloyd's of London, Chubb, AIG, Allstate, State Farm, Mapfre, Aviva
    zh: 中国人寿, 中国太保, 国泰人寿
    ko: 삼성화재, 교보생명, 현대해상, DB손해보험
    ja: 日本生命
  insurance words:
    weight: 2
    generic: true
    en: insurance, actuarial, actuary, Allianz, AXA
    zh: 保险
    ko: 보험, 삼성생명
    ja: 保険, 東京海上
    es: póliza
    pt: sinistro
    fr: assurance
    de: Versicherung
    ru: страхование
    ar: التأمين
  ambiguous words:
    weight: 1
    generic: true
    en: premium, underwriting, insured, uninsured
    zh: 承保
    ko: 보장
    ja: 補償
    es: asegurado
    pt: segurado
    fr: assuré
    de: Prämie
    ru: полис
    ar: تعويضات
examples:
  - Insurer raises premiums as claims grow
  - Reinsurers count losses from natural disasters
  - Life insurance company reports profit and solvency
  - Regulator tightens rules on selling insurance policies
  - Insurance start-up automates underwriting
  - Home and car cover becomes harder to get
  - Insurance broker agrees a takeover
  - Policyholders dispute denied payouts
