# How an entry makes its claim, and whom it rests on.

# It says that this has not happened before.
first:
  en: world's first, world-first, first-ever, first ever, for the first time, first time, first-of-its-kind, first of its kind, debuts, maiden, record high, all-time high, new record, sets record, record-breaking, unprecedented, novel, discovers, discovered, newly discovered, breakthrough
  zh: 首次, 首个, 首個, 首款, 首例, 首台, 首座, 首创, 首創, 首度, 首飞, 首飛, 新纪录, 新紀錄, 历史新高, 歷史新高, 新发现, 新發現, 突破性
  ko: 세계 최초, 국내 최초, 업계 최초, 사상 처음, 사상 첫, 국내 첫, 세계 첫, 사상 최대, 역대 최대, 역대 최고, 신기록, 신기술
  ja: 世界初, 国内初, 日本初, 業界初, 史上初, 初めて, 初の, 過去最高, 過去最大, 新技術, 新手法
  es: por primera vez, récord, inédit*, sin precedentes, descubr*
  pt: pela primeira vez, recorde, inédit*, sem precedentes, descobr*
  fr: pour la première fois, première mondiale, record, inédit*, sans précédent, découv*
  de: erstmals, zum ersten Mal, weltweit erste*, Rekord*, neuartig*, entdeck*, Durchbruch
  ru: впервые, первый в мире, первая в мире, рекорд*, беспрецедент*, обнаружил*
  ar: لأول مرة, للمرة الأولى, الأول من نوعه, الأولى من نوعها, رقم قياسي, غير مسبوق, اكتشاف

# It says that this is more of something known.
continuing:
  en: again, continues, continue to, still, another, remains, extends, renews, update on, latest on, ongoing, reiterates, reaffirms, anniversary
  zh: 再度, 再次, 持续, 持續, 继续, 繼續, 重申, 周年, 週年
  ko: 또다시, 계속, 이어가, 연속, 여전히, 재확인, 주년
  ja: 再び, 続く, 継続, 引き続き, 依然, 周年
  es: otra vez, de nuevo, vuelve a, sigue, continúa, reitera
  pt: de novo, novamente, volta a, segue, continua, reitera
  fr: à nouveau, de nouveau, encore, toujours, se poursui*, réaffirme
  de: erneut, wieder, weiterhin, bekräftigt
  ru: снова, вновь, опять, продолжа*, по-прежнему
  ar: مجددا, مرة أخرى, يواصل, تواصل, استمرار

hype:
  en: revolutionary, revolutioni*, game-chang*, game chang*, mind-blowing, jaw-dropping, insane, incredible, amazing, stunning, shocking, miracle, holy grail, you won't believe, changes everything, change everything, will blow your mind, unbelievable, epic, ultimate, must-see, groundbreaking, world-leading, industry-leading, best-in-class, cutting-edge, skyrocket*, bombshell, the secret to, forever
  zh: 震撼, 震惊, 震驚, 颠覆, 顛覆, 炸裂, 史诗级, 史詩級, 王炸, 重磅, 惊人, 驚人, 神器, 逆天, 狂飙, 狂飆, 嗨翻, 吓坏, 嚇壞, 惊呆, 驚呆, 革命性, 遥遥领先, 全说了, 全說了
  ko: 충격, 경악, 발칵, 대박, 초대박, 깜짝, 역대급, 게임체인저, 게임 체인저, 잭팟, 난리, 혁명적, 이럴 수가
  ja: 衝撃, 驚愕, 驚異, 革命的, 画期的, ヤバい, ヤバすぎ, 爆速, 最強, 究極, 神アプリ, まさかの
  es: revolucionari*, increíble, impactante, milagro*, asombros*, el truco, lo cambia todo, nadie te contó
  pt: revolucionári*, incrível, chocante, milagr*, impressionante, muda tudo
  fr: révolutionnaire*, incroyable, miracle, stupéfiant*, change tout, hallucinant*
  de: revolutionär*, unglaublich*, sensation*, bahnbrechend*, Wundermittel, Gamechanger
  ru: революционн*, невероятн*, сенсаци*, шокир*, не имеет аналогов
  ar: ثوري, مذهل, صادم, معجزة, لن تصدق

