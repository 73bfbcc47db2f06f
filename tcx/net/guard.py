"""Keep a public site from leading us to a private address."""

from collections.abc import Sequence
from ipaddress import IPv4Address

import httpx

from tcx.net.addresses import (
    Address,
    host_of,
    is_link_local,
    is_local_name,
    is_private,
    literal_address,
    origin_of,
    with_upgrade,
)
from tcx.net.client import Client
from tcx.net.failures import NetError


class Guard:
    """The origins that the user wrote are always allowed.

    If the first of them is private, so are other private addresses, until a public server has
    had a say. Link-local ones, where clouds keep their credentials, never are.
    """

    def __init__(self, client: Client, written: Sequence[httpx.URL]) -> None:
        self.origins = {origin for url in written for origin in with_upgrade(origin_of(url))}
        self._client = client
        self._home = written[0]
        self._met_public = False

    async def check(self, url: httpx.URL) -> None:
        written = origin_of(url) in self.origins
        addresses = await self._addresses(url, may_ask=not (written and self._proxied(url)))
        if not any(map(is_private, addresses)):
            self._met_public = True
        elif not written and (any(map(is_link_local, addresses)) or not await self._is_inside()):
            raise NetError("blocked_address", f"refused to go on to {url.host}, a private address")

    async def _is_inside(self) -> bool:
        if self._met_public:
            return False
        try:
            home = await self._addresses(self._home)
        except NetError:
            return False
        return bool(home) and all(map(is_private, home))

    def _proxied(self, url: httpx.URL) -> bool:
        return self._client.proxy_for(url) is not None

    async def _addresses(self, url: httpx.URL, may_ask: bool = True) -> tuple[Address, ...]:
        """Empty when only the proxy or the injected transport knows."""
        host = host_of(url)
        if literal := literal_address(host):
            return (literal,)
        if is_local_name(host):
            return (IPv4Address("127.0.0.1"),)
        if not (may_ask and self._client.resolves):
            return ()
        try:
            return await self._client.resolver.addresses(host)
        except NetError:
            if self._proxied(url):
                return ()
            raise
