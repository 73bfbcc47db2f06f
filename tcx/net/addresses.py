"""Check the URLs that we request, and refuse those that lead into a private network."""

import socket
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from tcx.net.failures import NetError

Address = IPv4Address | IPv6Address
Origin = tuple[str, str, int]
# Gives the addresses of a URL's host, and is told whether the user wrote its origin.
AddressFinder = Callable[[httpx.URL, bool], Awaitable[tuple[Address, ...]]]

_NAT64 = ip_network("64:ff9b::/96")


@lru_cache(maxsize=4096)  # One visit parses its address several times.
def web_url(text: str, base: httpx.URL | None = None) -> httpx.URL:
    """Parse an address that someone configured or, with `base`, a redirect's target."""
    try:
        url = base.join(text.strip()) if base else httpx.URL(text.strip())
        valid = "%" not in host_of(url) and bool(url.host) and 0 <= (url.port or 0) < 65536
    except (httpx.InvalidURL, ValueError):
        url, valid = httpx.URL(), False
    if valid and url.scheme in ("http", "https"):
        if url.path == "/":  # So that a.example and a.example/ are one address.
            url = url.copy_with(path="/")
        return url.copy_with(fragment=None) if url.fragment else url
    if base is None:
        raise NetError("misconfigured", "the address is not a valid http or https URL")
    if url.scheme in ("", "http", "https"):
        raise NetError("redirects", f"{base.host} redirected to an invalid address")
    raise NetError("blocked_address", f"{base.host} redirected to a {url.scheme[:20]}: address")


def host_of(url: httpx.URL) -> str:
    """Return the host in ASCII, as it is looked up."""
    return url.raw_host.decode("ascii")


def origin_of(url: httpx.URL) -> Origin:
    """Return the scheme, host and port."""
    return url.scheme, host_of(url), url.port or (443 if url.scheme == "https" else 80)


def literal_address(host: str) -> Address | None:
    """Return the IP address that a host spells out, in any form that a resolver accepts."""
    host = host.rstrip(".").lower()
    try:
        if ":" in host:
            return ip_address(host)
        # inet_aton also reads 2130706433, 0x7f.1 and 0177.0.0.1.
        return IPv4Address(socket.inet_aton(host)) if host[:1].isdigit() else None
    except (OSError, ValueError):
        return None


def is_this_machine(host: str) -> bool:
    """Return whether a host, as it is written, can only mean the machine that we run on."""
    if literal := literal_address(host):
        address = literal.ipv4_mapped or literal if isinstance(literal, IPv6Address) else literal
        return address.is_loopback or address.is_unspecified
    return f".{host.rstrip('.').lower()}".endswith(".localhost")


class AddressGuard:
    """Keeps a public site from leading us to a private address.

    The origins that the user wrote are always allowed. If the first of them is private, so are
    other private addresses, until a public server has been contacted. Other link-local addresses,
    where clouds keep their credentials, are never allowed.
    """

    def __init__(self, written: Sequence[httpx.URL], find_addresses: AddressFinder) -> None:
        self.origins = {origin for url in written for origin in _with_upgrade(origin_of(url))}
        self._find_addresses = find_addresses
        self._first = written[0]
        self._met_public = False

    async def check(self, url: httpx.URL) -> None:
        """Raise NetError if `url` may not be requested."""
        written = origin_of(url) in self.origins
        addresses = await self._find_addresses(url, written)
        if not any(map(_is_private, addresses)):
            self._met_public = True
        elif not written:
            link_local = any(_unwrapped(address).is_link_local for address in addresses)
            if link_local or not await self._is_in_private_network():
                problem = f"refused to go on to {url.host}, a private address"
                raise NetError("blocked_address", problem)

    async def _is_in_private_network(self) -> bool:
        if self._met_public:
            return False
        try:
            addresses = await self._find_addresses(self._first, False)
        except NetError:
            return False
        return bool(addresses) and all(map(_is_private, addresses))


def _with_upgrade(origin: Origin) -> set[Origin]:
    """Return an origin, and the one that it becomes when its site moves to https."""
    scheme, host, port = origin
    return {origin, ("https", host, 443)} if (scheme, port) == ("http", 80) else {origin}


def _is_private(address: Address) -> bool:
    address = _unwrapped(address)
    if isinstance(address, IPv6Address) and (address.is_site_local or address.is_reserved):
        return True
    return not address.is_global or address.is_multicast


def _unwrapped(address: Address) -> Address:
    """Return the IPv4 address that an IPv6 address carries, or else the address itself."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
