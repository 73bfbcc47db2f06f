"""Learn from a window which reports tend to spread, to rank those that have not spread yet."""

from collections import defaultdict
from datetime import timedelta
from statistics import fmean

import numpy as np
from scipy.special import expit

from tcx.analyze.arrays import Floats, number
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import SUBJECT
from tcx.analyze.story_index import StoryIndex

# A story that stayed in one language has spread this far, beside one that crossed into another.
_AT_HOME = 0.25
# A channel's record is full when this share of its stories spread. So many lone ones are assumed.
_FULL_RECORD, _UNSEEN_STORIES = 1 / 3, 15
# The ridge of the regression, and the scale of what it expects of the log of a story's publishers.
_CAUTION, _SCALE = 20, 0.06
_RECENT, _MOST_COMPARED, _RELATED = timedelta(days=4), 3000, 0.1


def channel_records(index: StoryIndex) -> dict[Story, float]:
    """Rate each story, from 0 to 1, by how far its channels' stories in its domain spread.

    Within a domain, so that a daily's world news does not vouch for its health tips.
    """

    def keys(story: Story) -> list[tuple[str, str]]:
        return [
            (entry.channel_id, next(iter(story.domains))) for entry in story.publishers.values()
        ]

    spread: dict[tuple[str, str], list[float]] = defaultdict(list)
    for story in index.stories:
        has_crossed = len(set(index.languages(story))) > 1
        went = 1.0 if has_crossed else _AT_HOME * (len(story.publishers) > 1)
        for key in keys(story):
            spread[key].append(went)
    records = {
        key: min(1.0, sum(own) / (len(own) + _UNSEEN_STORIES) / _FULL_RECORD)
        for key, own in spread.items()
    }
    return {story: fmean([records[key] for key in keys(story)]) for story in index.stories}


def softness(index: StoryIndex) -> dict[Story, float]:
    """Rate each story, from 0 to 1, by how unlike its domain's widely reported ones it reads.

    That sinks tips, ceremonies and local colour in any language. It matters less the more
    publishers a story really has.
    """
    if not index.stories or (meaning := index.vectors.meaning) is None:
        return dict.fromkeys(index.stories, 0.0)
    reach = np.array([len(story.publishers) for story in index.stories])
    domains, _ = number(next(iter(story.domains)) for story in index.stories)

    def within_domain(values: Floats) -> Floats:
        return values - (np.bincount(domains, values) / np.bincount(domains))[domains]

    spread = meaning.T @ meaning + _CAUTION * np.eye(meaning.shape[1])
    slopes = np.linalg.solve(spread, meaning.T @ within_domain(np.log(reach)))
    rates = expit(-within_domain(meaning @ slopes) / _SCALE) / reach
    return dict(zip(index.stories, rates.round(3).tolist(), strict=True))


def talk(index: StoryIndex) -> dict[Story, float]:
    """Return for each recent story how many recent ones of other channels are on its subject."""
    recent = [story for story in index.stories if index.window.now - story.peak < _RECENT]
    recent = recent[-_MOST_COMPARED:]
    if not recent:
        return {}
    one, other = np.nonzero(np.triu(index.likeness(recent, recent, SUBJECT) > _RELATED, 1))
    channels, _ = number(story.observations[0].entry.channel_id for story in recent)
    positions = index.positions(recent)
    # Talk is looser than a timeline, so a small chance counts for more.
    chances = np.sqrt(index.pairs.same_subject(positions[one], positions[other]))
    chances *= channels[one] != channels[other]
    counts = np.bincount(np.append(one, other), np.tile(chances, 2), len(recent))
    return dict(zip(recent, counts.round(3).tolist(), strict=True))
