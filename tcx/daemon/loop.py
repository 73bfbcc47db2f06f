"""`tcx daemon`: wait for the job that is due first, run it, log it, and notify the user."""

import json
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Literal, Self

from tcx.app.request import local_now
from tcx.daemon.jobs import (
    DEFAULT_JOB,
    Flags,
    Job,
    JobInputs,
    PreparedJob,
    as_tcx_error,
    check_flags,
    fallback_settings,
)
from tcx.daemon.notify.announcer import START, Announcer, Outcome
from tcx.daemon.run_process import Report, run_in_child
from tcx.daemon.schedule import local_time
from tcx.daemon.state import (
    DAEMON_FILE,
    DAEMON_LOCK,
    DaemonState,
    DamagedStateError,
    JobProgress,
    last_round_time,
    read_alerts,
    read_jobs,
    write_state,
)
from tcx.errors import LockedError, StoreError, TcxError
from tcx.model.formats import stamp
from tcx.store.disk import failing_as
from tcx.store.index_file import listed_rounds, read_index
from tcx.store.layout import Layout
from tcx.store.lock import hold_lock
from tcx.store.store import Store

# A run that starts later than this is logged as catching up.
_LATE = timedelta(minutes=1)
# How soon a signal, an edit, or a jump of the clock is noticed.
_TICK_SEC = 0.5
_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGBREAK", "SIGHUP")
# Retry a taken lock, because `tcx status` takes it for an instant to see whether it is free.
_LOCK_WAITS = (0.05, 0.2)

Level = Literal["info", "warning", "error"]


def run_daemon(flags: Flags, write: Callable[[str], None], as_json: bool) -> None:
    """Run the daemon on the real clock until a signal stops it."""
    check_flags(flags)
    log = Log(write, local_now, as_json)
    with _stop_signals() as stopping:
        announcer = Announcer(stopping=stopping)
        root, settings = fallback_settings(flags.request)
        try:
            inputs = JobInputs(flags)
        except TcxError as error:
            # After a reboot, nobody is there to see that the daemon did not come up.
            announcer.announce(Outcome(DEFAULT_JOB, root, error=error, at_start=True), settings)
            raise
        if START in read_alerts(root).incidents:
            announcer.announce(Outcome(DEFAULT_JOB, root, at_start=True), settings)
        runtime = Runtime(local_now, lambda wait: time.sleep(min(wait, _TICK_SEC)), stopping)
        Daemon(inputs, runtime, log, announcer).serve(flags.run_now)


@dataclass(frozen=True, slots=True)
class Runtime:
    """The clock, the sleep, the stop flag and the runner, which tests replace."""

    clock: Callable[[], datetime]
    # May return early. The clock is read again after it, so a machine's sleep does no harm.
    pause: Callable[[float], None]
    stopping: Callable[[], bool]
    run: Callable[[PreparedJob, Callable[[Report], None], Callable[[], bool]], None] = run_in_child


@dataclass(frozen=True, slots=True)
class Log:
    """The daemon's log: one line for each event, plain or JSON."""

    write: Callable[[str], None]
    clock: Callable[[], datetime]
    as_json: bool = False
    job: str | None = None
    round_id: str | None = None

    def about(self, job: str, round_id: str | None = None) -> Self:
        """Return a log whose lines name this job and round."""
        return replace(self, job=job, round_id=round_id)

    def __call__(self, level: Level, event: str, message: str, **facts: object) -> None:
        now, message = stamp(self.clock()), " ".join(message.split())
        if self.as_json:
            record = {"time": now, "level": level, "event": event, "job": self.job}
            line = json.dumps(record | {"round_id": self.round_id, "message": message} | facts)
        else:
            subject = " ".join(filter(None, (self.job, self.round_id)))
            line = f"{now} {level.upper():<7} {f'[{subject}] ' if subject else ''}{message}"
        # A full disk or a closed pipe under the log is no reason to miss a round.
        with suppress(OSError):
            self.write(line)


