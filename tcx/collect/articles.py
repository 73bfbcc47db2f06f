"""Read an article's own page, to fill in the summary and date that its source left out."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from typing import Any

from lxml import etree

from tcx.collect.document import MAX_SUMMARY, MAX_TITLE, Document
from tcx.collect.html_page import (
    ARTICLE_TYPE,
    CONSENT_TEXT,
    HtmlPage,
    is_error_page,
    stated_time,
    text_of,
    title_parts,
    word_count,
)
from tcx.collect.visit import Visit
from tcx.collect.xml_tree import Element
from tcx.model.entries import FoundEntry
from tcx.model.record import Record
from tcx.net.failures import NetError
from tcx.text.markup import one_line, plain_text

_TITLES = ("og:title", "twitter:title", "citation_title", "dc.title")
_SUMMARIES = (
    *("og:description", "twitter:description", "citation_abstract"),
    *("description", "dc.description", "dcterms.abstract"),
)
_DATES = (
    *("article:published_time", "og:article:published_time", "og:published_time", "datepublished"),
    *("citation_online_date", "citation_publication_date", "citation_date", "dc.date.issued"),
    *("dcterms.issued", "dc.date", "dcterms.date", "dcterms.created", "parsely-pub-date"),
    *("sailthru.date", "pubdate", "publishdate", "publish-date", "publication_date", "date"),
)
_DATE_CLASS = re.compile(r"(?<!up)date|time|publish|posted|byline|meta|info", re.I)
_CHANGED = re.compile(r"modified|updated", re.I)
_NOT_THE_STORY = re.compile(r"cookie|consent|newsletter|caption|byline|copyright", re.I)
_SHORTEST_PARAGRAPH = 8
_MOST_TRIES = 12

_DOWNLOADS = (".pdf", ".zip", ".mp3", ".mp4", ".doc", ".docx", ".xls", ".xlsx", ".hwp")


@dataclass(frozen=True, slots=True)
class ArticleDetails:
    """What an article's page says about it."""

    title: str
    summary: str
    published: datetime | None


class ArticleNote(Record):
    """An article's details as a channel's memory keeps them. Empty if it was unreadable."""

    title: str = ""
    summary: str = ""
    published: datetime | None = None


def read_article(document: Document) -> ArticleDetails:
    """Return the headline, summary and date, all empty for an error or login page."""
    page = HtmlPage(document)
    things = list(page.linked_data())
    articles = [thing for thing in things if ARTICLE_TYPE.search(str(thing.get("@type")))]
    page.drop_unseen()
    if is_error_page(page):
        return ArticleDetails("", "", None)
    etree.strip_elements(page.root, "nav", "aside", "noscript", "figure", with_tail=False)
    body = _body(page.root)
    title = _title(page, articles)
    summaries = (plain_text(text, MAX_SUMMARY) for text in _summaries(page, articles, body))
    dates = (document.date(text, page.language) for text in _dates(page, articles + things, body))
    return ArticleDetails(
        title=title,
        summary=next((t for t in summaries if t and t != title and not CONSENT_TEXT.search(t)), ""),
        published=next(filter(None, dates), None),
    )


def _body(root: Element) -> Element:
    """Return the element around the headline. Other <article>s are teasers."""
    for heading in root.iter("h1"):
        for container in heading.iterancestors("article", "main"):
            return container
    return next(root.iter("main"), next(root.iter("article"), root))


def _stated(page: HtmlPage, names: tuple[str, ...]) -> list[str]:
    return [page.metadata[name] for name in names if name in page.metadata]


def _values(things: list[dict[str, Any]], key: str) -> list[str]:
    return [thing[key] for thing in things if isinstance(thing.get(key), str)]


def _title(page: HtmlPage, articles: list[dict[str, Any]]) -> str:
    site = one_line(page.metadata.get("og:site_name", ""))
    headings = [
        text for h1 in islice(page.root.iter("h1"), 5) if (text := text_of(h1)) and text != site
    ]
    stated = [plain_text(text) for text in _stated(page, _TITLES) + _values(articles, "headline")]
    title = next((text for text in stated if text and text != site), "")
    whole = title or page.title
    # A heading that makes up most of the title is the title without the site's name.
    inside = [heading for heading in headings if heading in whole and len(heading) > len(whole) / 2]
    parts = title_parts(whole)
    if len(parts) > 1 and parts[-1] == site:
        title = whole.removesuffix(site).rstrip(" -–—·•»/:|｜_")
    choices = [*inside, title, *headings, max(parts, key=len, default="")]
    return one_line(next(filter(None, choices), ""), MAX_TITLE)


