# Robotics & Autonomous Systems
concepts:
  robotics:
    generic: true
    en: robotics, robot, robotic
    zh: 机器人技术, 机器人
    ko: 로보틱스, *로봇*
    ja: ロボティクス, ロボット
    es: robótica, robótico, robot
    pt: robótica, robô
    fr: robotique
    de: Robotik, Roboter
    ru: робототехника, робот, роботизированный, роботизация
    ar: روبوت
    th: หุ่นยนต์
    vi: người máy
  humanoid robots:
    theme: true
    en: humanoid robot, humanoid
    zh: 人形机器人, 人型机器人
    ko: 휴머노이드, 인간형 로봇
    ja: ヒューマノイド, 人型ロボット, ヒト型ロボット
    es: robot humanoide, humanoide
    pt: robô humanoide
    fr: robot humanoïde
    de: humanoider Roboter, Humanoide
    ru: человекоподобный робот, гуманоидный робот, антропоморфный робот
    ar: روبوت بشري, روبوتات بشرية, شبيه بالبشر
    vi: robot hình người
  autonomous driving:
    en: autonomous driving, self-driving, autonomous vehicle, driverless, autonomous truck, autonomous car, automated driving, autonomous bus, autonomous shuttle, FSD
    zh: 自动驾驶, 无人驾驶, 自驾车, 智能驾驶, 无人车, 智驾
    ko: 자율 주행
    ja: 自動運転
    es: conducción autónoma, vehículo autónomo, auto autónomo, coche autónomo
    pt: carro autônomo, veículo autônomo, condução autónoma
    fr: conduite autonome, voiture autonome, véhicule autonome
    de: autonomes Fahren, selbstfahrend
    ru: беспилотный автомобиль, беспилотный транспорт, беспилотный грузовик
    ar: ذاتية القيادة, القيادة الذاتية
    vi: xe tự lái
    th: รถไร้คนขับ
  embodied AI:
    en: embodied AI, physical AI, embodied intelligence, embodied agent
    zh: 具身, 物理AI, 实体AI
    ko: 피지컬 AI
    ja: フィジカルAI
    fr: IA physique
    pt: IA física
    de: physische KI
    ru: воплощенный ИИ
  robotaxis:
    theme: true
    en: robotaxi, cybercab, autonomous taxi
    zh: 无人出租车, 无人计程车, 萝卜快跑
    ko: 로보택시
    ja: ロボタクシー, 自動運転タクシー
    ru: беспилотное такси
  drone delivery:
    theme: true
    en: drone delivery, delivery drone, BVLOS
    zh: 无人机配送, 无人机物流
    ko: 드론 배송
    ja: ドローン配送, ドローン物流
    es: entrega con drones
    pt: entrega por drone
    fr: livraison par drone
    de: Lieferdrohne
    ru: доставка дронами
  drone technology:
    en: autonomous drone, drone swarm, drone maker, drone startup, drone industry, drone technology, quadrotor, quadcopter, DJI
    zh: 无人机产业, 无人载具, 无人机系统, 无人系统, 大疆
    ko: 드론 산업, 군집 드론, 드론 기술, 무인 체계
    ja: 国産ドローン, 産業用ドローン
    ru: беспилотные авиационные системы
  vision-language-action models:
    en: vision-language-action, VLA, world-action model
  robot manipulation:
    en: robot manipulation, robotic manipulation, dexterous, robot arm, robotic arm, robot hand, robotic hand, gripper, bimanual, loco-manipulation
    zh: 灵巧手, 机械臂, 机械手臂
    ko: 로봇 팔, 로봇 손, 그리퍼
    ja: ロボットアーム, ロボットハンド
    es: brazo robótico
  legged robots:
    en: quadruped*, legged robot, robot dog, legged locomotion
    zh: 机器狗, 四足机器人
    ko: 사족 보행, 4족 보행, 로봇 개
    ja: 四足歩行, 4足歩行
  industrial robots:
    en: industrial robot, collaborative robot, cobot
    zh: 工业机器人, 协作机器人
    ko: 산업용 로봇, 협동 로봇
    ja: 産業用ロボット, 協働ロボット
    de: Industrieroboter
    ru: промышленный робот
    es: robot industrial, robot colaborativo
    pt: robô industrial
    fr: robot industriel
    ar: روبوتات صناعية
  mobile robots:
    en: mobile robot, warehouse robot, delivery robot, AGV
    zh: 移动机器人, 配送机器人
    ko: 물류 로봇, 배송 로봇
    ja: 搬送ロボット, 配送ロボット
  surgical robots:
    theme: true
    en: surgical robot, robotic surgery
    zh: 手术机器人
    ko: 수술 로봇
    ja: 手術支援ロボット
  soft robotics:
    en: soft robotics, soft robot
    zh: 软体机器人
  exoskeletons:
    weight: 2
    en: exoskeleton, exosuit
    zh: 外骨骼
    ko: 외골격
    ru: экзоскелет
  uncrewed vessels:
    theme: true
    en: autonomous underwater, autonomous ship, autonomous vessel, unmanned surface, uncrewed surface, AUV, USV
    zh: 无人船, 无人艇
    ko: 자율 운항, 무인 수상정
    ja: 自動運航
  Waymo:
    en: waymo
    ko: 웨이모
  Unitree:
    en: unitree
    zh: 宇树
    ko: 유니트리
  companies:
    generic: true
    en: boston dynamics, Figure AI, apptronik, agibot, ubtech, zoox, wayve, Pony.ai, weride, mobileye, skydio, fanuc, KUKA, Tesla Optimus, Skild
    zh: 优必选, 智元, 小马智行, 文远知行, 银河通用
    ko: 보스턴 다이나믹스, 로보티즈
    ja: ファナック
  methods:
    generic: true
    en: motion planning, visuomotor, sim-to-real, teleoperation, odometry, SLAM, ROS 2, diffusion policy, whole-body control, vision-language navigation, autonomous navigation, UGV, mujoco, end-effector, multi-agent path finding, MAPF, trajectory prediction, trajectory optimization, visual servoing, place recognition, multi-robot, legged, manipulation policy, manipulation task, autonomous flight, autonomous racing, embodied navigation, embodied visual, autonomous ground vehicle, unmanned ground vehicle, sea drone, drone detection, counter-drone, counter-UAS
    ko: 대드론, 안티 드론
    ja: 迎撃ドローン
  suggestive words:
    weight: 2
    generic: true
    en: autonomous system, drone, UAV, UAS, lidar, ADAS, locomotion, grasping, manipulator, actuator, path planning, trajectory planning, imitation learning, tactile, embodied, embodiment, obstacle avoidance, collision avoidance, model predictive control, Optimus, evtol, unmanned, kinematic*
    zh: 无人机, 低空经济, 激光雷达, 辅助驾驶, 减速器
    ko: 드론, 무인기, 라이다, 액추에이터, 옵티머스, 감속기
    ja: ドローン, 無人機, 自律走行, 自律移動, アクチュエータ
    es: dron
    de: Drohne
    ru: беспилотник, дрон, БПЛА
    ar: طائرة مسيرة, طائرات مسيرة
    vi: máy bay không người lái
    th: โดรน
  ambiguous words:
    weight: 1
    generic: true
    en: autonomous, autonomy, navigation, manipulation, perception, swarm, autopilot, trajectory, localization, aerial
    zh: 自主导航, 无人化
    ko: 무인
    ja: 自律
