# Fisheries & Aquaculture
concepts:
  fisheries:
    generic: true
    en: fishery, fishing industry, commercial fishing, fishing community
    zh: 渔业, 水产业
    ko: 수산업, 어업
    ja: 漁業, 水産業, 水産庁
    es: pesquería, industria pesquera, sector pesquero
    pt: setor pesqueiro
    fr: filière pêche, pêcherie
    de: Fischerei
    ru: рыболовство, рыбная отрасль
    ar: الثروة السمكية, صيد الأسماك
  aquaculture:
    en: aquaculture, fish farm, fish farming, salmon farm, shrimp farm, farmed salmon
    zh: 水产养殖, 海洋牧场
    ko: 양식장, 양식업, 육상 양식
    ja: 陸上養殖, 養殖業
    es: acuicultura, salmonicultura
    pt: aquicultura, piscicultura
    fr: pisciculture
    de: Aquakultur, Fischzucht
    ru: аквакультура, рыбоводство
    ar: الاستزراع السمكي
  fish stocks:
    en: overfishing, fish stock, bycatch
    zh: 过度捕捞, 渔业资源
    ko: 남획, 수산 자원
    ja: 乱獲, 水産資源
    es: sobrepesca
    pt: sobrepesca
    fr: surpêche
    de: Überfischung, Fischbestand
    ru: рыбные запасы
    ar: الصيد الجائر
  fishing quotas:
    theme: true
    en: fishing quota, catch limit, fishing ban, fishing rights
    zh: 休渔, 禁渔, 捕捞配额
    ko: 금어기, 총허용 어획량
    ja: 漁獲枠
    es: cuota de pesca
    pt: cota de pesca
    fr: quota de pêche
    de: Fangquote
    ru: квота на вылов
    ar: حصص الصيد
  illegal fishing:
    theme: true
    en: illegal fishing, IUU fishing
    zh: 非法捕捞
    ko: 불법 조업
    ja: 密漁, 違法操業
    es: pesca ilegal
    pt: pesca ilegal
    fr: pêche illégale
    de: illegaler Fischfang
    ru: незаконный вылов
    ar: الصيد غير القانوني
  fishing fleets:
    en: fishing fleet, trawling, trawler
    zh: 远洋渔船, 拖网
    ko: 원양 어선, 저인망
    ja: 底引き網
    es: flota pesquera, pesca de arrastre
    pt: frota pesqueira
    fr: chalutier, chalutage
    de: Fangflotte, Schleppnetz
    ru: траулер
    ar: أسطول الصيد
  catches:
    en: fish catch, fish landings
    zh: 渔获
    ko: 어획
    ja: 漁獲, 水揚げ, 不漁
    es: captura de merluza, desembarque pesquero
    pt: captura de pescado
    fr: prises de pêche
    de: Fangmenge
    ru: вылов рыбы
    ar: الإنتاج السمكي
  seafood trade:
    en: seafood industry, seafood export, seafood import, seafood market
    zh: 水产品
    ko: 수산물
    ja: 水産物
    es: exportación pesquera
    pt: exportação de pescado
    fr: produits de la mer
    de: Fischimport
    ru: рыбная продукция
    ar: صادرات الأسماك
  fishmeal:
    en: fishmeal, fish feed
    zh: 鱼粉
    ko: 양어 사료
    ja: 魚粉
    es: harina de pescado
    pt: farinha de peixe
    fr: farine de poisson
    de: Fischmehl
    ru: рыбная мука
    ar: مسحوق السمك
  seaweed and shellfish:
    en: seaweed farming, oyster farm, shellfish farming
    zh: 海藻养殖, 牡蛎养殖
    ko: 김 양식, 굴 양식
    ja: カキ養殖, ノリ養殖
    es: cultivo de algas
    pt: cultivo de ostras
    fr: ostréiculture, conchyliculture
    de: Algenzucht
    ru: марикультура
    ar: استزراع الطحالب
  companies:
    generic: true
    en: Mowi, SalMar, Thai Union, Pescanova, Maruha Nichiro
    zh: 国联水产
    ko: 동원산업, 수협중앙회
    ja: マルハニチロ, ニッスイ
  fishing words:
    weight: 2
    generic: true
    en: fisherman, fishermen, fishing boat, fishing vessel, seafood
    zh: 渔民, 渔船, 捕捞
    ko: 어민, 어선
    ja: 漁師, 漁船, 養殖
    es: pesquero, pescador
    pt: pescador
    fr: pêcheur
    de: Fischerboot
    ru: рыбак
    ar: الصيادين
  ambiguous words:
    weight: 1
    generic: true
    en: fishing, fish, salmon, tuna, shrimp
    zh: 海鲜
    ko: 연어, 참치
    ja: マグロ, サンマ
    es: pesca, salmón
    pt: pesca, peixe
    fr: pêche, poisson
    de: Fisch
    ru: рыба
    ar: أسماك
examples:
  - Fishing quotas are set as fish stocks decline
  - Salmon and shrimp farms raise output
  - Fishermen report a poor catch
  - Illegal fishing vessels are seized
  - Seafood exports and prices rise
  - Disease and warm water kill farmed fish
  - Countries negotiate tuna catch limits
  - Aquaculture company develops feed and land-based tanks