def _summaries(page: HtmlPage, articles: list[dict[str, Any]], body: Element) -> Iterator[str]:
    """Yield the texts that may be the summary, best first."""
    yield from _stated(page, _SUMMARIES[:1]) + _values(articles, "description")
    yield from _stated(page, _SUMMARIES[1:])
    for paragraph in body.iter("p"):
        around = [paragraph, *paragraph.iterancestors("div", "footer", "form")][:3]
        if any(e.tag == "footer" or _NOT_THE_STORY.search(e.get("class", "")) for e in around):
            continue
        text = text_of(paragraph)
        linked = sum(len(text_of(anchor)) for anchor in paragraph.iter("a"))
        if word_count(text) >= _SHORTEST_PARAGRAPH and linked < len(text) / 2:
            yield text


def _dates(page: HtmlPage, things: list[dict[str, Any]], body: Element) -> Iterator[str]:
    """Yield the texts that may be the date of publication, best first."""
    yield from _stated(page, _DATES[:1]) + _values(things, "datePublished") + _stated(page, _DATES)
    for element in islice(body.iterfind(".//*[@itemprop='datePublished']"), _MOST_TRIES):
        yield stated_time(element) or text_of(element)
    # A site's header may show today's date, and its footer any other.
    if body is page.root:
        etree.strip_elements(body, "footer", with_tail=False)
    times = list(islice(body.xpath(".//time | .//abbr[@title and @class]"), _MOST_TRIES))
    for time in sorted(times, key=lambda t: bool(_CHANGED.search(" ".join(t.attrib.values())))):
        yield stated_time(time) or text_of(time)
    yield from map(text_of, islice(_labelled_as_dates(body, body is page.root), _MOST_TRIES))
    yield from _stated(page, ("article:modified_time",)) + _values(things, "dateModified")


def _labelled_as_dates(body: Element, is_whole_page: bool) -> Iterator[Element]:
    after_headline = not is_whole_page or body.find(".//h1") is None
    for element in body.iter("h1", "span", "div", "p", "li", "em", "small", "td"):
        after_headline = after_headline or element.tag == "h1"
        labelled = _DATE_CLASS.search(element.get("class", "") + element.get("id", ""))
        if labelled and len(element) < 8 and after_headline:
            yield element


def _choose_urls(
    entries: Sequence[FoundEntry], relevance: Callable[[str], float], count: int
) -> list[str]:
    """Return the URLs of the most relevant entries that lack a summary or a date.

    The choice depends on the entries alone, so an unchanged source needs no new request.
    """
    lacking = (entry for entry in entries if not entry.summary or entry.published is None)
    ranked = sorted(
        (-score, -entry.published.timestamp() if entry.published else 0.0, entry.url)
        for entry in lacking
        if not entry.url.lower().endswith(_DOWNLOADS) and (score := relevance(entry.title)) > 0
    )
    return list(dict.fromkeys(url for *_, url in ranked))[:count]


def _completed(entry: FoundEntry, note: ArticleNote) -> FoundEntry:
    """Fill in what the entry lacks. What its source said is never replaced."""
    entry = replace(entry, summary=entry.summary or note.summary)
    if entry.published is None and note.published is not None:
        return replace(entry, published=note.published, date_source="article")
    return entry


async def add_details(
    visit: Visit, entries: tuple[FoundEntry, ...], known: Mapping[str, ArticleNote]
) -> tuple[tuple[FoundEntry, ...], dict[str, ArticleNote]]:
    """Return the entries, a few completed from their pages, and the notes to remember."""
    notes = {entry.url: known[entry.url] for entry in entries if entry.url in known}
    relevance, count = visit.context.relevance, visit.settings.articles_per_channel
    if relevance is None or not count:
        return entries, notes
    chosen = _choose_urls(entries, lambda title: relevance(visit.channel, title), count)
    for url in chosen:
        if url not in notes and visit.session.deadline.remaining > 0:
            notes[url] = await fetch_article(visit, url)
    used = {url: notes[url] for url in chosen if url in notes}
    return tuple(_completed(e, used[e.url]) if e.url in used else e for e in entries), notes


async def fetch_article(visit: Visit, url: str) -> ArticleNote:
    """Fetch and read one article. Return an empty note if that fails."""
    try:
        details = await visit.parse(read_article, await visit.page(url, optional=True))
    except NetError:
        return ArticleNote()
    except Exception as error:  # One odd page must not cost the channel its entries.
        visit.warnings.append(f"an article could not be parsed ({type(error).__name__})")
        return ArticleNote()
    return ArticleNote(
        title=details.title or "", summary=details.summary or "", published=details.published
    )
