"""Turn a response into an Answer, for feeds and for listing pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import httpx

from tcx.collect.document import Document
from tcx.collect.feeds import parse_feed
from tcx.collect.html_page import feed_links, site_name
from tcx.collect.listing_page import read_listing
from tcx.collect.visit import Visit
from tcx.model.entries import FoundEntry, Method
from tcx.net.failures import NetError
from tcx.net.response import Response
from tcx.text.urls import clean_url, url_key

# What one source gave, and how to choose between the sources of a site.

# A listing's bare dates and a feed's times may differ this much for one article.
_DATE_SLACK = timedelta(days=2)
_ABANDONED_AFTER = timedelta(days=90)


@dataclass(frozen=True, slots=True)
class Answer:
    method: Method
    source_url: str
    entries: tuple[FoundEntry, ...]
    title: str | None = None
    language: str | None = None
    etag: str | None = None
    last_modified: str | None = None
    # The feeds that a listing page linked to. A change there is a reason to look again.
    feed_links: tuple[str, ...] = ()

    def newest(self, now: datetime) -> datetime | None:
        """Future dates say nothing about whether a source is kept up, unless all dates are."""
        dates = [entry.published for entry in self.entries if entry.published]
        past = [date for date in dates if date <= now + _DATE_SLACK]
        return max(past) if past else min(dates, default=None)

    def is_live(self, now: datetime, lookback_days: int) -> bool:
        newest = self.newest(now)
        return bool(self.entries) and (newest is None or (now - newest).days < lookback_days)

    def supersedes(self, stale: "Answer", now: datetime) -> bool:
        """Whether this has news that `stale`, a source that we would otherwise prefer, lacks."""
        theirs, ours = stale.newest(now), self.newest(now)
        if not self.entries or not stale.entries:
            return bool(self.entries)
        if theirs is None:
            return False
        if ours is not None:
            return ours > theirs + _DATE_SLACK
        return now - theirs > _ABANDONED_AFTER and shared_part(self.entries, stale.entries) < 0.5


def shared_part(entries: Sequence[FoundEntry], others: Sequence[FoundEntry]) -> float:
    known = {url_key(entry.url) for entry in others}
    return sum(url_key(entry.url) in known for entry in entries) / max(1, len(entries))


_REFRESH = re.compile(r"<meta\b(?=[^>]*\brefresh\b)[^>]*\burl\s*=\s*['\"]?([^'\">\s]+)", re.I)
_STUB_BYTES = 4096


async def as_feed(visit: Visit, response: Response, method: Method) -> Answer | None:
    feed = await visit.parse(lambda page: parse_feed(page, visit.settings.max_entries), response)
    if feed is None:
        return None
    return Answer(
        method,
        response.lasting_url,
        tuple(feed.entries),
        feed.title or None,
        feed.language or None,
        *validators_of(response),
    )


async def as_listing(visit: Visit, response: Response) -> Answer:
    # The page may have been fetched in the hope that it was a feed.
    await visit.robots.permit(httpx.URL(response.url))

    def read(page: Document) -> Answer:
        return Answer(
            "listing",
            response.lasting_url,
            tuple(read_listing(page, visit.channel.selector, visit.settings.max_entries)),
            site_name(page) or None,
            None,
            *validators_of(response),
            tuple(feed_links(page)),
        )

    try:
        return await visit.parse(read, response)
    except ValueError:
        if not visit.channel.selector:
            raise
        problem = f"the selector {visit.channel.selector!r} is not valid CSS"
        raise NetError("misconfigured", problem) from None


def refresh_target(response: Response) -> str | None:
    """Where a stub page that only holds a <meta> refresh sends its visitors."""
    if len(response.body) > _STUB_BYTES:
        return None
    text = response.body.decode("utf-8", "replace")
    if re.search(r"<(noscript|rss|feed)\b", text, re.I) or not (found := _REFRESH.search(text)):
        return None
    return clean_url(found[1].replace("&amp;", "&"), response.url)


def validators_of(response: Response) -> tuple[str | None, str | None]:
    """ETag and Last-Modified, if they can be sent back as they came."""
    etag, modified = (
        value if value and value.isascii() and value.isprintable() else None
        for value in (response.headers.get("etag"), response.headers.get("last-modified"))
    )
    return etag, modified


def conditions(answer: Answer) -> dict[str, str]:
    both = {"if-none-match": answer.etag, "if-modified-since": answer.last_modified}
    return {name: value for name, value in both.items() if value}
