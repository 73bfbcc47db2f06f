# Axes, domain tags and trust levels are model-labelled. The URLs were not probed.
channels:
- id: BI-0065
  name: The Decoder
  url_pattern: https://the-decoder.com/
  feed_url: https://the-decoder.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D01]
- id: BI-0066
  name: MIT News Artificial Intelligence
  url_pattern: https://news.mit.edu/topic/artificial-intelligence2
  feed_url: https://news.mit.edu/topic/mitartificial-intelligence2-rss.xml
  axis: {temporal: T-1Y, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D01]
- id: BI-0067
  name: OpenAI News
  url_pattern: https://openai.com/news/
  feed_url: https://openai.com/news/rss.xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D01]
- id: BI-0068
  name: 量子位 (QbitAI)
  url_pattern: https://www.qbitai.com/
  feed_url: https://www.qbitai.com/feed
  axis: {temporal: T-0, geographic: CN, format: niche, scale: meso}
  language: [zh-CN]
  metrics: {trust_level: 6}
  domains: [D01]
  timezone: Asia/Shanghai
- id: BI-0069
  name: 智东西 (Zhidx)
  url_pattern: https://zhidx.com/
  feed_url: https://zhidx.com/rss
  axis: {temporal: T-0, geographic: CN, format: niche, scale: meso}
  language: [zh-CN]
  metrics: {trust_level: 6}
  domains: [D01, D03]
  timezone: Asia/Shanghai
- id: BI-0070
  name: ITmedia AI+
  url_pattern: https://www.itmedia.co.jp/aiplus/
  feed_url: https://rss.itmedia.co.jp/rss/2.0/aiplus.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ja]
  metrics: {trust_level: 7}
  domains: [D01]
  publisher_group: itmedia
  timezone: Asia/Tokyo
- id: BI-0071
  name: AI타임스 (AI Times)
  url_pattern: https://www.aitimes.com/
  feed_url: https://www.aitimes.com/rss/allArticle.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ko]
  metrics: {trust_level: 6}
  domains: [D01]
  timezone: Asia/Seoul
- id: BI-0072
  name: The Quantum Insider
  url_pattern: https://thequantuminsider.com/
  feed_url: https://thequantuminsider.com/feed
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D02]
- id: BI-0073
  name: Quantum Computing Report
  url_pattern: https://quantumcomputingreport.com/
  feed_url: https://quantumcomputingreport.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D02]
- id: BI-0074
  name: Quantum Zeitgeist
  url_pattern: https://quantumzeitgeist.com/
  feed_url: https://quantumzeitgeist.com/feed
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 5}
  domains: [D02]
- id: BI-0075
  name: Phys.org Quantum Physics
  url_pattern: https://phys.org/physics-news/quantum-physics/
  feed_url: https://phys.org/rss-feed/physics-news/quantum-physics/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D02]
  publisher_group: science-x
- id: BI-0076
  name: ScienceDaily Quantum Physics
  url_pattern: https://www.sciencedaily.com/news/matter_energy/quantum_physics/
  feed_url: https://www.sciencedaily.com/rss/matter_energy/quantum_physics.xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D02]
  publisher_group: sciencedaily
- id: BI-0077
  name: AWS Quantum Technologies Blog
  url_pattern: https://aws.amazon.com/blogs/quantum-computing/
  feed_url: https://aws.amazon.com/blogs/quantum-computing/feed
  axis: {temporal: T-1Y, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D02]
- id: BI-0078
  name: The Robot Report
  url_pattern: https://www.therobotreport.com/
  feed_url: https://www.therobotreport.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D03]
- id: BI-0079
  name: IEEE Spectrum Robotics
  url_pattern: https://spectrum.ieee.org/topic/robotics/
  feed_url: https://spectrum.ieee.org/feeds/topic/robotics.rss
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D03]
  publisher_group: ieee
- id: BI-0080
  name: Robohub
  url_pattern: https://robohub.org/
  feed_url: https://robohub.org/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D03]
