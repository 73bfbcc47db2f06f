"""Find where a channel publishes its news, trying the cheapest source first.

The order is: the catalog's `feed_url`, the channel's URL as a feed, the feeds that its page links
to, the usual feed paths, sitemaps, and last the page's own links.
"""

import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace

import httpx

from tcx.collect.html_page import HtmlPage, feed_links, is_consent_wall, needs_javascript, site_name
from tcx.collect.sitemaps import USUAL_SITEMAP_PATHS, SitemapWalk, is_sitemap
from tcx.collect.sources import feed_source, listing_source
from tcx.collect.url_hints import SiteSection, is_feed_file, looks_like_feed
from tcx.collect.visit import ACCEPT_FEED, ACCEPT_PAGE, Source, Visit
from tcx.model.entries import Method
from tcx.net.addresses import web_url
from tcx.net.failures import NetError
from tcx.net.response import Response
from tcx.text.urls import clean_url

_MAX_FEED_LINKS = 4
# Answers of a server that works, but keeps this one page from us.
_PAGE_REFUSED = frozenset({401, 403, 404, 405, 406, 410, 451})
_STOPS_GUESSING = ("timeout", "rate_limited", "bot_wall")

_REFRESH = re.compile(r"<meta\b(?=[^>]*\brefresh\b)[^>]*\burl\s*=\s*['\"]?([^'\">\s]+)", re.I)
_STUB_BYTES = 4096

_Candidates = AsyncGenerator[Source | None]


