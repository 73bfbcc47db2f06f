"""A topic, and a list of topics that does not say one thing twice."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum

import numpy as np

from tcx.analyze.arrays import Ints
from tcx.analyze.topics.columns import Reports

_NARROWER_SHARE = 0.7
_NARROWER_REPORTS = 3

_SAME_SHARE = 0.6
# Enough when one label contains the other.
_SAME_SHARE_IF_NESTED = 0.3


class Kind(Enum):
    """What sort of thing a label is."""

    NAME = "name"
    PHRASE = "phrase"
    CONCEPT = "concept"
    # A recurring CJK word. Neither capitals nor a list can tell whether it is a name.
    WORD = "word"
    # It may be just a word. It is shown only if it appears from nowhere.
    DOUBTFUL = "doubtful"
    # The stories of a development, whatever their words. It has no label.
    DEVELOPMENT = "development"


# How much a story counts when topics compete for a place.
WEIGHTS = {
    Kind.NAME: 1.0,
    Kind.CONCEPT: 0.8,
    Kind.PHRASE: 0.8,
    Kind.WORD: 0.35,
    Kind.DOUBTFUL: 0.0,
    Kind.DEVELOPMENT: 0.0,
}


@dataclass(slots=True, eq=False)
class Topic:
    """A name, phrase or concept, and the titles that hold it."""

    key: str
    label: str
    kind: Kind
    # The label, then the other spellings that are counted with it.
    terms: list[str]
    # The observations whose titles hold it, ascending.
    rows: Ints
    # For a concept: the phrases that name one case of it.
    narrower: tuple["Topic", ...] = ()
    # For a name that has taken in a shorter one: that one's key. Kimi K3 has the id of Kimi.
    short_key: str = ""

    def label_in(self, rows: Ints) -> str:
        """Return the label for these of its rows: a narrower phrase, if most of them use it."""
        least = max(_NARROWER_REPORTS, _NARROWER_SHARE * len(rows))
        usual = [case for case in self.narrower if np.isin(rows, case.rows).sum() >= least]
        return max(usual, key=lambda case: len(case.key), default=self).label

    @property
    def id(self) -> str:
        digest = hashlib.sha256(
            (self.short_key or self.key).encode("utf-8", "surrogatepass")
        ).hexdigest()
        return f"T-{digest[:10]}"

    @property
    def weight(self) -> float:
        return WEIGHTS[self.kind]

    @property
    def is_theme(self) -> bool:
        return self.kind in (Kind.CONCEPT, Kind.PHRASE)

    @property
    def nameable(self) -> bool:
        return self.weight > 0


@dataclass(frozen=True, slots=True)
class TopicStories:
    """A topic, and those of its stories that would put it on a list."""

    topic: Topic
    stories: frozenset[int]

    @classmethod
    def of(cls, topic: Topic, rows: Ints, reports: Reports) -> "TopicStories":
        return cls(topic, frozenset(reports.story[rows].tolist()))


class Shown:
    """The topics that a list already has, with their stories."""

    def __init__(self) -> None:
        self._keys: list[str] = []
        self._by_story: dict[int, list[int]] = defaultdict(list)

    def add(self, candidate: TopicStories) -> None:
        for story in candidate.stories:
            self._by_story[story].append(len(self._keys))
        self._keys.append(candidate.topic.key)

    def repeated(self, candidate: TopicStories) -> int | None:
        """Return the position of the first topic that is this one, or has most of its stories."""
        if (own := candidate.topic.key) in self._keys:
            return self._keys.index(own)
        shared = Counter(
            position for story in candidate.stories for position in self._by_story.get(story, ())
        )
        for position, count in sorted(shared.items()):
            nested = own in self._keys[position] or self._keys[position] in own
            if count >= (_SAME_SHARE_IF_NESTED if nested else _SAME_SHARE) * len(candidate.stories):
                return position
        return None

    def admit(self, candidate: TopicStories) -> bool:
        """Add the topic unless it repeats one that is there. Return whether it was added."""
        is_new = self.repeated(candidate) is None
        if is_new:
            self.add(candidate)
        return is_new
