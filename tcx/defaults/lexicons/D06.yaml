# Energy Systems
concepts:
  renewable energy:
    en: renewable energy, renewables, clean energy, green energy, clean power, renewable power, renewable electricity, green power
    zh: 可再生能源, 再生能源, 清洁能源, 绿电, 绿能, 绿色能源, 绿色电力, 绿证
    ko: 재생 에너지, 청정 에너지, RE100
    ja: 再生可能エネルギー, 再エネ, クリーンエネルギー
    es: energía renovable, energía limpia, renovables
    pt: energia renovável, energia limpa
    fr: énergie renouvelable
    de: erneuerbare Energie, Ökostrom, Erneuerbaren
    ru: возобновляемая энергетика, возобновляемые источники, ВИЭ
    ar: الطاقة المتجددة, الطاقة النظيفة
    vi: năng lượng tái tạo
    th: พลังงานสะอาด, พลังงานหมุนเวียน
  nuclear power:
    en: nuclear power, nuclear energy, nuclear reactor, nuclear plant, nuclear fuel, nuclear waste, HALEU, rosatom, advanced reactor
    zh: 核电, 核能, 核反应堆, 核燃料, 核废料, 核三, 核二厂
    ko: 원전, 원자력, 원자로, 한수원, 핵연료
    ja: 原発, 原子力, 原子炉, 核燃料
    es: energía nuclear, central nuclear, reactor nuclear
    pt: energia nuclear, usina nuclear, reator nuclear
    fr: énergie nucléaire, centrale nucléaire, réacteur nucléaire
    de: Kernkraft, Atomkraft, Kernenergie, AKW
    ru: атомная энергетика, АЭС, атомная электростанция, Росатом
    ar: الطاقة النووية, محطة نووية, مفاعل نووي
    vi: điện hạt nhân
    th: โรงไฟฟ้านิวเคลียร์
  battery storage:
    en: battery storage, energy storage, BESS, battery energy storage, grid battery, home battery, battery project, battery system, megapack, long-duration storage, LDES, flow battery, pumped hydro, pumped storage, solar-plus-storage
    zh: 储能, 抽水蓄能, 液流电池, 光储
    ko: 에너지 저장, ESS, 양수 발전
    ja: 蓄電池, 蓄電所, 蓄電システム
    es: almacenamiento de energía, almacenamiento en baterías
    pt: armazenamento de energia
    fr: stockage d'énergie, stockage par batterie
    de: Batteriespeicher, Energiespeicher, Stromspeicher
    ru: накопитель энергии
    ar: تخزين الطاقة
  solar power:
    en: solar power, solar energy, photovoltaic, solar panel, solar farm, solar cell, solar module, solar plant, solar project, solar park, rooftop solar, solar PV, agrivoltaic
    zh: 光伏, 太阳能, 光电板, 光热
    ko: 태양광, 태양 전지
    ja: 太陽光発電, 太陽電池, メガソーラー, 太陽光パネル
    es: energía solar, panel solar, fotovoltaica, fotovoltaico, parque solar
    pt: energia solar, painel solar, fotovoltaica
    fr: énergie solaire, panneau solaire, photovoltaïque
    de: Photovoltaik, Solarenergie, Solaranlage, Solarzelle, Solarpark, Solarstrom
    ru: солнечная энергетика, солнечная электростанция, солнечная панель
    ar: الطاقة الشمسية, الألواح الشمسية
    vi: điện mặt trời
    th: โซลาร์
  power grid:
    en: power grid, electric grid, electricity grid, grid operator, grid connection, smart grid, microgrid, transmission line, substation, HVDC, interconnector, grid-forming, grid-scale, power system, ERCOT, PJM, FERC
    zh: 电网, 特高压, 输电, 变电站, 电力系统, 配电, 并网, 千伏, 国网
    ko: 전력망, 송전, 변전소, 전력 계통, 송배전, 전력 인프라, 분산 에너지
    ja: 送電, 電力網, 電力系統, 変電所
    es: red eléctrica, sistema eléctrico
    pt: rede elétrica, sistema elétrico
    fr: réseau électrique
    de: Stromnetz, Netzausbau
    ru: электросеть, энергосистема, подстанция
    ar: شبكة الكهرباء
    vi: lưới điện
  fusion energy:
    theme: true
    en: fusion energy, nuclear fusion, fusion power, fusion reactor, fusion plant, fusion startup, tokamak, stellarator, ITER, commonwealth fusion
    zh: 核聚变, 聚变能, 聚变堆, 托卡马克, 核融合, 人造太阳
    ko: 핵융합
    ja: 核融合, フュージョンエネルギー
    es: fusión nuclear
    pt: fusão nuclear
    fr: fusion nucléaire
    de: Kernfusion, Fusionskraftwerk
    ru: термоядерный синтез, токамак
    ar: الاندماج النووي
  small modular reactors:
    theme: true
    en: small modular reactor, SMR, microreactor, nuscale, Oklo, terrapower
    zh: 小型模块化反应堆, 小型模组化反应炉
    ko: 소형 모듈 원전, 소형 모듈 원자로
    ja: 小型モジュール炉
    es: reactor modular
    fr: réacteur modulaire
    pt: reator modular
    de: Minireaktor
    ru: малый модульный реактор, АСММ
    ar: مفاعلات نمطية
  wind power:
    en: wind power, wind energy, wind farm, wind turbine, onshore wind, wind project, wind park, vestas, nordex
    zh: 风电, 风力发电, 风能
    ko: 풍력
    ja: 風力発電
    es: eólica, eólico, aerogenerador
    pt: eólica, eólico
    fr: éolien, éolienne
    de: Windkraft, Windenergie, Windpark, Windrad
    ru: ветроэнергетика, ветропарк
    ar: طاقة الرياح
    vi: điện gió
  offshore wind:
    en: offshore wind, floating wind
    zh: 海上风电, 离岸风电
    ko: 해상 풍력
    ja: 洋上風力
    es: eólica marina
    fr: éolien en mer
  hydrogen energy:
    en: green hydrogen, clean hydrogen, blue hydrogen, electrolyser, electrolyzer, fuel cell, hydrogen production, hydrogen project, hydrogen plant, green ammonia, hydrogen pipeline, hydrogen hub, hydrogen fuel, hydrogen storage, hydrogen power, hydrogen refuel*, hydrogen economy, hydrogen market, renewable hydrogen, low-carbon hydrogen, liquid hydrogen, electrolysis, SOEC, SOFC, ammonia-fuel*, ammonia fuel, ammonia cracking, low-carbon ammonia, renewable ammonia, clean ammonia, ammonia-fired, power-to-x
    zh: 氢能, 绿氢, 制氢, 电解槽, 燃料电池, 绿氨, 加氢站
    ko: 그린 수소, 청정 수소, 수소 에너지, 연료 전지, 수전해, 수소 생산
    ja: グリーン水素, 水素エネルギー, 燃料電池, 水電解
    es: hidrógeno verde
    pt: hidrogênio verde
    fr: hydrogène vert
    de: grüner Wasserstoff, Elektrolyseur, Brennstoffzelle
    ru: водородная энергетика
    ar: الهيدروجين الأخضر
  lithium batteries:
    en: lithium-ion, lithium battery, battery cell, EV battery, LFP, battery maker, battery plant, battery factory, battery recycling, battery pack, CATL, LG Energy Solution
    zh: 锂电, 锂离子电池, 动力电池, 磷酸铁锂, 宁德时代, 电芯, 正极材料, 负极材料
    ko: 이차 전지, 2차 전지, 리튬 이온, 양극재, 음극재, LG에너지솔루션, LG엔솔, SK온, 삼성SDI
    ja: リチウムイオン電池, 車載電池
    es: batería de litio
    pt: bateria de lítio
    fr: batterie lithium
    de: Batteriezelle
    ru: литий-ионный
  solid-state batteries:
    theme: true
    en: solid-state battery
    zh: 固态电池
    ko: 전고체
    ja: 全固体電池
    de: Feststoffbatterie
  sodium-ion batteries:
    theme: true
    en: sodium-ion
    zh: 钠离子电池, 钠电
    ko: 나트륨 이온, 소듐 이온
    ja: ナトリウムイオン電池
  perovskite solar cells:
    theme: true
    en: perovskite solar, perovskite, tandem solar
    zh: 钙钛矿
    ko: 페로브스카이트
    ja: ペロブスカイト
    es: perovskita
    ru: перовскит
  geothermal energy:
    en: geothermal
    zh: 地热
    ko: 지열
    ja: 地熱
    es: geotermia, geotérmica
    fr: géothermie
    de: Geothermie
    ru: геотермальный
  hydropower:
    en: hydropower, hydroelectric*, tidal energy, wave energy
    zh: 水电站, 水力发电
    ko: 수력 발전
    ja: 水力発電
    es: hidroeléctrica
    pt: hidrelétrica
    fr: hydroélectri*
    de: Wasserkraft
    ru: ГЭС, гидроэнергетика
    vi: thủy điện
  natural gas:
    en: natural gas, LNG, gas pipeline, gas field, gas turbine, gas-fired, shale gas
    zh: 天然气, 燃气轮机, 页岩气, 气田
    ko: 천연 가스, 가스 터빈, 가스 공사, 가스전
    ja: 天然ガス, ガスタービン
    es: gas natural, GNL, gasoducto
    pt: gás natural, GNL, gasoduto
    fr: gaz naturel, GNL, gazoduc
    de: Erdgas, Gaskraftwerk
    ru: природный газ, СПГ, газопровод, Газпром
    ar: الغاز الطبيعي, الغاز المسال
  oil supply:
    en: crude oil, oil price, oil production, oil supply, oil and gas, oil market, oil export, oilfield, oil field, opec, Brent crude, aramco, fuel price, fuel supply, fuel shortage, refining margin, oil refining, oil drilling, offshore oil, oil industry, oil major
    zh: 原油, 油价, 油气, 油田, 欧佩克
    ko: 국제 유가, 정유사, 원유 수입, 석유
    ja: 原油, 油田
    es: petróleo, petrolera, OPEP, Vaca Muerta, hidrocarburos
    pt: petróleo, OPEP, Petrobras
    fr: pétrole, OPEP
    de: Ölpreis, Erdöl, Rohöl
    ru: добыча нефти, цена на нефть, ОПЕК, нефтегазовый
    ar: أسعار النفط, النفط الخام, أوبك
    vi: giá dầu, dầu thô
  coal power:
    en: coal power, coal plant, coal-fired
    zh: 煤电, 火电, 燃煤, 煤炭
    ko: 석탄 화력, 석탄 발전, 화력 발전
    ja: 石炭火力, 火力発電
    de: Kohlekraft, Kohleausstieg
  electricity markets:
    en: electricity price, electricity market, power market, power price, power purchase agreement, PPA, capacity market, energy bill, electricity bill, energy price, feed-in tariff, electricity tariff, power tariff, energy tariff, gas tariff, grid tariff, network tariff, transmission tariff, utility tariff, dynamic tariff, time-of-use tariff, off-peak tariff, peak tariff, smart tariff, kWh tariff, large load tariff, electricity rate
    zh: 电力市场, 电价, 电力交易, 电力现货, 售电
    ko: 전기 요금, 전력 시장, 전기료, 전력 구매
    ja: 電気料金, 電力市場
    es: tarifa eléctrica, tarifa de luz, precio de la luz, mercado eléctrico
    pt: conta de luz, tarifa de energia
    fr: prix de l'électricité
    de: Strompreis, Strommarkt
  electricity demand:
    en: electricity demand, power demand, energy demand, peak demand
    zh: 用电量, 用电负荷, 电力需求, 电力负荷, 迎峰度夏
    ko: 전력 수요, 전력 수급
    ja: 電力需要, 電力需給
  virtual power plants:
    theme: true
    en: virtual power plant, VPP, demand response, vehicle-to-grid, V2G, bidirectional charging
    zh: 虚拟电厂, 车网互动
    ko: 가상 발전소
  EV charging:
    en: EV charging, EV charger, charging station, charging network, charging infrastructure, charge point, charging hub, megawatt charging
    zh: 充电桩, 充电站, 换电, 充电设施
    ko: 전기차 충전
    ja: EV充電
    de: Ladesäule, Ladeinfrastruktur
    es: punto de recarga, estación de carga
    pt: eletroposto
    fr: borne de recharge
    ru: зарядная станция
  heat pumps:
    en: heat pump, district heating
    zh: 热泵
    ko: 히트 펌프
    ja: ヒートポンプ
    fr: pompe à chaleur
    de: Wärmepumpe, Fernwärme
  biofuels:
    en: biofuel, biogas, biomethane, biodiesel, sustainable aviation fuel, e-fuel, e-methanol, efuel, renewable diesel, renewable natural gas, marine fuel
    zh: 生物燃料, 生物柴油, 绿色甲醇, 可持续航空燃料
    ko: 바이오 연료, 바이오 가스, 지속가능 항공유
    ja: バイオ燃料
    es: biocombustible, biodiésel
    pt: biocombustível
    fr: biocarburant
  energy transition:
    en: energy transition
    zh: 能源转型
    ko: 에너지 전환
    es: transición energética
    pt: transição energética
    fr: transition énergétique
    de: Energiewende
    ru: энергопереход
    ar: تحول الطاقة
  power sector:
    generic: true
    en: power plant, power station, power generation, electricity generation, energy security, energy policy, energy system, energy crisis, energy sector, energy efficiency, energy supply, energy project, fossil fuel, IEA, MWh, GWh, TWh, MWp, gigawatt, longi, jinkosolar, trina solar, sungrow, iberdrola, enphase
    zh: 能源, 发电, 电厂, 电站, 供电, 千瓦时, 万千瓦, 台电, 隆基, 晶科, 天合光能, 通威, 阳光电源, 华能, 国家电投, 中广核, 华电, 装机容量, 装机规模, 新增装机
    ko: 발전소, 에너지 안보, 에너지 정책, 전력 공급, 한전, 한국 전력, 발전 사업, 전력 기기, 에너지 산업, 에너지 효율
    ja: 発電, エネルギー政策, エネルギー安全保障, 電力供給, 電力会社
    es: sector energético, generación eléctrica, central eléctrica, crisis energética, energía eléctrica
    pt: setor elétrico, setor energético, geração de energia
    fr: centrale électrique, crise énergétique, production d'électricité
    de: Kraftwerk, Energieversorg, Energiepolitik, Stromerzeugung
    ru: энергетика, электростанция, электроэнергия, Минэнерго, ТЭЦ
    ar: أمن الطاقة, قطاع الطاقة, توليد الكهرباء
    th: โรงไฟฟ้า
  suggestive words:
    weight: 2
    generic: true
    en: energy, solar, PV, electricity, renewable, hydrogen, reactor, turbine, inverter, MW, GW, kWh, megawatt, blackout, power outage, electrification, cathode, anode, electrolyte, refinery, coal, uranium, polysilicon, TOPCon, curtailment, utility-scale, EDF, Ørsted, RWE, ammonia, co-firing, methanol, bunkering, heterojunction, offtake, NRC
    zh: 电力, 新能源, 电池, 兆瓦, 吉瓦, 逆变器, 石油, 用电, 硅料, 多晶硅, 反应堆, 停电, 机组, 煤矿, 消纳, 变压器, 核管, 核安全, 核工业, 装机
    ko: 에너지, 전력, 배터리, 수소, 변압기, 석탄, 우라늄
    ja: エネルギー, 電力, 電池, 水素, 石油, 太陽光
    es: energética, energético, electricidad, hidrógeno, apagón, megavatio, refinería
    pt: energética, eletricidade, hidrogênio, apagão
    fr: énergétique, électricité, hydrogène, EDF
    de: Energie, Strom, Wasserstoff, Batterie
    ru: энергетический, нефть, нефтяной, реактор, МВт, НПЗ
    ar: الطاقة, الكهرباء, النفط, ميغاواط
    vi: năng lượng
    th: พลังงาน, ค่าไฟ
  ambiguous words:
    weight: 1
    generic: true
    en: battery, grid, power, wind, nuclear, fusion, oil, gas, fuel, storage, utility, lithium, module, charging, barrel, offshore, biomass, EV, electric
    zh: 组件, 充电, 负荷, 燃料, 硅片, 风机
    ko: 발전, 가스, 연료, 유가, 원유, 충전
    ja: 燃料, バッテリー, 充電, 停電
    es: energía, batería, combustible, crudo, barril
    pt: energia, bateria, combustível
    fr: énergie, batterie, nucléaire, carburant
    ru: энергия, газ, топливо, аккумулятор
    ar: الغاز, الوقود
