# D3, Policy Regulation.

legislation:
  label: laws and rules
  one: a move on laws or rules
  en: legislation, legislat*, lawmakers, new law, draft law, into law, senate bill, house bill, bill would, bill to, passes bill, AI act, chips act, clarity act, genius act, resilience act, regulation, regulations, regulatory?, regulator, regulators, regulate, new rules, draft rules, proposed rule*, final rule, rulemaking, executive order, directive?, mandate?, mandates?, ban on, bans, to ban, banned, moratorium, senate?, parliament?, bill?, law?, rules?, ban?, congress?, senators?, safety act, must?, mandatory?, required to?, compulsory?, quantum act, biosecure act, biotech act, reauthorization, reauthorisation, house passes, senate passes, senate committee, house committee, bipartisan bill, introduces act
  zh: 法案, 立法, 法规, 法規, 条例, 條例, 草案, 监管, 監管, 新规, 新規, 管理办法, 征求意见, 修法, 三讀, 禁令, 行政命令, 立法院?
  ko: 법안, 입법, 개정안, 특별법, 기본법, 시행령, 규제, 의무화, 가이드라인, 행정명령, 법제화, 발의
  ja: 法案, 法改正, 改正案, 規制, 義務化, 省令, 政令, 大統領令, ガイドライン, 新法, 規則?
  es: proyecto de ley, nueva ley, regulación, regulaciones, normativa, decreto, reglamento, prohíbe, prohibición, legislación
  pt: projeto de lei, nova lei, regulação, regulamentação, decreto, medida provisória, proíbe, proibição, legislação
  fr: projet de loi, proposition de loi, la loi, réglementation, régulation, décret, directive?, interdiction
  de: Gesetz*, Verordnung*, Regulierung*, Richtlinie*, Verbot*, Bundestag?
  ru: законопроект*, закон, закона, регулировани*, постановлени*, запрет*, Госдум*, указ
  ar: مشروع قانون, قانون, تشريع, لائحة, حظر, مرسوم

enforcement:
  label: courts and enforcement
  one: a court or enforcement action
  en: lawsuit*, sues, sued, court?, judge?, ruling, fined, fines, antitrust, probe into, investigation into, indict*, pleads guilty, sentenced, subpoena*, crackdown, cracks down, class action, injunction, prosecutors?, attorney general, watchdog?, court rules, court orders, appeals court, supreme court, high court, federal court, judge rules, judge orders, judge blocks, judge approves, by judge, federal judge, appeal board, appeals board, patent dispute, patent infringement, copyright suit, tribunal?, investigating?, investigates?, under investigation, opens investigation, opens probe
  zh: 起诉, 起訴, 诉讼, 訴訟, 法院, 判决, 判決, 罚款, 罰款, 裁罰, 开罚, 開罰, 处罚, 反垄断, 反壟斷, 立案调查, 约谈, 裁定
  ko: 소송, 법원, 판결, 과징금, 공정위, 기소, 압수수색, 반독점, 과태료
  ja: 提訴, 訴訟, 判決, 地裁, 最高裁, 制裁金, 課徴金, 公取委, 独禁法, 行政処分, 行政指導
  es: demanda contra, demandó, tribunal?, corte suprema, multa, multó, antimonopolio, fallo judicial
  pt: processa, tribunal?, multa, multou, antitruste, decisão judicial
  fr: amende, tribunal?, condamné*, porte plainte, autorité de la concurrence, Conseil d'Etat, Conseil constitutionnel
  de: Klage, verklagt, Gericht, Urteil, Bußgeld*, Kartellamt
  ru: суд?, суда?, иск, штраф*, оштрафова*, антимонопольн*, ФАС
  ar: محكمة, دعوى, غرامة, مكافحة الاحتكار

trade:
  label: tariffs, sanctions and export controls
  one: a matter of tariffs, sanctions or export controls
  en: tariff*, sanction*, export control*, export ban*, export curb*, export restriction*, import ban*, entity list, blacklist*, embargo*?, anti-dumping, antidumping, import dut*, import quota*, section 301, section 232, trade barrier*, trade embargo, arms embargo, oil embargo
  zh: 关税, 關稅, 制裁, 出口管制, 实体清单, 實體清單, 反倾销, 反傾銷, 禁运, 禁運, 黑名单, 黑名單, 出口禁令
  ko: 관세, 제재, 수출통제, 수출 통제, 수출규제, 반덤핑, 수입 금지, 블랙리스트
  ja: 関税, 制裁, 輸出規制, 輸出管理, 禁輸, アンチダンピング, 輸入規制
  es: arancel*, sanciones, control de exportaciones, embargo comercial, antidumping, retenciones
  pt: tarifaço, tarifas de importação, sanções, controle de exportações, antidumping
  fr: droits de douane, sanctions, contrôle des exportations, embargo, antidumping
  de: Zölle*, Strafzoll*, Sanktion*, Exportkontroll*, Embargo
  ru: пошлин*, санкци*, эмбарго, экспортный контроль, запрет экспорта
  ar: رسوم جمركية, الرسوم الجمركية, عقوبات, قيود التصدير

