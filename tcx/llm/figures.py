"""Read the numbers in a text by their value, so that 3억, 300 million and 0,3 Mrd. agree."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from tcx.text.words import fold

# Words that follow a number, by their power of ten. A final * stands for any ending.
_SCALE_WORDS = {
    2: "hundred",
    3: "thousand k mil mille tausend тыс* nghìn ngàn ألف آلاف",
    6: "million* m mn mln mio millón millones milhão milhões млн миллион* triệu مليون* ملايين",
    9: "billion billions b bn mrd md mds milliard* bilhão bilhões млрд миллиард* tỷ tỉ مليار*",
    12: "trillion* t tn trn trln billón billones billionen трлн триллион* تريليون*",
    5: "lakh*",
    7: "crore*",
}
# These join their number without a space and may be followed by more of it, as in 1万2000.
_SCALE_SIGNS = {
    **dict.fromkeys(("百", "백"), 2),
    **dict.fromkeys(("千", "천", "พัน"), 3),
    **dict.fromkeys(("万", "萬", "만", "หมื่น"), 4),
    "แสน": 5,
    "ล้าน": 6,
    **dict.fromkeys(("億", "亿", "억"), 8),
    **dict.fromkeys(("兆", "조"), 12),
}
_UNITS = {
    "%": r"%|٪|per ?cent|pct|por ciento|pour cent|prozent|процент|퍼센트|パーセント",
    "$": r"\$|usd|dollar|dólar|доллар|دولار|美元|美金|ドル|달러",
    "€": r"€|eur\b|euros?\b|евро\b|欧元|歐元|ユーロ|유로",
    "£": r"£|gbp|英镑|英鎊",
}
_COUNTS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_MONTHS = "january february march april may june july august september october november december"
_SPELLED = {
    **{w: n for n, w in enumerate(f"{_COUNTS} sixteen seventeen eighteen nineteen".split(), 2)},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
    **dict.fromkeys(("double", "doubled", "doubles", "doubling", "twice"), 2),
    **dict.fromkeys(("triple", "tripled", "triples", "tripling"), 3),
    "quadrupled": 4,
    "tenfold": 10,
    "dozen": 12,
    "dozens": 12,
    "hundreds": 10**2,
    "thousands": 10**3,
    "millions": 10**6,
    "billions": 10**9,
}
# These can stand for a number, but are as often plain words.
_IMPLIED = {
    **{word: n for n, word in enumerate(_ORDINALS.split(), 1)},
    **{word: n for n, month in enumerate(_MONTHS.split(), 1) for word in (month, month[:3])},
    "one": 1,
    "a": 1,
    "sept": 9,
    "两": 2,
    "兩": 2,
    **{sign: n for n, sign in enumerate("一二三四五六七八九十", 1)},
}

_DIGITS = r"\d{1,3}(?: \d{3})+(?![\d.,])|\d+(?:[.,]\d+)*"
_SIGN = "|".join(_SCALE_SIGNS)
_SCALE_OF = [
    (re.compile(rf"[ -]?(?:{'|'.join(words.split()).replace('*', '[^ ,.;:]*')})\b"), power)
    for power, words in _SCALE_WORDS.items()
]
_NUMBER = re.compile(rf"(?:{_DIGITS})(?: ?(?:{_SIGN})+(?:{_DIGITS})?)*|[a-z]+|[一-龥]")
_PART = re.compile(rf"{_DIGITS}|{_SIGN}")
_UNIT_AFTER = {unit: re.compile(rf"\.? ?(?:de |d'|us )?(?:{p})") for unit, p in _UNITS.items()}
_UNIT_BEFORE = re.compile(r"([$€£]) ?\Z")


@dataclass(frozen=True, slots=True)
class Figure:
    """A number that a text states."""

    # More than one where the writing is ambiguous: 1.500 is either 1.5 or 1500.
    values: frozenset[Decimal]
    unit: str | None
    in_digits: bool
    written: str
    # False for a word such as "second" or "May", which may not be meant as a number.
    certain: bool = True

    def agrees_with(self, other: "Figure") -> bool:
        same_unit = self.unit == other.unit or None in (self.unit, other.unit)
        return same_unit and not self.values.isdisjoint(other.values)


def figures(text: str) -> list[Figure]:
    """Return the numbers in the text, whether in digits or in words."""
    text = re.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), fold(text))
    text = text.replace("٫", ".").replace("٬", ",")
    found = []
    for number in _NUMBER.finditer(text):
        written = number[0]
        if written[0].isdigit():
            values = set(_values(written))
        elif written in _SPELLED or written in _IMPLIED:
            values = {Decimal(_SPELLED.get(written) or _IMPLIED[written])}
        else:
            continue
        power, end = _scale_words(text, number.end())
        scaled = frozenset(value.scaleb(power) for value in values)
        certain = written not in _IMPLIED or power > 0
        unit = _unit(text, number.start(), end)
        whole = text[number.start() : end] + (f" {unit}" if unit else "")
        found.append(Figure(scaled, unit, written[0].isdigit(), whole, certain))
    return found


def _values(written: str) -> Iterator[Decimal]:
    parts = _PART.findall(written)
    if len(parts) == 1:
        yield from _readings(written)
        return
    # Each sign multiplies whatever before it is smaller: 1億2千万 is 1億 + (2千)万.
    amounts: list[tuple[Decimal, int]] = []
    for part in parts:
        if part not in _SCALE_SIGNS:
            amounts.append((_readings(part)[0], 0))
            continue
        power, total = _SCALE_SIGNS[part], Decimal(0)
        while amounts and amounts[-1][1] <= power:
            total += amounts.pop()[0]
        amounts.append((total.scaleb(power), power))
    yield sum((amount for amount, _ in amounts), Decimal(0))


def _readings(digits: str) -> list[Decimal]:
    """Return the values that these digits may have, the likelier first."""
    groups = re.split(r"[., ]", digits[:60].rstrip("., "))
    whole = Decimal("".join(groups))
    if len(groups) == 1:
        return [whole]
    fraction = Decimal(f"{''.join(groups[:-1])}.{groups[-1]}")
    if len(groups[-1]) != 3 or groups[0] == "0":
        return [fraction]
    if len(groups) > 2 or " " in digits:
        return [whole]
    return [whole] if "," in digits else [fraction, whole]


def _scale_words(text: str, end: int) -> tuple[int, int]:
    """Return the power of ten of the words at `end`, as in "mil millones", and their end."""
    total = 0
    for _ in range(2):
        for pattern, power in _SCALE_OF:
            if word := pattern.match(text, end):
                total, end = total + power, word.end()
                break
    return total, end


def _unit(text: str, start: int, end: int) -> str | None:
    if before := _UNIT_BEFORE.search(text, max(0, start - 2), start):
        return before[1]
    return next((unit for unit, after in _UNIT_AFTER.items() if after.match(text, end)), None)