unconfirmed:
  en: reportedly, rumor*, rumour*, sources say, sources said, people familiar, is said to, are said to, allegedly, unconfirmed, unverified, leaker, tipped to, report claims, report says, claims to, speculat*
  zh: 消息称, 消息稱, 据传, 據傳, 传闻, 傳聞, 传出, 傳出, 爆料, 知情人士, 网传, 網傳, 据称, 據稱, 据报道, 據報導, 被曝
  ko: 소식통, 알려졌다, 전해졌다, 루머, 관측, 인수설, 매각설
  ja: 関係者によると, との報道, と報道, うわさ, 噂, リーク, 観測報道
  es: rumor*, según fuentes, trascendió, presunt*, supuest*
  pt: rumor*, segundo fontes, dizem fontes, supost*, boato*
  fr: rumeur*, selon des sources, aurait, auraient
  de: Gerücht*, angeblich*, Insider*, Kreisen zufolge
  ru: по слухам, якобы, источники сообщ*, по данным источник*
  ar: شائعات, مصادر مطلعة, مزعوم, مزاعم

# It names a source that a reader could check.
primary:
  en: published in, peer-reviewed, in the journal, filing, filings, court documents, official data, official figures, data show*, figures show*, in a statement, press conference, annual report, earnings report, randomized, randomised, meta-analysis, the ministry said, regulator said, according to data, company confirmed, officials confirmed, spokesperson confirmed, security advisory
  zh: 公告, 发表于, 發表於, 发表在, 發表在, 期刊, 财报, 財報, 数据显示, 數據顯示, 统计局, 声明, 聲明, 证实, 證實, 官方, 招股书, 白皮书, 印发, 法說會
  ko: 공시, 학술지, 게재, 통계청, 보도자료, 공식, 성명, 보고서, 집계
  ja: 論文, 掲載, 決算, 統計, 公式, 声明, 報告書, 白書, 記者会見
  es: publicado en, comunicado, datos oficiales, boletín oficial, confirmó, informe
  pt: publicado na, comunicado, dados oficiais, diário oficial, confirmou, relatório
  fr: publiée dans, publié dans, communiqué, chiffres officiels, journal officiel, a confirmé, selon un rapport
  de: Fachzeitschrift, Fachjournal, Mitteilung, Statistisches Bundesamt, bestätigt*, Geschäftsbericht
  ru: опубликован*, пресс-служб*, Росстат*, официальн*, подтвердил*, в заявлении
  ar: بيانات رسمية, نشرت في, رسميا, تقرير, في بيان

# A research abstract states its own result after these words.
result:
  en: we propose, we present, we introduce, we show, we find, we demonstrate, we develop, we report, we prove, results show, results demonstrate, we study, we investigate, we analyze, we analyse, we derive, we establish, we construct, we evaluate, we identify, we describe, this paper presents, this paper proposes, this paper introduces, this work presents
  zh: 结果表明, 結果顯示, 结果显示, 研究发现, 研究發現, 研究表明
  ko: 연구 결과, 분석 결과
  ja: その結果, 本研究では
  es: los resultados muestran, el estudio muestra
  pt: os resultados mostram, o estudo mostra
  fr: les résultats montrent, l'étude montre
  de: die Ergebnisse zeigen, die Studie zeigt
  ru: результаты показали, исследование показало
  ar: أظهرت النتائج, أظهرت الدراسة

# A hazard beside these words is what a tool is for, and no event.
remedy:
  en: predict*, to track, tracks, detect*, resistant, resilient, proof against, to monitor, to prevent, sensor
  zh: 预测, 預測, 监测, 監測, 抗台风, 耐旱
  ko: 예측, 감지, 모니터링
  ja: 予測, 検知, 耐震
  es: predecir, detectar, resistente
  pt: prever, detectar, resistente
  fr: prédire, détecter, résistant
  de: vorhersagen, Früherkennung, resistent
  ru: прогнозировани*, мониторинг*
  ar: التنبؤ, مقاومة للجفاف

# What is launched or tried beside these words is no technology.
not_technology:
  en: reelection, re-election, election, candidacy, presidential, campaign, petition, manifesto, initiative, scholarship, fellowship, fundraiser, charity, task force, taskforce, inquiry, consultation, tender, auction, buyback, share sale, bond sale, takeover bid, ETF, venture fund, crackdown, lawsuit, jury, murder, war on, offensive, protest, guidance, guidelines, survey, contest, podcast, quarterly results
  zh: 竞选, 競選, 参选, 參選, 倡议, 倡議, 奖学金, 獎學金, 回购, 庫藏股, 优惠, 優惠, 措施, 门票, 白皮书
  ko: 출마, 선거, 캠페인, 장학, 자사주, 적금, 예금, ETF, 펀드
  ja: 出馬, 選挙, 奨学金, 自社株
  es: candidatura, reelección, campaña, licitación, convocatoria, ultimátum, ofensiva, advertencia
  pt: candidatura, reeleição, campanha, licitação, edital
  fr: candidature, campagne, pétition, appel d'offres, offensive
  de: Kandidatur, Wahlkampf, Kampagne, Petition
  ru: кандидатура, выборы, кампания
  ar: انتخابات, حملة, مبادرة

