# Synthetic Biology & Biotech
concepts:
  synthetic biology:
    en: synthetic biology, synbio, engineering biology, synthetic cell, artificial cell, synthetic genome, gene circuit, biofoundry
    zh: 合成生物, 人工细胞, 合成细胞, 人造细胞
    ko: 합성 생물학, 바이오 파운드리, 인공 세포
    ja: 合成生物学, 人工細胞
    es: biología sintética, célula sintética
    pt: biologia sintética
    fr: biologie synthétique, biologie de synthèse
    de: synthetische Biologie
    ru: синтетическая биология
    ar: البيولوجيا التركيبية, البيولوجيا الاصطناعية
    vi: sinh học tổng hợp
  gene editing:
    theme: true
    en: gene editing, CRISPR, genome editing, gene-edited, base editing, prime editing, base editor, gene editor, cas9, cas12*, cas13*, epigenome editing
    zh: 基因编辑, 基因组编辑, 碱基编辑, 基因剪刀
    ko: 유전자 편집, 유전자 가위, 유전자 교정, 크리스퍼
    ja: ゲノム編集, 遺伝子編集
    es: edición genética, edición génica
    pt: edição genética, edição gênica
    fr: édition génomique, édition génétique
    de: Genschere, Genomeditierung
    ru: редактирование генома, редактирование генов
    ar: تحرير الجينات, التعديل الجيني, كريسبر
    vi: chỉnh sửa gen
  biotechnology:
    generic: true
    en: biotechnology, biotech, bioengineer*, bioeconomy, biopharma*
    zh: 生物技术, 生物科技, 生物工程, 生物医药, 生物经济, 生物制药, 生技产业, 生技新药, 生技医药, 生技展
    ko: 바이오 테크, 생명 공학, 바이오텍, 바이오 기업, 바이오 산업, 바이오 벤처, 바이오 의약품, 바이오 기술, K-바이오, 제약 바이오, 제약·바이오, 바이오 헬스, 바이오 업계, 바이오 클러스터, 바이오 스타트업, 바이오 신약, 바이오 소재, 바이오 소부장, 바이오 USA
    ja: バイオテクノロジー, バイオテック, バイオ医薬, バイオベンチャー
    es: biotecnología, biotecnológica
    pt: biotecnologia
    fr: biotechnologie
    de: Biotechnologie, Bioökonomie
    ru: биотехнология, биотехнологический, биоэкономика
    ar: التكنولوجيا الحيوية, التقنية الحيوية
    vi: công nghệ sinh học
    th: เทคโนโลยีชีวภาพ
  biomanufacturing:
    en: biomanufacturing, bioreactor, bioprocess*, metabolic engineering, biocatalys*, biosynthesis, microbial cell factory, precision fermentation, bio-based chemical
    zh: 生物制造, 生物反应器, 生物合成, 微生物细胞工厂
    ko: 바이오 제조, 세포 공장, 생합성
    ja: バイオものづくり, バイオ製造, 生合成
    es: biofabricación, biorreactor
    pt: biofabricação, biorreator
    fr: bioproduction, bioréacteur
    de: Bioproduktion, Bioreaktor
    ru: биопроизводство, биореактор, биосинтез
  RNA medicines:
    en: mRNA, messenger RNA, siRNA, RNAi, RNA therapy, antisense, lipid nanoparticle, oligonucleotide
    zh: 信使RNA, 核酸药物, 小核酸
    ko: 메신저 리보핵산, RNA 치료제
    ja: 核酸医薬
    es: ARN mensajero, ARNm
    pt: RNA mensageiro
    fr: ARN messager, ARNm
    ru: мРНК
    ar: الحمض النووي الريبوزي المرسال
  gene therapy:
    en: gene therapy, AAV, viral vector
    zh: 基因治疗, 基因疗法
    ko: 유전자 치료
    ja: 遺伝子治療
    es: terapia génica
    pt: terapia gênica
    fr: thérapie génique
    de: Gentherapie
    ru: генная терапия, генотерапия
    ar: العلاج الجيني
    vi: liệu pháp gen
  cell therapy:
    en: cell therapy, CAR-T, regenerative medicine
    zh: 细胞治疗, 细胞疗法, 再生医学, 再生医疗
    ko: 세포 치료, 재생 의료, 재생 의학
    ja: 細胞治療, 再生医療
    fr: thérapie cellulaire
    de: Zelltherapie
    ru: клеточная терапия
    pt: terapia celular, medicina regenerativa
    ar: العلاج الخلوي
  genetic engineering:
    en: genetic engineering, genetically engineered, genetically modified, transgenic, engineered bacteria, engineered microbe, engineered yeast, gene drive, GM crop, GMO crop, GMO food, synthetic virus, designed virus, AI-designed virus, synthetic life, genome design, engineered cell, engineered protein, engineered enzyme, living material
    zh: 基因工程, 转基因, 基因改造, 工程菌, 人造病毒, 合成病毒, 人造生命
    ko: 유전 공학, 유전자 변형, 유전자 재조합
    ja: 遺伝子組み換え, 遺伝子組換え, 遺伝子改変
    es: ingeniería genética, transgénico, modificado genéticamente
    pt: engenharia genética, transgênico
    fr: génie génétique, OGM
    de: Gentechnik
    ru: генная инженерия, ГМО
    ar: الهندسة الوراثية, معدلة وراثيا
  protein design:
    theme: true
    en: protein design, protein engineering, alphafold*, protein folding, protein structure, protein language model, directed evolution, enzyme engineering, designed protein, enzyme design, antibody design
    zh: 蛋白质设计, 蛋白质结构, 蛋白设计, 定向进化
    ko: 단백질 설계, 단백질 구조, 알파폴드
    ja: タンパク質設計, タンパク質構造
    es: diseño de proteínas
    de: Proteindesign
    pt: design de proteínas
    fr: conception de protéines
    ru: дизайн белков, структура белка
    ar: تصميم البروتينات
  stem cells:
    en: stem cell, iPSC, pluripotent, cellular reprogramming
    zh: 干细胞
    ko: 줄기 세포
    ja: 幹細胞, iPS細胞
    es: célula madre, células madre
    pt: célula-tronco, células-tronco
    fr: cellule souche
    de: Stammzell
    ru: стволовые клетки
    ar: الخلايا الجذعية
    vi: tế bào gốc
    th: สเต็มเซลล์
  organoids:
    en: organoid, organ-on-a-chip, organ-on-chip, tissue engineering, bioprint*, lab-grown organ, lab-grown tissue
    zh: 类器官, 器官芯片, 组织工程, 生物打印
    ko: 오가노이드, 장기 칩, 바이오 프린팅
    ja: オルガノイド
    es: organoide
    ru: органоид, биопечать
  genome sequencing:
    en: genome sequencing, DNA sequencing, gene sequencing, RNA sequencing, genomics, pangenome, illumina, nanopore sequencing
    zh: 基因测序, 基因定序, 基因组学, 基因组测序, 泛基因组
    ko: 유전체 분석, 염기 서열
    ja: ゲノム解析
    es: secuenciación genómica, genómica
    pt: sequenciamento genético
    fr: séquençage
    de: Genomsequenzierung
    ru: секвенирование
  xenotransplantation:
    theme: true
    en: xenotransplant*, pig kidney, pig organ
    zh: 异种移植
    ko: 이종 장기, 이종 이식
    ja: 異種移植
    es: xenotrasplante
  de-extinction:
    theme: true
    en: de-extinction, colossal biosciences
  biosimilars:
    en: biosimilar
    zh: 生物类似药, 生物相似药
    ko: 바이오 시밀러
    ja: バイオシミラー
  antibody drugs:
    en: antibody-drug conjugate, bispecific, monoclonal antibody, nanobody
    zh: 抗体偶联, 双特异性, 单克隆抗体, 抗体药物
    ko: 항체 약물, 이중 항체, 항체 치료제
    ja: 抗体薬, 抗体医薬
  bacteriophages:
    theme: true
    en: bacteriophage, phage
    zh: 噬菌体
    ko: 박테리오파지
  companies:
    generic: true
    en: ginkgo bioworks, twist bioscience, intellia, moderna therapeutics, biontech, isomorphic labs, wuxi biologics, samsung biologics, celltrion, alnylam, beam therapeutics
    zh: 华大基因, 华大智造, 药明生物
    ko: 삼성바이오로직스, 셀트리온, 알테오젠, 툴젠, 리가켐바이오
  tools:
    generic: true
    en: DNA synthesis, synthetic DNA, DNA origami, DNA storage, optogenetic*, proteomics, transcriptom*, bioinformatics, cryo-EM, single-cell RNA, virtual cell, bioweapon, mirror life, gene regulation, gene delivery, gene silencing, gene knockout, genetic screen, protein synthesis, protein binder, photoenzyme, biocatalyst, recombinase, transposon, ribozyme, aptamer, cell-free, chassis strain, synthetic embryo, embryo model, embryo screening, lab-grown sperm, lab-grown egg, spatial omics, multi-omics, metagenom*, genome-wide, DNA repair, gene expression, molecular biology, structural biology, computational biology, gene-editing therapy, genetic medicine, gene variant, chromosome engineering, genome engineering, synthetic organism, designer protein, de novo protein, engineered organism, engineered T cell, RNA editing, RNA drug, DNA editing, cell engineering, biomanufactur*, fermentation technology, cultured cell, molecular scissors, embryo editing, viral genome
    zh: DNA合成, 光遗传, 蛋白质组, 转录组, 生物信息学, 冷冻电镜, 虚拟细胞, 基因调控, 基因敲除, 基因敲入, 酶工程, 生物催化, 底盘细胞, 多组学, 结构生物学, 分子生物学, 生物育种, 生物基
    ko: 유전자 발현, 단백질체, 생물 정보학, 분자 생물학, 구조 생물학, 유전자 조작
    ja: 遺伝子発現, 分子生物学, バイオインフォマティクス, バイオプラスチック
    es: biología molecular, bioinformática, expresión génica
    pt: biologia molecular, bioinformática
    fr: biologie moléculaire, bio-informatique
    de: Molekularbiologie, Bioinformatik, Strukturbiologie
    ru: молекулярная биология, биоинформатика, генетические технологии, биоинженерия
    ar: البيولوجيا الجزيئية, المعلوماتية الحيوية, الهندسة الحيوية
  suggestive words:
    weight: 2
    generic: true
    en: genome, genomic, RNA, enzyme, epigenetic*, chromatin, ribosome, plasmid, single-cell, microbiome, microbial, life science, biologics, biosensor, biomolecul*, amino acid, recombinant, CDMO, biosciences, biomaterial, cloning
    zh: 基因组, 基因体, 表观遗传, 单细胞, 生命科学, 微生物组, 核糖体, 染色质, 外泌体, 分子机制
    ko: 유전체, 게놈, 생명 과학, 마이크로바이옴, 엑소좀, 위탁 개발 생산, 리보핵산
    ja: ゲノム, ライフサイエンス, 生命科学
    es: genoma, enzima, ARN
    pt: genoma, enzima
    fr: génome, ARN
    de: Genom, Enzym, Erbgut
    ru: геном, РНК
    ar: جينوم
  ambiguous words:
    weight: 1
    generic: true
    en: DNA, gene, genetic, protein, bacteria, bacterial, microbe, yeast, cell, antibody, peptide, molecular, embryo, chromosome, mutation, fermentation, biology, biological, sequencing
    zh: 基因, 蛋白, 细胞, 微生物, 酶, 抗体, 发酵, 菌株, 生技
    ko: 바이오, 유전자, 단백질, 세포, 미생물, 효소, 항체
    ja: バイオ, 遺伝子, タンパク質, 細胞, 微生物, 酵素, 抗体
    es: ADN, gen, genética, bacteria
    pt: genética, bactéria
    fr: ADN, génétique, protéine, bactérie
    de: Gen, genetisch, Bakterien
    ru: ДНК, ген, генетический, бактерия, фермент
    ar: جينات, الحمض النووي
examples:
  - Scientists edit genes with CRISPR to correct a mutation
  - Engineered microbes produce chemicals and materials by fermentation
  - Gene therapy for an inherited disease wins approval
  - Biotech start-up raises funding for a cell therapy platform
  - Researchers design new proteins and enzymes by computer
  - Synthetic cell built with an artificial genome
  - Stem cells grown into organoids and tissue in the lab
  - mRNA and RNA interference platform delivers new medicines
  - Genome sequencing reveals how genes are regulated
  - Biosecurity rules for DNA synthesis and engineered pathogens
  - Biologics maker expands its bioreactor capacity
  - Genetically modified organisms and gene drives are released in a trial
  - Antibody developer signs a licensing deal for its pipeline
  - Molecular biologists uncover a mechanism inside cells
  - Base editing treats a patient's genetic disorder
  - Engineered immune cells attack tumours
  - Single-cell atlas maps gene expression and the epigenome
  - Structure of a protein complex is solved
  - Cloned animals and lab-made embryos raise ethical questions
  - Ancient DNA and genomes trace evolution
  - Bacteria and phages are programmed as living medicines
  - Biotechnology industry attracts investment and government support
