"""Write a group of stories up as a development. Every sentence in it is a real headline."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

import numpy as np

from tcx.analyze.arrays import Floats
from tcx.analyze.coverage import Story, day_of, language_in, like_for_like
from tcx.analyze.excerpts import excerpt_of
from tcx.analyze.likeness import RETOLD, SUBJECT
from tcx.analyze.story_index import StoryIndex
from tcx.model.entries import Observation
from tcx.model.round import Development, DevelopmentStatus, SeriesPoint, Step

# A step is at least this share as like the other stories as they are on average.
_NEAR_THE_CORE = 0.7
# The further apart two stories are, the more alike they may be and still be two steps.
_RETOLD_PER_DAY = 0.05
_MOST_STEPS = 8
# Only a development's best covered stories can be steps, which bounds the work.
_STORIES_WEIGHED = 60
# Growth takes this ratio of reports, and a difference of this many standard errors.
_GROWTH_RATIO, _GROWTH_ERRORS = 1.5, 1.5
# A development is new if at most this share of its reports came before the recent days.
_NEW_SHARE = 0.1


def describe(
    index: StoryIndex,
    id: str,
    stories: Sequence[Story],
    domain_ids: list[str],
    weight: float,
    earlier: Development | None,
    recent_days: int,
) -> Development:
    """Return the development of these stories, which run oldest first."""
    window = index.window
    entries = [entry for story in stories for entry in story.publishers.values()]
    telling = _most_telling(index, stories)
    steps = {story: step_of(index, story) for story in telling}
    since = (window.now - timedelta(days=recent_days)).date().isoformat()
    title = min(
        telling, key=lambda story: (steps[story].gloss is not None, steps[story].date <= since)
    )
    languages = Counter(language_in(entry, window.channels) for entry in entries)
    first = min(
        [day_of(stories[0].observations[0].entry), *([earlier.first_date] if earlier else [])]
    )
    return Development(
        id=id,
        title=steps[title].title,
        status=_status(index, stories, recent_days),
        domain_ids=domain_ids,
        first_date=first,
        last_date=max(day_of(story.observations[-1].entry) for story in stories),
        stories=len(stories),
        publishers=len({name for story in stories for name in story.publishers}),
        languages=[language for language, _ in languages.most_common()],
        series=_series(index, stories),
        timeline=[steps[story] for story in sorted(steps, key=lambda s: (steps[s].date, s.began))],
        attention=round(weight, 3),
        story_ids=[story.id for story in stories],
    )


def _most_telling(index: StoryIndex, stories: Sequence[Story]) -> list[Story]:
    """Return the stories of the timeline, best first: well covered, central, and no retellings."""
    now = index.window.now
    stories = sorted(stories, key=lambda s: (len(s.publishers), s.peak), reverse=True)[
        :_STORIES_WEIGHED
    ]
    likeness, retold = index.likeness(stories, stories, SUBJECT), index.sameness(stories, stories)
    reach = np.array([len(story.publishers) for story in stories])
    days = np.array([(now - story.peak) / timedelta(days=1) for story in stories])
    shown = [index.shown_by(story).entry for story in stories]
    central = (likeness @ reach - likeness.diagonal() * reach) / np.maximum(reach.sum() - reach, 1)
    # A group's fringe is often on a neighbouring subject, so a step must be near its core.
    is_near = central >= _NEAR_THE_CORE * np.median(central)
    is_near[0] = True
    merit: Floats = (
        np.log2(reach)
        + 4 * central
        - 0.04 * days
        + [
            0.8 * index.is_readable(entry)
            - 1.5 * bool(index.fault(entry))
            - 0.5 * ("?" in entry.title)
            for entry in shown
        ]
    )
    chosen: list[int] = []
    for position in np.argsort(-merit.round(4), kind="stable").tolist():
        # A lone report within a day or so of a step is most likely that step again.
        is_echo = any(
            retold[position, step] >= RETOLD + _RETOLD_PER_DAY * abs(days[position] - days[step])
            or (reach[position] == 1 and abs(days[position] - days[step]) < 1)
            for step in chosen
        )
        if is_near[position] and not is_echo:
            chosen.append(position)
    # The latest step is what is new, so it always has a place.
    newest = min(chosen, key=lambda position: days[position])
    best = (
        chosen[:_MOST_STEPS]
        if newest in chosen[:_MOST_STEPS]
        else [*chosen[: _MOST_STEPS - 1], newest]
    )
    return [stories[position] for position in best]


def step_of(index: StoryIndex, story: Story, observation: Observation | None = None) -> Step:
    """Show the story by this report of it, or else by its best."""
    observation = observation or index.shown_by(story)
    entry = observation.entry
    others = [e.channel_id for e in story.publishers.values() if e.channel_id != entry.channel_id]
    readable = [found.entry for found in story.observations if index.is_readable(found.entry)]
    excerpt, quoted = excerpt_of(entry, readable) or (None, None)
    return Step(
        date=day_of(entry),
        title=entry.title,
        url=entry.url or None,
        channel_id=entry.channel_id,
        story_id=story.id,
        publishers=len(story.publishers),
        language=language_in(entry, index.window.channels),
        gloss=index.gloss(observation),
        other_channel_ids=others[: min(2, len(story.publishers) - 1)],
        excerpt=excerpt,
        excerpt_channel_id=quoted.channel_id if quoted else None,
        excerpt_url=quoted.url if quoted else None,
    )


def _status(index: StoryIndex, stories: Sequence[Story], recent_days: int) -> DevelopmentStatus:
    window = index.window
    entries = [entry for story in stories for entry in story.publishers.values()]
    start = window.now - timedelta(days=recent_days)
    if all(story.peak <= start for story in stories):
        return "over"
    recent, earlier = map(len, like_for_like(entries, window, recent_days))
    # With nothing to compare, it cannot be told whether the subject is new or only the store.
    if not recent:
        return "continuing"
    if sum(entry.published <= start for entry in entries) <= _NEW_SHARE * len(entries):
        return "new"
    is_clear = recent - earlier >= _GROWTH_ERRORS * math.sqrt(recent + earlier)
    return "growing" if is_clear and recent >= _GROWTH_RATIO * earlier else "continuing"


def _series(index: StoryIndex, stories: Sequence[Story]) -> list[SeriesPoint]:
    """Return the stories that began on each day, from the first such day to today."""
    window = index.window
    began = Counter(story.began.date() for story in stories)
    days = [
        min(began) + timedelta(days=n) for n in range((window.now.date() - min(began)).days + 1)
    ]
    return [
        SeriesPoint(
            date=day.isoformat(),
            stories=began[day],
            observed=day in began or any(day in seen for seen in window.observed_days.values()),
        )
        for day in days
    ]
