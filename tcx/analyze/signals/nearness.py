"""Find the stories of any date that are like a development.

Linking favours stories that are recent and close in time, so its groups alone would look like
rises. This measure is blind to dates.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.arrays import blocks_of
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import SUBJECT, Rows, likeness_of, with_names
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
    own = index.vectors.rows(members, SUBJECT)
    sums = Rows(*(adding @ part for part in own))
    others = Rows(*(total[group_of] - part for total, part in zip(sums, own, strict=True)))
    rest = np.einsum("ij,ij->i", own.meaning, others.meaning)
    rest += own.terms.multiply(others.terms).sum(axis=1)
    within = with_names(rest, own.names.multiply(others.names).sum(axis=1), SUBJECT)
    within /= sizes[group_of] - 1
    for block in blocks_of(len(index.stories), _STORIES_AT_ONCE):
        rows = index.vectors.rows(np.arange(block.start, block.stop), SUBJECT)
        likeness = likeness_of(rows, sums, SUBJECT) / sizes
        here = (members >= block.start) & (members < block.stop)
        likeness[members[here] - block.start, group_of[here]] = within[here]
        for story, group in np.argwhere(likeness >= _NEAR).tolist():
            near[group].append(index.stories[block.start + story])
    return near
