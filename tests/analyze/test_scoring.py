import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.analyze.cues import wording_reader
from tcx.analyze.scoring.formula import rescore
from tcx.inputs.config import default_config
from tcx.inputs.shipped_words import load_cues
from tcx.model.round import Intrinsic
from tests.analyze.scoring_builders import PERSONAS, filler, headline, listed, routed
from tests.builders import channel, observation

LOPSIDED = Intrinsic(novelty=0.1, feasibility=0.9, impact=0.2, integrity=0.6)
READER = wording_reader(load_cues())


def scored(title, summary="", **channel_fields):
    made = channel("CH-1", **channel_fields)
    return listed([observation(title, summary=summary)], channels=[made])[0]


def rescored(intrinsic, **changes):
    scoring = default_config().scoring.model_copy(update=changes)
    return rescore(scored(headline(0)), intrinsic, PERSONAS, scoring)


def test_scores_follow_the_formula_and_tension_names_who_and_why():
    item = rescored(LOPSIDED)
    assert item.persona_scores == {"P5": 2.98, "P8": 1.02}
    assert item.final_score == 2.0
    assert item.tension_flag
    assert (item.tension.high, item.tension.low, item.tension.axis) == ("P5", "P8", "feasibility")
    assert item.tension.spread == pytest.approx(1.96 / 2.98, abs=1e-6)


@pytest.mark.parametrize(
    ("changes", "scores"),
    [
        ({"use_persona_evaluation_bias": False}, {"P5": 1.8, "P8": 1.8}),
        ({"bias_axes": ["impact", "integrity"]}, {"P5": 0.7, "P8": 0.5}),
        ({"surface_disagreement": False}, {"P5": 2.98, "P8": 1.02}),
        ({"tension_variance_threshold": 0.7}, {"P5": 2.98, "P8": 1.02}),
    ],
)
def test_every_scoring_setting_is_honoured(changes, scores):
    item = rescored(LOPSIDED, **changes)
    assert (item.persona_scores, item.tension_flag, item.tension) == (scores, False, None)


def test_zero_scores_are_no_tension():
    item = rescored(Intrinsic(novelty=0, feasibility=0, impact=0, integrity=0))
    assert (item.final_score, item.tension_flag) == (0, False)


@pytest.mark.parametrize(
    ("language", "titles"),
    [
        ("en", ["Norvane plans to launch a chip", "Norvane tests a chip", "Norvane ships a chip"]),
        ("zh", ["公司計畫打造新晶片", "新芯片进入测试阶段", "新晶片正式量產"]),
        ("ko", ["새 반도체 개발을 검토", "새 반도체 실증 돌입", "새 반도체 양산 시작"]),
        ("ja", ["新型半導体を計画", "新型半導体を実証", "新型半導体を量産"]),
        ("es", ["Norvane planea un chip", "Ensayo de un chip", "Norvane lanzó un chip"]),
        ("pt", ["Norvane planeja um chip", "Norvane testa um chip", "Norvane lançou um chip"]),
        ("fr", ["Norvane envisage une puce", "Essai d'une puce", "Norvane lance une puce"]),
        ("de", ["Norvane plant Chip", "Norvane testet Chip", "Norvane startet Chip"]),
        ("ru", ["Завод планирует чип", "Завод испытал чип", "Завод выпустил чип"]),
        ("ar", ["الشركة تخطط لرقاقة", "الشركة تختبر رقاقة", "الشركة تطلق رقاقة"]),
    ],
)
def test_feasibility_rises_from_proposed_to_tested_to_shipped(language, titles):
    proposed, tested, shipped = (
        scored(title, languages=(language,)).intrinsic.feasibility for title in titles
    )
    assert proposed < 0.5 < tested < shipped


def test_impact_and_integrity_count_independent_reports_and_not_copies():
    ids = [f"CH-{n}" for n in range(4)]
    own_words = listed(filler(4, story="S"))[0]
    copies = listed([observation(headline(0), id, story="S") for id in ids])[0]
    sisters = listed(filler(4, story="S"), channels=[channel(id, publisher="P") for id in ids])[0]
    alone = listed(filler(1))[0]
    assert copies.intrinsic == sisters.intrinsic == alone.intrinsic
    assert own_words.intrinsic.impact > alone.intrinsic.impact
    assert own_words.intrinsic.integrity > alone.intrinsic.integrity
    assert "4 independent publishers" in own_words.why_important
    assert "One publisher's report, carried by 4 channels" in copies.why_important


def test_impact_rises_with_regions_and_amounts():
    abroad = listed(filler(2, story="S"), channels=[channel("CH-1", region="AF")])[0]
    assert abroad.intrinsic.impact > listed(filler(2, story="S"))[0].intrinsic.impact
    small, large = (scored(f"Norvane raises {sum}") for sum in ("$3 million", "$30 billion"))
    assert large.intrinsic.impact > small.intrinsic.impact
    assert "$30 billion" in " ".join(large.importance_reasons)


def test_integrity_follows_trust_sourcing_and_hype():
    def integrity(*text, **fields):
        return scored(*text, **fields).intrinsic.integrity

    plain = integrity("A chip from Norvane", "It is small.")
    assert integrity("A chip from Norvane", "It is small.", trust=1.0) > plain
    assert integrity("A chip from Norvane", "It is small, a filing shows.") > plain
    assert integrity("A mind-blowing chip from Norvane", "It is small.") < plain
    assert integrity("A chip from Norvane", "It is reportedly small.") < plain


