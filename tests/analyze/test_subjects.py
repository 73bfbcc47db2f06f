"""Finding a user's name or topic. Every headline is made up."""

import pytest

from tcx.analyze.meaning import centre
from tcx.analyze.subjects.corpus import Corpus, Model
from tcx.analyze.subjects.finding import PASSING_MENTION, find_subject, spellings_met
from tcx.analyze.subjects.terms import alternatives, known_topic, parts_of
from tcx.inputs.shipped_words import load_lexicons, load_spellings, load_vocabulary
from tcx.model.domains import Subject
from tcx.text.languages import language_of
from tests.builders import entry

UNRELATED = [text for texts in load_lexicons([]).off_topic_examples.values() for text in texts]


def corpus_of(texts, stories=None, embed=None, learned=None):
    """A text is a title, or a title and a summary. Each is a story, unless `stories` join them."""
    pairs = [(text, "") if isinstance(text, str) else text for text in texts]
    titles = [title for title, _ in pairs]
    languages = [language_of(title, None) for title in titles]
    model = None
    if embed:
        rows = centre(embed([*titles, *UNRELATED]), [*languages, *["en"] * len(UNRELATED)])
        model = Model(rows[: len(titles)], rows[len(titles) :], embed)
    entries = [entry(title, summary=summary) for title, summary in pairs]
    vocabulary, spellings = load_vocabulary(), load_spellings()
    return Corpus(
        entries, stories or titles, languages, vocabulary, spellings, learned or {}, model
    )


def found(subject, texts, is_domain=False, **corpus):
    """Return the rows that are surely about the subject."""
    subject = Subject(subject) if isinstance(subject, str) else subject
    mentions = find_subject(corpus_of(texts, **corpus), subject, is_domain=is_domain)
    return [row for row, mention in mentions.items() if mention.confidence > PASSING_MENTION]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("TSMC", "台積電宣布新廠動工"),
        ("台積電", "TSMC breaks ground on a fab"),
        ("stablecoin", "은행권, 스테이블코인 공동 발행"),
        ("스테이블 코인", "Banks issue stablecoins together"),
        ("memory chips", "DRAM contract prices double"),
        ("Data centres", "County approves a data center"),
        ("data center ban", "Moratorium on new data centres passes"),
        ("data center ban", "某州禁止新建数据中心"),
        ("数据中心禁令", "Town bans data centres"),
        ("Battery Recalls", "Maker recalls 4,000 scooter batteries"),
        ("droughts, floods and wildfires", "Floods cut off three villages"),
    ],
)
def test_spellings_alone_cross_languages(name, title):
    assert found(name, [title, "Data on a new ban for centre forwards", "Bank opens late"]) == [0]


def test_a_learned_spelling_counts():
    assert found("Veltrix", ["벨트릭스, 새 공장 착공"]) == []
    assert found("Veltrix", ["벨트릭스, 새 공장 착공"], learned={"벨트릭스": "Veltrix"}) == [0]


def test_the_words_of_a_name_or_a_keyword_count_only_together():
    titles = ["Orbit Forge opens a plant", "Firms forge ties in orbit"]
    assert found("Orbit Forge", titles) == [0]
    assert found(Subject("", keywords=("orbit forge",)), titles, is_domain=True) == [0]


VISA = [
    "Retailers settle with Visa over card fees",
    "Visa buys a fraud detection firm",
    ("Visa And Rivals Face A Fee Cap", "The cap would cost Visa and its banks dearly."),
    "Envoy's visa is revoked",
    "Students wait months for visas",
    ("Visa Rules Tighten For Students", "A visa will now take twice as long."),
    "Visa-free travel ends in March",
    "Tourists must pay a visa bond",
]


def test_capitals_tell_a_name_from_the_ordinary_word():
    assert found("Visa", VISA) == [0, 1, 2]
    assert found("visa", VISA) == [3, 4, 5, 6, 7]


def test_a_capital_alone_does_not_make_a_topic_a_name():
    assert found("Beekeeping", ["Urban beekeeping booms", "Beekeeping pays at last"]) == [0, 1]


