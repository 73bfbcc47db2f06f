"""Tell the user how a run went: the digest, any alerts, and the heartbeat.

An alert is sent when an incident begins, such as a failed run, and a notice when it ends.
"""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from tcx.app.channel_health import ChannelProblem, find_channel_problems
from tcx.app.pipeline import make_rounds
from tcx.app.request import Note, RoundResult, RunRequest, World, local_now
from tcx.app.setup import load_setup
from tcx.daemon.jobs import DEFAULT_JOB, as_tcx_error, fallback_settings
from tcx.daemon.notify.delivery import (
    Delivery,
    Target,
    UndeliveredError,
    deliver,
    heartbeat_target,
    message_targets,
)
from tcx.daemon.notify.message import Block, Message, defused
from tcx.daemon.notify.readers import digest_for
from tcx.daemon.state import Incidents
from tcx.errors import LockedError, StoreError, TcxError
from tcx.model.channels import Channel
from tcx.model.formats import round_day, stamp
from tcx.model.settings import NotifySettings
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder
from tcx.text.english import counted

# Keys of incidents in alerts.json. The others are "inputs" and "run:JOB".
START = "start"
_CHANNEL, _HELD, _MISDATED = "channel:", "held:", "misdated:"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a run, or the daemon's start, ended."""

    job: str
    root: Path
    # The round that was stored, or the error that kept it from being.
    round_id: str | None = None
    error: TcxError | None = None
    channels: Mapping[str, Channel] = field(default_factory=dict)
    # A daemon's run: why it used the last good inputs, and when it runs again.
    broken_inputs: TcxError | None = None
    next_try: str | None = None
    # True if this is the outcome of the daemon's start, not of a run.
    at_start: bool = False

    @property
    def sender(self) -> str:
        return "tcx" if self.job == DEFAULT_JOB else f"tcx {defused(self.job)}"


@dataclass(frozen=True, slots=True)
class Alert:
    """A message, and the keys of the incidents that it opens or closes."""

    message: Message
    # An incident opens only once its message has arrived, so a lost one is sent again.
    opens: tuple[str, ...] = ()
    closes: tuple[str, ...] = ()


class Announcer:
    """Sends the notifications for each outcome, and remembers the open incidents."""

    def __init__(
        self, environ: Mapping[str, str] | None = None, stopping: Callable[[], bool] = lambda: False
    ) -> None:
        self._environ = environ
        self._stopping = stopping
        self._incidents = Incidents()

    def announce(self, outcome: Outcome, settings: NotifySettings) -> list[Delivery]:
        """Send what the outcome calls for. Never raises, and writes nothing if no URL is set."""
        try:
            return self._announce(outcome, settings)
        except Exception as error:
            return [Delivery("notification", "anyone", f"an unexpected {type(error).__name__}")]

    def _announce(self, outcome: Outcome, settings: NotifySettings) -> list[Delivery]:
        variables = os.environ if self._environ is None else self._environ
        targets = message_targets(settings, variables)
        heartbeat = heartbeat_target(settings, variables) if outcome.round_id else None
        if not targets:
            return deliver({}, heartbeat, settings, self._environ, self._stopping)
        with self._incidents.opened(outcome.root, settings) as incidents:
            alerts = _alerts(outcome, settings, incidents) if settings.alerts else []
            digests, unsent = _digests(outcome, settings, targets)
            messages = {
                target: [*(a.message for a in alerts if target.alerts), *digests.get(target, ())]
                for target in targets
            }
            made = deliver(messages, heartbeat, settings, self._environ, self._stopping) + unsent
            arrived = [delivery.message for delivery in made if not delivery.error]
            for alert in alerts:
                if alert.message in arrived:
                    incidents.update(dict.fromkeys(alert.opens, stamp(local_now())))
                # Closed even if the notice was lost, or the next incident would go unreported.
                for key in alert.closes:
                    del incidents[key]
        return made