def novelty_case(concept, days):
    past = [routed(filler(1, n, days_ago=15 + n)[0], concepts=("chatbots",)) for n in range(12)]
    new = routed(observation(headline(50), "CH-N"), concepts=(concept,))
    return listed([*past, new], days=days)[0]


def test_novelty_is_measured_against_history():
    known, new = novelty_case("chatbots", 30), novelty_case("photonics", 30)
    assert new.intrinsic.novelty > known.intrinsic.novelty + 0.15
    assert "0 earlier stories on photonics" in " ".join(new.intrinsic_reasons["novelty"])


def test_nothing_is_called_new_without_history():
    item = novelty_case("photonics", 2)
    assert "history" in item.intrinsic_reasons["novelty"][0]


def test_an_earlier_headline_on_the_same_subject_lowers_novelty_and_is_named():
    earlier = observation("Norvane opens Tellurix foundry in Ghent", "CH-2", days_ago=20)
    later = observation("Norvane expands Tellurix foundry in Ghent")
    (item,) = listed([earlier, later])
    assert item.intrinsic.novelty < listed([later])[0].intrinsic.novelty
    assert earlier.entry.title in item.intrinsic_reasons["novelty"][0]


def test_the_reasons_add_up_to_each_axis():
    item = scored("Norvane reportedly plans the world's first $2bn fab")
    for axis, reasons in item.intrinsic_reasons.items():
        total = sum(float(re.search(r"\(([-+.\d]+)\)$", reason)[1]) for reason in reasons)
        assert getattr(item.intrinsic, axis) == pytest.approx(total)


def test_the_reason_says_little_and_quotes_no_summary_when_there_is_little_to_say():
    summary = "The U.S. firm met the press on Monday. The part cuts power use by 40% in servers."
    item = scored("Norvane unveils a cooler for servers", summary)
    assert item.why_important == "One report, by Outlet CH-1."


def test_one_cue_word_moves_feasibility_less_than_several_that_agree():
    titles = [f"{headline(n)} ships" for n in range(3)]
    agreed = listed([observation(title, f"CH-{title}", story="S") for title in titles])[0]
    assert scored(titles[0]).intrinsic.feasibility < 0.75 < agreed.intrinsic.feasibility


def test_a_japanese_headline_that_ends_in_towards_is_a_plan():
    def feasibility(title):
        return scored(title, languages=("ja",)).intrinsic.feasibility

    assert feasibility("新型半導体を量産へ") < 0.5 < feasibility("北米への新型半導体を量産")


def test_a_tension_says_what_it_is_about():
    item = rescored(Intrinsic(novelty=0.9, feasibility=0.1, impact=0.5, integrity=0.4))
    assert (item.tension.high, item.tension.about) == ("P8", "new, but only a plan or a study")


@pytest.mark.parametrize(
    ("text", "kind", "written"),
    [
        ("a $1.2bn deal", "money", "$1.2bn"),
        ("pulls in USD 550m in funds", "money", "USD 550m"),
        ("lève 1,5 milliard d'euros", "money", "1,5 milliard d'euros"),
        ("por 300 millones de dólares", "money", "300 millones de dólares"),
        ("增资43.5亿元", "money", "43.5亿元"),
        ("1조2000억원 투자", "money", "1조2000억원"),
        ("가입자 25억 명이 넘는다", "people", "25억 명"),
        ("вложит 5 млрд рублей", "money", "5 млрд рублей"),
        ("adds 1.08 GW of wind", "power", "1.08 GW"),
        ("a 1,000-qubit machine", "qubits", "1,000-qubit"),
        ("plus de 1 700 hectares", "area", "1 700 hectares"),
    ],
)
def test_amounts_are_found_as_written(text, kind, written):
    (amount,) = READER.amounts.find(text)
    assert (amount.kind, amount.text) == (kind, written)
    assert amount.size > 0


@pytest.mark.parametrize(
    "text", ["won 3 medals", "H100 users", "in 2026", "5 wonders", "25억 명문 학군", "9" * 400]
)
def test_other_numbers_are_no_amounts(text):
    assert READER.amounts.find(text) == []


def test_a_cue_is_hidden_by_a_longer_phrase_or_another_language():
    assert "D2" in READER.read("Norvane wins contract", "en")
    assert "D2" not in READER.read("A smart contract language", "en")
    assert "D3" not in READER.read("Un modelo con fines educativos", "es")
    assert "D2" not in READER.read("Norvane raises questions", "en")


def test_every_cue_group_covers_the_ten_languages():
    languages = {"en", "zh", "ko", "ja", "es", "pt", "fr", "de", "ru", "ar"}
    for group in load_cues().groups:
        assert set(group.terms) == languages, group.name
        assert all(all(terms) for terms in group.terms.values()), group.name


def test_every_built_in_keyword_and_lens_has_equivalents():
    cues = load_cues()
    for persona in PERSONAS.personas.values():
        assert persona.domain_lens in cues.lens_terms
        assert set(persona.keywords) <= set(cues.keyword_terms), persona.id


TEXT = st.text("0123456789.,$€%億조만원 -mbnGW٣²İﬁ\0\u202e“\n")


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(TEXT, TEXT)
def test_any_text_gets_a_score_and_a_reason(title, summary):
    item = scored(title, summary)
    assert item.final_score > 0
    assert item.source_channel_name in item.why_important
