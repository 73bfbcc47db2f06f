# Healthcare & Medicine
concepts:
  health care:
    generic: true
    en: healthcare, health care, public health, health system, health service, health insurance, health worker, health ministry, health official, health risk, medicare, medicaid, NHS, CDC, NIH, world health organization, world health organisation, primary care
    zh: 医疗, 医保, 健保, 公共卫生, 卫健委, 卫福部, 疾管署, 疾控, 世卫, 医学, 国健署
    ko: 헬스 케어, 의료*, 건강 보험, 보건 의료, 질병 관리청, 질병청, 의학, 의료진, 의료 기관, 건보
    ja: 医療, ヘルスケア, 公衆衛生, 医学, 世界保健機関
    es: atención médica, salud pública, sistema de salud, ministerio de salud, OMS, sanidad
    pt: saúde pública, sistema de saúde, ministério da saúde, OMS, SUS, Anvisa
    fr: santé publique, système de santé, assurance maladie, OMS
    de: Gesundheitswesen, Gesundheitssystem, Krankenkasse, Medizin
    ru: здравоохранение, Минздрав, медицина, ВОЗ, медицинская помощь
    ar: الرعاية الصحية, الصحة العالمية, الصحة العامة, وزارة الصحة
    vi: y tế, y học
    th: สาธารณสุข, การแพทย์
  clinical trials:
    en: clinical trial, phase 3 trial, phase 2 trial, phase 1 trial, phase III, clinical study, randomized trial, randomised trial, placebo
    zh: 临床试验, 临床研究, 三期临床, 二期临床
    ko: 임상 시험, 임상 3상, 임상 2상, 임상 1상
    ja: 臨床試験, 治験, 臨床研究
    es: ensayo clínico
    pt: ensaio clínico
    fr: essai clinique
    de: klinische Studie
    ru: клинические испытания, клинические исследования
    ar: تجارب سريرية, تجربة سريرية
    vi: thử nghiệm lâm sàng
  drug discovery:
    en: drug discovery, drug development, new drug, experimental drug, drug candidate, drug design
    zh: 新药, 创新药, 药物研发, 药物发现
    ko: 신약, 후보 물질
    ja: 創薬, 新薬
    es: descubrimiento de fármacos, nuevo fármaco
    pt: novo medicamento
    fr: nouveau médicament
    de: Wirkstoffforschung
    ru: новый препарат
    ar: اكتشاف الأدوية, دواء جديد
  digital health:
    en: digital health, telemedicine, telehealth, healthtech, health tech, medical AI, clinical AI, electronic health record, digital therapeutics
    zh: 数字医疗, 智慧医疗, 远程医疗, 远距医疗, 医疗AI, AI医疗
    ko: 디지털 헬스, 의료 AI, 원격 의료, 비대면 진료
    ja: デジタルヘルス, オンライン診療, 医療AI, 電子カルテ, 医療DX
    es: telemedicina, salud digital
    pt: telemedicina, saúde digital
    fr: télémédecine, santé numérique
    de: Telemedizin
    ru: телемедицина
    ar: الصحة الرقمية
  medical devices:
    en: medical device, medtech, medical imaging, MRI, CT scan, blood test, pacemaker, liquid biopsy
    zh: 医疗器械, 医材, 医学影像, 体外诊断
    ko: 의료 기기, 체외 진단, 의료 영상
    ja: 医療機器
    es: dispositivo médico, análisis de sangre
    fr: dispositif médical
    de: Medizintechnik
    pt: dispositivo médico, exame de sangue
    ru: медицинское изделие
    ar: أجهزة طبية
  cancer:
    en: cancer, tumor, tumour, oncology, leukemia, leukaemia, lymphoma, melanoma, chemotherapy, immunotherapy, carcinoma, glioblastoma, radiotherapy
    zh: 癌, 肿瘤, 白血病, 化疗, 淋巴瘤, 免疫治疗
    ko: 암 환자, 항암*, 암세포, 암 치료, 암 진단, 폐암, 유방암, 대장암, 위암, 간암, 췌장암, 전립선암, 혈액암, 종양, 백혈병, 고형암, 난소암
    ja: がん患者, がん治療, がん細胞, 抗がん, 乳がん, 肺がん, 大腸がん, 胃がん, がん検診, 腫瘍, 白血病
    es: cáncer, oncología, quimioterapia, leucemia, oncológico
    pt: câncer, cancro, oncologia, quimioterapia
    fr: cancer, tumeur, chimiothérapie, cancérologie
    de: Krebs, Krebstherapie, Krebszell, Brustkrebs, Krebsforschung, Onkologie
    ru: раковая опухоль, онкология, опухоль, онкологический, химиотерапия
    ar: سرطان, أورام
    vi: ung thư
    th: มะเร็ง
  vaccines:
    en: vaccine, vaccination, immunization, immunisation
    zh: 疫苗
    ko: 백신, 예방 접종
    ja: ワクチン, 予防接種
    es: vacuna, vacunación
    pt: vacina, vacinação
    fr: vaccin
    de: Impfstoff, Impfung
    ru: вакцина, вакцинация, прививка
    ar: لقاح, تطعيم
    vi: vắc xin
    th: วัคซีน
  obesity drugs:
    theme: true
    en: GLP-1, weight-loss drug, obesity drug, ozempic, wegovy, mounjaro, zepbound, semaglutide, tirzepatide, orforglipron, weight-loss jab, retatrutide
    zh: 减肥药, 减重药, 司美格鲁肽, 替尔泊肽, 瘦瘦针, 猛健乐
    ko: 비만 치료제, 비만약, 위고비, 마운자로
    ja: 肥満症治療薬, マンジャロ
    ru: Оземпик
    ar: أوزمبيك
  dementia:
    en: dementia, alzheimer, cognitive decline
    zh: 失智, 阿尔茨海默, 阿兹海默, 痴呆
    ko: 치매, 알츠하이머
    ja: 認知症, アルツハイマー
    es: demencia, deterioro cognitivo
    pt: demência
    fr: démence
    de: Demenz
    ru: деменция, Альцгеймер
    ar: الخرف, الزهايمر, ألزهايمر
  Parkinson's disease:
    en: Parkinson's
    zh: 帕金森, 巴金森
    ko: 파킨슨
    ja: パーキンソン病
  diabetes:
    en: diabetes, diabetic, insulin, blood sugar
    zh: 糖尿病, 血糖, 胰岛素
    ko: 당뇨*, 혈당, 인슐린
    ja: 糖尿病, インスリン
    es: diabetes, insulina, glucemia, azúcar en sangre
    fr: diabète
    ru: диабет, инсулин
    ar: السكري
    vi: tiểu đường, đái tháo đường
    th: เบาหวาน
  heart disease:
    en: heart disease, cardiovascular, heart failure, hypertension, blood pressure, cholesterol, statin, cardiolog*
    zh: 心脏病, 心血管, 血压, 心肌梗, 胆固醇, 中风, 心衰, 脑卒中
    ko: 심장병, 심혈관, 고혈압, 심근 경색, 뇌졸중, 콜레스테롤, 심부전, 뇌경색
    ja: 心臓病, 心筋梗塞, 脳卒中, 心不全, 脳梗塞, コレステロール
    es: cardiopatía, hipertensión, colesterol, presión arterial, cardiólogo, ACV
    pt: doença cardíaca, hipertensão, colesterol, AVC
    fr: cardiovasculaire, AVC
    de: Herzerkrankung, Herzinfarkt, Schlaganfall, Bluthochdruck
    ru: болезнь сердца, инсульт, инфаркт, сердечно-сосудистый
    ar: أمراض القلب, ضغط الدم, الكوليسترول
    vi: tim mạch, đột quỵ, huyết áp
  mental health:
    en: mental health, mental illness, antidepressant, psychiatr*, schizophrenia, ADHD, autism, PTSD
    zh: 心理健康, 抑郁症, 忧郁症, 自闭症, 精神疾病
    ko: 정신 건강, 우울증, 자폐, 조현병
    ja: メンタルヘルス, うつ病, 精神疾患
    es: salud mental, autismo
    pt: saúde mental
    fr: santé mentale
    de: psychische Gesundheit
    ru: психическое здоровье
    ar: الصحة النفسية, الاكتئاب
  Ebola:
    theme: true
    en: ebola
    zh: 埃博拉, 伊波拉
    ko: 에볼라
    ja: エボラ
    ru: Эбола
    ar: إيبولا
  measles:
    theme: true
    en: measles
    zh: 麻疹
    ko: 홍역 환자
    es: sarampión
    pt: sarampo
    fr: rougeole
    de: Masern
    ar: الحصبة
  COVID-19:
    theme: true
    weight: 2
    en: covid, coronavirus, SARS-CoV-2
    zh: 新冠
    ko: 코로나19
    ja: 新型コロナ
    ru: коронавирус
    ar: كوفيد
  HIV:
    en: HIV, AIDS
    zh: 艾滋, 爱滋
    ko: 에이즈
    es: VIH
    fr: VIH
    ru: ВИЧ
  mosquito-borne diseases:
    en: malaria, dengue, chikungunya, West Nile, zika
    zh: 疟疾, 登革热, 基孔肯雅
    ko: 말라리아, 뎅기열
    ja: マラリア, デング熱
    fr: paludisme
    ru: малярия
    ar: الملاريا
    vi: sốt xuất huyết
  antimicrobial resistance:
    theme: true
    en: antimicrobial resistance, antibiotic resistance, superbug, antibiotic
    zh: 耐药, 抗药性, 抗生素
    ko: 항생제 내성, 항생제
    ja: 薬剤耐性, 抗菌薬
    es: resistencia antimicrobiana, antibiótico
    fr: antibiorésistance, antibiotique
    de: Antibiotikaresistenz, Antibiotika
    ru: устойчивость к антибиотикам, антибиотик
  brain-computer interfaces:
    theme: true
    en: brain-computer interface, brain implant, neuralink
    zh: 脑机接口, 脑机介面
    ko: 뇌 컴퓨터 인터페이스, 뉴럴링크
  diseases and care:
    generic: true
    en: infectious disease, chronic disease, rare disease, kidney disease, liver disease, cholera, tuberculosis, mpox, polio, hepatitis, influenza, hantavirus, sepsis, asthma, arthritis, osteoarthritis, epilepsy, multiple sclerosis, obesity, autoimmune, endometriosis, menopause, IVF, osteoporosis, migraine, meningitis, organ transplant, immune system, clinician, epidemiolog*, neurodegenerat*, opioid, sickle cell, patient care, patient safety, midwife, midwives, maternity care, maternity service, miscarriage, stillbirth, contracepti*, zoonotic, A&E, nursing, paramedic, chronic pain, gut health, brain health, disease outbreak, encephalitis, dermatitis, colitis, pancreatitis, bronchitis, myocarditis, fibrosis, anemia, anaemia, insomnia, sleep apnea, strep, norovirus, RSV, HPV, lyme disease, glaucoma, GP surgery, GP appointment, general practitioner, hand foot and mouth, acetaminophen, paracetamol, ibuprofen, aspirin, painkiller, infertility, cyclospora, diarrhoea, diarrhea, brain injury, spinal cord injury, lupus, eczema, psoriasis, Crohn's, COPD, long covid, health care worker, intensive care, emergency department, cancer care, neurolog*, *ectomy, gut microbiome, premature baby, premature birth, preterm, neonatal, skin condition, heart condition, medical condition, blood test, blood pressure, cholesterol, junior doctor, resident doctor, GPs, hospital trust, hospital bed, waiting list for, palliative, hospice, chemotherapy, dialysis, prosthe*, autism, ADHD, cerebral palsy, motor neurone, pneumonia
    zh: 患者, 病患, 疾病, 传染病, 慢性病, 罕见病, 症状, 肺炎, 流感, 肝炎, 脂肪肝, 肾脏病, 关节炎, 骨质疏松, 临床, 诊疗, 门诊, 就医, 确诊, 病例, 中医, 免疫力, 并发症, 用药, 营养师, 医师, 医揭, 医曝, 医示警, 医教, 名医, 皮肤科, 妇产科, 骨科, 眼科, 急诊, 内科, 外科, 小儿科, 肾病, 痛风, 失眠, 过敏, 发病, 病变, 症候群, 综合征
    ko: 질환, 감염병, 치료제, 환자, 진료, 합병증, 증후군, 폐렴, 독감, 관절염, 골다공증, 전문의, 대학 병원, 치료법, 발병, 임상, 확진자, 신규 확진, 위중증, 재확산, 방역 당국, 응급실, 간호사, 의료계, 난임, 불면증, 내시경, 알레르기, 피부염, 간염, 결핵, 내과, 외과, *질환*
    ja: 患者, 疾患, 感染症, 治療薬, 診療, 難病, インフルエンザ, 肺炎, 治療法
    es: enfermedad crónica, enfermedad renal, obesidad, gripe, neumonía, trasplante, menopausia, sistema inmune, sistema inmunológico, artritis, enfermedad, síntoma, epilepsia, asma, insomnio, anemia, alergia, artrosis, migraña, cardíaco, cardiaco, pulmonar, neurólogo, dermatólogo, pediatra, tabaquismo, microbiota, dejar de fumar, presión arterial, colesterol, hipertensión, autismo, TDAH, osteoporosis, hepatitis, tuberculosis, prótesis, cardiólogo, oncólogo, psiquiatra, ginecólogo, salud ósea, salud cerebral, sistema nervioso, deterioro cognitivo, ACV
    pt: doença crônica, obesidade, gripe, transplante, enfermidade, hospitalização, pneumonia, tuberculose, infarto, enxaqueca, doença rara
    fr: maladie chronique, obésité, grippe, épidémie, maladie rare, tuberculose, infarctus, asthme, épilepsie, urgences, hôpital public
    de: Erkrankung, Patient, Tuberkulose, Epilepsie, Adipositas, Grippe, Pflegekräfte, Universitätsklinik
    ru: заболевание, пациент, грипп, заболеваемость, туберкулез, ожирение, пневмония, астма, эпидемия, поликлиника, ОМС, трансплантация
    ar: أمراض, مرضى, الكوليرا, السمنة, الإنفلونزا, السل الرئوي, الربو, وباء, جراحة, الجهاز المناعي
    vi: bệnh nhân, điều trị, dịch bệnh, bệnh truyền nhiễm
  drug makers:
    generic: true
    en: pharmaceutical, pharma, drugmaker, FDA, drug price, prescription drug, pfizer, novartis, astrazeneca, sanofi, novo nordisk, eli lilly, GSK, abbvie, amgen, Moderna, medtronic, unitedhealth
    zh: 制药, 药品, 药企, 药厂, 医药, 药监局, 辉瑞, 诺和诺德, 礼来, 阿斯利康
    ko: 제약사, 의약품, 제약 업계, 화이자, 노보 노디스크, 일라이 릴리, 한미약품, 유한양행, 대웅제약, 약가
    ja: 製薬, 医薬品, 薬価
    es: medicamento, fármaco, farmacéutica, ANMAT
    pt: medicamento, fármaco, farmacêutica
    fr: médicament, pharmaceutique
    de: Arzneimittel, Medikament
    ru: лекарство, лекарственный, фармацевтический
    ar: أدوية
  suggestive words:
    weight: 2
    generic: true
    en: health, medical, medicine, patient, disease, clinical, diagnostics, diagnosis, therapy, therapeutic, symptom, medication, surgery, surgeon, physician, infection, outbreak, epidemic, pandemic, biomarker, biomedical, pathology, radiology, inflammation, immune, syndrome, disorder, pregnancy, fertility, cardiac, kidney, liver, lung, vitamin, longevity, anesthesia, pediatric, paediatric, maternity, illness, neuroscience, WHO, nurse, ambulance, dentist, dental, infant, newborn, smoking, vaping, allergy, infectious, pathogen, mental, wellbeing, drug resistance
    zh: 健康, 治疗, 药物, 手术, 医生, 医院, 诊断, 感染, 疫情, 免疫, 病人, 发炎, 肥胖, 护理, 肾脏, 肝脏, 疗法, 病毒, 代谢, 衰老, 血管, 筛检, 心脏, 肠道, 减重
    ko: 건강, 치료, 수술, 병원, 감염, 질병, 증상, 면역, 비만, 약물, 통증, 식약처, 염증, 보건, 검진, 의대, 암, 확진, 코로나, 방역, 혈관, 노화
    ja: 健康, 治療, 手術, 病院, 医師, 症状, 免疫, 病気, 臨床
    es: salud, paciente, médico, médica, medicina, cirugía, infección, diagnóstico, terapia, brote, trastorno, nutricionista, sanitario, inflamación, hígado, riñón, vitamina, longevidad, síndrome, depresión, arteria, fumador, vapeo, embarazo, envejecimiento, cerebral, hormona, intestinal, sanitaria, cognitivo, afección, lesión, dolencia, patología, clínico, clínica, bienestar, nutrición, metabolismo, colágeno, suplemento, antioxidante, psicólogo, hospitalización
    pt: saúde, paciente, doença, sintoma, médico, medicina, cirurgia, infecção, surto
    fr: santé, maladie, symptôme, médecin, médecine, chirurgie, soignant
    de: Gesundheit, Krankheit, Therapie, Infektion, Klinik
    ru: здоровье, врач, лечение, болезнь, медицинский, инфекция, препарат, симптом
    ar: الصحة, مرض, علاج, طبي, أطباء, أعراض, دواء, عدوى
    vi: sức khỏe, bác sĩ, bệnh viện, phẫu thuật
    th: สุขภาพ, แพทย์, ผู้ป่วย
  ambiguous words:
    weight: 1
    generic: true
    en: hospital, doctor, drug, treatment, virus, brain, blood, stroke, depression, anxiety, diet, sleep, aging, ageing, pain, clinic, screening, nutrition, gut, chronic, dose, mortality, supplement, neuron
    zh: 睡眠, 饮食, 营养, 疼痛, 大脑, 细菌, 筛查
    ko: 진단, 의사, 바이러스, 수면, 심장, 예방, 제약, 근육
    ja: 診断, 感染, ウイルス, 睡眠, 介護
    es: tratamiento, cerebro, dolor, sangre, dieta, ansiedad, muscular, contagio, prevención
    pt: tratamento, cérebro
    fr: hôpital, traitement, cerveau, soin
    de: Krankenhaus, Arzt, Ärzte, Behandlung
    ru: больница, вирус, рак
    ar: مستشفى, فيروس, طبيب
