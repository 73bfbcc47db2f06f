"""Fill each domain's watch list: what may be rising, and else what is most covered."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from tcx.analyze.arrays import Floats, Mask, count_distinct
from tcx.analyze.signals.significance import BaselineComparison
from tcx.analyze.signals.writing import Move, SignalWriter
from tcx.analyze.topics.mining import TopicIndex
from tcx.analyze.topics.topic import Kind, Shown, Topic, TopicStories
from tcx.model.round import Signal

_MIN_STORIES = 3
# A topic that belongs this much less to one domain than to another is left to the other.
_LEAST_FOCUS_SHARE = 0.5


class WatchList:
    """`shown` holds what the signals have said, and takes in what is listed here."""

    def __init__(
        self, index: TopicIndex, comparison: BaselineComparison, writer: SignalWriter, shown: Shown
    ) -> None:
        self._index = index
        self._reports = index.reports
        self._comparison = comparison
        self._writer = writer
        self._shown = shown
        self._nameable = np.flatnonzero(index.weight[index.topic])

    def build(
        self, risers: Sequence[Move], signals: Sequence[Signal], size: int, can_test: bool
    ) -> list[Signal]:
        """Return up to `size` a domain. `risers` failed a rule, and run strongest first."""
        domains = self._reports.window.domains
        lists: list[list[Signal]] = [[] for _ in domains]
        half = (size + 1) // 2
        for move in risers:
            own = lists[move.domains[0]]
            if (
                len(own) < half
                and move.trend.topic.kind is not Kind.WORD
                and len(move.stories) >= _MIN_STORIES
                and self._reports.publishers(move.rows) > 1
                and self._shown.admit(TopicStories.of(move.trend.topic, move.rows, self._reports))
            ):
                own.append(self._writer.trend(move, move.domains[:1]))
        # Once changes can be tested, what is merely much covered only fills a near-empty list.
        wanted = half if can_test else size
        said = Counter(signal.domain_ids[0] for signal in signals)
        for position, (domain, own) in enumerate(zip(domains, lists, strict=True)):
            current = self._current(position)
            if (room := wanted - len(own) - said[domain.id]) > 0 and current.any():
                own += self._most_covered(position, current, room)
                if not own and not said[domain.id]:
                    own.append(self._leading_story(position, current))
        return [signal for own in lists for signal in own]

    def _current(self, domain: int) -> Mask:
        """Select the domain's recent rows, or all of them if none is recent."""
        held: Mask = self._reports.in_domain[:, domain]
        recent = held & self._comparison.is_recent
        return recent if recent.any() else held

    def _most_covered(self, domain: int, current: Mask, room: int) -> Iterator[Signal]:
        index, reports = self._index, self._reports
        mentions = self._nameable[current[index.row[self._nameable]]]
        position, row = index.topic[mentions], index.row[mentions]
        stories = count_distinct(position, reports.story[row], len(index.topics))
        publishers = count_distinct(position, reports.publisher[row], len(index.topics))
        focus = index.focus[:, domain]
        # The geometric mean keeps one channel's flood, and one much copied story, from the top.
        score: Floats = index.weight * np.sqrt(stories * publishers) * focus
        score[focus < _LEAST_FOCUS_SHARE * index.focus.max(axis=1, initial=0)] = 0
        score[(stories < _MIN_STORIES) | (publishers < 2)] = 0
        ranked = np.argsort(-score, kind="stable")[: np.count_nonzero(score)].tolist()
        # Themes go first, or the same companies would fill every list.
        for topic in sorted(
            (index.topics[n] for n in ranked), key=lambda topic: not topic.is_theme
        ):
            rows = topic.rows[current[topic.rows]]
            if self._shown.admit(TopicStories.of(topic, rows, reports)):
                yield self._writer.most_covered(topic, domain, rows, self._comparison)
                if not (room := room - 1):
                    return

    def _leading_story(self, domain: int, current: Mask) -> Signal:
        """Return the most covered story, for a domain whose few entries share no topic."""
        reports = self._reports
        rows = np.flatnonzero(current)
        story = Counter(reports.story[rows[::-1]].tolist()).most_common(1)[0][0]
        rows = rows[reports.story[rows] == story]
        key = f"{reports.window.domains[domain].id} {reports.window.observations[rows[0]].story_id}"
        topic = Topic(key, "", Kind.PHRASE, [], rows)
        return self._writer.most_covered(topic, domain, rows, self._comparison)
