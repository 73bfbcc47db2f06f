"""Which incidents begin or end with a run, and what to say about them. Pure."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from tcx.app.channel_health import ChannelProblem
from tcx.app.request import RunRequest
from tcx.daemon.notify.message import Block, Message, inert
from tcx.daemon.state import DamagedStateError, State, read_state, write_state
from tcx.errors import InputError, StoreError, TcxError
from tcx.inputs.config import CONFIG_NAME, default_config, load_config
from tcx.inputs.files import read_text
from tcx.model.channels import Channel
from tcx.model.settings import NotifySettings
from tcx.store.store import Store
from tcx.text.english import counted
from tcx.text.paths import home_expanded
from tcx.text.yaml_text import load_yaml

START = "start"
_CHANNEL = "channel:"


@dataclass(frozen=True, slots=True)
class Alert:
    message: Message
    # An incident opens only once its message has arrived, so a lost one is sent again.
    opens: tuple[str, ...] = ()
    closes: tuple[str, ...] = ()


def run_alerts(
    ongoing: Collection[str], job: str, sender: str, error: TcxError | None, next_try: str | None
) -> Iterator[Alert]:
    key = f"run:{job}"
    if error and key not in ongoing:
        blocks = _explained(error)
        blocks += [Block(f"Next try: {next_try}.", 1)] if next_try else []
        blocks.append(Block("There is no further alert until a run succeeds.", 3))
        message = Message("failure alert", f"{sender}: the run failed", tuple(blocks), "failure")
        yield Alert(message, opens=(key,))
    elif not error and key in ongoing:
        yield _recovery(f"{sender}: recovered", ["A run has succeeded again."], (key,))


def start_alerts(ongoing: Collection[str], error: TcxError | None) -> Iterator[Alert]:
    if error and START not in ongoing:
        title = "tcx: the daemon could not start"
        yield Alert(Message("failure alert", title, (*_explained(error),), "failure"), (START,))
    elif not error and START in ongoing:
        yield _recovery("tcx: recovered", ["The daemon has started again."], (START,))


def input_alerts(ongoing: Collection[str], sender: str, fault: TcxError | None) -> Iterator[Alert]:
    key = "inputs"
    if fault and key not in ongoing:
        kept = Block("Runs go on with the last good config and catalog, until a restart.", 1)
        title = f"{sender}: an edit broke the config or catalog"
        yield Alert(Message("config alert", title, (*_explained(fault), kept), "warning"), (key,))
    elif not fault and key in ongoing:
        yield _recovery(f"{sender}: recovered", ["The config and catalog are valid again."], (key,))


def channel_alerts(
    ongoing: Collection[str],
    sender: str,
    troubles: Sequence[ChannelProblem],
    channels: Mapping[str, Channel],
) -> Iterator[Alert]:
    """One message for all that began, and one for all that ended."""
    new = [t for t in troubles if t.lasting and _CHANNEL + t.channel_id not in ongoing]
    if new:
        blocks = [
            Block(f"• {inert(t.channel_id, 40)} {inert(t.name, 50)}: {inert(t.detail, 140)}", 1)
            for t in new
        ]
        blocks.append(Block("`tcx status` lists them all; `tcx channels check ID` tries one."))
        title = f"{sender}: {counted(len(new), 'channel')} failing or gone quiet"
        message = Message("channel alert", title, tuple(blocks), "warning")
        yield Alert(message, opens=tuple(_CHANNEL + trouble.channel_id for trouble in new))
    troubled = {trouble.channel_id for trouble in troubles}
    back = [c for c in channels.values() if _CHANNEL + c.id in ongoing and c.id not in troubled]
    if back:
        lines = [f"• {inert(channel.id, 40)} {inert(channel.name, 50)}" for channel in back]
        title = f"{sender}: {counted(len(back), 'channel')} recovered"
        yield _recovery(title, lines, tuple(_CHANNEL + channel.id for channel in back))


def _explained(error: TcxError) -> list[Block]:
    fix = [Block(f"Fix: {inert(error.fix, 300)}", 1)] if error.fix else []
    return [Block(inert(error.problem, 500)), *fix]


def _recovery(title: str, lines: Sequence[str], keys: tuple[str, ...]) -> Alert:
    return Alert(
        Message("recovery notice", title, tuple(map(Block, lines)), "success"), closes=keys
    )


# alerts.json: the incidents that the user has been told of.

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


# Find out where to send an alert when the config itself is the trouble.


def salvage_settings(request: RunRequest) -> tuple[Path, NotifySettings]:
    """The root and settings: from the config, else what is readable of it, else the last run's."""
    with suppress(InputError):
        loaded = load_config(request.config)
        return loaded.root(request.root), loaded.config.notify
    path, defaults = request.config or Path(CONFIG_NAME), default_config()
    named = _section(path, "storage").get("root")
    root = Path(defaults.storage.root)
    if isinstance(named, str) and named != defaults.storage.root:
        root = path.parent / home_expanded(named)
    root = request.root or root
    written = _section(path, "notify")
    settings = read_alerts(root).settings or defaults.notify
    # One by one, so that a bad value elsewhere in the section does not cost us the URLs.
    for key in NotifySettings.model_fields:
        with suppress(ValueError, KeyError):
            settings = NotifySettings.model_validate(dict(settings) | {key: written[key]})
    return root, settings


def _section(path: Path, name: str) -> dict[str, Any]:
    """A top-level section, read apart from the rest of the file."""
    with suppress(Exception):
        lines = read_text(path).split("\n")
        start = next(place for place, line in enumerate(lines) if line.startswith(f"{name}:"))
        others = (p for p in range(start + 1, len(lines)) if lines[p][:1] not in ("", " ", "#"))
        return dict(load_yaml("\n".join(lines[start : next(others, len(lines))]), True)[name])
    return {}
