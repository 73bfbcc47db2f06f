"""Tell a new subject from a known one, by what the window held before a story began.

Headlines are compared by their rare words.
"""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import chain

from tcx.model.entries import Entry, Observation, Window
from tcx.text.han_variants import SIMPLIFIED
from tcx.text.words import CJK, HAN, HANGUL, KATAKANA, THAI, character_runs, cosine, fold

CONCEPT_MARK = "#"
# A word's first letters stand for all its forms.
_STEM = re.compile(rf"([^\W_{CJK}{THAI}]{{3,6}})[^\W_{CJK}{THAI}]*")
_UNSPACED_RUN = re.compile(f"[{HAN}{KATAKANA}{HANGUL}{THAI}]{{2,}}")
# In a short record these would pass for rare words.
_FUNCTION_STEMS = frozenset(
    _STEM.findall(
        "the and for with without from that this has have will are was its after over into about "
        "says not but how why what can more than los las del que por con para una les des pour "
        "sur dans der die das und mit von"
    )
)
# Rarity is judged as if this many other headlines had been seen, so a small record still works.
_ASSUMED_HEADLINES = 200
# A term in more headlines than this finds no particular one.
_SEARCHABLE_HEADLINES = 40

# Term to weight, of length 1.
Vector = Mapping[str, float]

# With fewer days on record, finding nothing earlier shows nothing.
MIN_DAYS = 7
# Headlines kept for comparison in each domain, the newest first.
_HEADLINES_PER_DOMAIN = 800
# Reports closer together than this are more likely one event than a subject's past.
_SETTLING = timedelta(days=1)

likeness = cosine


@dataclass(frozen=True, slots=True)
class ConceptCount:
    """How often a lexicon concept has been in the news."""

    label: str
    # Stories that named it in a headline before this one began, and in the recent days.
    earlier: int
    recent: int


@dataclass(frozen=True, slots=True)
class Past:
    """What the window held on an entry's subject before its story began."""

    # Days before the story on which at least half of the channels were observed.
    days: int
    # The rarest lexicon concept in the title.
    topic: ConceptCount | None
    # The most alike earlier headline, and its likeness from 0 to 1.
    precedent: Entry | None
    likeness: float
    # Whether an earlier round listed that headline's story.
    precedent_listed: bool


class History:
    """The window's routed headlines and concepts, for looking up an entry's past."""

    def __init__(self, window: Window, recent_days: int) -> None:
        self._recent_from = window.now - timedelta(days=recent_days)
        self._listed_before = window.listed_before
        self._days = _days_on_record(window)
        began: dict[str, dict[str, datetime]] = defaultdict(dict)
        by_domain: dict[str, list[Observation]] = defaultdict(list)
        for observation in window.observations:
            if observation.routes:
                by_domain[observation.routes[0].domain_id].append(observation)
                for concept in _concepts_of(observation):
                    began[concept].setdefault(observation.story_id, observation.entry.published)
        self._began = {concept: sorted(times.values()) for concept, times in began.items()}
        self.headlines = Headlines(
            observation
            for routed in by_domain.values()
            for observation in routed[-_HEADLINES_PER_DOMAIN:]
        )

    def past(self, observation: Observation, domain_id: str, began: datetime) -> Past:
        """Return the past of an entry whose story began at `began`."""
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

    def _topic(self, label: str, began: datetime) -> ConceptCount:
        times = self._began.get(label, [])
        recent = len(times) - bisect_left(times, self._recent_from)
        return ConceptCount(label, bisect_left(times, began), recent)


class Headlines:
    """A set of headlines, indexed by their terms."""

    def __init__(self, observations: Iterable[Observation]) -> None:
        self._observations = list(observations)
        self._holders: dict[str, list[int]] = defaultdict(list)
        for position, observation in enumerate(self._observations):
            for term in _terms_of(observation):
                self._holders[term].append(position)
        self._vectors: dict[tuple[str, int], Vector] = {}

    def holding(self, term: str) -> int:
        """Count the headlines that have the term."""
        return len(self._holders.get(term, ()))

    def vector(self, observation: Observation, summary_characters: int = 0) -> Vector:
        """Weigh the terms of the title, and of the start of the summary, by their rarity."""
        key = observation.entry.entry_id, summary_characters
        vector = self._vectors.get(key)
        if vector is None:
            terms = _terms_of(observation, summary_characters)
            total = len(self._observations) + _ASSUMED_HEADLINES
            weights = [math.log(total / (1 + self.holding(term))) for term in terms]
            length = math.hypot(*weights)
            scaled = [weight / length for weight in weights]
            vector = self._vectors[key] = dict(zip(terms, scaled, strict=True))
        return vector

    def nearest_before(
        self, observation: Observation, before: datetime
    ) -> tuple[float, Observation | None]:
        """Return the most alike earlier headline of another story, after its likeness."""
        own = self.vector(observation)
        shared: dict[int, float] = defaultdict(float)
        for term, weight in own.items():
            holders = self._holders.get(term, ())
            if len(holders) <= _SEARCHABLE_HEADLINES:
                for position in holders:
                    shared[position] += weight
        for position in sorted(shared, key=shared.__getitem__, reverse=True):
            other = self._observations[position]
            if other.entry.published < before and other.story_id != observation.story_id:
                return cosine(own, self.vector(other)), other
        return 0.0, None


def _terms_of(observation: Observation, summary_characters: int = 0) -> tuple[str, ...]:
    """Return stems, pairs of unspaced characters, and the concepts, which cross languages."""
    title = fold(f"{observation.entry.title} {observation.entry.summary[:summary_characters]}")
    terms = _STEM.findall(title)
    for run in _UNSPACED_RUN.findall(title):
        terms += character_runs("".join(map(SIMPLIFIED.get, run, run)), 2)
    terms += [CONCEPT_MARK + concept for concept in _concepts_of(observation)]
    return tuple(dict.fromkeys(term for term in terms if term not in _FUNCTION_STEMS))


def _concepts_of(observation: Observation) -> tuple[str, ...]:
    routes = observation.routes
    return tuple(dict.fromkeys(concept for route in routes for concept in route.title_concepts))


def _days_on_record(window: Window) -> list[date]:
    """Return the days on which at least half of the channels were observed.

    A few slow feeds reach back for weeks on a first visit, and are no record of those weeks.
    """
    if not window.observations:
        return []
    first = min(observation.entry.published for observation in window.observations).date()
    channels = Counter(chain.from_iterable(window.observed_days.values()))
    most = max(channels.values(), default=0)
    return sorted(day for day, count in channels.items() if day >= first and 2 * count >= most)
