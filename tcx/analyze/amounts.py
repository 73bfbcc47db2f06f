"""Find the sums, capacities and head counts that a text states, and size them.

`tcx.text.figures` checks that numbers were copied exactly; this compares and sizes them roughly.
"""

import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tcx.model.word_lists import AmountWords, Unit

# With a lone \d first, `re` skips ahead to a digit, which halves the time.
_NUMBER = re.compile(r"\d\d*(?:(?:[.,]|[ \xa0\u202f](?=\d{3}(?!\d)))\d+)*")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[., \xa0\u202f]\d{3})+")
_LONGEST_NUMBER = 20
_LONGEST_SIGN = 5
# Words that are a currency only after the number: "won 3 medals" is no sum.
_SIGN = re.compile(r"[^a-z]*[$€£¥₹₩]|[A-Z]{3}|Rs|u\$s|U\$S")
# The second half of a Korean or Japanese amount, as in 1조2000억.
_SECOND_PART = r"(?:(?<=[조억만兆億万]) ?(?P<rest>\d[\d,]*)(?P<rest_scale>천?[억만億万]|천)?)?"
# A unit ends its word, though a Korean particle may follow: 명이 is people, 명문 is not.
_WORD_ENDS = (
    r"(?![a-zа-я])(?:(?<![가-힣])|(?![가-힣])|(?=[은는이인가을를의에과와도로으만대어짜씩까부]))"
)
_LINK = r"(?:de |d['’]|of )?"


class Amount(NamedTuple):
    """A number with its unit."""

    kind: str
    # As the text wrote it.
    text: str
    # 0 for a negligible amount of its kind, 1 for the largest in the news.
    size: float
    start: int
    # In the kind's base unit, such as rough US dollars.
    value: float


class Figure(NamedTuple):
    """A number with its scale word applied, and its unit if it has a known one."""

    number: float
    unit: Unit | None
    start: int
    end: int


class AmountReader:
    """Finds amounts by the shipped words for scales and units."""

    def __init__(self, words: AmountWords) -> None:
        self._ranges = words.ranges
        self._scales = {word.casefold(): value for word, value in words.scales.items()}
        self._units = {word.casefold(): unit for word, unit in words.units.items()}
        signs = [word for word in words.units if words.units[word].kind == "money"]
        self._sign = re.compile(rf"(?<![A-Za-z])({_any_of(filter(_SIGN.fullmatch, signs))}) ?$")
        self._tail = re.compile(
            rf"(?:[ \xa0-]?(?P<scale>{_any_of(words.scales)})(?![a-zа-я]){_SECOND_PART})?"
            rf"(?:[ \xa0-]?{_LINK}(?P<unit>{_any_of(words.units)}){_WORD_ENDS})?",
            re.IGNORECASE,
        )

    def find(self, text: str) -> list[Amount]:
        """Return the amounts in text order."""
        amounts = []
        for number, unit, start, end in self.figures(text):
            if unit:
                value = number * unit.multiple
                size = self._size(unit.kind, value)
                amounts.append(Amount(unit.kind, text[start:end], size, start, value))
        return amounts

    def figures(self, text: str) -> Iterator[Figure]:
        """Yield every number in text order, with or without a unit."""
        read_to = 0
        for digits in _NUMBER.finditer(text):
            start = digits.start()
            tail = self._tail.match(text, digits.end())
            if tail is None or start < read_to or len(digits[0]) > _LONGEST_NUMBER:
                continue
            sign = self._sign.search(text, max(0, start - _LONGEST_SIGN), start)
            # A digit that ends a name, as in "H100 users", counts nothing.
            if not sign and _ends_a_name(text, start):
                continue
            number = _value(digits[0]) * self._scale(tail["scale"])
            if tail["rest"] and len(tail["rest"]) <= _LONGEST_NUMBER:
                number += _value(tail["rest"].rstrip(",")) * self._scale(tail["rest_scale"])
            unit = self._units.get((sign[1] if sign else tail["unit"] or "").casefold())
            read_to = tail.end()
            yield Figure(number, unit, sign.start() if sign else start, read_to)

    def _scale(self, word: str | None) -> float:
        return self._scales.get((word or "").casefold(), 1.0)

    def _size(self, kind: str, value: float) -> float:
        least, most = self._ranges[kind]
        return min(1.0, math.log(max(value, least) / least) / math.log(most / least))


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


def _ends_a_name(text: str, start: int) -> bool:
    before = text[max(0, start - 2) : start].removesuffix("-")[-1:]
    return before.isascii() and before.isalpha()


def _value(number: str) -> float:
    """Read 1,200, 1.200 and 1 200 alike, and 1,5 like 1.5."""
    if _GROUPED.fullmatch(number):
        return float(re.sub(r"\D", "", number))
    *whole, last = re.split(r"\D", number)
    return float(f"{''.join(whole)}.{last}" if whole else last)
