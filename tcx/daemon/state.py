"""daemon.json and alerts.json in a root. Both can be lost without losing a round."""

import json
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from tcx.daemon.jobs import Job
from tcx.daemon.log import Log
from tcx.daemon.schedule import Progress, timetable_of
from tcx.errors import InputError, LockedError, StoreError
from tcx.model.record import Record
from tcx.store.disk import failing_as, make_folder, replace_file
from tcx.store.lock import hold_lock
from tcx.store.store import Store

STATE_VERSION = 1
DAEMON_FILE = "daemon.json"
DAEMON_LOCK = ".daemon.lock"


class DamagedStateError(StoreError):
    """A state file is unreadable, and may be replaced."""


class State(Record):
    format_version: int = STATE_VERSION


class DaemonState(State):
    jobs: dict[str, Progress] = {}  # noqa: RUF012


_State = TypeVar("_State", bound=State)


def read_state(path: Path, model: type[_State]) -> _State:
    try:
        content = json.loads(path.read_bytes())
        version = content["format_version"]
        if version > STATE_VERSION:
            problem = f"{path} has format version {version}, from a newer tcx."
            raise StoreError(problem, "upgrade tcx, or delete that file")
        return model.model_validate(content)
    except (FileNotFoundError, NotADirectoryError):
        return model()
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise DamagedStateError(f"{path} is damaged.") from None


def read_jobs(root: Path) -> dict[str, Progress]:
    path = root / DAEMON_FILE
    jobs = read_state(path, DaemonState).jobs
    try:
        for progress in jobs.values():
            timetable_of(progress.schedule).after(progress.served)
    except (InputError, OverflowError, ValueError):
        raise DamagedStateError(f"{path} is damaged.") from None
    return dict(jobs)


def write_state(path: Path, state: State) -> None:
    with failing_as(f"Could not write {path}"):
        make_folder(path.parent)
        replace_file(path, state.model_dump_json(indent=2).encode() + b"\n")


# The roots that a daemon holds, and the progress of the jobs in each.

# `tcx status` takes a free lock for an instant, to see that it is free.
_LOCK_WAITS = (0.05, 0.2)


class Roots:
    def __init__(self, log: Log) -> None:
        self._log = log
        # Two spellings of one folder share a key.
        self._keys: dict[Path, Path] = {}
        self._locks: dict[Path, ExitStack] = {}
        self._progress: dict[Path, dict[str, Progress]] = {}

    def hold(self, jobs: Sequence[Job]) -> None:
        """Hold these jobs' roots and no others. If one cannot be had, nothing changes."""
        keys = {job.root: job.root.resolve() for job in jobs}
        wanted = {key: root for root, key in keys.items()}
        new = {key: root for key, root in wanted.items() if key not in self._locks}
        with ExitStack() as undo:
            locks = {key: undo.enter_context(_lock(root)) for key, root in new.items()}
            self._progress |= {key: self._read(root) for key, root in new.items()}
            undo.pop_all()
        self._keys = keys
        self._locks |= locks
        for key in [key for key in self._locks if key not in wanted]:
            self._locks.pop(key).close()
            del self._progress[key]
        for key in wanted:
            self._forget_others(key, {job.name for job in jobs if keys[job.root] == key})

    def progress(self, job: Job) -> Progress | None:
        return self._progress[self._keys[job.root]].get(job.name)

    def record(self, job: Job, progress: Progress) -> None:
        if progress != self.progress(job):
            key = self._keys[job.root]
            self._progress[key][job.name] = progress
            self._save(key)

    def _forget_others(self, key: Path, names: set[str]) -> None:
        """`tcx status` would find a job that has left the config overdue for ever."""
        known = self._progress[key]
        if known.keys() - names:
            self._progress[key] = {name: known[name] for name in known if name in names}
            self._save(key)

    def _save(self, key: Path) -> None:
        try:
            write_state(key / DAEMON_FILE, DaemonState(jobs=self._progress[key]))
        except StoreError as error:
            self._log("warning", "state_unsaved", f"{error.problem} It is kept in memory.")

    def _read(self, root: Path) -> dict[str, Progress]:
        try:
            return read_jobs(root)
        except DamagedStateError as error:
            self._log("warning", "state_damaged", f"{error.problem} Going by the stored rounds.")
            return {}


def _lock(root: Path) -> ExitStack:
    with failing_as(f"Cannot read {root}"):
        Store(root, 0)  # Refuses a newer format before the lock's file changes the folder.
    held, waits = ExitStack(), list(_LOCK_WAITS)
    while True:
        try:
            held.enter_context(hold_lock(root, "another tcx daemon", name=DAEMON_LOCK))
            return held
        except LockedError as error:
            if not waits:
                fix = "stop that one first, or give this one another --root"
                raise LockedError(error.problem, fix) from None
            time.sleep(waits.pop(0))


def daemon_is_running(root: Path) -> bool:
    if not (root / f"{DAEMON_LOCK}.holder").exists():
        return False
    try:
        with FileLock(root / DAEMON_LOCK, blocking=False):
            return False
    except (Timeout, OSError):
        # Where we may not try the lock, its note is all there is to go by.
        return True


def last_round_time(root: Path, domain_set: str) -> datetime | None:
    with suppress(StoreError, OSError, ValueError):
        for entry in Store(root, 0).rounds:
            if entry.mode == "full" and entry.domain_set == domain_set and entry.at:
                return datetime.fromisoformat(entry.at).astimezone(UTC)
    return None
