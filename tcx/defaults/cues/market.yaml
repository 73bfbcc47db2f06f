# D2, Market Structure.

funding:
  label: funding and listings
  one: an investment or listing
  en: funding round, in funding, seed round, seed funding, pre-seed, series A, series B, series C, series D, series E, fundrais*, valuation?, IPO, go public, goes public, going public, SPAC, venture capital, invests, to invest, investment in, financing?, unicorn, growth capital, financial close, fresh funds, new funds, market debut, stock market listing
  zh: 融资, 融資, 估值, 增资, 增資, 募资, 募資, IPO, 领投, 領投, 天使轮, 注资, 注資, 定增, 赴港上市, 挂牌上市, 战略投资
  ko: 투자 유치, 투자유치, 시리즈A, 시리즈B, 시리즈C, 기업가치, 기업공개, IPO, 상장 추진, 유상증자, 자금 조달, 펀드 조성, 지분 투자
  ja: 資金調達, 出資, 増資, 新規上場, 評価額, シリーズA, シリーズB, IPO
  es: ronda de inversión, ronda de financiación, salida a bolsa, valuación, invertirá, inversión de, financiamiento
  pt: rodada de investimento, aporte, abertura de capital, investirá, investimento de, captação
  fr: levée de fonds, introduction en bourse, valorisation, va investir, investit
  de: Finanzierungsrunde, Börsengang, investiert, Risikokapital
  ru: привлек*?, инвестиру*, вложит, раунд финансирования, IPO
  ar: جولة تمويل, اكتتاب, تستثمر, استثمارات
  # These count only in a text that also names a sum of money.
  with_money:
    en: listing, raises, raised, raise, raising, funding, invest, investment
    zh: 投资, 斥资
    ko: 투자, 유치
    ja: 調達, 投資
    es: recauda, recaudó, levanta, levantó, inversión
    pt: capta, levanta, investimento
    fr: lève, investissement
    de: sammelt, Investition*
    ru: инвестици*
    ar: تجمع, تمويل

merger:
  label: mergers and acquisitions
  one: a merger or change of ownership
  en: acquires, acquired?, to acquire, acquisition of, acquisitions, merger*, to merge, merges, takeover, buyout, buys?, stake in, takes stake, divest*, spin off, spins off, spinoff, spin-off, sells stake, consolidation?, M&A
  zh: 收购, 收購, 并购, 併購, 合并, 入股, 股权转让, 分拆, 剥离, 資產重組, 资产重组
  ko: 인수, 합병, 매각, 지분 취득, 분사, 경영권, M&A
  ja: 買収, 合併, 経営統合, 子会社化, 事業譲渡, 売却, TOB
  es: adquiere, adquirió, adquisición, fusión con, se fusiona*, compra de acciones, opa
  pt: adquire, adquiriu, aquisição, fusão com
  fr: rachat, rachète, acquisition, fusion avec, OPA, cession
  de: Übernahme, fusionier*, kauft?, Zusammenschluss
  ru: поглощени*, слияни*, приобрел*, купил долю, покупка доли
  ar: استحواذ, تستحوذ, اندماج
  with_money:
    en: buys, to buy, sold to, sells, bid for, offer for
    es: compra, compró, vende, vendió
    pt: compra, comprou, vende
    fr: achète, vend
    de: kauft, verkauft
    ru: купил*, продал*

partnership:
  label: contracts and partnerships
  one: a contract or partnership
  en: partners with, partner with, partner to, partner on, partnership, teams up?, team up?, joint venture, wins contract, contract, contracts, supply deal, supply agreement, offtake, power purchase agreement, PPA, wins order, secures order, signs deal, sign deal, inks, selects?, collaborate?, collaboration with, tender?, awarded?, agreement?, deal?, orders?
  zh: 战略合作, 戰略合作, 达成合作, 達成合作, 合作协议, 合资, 合資, 中标, 得標, 订单, 訂單, 签约, 簽約, 供货协议, 携手?, 攜手?, 大单, 大單, 招标
  ko: 수주, 공급 계약, 공급계약, 업무협약, 맞손, 합작, 파트너십, 제휴, 계약 체결, 손잡?, 기술수출, MOU
  ja: 提携, 協業, 合弁, 受注, 供給契約, 契約を締結
  es: alianza con, alianza estratégica, se asocia*, contrato con, licitación, empresa conjunta
  pt: parceria, contrato com, licitação, joint venture
  fr: partenariat, coentreprise, contrat avec, s'associe*, appel d'offres
  de: Partnerschaft, Kooperation, Großauftrag, Gemeinschaftsunternehmen, Liefervertrag
  ru: партнерств*, совместное предприятие, контракт на, тендер*
  ar: شراكة, مشروع مشترك, توقع عقدا, صفقة?

