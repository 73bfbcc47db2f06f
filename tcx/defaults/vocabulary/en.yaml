# English. docs/signals.md explains each list.
stop: >-
  a about above across after again against ago ahead all almost alone along already also although
  always am amid among an and another any anymore anyone anything anyway apart are around as at
  away back be became because been before began begun behind being below beneath beside between
  beyond both but by came can cannot could despite did do does doing done down during each either
  else enough even ever every everyone everything far few fewer for forever from further gave given
  gone got had has have having he held her here hers herself him himself his how however i if in
  inside instead into is it its itself just kept knew known least less let like likely lost made
  many may maybe me might more most much must my myself near nearly neither never no nobody none nor
  not nothing now off often on once one ones only onto or other others our ours out outside over own
  paid per perhaps plus quite rather really said same saw seen sent several shall she should since
  so sold some somehow someone something soon still such taken than that the their theirs them
  themselves then there these they this those though through throughout thus to today together told
  tomorrow tonight too took toward towards under unless until up upon us versus very via vs was way
  ways we well went were what whatever when where whether which while who whom whose why will with
  within without won would yes yesterday yet you your yours yourself
  aren't can't couldn't didn't doesn't don't hasn't haven't i'd i'll i'm i've isn't shouldn't they're
  wasn't we're we've weren't won't wouldn't you'll you're you've
  actually allegedly apparently finally quietly reportedly officially suddenly sharply simply
  according based including using following amidst able worth due ready
  bought brought built caught fell fallen found grew grown hid led left met ran risen rose spent
  stole stolen struck thought wrote written broke broken drew driven
  two three four five six seven eight nine ten eleven twelve twenty dozen dozens hundreds thousands
  millions billions half twice second third fourth fifth
  january february march april june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday
  sunday weekend daily weekly monthly quarterly annual q1 q2 q3 q4 h1 h2 fy yoy
  exclusive breaking opinion editorial commentary podcast video videos photo photos gallery recap
  roundup newsletter webinar sponsored explainer interview briefing digest quiz transcript courtesy
  getty unsplash shutterstock istock pixabay pexels flickr wikimedia handout
  mr mrs ms dr inc ltd corp co llc plc gmbh com www http https html pdf amp nbsp ii iii iv etc ceo cfo cto coo ceos eps
links: of
verbs: >-
  accelerate accept accuse achieve acquire add address admit adopt advance affect agree aim allege
  allow announce appear appoint approve argue arrive ask avoid await beat become begin believe bet
  blame bolster boost bring build buy call cancel celebrate change choose cite claim climb come
  compare compete complete confirm consider continue convince create debut decide declare deepen
  defend defy delay deliver deny deploy describe deserve destroy detect develop die discover discuss
  double drive drop earn ease emerge enable enhance ensure enter escalate establish evaluate exceed
  expand expect explain explore expose extend eye face fail fall feel fight find finish follow gain
  get give go grow halt happen hate hear help hide highlight hint hit hold hope ignore improve
  include increase insist introduce invest invite join jump keep kill know lead leave lift look loom
  lose love make mean meet miss move need offer outline outperform pay pick plunge predict prepare
  prevent promise propose protect prove provide publish pull push put quit raise reach receive
  redefine reduce refuse reject remain remove renew replace require reshape respond resume rethink
  return reveal revisit revive rise roll run save say secure see seek seem seize select sell send
  set shape show sign slam slash slip slow soar solve spark speak stay steal stop strengthen struggle
  suffer suggest surge surpass survive suspend tackle take tap teach tell think threaten tighten top
  tout transform trigger try tumble turn understand unlock unveil urge use vow wait want warn watch
  weigh welcome widen win worry write sue capture slide sink rally rebound dip spike rage demonstrate
  pledge slap snap spot sweep spread integrate leverage inject oppose pause pose rush seal shake shut
  stall unleash unite praise probe honor mull inks remember commit
modifiers: >-
  additional advanced affordable amazing available bad best better big bigger biggest broad cheap
  cheaper cheapest clear common complex comprehensive current deadly different difficult early easier
  easy effective efficient entire essential fake famous fast faster fastest favorite final first
  former free fresh full future giant good great greater hard harder heavy hidden high higher highest
  historic huge important impossible improved key large larger largest last late later latest little
  long longer low lower lowest main major massive modern multiple new newest next novel official old
  older perfect popular possible potential powerful practical quick rapid real recent reliable right
  robust safe safer scalable serious short significant simple single small smaller smarter special
  strong stronger successful surprising tiny total true unified unique wrong worse worst young
  global international national local regional federal foreign domestic public private commercial
  industrial digital artificial autonomous economic financial political legal social technical
  scientific medical natural military strategic critical personal virtual physical optimal adaptive
  automated multi non anti pre post re self ex pro mid cross ultra super semi powered driven aware
  guided enabled linked backed related north south east west northern southern eastern western
  central united middle
