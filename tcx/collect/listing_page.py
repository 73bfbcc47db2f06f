"""Read the articles that a home or listing page links to.

Each link outside the boilerplate gets the best headline that the page gives, and the date and
teaser in its row or card. It earns points for looking like an article, and is scored together with
the links that are laid out in the same way: one short headline among articles is an article, and
one long label in a menu is not.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice
from statistics import fmean, median
from typing import Self

from cssselect import HTMLTranslator, SelectorError
from lxml import etree

from tcx.collect.document import MAX_ENTRIES, MAX_SUMMARY, MAX_TITLE, Document, TooManyEntriesError
from tcx.collect.embedded_items import embedded_entries
from tcx.collect.html_page import (
    ADVERT_LABEL,
    GENERIC_LABEL,
    HEADINGS,
    HtmlPage,
    is_error_page,
    is_marked_boilerplate,
    is_named_boilerplate,
    stated_time,
    text_of,
    word_count,
)
from tcx.collect.url_hints import UrlTraits, sites_if_mixed
from tcx.collect.xml_tree import Element
from tcx.model.entries import DateSource, FoundEntry
from tcx.text.dates import date_from_url, parse_date
from tcx.text.markup import one_line
from tcx.text.urls import site_of, url_key, without_redirect

_TITLE_CLASS = re.compile(r"title|headline|heading|subject|(?<![a-z])tit(?![a-z])", re.I)
_NOT_TITLE_CLASS = re.compile(r"sub-?title|kicker|overline|eyebrow|label|topline", re.I)
_DATE_CLASS = re.compile(r"(?<![a-z])(?:date|time|day)(?![a-z])", re.I)
_CARD_HEIGHT = 4
_MOST_ANCHORS = 30_000

_ROW_HEIGHT = 6
_ROW_CONTAINERS = ("body", "main", "ul", "ol", "table")
_MOST_ELEMENTS = 120
_LONGEST_DATE = 60
_MOST_WORDS_IN_DATE = 7
_SHORTEST_TEASER = 6
_TEASER_CLASS = re.compile(r"summary|teaser-?text|excerpt|desc|abstract|intro|standfirst|lead|dek")
_NOT_TEASER_CLASS = re.compile(r"author|byline|caption|credit|meta|copyright", re.I)
_DURATION = re.compile(r"\W*\d\d?:\d\d\W*")

_POINTS_NEEDED = 3.0
# A link with no others like it needs more points of its own.
_POINTS_NEEDED_ALONE = 4.5
_LAYOUT_DEPTH = 4
_LEAST_NUMBERED = 10
_HEADLINE_WORDS = 4
_LEAST_SHOWN = 3


@dataclass(slots=True)
class _Link:
    url: str
    traits: UrlTraits
    anchor: Element
    title: str
    words: float
    # The page marks the title as a heading.
    is_heading: bool

    @classmethod
    def titled(cls, url: str, anchor: Element, title: str, is_heading: bool = False) -> Self:
        return cls(url, UrlTraits(url), anchor, title, word_count(title), is_heading)


@dataclass(frozen=True, slots=True)
class _Row:
    element: Element
    published: datetime | None
    is_advert: bool


class _RowReader:
    """Finds a link's row: the largest element around it that holds no other headline."""

    def __init__(self, headlines: list[_Link], document: Document, language: str | None) -> None:
        self._document, self._language = document, language
        self._headlines = {headline.anchor for headline in headlines}
        self._headlines_in = Counter(e for a in self._headlines for e in (a, *a.iterancestors()))
        self._dates_lead: dict[Element, bool] = {}

    def row(self, link: _Link) -> _Row:
        element, own = link.anchor, int(link.anchor in self._headlines)
        for above in islice(link.anchor.iterancestors(), _ROW_HEIGHT):
            if self._headlines_in[above] > own or above.tag in _ROW_CONTAINERS:
                break
            element = above
            if above.tag == "article":
                break
        texts = [text for text in _short_texts(element) if text not in link.title]
        published = self._date_in(element, link.title) or self._date_beside(element)
        published = published or self._date_above(element)
        return _Row(element, published, any(map(ADVERT_LABEL.fullmatch, texts)))

    def _date_in(self, element: Element, title: str = "") -> datetime | None:
        for time in islice(element.iter("time", "abbr"), 3):
            if stated := self._date(stated_time(time)) or self._date(text_of(time)):
                return stated
        for text in _short_texts(element):
            in_title = text in title or (title and title in text)
            if not in_title and (written := self._date(text)):
                return written
        return None

    def _date(self, text: str | None) -> datetime | None:
        if not text or word_count(text) > _MOST_WORDS_IN_DATE or _DURATION.fullmatch(text):
            return None
        if text.isdigit() and len(text) != 8:
            return None
        # Without a number, only the word for "yesterday" by itself is a date.
        if not any(map(str.isdigit, text)) and len(text.split()) > 1 and "ago" not in text.split():
            return None
        return self._document.date(text, self._language)

    def _date_beside(self, row: Element) -> datetime | None:
        """Find the date in a flat list (<dt>, <dd>), whose dates all lead or all follow."""
        parent = row.getparent()
        if parent is None:
            return None
        if parent not in self._dates_lead:
            rows = [child for child in parent if self._headlines_in[child]] or [row]
            self._dates_lead[parent] = self._neighbouring_date(rows[-1], before=False) is None
        return self._neighbouring_date(row, before=self._dates_lead[parent])

    def _date_above(self, row: Element) -> datetime | None:
        """Find the date of a list under a heading that is nothing but a day."""
        parent = row.getparent()
        heading = None if parent is None else parent.getprevious()
        if heading is None or heading.tag not in HEADINGS[1:] or self._headlines_in[heading]:
            return None
        return self._date(text_of(heading, _LONGEST_DATE))

    def _neighbouring_date(self, row: Element, before: bool) -> datetime | None:
        if not before and (written := self._date(one_line(row.tail or ""))):
            return written
        for sibling in islice(row.itersiblings(preceding=before), 2):
            if before and (written := self._date(one_line(sibling.tail or ""))):
                return written
            if self._headlines_in[sibling]:
                return None
            if len(sibling) < 4 and (written := self._date_in(sibling)):
                return written
        parent = row.getparent()
        first = before and parent is not None and row.getprevious() is None
        return self._date(one_line(parent.text or "")) if first and parent is not None else None


