"""Each domain's watch list: its unconfirmed risers, then its most covered topics."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from tcx.analyze.signals.describe import Describer
from tcx.analyze.signals.trends import Trend
from tcx.analyze.topics.arrays import Floats, Ints, Mask, count_distinct
from tcx.analyze.topics.index import TopicIndex
from tcx.analyze.topics.overlap import Coverage, Shown
from tcx.analyze.topics.topic import Kind, Topic
from tcx.model.config import AnalysisSettings
from tcx.model.signals import Signal

_RISER_P = 0.04
_RISER_MIN_STORIES = _COVERED_MIN_STORIES = 3
# A topic that belongs this much less to one domain than to another is left to the other.
_GUEST_SHARE = 0.5
_LONGEST_HEADLINE = 80


class WatchList:
    def __init__(
        self,
        index: TopicIndex,
        describer: Describer,
        signalled: Sequence[Coverage],
        settings: AnalysisSettings,
    ) -> None:
        self._index = index
        self._reports = index.reports
        self._describer = describer
        self._settings = settings
        self._signalled = Shown()
        for coverage in signalled:
            self._signalled.add(coverage)
        self._is_word = np.array([topic.kind is Kind.WORD for topic in index.topics], bool)
        self._is_concept = np.array([topic.kind is Kind.CONCEPT for topic in index.topics], bool)
        self._taken = {coverage.topic.key for coverage in signalled}

    def build(self, trends: Sequence[Trend]) -> list[Signal]:
        risers: dict[int, list[Trend]] = {}
        for trend in filter(self._may_be_rising, trends):
            for domain in self._describer.domains(self._describer.telling_rows(trend))[:1]:
                risers.setdefault(domain, []).append(trend)
        # A riser is kept for its own domain.
        reserved = {trend.topic: domain for domain, found in risers.items() for trend in found}
        return [
            signal
            for domain in range(len(self._reports.window.domains))
            for signal in self._of_domain(domain, risers.get(domain, []), reserved)
        ]

    def _may_be_rising(self, trend: Trend) -> bool:
        if trend.confirmed or trend.stage == "fading" or trend.p_value > _RISER_P:
            return False
        rows = self._describer.telling_rows(trend)
        rows = rows[self._reports.domain[rows] >= 0]
        return (
            self._index.topics[trend.topic].kind is not Kind.WORD
            and self._reports.stories(rows) >= _RISER_MIN_STORIES
            and self._reports.publishers(rows) >= 2
        )

    def _of_domain(
        self, domain: int, risers: list[Trend], reserved: dict[int, int]
    ) -> list[Signal]:
        size = self._settings.watch_per_domain
        current = self._current(domain)
        if not size or not current.any():
            return []
        shown = Shown()
        signals: list[Signal] = []

        def admit(topic: Topic, rows: Ints) -> bool:
            coverage = Coverage.of(topic, rows, self._reports)
            is_told = topic.key in self._taken or self._signalled.repeated(coverage) is not None
            if is_told or not shown.admit(coverage):
                return False
            self._taken.add(topic.key)
            return True

        for trend in risers:
            topic = self._index.topics[trend.topic]
            if len(signals) < (size + 1) // 2 and admit(topic, self._describer.telling_rows(trend)):
                signals.append(self._describer.trend(trend, [domain], []))
        for position, is_thin in self._names_rationed(self._most_covered(domain, current)):
            if len(signals) == size or (is_thin and signals):
                break
            topic = self._index.topics[position]
            rows = topic.rows[current[topic.rows]]
            if reserved.get(position, domain) == domain and admit(topic, rows):
                signals.append(self._describer.most_covered(topic, domain, rows))
        return signals or [self._leading_story(domain, current)]

    def _names_rationed(self, ranked: Iterable[tuple[int, bool]]) -> list[tuple[int, bool]]:
        """The same companies and leaders would fill every list, so most wait for the themes."""
        topics = list(ranked)
        names = [
            position for position, _ in topics if self._index.topics[position].kind is Kind.NAME
        ]
        waiting = set(names[(self._settings.watch_per_domain + 1) // 2 :])
        return sorted(topics, key=lambda topic: (topic[1], not topic[1] and topic[0] in waiting))

    def _current(self, domain: int) -> Mask:
        """The domain's recent reports, or all of them if none is recent."""
        held: Mask = self._reports.in_domain[:, domain]
        recent = held & (self._reports.age < self._settings.recent_days)
        return recent if recent.any() else held

    def _most_covered(self, domain: int, current: Mask) -> Iterator[tuple[int, bool]]:
        """Topics, best first, each with whether it is only better than an empty list."""
        index, reports = self._index, self._reports
        mentions = current[index.row]
        topic, row = index.topic[mentions], index.row[mentions]
        stories = count_distinct(topic, reports.story[row], len(index.topics))
        publishers = count_distinct(topic, reports.publisher[row], len(index.topics))
        focus = index.focus[:, domain]
        # The geometric mean keeps one channel's flood, and one much copied story, from the top.
        score: Floats = index.weight * np.sqrt(stories * publishers) * focus
        score[focus < _GUEST_SHARE * index.focus.max(axis=1, initial=0)] = 0
        ranked = np.argsort(-score, kind="stable")[: np.count_nonzero(score)]
        shared = (stories >= 2) | (publishers >= 2)
        fair = np.where(self._is_word, publishers >= 2, shared | self._is_concept)
        # One outlet's favourite name says little, but its many papers on a known topic do.
        is_broad = (publishers >= 2) | (self._is_concept & (stories >= 2 * _COVERED_MIN_STORIES))
        covered = fair & is_broad & (stories >= _COVERED_MIN_STORIES)
        order = np.lexsort((~shared[ranked], ~fair[ranked], ~covered[ranked]))
        return ((position, not covered[position]) for position in ranked[order].tolist())

    def _leading_story(self, domain: int, current: Mask) -> Signal:
        """For a domain whose few entries share no topic: its most covered story, by headline."""
        reports = self._reports
        rows = np.flatnonzero(current)
        story = Counter(reports.story[rows[::-1]].tolist()).most_common(1)[0][0]
        rows = rows[reports.story[rows] == story]
        lead = reports.window.observations[rows[0]]
        title = lead.entry.title
        label = title if len(title) <= _LONGEST_HEADLINE else title[: _LONGEST_HEADLINE - 1] + "…"
        key = f"{reports.window.domains[domain].id} {lead.story_id}"
        topic = Topic(key, label, Kind.PHRASE, [label], rows)
        return self._describer.most_covered(topic, domain, rows)
