# How amounts are written. They are quoted as the entry wrote them; these values size and compare them.

# Words that multiply the number before them.
scales:
  1.0e+3: thousand, k, mil, mille, Tausend, тыс., тысяч, тысячи, ألف, آلاف, 千, 천
  1.0e+4: 万, 萬, 만
  1.0e+6: million, millions, m, mn, mln, millón, millones, milhão, milhões, Millionen, Mio., млн, миллион, миллиона, миллионов, مليون, ملايين, 百万, 百萬, 백만, triệu, ล้าน
  1.0e+7: crore, 千万, 千萬, 천만
  1.0e+8: 亿, 億, 억
  1.0e+9: billion, b, bn, bln, mil millones, bilhão, bilhões, milliard, milliards, Milliarde, Milliarden, Mrd., млрд, миллиард, миллиарда, миллиардов, مليار, مليارات, tỷ, tỉ
  1.0e+11: 千亿, 千億, 천억
  1.0e+12: trillion, tn, trn, billón, billones, trilhão, trilhões, Billionen, трлн, تريليون, 万亿, 萬億, 兆, 조

# For each kind of unit: the amounts that count as negligible and as the largest in the news,
# and each unit's multiple of the base unit.
kinds:
  money:
    range: [1.0e+6, 1.0e+11]
    # In rough US dollars. A rate that is a tenth out still lets two reports of one sum match.
    units:
      1.0: $, US$, U$S, u$s, USD, dollar, dollars, dólares, долларов, دولار, 美元, 美金, ドル, 달러, 弗
      1.15: €, EUR, CHF, euro, euros, евро, يورو, 欧元, 歐元, ユーロ, 유로
      1.33: £, GBP, 英镑, 英鎊
      0.7: A$, C$, S$, NZ$, AU$, AUD, CAD, SGD, NZD
      0.2: R$, BRL, reais, ريال, درهم
      0.14: CNY, RMB, HK$, yuan, 위안, 人民币, 人民幣, 元人民币, 元人民幣, 港元, 港币
      0.07: 元
      0.03: NT$, baht, 台幣
      0.012: ₹, INR, Rs, rupees, rubles, roubles, рублей, руб.
      0.0065: ¥, JPY, yen, 円, 日元, 日圓, 엔
      0.0007: ₩, KRW, won, 원, 韩元, 韓元, ウォン
  power:
    range: [1, 20000]
    units:
      1: MW, MWh, MWp, megawatt, megawatts, 兆瓦, МВт, ميغاواط
      10: 万千瓦, 萬瓩
      1000: GW, GWh, GWp, gigawatt, gigawatts, 吉瓦, ГВт, غيغاواط
      100000: 亿千瓦
  people:
    range: [100, 1.0e+8]
    units:
      1: people, users, customers, patients, jobs, workers, employees, homes, households, accounts, records, devices, cases, personas, usuarios, empleos, pessoas, usuários, empregos, personnes, emplois, utilisateurs, Menschen, Stellen, Nutzer, человек, пользователей, شخص, 人, 用户, 用戶, 명, 가구
  deaths:
    range: [1, 10000]
    units:
      1: deaths, dead, killed, muertos, mortos, morts, décès, Tote, погибших, قتيل, 人死亡, 명 사망
  mass:
    range: [100, 1.0e+9]
    units:
      1: tons, tonnes, toneladas, Tonnen, тонн, طن, 吨, 噸, トン, 톤
  area:
    range: [100, 1.0e+7]
    units:
      1: hectares, hectáreas, Hektar, гектаров, هكتار, 公顷, 公頃, ヘクタール
      0.4: acres
  qubits:
    range: [10, 1.0e+6]
    units:
      1: qubit, qubits, logical qubits, кубитов, 量子比特, 量子位元, 量子ビット, 큐비트
  percent:
    range: [10, 100000]
    units:
      1: "%, ％, percent, per cent, por ciento, Prozent"
