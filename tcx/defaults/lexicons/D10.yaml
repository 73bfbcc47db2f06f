# Cybersecurity & Internet Governance
concepts:
  cybersecurity:
    generic: true
    en: cybersecurity, cyber*, infosec, information security, network security, cloud security, application security, data security, security researcher, security flaw, security update, security patch, security bug, security hole, threat actor, threat intelligence, CISA, CISO, NCSC, ENISA, NIS2
    zh: 网络安全, 资安, 信息安全, 网路安全, 数据安全, 网安
    ko: 사이버 보안, 정보 보호, 정보 보안, 사이버 위협, 보안 솔루션, 보안 기업, 인터넷진흥원, 클라우드 보안, AI 보안
    ja: サイバーセキュリティ, サイバー, 情報セキュリティ, セキュリティ対策
    es: ciberseguridad, seguridad informática, ciberdelincuente, ciberdelito, cibercrimen
    pt: cibersegurança, segurança cibernética, cibercrime
    fr: cybersécurité, sécurité informatique, ANSSI
    de: IT-Sicherheit, Informationssicherheit
    ru: кибербезопасность, кибер*, информационная безопасность
    ar: الأمن السيبراني, سيبراني, أمن المعلومات
    vi: an ninh mạng
    th: ไซเบอร์
  cyberattacks:
    en: cyberattack, cyber attack, hacker, hacked, DDoS, cyberespionage, hacktivist
    zh: 网络攻击, 黑客, 骇客, 网攻, 遭骇, 网路攻击
    ko: 사이버 공격, 해킹, 해커, 디도스, 침해 사고
    ja: サイバー攻撃, 不正アクセス, ハッカー, ハッキング
    es: ciberataque, hackeo, pirata informático
    pt: ciberataque, ataque cibernético
    fr: cyberattaque, piratage informatique
    de: Cyberangriff, Hackerangriff
    ru: кибератака, хакер, хакерский
    ar: هجوم سيبراني, هجوم إلكتروني, هجمات إلكترونية
    vi: tấn công mạng, tin tặc
    th: แฮกเกอร์
  ransomware:
    en: ransomware, lockbit, cl0p
    zh: 勒索软件, 勒索软体, 勒索病毒
    ko: 랜섬웨어
    ja: ランサム
    fr: rançongiciel
    ru: программа-вымогатель, шифровальщик
    ar: برامج الفدية
    de: Erpressungssoftware
  data breaches:
    en: data breach, data leak, data theft, stolen data, security breach
    zh: 数据泄露, 个资外泄, 资料外泄, 信息泄露
    ko: 정보 유출, 데이터 유출
    ja: 情報漏えい, 情報漏洩, 情報流出
    es: filtración de datos, robo de datos
    pt: vazamento de dados
    fr: fuite de données, vol de données
    de: Datenleck
    ru: утечка данных
    ar: تسريب بيانات
  zero-day exploits:
    en: zero-day, 0-day, actively exploited, exploited in the wild
    zh: 零日, 零时差漏洞
    ko: 제로 데이
    ja: ゼロデイ
    ru: нулевого дня
    es: día cero
  software vulnerabilities:
    generic: true
    en: CVE, remote code execution, RCE, privilege escalation, SQL injection, XSS, buffer overflow, authentication bypass, security vulnerability, software vulnerability, critical vulnerability, critical flaw, Patch Tuesday, bug bounty, code execution, command injection, CVSS, vulnerability detection, sandbox escape
    zh: 安全漏洞, 高危漏洞, 提权
    ko: 보안 취약점
    ja: 脆弱性
    es: falla de seguridad
    pt: falha de segurança
    fr: faille de sécurité
    de: Sicherheitslücke
    ru: уязвимость
    ar: ثغرة أمنية
  malware:
    en: malware, botnet, infostealer, stealer, rootkit, trojan, keylogger, malicious package, malicious code, web shell
    zh: 恶意软件, 恶意程式, 僵尸网络, 恶意代码, 木马病毒
    ko: 악성 코드, 악성 앱, 봇넷
    ja: マルウェア, ボットネット
    es: software malicioso, troyano
    fr: logiciel malveillant
    de: Schadsoftware, Trojaner
    ru: вредоносный, ботнет, троян
    ar: برمجيات خبيثة
    vi: mã độc
    pt: software malicioso
  phishing:
    en: phishing, smishing, vishing, social engineering, clickfix, credential theft, account takeover
    zh: 网络钓鱼, 钓鱼邮件, 钓鱼网站
    ko: 피싱 공격, 스미싱, 피싱 메일, 피싱 사이트
    ja: フィッシング
    fr: hameçonnage
    ru: фишинг, фишинговый
    ar: التصيد
  spyware:
    en: spyware, NSO Group, stalkerware
    zh: 间谍软件
    ko: 스파이웨어
    ja: スパイウェア
    fr: logiciel espion
  software supply-chain attacks:
    theme: true
    en: supply chain attack, software supply chain, SBOM, typosquat*, malicious npm, supply chain compromise
    zh: 供应链攻击, 供应链投毒
    ko: 공급망 공격, 공급망 보안
    ja: サプライチェーン攻撃
  prompt injection:
    theme: true
    en: prompt injection, jailbreak attack
    zh: 提示词注入, 提示注入
    ko: 프롬프트 인젝션
    ja: プロンプトインジェクション
  zero trust:
    en: zero trust
    zh: 零信任
    ko: 제로 트러스트
    ja: ゼロトラスト
  encryption:
    en: encryption, cryptography, cryptographic, cryptanalysis, end-to-end encrypted, homomorphic, zero-knowledge, TLS
    zh: 加密技术, 端到端加密, 密码学, 加密算法
    ko: 암호화 기술, 동형 암호
    ja: 暗号化, 暗号技術
    es: cifrado, criptografía
    pt: criptografia
    fr: chiffrement, cryptographie
    de: Verschlüsselung, Kryptografie
    ru: шифрование, криптография
    ar: التشفير
  passkeys:
    theme: true
    en: passkey, multi-factor authentication, two-factor authentication, passwordless, 2FA
    ko: 패스키
    ja: パスキー, 多要素認証
  internet governance:
    en: internet governance, ICANN, IETF, DNS, DNSSEC, BGP, net neutrality, digital sovereignty, IPv6
    zh: 互联网治理, 网络治理, 网信办, 数字主权
    ko: 인터넷 거버넌스, 망 중립성, 망 사용료
    ja: インターネットガバナンス, デジタル主権
    es: gobernanza de internet
    pt: governança da internet
    fr: gouvernance d'internet, souveraineté numérique
    de: Internet-Governance, Netzneutralität, digitale Souveränität
    ru: управление интернетом, суверенный интернет, Роскомнадзор
    ar: حوكمة الإنترنت
  internet shutdowns:
    theme: true
    en: internet shutdown, internet censorship, internet blackout, internet freedom, great firewall
    zh: 断网, 网络审查
    ru: отключение интернета, блокировка сайтов
    ar: قطع الإنترنت
  online safety rules:
    theme: true
    en: Online Safety Act, Digital Services Act, age verification, social media ban, content moderation, Section 230, chat control, age assurance, online safety, online harms, social media addiction, social media restriction, social media law, Digital Markets Act, platform regulation
    zh: 年龄验证, 社交媒体禁令, 社交媒体成瘾, 未成年人网络保护, 数字服务法, 数位服务法, 数字市场法, 数位市场法
    ko: 정보통신망법, SNS 규제, SNS 중독, 디지털 서비스법, 디지털 시장법, 플랫폼 규제
    ja: SNS規制, SNS依存, デジタルサービス法, デジタル市場法
    es: verificación de edad, ley de servicios digitales
    fr: vérification de l'âge, interdiction des réseaux sociaux
  data protection:
    en: data protection, data privacy, GDPR, privacy law, differential privacy, privacy-preserving, online privacy
    zh: 个人信息保护, 个资法, 隐私保护, 数据保护
    ko: 개인정보 보호, 개인정보위
    ja: 個人情報保護
    es: protección de datos
    pt: proteção de dados, LGPD
    fr: protection des données, RGPD, CNIL
    de: Datenschutz, DSGVO
    ru: персональные данные
    ar: حماية البيانات
  methods and vendors:
    generic: true
    en: intrusion detection, penetration test*, pentest*, side-channel, fuzzing, membership inference, backdoor attack, poisoning attack, data poisoning, threat model, threat detection, attack surface, SIEM, EDR, OWASP, dark web, DEF CON, Black Hat, crowdstrike, palo alto networks, fortinet, kaspersky, mandiant, sentinelone, zscaler, ivanti, sonicwall, Salt Typhoon, Volt Typhoon, Lazarus Group, Scattered Spider, shinyhunters, webauthn, FIDO2, breachforums, LAPSUS$, remote access trojan, command-and-control server, root access, kernel vulnerability, security advisory, security team, security operations, security vendor, security tool, attack chain, attack vector, credential stuffing, data broker, leaked credentials, endpoint security, identity security, AI security, API security, OT security, email security, browser security, IoT security, vulnerability management, vulnerability disclosure, threat hunting, SIM swap, residential prox*, cryptojacking, computer worm, npm worm, secure computation, trusted execution, model extraction, model stealing, infostealer, keylogger, rootkit, web shell, lateral movement, initial access, malvertising, typosquat*, account takeover, business email compromise, bulletproof hosting, security posture, threat landscape, indicators of compromise, stolen credentials, stolen data, data theft, secure coding, DevSecOps, security engineer, security awareness, malicious extension, malicious package
    zh: 奇安信, 暗网
    ko: 안랩, 다크웹, 모의 해킹
    ja: 攻撃者, ダークウェブ
  suggestive words:
    weight: 2
    generic: true
    en: vulnerability, exploit, attacker, backdoor, malicious, privacy, authentication, credential, password, firewall, VPN, hack, encrypted, jailbreak, red team*, exfiltrat*, spoofing, APT, MFA, access control, adversarial attack, identity theft, personal data, watermarking, cipher, patched, incident response, RAT, breach, impersonation, adversarial example, leaked data, obfuscat*, honeypot, anonymity, OAuth, sandbox, extortion, deepfake detection, threat group, security firm, hacking, scam centre, scam center, online scam, scam compound
    zh: 漏洞, 隐私, 防火墙, 个资, 攻击者, 后门
    ko: 보안, 취약점, 개인 정보, 피싱, 비밀 번호, 암호화
    ja: セキュリティ, 個人情報, パスワード, プライバシー, 悪用, インシデント, 認証情報
    es: contraseña, datos personales, privacidad, estafa virtual
    pt: dados pessoais, privacidade
    fr: données personnelles, mot de passe, piratage
    de: Passwort, Schwachstelle
    ru: взлом, пароль
    ar: قراصنة, الخصوصية
  # Neither is enough alone. Together they are internet governance.
  platforms and their regulators:
    weight: 1
    generic: true
    en: Google, Meta, Facebook, Instagram, TikTok, YouTube, Snapchat, Telegram, WhatsApp, app store, big tech, social media, online platform, antitrust, competition law, fined, child safety, addictive, minors, censorship, takedown, Ofcom, FTC
    zh: 谷歌, 脸书, 社交媒体, 社群媒体, 应用商店, 反垄断, 反托拉斯, 罚款, 未成年
    ko: 구글, 틱톡, 인스타그램, 빅테크, 앱마켓, 반독점, 과징금, 청소년 보호
    ja: グーグル, 巨大IT, アプリストア, 独禁法, 制裁金
    es: redes sociales, antimonopolio, multa
    fr: réseaux sociaux, amende
    de: Kartellamt, soziale Medien
  ambiguous words:
    weight: 1
    generic: true
    en: security, secure, flaw, patch, bug, attack, compromised, exploited, hijack*, surveillance, scam, adversarial, npm, forensic*, leak, leaked, stealing, worm, poisoning, threat, exposed, kernel
    zh: 泄露, 外泄, 加密, 密码
    ko: 유출, 탈취, 인증
    ja: 漏えい, 認証, 攻撃
    es: vulnerabilidad
    pt: vulnerabilidade
    fr: vulnérabilité, faille
    ar: اختراق
