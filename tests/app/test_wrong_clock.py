"""Rounds made with the clock ahead or behind, or with a mistyped --as-of."""

import json
from datetime import UTC, datetime, time, timedelta

import pytest

from tcx.app.doctor import check_store
from tcx.app.pipeline import make_rounds
from tcx.daemon.overview import survey
from tcx.errors import TcxError
from tcx.store.disk import read_folder
from tcx.store.round_folder import RoundFolder
from tests.mini_web import DAY, MiniWeb


def at(days):
    return datetime.combine(DAY + timedelta(days=days), time(23), UTC)


def run_at(web, days, **flags):
    request = web.request(**{"as_of": None} | flags)
    return list(make_rounds("full", request, web.world(clock=lambda: at(days))))[-1]


def latest_id(web):
    return RoundFolder(web.root / "latest").stated_id


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return MiniWeb(tmp_path, sites=4)


def test_a_round_from_the_future_blocks_no_later_one_and_is_named(web, tcx):
    run_at(web, 0)
    future = run_at(web, 9).path
    files = read_folder(future)
    [before] = survey(None, None, None, at(1))
    assert future.name in before.problems[0]
    assert before.store.last.id == "TCX-20260320-001"
    assert (diagnosis := check_store(web.root, at(1))).status == "fault"
    assert future.name in diagnosis.detail

    result = run_at(web, 2)
    assert latest_id(web) == result.path.name == "TCX-20260322-001"
    assert future.name in result.notes[0]
    assert read_folder(future).items() > files.items()
    assert not (web.root / "kept").exists()
    assert tcx("verify").code == 0
    assert not survey(None, None, None, at(2))[0].problems
    assert survey(None, None, None, at(5))[0].stale
    assert future.name in tcx("status").out
    assert json.loads(tcx("status", "--json").out)["misdated_rounds"] == [future.name]
    assert future.name in check_store(web.root, at(2)).detail

    # Nor does it come back when its day arrives.
    result = run_at(web, 9)
    assert result.path.name == "TCX-20260329-002"
    assert result.data.changes.previous_round == "TCX-20260322-001"


def test_a_misdated_round_can_be_taken_back(web):
    future = run_at(web, 3).path
    run_at(web, 1)
    (future / "MISDATED.txt").unlink()
    assert run_at(web, 4).data.changes.previous_round == future.name


def test_a_mistyped_as_of_leaves_latest_and_the_archive_alone(web):
    config = web.config("collection: {lookback_days: 500}")
    first = run_at(web, 0).path
    result = run_at(web, 0, as_of=DAY.replace(year=2027), config=config)
    assert "is in the future" in result.notes[0]
    assert latest_id(web) == first.name
    assert first.is_dir()
    assert run_at(web, 1).path.name == latest_id(web)


def test_a_clock_that_is_behind_fails_the_run_and_costs_no_round(web):
    run_at(web, 0)
    before = read_folder(web.root / "rounds")
    with pytest.raises(TcxError, match="clock seems to be behind"):
        run_at(web, -400)
    assert read_folder(web.root / "rounds") == before
    assert latest_id(web) == "TCX-20260320-001"


def test_a_clock_far_ahead_is_suspected_when_all_news_is_old(web):
    with pytest.raises(TcxError, match="clock, which says 2027-03-20"):
        run_at(web, 365)
