"""Obey robots.txt, which is fetched once for each origin and remembered between nights."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

import httpx
from protego import Protego

from tcx.net.client import PRODUCT, Request, Session
from tcx.net.failures import NetError
from tcx.net.response import Response

_MAX_BYTES = 500 * 1024  # As much as RFC 9309 asks a reader to parse.
_MAX_CRAWL_DELAY_SEC = 5.0
_DEADLINE_SHARE = 0.3


@dataclass(slots=True)
class SharedRobots:
    """The files that a batch has fetched, for channels that share a host."""

    texts: dict[str, str] = field(default_factory=dict)
    locks: defaultdict[str, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))


class Robots:
    """The rules that one session obeys, fetched when they are first needed."""

    def __init__(self, session: Session, shared: SharedRobots) -> None:
        # By origin. The channel's memory keeps these.
        self.texts: dict[str, str] = {}
        self._session = session
        self._shared = shared
        self._rules: dict[str, Protego | NetError] = {}

    async def permit(self, url: httpx.URL) -> float:
        """Return the seconds to leave between pages, or raise NetError if `url` is disallowed."""
        rules = await self._rules_for(url)
        if isinstance(rules, NetError):
            raise rules
        if not rules.can_fetch(str(url), PRODUCT):
            raise NetError("robots", f"the robots.txt of {url.host} disallows the page")
        return min(rules.crawl_delay(PRODUCT) or 0.0, _MAX_CRAWL_DELAY_SEC)

    async def is_unavailable(self, url: httpx.URL) -> bool:
        return isinstance(await self._rules_for(url), NetError)

    async def sitemaps(self, url: httpx.URL) -> list[str]:
        """Return the sitemaps that the site's robots.txt names."""
        rules = await self._rules_for(url)
        return [] if isinstance(rules, NetError) else list(rules.sitemaps)

    async def _rules_for(self, url: httpx.URL) -> Protego | NetError:
        origin = f"{url.scheme}://{url.netloc.decode('ascii')}"
        if origin not in self._rules:
            try:
                if origin not in self.texts:
                    self.texts[origin] = await self._shared_text(origin)
                self._rules[origin] = Protego.parse(self.texts[origin])
            except NetError as error:
                if not error.passing:
                    raise
                # RFC 9309: while the server can't say what is allowed, no page is.
                kind, why = error.failure.kind, f"robots.txt is unavailable: {error}"
                self._rules[origin] = NetError(kind, why, error.status, error.failure.retry_at)
        return self._rules[origin]

    async def _shared_text(self, origin: str) -> str:
        async with self._shared.locks[origin]:
            if origin not in self._shared.texts:
                self._shared.texts[origin] = await self._fetch(origin)
            return self._shared.texts[origin]

    async def _fetch(self, origin: str) -> str:
        request = Request(f"{origin}/robots.txt", headers={"accept": "text/plain, */*;q=0.5"})
        try:
            with self._session.deadline.at_most(_DEADLINE_SHARE):
                response = await self._session.fetch(request)
        except NetError as error:
            if error.failure.kind in ("redirects", "too_large", "unreadable"):
                return ""
            raise
        if (response.status >= 500 and not response.is_bot_wall) or response.rate_limited:
            raise response.error(self._session.now)
        return _directives(response) if response.ok else ""


def _directives(response: Response) -> str:
    """Return the rules without comments, or the HTML that stands in for a missing file."""
    lines = response.body[:_MAX_BYTES].decode("utf-8-sig", "replace").splitlines()
    stripped = (line.partition("#")[0].strip() for line in lines)
    starts = ("user", "allow", "dis", "site", "crawl")
    return "\n".join(line for line in stripped if line.lower().startswith(starts))
