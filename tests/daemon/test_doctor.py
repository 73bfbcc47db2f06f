import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from tcx.app.doctor import check_disk
from tcx.daemon.checkup import check_up
from tcx.inputs.config import default_config, load_config
from tests.servers import Reply, Server, Web


def test_init_changes_no_setting_and_never_overwrites(web, tcx):
    assert tcx("init").code == 0
    assert load_config().config == default_config()
    path = Path("tcx.yaml")
    switched_on = re.sub(r"(?m)^( +)#(?=\S)", r"\1", path.read_text("utf-8"))
    path.write_text(switched_on, "utf-8")
    assert "\n  lookback_days: 14" in switched_on
    assert load_config().config == default_config()
    assert tcx("init").code == 2
    assert path.read_text("utf-8") == switched_on


def examined(web, world=None, send=False, **fields):
    findings = list(check_up(web.request(**fields), world or web.world(), False, send))
    assert all(finding.fix for finding in findings if finding.status in ("fault", "warning"))
    return findings


def faults(web, **fields):
    return [finding.check for finding in examined(web, **fields) if finding.status == "fault"]


def test_a_sound_setup_asks_a_few_of_its_own_channels_and_writes_nothing(web):
    assert faults(web) == []
    assert len({site for site, _, _ in web.requests}) == 5
    assert not web.root.exists()


@pytest.mark.parametrize(
    ("settings", "fields", "check"),
    [
        ("sampling: {items: 3}", {}, "config"),
        ("schedule: {jobs: {a: {domain: AI}}}", {}, "config"),
        ("schedule: {cron: nightly}", {}, "schedule"),
        ("", {"catalog": ("nowhere",)}, "catalog"),
        ("", {"domains": "nowhere.yaml"}, "domains"),
        ("", {"root": Path("config.yaml/store")}, "disk"),
        ("notify: {urls: ['${UNSET}']}", {}, "notify"),
        ("notify: {urls: [nonsense]}", {}, "notify"),
        ("notify: {heartbeat_url: nonsense}", {}, "notify"),
        ("llm: {base_url: 'http://model.example/v1', api_key_env: UNSET}", {}, "model"),
    ],
)
def test_each_fault_is_found_alone(web, settings, fields, check):
    assert faults(web, config=web.config(settings), **fields) == [check]


def test_a_full_disk_a_damaged_store_and_a_dead_network(web, monkeypatch):
    (web.run().path / "news.md").write_text("changed")
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=5_000_000))
    for site in web.sites:
        site.status = 500
    assert faults(web) == ["disk", "store", "network"]


def translated(text):
    return json.dumps({"titles": [{"id": "D01-001", "translation": text}]})


@pytest.mark.parametrize(
    ("status", "content", "finish", "verdict"),
    [
        (200, translated("Norvik will build 12 battery plants in 2031"), "stop", "ok"),
        (200, translated("Norvik will build 21 battery plants"), "stop", "warning"),
        (200, "OK", "stop", "warning"),
        (200, "", "length", "fault"),
        (401, "", "stop", "fault"),
    ],
)
def test_the_model_is_asked_a_real_question(web, status, content, finish, verdict):
    choice = {"message": {"content": content}, "finish_reason": finish}
    reply = Reply(status, json.dumps({"choices": [choice]}))
    world = web.world(transport=Web({"/v1/chat/completions": reply}))
    config = web.config("llm: {base_url: 'http://model.example/v1', model: m}")
    assert [f.status for f in examined(web, world, config=config) if f.check == "model"] == [
        verdict
    ]


def test_notify_tries_each_url_and_a_fault_exits_with_1(web, tcx, monkeypatch):
    pytest.importorskip("apprise")
    flags = ["doctor", "--offline", "--catalog", web.catalog(), "--json"]
    with Server({"/hook": "", "/beat": [Reply(), Reply(404)]}) as server:
        monkeypatch.setenv("TCX_NOTIFY_URLS", f"json://127.0.0.1:{server.port}/hook")
        monkeypatch.setenv("TCX_HEARTBEAT_URL", server.url("/beat"))
        assert (tcx(*flags).code, server.paths) == (0, [])
        assert (tcx(*flags, "--notify").code, sorted(server.paths)) == (0, ["/beat", "/hook"])
        failed = tcx(*flags, "--notify")
    assert failed.code == 1
    assert "HTTP 404" in json.loads(failed.out)["checks"][-1]["detail"]


@pytest.mark.parametrize(
    "flags", [["--cron", "x"], ["--every", "5"], ["--timezone", "Mars"], ["--job", "x"]]
)
def test_the_daemon_refuses_bad_flags_before_it_writes(web, tcx, flags):
    done = tcx("daemon", "--catalog", web.catalog(), *flags)
    assert (done.code, "Fix:" in done.err, web.root.exists()) == (2, True, False)


def test_the_disk_check_warns_by_how_fast_the_store_grows(web, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=2_000_000_000))
    folder = web.root / "rounds/TCX-20260320-001"
    folder.mkdir(parents=True)
    with (folder / "observed.jsonl.gz").open("wb") as file:
        file.truncate(5_000_000)
        assert check_disk(web.root).status == "ok"
        file.truncate(20_000_000)
    found = check_disk(web.root)
    assert found.status == "warning"
    assert "At 20.0 MB a day, that lasts 100 days." in found.detail
