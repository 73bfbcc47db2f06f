"""Find the row or card around each link, and the date and teaser in it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from tcx.collect.document import MAX_SUMMARY, Document
from tcx.collect.feeds.names import Element
from tcx.collect.pages.candidates import Candidate
from tcx.collect.pages.furniture import ADVERT_LABEL
from tcx.collect.pages.tree import HEADINGS, text_of, word_count
from tcx.text.markup import one_line

_ROW_HEIGHT = 6
_MOST_ELEMENTS = 120
_LONGEST_DATE = 60
_MOST_WORDS_IN_DATE = 7
_SHORTEST_TEASER = 6
_TEASER_CLASS = re.compile(r"summary|teaser-?text|excerpt|desc|abstract|intro|standfirst|lead|dek")
_NOT_TEASER_CLASS = re.compile(r"author|byline|caption|credit|meta|copyright", re.I)
_DURATION = re.compile(r"\W*\d\d?:\d\d\W*")


@dataclass(frozen=True, slots=True)
class Row:
    element: Element
    published: datetime | None
    is_advert: bool


class RowReader:
    """A link's row is the largest element around it that holds none of the `rivals`."""

    def __init__(self, rivals: list[Candidate], document: Document, language: str | None) -> None:
        self._document, self._language = document, language
        self._rivals = {rival.anchor for rival in rivals}
        self._held = Counter(e for a in self._rivals for e in (a, *a.iterancestors()))
        self._dates_lead: dict[Element, bool] = {}

    def row(self, link: Candidate) -> Row:
        element, own = link.anchor, int(link.anchor in self._rivals)
        for above in islice(link.anchor.iterancestors(), _ROW_HEIGHT):
            if self._held[above] > own or above.tag in ("body", "main", "ul", "ol", "table"):
                break
            element = above
            if above.tag == "article":
                break
        texts = [text for text in _short_texts(element) if text not in link.title]
        published = self._date_in(element, link.title) or self._date_beside(element)
        published = published or self._date_above(element)
        return Row(element, published, any(map(ADVERT_LABEL.fullmatch, texts)))

    def _date_in(self, element: Element, title: str = "") -> datetime | None:
        for time in islice(element.iter("time"), 3):
            if stated := self._date(time.get("datetime")) or self._date(text_of(time)):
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
        """For flat lists, such as <dt> and <dd>, whose dates all come before or all come after."""
        parent = row.getparent()
        if parent is None:
            return None
        if parent not in self._dates_lead:
            rows = [child for child in parent if self._held[child]] or [row]
            self._dates_lead[parent] = self._neighbouring_date(rows[-1], before=False) is None
        return self._neighbouring_date(row, before=self._dates_lead[parent])

    def _date_above(self, row: Element) -> datetime | None:
        """For a list under a heading that is nothing but a day."""
        parent = row.getparent()
        heading = None if parent is None else parent.getprevious()
        if heading is None or heading.tag not in HEADINGS[1:] or self._held[heading]:
            return None
        return self._date(text_of(heading, _LONGEST_DATE))

    def _neighbouring_date(self, row: Element, before: bool) -> datetime | None:
        if not before and (written := self._date(one_line(row.tail or ""))):
            return written
        for sibling in islice(row.itersiblings(preceding=before), 2):
            if before and (written := self._date(one_line(sibling.tail or ""))):
                return written
            if self._held[sibling]:
                return None
            if len(sibling) < 4 and (written := self._date_in(sibling)):
                return written
        parent = row.getparent()
        first = before and parent is not None and row.getprevious() is None
        return self._date(one_line(parent.text or "")) if first and parent is not None else None


def teaser_of(row: Element, title: str) -> str:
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
