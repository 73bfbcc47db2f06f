# Cloud & Data Centres
concepts:
  cloud computing:
    generic: true
    en: cloud computing, cloud provider, cloud infrastructure, public cloud, cloud platform, cloud business, cloud revenue
    zh: 云计算, 云端运算, 云厂商, 公有云, 云服务
    ko: 클라우드 컴퓨팅, 클라우드 인프라, 클라우드 사업, 공공 클라우드, 퍼블릭 클라우드
    ja: クラウド基盤, パブリッククラウド, クラウド事業
    es: computación en la nube, nube pública
    pt: computação em nuvem
    fr: informatique en nuage, fournisseur de cloud
    de: Cloud-Anbieter
    ru: облачные вычисления, облачный провайдер
    ar: الحوسبة السحابية
  data centres:
    en: data centre, data center, datacenter, datacentre
    zh: 数据中心, 资料中心, 智算中心
    ko: 데이터 센터, AIDC
    ja: データセンター
    es: centro de datos
    pt: centro de dados
    fr: centre de données
    de: Rechenzentr*
    ru: дата-центр, ЦОД, центр обработки данных
    ar: مراكز البيانات, مركز بيانات
  hyperscalers:
    en: hyperscaler, hyperscale
    zh: 超大规模云, 云端服务供应商
    ko: 하이퍼스케일러
    ja: ハイパースケーラー
    es: hiperescala
    pt: hiperescala
    fr: hyperscaleur
    de: Hyperscaler
    ru: гиперскейлер
    ar: مزودي السحابة
  GPU clouds:
    en: neocloud, GPU cloud, GPU cluster, GPUaaS
    zh: 算力租赁, 算力中心
    ko: 네오클라우드, GPU 클라우드
    ja: GPUクラウド
    es: nube de GPU
    pt: nuvem de GPU
    fr: cloud GPU
    de: GPU-Cloud
    ru: аренда GPU
    ar: سحابة الذكاء الاصطناعي
  sovereign cloud:
    theme: true
    en: sovereign cloud, cloud sovereignty, data residency
    zh: 主权云
    ko: 소버린 클라우드, CSAP
    ja: ソブリンクラウド, ガバメントクラウド
    es: nube soberana
    pt: nuvem soberana
    fr: cloud souverain
    de: souveräne Cloud
    ru: суверенное облако
    ar: السحابة السيادية
  hybrid cloud:
    en: hybrid cloud, multicloud, multi-cloud, private cloud, cloud migration
    zh: 混合云, 私有云
    ko: 하이브리드 클라우드, 멀티 클라우드, 클라우드 전환
    ja: ハイブリッドクラウド, マルチクラウド, クラウド移行
    es: nube híbrida
    pt: nuvem híbrida
    fr: cloud hybride
    de: Hybrid-Cloud
    ru: гибридное облако
    ar: السحابة الهجينة
  cloud-native software:
    en: Kubernetes, cloud-native, serverless
    zh: 云原生
    ko: 클라우드 네이티브, 쿠버네티스
    ja: クラウドネイティブ, サーバーレス
    es: nativo de la nube
    pt: nativo da nuvem
    fr: cloud natif
    de: Container-Orchestrierung
    ru: бессерверный
    ar: الحوسبة بدون خادم
  cloud outages:
    theme: true
    en: cloud outage, AWS outage, Azure outage
    zh: 云服务中断
    ko: 클라우드 장애
    ja: クラウド障害
    es: caída de la nube
    pt: falha na nuvem
    fr: panne du cloud
    de: Cloud-Ausfall
    ru: сбой облака
    ar: انقطاع الخدمات السحابية
  server cooling:
    theme: true
    en: immersion cooling, direct-to-chip cooling, server rack
    zh: 浸没式冷却, 液冷服务器
    ko: 액침 냉각
    ja: 液浸冷却
    es: refrigeración por inmersión
    pt: resfriamento por imersão
    fr: refroidissement par immersion
    de: Serverkühlung
    ru: иммерсионное охлаждение
    ar: تبريد الخوادم
  edge computing:
    en: edge computing, content delivery network
    zh: 边缘计算, 边缘运算
    ko: 엣지 컴퓨팅
    ja: エッジコンピューティング
    es: computación de borde
    pt: computação de borda
    fr: informatique de périphérie
    de: Edge-Computing
    ru: граничные вычисления
    ar: الحوسبة الطرفية
  providers:
    generic: true
    en: Amazon Web Services, Google Cloud, Oracle Cloud, CoreWeave, Nebius, Equinix, Digital Realty, OVHcloud, Alibaba Cloud
    zh: 阿里云, 腾讯云, 华为云, 谷歌云
    ko: 네이버클라우드, KT클라우드, NHN클라우드, 구글 클라우드
    ja: さくらインターネット
  cloud words:
    weight: 2
    generic: true
    en: AWS, Azure, IaaS, cloud service, colocation, Cloudflare, VMware
    zh: 云端, 算力, 液冷
    ko: 클라우드
    ja: クラウド
    es: servicio en la nube
    pt: serviço em nuvem
    fr: hébergeur
    de: Cloud-Dienst
    ru: облачный сервис
    ar: سحابية
  ambiguous words:
    weight: 1
    generic: true
    en: cloud, server, compute, workload
    zh: 服务器, 伺服器
    ko: 서버
    ja: サーバー
    es: nube, servidor
    pt: nuvem
    fr: serveur
    de: Serverraum
    ru: сервер
    ar: خوادم
examples:
  - Company builds a large data centre campus
  - Cloud provider's revenue and capital spending grow
  - Cloud outage takes services offline
  - Data centres' power and water use meets local opposition
  - Operator leases GPU computing capacity
  - Businesses migrate workloads to a sovereign cloud
  - Servers get liquid cooling and faster networking
  - Cloud platform launches storage, database and container services
