"""Keep a list from saying one thing twice."""

from dataclasses import dataclass

from tcx.analyze.topics.arrays import Ints
from tcx.analyze.topics.reports import Reports
from tcx.analyze.topics.topic import Topic

_SAME_SHARE = 0.6
# Enough when one label contains the other.
_SAME_SHARE_IF_NESTED = 0.3


@dataclass(frozen=True, slots=True)
class Coverage:
    """A topic, and those of its stories that put it on the list."""

    topic: Topic
    stories: frozenset[int]

    @classmethod
    def of(cls, topic: Topic, rows: Ints, reports: Reports) -> "Coverage":
        return cls(topic, frozenset(reports.story[rows].tolist()))

    def repeats(self, earlier: "Coverage") -> bool:
        own, other = self.topic.key, earlier.topic.key
        share = _SAME_SHARE_IF_NESTED if own in other or other in own else _SAME_SHARE
        shared = len(self.stories & earlier.stories)
        return own == other or shared >= max(1, share * len(self.stories))
