"""Split many titles as `TOKEN` would, on arrays of code points.

Most tokens are repeats, so only the first of each spelling ever becomes a string.
"""

import re
import sys
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.topics.arrays import Ints, Mask, run_starts
from tcx.analyze.topics.words import JOINER, LETTER, MARK, SINGLE
from tcx.text.tokens import KATAKANA

_CLASSES = (LETTER, MARK, JOINER, r"\+", SINGLE, f"[{KATAKANA}]")
_UNREAD = 0xFF
_TITLES_A_BATCH = 1000
_CODE_BITS = 21
_MIXERS = (np.uint64(0x9E3779B97F4A7C15), np.uint64(0xBF58476D1CE4E5B9))
_HALF = np.uint64(32)

_Codes = NDArray[np.uint32]


class Pieces(NamedTuple):
    # By piece, numbered from 0 in order of first appearance.
    numbers: Ints
    # By number.
    texts: list[str]


def split_titles(titles: list[str]) -> tuple[Pieces, Pieces]:
    """The tokens, and the gap before each. A line end closes every title."""
    classes, tokens, gaps = _Classes(), _Numbering(), _Numbering()
    for start in range(0, max(len(titles), 1), _TITLES_A_BATCH):
        text = "\n".join(titles[start : start + _TITLES_A_BATCH]) + "\n"
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)
        ends = _piece_ends(*classes.of(codes))
        hashes, starts = _hash_pieces(codes, ends), np.append(0, ends[:-1])
        tokens.add(text, hashes[1::2], starts[1::2], ends[1::2])
        gaps.add(text, hashes[::2], starts[::2], ends[::2])
    return tokens.pieces(), gaps.pieces()


class _Numbering:
    def __init__(self) -> None:
        self._batches: list[NDArray[np.int32]] = []
        self._texts: list[str] = []
        # The hashes met so far, ascending, and their numbers.
        self._hashes: Ints = np.zeros(0, dtype=np.int64)
        self._numbers = np.zeros(0, dtype=np.int32)

    def add(self, text: str, hashes: Ints, starts: Ints, ends: Ints) -> None:
        order = np.argsort(hashes)
        opens = np.flatnonzero(run_starts(hashes[order]))
        firsts = np.minimum.reduceat(order, opens)
        places = np.searchsorted(self._hashes, hashes[firsts])
        is_new = places == len(self._hashes)
        is_new[~is_new] = self._hashes[places[~is_new]] != hashes[firsts[~is_new]]
        new, in_turn = firsts[is_new], np.sort(firsts[is_new])
        numbers = len(self._texts) + np.searchsorted(in_turn, new)
        self._hashes = np.insert(self._hashes, places[is_new], hashes[new])
        self._numbers = np.insert(self._numbers, places[is_new], numbers)
        spans = zip(starts[in_turn].tolist(), ends[in_turn].tolist(), strict=True)
        self._texts += [text[start:end] for start, end in spans]
        # Each new hash has pushed the later ones on by one place.
        places += np.cumsum(is_new) - is_new
        batch = np.empty(len(order), dtype=np.int32)
        batch[order] = np.repeat(self._numbers[places], np.diff(opens, append=len(order)))
        self._batches.append(batch)

    def pieces(self) -> Pieces:
        return Pieces(np.concatenate(self._batches, dtype=np.int64), self._texts)


class _Classes:
    """Which of the pattern's classes a character is in, found when it is first met."""

    def __init__(self) -> None:
        self._patterns = [re.compile(pattern) for pattern in _CLASSES]
        self._bits = np.full(sys.maxunicode + 1, _UNREAD, dtype=np.uint8)

    def of(self, codes: _Codes) -> list[Mask]:
        bits = self._bits.take(codes)
        unread = bits == _UNREAD
        new = np.unique(codes[unread])
        characters = "".join(map(chr, new.tolist()))
        self._bits[new] = 0
        for bit, pattern in enumerate(self._patterns):
            self._bits[[*map(ord, "".join(pattern.findall(characters)))]] |= 1 << bit
        bits[unread] = self._bits[codes[unread]]
        return [bits & (1 << bit) != 0 for bit in range(len(_CLASSES))]


def _piece_ends(*classes: Mask) -> Ints:
    """Where each gap and each token ends, in turn. The text ends in a line end."""
    letter, mark, joiner, plus, single, katakana = classes
    word = letter | _runs_after(mark & ~letter, letter)
    word |= joiner & np.roll(word, 1) & np.roll(letter, -1)
    plus = _runs_after(plus, word)
    goes_on = plus | (word & np.roll(word, 1)) | (katakana & np.roll(katakana, 1))
    in_token = word | plus | single | katakana
    starts = np.flatnonzero(in_token & ~goes_on)
    ends = np.flatnonzero(in_token & ~np.roll(goes_on, -1)) + 1
    return np.column_stack((starts, ends)).ravel()


def _runs_after(runs: Mask, before: Mask) -> Mask:
    """Only the runs that directly follow a character in `before`."""
    places = np.flatnonzero(runs)
    opens = ~runs[places - 1]
    kept = np.zeros_like(runs)
    kept[places] = before[places[opens] - 1][np.cumsum(opens) - 1]
    return kept


def _hash_pieces(codes: _Codes, ends: Ints) -> Ints:
    """64 bits a piece: the sum of its characters, each scrambled together with its place."""
    lengths = np.diff(ends, prepend=0)
    mixed = (np.repeat(ends, lengths) - np.arange(len(codes))).view(np.uint64)
    mixed <<= np.uint64(_CODE_BITS)
    mixed |= codes
    for mixer in _MIXERS:
        mixed *= mixer
        mixed ^= mixed >> _HALF
    sums = np.zeros(len(codes) + 1, dtype=np.uint64)
    np.cumsum(mixed, out=sums[1:])
    return (sums[ends] - sums[ends - lengths]).view(np.int64)
