"""Write a group of stories up as a development. Every sentence in it is a real headline."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import timedelta

from tcx.analyze.coverage import Story, day_of, language_in, like_for_like, reports_of
from tcx.analyze.developments.timeline import most_telling
from tcx.analyze.excerpts import excerpt_of
from tcx.analyze.story_index import StoryIndex
from tcx.model.entries import Observation
from tcx.model.round import Development, DevelopmentStatus, SeriesPoint, Step

# Growth takes this ratio of reports, and a difference of this many standard errors.
_GROWTH_RATIO, _GROWTH_ERRORS = 1.5, 1.5
# A development is new if at most this share of its reports came before the recent days.
_NEW_SHARE = 0.1


def describe(
    index: StoryIndex,
    id: str,
    fits: Mapping[Story, float],
    domain_ids: list[str],
    weight: float,
    earlier: Development | None,
    recent_days: int,
) -> Development:
    """Return the development of these stories, which run oldest first, each with its fit."""
    window, stories = index.window, list(fits)
    reports = reports_of(stories)
    telling = most_telling(index, fits)
    steps = {story: step_of(index, story) for story in telling}
    since = (window.now - timedelta(days=recent_days)).date().isoformat()
    title = min(
        telling, key=lambda story: (steps[story].gloss is not None, steps[story].date <= since)
    )
    languages = Counter(language_in(entry, window.channels) for _, entry in reports)
    # A lone report at the fringe says nothing of when the subject began.
    began = next(story for story in stories if story in steps or len(story.publishers) > 1)
    first = min([day_of(began.observations[0].entry), *([earlier.first_date] if earlier else [])])
    return Development(
        id=id,
        title=steps[title].title,
        status=_status(index, stories, recent_days),
        domain_ids=domain_ids,
        first_date=first,
        last_date=max(day_of(story.observations[-1].entry) for story in stories),
        stories=len(stories),
        publishers=len(dict(reports)),
        languages=[language for language, _ in languages.most_common()],
        series=_series(index, stories),
        timeline=[steps[story] for story in sorted(steps, key=lambda s: (steps[s].date, s.began))],
        attention=round(weight, 3),
        story_ids=[story.id for story in stories],
    )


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
        continued=story.rows[-1] < index[story.id].rows[-1],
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
