# What a persona's search keywords are called in other words and languages. A keyword that is not
# here is searched for as written. Every persona also searches for the terms of its lens.

keywords:
  breakthrough, paradigm shift, disruptive: breakthrough*, paradigm shift, disruptive, world's first, 突破, 颠覆, 顛覆, 돌파구, 세계 최초, 혁신, ブレークスルー, 世界初, 革新, gran avance, disruptiv*, avanço, percée, Durchbruch, прорыв*, طفرة
  new architecture, novel architecture: architecture*, new design, 架构, 架構, 아키텍처, アーキテクチャ, arquitectura, arquitetura, Architektur, архитектур*, بنية جديدة
  prototype: prototype*, 原型, 样机, 시제품, 試作, prototipo*, protótipo*, Prototyp*, прототип*, نموذج أولي
  market size, tam, market structure, market microstructure: market size, market share, addressable market, 市场规模, 市場規模, 市场份额, 市占, 시장 규모, 점유율, シェア, cuota de mercado, participação de mercado, part de marché, Marktanteil*, объем рынка, حجم السوق
  revenue, business model: revenue*, profit*, earnings, business model, 营收, 營收, 净利, 獲利, 商业模式, 매출, 영업이익, 売上, 利益, ingresos, ganancias, receita, lucro, chiffre d'affaires, Umsatz*, выручк*, إيرادات, أرباح
  funding: funding, raises, valuation, investment*, IPO, 融资, 融資, 投资, 投資, 估值, 투자, 資金調達, 出資, inversión, financiación, investimento*, levée de fonds, Finanzierung*, инвестици*, تمويل, استثمار
  acquisition: acquisition*, acquires, merger*, takeover, 收购, 收購, 并购, 併購, 인수, 합병, 買収, adquisición, aquisição, rachat, Übernahme, поглощени*, استحواذ
  regulation, compliance: regulat*, compliance, legislation, rules, 监管, 監管, 法规, 法規, 合规, 규제, 법안, 規制, 法案, regulación, regulação, réglementation, Regulierung*, Gesetz*, регулировани*, законопроект*, تنظيم, قانون
  policy, governance: policy, policies, governance, government, 政策, 治理, 政府, 정책, 정부, 거버넌스, ガバナンス, gobierno, gobernanza, governo, gouvernement, gouvernance, Regierung, правительств*, سياسة, حوكمة
  ethics, ethical, ethical alignment: ethic*, 伦理, 倫理, 윤리, ética, éthique, Ethik, ethisch*, этик*, этическ*, أخلاقيات
  interdisciplinary, convergence, cross-domain, cross-industry: interdisciplinary, convergence, cross-domain, cross-industry, 跨学科, 跨領域, 跨界, 交叉学科, 융합, 융복합, 学際, 異分野, interdisciplin*, convergencia, convergência, interdisziplinär*, междисциплинар*, متعدد التخصصات
  analogy, biomimicry, isomorphism: analog*, biomim*, bio-inspired, bioinspired, inspired by, 仿生, 생체모방, 生体模倣, bioinspirad*, biomimétisme, Bionik, бионическ*, محاكاة الطبيعة
  synthesis: synthesis, synthes*, 合成, 합성, síntesis, síntese, synthèse, синтез*, تخليق
  discovery: discover*, reveals, 发现, 發現, 揭示, 발견, 규명, 発見, 解明, descubr*, descobr*, découv*, entdeck*, открыти*, اكتشاف
  implementation, deployment: implement*, deploy*, rollout, rolls out, 部署, 落地, 导入, 導入, 도입, 구축, 実装, despliegue, implantação, déploiement, Einsatz, внедр*, تطبيق
  open source: open source, open-source, open-weight, 开源, 開源, 오픈소스, オープンソース, código abierto, código aberto, quelloffen*, открытым кодом, مفتوح المصدر
  benchmark: benchmark*, 基准测试, 跑分, 벤치마크, ベンチマーク, бенчмарк*, اختبار الأداء
  production: production, manufacturing, 量产, 量產, 投产, 양산, 생산, 量産, 生産, producción, produção, Produktion*, производств*, إنتاج
  social impact, culture: social impact, society, communities, culture, 社会, 社會, 文化, 사회, 문화, sociedad, sociedade, société, Gesellschaft*, обществ*, مجتمع
  adoption, adoption curve: adoption, uptake, 普及, 渗透率, 滲透率, 보급, 확산, adopción, adoção, Verbreitung, распространени*, انتشار
  behavior change: behavior*, behaviour*, habits, lifestyle*, 行为, 行為, 习惯, 習慣, 습관, 行動変容, hábitos, comportamiento, comportamento, comportement*, Verhalten, поведени*, سلوك
  inequality, digital divide, power asymmetry: inequalit*, digital divide, disparit*, poverty, low-income, 不平等, 数字鸿沟, 數位落差, 불평등, 격차, 취약계층, 格差, desigualdad*, inégalité*, Ungleichheit, неравенств*, عدم المساواة
  failure, past failure, single point of failure: failure*, fails, failed, outage*, setback*, 失败, 失敗, 故障, 실패, 장애, 障害, fracaso, falla, fracasso, falha, échec, panne, Scheitern, Ausfall, провал*, сбой, فشل
  criticism, counterargument, debunk: critic*, debunk*, skeptic*, sceptic*, backlash, doubts, 批评, 批評, 质疑, 質疑, 争议, 爭議, 비판, 논란, 批判, 疑問, crítica*, critique*, Kritik, критик*, انتقادات
  risk: risk, risks, warns, warning, 风险, 風險, 警告, 위험, 리스크, 우려, リスク, 懸念, riesgo*, risco*, risque*, Risik*, риск*, مخاطر
  fusion, hybrid: hybrid*, fusion, combines, combining, 融合, 混合, 하이브리드, 결합, ハイブリッド, híbrid*, гибрид*, هجين
  multimodal: multimodal, multi-modal, 多模态, 多模態, 멀티모달, マルチモーダル, мультимодальн*, متعدد الوسائط
  human agency, consent, phenomenology of technology: autonomy, consent, human rights, dignity, privacy, 隐私, 隱私, 人权, 人權, 知情同意, 인권, 개인정보, 자기결정, プライバシー, consentimiento, privacidad*, consentement, vie privée, Selbstbestimmung, Datenschutz, права человека, خصوصية
  guardrails, ai safety guardrails: guardrail*, safeguard*, safety, 护栏, 護欄, 安全性, 안전장치, 안전성, ガードレール, salvaguarda*, garde-fou*, Schutzmaßnahme*, меры безопасности, ضوابط
  bias, bias mitigation: bias, biased, discriminat*, fairness, 偏见, 偏見, 歧视, 歧視, 편향, 차별, バイアス, 差別, sesgo*, viés, biais, Diskriminierung, дискриминаци*, تحيز
  accountability, technology accountability: accountab*, transparency, oversight, liability, 问责, 問責, 透明度, 책임, 투명성, 説明責任, 透明性, rendición de cuentas, transparência, transparence, Transparenz, ответственност*, مساءلة
  user experience, usability, field usability, onboarding friction, emotional design, support tickets: user experience, usability, easy to use, patient experience, 用户体验, 使用者體驗, 易用, 사용자 경험, 편의성, 使いやす, ユーザー体験, experiencia de usuario, usabilidad*, expérience utilisateur, Benutzerfreundlich*, удобств*, تجربة المستخدم
  accessibility: accessib*, disabilit*, elderly, older adults, 无障碍, 無障礙, 长者, 長者, 老年人, 접근성, 장애인, 고령, アクセシビリティ, 高齢者, accesibilidad, acessibilidade, barrierefrei*, доступност*, ذوي الإعاقة
  cognitive load: cognitive, burnout, fatigue, 认知, 認知, 인지, 피로, cognitiv*, kognitiv*, когнитивн*, إدراكي
  wearable, haptic design: wearable*, haptic*, 可穿戴, 穿戴式, 触觉, 웨어러블, 햅틱, ウェアラブル, vestível, носим*, قابلة للارتداء
  attack surface, threat model, red team, incentive attack: attack*, threat*, red team*, 攻击, 攻擊, 威胁, 威脅, 공격, 위협, 攻撃, 脅威, ataque*, amenaza*, attaque*, Angriff*, атак*, угроз*, هجوم
  exploit: exploit*, vulnerabilit*, zero-day*, 漏洞, 취약점, 脆弱性, vulnerabilidad*, faille*, Sicherheitslücke*, уязвимост*, ثغرة
  abuse, abuse case: abuse*, misuse, fraud*, scam*, 滥用, 濫用, 诈骗, 詐騙, 악용, 悪用, abuso, estafa*, Missbrauch, мошенни*, احتيال
  planetary boundaries, externality, resource intensity: planetary boundar*, tipping point*, pollution, water use, emissions, 污染, 汙染, 排放, 오염, 배출, 汚染, 排出, contaminación, emisiones, poluição, emissões, émissions, Emission*, выброс*, загрязнени*, تلوث, انبعاثات
  lifecycle assessment: lifecycle, life cycle, life-cycle, footprint, 生命周期, 碳足迹, 碳足跡, 탄소발자국, ライフサイクル, huella de carbono, pegada de carbono, empreinte carbone, Ökobilanz, углеродный след, البصمة الكربونية
  regenerative, regenerative design: regenerative, restoration, rewilding, 生态修复, 復育, 복원, 環境再生, regenerativ*, régénérati*, Renaturierung, восстановление экосистем, استعادة النظم
  circular economy: circular economy, recycl*, reuse, 循环经济, 循環經濟, 回收, 순환경제, 재활용, リサイクル, economía circular, economia circular, recicla*, économie circulaire, Kreislaufwirtschaft, переработк*, إعادة التدوير
  biodiversity: biodiversity, ecosystems, wildlife, species, 生物多样性, 生物多樣性, 생물다양성, 生物多様性, biodiversidad*, biodiversité, Artenvielfalt, биоразнообрази*, التنوع البيولوجي
  resilience, ecological resilience, antifragile: resilien*, adaptation, 韧性, 韌性, 회복력, レジリエンス, résilience, Resilienz, устойчивост*, صمود
  history, technology history, precedent, prior art, base rate: history, historic*, precedent, decades, cold war, 历史, 歷史, 先例, 역사, 전례, 歴史, 前例, históric*, histoire, Geschichte, историческ*, تاريخي
  hype cycle, market cycle: hype, bubble, boom, bust, supercycle, downturn, 泡沫, 周期, 週期, 거품, 사이클, バブル, burbuja, bolha, bulle, Blase, пузыр*, فقاعة
  cost curve: cost curve, costs fall, cheaper, cost reduction, 降本, 成本下降, 원가 절감, コスト削減, reducción de costos, redução de custos, baisse des coûts, Kostensenkung, снижение стоимости, خفض التكاليف
  mechanism design, incentive, incentive alignment, adverse selection, game theory: incentiv*, mechanism design, game theory, fees, rewards, 激励, 激勵, 博弈, 인센티브, 수수료, インセンティブ, 手数料, incitation*, Anreiz*, стимул*, حوافز
  auction, auction theory: auction*, bidding, 拍卖, 拍賣, 竞价, 경매, 입찰, オークション, 入札, subasta*, leilão, enchère*, Auktion*, аукцион*, مزاد
  marketplace, matching market, two-sided market: marketplace*, prediction market*, trading platform*, exchanges, 交易所, 交易平台, 거래소, 取引所, マーケットプレイス, place de marché, Marktplatz, маркетплейс*, منصة تداول

