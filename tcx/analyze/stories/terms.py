"""Cut many texts into the terms by which stories are compared.

A term is the start of a word, which stands in for a stemmer in any alphabet, or a short run of
characters in scripts that leave no spaces. Terms are only compared, so each is just a hash.

This reads every summary of a round, so it works on arrays of code points and not through
`tcx.text.words`: 30,000 entries take 0.13 s, against 1.0 s with a regular expression.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.arrays import Ints
from tcx.text.han_variants import SIMPLIFIED

_HASH_BITS = 35
_STEM_LENGTH = 5
_NUMBER_LENGTH = 10
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_PLANE = 0x10000

# The kinds of character. Scripts without spaces are cut into pairs or triples.
_GAP, _IGNORED, _LETTER, _DIGIT, _PAIRED, _HIRAGANA, _TRIPLED = range(7)
_UNSPACED = (
    (0x0E01, 0x0E4E, _TRIPLED),  # Thai
    (0x0E81, 0x0ECD, _TRIPLED),  # Lao
    (0x1000, 0x103F, _TRIPLED),  # Myanmar
    (0x1780, 0x17D3, _TRIPLED),  # Khmer
    (0x3005, 0x3005, _PAIRED),
    (0x3041, 0x3096, _HIRAGANA),
    (0x30A1, 0x30FA, _PAIRED),  # Katakana
    (0x30FC, 0x30FC, _PAIRED),
    (0x3400, 0x9FFF, _PAIRED),  # Han
    (0xAC00, 0xD7A3, _PAIRED),  # Hangul
    (0xF900, 0xFAFF, _PAIRED),
)
_ALEF, _LAM = ord("ا"), ord("ل")
_ARABIC_PARTICLES = [ord(letter) for letter in "وبفك"]

Codes = NDArray[np.uint16]


@dataclass(frozen=True, slots=True)
class Terms:
    """Every occurrence of a term, as parallel arrays in reading order."""

    # The position of the text that holds it.
    text: Ints
    hash: Ints


def cut_terms(texts: Sequence[str]) -> Terms:
    """Return the terms of all the texts."""
    codes, kinds, text_ends = _characters(texts)
    hashes = np.zeros(len(codes), dtype=np.uint64)
    _hash_words(codes, kinds, hashes)
    _hash_fragments(codes, kinds, hashes)
    starts = np.flatnonzero(hashes != 0)
    per_text = np.diff(np.searchsorted(starts, text_ends), prepend=0)
    return Terms(
        text=np.repeat(np.arange(len(texts)), per_text),
        hash=(hashes[starts] >> np.uint64(64 - _HASH_BITS)).astype(np.int64),
    )


def _characters(texts: Sequence[str]) -> tuple[Codes, NDArray[np.uint8], Ints]:
    """Return the texts end to end as plain lower-case letters, their kinds, and the texts' ends."""
    joined = "\0".join(text.replace("\0", " ") for text in texts) + "\0" + " " * 2 * _NUMBER_LENGTH
    raw = np.frombuffer(joined.encode("utf-16-le", "surrogatepass"), dtype=np.uint16)
    plain, kind_of = _tables()
    codes = plain.take(raw)
    kinds = kind_of.take(codes)
    kept = kinds != _IGNORED
    # 266,000 and 3.5 are one number each.
    digit = kinds == _DIGIT
    kept[1:-1] &= ~(
        digit[:-2] & digit[2:] & ((codes[1:-1] == ord(".")) | (codes[1:-1] == ord(",")))
    )
    codes, kinds = codes[kept], kinds[kept]
    return codes, kinds, np.flatnonzero(codes == 0)


def _hash_words(codes: Codes, kinds: NDArray[np.uint8], hashes: NDArray[np.uint64]) -> None:
    """Write the hash of each word and number into `hashes`, where it starts."""
    for kind, most in ((_LETTER, _STEM_LENGTH), (_DIGIT, _NUMBER_LENGTH)):
        edges = np.flatnonzero(np.diff(kinds == kind, prepend=False))
        starts, lengths = edges[::2], edges[1::2] - edges[::2]
        if kind == _LETTER:
            maybe_arabic = np.flatnonzero(codes.take(starts) >= _ALEF)
            affix = _arabic_article_length(codes, starts[maybe_arabic], lengths[maybe_arabic])
            starts[maybe_arabic] += affix
            lengths[maybe_arabic] -= affix
            lengths -= (lengths > 3) & (codes[starts + lengths - 1] == ord("s"))
            words = np.flatnonzero(lengths > 1)
            starts, lengths = starts[words], lengths[words]
        mixed = np.zeros(len(starts), dtype=np.uint64)
        for place in range(most):
            mixed += codes[place:].take(starts) * (lengths > place)
            mixed *= _MIXER
        hashes[starts] = mixed


def _arabic_article_length(codes: Codes, starts: Ints, lengths: Ints) -> Ints:
    """Return how many letters of each word are the Arabic "the", with a particle before it."""
    first, second, third = codes[starts], codes[starts + 1], codes[starts + 2]
    bare = ((first == _ALEF) | (first == _LAM)) & (second == _LAM) & (lengths > 3)
    joined = (second == _ALEF) & (third == _LAM) & (lengths > 4)
    joined[joined] = np.isin(first[joined], _ARABIC_PARTICLES)
    return np.where(joined, 3, bare * 2)


def _hash_fragments(codes: Codes, kinds: NDArray[np.uint8], hashes: NDArray[np.uint64]) -> None:
    """Write the hash of each pair or triple of unspaced characters into `hashes`."""
    paired, tripled = kinds == _PAIRED, kinds == _TRIPLED
    # Hiragana is mostly grammar, so it only ends a pair.
    pairs = paired[:-1] & (paired[1:] | (kinds[1:] == _HIRAGANA))
    triples = tripled[:-2] & tripled[1:-1] & tripled[2:]
    for begins, length in ((pairs, 2), (triples, 3)):
        starts = np.flatnonzero(begins)
        mixed = np.zeros(len(starts), dtype=np.uint64)
        for place in range(length):
            mixed += codes[place:].take(starts)
            mixed *= _MIXER
        hashes[starts] = mixed


@cache
def _tables() -> tuple[Codes, NDArray[np.uint8]]:
    """Return each UTF-16 unit's form without case, width or accent, and its kind."""
    plain = np.arange(_PLANE, dtype=np.uint16)
    kinds = np.zeros(_PLANE, dtype=np.uint8)
    for code in (*range(0x2000), *range(0xFE70, 0xFFA0)):
        character = chr(code)
        category = unicodedata.category(character)
        # Indic vowel signs are marks too, but they spell the word.
        if category[0] == "L" or (category[0] == "M" and code >= 0x900):
            kinds[code] = _LETTER
            # Accents are dropped, but not where they make another word, as in Vietnamese.
            whole = 0x900 <= code < 0x1F00
            letters = unicodedata.normalize("NFKC" if whole else "NFKD", character.casefold())
            plain[code] = ord(letters[0]) % _PLANE
        elif category == "Nd":
            kinds[code] = _DIGIT
            plain[code] = ord("0") + unicodedata.digit(character)
        elif category in ("Mn", "Cf"):
            kinds[code] = _IGNORED
    kinds[ord("ـ")] = _IGNORED
    for first, last, kind in _UNSPACED:
        kinds[first : last + 1] = kind
        plain[first : last + 1] = np.arange(first, last + 1)
    plain[list(map(ord, SIMPLIFIED))] = list(map(ord, SIMPLIFIED.values()))
    return plain, kinds
