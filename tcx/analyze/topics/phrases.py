"""Find the runs of tokens that recur in several stories, and measure how they hold together."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import compress
from operator import ne
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.arrays import Floats, Ints, Mask, count_distinct, number, run_starts, stable_order
from tcx.analyze.topics.columns import Reports
from tcx.analyze.topics.title_words import JOINER, LETTER, MARK, SINGLE, Role, WordReader
from tcx.text.words import KATAKANA

# Split many titles as `TOKEN` would, on arrays of code points.
#
# Most tokens are repeats, so only the first of each spelling ever becomes a string.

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


# All titles as one run of tokens, in columns.

_JOINING_GAPS = ("", " ", "-", "‐", "‑", "・")
# A title with more is in Title Case, where a word or two may still be small.
_CAPITALS_PER_SMALL_WORD = 2


@dataclass(frozen=True, slots=True)
class Corpus:
    # By token.
    row: Ints
    word: Ints
    role: NDArray[np.int8]
    # It may continue a phrase from the token before.
    joined: Mask
    capital: Mask
    # Capitals mean something in its title, unlike in Title Case or in German.
    case_matters: Mask
    spelling: Ints
    gap: Ints
    # What the numbers in `word`, `spelling` and `gap` stand for.
    keys: NDArray[np.object_]
    spellings: list[str]
    gaps: list[str]

    def text(self, start: int, length: int) -> str:
        first = self.spellings[self.spelling.item(start)]
        if length == 1:
            return first
        parts = [first]
        for position in range(start + 1, start + length):
            parts += (
                self.gaps[self.gap.item(position)],
                self.spellings[self.spelling.item(position)],
            )
        return "".join(parts)


def read_corpus(
    titles: list[str], routed: Mask, capitalises_nouns: Mask, reader: WordReader
) -> Corpus:
    """`routed` and `capitalises_nouns` are by title."""
    (spelling, written), (gap, gaps) = split_titles(titles)

    def by_token(flags: Iterable[bool]) -> Mask:
        return np.fromiter(flags, bool)[spelling]

    def by_gap(flags: list[bool]) -> Mask:
        return np.array(flags, dtype=bool)[gap]

    ends_title = spelling == spelling[-1]
    row: Ints = np.cumsum(ends_title) - ends_title
    spellings = reader.without_particles(written)
    # Half of all spellings occur only off topic. They can be in no topic, so they are not read.
    on_topic = np.zeros(len(written), dtype=bool)
    on_topic[spelling[np.append(routed, False)[row]]] = True
    readings = list(map(reader.read, compress(spellings, on_topic.tolist())))
    key_of = np.full(len(written), "", dtype=object)
    key_of[on_topic] = [key for key, _ in readings]
    word_of, keys = number(key_of.tolist())
    role_of = np.full(len(written), Role.STOP, dtype=np.int8)
    role_of[on_topic] = np.fromiter((role for _, role in readings), np.int8)
    role = role_of[spelling]
    has_particle = by_token(map(ne, written, spellings))
    han = role >= Role.HAN
    joined = by_gap([text in _JOINING_GAPS for text in gaps])
    joined &= ~np.roll(ends_title | has_particle, 1)
    joined &= ~(han & np.roll(han, 1) & by_gap([text == " " for text in gaps]))

    measures = (role == Role.UNIT) | by_gap([text.startswith(("%", ",0")) for text in gaps])
    role[(role == Role.UNIT) | ((role == Role.NUMBER) & np.roll(measures, -1))] = Role.STOP

    capital = by_token(map(ne, spellings, map(str.lower, spellings)))
    content = (role >= Role.VERB) | ~(on_topic[spelling] | ends_title)
    small, large = (
        np.bincount(row[content & case], minlength=len(titles) + 1) for case in (~capital, capital)
    )
    sentence_case = _CAPITALS_PER_SMALL_WORD * small >= np.maximum(large, 1)
    sentence_case[: len(titles)] &= ~capitalises_nouns
    return Corpus(
        row=row,
        word=word_of[spelling],
        role=role,
        joined=joined,
        capital=capital,
        case_matters=sentence_case[row],
        spelling=spelling,
        gap=gap,
        keys=np.array(keys, dtype=object),
        spellings=spellings,
        gaps=gaps,
    )


_MOST_TOKENS = 8
_MIN_STORIES = 2
# A phrase that mostly occurs off topic is no domain's business.
_MIN_ROUTED_SHARE = 0.25
# A run of Han characters that nearly always goes on in one way is a piece of a longer word.
_FRAGMENT_SHARE = 0.75


@dataclass(slots=True)
class Phrase:
    keys: list[str]
    roles: list[int]
    # The position of its first token, for each occurrence.
    starts: Ints
    stories: int
    routed_stories: int
    # At its weakest joint, the share of the rarer side's stories that hold the whole phrase.
    cohesion: float
    # Occurrences where capitals mean something, and how many of those are capitalised.
    case_votes: int
    capital_votes: int


@dataclass(frozen=True, slots=True)
class _Level:
    """The recurring runs of one length, numbered."""

    # Occurrences, ordered by run and then by position.
    starts: Ints
    run: Ints
    # By run.
    first: Ints
    stories: Ints
    # The runs of the level below that remain without the last token, and without the first.
    prefix: Ints
    suffix: Ints


def find_phrases(corpus: Corpus, reports: Reports) -> Iterator[Phrase]:
    levels = _grow(corpus, reports)
    for length in range(1, min(len(levels), _MOST_TOKENS) + 1):
        yield from _describe(levels, length, corpus, reports)


def _grow(corpus: Corpus, reports: Reports) -> list[_Level]:
    """A run can recur only if both of its shorter runs do, so each level is smaller."""
    levels: list[_Level] = []
    starts = np.flatnonzero(corpus.role != Role.STOP)
    run_at = np.zeros(len(corpus.word) + 1, dtype=np.int64)
    for length in range(1, _MOST_TOKENS + 2):
        codes = run_at[starts] * len(corpus.keys) + corpus.word[starts + length - 1]
        order = stable_order(codes)
        starts = starts[order]
        run = np.cumsum(run_starts(codes[order])) - 1
        stories = count_distinct(run, reports.story[corpus.row[starts]], 0)
        recurs = stories >= _MIN_STORIES
        if not recurs.any():
            break
        starts, run = starts[recurs[run]], (np.cumsum(recurs) - 1)[run[recurs[run]]]
        first = starts[run_starts(run)]
        levels.append(_Level(starts, run, first, stories[recurs], run_at[first], run_at[first + 1]))
        run_at.fill(-1)
        run_at[starts] = run
        starts = starts[(run_at[starts + 1] >= 0) & corpus.joined[starts + length]]
    return levels


def _describe(
    levels: list[_Level], length: int, corpus: Corpus, reports: Reports
) -> Iterator[Phrase]:
    level = levels[length - 1]
    size = len(level.first)
    rows = corpus.row[level.starts]
    routed = reports.domain[rows] >= 0
    routed_stories = count_distinct(level.run[routed], reports.story[rows[routed]], size)
    publishers = count_distinct(level.run, reports.publisher[rows], size)
    first_role, last_role = corpus.role[level.first], corpus.role[level.first + length - 1]
    wanted = np.flatnonzero(
        (routed_stories >= np.maximum(_MIN_STORIES, _MIN_ROUTED_SHARE * level.stories))
        # One publisher's phrase may be its column or its house style.
        & (publishers >= 2)
        & ~np.isin(first_role, (Role.LINK, Role.NUMBER, Role.HAN_EDGE))
        & ~np.isin(last_role, (Role.LINK, Role.HAN_EDGE))
        & (_longest_extension(levels, length, corpus) < _FRAGMENT_SHARE * level.stories)
    )
    ends = level.starts + length - 1
    votes = corpus.case_matters[ends] & corpus.joined[ends]
    capitals = votes & corpus.capital[level.starts]
    for offset in range(1, length):
        inner = level.starts + offset
        capitals &= corpus.capital[inner] | np.isin(corpus.role[inner], (Role.LINK, Role.NUMBER))
    tokens = level.first[wanted, None] + np.arange(length)
    bounds = np.searchsorted(level.run, np.arange(size + 1))
    for words, roles, low, high, *measures in zip(
        corpus.keys[corpus.word[tokens]].tolist(),
        corpus.role[tokens].tolist(),
        bounds[wanted].tolist(),
        bounds[wanted + 1].tolist(),
        level.stories[wanted].tolist(),
        routed_stories[wanted].tolist(),
        _cohesion(levels, length)[wanted].tolist(),
        np.bincount(level.run[votes], minlength=size)[wanted].tolist(),
        np.bincount(level.run[capitals], minlength=size)[wanted].tolist(),
        strict=True,
    ):
        yield Phrase(words, roles, level.starts[low:high], *measures)


def _cohesion(levels: list[_Level], length: int) -> Floats:
    stories = levels[length - 1].stories
    heads, tails = [], []
    head = tail = np.arange(len(stories))
    for upper in range(length - 1, 0, -1):
        head, tail = levels[upper].prefix[head], levels[upper].suffix[tail]
        heads.append(levels[upper - 1].stories[head])
        tails.append(levels[upper - 1].stories[tail])
    cohesion = np.ones(len(stories))
    for before, after in zip(heads, reversed(tails), strict=True):
        cohesion = np.minimum(cohesion, stories / np.minimum(before, after))
    return cohesion


def _longest_extension(levels: list[_Level], length: int, corpus: Corpus) -> Ints:
    """For each run, the most stories in which one Han character carries its Han edge on."""
    most = np.zeros(len(levels[length - 1].first), dtype=np.int64)
    if length < len(levels):
        longer = levels[length]
        for shorter, joint in ((longer.suffix, 0), (longer.prefix, length - 1)):
            left, right = corpus.role[longer.first + joint], corpus.role[longer.first + joint + 1]
            han = (left == Role.HAN) & (right == Role.HAN)
            np.maximum.at(most, shorter[han], longer.stories[han])
    return most
