"""Fill the names in prose with metrics and labels, and find the numbers that were typed instead."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import pairwise

from tcx.text.figures import figures
from tcx.text.words import STOP_WORDS, fold

_NAME = re.compile(r"\{([a-z_][a-z0-9_]*(?:\.[a-z_][a-z0-9_]*)?)(?::([^{}]*))?\}")
_FORMAT = re.compile(r"\+?,?(\.\d)?[%efg]")
_SIGNIFICANT_DIGITS = 4
_DIGITS = r"\d+(?:[.,]\d+)*"
_WORD = re.compile(rf"[a-z]*{_DIGITS}(?:%|[a-z][a-z\d]*)?|[a-z]+|[^\W\d_]")
# Numbers that state no result: the level of an interval or a test, and a place in the paper.
_CONVENTION = re.compile(
    r"\b(?:80|90|95|99)% (?=(?:\w+ )?(?:intervals?|ranges?|bands?)|ci\b)"
    r"|\b(?:1|5|10)% (?=(?:significance )?level)"
    r"|\b(?:tasks?|parts?) \d+(?:(?:,| and| to) \d+)*\b(?![.,]\d|%)|\bp\d+\b|\br2\b|\[@[\w.]+\]"
)
_MULTIPLE = re.compile(
    r"\b(?:twice|(?:doubl|tripl|quadrupl|halv)e[ds]?"
    r"|(?:two|three|four|five|six|ten)(?: times|-?fold))\b"
)
_LARGEST_COUNT = 12


class UnknownNameError(Exception):
    """The prose names something that the task did not compute."""


def names_in(text: str) -> set[str]:
    return {found[1] for found in _NAME.finditer(text)}


def without_names(text: str) -> str:
    return _NAME.sub(" ", text)


def number_text(value: float, form: str = "") -> str:
    """Without a format: whole numbers in full, and others to four significant digits.

    The format "p" gives "p = 0.025" or "p < 0.001", and "P" the same for a table's cell.
    "points" gives a difference of shares in percentage points.
    """
    if form in ("p", "P"):
        bare = "< 0.001" if value < 0.001 else f"{value:.3f}"
        return bare if form == "P" else f"p {bare}" if value < 0.001 else f"p = {bare}"
    if form == "points":
        return f"{number_text(100 * value, '+.1f')} points"
    if form == "+":
        return "+" * (value > 0) + number_text(value)
    if _FORMAT.fullmatch(form):
        text = format(value, form)
        return text.lstrip("-+") if not re.search("[1-9]", text) else text
    size = abs(value)
    if not math.isfinite(value) or (size and not 1e-5 <= size < 1e15):
        return format(value, ".3g")
    if size >= 1000 or value == round(value):
        return f"{round(value):,}"
    decimals = _SIGNIFICANT_DIGITS - 1 - math.floor(math.log10(size))
    return f"{value:,.{decimals}f}".rstrip("0").rstrip(".")


def form_for(low: float, high: float) -> str:
    """Return the format that gives an interval's width three digits, for its ends and estimate."""
    if not 1e-5 < high - low < 1e12:
        return ""
    return f",.{max(2 - math.floor(math.log10(high - low)), 0)}f"


def fill(
    text: str,
    metrics: Mapping[str, float],
    labels: Mapping[str, str],
    escape: Callable[[str], str] = str,
) -> str:
    """`escape` is given every piece: the prose, each number and each label."""
    pieces: list[str] = []
    end = 0
    for found in _NAME.finditer(text):
        name, form = found[1], found[2] or ""
        if name not in metrics and name not in labels:
            raise UnknownNameError(name)
        if form == "+" and name in metrics:
            stem = re.sub(r"_(?:lower|upper)_95$", "", name)
            ends = (metrics.get(f"{stem}_{end}_95", math.nan) for end in ("lower", "upper"))
            form += form_for(*ends)
        value = number_text(metrics[name], form) if name in metrics else labels[name]
        pieces += [text[end : found.start()], value]
        end = found.end()
    return "".join(map(escape, [*pieces, text[end:]]))


def numbers_in(text: str) -> set[str]:
    return set(re.findall(rf"{_DIGITS}%?", text))


def typed_numbers(text: str, sources: Iterable[str]) -> list[str]:
    """Return the numbers in prose that no metric fills.

    One may stand within a name or a phrase of the sources, such as "s5", "Lagoon 450" or "56 feet",
    and so may a year that they give. A small count may stand in words.
    """
    known = fold(" ¶ ".join(sources))
    own = _CONVENTION.sub(" ", fold(without_names(text)))
    theirs = [word for source in known.split("¶") for word in (*_WORD.findall(source), "")]
    words = {*theirs}
    pairs = {pair for pair in pairwise(theirs) if all(pair) and STOP_WORDS.isdisjoint(pair)}
    line = ["", *_WORD.findall(own), ""]
    typed = [
        word
        for before, word, after in zip(line, line[1:], line[2:], strict=False)
        if re.search(r"\d", word)
        and not (word in words and re.fullmatch(r"[a-z].*|(?:1[5-9]|20)\d\d", word))
        and not {(before, word), (word, after)} & pairs
    ]
    typed += [word for word in _MULTIPLE.findall(own) if word not in known]
    return typed + [
        one.written
        for one in figures(own)
        if one.certain
        and not one.in_digits
        and one.written not in known
        and (one.unit or max(one.values) > _LARGEST_COUNT)
    ]


def prose_faults(
    text: str, metrics: Mapping[str, float], labels: Mapping[str, str], sources: Iterable[str]
) -> Iterator[str]:
    """Yield what is wrong with prose that another wrote, and how to mend it."""
    for name, form in _NAME.findall(text):
        if name not in metrics and name not in labels:
            close = get_close_matches(name, [*metrics, *labels], 1)
            yield f"There is no metric {name!r}.{f' Did you mean {close[0]!r}?' if close else ''}"
        elif form not in ("", "+", "p", "P", "points") and not _FORMAT.fullmatch(form):
            yield f"{form!r} is no format. Use one like .1%, +.2f, ,.0f, + or p."
    if stray := re.search(r"\{[^{}]*\}?|\}", without_names(text)):
        yield f"{stray[0][:40]!r} names no metric. Braces hold a metric's name, in lower case."
        return
    for typed in dict.fromkeys(typed_numbers(text, [*sources, *labels.values()])):
        yield f"The number {typed!r} is typed. {_in_its_place(typed, metrics)}"


def _in_its_place(typed: str, metrics: Mapping[str, float]) -> str:
    decimals = len(typed.rstrip("%").partition(".")[2])
    form = f".{decimals}%" if typed.endswith("%") else f"{',' * (',' in typed)}.{decimals}f"
    for name, value in metrics.items():
        if format(abs(value), form) == typed:
            return f"If it is this metric, write {{{name}:{form}}}."
    return "No metric has it: name a metric in braces, or leave it out."
