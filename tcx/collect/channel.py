"""Read many channels at once. Whatever goes wrong with one becomes that channel's failure."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tcx.collect.apis import service_for
from tcx.collect.apis.service import read_api
from tcx.collect.robots import Robots, SharedRobots
from tcx.collect.secrets import Secrets, with_variables
from tcx.collect.visit import ReadContext, Visit
from tcx.collect.website import read_site
from tcx.model.channels import Channel
from tcx.model.entries import ChannelMemory, Failure, Reading
from tcx.model.private_urls import redacted
from tcx.net.addresses import host_of, web_url
from tcx.net.blocking import Relay, run_blocking
from tcx.net.client import Client, Limits, Session
from tcx.net.failures import NetError
from tcx.net.response import MEGABYTE

log = logging.getLogger(__name__)


def read_channels(
    channels: Sequence[Channel],
    memories: Mapping[str, ChannelMemory],
    context: ReadContext,
    on_reading: Callable[[Reading], None] | None = None,
) -> list[Reading]:
    """Return one Reading for each channel, in id order. A channel's fault never raises.

    `on_reading` is called in the calling thread as each channel finishes.
    """
    unique = {channel.id: channel for channel in channels}
    ordered = [unique[channel_id] for channel_id in sorted(unique)]
    return run_blocking(partial(_read_all, ordered, memories, context, on_reading))


def first_host(channel: Channel) -> str:
    """Return the host that is asked first. Batches split by it keep to the limit per host."""
    try:
        return host_of(web_url(_written_urls(channel)[-1]))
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
            reading = await _read_channel(
                channel, memories.get(channel.id), context, client, robots
            )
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


async def _read_channel(
    channel: Channel,
    memory: ChannelMemory | None,
    context: ReadContext,
    client: Client,
    robots: SharedRobots,
) -> Reading:
    started = time.monotonic()
    session, written, environ = None, channel, client.environment.variables
    try:
        channel, headers = with_variables(written, environ), _private_headers(written, environ)
        seconds = context.settings.timeout_per_channel_sec
        session = Session(client, _written_urls(channel), seconds, context.now, headers)
        async with session:
            visit = Visit(channel, context, session, Robots(session, robots))
            if channel.api:
                reading = await read_api(visit, service_for(channel), environ)
            else:
                memory = Secrets(written, environ).back_into(memory, channel)
                reading = await read_site(visit, memory)
            reading = replace(reading, warnings=tuple(dict.fromkeys(visit.warnings)))
    except NetError as error:
        reading = Reading(channel.id, failure=error.failure)
    except Exception as error:
        log.debug("Reading channel %s failed", redacted(channel.id), exc_info=True)
        failure = Failure("internal", f"tcx could not handle the answer ({type(error).__name__})")
        reading = Reading(channel.id, failure=failure)
    reading = Secrets(written, environ, reading.source_url or "").out_of_reading(reading)
    requests = session.requests if session else 0
    return replace(reading, requests=requests, seconds=time.monotonic() - started)


def _written_urls(channel: Channel) -> list[str]:
    """Return the URLs that the catalog gives for a channel, its own first."""
    if channel.api:
        return [channel.api_url or service_for(channel).url]
    return [channel.url, channel.feed_url] if channel.feed_url else [channel.url]


def _private_headers(channel: Channel, environ: Mapping[str, str]) -> dict[str, str]:
    headers = {}
    for name, variable in channel.headers_env.items():
        headers[name] = environ.get(variable, "").strip()
        if not headers[name]:
            problem = f"the environment variable {variable}, for the header {name}, is not set"
            raise NetError("misconfigured", problem)
    return headers
