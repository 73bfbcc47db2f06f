# Word lists of the research commands, in dictionary form. Any inflection matches.

# Verbs by which one thing acts on another.
causal_verbs: >-
  accelerate affect aggravate alter benefit boost cause change contribute curb cut damage decrease
  delay destroy determine discourage disrupt drive driven ease encourage enhance erode fuel harm help
  hinder hurt impact impair improve increase induce influence kill lead lengthen lift limit lower
  mitigate predict prevent promote protect raise reduce relieve reshape save shape shorten slow
  speed stop strengthen threaten treat trigger undermine weaken widen worsen

# Nouns that say nothing alone.
empty_nouns: >-
  addition amount analysis answer anyone anything approach area article aspect association attention
  author basis benefit bit case cause change claim colleague comparison concern consequence context
  correlation couple course data day deal decade detail difference effect effectiveness efficacy end
  everyone everything evidence example extent fact factor finding friend goal half help hour idea
  impact influence information instance interest issue kind lack level link literature look lot
  matter minute moment month news nobody nothing number one others paper part percent period person
  piece place plan point problem project question range reason relation relationship report research
  result review role sense set side someone something sort story study stuff subject summer term
  thanks theory thing thought time today tomorrow topic trend type understanding use version view
  way week whole winter work world year yesterday monday tuesday wednesday thursday friday saturday
  sunday january february march april june july august september october november december
  people hello hi test text idk dollar billion million thousand company

# Nouns that add little to the words before them.
container_nouns: approach intervention measure method programme research strategy technique topic use

# Adjectives that do not belong to the name of a thing.
empty_adjectives: >-
  actual additional available bad best better big bigger biggest certain cheap cheaper considerable
  cool current different earlier enough entire existing fewer first former further future general
  good great greater growing higher huge important interesting key largest last later latest least
  less little longer lower main major many more most much new newer next nice novel ongoing open other
  overall own particular past possible potential previous real recent rising same several
  significant similar so-called specific such top typical various whole worse worst

# Nouns for those who are studied.
groups: >-
  adolescent adult animal athlete baby boy business buyer caregiver child children citizen clinician
  commuter community consumer customer developer doctor driver employee employer engineer
  entrepreneur family farmer firm girl household immigrant infant investor kid learner man manager men
  mice migrant mother nurse owner parent participant patient people physician practitioner prisoner
  professional programmer provider pupil rat refugee resident senior smallholder smoker staff
  startup student survivor teacher teen teenager tenant user veteran volunteer voter woman women
  worker youth

# Nouns for things that are built and adopted.
technologies: >-
  agent ai aircraft algorithm app assistant automation battery blockchain car cell chatbot chip
  computer computing cryptography device driving drone editing electrolyser engine engineering glass
  implant learning manufacturing model network panel platform printing processor pump reactor
  robot robotaxi robotics rocket satellite semiconductor sensor software stablecoin storage system
  technology therapy tool turbine vaccine vehicle

# Nouns that a model may add to a question without changing its topic.
research_nouns: >-
  access accuracy adoption advantage age alternative assessment barrier baseline behaviour bias
  burden challenge characteristic circumstance cohort condition confounder constraint control cost
  country criterion decision decline definition degree demand design determinant development
  difficulty dimension direction disadvantage disparity distribution dose driver duration dynamic
  efficiency environment error estimate evaluation experience experiment explanation exposure
  failure feasibility field forecast framework frequency gain gap gender group growth harm
  hypothesis implementation implication improvement incentive income increase indicator individual
  industry inequality intensity interaction intervention knowledge limit limitation loss magnitude
  measure measurement mechanism mediator method methodology metric model moderator need objective
  obstacle organisation outcome pathway pattern perception performance perspective policy population
  practice prediction predictor prevalence process programme quality rate reduction region
  regulation reliability response risk safety sample scale scenario sector setting share size source
  stakeholder standard strategy strength success survey sustainability threshold trade-off trial
  uncertainty uptake validity value variable variation

# A field is named when a text has one of its words.
fields:
  Medicine and health: >-
    cancer clinical clinician diabetes disease doctor drug ebola epidemic health healthcare hospital
    infection medical medicine mortality nurse obesity patient physician surgery therapy vaccine
  Psychology: anxiety burnout cognitive depression loneliness mental nudge sleep wellbeing
  Education: classroom curriculum education homework literacy pupil school student teacher tutoring
  Economics and finance: >-
    bank economic economy employment finance inflation investment market microcredit price rent
    tariff tax trade unemployment wage
  Work and management: employee employer manager organisation productivity worker workplace
  Computer science: >-
    ai algorithm chatbot computer computing cybersecurity database llm neural programmer software
  Engineering: aircraft battery chip manufacturing robot semiconductor sensor vehicle
  Energy: electricity energy fuel grid hydrogen nuclear solar turbine
  Climate and environment: >-
    biodiversity carbon climate drought ecosystem emission flood microplastic pollution wildfire
  Biology: bacteria cell enzyme gene genetic genome protein species
  Agriculture and food: agriculture crop farm farmer fertiliser food livestock soil
  Physics and materials: alloy atom catalyst laser molecular oxide quantum qubit superconductor
  Politics and law: court democracy election law legislation regulation sanction voter war
  Society and media: crime housing immigration inequality journalism media misinformation poverty
  Cities and transport: city commuting congestion pedestrian shipping traffic transport urban
