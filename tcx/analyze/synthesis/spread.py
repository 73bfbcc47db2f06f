"""How a topic's stories are spread over the domains."""

import numpy as np

from tcx.analyze.topics.arrays import Ints, Mask, distinct, first_of_each
from tcx.analyze.topics.index import TopicIndex
from tcx.analyze.topics.topic import Kind


class Spread:
    """Each story of a topic, once: by its first report, under that report's best domain.

    So one story on the boundary of two domains never passes for activity in both.
    """

    def __init__(self, index: TopicIndex, included: Mask) -> None:
        reports = self._reports = index.reports
        clear = np.array([t.nameable and t.kind is not Kind.WORD for t in index.topics], dtype=bool)
        wanted = clear[index.topic] & included[index.row] & (reports.domain[index.row] >= 0)
        topic, row = index.topic[wanted], index.row[wanted]
        first = np.sort(first_of_each(topic, reports.story[row]))
        self._topic, self._row = topic[first], row[first]
        width = max(len(reports.window.domains), 1)
        pairs = distinct(self._topic * width + reports.domain[self._row])
        # The positions of the topics that have stories in several domains.
        self.topics: list[int] = np.flatnonzero(np.bincount(pairs // width) >= 2).tolist()

    def by_domain(self, topic: int) -> dict[int, Ints]:
        """Oldest first within a domain, and the domain with most stories first."""
        low, high = np.searchsorted(self._topic, (topic, topic + 1))
        rows = self._row[low:high]
        domain = self._reports.domain[rows]
        found = {position: rows[domain == position] for position in distinct(domain).tolist()}
        return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))
