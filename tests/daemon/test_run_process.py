import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from filelock import FileLock

from tcx.app.request import RunRequest
from tcx.daemon.jobs import Flags, JobInputs
from tcx.daemon.run_process import run_in_child
from tcx.errors import LockedError, TcxError
from tcx.store.lock import hold_lock
from tests.mini_web import DOMAINS
from tests.servers import Server, hang

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

# Deaf to SIGTERM, like its own child, which holds a lock for as long as it lives.
STUBBORN = """
import fcntl, json, os, signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
if not os.fork():
    held = open("alive", "w")
    fcntl.flock(held, fcntl.LOCK_EX)
    print("\\x1etcx " + json.dumps({"kind": "started"}), flush=True)
time.sleep(60)
"""


def prepared(web, settings=""):
    request = RunRequest((web.catalog(),), DOMAINS, config=web.config(settings), root=web.root)
    return JobInputs(Flags(request))["default"]


def test_a_crash_is_a_failed_run_and_its_output_is_kept(web):
    reports = []
    with pytest.raises(TcxError, match="crashed with exit code 1"):
        run_in_child(prepared(web), reports.append, lambda: False, [sys.executable, "-c", "1/0"])
    assert "ZeroDivisionError" in reports[-1]["text"]


@posix
def test_the_time_limit_ends_a_run_and_all_that_it_started(web, monkeypatch):
    monkeypatch.setattr("tcx.daemon.run_process._GRACE_SEC", 0.05)
    job = prepared(web, "schedule: {time_limit_sec: 1}")
    with pytest.raises(TcxError, match="time limit of 1 s"):
        run_in_child(job, [].append, lambda: False, [sys.executable, "-S", "-c", STUBBORN])
    with FileLock(web.folder / "alive", timeout=5):
        pass


@contextmanager
def daemon(web, server, *flags):
    for site in web.sites:
        site.extra["url_pattern"] = server.url(f"/{site.id}")
    inputs = ["--catalog", web.catalog(), "--domains", DOMAINS]
    command = [sys.executable, "-m", "tcx", "daemon", "--every", "1h", "--json", *inputs, *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(process, event):
    for line in process.stderr:
        print(line, end="")  # Shown if the test fails.
        record = json.loads(line)
        assert record["level"] != "error", line
        if record["event"] == event:
            return record
    pytest.fail(f"the daemon ended before {event}")


@posix
def test_a_real_daemon_waits_for_a_manual_run_then_publishes_and_stops(web, monkeypatch):
    # Of these two, one always has another date than UTC.
    zone = "Pacific/Kiritimati" if datetime.now(UTC).hour >= 11 else "Etc/GMT+12"
    today = datetime.now(ZoneInfo(zone)).date()
    web.publish(today - timedelta(days=2))
    with Server({f"/{site.id}": site.body() for site in web.sites} | {"/beat": ""}) as server:
        monkeypatch.setenv("TCX_HEARTBEAT_URL", server.url("/beat"))
        with daemon(web, server, "--timezone", zone) as process:
            with hold_lock(web.root, "tcx full"):
                assert "Waiting for tcx full" in wait_for(process, "note")["message"]
            assert wait_for(process, "round_stored")["round_id"] == f"TCX-{today:%Y%m%d}-001"
            wait_for(process, "notified")
            process.send_signal(signal.SIGINT)
            assert process.wait(10) == 0
    assert server.paths.count("/beat") == 1
    assert (web.root / "latest" / "report.html").is_file()


@posix
@pytest.mark.parametrize(("name", "code"), [("SIGTERM", 0), ("SIGKILL", -9)])
def test_no_run_outlives_its_daemon(web, name, code):
    routes = {f"/{site.id}": hang for site in web.sites}
    with Server(routes) as server, daemon(web, server) as process:
        wait_for(process, "round_started")
        with pytest.raises(LockedError, match="scheduled job default"), hold_lock(web.root, "me"):
            pass
        asked = time.monotonic()
        process.send_signal(getattr(signal, name))
        assert process.wait(10) == code
        with FileLock(web.root / ".lock", timeout=10):
            assert time.monotonic() - asked < 10
