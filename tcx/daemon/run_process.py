"""Make one scheduled run in a child process, under a time limit.

The daemon calls `run_in_child`, which starts this module's `main`. The job goes to the child's
stdin, and reports of its progress come back on stdout.
"""

import json
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from tcx.app import request as events
from tcx.app.request import World, local_now
from tcx.errors import TcxError

if TYPE_CHECKING:
    from tcx.daemon.jobs import PreparedJob

# Starts a report. Any other output, such as a traceback, is logged as it is.
_REPORT_MARK = "\x1etcx "
COMMAND = (sys.executable, "-P", "-m", "tcx.daemon.run_process")
_POLL_SEC = 0.1
_GRACE_SEC = 3.0

Report = dict[str, Any]


def run_in_child(
    prepared: "PreparedJob",
    on_report: Callable[[Report], None],
    stopping: Callable[[], bool],
    command: Sequence[str] = COMMAND,
) -> None:
    """Run the job, and raise TcxError unless it ends well. No process of it outlives the call."""
    pickled_job = pickle.dumps(prepared)
    try:
        process = _start(command)
    except OSError as error:
        problem = f"The run's process could not be started: {error.strerror}."
        raise TcxError(problem, "check the free memory, and that tcx is still installed") from None
    reports: queue.SimpleQueue[Report | None] = queue.SimpleQueue()
    threading.Thread(target=_communicate, args=(process, pickled_job, reports), daemon=True).start()
    try:
        limit = prepared.setup.config.schedule.time_limit_sec
        _follow(process, reports, on_report, stopping, limit)
    finally:
        _terminate(process)


def _start(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    # Its own group, so that Ctrl-C reaches only us, and our signal reaches its workers too.
    group = 0
    if sys.platform == "win32":
        group = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
        start_new_session=True,
        creationflags=group,
    )


def _communicate(
    process: "subprocess.Popen[bytes]",
    pickled_job: bytes,
    reports: "queue.SimpleQueue[Report | None]",
) -> None:
    """Send the job, then queue each line of output as a report, and None at the end."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError, ValueError):
        process.stdin.write(pickled_job)
        process.stdin.flush()
    with process.stdout as output:
        for raw in output:
            if line := raw.decode(errors="replace").rstrip():
                reports.put(_parse_report(line))
    reports.put(None)


def _parse_report(line: str) -> Report:
    with suppress(ValueError):
        if line.startswith(_REPORT_MARK):
            return dict(json.loads(line.removeprefix(_REPORT_MARK)))
    return {"kind": "output", "text": line[:2000]}


def _follow(
    process: "subprocess.Popen[bytes]",
    reports: "queue.SimpleQueue[Report | None]",
    on_report: Callable[[Report], None],
    stopping: Callable[[], bool],
    limit: float,
) -> None:
    """Pass on the reports until the process ends. Raise if it fails, overruns or must stop."""
    deadline, started, ended = time.monotonic() + limit, False, False
    while not (ended and process.poll() is not None):
        if stopping():
            raise TcxError("The run was interrupted.")
        if time.monotonic() > deadline:
            raise _out_of_time(limit, started)
        try:
            report = reports.get(timeout=_POLL_SEC)
        except queue.Empty:
            # A dead run's workers may hold the pipe open.
            if process.poll() is not None:
                _signal(process, kill=True)
            continue
        if report is None:
            ended = True
        elif report["kind"] == "failed":
            raise TcxError(report["problem"], report["fix"])
        else:
            if report["kind"] == "started" and not started:
                # The wait for another run's lock is not taken out of this one's time.
                deadline, started = time.monotonic() + limit, True
            on_report(report)
    if code := process.returncode:
        how = f"was killed by signal {-code}" if code < 0 else f"crashed with exit code {code}"
        raise TcxError(f"The run {how}.", "see the daemon's log, and check the free memory")


def _out_of_time(limit: float, started: bool) -> TcxError:
    if started:
        problem = f"The run was stopped at its time limit of {limit:g} s."
        return TcxError(problem, "raise schedule.time_limit_sec, or read fewer channels")
    problem = f"The run could not begin within its time limit of {limit:g} s."
    return TcxError(problem, "end the run that holds the store, or raise schedule.time_limit_sec")


def _terminate(process: "subprocess.Popen[bytes]") -> None:
    """Ask the process and its workers to stop, then kill what is left."""
    for kill in (False, True):
        _signal(process, kill)
        with suppress(subprocess.TimeoutExpired):
            process.wait(1 if kill else _GRACE_SEC)
    with suppress(OSError):
        if process.stdin:
            process.stdin.close()


def _signal(process: "subprocess.Popen[bytes]", kill: bool) -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL if kill else signal.SIGTERM)
        elif process.poll() is None:
            tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
            subprocess.run(tree, capture_output=True, check=False)


def main() -> None:
    """Read the job from stdin and run it. This is the child process."""
    # Moved off stdin, where a blocked read holds up the loading of libraries on Windows.
    pipe = os.dup(0)
    with open(os.devnull, "rb") as devnull:  # noqa: PTH123
        os.dup2(devnull.fileno(), 0)
    with os.fdopen(pipe, "rb", closefd=False) as stream:
        prepared = pickle.load(stream)
    threading.Thread(target=_exit_with_daemon, args=(pipe,), daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        _make_rounds(prepared)
    except TcxError as error:
        _report("failed", problem=error.problem, fix=error.fix)
        sys.exit(error.exit_code)


def _make_rounds(prepared: "PreparedJob") -> None:
    from tcx.app.pipeline import make_rounds

    job = prepared.job
    holder = f"tcx daemon, scheduled job {job.name}"
    world = World(clock=_clock(job.schedule.timezone), on_event=_report_event, holder=holder)
    for result in make_rounds("full", job.request, world, prepared.setup):
        for note in result.notes:
            _report("note", text=note)
        data = result.data
        _report("stored", round_id=data.round_id, verdict=data.verdict, items=len(data.items))


def _clock(timezone: str | None) -> Callable[[], datetime]:
    return (lambda: datetime.now(ZoneInfo(timezone))) if timezone else local_now


def _report_event(event: events.Event) -> None:
    match event:
        case events.Note(text):
            _report("note", text=text)
        case events.RoundStarted():
            _report("started", round_id=event.round_id, channels=event.catalog_size)
        case events.WaveFinished():
            counts = {"answered": event.answered, "failed": event.failed, "entries": event.entries}
            _report("wave", number=event.number, **counts)
        case events.SweepFinished():
            _report("sweep", answered=event.answered, failed=event.failed, entries=event.entries)


def _report(kind: str, **facts: object) -> None:
    print(f"\n{_REPORT_MARK}{json.dumps({'kind': kind} | facts)}", flush=True)


def _exit_with_daemon(pipe: int) -> None:
    """Kill this run when the pipe closes, which it does however the daemon ends."""
    with suppress(OSError):
        os.read(pipe, 1)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


if __name__ == "__main__":
    main()
