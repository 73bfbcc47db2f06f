"""What the sessions of one batch share: limits, the resolver and a connection pool a host."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import quote

import httpx

from tcx.net.addresses import host_of
from tcx.net.body import MEGABYTE
from tcx.net.environment import Environment
from tcx.net.hosts import Host, Sleep
from tcx.net.resolver import LookUp, Resolver, system_look_up
from tcx.net.transport import PinnedTransport, proxy_transport
from tcx.version import __version__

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
