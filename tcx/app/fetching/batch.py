"""Collection as a function of one batch of channels. It touches no store, so it runs anywhere."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tcx.analyze.routing import Router
from tcx.app.matching import build_router, search_queries, text_key
from tcx.collect.channel import first_host, read_channels
from tcx.collect.visit import ReadContext
from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.entries import ChannelMemory, Reading
from tcx.model.word_lists import Match
from tcx.store.history.caches import pack_memory, unpack_memory

_BUSY_SHARE = 0.3


@dataclass(frozen=True, slots=True)
class Batch:
    channels: tuple[Channel, ...]
    # Packed, as history.db holds them.
    memories: Mapping[str, bytes]
    domains: tuple[Domain, ...]
    context: ReadContext
    # True when the next wave does not depend on how these entries are routed.
    may_leave_unmatched: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    reading: Reading
    # The packed memory, when it differs from the one given.
    memory: bytes | None = None
    # The lexicon matches of the entries that the last answer did not have, by text_key.
    matches: Mapping[bytes, Match] = field(default_factory=dict)


def collect_batch(batch: Batch, on_answer: Callable[[Answer], None] | None = None) -> list[Answer]:
    """Each answer is matched as it arrives, in the time spent waiting for the other channels.

    On a network so fast that there is no such time, matching may be left for later.
    """
    started, cpu_started = time.monotonic(), time.process_time()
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
        before = memories.get(name)
        is_busy = time.process_time() - cpu_started > _BUSY_SHARE * (time.monotonic() - started)
        leave = batch.may_leave_unmatched and is_busy
        matches = {} if leave else _new_matches(reading, channels[name], before, router)
        packed = (
            pack_memory(reading.memory) if reading.memory and reading.memory != before else None
        )
        answers.append(Answer(replace(reading, memory=None), packed, matches))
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


def _new_matches(
    reading: Reading, channel: Channel, before: ChannelMemory | None, router: Router
) -> dict[bytes, Match]:
    seen = {(entry.title, entry.summary) for entry in before.entries} if before else set()
    return {
        text_key(e.title, e.summary, channel.language): router.match(
            e.title, e.summary, channel.language
        )
        for e in reading.entries
        if (e.title, e.summary) not in seen
    }


def _with_domain_ids(channel: Channel, domains: Sequence[Domain]) -> Channel:
    """Search terms go by domain id, and a tag may name a lexicon instead."""
    if not (channel.api and channel.domains):
        return channel
    return replace(channel, domains=channel.tagged_among(domains))
