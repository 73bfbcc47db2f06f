"""Cut prose into sentences."""

import re

from tcx.text.words import CJK, one_line

_BREAK = re.compile(
    r"[?!]\s+|[.?!][\"”’)\]]*\s+(?=[\"“‘(\[]?[^\Wa-z_])|\n\s*\n|\n(?=\s*[-*•#]\s)|[。？！]"
)
# A full stop after one of these, or after an initial, ends no sentence.
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|et al|vs|cf|approx|Figs?|Eq|Dr|Mr|Mrs|Ms|Prof|St|No|Inc|Ltd|U\.S|U\.K"
    r"|Gov|Sen|Rep|Gen|Lt|Col|Sgt|Rev|Jr|Sr|Mt|Co|Corp|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)"
    r"|(?<![\w-])[A-Z])$"
)
_FINISHED = re.compile(r"(?<![.…])[.?!。？！؟।][\"”’)\]」）]*$")
# An ellipsis, or a word without a capital, which iPhone has.
_BEGUN_EARLIER = re.compile(r"\.\.|…|[a-zа-яé]+\b(?![.-]\w)")
_CUT_OFF = re.compile(r"\s*(?:\[(?:…|\.\.\.)\].*|[.…]*…|\.{3,})$")
_LAST_WORD = re.compile(rf"\s+[^\s]*$|[，、；：][{CJK}\w]*$")
# A shorter text without a full stop is a subtitle, and a longer one was cut.
_SUBTITLE = 200


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Return where each sentence starts and ends, without the space around it."""
    ends = [
        mark.end()
        for mark in _BREAK.finditer(text)
        if mark[0][0] != "."
        or not _ABBREVIATION.search(text[max(mark.start() - 8, 0) : mark.start()])
    ]
    spans = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        piece = text[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def sentences(text: str) -> list[str]:
    """Return the sentences, each on one line."""
    return [one_line(text[start:end]) for start, end in sentence_spans(text)]


def opening(summary: str, most: int) -> str:
    """Return the first whole sentences that fit in `most` characters, or else whole words and "…".

    Feeds cut their summaries anywhere, so a broken first or last sentence is left out.
    """
    text = _CUT_OFF.sub("", summary)
    spans = sentence_spans(text[: 2 * most])
    if len(spans) > 1 and _BEGUN_EARLIER.match(text):
        del spans[0]
    start = spans[0][0] if spans else 0
    for _, end in reversed(spans):
        if end - start <= most and _FINISHED.search(text, max(start, end - 4), end):
            return text[start:end]
    if text == summary and len(text) <= min(most, _SUBTITLE):
        return text[start:]
    return _LAST_WORD.sub("", text[start : start + most]).rstrip(" ,;:") + "…" if text else ""
