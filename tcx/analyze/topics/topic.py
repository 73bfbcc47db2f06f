"""A topic, and how fit its label is to be shown."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum

import numpy as np

from tcx.analyze.arrays import Ints
from tcx.analyze.topics.columns import Reports


class Kind(Enum):
    NAME = "name"
    PHRASE = "phrase"
    CONCEPT = "concept"
    # A recurring CJK word. Neither capitals nor a list can tell whether it is a name.
    WORD = "word"
    # It may be just a word. It is shown only if it appears from nowhere.
    DOUBTFUL = "doubtful"


_NARROWER_SHARE = 0.7
_NARROWER_REPORTS = 3

# How much a story counts when topics compete for a place.
WEIGHTS = {
    Kind.NAME: 1.0,
    Kind.CONCEPT: 0.8,
    Kind.PHRASE: 0.8,
    Kind.WORD: 0.35,
    Kind.DOUBTFUL: 0.0,
}


@dataclass(slots=True, eq=False)
class Topic:
    key: str
    label: str
    kind: Kind
    # The label, then the other spellings that are counted with it.
    terms: list[str]
    # The observations whose titles hold it, ascending.
    rows: Ints
    # For a concept: the phrases that name one case of it.
    narrower: tuple["Topic", ...] = ()

    def label_in(self, rows: Ints) -> str:
        """The label for these of its reports: a narrower phrase, if most of them use it."""
        least = max(_NARROWER_REPORTS, _NARROWER_SHARE * len(rows))
        usual = [case for case in self.narrower if np.isin(rows, case.rows).sum() >= least]
        return max(usual, key=lambda case: len(case.key), default=self).label

    @property
    def id(self) -> str:
        digest = hashlib.sha256(self.key.encode("utf-8", "surrogatepass")).hexdigest()
        return f"T-{digest[:10]}"

    @property
    def weight(self) -> float:
        return WEIGHTS[self.kind]

    @property
    def nameable(self) -> bool:
        return self.weight > 0


# Keep a list from saying one thing twice.

_SAME_SHARE = 0.6
# Enough when one label contains the other.
_SAME_SHARE_IF_NESTED = 0.3


@dataclass(frozen=True, slots=True)
class TopicStories:
    """A topic, and those of its stories that would put it on a list."""

    topic: Topic
    stories: frozenset[int]

    @classmethod
    def of(cls, topic: Topic, rows: Ints, reports: Reports) -> "TopicStories":
        return cls(topic, frozenset(reports.story[rows].tolist()))


class Shown:
    """What a list already says."""

    def __init__(self) -> None:
        self._keys: list[str] = []
        self._by_story: dict[int, list[int]] = defaultdict(list)

    def add(self, coverage: TopicStories) -> None:
        for story in coverage.stories:
            self._by_story[story].append(len(self._keys))
        self._keys.append(coverage.topic.key)

    def repeated(self, coverage: TopicStories) -> int | None:
        """The position of the first topic added that holds most of these stories."""
        shared = Counter(
            position for story in coverage.stories for position in self._by_story.get(story, ())
        )
        own = coverage.topic.key
        for position, count in sorted(shared.items()):
            nested = own in self._keys[position] or self._keys[position] in own
            if count >= (_SAME_SHARE_IF_NESTED if nested else _SAME_SHARE) * len(coverage.stories):
                return position
        return None

    def admit(self, coverage: TopicStories) -> bool:
        """Add it, unless it repeats what is there."""
        is_new = self.repeated(coverage) is None
        if is_new:
            self.add(coverage)
        return is_new
