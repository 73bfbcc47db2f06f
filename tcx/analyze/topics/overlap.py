"""Keep a list from saying one thing twice."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from tcx.analyze.topics.arrays import Ints
from tcx.analyze.topics.reports import Reports
from tcx.analyze.topics.topic import Topic

_SAME_SHARE = 0.6
# Enough when one label contains the other.
_SAME_SHARE_IF_NESTED = 0.3


@dataclass(frozen=True, slots=True)
class Coverage:
    """A topic, and those of its stories that would put it on a list."""

    topic: Topic
    stories: frozenset[int]

    @classmethod
    def of(cls, topic: Topic, rows: Ints, reports: Reports) -> "Coverage":
        return cls(topic, frozenset(reports.story[rows].tolist()))


class Shown:
    """What a list already says."""

    def __init__(self) -> None:
        self._keys: list[str] = []
        self._by_story: dict[int, list[int]] = defaultdict(list)

    def add(self, coverage: Coverage) -> None:
        for story in coverage.stories:
            self._by_story[story].append(len(self._keys))
        self._keys.append(coverage.topic.key)

    def repeated(self, coverage: Coverage) -> int | None:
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

    def admit(self, coverage: Coverage) -> bool:
        """Add it, unless it repeats what is there."""
        is_new = self.repeated(coverage) is None
        if is_new:
            self.add(coverage)
        return is_new
