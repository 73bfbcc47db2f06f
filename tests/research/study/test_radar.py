"""Studies of the radar's own series."""

from types import SimpleNamespace

import pandas as pd
import pytest

from tcx.app.browse import StoredRounds
from tcx.research.study.data import radar


@pytest.fixture
def latest(demo_root):
    return StoredRounds(demo_root).open("latest").data


def counted(study):
    table = pd.read_csv(study.folder / "data/coverage.csv")
    return dict(zip(table.date, table.stories, strict=True))


@pytest.mark.parametrize(("flag", "field"), [("--signal", "id"), ("--term", "label")])
def test_a_signal_is_studied_on_its_own_series(study, demo_root, latest, flag, field):
    signal = latest.signals[0]
    study("new", flag, getattr(signal, field), "--root", demo_root)
    assert counted(study) == {day.date: day.stories for day in signal.series if day.observed}
    study("run", "--yes")
    assert "How fast has the coverage" in study.abstract
    assert signal.id in study.tex
    assert "Some of the stories that were counted" in study.tex


def test_a_tested_signal_is_compared_from_the_day_that_its_test_began(study, demo_root, latest):
    signal = latest.signals[0]
    study("new", "--signal", signal.id, "--root", demo_root)
    change = study.read("study.json")["stated_tasks"][1]
    assert change["options"] == {"at": signal.series[-signal.tested_days].date}


def test_a_much_covered_topic_is_found_by_its_name(study, demo_root, latest):
    topic = next(one for one in latest.watch if one.p_value is None)
    study("new", "--term", topic.label, "--root", demo_root)
    assert counted(study) == {day.date: day.stories for day in topic.series if day.observed}
    assert topic.id in study.read("study.json")["series_note"]


def test_a_development_is_studied_on_its_own_series(study, demo_root, latest):
    longest = max(latest.developments, key=lambda one: len(one.series))
    study("new", "--development", longest.id, "--root", demo_root)
    assert counted(study) == {day.date: day.stories for day in longest.series if day.observed}


@pytest.mark.parametrize(("first", "column"), [(40, radar.STORIES), (15, radar.RATE)])
def test_where_the_channels_read_vary_the_rate_is_studied(
    demo_root, latest, monkeypatch, first, column
):
    signal = latest.signals[0]
    days = [
        SimpleNamespace(date=day.date, channels_observed=first if n < 9 else 41)
        for n, day in enumerate(day for day in signal.series if day.observed)
    ]
    monkeypatch.setattr(radar, "term_series", lambda *_: SimpleNamespace(days=days))
    assert radar.signal_coverage(demo_root, "latest", signal.id).column == column


def test_a_term_still_has_its_rate(study, demo_root):
    study(
        "new",
        "--term",
        "quantum",
        "--root",
        demo_root,
        "--task",
        "forecast:stories per 100 channels",
    )
    study("run", "--yes")
    assert "coverage of “quantum”" in study.tex


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--term", "zzzz"), "No story"),
        (("--signal", "zzzz"), "has no signal"),
        (("--development", "zzzz"), "has no development"),
        (("--signal", "a", "--term", "b"), "given twice"),
    ],
)
def test_a_subject_that_the_radar_lacks_is_refused(study, demo_root, arguments, said):
    assert said in study("new", *arguments, "--root", demo_root, code=2).err