- id: BI-0081
  name: Robotics & Automation News
  url_pattern: https://roboticsandautomationnews.com/
  feed_url: https://roboticsandautomationnews.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D03]
- id: BI-0082
  name: DroneLife
  url_pattern: https://dronelife.com/
  feed_url: https://dronelife.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D03]
- id: BI-0083
  name: 로봇신문 (Robot News)
  url_pattern: https://www.irobotnews.com/
  feed_url: https://www.irobotnews.com/rss/allArticle.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ko]
  metrics: {trust_level: 6}
  domains: [D03]
  timezone: Asia/Seoul
- id: BI-0084
  name: ロボスタ (Robot Start)
  url_pattern: https://robotstart.info/
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: micro}
  language: [ja]
  metrics: {trust_level: 6}
  domains: [D03]
  timezone: Asia/Tokyo
- id: BI-0085
  name: Genetic Engineering & Biotechnology News
  url_pattern: https://www.genengnews.com/
  feed_url: https://www.genengnews.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D04]
- id: BI-0086
  name: Labiotech
  url_pattern: https://www.labiotech.eu/
  feed_url: https://www.labiotech.eu/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D04]
- id: BI-0087
  name: Fierce Biotech
  url_pattern: https://www.fiercebiotech.com/
  feed_url: https://www.fiercebiotech.com/rss/xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D04, D09]
  publisher_group: questex
- id: BI-0088
  name: Phys.org Biotechnology
  url_pattern: https://phys.org/biology-news/biotechnology/
  feed_url: https://phys.org/rss-feed/biology-news/biotechnology/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D04]
  publisher_group: science-x
- id: BI-0089
  name: SynBioBeta
  url_pattern: https://www.synbiobeta.com/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D04]
- id: BI-0090
  name: BioSpectrum Asia
  url_pattern: https://www.biospectrumasia.com/
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D04, D09]
- id: BI-0091
  name: 바이오스펙테이터 (BioSpectator)
  url_pattern: https://www.biospectator.com/
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ko]
  metrics: {trust_level: 7}
  domains: [D04, D09]
  timezone: Asia/Seoul
- id: BI-0092
  name: SpaceNews
  url_pattern: https://spacenews.com/
  feed_url: https://spacenews.com/feed
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D05]
- id: BI-0093
  name: Payload
  url_pattern: https://payloadspace.com/
  feed_url: https://payloadspace.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D05]
- id: BI-0094
  name: NASASpaceflight
  url_pattern: https://www.nasaspaceflight.com/
  feed_url: https://www.nasaspaceflight.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D05]
- id: BI-0095
  name: Spaceflight Now
  url_pattern: https://spaceflightnow.com/
  feed_url: https://spaceflightnow.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D05]
- id: BI-0096
  name: sorae
  url_pattern: https://sorae.info/
  feed_url: https://sorae.info/feed
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: micro}
  language: [ja]
  metrics: {trust_level: 7}
  domains: [D05]
  timezone: Asia/Tokyo
- id: BI-0097
  name: Space in Africa
  url_pattern: https://spaceinafrica.com/
  feed_url: https://spaceinafrica.com/feed/
  axis: {temporal: T-0, geographic: AF, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D05]
- id: BI-0098
  name: Canary Media
  url_pattern: https://www.canarymedia.com/
  feed_url: https://www.canarymedia.com/rss.xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D06]
- id: BI-0099
  name: Energy-Storage.news
  url_pattern: https://www.energy-storage.news/
  feed_url: https://www.energy-storage.news/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D06, batteries]
- id: BI-0100
  name: Utility Dive
  url_pattern: https://www.utilitydive.com/
  feed_url: https://www.utilitydive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D06]
  publisher_group: industry-dive
