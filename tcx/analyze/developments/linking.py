"""Group stories by average linkage on the chance that two of them are on one subject.

Each story is compared with its nearest earlier ones, and other pairs count as unrelated, which
keeps the joining near-linear.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.arrays import Floats, Ints, blocks_of
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import SUBJECT, Rows, likeness_of
from tcx.analyze.stories.candidates import best_of_each
from tcx.analyze.stories.linkage import mutual_best
from tcx.analyze.story_index import StoryIndex

# Groups join when the mean score between them is this share of that within them. So a slow theme
# gathers loosely alike stories, and two close-knit events of one company stay apart.
_OF_THE_COHESION = 0.34
# Once both groups have more than a few stories, the bar falls with this power of the smaller one's,
# so that a long war does not split in two.
_A_FEW, _FOR_SIZE = 5, 0.3
# The cohesion that a story has by itself: as a lone report, and at most, when many carried it.
_LONE, _WIDELY_REPORTED = 0.33, 1.0
_UNRELATED, _PARTNERS = 0.07, 50
_STORIES_AT_ONCE = 512


def link_stories(index: StoryIndex, stories: Sequence[Story]) -> list[dict[Story, float]]:
    """Return the stories in groups, each with its mean score with the rest of its group.

    Groups and their stories keep the given order.
    """
    if not stories:
        return []
    shape, positions = (len(stories), len(stories)), index.positions(stories)
    one, other = _neighbours(index.vectors.rows(positions, SUBJECT))
    scores = index.pairs.same_subject(positions[one], positions[other])
    # A story that many carried has the surer vectors.
    weights = np.array([len(story.publishers) for story in stories], dtype=np.float64)
    links = csr_array((scores * weights[one] * weights[other], (one, other)), shape)
    group_of = _average_linkage(links, weights)
    within = csr_array((scores * (group_of[one] == group_of[other]), (one, other)), shape)
    rest = np.bincount(group_of, weights)[group_of] - weights
    fits = (within + within.T) @ weights / np.maximum(rest, 1)
    groups: dict[int, dict[Story, float]] = defaultdict(dict)
    for story, group, fit in zip(stories, group_of.tolist(), fits.round(3).tolist(), strict=True):
        groups[group][story] = fit
    return list(groups.values())


def _neighbours(rows: Rows) -> tuple[Ints, Ints]:
    """Return each row's pairs with its nearest earlier rows."""
    found = []
    for block in blocks_of(len(rows.meaning), _STORIES_AT_ONCE):
        these = Rows(*(part[block] for part in rows))
        likeness = likeness_of(these, Rows(*(part[: block.stop] for part in rows)))
        row, partner = np.divmod(np.flatnonzero(likeness >= _UNRELATED), block.stop)
        earlier = partner < row + block.start
        row, partner = row[earlier], partner[earlier]
        scores = likeness[row, partner].astype(np.float64)
        best = best_of_each(row, np.minimum(scores / 2, 1), _PARTNERS)
        found.append((partner[best], row[best] + block.start))
    one, other = map(np.concatenate, zip(*found, strict=True))
    return one, other


def _average_linkage(links: csr_array, weights: Floats) -> Ints:
    """Return for each row the lowest row of its group. `links` has each pair once, lowest first."""
    count = links.shape[0]
    groups, inner_pairs = np.arange(count), weights**2 / 2
    inner_sums = inner_pairs * (_WIDELY_REPORTED - (_WIDELY_REPORTED - _LONE) / weights**2)
    while True:
        sums = links.tocoo()
        low, high = sums.row.astype(np.int64), sums.col.astype(np.int64)
        totals = np.bincount(groups, weights, count)
        pairs = totals[low] * totals[high]
        cohesion = inner_sums / inner_pairs
        scores = sums.data / pairs / np.sqrt(cohesion[low] * cohesion[high])
        sizes = np.maximum(1, np.bincount(groups, minlength=count) / _A_FEW)
        scores *= np.minimum(sizes[low], sizes[high]) ** _FOR_SIZE
        strong = np.flatnonzero(scores >= _OF_THE_COHESION)
        if not len(strong):
            return groups
        chosen = strong[mutual_best(low[strong], high[strong], scores[strong])]
        inner_sums[low[chosen]] += inner_sums[high[chosen]] + sums.data[chosen]
        inner_pairs[low[chosen]] += inner_pairs[high[chosen]] + pairs[chosen]
        renamed = np.arange(count)
        renamed[high[chosen]] = low[chosen]
        groups, low, high = renamed[groups], renamed[low], renamed[high]
        kept = low != high
        ends = np.minimum(low, high)[kept], np.maximum(low, high)[kept]
        links = csr_array((sums.data[kept], ends), links.shape)
