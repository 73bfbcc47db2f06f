"""Which incidents begin or end with a run, and what to say about them. Pure."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tcx.app.troubles import Trouble
from tcx.daemon.notify.message import Block, Message, counted, inert
from tcx.errors import TcxError
from tcx.model.catalog import Channel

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
    troubles: Sequence[Trouble],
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
