from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.analyze.trend_windows import burst, index, report, window
from tests.builders import channel, observation


def labels(observations):
    topics = index(window(observations))
    return {label for found in observations for label in topics.labels_of(found.entry.entry_id)}


def titled(*titles):
    return [observation(title, f"CH-{n}") for n, title in enumerate(titles)]


@pytest.mark.parametrize(
    "text",
    ["velvet routing", "Quenlow", "Tessaly-4", "Gulf of Marrow", "Laughing Face", "玄鹭架构"],
)
def test_a_recurring_name_or_phrase_is_one_label_without_its_parts(text):
    assert labels(burst(text)) == {text}


@pytest.mark.parametrize(
    "text",
    [
        "boost",
        "market",
        "500 MW",
        "$3 billion",
        "Tuesday, March 17",
        "Q3 2026",
        "South Korea",
        "Reuters",
        "(AP Photo/Jane Quenlow)",
        "[Morning Quenlow]",
        "(사진=누리결통신)",
        "3000億元",
        "解决方案",
        "Energy Systems",
    ],
)
def test_what_nobody_would_call_a_topic_gets_no_label(text):
    assert labels(burst(text)) == set()


def test_case_plural_and_hyphen_variants_share_a_label():
    variants = burst("velvet router", 6) + burst("velvet-routers", 3) + burst("Velvet routers", 2)
    assert labels(variants) == {"velvet router"}


def test_a_known_name_is_one_label_in_every_script():
    variants = [
        o for name in ("엔비디아가", "엔비디아", "英伟达", "Nvidia") for o in burst(name, 2)
    ]
    topics = index(window(variants))
    assert {topics.labels_of(o.entry.entry_id) for o in variants} == {("Nvidia",)}


def test_a_known_name_in_lower_case_is_an_ordinary_word():
    fruit = report("apple")
    topics = index(window([*burst("Apple", 4), fruit]))
    assert topics.labels_of(fruit.entry.entry_id) == ()


def test_korean_particles_are_left_off():
    forms = [o for particle in ("가", "를", "의") for o in burst(f"누리결소자{particle}", 2)]
    assert labels(forms) == {"누리결소자"}


def test_a_concept_takes_in_the_phrases_that_are_its_terms():
    concepts = ("heat pumps",)
    found = burst("bomba térmica", 4, concepts=concepts, terms=("bomba térmica",))
    found += burst("heat pump", 4, concepts=concepts, terms=("heat pump",))
    assert labels(found) == {"heat pumps"}


def test_a_concept_takes_in_its_acronym_but_not_a_name_that_is_one_case_of_it():
    concepts = ("small modular reactors",)
    found = burst("mini reactor", 12, concepts=concepts, terms=("mini reactor",))
    for name in ("SMRs", "NuQuen"):
        found += burst(name, 3, concepts=concepts, terms=(name,))
    assert labels(found) == {"small modular reactors", "NuQuen"}


def test_title_case_does_not_make_a_name():
    assert not labels(
        titled("Banks Face Turbulence Again", "More Turbulence Ahead", "Why Turbulence Is Back")
    )


def test_a_channels_signature_is_no_topic_even_when_two_channels_share_it():
    signed = [
        replace(o, entry=replace(o.entry, title=f"{o.entry.title} - Quenlow Courier"))
        for o in burst("the news", 8, ("CH-1", "CH-2"))
    ]
    assert labels(signed) == set()


@pytest.mark.parametrize(("shard", "expected"), [("news", set()), ("gov", {"Quenlow"})])
def test_only_a_news_outlet_in_the_catalog_is_barred(shard, expected):
    made = window(burst("Quenlow"))
    made = replace(made, channels={"CH-9": channel("CH-9", shard=shard, name="quenlow.com")})
    assert set(index(made).labels_of(made.observations[0].entry.entry_id)) == expected


def test_a_phrase_that_is_mostly_off_topic_is_left_out():
    assert labels(burst("Quenlow", 12, domains=()) + burst("Quenlow", 2, days=[9])) == set()


def test_an_unknown_entry_has_no_labels():
    assert index(window([])).labels_of("nothing") == ()


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(st.text("aZ9 .'-|[]\n가는中的ーفя\u0301\0%", max_size=14), max_size=4))
def test_any_titles_give_tidy_labels(titles):
    for label in labels(titled(*titles, *titles, *titles)):
        assert label == label.strip() != ""
        assert "\n" not in label
