"""What the sessions of one batch share: limits, the resolver and a connection pool a host."""

import asyncio
import os
import ssl
import time
import urllib.request
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from ipaddress import ip_network
from urllib.parse import quote

import certifi
import httpx

from tcx.net.addresses import Origin, host_of, literal_address, origin_of
from tcx.net.failures import NetError
from tcx.net.response import MEGABYTE
from tcx.net.transport import LookUp, PinnedTransport, Resolver, proxy_transport, system_look_up
from tcx.version import __version__

# What all readers of one host share: its request slots, its pace and its connections.

Sleep = Callable[[float], Awaitable[None]]

# After this many refusals in a row, the server's other channels fail without a request.
_REFUSALS_BEFORE_GIVING_UP = 3


class Host:
    def __init__(self, slots: int, sleep: Sleep) -> None:
        self.transports: dict[tuple[str, str | None], httpx.AsyncBaseTransport] = {}
        self.users = 0
        self._slots = asyncio.Semaphore(slots)
        self._one_at_a_time = asyncio.Lock()
        self._sleep = sleep
        self._quiet_until = 0.0
        self._last_answer = float("-inf")
        self._refusals: dict[Origin, list[NetError]] = {}

    @asynccontextmanager
    async def slot(self, pace: float) -> AsyncIterator[None]:
        """Wait for a turn. Paced requests go singly, `pace` seconds after the last answer."""
        if pace:
            async with self._one_at_a_time:
                await self._wait_until(self._last_answer + pace)
                async with self.slot(0):
                    yield
        else:
            async with self._slots:
                honoured = 0.0
                while honoured < self._quiet_until:
                    honoured = self._quiet_until
                    await self._wait_until(honoured)
                yield

    def keep_quiet(self, seconds: float) -> None:
        self._quiet_until = max(self._quiet_until, time.monotonic() + seconds)

    def record(self, origin: Origin, refusal: NetError | None) -> None:
        if refusal is None or not refusal.unreachable:
            self._last_answer = time.monotonic()
        if refusal is None:
            self._refusals.pop(origin, None)
        else:
            self._refusals.setdefault(origin, []).append(refusal)

    def given_up(self, origin: Origin) -> NetError | None:
        refusals = self._refusals.get(origin, [])
        return refusals[-1] if len(refusals) >= _REFUSALS_BEFORE_GIVING_UP else None

    async def close(self) -> None:
        transports, self.transports = self.transports, {}
        for transport in transports.values():
            await transport.aclose()

    async def _wait_until(self, moment: float) -> None:
        if (delay := moment - time.monotonic()) > 0:
            await self._sleep(delay)


# Proxies and CA bundles, from the environment.

_BUNDLE_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


class Environment:
    """`environ=None` means the process's own, with the system's proxy settings."""

    def __init__(self, environ: Mapping[str, str] | None) -> None:
        self.variables = os.environ if environ is None else environ
        if environ is None:
            self._proxies = urllib.request.getproxies()
        else:
            # Sorted, so that the lower-case spelling wins, as it does elsewhere.
            self._proxies = {
                name.lower().removesuffix("_proxy"): value
                for name, value in sorted(environ.items())
                if name.lower().endswith("_proxy")
            }

    def proxy_for(self, url: httpx.URL) -> str | None:
        proxy = self._proxies.get(url.scheme) or self._proxies.get("all")
        if not proxy:
            return None
        _, host, port = origin_of(url)
        rules = self._proxies.get("no", "").replace(",", " ").lower().split()
        if any(_exempts(rule, host, port) for rule in rules):
            return None
        return proxy if "://" in proxy else f"http://{proxy}"

    @cached_property
    def ssl_context(self) -> ssl.SSLContext:
        """Loading the certificates takes longer than a request: do it once, and only if needed."""
        variable = next((name for name in _BUNDLE_VARIABLES if self.variables.get(name)), None)
        folder = self.variables.get("SSL_CERT_DIR") or None
        if variable is None and folder is None:
            context = ssl.create_default_context()
            context.load_verify_locations(certifi.where())
            return context
        try:
            bundle = self.variables[variable] if variable else None
            return ssl.create_default_context(cafile=bundle, capath=folder)
        except OSError:
            problem = f"{variable or 'SSL_CERT_DIR'} does not name readable PEM certificates"
            raise NetError("misconfigured", problem) from None


def _exempts(rule: str, host: str, port: int) -> bool:
    if "/" in rule:
        address = literal_address(host)
        try:
            return address is not None and address in ip_network(rule, strict=False)
        except ValueError:
            return False
    name = rule.removesuffix(f":{port}").lstrip("*.").strip("[]")
    return rule == "*" or host == name or host.endswith(f".{name}")


PRODUCT = "tcx"


@dataclass(frozen=True, slots=True)
class Limits:
    max_bytes: int = 20 * MEGABYTE
    max_redirects: int = 10
    max_retries: int = 0
    max_retry_after_sec: float = 0
    max_requests_per_host: int = 2


def user_agent(contact: str | None) -> str:
    reach = f"; +{quote(contact.strip(), safe=':/@?=&#+%~')}" if contact else ""
    return f"{PRODUCT}/{__version__} (news trend reader{reach})"


class Client:
    """With a `transport` there is no server to look up or to spare: unless `look_up` or `sleep`
    is given too, no name is resolved and no pause is made.
    """

    def __init__(
        self,
        limits: Limits,
        *,
        contact: str | None = None,
        environ: Mapping[str, str] | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
        look_up: LookUp | None = None,
        sleep: Sleep | None = None,
        wall_clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.limits = limits
        self.user_agent = user_agent(contact)
        self.environment = Environment(environ)
        self.wall_clock = wall_clock
        self.sleep: Sleep = sleep or (asyncio.sleep if transport is None else _no_pause)
        self.resolves = transport is None or look_up is not None
        self.resolver = Resolver(look_up or system_look_up)
        self._transport = transport
        self._hosts: dict[str, Host] = {}

    def host(self, name: str) -> Host:
        if name not in self._hosts:
            self._hosts[name] = Host(self.limits.max_requests_per_host, self.sleep)
        return self._hosts[name]

    def proxy_for(self, url: httpx.URL) -> str | None:
        return self.environment.proxy_for(url) if self._transport is None else None

    def transport_for(self, url: httpx.URL) -> httpx.AsyncBaseTransport:
        if self._transport is not None:
            return self._transport
        transports = self.host(host_of(url)).transports
        proxy = self.proxy_for(url)
        key = url.scheme, proxy
        if key not in transports and proxy:
            transports[key] = proxy_transport(proxy, self.environment.ssl_context)
        elif key not in transports:
            context = self.environment.ssl_context if url.scheme == "https" else None
            size = self.limits.max_requests_per_host
            transports[key] = PinnedTransport(self.resolver, context, size)
        return transports[key]


async def _no_pause(_seconds: float) -> None:
    await asyncio.sleep(0)