def read_listing(
    document: Document, selector: str | None = None, max_entries: int = MAX_ENTRIES
) -> list[FoundEntry]:
    """Return the page's articles in page order.

    `selector` is CSS for the links, or for the rows that hold them, and replaces all guessing.
    Raises ValueError if it is not valid, and TooManyEntriesError beyond `max_entries`.
    """
    page = HtmlPage(document)
    page.drop_unseen()
    links = _selected(page, selector, document.url) if selector else _guessed(page, document)
    # A page that its scripts draw may still hold its articles, as their data.
    is_bare = len(links) < _LEAST_SHOWN and not selector and not is_error_page(page)
    embedded = embedded_entries(document) if is_bare else []
    if max(len(links), len(embedded)) > max_entries:
        raise TooManyEntriesError(max_entries)
    if len(embedded) > max(len(links), 1):
        return embedded
    rows = _RowReader(links, document, page.language)
    entries = [_entry(link, rows) for link in links]
    sites, own = sites_if_mixed([entry.url for entry in entries]), site_of(document.url)
    return [
        entry if sites.get(entry.url, own) == own else replace(entry, publisher=sites[entry.url])
        for entry in entries
    ]


def _guessed(page: HtmlPage, document: Document) -> list[_Link]:
    if is_error_page(page):
        return []
    links = [
        link
        for link in _links_of(page, _content_anchors(page.root), document.url)
        if not link.traits.is_service and not link.traits.is_home
    ]
    headlines = [link for link in links if link.words >= _HEADLINE_WORDS or link.traits.is_numbered]
    sites = {site_of(url) for url in (document.url, page.base, page.metadata.get("og:url", ""))}
    return _choose_articles(links, _RowReader(headlines, document, page.language), sites)


