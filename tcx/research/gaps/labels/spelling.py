"""The form in which two wordings of a label are equal. No stemming: it joins different things."""

import re
from collections.abc import Sequence
from functools import cache

from tcx.research.language.abbreviations import singular_short
from tcx.research.language.word_lists import shipped
from tcx.research.language.words import american
from tcx.text.words import normalize, without_accents
from tcx.text.words import singular as english_singular

# Unlike tcx.text.words, this keeps case and signs: a label is written back from its tokens.
_TOKEN = re.compile(r"\d+(?:\.\d+)+|[^\W_]+(?:'s\b|[+#*]+(?!\w))?|[-&+/]")
_SILENT = frozenset(["-", "/", "a", "an", "the", "based", "using", "via", "with", "for"])
_NOT_PLURAL = re.compile(r"(?:ics|^bias|^news|^series|^species|^bayes|^lens|^diabetes)$")
_IRREGULAR = {
    "analyses": "analysis",
    "diagnoses": "diagnosis",
    "hypotheses": "hypothesis",
    "matrices": "matrix",
    "indices": "index",
    "corpora": "corpus",
    "children": "child",
    "biases": "bias",
    "viruses": "virus",
    "heuristics": "heuristic",
    "metrics": "metric",
    "topics": "topic",
    "caches": "cache",
    "flies": "fly",
    "movies": "movie",
    "modelling": "modeling",
    "labelling": "labeling",
    "nets": "network",
    "net": "network",
    "&": "and",
    "+": "and",
}


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(re.sub("[‐‑–—]", "-", normalize(text).replace("’", "'")))


def written(parts: Sequence[str]) -> str:
    return re.sub(r" ?([-/]) ?", r"\1", " ".join(parts))


def singular(word: str) -> str:
    if word.lower() in _IRREGULAR:
        return _IRREGULAR[word.lower()]
    if not word[1:].islower():
        # AIDS is not several aids.
        return singular_short(word).casefold()
    word = american(without_accents(word.casefold().removesuffix("'s")))
    return word if _NOT_PLURAL.search(word) else english_singular(word)


def key_of(parts: Sequence[str]) -> str:
    """Spaces and hyphens don't count, and "classification of images" is "image classification"."""
    shouted = len(parts) > 1 and "".join(parts).isupper()
    own = [singular(part.lower() if shouted else part) for part in parts]
    if own.count("of") == 1:
        own = own[own.index("of") + 1 :] + own[: own.index("of")]
    # The A of "vitamin A" is no article.
    kept = [word for n, word in enumerate(own) if word not in _SILENT or (word == "a" and n)]
    key = "".join(f" {word}" if word[0].isdigit() else word for word in kept)
    return re.sub(r"(?<!\d) ", "", key).replace("network", "net")


def is_in(word: str, list_name: str) -> bool:
    return singular(word.lower()) in _listed(list_name)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(singular, shipped("labels")[name].split()))
