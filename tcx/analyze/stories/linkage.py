"""Join groups of reports, best pairs first, while their reports are alike on average.

An average, unlike a chain of links, keeps a story from drifting into its neighbours.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tcx.analyze.stories.arrays import (
    Floats,
    Ints,
    Mask,
    best_in_group,
    blocks_of,
    places_in_runs,
    run_starts,
)

JOIN_AT = 0.17
# Two reports that no third one bears out are more often neighbours than one event below this.
_LONE_PAIR_AT = 0.23
# Two stories that readers have already seen apart need more to become one.
_MERGE_KNOWN_AT = 0.19
# Nothing joins a story that would then run for longer, so it cannot grow into a topic.
LONGEST_DAYS = 6.0
# A large group is judged by this many of its reports, spread evenly over time.
_SAMPLE = 5
# The reports of a big event vary, so its parts also get credit for their closest pair.
_BEST_PAIR_SHARE = 0.3

Score = Callable[[Ints, Ints], Floats]


@dataclass(frozen=True, slots=True)
class _Samples:
    reports: Ints
    start: Ints
    size: Ints


class RememberedScore:
    """Scores each pair once, in either order: a group that grows is compared over and over."""

    def __init__(self, score: Score, count: int) -> None:
        self._score = score
        self._count = count
        # Ascending. The last is beyond every pair, so that a search always lands on one.
        self._pairs: Ints = np.array([count * count], dtype=np.int64)
        self._scores: Floats = np.zeros(1)

    def __call__(self, first: Ints, second: Ints) -> Floats:
        pairs = np.minimum(first, second) * self._count + np.maximum(first, second)
        new = np.sort(pairs[self._pairs[np.searchsorted(self._pairs, pairs)] != pairs])
        places = np.searchsorted(self._pairs, new)
        self._scores = np.insert(self._scores, places, self._score(*np.divmod(new, self._count)))
        self._pairs = np.insert(self._pairs, places, new)
        scores: Floats = self._scores[np.searchsorted(self._pairs, pairs)]
        return scores


def join_groups(
    groups: Ints, is_known: Mask, days: Floats, pairs: tuple[Ints, Ints], score: Score
) -> Ints:
    """Map each group to the lowest-numbered group that it is joined with.

    `groups` and `days` are by report, oldest first, and `is_known` is by group. Only groups that
    hold one of the `pairs` of reports are compared.
    """
    count = len(is_known)
    joined, is_known = np.arange(count), is_known.copy()
    begins, ends = np.full(count, np.inf), np.full(count, -np.inf)
    np.minimum.at(begins, groups, days)
    np.maximum.at(ends, groups, days)
    left, right, scores = (np.zeros(0, dtype=np.int64), np.zeros(0, dtype=np.int64), np.zeros(0))
    fresh = groups[pairs[0]], groups[pairs[1]]
    while True:
        low, high = _distinct_pairs(*fresh, count)
        span = np.maximum(ends[low], ends[high]) - np.minimum(begins[low], begins[high])
        longer = np.maximum(ends[low] - begins[low], ends[high] - begins[high])
        brief = span <= np.maximum(longer, LONGEST_DAYS)
        low, high = low[brief], high[brief]
        linkage = _group_scores(_sample(joined[groups], low, high, count), low, high, score)
        # A join scores about as its parts did, so a weak pair can be forgotten.
        strong = linkage >= np.where(is_known[low] & is_known[high], _MERGE_KNOWN_AT, JOIN_AT)
        left, right = np.append(left, low[strong]), np.append(right, high[strong])
        scores = np.append(scores, linkage[strong])
        if not len(scores):
            return joined
        chosen = _mutual_best(left, right, scores)
        stays, goes = left[chosen], right[chosen]
        renamed = np.arange(count)
        renamed[goes] = stays
        joined = renamed[joined]
        is_known[stays] |= is_known[goes]
        begins[stays] = np.minimum(begins[stays], begins[goes])
        ends[stays] = np.maximum(ends[stays], ends[goes])
        changed = np.zeros(count, dtype=np.bool_)
        changed[stays] = changed[goes] = True
        stale = changed[left] | changed[right]
        fresh = renamed[left[stale]], renamed[right[stale]]
        left, right, scores = left[~stale], right[~stale], scores[~stale]


def part_weak_pairs(joined: Ints, groups: Ints, score: Score) -> Ints:
    """Undo each weak join that left a story of just two reports."""
    stories = joined[groups]
    paired = np.flatnonzero(np.bincount(stories)[stories] == 2)
    first, second = paired[np.argsort(stories[paired], kind="stable")].reshape(-1, 2).T
    weak = score(first, second) < _LONE_PAIR_AT
    parted = groups[np.concatenate([first[weak], second[weak]])]
    joined = joined.copy()
    joined[parted] = parted
    return joined


def _distinct_pairs(one: Ints, other: Ints, count: int) -> tuple[Ints, Ints]:
    keys = np.sort((np.minimum(one, other) * count + np.maximum(one, other))[one != other])
    low, high = np.divmod(keys[run_starts(keys)], count)
    return low, high


def _mutual_best(left: Ints, right: Ints, scores: Floats) -> Mask:
    """The pairs that are the best of both their groups. The best of all always is."""
    # Ties break in a scrambled order. In a plain one, equal pairs would join one at a time.
    scrambled = np.argsort((left * 2654435761 + right * 40503) % 1000003, kind="stable")
    order = scrambled[np.argsort(-scores[scrambled].round(4), kind="stable")]
    ranks = np.empty(len(order), dtype=np.int64)
    ranks[order] = np.arange(len(order))
    best = np.full(right.max() + 1, len(order))
    np.minimum.at(best, left, ranks)
    np.minimum.at(best, right, ranks)
    mutual: Mask = (best[left] == ranks) & (best[right] == ranks)
    return mutual


def _sample(groups: Ints, low: Ints, high: Ints, count: int) -> _Samples:
    wanted = np.zeros(count, dtype=np.bool_)
    wanted[low] = wanted[high] = True
    reports = np.flatnonzero(wanted[groups])
    reports = reports[np.argsort(groups[reports], kind="stable")]
    owners = groups[reports]
    sizes = np.bincount(owners, minlength=count)
    kept = places_in_runs(sizes[sizes > 0]) * _SAMPLE % sizes[owners] < _SAMPLE
    sizes = np.minimum(sizes, _SAMPLE)
    return _Samples(reports[kept], np.cumsum(sizes) - sizes, sizes)


def _group_scores(samples: _Samples, low: Ints, high: Ints, score: Score) -> Floats:
    comparisons = samples.size[low] * samples.size[high]
    pair = np.repeat(np.arange(len(low)), comparisons)
    row, column = np.divmod(places_in_runs(comparisons), samples.size[high][pair])
    scores = score(
        samples.reports[samples.start[low][pair] + row],
        samples.reports[samples.start[high][pair] + column],
    )
    means = np.bincount(pair, scores, len(low)) / comparisons
    starts = np.cumsum(comparisons) - comparisons
    best, worst = np.maximum.reduceat(scores, starts), np.minimum.reduceat(scores, starts)
    blended: Floats = means + _BEST_PAIR_SHARE * (best - means) * (worst >= 0)
    return blended


# Propose the few pairs of reports that are worth comparing, in near-linear time.

_KEY_TERMS = 14
# Through one term, a report meets only this many of the next reports that have it.
_REACH = 16
_PARTNERS = 4
_LEAST_OVERLAP = 0.05
# Overlaps are added as whole numbers of these steps, so their order does not matter.
_STEPS = (1 << 14) - 1
_REPORTS_AT_ONCE = 600

# Reports, their partners, and how much the two overlap.
_Meetings = tuple[Ints, Ints, Floats]


def candidate_pairs(
    vectors: csr_array, days: Floats, is_new: Mask, most_days_apart: float
) -> tuple[Ints, Ints]:
    """Pairs that share weighty terms, lie close in time and hold a new report.

    The rows of `vectors` run from oldest to newest, and so does each pair. A pair may recur.
    """
    count = len(days)
    uses = _Uses(_key_terms(vectors), days, most_days_apart)

    def best_of(block: slice) -> _Meetings:
        first, second, overlap = uses.overlaps(block, is_new)
        both_ways = np.append(first, second), np.append(second, first)
        return _best_partners(*both_ways, np.tile(overlap, 2), count)

    # A report's best partners are among its best in each block, and those are far fewer.
    blocks = map(best_of, blocks_of(count, _REPORTS_AT_ONCE))
    reports, partners, overlaps = map(np.concatenate, zip(*blocks, strict=True))
    reports, partners, _ = _best_partners(reports, partners, overlaps, count)
    return np.minimum(reports, partners), np.maximum(reports, partners)


def _best_partners(reports: Ints, partners: Ints, overlaps: Floats, count: int) -> _Meetings:
    # Of equal partners, a report takes the next ones, and then the oldest.
    turns = partners - reports + count * (partners < reports)
    best = np.flatnonzero(best_in_group(reports, overlaps, turns, _PARTNERS))
    return reports[best], partners[best], overlaps[best]


def _key_terms(vectors: csr_array) -> csr_array:
    """Only each report's weightiest terms."""
    sizes = np.diff(vectors.indptr)
    reports = np.repeat(np.arange(len(sizes)), sizes)
    key = best_in_group(reports, vectors.data.clip(0, 1), places_in_runs(sizes), _KEY_TERMS)
    kept = np.flatnonzero(key)
    bounds = np.append(0, np.cumsum(np.minimum(sizes, _KEY_TERMS))).astype(np.int32)
    return csr_array((vectors.data[kept], vectors.indices[kept], bounds), vectors.shape)


