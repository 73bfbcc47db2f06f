# Geopolitics & Supply Chain: trade, supply chains and relations between states
concepts:
  supply chains:
    en: supply chain, supply disruption, global sourcing, supplier risk, supply risk, supplier network, supply network, supplier management, supplier diversification, strategic sourcing, third-party logistics, 3PL
    zh: 供应链安全, 全球供应链, 供应链韧性, 供应链重组, 产业链供应链, 非红供应链, 断链, 供应链中断
    ko: 공급망
    ja: サプライチェーン, 供給網
    es: cadena de suministro, cadena de abastecimiento
    pt: cadeia de suprimentos, cadeia de abastecimento
    fr: chaîne d'approvisionnement
    de: Lieferkette
    ru: цепочка поставок
    ar: سلاسل التوريد, سلاسل الإمداد
    vi: chuỗi cung ứng
    th: ห่วงโซ่อุปทาน
  export controls:
    theme: true
    en: export control, export ban, export restriction, export curb, entity list, export licence, export license, import ban
    zh: 出口管制, 实体清单, 出口禁令, 出口限制
    ko: 수출 통제, 수출 규제, 수출 금지
    ja: 輸出規制, 輸出管理, 禁輸
    es: control de exportaciones
    pt: controle de exportação
    fr: contrôle des exportations
    de: Exportkontroll, Exportverbot
    ru: экспортный контроль, запрет на экспорт
    ar: قيود التصدير
  tariffs:
    theme: true
    en: tariff, trade war, anti-dumping, antidumping, countervailing, Section 301, Section 232, import duty, protectionis*
    zh: 关税, 贸易战, 反倾销, 反补贴, 301调查, 贸易摩擦
    ko: 관세, 상호 관세, 무역 전쟁, 반덤핑, 무역법, 보호 무역
    ja: 関税, 貿易戦争, 貿易摩擦, ダンピング
    es: arancel, guerra comercial, arancelario, arancelaria
    pt: tarifaço, guerra comercial, tarifa de importação
    fr: droit de douane, guerre commerciale, surtaxe douanière
    de: Zölle, Strafzoll, Handelskrieg, Zollstreit, Handelsstreit
    ru: пошлина, торговая война
    ar: رسوم جمركية, تعريفات جمركية, حرب تجارية
    vi: thuế quan, thuế đối ứng
    th: ภาษีนำเข้า, สงครามการค้า
  critical minerals:
    theme: true
    en: critical mineral, rare earth, critical raw material, strategic mineral
    zh: 关键矿产, 稀土, 关键矿物
    ko: 핵심 광물, 희토류
    ja: 重要鉱物, レアアース, レアメタル
    es: mineral crítico, tierras raras
    pt: minerais críticos, terras raras
    fr: minerais critiques, terres rares, minerai critique, métaux critiques
    de: kritische Rohstoffe, seltene Erden
    ru: критические минералы, редкоземельный
    ar: المعادن الحرجة, المعادن النادرة
    vi: đất hiếm
    th: แร่หายาก
  industrial policy:
    en: industrial policy, economic security, reshoring, nearshoring, friendshoring, onshoring, deglobali*, de-risking, strategic autonomy, CFIUS, economic coercion
    zh: 产业政策, 经济安全, 去风险, 逆全球化
    ko: 산업 정책, 경제 안보, 리쇼어링
    ja: 産業政策, 経済安全保障, 経済安保
    es: política industrial
    pt: política industrial
    fr: politique industrielle, autonomie stratégique
    de: Industriepolitik, Wirtschaftssicherheit
    ru: промышленная политика, импортозамещение
    ar: السياسة الصناعية
  sanctions:
    en: sanctions, economic sanction, OFAC, shadow fleet, arms embargo, frozen assets
    zh: 经济制裁, 对俄制裁, 制裁名单, 反制措施, 影子舰队
    ko: 경제 제재, 대북 제재, 대러 제재
    ja: 経済制裁, 対ロ制裁, 対露制裁
    es: sanciones económicas, sanciones contra, sanciones a Rusia
    pt: sanções
    de: Sanktionen
    ru: санкции, санкционный
    ar: عقوبات اقتصادية, عقوبات أمريكية
    vi: lệnh trừng phạt
    th: คว่ำบาตร
  trade agreements:
    en: trade agreement, trade pact, free trade, trade talks, trade negotiation, FTA, USMCA, CPTPP, RCEP, mercosur, afcfta, WTO, USTR
    zh: 贸易协定, 贸易协议, 自贸协定, 贸易谈判, 经贸磋商, 世贸组织
    ko: 무역 협정, 무역 협상, 무역 합의, 통상 협상, 통상 교섭
    ja: 貿易協定, 経済連携協定, 貿易交渉, 自由貿易
    es: acuerdo comercial, libre comercio, T-MEC, OMC
    pt: acordo comercial, livre comércio, Mercosul, OMC
    fr: accord commercial, libre-échange, OMC
    de: Handelsabkommen, Freihandel
    ru: торговое соглашение, свободная торговля, ВТО, ЕАЭС
    ar: اتفاقية تجارية, التجارة الحرة
    vi: hiệp định thương mại
  geopolitics:
    generic: true
    en: geopolitics, geopolitical, geoeconomic*, foreign policy, diplomacy, diplomatic, foreign minister, foreign ministry, bilateral relations, bilateral ties, state visit, Security Council, world order, global trade, international trade, trade policy, trade deficit, trade surplus, trade tension, trade dispute, trade barrier, trade route, territorial dispute, border dispute, defence pact, defense pact, security pact, Indo-Pacific, AUKUS, Belt and Road, annexation, great power, middle power, balance of power, grand strategy, statecraft, soft power, sphere of influence, strategic rivalry, strategic competition, foreign aid, global south, international order, transatlantic, security cooperation, defense cooperation, defence cooperation, ties with China, China relations, India relations, Russia relations, US relations, official visit, ASEAN summit, G7 summit, G20 summit, APEC summit, global order, security guarantee, nuclear deterren*, arms race, territorial integrity, territorial waters, border clash, border tension, regional security, military alliance, military base, strategic partnership agreement, comprehensive strategic partnership, diplomatic ties, foreign affairs, international relations, superpower rivalry, cold war, proxy war, aid cuts, USAID, development aid, UN chief, UN General Assembly, EU accession, EU enlargement, bilateral talks, bilateral meeting, regional power, foreign interference, national power, hard power, sea power, power projection, great-power, geostrateg*, strategic dilemma, security dilemma, security architecture, security partnership, defense ties, defence ties, military ties, economic ties, trade ties, security ties, bilateral trade, bilateral cooperation, regional order, regional influence, Chinese influence, Russian influence, foreign relations, diplomatic relations, non-align*, multipolar*, isolationis*, rearmament, peacekeeping, peace process, nonproliferation, non-proliferation, maritime dispute, border talks, development finance, development assistance, debt trap, economic corridor, trade corridor, Middle Corridor, Shanghai Cooperation, Pacific Islands Forum, Quad summit, gray zone, grey zone, hybrid warfare, regime change, American power, American primacy, Japan relations, Korea relations, Pakistan relations, EU relations, ties with India, ties with Russia, relations with China, relations with Russia
    zh: 地缘政治, 外交, 外长, 双边关系, 国事访问, 安理会, 国际贸易, 贸易逆差, 贸易顺差, 一带一路, 印太, 两岸关系, 中俄, 中欧关系, 中日关系, 外贸, 邦交, 上合组织, 台美, 国际秩序, 领土争端, 贸易壁垒, 贸易政策, 全球南方
    ko: 지정학, 외교*, 정상 회담, 안보리, 국빈 방문, 한미 동맹, 한일 관계, 한중 관계, 한미일, 무역 수지, 인도 태평양, 비핵화, 남북 관계, 북핵, 국제 질서, 영유권, 통상 정책, 대미 투자
    ja: 地政学, 外交, 首脳会談, 外相, 安保理, 日中関係, 日米同盟, 貿易収支, 貿易赤字, インド太平洋, 日韓関係, 外務省, 国際秩序, 領有権, 通商政策, 貿易政策, 232条, 301条
    es: geopolítica, geopolítico, política exterior, diplomacia, diplomático, diplomática, cancillería, relación bilateral, comercio exterior, comercio internacional, Consejo de Seguridad, balanza comercial, orden mundial, disputa territorial, integridad territorial
    pt: geopolítica, política externa, diplomacia, diplomático, Itamaraty, comércio exterior, ordem mundial, Conselho de Segurança, relações bilaterais
    fr: géopolitique, politique étrangère, diplomatie, diplomatique, affaires étrangères, commerce mondial, intégrité territoriale, ordre mondial, Conseil de sécurité, relation bilatérale
    de: Geopolitik, Außenpolitik, Außenminister, diplomatisch, Welthandel, Außenhandel, Sicherheitsrat, Weltordnung, Handelspolitik
    ru: геополитика, геополитический, внешняя политика, МИД, дипломатический, двусторонние отношения, товарооборот, внешняя торговля, Совет Безопасности ООН, миропорядок, замороженные активы
    ar: جيوسياسي, السياسة الخارجية, دبلوماسي, وزير الخارجية, مجلس الأمن, العلاقات الثنائية, التجارة العالمية, النظام العالمي
    vi: địa chính trị, ngoại giao, ngoại trưởng
    th: ภูมิรัฐศาสตร์, การทูต
  US-China relations:
    en: US-China, U.S.-China, China-US, Sino-US, Trump-Xi
    zh: 中美关系, 美中, 中美经贸, 中美贸易, 中美元首, 川习会
    ko: 미중, 미·중
    ja: 米中
  Strait of Hormuz:
    en: Strait of Hormuz, Hormuz
    zh: 霍尔木兹, 荷莫兹, 荷姆兹
    ko: 호르무즈
    ja: ホルムズ
    es: Ormuz
    pt: Ormuz
    fr: Ormuz
    de: Hormus
    ru: Ормузский пролив
    ar: مضيق هرمز
    th: ฮอร์มุซ
  shipping chokepoints:
    en: Suez Canal, Panama Canal, Bab el-Mandeb, Bab al-Mandab, Red Sea shipping, freight rate, container shipping, port congestion, naval blockade, Strait of Malacca
    zh: 苏伊士运河, 巴拿马运河, 曼德海峡
    ko: 수에즈 운하, 파나마 운하, 해상 운임
    ja: スエズ運河, パナマ運河
    ar: قناة السويس, باب المندب
  Taiwan Strait:
    theme: true
    en: Taiwan Strait, cross-strait
    zh: 台海, 台湾海峡
    ko: 대만 해협
    ja: 台湾海峡, 台湾有事
  South China Sea:
    theme: true
    en: South China Sea, Scarborough Shoal, Spratly
    zh: 南海仲裁, 南海问题, 黄岩岛, 仁爱礁
    ko: 남중국해
    ja: 南シナ海
    vi: Biển Đông
  NATO:
    en: NATO, Nato
    zh: 北约
    ko: 나토
    es: OTAN
    pt: OTAN, Otan
    fr: OTAN, Otan
    ru: НАТО
    ar: الناتو
  BRICS:
    en: BRICS, Brics
    zh: 金砖国家
    ko: 브릭스
    ru: БРИКС
    ar: بريكس
  Russia-Ukraine war:
    theme: true
    en: Ukraine war, war in Ukraine, Russia-Ukraine, invasion of Ukraine
    zh: 俄乌, 乌俄
    ko: 우크라이나 전쟁, 러우 전쟁, 우크라 전쟁
    ja: ウクライナ侵攻, ウクライナ戦争
    es: guerra en Ucrania, guerra de Ucrania
    pt: guerra na Ucrânia
    fr: guerre en Ukraine
    de: Ukraine-Krieg
    ar: الحرب في أوكرانيا
  Iran conflict:
    theme: true
    en: Iran war, US-Iran, U.S.-Iran, Iran-US, war with Iran, war on Iran, Iran nuclear, Iran deal, Iran talks
    zh: 美伊, 伊朗战争, 伊核
    ko: 이란 전쟁, 미·이란, 美·이란, 중동 전쟁
    ja: イラン情勢, 米イラン, 米・イラン, 中東情勢
    es: guerra con Irán, guerra en Medio Oriente
    fr: guerre au Moyen-Orient, guerre en Iran
  peace talks:
    en: peace talks, ceasefire, cease-fire, peace deal, peace plan, peace agreement
    zh: 和谈, 停火, 和平协议
    ko: 평화 협상, 휴전, 종전 협상
    ja: 和平交渉, 停戦, 和平
    es: negociaciones de paz, alto el fuego, acuerdo de paz
    pt: negociações de paz, cessar-fogo, acordo de paz
    fr: pourparlers de paix, cessez-le-feu, accord de paix
    de: Friedensgespräche, Waffenruhe, Waffenstillstand, Friedensgespräch
    ru: мирные переговоры, перемирие, прекращение огня
    ar: محادثات السلام, وقف إطلاق النار, اتفاق سلام
    vi: ngừng bắn
    th: หยุดยิง
  arms control and sales:
    en: nuclear weapon, arms control, arms sale, nuclear deal, nuclear talks, defence spending, defense spending, military aid, ballistic missile, military drill, military exercise
    zh: 核武, 军售, 军演, 弹道导弹, 弹道飞弹
    ko: 핵무기, 탄도 미사일, 연합 훈련, 방위비
    ja: 核兵器, 弾道ミサイル, 防衛費
    es: arma nuclear, programa nuclear
    fr: arme nucléaire, programme nucléaire
    de: Atomwaffe, Atomprogramm
    ru: ядерное оружие
    ar: البرنامج النووي, أسلحة نووية
  suggestive words:
    weight: 2
    generic: true
    en: ambassador to, diplomat, envoy, embassy, bilateral, Kremlin, Putin, Zelensky*, Xi Jinping, Kim Jong Un, State Department, sanctioned, embargo, blockade, trade deal, treaty, Houthi, Hezbollah, truce, logistics, freight, procurement, exports, imports, exporter, importer, globalisation, globalization, Red Sea, Tehran, Pyongyang, IAEA, forced labor, forced labour, deterrence, pact, junta, multilateral*, hegemon*, maritime security, national security, ASEAN, G7, G20, APEC, freight forward*, maersk, DHL, uranium enrichment, Southeast Asia, Central Asia, South Asia, South Caucasus, Eurasia, Pacific Islands, Taliban, insurgency, civil war, PLA, Chinese Communist Party, CCP, autocra*, authoritarian*, warfare, naval, neighbouring countries, neighboring countries, air cargo, fulfilment, fulfillment, distribution centre, distribution center, warehousing, fedex
    zh: 供应链, 制裁, 贸易, 经贸, 中美, 双边, 普京, 普丁, 泽连斯基, 泽伦斯基, 东盟, 东协, 大使馆, 胡塞, 进出口, 中方, 美方
    ko: 무역, 통상, 한미, 한중, 한일, 푸틴, 시진핑, 젤렌스키, 김정은, 아세안, 후티, 국무부, 대미
    ja: 制裁, 貿易, 通商, 日米, 日韓, 安全保障, プーチン, ゼレンスキー, 習近平, フーシ, 対中, 対米
    es: canciller, embajada, Teherán, Zelenski, hutíes, exportaciones, importaciones
    pt: chanceler, embaixada, exportações
    fr: ambassade, Poutine, exportations, Téhéran
    de: Botschafter, Selenskyj, Teheran
    ru: посол, посольство, Зеленский, Лавров, экспорт, импорт, ШОС
    ar: الخارجية, عقوبات, بوتين, زيلينسكي, طهران, الحوثي, صادرات
  ambiguous words:
    weight: 1
    generic: true
    en: trade, Iran, Russia, Ukraine, Israel, Beijing, Moscow, Kyiv, North Korea, Gaza, summit, missile, allies, sovereignty, customs, shipping, supplier, tanker, sourcing, warehouse, Middle East, China, India, Japan, Taiwan, Pakistan, Bangladesh, Myanmar, Vietnam, Thailand, Cambodia, Philippines, Indonesia, Afghanistan, Kazakhstan, Saudi Arabia, Turkey, Syria, Lebanon, Venezuela, Cuba, Latin America, European Union, Washington, relations, ties, alliance, war, military, Chinese, Russian, Iranian, Ukrainian, Israeli, Indian, Vietnamese, Australia, Pentagon, Gulf, Sri Lanka, Nepal, Malaysia, Mongolia, Uzbekistan, Armenia, Azerbaijan, Iraq, Yemen, Sudan, Egypt, Qatar, Greenland, New Delhi, Taipei, Hanoi, Islamabad, Palestinian, Hamas, strategic, cooperation, tensions, rivalry, America, Europe, Asia, South Korea, Laos, Kyrgyzstan, Tajikistan, Turkmenistan, Belarus, Maldives, Bhutan, Tibet, Xinjiang, Kashmir, Tokyo, Seoul, Manila, Jakarta, Dhaka, Kabul, Brussels, influence, regime, aid, border, conflict, inventory, cargo
    zh: 伊朗, 俄罗斯, 乌克兰, 以色列, 欧盟, 会谈, 出口, 进口, 主权, 导弹, 飞弹, 美军
    ko: 러시아, 우크라이나, 이스라엘, 북한, 제재, 수출, 동맹, 미사일, 중동, 안보
    ja: イラン, ロシア, ウクライナ, イスラエル, 北朝鮮, 輸出, 輸入, ミサイル, 米軍
    es: Irán, Rusia, Ucrania, cumbre, sanciones, misil, aduana, soberanía
    pt: Irã, Rússia, Ucrânia, cúpula, tarifa
    fr: Russie, sommet
    de: Russland, Gipfel
    ru: Украина, Иран, США, Китай, ЕС, саммит, переговоры
    ar: إيران, روسيا, أوكرانيا, إسرائيل, واشنطن, مفاوضات
