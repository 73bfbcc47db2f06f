# Defence & Arms
concepts:
  defence industry:
    generic: true
    en: defence industry, defense industry, arms industry, defense contractor, defence contractor, defense tech, defence tech, arms maker, weapons maker, defense startup, defence firm
    zh: 军工, 国防工业
    ko: 방산, 방위 산업, K방산, 방위사업청, 방사청
    ja: 防衛産業, 防衛装備
    es: industria de defensa, industria militar
    pt: indústria de defesa
    fr: industrie de défense, armement
    de: Rüstungsindustrie, Rüstungskonzern
    ru: оборонная промышленность, ОПК, ВПК
    ar: الصناعات الدفاعية, الصناعات العسكرية
  defence spending:
    theme: true
    en: defence spending, defense spending, military spending, defence budget, defense budget, rearmament, NDAA
    zh: 军费, 国防预算, 国防开支
    ko: 국방비, 국방 예산, 방위비
    ja: 防衛費, 防衛予算
    es: gasto militar, gasto en defensa, rearme
    pt: gastos militares
    fr: dépenses militaires, réarmement
    de: Verteidigungsausgaben, Aufrüstung
    ru: военные расходы, оборонный бюджет
    ar: الإنفاق العسكري, الإنفاق الدفاعي
  arms sales:
    en: arms sale, arms deal, arms export, weapons sale, military aid, arms embargo
    zh: 军售, 军购, 武器出口
    ko: 무기 수출, 무기 판매
    ja: 武器輸出
    es: venta de armas
    pt: venda de armamento
    fr: vente d'armes
    de: Rüstungsexport, Waffenlieferung
    ru: поставки оружия, экспорт вооружений
    ar: صفقة أسلحة, مبيعات الأسلحة
  air defence:
    en: air defence, air defense, missile defence, missile defense, Patriot missile, Patriot interceptor, THAAD, Golden Dome, Iron Dome, S-400
    zh: 防空系统, 防空导弹, 反导
    ko: 방공망, 미사일 방어, 요격 미사일
    ja: ミサイル防衛, 防空システム
    es: defensa aérea, defensa antiaérea
    pt: defesa aérea
    fr: défense aérienne, antimissile
    de: Luftverteidigung, Flugabwehr
    ru: ПВО, противоракетный
    ar: الدفاع الجوي
  missiles:
    en: ballistic missile, cruise missile, hypersonic missile, hypersonic weapon, ICBM, HIMARS
    zh: 弹道导弹, 巡航导弹, 高超音速, 弹道飞弹
    ko: 탄도 미사일, 순항 미사일, 극초음속
    ja: 弾道ミサイル, 巡航ミサイル, 極超音速
    es: misil balístico, misil de crucero
    pt: míssil balístico
    fr: missile balistique, missile de croisière
    de: Marschflugkörper, Hyperschallwaffe
    ru: баллистическая ракета, крылатая ракета
    ar: صاروخ باليستي, صواريخ باليستية
  combat aircraft:
    en: fighter jet, combat aircraft, stealth bomber, warplane, F-35, F-16, KF-21, Rafale, Eurofighter, Gripen, GCAP
    zh: 战斗机, 轰炸机, 隐形战机
    ko: 전투기, 폭격기
    ja: 戦闘機, 爆撃機
    es: avión de combate
    pt: avião de combate
    fr: avion de combat
    de: Kampfjet, Kampfflugzeug
    ru: истребитель
    ar: طائرة مقاتلة, طائرات مقاتلة
  warships:
    en: warship, aircraft carrier, nuclear submarine, frigate, AUKUS
    zh: 军舰, 航空母舰, 核潜艇, 驱逐舰, 护卫舰, 潜舰
    ko: 군함, 항공 모함, 잠수함, 구축함, 호위함
    ja: 護衛艦, 潜水艦, 空母
    es: buque de guerra, portaaviones
    pt: navio de guerra, porta-aviões
    fr: navire de guerre, porte-avions, frégate
    de: Kriegsschiff, Flugzeugträger, Fregatte
    ru: военный корабль, авианосец, подводная лодка
    ar: حاملة طائرات, سفينة حربية, غواصة
  military drones:
    en: military drone, combat drone, attack drone, loitering munition, counter-drone, drone warfare, interceptor drone, autonomous weapon
    zh: 军用无人机, 反无人机, 巡飞弹
    ko: 군용 드론, 자폭 드론, 대드론
    ja: 軍用ドローン, 攻撃型ドローン, 迎撃ドローン
    es: dron militar, dron kamikaze
    pt: drone militar
    fr: drone militaire, munition rôdeuse
    de: Kampfdrohne, Drohnenabwehr
    ru: ударный беспилотник, барражирующий боеприпас
    ar: مسيرات هجومية
  land weapons:
    en: battle tank, howitzer, armoured vehicle, armored vehicle, artillery shell, munition
    zh: 主战坦克, 榴弹炮, 装甲车
    ko: 자주포, 장갑차, K2 전차, 탄약
    ja: 戦車, 装甲車, 弾薬
    es: carro de combate, obús
    pt: carro de combate
    fr: char de combat, obusier
    de: Kampfpanzer, Haubitze
    ru: бронетехника, гаубица, боеприпасы
    ar: دبابات, مدرعات
  military exercises:
    en: military exercise, military drill, naval drill, naval exercise
    zh: 军演, 军事演习
    ko: 군사 훈련, 연합 훈련
    ja: 軍事演習
    es: ejercicio militar, maniobras militares
    pt: exercício militar
    fr: exercice militaire
    de: Militärübung
    ru: военные учения
    ar: مناورات عسكرية
  contractors:
    generic: true
    en: Lockheed, Raytheon, Northrop, General Dynamics, BAE Systems, Rheinmetall, Anduril, Helsing, L3Harris, Elbit, Hanwha Aerospace
    zh: 洛克希德, 莱茵金属
    ko: 한화에어로스페이스, 현대로템, LIG넥스원, 록히드
    ja: ロッキード
  military words:
    weight: 2
    generic: true
    en: Pentagon, missile, NATO, armed forces, air force, defence ministry, defense ministry, Space Force
    zh: 国防, 导弹, 飞弹, 五角大楼, 解放军, 国防科技
    ko: 국방, 미사일, 주한 미군
    ja: 自衛隊, ミサイル, 国防, 防衛省
    es: misil, fuerzas armadas, OTAN
    pt: míssil, forças armadas
    fr: forces armées
    de: Bundeswehr
    ru: Минобороны
    ar: وزارة الدفاع, القوات المسلحة
  ambiguous words:
    weight: 1
    generic: true
    en: military, army, navy, weapon, defence, defense
    zh: 军事, 武器
    ko: 군사, 무기, 해군, 공군
    ja: 軍事, 兵器
    es: militar, ejército
    pt: exército
    fr: armée, militaire
    de: Militär
    ru: военный
    ar: عسكري
examples:
  - Government raises the defence budget
  - Arms maker wins a contract for missiles and ammunition
  - Air force orders new fighter jets
  - Army tests drones and an air defence system
  - Country approves a weapons export deal
  - Navy commissions a warship and a submarine
  - Defence technology start-up raises funding
  - Allies hold military exercises and send military aid
