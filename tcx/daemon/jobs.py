"""From the flags and the config to the daemon's jobs."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from tcx.app.request import RunRequest
from tcx.daemon.timetable import Schedule, timetable_of
from tcx.errors import InputError
from tcx.inputs.config import LoadedConfig
from tcx.model.config import JobSettings

DEFAULT_JOB = "default"


@dataclass(frozen=True, slots=True)
class Flags:
    request: RunRequest = field(default_factory=RunRequest)
    schedule: Schedule = field(default_factory=Schedule)
    # The jobs to run. Empty: all.
    only: tuple[str, ...] = ()
    run_now: bool = False


@dataclass(frozen=True, slots=True)
class Job:
    name: str
    schedule: Schedule
    root: Path
    request: RunRequest
    # With the job's own inputs in place of the config's.
    loaded: LoadedConfig


def plan_jobs(flags: Flags, loaded: LoadedConfig) -> list[Job]:
    """A job's own setting comes first, then the flag, then the config."""
    named = loaded.config.schedule.jobs or {DEFAULT_JOB: JobSettings()}
    for name in flags.only:
        if name not in named:
            raise InputError(f"There is no job {name!r}.", f"the jobs are {', '.join(named)}")
    chosen = [name for name in named if name in flags.only or not flags.only]
    return [_job(name, named[name], flags, loaded) for name in chosen]


def check_flags(flags: Flags) -> None:
    given = flags.schedule
    if given.cron is not None and given.every is not None:
        raise InputError("--cron and --every were both given.", "keep one of them")
    if given.cron is not None or given.every is not None:
        timetable_of(given.model_copy(update={"timezone": "UTC"}))
    if given.timezone is not None:
        timetable_of(Schedule(cron="@daily", timezone=given.timezone))


def _job(name: str, own: JobSettings, flags: Flags, loaded: LoadedConfig) -> Job:
    given = flags.request
    root = loaded.file(own.root) if own.root else loaded.root(given.root)
    request = replace(
        given,
        catalog=() if own.catalog else given.catalog,
        domains=None if own.domains else given.domains,
        personas=loaded.file(own.personas) if own.personas else given.personas,
        root=root,
        all_channels=given.all_channels if own.all_channels is None else own.all_channels,
        no_latest=given.no_latest if own.no_latest is None else own.no_latest,
        wait=True,
    )
    inputs = own.model_dump(include={"catalog", "domains"}, exclude_none=True)
    config = loaded.config.model_copy(
        update={"inputs": loaded.config.inputs.model_copy(update=inputs)}
    )
    schedule = _schedule(name, own, flags.schedule, loaded)
    return Job(name, schedule, root, request, replace(loaded, config=config))


def _schedule(name: str, own: JobSettings, flags: Schedule, loaded: LoadedConfig) -> Schedule:
    configured = loaded.config.schedule
    when = own if own.cron or own.every else flags if flags.cron or flags.every else configured
    schedule = Schedule(
        cron=None if when.every else when.cron,
        every=when.every,
        timezone=own.timezone or flags.timezone or configured.timezone,
    )
    try:
        timetable_of(schedule)
    except InputError as error:
        if loaded.path is None:
            raise
        place = f"schedule.jobs.{name}" if configured.jobs else "schedule"
        raise InputError.at(loaded.path, place, error.problem, error.fix) from None
    return schedule
