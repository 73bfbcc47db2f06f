"""Parse sitemaps (news sitemaps, plain ones and indexes), and find a site's news in them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from urllib.parse import urlsplit

from tcx.collect.articles import fetch_article
from tcx.collect.document import MAX_ENTRIES, MAX_TITLE, Document, TooManyEntriesError
from tcx.collect.url_hints import SiteSection
from tcx.collect.visit import Source, Visit, validators_of
from tcx.collect.xml_tree import Element, children_by_name, find_xml, first_text, parse_xml
from tcx.model.entries import FoundEntry
from tcx.net.failures import NetError
from tcx.net.response import Response
from tcx.text.dates import date_from_url
from tcx.text.markup import plain_text
from tcx.text.urls import clean_url

_ROOTS = frozenset({"urlset", "sitemapindex"})
_UNDATED = datetime.min.replace(tzinfo=UTC)

Location = tuple[str, datetime | None]

USUAL_SITEMAP_PATHS = ("news-sitemap.xml", "sitemap.xml")

_MAX_FILES = 5
_MAX_CHILDREN = 2
_MAX_DEPTH = 2
_NEWS = re.compile(r"news|latest|recent", re.I)
_ARTICLES = re.compile(r"post|article|stor(y|ies)|press|blog", re.I)
_NOT_ARTICLES = re.compile(r"tag|categor|author|topic|image|video|product|taxonom|user", re.I)


@dataclass(frozen=True, slots=True)
class Sitemap:
    # Articles with a headline, from a news sitemap.
    entries: tuple[FoundEntry, ...]
    # The sitemaps that an index lists, and when each last changed.
    children: tuple[Location, ...]
    # Pages with no headline, and when each last changed.
    pages: tuple[Location, ...]


def parse_sitemap(document: Document, max_entries: int = MAX_ENTRIES) -> Sitemap | None:
    """Return the sitemap, or None if the document is not one.

    Raises TooManyEntriesError beyond `max_entries` articles. An ordinary sitemap may list 50,000
    pages, so of pages and children the newest are kept instead.
    """
    xml = find_xml(document.text, _ROOTS)
    root = parse_xml(xml, recover=True) if xml else None
    if root is None:
        return None
    records = children_by_name(root)
    entries, pages, children = [], [], []
    for kind in ("url", "sitemap"):
        for record in records.get(kind, ()):
            fields = children_by_name(record)
            url = clean_url(first_text(fields, "loc"), document.url)
            if not url:
                continue
            changed = document.date(first_text(fields, "lastmod"))
            news = children_by_name(fields["news:news"][0]) if "news:news" in fields else {}
            if kind == "sitemap":
                children.append((url, changed))
            elif entry := _article(url, news, changed, document):
                entries.append(entry)
            else:
                published = document.date(first_text(news, "news:publication_date"))
                pages.append((url, published or changed))
            if len(entries) > max_entries:
                raise TooManyEntriesError(max_entries)
    return Sitemap(tuple(entries), _newest(children, max_entries), _newest(pages, max_entries))


def _article(
    url: str, news: dict[str, list[Element]], changed: datetime | None, document: Document
) -> FoundEntry | None:
    title = plain_text(first_text(news, "news:title"), MAX_TITLE)
    if not title:
        return None
    if published := document.date(first_text(news, "news:publication_date")) or changed:
        return FoundEntry(title, url, published=published, date_source="sitemap")
    published = date_from_url(url)
    return FoundEntry(title, url, "", published, "url" if published else "first_seen")


def _newest(locations: list[Location], limit: int) -> tuple[Location, ...]:
    if len(locations) > limit:
        locations = sorted(locations, key=lambda pair: pair[1] or _UNDATED, reverse=True)[:limit]
    return tuple(locations)


class SitemapWalk:
    """Finds a site's news among its sitemaps, in a few requests."""

    def __init__(self, visit: Visit, section: SiteSection) -> None:
        self._visit = visit
        self._section = section
        self._opened: set[str] = set()
        # For each plain sitemap: how to come back to it, and its dated pages.
        self._untitled: list[tuple[Source, list[tuple[datetime, str]]]] = []

    async def find_news(self, urls: Sequence[str]) -> Source | None:
        """Return the first news sitemap that is live, or else the first that has entries."""
        return await self._first_live(_best_first(urls), None, 0)

    async def read(
        self, response: Response, top: str | None = None, depth: int = 0
    ) -> Source | None:
        """Return the news in a sitemap, or in its children. `top` is the index that led here."""
        limit = self._visit.settings.max_entries
        sitemap = await self._visit.parse(lambda page: parse_sitemap(page, limit), response)
        if sitemap is None:
            return None
        top = top or response.lasting_url
        entries = tuple(entry for entry in sitemap.entries if self._section.holds(entry.url))
        if depth and re.search(r"\d", _file_part(response.url)):
            # A numbered file gives way to the next one, so go through its index each night.
            source = Source("sitemap", top, entries)
        else:
            etag, modified = validators_of(response)
            source = Source("sitemap", response.lasting_url, entries, None, None, etag, modified)
        if entries:
            return source
        self._keep_untitled(source, sitemap)
        if depth >= _MAX_DEPTH:
            return None
        # With no dates to go by, the last child is usually the newest.
        dated = sorted(sitemap.children, key=lambda child: child[1].timestamp() if child[1] else 0)
        children = _best_first(url for url, _ in reversed(dated))[:_MAX_CHILDREN]
        return await self._first_live(children, top, depth + 1)

    async def from_articles(self) -> Source | None:
        """Open the newest pages of a plain sitemap, which has no titles, as a last resort."""
        if not self._untitled:
            return None
        plain, pages = max(self._untitled, key=lambda found: found[1][0])
        entries = []
        for _, url in pages[: 2 * self._visit.settings.articles_per_channel]:
            note = await fetch_article(self._visit, url)
            # A page with no date of its own is not news, however lately it was edited.
            if note.title and note.published:
                entries.append(FoundEntry(note.title, url, note.summary, note.published, "article"))
        return replace(plain, entries=tuple(entries)) if entries else None

    async def _first_live(self, urls: Sequence[str], top: str | None, depth: int) -> Source | None:
        visit, stale = self._visit, None
        for url in urls:
            if url in self._opened or len(self._opened) >= _MAX_FILES:
                continue
            self._opened.add(url)
            try:
                source = await self.read(await visit.page(url, optional=True), top, depth)
            except NetError as error:
                if error.status not in (404, 410):
                    visit.warnings.append(f"a sitemap was skipped: {error}")
                continue
            if source and source.is_live(visit.now, visit.settings.lookback_days):
                return source
            stale = stale or source
        return stale

    def _keep_untitled(self, plain: Source, sitemap: Sitemap) -> None:
        dated = [
            (modified, url)
            for url, modified in sitemap.pages
            if modified and self._section.holds(url) and urlsplit(url).path.strip("/")
        ]
        if dated:
            self._untitled.append((plain, sorted(dated, reverse=True)))


def is_sitemap(response: Response) -> bool:
    return b"<urlset" in response.body[:4096] or b"<sitemapindex" in response.body[:4096]


def _best_first(urls: Iterable[str]) -> list[str]:
    """Sort news sitemaps first, then those of articles, keeping the order otherwise."""

    def rank(url: str) -> tuple[bool, bool, bool]:
        name = _file_part(url)
        return bool(_NOT_ARTICLES.search(name)), not _NEWS.search(name), not _ARTICLES.search(name)

    return sorted(urls, key=rank)


def _file_part(url: str) -> str:
    return url.split("/", 3)[-1]
