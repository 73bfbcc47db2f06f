"""Each released exit code, provoked as a user would meet it."""

import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from filelock import FileLock

import tcx as api
from tests.compatibility.surface import FEED, PROJECT
from tests.mini_web import write_catalog
from tests.servers import Reply, Server, hang

RUN = ["full", "--catalog", "own", "--as-of", "2026-03-22"]


@pytest.fixture
def server(released):
    with Server({"/feed": FEED}) as server:
        write_catalog(Path("own"), [{"id": "A", "name": "A", "url_pattern": server.url("/feed")}])
        yield server


def test_a_failed_gate_gives_0_or_with_strict_3(tcx, server):
    assert tcx(*RUN).code == 0
    assert api.open_store().read().verdict == "failed"
    assert tcx(*RUN, "--strict").code == 3


def test_nothing_collected_gives_1(tcx, server):
    server.routes["/feed"] = Reply(404)
    assert tcx(*RUN).code == 1
    assert tcx("channels", "check", server.url("/feed")).code == 1
    with pytest.raises(api.NothingCollectedError):
        api.run(catalog="own", as_of="2026-03-22")


def test_a_stale_or_damaged_store_gives_1(tcx, released):
    assert tcx("status", "--check").code == 1
    Path(".tcx/rounds/TCX-20260310-001/news.md").write_text("changed", "utf-8")
    assert tcx("verify").code == 1


@pytest.mark.parametrize(
    "line",
    [
        "rounds --no-such-flag",
        "show 1999-01-01",
        "full --catalog missing",
        "full --catalog missing --as-of tomorrow",
        "study status --workspace missing",
    ],
)
def test_bad_input_gives_2(tcx, released, line):
    outcome = tcx(*line.split(), "--json")
    assert outcome.code == json.loads(outcome.out)["exit_code"] == 2


def test_a_held_lock_gives_4(tcx, server):
    # The lock's name is public too: two versions of tcx must keep each other out.
    with FileLock(".tcx/.lock"):
        assert tcx(*RUN).code == 4
        with pytest.raises(api.LockedError) as raised:
            api.run(catalog="own")
    assert raised.value.problem
    assert raised.value.fix


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_stopped_run_gives_128_plus_the_signal(server, released, number, code):
    asked = threading.Event()
    server.routes["/feed"] = lambda seen: asked.set() or hang
    places = ["--catalog", released / "own", "--root", released / ".tcx"]
    with subprocess.Popen(
        [sys.executable, "-m", "tcx", "full", "--domains", "energy", *places],
        cwd=PROJECT,
        # A shell's background job starts with SIGINT ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        asked.wait(60)
        run.send_signal(number)
        assert run.wait(60) == code
