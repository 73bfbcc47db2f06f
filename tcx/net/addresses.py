"""URLs that may be requested, and which addresses are private."""

import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from tcx.net.failures import NetError

Address = IPv4Address | IPv6Address
Origin = tuple[str, str, int]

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
    return url.raw_host.decode("ascii")


def origin_of(url: httpx.URL) -> Origin:
    return url.scheme, host_of(url), url.port or (443 if url.scheme == "https" else 80)


def with_upgrade(origin: Origin) -> set[Origin]:
    """An origin, and the one that it becomes when its site moves from http to https."""
    scheme, host, port = origin
    return {origin, ("https", host, 443)} if (scheme, port) == ("http", 80) else {origin}


def literal_address(host: str) -> Address | None:
    """The address that a host spells out, in any form that a resolver would accept."""
    host = host.rstrip(".").lower()
    try:
        if ":" in host:
            return ip_address(host)
        # inet_aton also reads 2130706433, 0x7f.1 and 0177.0.0.1.
        return IPv4Address(socket.inet_aton(host)) if host[:1].isdigit() else None
    except (OSError, ValueError):
        return None


def is_local_name(host: str) -> bool:
    return f".{host.rstrip('.')}".endswith(".localhost")


def is_private(address: Address) -> bool:
    address = _unwrapped(address)
    if isinstance(address, IPv6Address) and (address.is_site_local or address.is_reserved):
        return True
    return not address.is_global or address.is_multicast


def is_link_local(address: Address) -> bool:
    return _unwrapped(address).is_link_local


def _unwrapped(address: Address) -> Address:
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