- id: BI-0101
  name: World Nuclear News
  url_pattern: https://www.world-nuclear-news.org/
  feed_url: https://www.world-nuclear-news.org/rss
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D06, nuclear]
- id: BI-0102
  name: Connaissance des Énergies
  url_pattern: https://www.connaissancedesenergies.org/
  feed_url: https://www.connaissancedesenergies.org/rss.xml
  axis: {temporal: T-1Y, geographic: US_EU, format: niche, scale: macro}
  language: [fr]
  metrics: {trust_level: 7}
  domains: [D06]
- id: BI-0103
  name: 国际能源网 (IN-EN)
  url_pattern: https://www.in-en.com/
  feed_url: https://www.in-en.com/feed/rss.php?mid=21
  axis: {temporal: T-0, geographic: CN, format: niche, scale: meso}
  language: [zh-CN]
  metrics: {trust_level: 6}
  domains: [D06]
  timezone: Asia/Shanghai
- id: BI-0104
  name: スマートジャパン (Smart Japan)
  url_pattern: https://www.itmedia.co.jp/smartjapan/
  feed_url: https://rss.itmedia.co.jp/rss/2.0/smartjapan.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ja]
  metrics: {trust_level: 7}
  domains: [D06]
  publisher_group: itmedia
  timezone: Asia/Tokyo
- id: BI-0105
  name: Mercom India
  url_pattern: https://www.mercomindia.com/
  feed_url: https://www.mercomindia.com/feed/
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D06]
- id: BI-0106
  name: pv magazine Latinoamérica
  url_pattern: https://www.pv-magazine-latam.com/
  feed_url: https://www.pv-magazine-latam.com/feed/
  axis: {temporal: T-0, geographic: LATAM, format: niche, scale: meso}
  language: [es]
  metrics: {trust_level: 7}
  domains: [D06]
- id: BI-0107
  name: ESI Africa
  url_pattern: https://www.esi-africa.com/
  feed_url: https://www.esi-africa.com/feed/
  axis: {temporal: T-0, geographic: AF, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D06]
- id: BI-0108
  name: Semiconductor Engineering
  url_pattern: https://semiengineering.com/
  feed_url: http://semiengineering.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D07]
- id: BI-0109
  name: EE Times
  url_pattern: https://www.eetimes.com/
  feed_url: https://www.eetimes.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D07]
- id: BI-0110
  name: Semiconductor Today
  url_pattern: https://www.semiconductor-today.com/
  feed_url: https://www.semiconductor-today.com/rss/news.xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D07]
- id: BI-0111
  name: DIGITIMES Asia
  url_pattern: https://www.digitimes.com/
  feed_url: http://www.digitimes.com/rss/daily.xml
  axis: {temporal: T-0, geographic: CN, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D07]
- id: BI-0112
  name: 디일렉 (The Elec)
  url_pattern: https://www.thelec.kr/
  feed_url: https://www.thelec.kr/rss/allArticle.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ko]
  metrics: {trust_level: 7}
  domains: [D07]
  timezone: Asia/Seoul
- id: BI-0113
  name: EE Times Japan
  url_pattern: https://eetimes.itmedia.co.jp/
  feed_url: https://rss.itmedia.co.jp/rss/2.0/eetimes.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ja]
  metrics: {trust_level: 7}
  domains: [D07]
  publisher_group: itmedia
  timezone: Asia/Tokyo
- id: BI-0114
  name: Carbon Brief
  url_pattern: https://www.carbonbrief.org/
  feed_url: https://www.carbonbrief.org/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 9}
  domains: [D08]
- id: BI-0115
  name: Climate Home News
  url_pattern: https://www.climatechangenews.com/
  feed_url: https://www.climatechangenews.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D08]
- id: BI-0116
  name: Dialogue Earth
  url_pattern: https://dialogue.earth/
  feed_url: https://dialogue.earth/feed/
  axis: {temporal: T-1Y, geographic: CN, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D08]
- id: BI-0117
  name: Eco-Business
  url_pattern: https://www.eco-business.com/
  feed_url: https://www.eco-business.com/feeds/news/
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D08]
- id: BI-0118
  name: STAT
  url_pattern: https://www.statnews.com/
  feed_url: https://www.statnews.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D09]
