"""Find the stories that each domain may list, and tell new events from those already listed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import IntEnum

import numpy as np

from tcx.analyze.coverage import Story
from tcx.analyze.importance import Effect, Importance, total
from tcx.analyze.likeness import RETOLD, concepts_of
from tcx.analyze.story_index import StoryIndex
from tcx.model.entries import Observation
from tcx.model.formats import round_day

# A route this sure is clearly about its domain.
CLEAR_CONFIDENCE = 0.5
# For each place in a list, so many stories have their wording read: the new, and the listed.
_READ_PER_PLACE = 8
# Coverage has leapt when it has grown by this factor and by this many publishers.
_LEAP_FACTOR, _LEAP_PUBLISHERS = 1.5, 2
# A story like a listed one is a next step, and no retelling, if it comes this much later and is
# widely reported.
_SEQUEL_AFTER = timedelta(days=1.5)


class Tier(IntEnum):
    """The order in which candidates are offered. A later tier only fills gaps."""

    NEW = 0
    # No news event, not clearly about the domain, or wanted by the domain that it belongs to first.
    DOUBTFUL = 1
    REPEAT = 2
    FUTURE_DATED = 3


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    """A story that a domain may list."""

    story: Story
    domain_id: str
    # The reports that may show it, best first.
    reports: Sequence[Observation]
    effects: list[Effect]
    # The round that first listed the event, under this story or another.
    listed_in: str | None
    is_update: bool
    tier: Tier

    @property
    def importance(self) -> float:
        return total(self.effects)

    @property
    def worth(self) -> float:
        """Return the importance before it is kept within its range."""
        return sum(effect.change for effect in self.effects)


def find_candidates(
    index: StoryIndex, importance: Importance, lookback_days: int, places: int
) -> list[Candidate]:
    """Return each domain's most promising stories."""
    window = index.window
    earliest = window.now - timedelta(days=lookback_days)

    def listable(story: Story, reports: Sequence[Observation]) -> list[Observation]:
        # The sample decides which lone reports are heard; wider coverage speaks for itself.
        channels = window.answered if story.carriers > 1 else window.sampled
        return [
            r for r in reports if r.entry.channel_id in channels and r.entry.published >= earliest
        ]

    offered: dict[str, list[Story]] = defaultdict(list)
    for story in index.stories:
        if listable(story, story.observations):
            for rank, (domain_id, confidence) in enumerate(story.domains.items()):
                if rank == 0 or confidence >= CLEAR_CONFIDENCE:
                    offered[domain_id].append(story)
    shortlist = [
        (domain.id, story)
        for domain in window.domains
        for story in _most_promising(index, importance, offered[domain.id], domain.id, places)
    ]
    before = _listed_before(index, [story for _, story in shortlist])
    candidates = []
    for (domain_id, story), earlier in zip(shortlist, before, strict=True):
        listed_in = window.listed_before[earlier.id] if earlier else None
        is_update = bool(
            earlier
            and listed_in
            and _has_leapt(story, earlier, round_day(listed_in), window.now.date())
        )
        reports, fault = listable(story, index.by_merit(story)), importance.fault(story)
        if reports[0].entry.date_source == "future":
            tier = Tier.FUTURE_DATED
        elif listed_in and not is_update:
            tier = Tier.REPEAT
        else:
            # For a widely reported event, a doubtful route only lowers the importance.
            is_clear = story.domains[domain_id] >= CLEAR_CONFIDENCE or story.is_widely_reported
            tier = Tier.NEW if is_clear and not fault else Tier.DOUBTFUL
        if not (fault and listed_in):
            effects = importance.effects(story, domain_id, is_update=is_update)
            candidates.append(
                Candidate(story, domain_id, reports, effects, listed_in, is_update, tier)
            )
    return _home_first(candidates, places)


def _home_first(candidates: Sequence[Candidate], places: int) -> list[Candidate]:
    """Let a story's first domain have it, unless it is too weak to be listed there."""

    def is_home(candidate: Candidate) -> bool:
        return candidate.domain_id == next(iter(candidate.story.domains))

    counts: Counter[str] = Counter()
    wanted = set()
    for candidate in sorted(filter(is_home, candidates), key=lambda own: (own.tier, -own.worth)):
        counts[candidate.domain_id] += 1
        if counts[candidate.domain_id] <= places and candidate.tier == Tier.NEW:
            wanted.add(candidate.story)
    return [
        replace(own, tier=max(own.tier, Tier.DOUBTFUL))
        if own.story in wanted and not is_home(own)
        else own
        for own in candidates
    ]


def _most_promising(
    index: StoryIndex, importance: Importance, stories: list[Story], domain_id: str, places: int
) -> list[Story]:
    """Shortlist by coverage and age alone, with room for many channels and concepts."""
    size = _READ_PER_PLACE * places
    seen: Counter[str] = Counter()

    def promise(story: Story) -> float:
        if len(story.publishers) == 1:
            # Nothing tells most lone reports apart but their age and route, which are quick to see.
            days = (index.window.now - story.peak) / timedelta(days=1)
            return importance.promise(story) * story.domains[domain_id] / (1 + max(0, days - 1))
        return total(importance.effects(story, domain_id, quick=True))

    fresh, surplus, listed = [], [], []
    for story in sorted(stories, key=promise, reverse=True):
        first = story.observations[0]
        kinds = [first.entry.channel_id, *concepts_of(first)]
        if story.id in index.window.listed_before:
            listed.append(story)
        elif len(story.publishers) > 1 or all(seen[kind] < size // 4 for kind in kinds):
            seen.update(kinds)
            fresh.append(story)
        else:
            surplus.append(story)
    return (fresh + surplus)[:size] + listed[: size // 2]


def _listed_before(index: StoryIndex, stories: Sequence[Story]) -> list[Story | None]:
    """Return for each story the listed one that told its event: itself, another, or None."""
    listed_before = index.window.listed_before
    listed = [story for story in index.stories if story.id in listed_before]
    if not listed or not stories:
        return [None] * len(stories)
    likeness = index.sameness(stories, listed)
    found: list[Story | None] = []
    for story, alike in zip(stories, likeness, strict=True):
        retold = [
            listed[at] for at in sorted(np.flatnonzero(alike >= RETOLD), key=lambda at: -alike[at])
        ]
        if story.is_widely_reported:
            retold = [other for other in retold if story.peak - other.peak < _SEQUEL_AFTER]
        found.append(story if story.id in listed_before else next(iter(retold), None))
    return found


def _has_leapt(story: Story, earlier: Story, listed_on: date, today: date) -> bool:
    """Tell whether tonight's reports complete a leap in the coverage of an event listed before.

    Each leap is measured from the last, by the days on which the reports were first seen.
    """
    first_seen: dict[str, date] = {}
    for publisher, entry in (*story.publishers.items(), *earlier.publishers.items()):
        day = entry.first_seen.date()
        first_seen[publisher] = min(day, first_seen.get(publisher, day))
    days = sorted(first_seen.values())
    level, leapt_on = max(1, sum(day <= listed_on for day in days)), None
    for day in sorted({day for day in days if day > listed_on}):
        count = sum(other <= day for other in days)
        if count >= max(_LEAP_FACTOR * level, level + _LEAP_PUBLISHERS):
            level, leapt_on = count, day
    return leapt_on == today