class _Uses:
    """Every use of a key term, lined up by term and then by report."""

    def __init__(self, keys: csr_array, days: Floats, most_days_apart: float) -> None:
        self._keys = keys
        lined_up = csr_array((np.arange(keys.nnz), keys.indices, keys.indptr), keys.shape).tocsc()
        # Where each cell of `keys` stands in the line.
        self._places = np.empty(keys.nnz, dtype=np.int64)
        self._places[lined_up.data] = np.arange(keys.nnz)
        terms, reports = keys.indices[lined_up.data], lined_up.indices
        self._reach = _reach(terms, days[reports], most_days_apart)
        self._next_reports = sliding_window_view(np.pad(reports, (0, _REACH + 1))[1:], _REACH)
        weights = np.pad(keys.data[lined_up.data], (0, _REACH + 1))
        self._next_weights = sliding_window_view(weights[1:], _REACH)

    def overlaps(self, block: slice, is_new: Mask) -> _Meetings:
        """The strong pairs whose older report is in the block, and their overlaps."""
        bounds = self._keys.indptr[block.start : block.stop + 1]
        cells = slice(bounds[0], bounds[-1])
        places = self._places[cells]
        products = self._next_weights[places]
        products *= self._keys.data[cells, None]
        np.minimum(products, 1, out=products)
        products *= _STEPS
        steps = products.astype(np.int32)
        steps *= np.arange(_REACH, dtype=np.uint8) < self._reach[places, None]
        met = csr_array(
            (steps.ravel(), self._next_reports[places].ravel(), (bounds - bounds[0]) * _REACH),
            (len(bounds) - 1, len(is_new)),
        )
        # A product adds up the cells of one pair, and unlike sum_duplicates it needs no sorting.
        rows = np.arange(len(bounds), dtype=np.int32)
        summed = csr_array((np.ones_like(rows[1:]), rows[:-1], rows)) @ met
        strong = np.flatnonzero(summed.data >= _LEAST_OVERLAP * _STEPS)
        per_report = np.diff(np.searchsorted(strong, summed.indptr))
        first = np.repeat(np.arange(block.start, block.stop), per_report)
        second = summed.indices[strong].astype(np.int64)
        wanted = is_new[first] | is_new[second]
        return first[wanted], second[wanted], np.minimum(summed.data[strong[wanted]] / _STEPS, 1)


def _reach(terms: Ints, days: Floats, most_days_apart: float) -> NDArray[np.uint8]:
    """How many of the uses that follow each one are of the same term, and near in time."""
    reach = np.zeros(len(terms), dtype=np.uint8)
    near = np.ones(len(terms), dtype=np.bool_)
    for step in range(1, _REACH + 1):
        near = near[:-1] & (terms[step:] == terms[:-step])
        near &= days[step:] - days[:-step] <= most_days_apart
        reach[:-step] += near
    return reach
