"""What the daemon remembers in a root folder. Losing either file loses no round.

daemon.json holds each job's progress, and alerts.json the incidents that have been reported.
"""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Self, TypeVar

from filelock import FileLock, Timeout
from pydantic import AwareDatetime

from tcx.daemon.schedule import Schedule, timetable_of
from tcx.errors import InputError, StoreError
from tcx.model.record import Record
from tcx.model.settings import NotifySettings, ScheduleSettings
from tcx.store.disk import failing_as, make_folder, replace_file
from tcx.store.store import Store

STATE_VERSION = 1
DAEMON_FILE = "daemon.json"
DAEMON_LOCK = ".daemon.lock"
ALERTS_FILE = "alerts.json"

# A smaller step back is a correction, and must not repeat a run. A larger one shows that the
# clock was wrong before, and must not hold the job up until it gets there again.
_WRONG_CLOCK = timedelta(days=1)
_ALERTS_LOCK_SEC = 2.0

_State = TypeVar("_State", bound="State")


class DamagedStateError(StoreError):
    """A state file is unreadable, and may be replaced."""


class JobProgress(Record):
    """How far a job has got, and when it runs next."""

    schedule: Schedule
    served: AwareDatetime
    """Every scheduled time up to this one has had its run."""
    retry_at: AwareDatetime | None = None
    """The time of an extra run, outside the schedule."""
    failures: int = 0
    """Failed runs since the last scheduled time."""
    attempt: tuple[AwareDatetime, str] | None = None
    """The start and round id of an unfinished run. If that round exists, the run was good."""
    last_success: AwareDatetime | None = None
    last_error: str | None = None
    """The error of the last run, if it failed."""

    @classmethod
    def begin(cls, schedule: Schedule, now: datetime, last_round: datetime | None) -> Self:
        """Start the record of a job, counting from the last round in its store if there is one."""
        served = min(last_round, now) if last_round else timetable_of(schedule).origin(now)
        return cls(schedule=schedule, served=served)

    @property
    def next_scheduled(self) -> datetime:
        return timetable_of(self.schedule).after(self.served)

    @property
    def next_run(self) -> datetime:
        return min(self.next_scheduled, self.retry_at) if self.retry_at else self.next_scheduled

    def following(self, schedule: Schedule, now: datetime) -> Self:
        """Adapt to a changed schedule or a corrected clock: count from now, but keep a due run."""
        if schedule == self.schedule and self.served - now <= _WRONG_CLOCK:
            return self
        owed = now if self.retry_at or self.next_scheduled <= now else None
        return self.model_copy(update={"schedule": schedule, "served": now, "retry_at": owed})

    def succeeded(self, started: datetime) -> Self:
        """Return the progress after a successful run."""
        changes = {"failures": 0, "last_success": started, "last_error": None}
        return self._served_by(started).model_copy(update=changes)

    def failed(
        self, started: datetime, now: datetime, error: str, settings: ScheduleSettings
    ) -> Self:
        """Return the progress after a failed run, with a retry if one fits before the next run."""
        after = self._served_by(started)
        wait = timedelta(seconds=settings.retry_wait_sec * 2 ** min(after.failures, 20))
        retries = after.failures < settings.retries and now + wait < after.next_scheduled
        return after.model_copy(
            update={
                "failures": after.failures + 1,
                "retry_at": now + wait if retries else None,
                "last_error": error,
            }
        )

    def _served_by(self, started: datetime) -> Self:
        changes: dict[str, object] = {"retry_at": None, "attempt": None}
        if self.next_scheduled <= started:
            served = timetable_of(self.schedule).caught_up(self.served, started)
            changes |= {"served": served, "failures": 0}
        return self.model_copy(update=changes)


class State(Record):
    format_version: int = STATE_VERSION


class DaemonState(State):
    """The content of daemon.json."""

    jobs: dict[str, JobProgress] = {}  # noqa: RUF012


class AlertState(State):
    """The content of alerts.json."""

    incidents: dict[str, str] = {}  # noqa: RUF012
    """The open incidents, each with the time at which it was reported."""
    settings: NotifySettings | None = None
    """The last valid settings, without secrets, for use when the config is unreadable."""


def read_state(path: Path, model: type[_State]) -> _State:
    """Read a state file. A missing one gives the defaults; an unreadable one raises StoreError."""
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


def read_jobs(root: Path) -> dict[str, JobProgress]:
    """Return each job's progress from daemon.json, by name."""
    path = root / DAEMON_FILE
    jobs = read_state(path, DaemonState).jobs
    try:
        for progress in jobs.values():
            timetable_of(progress.schedule).after(progress.served)
    except (InputError, OverflowError, ValueError):
        raise DamagedStateError(f"{path} is damaged.") from None
    return dict(jobs)


def read_alerts(root: Path) -> AlertState:
    """Read alerts.json, or return an empty state if it cannot be used."""
    try:
        return read_state(root / ALERTS_FILE, AlertState)
    except StoreError:
        return AlertState()


def write_state(path: Path, state: State) -> None:
    with failing_as(f"Could not write {path}"):
        make_folder(path.parent)
        replace_file(path, state.model_dump_json(indent=2).encode() + b"\n")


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
    """Return when the last full round for this domain set was made."""
    with suppress(StoreError, OSError, ValueError):
        for row in Store(root, 0).rounds:
            if row.mode == "full" and row.domain_set == domain_set and row.at:
                return datetime.fromisoformat(row.at).astimezone(UTC)
    return None


class Incidents:
    """The open incidents of each root: in alerts.json, or in memory if it cannot be written."""

    def __init__(self) -> None:
        self._unsaved: dict[Path, dict[str, str]] = {}

    @contextmanager
    def opened(self, root: Path, settings: NotifySettings) -> Iterator[dict[str, str]]:
        """Yield the open incidents to be changed in place, then save them with `settings`."""
        writable = _may_write(root)
        with ExitStack() as held:
            # Two runs that end together should not both report one incident.
            with suppress(OSError):
                if writable and root.is_dir():
                    held.enter_context(FileLock(root / ".alerts.lock", timeout=_ALERTS_LOCK_SEC))
            before = read_alerts(root)
            incidents = dict(self._unsaved.get(root, before.incidents))
            yield incidents
            self._unsaved[root] = incidents
            after = AlertState(incidents=incidents, settings=settings)
            with suppress(StoreError):
                if writable and after.model_dump() != before.model_dump():
                    write_state(root / ALERTS_FILE, after)
                if writable:
                    del self._unsaved[root]


def _may_write(root: Path) -> bool:
    """Return False if a newer tcx wrote the root folder, or if it cannot be read."""
    try:
        Store(root, 0)
        read_state(root / ALERTS_FILE, AlertState)
    except DamagedStateError:
        return True
    except (StoreError, OSError):
        return False
    return True
