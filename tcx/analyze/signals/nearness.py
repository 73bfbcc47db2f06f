"""Find the stories of any date that are like a development.

Linking favours stories that are recent and close in time, so its groups alone would look like
rises. This measure is blind to dates.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, hstack

from tcx.analyze.arrays import Ints, blocks_of
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import SUBJECT
from tcx.analyze.meaning import Directions
from tcx.analyze.story_index import StoryIndex

# The least mean likeness to a group's stories.
_NEAR = 0.2
_STORIES_AT_ONCE = 5000


def near_each(index: StoryIndex, groups: Sequence[Sequence[Story]]) -> list[list[Story]]:
    """Return the stories near each group. A member, too, must be near the group's other stories."""
    near: list[list[Story]] = [[] for _ in groups]
    if not groups:
        return near
    members = index.positions(story for group in groups for story in group)
    sizes = np.array([len(group) for group in groups])
    group_of = np.repeat(np.arange(len(groups)), sizes)
    adding = csr_array((np.ones(len(members), np.float32), (group_of, np.arange(len(members)))))
    meaning, words = _vectors(index, members)
    sum_meaning, sum_words = (adding @ meaning).T, csr_array((adding @ words).T)
    to_itself = np.einsum("ij,ij->i", meaning, meaning) + words.multiply(words).sum(axis=1)
    for block in blocks_of(len(index.stories), _STORIES_AT_ONCE):
        meaning, words = _vectors(index, np.arange(block.start, block.stop))
        summed = meaning @ sum_meaning + (words @ sum_words).toarray()
        is_near = summed >= _NEAR * sizes
        here = (members >= block.start) & (members < block.stop)
        own = members[here] - block.start, group_of[here]
        is_near[own] = summed[own] - to_itself[here] >= _NEAR * (sizes[own[1]] - 1)
        for story, group in np.argwhere(is_near).tolist():
            near[group].append(index.stories[block.start + story])
    return near


def _vectors(index: StoryIndex, positions: Ints) -> tuple[Directions, csr_array]:
    """Return rows whose plain products are likeness, so that a group's rows can be added up."""
    rows = index.vectors.rows(positions, SUBJECT)
    return rows.meaning, hstack((rows.terms, rows.names), format="csr")
