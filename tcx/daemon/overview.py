"""`tcx status`: compare each root's last round with its schedule, as JSON or as metrics."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from tcx.app.request import RunRequest
from tcx.app.status import StoreStatus, future_rounds_problem, store_status
from tcx.daemon.jobs import Flags, fallback_settings, plan_jobs
from tcx.daemon.schedule import Schedule, timetable_of
from tcx.daemon.state import DamagedStateError, JobProgress, daemon_is_running, read_jobs
from tcx.errors import InputError
from tcx.inputs.config import LoadedConfig, default_config, load_config
from tcx.model.formats import stamp

# The time that a scheduled run has to finish in, retries included.
_LEAST_GRACE, _MOST_GRACE = timedelta(minutes=5), timedelta(hours=2)
_DAY = timedelta(days=1)

_METRICS_HELP = {
    "healthy": "1 when `tcx status --check` passes.",
    "stale": "1 when there is no round, or the next one is overdue.",
    "rounds": "Rounds in the store, archived ones included.",
    "last_round_timestamp_seconds": "When the last round was made.",
    "last_round_age_seconds": "The age of the last round.",
    "last_round_duration_seconds": "How long the last round took.",
    "last_round_items": "Items in the last round.",
    "last_round_signals": "Confirmed signals in the last round.",
    "last_round_failed_gates": "Quality gates that the last round failed.",
    "last_round_verdict": "1 for the last round's verdict.",
    "channels_failing": "Channels whose last visit failed.",
    "channels_quiet": "Channels that answer, but have gone quiet.",
    "daemon_running": "1 when a daemon holds the root.",
    "next_run_timestamp_seconds": "When the daemon next runs a job.",
    "job_failing": "1 when the job's last run failed.",
}
_VERDICTS = ("passed", "passed_with_warnings", "failed")

_Sample = tuple[str, float | None, dict[str, str]]


@dataclass(frozen=True, slots=True)
class Overview:
    """The status of one root folder."""

    store: StoreStatus
    now: datetime
    daemon_running: bool
    # As the daemon that runs, or last ran, on this root left them.
    jobs: Mapping[str, JobProgress]
    # None without a daemon, since we cannot know what cron will do.
    next_run: datetime | None
    # The schedule's next time, in its own zone, daemon or not.
    would_run: datetime
    stale_at: datetime | None
    # What fails `--check`.
    problems: tuple[str, ...]
    # A daemon goes on with its last good config, so a broken one is not a problem in itself.
    config_fault: str | None = None

    @property
    def age_sec(self) -> int | None:
        last = self.store.last
        return max(int((self.now - last.at).total_seconds()), 0) if last else None

    @property
    def stale(self) -> bool:
        return self.stale_at is None or self.now > self.stale_at


def survey(
    config: Path | None, root: Path | None, max_age: timedelta | None, now: datetime
) -> list[Overview]:
    """Return the status of `root`, or else of every root that the config's jobs use."""
    request, fault = RunRequest(config=config, root=root), None
    try:
        loaded = load_config(config)
        jobs = plan_jobs(Flags(request), loaded)
    except InputError as error:
        root, fault = fallback_settings(request)[0], error.problem
        if not daemon_is_running(root):
            raise
        loaded = LoadedConfig(default_config())
        jobs = plan_jobs(Flags(request), loaded)
    if max_age is None and (hours := loaded.config.schedule.stale_after_hours):
        max_age = timedelta(hours=hours)
    overviews = []
    for folder in [root] if root else dict.fromkeys(job.root for job in jobs):
        own = [job for job in jobs if job.root.resolve() == folder.resolve()] or jobs
        store = store_status(folder, loaded.config.notify, now)
        overview = _overview(store, [job.schedule for job in own], max_age, now)
        overviews.append(replace(overview, config_fault=fault))
    return overviews


def _overview(
    store: StoreStatus, configured: list[Schedule], max_age: timedelta | None, now: datetime
) -> Overview:
    jobs: dict[str, JobProgress] = {}
    with suppress(DamagedStateError):
        jobs = read_jobs(store.root)
    running = daemon_is_running(store.root)
    # Ignore a stopped daemon's schedule if something else, such as cron, makes the rounds now.
    made = [job.last_success for job in jobs.values() if job.last_success]
    if not running and not (store.last and made and store.last.at - max(made) < _MOST_GRACE):
        jobs = {}
    schedules = [job.schedule for job in jobs.values()] or configured
    stale_at = None
    if store.last and max_age:
        stale_at = store.last.at + max_age
    elif store.last:
        stale_at = min(overdue_at(schedule, store.last.at, running) for schedule in schedules)
    next_run = min((job.next_run for job in jobs.values()), default=None) if running else None
    checked_jobs = jobs if running and not max_age else {}
    problems = tuple(_problems(store, stale_at, checked_jobs, now))
    would_run = min(t.after(now).astimezone(t.zone) for t in map(timetable_of, schedules))
    return Overview(store, now, running, jobs, next_run, would_run, stale_at, problems)