lenses:
  technology: technology, engineering, platform, 技术, 技術, 기술, tecnología, tecnologia, technologie, технолог*, تقنية
  market: market, markets, prices, customers, 市场, 市場, 시장, mercado*, marché*, Markt*, рынок, рынк*, سوق
  policy: minister, ministry, lawmakers, sanctions, tariff*, 部长, 國會, 制裁, 关税, 關稅, 국회, 장관, 관세, 大臣, 関税, ministr*, министр*, وزير
  science: study, researchers, scientists, experiment*, 研究, 科学家, 科學家, 연구, estudio, estudo, étude, Studie, исследовани*, دراسة
  science_technology: research, novel, method, 研发, 研發, 新型, 개발, 開発, investigación, pesquisa, recherche, Forschung*, разработ*, ابتكار
  society: families, workers, children, public health, farmers, 民众, 民眾, 居民, 주민, 시민, 住民, familias, famílias, habitants, Bevölkerung, жител*, سكان
  ethics: rights, harm, misconduct, 权利, 權利, 권리, 権利, derechos, direitos, droits, Rechte, حقوق
  human_experience: patients, caregivers, daily life, 患者, 病人, 환자, pacientes, Patient*, пациент*, مرضى
  security: security, breach*, malware, 安全, 資安, 보안, セキュリティ, seguridad, segurança, sécurité, Sicherheit*, безопасност*, أمن
  ecology: environment*, ecolog*, sustainab*, carbon, 生态, 生態, 环境, 環境, 환경, 탄소, ambiental*, environnement*, Umwelt*, эколог*, بيئة
  history: era, century, legacy, 年来, 年來, 년 만에, 年ぶり, siglo, século, siècle, Jahrhundert, столети*, قرن
  economics: econom*, pricing, liquidity, interest rate*, 经济, 經濟, 流动性, 경제, 금리, 経済, 金利, économi*, Wirtschaft*, экономи*, اقتصاد