# Rules beside these words are a platform's or a program's own.
house_rules:
  en: moderation, moderator, subreddit, terms of service, community guidelines, firewall rule, detection rule, house rules, account ban
  zh: 社区规则, 社群守則, 封号, 平台规则
  ko: 운영정책, 이용약관
  ja: 利用規約, モデレーション
  es: moderación de contenido, términos de servicio
  pt: moderação de conteúdo, termos de serviço
  fr: modération, conditions d'utilisation
  de: Nutzungsbedingungen, Forenregeln
  ru: модерация, пользовательское соглашение
  ar: شروط الخدمة

# An explosion or a crash beside these words is an object of study.
astronomy:
  en: nova, supernova, stellar, cosmic, galaxy, galaxies, black hole, neutron star, Cambrian
  zh: 超新星, 恒星, 星系, 黑洞
  ko: 초신성, 블랙홀
  ja: 超新星, 恒星, ブラックホール
  es: supernova, galaxia, agujero negro
  pt: supernova, galáxia, buraco negro
  fr: supernova, galaxie, trou noir
  de: Supernova, Galaxie, Sternexplosion
  ru: сверхновая, галактика
  ar: مستعر أعظم, ثقب أسود

# An opening beside these words is denied, over or a threat.
denial:
  en: not, no, won't, can't, isn't, never, unlikely, fails, bust, fades, fading, ends, end of, is over, missed, misses, lost, loses, slows, stalls, cools, threatens, warns, risk, fears, collapse, strains, climate tipping
  zh: 不再, 难以, 難以, 错失, 錯失, 退潮, 消退, 见顶, 見頂, 风险, 風險
  ko: 끝났, 놓친, 꺾인, 둔화, 우려
  ja: 終焉, 失速, 逃す, 懸念
  es: no, fin del, pierde, perdida, alerta
  pt: não, fim do, perde
  fr: pas, fin du, manquée
  de: nicht, kein, keine, Ende, verpasst
  ru: не, конец
  ar: لن, نهاية

# A sentence with these words says what follows from the news.
consequence:
  en: could, would, enabl*, allow*, means that, making it, paving, paves, aims to, aimed at, designed to, intended to, expected to, will, so that, reduc*, cuts, cutting, improv*, increas*, lower*, prevent*, threaten*, affect*, forcing, leaving, raising, suggest*, found that, shows that, largest, biggest, the first
  zh: 有望, 将, 將, 意味着, 意味著, 从而, 從而, 导致, 導致, 旨在, 提升, 降低, 影响, 影響, 最大, 首个, 首個
  ko: 전망, 예정, 계획, 기대, 영향, 목표, 최대, 최초, 가능, 우려
  ja: 見込み, 予定, 目指す, 可能, 影響, 削減, 向上, 最大, 恐れ
  es: podría, permitirá, permite, busca, reducir, aumentar, afecta, impacto, prevé
  pt: poderá, permite, visa, reduzir, aumentar, afeta, impacto
  fr: pourrait, permet, permettra, vise à, réduire, menace, devrait
  de: könnte, ermöglicht, soll, senken, droht
  ru: позволит, может, приведет, планирует, снизить, крупнейший
  ar: يهدف, يتيح, يؤدي, المتوقع, أكبر

# These count only as a label that opens a title: "Correction: ...", and not "error correction".
correction:
  en: correction, corrected, author correction, publisher correction, erratum, corrigendum, retraction, retraction note, clarification
  zh: 更正, 勘误, 勘誤, 撤稿
  ko: 정정, 고침, 바로잡습니다
  ja: 訂正, お詫びと訂正
  es: corrección, rectificación, fe de erratas
  pt: correção, errata
  fr: rectificatif, erratum
  de: Korrektur, Berichtigung
  ru: поправка, исправление, опровержение
  ar: تصحيح, تصويب
