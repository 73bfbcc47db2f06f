"""A transport that connects only to the addresses that our resolver gave."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from ipaddress import ip_address
from typing import Any

import httpcore
import httpx

from tcx.net.addresses import Address, literal_address
from tcx.net.blocking import in_daemon_thread
from tcx.net.failures import NetError

# Look each name up once, so that the addresses we check are the ones we connect to.

# A blocking look-up of a name's addresses, which raises OSError when there are none.
LookUp = Callable[[str], Sequence[str]]

# Until one name has resolved, silence most likely means that there is no network.
FIRST_PATIENCE_SEC = 4.0
# After that, it is worth waiting for the system to repeat a lost query.
FURTHER_PATIENCE_SEC = 8.0


def system_look_up(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class Resolver:
    def __init__(self, look_up: LookUp) -> None:
        self._look_up = look_up
        self._answers: dict[str, asyncio.Task[tuple[Address, ...] | NetError]] = {}
        self._works = False

    async def addresses(self, host: str) -> tuple[Address, ...]:
        if literal := literal_address(host):
            return (literal,)
        if host not in self._answers:
            self._answers[host] = asyncio.create_task(self._ask(host))
        answer = await asyncio.shield(self._answers[host])
        if isinstance(answer, NetError):
            raise NetError("dns", answer.failure.message)
        return answer

    async def _ask(self, host: str) -> tuple[Address, ...] | NetError:
        asking = asyncio.create_task(in_daemon_thread(lambda: self._look_up(host)))
        try:
            await asyncio.wait([asking], timeout=FIRST_PATIENCE_SEC)
            if self._works and not asking.done():
                await asyncio.wait([asking], timeout=FURTHER_PATIENCE_SEC)
            if not asking.done():
                return NetError("dns", f"cannot resolve {host}: no reply from DNS")
            found = tuple(dict.fromkeys(map(ip_address, asking.result())))
        except (OSError, ValueError):
            found = ()
        finally:
            asking.cancel()
        self._works = self._works or bool(found)
        return found or NetError("dns", f"cannot resolve {host}")


_CONNECT_TIMEOUT_SEC = 8.0
# A silent address gets less time when the host has another one to try.
_NEXT_ADDRESS_AFTER_SEC = 2.0
_MAX_ADDRESSES = 6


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
        self._backend = httpcore.AnyIOBackend()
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
        addresses = sorted(found, key=turn.__getitem__)[:_MAX_ADDRESSES]
        errors = []
        for address in addresses:
            seconds = _CONNECT_TIMEOUT_SEC if address == addresses[-1] else _NEXT_ADDRESS_AFTER_SEC
            try:
                return await self._backend.connect_tcp(str(address), port, seconds)
            except (httpcore.ConnectError, httpcore.ConnectTimeout) as error:
                errors.append(error)
        raise errors[0]
