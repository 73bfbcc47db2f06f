"""daemon.json and alerts.json in a root. Both can be lost without losing a round."""

import json
from pathlib import Path
from typing import TypeVar

from tcx.daemon.progress import Progress
from tcx.daemon.timetable import timetable_of
from tcx.errors import InputError, StoreError
from tcx.model.base import Record
from tcx.store.disk import failing_as, make_folder, replace_file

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
