"""Read batches of channels in worker processes, and survive a worker's crash.

Workers fetch, parse and match terms. They touch no store, so their number never changes a round.
Each imports this module, so it imports only what they need.
"""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from multiprocessing import Pipe
from multiprocessing.connection import Connection

import loky  # type: ignore[import-untyped]

from tcx.app.matching import build_router, match_new_entries, with_queries
from tcx.collect.channel import read_channels
from tcx.collect.visit import ReadContext
from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.entries import ChannelMemory, Failure, Reading

# After so many crashes in a row with no batch finished, no single channel is the cause.
_MAX_CRASHES = 12
_CRASHED = Failure("internal", "reading this channel killed the worker process, twice")

OnReading = Callable[[Reading], None]


@dataclass(frozen=True, slots=True)
class Batch:
    """Some channels, with everything that a worker needs to read them."""

    channels: tuple[Channel, ...]
    memories: Mapping[str, ChannelMemory]
    domains: tuple[Domain, ...]
    context: ReadContext


def read_batch(batch: Batch, on_reading: OnReading | None = None) -> list[Reading]:
    """Fetch, parse and match a batch. A reading keeps its `memory` only if that has changed."""
    router = build_router(batch.domains)
    languages = {channel.id: channel.language for channel in batch.channels}
    readings = []

    def relevance(channel: Channel, title: str) -> float:
        routes = router.routes(router.match(title, "", channel.language))
        return routes[0].confidence if routes else 0.0

    def keep(reading: Reading) -> None:
        before = batch.memories.get(reading.channel_id)
        reading = replace(
            reading,
            memory=None if reading.memory == before else reading.memory,
            matches=match_new_entries(router, reading, before, languages[reading.channel_id]),
        )
        readings.append(reading)
        if on_reading:
            on_reading(reading)

    # Search terms go by domain id, and a channel's tag may name a lexicon instead.
    channels = [
        replace(c, domains=c.tagged_among(batch.domains)) if c.api and c.domains else c
        for c in batch.channels
    ]
    context = replace(batch.context, relevance=relevance)
    if any(channel.api for channel in channels):
        context = with_queries(context, router)
    read_channels(channels, batch.memories, context, keep)
    return readings


class RestartingPool(ExitStack):
    """Reads batches on an executor, and replaces the executor when a worker crashes."""

    def __init__(self, open_executor: Callable[[], AbstractContextManager[Executor]]) -> None:
        super().__init__()
        self._open_executor = open_executor
        self._executor: Executor | None = None
        self._crashes = 0

    def read(self, batches: Iterable[Batch], at_once: int) -> Iterator[Reading]:
        """Yield readings as batches finish. Raise BrokenExecutor if workers cannot run at all."""
        waiting = iter(batches)
        culprits: list[Channel] = []
        while lost := (yield from self._read_until_crash(waiting, at_once)):
            for batch in lost:
                yield from self._retry(batch, culprits)
        # Only now, because until then it may turn out that the workers were at fault.
        yield from (Reading(channel.id, failure=_CRASHED) for channel in culprits)

    def _retry(self, batch: Batch, culprits: list[Channel]) -> Iterator[Reading]:
        """Run a batch alone. If it crashes again, bisect it to find the channel that does it."""
        lost = yield from self._read_until_crash(iter([batch]), 1)
        middle = len(batch.channels) // 2
        if lost and middle == 0:
            culprits += batch.channels
        elif lost:
            for half in (batch.channels[:middle], batch.channels[middle:]):
                yield from self._retry(replace(batch, channels=half), culprits)

    def _read_until_crash(
        self, waiting: Iterator[Batch], at_once: int
    ) -> Generator[Reading, None, list[Batch]]:
        """Work through `waiting`. On a crash, return the batches that were under way."""
        running: dict[Future[list[Reading]], Batch] = {}
        lost: list[Batch] = []
        while True:
            while not lost and len(running) < at_once and (batch := next(waiting, None)):
                try:
                    running[self._submit(batch)] = batch
                except BrokenExecutor:
                    lost.append(batch)
            if not running:
                break
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                batch = running.pop(future)
                if isinstance(future.exception(), BrokenExecutor):
                    lost.append(batch)
                else:
                    self._crashes = 0
                    yield from future.result()
        if lost:
            self.close()
            self._executor = None
            self._crashes += 1
            if self._crashes >= _MAX_CRASHES:
                raise BrokenExecutor("they crash or cannot start")
        return lost

    def _submit(self, batch: Batch) -> Future[list[Reading]]:
        try:
            self._executor = self._executor or self.enter_context(self._open_executor())
            return self._executor.submit(read_batch, batch)
        except (OSError, ImportError, NotImplementedError) as error:
            # Some sandboxes have no semaphores, or allow no new process.
            raise BrokenExecutor from error


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Start worker processes that never outlive this one.

    The standard pool would either fork, and so share the store's lock, or run the script that
    called `tcx.run` again in each worker. loky does neither.
    """
    theirs, ours = Pipe(duplex=False)
    with theirs, ours:
        pool = loky.ProcessPoolExecutor(
            workers, initializer=_start_worker, initargs=(theirs, gc.get_threshold())
        )
        try:
            with _ctrl_c_blocked():
                # The first task starts the workers.
                pool.submit(int)
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl-C. Workers inherit that, so it cannot hit one that is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(pipe: Connection, gc_thresholds: tuple[int, int, int]) -> None:
    def exit_with_parent() -> None:
        # The parent's end of the pipe closes even on a kill.
        with suppress(EOFError, OSError):
            pipe.recv()
        os._exit(0)

    # loky runs a full collection after each task, which need not walk the imported modules.
    gc.freeze()
    gc.set_threshold(*gc_thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
