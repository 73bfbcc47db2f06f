"""Group stories by average linkage on their likeness in subject.

Likeness rests on products of vectors, so the mean over all pairs from two groups is the product of
their mean vectors. Only near neighbours are compared, which keeps the work near-linear.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.arrays import Floats, Ints, blocks_of
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import SUBJECT, Rows, likeness_of, with_names
from tcx.analyze.stories.candidates import best_of_each
from tcx.analyze.stories.linkage import distinct_pairs, mutual_best
from tcx.analyze.story_index import StoryIndex

_JOIN_AT = 0.16
_FADING_PER_DAY = 0.03
_PARTNERS = 6
_STORIES_AT_ONCE = 512
_PAIRS_AT_ONCE = 5000


def link_stories(index: StoryIndex, stories: Sequence[Story]) -> list[list[Story]]:
    """Return the stories in groups. Groups and their stories keep the given order."""
    if not stories:
        return []
    rows = index.vectors.rows(index.positions(stories), SUBJECT)
    groups: dict[int, list[Story]] = defaultdict(list)
    for story, group in zip(
        stories,
        _average_linkage(
            rows, np.array([story.peak.timestamp() / 86400 for story in stories])
        ).tolist(),
        strict=True,
    ):
        groups[group].append(story)
    return list(groups.values())


def _average_linkage(rows: Rows, days: Floats) -> Ints:
    """Return for each row the lowest row of its group."""
    count = len(rows.meaning)
    groups, sizes = np.arange(count), np.ones(count)
    left, right, scores = _neighbours(rows)
    scores *= _closeness(days[left] - days[right])
    while (strong := scores >= _JOIN_AT).any():
        chosen = np.flatnonzero(strong)[mutual_best(left[strong], right[strong], scores[strong])]
        stays, goes = left[chosen], right[chosen]
        renamed = np.arange(count)
        renamed[goes] = stays
        groups = renamed[groups]
        # A group's row becomes the sum of its stories' rows.
        days[stays] = (days[stays] * sizes[stays] + days[goes] * sizes[goes]) / (
            sizes[stays] + sizes[goes]
        )
        sizes[stays] += sizes[goes]
        rows.meaning[stays] += rows.meaning[goes]
        adding = csr_array(
            (np.ones(count, np.float32), (renamed, np.arange(count))), (count, count)
        )
        rows = Rows(rows.meaning, adding @ rows.terms, adding @ rows.names)
        stale = np.isin(renamed[left], stays) | np.isin(renamed[right], stays)
        low, high = distinct_pairs(renamed[left[stale]], renamed[right[stale]], count)
        kept = strong & ~stale
        left, right = np.append(left[kept], low), np.append(right[kept], high)
        scores = np.append(
            scores[kept],
            _closeness(days[low] - days[high])
            * _summed(rows, low, high)
            / (sizes[low] * sizes[high]),
        )
    return groups


def _closeness(days_apart: Floats) -> Floats:
    """Discount groups whose mean dates lie apart. Two halves of a slow theme lose nothing."""
    share: Floats = 1 / (1 + _FADING_PER_DAY * np.abs(days_apart))
    return share


def _neighbours(rows: Rows) -> tuple[Ints, Ints, Floats]:
    """Return each row's pairs with its nearest earlier rows, and their likeness."""
    found = []
    for block in blocks_of(len(rows.meaning), _STORIES_AT_ONCE):
        these = Rows(*(part[block] for part in rows))
        likeness = likeness_of(these, Rows(*(part[: block.stop] for part in rows)), SUBJECT)
        row, partner = np.nonzero(likeness >= _JOIN_AT)
        earlier = partner < row + block.start
        row, partner = row[earlier], partner[earlier]
        scores = likeness[row, partner].astype(np.float64)
        best = best_of_each(row, np.minimum(scores / 2, 1), _PARTNERS)
        found.append((partner[best], row[best] + block.start, scores[best]))
    left, right, scores = map(np.concatenate, zip(*found, strict=True))
    return left, right, scores


def _summed(rows: Rows, one: Ints, other: Ints) -> Floats:
    """Return for each pair of groups the likeness summed over all pairs of their stories."""
    sums = np.empty(len(one))
    for block in blocks_of(len(one), _PAIRS_AT_ONCE):
        first, second = one[block], other[block]
        rest = np.einsum("ij,ij->i", rows.meaning[first], rows.meaning[second])
        rest += rows.terms[first].multiply(rows.terms[second]).sum(axis=1)
        names = rows.names[first].multiply(rows.names[second]).sum(axis=1)
        sums[block] = with_names(rest, names, SUBJECT)
    return sums