- id: BI-0119
  name: BioPharma Dive
  url_pattern: https://www.biopharmadive.com/
  feed_url: https://www.biopharmadive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D09, pharma]
  publisher_group: industry-dive
- id: BI-0120
  name: Bhekisisa
  url_pattern: https://bhekisisa.org/
  feed_url: https://bhekisisa.org/feed/
  axis: {temporal: T-1Y, geographic: AF, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D09]
- id: BI-0121
  name: BleepingComputer
  url_pattern: https://www.bleepingcomputer.com/
  feed_url: https://www.bleepingcomputer.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D10]
- id: BI-0122
  name: The Record
  url_pattern: https://therecord.media/
  feed_url: https://therecord.media/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D10]
- id: BI-0123
  name: Krebs on Security
  url_pattern: https://krebsonsecurity.com/
  feed_url: https://krebsonsecurity.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D10]
- id: BI-0124
  name: Securelist
  url_pattern: https://securelist.com/
  feed_url: https://securelist.com/feed
  axis: {temporal: T-0, geographic: RU_EE, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D10]
- id: BI-0125
  name: 보안뉴스 (Boannews)
  url_pattern: https://www.boannews.com/
  feed_url: https://www.boannews.com/media/news_rss.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: micro}
  language: [ko]
  metrics: {trust_level: 6}
  domains: [D10]
  timezone: Asia/Seoul
- id: BI-0126
  name: Manufacturing Dive
  url_pattern: https://www.manufacturingdive.com/
  feed_url: https://www.manufacturingdive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D11]
  publisher_group: industry-dive
- id: BI-0127
  name: 3D Printing Industry
  url_pattern: https://3dprintingindustry.com/
  feed_url: https://3dprintingindustry.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D11]
- id: BI-0128
  name: 3DPrint.com
  url_pattern: https://3dprint.com/
  feed_url: https://3dprint.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D11]
- id: BI-0129
  name: TCT Magazine
  url_pattern: https://www.tctmagazine.com/
  feed_url: https://www.tctmagazine.com/rss/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D11]
- id: BI-0130
  name: Metrology News
  url_pattern: https://metrology.news/
  feed_url: https://metrology.news/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D11]
- id: BI-0131
  name: MM MaschinenMarkt
  url_pattern: https://www.maschinenmarkt.vogel.de/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [de]
  metrics: {trust_level: 7}
  domains: [D11]
- id: BI-0132
  name: MONOist
  url_pattern: https://monoist.itmedia.co.jp/
  feed_url: https://rss.itmedia.co.jp/rss/2.0/monoist.xml
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ja]
  metrics: {trust_level: 7}
  domains: [D11, D03]
  publisher_group: itmedia
  timezone: Asia/Tokyo
- id: BI-0133
  name: ETManufacturing
  url_pattern: https://manufacturing.economictimes.indiatimes.com/
  feed_url: https://manufacturing.economictimes.indiatimes.com/rss/topstories
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D11]
  publisher_group: economic-times
- id: BI-0134
  name: AgFunderNews
  url_pattern: https://agfundernews.com/
  feed_url: https://agfundernews.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D12]
- id: BI-0135
  name: FoodNavigator
  url_pattern: https://www.foodnavigator.com/
  feed_url: https://www.foodnavigator.com/arc/outboundfeeds/rss/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D12]
- id: BI-0136
  name: Farm Progress
  url_pattern: https://www.farmprogress.com/
  feed_url: https://www.farmprogress.com/rss.xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D12]
- id: BI-0137
  name: The Fish Site
  url_pattern: https://thefishsite.com/
  feed_url: https://feeds.thefishsite.com/thefishsite-all
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D12, fisheries]
- id: BI-0138
  name: Green Queen
  url_pattern: https://www.greenqueen.com.hk/
  feed_url: https://www.greenqueen.com.hk/feed/
  axis: {temporal: T-0, geographic: CN, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D12]
