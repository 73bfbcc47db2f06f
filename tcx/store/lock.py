"""The lock that allows one writer at a time. The system frees it if its holder dies."""

import json
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from tcx.errors import LockedError
from tcx.model.formats import stamp
from tcx.store.disk import failing_as, make_folder

RUN_LOCK = ".lock"


@contextmanager
def hold_lock(
    root: Path,
    purpose: str,
    wait: bool = False,
    on_wait: Callable[[str], None] | None = None,
    name: str = RUN_LOCK,
) -> Iterator[None]:
    """Hold the root's lock. If it is taken, raise LockedError or, with `wait`, wait for it.

    `purpose` is shown to whoever finds the lock taken. `on_wait` is told who holds it.
    """
    lock = FileLock(root / name)
    # Kept beside the lock, because Windows lets nobody read a locked file.
    note = root / f"{name}.holder"
    with failing_as(f"Cannot use {root} as the root folder"):
        make_folder(root)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            holder = _describe_holder(note)
            if not wait:
                fix = "try again when it has finished, or add --wait"
                raise LockedError(f"{root} is in use by {holder}.", fix) from None
            if on_wait:
                on_wait(holder)
            lock.acquire()
    try:
        with suppress(OSError):
            since = stamp(datetime.now(UTC))
            facts = {"by": purpose, "pid": os.getpid(), "host": socket.gethostname(), "at": since}
            note.write_text(json.dumps(facts), "utf-8")
        yield
    finally:
        with suppress(OSError):
            note.unlink()
        lock.release()


def seems_held(root: Path) -> bool:
    """Guess whether a run holds the lock, without trying it.

    After a run is killed, this stays true until the next run.
    """
    return (root / f"{RUN_LOCK}.holder").exists()


def _describe_holder(note: Path) -> str:
    try:
        facts = json.loads(note.read_text("utf-8"))
        return f"{facts['by']} (pid {facts['pid']} on {facts['host']}, since {facts['at']})"
    except (OSError, ValueError, KeyError, TypeError):
        return "another tcx run"
