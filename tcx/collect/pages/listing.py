"""Read the articles that a home or listing page links to."""

from datetime import timedelta

from cssselect import HTMLTranslator, SelectorError
from lxml import etree

from tcx.collect.document import MAX_ENTRIES, MAX_TITLE, Document, TooManyEntriesError
from tcx.collect.feeds.names import Element
from tcx.collect.pages.addresses import site_of
from tcx.collect.pages.candidates import Candidate, candidates_of, content_anchors
from tcx.collect.pages.choice import choose_articles
from tcx.collect.pages.furniture import is_dead_end
from tcx.collect.pages.rows import RowReader, teaser_of
from tcx.collect.pages.tree import Page, text_of
from tcx.model.entries import DateSource, FoundEntry
from tcx.text.dates import date_from_url

_HEADLINE_WORDS = 4


def read_listing(
    document: Document, selector: str | None = None, max_entries: int = MAX_ENTRIES
) -> list[FoundEntry]:
    """The page's articles in page order; none for a page that lists none.

    `selector` is CSS for the links, or for the rows that hold them, and replaces all guessing.
    Raises ValueError if it is not valid, and TooManyEntriesError beyond `max_entries`.
    """
    page = Page(document)
    page.drop_unseen()
    links = _selected(page, selector, document.url) if selector else _found(page, document)
    if len(links) > max_entries:
        raise TooManyEntriesError(max_entries)
    rows = RowReader(links, document, page.language)
    return [_entry(link, rows) for link in links]


def _found(page: Page, document: Document) -> list[Candidate]:
    if is_dead_end(page):
        return []
    links = [
        link
        for link in candidates_of(page, content_anchors(page.root), document.url)
        if not link.address.is_service and not link.address.is_home
    ]
    rivals = [link for link in links if link.words >= _HEADLINE_WORDS or link.address.is_numbered]
    sites = {site_of(url) for url in (document.url, page.base, page.metadata.get("og:url", ""))}
    return choose_articles(links, RowReader(rivals, document, page.language), sites)


def _selected(page: Page, selector: str, own_url: str) -> list[Candidate]:
    try:
        matches: list[Element] = page.root.xpath(HTMLTranslator().css_to_xpath(selector))
    except (SelectorError, etree.XPathError, RecursionError) as error:
        raise ValueError(f"{selector!r} is not a CSS selector that tcx can use: {error}") from error
    links: dict[str, Candidate] = {}
    for match in matches:
        anchors = [*match.iter("a"), *match.iterancestors("a")]
        inside = candidates_of(page, anchors, own_url)
        if inside:
            best = max(inside, key=lambda link: (link.is_heading, link.words))
            links.setdefault(best.url, best)
        elif url := next(filter(None, map(page.link, anchors)), None):
            # A row whose link says only "PDF" or "More" has its headline beside the link.
            title = text_of(match, MAX_TITLE, skip=[a for a in anchors if a is not match])
            if title and not anchors[0].get("href", "").startswith("#"):
                links.setdefault(url, Candidate.titled(url, anchors[0], title))
    return list(links.values())


def _entry(link: Candidate, rows: RowReader) -> FoundEntry:
    row = rows.row(link)
    published, in_url = row.published, date_from_url(link.url)
    source: DateSource = "page"
    # A date shown with no year is read as the latest such day; the URL knows better.
    if in_url and (not published or _is_years_off(published - in_url)):
        published, source = in_url, "url"
    teaser = teaser_of(row.element, link.title)
    return FoundEntry(
        link.title, link.url, teaser, published, source if published else "first_seen"
    )


def _is_years_off(gap: timedelta) -> bool:
    return gap.days > 360 and abs(gap.days - round(gap.days / 365.25) * 365.25) < 3
