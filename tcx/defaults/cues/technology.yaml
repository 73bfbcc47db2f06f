# D1, Technology Trend. `label` completes "3 on ...", and `one` describes a single entry.

research:
  label: research results
  one: a research result
  en: study finds, study shows, study reveals, study suggests, new study, researchers?, scientists?, physicists?, engineers develop*, new method, new technique, new approach, new material*, new algorithm*, discovers, discovered?, discovery of, develops, invents, scientists find, scientists discover, scientists create, scientists develop, scientists build, researchers find, researchers create, researchers develop, researchers build, researchers discover
  zh: 研究发现, 研究發現, 新研究, 科学家?, 科學家?, 研究团队, 研究團隊, 研究人员, 研究人員, 新方法, 新技术, 新技術, 新材料, 研发出, 研發出, 开发出, 開發出, 研制, 揭示, 新进展?, 新進展?
  ko: 연구팀, 연구진, 규명, 기술 개발, 신기술, 원천기술, 신소재, 개발 성공, 공동 개발, 공동개발
  ja: 研究チーム, 研究グループ, 解明, を開発, 新技術, 新手法, 新素材, 共同開発, 共同研究
  es: científicos?, investigadores?, nuevo estudio, un estudio, desarrollan, descubren, nueva técnica, nueva tecnología
  pt: cientistas?, pesquisadores, novo estudo, estudo mostra, desenvolvem, descobrem, nova técnica, nova tecnologia
  fr: chercheurs, des scientifiques, une étude, nouvelle technique, nouvelle technologie
  de: Forschende, Forscher*, Studie, neues Verfahren, neue Methode, entwickeln, entdeckt
  ru: ученые, учёные, исследователи, разработал*, новая технология, новый метод
  ar: علماء, باحثون, دراسة جديدة, تقنية جديدة, ابتكار

launch:
  label: launches and deployments
  one: a launch or deployment
  en: launches, launched, unveils, unveiled, releases, introduces, introducing, debuts?, rolls out, now available, generally available, deploys?, open-sources, next-generation?, next-gen?, new chip, mass production, goes live, comes online, commissions?, commercial operation*, upgrades?, lifts off, new platform, new system, new feature, switches on, turns on, enters service, begins shipping, starts shipping, ships?, new model?, open-weight?, open weights?, open-source model?, new tool?
  zh: 推出, 正式发布, 正式發布, 上线, 上線, 量产, 量產, 新一代, 问世, 問世, 商用?, 投运, 并网, 併網, 成功发射, 成功發射, 发射成功, 首飞, 新模型, 新品发布, 亮相?, 投入运营, 投入運營, 投入使用, 开源?, 開源?
  ko: 출시, 양산, 상용화, 차세대?, 신제품, 선보여, 선봬, 발사 성공, 기술 공개, 모델 공개, 공개?, 개발?
  ja: 発売, 提供開始, 提供を開始, 量産, 実用化, 商用化, 次世代?, 新製品, リリース, 新モデル, 打ち上げ成功, 新機能
  es: nuevo modelo, nueva generación, lanza su, lanzó su, presenta su, presentó su, nueva función, lanza un, lanzó un
  pt: novo modelo, nova geração, lança?, lançou?, novo recurso
  fr: nouveau modèle, nouvelle génération, lance son, lance sa, dévoile son, dévoile sa, mise en service
  de: neues Modell, nächste Generation, Marktstart, Serienproduktion, in Betrieb
  ru: нового поколения, новую модель, серийное производство, запустил*?, внедрил*
  ar: الجيل الجديد, نموذجا جديدا, تطلق?, تكشف عن?

trial:
  label: trials and demonstrations
  one: a trial or demonstration
  en: pilot project, pilot plant, pilot program*, clinical trial*, field trial*, vaccine trial*, human trial*, trials?, test flight, flight test*, field test*, successfully test*, prototype*, demonstrates, demonstrated?, demonstrator, testbed, proof of concept, tests?, testing?, pilot?, phase 2?, phase 3?, phase II?, phase III?
  zh: 试点, 試點, 临床试验, 臨床試驗, 试飞, 試飛, 样机, 樣機, 原型机, 示范项目, 中试, 试产, 試產, 完成测试, 完成測試, 试验成功, 送样
  ko: 실증, 시범사업, 시범 운영, 시제품, 임상?, 시험 성공, 시험발사, 시연
  ja: 実証, 試作, 治験, 臨床試験, 試験運用, 試験に成功
  es: prueba piloto, ensayo clínico, ensayos clínicos, prototipo*, vuelo de prueba
  pt: projeto-piloto, ensaio clínico, testes clínicos, protótipo*, voo de teste
  fr: essai clinique, essais cliniques, prototype*, démonstrateur*, vol d'essai, expérimentation
  de: Pilotprojekt*, Pilotanlage*, klinische Studie, Prototyp*, Testflug, Feldversuch*
  ru: испытани*, испытал*, пилотный проект, прототип*
  ar: تجربة سريرية, تجارب سريرية, نموذج أولي, رحلة تجريبية

performance:
  label: performance records
  one: a claimed technical milestone
  en: breakthrough?, world's first, world-first, world record, efficiency record, record efficiency, outperforms, times faster, state-of-the-art, achieves?, benchmark results, world's fastest
  zh: 重大突破?, 技术突破, 技術突破, 新突破?, 全球首, 世界首, 国内首?, 世界纪录, 世界紀錄, 性能提升, 效率提升, 攻克
  ko: 세계 최초, 국내 최초?, 세계 첫, 성능 향상, 최고 효율, 국산화
  ja: 世界初, 国内初, 世界最高, 世界最速, 高速化, 性能向上
  es: avance científico, avance tecnológico, primero del mundo, récord de eficiencia
  pt: avanço científico, avanço tecnológico, primeiro do mundo, recorde de eficiência
  fr: première mondiale, percée?, prouesse
  de: Durchbruch?, Weltrekord, weltweit erste*
  ru: первый в мире, первую в мире, впервые в мире, технологический прорыв
  ar: الأول في العالم, إنجاز علمي, اختراق علمي

standard:
  label: standards
  one: a step in standardisation
  en: technical standard*, industry standard*, open standard*, international standard*, new standard, standardization, standardisation, specification?, interoperability, standards body, IETF, 3GPP, JEDEC
  zh: 国家标准, 國家標準, 行业标准, 国际标准, 國際標準, 技术标准, 技術標準, 标准化, 標準化, 团体标准, 技术规范
  ko: 표준화, 국제표준, 국제 표준, 기술 표준, 국가표준
  ja: 標準化, 国際規格, 国際標準, 新規格, 仕様策定
  es: estándar técnico, norma técnica, estandarización, interoperabilidad
  pt: padrão técnico, norma técnica, padronização, interoperabilidade
  fr: norme technique, normalisation technique, interopérabilité
  de: Standardisierung, Normung, Interoperabilität
  ru: стандартизаци*, ГОСТ, национальный стандарт
  ar: مواصفات قياسية, معيار تقني
