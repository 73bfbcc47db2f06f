import random
from dataclasses import replace

import pytest

from tests.analyze.trend_windows import (
    CHANNELS,
    SETTINGS,
    background,
    burst,
    detect,
    filler,
    report,
    signals_of,
    window,
)


def stages(found):
    return {signal.label: signal.stage for signal in found.signals}


@pytest.mark.parametrize(
    "phrase",
    [
        "velvet routing",
        "cold memory",
        "glimmerware",
        "Quenlow",
        "누리결 소자",
        "玄鹭",
        "ミラゾン回路",
    ],
)
def test_a_new_phrase_in_twelve_stories_from_six_channels_is_emerging(phrase):
    assert stages(detect(burst(phrase))) == {phrase: "emerging"}


def test_a_signal_shows_its_counts_series_and_evidence():
    (signal,) = detect(burst("Quenlow", domains=("D06",))).signals
    assert (signal.recent_stories, signal.recent_channels, signal.baseline_stories) == (12, 6, 0)
    assert (signal.status, signal.domain_ids) == ("confirmed", ["D06"])
    assert signal.p_value <= signal.q_value < 0.001
    assert len(signal.series) == 35
    assert sum(point.stories for point in signal.series[-5:]) == 12
    assert len({cited.channel_id for cited in signal.evidence}) == 6
    assert all("Quenlow" in cited.title for cited in signal.evidence)


def test_a_topic_keeps_its_id_from_round_to_round():
    first = detect(burst("Velvet Router")).signals[0]
    later = detect(burst("velvet routers", 14)).signals[0]
    assert first.id == later.id


def test_rising_and_fading_are_told_from_steady():
    found = detect(
        burst("Quenlow", 8, days=range(7, 35, 3))
        + burst("Quenlow", 24)
        + burst("Drummock", 40, days=range(7, 35))
        + burst("Pellwick", 35, days=range(35))
    )
    assert list(stages(found).items()) == [("Quenlow", "rising"), ("Drummock", "fading")]


def test_one_channels_flood_is_no_signal_even_when_others_mention_it():
    flood = burst("Quenlow", 40, ["CH-1"]) + burst("Quenlow", 2, ["CH-2", "CH-3"], days=[6])
    assert detect(flood).signals == []


def test_channels_of_one_publisher_are_not_independent():
    publishers = dict.fromkeys(CHANNELS[:5], "One House")
    assert detect(burst("Quenlow"), publishers=publishers).signals == []


def test_one_release_in_many_channels_is_no_signal():
    assert detect(burst("Quenlow", 16, CHANNELS, story="S-release")).signals == []


def test_channels_that_join_late_make_no_signal():
    late = [f"LATE-{n}" for n in range(6)]
    assert detect(burst("Quenlow", 30, late), observed=dict.fromkeys(late, range(5))).signals == []


def test_a_gap_in_observation_is_not_fading():
    unseen = [f"GONE-{n}" for n in range(6)]
    found = detect(
        burst("Quenlow", 60, unseen, range(7, 35)), observed=dict.fromkeys(unseen, range(7, 35))
    )
    assert found.signals == []


def test_a_signal_is_found_when_each_channel_is_seen_on_some_days_only():
    seen = {id: [*range(5), *range(7 + n, 35, 2)] for n, id in enumerate(CHANNELS)}
    assert stages(detect(burst("Quenlow"), observed=seen)) == {"Quenlow": "emerging"}


def test_topics_spread_at_random_make_no_signal():
    rng = random.Random(1)
    noise = [
        report(filler(topic).title(), rng.choice(CHANNELS), rng.uniform(0, 34.9))
        for topic in range(80)
        for _ in range(10)
    ]
    found = detect(noise)
    assert found.basis.topics_tested >= 70
    assert found.signals == []


def test_two_names_in_the_same_stories_are_one_signal():
    (signal,) = detect(burst("Quenlow with Drummock")).signals
    assert set(signal.terms) == {"Quenlow", "Drummock"}


def test_a_surge_of_the_last_days_is_tested_on_those_days():
    steady = burst("velvet routing", 35, CHANNELS, days=range(35))
    (signal,) = detect(steady + burst("velvet routing", 16, CHANNELS, days=[0, 1])).signals
    assert (signal.stage, signal.tested_days, signal.counted_days) == ("rising", 3, 7)
    assert {cited.date for cited in signal.evidence} <= {day.date for day in signal.series[-3:]}


