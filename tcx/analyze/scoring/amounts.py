"""Find the sums, capacities and head counts that a text states, and size them.

Unlike `tcx.llm.figures`, which checks every number, this wants only numbers with a known unit.
"""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from tcx.model.word_lists import AmountWords

_NUMBER = re.compile(r"\d+(?:(?:[.,]|[ \xa0\u202f](?=\d{3}(?!\d)))\d+)*")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[., \xa0\u202f]\d{3})+")
_LONGEST_NUMBER = 20
_LONGEST_SIGN = 5
# Words that are a currency only after the number: "won 3 medals" is no sum.
_SIGN = re.compile(r"[^a-z]*[$€£¥₹₩]|[A-Z]{3}|Rs|u\$s|U\$S")
# The second half of a Korean or Japanese amount, as in 1조2000억.
_SECOND_PART = r"(?:(?<=[조억만兆億万]) ?\d[\d,]*[천백]?[억만億万]?)?"
_LINK = r"(?:de |d['’]|of )?"


class Amount(NamedTuple):
    """A number with its unit."""

    kind: str
    # As the text wrote it.
    text: str
    # 0 for a negligible amount of its kind, 1 for the largest in the news.
    size: float
    start: int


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
            rf"(?:[ \xa0-]?{_LINK}(?P<unit>{_any_of(words.units)})(?![a-zа-я]))?",
            re.IGNORECASE,
        )

    def find(self, text: str) -> list[Amount]:
        """Return the amounts in text order."""
        amounts = []
        read_to = 0
        for number in _NUMBER.finditer(text):
            start = number.start()
            tail = self._tail.match(text, number.end())
            if tail is None or start < read_to or len(number[0]) > _LONGEST_NUMBER:
                continue
            sign = self._sign.search(text, max(0, start - _LONGEST_SIGN), start)
            unit = self._units.get((sign[1] if sign else tail["unit"] or "").casefold())
            # A digit that ends a name, as in "H100 users", counts nothing.
            if unit is None or (not sign and _ends_a_name(text, start)):
                continue
            scale = self._scales.get((tail["scale"] or "").casefold(), 1.0)
            value = _value(number[0]) * scale * unit.multiple
            start, read_to = sign.start() if sign else start, tail.end()
            amounts.append(
                Amount(unit.kind, text[start:read_to], self._size(unit.kind, value), start)
            )
        return amounts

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
