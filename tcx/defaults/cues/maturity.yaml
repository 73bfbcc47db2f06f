# How far along the subject of an entry is. docs/ranking.md describes the layout.

proposed:
  en: plan to, plans to, plans, planned, planning to, propos*, aims to, aiming to, eyes, mulls, weighs, considering, considers, roadmap, concept, vision for, could, may, might, would, wants to, hopes to, seeks to, to build, to develop, to launch, in talks, draft, pledge*, envision*, one day, by 2030, by 2035, by 2040, by 2050, memorandum of understanding, MoU, explores, to explore, feasibility study, calls for, set to launch, set to build, postpones, postponed, delays, delayed
  zh: 计划, 計畫, 計劃, 拟, 擬, 有望, 或将, 或將, 提议, 提議, 构想, 構想, 路线图, 路線圖, 草案, 征求意见, 考虑, 考慮, 筹划, 籌劃, 将推出, 將推出, 将建, 將建, 意向, 备忘录, 備忘錄, 洽谈, 洽談, 预计, 預計, 推迟, 延期
  ko: 계획, 추진, 검토, 예정, 구상, 로드맵, 제안, 초안, 목표, 업무협약, 양해각서, 논의, 모색, 나선다, 착수, 청사진, 연기, 보류
  ja: 計画, 検討, 構想, 方針, 目指す, 予定, 提案, ロードマップ, 素案, 覚書, 見通し, 可能性, 着手, 意見募集, 延期
  es: planea*, prevé, propone*, propuesta, proyecto de, podría*, busca, evalúa, hoja de ruta, borrador, negocia, quiere
  pt: planeja*, prevê, propõe*, proposta, projeto de, poderá, pode vir, pretende, avalia, estuda, negocia, quer
  fr: prévoit, envisage*, propose*, projet de, pourrai*, veut, vise, feuille de route, ambitionne, négocie
  de: plant, planen, geplant*, will, könnte*, erwägt, Vorschlag, Entwurf, Konzept, Fahrplan, soll, sollen
  ru: планиру*, предлож*, предлага*, намерен*, может, могут, рассматрива*, концепци*, дорожная карта, законопроект*, обсужда*
  ar: تخطط, يخطط, خطة, مقترح, يقترح, تقترح, تعتزم, يعتزم, تدرس, يدرس, مسودة, مذكرة تفاهم

studied:
  en: study, studies, researchers, scientists, physicists, theory, theoretical, simulation*, in mice, in the lab, lab-grown, laboratory, preprint, we propose, we present, we introduce, we show, we study, this paper, this work, preclinical, proof of concept, proof-of-concept
  zh: 研究发现, 研究發現, 研究团队, 研究團隊, 科学家, 科學家, 研究人员, 研究人員, 论文, 論文, 小鼠, 理论, 理論, 研究显示, 研究顯示, 新研究, 课题组
  ko: 연구팀, 연구진, 연구 결과, 논문, 규명, 동물실험, 원천기술, 기술 개발
  ja: 研究チーム, 研究グループ, 研究者, 論文, 解明, マウス, 理論, 技術を開発
  es: estudio, investigadores, científicos, en ratones, laboratorio
  pt: estudo, pesquisadores, cientistas, investigadores, laboratório
  fr: étude, chercheurs, scientifiques, chez la souris, laboratoire
  de: Studie, Forschende*, Forscher*, Forschungsteam, Wissenschaftler*, im Labor
  ru: исследовани*, ученые, учёные, исследовател*, на мышах, лаборатори*
  ar: دراسة, باحثون, علماء, مختبر

tested:
  en: pilot project, pilot plant, pilot program*, pilots, trial, trials, tests, tested, test flight, field test*, prototype*, demonstrat*, beta, preview, phase 1, phase 2, phase 3, phase II, phase III, validated, validates, early access, under construction, breaks ground, begins testing, starts testing, is testing, in testing
  zh: 试点, 試點, 测试, 測試, 试验, 試驗, 试飞, 試飛, 原型, 样机, 樣機, 示范, 示範, 内测, 公测, 中试, 试产, 試產, 送样, 送樣, 验证, 驗證, 开工, 動工, 路测
  ko: 실증, 시범, 시험, 테스트, 시제품, 임상, 베타, 파일럿, 시연, 검증, 착공
  ja: 実証, 試験, 試作, 治験, テスト, ベータ版, プレビュー, 試行, サンプル出荷, 着工
  es: prueba piloto, pruebas, ensayo*, prototipo*, prueba con éxito, fase 3
  pt: projeto-piloto, teste, testes, testa, ensaio*, protótipo*, fase 3
  fr: essai, essais, teste, expérimentation*, prototype*, démonstrateur*, projet pilote
  de: Pilotprojekt*, Pilotanlage*, testet, getestet, erprob*, Prototyp*, Feldversuch*, Demonstrator*
  ru: испыта*, тестир*, пилотн*, прототип*, опытный образец, эксперимент*
  ar: تجربة, تجارب, اختبار, تختبر, يختبر, نموذج أولي, تجريبي

shipped:
  en: launches, launched, released, ships, shipped, now available, generally available, general availability, rolls out, rolled out, deployed, goes live, mass production, volume production, in production, begins production, starts production, commercial operation*, commissions, commissioned, comes online, inaugurat*, completes, completed, delivers, delivered, installs, installed, approves, approved, takes effect, enters into force, comes into force, signed into law, acquires, acquired, on sale, patches, patched, open-sources, releases, opens new
  zh: 正式发布, 正式發布, 发布, 發布, 推出, 上线, 上線, 量产, 量產, 投产, 投產, 投运, 并网, 併網, 交付, 商用, 开售, 開賣, 获批, 獲批, 生效, 施行, 上路, 建成, 启用, 啟用, 出货, 出貨, 开源, 開源, 成功发射, 完成收购
  ko: 출시, 양산, 상용화, 가동, 준공, 출하, 시행, 발효, 승인, 도입, 납품, 발사 성공, 서비스 개시, 인수 완료
  ja: 発売, 提供開始, 提供を開始, 量産, 稼働, 商用化, 出荷, 施行, 発効, 承認, 導入, リリース, 運用開始, 一般提供, 販売開始
  es: lanza, lanzó, ya está disponible, inaugur*, entra en vigor, entró en vigor, aprobó, aprueba, puso en marcha, pone en marcha, producción en serie
  pt: lança, lançou, já está disponível, inaugur*, entra em vigor, entrou em vigor, aprovou, aprova, entra em operação, produção em massa
  fr: lance, a lancé, désormais disponible, inaugur*, entre en vigueur, mise en service, commercialis*, déploie, adopté, adoptée
  de: startet, veröffentlicht, ab sofort, in Betrieb, Serienproduktion, tritt in Kraft, zugelassen, eröffnet, ausgeliefert, auf den Markt
  ru: запустил*, выпустил*, введен в эксплуатацию, ввели в эксплуатацию, вступил в силу, вступает в силу, серийное производство, одобрил*, утвердил*, внедрил*
  ar: تطلق, يطلق, أطلقت, إطلاق, تدشين, افتتاح, حيز التنفيذ, بدء تشغيل, بدء الإنتاج