programme:
  label: government plans and subsidies
  one: a matter of government plans or support
  en: subsidy, subsidies, tax credit*, tax break*, state aid, national strategy, industrial policy, government plan*, government funding, federal funding, government backs, action plan, five-year plan, public consultation, white house?, european commission?, energy policy, climate policy, trade policy, health policy, AI policy, space policy, monetary policy, farm bill, budget request, government?, ministry?, policy?, government commits, government pledges, government allocates, government invests, government to fund, state funding, public funding, national initiative, national programme, national program, national plan, national roadmap, federal grant*, government grant*, government program*, government strategy, DOE awards, DOE selects, DOE announces, NSF awards, NSF invests, NSF announces, DARPA awards, DARPA selects, Horizon Europe, EU funding, EU-funded, government-backed, state-backed fund, department of energy?, commerce department?, DOE?, NSF?, DARPA?, federal?
  zh: 补贴, 補貼, 補助?, 政策, 五年规划, 十五五?, 行动方案, 行动计划, 实施方案, 指导意见, 国务院?, 发改委, 工信部, 行政院?, 税收优惠, 国家能源局, 工作方案, 规划?, 税惠
  ko: 보조금, 세액공제, 국가전략?, 국가 전략?, 정책?, 기본계획, 종합대책, 지원책, 국비, 예산안, 세제
  ja: 補助金, 税制, 国家戦略, 基本計画, 政策, 閣議決定, 支援策, 基本方針, 概算要求
  es: subsidio*, subvenci*, plan nacional, estrategia nacional, política pública, incentivos fiscales
  pt: subsídio*, plano nacional, estratégia nacional, política pública, incentivos fiscais
  fr: subvention*, plan national, stratégie nationale, crédit d'impôt, aides publiques, plan d'urgence
  de: Subvention*, Förderprogramm*, nationale Strategie, Bundesregierung?, EU-Kommission
  ru: субсиди*, нацпроект*, господдержк*, госпрограмм*, правительство утвердило, правительство выделит, льгот*
  ar: دعم حكومي, استراتيجية وطنية, خطة وطنية, إعفاءات ضريبية

approval:
  label: approvals and licences
  one: an approval or licensing matter
  en: FDA approv*, FDA clear*, regulatory approval, wins approval, gets approval, receives approval, secures approval, granted approval, FCC?, FAA?, FDA?, operating licen*, banking licen*, wins licen*, secures licen*, gets licen*, bank charter, permitting, environmental approval, planning permission, FDA nod, FDA reject*, FDA grants, FDA panel, FDA advis*, EMA approv*, EMA recommend*, marketing authorisation, marketing authorization
  zh: 获批, 獲批, 批准?, 核准, 牌照, 许可证, 許可證, 审批, 藥證
  ko: 품목허가, 인허가, 허가?, 인가?, 식약처, FDA 승인, 승인?
  ja: 認可, 薬事承認, 承認取得, 製造販売承認, 免許
  es: autorizó?, autoriza?, aprobación regulatoria
  pt: autoriza?, autorizou?, Anvisa aprova
  fr: autorisation de mise, homologation, agrément
  de: Zulassung*, Genehmigung*
  ru: лицензи*, зарегистрировал*
  ar: ترخيص, موافقة تنظيمية

treaty:
  label: agreements between states
  one: a matter of agreements between states
  en: treaty, trade deal, trade agreement, trade pact, trade talks, free trade, nuclear deal, peace deal, accords?, WTO, UN resolution, security council
  zh: 条约, 條約, 贸易协定, 貿易協定, 贸易协议, 貿易協議, 自贸协定, 贸易谈判, 貿易談判, 公约, 安理会
  ko: 조약, 무역협정, 무역 합의, 무역협상, FTA, 안보리
  ja: 条約, 貿易協定, 貿易交渉, 経済連携協定, 安保理
  es: tratado de, acuerdo comercial, libre comercio, consejo de seguridad
  pt: tratado de, acordo comercial, livre comércio, conselho de segurança
  fr: traité de, accord commercial, libre-échange, conseil de sécurité
  de: Abkommen, Handelsabkommen, Freihandel*, Sicherheitsrat
  ru: торговое соглашение, свободной торговле, ратифи*, Совбез ООН
  ar: معاهدة, اتفاقية تجارة, اتفاق تجاري, مجلس الأمن