class Discovery:
    """One search for a channel's source."""

    def __init__(self, visit: Visit) -> None:
        # Whether a source that would have been preferred was down or empty.
        self.provisional = False
        self._visit = visit
        self._channel = visit.channel
        self._page: Response | None = None
        self._listing: Source | None = None
        # The whole site's feed, found on a section's page: better than nothing.
        self._site_feed: Source | None = None
        self._walk: SitemapWalk | None = None
        self._errors: list[NetError] = []

    async def run(self) -> Source:
        """Return the first live source, or else the least stale one. Raise NetError if none."""
        visit, best = self._visit, None
        async with aclosing(self._candidates()) as candidates:
            async for source in candidates:
                if source and (best is None or source.supersedes(best, visit.now)):
                    best = source
                    if best.is_live(visit.now, visit.settings.lookback_days):
                        break
        if not (best and best.entries):
            last = self._site_feed or (await self._walk.from_articles() if self._walk else None)
            best = last or best
            if self._site_feed:
                visit.warnings.append("the page has no news of its own, so its site's feed is read")
        if best is None:
            raise await self._best_error()
        visit.warnings += [f"a source was skipped: {error}" for error in self._errors]
        self.provisional |= any(error.passing for error in self._errors)
        if self._page and not best.title:
            return replace(best, title=await visit.parse(site_name, self._page) or None)
        return best

    async def _candidates(self) -> _Candidates:
        """Yield each source as it is read, best first, and None for a try that found nothing."""
        channel = self._channel
        if channel.feed_url:
            hinted = await self._named_feed(channel.feed_url, "feed_hint")
            # It may have entries tomorrow, so whatever stands in for it is not kept.
            self.provisional = hinted is not None and not hinted.entries
            yield hinted
            if hinted and hinted.is_resting:
                return
        try:
            response = await self._open_channel_url()
            feed = await feed_source(self._visit, response, "feed")
        except NetError as error:
            self._note_error(error)
            refused = error.status in _PAGE_REFUSED and error.failure.kind == "http"
            if (refused or error.failure.kind == "robots") and not looks_like_feed(channel.url):
                async with aclosing(self._around_site(channel.url)) as more:
                    async for source in more:
                        yield source
            return
        if feed:
            yield feed
            return
        self._page = response
        async with aclosing(self._around_page(response)) as more:
            async for source in more:
                yield source

    async def _around_page(self, page: Response) -> _Candidates:
        """Yield the sources of a channel whose URL is not a feed."""
        channel = self._channel
        section = SiteSection.of(channel.url, page.url)
        if is_sitemap(page):
            yield await self._given_sitemap(page)
            return
        if channel.selector:
            yield await self._read_listing()
            return
        async with aclosing(self._linked_feeds(page, section)) as more:
            async for source in more:
                yield source
        if is_feed_file(channel.url):
            return  # An error page in a feed's place: the rest of the site is not what was asked.
        async with aclosing(self._around_site(page.url)) as more:
            async for source in more:
                yield source
        yield await self._read_listing()

    async def _linked_feeds(self, page: Response, section: SiteSection) -> _Candidates:
        visit, tried = self._visit, {page.url}
        links = await visit.parse(feed_links, page)
        for _ in range(_MAX_FEED_LINKS):
            untried = [url for url in links if url not in tried]
            if not untried:
                return
            url = next(filter(section.is_named_in, untried), untried[0])
            tried.add(url)
            feed = await self._named_feed(url, "feed_link")
            if feed is None:
                with suppress(NetError):  # "RSS" often leads to a page that lists the feeds.
                    links += await visit.parse(feed_links, await visit.feed(url))
            elif section.is_named_in(url) or await self._is_section_feed(section, feed):
                yield feed
            elif feed.entries:
                self._site_feed = self._site_feed or feed

    async def _around_site(self, url: str) -> _Candidates:
        """Yield the feeds at the usual paths, then a sitemap."""
        visit, section = self._visit, SiteSection.of(self._channel.url, url)
        if looks_like_feed(self._channel.url):
            return
        guesses = section.own_feed_guesses()
        own = len(guesses)
        if self._site_feed is None:
            guesses += section.site_feed_guesses()
        for number, guess in enumerate(guesses):
            try:
                feed = await feed_source(visit, await visit.feed(guess, optional=True), "feed_path")
            except NetError as error:
                if error.unreachable or error.failure.kind in _STOPS_GUESSING:
                    visit.warnings.append(f"stopped trying the usual feed paths: {error}")
                    break
                continue
            if feed is None:
                continue
            if number < own or section.topic is None or await self._is_section_feed(section, feed):
                yield feed
            if feed.entries:
                break  # The other paths would lead to the same feed.
        self._walk = SitemapWalk(visit, section)
        named: Sequence[str] = ()
        with suppress(NetError):
            named = await visit.robots.sitemaps(web_url(section.root))
        urls = [link for text in named if (link := clean_url(text, section.root))]
        yield await self._walk.find_news(
            urls or [f"{section.root}/{p}" for p in USUAL_SITEMAP_PATHS]
        )

    async def _open_channel_url(self) -> Response:
        """Fetch the channel's URL, consulting robots.txt unless the URL looks like a feed's."""
        robots = self._visit.robots

        async def permit(url: httpx.URL) -> float:
            if looks_like_feed(str(url)) or await robots.is_unavailable(url):
                return 0.0
            return await robots.permit(url)

        url = self._channel.url
        if looks_like_feed(url):
            return await self._visit.get(url, ACCEPT_FEED, None)
        response = await self._visit.get(url, ACCEPT_PAGE, permit)
        if target := _refresh_target(response):
            return await self._visit.get(target, ACCEPT_PAGE, permit)
        return response

    async def _named_feed(self, url: str, method: Method) -> Source | None:
        """Read a feed that the catalog or the page names."""
        try:
            response = await self._visit.feed(url)
            feed = await feed_source(self._visit, response, method)
        except NetError as error:
            self._note_error(error)
            return None
        if feed is None and method == "feed_hint" and is_sitemap(response):
            return await self._given_sitemap(response)
        if feed is None and url != self._channel.url:
            what = "feed_url" if method == "feed_hint" else "the page's feed link"
            self._note_error(NetError("unreadable", f"{what} does not lead to a feed"))
        return feed

    async def _given_sitemap(self, response: Response) -> Source | None:
        self._walk = SitemapWalk(self._visit, SiteSection.whole_site(response.url))
        try:
            return await self._walk.read(response) or await self._walk.from_articles()
        except NetError as error:
            self._note_error(error)
            return None

    async def _is_section_feed(self, section: SiteSection, feed: Source) -> bool:
        listing = await self._read_listing()
        return section.is_covered_by(feed.entries, listing.entries if listing else ())

    async def _read_listing(self) -> Source | None:
        if self._listing is None and self._page is not None:
            try:
                self._listing = await listing_source(self._visit, self._page)
            except NetError as error:
                self._note_error(error)
        return self._listing if self._listing and self._listing.entries else None

    def _note_error(self, error: NetError) -> None:
        if all(error.failure != known.failure for known in self._errors):
            self._errors.append(error)

    async def _best_error(self) -> NetError:
        """Return the error that a person can best act on."""
        # An outdated hint or link says less than what happened at the channel's own address.
        vague = ("http", "unreadable")
        specific = [e for e in self._errors if e.passing or e.failure.kind not in vague]
        if specific:
            return specific[0]
        if self._page is None:
            return self._errors[-1]
        host = httpx.URL(self._page.url).host
        if self._channel.selector:
            return NetError("unreadable", f"the selector matches no article link on {host}")
        if looks_like_feed(self._channel.url):
            return NetError("unreadable", f"{host} sent something other than a feed")
        if await self._visit.parse(lambda page: is_consent_wall(HtmlPage(page)), self._page):
            problem = (
                f"{host} asks for consent to cookies before it shows its news; give a feed_url"
            )
            return NetError("unreadable", problem)
        if await self._visit.parse(needs_javascript, self._page):
            problem = f"the page on {host} needs JavaScript, and no feed or sitemap was found"
            return NetError("needs_javascript", problem)
        return NetError("unreadable", f"found no feed, sitemap or list of articles on {host}")


def _refresh_target(response: Response) -> str | None:
    """Return where a stub page that only holds a <meta> refresh sends its visitors."""
    if len(response.body) > _STUB_BYTES:
        return None
    text = response.body.decode("utf-8", "replace")
    if re.search(r"<(noscript|rss|feed)\b", text, re.I) or not (found := _REFRESH.search(text)):
        return None
    return clean_url(found[1].replace("&amp;", "&"), response.url)
