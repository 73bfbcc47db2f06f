# Video Games
tolerates: entertainment, shopping
concepts:
  video games:
    generic: true
    en: video game, videogame, game industry, games industry, gaming industry, PC game, PC gaming
    zh: 电子游戏, 游戏行业, 游戏产业, 电玩, 网游
    ko: 게임 업계, 게임 산업, 게임사, 비디오 게임
    ja: ゲーム業界, ビデオゲーム, ゲームソフト
    es: videojuego
    pt: jogo eletrônico
    fr: jeu vidéo, jeux vidéo
    de: Videospiel, Computerspiel
    ru: видеоигра, игровая индустрия
    ar: ألعاب الفيديو, الألعاب الإلكترونية
  game studios:
    en: game studio, game developer, game publisher, game development, indie game
    zh: 游戏公司, 游戏开发, 游戏工作室, 独立游戏
    ko: 게임 개발, 인디 게임
    ja: ゲーム開発, ゲーム会社, インディーゲーム
    es: estudio de videojuegos
    pt: estúdio de jogos
    fr: studio de jeux
    de: Spieleentwickler
    ru: разработчик игр
    ar: مطور ألعاب
  game consoles:
    en: game console, gaming console, PlayStation, Xbox, Nintendo Switch, PS5, Steam Deck, Steam Machine
    zh: 游戏主机, 游戏机, 掌机
    ko: 콘솔 게임, 플레이스테이션, 엑스박스
    ja: 家庭用ゲーム機, 携帯ゲーム機, 新型ゲーム機, プレイステーション
    es: videoconsola
    pt: console de videogame
    fr: console de jeux
    de: Spielkonsole
    ru: игровая консоль
    ar: بلايستيشن
  mobile games:
    en: mobile game, mobile gaming
    zh: 手游, 手机游戏
    ko: 모바일 게임
    ja: スマホゲーム, モバイルゲーム
    es: juego móvil
    pt: jogo mobile
    fr: jeu mobile
    de: Handyspiel
    ru: мобильная игра
    ar: ألعاب الهاتف
  esports:
    en: esports, e-sports
    zh: 电子竞技, 电竞赛
    ko: e스포츠
    ja: eスポーツ
    es: deportes electrónicos
    pt: esportes eletrônicos
    fr: e-sport
    de: E-Sport
    ru: киберспорт
    ar: الرياضات الإلكترونية
  cloud gaming:
    theme: true
    en: cloud gaming, Game Pass, GeForce Now
    zh: 云游戏
    ko: 클라우드 게임
    ja: クラウドゲーム
    es: juego en la nube
    pt: jogo em nuvem
    fr: jeu en streaming
    de: Cloud-Gaming
    ru: облачный гейминг
    ar: الألعاب السحابية
  game engines:
    en: game engine, Unreal Engine
    zh: 游戏引擎, 虚幻引擎
    ko: 게임 엔진, 언리얼 엔진
    ja: ゲームエンジン
    es: motor de juego
    pt: motor de jogo
    fr: moteur de jeu
    de: Spiel-Engine
    ru: игровой движок
    ar: محرك ألعاب
  in-game purchases:
    en: loot box, microtransaction, in-game purchase, free-to-play
    zh: 氪金, 游戏版号
    ko: 확률형 아이템
    ja: ゲーム内課金
    es: caja de botín
    pt: microtransação
    fr: achat en jeu
    de: Lootbox
    ru: лутбокс
    ar: صناديق الغنائم
  role-playing games:
    en: MMORPG, role-playing game, action RPG, roguelike
    zh: 角色扮演游戏
    ko: 액션 RPG, 수집형 RPG
    ja: アクションRPG
    es: juego de rol
    pt: jogo de RPG
    fr: jeu de rôle
    de: Rollenspiel
    ru: ролевая игра
    ar: ألعاب تقمص الأدوار
  games fairs:
    en: Gamescom, Tokyo Game Show, ChinaJoy, Game Awards
    zh: 科隆游戏展
    ko: 지스타, 게임스컴
    ja: 東京ゲームショウ
  publishers:
    generic: true
    en: Nintendo, Ubisoft, Electronic Arts, Activision, Epic Games, Take-Two, Rockstar Games, Roblox, Capcom, Square Enix, Bethesda Softworks, Fortnite, Minecraft
    zh: 任天堂, 米哈游, 育碧, 腾讯游戏
    ko: 넥슨, 엔씨소프트, 크래프톤, 넷마블, 펄어비스, 카카오게임즈, 닌텐도, 스마일게이트
    ja: 任天堂, カプコン, スクウェア・エニックス
  gaming words:
    weight: 2
    generic: true
    en: gaming, gamer, gameplay, multiplayer, DLC, GTA
    zh: 游戏, 电竞
    ko: 게임, 게이머
    ja: ゲーム
    es: consola
    pt: jogabilidade
    fr: jouabilité
    de: Mehrspieler
    ru: геймер
    ar: الألعاب
  ambiguous words:
    weight: 1
    generic: true
    en: game, console, Steam, Valve
    zh: 玩家
    ko: 신작, 스팀
    es: juego
    pt: jogo
    fr: jeu
    de: Spiel
    ru: игра
    ar: لعبة
examples:
  - Video game gets a release date and trailer
  - Game studio lays off developers
  - Console sales and prices rise
  - Publisher buys a game developer
  - Mobile game tops the revenue charts
  - Esports team wins a tournament
  - Review of a new role-playing game on PC
  - Online game gets an update and new characters
