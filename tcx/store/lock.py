"""The lock that allows one writer at a time. The system frees it if its holder dies.

The IdeaFirst tools share its file. They take its mere existence as "locked", and lock it by writing
a round id into it.
"""

import json
import os
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from tcx.errors import LockedError
from tcx.model.formats import is_round_id, stamp
from tcx.store.disk import failing_as, make_folder

RUN_LOCK = ".lock"

# The IdeaFirst tools lock only while they store a round, so an older lock of theirs is a leftover.
_THEIR_LONGEST_HOLD_SEC = 600
_POLL_SEC = 0.05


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
        if holder := _take(lock, note):
            if not wait:
                fix = "try again when it has finished, or add --wait"
                raise LockedError(f"{root} is in use by {holder}.", fix)
            if on_wait:
                on_wait(holder)
            while _take(lock, note):
                time.sleep(_POLL_SEC)
    try:
        with suppress(OSError):
            since = stamp(datetime.now(UTC))
            facts = {"by": purpose, "pid": os.getpid(), "host": socket.gethostname(), "at": since}
            note.write_text(json.dumps(facts), "utf-8")
        yield
    finally:
        with suppress(OSError):
            note.unlink()
        # Before the release, or it could be the next holder's. On Windows the release removes it.
        with suppress(OSError):
            if sys.platform != "win32":
                (root / name).unlink()
        lock.release()


def _take(lock: BaseFileLock, note: Path) -> str | None:
    """Take the lock, or else return who holds it."""
    # Asked again once we hold it, since they may have written their id just before.
    if theirs := _held_by_ideafirst(Path(lock.lock_file)):
        return theirs
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return _describe_holder(note)
    if theirs := _held_by_ideafirst(Path(lock.lock_file)):
        lock.release()
    return theirs


def _held_by_ideafirst(path: Path) -> str | None:
    with suppress(OSError, ValueError):
        is_fresh = abs(time.time() - path.stat().st_mtime) < _THEIR_LONGEST_HOLD_SEC
        if is_fresh and is_round_id(round_id := path.read_text("utf-8").strip()):
            return f"the IdeaFirst tools (storing {round_id})"
    return None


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
