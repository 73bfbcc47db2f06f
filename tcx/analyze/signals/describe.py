"""Write a topic up as a Signal: its counts, domains, daily series and evidence."""

from typing import Literal

import numpy as np

from tcx.analyze.signals.comparison import Comparison
from tcx.analyze.signals.trends import Trend
from tcx.analyze.topics.arrays import Ints, first_of_each
from tcx.analyze.topics.index import TopicIndex
from tcx.analyze.topics.topic import Topic
from tcx.model.config import AnalysisSettings
from tcx.model.signals import SeriesPoint, Signal

_MOST_EVIDENCE = 6
_MOST_TERMS = 8
_MOST_DOMAINS = 3
# Of the entries in the topic's main domain.
_FURTHER_DOMAIN_SHARE = 0.4


class Describer:
    def __init__(self, index: TopicIndex, comparison: Comparison, settings: AnalysisSettings):
        self._index = index
        self._reports = index.reports
        self._comparison = comparison
        self._days = settings.recent_days + settings.baseline_days
        self._observed = [bool(day.any()) for day in index.reports.observed.T]

    def telling_rows(self, trend: Trend) -> Ints:
        """The reports that show the trend: the recent ones, or for a fading topic the earlier."""
        rows = self._index.topics[trend.topic].rows
        recent = self._comparison.is_recent[rows]
        return rows[~recent if trend.stage == "fading" else recent]

    def domains(self, rows: Ints) -> list[int]:
        """The domains that hold a good part of these reports, best first."""
        best = self._reports.domain[rows]
        held = self._reports.in_domain[rows].sum(axis=0)
        score = held + np.bincount(best[best >= 0], minlength=len(held)) / 2
        order = np.argsort(-score, kind="stable")[:_MOST_DOMAINS].tolist()
        floor = max(2, _FURTHER_DOMAIN_SHARE * held.max(initial=0))
        return [d for rank, d in enumerate(order) if held[d] >= (floor if rank else 1)]

    def trend(self, trend: Trend, domains: list[int], also: list[str]) -> Signal:
        """Its counts are those that were tested. `also` names the topics that it stands for."""
        topic = self._index.topics[trend.topic]
        status: Literal["confirmed", "unconfirmed"]
        status = "confirmed" if trend.confirmed else "unconfirmed"
        counted = self._comparison.rows(trend.topic)
        plain = self._signal(topic, counted, self.telling_rows(trend), domains)
        terms = dict.fromkeys([plain.label, topic.label, *also, *topic.terms])
        return plain.model_copy(
            update={
                "terms": list(terms)[:_MOST_TERMS],
                "stage": trend.stage,
                "status": status,
                "p_value": _rounded(trend.p_value),
                "q_value": _rounded(trend.q_value),
                "tested_days": trend.days,
            }
        )

    def most_covered(self, topic: Topic, domain: int, cited: Ints) -> Signal:
        """Its counts are those of every channel, within the domain."""
        reports = self._reports
        rows = topic.rows[reports.in_domain[topic.rows, domain]][::-1]
        counted = rows[first_of_each(np.zeros_like(rows), reports.story[rows])]
        signal = self._signal(topic, counted, cited, [domain])
        channels = reports.channels(rows[self._comparison.is_recent[rows]])
        return signal.model_copy(update={"recent_channels": channels})

    def _signal(self, topic: Topic, counted: Ints, cited: Ints, domains: list[int]) -> Signal:
        reports = self._reports
        counted = counted[reports.age[counted] < self._days]
        recent = counted[self._comparison.is_recent[counted]]
        label = topic.label_in(cited)
        if len(on_topic := cited[reports.domain[cited] >= 0]):
            cited = on_topic
        return Signal(
            id=topic.id,
            label=label,
            terms=list(dict.fromkeys([label, *topic.terms]))[:_MOST_TERMS],
            stage="steady",
            status="most_covered",
            domain_ids=[reports.window.domains[domain].id for domain in domains],
            recent_stories=len(recent),
            recent_channels=reports.channels(recent),
            baseline_stories=len(counted) - len(recent),
            expected_stories=round(self._comparison.expectation(counted), 2),
            p_value=None,
            q_value=None,
            series=self._series(counted),
            evidence=[reports.cite(row) for row in reports.varied(cited, _MOST_EVIDENCE)],
        )

    def _series(self, counted: Ints) -> list[SeriesPoint]:
        reports = self._reports
        stories = np.bincount(reports.age[counted], minlength=self._days).tolist()
        return [
            SeriesPoint(
                date=reports.day(age).isoformat(),
                stories=stories[age],
                observed=self._observed[age] or stories[age] > 0,
            )
            for age in reversed(range(self._days))
        ]


def _rounded(chance: float) -> float:
    return float(f"{chance:.3g}")
