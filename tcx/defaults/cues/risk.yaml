# D4, Risk & Opportunity.

attack:
  label: attacks and vulnerabilities
  one: a report of attacks, flaws or fraud
  en: cyberattack*, cyber attack*, cyber-attack*, data breach*, breach?, breached, hacked, hackers, hack?, ransomware, malware, zero-day*, vulnerabilit*, exploited?, security flaw*, critical flaw*, phishing, data leak*, backdoor*, fraud, scam, scams, espionage, stolen?, sabotage, flaw?, attack?, malicious, security update?
  zh: 网络攻击, 網路攻擊, 黑客, 駭客, 漏洞, 勒索, 泄露, 外洩, 恶意软件, 惡意程式, 诈骗, 詐騙, 入侵?, 窃取, 竊取
  ko: 해킹, 랜섬웨어, 취약점, 유출?, 악성코드, 사이버 공격, 사이버공격, 피싱, 탈취, 개인정보 유출, 정보 유출
  ja: サイバー攻撃, 不正アクセス, 脆弱性, ランサム, 漏えい, 漏洩, マルウェア, 詐欺, 悪用
  es: ciberataque*, hackeo*, vulnerabilidad*, filtración de datos, ransomware, estafa*, fraude*
  pt: ciberataque*, ataque hacker, vulnerabilidade*, vazamento de dados, ransomware, fraude*
  fr: cyberattaque*, piratage*, faille, failles, fuite de données, rançongiciel*, fraude*, arnaque*
  de: Cyberangriff*, Hackerangriff*, Sicherheitslücke*, Datenleck*, Ransomware, Betrug*
  ru: кибератак*, взлом*, уязвимост*, утечк*, мошенни*, хакер*
  ar: هجوم إلكتروني, هجوم سيبراني, ثغرة, تسريب بيانات, احتيال, قرصنة

failure:
  label: failures and delays
  one: a failure, halt or delay
  en: outage*, blackout*, recalls, recalled, product recall, launch failure, engine failure, malfunction*, crashes?, accident, delayed, delays, postpone*, halts, halted, suspends, cancels?, cancelled?, canceled?, setback, defect?, defects?, scrubbed, contaminat*, failure?, fails?, disrupt*?, death in trial, trial death*, patient death*, trial halted, trial fails, failed trial, clinical hold, adverse event*, explosion?, explodes?, rocket explosion, rocket explodes, plant explosion, factory explosion, battery explosion
  zh: 故障, 宕机, 當機, 停电, 停電, 召回, 事故, 爆炸?, 推迟, 延期, 延後, 停产, 停產, 发射失败, 暂停?, 暫停?, 下架, 叫停
  ko: 먹통, 정전, 리콜, 결함, 폭발?, 중단?, 지연, 차질, 무산, 발사 실패, 사망사고, 연기?, 보류?
  ja: 障害?, 停電, リコール, 不具合, 事故, 爆発, 延期, 中止?, 操業停止, 失敗?
  es: apagón, apagones, falla, fallas, explosión, retraso*, suspende, retira del mercado
  pt: apagão, falha, falhas, explosão, atraso*, suspende, recall
  fr: panne, pannes, explosion, retard, retards, rappel de, suspend, à l'arrêt
  de: Ausfall, Störung*, Rückruf*, Explosion, Verzögerung*, gestoppt
  ru: сбой, сбои, авари*, взрыв*, отключени*, задержк*, приостанов*
  ar: انقطاع, عطل, انفجار, تأجيل, تعليق?

shortage:
  label: shortages and supply strain
  one: a sign of supply strain
  en: shortage*, supply crunch, supply disruption*, supply chain disruption*, supply shock, supply risk*, scarcity, rationing, energy crisis, food crisis, fuel crisis, memory crisis, food insecurity, famine, blockade, grid strain, curtailment
  zh: 短缺, 缺货, 缺貨, 断供, 斷供, 供应紧张, 供應吃緊, 供不应求, 供不應求, 缺电, 缺電, 缺工, 断链, 斷鏈, 封锁, 封鎖
  ko: 공급난, 공급 부족, 품귀, 수급 불안, 인력난, 전력난, 병목, 봉쇄
  ja: 供給不足, 品薄, 人手不足, 逼迫, ひっ迫, 供給不安, 封鎖
  es: escasez, desabastecimiento, racionamiento, bloqueo, hambruna
  pt: escassez, desabastecimento, racionamento, bloqueio
  fr: pénurie*, rationnement, blocus, famine
  de: Engpass, Engpässe, Knappheit, Fachkräftemangel, Blockade
  ru: дефицит*, нехватк*, перебо*, блокад*
  ar: نقص?, شح, أزمة وقود, مجاعة, حصار

