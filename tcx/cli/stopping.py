"""End a run tidily and soon, on Ctrl-C or SIGTERM."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_UNTOUCHED = (signal.SIG_DFL, signal.default_int_handler)


@contextmanager
def stopping_on_signals(grace_sec: float = 5) -> Iterator[None]:
    """Workers are stopped and the terminal gets its cursor back, unless that takes too long."""
    deadlines: list[threading.Timer] = []

    def stop(number: int, frame: object) -> None:
        code = 128 + number
        if deadlines:
            os._exit(code)
        # The store survives an abrupt end, whereas a stuck run would keep its lock.
        deadlines.append(threading.Timer(grace_sec, os._exit, (code,)))
        deadlines[0].start()
        raise SystemExit(code)

    is_main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    before = {n: signal.signal(n, stop) for n in numbers if signal.getsignal(n) in _UNTOUCHED}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        for deadline in deadlines:
            deadline.cancel()
