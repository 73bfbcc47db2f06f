"""Proxies and CA bundles, from the environment."""

import os
import ssl
import urllib.request
from collections.abc import Mapping
from functools import cached_property
from ipaddress import ip_network

import certifi
import httpx

from tcx.net.addresses import literal_address, origin_of
from tcx.net.errors import NetError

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
