# Batteries
concepts:
  battery industry:
    generic: true
    en: battery maker, battery industry, battery manufacturer, battery manufacturing, battery technology, battery startup, battery cell
    zh: 电池厂, 电池产业, 电池企业, 电芯
    ko: 이차 전지, 2차 전지, 배터리 업계, 배터리 산업, K배터리, 배터리 3사
    ja: 電池メーカー, 二次電池, 蓄電池
    es: fabricante de baterías
    pt: fabricante de baterias
    fr: fabricant de batteries
    de: Batteriehersteller, Batteriezelle
    ru: производство аккумуляторов
    ar: صناعة البطاريات
  lithium-ion batteries:
    en: lithium-ion, lithium battery, Li-ion
    zh: 锂电, 锂离子电池
    ko: 리튬 이온, 리튬 배터리
    ja: リチウムイオン
    es: batería de litio, ion de litio
    pt: bateria de lítio
    fr: batterie au lithium
    de: Lithium-Ionen
    ru: литий-ионный
    ar: بطاريات الليثيوم
  solid-state batteries:
    theme: true
    en: solid-state battery, solid electrolyte
    zh: 固态电池, 固态电解质
    ko: 전고체
    ja: 全固体電池
    es: batería de estado sólido
    pt: bateria de estado sólido
    fr: batterie solide
    de: Feststoffbatterie
    ru: твердотельный аккумулятор
    ar: بطاريات الحالة الصلبة
  sodium-ion batteries:
    theme: true
    en: sodium-ion, sodium battery
    zh: 钠离子电池, 钠电
    ko: 나트륨 이온, 나트륨 배터리, 소듐 이온
    ja: ナトリウムイオン電池
    es: batería de sodio
    pt: bateria de sódio
    fr: batterie au sodium
    de: Natrium-Ionen
    ru: натрий-ионный
    ar: بطاريات الصوديوم
  LFP batteries:
    en: LFP, lithium iron phosphate
    zh: 磷酸铁锂
    ko: 리튬 인산철
    ja: リン酸鉄リチウム
    es: litio-ferrofosfato
    pt: lítio-ferro-fosfato
    fr: lithium-fer-phosphate
    de: Lithium-Eisenphosphat
    ru: литий-железо-фосфатный
    ar: فوسفات حديد الليثيوم
  battery storage:
    en: battery storage, energy storage, grid battery, home battery, BESS, Megapack, flow battery
    zh: 储能
    ko: 에너지 저장 장치, ESS
    ja: 蓄電所, 蓄電システム
    es: almacenamiento de energía
    pt: armazenamento de energia
    fr: stockage d'énergie
    de: Batteriespeicher
    ru: накопитель энергии
    ar: تخزين الطاقة
  vehicle batteries:
    en: EV battery, electric vehicle battery, battery swapping
    zh: 动力电池
    ko: 전기차 배터리
    ja: 車載電池
    es: batería para autos eléctricos
    pt: bateria de carro elétrico
    fr: batterie de voiture électrique
    de: Antriebsbatterie
    ru: тяговая батарея
    ar: بطاريات السيارات
  battery materials:
    en: battery material, cathode material, anode material, silicon anode, lithium carbonate
    zh: 正极材料, 负极材料, 电解液, 碳酸锂
    ko: 양극재, 음극재, 전해액, 배터리 소재
    ja: 正極材, 負極材, 電解液
    es: carbonato de litio
    pt: carbonato de lítio
    fr: matériau de cathode
    de: Kathodenmaterial
    ru: катодный материал
    ar: مواد الكاثود
  battery recycling:
    theme: true
    en: battery recycling, second-life battery
    zh: 电池回收
    ko: 폐배터리, 배터리 재활용
    ja: 電池リサイクル
    es: reciclaje de baterías
    pt: reciclagem de baterias
    fr: recyclage des batteries
    de: Batterierecycling
    ru: переработка аккумуляторов
    ar: إعادة تدوير البطاريات
  battery plants:
    en: battery plant, battery factory
    zh: 电池工厂
    ko: 배터리 공장
    ja: 電池工場
    es: fábrica de baterías
    pt: fábrica de baterias
    fr: usine de batteries
    de: Batteriefabrik
    ru: завод аккумуляторов
    ar: مصنع بطاريات
  battery safety:
    en: battery fire, thermal runaway, battery safety
    zh: 热失控, 电池安全
    ko: 배터리 화재, 열폭주
    ja: 電池の発火, 熱暴走
    es: incendio de baterías
    pt: incêndio de bateria
    fr: emballement thermique
    de: Akkubrand
    ru: возгорание аккумулятора
    ar: حرائق البطاريات
  makers:
    generic: true
    en: CATL, LG Energy Solution, Samsung SDI, SK On, Northvolt, QuantumScape, Redwood Materials, Gotion
    zh: 宁德时代, 亿纬锂能, 国轩高科
    ko: LG에너지솔루션, LG엔솔, 삼성SDI, SK온, 에코프로비엠, 포스코퓨처엠, 엘앤에프
    ja: パナソニックエナジー, GSユアサ
  battery words:
    weight: 1
    generic: true
    en: battery, cathode, anode, electrolyte, lithium, kWh
    zh: 电池
    ko: 배터리
    ja: 電池, バッテリー
    es: batería
    pt: bateria
    fr: batterie
    de: Akku
    ru: аккумулятор
    ar: بطارية
examples:
  - Battery maker builds a cell factory
  - Solid-state battery nears mass production
  - Lithium and cathode material prices change
  - Grid battery storage project comes online
  - Sodium-ion cells offer a cheaper chemistry
  - Used electric car batteries are recycled
  - Battery fire prompts a recall
  - New anode and electrolyte raise energy density
