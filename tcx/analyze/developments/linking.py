"""Group stories by average linkage on their likeness in subject.

Each story is compared with its nearest earlier ones, and other pairs count as unrelated, which
keeps the joining near-linear. docs/measurements.md says how the weights were fitted.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.arrays import Floats, Ints, blocks_of, number
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import SUBJECT, Rows, likeness_of
from tcx.analyze.stories.candidates import best_of_each
from tcx.analyze.stories.linkage import mutual_best
from tcx.analyze.story_index import StoryIndex

# Groups join at this mean likeness. One pair can be alike by accident, so few pairs need more.
_JOIN_AT, _MORE_FOR_ONE_PAIR = 0.125, 0.11
_UNRELATED, _PARTNERS = 0.1, 40
# A pair gains this much from the stories that are close to both, which an accident seldom has.
_CLOSE, _COMMON_NEIGHBOURS = 0.15, 0.2
# A story must fit its group at least this share as well as the others do.
_STRAY = 0.7
_STORIES_AT_ONCE = 512


def link_stories(index: StoryIndex, stories: Sequence[Story]) -> list[dict[Story, float]]:
    """Return the stories in groups, each with its mean likeness to the rest of its group.

    Groups and their stories keep the given order.
    """
    if not stories:
        return []
    shape = len(stories), len(stories)
    one, other, likeness = _neighbours(index.vectors.rows(index.positions(stories), SUBJECT))
    likeness *= _in_context(index, stories, one, other)
    is_close = likeness > _CLOSE
    close = csr_array((likeness[is_close] - _CLOSE, (one[is_close], other[is_close])), shape)
    close += close.T
    likeness += _COMMON_NEIGHBOURS * np.sqrt(close[one].multiply(close[other]).sum(axis=1))
    # A story that many carried has the surer vectors.
    weights = np.sqrt([len(story.publishers) for story in stories])
    links = csr_array((likeness * weights[one] * weights[other], (one, other)), shape)
    group_of = _average_linkage(links, weights)
    within = csr_array((likeness * (group_of[one] == group_of[other]), (one, other)), shape)
    rest = np.bincount(group_of, weights)[group_of] - weights
    fits = (within + within.T) @ weights / np.maximum(rest, 1)
    # Joining whole groups can bring in a story that few of the others are like. If it can
    # stand alone, it does.
    usual = np.bincount(group_of, fits * weights) / np.maximum(np.bincount(group_of, weights), 1)
    strays = np.flatnonzero((fits < _STRAY * usual[group_of]) & (weights > 1))
    group_of[strays] = len(stories) + strays
    groups: dict[int, dict[Story, float]] = defaultdict(dict)
    for story, group, fit in zip(stories, group_of.tolist(), fits.round(3).tolist(), strict=True):
        groups[group][story] = fit
    return list(groups.values())


def _neighbours(rows: Rows) -> tuple[Ints, Ints, Floats]:
    """Return each row's pairs with its nearest earlier rows, and their likeness."""
    found = []
    for block in blocks_of(len(rows.meaning), _STORIES_AT_ONCE):
        these = Rows(*(part[block] for part in rows))
        likeness = likeness_of(these, Rows(*(part[: block.stop] for part in rows)))
        row, partner = np.divmod(np.flatnonzero(likeness >= _UNRELATED), block.stop)
        earlier = partner < row + block.start
        row, partner = row[earlier], partner[earlier]
        scores = likeness[row, partner].astype(np.float64)
        best = best_of_each(row, np.minimum(scores / 2, 1), _PARTNERS)
        found.append((partner[best], row[best] + block.start, scores[best]))
    one, other, scores = map(np.concatenate, zip(*found, strict=True))
    return one, other, scores


def _in_context(index: StoryIndex, stories: Sequence[Story], one: Ints, other: Ints) -> Floats:
    """Return for each pair how far its likeness is a sign of one subject."""

    def apart(tags: Iterable[Iterable[str]]) -> Floats:
        owned = [list(own) for own in tags]
        sizes = np.array([len(own) for own in owned])
        columns, _ = number(tag for own in owned for tag in own)
        rows = csr_array((np.repeat(sizes**-0.5, sizes), columns, np.append(0, sizes.cumsum())))
        distance: Floats = 1 - rows[one].multiply(rows[other]).sum(axis=1)
        return distance

    days = np.array([story.peak.timestamp() / 86400 for story in stories])
    record = np.array([max(index.record(s), 1 - 1 / len(s.publishers)) for s in stories])
    share: Floats = (
        (1 - 0.3 * apart(story.domains for story in stories))
        # Reports in two languages share no words.
        * (1 + 0.15 * apart(sorted(index.languages(story)) for story in stories))
        # Where no one else has a channel's stories, they are its daily beat: tenders, health tips.
        * (1 - 0.5 * (1 - np.sqrt(record[one] * record[other])))
        / (1 + 0.02 * np.abs(days[one] - days[other]))
    )
    return share


def _average_linkage(links: csr_array, weights: Floats) -> Ints:
    """Return for each row the lowest row of its group. `links` has each pair once, lowest first."""
    count = links.shape[0]
    groups = np.arange(count)
    while True:
        sums = links.tocoo()
        low, high = sums.row.astype(np.int64), sums.col.astype(np.int64)
        sizes, totals = np.bincount(groups, None, count), np.bincount(groups, weights, count)
        needed = _JOIN_AT + _MORE_FOR_ONE_PAIR / np.sqrt(sizes[low] * sizes[high])
        scores = sums.data / (totals[low] * totals[high]) / needed
        strong = np.flatnonzero(scores >= 1)
        if not len(strong):
            return groups
        chosen = strong[mutual_best(low[strong], high[strong], scores[strong])]
        renamed = np.arange(count)
        renamed[high[chosen]] = low[chosen]
        groups, low, high = renamed[groups], renamed[low], renamed[high]
        kept = low != high
        ends = np.minimum(low, high)[kept], np.maximum(low, high)[kept]
        links = csr_array((sums.data[kept], ends), links.shape)