def _selected(page: HtmlPage, selector: str, own_url: str) -> list[_Link]:
    try:
        matches: list[Element] = page.root.xpath(HTMLTranslator().css_to_xpath(selector))
    except (SelectorError, etree.XPathError, RecursionError) as error:
        raise ValueError(f"{selector!r} is not a CSS selector that tcx can use: {error}") from error
    links: dict[str, _Link] = {}
    for match in matches:
        anchors = [*match.iter("a"), *match.iterancestors("a")]
        inside = _links_of(page, anchors, own_url)
        if inside:
            best = max(inside, key=lambda link: (link.is_heading, link.words))
            links.setdefault(best.url, best)
        elif url := next(filter(None, map(page.link, anchors)), None):
            # A row whose link says only "PDF" or "More" has its headline beside the link.
            title = text_of(match, MAX_TITLE, skip=[a for a in anchors if a is not match])
            if title and not anchors[0].get("href", "").startswith("#"):
                links.setdefault(url, _Link.titled(url, anchors[0], title))
    return list(links.values())


def _entry(link: _Link, rows: _RowReader) -> FoundEntry:
    row = rows.row(link)
    published, in_url = row.published, date_from_url(link.url)
    source: DateSource = "page"
    # A date shown with no year is read as the latest such day; the URL knows better.
    if in_url and (not published or _is_years_off(published - in_url)):
        published, source = in_url, "url"
    teaser = _teaser_of(row.element, link.title)
    return FoundEntry(
        link.title,
        without_redirect(link.url),
        teaser,
        published,
        source if published else "first_seen",
    )


def _is_years_off(gap: timedelta) -> bool:
    return gap.days > 360 and abs(gap.days - round(gap.days / 365.25) * 365.25) < 3


def _links_of(page: HtmlPage, anchors: Iterable[Element], own_url: str) -> list[_Link]:
    """Return one link for each URL, in page order, except wordless ones and self-links."""
    best: dict[str, _Link] = {}
    own = url_key(own_url)
    for anchor in islice(anchors, _MOST_ANCHORS):
        url = page.link(anchor)
        key = url_key(url) if url else own
        if not url or key == own or anchor.get("href", "").startswith("#"):
            continue
        title, is_heading = _headline(anchor)
        title = title.lstrip(":|·•›» ") if title[1:2] == " " else title
        known = best.get(key)
        if title and (not known or _is_better(is_heading, word_count(title), known)):
            best[key] = _Link.titled(url, anchor, title, is_heading)
    return list(best.values())


def _content_anchors(root: Element) -> list[Element]:
    """Return the <a> elements that are outside menus, footers and adverts."""
    anchors = list(islice(root.iterfind(".//a[@href]"), _MOST_ANCHORS))
    wordy = [anchor for anchor in anchors if word_count(" ".join(anchor.itertext())) >= 5]
    held = Counter(above for anchor in wordy for above in anchor.iterancestors())
    cache: dict[Element, bool] = {}

    def is_boilerplate(element: Element) -> bool:
        if element not in cache:
            wraps_page = held[element] > max(4, 0.6 * len(wordy))
            cache[element] = (
                is_marked_boilerplate(element) or (not wraps_page and is_named_boilerplate(element))
            ) and element.find(".//main") is None
        return cache[element]

    return [a for a in anchors if not any(map(is_boilerplate, (a, *a.iterancestors())))]


def _is_better(is_heading: bool, words: float, known: _Link) -> bool:
    if is_heading != known.is_heading:
        return is_heading and words >= 2
    return known.words < 3 and words > known.words