hazard:
  label: disasters and outbreaks
  one: a report on a natural or health hazard
  en: wildfire*, heatwave*, heat wave*, extreme heat, drought*, floods, flooding, hurricane*, typhoon*, cyclone*, earthquake*, outbreak*, epidemic, pandemic, death toll, bird flu, swine fever, evacuat*
  zh: 山火, 野火, 热浪, 熱浪, 干旱, 乾旱, 洪水, 洪灾, 台风?, 颱風?, 地震?, 疫情, 禽流感, 猪瘟, 豬瘟, 极端天气, 極端天氣, 暴雨
  ko: 산불, 폭염, 가뭄, 홍수, 태풍, 지진, 집단감염, 조류인플루엔자, 돼지열병, 폭우, 폐사
  ja: 山火事, 猛暑, 熱波, 干ばつ, 洪水, 台風, 地震?, 感染拡大, 鳥インフル, 豪雨
  es: incendios forestales, ola de calor, sequía*, inundaci*, huracán, terremoto, brote, epidemia
  pt: incêndios florestais, onda de calor, seca, enchente*, furacão, terremoto, surto, epidemia
  fr: incendie*, canicule*, sécheresse*, inondation*, ouragan*, séisme, épidémie*
  de: Waldbr*, Hitzewelle*, Dürre*, Hochwasser, Erdbeben, Ausbruch, Epidemie
  ru: лесные пожары, засух*, наводнени*, паводк*, ураган*, землетрясени*, вспышк*, эпидеми*
  ar: حرائق, موجة حر, جفاف, فيضانات, إعصار, زلزال, تفشي, وباء

conflict:
  label: conflict and escalation
  one: a sign of conflict or escalation
  en: escalat*?, airstrike*, air strike*, missile strike*, drone strike*, drone attack*, missile attack*, retaliat*, trade war, tensions?, invasion, standoff, military drills, strikes?, war?, missile?, troops?, clash?, military strike*, fresh strikes, new strikes
  zh: 冲突?, 衝突?, 空袭, 空襲, 报复, 報復, 贸易战, 貿易戰, 紧张局势, 緊張局勢, 军演, 軍演, 反制, 袭击, 襲擊
  ko: 공습?, 보복, 무역전쟁, 무역 전쟁, 긴장 고조, 확전, 무력 충돌, 피격
  ja: 空爆, 報復, 貿易戦争, 緊張高, 軍事衝突, 侵攻
  es: escalada, bombardeo*, represalia*, guerra comercial, tensiones
  pt: escalada, bombardeio*, retaliaç*, guerra comercial, tensões
  fr: escalade, frappes, représailles, guerre commerciale, tensions?
  de: Eskalation, Luftangriff*, Vergeltung*, Handelskrieg, Spannungen
  ru: эскалаци*, обстрел*, торговая война, ответные меры, напряженност*
  ar: تصعيد, غارات, قصف, حرب تجارية, توتر

warning:
  label: warnings
  one: a warning sign
  en: warns, warn, warned, warning?, at risk, risk of?, risks?, poses risk, threatens, threaten, threat to, fears, concerns?, alarm?, bubble, crisis?, backlash, selloff, plunge*, slump*, downturn, audit finds, auditors say, safety concerns, security risk, safety risk, quantum threat*, quantum risk*, Q-Day, harvest now, biosecurity risk*, biosecurity concern*, biosecurity fear*, bioweapon*, safety fears, raises concern*, raise concern*, raises alarm, sparks concern*, sounds alarm, sound alarm, unprepared, not ready for, perils, ethical issue*, ethical concern*, danger of, dangers of, sell-off?
  zh: 警告, 示警, 预警, 預警, 风险?, 風險?, 威胁, 威脅, 危机?, 危機?, 泡沫, 担忧, 擔憂, 隐忧, 隱憂, 暴跌, 重挫
  ko: 경고, 우려, 위기?, 리스크?, 위협, 거품, 급락, 폭락, 빨간불, 경고등
  ja: 警告, 警鐘, 懸念, リスク?, 危機?, 脅威, バブル, 急落, 注意喚起
  es: advierte*, advirti*, alerta por, riesgo de?, riesgos, amenaza*, crisis?, burbuja, desplom*
  pt: adverte, alerta para, risco de?, riscos, ameaça*, crise?, bolha, despenca*
  fr: met en garde, alerte sur, risque de?, risques, menace*, crise?, bulle, inquiétude*
  de: warnt, warnen, Warnung, Risiko, Risiken, Gefahr, bedroh*, Krise
  ru: предупре*, риск?, риски?, угроз*, кризис*, пузыр*, обвал*
  ar: تحذر, يحذر, تحذير, مخاطر, تهديد, أزمة, فقاعة

opportunity:
  label: openings and turning points
  one: a possible opening or turning point
  en: opportunity?, opportunities?, boom, booming, surging demand, demand surges, demand soars, record demand, strong demand, growing demand, new market*, untapped, tipping point, turning point, inflection point, cost parity, paves the way, paves way, opens the door, opens door, growth potential
  zh: 机遇, 機遇, 商机, 商機, 新蓝海, 新藍海, 风口, 拐点, 拐點, 转折点, 轉捩點, 需求激增, 需求旺, 需求强劲, 需求強勁, 爆发式增长, 红利?, 紅利?
  ko: 기회?, 호황, 슈퍼사이클, 수요 급증, 수요 폭증, 블루오션, 변곡점, 전환점, 성장동력, 새 먹거리
  ja: 商機, 好機, 追い風, 需要拡大, 需要急増, 転換点, 特需, 成長市場
  es: oportunidad*, auge, boom, punto de inflexión, demanda récord
  pt: oportunidade*, boom, ponto de virada, demanda recorde
  fr: opportunité*, essor, boom, tournant?, point de bascule
  de: Chancen, Boom, Wendepunkt, Kipppunkt*, Wachstumsmarkt
  ru: новые возможности, бум, переломный момент, рост спроса
  ar: فرص?, طفرة, ازدهار, نقطة تحول
