"""Tell a new subject from a known one, by what the window held before a story began."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import chain

from tcx.analyze.coverage import Story
from tcx.analyze.likeness import EVENT, concepts_of
from tcx.analyze.story_index import StoryIndex
from tcx.model.entries import Entry, Window

# With fewer days on record, finding nothing earlier shows nothing.
MIN_DAYS = 7
# Reports closer together than this are more likely one event than a subject's past.
_SETTLING = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class ConceptCount:
    """How often a lexicon concept has been in the news."""

    label: str
    # Stories that named it in a headline before this one began, and in the recent days.
    earlier: int
    recent: int


@dataclass(frozen=True, slots=True)
class Past:
    """What the window held on a story's subject before it began."""

    # Days before the story on which at least half of the channels were observed.
    days: int
    # The rarest lexicon concept in its titles.
    topic: ConceptCount | None
    # The most alike earlier story's headline, and its likeness.
    precedent: Entry | None
    likeness: float


def pasts_of(index: StoryIndex, stories: Sequence[Story], recent_days: int) -> list[Past]:
    """Return the past of each of these stories."""
    if not stories:
        return []
    recent_from = index.window.now - timedelta(days=recent_days)
    days = _days_on_record(index.window)
    began: dict[str, list[datetime]] = defaultdict(list)
    for story in index.stories:
        for concept in _concepts(story):
            began[concept].append(story.began)
    starts = [story.began for story in index.stories]
    likeness = index.likeness(stories, index.stories, EVENT)
    pasts = []
    for story, alike in zip(stories, likeness, strict=True):
        topics = [
            ConceptCount(
                label,
                earlier=bisect_left(began[label], story.began),
                recent=len(began[label]) - bisect_left(began[label], recent_from),
            )
            for label in _concepts(story)
        ]
        earlier = alike[: bisect_left(starts, story.began - _SETTLING)]
        nearest = index.stories[int(earlier.argmax())] if len(earlier) else None
        pasts.append(
            Past(
                days=bisect_left(days, story.began.date()),
                topic=min(topics, key=lambda topic: topic.earlier, default=None),
                precedent=index.shown_by(nearest).entry if nearest else None,
                likeness=float(earlier.max(initial=0)),
            )
        )
    return pasts


def _concepts(story: Story) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(map(concepts_of, story.observations))))


def _days_on_record(window: Window) -> list[date]:
    """Return the days on which at least half of the channels were observed.

    A few slow feeds reach back for weeks on a first visit, and are no record of those weeks.
    """
    first = min(observation.entry.published for observation in window.observations).date()
    channels = Counter(chain.from_iterable(window.observed_days.values()))
    most = max(channels.values(), default=0)
    return sorted(day for day, count in channels.items() if day >= first and 2 * count >= most)