def _headline(anchor: Element) -> tuple[str, bool]:
    """Return a link's headline, and whether the page marks it as a heading."""
    inner = _marked_title(anchor) if len(anchor) else None
    label = one_line(anchor.get("title") or anchor.get("aria-label", ""), MAX_TITLE)
    if inner:
        return label if label.replace(":", "") == inner else inner, True
    text = _own_words(anchor)
    if not GENERIC_LABEL.fullmatch(text):
        shortened = text.endswith(("…", "..")) and label.startswith(text.rstrip("…. ")[:-1])
        in_heading = any(e.tag in HEADINGS for e in islice(anchor.iterancestors(), 2))
        # The label has the colon that layout stands in for between a kicker and its headline.
        punctuated = label.replace(":", "") == text
        return label if shortened or punctuated else text, in_heading
    if beside := _title_beside(anchor):
        return beside, True
    label = label or next((one_line(i.get("alt", ""), MAX_TITLE) for i in anchor.iter("img")), "")
    return ("" if GENERIC_LABEL.fullmatch(label) else label), False


def _own_words(anchor: Element) -> str:
    """Return a link's text without the date and teaser that a link around a card holds."""
    parts = list(islice(anchor.iterdescendants(), 30))
    dates = [part for part in parts if _shows_date(part)]
    paragraphs = [part for part in parts if part.tag == "p" and part not in dates]
    for skipped in (paragraphs, paragraphs[1:]) if paragraphs else ():
        text = text_of(anchor, MAX_TITLE, skip=dates + skipped)
        if word_count(text) >= 4:
            return text
    return text_of(anchor, MAX_TITLE, skip=dates)


def _shows_date(element: Element) -> bool:
    if element.tag == "time" or _DATE_CLASS.search(element.get("class", "")):
        return True
    text = "" if len(element) else (element.text or "").strip()
    return 6 <= len(text) <= 24 and word_count(text) <= 2 and parse_date(text) is not None


def _marked_title(container: Element) -> str | None:
    headings = list(islice(container.iterdescendants(*HEADINGS), 4))
    named = [
        element
        for element in islice((headings or [container])[0].iterdescendants(), 60)
        if _TITLE_CLASS.search(names := element.get("class", ""))
        and not _NOT_TITLE_CLASS.search(names)
    ]
    # The innermost element that is named a title leaves out the kicker above it.
    texts = [text_of(element, MAX_TITLE) for element in named[::-1]]
    whole = sorted((text_of(heading, MAX_TITLE) for heading in headings), key=len, reverse=True)
    choices = [text for text in texts if word_count(text) >= 3] + whole
    return next((text for text in choices if not GENERIC_LABEL.fullmatch(text)), None)


def _title_beside(anchor: Element) -> str | None:
    """Return the heading of the card that a "Read more" link, or an empty one, belongs to."""
    for card in islice(anchor.iterancestors(), _CARD_HEIGHT):
        if len(card) > 12 or card.tag in ("body", "main"):
            return None
        headings = list(islice(card.iter(*HEADINGS), 3))
        if len(headings) > 2:
            return None
        if title := _marked_title(card):
            # A heading that is a link itself belongs to that link.
            linked = any(
                len(text := text_of(other)) > 1 and (text in title or title in text)
                for other in islice(card.iter("a"), 20)
                if other is not anchor
            )
            return None if linked else title
    return None


def _teaser_of(row: Element, title: str) -> str:
    for element in islice(row.iter("p", "div", "span", "dd"), _MOST_ELEMENTS):
        names = element.get("class", "").lower()
        if (element.tag == "p" or _TEASER_CLASS.search(names)) and not (
            _NOT_TEASER_CLASS.search(names)
        ):
            text = text_of(element, MAX_SUMMARY)
            repeats_title = text in title or (title in text and len(element))
            if word_count(text) >= _SHORTEST_TEASER and not repeats_title:
                return text
    return ""


