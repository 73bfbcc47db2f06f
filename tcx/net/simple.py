"""One blocking request to an address that the user configured."""

from collections.abc import Mapping
from json import dumps

import httpx

from tcx.net.blocking import Relay, run_blocking
from tcx.net.body import MEGABYTE
from tcx.net.client import Client, Limits
from tcx.net.response import Response
from tcx.net.session import Request, Session

__all__ = ["Response", "request"]


def request(
    method: str,
    url: str,
    *,
    json: object = None,
    headers: Mapping[str, str] | None = None,
    timeout: float,
    transport: httpx.AsyncBaseTransport | None = None,
    max_bytes: int = 20 * MEGABYTE,
    environ: Mapping[str, str] | None = None,
) -> Response:
    """The answer, whatever its status, or NetError. Nothing is retried.

    `timeout` covers the whole call. `headers` and the body go to the origin of `url` only.
    """
    content = None if json is None else dumps(json).encode()
    described = {} if content is None else {"content-type": "application/json"}
    outgoing = Request(url, method.upper(), {"accept": "*/*", **described}, content)

    async def send(_: Relay) -> Response:
        client = Client(Limits(max_bytes=max_bytes), transport=transport, environ=environ)
        async with Session(client, [url], timeout, client.wall_clock(), headers) as session:
            return await session.fetch(outgoing)

    return run_blocking(send)
