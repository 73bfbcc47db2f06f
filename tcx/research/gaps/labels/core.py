"""Reduce a wording to the phrase that names the thing."""

import re
from collections.abc import Sequence

from tcx.research.gaps.labels.spelling import is_in, tokens
from tcx.research.gaps.stored import Axis

_BY_MEANS = re.compile(
    r"\b(?:based (?:on|upon)|built (?:on|upon)|using|utili[sz]ing|leveraging|employing|via|through"
    r"|by means of|powered by|(?:that|which) (?:uses?|utili[sz]es?|leverages?|employs?))\b",
    re.IGNORECASE,
)
_QUALIFIER = re.compile(
    r"(?<!-)\b(?:with|for|applied to|that|which|where)\b(?!-)|[,;:]\s", re.IGNORECASE
)
_BRACKETS = re.compile(r"\s+[(\[][^()\[\]]*[)\]]|[(\[][^()\[\]]*[)\]]$")
_NO_LABEL = re.compile(
    r"\W*(?:n/?a|none|null|unknown|unclear|not (?:stated|specified|mentioned|applicable|available"
    r"|reported))?\W*",
    re.IGNORECASE,
)


def core_phrase(text: str, axis: Axis) -> list[str]:
    """Its tokens. None are left of a text such as "N/A"."""
    if _NO_LABEL.fullmatch(text):
        return []
    return _core(_BRACKETS.sub(" ", text), axis) or _trimmed(tokens(text)) or tokens(text)


def _core(text: str, axis: Axis) -> list[str]:
    for link in sorted([*_BY_MEANS.finditer(text), *_QUALIFIER.finditer(text)], key=re.Match.start):
        head, tail = _trimmed(tokens(text[: link.start()])), text[link.end() :]
        is_by_means = link.re is _BY_MEANS
        if not head or (is_by_means and len(head) == 1 and is_in(head[0], "kinds")):
            return _core(tail, axis)
        if len(head) == 1 and (is_in(head[0], "wide") or link[0][0] == ","):
            continue
        # "Screening for lung cancer" is one problem; "tagging with neural networks" names a method.
        names_method = link[0].lower() == "with" and _ends_like_a_method(tokens(tail))
        if is_by_means or axis == "method" or names_method:
            return head
    return _trimmed(tokens(text))


def _ends_like_a_method(parts: Sequence[str]) -> bool:
    return bool(parts) and is_in(parts[-1], "method_nouns")


def _trimmed(parts: list[str]) -> list[str]:
    start, end = 0, len(parts)
    while start < end and _is_opener(parts[start:end]):
        start += 1
    while start < end and (
        is_in(parts[end - 1], "fillers") or parts[end - 1].lower() in ("-", "based")
    ):
        end -= 1
    kept = parts[start:end]
    # As in "the task of parsing".
    if len(kept) > 2 and is_in(kept[0], "fillers") and kept[1].lower() == "of":
        return _trimmed(kept[2:])
    return kept


def _is_opener(parts: Sequence[str]) -> bool:
    """Not in "A/B testing", "New York" or "novel view synthesis"."""
    following = parts[1].lower() if len(parts) > 1 else ""
    is_part = following in (
        "-",
        "/",
        "york",
        "zealand",
        "view",
        "class",
        "product",
        "error",
        "deviation",
    )
    return parts[0] == "-" or (is_in(parts[0], "openers") and not is_part)
