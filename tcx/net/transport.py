"""A transport that connects only to the addresses that our resolver gave."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

import httpcore
import httpx

from tcx.net.errors import NetError
from tcx.net.resolver import Resolver
from tcx.net.stream import Stream

_NEXT_ADDRESS_AFTER_SEC = 0.25


class PinnedTransport(httpx.AsyncBaseTransport):
    def __init__(self, resolver: Resolver, context: ssl.SSLContext | None, size: int) -> None:
        self._pool = httpcore.AsyncConnectionPool(
            ssl_context=context,
            max_connections=size,
            keepalive_expiry=5.0,
            network_backend=_PinnedBackend(resolver),
        )

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        answer = await self._pool.handle_async_request(
            httpcore.Request(
                request.method,
                httpcore.URL(
                    scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path
                ),
                headers=request.headers.raw,
                content=request.content,
            )
        )
        return httpx.Response(answer.status, headers=answer.headers, stream=_Body(answer))

    async def aclose(self) -> None:
        await self._pool.aclose()


def proxy_transport(proxy: str, context: ssl.SSLContext) -> httpx.AsyncBaseTransport:
    try:
        own_context = context if proxy.startswith("https:") else None
        through = httpx.Proxy(proxy, ssl_context=own_context)
        return httpx.AsyncHTTPTransport(verify=context, proxy=through)
    except ImportError:
        raise NetError("misconfigured", "a SOCKS proxy needs `pip install socksio`") from None
    except (ValueError, httpx.InvalidURL):
        problem = "HTTP_PROXY, HTTPS_PROXY or ALL_PROXY is not a valid proxy address"
        raise NetError("misconfigured", problem) from None


class _Body(httpx.AsyncByteStream):
    def __init__(self, answer: httpcore.Response) -> None:
        self._answer = answer

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self._answer.aiter_stream()

    async def aclose(self) -> None:
        await self._answer.aclose()


class _PinnedBackend(httpcore.AsyncNetworkBackend):
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver

    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore.AsyncNetworkStream:
        found = await self._resolver.addresses(host)
        # Alternate the families, so that a broken IPv6 route delays IPv4 by one step only.
        turn = {a: sum(b.version == a.version for b in found[:n]) for n, a in enumerate(found)}
        addresses = [str(address) for address in sorted(found, key=turn.__getitem__)]
        if len(addresses) == 1:
            return await Stream.connect(addresses[0], port)
        return await self._race(addresses[:6], port)

    async def _race(self, addresses: Sequence[str], port: int) -> httpcore.AsyncNetworkStream:
        """Start on the next address whenever the last one fails or is slow; the first one wins."""
        waiting = list(addresses)
        attempts: list[asyncio.Task[Stream]] = []
        winner = None
        try:
            while winner is None and (waiting or not all(task.done() for task in attempts)):
                if waiting:
                    connect = Stream.connect(waiting.pop(0), port)
                    attempts.append(asyncio.create_task(connect))
                await asyncio.wait(
                    [task for task in attempts if not task.done()],
                    timeout=_NEXT_ADDRESS_AFTER_SEC if waiting else None,
                    return_when=asyncio.FIRST_COMPLETED,
                )
                winner = next((t for t in attempts if t.done() and not t.exception()), None)
            return (winner or attempts[0]).result()
        finally:
            lost = [task for task in attempts if task is not winner and not task.cancel()]
            for task in lost:
                if not task.exception():
                    await task.result().aclose()
