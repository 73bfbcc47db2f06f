"""Recurring patterns: topics that are active in several domains at once."""

import math
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tcx.analyze.signals.detect import SignalReport
from tcx.analyze.synthesis.citing import HANDFUL, Citer, counted, listed, themes_first
from tcx.analyze.synthesis.spread import Spread
from tcx.analyze.topics.arrays import Ints
from tcx.analyze.topics.index import TopicIndex
from tcx.analyze.topics.overlap import Coverage, Shown
from tcx.analyze.topics.topic import Kind, Topic
from tcx.model.findings import Finding

_MOST_DOMAINS = 4
_RISING_BONUS = 1.5


@dataclass(frozen=True, slots=True)
class _Pattern:
    topic: Topic
    by_domain: dict[int, Ints]
    strength: float

    @property
    def rows(self) -> Ints:
        return np.concatenate(list(self.by_domain.values()))


def recurring_patterns(index: TopicIndex, report: SignalReport, citer: Citer) -> list[Finding]:
    """Looks further back, and then at single stories, only while it has found nothing."""
    rising: dict[str, str] = {s.id: s.stage for s in report.signals if s.stage != "fading"}
    recent = report.basis.recent_days
    whole = max(recent, int(index.reports.age.max(initial=0)) + 1)
    for days, least in ((recent, 2), (whole, 2), (recent, 1), (whole, 1)):
        patterns = _distinct(_patterns(index, days, least, rising), index)
        if patterns:
            return [_finding(p, days, rising.get(p.topic.id), index, citer) for p in patterns]
    return []


def _patterns(index: TopicIndex, days: int, least: int, rising: dict[str, str]) -> list[_Pattern]:
    reports = index.reports
    spread = Spread(index, reports.age < days)
    patterns = []
    for position in spread.topics:
        topic = index.topics[position]
        active = {d: rows for d, rows in spread.by_domain(position).items() if len(rows) >= least}
        if len(active) < 2 or reports.publishers(np.concatenate(list(active.values()))) < least:
            continue
        breadth = sorted(math.sqrt(len(r) * reports.publishers(r)) for r in active.values())
        # What counts is its presence outside its home domain.
        strength = sum(map(math.sqrt, breadth[:-1]))
        strength *= _freshness(topic, days, index)
        strength *= _RISING_BONUS if topic.id in rising else 1
        patterns.append(_Pattern(topic, active, strength))
    patterns.sort(key=lambda pattern: -pattern.strength)
    return themes_first(patterns, lambda pattern: pattern.topic.kind is Kind.NAME)


def _freshness(topic: Topic, days: int, index: TopicIndex) -> float:
    """Up to 2 for a topic with more than its share of recent reports, and down to a half."""
    recent = index.reports.age < days
    lift = (np.count_nonzero(recent[topic.rows]) + 2) / (len(topic.rows) * recent.mean() + 2)
    return min(max(float(lift), 0.5), 2.0)


def _distinct(patterns: list[_Pattern], index: TopicIndex) -> list[_Pattern]:
    shown = Shown()
    fresh = (p for p in patterns if shown.admit(Coverage.of(p.topic, p.rows, index.reports)))
    return list(islice(fresh, HANDFUL))


def _finding(
    pattern: _Pattern, days: int, stage: str | None, index: TopicIndex, citer: Citer
) -> Finding:
    reports = index.reports
    main = list(pattern.by_domain.items())[:_MOST_DOMAINS]
    parts = [f"{len(rows)} in {reports.window.domains[domain].name}" for domain, rows in main]
    rest = len(pattern.rows) - sum(len(rows) for _, rows in main)
    if rest:
        parts.append(f"{rest} elsewhere")
    text = (
        f"“{pattern.topic.label_in(pattern.rows)}” was active in {len(pattern.by_domain)} domains "
        f"in the last {counted(days, 'day')}, with {counted(len(pattern.rows), 'story')} from "
        f"{counted(reports.channels(pattern.rows), 'channel')}: {listed(parts)}."
    )
    if stage:
        text += f" It is a confirmed signal, {stage}."
    each = 2 if len(main) == 2 else 1
    cited = [row for _, rows in main for row in citer.pick(rows, each)]
    return citer.finding(text, cited, pattern.by_domain)
