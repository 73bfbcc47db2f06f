"""One scheduled run, in a process of its own: orders come on stdin, reports go to stdout."""

import json
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING

from tcx.app import events
from tcx.app.request import World, local_now
from tcx.errors import TcxError

if TYPE_CHECKING:
    from tcx.daemon.reloading import Prepared

# Starts a report. Any other output, such as a traceback, is logged as it is.
MARK = "\x1etcx "


def main() -> None:
    # Moved off stdin, where a blocked read holds up the loading of libraries on Windows.
    orders = os.dup(0)
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    with os.fdopen(orders, "rb", closefd=False) as stream:
        prepared = pickle.load(stream)
    threading.Thread(target=_die_with_daemon, args=(orders,), daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        _make_rounds(prepared)
    except TcxError as error:
        _report("failed", problem=error.problem, fix=error.fix)
        sys.exit(error.exit_code)


def _make_rounds(prepared: "Prepared") -> None:
    from tcx.app.pipeline import make_rounds

    job = prepared.job
    holder = f"tcx daemon, scheduled job {job.name}"
    world = World(clock=_clock(job.schedule.timezone), on_event=_relay, holder=holder)
    for result in make_rounds("full", job.request, world, prepared.setup):
        for note in result.notes:
            _report("note", text=note)
        data = result.data
        _report("stored", round_id=data.round_id, verdict=data.verdict, items=len(data.items))


def _clock(timezone: str | None) -> Callable[[], datetime]:
    from zoneinfo import ZoneInfo

    return (lambda: datetime.now(ZoneInfo(timezone))) if timezone else local_now


def _relay(event: events.Event) -> None:
    match event:
        case events.Note(text):
            _report("note", text=text)
        case events.RoundStarted():
            _report("started", round_id=event.round_id, channels=event.catalog_size)
        case events.WaveFinished():
            counts = {"answered": event.answered, "failed": event.failed, "entries": event.entries}
            _report("wave", number=event.number, **counts)


def _report(kind: str, **facts: object) -> None:
    print(f"\n{MARK}{json.dumps({'kind': kind} | facts)}", flush=True)


def _die_with_daemon(orders: int) -> None:
    """The pipe closes when the daemon ends, however it ends. The store survives any kill."""
    with suppress(OSError):
        os.read(orders, 1)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


if __name__ == "__main__":
    main()
