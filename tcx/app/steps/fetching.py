"""Fetch channels: in this process when they are few, in worker processes when they are many."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain
from math import ceil

import loky  # type: ignore[import-untyped]

from tcx.app.request import ChannelRead, Note
from tcx.app.run import Run, window_start
from tcx.app.steps.fetch_workers import Batch, OnReading, RestartingPool, process_pool, read_batch
from tcx.collect.channel import first_host
from tcx.collect.visit import ReadContext
from tcx.model.channels import Channel
from tcx.model.entries import Reading

# A worker takes about as long to start as this many channels take to read.
_CHANNELS_PER_WORKER = 150
# Smaller batches wait for a slowest channel more often; larger ones hold more in memory.
_CHANNELS_PER_BATCH = 250


class Fetcher(ExitStack):
    """Reads a round's channels. Its workers stop at the end of its `with` block."""

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        self._prefetched: dict[str, Reading] = {}
        self._workers = _worker_count(run)
        self._pool = self.enter_context(RestartingPool(partial(process_pool, self._workers)))
        # The ids of the channels given to the workers, and their readings as these arrive.
        self._queued: set[str] = set()
        self._arriving: Iterator[Reading] = iter(())

    def queue(self, waves: Iterable[Sequence[Channel]]) -> None:
        """Line up waves for the workers, so that none of them idles while a wave finishes."""
        if self._workers > 1:
            new = [[c for c in wave if c.id not in self._queued] for wave in waves]
            self._queued.update(channel.id for wave in new for channel in wave)
            batches = map(self._batch, split_by_host(new, self._workers))
            self._arriving = chain(self._arriving, self._pool.read(batches, self._workers + 1))

    def fetch(
        self, channels: Sequence[Channel], on_reading: OnReading, ahead: Sequence[Channel] = ()
    ) -> list[Reading]:
        """Return a reading for each channel, and call `on_reading` as each arrives.

        Channels in `ahead` that are not yet queued are read alongside, and kept for a later call.
        """
        early = {
            c.id: c for c in ahead if c.id not in self._prefetched and c.id not in self._queued
        }
        unread = {channel.id: channel for channel in channels} | early
        readings = []

        def deliver(reading: Reading) -> None:
            del unread[reading.channel_id]
            self._start_embedding(reading)
            if reading.channel_id in early:
                self._prefetched[reading.channel_id] = reading
                return
            readings.append(reading)
            on_reading(reading)
            error = reading.failure.message if reading.failure else None
            self._run.world.on_event(ChannelRead(reading.channel_id, len(reading.entries), error))

        for name in sorted(unread.keys() & self._prefetched.keys()):
            deliver(self._prefetched.pop(name))
        self.queue([list(unread.values())])
        try:
            while unread and (reading := next(self._arriving, None)):
                if reading.channel_id in unread:
                    deliver(reading)
                else:
                    self._start_embedding(reading)
                    self._prefetched[reading.channel_id] = reading
        except BrokenExecutor as error:
            self._workers, self._arriving = 1, iter(())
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

    def _start_embedding(self, reading: Reading) -> None:
        """Embed the titles that will be in the window while other channels are being read."""
        now = self._run.now
        since = window_start(now, self._run.config)
        self._run.vectors.start(
            entry.title for entry in reading.entries if since <= (entry.published or now) <= now
        )

    def _batch(self, channels: tuple[Channel, ...]) -> Batch:
        run, world = self._run, self._run.world
        environ = None if world.environ is None else dict(world.environ)
        context = ReadContext(
            run.config.collection, run.now, transport=world.transport, environ=environ
        )
        memories = run.caches.memories(channel.id for channel in channels)
        return Batch(channels, memories, run.setup.domain_set.domains, context)


def split_by_host(waves: Iterable[Iterable[Channel]], workers: int) -> list[tuple[Channel, ...]]:
    """Split each wave into even batches, the same number for each worker.

    A host is in one batch only, of the first wave that asks it, so that its limit holds.
    """
    by_host: dict[str, list[Channel]] = {}
    hosts_by_wave = defaultdict(list)
    for number, wave in enumerate(waves):
        for channel in wave:
            if (host := first_host(channel)) not in by_host:
                hosts_by_wave[number].append(by_host.setdefault(host, []))
            by_host[host].append(channel)
    batches = []
    for hosts in hosts_by_wave.values():
        count = workers * ceil(sum(map(len, hosts)) / (workers * _CHANNELS_PER_BATCH))
        parts: list[list[Channel]] = [[] for _ in range(count)]
        for same_host in sorted(hosts, key=len, reverse=True):
            min(parts, key=len).extend(same_host)
        batches += [tuple(part) for part in parts if part]
    return batches


def _worker_count(run: Run) -> int:
    if run.world.transport:
        return 1
    channels = len(run.setup.catalog.channels)
    if not (run.request.all_channels or run.config.collection.sweep):
        channels = min(channels, run.config.sampling.target_channels_per_round[1])
    wanted = run.config.collection.workers
    return min(loky.cpu_count(), channels // _CHANNELS_PER_WORKER) if wanted == "auto" else wanted
