"""Read the numbers in a text by their value, so that 3억, 300 million and 0,3 Mrd. agree."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
    "十": 1,
    **dict.fromkeys(("百", "백"), 2),
    **dict.fromkeys(("千", "천", "พัน"), 3),
    **dict.fromkeys(("万", "萬", "만", "หมื่น"), 4),
    "แสน": 5,
    "ล้าน": 6,
    **dict.fromkeys(("億", "亿", "억"), 8),
    **dict.fromkeys(("兆", "조"), 12),
}
_UNITS = {
    "%": r"%|٪|per ?cent|pct|pc\b|por ciento|pour cent|prozent|процент|퍼센트|パーセント",
    "$": r"\$|usd|dollar|dólar|доллар|دولار|美元|美金|ドル|달러",
    "€": r"€|eur\b|euros?\b|евро\b|欧元|歐元|ユーロ|유로",
    "£": r"£|gbp|英镑|英鎊",
}
_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_MONTHS = "january february march april may june july august september october november december"
_WORTH = {word: n for n, word in enumerate(_ONES.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_BELOW_100 = (
    rf"(?:(?:{'|'.join(_TENS.split())})(?:[- ](?:{'|'.join(_ONES.split()[1:10])})\b)?"
    rf"|(?:{'|'.join(_ONES.split())})\b)"
)
_SPELLED = re.compile(rf"\b{_BELOW_100}(?: hundred(?:(?: and)? {_BELOW_100})?)?\b", re.IGNORECASE)
_AMOUNTS = {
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
    "zero": 0,
    "one": 1,
    "a": 1,
    "sept": 9,
}
_HAN_DIGITS = str.maketrans("一二两兩三四五六七八九", "12223456789")

_DIGITS = r"\d{1,3}(?: \d{3})+(?![\d.,])|\d+(?:[.,]\d+)*"
_SIGN = "|".join(_SCALE_SIGNS)
_SCALE_OF = [
    (re.compile(rf"[ -]?(?:{'|'.join(words.split()).replace('*', '[^ ,.;:]*')})\b"), power)
    for power, words in _SCALE_WORDS.items()
]
_NUMBER = re.compile(
    rf"(?:{_DIGITS})(?: ?(?:{_SIGN})+(?:{_DIGITS})?)*"
    rf"|(?P<spelled>{_SPELLED.pattern})|[a-z]+|(?P<han>[一二两兩三四五六七八九十百千万萬億亿]+)"
)
_PART = re.compile(rf"{_DIGITS}|{_SIGN}")
_UNIT_AFTER = {unit: re.compile(rf"\.? ?(?:de |d'|us )?(?:{p})") for unit, p in _UNITS.items()}
# NT$ and C$ are other currencies.
_SIGN_BEFORE = {"$": r"(?:(?<![a-z])|us|u)\$(?:us?|s)?|usd", "€": "€|eur", "£": "£|gbp"}
_UNIT_BEFORE = {unit: re.compile(rf"(?:{sign})[ -]?\Z") for unit, sign in _SIGN_BEFORE.items()}
_BARE_POINT = re.compile(r"(?<![^\s=<>(≤≥−–-])\.(?=\d)")
_RANGE = re.compile(r" ?(?:[-–—~]|to|and) ?")
_NEGATIVE = re.compile(r"(?<![\w%)])(?<![\d%] )[-−–](\d+(?:[.,]\d+)*)")


@dataclass(frozen=True, slots=True)
class StatedNumber:
    """A number that a text states."""

    # More than one where the writing is ambiguous: 1.500 is either 1.5 or 1500.
    values: frozenset[Decimal]
    unit: str | None
    in_digits: bool
    written: str
    # False for a word such as "second" or "May", which may not be meant as a number.
    certain: bool = True

    def agrees_with(self, other: "StatedNumber") -> bool:
        same_unit = self.unit == other.unit or None in (self.unit, other.unit)
        return same_unit and not self.values.isdisjoint(other.values)

    def is_backed_by(self, other: "StatedNumber") -> bool:
        return self.agrees_with(other) and self.unit in (None, other.unit)


def figures(text: str) -> list[StatedNumber]:
    """Return the numbers in the text, whether in digits or in words."""
    text = re.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), fold(text))
    text = _BARE_POINT.sub("0.", text.replace("٫", ".").replace("٬", ","))
    found: list[StatedNumber] = []
    last_end = 0
    for number in _NUMBER.finditer(text):
        written, start = number[0], number.start()
        if written[0].isdigit():
            values = set(_values(written))
        elif number["han"]:
            values = set(_values(re.sub(r"^(?=\D)", "1", written.translate(_HAN_DIGITS))))
        elif number["spelled"] or written in _AMOUNTS or written in _IMPLIED:
            values = {Decimal(_AMOUNTS.get(written) or _IMPLIED.get(written) or _worth(written))}
        else:
            continue
        power, end = _scale_words(text, number.end())
        unit = _unit(text, start, end)
        whole = text[start:end] + (f" {unit}" if unit else "")
        # Chinese and Japanese count shares in tenths.
        if text[end : end + 1] in ("成", "割"):
            values, unit = values | {value * 10 for value in values}, "%"
        # Without a currency, Korean 301조 is Section 301.
        if re.fullmatch(r"\d+조", written) and not re.match(r" ?(?:원|달러|엔|위안)", text[end:]):
            values.add(Decimal(written[:-1]))
        # In "3 to 8%" and "1-2 billion", the first number may share what follows the second.
        if found and _RANGE.fullmatch(text, last_end, start):
            first = found.pop()
            first = replace(first, values=first.values | {v.scaleb(power) for v in first.values})
            shared = replace(first, unit=first.unit or unit, in_digits=False, certain=False)
            found += [first, shared]
        scaled = frozenset(value.scaleb(power) for value in values)
        certain = not (number["han"] or written in _IMPLIED) or power > 0
        found.append(StatedNumber(scaled, unit, written[0].isdigit(), whole, certain))
        last_end = end
    return found


def unstated_figures(text: str, sources: Sequence[str]) -> list[StatedNumber]:
    """Return the numbers that no source has with that magnitude, and with any unit they claim."""
    claimed = [figure for figure in figures(text) if figure.certain]
    known = [figure for source in sources for figure in figures(source)] if claimed else []
    return [figure for figure in claimed if not any(map(figure.is_backed_by, known))]


def number_not_in(value: str, quote: str) -> bool:
    """Hold a value to a quote from a paper, where signs count and "a" or "third" is no number."""
    value, quote = in_digits(value), in_digits(quote)
    # Each also alone, since the "m" of "5 m" need not be a million.
    alone = " ; ".join(re.findall(r"\d+(?:[.,]\d+)*", quote))
    known = [one for one in figures(f"{quote} ; {alone}") if one.certain or one.unit]
    claimed = (figure for figure in figures(value) if figure.certain)
    is_missing = any(not any(map(figure.is_backed_by, known)) for figure in claimed)
    return is_missing or not set(_NEGATIVE.findall(value)) <= set(_NEGATIVE.findall(quote))


def in_digits(text: str) -> str:
    """Write the numbers of English prose in digits, in which a point is never a thousands mark."""
    # Journals write 0·5 and .05.
    text = _BARE_POINT.sub("0.", re.sub(r"(?<=\d)·(?=\d)", ".", text))
    text = re.sub(r"(?<![\d.])(\d+\.\d{3})(?![\d.]\d|\d)", r"\g<1>0", text)
    return _SPELLED.sub(lambda spelled: str(_worth(spelled[0])), text)


def _worth(spelled: str) -> int:
    total = 0
    for word in re.split("[- ]", spelled.lower()):
        total = total * 100 if word == "hundred" else total + _WORTH.get(word, 0)
    return total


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
    before = (u for u, sign in _UNIT_BEFORE.items() if sign.search(text, max(0, start - 4), start))
    after = (unit for unit, word in _UNIT_AFTER.items() if word.match(text, end))
    return next(before, None) or next(after, None)
