"""Turn English prose into the terms by which papers are searched.

Ranking papers needs the full Snowball stemmer, which the nightly path does not install."""

import re
from functools import lru_cache

import snowballstemmer

from tcx.text.words import STOP_WORDS, without_accents
from tcx.text.words import words as words

_SPELLINGS = (
    (re.compile(r"(?<=\w{3})our(?=s?$|al|ite|abl|ed$|ing$|hood)"), "or"),
    (re.compile(r"(?<=\w{3}[iy])s(?=e(?:[ds]|rs?)?$|ing$|ation)"), "z"),
    (re.compile(r"(?<=[pnh])ae(?=[dm])|(?<=an)ae(?=sth)|^oe(?=[sd])"), "e"),
    (re.compile(r"(?<=[nebi])tre(?=s?$)"), "ter"),
)
_STEMMER = snowballstemmer.stemmer("english")


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """Return the word's stem, the same for British and American spelling."""
    word = without_accents(word)
    return str(_STEMMER.stemWord(american(word))) if word.isascii() else word


def american(word: str) -> str:
    """Return the American spelling, for comparing only: it also gives "exercize"."""
    for british, replacement in _SPELLINGS:
        word = british.sub(replacement, word)
    return word


def terms(text: str) -> list[str]:
    """Return the stems of the text, in order, without stop words."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]


def names(text: str, concept: str) -> bool:
    """Whether the text has all of the concept's words."""
    return set(terms(concept)) <= set(terms(text))
