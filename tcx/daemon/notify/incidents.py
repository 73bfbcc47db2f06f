"""alerts.json: the incidents that the user has been told of."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from tcx.daemon.state import DamagedStateError, State, read_state, write_state
from tcx.errors import StoreError
from tcx.model.config import NotifySettings
from tcx.store.store import Store

ALERTS_FILE = "alerts.json"
_LOCK_SEC = 2.0


class AlertState(State):
    incidents: dict[str, str] = {}  # noqa: RUF012
    """When each was reported."""
    settings: NotifySettings | None = None
    """The last good ones, without secrets, for the night on which the config is unreadable."""


def read_alerts(root: Path) -> AlertState:
    try:
        return read_state(root / ALERTS_FILE, AlertState)
    except StoreError:
        return AlertState()


class IncidentBook:
    """Where the file cannot be written, such as on a full disk, it remembers by itself."""

    def __init__(self) -> None:
        self._unsaved: dict[Path, dict[str, str]] = {}

    @contextmanager
    def opened(self, root: Path, settings: NotifySettings) -> Iterator[dict[str, str]]:
        """The open incidents, to be changed in place."""
        writable = _may_write(root)
        with ExitStack() as held:
            # Two runs that end together should not both report one incident.
            with suppress(OSError):
                if writable and root.is_dir():
                    held.enter_context(FileLock(root / ".alerts.lock", timeout=_LOCK_SEC))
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
    """Not into what a newer tcx wrote."""
    try:
        Store(root, 0)
        read_state(root / ALERTS_FILE, AlertState)
    except DamagedStateError:
        return True
    except (StoreError, OSError):
        return False
    return True
