import pytest

from tcx.inputs.shipped_words import load_spellings
from tcx.text.spellings import Spellings, british_and_american


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("data centres", "data centers"),
        ("Labour law", "Labor law"),
        ("decarbonisation", "decarbonization"),
        ("defence programme", "defense program"),
        ("aluminium tyres", "aluminum tires"),
        ("paediatric leukaemia", "pediatric leukemia"),
    ],
)
def test_either_kind_of_english_gives_the_other(british, american):
    assert american in british_and_american(british)
    assert british in british_and_american(american)


@pytest.mark.parametrize("word", ["four", "tour", "rise", "acre", "timber", "entire", "semi"])
def test_no_word_turns_into_another(word):
    assert british_and_american(word) == (word,)


def test_any_spelling_gives_the_rest_with_the_given_one_first():
    spellings = load_spellings()
    assert spellings.of("台積電")[:2] == ("台積電", "TSMC")
    assert {"stablecoin", "稳定币"} <= set(spellings.of("스테이블코인"))
    assert {"data centre", "데이터 센터"} <= set(spellings.of("Data Centers"))
    assert spellings.of("Quillfeather") == ("Quillfeather",)


def test_a_lexicons_list_of_related_terms_is_no_translation():
    assert load_spellings().of("Kubernetes") == ("Kubernetes",)


def test_learned_spellings_work_in_both_directions():
    spellings, learned = (
        Spellings([("Orbia", "奥比亚")]),
        {"오르비아": "Orbia", "벨트라": "Veltra"},
    )
    assert spellings.of("오르비아", learned) == ("오르비아", "Orbia", "奥比亚")
    assert spellings.of("奥比亚", learned) == ("奥比亚", "Orbia", "오르비아")
    assert spellings.of("veltra", learned) == ("veltra", "벨트라")
