"""Find the runs of tokens that recur in several stories, and measure how they hold together."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tcx.analyze.arrays import Floats, Ints, count_distinct, run_starts, stable_order
from tcx.analyze.topics.columns import Reports
from tcx.analyze.topics.corpus import Corpus
from tcx.analyze.topics.title_words import Role

_MOST_TOKENS = 8
_MIN_STORIES = 2
# A phrase that mostly occurs off topic is no domain's business.
_MIN_ROUTED_SHARE = 0.25
# A run of Han characters that nearly always goes on in one way is a piece of a longer word.
_FRAGMENT_SHARE = 0.75


@dataclass(slots=True)
class Phrase:
    """A run of tokens that recurs, and where."""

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
    """Yield the phrases that recur in routed stories of several publishers, shortest first."""
    levels = _grow(corpus, reports)
    for length in range(1, min(len(levels), _MOST_TOKENS) + 1):
        yield from _describe(levels, length, corpus, reports)


def _grow(corpus: Corpus, reports: Reports) -> list[_Level]:
    """Find the recurring runs of each length, extending only runs that recur themselves."""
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
    """Yield the runs of one length that could be topics, with their measures."""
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
    """Return `Phrase.cohesion` for each run of this length."""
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
    """Return for each run the most stories in which one Han character carries its edge on."""
    most = np.zeros(len(levels[length - 1].first), dtype=np.int64)
    if length < len(levels):
        longer = levels[length]
        for shorter, joint in ((longer.suffix, 0), (longer.prefix, length - 1)):
            left, right = corpus.role[longer.first + joint], corpus.role[longer.first + joint + 1]
            han = (left == Role.HAN) & (right == Role.HAN)
            np.maximum.at(most, shorter[han], longer.stories[han])
    return most
