# Advanced Manufacturing
concepts:
  additive manufacturing:
    en: additive manufacturing, 3D printing, 3D-printed, 3D printer, 3D print, 4D printing, powder bed fusion, binder jetting, directed energy deposition, stratasys, bambu lab, prusa
    zh: 增材制造, 3D打印, 3D列印, 积层制造, 拓竹
    ko: 적층 제조, 3D 프린팅, 3D 프린터
    ja: 3Dプリン, 積層造形, 付加製造
    es: impresión 3D, fabricación aditiva, impresora 3D, impreso en 3D
    pt: impressão 3D, manufatura aditiva, impressora 3D
    fr: impression 3D, fabrication additive, imprimante 3D
    de: 3D-Druck, 3D-Drucker, additive Fertigung
    ru: 3D-печать, аддитивные технологии, аддитивное производство, 3D-принтер
    ar: الطباعة ثلاثية الأبعاد
    vi: in 3D
  smart factories:
    en: smart factory, smart manufacturing, industry 4.0, industry 5.0, digital manufacturing, dark factory, autonomous manufacturing, intelligent manufacturing, connected factory, lights-out manufacturing, software-defined manufacturing, microfactory, automated factory, robotic assembly, robotic manufacturing
    zh: 智能制造, 智慧制造, 智能工厂, 智慧工厂, 工业4.0, 灯塔工厂, 黑灯工厂, 数字化车间, 智能产线, 数字化工厂, 柔性制造, 柔性生产
    ko: 스마트 팩토리, 스마트 공장, 스마트 제조, 자율 제조, 다크 팩토리, 지능형 공장, 제조 DX
    ja: スマートファクトリー, スマート工場, インダストリー4.0, 製造DX, 製造業DX, スマート製造, スマートマニュファクチャリング, 工場DX
    es: industria 4.0, fábrica inteligente
    pt: indústria 4.0, fábrica inteligente
    fr: industrie 4.0, usine du futur
    de: Industrie 4.0, intelligente Fabrik
    ru: индустрия 4.0, умное производство, цифровое производство
    ar: المصانع الذكية, التصنيع الذكي
    vi: nhà máy thông minh, sản xuất thông minh
  advanced manufacturing:
    generic: true
    en: advanced manufacturing, manufacturing technology, manufacturing process, precision manufacturing, manufacturing startup, shop floor, manufacturing innovation, manufacturing method, manufacturing technique, manufacturing system, manufacturing software, manufacturing platform, precision engineering, composites manufacturing, metal forming, sheet metal, remanufacturing, in-space manufacturing, manufacturing execution
    zh: 先进制造, 高端制造, 高端装备, 精密制造, 新型工业化, 装备制造, 精密机械, 制造工艺, 工业装备, 智能装备
    ko: 첨단 제조, 제조 혁신, 제조 공정, 제조 현장, 뿌리 산업, 제조 기술, 제조 데이터, 생산 기술, 첨단 공정, 기계 산업
    ja: 先端製造, 製造現場, 生産技術, 生産現場, 製造技術, 製造工程, 生産工程, 加工技術, 生産システム, 生産方式
    es: manufactura avanzada, fabricación avanzada
    pt: manufatura avançada
    fr: fabrication avancée, industrie du futur
    de: Fertigungstechnik, Produktionstechnik, Maschinenbau, Fertigungsverfahren
    ru: передовые производственные технологии, машиностроение
    ar: التصنيع المتقدم
    th: การผลิตขั้นสูง, โรงงานอัจฉริยะ
  industrial automation:
    en: industrial automation, factory automation, manufacturing automation, programmable logic controller, rockwell automation, OPC UA, ethercat, automated production
    zh: 工业自动化, 工厂自动化, 自动化产线, 自动化设备, 工业控制
    ko: 공장 자동화, 산업 자동화, 공정 자동화, 제조 자동화, 자동화 설비
    ja: 工場自動化, ファクトリーオートメーション, FA機器, 産業用ネットワーク, 産業用PC
    es: automatización industrial
    pt: automação industrial
    fr: automatisation industrielle
    de: Automatisierungstechnik, Industrieautomation
    ru: промышленная автоматизация, автоматизация производства
    ar: الأتمتة الصناعية
  industrial AI:
    en: industrial AI, manufacturing AI, AI in manufacturing, industrial IoT, IIoT, predictive maintenance, industrial software
    zh: 工业AI, 工业互联网, 工业软件, 工业大模型, 工业智能, 预测性维护
    ko: 제조 AI, 산업 AI, 제조 AX, 예지 보전, M.AX, 제조업 AI, AI 공장, AI 자율 제조
    ja: 産業AI, 製造業向け, 予知保全, 産業用AI, 予兆保全
    es: IA industrial, mantenimiento predictivo
    fr: IA industrielle, maintenance prédictive
  industrial robots:
    en: industrial robot, cobot, collaborative robot, factory robot, welding robot
    zh: 工业机器人, 协作机器人, 焊接机器人
    ko: 산업용 로봇, 협동 로봇, 제조 로봇, 용접 로봇
    ja: 産業用ロボット, 協働ロボット
    de: Industrieroboter
    ru: промышленный робот
  machine tools:
    en: machine tool, CNC, machining, laser cutting, laser welding, injection molding, injection moulding, die casting, gigacasting, DMG Mori, TRUMPF
    zh: 机床, 工具机, 工业母机, 数控, 激光切割, 激光焊接, 压铸, 注塑, 精密加工
    ko: 공작 기계, 정밀 가공, 금형, 사출 성형
    ja: 工作機械, マシニングセンタ, 切削, 射出成形, レーザー加工, ギガキャスト, 旋盤, 加工機, 板金
    es: máquina herramienta, mecanizado
    pt: máquina-ferramenta, usinagem
    fr: machine-outil, usinage
    de: Werkzeugmaschine, Zerspanung, Spritzguss, Laserschweiß
    ru: станкостроение, ЧПУ, металлообработка
  digital twins:
    weight: 2
    en: digital twin
    zh: 数字孪生, 数位孪生, 数位分身
    ko: 디지털 트윈
    ja: デジタルツイン
    es: gemelo digital
    pt: gêmeo digital
    fr: jumeau numérique
    de: digitaler Zwilling
    ru: цифровой двойник
    ar: التوأم الرقمي
  automated inspection:
    en: machine vision, industrial inspection, industrial anomaly detection, non-destructive testing
    zh: 机器视觉, 工业质检, 缺陷检测
    ko: 머신 비전, 비전 검사
    ja: 外観検査, マシンビジョン
  engineering software:
    en: generative design, topology optimization, computer-aided design, solidworks, dassault systèmes
    ja: 3D CAD, 設計・製造, CAE
  soft robotics:
    weight: 2
    en: soft robotics, soft actuator
  biomanufacturing:
    weight: 2
    en: biomanufacturing
    zh: 生物制造
  suggestive words:
    weight: 2
    generic: true
    en: production line, assembly line, welding, sintering, roll-to-roll, PLM, MES, reindustriali*, industrial equipment, industrial machinery, keyence, manufacturing, factory floor
    zh: 制造业, 生产线, 产线, 焊接, 锻造, 模具, 智造, 制造技术
    ko: 제조업, 생산 라인, 용접, 생산 공정
    ja: 製造業, モノづくり, ものづくり, 生産ライン, 製造ライン, 溶接, 鋳造, 鍛造, 生産管理, 生産設備, CAD, 金型
    es: manufactura, línea de producción
    pt: manufatura, linha de produção
    fr: ligne de production, réindustrialisation
    de: Fertigung
    ru: производственная линия, станок, обрабатывающая промышленность
    ar: التصنيع
  ambiguous words:
    weight: 1
    generic: true
    en: factory, automation, mass production, fabrication, CAD, tooling, Siemens, foxconn, filament, manufacturer, industrial, machinery, assembly
    zh: 工厂, 自动化, 量产, 车间
    ko: 제조, 공장, 자동화, 양산, 설비, 공정
    ja: 工場, 自動化, 量産, 加工, 省人化, 組み立て, 製造, 設計, 部品
    es: fábrica, automatización
    pt: fábrica, automação
    fr: usine, automatisation
    de: Fabrik, Automatisierung
    ru: завод, автоматизация
    ar: مصنع, مصانع
examples:
  - Metal 3D printing makes parts for aerospace and industry
  - Smart factory uses sensors, digital twins and automation
  - Manufacturer opens a highly automated production plant
  - Machine tool and CNC equipment orders rise
  - Industrial software improves quality inspection and predictive maintenance
  - Start-up raises funding to automate factories
  - New welding, casting and moulding process cuts production time
  - Government plan upgrades the manufacturing industry
  - Additive manufacturing company launches a printer and materials
  - Assembly line scales up precision components
  - Factories adopt industrial AI and connected machines
  - Engineers develop a faster way to manufacture composite parts
  - Production management system digitises the shop floor
  - Laser cutting, machining and tooling for precision engineering
  - Manufacturers invest in new production capacity and skilled workers
