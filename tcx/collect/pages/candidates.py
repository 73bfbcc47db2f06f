"""Gather a page's links, one for each address, each with the best headline that the page gives."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Self

from tcx.collect.document import MAX_TITLE
from tcx.collect.feeds.names import Element
from tcx.collect.pages.addresses import Address
from tcx.collect.pages.furniture import is_marked_furniture, is_named_furniture
from tcx.collect.pages.tree import HEADINGS, Page, text_of, word_count
from tcx.text.dates import parse_date
from tcx.text.markup import one_line
from tcx.text.urls import url_key

_SAYS_NOTHING = re.compile(
    r"""\W*+(?:(?:read|learn|see|view|show|find\ out)\ (?:more|all|(?:the\ )?(?:full\ )?\w+)
    |continue\ reading|full\ (?:story|article|text)|more|details|click\ here|download|pdf|html
    |permalink|\d*\ ?(?:comments?|kommentare?)|weiterlesen|mehr(?:\ \w+)?|zum\ artikel
    |lire\ (?:la\ suite|plus|l.article)|en\ savoir\ plus|(?:leer|ver)\ más|(?:leia|saiba)\ mais
    |leggi\ (?:tutto|di\ più)|подробнее|читать\ \w+|(?:اقرأ\ )?المزيد
    |(?:查看|阅读)(?:详情|全文|更多)|更多|详情
    |続きを読む|詳しく見る|詳細|더\ ?보기|자세히\ 보기|)[\d\W]*+""",
    re.I | re.X,
)
_TITLE_CLASS = re.compile(r"title|headline|heading|subject|(?<![a-z])tit(?![a-z])", re.I)
_NOT_TITLE_CLASS = re.compile(r"sub-?title|kicker|overline|eyebrow|label|topline", re.I)
_DATE_CLASS = re.compile(r"(?<![a-z])(?:date|time|day)(?![a-z])", re.I)
_CARD_HEIGHT = 4
_MOST_ANCHORS = 30_000


@dataclass(slots=True)
class Candidate:
    url: str
    address: Address
    anchor: Element
    title: str
    words: float
    # The page marks the title as a heading.
    is_heading: bool

    @classmethod
    def titled(cls, url: str, anchor: Element, title: str, is_heading: bool = False) -> Self:
        return cls(url, Address(url), anchor, title, word_count(title), is_heading)


def candidates_of(page: Page, anchors: Iterable[Element], own_url: str) -> list[Candidate]:
    """In page order. Links back to the page itself, and links with no words, are left out."""
    best: dict[str, Candidate] = {}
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
            best[key] = Candidate.titled(url, anchor, title, is_heading)
    return list(best.values())


def content_anchors(root: Element) -> list[Element]:
    """The links that are outside menus, footers and adverts."""
    anchors = list(islice(root.iterfind(".//a[@href]"), _MOST_ANCHORS))
    wordy = [anchor for anchor in anchors if word_count(" ".join(anchor.itertext())) >= 5]
    held = Counter(above for anchor in wordy for above in anchor.iterancestors())
    verdicts: dict[Element, bool] = {}

    def is_furniture(element: Element) -> bool:
        if element not in verdicts:
            wraps_page = held[element] > max(4, 0.6 * len(wordy))
            verdicts[element] = (
                is_marked_furniture(element) or (not wraps_page and is_named_furniture(element))
            ) and element.find(".//main") is None
        return verdicts[element]

    return [a for a in anchors if not any(map(is_furniture, (a, *a.iterancestors())))]


def _is_better(is_heading: bool, words: float, known: Candidate) -> bool:
    if is_heading != known.is_heading:
        return is_heading and words >= 2
    return known.words < 3 and words > known.words


def _headline(anchor: Element) -> tuple[str, bool]:
    inner = _marked_title(anchor) if len(anchor) else None
    label = one_line(anchor.get("title") or anchor.get("aria-label", ""), MAX_TITLE)
    if inner:
        return label if label.replace(":", "") == inner else inner, True
    text = _own_words(anchor)
    if not _SAYS_NOTHING.fullmatch(text):
        shortened = text.endswith(("…", "..")) and label.startswith(text.rstrip("…. ")[:-1])
        in_heading = any(e.tag in HEADINGS for e in islice(anchor.iterancestors(), 2))
        # The label has the colon that layout stands in for between a kicker and its headline.
        punctuated = label.replace(":", "") == text
        return label if shortened or punctuated else text, in_heading
    if beside := _title_beside(anchor):
        return beside, True
    label = label or next((one_line(i.get("alt", ""), MAX_TITLE) for i in anchor.iter("img")), "")
    return ("" if _SAYS_NOTHING.fullmatch(label) else label), False


def _own_words(anchor: Element) -> str:
    """A link around a whole card also holds the date and the teaser."""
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
    return next((text for text in choices if not _SAYS_NOTHING.fullmatch(text)), None)


def _title_beside(anchor: Element) -> str | None:
    """The heading of the card that a "Read more" link, or an empty one, belongs to."""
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
