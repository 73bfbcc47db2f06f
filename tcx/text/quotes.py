"""Find a quote in its source, whatever copying or typesetting did to it, and in no other sense.

`quote_occurs` serves short texts, and `QuoteFinder` the pages of a document.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from tcx.text.words import fold, has_cjk, one_line

_SAME = str.maketrans(dict.fromkeys('‘’“”„«»"′`', "'") | dict.fromkeys("‐‑‒–—−\xad", "-"))
_NEGATION = re.compile(r"\b(?:not?|non|nor|never|neither|none|cannot|without)\b|n't\b")
_NEGATION_BEFORE = re.compile(rf"(?:{_NEGATION.pattern})[\s-]*$")
_NUMBER_BEFORE = re.compile(r"(?:\d[.,]?|(?<!\w)[-.])\Z")
_EDGES = " \t\n.…,;:'\"“”‘’"
_CONTEXT = 240
_FURNITURE_LINES = 2


def comparable(text: str) -> str:
    """Remove the differences of case, spacing and typography that copying brings."""
    return one_line(fold(text).translate(_SAME))


def quote_occurs(quote: str, source: str) -> bool:
    """Tell whether `source` has these words in this order, and not as parts of longer ones."""
    wanted = comparable(quote).strip(" .,;:!?'")
    pattern = rf"(?<![a-z\d])(?<!\d[.,]){re.escape(wanted)}(?![a-z\d])(?![.,]\d)"
    return bool(wanted) and re.search(pattern, comparable(source)) is not None


@dataclass(frozen=True, slots=True)
class Located:
    page: int
    # As the source has them, each on one line.
    before: str
    quote: str
    after: str


class QuoteFinder:
    def __init__(self, pages: Sequence[str]) -> None:
        self._starts = [0, *accumulate(len(page) + 1 for page in pages)][:-1]
        # The second lets a sentence run on past a page's footer and the next one's header.
        texts = dict.fromkeys(["\n".join(pages), "\n".join(_without_page_headers(pages))])
        self._versions = [(text, *_skeleton(text)) for text in texts]

    def find(self, quote: str, page: int | None = None) -> Located | None:
        """On `page` if it is there, and else the first."""
        core = quote.strip().rstrip(_EDGES)
        # A leading point may be a decimal one.
        core = core if re.match(r"\.\d", core) else core.lstrip(_EDGES)
        if len(re.findall(r"\w+", core)) < 2 and not (has_cjk(core) and len(core) > 3):
            return None
        found = list(self._occurrences(core))
        return next((one for one in found if one.page == page), found[0] if found else None)

    def at(self, page: int, start: int, end: int) -> Located:
        """The passage at these offsets within a page."""
        offset = self._starts[page - 1]
        return self._located(self._versions[0][0], offset + start, offset + end)

    def _occurrences(self, quote: str) -> Iterator[Located]:
        wanted, _ = _skeleton(quote)
        for text, skeleton, places in self._versions:
            for match in re.finditer(f"(?={re.escape(wanted)})", skeleton):
                start, end = places[match.start()], places[match.start() + len(wanted) - 1] + 1
                if _stands_alone(text, start, end) and _denials(text[start:end]) == _denials(quote):
                    yield self._located(text, start, end + (text[end : end + 1] == "."))

    def _located(self, text: str, start: int, end: int) -> Located:
        before = text[max(start - _CONTEXT, 0) : start]
        after = text[end : end + _CONTEXT]
        return Located(
            bisect_right(self._starts, start),
            flowing(re.sub(r"^\S*\s", "… ", before) if start > _CONTEXT else before).lstrip(),
            flowing(text[start:end]).strip(),
            flowing(re.sub(r"\s\S*$", " …", after) if len(after) == _CONTEXT else after).rstrip(),
        )


def flowing(text: str) -> str:
    """On one line, with words that a line's end had split made whole."""
    joined = re.sub(r"(?<=[a-z])[-\xad]\n(?=[a-z])", "", text).replace("-\n", "-")
    plain = re.sub("[\ufb00-\ufb06]", lambda c: unicodedata.normalize("NFKC", c[0]), joined)
    return re.sub(r"[\s\x00-\x1f]+", " ", plain)


def _skeleton(text: str) -> tuple[str, list[int]]:
    """Without case, spaces or hyphens within words, and each character's place in `text`.

    A space between digits stays, and so does a dash before one: both change a number.
    """
    kept: list[str] = []
    places: list[int] = []
    after_space = False
    text = text.translate(_SAME)
    for place, written in enumerate(text):
        if written.isspace():
            after_space = True
            continue
        is_in_word = written == "-" and not text[place + 1 : place + 4].lstrip()[:1].isdigit()
        if is_in_word or unicodedata.category(written) in ("Cc", "Cf"):
            continue
        if after_space and written.isdigit() and kept and kept[-1].isdigit():
            kept.append(" ")
            places.append(place)
        # A raised 2 is not the 2 of 102.
        is_raised = unicodedata.category(written) == "No"
        letters = written if is_raised else unicodedata.normalize("NFKD", written).casefold()
        kept += letters
        places += [place] * len(letters)
        after_space = False
    return "".join(kept), places


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Not the end of "insignificant" or of "2.5", nor what follows a "not"."""
    before = text[max(start - 12, 0) : start].translate(_SAME).lower()
    first, last, after = text[start], text[end - 1], text[end : end + 2]
    if _NEGATION_BEFORE.search(before) or (first.isdigit() and _NUMBER_BEFORE.search(before)):
        return False
    if last.isdigit() and re.match(r"[.,]?\d", after):
        return False
    cuts_a_word = (_is_letter(first) and re.search(r"[^\W\d](?:-\n)?\Z", before)) or (
        _is_letter(last) and _is_letter(after[:1])
    )
    return not cuts_a_word or has_cjk(before[-1:] + after[:1])


def _is_letter(character: str) -> bool:
    return character.isalpha() and not has_cjk(character)


def _denials(text: str) -> int:
    """Spacing is free, so "notable" must be told from "not able" here."""
    joined = re.sub(r"(?<=\w)-\s*(?=\w)", "", text.translate(_SAME).lower())
    return len(_NEGATION.findall(joined))


def _without_page_headers(pages: Sequence[str]) -> list[str]:
    """Blank the headers and footers that repeat on the pages, keeping every offset."""

    def shape(line: str) -> str:
        return re.sub(r"[\d\s]+", "", line)

    def edges(lines: Sequence[str]) -> set[int]:
        filled = [number for number, line in enumerate(lines) if line.strip()]
        return {*filled[:_FURNITURE_LINES], *filled[-_FURNITURE_LINES:]}

    split = [page.split("\n") for page in pages]
    counts = Counter(form for lines in split for form in {shape(lines[n]) for n in edges(lines)})
    for lines in split:
        for number in edges(lines):
            if counts[shape(lines[number])] >= max(2, len(pages) / 3):
                lines[number] = " " * len(lines[number])
    return ["\n".join(lines) for lines in split]
