"""Studies of the radar's own series."""

import pandas as pd
import pytest

from tcx.app.browse import StoredRounds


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
