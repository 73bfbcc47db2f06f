"""The daemon's loop: wait for the job that is due first, run it, and tell the user."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

from tcx.app.request import local_now
from tcx.daemon.jobs import DEFAULT_JOB, Flags, Inputs, Job, Prepared, as_tcx_error, check_flags
from tcx.daemon.log import Log
from tcx.daemon.notify.alerts import START, read_alerts, salvage_settings
from tcx.daemon.notify.announcer import Announcer, Outcome
from tcx.daemon.run_process import Report, run_in_child
from tcx.daemon.schedule import Progress, local_time
from tcx.daemon.state import Roots, last_round_time
from tcx.errors import StoreError, TcxError
from tcx.model.formats import stamp
from tcx.store.index_file import listed_rounds, read_index
from tcx.store.layout import Layout

_LATE = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Surroundings:
    clock: Callable[[], datetime]
    # May return early. The clock is read again after it, so a machine's sleep does no harm.
    pause: Callable[[float], None]
    stopping: Callable[[], bool]
    run: Callable[[Prepared, Callable[[Report], None], Callable[[], bool]], None] = run_in_child


class Daemon:
    def __init__(
        self, inputs: Inputs, around: Surroundings, log: Log, announcer: Announcer
    ) -> None:
        self._inputs = inputs
        self._around = around
        self._log = log
        self._announcer = announcer
        self._roots = Roots(log)
        self._told: dict[str, datetime] = {}

    def serve(self, run_now: bool = False) -> None:
        self._roots.hold(self._inputs.jobs)
        try:
            self._log("info", "started", "The daemon has started.")
            for job in self._inputs.jobs:
                self._resume(job, run_now)
            while not self._around.stopping():
                self._turn()
        finally:
            self._roots.hold([])
        self._log("info", "stopped", "The daemon has stopped.")

    def _now(self) -> datetime:
        return self._around.clock().astimezone(UTC)

    def _turn(self) -> None:
        if self._inputs.edited:
            self._reload(edited=True)
        wait = (self._first_due()[0] - self._now()).total_seconds()
        if wait > 0:
            self._around.pause(wait)
            return
        self._reload(edited=False)
        due, job = self._first_due()
        if due <= self._now() and not self._around.stopping():
            self._run(job, due)

    def _reload(self, edited: bool) -> None:
        was_broken = self._inputs.fault is not None
        self._inputs.reload(self._roots.hold)
        if fault := self._inputs.fault:
            kept = f"The last good config and catalog are kept. {fault}"
            self._log("error", "inputs_broken", kept)
        elif edited or was_broken:
            self._log("info", "reloaded", "The config and catalog were read again.")

    def _first_due(self) -> tuple[datetime, Job]:
        times = [(self._progress(job).next_run, job) for job in self._inputs.jobs]
        for due, job in times:
            if self._told.get(job.name) != due:
                self._told[job.name] = due
                when = local_time(due, job.schedule)
                message = f"Next run: {when} ({job.schedule}), into {job.root}."
                self._log.about(job.name)("info", "scheduled", message, next_run=stamp(due))
        return min(times, key=lambda pair: pair[0])

    def _progress(self, job: Job) -> Progress:
        now, progress = self._now(), self._roots.progress(job)
        if progress is None:
            last = last_round_time(job.root, self._inputs[job.name].setup.domain_set.name)
            progress = Progress.begin(job.schedule, now, last)
        progress = progress.following(job.schedule, now)
        self._roots.record(job, progress)
        return progress

    def _resume(self, job: Job, run_now: bool) -> None:
        """The last daemon may have died between storing a round and noting it."""
        progress = self._roots.progress(job)
        if progress and progress.attempt and _is_stored(job, progress.attempt[1]):
            started, round_id = progress.attempt
            self._roots.record(job, progress.succeeded(started))
            self._announce(job, round_id, None)
        if run_now:
            self._note(job, retry_at=self._now())

    def _run(self, job: Job, due: datetime) -> None:
        started, log = self._now(), self._log.about(job.name)
        progress = self._note(job, attempt=None)
        if progress.failures and started < progress.next_slot:
            log("info", "run_started", f"Trying again (attempt {progress.failures + 1}).")
        else:
            verb = "Catching up on" if started - due > _LATE else "Starting"
            log("info", "run_started", f"{verb} the run of {local_time(due, job.schedule)}.")
        error = None
        try:
            on_report = partial(self._on_report, job, started)
            self._around.run(self._inputs[job.name], on_report, self._around.stopping)
        except Exception as caught:
            error = as_tcx_error(caught)
        self._conclude(job, started, error)

    def _conclude(self, job: Job, started: datetime, error: TcxError | None) -> None:
        progress = self._progress(job)
        round_id = progress.attempt[1] if progress.attempt else None
        log = self._log.about(job.name, round_id)
        if error is None or (round_id and _is_stored(job, round_id)):
            if error:
                log("warning", "run_cut_short", f"The round is stored, but: {error}")
            self._roots.record(job, progress.succeeded(started))
            self._announce(job, round_id, None)
        elif self._around.stopping():
            self._note(job, attempt=None)
            log(
                "warning", "run_interrupted", "The run was interrupted; the next start makes it up."
            )
        else:
            settings = job.loaded.config.schedule
            self._roots.record(job, progress.failed(started, self._now(), error.problem, settings))
            log("error", "run_failed", str(error))
            self._announce(job, round_id, error)

    def _on_report(self, job: Job, started: datetime, report: Report) -> None:
        if report["kind"] == "started":
            self._note(job, attempt=(started, report["round_id"]))
        attempt = self._progress(job).attempt
        log = self._log.about(job.name, attempt[1] if attempt else None)
        facts = {key: report[key] for key in report if key not in ("kind", "text", "round_id")}
        match report["kind"]:
            case "started":
                log("info", "round_started", f"The catalog has {report['channels']} channels.")
            case "wave":
                line = "Wave {number}: {answered} read, {failed} failed, {entries} entries."
                log("info", "wave", line.format_map(report), **facts)
            case "stored":
                line = "Stored, with {items} items: {verdict}."
                log("info", "round_stored", line.format_map(report), **facts)
            case kind:
                log("info" if kind == "note" else "warning", kind, report["text"])

    def _announce(self, job: Job, round_id: str | None, error: TcxError | None) -> None:
        setup, log = self._inputs[job.name].setup, self._log.about(job.name, round_id)
        outcome = Outcome(
            job=job.name,
            root=job.root,
            round_id=None if error else round_id,
            error=error,
            channels=setup.catalog.channels,
            broken_inputs=self._inputs.fault,
            next_try=local_time(self._progress(job).next_run, job.schedule),
        )
        for delivery in self._announcer.announce(outcome, setup.config.notify):
            if delivery.error:
                log("warning", "notify_failed", str(delivery))
            else:
                log("info", "notified", str(delivery))

    def _note(self, job: Job, **changes: object) -> Progress:
        progress = self._progress(job).model_copy(update=changes)
        self._roots.record(job, progress)
        return progress


def _is_stored(job: Job, round_id: str) -> bool:
    """Whether the round is in place and, if it was meant for latest/, published."""
    layout = Layout(job.root)
    if round_id not in layout.find_rounds():
        return False
    try:
        # The index is written after latest/.
        return round_id in listed_rounds(read_index(layout))
    except (StoreError, OSError):
        return False


# `tcx daemon`: the loop, with the real clock and the system's signals.

# How soon a signal, an edit, or a jump of the clock is noticed.
_TICK_SEC = 0.5
_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGBREAK", "SIGHUP")


def run_daemon(flags: Flags, write: Callable[[str], None], as_json: bool) -> None:
    check_flags(flags)
    log = Log(write, local_now, as_json)
    with _stop_signals() as stopping:
        announcer = Announcer(stopping=stopping)
        root, settings = salvage_settings(flags.request)
        try:
            inputs = Inputs(flags)
        except TcxError as error:
            # After a reboot, nobody is there to see that the daemon did not come up.
            announcer.announce(Outcome(DEFAULT_JOB, root, error=error, at_start=True), settings)
            raise
        if START in read_alerts(root).incidents:
            announcer.announce(Outcome(DEFAULT_JOB, root, at_start=True), settings)
        around = Surroundings(local_now, lambda wait: time.sleep(min(wait, _TICK_SEC)), stopping)
        Daemon(inputs, around, log, announcer).serve(flags.run_now)


@contextmanager
def _stop_signals() -> Iterator[Callable[[], bool]]:
    received: list[int] = []
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    before = {number: signal.getsignal(number) for number in numbers}
    for number, handler in before.items():
        # Under nohup, the terminal's hang-up stays ignored.
        if handler != signal.SIG_IGN or number.name != "SIGHUP":
            signal.signal(number, lambda number, _: received.append(number))
    try:
        yield lambda: bool(received)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
