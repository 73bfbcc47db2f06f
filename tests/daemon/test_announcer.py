import json
import subprocess
import sys
import time
from datetime import timedelta

import pytest

from tcx.daemon.notify.announcer import Announcer, Outcome, make_and_announce
from tcx.daemon.notify.delivery import message_targets
from tcx.errors import InputError, LockedError, NothingCollectedError, TcxError
from tcx.inputs.config import default_config, load_config
from tcx.store.lock import hold_lock
from tests.mini_web import DAY, DOMAINS
from tests.servers import Reply, Server, drip, hang

pytest.importorskip("apprise")

SECRET = "s3cret-t0ken"
SETTINGS = default_config().notify


class Hook(Server):
    def __init__(self):
        super().__init__({f"/{SECRET}": "", f"/beat/{SECRET}": ""})
        self.address = f"json://127.0.0.1:{self.port}/{SECRET}"
        self.environ = {
            "TCX_NOTIFY_URLS": self.address,
            "TCX_HEARTBEAT_URL": self.url(f"/beat/{SECRET}"),
        }

    @property
    def messages(self):
        return [json.loads(seen.body) for seen in self.seen if seen.method == "POST"]

    @property
    def alerts(self):
        return [message["title"] for message in self.messages if "TCX-" not in message["title"]]

    @property
    def heartbeats(self):
        return self.paths.count(f"/beat/{SECRET}")


@pytest.fixture
def hook():
    with Hook() as server:
        yield server


def run(web, hook, **fields):
    return make_and_announce(web.request(**fields), web.world(environ=hook.environ))[-1]


def test_a_plain_full_notifies_and_writes_no_secret(web, hook, tcx):
    for site in web.sites:
        hook.routes[f"/{site.id}"] = site.body()
        site.extra["url_pattern"] = hook.url(f"/{site.id}")
    beat = hook.environ["TCX_HEARTBEAT_URL"]
    config = web.config(
        f"notify: {{urls: ['{hook.address}', '${{UNSET}}'], heartbeat_url: '{beat}'}}"
    )
    flags = ["--catalog", web.catalog(), "--domains", DOMAINS, "--as-of", DAY, "--config", config]
    done = tcx("full", *flags, "--json")
    [message] = hook.messages
    assert (done.code, hook.heartbeats) == (0, 1)
    assert json.loads(done.out)["round_id"] in message["title"]
    assert "/news/story-" in message["message"]
    assert "UNSET is not set" in done.err
    written = b"".join(path.read_bytes() for path in web.root.rglob("*") if path.is_file())
    assert SECRET not in written.decode("latin-1") + done.out + done.err
    assert SECRET not in repr(load_config(config).config)
    tcx("full", *flags, "--no-notify")
    assert (len(hook.messages), hook.heartbeats) == (1, 1)


@pytest.mark.parametrize(
    "text",
    [
        *("notify: URL", "notify: {urls: {a: URL}}", "notify: {heartbeat_url: [URL]}"),
        *("notify: {urls: [{url: [URL]}]}", "notify: {urls: [{url: x, alerts: URL}]}"),
    ],
)
def test_a_misplaced_url_is_not_quoted(web, text):
    with pytest.raises(InputError) as caught:
        load_config(web.config(text.replace("URL", f"'json://h/{SECRET}'")))
    assert SECRET not in str(caught.value)


def test_each_target_gets_the_digest_that_it_asks_for(web, hook):
    for site in web.sites[:3]:
        site.post("Corven Labs opens an office in Lisbon")
    config = web.config(f"""
follow: [Corven Labs]
notify:
  urls:
    - {{url: '${{HOOK}}', domains: [gadgets, shipping], alerts: false}}
    - {{url: '{hook.address}', follow: corven labs}}
    - {{url: '{hook.address}', domains: shipping}}
""")
    hook.environ = {"HOOK": hook.address}
    result = run(web, hook, config=config, all_channels=True)
    followed, gadgets = sorted(hook.messages, key=lambda message: message["title"])
    told = [
        [word for word in ("widget", "gadget", "lisbon") if word in message["message"].lower()]
        for message in (followed, gadgets)
    ]
    assert told == [["lisbon"], ["gadget"]]
    assert "lacks the domain shipping" in gadgets["message"]
    assert any("notify.urls[2]: this round has none" in str(event) for event in web.events)
    assert [target["url"] for target in result.manifest.policy["notify"]["urls"]] == ["${HOOK}"]
    with pytest.raises(InputError):
        run(web, hook, config=config, catalog=("nowhere",))
    assert len(hook.alerts) == 2


def test_one_variable_may_hold_several_urls():
    environ = {"TCX_NOTIFY_URLS": "json://a/x, mailto://b?to=c,d\nntfy://e"}
    urls = [target.url for target in message_targets(SETTINGS, environ)]
    assert urls == ["json://a/x", "mailto://b?to=c,d", "ntfy://e"]