def overdue_at(schedule: Schedule, last: datetime, by_daemon: bool) -> datetime:
    """Return the time at which the round after one made at `last` is late."""
    timetable = timetable_of(schedule)
    due = timetable.after(last)
    period = timetable.after(due) - due
    if not by_daemon:
        # Another scheduler may keep to the same rhythm at another hour.
        due = max(due, last + min(period, _DAY))
    return due + min(max(period, _LEAST_GRACE), _MOST_GRACE)


def _problems(
    store: StoreStatus, stale_at: datetime | None, jobs: Mapping[str, JobProgress], now: datetime
) -> Iterator[str]:
    """Yield the reasons for `tcx status --check` to fail."""
    if store.future:
        yield future_rounds_problem(store.future)
    if store.last is None or stale_at is None:
        yield from [] if store.future else [f"There is no round in {store.root} yet."]
        return
    if not store.last.whole:
        yield f"{store.last.id} is damaged; see `tcx verify`."
    if store.unpublished:
        yield f"latest/ is not a copy of {store.unpublished}; run `tcx verify --repair`."
    if now > stale_at:
        yield f"{store.last.id} is stale: a newer round was due by {stamp(stale_at)}."
        return
    # Where jobs share a root, one's rounds must not hide that another makes none.
    for name, job in jobs.items() if len(jobs) > 1 else ():
        since = job.last_success
        if job.last_error and (since is None or now > overdue_at(job.schedule, since, True)):
            yield f"The job {name} is overdue: {job.last_error}"


def as_document(overview: Overview) -> dict[str, Any]:
    """Return the status as `tcx status --json` prints it."""

    def time(moment: datetime | None) -> str | None:
        return stamp(moment) if moment else None

    store, last = overview.store, overview.store.last
    return {
        "root": store.root.as_posix(),
        "ok": not overview.problems,
        "stale": overview.stale,
        "stale_at": time(overview.stale_at),
        "problems": list(overview.problems),
        "config_fault": overview.config_fault,
        "rounds": store.rounds,
        "misdated_rounds": [*store.misdated, *store.future],
        "latest_round_id": store.latest_id,
        "last_round": last and asdict(last) | {"at": time(last.at), "age_sec": overview.age_sec},
        "daemon_running": overview.daemon_running,
        "next_run": time(overview.next_run),
        "jobs": [
            {
                "name": name,
                **job.schedule.model_dump(),
                "next_run": time(job.next_run if overview.daemon_running else None),
                "last_success": time(job.last_success),
                "last_error": job.last_error,
            }
            for name, job in overview.jobs.items()
        ],
        "failing_channels": [asdict(t) for t in store.channel_problems if t.kind == "failing"],
        "quiet_channels": [asdict(t) for t in store.channel_problems if t.kind == "quiet"],
    }


def render_metrics(overviews: Sequence[Overview]) -> str:
    """Return the status in Prometheus's text format."""
    lines: dict[str, list[str]] = {name: [] for name in _METRICS_HELP}
    for overview in overviews:
        for name, value, own in _samples(overview):
            labels = {"root": overview.store.root.as_posix()} | own
            listed = ",".join(f'{key}="{_escaped(text)}"' for key, text in labels.items())
            if value is not None:
                lines[name].append(f"tcx_{name}{{{listed}}} {value:.15g}")
    return "\n".join(
        "\n".join(
            [f"# HELP tcx_{name} {_METRICS_HELP[name]}", f"# TYPE tcx_{name} gauge", *samples]
        )
        for name, samples in lines.items()
        if samples
    )


def _samples(overview: Overview) -> Iterator[_Sample]:
    store = overview.store
    yield "healthy", not overview.problems, {}
    yield "stale", overview.stale, {}
    yield "rounds", store.rounds, {}
    yield "daemon_running", overview.daemon_running, {}
    for kind in ("failing", "quiet"):
        yield (
            f"channels_{kind}",
            sum(one.kind == kind for one in store.channel_problems),
            {},
        )
    if last := store.last:
        yield "last_round_timestamp_seconds", last.at.timestamp(), {}
        yield "last_round_age_seconds", overview.age_sec, {}
        yield "last_round_duration_seconds", last.duration_sec, {}
        yield "last_round_items", last.items, {}
        yield "last_round_signals", last.signals, {}
        yield "last_round_failed_gates", len(last.failed_gates), {}
        for verdict in _VERDICTS:
            yield "last_round_verdict", last.verdict == verdict, {"verdict": verdict}
    # Prometheus keeps the label `job` for itself.
    for name, job in overview.jobs.items() if overview.daemon_running else ():
        yield "next_run_timestamp_seconds", int(job.next_run.timestamp()), {"name": name}
        yield "job_failing", job.last_error is not None, {"name": name}


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
