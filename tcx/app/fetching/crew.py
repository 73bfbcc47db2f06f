"""A run's worker processes, if it is large enough to have any."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, suppress
from functools import partial
from typing import TypeVar

from tcx.app.fetching.dispatch import Dispatcher
from tcx.app.fetching.workers import usable_cores, worker_pool
from tcx.app.request import Note
from tcx.app.rounds.run import Run

_Given = TypeVar("_Given")
_Result = TypeVar("_Result")

# A worker takes about as long to start as this many channels take to read.
_CHANNELS_PER_WORKER = 150


class Crew:
    def __init__(self, run: Run, stack: ExitStack) -> None:
        """Any workers start now, and stop when `stack` is closed."""
        self._on_event = run.world.on_event
        self.size = _worker_count(run)
        self.dispatcher: Dispatcher | None = None
        if self.size > 1:
            pool = partial(worker_pool, self.size, run.setup.domain_set.domains)
            try:
                self.dispatcher = Dispatcher(pool, self.size, stack)
            except (OSError, ImportError, RuntimeError) as error:
                self.give_up(error)

    def aside(self, work: Callable[[_Given], _Result], given: _Given) -> Callable[[], _Result]:
        """Start `work` in a worker. Calling the result waits for it, or does it here."""
        future = None
        if self.dispatcher:
            with suppress(BrokenExecutor):
                future = self.dispatcher.executor.submit(work, given)

        def result() -> _Result:
            if future and not isinstance(future.exception(), BrokenExecutor):
                return future.result()
            return work(given)

        return result

    def aside_on_copy(
        self, work: Callable[[_Given], _Result], given: _Given
    ) -> Callable[[], _Result]:
        """For what this process goes on using. A pool pickles later, in a thread of its own, and
        fails if so much as a cached property is filled meanwhile.
        """
        if not self.dispatcher:
            return partial(work, given)
        return self.aside(partial(_on_unpickled, work), pickle.dumps(given))

    def give_up(self, error: Exception) -> None:
        self.dispatcher = None
        self._on_event(Note(f"Collecting in one process, since workers failed: {error}."))


def _on_unpickled(work: Callable[[_Given], _Result], pickled: bytes) -> _Result:
    return work(pickle.loads(pickled))


def _worker_count(run: Run) -> int:
    if run.world.transport:
        return 1
    channels = len(run.setup.catalog.channels)
    if not run.request.all_channels:
        channels = min(channels, run.config.sampling.target_channels_per_round[1])
    wanted = run.config.collection.workers
    return min(usable_cores(), channels // _CHANNELS_PER_WORKER) if wanted == "auto" else wanted