examples:
  - New drug succeeds in a late-stage clinical trial
  - Regulator approves a cancer treatment
  - Virus outbreak spreads as health officials count cases and deaths
  - Vaccination campaign protects children from infectious disease
  - Pharmaceutical company buys a drug developer
  - Hospitals face staff shortages and long waiting lists for patients
  - Health insurance reform and the price of medicines
  - Study links diet, sleep and exercise to the risk of heart disease
  - Blood test diagnoses dementia earlier
  - Weight-loss injections help people with obesity and diabetes
  - Doctors explain the symptoms and treatment of a common illness
  - Surgeons perform a transplant with a new medical device
  - Mental health care for depression and anxiety
  - Digital health platform offers remote care and medical records
  - Maternity care, pregnancy and newborn health
  - Patient with a rare condition was misdiagnosed for years
  - Physician warns that pain may be the sign of a tumour or stroke
  - Health ministry announces a public health programme
  - Nutritionist says which foods lower blood sugar and cholesterol
  - Drugmaker's sales rise on a new medicine
  - Cases of measles, flu and dengue increase
  - Antibiotic-resistant infections are a growing threat
  - Screening finds cancer early and improves survival
  - Scientists find how the brain ages and memory declines
  - "Kidney, liver and lung disease: causes and prevention"
  - Back pain, joint pain and muscle loss in older people
  - Vitamins, supplements and habits for a longer, healthier life
  - Nurses and doctors strike as emergency care is overwhelmed
  - Smoking, vaping and alcohol harm health
  - University hospital team reports a new therapy
  - Skin, eye and dental problems that need a doctor
  - Global health agency issues guidelines and warns of an epidemic
  - Brain implant restores movement to a paralysed patient
  - Children's fever, allergies and developmental disorders
  - Lockdowns, testing and quarantine rules change in a pandemic
  - Inquest finds failures in a care home and an ambulance service
  - Contraception, fertility and sexual health services are expanded
  - Premature baby leaves intensive care after months in hospital