examples:
  - Government imposes import tariffs, and its trading partner retaliates
  - Export controls restrict sales of advanced technology to a rival power
  - New sanctions target a country's banks and oil exports
  - Countries sign a free trade agreement
  - Race to secure rare earths and critical minerals
  - Companies move supply chains and suppliers to cut risk
  - Shipping through a strait is disrupted, and freight rates jump
  - Industrial policy aims at reshoring and economic security
  - Rivalry between the United States and China reshapes the world order
  - Leaders meet at a summit to deepen strategic ties
  - Foreign ministers hold talks to ease diplomatic tensions
  - Allies raise defence spending and sign a security pact
  - Negotiators seek a ceasefire and peace agreement between two states
  - Territorial dispute at sea tests regional security
  - What a small state's foreign policy means for its powerful neighbours
  - Procurement, logistics and warehouse networks become more resilient
  - Foreign firms are blacklisted on national security grounds
  - Trade deficit widens as exports and imports shift
  - Anti-dumping duties are imposed on foreign steel and cars
  - President's state visit strengthens bilateral relations
  - Ambassador is summoned in a diplomatic dispute
  - Military alliance debates deterrence and arms supplies
  - Nuclear talks between adversaries stall
  - Regional bloc balances between the great powers
  - Tankers and container ships reroute around a blockade
  - Supply chain leaders manage sourcing and supplier risk
  - Foreign investment, aid and infrastructure loans extend a country's influence
  - Factory shutdowns cause a parts shortage across global supply chains