def make_and_announce(request: RunRequest, world: World) -> list[RoundResult]:
    """Run `tcx full`, and send the notifications that a daemon's run would."""
    announcer = Announcer(world.environ)
    try:
        setup = load_setup(request)
        results = list(make_rounds("full", request, world, setup))
    except LockedError:
        # The run that holds the lock sends its own notifications.
        raise
    except Exception as error:
        root, settings = fallback_settings(request)
        failure = Outcome(DEFAULT_JOB, root, error=as_tcx_error(error))
        _note_deliveries(announcer.announce(failure, settings), world)
        raise
    round_id, channels = results[-1].data.round_id, setup.catalog.channels
    outcome = Outcome(DEFAULT_JOB, setup.root, round_id, channels=channels)
    _note_deliveries(announcer.announce(outcome, setup.config.notify), world)
    return results


def _note_deliveries(deliveries: Iterable[Delivery], world: World) -> None:
    for delivery in deliveries:
        world.on_event(Note(str(delivery)))


def _digests(
    outcome: Outcome, settings: NotifySettings, targets: Sequence[Target]
) -> tuple[dict[Target, list[Message]], list[Delivery]]:
    """Return each target's digest, and why a target has none."""
    if not (outcome.round_id and settings.digest):
        return {}, []
    folder = RoundFolder(Layout(outcome.root).find_rounds()[outcome.round_id])
    data, sampling = folder.data(), folder.sampling()
    digests, unsent = {}, []
    for target in targets:
        try:
            digests[target] = [
                digest_for(target, data, sampling, outcome.sender, settings.report_url)
            ]
        except UndeliveredError as error:
            unsent.append(Delivery("digest", target.label, str(error)))
    return digests, unsent


def _alerts(outcome: Outcome, settings: NotifySettings, ongoing: Collection[str]) -> list[Alert]:
    """Return the alerts for the incidents that begin or end with this outcome."""
    if outcome.at_start:
        return list(_start_alerts(ongoing, outcome.error))
    sender = outcome.sender
    alerts = list(_run_alerts(ongoing, outcome.job, sender, outcome.error, outcome.next_try))
    if outcome.next_try:
        alerts += _input_alerts(ongoing, outcome.broken_inputs)
    layout = Layout(outcome.root)
    alerts += _clock_alerts(ongoing, sender, layout.find_rounds(misdated=True))
    # An unreadable history says nothing about the channels, for better or worse.
    with suppress(StoreError):
        if outcome.round_id:
            day = round_day(outcome.round_id)
            problems = find_channel_problems(outcome.root, day, settings, outcome.channels)
            if _has_leapt(layout, day, settings):
                problems = _without_general_silence(problems, len(outcome.channels))
            alerts += _held_alerts(ongoing, sender, problems)
            alerts += _channel_alerts(ongoing, sender, problems, outcome.channels)
    return alerts


def _has_leapt(layout: Layout, day: date, settings: NotifySettings) -> bool:
    earlier = [before for before in map(round_day, layout.find_rounds()) if before < day]
    return bool(earlier) and (day - earlier[-1]).days >= settings.quiet_after_days


def _without_general_silence(problems: list[ChannelProblem], channels: int) -> list[ChannelProblem]:
    """Put off the alert if most channels seem quiet after a leap in time: it may be the clock."""
    if sum(problem.kind == "quiet" for problem in problems) <= max(channels / 2, 2):
        return problems
    return [replace(p, lasting=False) if p.kind == "quiet" else p for p in problems]


def _clock_alerts(
    ongoing: Collection[str], sender: str, misdated: Iterable[str]
) -> Iterator[Alert]:
    if new := [round_id for round_id in misdated if _MISDATED + round_id not in ongoing]:
        text = f"Dated in the future, and ignored from now on: {', '.join(new)}."
        blocks = Block(text), Block("The clock was ahead, or --as-of was mistyped.", 1)
        message = Message("clock alert", f"{sender}: a run had the wrong date", blocks, "warning")
        yield Alert(message, opens=tuple(_MISDATED + round_id for round_id in new))


