"""`tcx daemon`: the loop, with the real clock and the system's signals."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tcx.app.request import local_now
from tcx.daemon.jobs import DEFAULT_JOB, Flags, check_flags
from tcx.daemon.log import Log
from tcx.daemon.notify.alerts import START
from tcx.daemon.notify.announcer import Announcer, Outcome
from tcx.daemon.notify.incidents import read_alerts
from tcx.daemon.notify.salvage import salvage_settings
from tcx.daemon.reloading import Inputs
from tcx.daemon.service import Daemon, Surroundings
from tcx.errors import TcxError

# How soon a signal, an edit, or a jump of the clock is noticed.
_TICK_SEC = 0.5
_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGBREAK", "SIGHUP")


def run_daemon(flags: Flags, write: Callable[[str], None], as_json: bool) -> None:
    check_flags(flags)
    log = Log(write, local_now, as_json)
    with _stop_signals() as stopping:
        announcer = Announcer(stopping=stopping)
        root, settings = salvage_settings(flags.request)
        try:
            inputs = Inputs(flags)
        except TcxError as error:
            # After a reboot, nobody is there to see that the daemon did not come up.
            announcer.announce(Outcome(DEFAULT_JOB, root, error=error, at_start=True), settings)
            raise
        if START in read_alerts(root).incidents:
            announcer.announce(Outcome(DEFAULT_JOB, root, at_start=True), settings)
        around = Surroundings(local_now, lambda wait: time.sleep(min(wait, _TICK_SEC)), stopping)
        Daemon(inputs, around, log, announcer).serve(flags.run_now)


@contextmanager
def _stop_signals() -> Iterator[Callable[[], bool]]:
    received: list[int] = []
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    before = {number: signal.getsignal(number) for number in numbers}
    for number, handler in before.items():
        # Under nohup, the terminal's hang-up stays ignored.
        if handler != signal.SIG_IGN or number.name != "SIGHUP":
            signal.signal(number, lambda number, _: received.append(number))
    try:
        yield lambda: bool(received)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
