# Real Estate & Housing
tolerates: markets
concepts:
  real estate:
    generic: true
    en: real estate, property market, property sector, proptech
    zh: 房地产, 楼市, 房市, 不动产
    ko: 부동산
    ja: 不動産
    es: inmobiliario, inmobiliaria, bienes raíces
    pt: imobiliário, imobiliária
    fr: immobilier, immobilière
    de: Immobilie
    ru: рынок недвижимости, сделки с недвижимостью, коммерческая недвижимость
    ar: العقارات, عقاري
  house prices:
    en: house price, home price, property price, housing market, home sales
    zh: 房价, 二手房
    ko: 집값, 아파트값, 주택 가격, 주택 시장, 아파트 매매
    ja: 住宅価格, マンション価格, 地価, 路線価
    es: precio de la vivienda, precio de las propiedades
    pt: preço dos imóveis
    fr: prix des logements
    de: Hauspreis, Wohnungsmarkt
    ru: цены на жилье
    ar: أسعار المنازل
  mortgages:
    en: mortgage, home loan
    zh: 房贷, 按揭
    ko: 주택 담보 대출, 주담대
    ja: 住宅ローン
    es: hipoteca, hipotecario
    pt: crédito habitacional
    fr: prêt hypothécaire
    de: Baufinanzierung, Hypothek
    ru: ипотека
    ar: الرهن العقاري
  rents:
    en: rental market, rent control, rent increase, rent freeze, rental housing, renter
    zh: 房租, 租房, 租屋
    ko: 전셋값, 전월세, 전세 사기, 전세 대출, 임대 주택
    ja: 家賃, 賃貸住宅
    es: precio del alquiler, ley de alquileres, inquilino
    pt: aluguel residencial
    fr: loyer
    de: Mietpreis, Mietwohnung
    ru: аренда жилья
    ar: الإيجارات
  housing supply:
    en: affordable housing, housing crisis, housing shortage, social housing, public housing, housing supply, housing bill
    zh: 保障房, 社会住宅, 保障性住房
    ko: 주택 공급, 공공 주택
    ja: 公営住宅
    es: vivienda social, crisis de vivienda
    pt: habitação popular, déficit habitacional
    fr: logement social, crise du logement
    de: Wohnungsnot, Sozialwohnung
    ru: доступное жилье
    ar: أزمة السكن, الإسكان
  property developers:
    en: property developer, housing developer, homebuilder, housebuilder
    zh: 房企, 建商, 楼盘
    ko: 아파트 분양, 미분양, 재건축, 분양가
    ja: 分譲マンション, タワマン
    es: promotora de viviendas
    pt: incorporadora
    fr: promoteur de logements
    de: Bauträger
    ru: застройщик, новостройка
    ar: المطور العقاري
  commercial property:
    en: commercial property, office vacancy, office market, office rent
    zh: 写字楼, 商业地产, 商办
    ko: 오피스 공실, 오피스텔
    ja: オフィス空室, オフィスビル
    es: mercado de oficinas
    pt: lajes corporativas
    fr: marché des bureaux
    de: Büroleerstand
    ru: рынок офисов
    ar: المساحات المكتبية
  property funds:
    en: REIT
    zh: 不动产投资信托
    ko: 상장 리츠
    ja: Jリート
    es: socimi
    pt: fundo imobiliário
    fr: SCPI
    de: Immobilienfonds
    ru: фонд недвижимости
    ar: صناديق الريت
  property taxes:
    en: property tax, stamp duty
    zh: 房产税, 囤房税
    ko: 종부세, 보유세, 종합부동산세
    ja: 固定資産税
    es: impuesto predial
    pt: IPTU
    fr: taxe foncière
    de: Grundsteuer
    ru: налог на имущество
    ar: الضريبة العقارية
  home buyers:
    en: homebuyer, home buyer, first-time buyer, homeownership, estate agent, realtor
    zh: 购房, 买房
    ko: 내 집 마련, 다주택자, 무주택자, 공인중개사
    ja: 住宅購入
    es: compra de vivienda
    pt: casa própria
    fr: primo-accédant
    de: Eigenheim
    ru: покупка квартиры
    ar: تملك المساكن
  companies:
    generic: true
    en: Zillow, Redfin, Rightmove, CBRE, Evergrande, Vanke, Fannie Mae, Freddie Mac
    zh: 万科, 碧桂园, 中国恒大
    ko: 한국토지주택공사
    ja: 三菱地所
  housing words:
    weight: 2
    generic: true
    en: housing, landlord, condominium
    zh: 住房, 住宅, 房产
    ko: 아파트, 주택, 월세
    ja: マンション, 住宅, 空き家
    es: vivienda, alquiler, inmueble
    pt: imóvel, aluguel
    fr: logement
    de: Miete
    ru: жилье, недвижимость
    ar: سكني
  ambiguous words:
    weight: 1
    generic: true
    en: property, rent, tenant, apartment
    zh: 土地
    ko: 임대, 분양
    ja: 物件
    es: propiedad, departamento
    pt: apartamento
    fr: appartement
    de: Wohnung
    ru: квартира
    ar: شقة
examples:
  - House prices rise as home sales slow
  - Rents climb amid a housing shortage
  - Mortgage rates weigh on home buyers
  - Property developer defaults on its debt
  - Office vacancies hit commercial property
  - Government plans affordable housing and changes property tax
  - Real estate fund buys apartments and land
  - New flats go on sale in a redevelopment