def _short_texts(row: Element) -> Iterator[str]:
    for element in islice(row.iter(), _MOST_ELEMENTS):
        # Day, month and year may each have an element of their own.
        split = 1 < len(element) < 5 and all(
            not len(part) and len(part.text or "") < 12 for part in element
        )
        whole = text_of(element) if split else None
        for raw in (whole, element.text, None if element is row else element.tail):
            if raw and not raw.isspace() and len(text := one_line(raw)) <= _LONGEST_DATE and text:
                yield text


_Scored = tuple[_Link, float, bool]


def _choose_articles(links: list[_Link], rows: _RowReader, sites: set[str]) -> list[_Link]:
    """Return the links that are articles. `sites` are the page's own domains."""
    groups: dict[tuple[str, ...], list[_Scored]] = defaultdict(list)
    for link in links:
        row = rows.row(link)
        if not row.is_advert:
            dated = row.published is not None
            groups[_layout(link)].append((link, _points(link, dated), dated))
    chosen = []
    for group in groups.values():
        usual = fmean(points for _, points, _ in group)
        needed = (
            _POINTS_NEEDED - _group_bonus([s[0] for s in group])
            if len(group) > 1
            else _POINTS_NEEDED_ALONE
        )
        chosen += [s for s in group if s[1] >= 1.5 and (s[1] + usual) / 2 >= needed]
    kept = {link.url for link, _, _ in _without_unnumbered(_on_site(chosen, sites))}
    return [link for link in links if link.url in kept]


def _group_bonus(group: list[_Link]) -> float:
    """Return the points that a group earns for being sentences, more if they share a folder."""
    words = median(link.words for link in group)
    folder, count = Counter(link.traits.folder for link in group).most_common(1)[0]
    if folder and count >= max(2, 0.8 * len(group)):
        return 1.5 if words >= 4 else 0
    return 1 if words >= 5 and len(group) > 2 else 0


def _points(link: _Link, dated: bool) -> float:
    traits = link.traits
    points = 2.0 if link.words >= 5 else 1.5 if link.words >= 4 else 0.5 if link.words >= 3 else 0
    points += 2 + dated if date_from_url(link.url) else 1.5 if traits.is_numbered else 0
    points += 1 if traits.slug_words >= 4 else 0.5 if traits.slug_words == 3 else 0
    points += 1.5 * dated + link.is_heading
    return points - 2 * _is_in_prose(link)


def _is_in_prose(link: _Link) -> bool:
    parent = link.anchor.getparent()
    if parent is None or parent.tag != "p":
        return False
    return len((parent.text or "").strip()) + len((link.anchor.tail or "").strip()) > 40


def _layout(link: _Link) -> tuple[str, ...]:
    above = [str(element.tag) for element in islice(link.anchor.iterancestors(), _LAYOUT_DEPTH)]
    first_class = next(iter(link.anchor.get("class", "").split()), "")
    return (first_class.rstrip("0123456789"), *above)


def _on_site(chosen: list[_Scored], sites: set[str]) -> list[_Scored]:
    """Drop links to other sites as promotions, unless linking out is what the page does."""
    by_site = Counter(link.traits.site for link, _, _ in chosen)
    own = sum(by_site[site] for site in sites)
    if own < len(chosen) / 4:
        main, count = by_site.most_common(1)[0]
        if count < 0.7 * len(chosen):
            return chosen if len(chosen) > 2 else []
        sites = sites | {main}
    return [scored for scored in chosen if scored[0].traits.site in sites]


def _without_unnumbered(chosen: list[_Scored]) -> list[_Scored]:
    """Where nearly all URLs hold a date or number, drop the undated links without one."""
    numbered = sum(link.traits.is_numbered for link, _, _ in chosen)
    if numbered < max(_LEAST_NUMBERED, 0.7 * len(chosen)):
        return chosen
    return [(link, p, dated) for link, p, dated in chosen if dated or link.traits.is_numbered]