examples:
  - Humanoid robot starts work on a factory line
  - Robotics start-up raises funding for mass production
  - Robotaxi service expands to another city
  - Regulator investigates self-driving cars
  - Autonomous trucks haul freight with no driver
  - Delivery drones win approval to fly beyond line of sight
  - Warehouse deploys mobile robots for picking and sorting
  - Foundation model teaches robots household tasks
  - Learning dexterous grasping and manipulation from demonstrations
  - Legged locomotion and whole-body control on rough terrain
  - Motion planning, mapping and navigation for autonomous vehicles
  - Quadruped robot dog inspects industrial sites
  - Company unveils an autonomous uncrewed aircraft or vessel
  - Tactile sensors and soft actuators for robot hands
  - Cooperative control of a multi-UAV swarm
  - Embodied intelligence company ships thousands of humanoids
  - Industrial robot arms and cobots automate assembly
  - Surgical robot assists in an operation
  - Service robots clean, cook and deliver in hotels and homes
  - Carmaker rolls out hands-free driver assistance with lidar
  - Air taxi completes a pilotless test flight
  - Drone maker raises money and faces import restrictions
  - Vision-language-action policies transfer from simulation to real robots
  - Visual odometry, SLAM and obstacle avoidance
  - Trajectory optimisation and safe model predictive control
  - Wearable exoskeleton and human-robot interaction
  - Defence start-up raises funding for autonomous drones and vessels
