# Dates that were in the calendar. A signal that they account for says so, and ranks last.

earnings:
  label: an earnings day
  en: earnings, quarterly results, quarterly revenue, quarterly profit, quarterly loss, half-year results, half-year profit, annual results, financial results, first-quarter, second-quarter, third-quarter, fourth-quarter, first quarter, second quarter, third quarter, fourth quarter, record quarter, last quarter, June quarter, March quarter, September quarter, December quarter, Q1, Q2, Q3, Q4, first-half profit, operating profit, net profit, net income
  zh: 财报, 財報, 季报, 季報, 半年报, 半年報, 法說, 法说, 财季, 財季, 一季度, 二季度, 三季度, 四季度, 第一季, 第二季, 第三季, 第四季, 净利润, 淨利, 每股盈餘, 业绩预告
  ko: 영업이익, 영업익, 영업손실, 순이익, 실적 발표, 실적발표, 최대 실적, 최대실적, 어닝, 컨퍼런스콜, 컨콜, 분기 실적, 분기 매출
  ja: 決算, 四半期, 営業利益, 純利益, 増収, 増益, 減益
  es: resultados trimestrales, primer trimestre, segundo trimestre, tercer trimestre, cuarto trimestre, beneficio neto, ganancia neta
  pt: resultados trimestrais, primeiro trimestre, segundo trimestre, terceiro trimestre, quarto trimestre, lucro líquido
  fr: résultats trimestriels, résultats semestriels, résultats annuels, chiffre d'affaires, bénéfice net
  de: Quartalszahlen, Quartalsgewinn, Quartalsumsatz, Halbjahreszahlen, Geschäftszahlen
  ru: отчетност*, МСФО, РСБУ, чистая прибыль, чистую прибыль, чистый убыток
  ar: نتائج الربع, أرباح الربع, صافي أرباح, صافي الربح, النتائج المالية

event:
  label: a scheduled event
  en: annual conference, developer conference, security conference, summit, expo, trade fair, trade show, air show, airshow, keynote, launch event, annual meeting, policy meeting, rate decision, anniversary, solar eclipse, lunar eclipse, total eclipse, partial eclipse, meteor shower, full moon, solstice, equinox, World Cup, Olympics, CES, MWC, IFA, Computex, WWDC, Davos, Black Hat, DEF CON, FOMC
  zh: 大会, 大會, 峰会, 峰會, 展会, 展會, 博览会, 博覽會, 发布会, 發表會, 年会, 年會, 周年, 週年, 日全食, 日食, 月食, 流星雨, 议息, 利率會議
  ko: 정상회의, 박람회, 전시회, 학술대회, 주주총회, 주년, 금통위, 개기일식, 월식, 유성우
  ja: サミット, 展示会, 見本市, 基調講演, 株主総会, 周年, 決定会合, 日食, 月食, 流星群
  es: cumbre, feria, aniversario, eclipse, lluvia de meteoros, lluvia de estrellas
  pt: cúpula, feira internacional, aniversário, eclipse, chuva de meteoros
  fr: sommet, salon international, anniversaire, éclipse, étoiles filantes
  de: Gipfeltreffen, Fachmesse, Hauptversammlung, Jahrestag, Sonnenfinsternis, Mondfinsternis, Zinsentscheid
  ru: саммит*, выставк*, годовщин*, затмени*, звездопад*
  ar: قمة, معرض, ذكرى, كسوف, خسوف
