# Steel
concepts:
  steel industry:
    generic: true
    en: steel industry, steelmaker, steelmaking, steel sector, steel producer, steel production, steelworker, steel company
    zh: 钢铁行业, 钢铁业, 钢企, 钢铁企业, 钢铁产业
    ko: 철강
    ja: 鉄鋼
    es: siderurgia, siderúrgica, siderúrgico
    pt: siderurgia, siderúrgica
    fr: sidérurgie, sidérurgiste
    de: Stahlindustrie, Stahlhersteller
    ru: черная металлургия, сталелитейный
    ar: صناعة الصلب, الحديد والصلب
  steel mills:
    en: steel mill, steel plant, steelworks
    zh: 钢厂
    ko: 제철소
    ja: 製鉄所
    es: acería, planta de acero
    pt: usina de aço
    fr: aciérie
    de: Stahlwerk
    ru: металлургический комбинат
    ar: مصنع الصلب
  blast furnaces:
    en: blast furnace, pig iron
    zh: 高炉, 生铁
    ko: 용광로 가동, 쇳물
    ja: 高炉, 銑鉄
    es: alto horno
    pt: alto-forno
    fr: haut fourneau
    de: Hochofen
    ru: доменная печь, чугун
    ar: الفرن العالي
  electric arc furnaces:
    en: electric arc furnace
    zh: 电弧炉, 电炉钢
    ko: 전기로 제강, 전기로 공장
    ja: 電炉
    es: horno de arco eléctrico
    pt: forno elétrico a arco
    fr: four à arc électrique
    de: Lichtbogenofen
    ru: электросталеплавильный
    ar: فرن القوس الكهربائي
  green steel:
    theme: true
    en: green steel, low-carbon steel, direct reduced iron
    zh: 绿色钢铁, 氢冶金
    ko: 수소 환원 제철
    ja: グリーンスチール, 水素還元製鉄
    es: acero verde
    pt: aço verde
    fr: acier vert
    de: grüner Stahl
    ru: зеленая сталь
    ar: الصلب الأخضر
  steel trade:
    theme: true
    en: steel tariff, steel import, steel export, steel quota, tariff on steel
    zh: 钢铁关税, 钢材出口
    ko: 철강 관세
    ja: 鉄鋼関税
    es: arancel al acero, importación de acero
    pt: tarifa do aço, importação de aço
    fr: importation d'acier
    de: Stahlzölle, Stahlimport
    ru: экспорт стали
    ar: رسوم الصلب
  steel prices:
    en: steel price, steel demand, crude steel
    zh: 钢价, 粗钢
    ko: 조강 생산
    ja: 粗鋼
    es: precio del acero, acero crudo
    pt: preço do aço, aço bruto
    fr: prix de l'acier
    de: Stahlpreis, Rohstahl
    ru: цены на сталь
    ar: أسعار الحديد
  steel products:
    en: hot-rolled, cold-rolled, rebar, steel sheet, electrical steel
    zh: 钢材, 螺纹钢, 热轧, 冷轧
    ko: 열연, 냉연, 후판, 강판
    ja: 鋼材, 鋼板
    es: acero laminado
    pt: vergalhão
    fr: acier laminé
    de: Walzstahl
    ru: металлопрокат
    ar: حديد التسليح
  raw materials:
    en: iron ore, coking coal, metallurgical coal
    zh: 铁矿石, 焦煤
    ko: 철광석, 원료탄
    ja: 鉄鉱石, 原料炭
    es: mineral de hierro
    pt: minério de ferro
    fr: minerai de fer
    de: Eisenerz, Kokskohle
    ru: коксующийся уголь
    ar: خام الحديد
  scrap steel:
    en: scrap steel, steel scrap, ferrous scrap
    zh: 废钢
    ko: 철스크랩
    ja: 鉄スクラップ
    es: chatarra ferrosa
    pt: sucata ferrosa
    fr: ferraille recyclée
    de: Stahlschrott
    ru: металлолом
    ar: خردة الحديد
  producers:
    generic: true
    en: ArcelorMittal, Nippon Steel, US Steel, U.S. Steel, Tata Steel, British Steel, Nucor, Baowu, Cleveland-Cliffs, Ternium, Gerdau, Acindar
    zh: 宝钢, 宝武, 鞍钢, 中钢
    ko: 현대제철, 동국제강, 세아제강
    ja: 日本製鉄, JFEスチール, 神戸製鋼, USスチール
  steel words:
    weight: 2
    generic: true
    en: steel, POSCO, Thyssenkrupp
    zh: 钢铁
    ko: 포스코, 제철
    ja: 製鉄
    es: acero
    pt: aço
    fr: acier
    de: Stahl
    ru: металлургия
    ar: الصلب
examples:
  - Steelmaker cuts output as prices fall
  - Tariffs and anti-dumping duties hit steel imports
  - Mill replaces its blast furnace with an electric arc furnace
  - Green steel is made with hydrogen
  - Steel companies agree a takeover
  - Iron ore and scrap costs rise
  - Steelworks closure threatens jobs
  - Demand for rebar and steel plate weakens
