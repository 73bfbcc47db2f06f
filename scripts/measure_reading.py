"""How many of a systematic review's included papers an offline reading list holds."""

# The first three of each were used while the ranker was written, and the others only afterwards.
QUESTIONS = {
    "Kitchenham_2010": (
        "What systematic literature reviews have been published in software engineering?",
        "How are systematic reviews and mapping studies used in software engineering research?",
        "Which secondary studies summarise the empirical evidence on software engineering topics?",
        "What is the quality of systematic literature reviews in software engineering, and which "
        "topics do they cover?",
        "What do literature surveys and meta-analyses tell us about software development?",
        "How widely has evidence-based software engineering adopted the systematic review?",
    ),
    "Nagtegaal_2019": (
        "Which nudges encourage healthcare professionals to follow evidence-based medicine?",
        "Do reminders, defaults and feedback change physicians' adherence to clinical guidelines?",
        "How can nudging interventions change the behaviour of doctors and nurses?",
        "What is the effect of nudges on the clinical decisions of healthcare professionals?",
        "Can changes to choice architecture improve prescribing and test ordering by clinicians?",
        "Which behavioural interventions make health workers comply with evidence-based practice?",
    ),
}
