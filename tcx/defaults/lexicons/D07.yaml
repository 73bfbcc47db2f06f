# Semiconductors & Materials
concepts:
  semiconductors:
    generic: true
    en: semiconductor, chipmaker, chipmaking, chip maker, chip industry, chip design, chip manufacturing, chip production, chip factory, chip plant, chip startup, chip shortage, chip supply, chip giant, chip stock, chip sector, chip firm, microchip, integrated circuit, microelectronics, fabless, CHIPS Act
    zh: 半导体, 芯片, 晶片, 集成电路, 积体电路, IC设计, 晶圆
    ko: 반도체, 팹리스, 웨이퍼, 소부장
    ja: 半導体, ウエハー, ウェーハ, 集積回路
    es: semiconductor, industria de chips, fábrica de chips, circuito integrado
    pt: semicondutor, fabricante de chips, circuito integrado
    fr: semi-conducteur, semiconducteur, puce électronique, fabricant de puces, circuit intégré
    de: Halbleiter, Chipfabrik, Chiphersteller, Chipindustrie
    ru: полупроводник, полупроводниковый, микроэлектроника, микросхема, производство чипов, производитель чипов
    ar: أشباه الموصلات, الرقائق الإلكترونية, صناعة الرقائق
    vi: bán dẫn
    th: เซมิคอนดักเตอร์
  lithography:
    theme: true
    en: lithography, EUV, DUV, High-NA, photoresist, photomask, nanoimprint
    zh: 光刻, 微影, 极紫外, 光罩, 光阻
    ko: 노광, 극자외선, 포토레지스트
    ja: 露光装置, リソグラフィ, フォトレジスト
    es: litografía ultravioleta
    de: Lithografie
    ru: литограф, фотолитография
    fr: lithographie ultraviolette
    ar: الطباعة الحجرية الضوئية
  advanced materials:
    generic: true
    en: advanced materials, materials science, new material, nanomaterial, materials discovery, nanotechnology
    zh: 新材料, 先进材料, 材料科学, 纳米材料, 奈米材料
    ko: 신소재, 첨단 소재, 나노 소재
    ja: 新素材, 先端材料, 材料科学, 材料開発, マテリアルズ
    es: materiales avanzados, nanomaterial, nanotecnología
    pt: materiais avançados, nanotecnologia
    fr: matériaux avancés, nanomatériau, science des matériaux
    de: Materialforschung, Materialwissenschaft, Nanomaterial
    ru: новые материалы, наноматериал, материаловедение
    ar: المواد المتقدمة, المواد النانوية
  2D materials:
    en: 2D material, graphene, two-dimensional material, mxene, molybdenum disulfide, MoS2, van der Waals, boron nitride
    zh: 二维材料, 石墨烯, 二维半导体
    ko: 2차원 소재, 그래핀, 맥신
    ja: 二次元材料, グラフェン
    es: material bidimensional, grafeno
    pt: grafeno
    fr: matériau bidimensionnel, graphène
    ru: двумерный материал, графен
    ar: مواد ثنائية الأبعاد, الغرافين, الجرافين
  memory chips:
    en: memory chip, DRAM, NAND, DDR5, LPDDR, flash memory, MRAM, memory maker
    zh: 存储芯片, 记忆体, 闪存, 存储器
    ko: 메모리 반도체, D램, 디램, 낸드
    ja: メモリー半導体, 半導体メモリ, フラッシュメモリ
    es: chip de memoria
    pt: chip de memória
    fr: puce mémoire
    de: Speicherchip
    ru: чип памяти
    ar: رقائق الذاكرة
  memory shortage:
    theme: true
    en: memory shortage, memory price, memory crunch, RAM shortage, RAM price, DRAM shortage, DRAM price
    zh: 内存短缺, 内存价格, 内存涨价
    ko: 메모리 품귀, 메모리 가격, 메모리 공급난, D램 가격
    ja: メモリ不足, メモリ価格, メモリ高騰
  high-bandwidth memory:
    theme: true
    en: high-bandwidth memory, HBM
    zh: 高带宽内存, 高频宽记忆体
    ko: 고대역폭 메모리
    ja: 広帯域メモリ
  AI chips:
    en: AI chip, AI accelerator, inference chip, AI processor, custom silicon, custom chip, cerebras, groq, tenstorrent, trainium
    zh: AI芯片, AI晶片, 算力芯片, 推理芯片, 寒武纪, 昇腾, 摩尔线程
    ko: AI 반도체, AI 칩, AI 가속기, 리벨리온, 퓨리오사
    ja: AI半導体, AIチップ
    es: chip de IA
    fr: puce IA
    de: KI-Chip
    ru: ИИ-чип
    ar: رقائق الذكاء الاصطناعي
  chip foundries:
    en: chip foundry, wafer fab, chip fab, Intel Foundry, Samsung Foundry, globalfoundries, SMIC, rapidus
    zh: 晶圆代工, 晶圆厂, 中芯国际, 联电, 华虹, 力积电
    ko: 파운드리
    ja: ファウンドリ, ラピダス
  leading-edge process nodes:
    en: process node, 2nm, 3nm, 1.4nm, gate-all-around, finfet, Intel 18A, Intel 14A, CFET
    zh: 先进制程, 2纳米, 2奈米, 3奈米, 3纳米
    ko: 2나노, 3나노, 미세 공정
    ja: 2ナノ
  advanced packaging:
    theme: true
    en: advanced packaging, chiplet, cowos, hybrid bonding, interposer, glass substrate, chip packaging, OSAT, FOPLP
    zh: 先进封装, 封测, 玻璃基板, 芯粒, 载板, 日月光
    ko: 첨단 패키징, 유리 기판, 칩렛, 하이브리드 본딩
    ja: 先端パッケージ, チップレット
  power semiconductors:
    en: power semiconductor, silicon carbide, gallium nitride, SiC, GaN, gallium oxide, MOSFET, IGBT
    zh: 功率半导体, 碳化硅, 碳化矽, 氮化镓, 氧化镓
    ko: 전력 반도체, 질화 갈륨
    ja: パワー半導体, 窒化ガリウム
  silicon photonics:
    theme: true
    en: silicon photonics, co-packaged optics, photonic chip, optical interconnect
    zh: 硅光, 矽光子, 光芯片, 共封装光学
    ko: 실리콘 포토닉스
    ja: シリコンフォトニクス, 光電融合
  RISC-V:
    theme: true
    en: RISC-V
  neuromorphic chips:
    en: neuromorphic, memristor, in-memory computing, compute-in-memory
    zh: 类脑计算, 忆阻器, 存算一体, 类脑芯片
    ko: 뉴로모픽, 멤리스터
  superconductors:
    en: superconductor, superconductivity
    zh: 超导体, 超导材料, 高温超导
    ko: 초전도체
    ja: 超伝導体, 超電導
    es: superconductor
    fr: supraconducteur
    de: Supraleit
    ru: сверхпроводник
  metamaterials:
    en: metamaterial, metasurface
    zh: 超材料, 超表面
    ko: 메타 물질
    ja: メタマテリアル
  carbon nanotubes:
    en: carbon nanotube
    zh: 碳纳米管, 奈米碳管
    ko: 탄소 나노 튜브
    ja: カーボンナノチューブ
  metal-organic frameworks:
    en: metal-organic framework, covalent organic framework
    zh: 金属有机框架
  spintronics:
    en: spintronic*, altermagnet*, skyrmion, ferroelectric*, topological insulator
    zh: 自旋电子, 铁电
  TSMC:
    en: tsmc, taiwan semiconductor
    zh: 台积
  SK hynix:
    en: SK hynix, hynix
    zh: 海力士
    ja: ハイニックス
    ko: 하이닉스
  ASML:
    en: asml
    zh: 阿斯麦, 艾司摩尔
  CXMT:
    en: cxmt, changxin
    zh: 长鑫
    ko: 창신메모리
  companies:
    generic: true
    en: Micron, kioxia, YMTC, Applied Materials, lam research, tokyo electron, infineon, stmicroelectronics, renesas, NXP, imec, synopsys, wolfspeed, advantest, Arm Holdings, texas instruments, onsemi, amkor
    zh: 美光, 铠侠, 长江存储, 北方华创, 中微公司, 南亚科, 华邦电, 英飞凌, 应用材料, 联发科
    ko: 마이크론, 키옥시아
    ja: キオクシア, マイクロン, 東京エレクトロン, ルネサス, アドバンテスト
  suggestive words:
    weight: 2
    generic: true
    en: chip, wafer, foundry, fab, transistor, CMOS, ASIC, FPGA, EDA, NPU, TPU, SRAM, nvidia, Intel, AMD, qualcomm, broadcom, mediatek, marvell, sandisk, tape-out, epitax*, thin film, quantum dot, MLCC, microled, nanoparticle, nanoscale, nanowire, nanostructure*, alloy, polymer, aerogel, hydrogel, carbon fiber, carbon fibre, thermoelectric, piezoelectric, optoelectronic*, microcontroller, MEMS, nanoporous, nanosheet, photonic crystal, supramolecular, self-healing material, high-entropy alloy, composite material, electrocatalys*, photocatalys*, RAM price
    zh: 制程, 晶体管, 电晶体, 英伟达, 辉达, 英特尔, 高通, 博通, 刻蚀, 蚀刻, 流片, 量子点, 碳纤维, 复合材料, 高分子, 合金, 纳米, 奈米, 光模块, 被动元件, 光子晶体, 光催化, 电催化, 晶格
    ko: 엔비디아, 인텔, 퀄컴, 브로드컴, 트랜지스터, 메모리, 칩, 팹, 탄소 섬유, 양자점, 후공정, 삼전닉스
    ja: エヌビディア, インテル, トランジスタ, マイコン, チップ, 炭素繊維, 複合材料, 高分子, 合金, 後工程
    es: microprocesador
    fr: puce
    de: Werkstoff, Legierung
    ru: чип, транзистор, сплав
    ar: رقائق
    th: ชิป
  ambiguous words:
    weight: 1
    generic: true
    en: silicon, processor, GPU, CPU, memory, nanometer, nm, substrate, material, crystal, ceramic, coating, catalyst, OLED, photonic, Samsung Electronics
    zh: 材料, 处理器, 封装, 存储, 内存, 晶体, 薄膜, 催化剂, 三星电子
    ko: 소재, 나노, 기판, 패키징, 삼성전자
    ja: 材料, 素材, プロセッサ, メモリ, 基板, 樹脂
    es: procesador, silicio
    fr: processeur, matériau
    de: Prozessor
    ru: процессор, кремний