def test_a_failure_alerts_once_until_a_run_succeeds(web, hook):
    for _ in range(2):
        with pytest.raises(NothingCollectedError):
            run(web, hook, domains="Zebras=zebra")
    assert hook.heartbeats == 0
    run(web, hook)
    with pytest.raises(InputError):
        run(web, hook, catalog=("nowhere",))
    assert hook.alerts == ["tcx: the run failed", "tcx: recovered", "tcx: the run failed"]
    assert "Nothing was collected" in hook.messages[0]["message"]


def test_a_broken_config_still_finds_its_urls(web, hook):
    hook.environ = {"HOOK": hook.address}
    broken_elsewhere = web.config("sampling: [\nnotify:\n  urls: ['${HOOK}']\n  digest: maybe\n")
    with pytest.raises(InputError):
        run(web, hook, config=broken_elsewhere)
    run(web, hook, config=web.config("notify: {urls: ['${HOOK}']}"))
    with pytest.raises(InputError):
        run(web, hook, config=web.config("notify: {urls: ['${HOOK}'"))
    assert hook.alerts == ["tcx: the run failed", "tcx: recovered", "tcx: the run failed"]


def test_a_daemon_that_cannot_start_says_so_once(web, hook, tcx, monkeypatch):
    monkeypatch.setenv("TCX_NOTIFY_URLS", hook.address)
    assert [tcx("daemon", "--catalog", "nowhere").code for _ in range(2)] == [2, 2]
    assert hook.alerts == ["tcx: the daemon could not start"]


def test_a_locked_store_is_no_incident(web, hook):
    with hold_lock(web.root, "tcx full"), pytest.raises(LockedError):
        run(web, hook)
    assert hook.seen == []


def test_with_nobody_to_tell_nothing_is_written(web):
    with pytest.raises(InputError):
        make_and_announce(web.request(catalog=("nowhere",)), web.world())
    assert not web.root.exists()


def test_channels_alert_once_and_recover(web, hook):
    web.sites[4:] = []
    failing, quiet = web.sites[:2]
    config = web.config("notify: {failing_after_days: 2, quiet_after_days: 1}")
    told = []
    for number in range(4):
        day = DAY + timedelta(days=number)
        failing.status = 500 if number < 3 else 200
        web.publish(day)
        if number < 3:
            del quiet.posts[2:]
        run(web, hook, as_of=day, all_channels=True, config=config)
        told.append(len(hook.alerts))
    assert told == [0, 1, 1, 2]
    assert hook.alerts == ["tcx: 2 channels failing or gone quiet", "tcx: 2 channels recovered"]
    [text] = [m["message"] for m in hook.messages if m["title"] == hook.alerts[0]]
    assert "CH-01: failed on 2 days" in text
    assert "CH-02: answers, but has had no news for 2 days" in text


def test_an_alert_that_was_lost_is_sent_again(web, hook):
    hook.routes[f"/{SECRET}"] = [Reply(500), Reply()]
    failure = Outcome("default", web.root, error=TcxError("No network."))
    sent = [Announcer(hook.environ).announce(failure, SETTINGS) for _ in range(3)]
    assert [[bool(one.error) for one in each] for each in sent] == [[True], [False], []]


def test_a_daemon_remembers_an_incident_that_it_cannot_save(web, hook):
    (web.root / "alerts.json").mkdir(parents=True)
    announcer = Announcer(hook.environ)
    for _ in range(2):
        announcer.announce(
            Outcome("default", web.root, broken_inputs=TcxError("x"), next_try="y"), SETTINGS
        )
    assert hook.alerts == ["tcx: an edit broke the config or catalog"]


@pytest.mark.parametrize("reply", [hang, Reply(500)])
def test_a_bad_service_neither_fails_nor_stalls(demo_copy, hook, reply):
    hook.routes = dict.fromkeys(hook.routes, reply)
    outcome = Outcome("default", demo_copy, "TCX-20260612-001")
    started = time.monotonic()
    sent = Announcer(hook.environ).announce(
        outcome, SETTINGS.model_copy(update={"timeout_sec": 0.3})
    )
    assert time.monotonic() - started < 3
    assert [(one.name, bool(one.error)) for one in sent] == [("digest", True), ("heartbeat", True)]
    assert SECRET not in " ".join(map(str, sent))


def test_an_endless_answer_does_not_hold_up_the_exit(web, hook):
    hook.routes[f"/{SECRET}"] = drip
    config = web.config(f"notify: {{urls: '{hook.address}', timeout_sec: 0.5}}")
    # Loaded beforehand, so that the short deadline is spent on the request.
    script = "import apprise, tcx.cli.main as m; apprise.Apprise().add('json://h'); m.main()"
    command = [sys.executable, "-c", script, "daemon", "--config", config, "--catalog", "nowhere"]
    assert subprocess.run(command, capture_output=True, timeout=60).returncode == 2
    assert len(hook.messages) == 1


def test_a_missing_apprise_gives_the_install_line(web, hook, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    assert run(web, hook).path.is_dir()
    assert any('pip install ".[notify]"' in getattr(event, "text", "") for event in web.events)
    assert hook.heartbeats == 1
