"""Fill the names in a task's prose with its metrics and labels."""

import math
import re
from collections.abc import Callable, Mapping

_NAME = re.compile(r"\{([a-z_][a-z0-9_]*)(?::([^{}]*))?\}")
_FORMAT = re.compile(r"\+?,?(\.\d)?[%efg]")
_SIGNIFICANT_DIGITS = 4


class UnknownNameError(Exception):
    """The prose names something that the task did not compute."""


def names_in(text: str) -> set[str]:
    return {found[1] for found in _NAME.finditer(text)}


def without_names(text: str) -> str:
    return _NAME.sub(" ", text)


def number_text(value: float, form: str = "") -> str:
    """Without a format: whole numbers in full, and others to four significant digits."""
    if _FORMAT.fullmatch(form):
        text = format(value, form)
        return text.lstrip("-") if not re.search("[1-9]", text) else text
    size = abs(value)
    if not math.isfinite(value) or (size and not 1e-5 <= size < 1e15):
        return format(value, ".3g")
    if size >= 1000 or value == round(value):
        return f"{round(value):,}"
    decimals = _SIGNIFICANT_DIGITS - 1 - math.floor(math.log10(size))
    return f"{value:,.{decimals}f}".rstrip("0").rstrip(".")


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
        value = number_text(metrics[name], form) if name in metrics else labels[name]
        pieces += [text[end : found.start()], value]
        end = found.end()
    return "".join(map(escape, [*pieces, text[end:]]))
