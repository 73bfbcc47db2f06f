"""Whether a value's numbers are its quote's."""

import re

from tcx.llm.figures import Figure, figures

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORTH = {word: n for n, word in enumerate(_ONES.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_BELOW_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{'|'.join(_ONES.split()[1:10])})\b)?"
    rf"|(?:{_ONES.replace(' ', '|')})\b)"
)
_SPELLED = re.compile(rf"\b{_BELOW_100}(?: hundred(?:(?: and)? {_BELOW_100})?)?\b", re.IGNORECASE)
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
_NEGATIVE = re.compile(r"(?<![\w%)])(?<![\d%] )[-−–](\d+(?:[.,]\d+)*)")


def number_not_in(value: str, quote: str) -> bool:
    value, quote = in_digits(value), in_digits(quote)
    # Each also alone, since the "m" of "5 m" need not be a million.
    known = _stated(quote) + [one for digits in _DIGITS.findall(quote) for one in figures(digits)]
    is_missing = any(
        not any(figure.agrees_with(other) and figure.unit in (None, other.unit) for other in known)
        for figure in _stated(value)
    )
    return is_missing or not set(_NEGATIVE.findall(value)) <= set(_NEGATIVE.findall(quote))


def _stated(text: str) -> list[Figure]:
    return [figure for figure in figures(text) if figure.certain]


def in_digits(text: str) -> str:
    def worth(spelled: re.Match[str]) -> str:
        total = 0
        for word in re.split("[- ]", spelled[0].lower()):
            total = total * 100 if word == "hundred" else total + _WORTH.get(word, 0)
        return str(total)

    # Journals write 0·5 and .05, and a point before three digits is no thousands mark there.
    text = re.sub(r"(?<![\w.)])\.(?=\d)", "0.", re.sub(r"(?<=\d)·(?=\d)", ".", text))
    text = re.sub(r"(?<![\d.])(\d+\.\d{3})(?![\d.]\d|\d)", r"\g<1>0", text)
    return _SPELLED.sub(worth, text)
