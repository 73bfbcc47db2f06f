"""Cut prose into sentences."""

import re

_BREAK = re.compile(
    r"[?!]\s+|[.?!][\"”’)\]]*\s+(?=[\"“‘(\[]?[^\Wa-z_])|\n\s*\n|\n(?=\s*[-*•#]\s)|[。？！]"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|et al|vs|cf|approx|Figs?|Eq|Dr|Mr|Mrs|Ms|Prof|St|No|Inc|Ltd|U\.S|U\.K)"
    r"|(?<![\w-])[A-Z])$"
)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each starts and ends, without the space around it."""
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
    """Each on one line."""
    return [" ".join(text[start:end].split()) for start, end in sentence_spans(text)]
