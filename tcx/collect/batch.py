"""Read many channels at once."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tcx.collect.channel import read_channel, written_urls
from tcx.collect.context import ReadContext
from tcx.collect.robots import SharedRobots
from tcx.model.catalog import Channel
from tcx.model.reading import ChannelMemory, Reading
from tcx.net.addresses import host_of, web_url
from tcx.net.blocking import Relay, run_blocking
from tcx.net.body import MEGABYTE
from tcx.net.client import Client, Limits
from tcx.net.errors import NetError


def read_channels(
    channels: Sequence[Channel],
    memories: Mapping[str, ChannelMemory],
    context: ReadContext,
    on_reading: Callable[[Reading], None] | None = None,
) -> list[Reading]:
    """One Reading for each channel, in id order. A channel's fault never raises.

    `on_reading` is called in the calling thread as each channel finishes.
    """
    unique = {channel.id: channel for channel in channels}
    ordered = [unique[channel_id] for channel_id in sorted(unique)]
    return run_blocking(partial(_read_all, ordered, memories, context, on_reading))


def first_host(channel: Channel) -> str:
    """The host that is asked first. Batches that are split by it keep to the limit per host."""
    try:
        return host_of(web_url(written_urls(channel)[-1]))
    except NetError:
        return ""


async def _read_all(
    channels: Sequence[Channel],
    memories: Mapping[str, ChannelMemory],
    context: ReadContext,
    on_reading: Callable[[Reading], None] | None,
    relay: Relay,
) -> list[Reading]:
    settings = context.settings
    client, robots = _client(context), SharedRobots()
    turns = asyncio.Semaphore(settings.concurrency)
    host_turns: defaultdict[str, asyncio.Semaphore] = defaultdict(
        lambda: asyncio.Semaphore(settings.max_requests_per_host)
    )

    async def read(channel: Channel) -> Reading:
        # The host's turn comes first, or a host with many channels would hold every turn idle.
        async with host_turns[first_host(channel)], turns:
            reading = await read_channel(channel, memories.get(channel.id), context, client, robots)
        if on_reading:
            relay(partial(on_reading, reading))
        return reading

    return await asyncio.gather(*map(read, channels))


def _client(context: ReadContext) -> Client:
    settings = context.settings
    limits = Limits(
        max_bytes=int(settings.max_body_mb * MEGABYTE),
        max_redirects=settings.max_redirects,
        max_retries=settings.max_retries_per_channel,
        max_retry_after_sec=settings.max_retry_after_sec,
        max_requests_per_host=settings.max_requests_per_host,
    )
    return Client(
        limits,
        contact=settings.contact,
        environ=context.environ,
        transport=context.transport,
        look_up=context.look_up,
        sleep=context.sleep,
    )