- id: BI-0139
  name: Canal Rural
  url_pattern: https://www.canalrural.com.br/
  feed_url: https://www.canalrural.com.br/feed/
  axis: {temporal: T-0, geographic: LATAM, format: niche, scale: meso}
  language: [pt]
  metrics: {trust_level: 7}
  domains: [D12]
- id: BI-0140
  name: Farmer's Weekly South Africa
  url_pattern: https://www.farmersweekly.co.za/
  feed_url: https://www.farmersweekly.co.za/feed/
  axis: {temporal: T-0, geographic: AF, format: niche, scale: micro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D12]
- id: BI-0141
  name: Foreign Affairs
  url_pattern: https://www.foreignaffairs.com/
  feed_url: https://www.foreignaffairs.com/rss.xml
  axis: {temporal: T-100Y+, geographic: US_EU, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D13]
- id: BI-0142
  name: Foreign Policy
  url_pattern: https://foreignpolicy.com/
  feed_url: https://foreignpolicy.com/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D13]
- id: BI-0143
  name: Supply Chain Dive
  url_pattern: https://www.supplychaindive.com/
  feed_url: https://www.supplychaindive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D13, logistics]
  publisher_group: industry-dive
- id: BI-0144
  name: International Crisis Group
  url_pattern: https://www.crisisgroup.org/
  feed_url: https://www.crisisgroup.org/rss
  axis: {temporal: T-5Y, geographic: US_EU, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 8}
  domains: [D13]
- id: BI-0145
  name: The Diplomat
  url_pattern: https://thediplomat.com/
  feed_url: https://thediplomat.com/feed/
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D13]
- id: BI-0146
  name: Al-Monitor
  url_pattern: https://www.al-monitor.com/
  feed_url: https://www.al-monitor.com/rss
  axis: {temporal: T-0, geographic: MENA, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D13]
- id: BI-0147
  name: iProfesional Comercio Exterior
  url_pattern: https://www.iprofesional.com/comex
  feed_url: https://www.iprofesional.com/rss/comex
  axis: {temporal: T-0, geographic: LATAM, format: niche, scale: meso}
  language: [es]
  metrics: {trust_level: 6}
  domains: [D13]
- id: BI-0148
  name: Finextra
  url_pattern: https://www.finextra.com/
  feed_url: https://www.finextra.com/rss/headlines.aspx
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D14, banking]
- id: BI-0149
  name: CoinDesk
  url_pattern: https://www.coindesk.com/
  feed_url: https://www.coindesk.com/arc/outboundfeeds/rss
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [D14, crypto]
- id: BI-0150
  name: Fintech News Singapore
  url_pattern: https://fintechnews.sg/
  feed_url: https://fintechnews.sg/feed/
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 6}
  domains: [D14]
- id: BI-0151
  name: ForkLog
  url_pattern: https://forklog.com/
  feed_url: https://forklog.com/feed/
  axis: {temporal: T-0, geographic: RU_EE, format: niche, scale: meso}
  language: [ru]
  metrics: {trust_level: 5}
  domains: [D14, crypto]
- id: BI-0152
  name: gCaptain
  url_pattern: https://gcaptain.com/
  feed_url: https://gcaptain.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [shipping, shipbuilding]
