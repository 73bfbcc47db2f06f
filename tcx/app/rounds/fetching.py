"""Fetch one wave's channels."""

from collections.abc import Mapping, Sequence

from tcx.analyze.routing.router import Router
from tcx.app.events import ChannelRead
from tcx.app.rounds.run import Run
from tcx.collect.batch import read_channels
from tcx.collect.context import ReadContext
from tcx.model.catalog import Channel
from tcx.model.reading import ChannelMemory, Reading

_SEARCH_TERMS = 6


def fetch_wave(
    run: Run, channels: Sequence[Channel], memories: Mapping[str, ChannelMemory], router: Router
) -> list[Reading]:
    def relevance(channel: Channel, title: str) -> float:
        routes = router.routes(router.match(title, "", channel.language))
        return routes[0].confidence if routes else 0.0

    def report(reading: Reading) -> None:
        error = reading.failure.message if reading.failure else None
        run.world.on_event(ChannelRead(reading.channel_id, len(reading.entries), error))

    context = ReadContext(
        settings=run.config.collection,
        now=run.now,
        queries={d.id: router.terms(d.id, _SEARCH_TERMS, "en") for d in router.domains},
        relevance=relevance,
        transport=run.world.transport,
        environ=run.world.environ,
    )
    return read_channels(channels, memories, context, report)