capacity:
  label: capacity and market entry
  one: a move on capacity or a new market
  en: new factory, new plant, new fab, new facility, opens factory, opens plant, gigafactory, breaks ground, production capacity, manufacturing capacity, expands production, expand production, ramps up?, expands into, expands to, expansion?, enters market, market entry, capex?, to build?, reshoring
  zh: 扩产, 擴產, 产能, 產能, 建厂, 建廠, 设厂, 設廠, 新厂, 新廠, 擴廠, 投产, 开工, 动工, 動工, 进军, 進軍, 出海?, 资本支出, 資本支出, 生产基地
  ko: 증설, 신공장, 공장 건설, 착공, 준공, 생산능력, 진출?, 설비투자, 시장 공략, 생산 확대
  ja: 新工場, 増産, 増設, 生産能力, 設備投資, 参入, 進出?
  es: nueva planta, nueva fábrica, capacidad de producción, desembarca, expansión?
  pt: nova fábrica, capacidade de produção, expansão?
  fr: nouvelle usine, capacité de production, s'implante*, gigafactory
  de: neues Werk, neue Fabrik, Produktionskapazität*, Markteintritt, expandiert
  ru: новый завод, строительство завода, производственные мощности, выход на рынок
  ar: مصنع جديد, الطاقة الإنتاجية, دخول السوق

results:
  label: earnings and sales
  one: an earnings or sales report
  en: earnings, revenue, revenues, profit, profits, net loss, quarterly results, half-year results, financial results, sales rise, sales fall, sales jump, sales drop, sales surge, record sales, shipments, deliveries?, exports rise, exports fall, exports surge, record exports, record quarter, exports?, sales?
  zh: 营收, 營收, 净利, 淨利, 财报, 財報, 业绩, 業績, 获利, 獲利, 亏损, 虧損, 销量, 銷量, 出货量, 出貨量, 毛利率, 装机量
  ko: 영업이익, 영업익, 매출, 순이익, 실적?, 흑자, 적자, 판매량, 출하량, 순익
  ja: 決算, 営業利益, 純利益, 売上高, 増益, 減益, 赤字, 黒字, 販売台数
  es: ganancias, facturación, resultados trimestrales, ventas caen, ventas suben, exportaciones
  pt: lucro, faturamento, prejuízo, resultados trimestrais, exportações
  fr: chiffre d'affaires, bénéfice, bénéfices, résultats trimestriels, résultats semestriels
  de: Umsatz*, Quartalszahlen, Gewinneinbruch, Absatz*
  ru: выручк*, прибыль, убыток, убытки, объем продаж
  ar: أرباح, إيرادات, مبيعات

competition:
  label: prices and competition
  one: a shift in prices or competition
  en: market share, price war, price cut*, price hike*, cuts prices, raises prices, prices rise, prices fall, prices surge, prices soar, prices drop, prices jump, prices climb, overtakes?, competitor*, rivals?, competition from, monopoly, duopoly, market leader, oversupply, overcapacity, glut, prices?, cheaper?, price rise*, price increase*, raise prices, higher prices, lowers prices
  zh: 市场份额, 市占, 市佔, 价格战, 價格戰, 涨价, 漲價, 降价, 降價, 竞争格局, 競爭對手, 内卷, 供过于求, 供過於求, 价格上涨, 价格下跌, 下调价格, 上调价格, 下调?, 上调?, 价格?
  ko: 점유율, 가격 인상, 가격 인하, 가격 경쟁, 경쟁 심화, 주도권?, 공급과잉, 공급 과잉, 추격?, 각축
  ja: 市場シェア, 世界シェア, 値上げ, 値下げ, 価格競争, 競争激化, 供給過剰, 価格高騰
  es: cuota de mercado, participación de mercado, guerra de precios, competidor*, monopolio, suba de precios
  pt: participação de mercado, guerra de preços, concorrente*, concorrência, monopólio
  fr: part de marché, parts de marché, guerre des prix, concurrent*, concurrence, monopole, hausse des prix
  de: Marktanteil*, Preiskampf, Konkurren*, Monopol*, Marktführer*, Überkapazität*
  ru: доля рынка, долю рынка, конкурент*, монополи*, рост цен
  ar: حصة سوقية, حرب أسعار, منافسة, احتكار, ارتفاع أسعار

restructuring:
  label: job cuts and closures
  one: a job cut or closure
  en: layoff*, lays off, lay off, job cuts, cuts jobs, cut jobs, bankruptcy, insolvency, insolvent, chapter 11, restructuring?, plant closure*, winds down, wind down, exits market, liquidation
  zh: 裁员, 裁員, 破产, 破產, 倒闭, 倒閉, 关厂, 關廠, 重整, 退市
  ko: 구조조정, 감원, 희망퇴직, 파산, 회생절차, 사업 철수, 폐업
  ja: 人員削減, リストラ, 倒産, 破産, 事業撤退, 工場閉鎖, 希望退職
  es: despidos, quiebra, concurso de acreedores, reestructuración, cierre de planta
  pt: demissões, falência, recuperação judicial, reestruturação
  fr: licenciements, suppressions de postes, faillite, redressement judiciaire, plan social
  de: Stellenabbau, Insolvenz*, Entlassungen, Werksschließung*
  ru: банкротств*, увольнени*, реструктуризаци*
  ar: إفلاس, تسريح, إعادة هيكلة
