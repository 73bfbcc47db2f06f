"""Collection as a function of one batch of channels. It touches no store, so it runs anywhere."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tcx.analyze.routing.router import Router
from tcx.app.matching import build_router, search_queries, text_key
from tcx.collect.batch import first_host, read_channels
from tcx.collect.context import ReadContext
from tcx.model.catalog import Channel
from tcx.model.domains import Domain
from tcx.model.lexicon import Match
from tcx.model.reading import ChannelMemory, Reading
from tcx.store.history.memories import pack_memory, unpack_memory


@dataclass(frozen=True, slots=True)
class Batch:
    channels: tuple[Channel, ...]
    # Packed, as history.db holds them.
    memories: Mapping[str, bytes]
    domains: tuple[Domain, ...]
    context: ReadContext


@dataclass(frozen=True, slots=True)
class Answer:
    reading: Reading
    # The packed memory, when it differs from the one given.
    memory: bytes | None = None
    # The lexicon matches of the entries that the last answer did not have, by text_key.
    matches: Mapping[bytes, Match] = field(default_factory=dict)


def collect_batch(batch: Batch, on_answer: Callable[[Answer], None] | None = None) -> list[Answer]:
    """Each answer is matched as it arrives, while the other channels are still waited for."""
    router = build_router(batch.domains)
    channels = {channel.id: _with_domain_ids(channel, batch.domains) for channel in batch.channels}
    unpacked = ((name, unpack_memory(packed)) for name, packed in batch.memories.items())
    memories = {name: memory for name, memory in unpacked if memory}
    answers = []

    def relevance(channel: Channel, title: str) -> float:
        routes = router.routes(router.match(title, "", channel.language))
        return routes[0].confidence if routes else 0.0

    def on_reading(reading: Reading) -> None:
        name = reading.channel_id
        answers.append(_answer(reading, channels[name], memories.get(name), router))
        if on_answer:
            on_answer(answers[-1])

    queries = search_queries(router) if any(c.api for c in batch.channels) else {}
    context = replace(batch.context, queries=queries, relevance=relevance)
    read_channels(list(channels.values()), memories, context, on_reading)
    return answers


def split_by_host(channels: Sequence[Channel], count: int) -> list[tuple[Channel, ...]]:
    """At most `count` parts of like size. A host is in one part only, so its limit holds."""
    by_host = defaultdict(list)
    for channel in channels:
        by_host[first_host(channel)].append(channel)
    parts: list[list[Channel]] = [[] for _ in range(count)]
    for same_host in sorted(by_host.values(), key=len, reverse=True):
        min(parts, key=len).extend(same_host)
    return [tuple(part) for part in parts if part]


def _answer(
    reading: Reading, channel: Channel, before: ChannelMemory | None, router: Router
) -> Answer:
    seen = {(entry.title, entry.summary) for entry in before.entries} if before else set()
    matches = {
        text_key(e.title, e.summary, channel.language): router.match(
            e.title, e.summary, channel.language
        )
        for e in reading.entries
        if (e.title, e.summary) not in seen
    }
    packed = pack_memory(reading.memory) if reading.memory and reading.memory != before else None
    return Answer(replace(reading, memory=None), packed, matches)


def _with_domain_ids(channel: Channel, domains: Sequence[Domain]) -> Channel:
    """Search terms go by domain id, and a tag may name a lexicon instead."""
    if not (channel.api and channel.domains):
        return channel
    return replace(channel, domains=channel.tagged_among(domains))
