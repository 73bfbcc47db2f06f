"""Turn the flags and the config into the daemon's jobs, and reload them after an edit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tcx.app.output_copy import check_output
from tcx.app.request import RunRequest
from tcx.app.setup import Setup, load_setup
from tcx.daemon.schedule import Schedule, timetable_of
from tcx.daemon.state import read_alerts
from tcx.errors import InputError, TcxError
from tcx.inputs.catalog import BUILTIN, USUAL_INDEX
from tcx.inputs.config import CONFIG_NAME, LoadedConfig, default_config, load_config
from tcx.inputs.files import read_text
from tcx.model.settings import JobSettings, NotifySettings
from tcx.text.paths import home_expanded
from tcx.text.yaml_text import load_yaml

DEFAULT_JOB = "default"


@dataclass(frozen=True, slots=True)
class Flags:
    """The command-line options of `tcx daemon`."""

    request: RunRequest = field(default_factory=RunRequest)
    schedule: Schedule = field(default_factory=Schedule)
    # The jobs to run. Empty: all.
    only: tuple[str, ...] = ()
    run_now: bool = False


@dataclass(frozen=True, slots=True)
class Job:
    """One schedule, and the run that it starts."""

    name: str
    schedule: Schedule
    root: Path
    request: RunRequest
    # With the job's own inputs in place of the config's.
    loaded: LoadedConfig


@dataclass(frozen=True, slots=True)
class PreparedJob:
    """A job with its catalog, domains and personas loaded."""

    job: Job
    setup: Setup


def plan_jobs(flags: Flags, loaded: LoadedConfig) -> list[Job]:
    """Return the jobs to run. A job's own setting overrides a flag, and a flag the config."""
    named = loaded.config.schedule.jobs or {DEFAULT_JOB: JobSettings()}
    for name in flags.only:
        if name not in named:
            raise InputError(f"There is no job {name!r}.", f"the jobs are {', '.join(named)}")
    chosen = [name for name in named if name in flags.only or not flags.only]
    return [_plan_job(name, named[name], flags, loaded) for name in chosen]


def check_flags(flags: Flags) -> None:
    """Raise InputError if --cron, --every or --timezone is not valid."""
    given = flags.schedule
    if given.cron is not None and given.every is not None:
        raise InputError("--cron and --every were both given.", "keep one of them")
    if given.cron is not None or given.every is not None:
        timetable_of(given.model_copy(update={"timezone": "UTC"}))
    if given.timezone is not None:
        timetable_of(Schedule(cron="@daily", timezone=given.timezone))


def _plan_job(name: str, own: JobSettings, flags: Flags, loaded: LoadedConfig) -> Job:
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
    schedule = _choose_schedule(name, own, flags.schedule, loaded)
    return Job(name, schedule, root, request, replace(loaded, config=config))


def _choose_schedule(
    name: str, own: JobSettings, flags: Schedule, loaded: LoadedConfig
) -> Schedule:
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


class JobInputs:
    """The jobs and their loaded inputs. If an edit breaks the files, the last good ones are kept.

    The constructor raises for bad input, since there is nothing to fall back on yet.
    """

    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._path = flags.request.config
        self._seen = self._signature()
        self._good: dict[str, PreparedJob] = {}
        self.jobs: list[Job] = []
        # Why the files as they are now cannot be used.
        self.fault: TcxError | None = None
        self._adopt(self._read(), lambda jobs: None)

    def __getitem__(self, name: str) -> PreparedJob:
        return self._good[name]

    @property
    def edited(self) -> bool:
        """Whether the config file has changed since it was last read."""
        return self._signature() != self._seen

    def reload(self, admit: Callable[[list[Job]], None]) -> None:
        """Reread the files, and set `fault` on failure. `admit` may raise to refuse the jobs."""
        self._seen = self._signature()
        try:
            self._refuse_emptied()
            self._adopt(self._read(), admit)
            self.fault = None
        except Exception as error:
            self.fault = as_tcx_error(error)
            # What is not broken still follows its edits, such as another job's catalog.
            for job in self.jobs:
                with suppress(Exception):
                    self._good[job.name] = self._prepare(job)

    def _refuse_emptied(self) -> None:
        """Refuse a config that has become empty, as it does during a save or on a full disk."""
        was_set = self.jobs[0].loaded.config != default_config()
        if self._path and self._seen and self._seen[1] == 0 and was_set:
            fix = "put its settings back, or restart the daemon to use the defaults"
            raise InputError.at(self._path, "", "is empty", fix)

    def _read(self) -> list[Job]:
        return plan_jobs(self._flags, load_config(self._path))

    def _adopt(self, jobs: list[Job], admit: Callable[[list[Job]], None]) -> None:
        prepared = {job.name: self._prepare(job) for job in jobs}
        admit(jobs)
        self.jobs, self._good = jobs, prepared
        # From now on a missing config is an error, and does not mean the defaults.
        self._path = jobs[0].loaded.path

    def _prepare(self, job: Job) -> PreparedJob:
        check_output(job.request.output, job.root)
        setup, before = load_setup(job.request, job.loaded), self._good.get(job.name)
        had_usual = before and before.setup.catalog.index_path == USUAL_INDEX.as_posix()
        if had_usual and setup.catalog.index_path == BUILTIN and not setup.config.inputs.catalog:
            fix = "put it back, or set inputs.catalog to builtin"
            raise InputError.at(USUAL_INDEX, "", "no such file", fix)
        return PreparedJob(job, setup)

    def _signature(self) -> tuple[int, int] | None:
        try:
            facts = (self._path or Path(CONFIG_NAME)).stat()
        except OSError:
            return None
        return facts.st_mtime_ns, facts.st_size


def as_tcx_error(error: Exception) -> TcxError:
    """Wrap an unexpected error. Only its type is passed on, since its text may quote a secret."""
    if isinstance(error, TcxError):
        return error
    fix = "run `tcx full` with the same flags to see the whole error"
    return TcxError(f"An unexpected {type(error).__name__} stopped the work.", fix)


def fallback_settings(request: RunRequest) -> tuple[Path, NotifySettings]:
    """Return the root and the notification settings, even if the config is broken.

    They come from the config, else from its readable parts, else from the last run.
    """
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
    """Read one top-level section of a YAML file, ignoring errors in the rest."""
    with suppress(Exception):
        lines = read_text(path).split("\n")
        start = next(place for place, line in enumerate(lines) if line.startswith(f"{name}:"))
        others = (p for p in range(start + 1, len(lines)) if lines[p][:1] not in ("", " ", "#"))
        return dict(load_yaml("\n".join(lines[start : next(others, len(lines))]), True)[name])
    return {}
