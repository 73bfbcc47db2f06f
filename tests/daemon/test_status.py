import json
import re
from datetime import date, timedelta

import pytest

from tcx.app.channel_health import judge_channel
from tcx.daemon.overview import overdue_at, survey
from tcx.daemon.schedule import Schedule
from tcx.errors import TcxError
from tcx.inputs.config import default_config
from tcx.model.channels import ChannelHealth
from tcx.store.lock import hold_lock
from tests.builders import channel
from tests.daemon.simulation import Simulation, at


def test_status_reads_a_locked_store_and_changes_nothing(web, tcx):
    web.sites[0].status = 500
    round_id = web.run(all_channels=True).data.round_id
    (web.root / "history.db").unlink()
    with hold_lock(web.root, "tcx full"):
        text = tcx("status")
    before = sorted(web.root.rglob("*"))
    document = json.loads(tcx("status", "--json").out)
    assert sorted(web.root.rglob("*")) == before
    assert text.code == 0
    assert round_id in text.out
    assert "CH-01 Outlet CH-01: failed on 1 day" in text.out
    assert document["last_round"]["id"] == document["latest_round_id"] == round_id
    assert [found["channel_id"] for found in document["failing_channels"]] == ["CH-01"]
    del web.sites[0]
    web.catalog()
    assert json.loads(tcx("status", "--json").out)["failing_channels"] == []


def test_check_fails_for_a_missing_stale_or_damaged_round(web, tcx):
    assert (tcx("status").code, tcx("status", "--check").code) == (0, 1)
    assert not web.root.exists()
    path = web.run().path
    made = at("2026-03-20T23:59:59")
    ages = [survey(None, None, None, made + timedelta(hours=h))[0].stale for h in (25, 27)]
    assert ages == [False, True]
    config = web.config("schedule: {stale_after_hours: 100000}")
    assert tcx("status", "--check", "--config", config).code == 0
    assert tcx("status", "--check", "--config", config, "--max-age", "1s").code == 1
    (path / "news.md").write_text("changed")
    assert tcx("status", "--check", "--config", config).code == 1


def test_metrics_are_well_formed(demo_root, tcx):
    lines = tcx("status", "--prometheus", "--root", demo_root).out.splitlines()
    samples = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r'tcx_\w+\{(\w+="[^"]*",?)+\} [\d.]+', line) for line in samples)
    assert f'tcx_rounds{{root="{demo_root.as_posix()}"}} 2' in samples
    assert all(f"# TYPE {line.partition('{')[0]} gauge" in lines for line in samples)


def test_a_running_daemon_is_seen_even_through_a_broken_config(web):
    seen = []
    jobs = Simulation(web, "schedule: {timezone: UTC, retries: 0, jobs: {a: , b: }}")
    jobs.errors = [None, TcxError("No network.")]
    jobs.events["2026-01-01T09:00"] = lambda: seen.extend(
        survey(web.config("{"), web.root, None, jobs.now)
    )
    jobs.serve("2026-01-01T12:00")
    assert (seen[0].daemon_running, seen[0].next_run) == (True, at("2026-01-02T02:30"))
    assert seen[0].problems == ("The job b is overdue: No network.",)
    assert "not valid YAML" in seen[0].config_fault
    assert not survey(None, web.root, None, jobs.now)[0].daemon_running


@pytest.mark.parametrize(
    ("when", "by_daemon", "overdue"),
    [
        ({"cron": "30 2 * * *"}, True, "2026-01-03T04:30"),
        ({"cron": "30 2 * * *"}, False, "2026-01-03T08:00"),
        ({"cron": "0 6 * * mon-fri"}, True, "2026-01-05T08:00"),
        ({"every": "30m"}, True, "2026-01-02T07:00"),
    ],
)
def test_staleness_follows_the_schedule(when, by_daemon, overdue):
    friday = at("2026-01-02T06:00")
    assert overdue_at(Schedule(timezone="UTC", **when), friday, by_daemon) == at(overdue)


@pytest.mark.parametrize(
    ("news", "met", "quiet"),
    [
        ([10, 9, 8, 7], 10, True),
        ([9, 8, 7, 6], 10, False),
        ([34, 27, 20, 13], 40, False),
        ([42, 35, 28, 21], 40, True),
        ([402, 401, 400], 10, False),
        ([], 100, False),
    ],
)
def test_quiet_is_judged_by_a_channels_own_rhythm(news, met, quiet):
    def ago(days):
        return date(2026, 6, 1) - timedelta(days=days)

    health, settings = ChannelHealth(ago(0), ago(0)), default_config().notify
    assert bool(judge_channel(channel(), health, ago(met), [*map(ago, news)], settings)) == quiet
