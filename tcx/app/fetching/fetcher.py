"""Fetch a round's channels: here when they are few, in workers when they are many."""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from math import ceil

from tcx.app.fetching.batch import Answer, Batch, collect_batch, split_by_host
from tcx.app.fetching.crew import Crew
from tcx.app.request import ChannelRead
from tcx.app.rounds.run import Run
from tcx.collect.visit import ReadContext
from tcx.model.channels import Channel

# Smaller batches wait for a slowest channel more often; larger ones hold more in memory.
_BATCH_CHANNELS = 250


class Fetcher:
    def __init__(self, run: Run, crew: Crew) -> None:
        self._run, self._crew = run, crew
        self._ahead: dict[str, Answer] = {}

    def fetch(
        self,
        channels: Sequence[Channel],
        on_answer: Callable[[Answer], None],
        meanwhile: Callable[[], bool] = lambda: False,
    ) -> None:
        """Calls `on_answer` once for each channel, in no fixed order.

        `meanwhile` does a little work while this process would wait, and says if there is more.
        """
        unread = {channel.id: channel for channel in channels}

        def deliver(answer: Answer) -> None:
            reading = answer.reading
            del unread[reading.channel_id]
            on_answer(answer)
            error = reading.failure.message if reading.failure else None
            self._run.world.on_event(ChannelRead(reading.channel_id, len(reading.entries), error))

        for name in sorted(unread.keys() & self._ahead.keys()):
            deliver(self._ahead.pop(name))
        if self._crew.dispatcher and unread:
            count = self._crew.size * ceil(len(unread) / (self._crew.size * _BATCH_CHANNELS))
            parts = split_by_host(list(unread.values()), count)
            try:
                for answer in self._crew.dispatcher.run(map(self._batch, parts), meanwhile):
                    deliver(answer)
            except BrokenExecutor as error:
                self._crew.give_up(error)
        if unread:
            collect_batch(self._batch(tuple(unread.values())), deliver)

    def fetch_ahead(self, channels: Sequence[Channel]) -> list[Answer]:
        """Read channels of later waves now. Their waves get these answers, and ask no more."""
        answers: list[Answer] = []
        self.fetch(channels, answers.append)
        self._ahead |= {answer.reading.channel_id: answer for answer in answers}
        return answers

    def _batch(self, channels: tuple[Channel, ...]) -> Batch:
        run, world = self._run, self._run.world
        environ = None if world.environ is None else dict(world.environ)
        context = ReadContext(
            run.config.collection, run.now, transport=world.transport, environ=environ
        )
        memories = run.caches.memories(channel.id for channel in channels)
        may_wait = run.request.all_channels and self._crew.dispatcher is not None
        return Batch(channels, memories, run.setup.domain_set.domains, context, may_wait)
