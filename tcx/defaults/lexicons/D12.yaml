# Agriculture & Food Tech
concepts:
  agriculture:
    generic: true
    en: agriculture, agricultural, farming, farmer, farmland, agribusiness, agronom*, horticultur*, grower, on-farm, smallholder, USDA, FAO, cropping, crop yield, rancher, grazier, pastoralist, agroforestry, agroecolog*, farm business, family farm, farm worker, farm machinery, farm bill, farm income, irrigator, primary producer, primary sector, orchardist, agri, agrifood, agri-food, agriculturist, ag sector, ag industry, farm sector, farm lobby, farm group, farm land, farm sale, cropland, crop production, crop loss, crop damage, harvest season, growing season, grain grower, fruit grower, agronomy, plant disease, beekeeper, honeybee, Federated Farmers, farm plan, farm gate, farm owner, farm manager, farm profit, farm subsid*, farm input, crop protection, cover crop, winter crop, summer crop, soil health, food manufacturer, food maker, food industry, food and beverage, food ingredient, food processing, food producer, food production, food system, packaged food, food company
    zh: 农业, 农民, 农产, 农作物, 农田, 耕地, 农户, 农机, 农场
    ko: 농업*, 농가, 농민, 농산물, 농작물, 농식품, 농촌 진흥청, 농진청, 영농, 농축산, 농지, 농작업, 농기계, 농수산
    ja: 農業, 農家, 農産物, 農作物, 農地, 農水省, 農林水産, 営農, 農協, 農機
    es: agricultura, agrícola, agricultor, agropecuario, agropecuaria, agro, agroindustria, agroindustrial, agronegocio, agroexport*, productor rural, INTA, Senasa, Sociedad Rural, agrónomo, chacra, Bolsa de Cereales, economías regionales, productor agropecuario, sector rural, entidades rurales, productores rurales, campaña agrícola, campaña gruesa, campaña fina, zona núcleo, Mesa de Enlace, Coninagro, Carbap, lechería, tambo, cerealera, oleaginosa, fitosanitario, agroalimentario, agroalimentaria
    pt: agricultura, agrícola, agricultor, agronegócio, agropecuária, Embrapa, produtor rural, safra, Plano Safra, agricultura familiar
    fr: agricole, agriculteur, agroalimentaire, FNSEA
    de: Landwirt, Agrar*, Ackerbau, Bauernverband, Bauernhof, Ackerland
    ru: сельское хозяйство, сельскохозяйственный, сельхоз*, аграрий, аграрный, АПК, Минсельхоз, фермер, агропромышленный
    ar: الزراعة, زراعي, مزارعين, مزارعون
    vi: nông nghiệp, nông dân, nông sản
    th: เกษตร
  precision agriculture:
    en: precision agriculture, agtech, agritech, ag tech, precision farming, smart farming, digital agriculture, virtual fencing, agricultural robot, autonomous tractor
    zh: 智慧农业, 精准农业, 农业科技, 数字农业
    ko: 스마트 팜, 스마트 농업, 정밀 농업, 애그테크
    ja: スマート農業, アグリテック
    es: agricultura de precisión
    pt: agricultura de precisão
    fr: agriculture de précision
    de: Präzisionslandwirtschaft
    ru: точное земледелие, агротех
    ar: الزراعة الذكية
  alternative proteins:
    theme: true
    en: alternative protein, cultivated meat, cultured meat, lab-grown meat, plant-based meat, precision fermentation, mycoprotein, insect protein, Beyond Meat, Impossible Foods
    zh: 替代蛋白, 人造肉, 植物肉, 培养肉
    ko: 대체 식품, 대체육, 배양육, 대체 단백질
    ja: 代替肉, 培養肉, 代替タンパク, プラントベース
    es: carne cultivada, proteína alternativa
    pt: carne cultivada, proteína alternativa
    fr: viande cultivée, protéine alternative
    de: Laborfleisch, Fleischersatz
    ru: искусственное мясо, растительное мясо
    ar: اللحوم المستزرعة
  food security:
    en: food security, food insecurity, famine, food crisis, food price, food system, food supply, world food programme
    zh: 粮食安全, 粮食, 饥荒
    ko: 식량 안보, 식량*
    ja: 食料安全保障, 食料自給, 食糧
    es: seguridad alimentaria, inseguridad alimentaria, hambruna
    pt: segurança alimentar, insegurança alimentar
    fr: sécurité alimentaire, insécurité alimentaire
    de: Ernährungssicherheit, Hungersnot
    ru: продовольственная безопасность
    ar: الأمن الغذائي, مجاعة
    vi: an ninh lương thực
  vertical farming:
    theme: true
    en: vertical farming, vertical farm, indoor farming, hydroponic*, aquaponic*
    zh: 垂直农场, 植物工厂, 设施农业, 水培
    ko: 수직 농장, 식물 공장, 수경 재배
    ja: 植物工場, 水耕栽培
    es: agricultura vertical, hidroponía
    fr: ferme verticale
    ru: вертикальная ферма
  food technology:
    en: food tech, foodtech, food technology, food processing, food waste, food production, novel food, food industry, food and beverage, F&B, food ingredient, food maker, food manufacturer, food scien*, food innovation, food label*, front-of-pack, ultra-processed, sweetener, stevia, clean label, sugar reduction, food additive, functional food, plant protein, dairy protein, natural colour, GRAS, food company
    zh: 食品科技, 食品加工
    ko: 푸드 테크
    ja: フードテック, 食品ロス
    es: industria alimentaria
    de: Lebensmitteltechn
  food safety:
    en: food safety, foodborne, salmonella, listeria, food recall, food fraud, food contamination, contaminated food, food adulteration
    zh: 食品安全, 食安, 食品添加剂, 食品添加物, 食品召回
    ko: 식품 안전, 식품 위생, 식품 첨가물
    ja: 食品安全, 食品衛生, 食品添加物, 食の安全
    es: inocuidad, contaminación de alimentos
    fr: sécurité sanitaire des aliments
    de: Lebensmittelsicherheit, Lebensmittelskandal
    vi: an toàn thực phẩm
  edible oils:
    weight: 2
    en: cooking oil, edible oil, vegetable oil, olive oil, soybean oil, sunflower oil, rapeseed oil, crude palm oil
    zh: 食用油, 植物油, 大豆油, 沙拉油, 橄榄油, 棕榈油, 菜籽油, 油脂
    ko: 식용유, 올리브유, 팜유
    ja: 食用油, オリーブオイル, パーム油
    es: aceite de oliva, aceite de girasol, aceite de soja
  fertiliser:
    theme: true
    en: fertiliser, fertilizer, urea
    zh: 化肥, 肥料
    ko: 비료
    ja: 肥料
    es: fertilizante
    pt: fertilizante
    fr: engrais
    de: Dünger, Düngemittel
    ru: удобрение
    ar: أسمدة
    vi: phân bón
    th: ปุ๋ย
  pesticides:
    en: pesticide, herbicide, fungicide, glyphosate, paraquat, crop protection, neonicotinoid
    zh: 农药, 除草剂, 病虫害
    ko: 농약, 병해충
    ja: 農薬
    es: agroquímico, herbicida, pesticida, glifosato, fitosanitario
    pt: agrotóxico, defensivo agrícola
    de: Pestizid, Pflanzenschutz, Glyphosat
    ru: пестицид
    ar: مبيدات
  crop breeding:
    en: plant breeding, crop breeding, seed company, crop variety, drought-tolerant, syngenta, corteva
    zh: 育种, 种业, 种质
    ko: 육종, 신품종
    ja: 品種改良, 育種
    es: mejoramiento genético
    de: Pflanzenzücht
  regenerative agriculture:
    en: regenerative agriculture, regenerative farming, soil health, soil carbon, cover crop, no-till, organic farming
    ja: 再生農業, 有機農業
    es: agricultura regenerativa, siembra directa
    pt: agricultura regenerativa
  grain harvest:
    en: wheat, soybean, maize, barley, canola, sorghum, oilseed, grain price, grain export, grain market, rice price, rice export, rice production
    zh: 小麦, 水稻, 秋粮, 夏粮, 早稻, 稻米
    ko: 쌀값, 곡물
    ja: コメ価格, 米価, 備蓄米, 稲作
    es: trigo, soja, maíz, cebada, girasol, sorgo, oleaginosa
    pt: trigo, soja, milho
    fr: blé, céréalier, colza
    de: Weizen, Getreide
    ru: пшеница, зерно, зерновые, урожай
    ar: القمح, محاصيل
    vi: xuất khẩu gạo
  livestock:
    generic: true
    en: livestock, cattle, feedlot, heifer, ewe, saleyard, abattoir, meatpack*, poultry, red meat sector, beef industry, beef export, beef producer, beef price, sheep, wool, Merino, lambing, calving, grazing, pasture, weaner, shearing, farmgate, live export, feedyard, meat processor, woolgrower, John Deere, cargill, JBS, Tyson Foods, yarding, restocker, weaning, feeder steer, wagyu, sheepmeat, mulesing, stocking rate, red meat industry, meat industry, meat export, dairy processor, dairy export, beef market, cattlemen, piggery, broiler, hogget, liver fluke, footrot, foot rot, drench, feeder calf, feeder cattle, feeder market, stock agent, store lamb, prime lamb, sheep breeder, herd health, milk price, milk solids, dairy herd, dairy farm, virtual fenc*, stockyard, animal husbandry, animal feed, feed grain, cattle station, Fonterra
    zh: 畜牧, 养殖, 生猪, 养猪, 畜禽, 饲料
    ko: 축산*, 가축, 양돈, 사료 가격
    ja: 畜産, 家畜, 飼料, 養豚, 養鶏
    es: ganadería, ganadero, ganadera, bovino, vacuno, porcino, avícola, frigorífico, novillo, ternero, carne vacuna, agroganadero, rodeo bovino, vaquillona, hacienda en pie
    pt: pecuária, gado, bovino, frigorífico
    fr: élevage, éleveur, bétail
    de: Tierhaltung, Nutztier
    ru: животноводство, птицеводство, поголовье
    ar: الثروة الحيوانية, الماشية, الدواجن
    vi: chăn nuôi
    th: ปศุสัตว์
  dairy farming:
    en: dairy farm*, dairy industry, dairy cow, dairy sector, milk price, milk production, fonterra, dairynz
    zh: 奶业, 乳业, 酪农
    ko: 낙농
    ja: 酪農
    es: lechería, tambo
  animal diseases:
    en: bird flu, avian influenza, avian flu, H5N1, swine fever, foot-and-mouth, screwworm, lumpy skin, bluetongue
    zh: 禽流感, 猪瘟, 口蹄疫
    ko: 조류 인플루엔자, 돼지 열병, 구제역
    ja: 鳥インフル, 豚熱
    es: gripe aviar, peste porcina, aftosa, gusano barrenador
    pt: gripe aviária, aftosa
    fr: grippe aviaire, peste porcine
    de: Vogelgrippe, Schweinepest
    ru: птичий грипп, чума свиней
    ar: إنفلونزا الطيور
  aquaculture and fisheries:
    en: aquaculture, fish farm, salmon farm, fishery
    zh: 水产养殖, 渔业, 海洋牧场
    ko: 양식장, 수산업, 양식업
    ja: 陸上養殖, 漁業, 水産業
    es: acuicultura, pesquera
    pt: aquicultura
    de: Aquakultur, Fischerei
    ru: аквакультура, рыболовство
    ar: الاستزراع السمكي
  suggestive words:
    weight: 2
    generic: true
    en: farm, crop, harvest, grain, beef, dairy, herd, cow, lamb, bull sale, steers, calves, irrigation, tractor, orchard, vineyard, paddock, pastoral, biosecurity, sowing, seeding, corn, cotton, sugarcane, palm oil, cocoa, kiwifruit, forestry, Angus, stud, red meat, carcase, fodder, silage, plant-based, beekeep*, rural, landholder, ingredient, reformulation, beverage, calf, irrigated, bulls, rams, fleece, microalgae, agrivoltaic, meat, milk, breeder, hectare, cereal, catchment, Nestlé, Danone, Kraft Heinz, General Mills, Mondelez, PepsiCo, sweetener, confectionery, bakery, natural color, food dye, veterinarian, acreage, agistment
    zh: 种植, 作物, 灌溉, 丰收, 大豆, 玉米, 果园, 果农, 农村
    ko: 재배, 작물, 수확, 농장, 농촌, 한우, 품종
    ja: 栽培, 作物, 収穫, 農場, コメ, 養殖
    es: cosecha, cultivo, siembra, granos, hectárea, lácteo, riego, rural, retenciones, faena, ganado, cereal, productores, cabaña, molino, harina, frutícola, citrícola, vitivinícola, plaga, maquinaria agrícola, hacienda, semilla
    pt: colheita, cultivo, lavoura, plantio, grãos
    fr: récolte, céréale, viticult*, irrigation
    de: Ernte, Bauern, Saatgut
    ru: посевной, ферма, продовольствие
    ar: محصول, حصاد
    vi: trồng trọt, lúa
  ambiguous words:
    weight: 1
    generic: true
    en: food, soil, seed, rice, pork, pest, weed, breeding, drought, fruit, vegetable, producer, tonne, bull, ram, animal, flavor, flavour, snack, chicken, cheese, sugar, coffee, potato, yield
    zh: 食品, 土壤, 蔬菜, 种子, 品种
    ko: 식품, 토양, 쌀, 농협
    ja: 食品, 土壌, 野菜
    es: campo, productor, carne, alimento, suelo, tonelada
    pt: alimento, semente
    fr: alimentation, semence
    de: Lebensmittel
