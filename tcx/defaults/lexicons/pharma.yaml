# Pharmaceuticals
concepts:
  pharmaceutical industry:
    generic: true
    en: pharmaceutical, pharma, drugmaker, drug maker, drug company, biopharma
    zh: 制药, 药企, 药厂, 生物医药
    ko: 제약사, 제약 업계, 제약 바이오, 제약 산업
    ja: 製薬
    es: farmacéutica, laboratorio farmacéutico
    pt: farmacêutica
    fr: pharmaceutique
    de: Pharmakonzern, Pharmaindustrie
    ru: фармацевтический, фармкомпания
    ar: صناعة الأدوية, شركات الأدوية
  drug development:
    en: drug discovery, drug development, drug candidate, experimental drug, new drug
    zh: 新药, 创新药, 药物研发
    ko: 신약
    ja: 創薬, 新薬
    es: desarrollo de fármacos, nuevo fármaco
    pt: novo medicamento
    fr: candidat médicament
    de: Arzneimittelentwicklung
    ru: разработка лекарств
    ar: تطوير الأدوية, دواء جديد
  clinical trials:
    en: clinical trial, phase 3 trial, phase III trial, phase 2 trial, late-stage trial
    zh: 临床试验
    ko: 임상 시험, 임상 3상, 임상 2상, 임상 1상
    ja: 治験, 臨床試験
    es: ensayo clínico
    pt: ensaio clínico
    fr: essai clinique
    de: klinische Studie
    ru: клинические испытания
    ar: التجارب السريرية
  drug approvals:
    en: drug approval, European Medicines Agency, new drug application
    zh: 药品审批, 药监局
    ko: 품목 허가
    ja: 薬事承認
    es: aprobación de medicamentos
    pt: registro de medicamento
    fr: autorisation de mise sur le marché
    de: Arzneimittelzulassung
    ru: регистрация препарата
    ar: هيئة الدواء
  drug prices:
    theme: true
    en: drug price, drug pricing, prescription drug, pharmacy benefit manager
    zh: 药价, 药品集采
    ko: 약가
    ja: 薬価
    es: precio de los medicamentos
    pt: preço dos remédios
    fr: prix des médicaments
    de: Arzneimittelpreis
    ru: цены на лекарства
    ar: أسعار الأدوية
  generics and biosimilars:
    en: generic drug, generic medicine, biosimilar
    zh: 仿制药, 生物类似药, 学名药
    ko: 바이오시밀러, 복제약
    ja: 後発医薬品, ジェネリック医薬品
    es: medicamento genérico
    pt: medicamento genérico
    fr: médicament générique
    de: Generika
    ru: дженерик
    ar: الأدوية الجنيسة
  weight-loss drugs:
    theme: true
    en: GLP-1, weight-loss drug, obesity drug, Ozempic, Wegovy, Mounjaro, Zepbound, semaglutide, tirzepatide
    zh: 减肥药, 减重药, 司美格鲁肽
    ko: 비만 치료제, 위고비, 마운자로
    ja: 肥満症治療薬, マンジャロ
    es: semaglutida
    pt: caneta emagrecedora
    fr: médicament anti-obésité
    de: Abnehmspritze
    ru: семаглутид
    ar: أدوية السمنة
  cancer drugs:
    en: cancer drug, antibody-drug conjugate, checkpoint inhibitor, Keytruda
    zh: 抗癌药, 抗体偶联
    ko: 항암제, 항체 약물 접합체
    ja: 抗がん剤
    es: fármaco oncológico, medicamento oncológico
    pt: medicamento oncológico
    fr: anticancéreux
    de: Krebsmedikament
    ru: противоопухолевый препарат
    ar: أدوية السرطان
  drug supply:
    en: drug shortage, medicine shortage, drug manufacturing, CDMO, vaccine maker, vaccine manufacturing
    zh: 原料药, 药品短缺
    ko: 원료 의약품, 위탁 개발 생산
    ja: 医薬品不足, 原薬
    es: desabastecimiento de medicamentos
    pt: falta de medicamentos
    fr: pénurie de médicaments
    de: Medikamentenmangel
    ru: дефицит лекарств
    ar: نقص الأدوية
  antibiotics:
    en: antibiotic, antiviral drug
    ko: 항생제
    ja: 抗菌薬
    es: antibiótico
    pt: antibiótico
    fr: antibiotique
    de: Antibiotik*
    ru: антибиотик
    ar: المضادات الحيوية
  companies:
    generic: true
    en: Pfizer, Novo Nordisk, Eli Lilly, AstraZeneca, Novartis, Sanofi, GSK, AbbVie, Moderna, Amgen, Bristol Myers, BioNTech, Gilead Sciences
    zh: 辉瑞, 诺和诺德, 阿斯利康, 恒瑞, 药明, 百济神州
    ko: 셀트리온, 삼성바이오, 한미약품, 유한양행, 대웅제약, 종근당, 화이자
    ja: 武田薬品, 第一三共, アステラス, エーザイ, ファイザー
  medicine words:
    weight: 2
    generic: true
    en: FDA, medication, vaccine, Merck, Roche, therapeutics
    zh: 药物, 药品, 医药, 疫苗, 抗生素
    ko: 의약품, 치료제, 식약처, 백신
    ja: 医薬品, 治療薬, ワクチン
    es: medicamento, fármaco, vacuna, ANMAT
    pt: remédio, vacina, Anvisa
    fr: médicament, vaccin
    de: Arzneimittel, Medikament
    ru: лекарство, препарат, вакцина
    ar: دواء, الأدوية, لقاح
  ambiguous words:
    weight: 1
    generic: true
    en: drug, pill, dose, therapy
    zh: 疗法
    ko: 임상
    ja: 投与
    es: dosis
    pt: dose
    fr: traitement
    de: Wirkstoff
    ru: терапия
    ar: علاج
examples:
  - Drug succeeds in a phase 3 trial
  - Regulator approves a new medicine
  - Drugmaker buys a biotech company
  - Pharmaceutical firm's sales rise on an obesity drug
  - Government negotiates drug prices
  - Generics and biosimilars arrive as a patent expires
  - Vaccine maker expands manufacturing
  - Company licenses a cancer drug candidate
