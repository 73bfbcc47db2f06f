import json
import os
from datetime import date, timedelta

import pytest

from tcx.daemon.schedule import Schedule
from tcx.errors import InputError, LockedError, StoreError, TcxError
from tcx.store import store as store_module
from tcx.store.store import Store, open_for_writing
from tcx.store.verify import find_damage
from tests.daemon.simulation import Simulation, at, tiny_round

NIGHTLY = "inputs: {domains: AI}\nschedule:\n  timezone: UTC\n"


@pytest.fixture(autouse=True)
def _no_syncing(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def nightly(web):
    return Simulation(web, NIGHTLY)


@pytest.mark.parametrize(
    ("zone", "cron", "start"),
    [
        # 02:30 is skipped in March and comes twice in October.
        ("Europe/Berlin", "30 2 * * *", "2025-12-31T23:00"),
        # 01:30 comes twice in November.
        ("America/New_York", "30 1 * * *", "2026-01-01T05:00"),
        # Half an hour is skipped in October, and the date is never UTC's.
        ("Australia/Lord_Howe", "15 2 * * *", "2025-12-31T13:00"),
    ],
)
def test_a_year_gives_one_round_a_night_in_the_right_folders(web, monkeypatch, zone, cron, start):
    year = Simulation(web, f"schedule: {{cron: '{cron}', timezone: {zone}}}", start)
    daemon = year.daemon()
    year.end = year.now + timedelta(days=365)
    # For speed, the inputs are read once, and the store is listed and archived every 73rd night.
    monkeypatch.setattr(year.inputs, "reload", lambda admit: None)
    with open_for_writing(web.root, 90, "a test") as store:

        def add(prepared, moment, on_report):
            round_id, files = tiny_round(store, moment, "default")
            on_report({"kind": "started", "round_id": round_id, "channels": 0})
            if len(year.runs) % 73:
                store_module.disk.place_folder(
                    store.layout.rounds / round_id, files, store.layout.staging
                )
            else:
                store.add_round(round_id, files, publish=True)
                store.archive(moment.date())

        year.store = add
        daemon.serve()

    days = [date(2026, 1, 1) + timedelta(days=n) for n in range(365)]
    expected = {
        f"TCX-{day:%Y%m%d}-001": "rounds"
        if day >= date(2026, 10, 2)
        else f"archive/2026-Q{(day.month + 2) // 3}"
        for day in days
    }
    store = Store(web.root, 90)
    assert len(year.runs) == 365
    assert {n: store.layout.relative(path.parent) for n, path in store.folders.items()} == expected
    assert store.latest.id == "TCX-20261231-001"
    assert find_damage(store) == []


def test_a_sleep_is_followed_by_one_catch_up(nightly):
    nightly.events["2026-01-01T20:00"] = nightly.jump("2026-01-05T09:00")
    nightly.serve("2026-01-06T12:00")
    assert nightly.times == ["01 02:30", "05 09:00", "06 02:30"]
    assert "Catching up" in nightly.logged("run_started")[1]["message"]


def test_a_restart_catches_up_once_and_never_repeats(nightly):
    nightly.serve("2026-01-01T02:32")
    nightly.serve("2026-01-01T12:00")
    nightly.now = at("2026-01-04T09:00")
    nightly.serve("2026-01-04T10:00")
    nightly.serve("2026-01-04T11:00")
    assert nightly.times == ["01 02:30", "04 09:00"]


def test_a_time_missed_before_any_round_is_caught_up(nightly):
    nightly.serve("2026-01-01T01:00")
    nightly.now = at("2026-01-01T08:00")
    nightly.serve("2026-01-01T09:00")
    assert nightly.times == ["01 08:00"]


@pytest.mark.parametrize(("stored", "runs"), [(True, 1), (False, 2)])
def test_dying_in_a_run_neither_loses_nor_doubles_its_round(nightly, stored, runs):
    def die(prepared, moment, on_report):
        on_report({"kind": "started", "round_id": "TCX-20260101-001", "channels": 0})
        if stored:
            Simulation.store(nightly, prepared, moment, on_report)
        raise SystemExit

    nightly.store = die
    with pytest.raises(SystemExit):
        nightly.serve("2026-01-01T12:00")
    del nightly.store
    nightly.serve("2026-01-01T12:00")
    assert len(nightly.runs) == runs
    assert [outcome.round_id for outcome in nightly.outcomes] == ["TCX-20260101-001"]


def test_an_interrupted_run_is_no_failure_and_is_made_up(nightly):
    nightly.errors = [TcxError("The run was interrupted.")]
    nightly.serve("2026-01-01T02:30:30")
    assert nightly.outcomes == []
    nightly.serve("2026-01-01T12:00")
    assert nightly.times == ["01 02:30", "01 02:31"]


def test_retries_back_off_and_begin_afresh_each_night(nightly):
    nightly.errors = [TcxError("No network.")] * 4 + [RuntimeError("a bug")]
    nightly.serve("2026-01-02T12:00")
    first_night = ["01 02:30", "01 02:36", "01 02:47", "01 03:08"]
    assert nightly.times == [*first_night, "02 02:30", "02 02:36"]
    assert [bool(outcome.error) for outcome in nightly.outcomes] == [True] * 5 + [False]


def test_an_interval_keeps_its_grid_and_runs_never_overlap(nightly):
    every = Schedule(every="30m")
    nightly.serve("2026-01-01T00:45", schedule=every)
    nightly.run_takes = timedelta(minutes=70)
    nightly.serve("2026-01-01T02:10", schedule=every)
    nightly.run_takes = timedelta(minutes=1)
    nightly.serve("2026-01-01T02:45", schedule=every)
    assert nightly.times == ["01 00:00", "01 00:30", "01 01:00", "01 02:10", "01 02:30"]


def test_now_adds_a_run_and_keeps_the_scheduled_one(nightly):
    nightly.serve("2026-01-01T12:00", run_now=True)
    assert nightly.times == ["01 00:00", "01 02:30"]


def test_a_clock_set_back_a_little_repeats_nothing_and_a_lot_stalls_nothing(nightly):
    nightly.events["2026-01-01T02:40"] = nightly.jump("2026-01-01T02:00")
    nightly.serve("2026-01-01T12:00")
    nightly.now = at("2025-06-10T12:00")
    nightly.serve("2025-06-11T12:00")
    assert nightly.times == ["01 02:30", "11 02:30"]


@pytest.mark.parametrize(
    "damage",
    [
        "",
        '{"format_version": 1, "jobs": {"def',
        "[]",
        '{"format_version": 1, "jobs": {"default": '
        '{"schedule": {"cron": "x"}, "served": "2026-01-01T00:00:00Z"}}}',
    ],
)
def test_damaged_state_falls_back_on_the_stored_rounds(nightly, web, damage):
    nightly.serve("2026-01-01T03:00")
    for start in ("2026-01-01T04:00", "2026-01-03T04:00"):
        (web.root / "daemon.json").write_text(damage)
        nightly.now = at(start)
        nightly.serve(f"{start}:30")
    assert nightly.times == ["01 02:30", "03 04:00"]
    assert len(nightly.logged("state_damaged")) == 2
    assert json.loads((web.root / "daemon.json").read_text())["format_version"] == 1


def test_newer_state_is_refused_and_unwritable_state_is_survived(nightly, web):
    web.root.mkdir()
    (web.root / "daemon.json").write_text('{"format_version": 2}')
    with pytest.raises(StoreError, match="newer tcx"):
        nightly.serve("2026-01-02")
    (web.root / "daemon.json").unlink()
    (web.root / "daemon.json").mkdir()
    nightly.serve("2026-01-03")
    assert nightly.times == ["01 02:30", "02 02:30"]


def test_a_second_daemon_is_refused(nightly, web):
    def second():
        with pytest.raises(LockedError, match="another tcx daemon"):
            Simulation(web, NIGHTLY).serve("2026-01-02")

    nightly.events["2026-01-01T01:00"] = second
    nightly.serve("2026-01-01T12:00")
    assert (nightly.events, nightly.times) == ({}, ["01 02:30"])


JOBS = """
schedule:
  timezone: UTC
  jobs:
    ai: {domains: AI}
    ports: {domains: shipping, root: ports, cron: "0 6 * * fri", timezone: Asia/Seoul}
"""


def test_named_jobs_have_their_own_domains_root_and_zone(web):
    both = Simulation(web, JOBS)
    both.serve("2026-01-02T12:00")
    assert both.times == ["01 02:30", "01 21:00", "02 02:30"]
    assert [len(prepared.setup.domain_set.domains) for _, prepared in both.runs] == [1, 1, 1]
    assert both.runs[0][1].setup.domain_set.key != both.runs[1][1].setup.domain_set.key
    assert list(Store(web.folder / "ports", 90).folders) == ["TCX-20260102-001"]
    with pytest.raises(InputError, match="the jobs are ai, ports"):
        both.daemon(only=("prots",))


def test_an_edit_takes_effect_without_a_spurious_run(nightly, web):
    edited = NIGHTLY + "  cron: 0 9 * * *\nsampling: {items_per_domain: 3}"
    nightly.events["2026-01-01T15:00"] = lambda: web.config(edited)
    nightly.serve("2026-01-02T12:00")
    assert nightly.times == ["01 02:30", "02 09:00"]
    assert nightly.runs[1][1].setup.config.sampling.items_per_domain == 3


@pytest.mark.parametrize(
    "edit",
    [
        lambda web: web.config("schedule: ["),
        lambda web: web.config(""),
        lambda web: web.config(NIGHTLY + "  cron: 61 * * * *"),
        lambda web: (web.folder / "config.yaml").unlink(),
        lambda web: (web.folder / "catalog" / "channels" / "news.yaml").write_text("{"),
    ],
)
def test_a_broken_edit_is_reported_and_the_run_still_happens(nightly, web, edit):
    nightly.events["2026-01-01T01:00"] = lambda: edit(web)
    nightly.events["2026-01-01T15:00"] = lambda: (web.config(NIGHTLY), web.catalog())
    nightly.serve("2026-01-02T12:00")
    assert nightly.times == ["01 02:30", "02 02:30"]
    assert len(nightly.runs[0][1].setup.catalog.channels) == 12
    assert [bool(outcome.broken_inputs) for outcome in nightly.outcomes] == [True, False]
    assert nightly.logged("inputs_broken")


def test_the_catalog_is_reread_even_while_the_config_is_broken(nightly, web):
    web.sites.pop()
    nightly.events["2026-01-01T01:00"] = lambda: (web.config("{"), web.catalog())
    nightly.serve("2026-01-01T12:00")
    assert len(nightly.runs[0][1].setup.catalog.channels) == 11