examples:
  - Hackers breach a company and steal customer data
  - Ransomware attack disrupts services
  - Critical vulnerability is exploited, and the vendor releases a patch
  - State-backed espionage group targets government networks
  - New malware steals passwords and credentials
  - Phishing campaign hijacks user accounts
  - Malicious packages are found in a software repository
  - Police dismantle a botnet and arrest cybercriminals
  - Cybersecurity start-up raises funding for threat detection
  - Spyware is found on journalists' phones
  - Regulator fines a platform for violating data privacy
  - Law requires age checks and bans social media for children
  - Government blocks websites and shuts down the internet
  - Encryption protocols and cryptographic proofs of security
  - "Attacks and defences: backdoors, jailbreaks and prompt injection"
  - Detecting network intrusions and software vulnerabilities
  - Identity, authentication and access management for security teams
  - Online platforms face rules on content moderation
  - Zero-day flaw allows remote code execution on servers and routers
  - Millions of personal records are leaked in a data breach
  - Hacker pleads guilty and is sentenced for extortion
  - Cyber agency warns critical infrastructure operators of attacks
  - Security vendor acquires a cloud security firm
  - Chief information security officers manage cyber risk
  - Online scammers use fake websites and text messages
  - Apps and data brokers track users' location, raising surveillance fears
  - Browser adds privacy protections, passkeys and a VPN
  - Hackers steal cryptocurrency from an exchange
  - Denial-of-service attack knocks out websites and DNS
  - Social network is sued over harm to teenagers
  - Securing AI agents against data theft and misuse
  - Privacy-preserving computation and side-channel attacks
  - Competition regulator fines a search engine for abusing its dominance
  - Court orders an app store to open up to rivals
  - Judge rules that a social network failed to protect children
  - Commission says a video app's addictive design breaks online safety rules
  - Online marketplace is penalised for illegal listings under platform law
  - Messaging app is banned, and its founder is charged over its content
  - Antitrust case seeks to break up a big tech company
  - Officials demand that a platform take down posts and hand over user data
