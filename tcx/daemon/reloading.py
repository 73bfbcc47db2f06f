"""Reread the config and the catalog, and keep the last good ones when an edit breaks them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tcx.app.rounds.output import check_output
from tcx.app.setup import Setup, load_setup
from tcx.daemon.jobs import Flags, Job, plan_jobs
from tcx.errors import InputError, TcxError
from tcx.inputs.catalog.load import BUILTIN, USUAL_INDEX
from tcx.inputs.config import CONFIG_NAME, default_config, load_config


@dataclass(frozen=True, slots=True)
class Prepared:
    job: Job
    setup: Setup


class Inputs:
    """Making one raises for bad input, since there is nothing to fall back on yet."""

    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._path = flags.request.config
        self._seen = self._signature()
        self._good: dict[str, Prepared] = {}
        self.jobs: list[Job] = []
        # Why the files as they are now cannot be used.
        self.fault: TcxError | None = None
        self._adopt(self._read(), lambda jobs: None)

    def __getitem__(self, name: str) -> Prepared:
        return self._good[name]

    @property
    def edited(self) -> bool:
        return self._signature() != self._seen

    def reload(self, admit: Callable[[list[Job]], None]) -> None:
        """`admit` may refuse the new jobs by raising."""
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
        """That is how a file looks while it is being saved, or after a save on a full disk."""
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
        # From now on a missing file is a fault, and not a wish for the defaults.
        self._path = jobs[0].loaded.path

    def _prepare(self, job: Job) -> Prepared:
        check_output(job.request.output, job.root)
        setup, before = load_setup(job.request, job.loaded), self._good.get(job.name)
        had_usual = before and before.setup.catalog.index_path == USUAL_INDEX.as_posix()
        if had_usual and setup.catalog.index_path == BUILTIN and not setup.config.inputs.catalog:
            fix = "put it back, or set inputs.catalog to builtin"
            raise InputError.at(USUAL_INDEX, "", "no such file", fix)
        return Prepared(job, setup)

    def _signature(self) -> tuple[int, int] | None:
        try:
            facts = (self._path or Path(CONFIG_NAME)).stat()
        except OSError:
            return None
        return facts.st_mtime_ns, facts.st_size


def as_tcx_error(error: Exception) -> TcxError:
    """An unforeseen error's own text may quote a secret, so only its kind is passed on."""
    if isinstance(error, TcxError):
        return error
    fix = "run `tcx full` with the same flags to see the whole error"
    return TcxError(f"An unexpected {type(error).__name__} stopped the work.", fix)