examples:
  - Farmers expect a smaller wheat and maize harvest
  - Cattle and lamb prices rise at livestock sales
  - Beef and dairy exports grow as processors pay more
  - Precision farming tools help growers manage crops and soil
  - Fertiliser and pesticide costs squeeze farms
  - Bird flu and swine fever spread among farm animals
  - Cultivated meat and plant-based protein reach the market
  - Food maker reformulates products with new ingredients and flavours
  - Contaminated food is recalled in a food safety scandal
  - Hunger and food insecurity worsen as staple prices climb
  - Plant breeders develop a drought-tolerant rice variety
  - Agriculture ministry announces subsidies for rural producers
  - Fish farms and fisheries raise output
  - Sheep and bull breeders improve herd genetics and pasture
  - Family sells its grazing property and farmland
  - Fruit and vegetable growers struggle with pests and irrigation
  - Beverage and snack brands follow consumer nutrition trends
  - Drought, frost and floods damage crops and farm incomes
  - Soybean and grain exports and futures prices
  - Farm groups lobby the government over taxes and rural policy
  - Milk price forecast lifts dairy farmers
  - Meat processor and feedlot expand
  - Wool, pork and poultry producers face higher costs
  - Tractors and farm machinery are shown at an agricultural fair
  - Wine, coffee, cocoa and sugar growers face a poor season
  - Inspectors find toxins in food products and pull them from shelves
  - Food ingredients supplier buys a rival
  - Agritech start-up raises funding for greenhouses and vertical farms
  - Sowing advances and yields beat forecasts
  - Packaged food and drinks company reports sales growth
  - Biosecurity rules ban meat imports to keep out animal disease
  - Export quota opens a market for beef and other farm goods
  - Meat, bread and grocery prices push up food inflation
  - Rural district's flooded fields cost producers their season
  - Seed patents and plant breeders' rights divide growers
