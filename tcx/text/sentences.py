"""Cut prose into sentences."""

import re

from tcx.text.words import one_line

_BREAK = re.compile(
    r"[?!]\s+|[.?!][\"”’)\]]*\s+(?=[\"“‘(\[]?[^\Wa-z_])|\n\s*\n|\n(?=\s*[-*•#]\s)|[。？！]"
)
# A full stop after one of these, or after an initial, ends no sentence.
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|et al|vs|cf|approx|Figs?|Eq|Dr|Mr|Mrs|Ms|Prof|St|No|Inc|Ltd|U\.S|U\.K"
    r"|Gov|Sen|Rep|Gen|Lt|Col|Sgt|Rev|Jr|Sr|Mt|Co|Corp|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)"
    r"|(?<![\w-])[A-Z])$"
)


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
