"""Choose the stories that tell a development: well covered, central, and no retellings."""

from collections.abc import Mapping
from datetime import timedelta

import numpy as np

from tcx.analyze.coverage import Story
from tcx.analyze.developments.waves import waves_of
from tcx.analyze.likeness import RETOLD
from tcx.analyze.story_index import StoryIndex, is_commentary, is_plain
from tcx.model.round import TIMELINE_STEPS

# Only a development's best covered stories can be steps, which bounds the work.
_STORIES_WEIGHED = 60
# The further apart two stories are, the more alike they may be and still be two steps.
_RETOLD_PER_DAY, _WIDELY_RETOLD_PER_DAY = 0.08, 0.3
# A group's fringe is often on a neighbouring subject, so a step needs this share of the mean fit.
_FIT = 0.6
# A story with this many publishers is an event, which a lone report may follow up but seldom began.
_AN_EVENT = 6
# Reports that the reader cannot read count this much.
_UNREADABLE = 0.4
# Commentary, and a small story that the reader cannot read, only fill a timeline up to this length.
_SMALL, _FEW_STEPS = 3, 2


def most_telling(index: StoryIndex, fits: Mapping[Story, float]) -> list[Story]:
    """Return the stories of the timeline, or waves of them, best first.

    `fits` are as `link_stories` gives them.
    """
    stories = sorted(fits, key=lambda story: (len(story.publishers), fits[story]), reverse=True)
    del stories[_STORIES_WEIGHED:]
    reach = np.array([len(story.publishers) for story in stories])
    fit = np.array([fits[story] for story in stories])
    days = np.array([(index.window.now - story.peak) / timedelta(days=1) for story in stories])
    readers = np.array([sum(map(index.is_readable, own.publishers.values())) for own in stories])
    shown = [index.shown_by(story).entry for story in stories]
    no_news = [bool(index.fault(entry)) or index.traits(entry).scholarly for entry in shown]
    flaws = 2.0 * np.array(no_news) + 0.7 * np.array([not is_plain(e.title) for e in shown])
    merit = (
        np.log2(np.where(readers, reach + readers, _UNREADABLE * reach))
        + 2 * fit
        - 0.04 * days
        - flaws
    )
    is_near = fit >= _FIT * np.average(fit, weights=reach)
    if reach.max() >= _AN_EVENT:
        is_near &= (reach > 1) | (days <= days[reach >= _SMALL].max())
    is_near[merit.argmax()] = True
    sameness = index.sameness(stories, stories, chance=0.5)

    def retells(story: int, step: int) -> bool:
        apart = abs(days[story] - days[step])
        is_wide = stories[story].is_widely_reported and stories[step].is_widely_reported
        allowed = RETOLD + apart * (_WIDELY_RETOLD_PER_DAY if is_wide else _RETOLD_PER_DAY)
        # A lone report within a day of a step is most likely that step again.
        is_echo = (reach[story] == 1 and apart < 1) or index.says_again(shown[story], shown[step])
        return bool(is_echo or sameness[story, step] >= allowed)

    chosen: list[int] = []
    steps: list[Story] = []
    for story in np.argsort(-merit.round(4), kind="stable").tolist():
        is_faint = reach[story] <= _SMALL and not readers[story]
        is_filler = is_faint or no_news[story] or is_commentary(shown[story].title)
        is_wanted = is_near[story] and not (is_filler and len(steps) >= _FEW_STEPS)
        if is_wanted and not any(retells(story, step) for step in chosen):
            chosen.append(story)
            steps += waves_of(index, stories[story])
    # The latest step is what is new, so it always has a place.
    newest = max(steps, key=lambda step: step.peak)
    if newest not in steps[:TIMELINE_STEPS]:
        steps[TIMELINE_STEPS - 1] = newest
    return steps[:TIMELINE_STEPS]
