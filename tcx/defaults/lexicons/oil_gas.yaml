# Oil & Gas
tolerates: markets
concepts:
  oil and gas industry:
    generic: true
    en: oil and gas, oil industry, oil company, oil major, oil giant, oil producer, petroleum
    zh: 油气, 石油
    ko: 석유 산업, 정유사, 정유 업계, 석유공사
    ja: 石油
    es: petróleo, petrolera, hidrocarburo
    pt: petróleo, petrolífera
    fr: pétrole, pétrolière, hydrocarbure
    de: Erdöl, Ölkonzern
    ru: нефть, нефтегазовый, нефтяной
    ar: النفط, نفطي
  oil prices:
    theme: true
    en: oil price, crude price, crude oil, Brent crude, WTI, oil market
    zh: 油价, 原油
    ko: 국제 유가, 원유 가격, 브렌트유
    ja: 原油
    es: precio del crudo, barril de crudo
    pt: preço do barril
    fr: prix du baril
    de: Ölpreis
    ru: цена Brent
    ar: خام برنت
  OPEC:
    theme: true
    en: OPEC, OPEC+
    zh: 欧佩克
    ko: 석유 수출국 기구
    ja: 石油輸出国機構
    es: OPEP
    pt: Opep
    fr: Opep
    de: Opec
    ru: ОПЕК
    ar: أوبك
  natural gas:
    en: natural gas, gas field, gas supply
    zh: 天然气, 气田
    ko: 천연 가스, 가스전
    ja: 天然ガス, ガス田
    es: gas natural
    pt: gás natural
    fr: gaz naturel
    de: Erdgas, Gasspeicher
    ru: природный газ
    ar: الغاز الطبيعي
  LNG:
    en: LNG, liquefied natural gas
    zh: 液化天然气
    ko: 액화 천연 가스
    ja: 液化天然ガス
    es: GNL
    pt: GNL
    fr: GNL
    de: Flüssiggas
    ru: СПГ
    ar: الغاز المسال
  pipelines:
    en: oil pipeline, gas pipeline, Nord Stream
    zh: 输油管, 输气管
    ko: 송유관, 가스관
    ja: 石油パイプライン
    es: oleoducto, gasoducto
    pt: oleoduto, gasoduto
    fr: oléoduc, gazoduc
    de: Gaspipeline, Ölpipeline
    ru: нефтепровод, газопровод
    ar: خط أنابيب
  refining:
    en: refinery, oil refining, refining margin
    zh: 炼油
    ko: 정제 마진, 정유 시설
    ja: 製油所
    es: refinería
    pt: refinaria
    fr: raffinerie
    de: Raffinerie
    ru: НПЗ, нефтепереработка
    ar: مصفاة
  drilling:
    en: oil drilling, offshore drilling, oilfield, oil field, oil well, oil rig, oil exploration, oil production, oil output
    zh: 油田, 钻井平台
    ko: 유전 개발, 시추
    ja: 油田
    es: yacimiento petrolero
    pt: pré-sal
    fr: forage pétrolier
    de: Ölförderung
    ru: нефтедобыча
    ar: حقل نفط
  shale:
    en: fracking, shale oil, shale gas, Permian Basin, Vaca Muerta
    zh: 页岩油, 页岩气
    ko: 셰일
    ja: シェールガス, シェールオイル
    es: fractura hidráulica
    pt: gás de xisto
    fr: gaz de schiste
    de: Schiefergas
    ru: сланцевый
    ar: النفط الصخري
  fuel prices:
    en: gasoline price, petrol price, diesel price, fuel price, gas price, fuel shortage
    zh: 成品油, 汽油价格
    ko: 기름값, 휘발유 가격, 유류세
    ja: ガソリン価格
    es: precio de la nafta, precio de la gasolina, precio de los combustibles
    pt: preço da gasolina
    fr: prix des carburants
    de: Spritpreis
    ru: цены на бензин
    ar: أسعار الوقود
  oil supply:
    en: oil export, oil import, oil supply, oil reserve, oil tanker, oil sanctions, Russian oil, Iranian oil
    zh: 油轮
    ko: 원유 수입, 비축유
    ja: 石油備蓄
    es: exportación de crudo
    pt: exportação de óleo
    fr: exportation de brut
    de: Öllieferung
    ru: нефтеэкспорт
    ar: صادرات الخام
  companies:
    generic: true
    en: Aramco, ExxonMobil, Exxon, Chevron, TotalEnergies, Gazprom, Rosneft, Petrobras, Pemex, YPF, ADNOC, Equinor, QatarEnergy, NNPC
    zh: 中石油, 中海油, 中石化, 沙特阿美
    ko: 에쓰오일, GS칼텍스, 아람코, 가스공사
    ja: ENEOS, INPEX, 出光
  fuel words:
    weight: 2
    generic: true
    en: oil, Brent, gasoline, petrol, BP
    zh: 汽油, 柴油
    ko: 석유, 원유, 휘발유
    ja: ガソリン
    es: crudo, gasolina
    pt: gasolina
    fr: carburant
    de: Benzin
    ru: бензин, Газпром
    ar: الغاز
  ambiguous words:
    weight: 1
    generic: true
    en: gas, barrel, crude, diesel, Shell, drilling
    zh: 燃油
    ko: 유가, 경유
    ja: 燃料
    es: barril, combustible
    pt: barril
    fr: baril
    de: Öl
    ru: баррель, газ
    ar: برميل
examples:
  - Crude oil prices rise on supply fears
  - Producers agree to raise oil output
  - Oil major reports profit and a new discovery
  - LNG export terminal signs a supply contract
  - Gas pipeline flows and storage levels fall
  - Refinery outage lifts petrol and diesel prices
  - Offshore drilling and shale production grow
  - Sanctions hit oil tankers and exports
