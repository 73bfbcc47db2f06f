"""Tell the user how a run went: the digest, any alerts, and the heartbeat."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tcx.app.channel_health import find_channel_problems
from tcx.app.pipeline import make_rounds
from tcx.app.request import Note, RoundResult, RunRequest, World, local_now
from tcx.app.setup import load_setup
from tcx.daemon.jobs import DEFAULT_JOB, as_tcx_error
from tcx.daemon.notify.alerts import (
    Alert,
    IncidentBook,
    channel_alerts,
    input_alerts,
    run_alerts,
    salvage_settings,
    start_alerts,
)
from tcx.daemon.notify.delivery import Delivery, deliver, heartbeat_target, message_targets
from tcx.daemon.notify.digest import digest
from tcx.daemon.notify.message import Message, inert
from tcx.errors import LockedError, StoreError, TcxError
from tcx.model.channels import Channel
from tcx.model.formats import round_day, stamp
from tcx.model.settings import NotifySettings
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder


@dataclass(frozen=True, slots=True)
class Outcome:
    job: str
    root: Path
    # The round that was stored, or the error that kept it from being.
    round_id: str | None = None
    error: TcxError | None = None
    channels: Mapping[str, Channel] = field(default_factory=dict)
    # A daemon's run: why it used the last good inputs, and when it runs again.
    broken_inputs: TcxError | None = None
    next_try: str | None = None
    # Of the daemon's start, and not of a run.
    at_start: bool = False

    @property
    def sender(self) -> str:
        return "tcx" if self.job == DEFAULT_JOB else f"tcx {inert(self.job)}"


class Announcer:
    def __init__(
        self, environ: Mapping[str, str] | None = None, stopping: Callable[[], bool] = lambda: False
    ) -> None:
        self._environ = environ
        self._stopping = stopping
        self._book = IncidentBook()

    def announce(self, outcome: Outcome, settings: NotifySettings) -> list[Delivery]:
        """Never raises, and writes nothing unless there is somebody to tell."""
        try:
            return self._announce(outcome, settings)
        except Exception as error:
            return [Delivery("notification", "anyone", f"an unexpected {type(error).__name__}")]

    def _announce(self, outcome: Outcome, settings: NotifySettings) -> list[Delivery]:
        variables = os.environ if self._environ is None else self._environ
        targets = message_targets(settings, variables)
        heartbeat = heartbeat_target(settings, variables) if outcome.round_id else None
        if not targets:
            return deliver([], [], heartbeat, settings, self._environ, self._stopping)
        with self._book.opened(outcome.root, settings) as incidents:
            alerts = _alerts(outcome, settings, incidents) if settings.alerts else []
            messages = [alert.message for alert in alerts] + _digests(outcome, settings)
            made = deliver(messages, targets, heartbeat, settings, self._environ, self._stopping)
            arrived = [delivery.message for delivery in made if not delivery.error]
            for alert in alerts:
                if alert.message in arrived:
                    incidents.update(dict.fromkeys(alert.opens, stamp(local_now())))
                # Even unannounced, or the next incident would pass for this one.
                for key in alert.closes:
                    del incidents[key]
        return made


def _alerts(outcome: Outcome, settings: NotifySettings, ongoing: Collection[str]) -> list[Alert]:
    if outcome.at_start:
        return list(start_alerts(ongoing, outcome.error))
    sender = outcome.sender
    alerts = list(run_alerts(ongoing, outcome.job, sender, outcome.error, outcome.next_try))
    if outcome.next_try:
        alerts += input_alerts(ongoing, "tcx", outcome.broken_inputs)
    # An unreadable history says nothing about the channels, for better or worse.
    with suppress(StoreError):
        if outcome.round_id:
            day = round_day(outcome.round_id)
            troubles = find_channel_problems(outcome.root, day, settings, outcome.channels)
            alerts += channel_alerts(ongoing, sender, troubles, outcome.channels)
    return alerts


def _digests(outcome: Outcome, settings: NotifySettings) -> list[Message]:
    if not (outcome.round_id and settings.digest):
        return []
    folder = RoundFolder(Layout(outcome.root).find_rounds()[outcome.round_id])
    return [digest(folder.data(), folder.sampling(), outcome.sender, settings.report_url)]


# A `tcx full` from cron tells the user what a daemon's run would.


def make_and_announce(request: RunRequest, world: World) -> list[RoundResult]:
    announcer = Announcer(world.environ)
    try:
        setup = load_setup(request)
        results = list(make_rounds("full", request, world, setup))
    except LockedError:
        # The run that holds the store will speak for itself.
        raise
    except Exception as error:
        root, settings = salvage_settings(request)
        failure = Outcome(DEFAULT_JOB, root, error=as_tcx_error(error))
        _tell(announcer.announce(failure, settings), world)
        raise
    round_id, channels = results[-1].data.round_id, setup.catalog.channels
    outcome = Outcome(DEFAULT_JOB, setup.root, round_id, channels=channels)
    _tell(announcer.announce(outcome, setup.config.notify), world)
    return results


def _tell(deliveries: Iterable[Delivery], world: World) -> None:
    for delivery in deliveries:
        world.on_event(Note(str(delivery)))
