# Mining & Minerals
tolerates: accidents
concepts:
  mining industry:
    generic: true
    en: mining industry, mining company, mining sector, mining project, mining giant, mining firm, illegal mining
    zh: 矿业, 采矿, 矿企
    ko: 광업, 광산 개발
    ja: 鉱業, 鉱山
    es: minería, minera, proyecto minero
    pt: mineração, mineradora
    fr: industrie minière, exploitation minière
    de: Bergbau
    ru: горнодобывающий, горная добыча
    ar: قطاع التعدين, المناجم
  critical minerals:
    theme: true
    en: critical mineral, strategic mineral
    zh: 关键矿产, 关键矿物
    ko: 핵심 광물
    ja: 重要鉱物
    es: minerales críticos
    pt: minerais críticos
    fr: minéraux critiques, minerais critiques
    de: kritische Rohstoffe
    ru: критические минералы
    ar: المعادن الحرجة
  rare earths:
    theme: true
    en: rare earth
    zh: 稀土
    ko: 희토류
    ja: レアアース
    es: tierras raras
    pt: terras raras
    fr: terres rares
    de: Seltene Erden
    ru: редкоземельный
    ar: المعادن النادرة
  copper mining:
    en: copper mine, copper mining, copper price, copper smelter
    zh: 铜矿, 铜价
    ko: 구리 광산, 구리 가격
    ja: 銅鉱山, 銅価格
    es: mina de cobre, precio del cobre
    pt: mina de cobre
    fr: mine de cuivre
    de: Kupfermine
    ru: добыча меди
    ar: مناجم النحاس
  gold mining:
    en: gold mine, gold mining, gold miner, galamsey
    zh: 金矿
    ko: 금광
    ja: 金鉱山
    es: mina de oro
    pt: mina de ouro, garimpo
    fr: mine d'or, orpaillage
    de: Goldmine
    ru: золотодобыча
    ar: مناجم الذهب, تعدين الذهب
  battery metals:
    en: lithium mine, lithium mining, lithium project, cobalt mine, nickel mine, spodumene
    zh: 锂矿, 镍矿, 钴矿
    ko: 리튬 광산, 니켈 광산
    ja: リチウム鉱山
    es: mina de litio, proyecto de litio
    pt: mina de lítio
    fr: mine de lithium
    de: Lithiumabbau
    ru: добыча лития
    ar: مناجم الليثيوم
  iron ore:
    en: iron ore
    zh: 铁矿
    ko: 철광석
    ja: 鉄鉱石
    es: mineral de hierro
    pt: minério de ferro
    fr: minerai de fer
    de: Eisenerz
    ru: железная руда
    ar: خام الحديد
  coal mining:
    en: coal mine, coal mining, coal miner
    zh: 煤矿
    ko: 탄광
    ja: 炭鉱
    es: mina de carbón
    pt: mina de carvão
    fr: mine de charbon
    de: Kohlebergbau, Tagebau
    ru: угольная шахта, добыча угля
    ar: مناجم الفحم
  deep-sea mining:
    theme: true
    en: deep-sea mining, seabed mining, polymetallic nodule
    zh: 深海采矿
    ko: 심해 채굴
    ja: 深海採掘, 海底資源
    es: minería submarina
    pt: mineração submarina
    fr: exploitation des fonds marins
    de: Tiefseebergbau
    ru: глубоководная добыча
    ar: التعدين في أعماق البحار
  mineral exploration:
    en: mineral exploration, mineral deposit, ore deposit, mine tailings, tailings dam
    zh: 找矿, 矿床, 尾矿, 矿产
    ko: 광물 탐사, 광물 자원
    ja: 鉱床, 鉱物資源
    es: exploración minera, relave
    pt: exploração mineral, barragem de rejeitos
    fr: gisement minier
    de: Erzlagerstätte
    ru: геологоразведка
    ar: الثروة المعدنية
  miners:
    generic: true
    en: BHP, Rio Tinto, Glencore, Anglo American, Freeport-McMoRan, Codelco, Newmont, Barrick, MP Materials, Lynas
    zh: 必和必拓, 力拓, 紫金矿业, 洛阳钼业
    ko: 리오틴토, 글렌코어
    ja: 住友金属鉱山
  mining words:
    weight: 2
    generic: true
    en: mining, bauxite, smelter, ore
    zh: 矿山, 矿工
    ko: 광산, 광물, 제련소
    ja: 採掘, 製錬
    es: minero, yacimiento
    pt: minério
    fr: minier, minerai
    de: Bergwerk
    ru: рудник, руда
    ar: منجم, التعدين
  ambiguous words:
    weight: 1
    generic: true
    en: mine, mineral, copper, lithium, cobalt, nickel, tungsten, miner
    zh: 开采
    ko: 채굴, 리튬, 니켈
    ja: 鉱物
    es: mina, cobre, litio
    pt: mina, lítio
    fr: cuivre
    de: Rohstoff
    ru: месторождение
    ar: معادن
examples:
  - Miner opens a copper and gold mine
  - Iron ore and metal prices move on supply
  - Exploration finds a lithium and rare earth deposit
  - Government grants mining permits and raises royalties
  - Mining companies agree a takeover
  - Workers are trapped after a mine collapses
  - Smelter and refinery process critical minerals
  - Communities oppose a mine and its tailings dam
