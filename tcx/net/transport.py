"""Open connections: resolve names, connect to their addresses, or go through a proxy."""

import asyncio
import os
import socket
import ssl
import urllib.request
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from ipaddress import ip_address, ip_network
from typing import Any

import certifi
import httpcore
import httpx

from tcx.net.addresses import Address, is_this_machine, literal_address, origin_of
from tcx.net.blocking import in_daemon_thread
from tcx.net.failures import NetError

# A blocking look-up of a name's addresses, which raises OSError when there are none.
LookUp = Callable[[str], Sequence[str]]

# Until one name has resolved, silence most likely means that there is no network.
FIRST_DNS_WAIT_SEC = 4.0
# After that, it is worth waiting for the system to repeat a lost query.
_FURTHER_DNS_WAIT_SEC = 8.0

_CONNECT_TIMEOUT_SEC = 8.0
# A silent address gets less time when the host has another one to try.
_NEXT_ADDRESS_AFTER_SEC = 2.0
_MAX_ADDRESSES = 6

_BUNDLE_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def _system_look_up(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class Resolver:
    """Looks each name up once, so that the addresses checked are the ones connected to."""

    def __init__(self, look_up: LookUp | None) -> None:
        self._look_up = look_up or _system_look_up
        self._answers: dict[str, asyncio.Task[tuple[Address, ...] | NetError]] = {}
        self._has_resolved = False

    async def addresses(self, host: str) -> tuple[Address, ...]:
        """Return the addresses of `host`, or raise NetError."""
        if literal := literal_address(host):
            return (literal,)
        if host not in self._answers:
            self._answers[host] = asyncio.create_task(self._resolve(host))
        answer = await asyncio.shield(self._answers[host])
        if isinstance(answer, NetError):
            raise NetError("dns", answer.failure.message)
        return answer

    async def _resolve(self, host: str) -> tuple[Address, ...] | NetError:
        pending = asyncio.create_task(in_daemon_thread(lambda: self._look_up(host)))
        try:
            await asyncio.wait([pending], timeout=FIRST_DNS_WAIT_SEC)
            if self._has_resolved and not pending.done():
                await asyncio.wait([pending], timeout=_FURTHER_DNS_WAIT_SEC)
            if not pending.done():
                return NetError("dns", f"cannot resolve {host}: no reply from DNS")
            found = tuple(dict.fromkeys(map(ip_address, pending.result())))
        except (OSError, ValueError):
            found = ()
        finally:
            pending.cancel()
        self._has_resolved = self._has_resolved or bool(found)
        return found or NetError("dns", f"cannot resolve {host}")


class PinnedTransport(httpx.AsyncBaseTransport):
    """A pool of connections that go only to the addresses that `resolver` gave."""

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


class _Body(httpx.AsyncByteStream):
    def __init__(self, answer: httpcore.Response) -> None:
        self._answer = answer

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self._answer.aiter_stream()

    async def aclose(self) -> None:
        await self._answer.aclose()


class _PinnedBackend(httpcore.AsyncNetworkBackend):
    """Connects with httpcore's own backend, trying a host's addresses in turn."""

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
        rank = {a: sum(b.version == a.version for b in found[:n]) for n, a in enumerate(found)}
        addresses = sorted(found, key=rank.__getitem__)[:_MAX_ADDRESSES]
        errors = []
        for address in addresses:
            seconds = _CONNECT_TIMEOUT_SEC if address == addresses[-1] else _NEXT_ADDRESS_AFTER_SEC
            try:
                return await self._backend.connect_tcp(str(address), port, seconds)
            except (httpcore.ConnectError, httpcore.ConnectTimeout) as error:
                errors.append(error)
        raise errors[0]


class Environment:
    """The proxies and CA certificates that environment variables name.

    With `environ=None`, the process's own variables and the system's proxy settings are used.
    """

    def __init__(self, environ: Mapping[str, str] | None) -> None:
        self.variables = os.environ if environ is None else environ
        self._is_own = environ is None or environ is os.environ
        # The exceptions in the proxy settings of Windows or macOS.
        self._system_bypasses = cache(urllib.request.proxy_bypass)
        if self._is_own:
            self._proxies = urllib.request.getproxies()
        else:
            # Sorted, so that the lower-case spelling wins, as it does elsewhere.
            self._proxies = {
                name.lower().removesuffix("_proxy"): value
                for name, value in sorted(self.variables.items())
                if name.lower().endswith("_proxy")
            }

    def proxy_for(self, url: httpx.URL) -> str | None:
        """Return the proxy to use for `url`, or None for a direct connection."""
        proxy = self._proxies.get(url.scheme) or self._proxies.get("all")
        if not proxy:
            return None
        _, host, port = origin_of(url)
        rules = self._proxies.get("no", "").replace(",", " ").lower().split()
        # A proxy cannot reach this machine's own servers, and must not see what is sent to them.
        if is_this_machine(host) or any(_exempts(rule, host, port) for rule in rules):
            return None
        if self._is_own and self._system_bypasses(host):
            return None
        return proxy if "://" in proxy else f"http://{proxy}"

    @cached_property
    def ssl_context(self) -> ssl.SSLContext:
        """Load the certificates, once and only if needed: it takes longer than a request."""
        variable = next((name for name in _BUNDLE_VARIABLES if self.variables.get(name)), None)
        folder = self.variables.get("SSL_CERT_DIR") or None
        try:
            bundle = self.variables[variable] if variable else None
            context = ssl.create_default_context(cafile=bundle, capath=folder)
        except OSError:
            problem = f"{variable or 'SSL_CERT_DIR'} does not name readable PEM certificates"
            raise NetError("misconfigured", problem) from None
        if variable is None and folder is None:
            context.load_verify_locations(certifi.where())
        # The same rules on every Python. 3.13's strict ones refuse roots that browsers accept.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
        return context


def _exempts(rule: str, host: str, port: int) -> bool:
    """Return whether a rule of NO_PROXY covers this host and port."""
    if "/" in rule:
        address = literal_address(host)
        try:
            return address is not None and address in ip_network(rule, strict=False)
        except ValueError:
            return False
    name = rule.removesuffix(f":{port}").lstrip("*.").strip("[]")
    return rule == "*" or host == name or host.endswith(f".{name}")


def proxy_transport(proxy: str, context: ssl.SSLContext) -> httpx.AsyncBaseTransport:
    """Return a transport that sends every request through `proxy`."""
    try:
        own_context = context if proxy.startswith("https:") else None
        through = httpx.Proxy(proxy, ssl_context=own_context)
        return httpx.AsyncHTTPTransport(verify=context, proxy=through)
    except ImportError:
        raise NetError("misconfigured", "a SOCKS proxy needs `pip install socksio`") from None
    except (ValueError, httpx.InvalidURL):
        problem = "HTTP_PROXY, HTTPS_PROXY or ALL_PROXY is not a valid proxy address"
        raise NetError("misconfigured", problem) from None
