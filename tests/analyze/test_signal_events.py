"""Signals that name the event: developments, drivers, the calendar, and lasting ids."""

from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from tcx.analyze.changes import changes_since, with_earlier_ids
from tests.analyze.trend_windows import CHANNELS, burst, detect, filler, report
from tests.builders import observation

# Any three of these tie a story to the others, and no phrase recurs.
FLOOD = ("levee", "breach", "sandbags", "evacuees", "dykes")
BONDS = ("yields", "auction", "bonds", "lenders", "gilts")


def on(words, days, name="", **fields):
    """One story for each of `days`, each in its own words."""
    found = []
    for n, day in enumerate(days):
        own = [f"{words[(n + k) % len(words)]} of the" for k in (0, 2, 4, 1)]
        title = f"the {' '.join(own)} {name} and {filler(f'{words} {day} {n}')}"
        found.append(observation(title, CHANNELS[n % 8], day + n / 1000, **fields))
    return found


def running_story(days):
    """One story that other publishers go on reporting, and two that follow it up."""
    return on(FLOOD, days, story="S-main") + on(FLOOD[::-1], [0.5, 1.5])


def test_a_story_that_runs_on_is_a_signal_of_its_development_under_a_real_headline():
    added = running_story([0, 1, 2, 3, 4, 5])
    (signal,) = detect(added).signals
    assert (signal.kind, signal.stage) == ("development", "emerging")
    assert signal.label == signal.driver.title == signal.evidence[0].title
    assert signal.label in {o.entry.title for o in added}
    assert (signal.driver.story_id, signal.driver.publishers) == ("S-main", 6)
    assert signal.development_id


def test_one_days_pile_up_is_no_signal():
    assert detect(running_story([0] * 8)).signals == []


def test_a_slow_rise_is_tested_over_two_weeks():
    past = on(FLOOD[::-1], [16, 25, 33])
    (signal,) = detect(past + on(FLOOD, range(14))).signals
    assert (signal.kind, signal.tested_days, signal.counted_days) == ("development", 14, 14)
    assert (signal.recent_stories, signal.baseline_stories) == (14, 3)


def test_a_steady_development_is_no_signal_though_only_its_last_weeks_are_linked():
    assert detect(on(FLOOD, [day / 2 for day in range(70)])).signals == []


def test_a_topic_says_which_development_drove_it():
    concept = {"concepts": ("river defences",)}
    driving = [replace(o, routes=report("", **concept).routes) for o in on(FLOOD, [0, 1, 2, 3] * 2)]
    (signal,) = detect(driving + burst(filler(1), 3, days=[4, 5, 6], **concept)).signals
    assert (signal.kind, signal.label) == ("topic", "river defences")
    assert signal.driver.title in {o.entry.title for o in driving}
    assert (signal.driver_stories, signal.recent_stories) == (8, 11)
    assert signal.development_id


def test_a_familiar_name_with_unrelated_news_is_only_watched():
    found = detect(burst("Quenlow", 28, CHANNELS, range(7, 35)) + burst("Quenlow", 24, CHANNELS))
    assert found.signals == []
    (watched,) = [topic for topic in found.watch if topic.label == "Quenlow"]
    assert watched.q_value < 0.1
    assert watched.unconfirmed_because == "its stories are on unrelated subjects"


@pytest.mark.parametrize(("second_domain", "is_topic"), [("D01", True), ("D06", False)])
def test_a_name_for_two_things_is_not_one_topic(second_domain, is_topic):
    added = on(FLOOD, range(7), "Quenlow") + on(BONDS, range(7), "Quenlow", domains=[second_domain])
    assert ("Quenlow" in [found.label for found in detect(added).signals]) == is_topic


@pytest.mark.parametrize(
    ("summary", "occasion"),
    [
        ("Its second-quarter earnings beat forecasts.", "an earnings day"),
        ("Crowds will gather for the solar eclipse.", "a scheduled event"),
    ],
)
def test_a_date_in_the_calendar_says_so_and_ranks_last(summary, occasion):
    found = detect(burst("Quenlow", 24, summary=summary) + burst("Drummock", 8))
    assert [(s.label, s.scheduled) for s in found.signals] == [
        ("Drummock", None),
        ("Quenlow", occasion),
    ]


@cache
def some_signal():
    return detect(burst("Quenlow")).signals[0]


def signal(id, label, *terms, **fields):
    plain = {"id": id, "label": label, "terms": [label, *terms], "development_id": None}
    return some_signal().model_copy(update=plain | fields)


def night(*signals):
    return SimpleNamespace(
        **dict.fromkeys(("watch", "items", "developments"), ()),
        signals=signals,
        mode="full",
        round_id="TCX-20260319-001",
        evidence_until="2026-03-19",
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"label": "Kimi"}, {"label": "Kimi K3"}),
        ({"label": "Kimi K3"}, {"label": "Kimi"}),
        ({"label": "Kimi"}, {"label": "A headline", "terms": ["Kimi"], "kind": "development"}),
        (
            {"label": "A headline", "kind": "development", "development_id": "DV-1"},
            {"label": "open models", "development_id": "DV-1"},
        ),
    ],
)
def test_a_signal_keeps_its_id_under_another_label(before, after):
    previous = night(signal("T-old", **before))
    signals = with_earlier_ids([signal("T-new", **after), signal("T-other", "Drummock")], previous)
    assert [found.id for found in signals] == ["T-old", "T-other"]
    changes = changes_since(previous, night(*signals), None)
    assert (changes.new_signal_ids, changes.ended_signal_labels) == (["T-other"], [])


def test_an_id_goes_to_one_signal_and_one_that_was_taken_in_has_not_ended():
    previous = night(signal("T-1", "Kimi"), signal("T-2", "Moonshot"), signal("T-3", "Quenlow"))
    now = [signal("T-4", "Kimi K3"), signal("T-1", "Kimi", "Moonshot")]
    signals = with_earlier_ids(now, previous)
    assert [found.id for found in signals] == ["T-4", "T-1"]
    assert changes_since(previous, night(*signals), None).ended_signal_labels == ["Quenlow"]