class Daemon:
    """The loop that runs the jobs, one at a time."""

    def __init__(self, inputs: JobInputs, runtime: Runtime, log: Log, announcer: Announcer) -> None:
        self._inputs = inputs
        self._runtime = runtime
        self._log = log
        self._announcer = announcer
        self._roots = Roots(log)
        self._logged_times: dict[str, datetime] = {}

    def serve(self, run_now: bool = False) -> None:
        """Lock the jobs' roots, and run each job when it is due until told to stop."""
        self._roots.hold(self._inputs.jobs)
        try:
            self._log("info", "started", "The daemon has started.")
            for job in self._inputs.jobs:
                self._resume(job, run_now)
            while not self._runtime.stopping():
                self._step()
        finally:
            self._roots.hold([])
        self._log("info", "stopped", "The daemon has stopped.")

    def _now(self) -> datetime:
        return self._runtime.clock().astimezone(UTC)

    def _step(self) -> None:
        if self._inputs.edited:
            self._reload(edited=True)
        wait = (self._first_due()[0] - self._now()).total_seconds()
        if wait > 0:
            self._runtime.pause(wait)
            return
        self._reload(edited=False)
        due, job = self._first_due()
        if due <= self._now() and not self._runtime.stopping():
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
        """Return the next run's time and job, logging any job's time that has changed."""
        times = [(self._progress(job).next_run, job) for job in self._inputs.jobs]
        for due, job in times:
            if self._logged_times.get(job.name) != due:
                self._logged_times[job.name] = due
                when = local_time(due, job.schedule)
                message = f"Next run: {when} ({job.schedule}), into {job.root}."
                self._log.about(job.name)("info", "scheduled", message, next_run=stamp(due))
        return min(times, key=lambda pair: pair[0])

    def _progress(self, job: Job) -> JobProgress:
        now, progress = self._now(), self._roots.progress(job)
        if progress is None:
            last = last_round_time(job.root, self._inputs[job.name].setup.domain_set.name)
            progress = JobProgress.begin(job.schedule, now, last)
        progress = progress.following(job.schedule, now)
        self._roots.record(job, progress)
        return progress

    def _resume(self, job: Job, run_now: bool) -> None:
        """Record a round that the last daemon stored just before it died, and apply `run_now`."""
        progress = self._roots.progress(job)
        if progress and progress.attempt and _is_stored(job, progress.attempt[1]):
            started, round_id = progress.attempt
            self._roots.record(job, progress.succeeded(started))
            self._announce(job, round_id, None)
        if run_now:
            self._update_progress(job, retry_at=self._now())

    def _run(self, job: Job, due: datetime) -> None:
        started, log = self._now(), self._log.about(job.name)
        progress = self._update_progress(job, attempt=None)
        if progress.failures and started < progress.next_scheduled:
            log("info", "run_started", f"Trying again (attempt {progress.failures + 1}).")
        else:
            verb = "Catching up on" if started - due > _LATE else "Starting"
            log("info", "run_started", f"{verb} the run of {local_time(due, job.schedule)}.")
        error = None
        try:
            on_report = partial(self._on_report, job, started)
            self._runtime.run(self._inputs[job.name], on_report, self._runtime.stopping)
        except Exception as caught:
            error = as_tcx_error(caught)
        self._finish_run(job, started, error)

    def _finish_run(self, job: Job, started: datetime, error: TcxError | None) -> None:
        progress = self._progress(job)
        round_id = progress.attempt[1] if progress.attempt else None
        log = self._log.about(job.name, round_id)
        if error is None or (round_id and _is_stored(job, round_id)):
            if error:
                log("warning", "run_cut_short", f"The round is stored, but: {error}")
            self._roots.record(job, progress.succeeded(started))
            self._announce(job, round_id, None)
        elif self._runtime.stopping():
            self._update_progress(job, attempt=None)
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
            self._update_progress(job, attempt=(started, report["round_id"]))
        attempt = self._progress(job).attempt
        log = self._log.about(job.name, attempt[1] if attempt else None)
        facts = {key: report[key] for key in report if key not in ("kind", "text", "round_id")}
        match report["kind"]:
            case "started":
                log("info", "round_started", f"The catalog has {report['channels']} channels.")
            case "wave":
                line = "Wave {number}: {answered} read, {failed} failed, {entries} entries."
                log("info", "wave", line.format_map(report), **facts)
            case "sweep":
                line = "Sweep: {answered} read, {failed} failed, {entries} entries."
                log("info", "sweep", line.format_map(report), **facts)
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

    def _update_progress(self, job: Job, **changes: object) -> JobProgress:
        progress = self._progress(job).model_copy(update=changes)
        self._roots.record(job, progress)
        return progress


class Roots:
    """The root folders that a daemon has locked, and the progress of the jobs in each."""

    def __init__(self, log: Log) -> None:
        self._log = log
        # Two spellings of one folder share a key.
        self._keys: dict[Path, Path] = {}
        self._locks: dict[Path, ExitStack] = {}
        self._progress: dict[Path, dict[str, JobProgress]] = {}

    def hold(self, jobs: Sequence[Job]) -> None:
        """Lock these jobs' roots and release the others. If one is taken, nothing changes."""
        keys = {job.root: job.root.resolve() for job in jobs}
        wanted = {key: root for root, key in keys.items()}
        new = {key: root for key, root in wanted.items() if key not in self._locks}
        with ExitStack() as undo:
            locks = {key: undo.enter_context(_lock_root(root)) for key, root in new.items()}
            self._progress |= {key: self._read(root) for key, root in new.items()}
            undo.pop_all()
        self._keys = keys
        self._locks |= locks
        for key in [key for key in self._locks if key not in wanted]:
            self._locks.pop(key).close()
            del self._progress[key]
        for key in wanted:
            self._forget_others(key, {job.name for job in jobs if keys[job.root] == key})

    def progress(self, job: Job) -> JobProgress | None:
        return self._progress[self._keys[job.root]].get(job.name)

    def record(self, job: Job, progress: JobProgress) -> None:
        if progress != self.progress(job):
            key = self._keys[job.root]
            self._progress[key][job.name] = progress
            self._save(key)

    def _forget_others(self, key: Path, names: set[str]) -> None:
        """Drop the jobs that have left the config, which `tcx status` would report as overdue."""
        known = self._progress[key]
        if known.keys() - names:
            self._progress[key] = {name: known[name] for name in known if name in names}
            self._save(key)

    def _save(self, key: Path) -> None:
        try:
            write_state(key / DAEMON_FILE, DaemonState(jobs=self._progress[key]))
        except StoreError as error:
            self._log("warning", "state_unsaved", f"{error.problem} It is kept in memory.")

    def _read(self, root: Path) -> dict[str, JobProgress]:
        try:
            return read_jobs(root)
        except DamagedStateError as error:
            self._log("warning", "state_damaged", f"{error.problem} Going by the stored rounds.")
            return {}


def _lock_root(root: Path) -> ExitStack:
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


def _is_stored(job: Job, round_id: str) -> bool:
    """Tell whether the round is in place and, if it was meant for latest/, published."""
    layout = Layout(job.root)
    if round_id not in layout.find_rounds():
        return False
    try:
        # The index is written after latest/.
        return round_id in listed_rounds(read_index(layout))
    except (StoreError, OSError):
        return False


@contextmanager
def _stop_signals() -> Iterator[Callable[[], bool]]:
    """Catch the stop signals, and yield a function that tells whether one has arrived."""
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
