"""Fetch channels: in this process when they are few, in worker processes when they are many.

Workers only fetch and parse. They touch no store, so their number never changes a round.
"""

import os
import signal
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from multiprocessing import Pipe
from multiprocessing.connection import Connection

import loky  # type: ignore[import-untyped]

from tcx.app.matching import build_router, search_queries
from tcx.app.request import ChannelRead, Note
from tcx.app.run import Run
from tcx.collect.channel import first_host, read_channels
from tcx.collect.visit import ReadContext
from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.entries import ChannelMemory, Failure, Reading

# A worker takes about as long to start as this many channels take to read.
_CHANNELS_PER_WORKER = 150
# Smaller batches wait for a slowest channel more often; larger ones hold more in memory.
_CHANNELS_PER_BATCH = 250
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


class Fetcher(ExitStack):
    """Reads a round's channels. Its workers stop at the end of its `with` block."""

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        self._prefetched: dict[str, Reading] = {}
        self._workers = _worker_count(run)
        self._pool = self.enter_context(RestartingPool(partial(process_pool, self._workers)))

    def fetch(self, channels: Sequence[Channel], on_reading: OnReading) -> list[Reading]:
        """Return a reading for each channel, and call `on_reading` as each arrives."""
        unread = {channel.id: channel for channel in channels}
        readings = []

        def deliver(reading: Reading) -> None:
            del unread[reading.channel_id]
            readings.append(reading)
            on_reading(reading)
            error = reading.failure.message if reading.failure else None
            self._run.world.on_event(ChannelRead(reading.channel_id, len(reading.entries), error))

        for name in sorted(unread.keys() & self._prefetched.keys()):
            deliver(self._prefetched.pop(name))
        if self._workers > 1 and unread:
            count = self._workers * ceil(len(unread) / (self._workers * _CHANNELS_PER_BATCH))
            batches = map(self._batch, split_by_host(list(unread.values()), count))
            try:
                for reading in self._pool.read(batches, self._workers + 1):
                    deliver(reading)
            except BrokenExecutor as error:
                self._workers = 1
                note = f"Collecting in one process, since workers failed: {error}."
                self._run.world.on_event(Note(note))
        if unread:
            read_batch(self._batch(tuple(unread.values())), deliver)
        return readings

    def prefetch(self, channels: Sequence[Channel]) -> list[Reading]:
        """Read channels of later waves now. `fetch` then gives these readings without asking."""
        readings = self.fetch(channels, lambda reading: None)
        self._prefetched |= {reading.channel_id: reading for reading in readings}
        return readings

    def _batch(self, channels: tuple[Channel, ...]) -> Batch:
        run, world = self._run, self._run.world
        environ = None if world.environ is None else dict(world.environ)
        context = ReadContext(
            run.config.collection, run.now, transport=world.transport, environ=environ
        )
        memories = run.caches.memories(channel.id for channel in channels)
        return Batch(channels, memories, run.setup.domain_set.domains, context)


def read_batch(batch: Batch, on_reading: OnReading | None = None) -> list[Reading]:
    """Fetch and parse a batch. A reading keeps its `memory` only if that has changed."""
    router = build_router(batch.domains)
    readings = []

    def relevance(channel: Channel, title: str) -> float:
        routes = router.routes(router.match(title, "", channel.language))
        return routes[0].confidence if routes else 0.0

    def keep(reading: Reading) -> None:
        if reading.memory == batch.memories.get(reading.channel_id):
            reading = replace(reading, memory=None)
        readings.append(reading)
        if on_reading:
            on_reading(reading)

    # Search terms go by domain id, and a channel's tag may name a lexicon instead.
    channels = [
        replace(c, domains=c.tagged_among(batch.domains)) if c.api and c.domains else c
        for c in batch.channels
    ]
    queries = search_queries(router) if any(channel.api for channel in channels) else {}
    context = replace(batch.context, queries=queries, relevance=relevance)
    read_channels(channels, batch.memories, context, keep)
    return readings


def split_by_host(channels: Sequence[Channel], count: int) -> list[tuple[Channel, ...]]:
    """Split into at most `count` even parts. A host is in one part only, so its limit holds."""
    by_host = defaultdict(list)
    for channel in channels:
        by_host[first_host(channel)].append(channel)
    parts: list[list[Channel]] = [[] for _ in range(count)]
    for same_host in sorted(by_host.values(), key=len, reverse=True):
        min(parts, key=len).extend(same_host)
    return [tuple(part) for part in parts if part]


class RestartingPool(ExitStack):
    """Reads batches on an executor, and replaces the executor when a worker crashes."""

    def __init__(self, open_executor: Callable[[], AbstractContextManager[Executor]]) -> None:
        super().__init__()
        self._open_executor = open_executor
        self._executor: Executor | None = None
        self._crashes = 0

    def read(self, batches: Iterable[Batch], at_once: int) -> Iterator[Reading]:
        """Yield readings as batches finish. Raise BrokenExecutor if workers cannot run at all."""
        waiting = deque(batches)
        while waiting:
            lost: list[Batch] = []
            yield from self._read_until_crash(waiting, at_once, lost)
            for batch in lost:
                yield from self._retry(batch)

    def _retry(self, batch: Batch) -> Iterator[Reading]:
        """Run a batch alone. If it crashes again, bisect it to find the channel that does it."""
        lost: list[Batch] = []
        yield from self._read_until_crash(deque([batch]), 1, lost)
        middle = len(batch.channels) // 2
        if lost and middle == 0:
            yield Reading(batch.channels[0].id, failure=_CRASHED)
        elif lost:
            for half in (batch.channels[:middle], batch.channels[middle:]):
                yield from self._retry(replace(batch, channels=half))

    def _read_until_crash(
        self, waiting: deque[Batch], at_once: int, lost: list[Batch]
    ) -> Iterator[Reading]:
        """Work through `waiting`. On a crash, add the batches that were under way to `lost`."""
        running: dict[Future[list[Reading]], Batch] = {}
        while running or (waiting and not lost):
            while waiting and not lost and len(running) < at_once:
                batch = waiting.popleft()
                try:
                    running[self._submit(batch)] = batch
                except BrokenExecutor:
                    lost.append(batch)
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
        pool = loky.ProcessPoolExecutor(workers, initializer=_exit_with_parent, initargs=(theirs,))
        try:
            with _ctrl_c_blocked():
                # The first task starts the workers.
                pool.submit(int)
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Workers inherit the signal mask, so Ctrl-C cannot hit one that is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _exit_with_parent(pipe: Connection) -> None:
    """End this worker when the parent's end of the pipe closes, as it does even on a kill."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _worker_count(run: Run) -> int:
    if run.world.transport:
        return 1
    channels = len(run.setup.catalog.channels)
    if not run.request.all_channels:
        channels = min(channels, run.config.sampling.target_channels_per_round[1])
    wanted = run.config.collection.workers
    return min(loky.cpu_count(), channels // _CHANNELS_PER_WORKER) if wanted == "auto" else wanted
