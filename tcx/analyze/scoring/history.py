"""What the window held on an entry's subject before its story began."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import chain
from operator import attrgetter

from tcx.analyze.scoring.headlines import Headlines, concepts_of
from tcx.model.entries import Entry, Observation
from tcx.model.window import Window

# With fewer days on record, finding nothing earlier shows nothing.
MIN_DAYS = 7
# Headlines kept for comparison in each domain, the newest first.
_HEADLINES_PER_DOMAIN = 800
# Reports closer together than this are more likely one event than a subject's past.
_SETTLING = timedelta(days=1)
_published = attrgetter("entry.published")


@dataclass(frozen=True, slots=True)
class Topic:
    label: str
    # Stories that named it in a headline before this one began, and in the recent days.
    earlier: int
    recent: int


@dataclass(frozen=True, slots=True)
class Past:
    # Days before the story on which at least half of the channels were observed.
    days: int
    # The rarest lexicon concept in the title.
    topic: Topic | None
    # The most alike earlier headline, and its likeness from 0 to 1.
    precedent: Entry | None
    likeness: float
    # Whether an earlier round listed that headline's story.
    precedent_listed: bool


class History:
    def __init__(self, window: Window, recent_days: int) -> None:
        self._recent_from = window.now - timedelta(days=recent_days)
        self._listed_before = window.listed_before
        self._days = _days_on_record(window)
        began: dict[str, dict[str, datetime]] = defaultdict(dict)
        by_domain: dict[str, list[Observation]] = defaultdict(list)
        for observation in window.observations:
            if observation.routes:
                by_domain[observation.routes[0].domain_id].append(observation)
                for concept in concepts_of(observation):
                    began[concept].setdefault(observation.story_id, observation.entry.published)
        self._began = {concept: sorted(times.values()) for concept, times in began.items()}
        self.headlines = Headlines(
            observation
            for routed in by_domain.values()
            for observation in routed[-_HEADLINES_PER_DOMAIN:]
        )

    def past(self, observation: Observation, domain_id: str, began: datetime) -> Past:
        own = [route for route in observation.routes if route.domain_id == domain_id]
        topics = [self._topic(label, began) for route in own for label in route.title_concepts]
        likeness, precedent = self.headlines.nearest_before(observation, began - _SETTLING)
        return Past(
            days=bisect_left(self._days, began.date()),
            topic=min(topics, key=lambda topic: topic.earlier, default=None),
            precedent=precedent.entry if precedent else None,
            likeness=likeness,
            precedent_listed=precedent is not None and precedent.story_id in self._listed_before,
        )

    def _topic(self, label: str, began: datetime) -> Topic:
        times = self._began.get(label, [])
        recent = len(times) - bisect_left(times, self._recent_from)
        return Topic(label, bisect_left(times, began), recent)


def _days_on_record(window: Window) -> list[date]:
    """A few slow feeds reach back for weeks on a first visit, and are no record of those weeks."""
    if not window.observations:
        return []
    first = min(map(_published, window.observations)).date()
    channels = Counter(chain.from_iterable(window.observed_days.values()))
    most = max(channels.values(), default=0)
    return sorted(day for day, count in channels.items() if day >= first and 2 * count >= most)
