"""Turn a response into an Answer, for feeds and for listing pages."""

import re

import httpx

from tcx.collect.answer import Answer
from tcx.collect.document import Document
from tcx.collect.feeds.parse import parse_feed
from tcx.collect.pages.links import feed_links, site_name
from tcx.collect.pages.listing import read_listing
from tcx.collect.visit import Visit
from tcx.model.reading import Method
from tcx.net.errors import NetError
from tcx.net.response import Response
from tcx.text.urls import clean_url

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