examples:
  - Developer builds a large solar farm with battery storage
  - Offshore wind auction awards gigawatts of capacity
  - Nuclear reactor is approved, restarted or shut down
  - Fusion company raises money for a power plant
  - Grid operator warns of blackouts as electricity demand hits a record
  - Regulator raises electricity tariffs and household power bills
  - Utility invests in transmission lines and substations
  - Green hydrogen and ammonia project signs an offtake deal
  - Crude oil prices rise as producers cut output
  - LNG terminal and gas pipeline secure energy supply
  - Battery maker opens a lithium cell factory
  - Perovskite photovoltaic modules set an efficiency record
  - Coal power falls as renewables generate more electricity
  - Data centres strain the power grid
  - Charging network for electric vehicles expands
  - Petrol and diesel shortage follows refinery outages
  - Government publishes its energy plan and power market reform
  - Hydropower, geothermal and heat pump installations grow
  - Solar panel makers cut prices as polysilicon supply grows
  - Tender awards megawatt-hours of grid-scale energy storage
  - Rooftop solar, inverters and home batteries for households
  - Small modular reactor developer signs a deal with a utility
  - Power station is connected to the grid and starts generating
  - Wholesale electricity prices turn negative
  - Oil major reports profits and finds a new gas field
  - Solid-state and sodium-ion batteries near production
  - Electrolysers and fuel cells for low-carbon fuels
  - Wind turbine maker wins orders
  - Power cut leaves millions without electricity
  - Coal mines and fuel imports in the national energy mix