examples:
  - Chipmaker builds a new semiconductor fab
  - Foundry starts mass production on a 2nm process
  - Memory chip prices soar amid a DRAM and NAND shortage
  - Company unveils a GPU and an AI accelerator chip
  - Lithography and wafer equipment orders grow
  - Advanced packaging and chiplets raise performance
  - Semiconductor maker reports record quarterly revenue on chip demand
  - Chip design start-up raises funding for a new processor
  - Government subsidises the domestic chip industry
  - Silicon photonics and optical interconnects for servers
  - Researchers make transistors from two-dimensional materials
  - Scientists create a new alloy, polymer or nanomaterial
  - Superconductivity and magnetism found in a thin crystal
  - Silicon carbide power devices and substrates
  - Memory makers' operating profit hits a record on high-bandwidth memory
  - Chip stocks swing on the outlook for semiconductor demand
  - Cloud company designs its own custom silicon
  - New CPU architecture is benchmarked for servers and PCs
  - Wafer suppliers and chip materials run at full capacity
  - Semiconductor exports surge
  - Engineer is charged with leaking chip technology
  - Device prices rise because of the memory shortage
  - Electronic components, circuit boards and display panels
  - Chemists synthesise a new catalyst and porous material
  - Graphene and metamaterials show unusual electronic properties
  - Processor maker's data centre sales beat forecasts
  - Graphics chip company raises its revenue outlook for the quarter
