"""Join groups of reports, best pairs first, while their reports are alike on average.

An average, unlike a chain of links, keeps a story from drifting into its neighbours.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tcx.analyze.arrays import Floats, Ints, Mask, distinct, places_in_runs, stable_order

# Nothing joins a story that would then run for longer, so it cannot grow into a topic.
LONGEST_DAYS = 6.0
# The reports of a big event vary, so this share of a score is how well the reports of one group
# each match their closest in the other.
_CLOSEST_SHARE = 0.5
# Two groups are two events if the mean score between them is under this share of that within them.
_OF_THE_COHESION = 0.25

# Scores pairs of reports, given as two arrays of positions.
Score = Callable[[Ints, Ints], Floats]


@dataclass(frozen=True, slots=True)
class Thresholds:
    """The scores at which groups join, on the scale of one way to score."""

    join: float
    # Two stories that readers have already seen apart.
    merge_known: float
    # Two reports that no third one bears out are more often neighbours than one event below this.
    lone_pair: float
    # A large group is represented by this many of its reports, spread evenly over time.
    sample: int


BY_WORDS = Thresholds(join=0.17, merge_known=0.21, lone_pair=0.23, sample=5)
BY_MEANING = Thresholds(join=0.28, merge_known=0.33, lone_pair=0.45, sample=20)


@dataclass(frozen=True, slots=True)
class _Samples:
    """The reports that represent each group, and by group where they start and how many."""

    reports: Ints
    start: Ints
    size: Ints


def join_groups(
    groups: Ints,
    is_known: Mask,
    days: Floats,
    pairs: tuple[Ints, Ints],
    score: Score,
    at: Thresholds,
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
        low, high = distinct_pairs(*fresh, count)
        span = np.maximum(ends[low], ends[high]) - np.minimum(begins[low], begins[high])
        longer = np.maximum(ends[low] - begins[low], ends[high] - begins[high])
        brief = span <= np.maximum(longer, LONGEST_DAYS)
        low, high = low[brief], high[brief]
        samples = _sample(joined[groups], low, high, count, at.sample)
        means, linkage = _group_scores(samples, low, high, score)
        # A join scores about as its parts did, so a weak pair can be forgotten.
        strong = linkage >= np.where(is_known[low] & is_known[high], at.merge_known, at.join)
        within = _cohesion(samples, low[strong], score) * _cohesion(samples, high[strong], score)
        strong[strong] = means[strong] >= _OF_THE_COHESION * np.sqrt(within)
        left, right = np.append(left, low[strong]), np.append(right, high[strong])
        scores = np.append(scores, linkage[strong])
        if not len(scores):
            return joined
        chosen = mutual_best(left, right, scores)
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


def split_weak_pairs(joined: Ints, groups: Ints, score: Score, at: Thresholds) -> Ints:
    """Undo each weak join that left a story of just two reports."""
    stories = joined[groups]
    paired = np.flatnonzero(np.bincount(stories)[stories] == 2)
    first, second = paired[stable_order(stories[paired])].reshape(-1, 2).T
    weak = score(first, second) < at.lone_pair
    parted = groups[np.concatenate([first[weak], second[weak]])]
    joined = joined.copy()
    joined[parted] = parted
    return joined


def distinct_pairs(one: Ints, other: Ints, count: int) -> tuple[Ints, Ints]:
    keys = np.minimum(one, other) * count + np.maximum(one, other)
    low, high = np.divmod(distinct(keys[one != other]), count)
    return low, high


def mutual_best(left: Ints, right: Ints, scores: Floats) -> Mask:
    """Mark the pairs that are the best of both their groups. The best of all always is."""
    # Ties break in a scrambled order. In a plain one, equal pairs would join one at a time.
    scrambled = stable_order((left * 2654435761 + right * 40503) % 1000003)
    order = scrambled[np.argsort(-scores[scrambled].round(4), kind="stable")]
    ranks = np.empty(len(order), dtype=np.int64)
    ranks[order] = np.arange(len(order))
    best = np.full(right.max() + 1, len(order))
    np.minimum.at(best, left, ranks)
    np.minimum.at(best, right, ranks)
    mutual: Mask = (best[left] == ranks) & (best[right] == ranks)
    return mutual


def _sample(groups: Ints, low: Ints, high: Ints, count: int, most: int) -> _Samples:
    """Pick the reports that represent the groups in `low` and `high`."""
    wanted = np.zeros(count, dtype=np.bool_)
    wanted[low] = wanted[high] = True
    reports = np.flatnonzero(wanted[groups])
    reports = reports[stable_order(groups[reports])]
    owners = groups[reports]
    sizes = np.bincount(owners, minlength=count)
    kept = places_in_runs(sizes[sizes > 0]) * most % sizes[owners] < most
    sizes = np.minimum(sizes, most)
    return _Samples(reports[kept], np.cumsum(sizes) - sizes, sizes)


def _comparisons(
    samples: _Samples, low: Ints, high: Ints, score: Score
) -> tuple[Ints, Ints, Ints, Floats]:
    """Compare all sampled reports of pairs of groups. Return by comparison its pair and places."""
    counts = samples.size[low] * samples.size[high]
    pair = np.repeat(np.arange(len(low)), counts)
    row, column = np.divmod(places_in_runs(counts), samples.size[high][pair])
    ours, theirs = samples.start[low][pair] + row, samples.start[high][pair] + column
    return pair, row, column, score(samples.reports[ours], samples.reports[theirs])


def _group_scores(samples: _Samples, low: Ints, high: Ints, score: Score) -> tuple[Floats, Floats]:
    """Return for each pair of groups the mean score, and that with credit for close reports."""
    pair, row, column, scores = _comparisons(samples, low, high, score)
    means = np.bincount(pair, scores) / np.bincount(pair)
    closest = np.maximum(
        _mean_of_closest(samples.size[low], pair, row, scores),
        _mean_of_closest(samples.size[high], pair, column, scores),
    )
    no_conflict = np.bincount(pair, scores < 0) == 0
    return means, means + _CLOSEST_SHARE * no_conflict * (closest - means)


def _cohesion(samples: _Samples, groups: Ints, score: Score) -> Floats:
    """Return the mean score among each group's reports, or 0 for a lone report."""
    own, places = np.unique(groups, return_inverse=True)
    group, row, column, scores = _comparisons(samples, own, own, score)
    sums = np.bincount(group, np.maximum(scores, 0) * (row != column))
    means: Floats = sums / np.maximum(samples.size[own] * (samples.size[own] - 1), 1)
    return means[places]


def _mean_of_closest(sizes: Ints, pair: Ints, report: Ints, scores: Floats) -> Floats:
    """Return for each pair of groups the mean best score of the reports on one side of it."""
    starts, best = np.cumsum(sizes) - sizes, np.zeros(sizes.sum())
    np.maximum.at(best, starts[pair] + report, scores)
    means: Floats = np.add.reduceat(best, starts) / sizes
    return means