generic: >-
  ceo cfo cto coo island valley coast
  ability access account act action activity administration advantage advice age agency agenda agent
  agreement aid air alert algorithm alliance alternative ambition analysis analyst answer app
  application approach area arm army art article asset assistant attack attempt attention audit
  authority automation award balance ban bank base battery battle behavior behaviour benchmark
  benefit bid bill block blog board body bond book boom border boss box brain brand break
  breakthrough bridge budget bug building business buyer campaign cap capability capacity capital car
  card care career case cash cause cell center centre chain chair chairman challenge
  chance channel charge chart check chief child children chip choice city class client close cloud
  club code collaboration college comment commission committee community company competition computer
  computing concern condition conference conflict congress connection construction consumer content
  context contract control corporation cost council country course court cover coverage crash credit
  crew crisis customer cut cycle damage danger data date deal death debate debt decade decision
  decline defence defense demand department deployment design detail detection developer development
  device difference director discovery disease dispute doctor document dream driver drug earnings
  earth economy edge edition education effect efficiency effort election employee end energy engine
  engineer engineering enterprise environment equipment era error estimate evaluation event evidence
  executive expansion experience experiment expert export facility fact factor factory failure family
  fan farm farmer fear feature fee field figure file film finance fire firm fix flaw fleet flight
  flow focus food force forecast form forum foundation founder frame framework friend front fuel
  function fund funding game gap gas generation goal government grant ground group growth guidance
  guide hand hardware head health heart heat history home hospital host house hub human idea image
  impact import incident income index industry inference information infrastructure initiative
  innovation insight institute integration intelligence interest internet investigation investment
  investor issue job journey judge kid kind knowledge lab labor land language launch law lawmaker
  lawsuit layer leader leadership leak learning lesson letter level life light limit line link list
  live loan loss machine maker man management manager manufacturer manufacturing map mark market
  material matter measure media meeting member memory men message method milestone mind minister
  ministry mission mode model moment momentum money movie mystery name nation network news note
  number office oil online open opening operation operator opportunity optimization option order
  organization outlook output owner pace package pact page panel paper parent part partner
  partnership party pass path patient pattern payment people performance period person perspective
  phase phone picture pilot place plan planet plant platform play player point police policy politics
  portfolio position power practice prediction president press pressure preview price prime priority
  probe problem process producer product production profit program programme progress project
  proposal protection protest provider quality quarter question race range rate reaction reality
  reason record recovery reform region regulation regulator relation release report representation
  research researcher resource response result revenue review revolution risk rival road roadmap role
  room round route rule safety sale scale scheme school science scientist score screen sea search
  season secret secretary sector security senate series server service session share shift ship
  shock shortage side signal site size skill smart society software solution source space speed
  spending staff stage stake standard star start startup state statement station status step stock
  storage store story strategy strike structure student study success summer summit supplier supply
  support surprise survey system table talent talk target task tax team tech technology tension term
  test testing theory thing threat tie time tip tool town track trade training transition travel
  treatment trend trial trip trouble trust truth type union unit university update upgrade user
  valuation value vehicle venture version victim view vision visit voice vote war warning water wave
  weapon web website winner winter woman women word work worker workflow workshop world zone
  ai max mini plus air lite app api gdp ipo pc tv uk eu un it ok ev gpu cpu os vc pm mp faq co2 esg dna ip id ui usb cto r&d
  white black red green blue gold spring autumn day week month year hour night morning
units: >-
  percent pct bps thousand million billion trillion bn mn tn mln crore lakh dollar dollars euro euros
  yen yuan rupees usd eur gbp jpy cny rmb krw kw mw gw tw kwh mwh gwh twh mwp gwp wh kv mah ghz mhz hz
  kb mb gb tb km kg mm cm nm mph kmh tons tonnes miles acres hectares inch inches seconds minutes
  hours days weeks months years times
places: >-
  america american americas africa african asia asian europe european pacific atlantic gulf arab
  eu uk
  arabia argentina australia australian austria bangladesh belgium brazil brazilian britain british
  canada canadian chile china chinese colombia congo cuba czech denmark dutch egypt england english
  ethiopia finland france french german germany ghana greece greek hungary india indian indonesia
  iran iranian iraq ireland israel israeli italy italian japan japanese jordan kenya korea korean
  kuwait lebanon malaysia mexico morocco myanmar netherlands nigeria norway oman pakistan peru
  philippines philippine poland polish portugal qatar romania russia russian saudi scotland singapore
  spain spanish sudan sweden swedish swiss switzerland syria taiwan thai thailand turkey türkiye uae
  ukraine ukrainian usa venezuela vietnam yemen zealand nz nsw wa kingdom states hong kong
  beijing berlin brussels london moscow paris seoul shanghai tehran tokyo washington kyiv york
  california texas florida queensland victoria southeast afghanistan algeria angola armenia azerbaijan bahrain
  belarus bolivia bulgaria cambodia cameroon croatia cyprus ecuador estonia georgia guatemala haiti
  honduras iceland kazakhstan laos latvia libya lithuania mali moldova mongolia mozambique namibia nepal
  niger panama paraguay rwanda senegal serbia slovakia somalia tanzania tunisia uganda uruguay
  uzbekistan wales zambia zimbabwe afghan argentine aussie belgian chilean cuban danish egyptian finnish
  hungarian iberian indonesian iraqi irish kenyan kiwi latin lebanese malaysian mexican nigerian nordic
  norwegian pakistani palestinian portuguese romanian scottish syrian taiwanese turkish vietnamese welsh
  alabama alaska arizona carolina colorado illinois indiana iowa louisiana maryland massachusetts
  michigan minnesota nevada ohio ontario oregon pennsylvania tennessee utah virginia wisconsin
  amsterdam ankara bangkok boston chicago delhi dubai hanoi istanbul jakarta madrid melbourne mumbai
  rome shenzhen sydney taipei toronto san francisco los angeles beirut mideast baltic
outlets: [
  Reuters, Bloomberg, AFP, AP, Associated Press, BBC, CNN, CNBC, CBS, NBC, ABC News, Fox News, NPR,
  WSJ, Wall Street Journal, New York Times, NYT, Washington Post, Financial Times, FT, Guardian,
  Al Jazeera, Nikkei, Xinhua, Yonhap, Kyodo, TASS, Forbes, Politico, Axios, TechCrunch, Wired, Verge,
  Yahoo Finance, PR Newswire, Business Wire, GlobeNewswire, Hacker News, Show HN, Ask HN, arXiv,
  Nature,
]
