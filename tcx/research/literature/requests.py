"""Blocking requests through the shared client."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from tcx.collect.robots import Robots, SharedRobots
from tcx.net.blocking import Relay, run_blocking
from tcx.net.client import Client, Limits, Request, Session
from tcx.net.failures import NetError
from tcx.net.response import MEGABYTE, Response
from tcx.research.surroundings import Surroundings

_MOST_BYTES = 100 * MEGABYTE
_AT_ONCE = 4


def send_all(
    outside: Surroundings,
    home: str,
    requests: Sequence[Request],
    *,
    patience: float = 1,
    robots: SharedRobots | None = None,
) -> list[Response | NetError]:
    """`home` is the address from the settings. A public one cannot lead us to a private one."""
    seconds = patience * outside.config.research.timeout_sec

    async def send_one(client: Client, request: Request, slots: asyncio.Semaphore) -> Response:
        async with slots, Session(client, [home], seconds, outside.now()) as session:
            if robots is not None:
                request = replace(request, permit=Robots(session, robots).permit)
            return await session.fetch(request)

    async def send(_: Relay) -> list[Response | NetError]:
        client = Client(
            Limits(max_bytes=_MOST_BYTES, max_requests_per_host=1),
            contact=outside.config.collection.contact,
            environ=outside.environ,
            transport=outside.transport,
            wall_clock=outside.now,
        )
        slots = asyncio.Semaphore(_AT_ONCE)
        sending = (send_one(client, request, slots) for request in requests)
        answers: list[Response | NetError] = []
        for answer in await asyncio.gather(*sending, return_exceptions=True):
            if not isinstance(answer, Response | NetError):
                raise answer
            answers.append(answer)
        return answers

    if robots is not None:
        # A lock belongs to one event loop, and each call has its own.
        robots.locks.clear()
    return run_blocking(send)