- id: BI-0153
  name: Splash247
  url_pattern: https://splash247.com/
  feed_url: https://splash247.com/feed/
  axis: {temporal: T-0, geographic: IN_SEA, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [shipping, shipbuilding]
- id: BI-0154
  name: Defense News
  url_pattern: https://www.defensenews.com/
  feed_url: https://www.defensenews.com/arc/outboundfeeds/rss/?outputType=xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [defence]
- id: BI-0155
  name: Breaking Defense
  url_pattern: https://breakingdefense.com/
  feed_url: https://breakingdefense.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [defence]
- id: BI-0156
  name: Automotive World
  url_pattern: https://www.automotiveworld.com/
  feed_url: https://www.automotiveworld.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [automotive]
- id: BI-0157
  name: レスポンス (Response)
  url_pattern: https://response.jp/
  feed_url: https://response.jp/rss/index.rdf
  axis: {temporal: T-0, geographic: JP_KR, format: niche, scale: meso}
  language: [ja]
  metrics: {trust_level: 6}
  domains: [automotive]
  timezone: Asia/Tokyo
- id: BI-0158
  name: Light Reading
  url_pattern: https://www.lightreading.com/
  feed_url: https://www.lightreading.com/rss.xml
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [telecoms]
- id: BI-0159
  name: International Mining
  url_pattern: https://im-mining.com/
  feed_url: https://im-mining.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [mining]
- id: BI-0160
  name: FlightGlobal
  url_pattern: https://www.flightglobal.com/
  feed_url: https://www.flightglobal.com/rss
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [aviation]
- id: BI-0161
  name: International Railway Journal
  url_pattern: https://www.railjournal.com/
  feed_url: https://www.railjournal.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [rail]
- id: BI-0162
  name: FreightWaves
  url_pattern: https://www.freightwaves.com/
  feed_url: https://www.freightwaves.com/news/feed
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [logistics]
- id: BI-0163
  name: Construction Dive
  url_pattern: https://www.constructiondive.com/
  feed_url: https://www.constructiondive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [construction]
  publisher_group: industry-dive
- id: BI-0164
  name: HousingWire
  url_pattern: https://www.housingwire.com/
  feed_url: https://www.housingwire.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [real_estate]
- id: BI-0165
  name: Retail Dive
  url_pattern: https://www.retaildive.com/
  feed_url: https://www.retaildive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [retail]
  publisher_group: industry-dive
- id: BI-0166
  name: Insurance Journal
  url_pattern: https://www.insurancejournal.com/
  feed_url: https://www.insurancejournal.com/rss/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [insurance]
- id: BI-0167
  name: GamesIndustry.biz
  url_pattern: https://www.gamesindustry.biz/
  feed_url: https://www.gamesindustry.biz/feed
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [gaming]
- id: BI-0168
  name: Nieman Lab
  url_pattern: https://www.niemanlab.org/
  feed_url: https://www.niemanlab.org/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [media]
- id: BI-0169
  name: Higher Ed Dive
  url_pattern: https://www.highereddive.com/
  feed_url: https://www.highereddive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [education]
  publisher_group: industry-dive
- id: BI-0170
  name: Skift
  url_pattern: https://skift.com/
  feed_url: https://skift.com/feed/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [tourism]
- id: BI-0171
  name: Chemical & Engineering News
  url_pattern: https://cen.acs.org/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 8}
  domains: [chemicals]
- id: BI-0172
  name: GMK Center
  url_pattern: https://gmk.center/en/
  feed_url: https://gmk.center/en/feed/
  axis: {temporal: T-0, geographic: RU_EE, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [steel]
- id: BI-0173
  name: OilPrice.com
  url_pattern: https://oilprice.com/
  feed_url: https://oilprice.com/rss/main
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 6}
  domains: [oil_gas]
- id: BI-0174
  name: Waste Dive
  url_pattern: https://www.wastedive.com/
  feed_url: https://www.wastedive.com/feeds/news/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [waste]
  publisher_group: industry-dive
- id: BI-0175
  name: Circle of Blue
  url_pattern: https://www.circleofblue.org/
  feed_url: https://www.circleofblue.org/feed/
  axis: {temporal: T-1Y, geographic: US_EU, format: niche, scale: macro}
  language: [en]
  metrics: {trust_level: 7}
  domains: [water]
- id: BI-0176
  name: Data Center Dynamics
  url_pattern: https://www.datacenterdynamics.com/en/
  feed_url: https://www.datacenterdynamics.com/en/rss/
  axis: {temporal: T-0, geographic: US_EU, format: niche, scale: meso}
  language: [en]
  metrics: {trust_level: 7}
  domains: [cloud]
