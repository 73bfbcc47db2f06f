"""Cascades: a topic that appears in one domain, and only later in another."""

import math
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tcx.analyze.synthesis.citing import HANDFUL, Citer, counted, themes_first
from tcx.analyze.synthesis.spread import Spread
from tcx.analyze.topics.arrays import Ints
from tcx.analyze.topics.index import TopicIndex
from tcx.analyze.topics.overlap import Coverage, Shown
from tcx.analyze.topics.reports import Reports
from tcx.analyze.topics.topic import Kind, Topic
from tcx.model.findings import Finding

_DAYS_NEEDED = 14
_MIN_LAG_DAYS = 2
_MIN_LEADING_STORIES = 2
# An appearance is one only if the channels that carry it were watched this long without it.
_MIN_QUIET_DAYS = 5
# The most chance there may be that all the later domain's stories fell so late by accident.
_MOST_CHANCE = 0.2
_FRESH_DAYS = 14


@dataclass(frozen=True, slots=True)
class _Cascade:
    topic: Topic
    source: int
    target: int
    # The source's stories from before the target's first, and the target's. Oldest first.
    leading: Ints
    following: Ints
    # False if the topic may be older than its first story in the source.
    start_seen: bool
    quiet_days: int
    strength: float


def days_missing(reports: Reports) -> int:
    """History is as long as the typical channel's record, or as the rounds have been running."""
    if not reports.window.observations:
        return _DAYS_NEEDED
    typical = int(np.median(reports.observed.sum(axis=1)))
    first_round = min(found.entry.first_seen for found in reports.window.observations)
    return max(_DAYS_NEEDED - max(typical, (reports.window.now - first_round).days + 1), 0)


def cascading_effects(index: TopicIndex, citer: Citer) -> list[Finding]:
    finder = _Finder(index.reports)
    spread = Spread(index, np.ones(len(index.reports.age), dtype=bool))
    cascades = [
        cascade
        for position in spread.topics
        if (cascade := finder.best(index.topics[position], spread.by_domain(position)))
    ]
    # A single following publisher is thin evidence, shown only for want of better.
    firm = [cascade for cascade in cascades if index.reports.publishers(cascade.following) > 1]
    cascades = (
        [c for c in firm if c.start_seen] if days_missing(index.reports) else firm or cascades
    )
    cascades.sort(key=lambda cascade: -cascade.strength)
    # A company that was always there has not spread; it has only made other news.
    cascades = [c for c in cascades if c.start_seen or c.topic.kind is not Kind.NAME] or cascades
    cascades = themes_first(cascades, lambda cascade: cascade.topic.kind is Kind.NAME)
    shown = Shown()
    fresh = (c for c in cascades if shown.admit(Coverage.of(c.topic, c.following, index.reports)))
    return [_finding(cascade, index.reports, citer) for cascade in islice(fresh, HANDFUL)]


class _Finder:
    def __init__(self, reports: Reports) -> None:
        self._reports = reports
        published = np.zeros(reports.observed.shape, dtype=np.int64)
        np.add.at(published, (reports.channel, reports.age), 1)
        # Channel by age: the share of its entries from that day or later.
        self._share_since = published.cumsum(axis=1) / published.sum(axis=1, keepdims=True)

    def best(self, topic: Topic, by_domain: dict[int, Ints]) -> _Cascade | None:
        age = self._reports.age
        source = max(by_domain, key=lambda domain: age[by_domain[domain][0]])
        found = [
            cascade
            for target, following in by_domain.items()
            if (cascade := self._cascade(topic, source, by_domain[source], target, following))
        ]
        return max(found, key=lambda cascade: cascade.strength, default=None)

    def _cascade(
        self, topic: Topic, source: int, source_rows: Ints, target: int, following: Ints
    ) -> _Cascade | None:
        reports = self._reports
        start, arrival = int(reports.age[source_rows[0]]), int(reports.age[following[0]])
        if start - arrival < _MIN_LAG_DAYS:
            return None
        leading = source_rows[reports.age[source_rows] > arrival]
        earlier = topic.rows[reports.age[topic.rows] > arrival]
        if len(leading) < _MIN_LEADING_STORIES or reports.in_domain[earlier, target].any():
            return None
        quiet_days = self._days_watched(following, arrival + 1)
        in_between = quiet_days - self._days_watched(following, start + 1)
        chance = float(self._share_since[reports.channel[following], arrival].prod())
        if (
            quiet_days < _MIN_QUIET_DAYS
            or 2 * in_between < start - arrival
            or chance > _MOST_CHANCE
        ):
            return None
        start_seen = (
            reports.age[topic.rows[0]] - start < _MIN_LAG_DAYS
            and self._days_watched(source_rows, start + 1) >= _MIN_QUIET_DAYS
        )
        breadth = reports.publishers(following) * min(reports.publishers(leading), 4)
        strength = math.sqrt(breadth) * math.log1p(-math.log(max(chance, 1e-12)))
        strength *= (2 if start_seen else 1) * (1 if arrival < _FRESH_DAYS else 0.5)
        return _Cascade(topic, source, target, leading, following, start_seen, quiet_days, strength)

    def _days_watched(self, rows: Ints, from_age: int) -> int:
        """The days, that long ago or longer, on which most of these reports' channels were seen."""
        seen = self._reports.observed[self._reports.channel[rows], from_age:]
        return int(np.count_nonzero(2 * seen.sum(axis=0) > len(rows)))


def _finding(cascade: _Cascade, reports: Reports, citer: Citer) -> Finding:
    source, target = (reports.window.domains[d].name for d in (cascade.source, cascade.target))
    leading, following = cascade.leading, cascade.following
    start, arrival = int(reports.age[leading[0]]), int(reports.age[following[0]])
    began = (
        f"was first seen in {source} on {reports.day(start)}"
        if cascade.start_seen
        else f"was already in {source} on {reports.day(start)},"
    )
    text = (
        f"“{cascade.topic.label}” {began} and {counted(start - arrival, 'day')} later appeared in "
        f"{target}, on {reports.day(arrival)}. {source} had {counted(len(leading), 'story')} by "
        f"then; {target} has had {len(following)} since, from "
        f"{counted(reports.channels(following), 'channel')}, after "
        f"{counted(cascade.quiet_days, 'observed day')} with none. "
        "This is a sequence, not evidence of cause."
    )
    first = [int(leading[0]), int(following[0])]
    cited = [first[0], *citer.pick(leading[1:], 1), first[1], *citer.pick(following[1:], 2)]
    return citer.finding(text, cited, (cascade.source, cascade.target))
