"""A text as the terms by which it is searched."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from tcx.text.words import CJK, fold

_STOP_WORDS = """
    a about above after again against all also am among an and any are as at be because been before
    being below between both but by can could did do does doing down during each either et few for
    from further had has have having he her here hers him his how however i if in into is it its
    itself just may me might more most much must my no nor not of off on once only or other our ours
    out over own per s same shall she should so some such t than that the their theirs them then
    there these they this those through thus to too under until up upon us very via vs was we were
    what when where whether which while who whom whose why will with within without would you your
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())

_WORD = re.compile(rf"([{CJK}]+)|\d+(?:\.\d+)+|[^\W_{CJK}]+")
_SPELLINGS = (
    (re.compile(r"(?<=\w{3})our(?=s?$|al|ite|abl|ed$|ing$|hood)"), "or"),
    (re.compile(r"(?<=\w{3}[iy])s(?=e(?:[ds]|rs?)?$|ing$|ation)"), "z"),
    (re.compile(r"(?<=[pnh])ae(?=[dm])|(?<=an)ae(?=sth)|^oe(?=[sd])"), "e"),
    (re.compile(r"(?<=[nebi])tre(?=s?$)"), "ter"),
)
_STEMMER = snowballstemmer.stemmer("english")


def words(text: str) -> list[str]:
    """Folded. Scripts without spaces give pairs of characters."""
    found: list[str] = []
    for word in _WORD.finditer(fold(text)):
        if run := word[1]:
            found += [run[at : at + 2] for at in range(max(len(run) - 1, 1))]
        else:
            found.append(word[0])
    return found


def bare(word: str) -> str:
    """A word in Latin letters without its accents; any other as it is."""
    if word.isascii():
        return word
    letters = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return letters if letters.isascii() else word


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """The same for British and American spelling."""
    word = bare(word)
    return str(_STEMMER.stemWord(american(word))) if word.isascii() else word


def american(word: str) -> str:
    """For comparing only: it also gives "exercize"."""
    for british, replacement in _SPELLINGS:
        word = british.sub(replacement, word)
    return word


def terms(text: str) -> list[str]:
    """Stems, in order, without stop words."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]
