"""The kinds of source that a site can have, and how each is read.

Discovery calls `feed_source` and `listing_source` on what it has fetched, and walks sitemaps with
`SitemapWalk`. Later visits go straight to the source that it found, through `READERS`.
"""

from collections.abc import Awaitable, Callable, Mapping

import httpx

from tcx.collect.document import Document
from tcx.collect.feeds import parse_feed
from tcx.collect.html_page import feed_links, site_name
from tcx.collect.listing_page import read_listing
from tcx.collect.sitemaps import SitemapWalk
from tcx.collect.url_hints import SiteSection
from tcx.collect.visit import Source, Visit, validators_of
from tcx.model.entries import Method
from tcx.net.failures import NetError
from tcx.net.response import Response

Headers = Mapping[str, str]
# Reads a source that an earlier visit found, sending these conditional headers. Returns that same
# object if the server says that nothing changed, and None if it is no longer a source of its kind.
Reader = Callable[[Visit, Source, Headers], Awaitable[Source | None]]


async def feed_source(visit: Visit, response: Response, method: Method) -> Source | None:
    """Read a response as a feed, or return None if it is not one."""
    feed = await visit.parse(lambda page: parse_feed(page, visit.settings.max_entries), response)
    if feed is None:
        return None
    if feed.is_error:
        host = httpx.URL(response.url).host
        raise NetError("unreadable", f"the feed on {host} holds only an error message")
    return Source(
        method,
        response.lasting_url,
        tuple(feed.entries),
        feed.title or None,
        feed.language or None,
        *validators_of(response),
        is_resting=feed.skips_days and not feed.entries,
    )


async def listing_source(visit: Visit, response: Response) -> Source:
    """Read a response as a listing page, if robots.txt allows it."""
    # The page may have been fetched in the hope that it was a feed.
    await visit.robots.permit(httpx.URL(response.url))

    def read(page: Document) -> Source:
        return Source(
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


async def _reread_feed(visit: Visit, last: Source, headers: Headers) -> Source | None:
    response = await visit.feed(last.source_url, headers)
    return last if response.status == 304 else await feed_source(visit, response, last.method)


async def _reread_listing(visit: Visit, last: Source, headers: Headers) -> Source | None:
    response = await visit.page(last.source_url, headers)
    return last if response.status == 304 else await listing_source(visit, response)


async def _reread_sitemap(visit: Visit, last: Source, headers: Headers) -> Source | None:
    url = visit.channel.url
    # A sitemap that the catalog names is read like a feed: whole, and without robots.txt.
    named = last.source_url in (url, visit.channel.feed_url)
    response = await (visit.feed if named else visit.page)(last.source_url, headers)
    if response.status == 304:
        return last
    walk = SitemapWalk(visit, SiteSection.whole_site(url) if named else SiteSection.of(url, url))
    return await walk.read(response) or await walk.from_articles()


# The source kinds. The four for feeds differ only in how discovery found the feed.
READERS: dict[Method, Reader] = {
    "feed_hint": _reread_feed,
    "feed": _reread_feed,
    "feed_link": _reread_feed,
    "feed_path": _reread_feed,
    "sitemap": _reread_sitemap,
    "listing": _reread_listing,
}
