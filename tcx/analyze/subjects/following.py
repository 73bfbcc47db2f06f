"""Say what is new about a followed name."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from tcx.analyze.coverage import Story
from tcx.analyze.developments.describing import step_of
from tcx.analyze.likeness import EVENT, RETOLD
from tcx.analyze.story_index import StoryIndex
from tcx.analyze.subjects.finding import PASSING_MENTION, Mention, Mentions, spellings_met
from tcx.model.entries import Observation, Route, Window
from tcx.model.round import Development, Followed

_MOST_STORIES, _MOST_WEIGHED = 8, 40
# A report that we first see this long after it was published is no news.
_LATE = timedelta(days=3)
# A story is news again once its publishers have doubled, and grown by this many.
_LEAP_PUBLISHERS = 3
# A development is about the name if this share of its reports are.
_DEVELOPMENT_SHARE = 0.3


def describe_followed(
    name: str,
    mentions: Mentions,
    index: StoryIndex,
    index_of: Callable[[Window], StoryIndex],
    developments: Sequence[Development],
    since: datetime,
) -> Followed:
    """Return the name's stories that are new after `since`. `mentions` are rows of the window."""
    mentions = {row: own for row, own in mentions.items() if own.confidence > PASSING_MENTION}
    # Its own index has the stories that no domain wants, and only their reports about the name.
    own = index_of(_window_of(index.window, mentions))
    news = sorted(own.stories, key=lambda story: _merit(own, story), reverse=True)
    news = [story for story in news if _is_new(story, since)]
    news[:_MOST_WEIGHED] = _each_event_once(index, news[:_MOST_WEIGHED])
    shown = news[:_MOST_STORIES]
    last = None if news else max(own.stories, key=lambda story: story.peak, default=None)
    days = (index.window.now - index.window.observations[0].entry.published).days + 1
    return Followed(
        name=name,
        stories=[step_of(own, story) for story in shown],
        development_ids=[d.id for d in developments if _is_about(d, own, index)],
        more=len(news) - len(shown),
        latest=last and step_of(own, last),
        matched_on=spellings_met(mention.terms for mention in mentions.values()),
        note="" if news else "No new story." if last else f"No story in {days} days of news.",
    )


def _window_of(window: Window, mentions: Mentions) -> Window:
    return replace(
        window,
        observations=[_as_sure_as(window.observations[row], m) for row, m in mentions.items()],
        directions=None if window.directions is None else window.directions[list(mentions)],
    )


def _as_sure_as(observation: Observation, mention: Mention) -> Observation:
    """Give it the mention's confidence, so that a headline with the name shows its story."""
    routes = observation.routes or (Route("", 0, ()),)
    return replace(
        observation, routes=tuple(replace(r, confidence=mention.confidence) for r in routes)
    )


def _merit(own: StoryIndex, story: Story) -> tuple[bool, int, bool, float, datetime]:
    shown = own.shown_by(story)
    entry, sureness = shown.entry, shown.routes[0].confidence
    return not own.fault(entry), len(story.publishers), own.is_readable(entry), sureness, story.peak


def _is_new(story: Story, since: datetime) -> bool:
    entries = story.publishers.values()
    before = sum(e.first_seen <= since or e.published <= since - _LATE for e in entries)
    return not before or len(entries) >= max(2 * before, before + _LEAP_PUBLISHERS)


def _each_event_once(index: StoryIndex, stories: Sequence[Story]) -> list[Story]:
    """Leave out a story that retells a better one, as far as the round's own index can tell."""
    known = [index[story.id] for story in stories if story.id in index.position]
    if len(known) < 2:
        return list(stories)
    # Not `index.sameness`, to which a shared rare name counts most: these all share one.
    sameness = index.likeness(known, known, EVENT)
    retold = {story.id for at, story in enumerate(known) if (sameness[at, :at] >= RETOLD).any()}
    return [story for story in stories if story.id not in retold]


def _is_about(development: Development, own: StoryIndex, index: StoryIndex) -> bool:
    reports: Counter[StoryIndex] = Counter()
    for stories in (own, index):
        held = (id for id in development.story_ids if id in stories.position)
        reports[stories] = sum(len(stories[id].rows) for id in held)
    return development.status != "over" and reports[own] > _DEVELOPMENT_SHARE * reports[index]
