"""Read one channel. Whatever goes wrong becomes that channel's failure."""

import logging
import time
from collections.abc import Mapping
from dataclasses import replace

from tcx.collect.apis.reader import read_api
from tcx.collect.apis.registry import service_for
from tcx.collect.context import ReadContext
from tcx.collect.robots import Robots, SharedRobots
from tcx.collect.site import read_site
from tcx.collect.visit import Visit
from tcx.model.catalog import Channel
from tcx.model.reading import ChannelMemory, Failure, Reading
from tcx.net.client import Client
from tcx.net.errors import NetError
from tcx.net.session import Session

log = logging.getLogger(__name__)


async def read_channel(
    channel: Channel,
    memory: ChannelMemory | None,
    context: ReadContext,
    client: Client,
    robots: SharedRobots,
) -> Reading:
    started = time.monotonic()
    session = None
    try:
        headers = _private_headers(channel, client.environment.variables)
        seconds = context.settings.timeout_per_channel_sec
        session = Session(client, written_urls(channel), seconds, context.now, headers)
        async with session:
            visit = Visit(channel, context, session, Robots(session, robots))
            if channel.api:
                reading = await read_api(visit, service_for(channel), client.environment.variables)
            else:
                reading = await read_site(visit, memory)
            reading = replace(reading, warnings=tuple(dict.fromkeys(visit.warnings)))
    except NetError as error:
        reading = Reading(channel.id, failure=error.failure)
    except Exception as error:
        log.debug("Reading channel %s failed", channel.id, exc_info=True)
        failure = Failure("internal", f"tcx could not handle the answer ({type(error).__name__})")
        reading = Reading(channel.id, failure=failure)
    requests = session.requests if session else 0
    return replace(reading, requests=requests, seconds=time.monotonic() - started)


def written_urls(channel: Channel) -> list[str]:
    """The addresses that the catalog vouches for, the channel's own first."""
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
