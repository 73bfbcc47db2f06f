"""Read sitemaps: news sitemaps, plain ones and indexes."""

from dataclasses import dataclass
from datetime import UTC, datetime

from tcx.collect.document import MAX_ENTRIES, MAX_TITLE, Document, TooManyEntriesError
from tcx.collect.feeds.names import Element, children_by_name, first_text
from tcx.collect.feeds.xml_tree import parse_xml
from tcx.model.entries import FoundEntry
from tcx.text.dates import date_from_url
from tcx.text.markup import plain_text
from tcx.text.urls import clean_url

_ROOTS = frozenset({"urlset", "sitemapindex"})
_UNDATED = datetime.min.replace(tzinfo=UTC)

Location = tuple[str, datetime | None]


@dataclass(frozen=True, slots=True)
class Sitemap:
    # Articles with a headline, from a news sitemap.
    entries: tuple[FoundEntry, ...]
    # The sitemaps that an index lists, and when each last changed.
    children: tuple[Location, ...]
    # Pages with no headline, and when each last changed.
    pages: tuple[Location, ...]


def parse_sitemap(document: Document, max_entries: int = MAX_ENTRIES) -> Sitemap | None:
    """None if the document is no sitemap. Raises TooManyEntriesError beyond `max_entries` articles.

    An ordinary sitemap may list 50,000 pages, so of pages and children the newest are kept instead.
    """
    root = parse_xml(document.text, _ROOTS)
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
        locations = sorted(locations, key=lambda place: place[1] or _UNDATED, reverse=True)[:limit]
    return tuple(locations)