def _held_alerts(
    ongoing: Collection[str], sender: str, problems: Sequence[ChannelProblem]
) -> Iterator[Alert]:
    if new := [p for p in problems if p.held and _HELD + p.channel_id not in ongoing]:
        advice = "It may be hijacked. If it has really moved, run `tcx channels accept ID`."
        title = f"{sender}: {counted(len(new), 'channel')} held back"
        message = Message(
            "channel alert", title, (*map(_problem_block, new), Block(advice)), "warning"
        )
        yield Alert(message, opens=tuple(_HELD + problem.channel_id for problem in new))


def _problem_block(problem: ChannelProblem) -> Block:
    channel = f"{defused(problem.channel_id, 40)} {defused(problem.name, 50)}"
    return Block(f"• {channel}: {defused(problem.detail, 140)}", 1)


def _run_alerts(
    ongoing: Collection[str], job: str, sender: str, error: TcxError | None, next_try: str | None
) -> Iterator[Alert]:
    key = f"run:{job}"
    if error and key not in ongoing:
        blocks = _error_blocks(error)
        blocks += [Block(f"Next try: {next_try}.", 1)] if next_try else []
        blocks.append(Block("There is no further alert until a run succeeds.", 3))
        message = Message("failure alert", f"{sender}: the run failed", tuple(blocks), "failure")
        yield Alert(message, opens=(key,))
    elif not error and key in ongoing:
        yield _recovery(f"{sender}: recovered", ["A run has succeeded again."], (key,))


def _start_alerts(ongoing: Collection[str], error: TcxError | None) -> Iterator[Alert]:
    if error and START not in ongoing:
        title = "tcx: the daemon could not start"
        yield Alert(Message("failure alert", title, (*_error_blocks(error),), "failure"), (START,))
    elif not error and START in ongoing:
        yield _recovery("tcx: recovered", ["The daemon has started again."], (START,))


def _input_alerts(ongoing: Collection[str], fault: TcxError | None) -> Iterator[Alert]:
    key = "inputs"
    if fault and key not in ongoing:
        kept = Block("Runs go on with the last good config and catalog, until a restart.", 1)
        title = "tcx: an edit broke the config or catalog"
        yield Alert(
            Message("config alert", title, (*_error_blocks(fault), kept), "warning"), (key,)
        )
    elif not fault and key in ongoing:
        yield _recovery("tcx: recovered", ["The config and catalog are valid again."], (key,))


def _channel_alerts(
    ongoing: Collection[str],
    sender: str,
    problems: Sequence[ChannelProblem],
    channels: Mapping[str, Channel],
) -> Iterator[Alert]:
    """Yield one alert for all channels with a new problem, and one for all that recovered."""
    new = [
        p for p in problems if p.lasting and not p.held and _CHANNEL + p.channel_id not in ongoing
    ]
    if new:
        blocks = list(map(_problem_block, new))
        blocks.append(Block("`tcx status` lists them all; `tcx channels check ID` tries one."))
        title = f"{sender}: {counted(len(new), 'channel')} failing or gone quiet"
        message = Message("channel alert", title, tuple(blocks), "warning")
        yield Alert(message, opens=tuple(_CHANNEL + problem.channel_id for problem in new))
    with_problems = {problem.channel_id for problem in problems}
    back = {
        kind + channel.id: channel
        for channel in channels.values()
        for kind in (_CHANNEL, _HELD)
        if kind + channel.id in ongoing and channel.id not in with_problems
    }
    if back:
        lines = [
            *dict.fromkeys(f"• {defused(c.id, 40)} {defused(c.name, 50)}" for c in back.values())
        ]
        title = f"{sender}: {counted(len(lines), 'channel')} recovered"
        yield _recovery(title, lines, tuple(back))


def _error_blocks(error: TcxError) -> list[Block]:
    fix = [Block(f"Fix: {defused(error.fix, 300)}", 1)] if error.fix else []
    return [Block(defused(error.problem, 500)), *fix]


def _recovery(title: str, lines: Sequence[str], keys: tuple[str, ...]) -> Alert:
    return Alert(
        Message("recovery notice", title, tuple(map(Block, lines)), "success"), closes=keys
    )
