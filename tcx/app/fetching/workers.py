"""Worker processes that never outlive the run."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from types import ModuleType

from tcx.app.garbage import THRESHOLDS
from tcx.app.matching import build_router
from tcx.model.domains import Domain


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def worker_pool(count: int, domains: tuple[Domain, ...]) -> Iterator[Executor]:
    # Spawned, not forked: a fork would share the store's lock and keep it after our death.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, _prepare_worker, (lifeline,))
    try:
        with _without_main_module(), _ctrl_c_held_back():
            for _ in range(count):
                pool.submit(_warm_up, domains)
        yield pool
    finally:
        our_end.close()
        # Else the pool waits for ever for the rest of a result whose worker has just been cut off.
        with suppress(AttributeError):
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
        pool.shutdown(cancel_futures=True)
        lifeline.close()


@contextmanager
def _without_main_module() -> Iterator[None]:
    """A spawned worker would run the caller's script again. Ours need nothing from it."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl-C cannot hit one that is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker(lifeline: Connection) -> None:
    """The lifeline breaks when the run ends, is interrupted or is killed."""

    def exit_when_cut() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*THRESHOLDS)
    threading.Thread(target=exit_when_cut, daemon=True).start()


def _warm_up(domains: tuple[Domain, ...]) -> None:
    import tcx.app.fetching.batch  # noqa: F401

    build_router(domains).match("", "", None)
