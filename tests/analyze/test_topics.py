from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.analyze.trend_windows import burst, index, report, window
from tests.builders import channel, observation


def labels(observations):
    return set(titles_by_label(window(observations)))


def titles_by_label(made):
    return {
        topic.label: {made.observations[row].entry.title for row in topic.rows}
        for topic in index(made).topics
        if topic.nameable
    }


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
    assert titles_by_label(window(variants)) == {"Nvidia": {o.entry.title for o in variants}}


def test_a_known_name_in_lower_case_is_an_ordinary_word():
    firm = burst("Apple", 4)
    found = titles_by_label(window([*firm, report("apple")]))
    assert found == {"Apple": {o.entry.title for o in firm}}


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
    assert set(titles_by_label(made)) == expected


def test_a_phrase_that_is_mostly_off_topic_is_left_out():
    assert labels(burst("Quenlow", 12, domains=()) + burst("Quenlow", 2, days=[9])) == set()


def test_a_name_keeps_its_id_when_a_version_takes_over():
    def ids(observations):
        return {topic.label: topic.id for topic in index(window(observations)).topics}

    before = ids(burst("Quenlow", 6) + burst("Quenlow K3", 4))
    after = ids(burst("Quenlow", 2) + burst("Quenlow K3", 12))
    assert after == {"Quenlow K3": before["Quenlow"]}


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(st.text("aZ9 .'-|[]\n가는中的ーفя\u0301\0%", max_size=14), max_size=4))
def test_any_titles_give_tidy_labels(titles):
    for label in labels(titled(*titles, *titles, *titles)):
        assert label == label.strip() != ""
        assert "\n" not in label