def test_a_topic_that_other_channels_still_carry_is_not_fading():
    late = [f"LATE-{n}" for n in range(4)]
    added = burst("Quenlow", 40, days=range(7, 35)) + burst("Quenlow", 12, late)
    assert detect(added, observed=dict.fromkeys(late, range(5))).signals == []


def test_a_domain_lists_only_its_strongest_signals_and_says_so():
    found = detect([o for n in range(27) for o in burst(filler(n).title(), 30)])
    assert len(found.signals) == 25
    assert found.basis.note.endswith("beyond 25 a domain: 2.")


def test_the_watch_list_holds_risers_then_the_most_covered_and_no_signal():
    found = detect(
        burst("Quenlow")
        + burst("Drummock", 4, CHANNELS[:2])
        + burst("Drummock", 1, ["CH-3"], days=[20])
        + burst("Pellwick", 35, days=range(35)),
        settings=SETTINGS.model_copy(update={"watch_per_domain": 6}),
    )
    assert [(s.label, s.unconfirmed_because) for s in found.watch if s.domain_ids == ["D01"]] == [
        ("Drummock", "fewer than 3 publishers took part in the change"),
        ("Pellwick", None),
    ]


def test_a_first_round_has_a_watch_list_and_says_what_is_missing():
    found = detect(burst("Quenlow", days=range(3)), days=3)
    assert found.signals == []
    assert (found.basis.days_held, found.basis.days_missing) == (3, 7)
    assert "Still needed: 7" in found.basis.note
    assert [signal.domain_ids for signal in found.watch] == [["D01"], ["D06"]]
    assert (found.watch[0].label, found.watch[0].p_value) == ("Quenlow", None)
    assert [point.observed for point in found.watch[0].series] == [False] * 32 + [True] * 3
    assert all(signal.evidence for signal in found.watch)


@pytest.mark.parametrize(("size", "days", "length"), [(0, 35, 0), (4, 35, 2), (4, 3, 4)])
def test_the_most_covered_fill_the_watch_list_only_until_there_is_a_test(size, days, length):
    added = [o for n in range(6) for o in burst(filler(n).title(), 35, days=range(days))]
    found = detect(added, days, SETTINGS.model_copy(update={"watch_per_domain": size}))
    assert sum(signal.domain_ids == ["D01"] for signal in found.watch) == length


def test_a_concept_takes_the_label_of_the_phrase_that_its_stories_use():
    def label(added):
        (signal,) = [s for s in detect(added).signals if s.kind == "topic"]
        return signal.label, signal.id

    routed = {"concepts": ("animal diseases",)}
    bird_flu = burst("bird flu", terms=("bird flu",), **routed)
    mixed = bird_flu[:6] + burst("swine fever", 6, terms=("swine fever",), **routed)
    (narrow, narrow_id), (broad, broad_id) = label(bird_flu), label(mixed)
    assert (narrow, broad, narrow_id) == ("bird flu", "animal diseases", broad_id)


def test_the_watch_list_leaves_out_thin_topics_and_the_domain_itself():
    def steady(label, stories):
        return burst(filler(label), stories, days=range(0, 35, 35 // stories), concepts=(label,))

    added = steady("AI computing", 35) + steady("chatbots", 35) + steady("photonics", 7)
    labels = [s.label for s in detect(added).watch if s.domain_ids == ["D01"]]
    assert labels == ["chatbots"]


def test_too_few_channels_are_named_as_the_reason():
    made = window([o for o in background() if o.entry.channel_id == "CH-1"])
    basis = signals_of(made).basis
    assert basis.days_missing == 0
    assert "3 independent channels" in basis.note


def test_an_empty_window_gives_an_empty_report():
    made = window([])
    found = signals_of(made)
    assert (found.signals, found.watch, found.basis.days_missing) == ([], [], 10)


def test_a_window_without_a_record_of_observed_days_still_has_a_watch_list():
    made = replace(window(burst("Quenlow")), observed_days={}, channels={})
    found = signals_of(made)
    assert found.signals == []
    assert [signal.label for signal in found.watch] == ["Quenlow"]