def test_the_other_reports_of_a_story_count_unless_the_name_is_an_aside():
    titles = ["Veltrix opens a fab", "Nueva fábrica en Dresde", "Veltrix joins a rally", *"abc"]
    assert found("Veltrix", titles, stories=[1, 1, 2, 2, 2, 2]) == [0, 1, 2]


def test_an_excluded_term_wins_in_any_spelling_and_over_the_story():
    subject = Subject("Veltrix", exclude=("Nvidia",))
    titles = ["Veltrix opens a fab", "Veltrix 新廠供貨輝達"]
    assert found(subject, titles, stories=[1, 1]) == [0]


def test_a_summarys_mention_is_enough_only_for_a_domains_keyword():
    texts = [("Stocks close higher", "Veltrix rose, and so did twenty others.")]
    assert found("Veltrix", texts) == []
    assert found(Subject("Other", keywords=("Veltrix",)), texts) == []
    assert found(Subject("", keywords=("Veltrix",)), texts, is_domain=True) == [0]


@pytest.mark.parametrize("name", ["C++", "a", "the", "* 1", "台", "x" * 120, "AT&T, Inc."])
def test_odd_names_find_nothing_and_break_nothing(name, fake_embedder):
    subject = Subject(name, description="?")
    assert found(subject, ["Rain stops play"], embed=fake_embedder.embed, is_domain=True) == []


def test_a_topic_is_cut_at_its_known_terms():
    corpus = corpus_of([])
    assert parts_of(corpus, "bans on the data centres") == ["bans", "data centres"]
    assert parts_of(corpus, "对数据中心的禁令") == ["数据中心", "禁令"]
    assert parts_of(corpus, "전기차의 보조금을") == ["전기차", "보조금"]
    assert alternatives(corpus, "Procter & Gamble") == ["Procter & Gamble"]


def test_spellings_are_shown_once_each_and_the_commonest_first():
    met = spellings_met([("TSMC",), ("台積電",), ("台积电", "Chips"), ("台積電", "chip")])
    assert met == ["台積電", "Chips", "TSMC"]


def test_meaning_finds_a_topic_in_other_words_but_not_its_neighbours(real_model):
    titles = [
        "Le gouvernement relève l'âge de la retraite et réforme les pensions",
        "Minister opens a home for the elderly",
        "Tax on savings accounts will rise",
    ]
    described = Subject("Project Dusk", "Changes to the retirement age and pensions")
    assert found(described, titles, embed=real_model.embed, is_domain=True) == [0]
    assert found(described, titles, is_domain=True) == []
    # A followed name that no report has is quiet, and its description brings in nothing.
    assert found(described, titles, embed=real_model.embed) == []


def test_a_long_description_needs_its_known_terms(real_model):
    titles = [
        "Parents sue video apps, saying that social media hurt their teenagers",
        "Country bans social media for teenagers, citing harm",
    ]
    topic = "Lawsuits against social media companies over harm to teenagers"
    assert found(topic, titles, embed=real_model.embed) == [0]


def test_the_model_translates_a_word_that_no_list_has(real_model):
    titles = [
        "Typhoon nears the coast",
        "颱風逼近東部海岸",
        "颱風登陸 航班取消",
        "颱風假的薪水怎麼算",
    ]
    assert found("typhoon", titles) == [0]
    assert found("typhoon", titles, embed=real_model.embed) == [0, 1, 2, 3]


def test_a_known_topic_is_found_under_other_words_but_a_narrower_one_stays_narrow(real_model):
    titles = [
        "Wildfire forces a town to flee",
        "Crews contain the wildfire in the hills",
        "Electric vehicle sales climb",
        "Prices of electric vehicles fall",
    ]
    assert found("산림 화재", titles, embed=real_model.embed) == [0, 1]
    assert known_topic(corpus_of(titles, embed=real_model.embed), "电动货车") is None


def test_a_description_chooses_among_namesakes(real_model):
    titles = [
        "How Apollo astronauts trained to walk on the Moon",
        "Lunar rocks from Apollo reveal an ancient crater",
        "Apollo bids for a supermarket chain",
        "Thieves strike at the Apollo theatre",
    ]
    assert found(Subject("Apollo", "Moon missions"), titles, embed=real_model.embed) == [0, 1]
