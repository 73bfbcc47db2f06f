# Other wordings by which papers name a concept. Model-written, and far from complete.

# Each line is one concept.
same:
  - artificial intelligence, AI
  - large language model, LLM, foundation model, generative AI, ChatGPT
  - machine learning, statistical learning
  - deep learning, deep neural network
  - chatbot, conversational agent, dialogue system
  - AI agent, LLM agent, agentic AI, autonomous agent
  - autonomous driving, self-driving, autonomous vehicle, driverless, robotaxi
  - electric vehicle, electric car, EV
  - drone, unmanned aerial vehicle, UAV
  - internet of things, IoT
  - cybersecurity, information security, computer security
  - software engineering, software development
  - software defect, software fault, bug
  - blockchain, distributed ledger
  - cryptocurrency, crypto asset, digital currency
  - 3D printing, additive manufacturing
  - semiconductor, chip, integrated circuit
  - gene editing, genome editing, CRISPR
  - solar power, solar energy, photovoltaic, solar panel
  - wind power, wind energy, wind turbine
  - climate change, global warming
  - greenhouse gas, carbon emission, CO2 emission
  - carbon tax, carbon price, carbon pricing
  - wildfire, forest fire, bushfire
  - heat wave, heatwave, extreme heat
  - air pollution, air quality, particulate matter
  - energy bill, energy cost, energy expenditure
  - crop yield, agricultural productivity
  - remote work, telework, telecommuting, working from home, work from home
  - productivity, work performance, job performance
  - wage, earnings, salary
  - unemployment, joblessness, job loss
  - worker, employee, staff
  - firm, company, business, enterprise
  - small business, SME, small and medium enterprise
  - tariff, import duty, trade barrier
  - microcredit, microfinance, microloan
  - basic income, cash transfer, guaranteed income
  - house price, housing price, home value
  - immigration, migration, immigrant
  - misinformation, disinformation, fake news
  - social media, social networking site, online social network
  - regulation, legislation, law
  - adoption, uptake, acceptance
  - adherence, compliance, comply, adhere
  - student, pupil, learner
  - teacher, educator, instructor
  - academic achievement, academic performance, test score, learning outcome
  - online learning, e-learning, distance education
  - child, children, paediatric
  - adolescent, teenager, teen, youth
  - older adult, elderly, older people, senior
  - woman, women, female
  - doctor, physician, clinician, general practitioner
  - healthcare, health care
  - evidence-based medicine, evidence-based practice, clinical guideline, practice guideline
  - medication, drug, pharmacotherapy
  - vaccine, vaccination, immunization
  - cancer, tumour, neoplasm, carcinoma
  - heart attack, myocardial infarction
  - high blood pressure, hypertension
  - heart disease, cardiovascular disease
  - kidney, renal
  - obesity, overweight
  - death, mortality
  - depression, depressive
  - wellbeing, well-being, life satisfaction
  - loneliness, social isolation
  - exercise, physical activity
  - smoking, tobacco, cigarette
  - e-cigarette, vaping
  - COVID-19, SARS-CoV-2, coronavirus
  - antibiotic resistance, antimicrobial resistance
  - telemedicine, telehealth, remote consultation
  - post-traumatic stress, posttraumatic stress, PTSD
  - cognitive behavioural therapy, CBT
  - nudge, choice architecture
  - systematic review, systematic literature review

# A concept, and those that it includes.
narrower:
  artificial intelligence: machine learning, deep learning, neural network, large language model
  machine learning: deep learning, neural network, random forest, support vector machine
  renewable energy: solar power, wind power, hydropower, geothermal, photovoltaic
  fossil fuel: coal, crude oil, natural gas
  energy storage: battery, pumped hydro
  natural disaster: flood, earthquake, hurricane, wildfire, drought
  extreme weather: heat wave, flood, drought, storm
  public transport: bus, metro, transit, railway
  social media: Facebook, Twitter, Instagram, TikTok
  cyberattack: ransomware, phishing, malware, data breach
  agile: scrum, extreme programming, kanban
  mental health: depression, anxiety, psychological distress
  chronic disease: diabetes, hypertension, asthma, heart failure
  heart disease: heart failure, myocardial infarction, coronary
  dementia: Alzheimer
  substance use: alcohol, opioid, cannabis
  psychotherapy: cognitive behavioural therapy, counselling
  healthcare professional: physician, doctor, clinician, nurse, pharmacist, prescriber
  health professional: physician, doctor, clinician, nurse, pharmacist, prescriber
  health worker: physician, doctor, clinician, nurse, pharmacist, midwife
  nudge: default option, reminder, prompt, framing, peer comparison, social norm
  monetary policy: interest rate, quantitative easing
  trade policy: tariff, quota, export control
  secondary study: systematic review, meta-analysis, mapping study
