"""Write a trend, or a much covered topic, up as a Signal with the event that drove it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, islice

import numpy as np

from tcx.analyze.arrays import Ints, first_of_each
from tcx.analyze.coverage import Story, cite
from tcx.analyze.developments.describing import step_of
from tcx.analyze.signals.significance import BaselineComparison
from tcx.analyze.signals.subjects import Subject, Subjects, home_of, reach
from tcx.analyze.signals.trends import Trend
from tcx.analyze.topics.mining import TopicIndex
from tcx.analyze.topics.topic import Kind, Topic
from tcx.model.entries import Observation
from tcx.model.round import Development, SeriesPoint, Signal

_MOST_EVIDENCE = 6
_MOST_TERMS, _NAMES_OF_A_DEVELOPMENT = 8, 3
_MOST_DOMAINS = 3
# A further domain needs this share of the entries in the topic's main domain.
_FURTHER_DOMAIN_SHARE = 0.4
# A name that has moved this many-fold is news in itself, if its stories keep to one domain.
_LEAP, _ONE_DOMAIN_SHARE = 5, 2 / 3


@dataclass(frozen=True)
class Move:
    """A trend, the rows that show it, and their subjects."""

    trend: Trend
    rows: Ints
    subjects: list[Subject]
    domains: list[int]

    @cached_property
    def stories(self) -> list[Story]:
        return [story for subject in self.subjects for story in subject.stories]

    @property
    def is_one_subject(self) -> bool:
        is_most = 2 * len(self.subjects[0].stories) >= len(self.stories)
        return is_most or self.trend.topic.kind is Kind.DEVELOPMENT

    @property
    def development(self) -> Development | None:
        """Return the listed development that most of it is about."""
        return self.subjects[0].development if self.is_one_subject else None

    @property
    def failed(self) -> str | None:
        """Return the rule that it failed: one of the test's, or that a name must mean one thing."""
        trend, count = self.trend, len(self.stories)
        if trend.topic.kind is not Kind.NAME:
            return trend.failed
        if self._has_two_senses():
            return "the name stands for two things"
        domains = Counter(map(home_of, self.stories))
        low, high = sorted((trend.recent, trend.expected))
        has_leapt = high >= _LEAP * low and max(domains.values()) >= _ONE_DOMAIN_SHARE * count
        if trend.stage == "emerging" or self.is_one_subject or has_leapt:
            return trend.failed
        return "its stories are on unrelated subjects"

    def _has_two_senses(self) -> bool:
        """Tell whether two sets of linked stories, each a third of all, share no domain."""
        parts: dict[tuple[int, str], list[Story]] = defaultdict(list)
        for number, subject in enumerate(self.subjects):
            for story in subject.stories:
                parts[number, home_of(story)].append(story)
        least = max(len(self.stories) / 3, 2)
        domains = [
            {id for story in part for id in story.domains}
            for part in parts.values()
            if len(part) >= least
        ]
        return any(one.isdisjoint(other) for one, other in combinations(domains, 2))


class SignalWriter:
    """Gives a topic its counts, domains, daily series, driver and evidence."""

    def __init__(self, topics: TopicIndex, subjects: Subjects, days: int) -> None:
        self._topics = topics
        self._reports = reports = topics.reports
        self._subjects = subjects
        self._index = subjects.index
        self._days = days
        self._observed = [bool(day.any()) for day in reports.observed.T]

    def examine(self, trend: Trend) -> Move | None:
        """Find what is behind the trend. Return None if that is off topic, or is not listed."""
        reports, rows = self._reports, trend.topic.rows
        rows = rows[np.isin(reports.story[rows], reports.story[trend.counted])]
        # A fall is shown by the stories that there used to be.
        shown = rows[(reports.age[rows] < trend.tested_days) != (trend.stage == "fading")]
        routed = shown[reports.domain[shown] >= 0]
        if 4 * len(routed) <= len(shown):
            return None
        subjects = self._subjects.of(routed)
        if trend.topic.kind is Kind.DEVELOPMENT:
            if not (development := subjects[0].development):
                return None
            trend = replace(trend, topic=replace(trend.topic, key=development.id))
        return Move(trend, routed, subjects, self._domains(routed))

    def _domains(self, rows: Ints) -> list[int]:
        """Return the domains that hold a good part of these rows, best first."""
        held = self._reports.in_domain[rows].sum(axis=0)
        score = held + np.bincount(self._reports.domain[rows], minlength=len(held)) / 2
        order = np.argsort(-score, kind="stable")[:_MOST_DOMAINS].tolist()
        floor = max(2, _FURTHER_DOMAIN_SHARE * held.max())
        return [d for rank, d in enumerate(order) if not rank or held[d] >= floor]

    def trend(self, move: Move, domains: list[int], also: Sequence[str] = ()) -> Signal:
        """Return a signal with the counts that were tested. `also` names the topics merged in."""
        trend, topic = move.trend, move.trend.topic
        plain = self._signal(
            topic, trend.counted, trend.counted_days, move.rows, move.subjects, domains
        )
        if topic.kind is Kind.DEVELOPMENT:
            names = [*also, *self._topics.labels_in(move.rows)[:_NAMES_OF_A_DEVELOPMENT]]
        else:
            names = [plain.label, topic.label, *also, *topic.terms]
        return plain.model_copy(
            update={
                "terms": list(dict.fromkeys(names))[:_MOST_TERMS] or [plain.label],
                "stage": trend.stage,
                "status": "unconfirmed" if move.failed else "confirmed",
                "unconfirmed_because": move.failed,
                "expected_stories": round(trend.expected, 2),
                "p_value": float(f"{trend.p_value:.3g}"),
                "q_value": float(f"{trend.q_value:.3g}"),
                "tested_days": trend.tested_days,
                "scheduled": self._subjects.scheduled(move.rows),
            }
        )

    def most_covered(
        self, topic: Topic, domain: int, cited: Ints, comparison: BaselineComparison
    ) -> Signal:
        """Return a watch list entry with the counts of every channel, within the domain."""
        reports = self._reports
        rows = topic.rows[reports.in_domain[topic.rows, domain]][::-1]
        rows = rows[reports.age[rows] < self._days]
        counted = rows[first_of_each(np.zeros_like(rows), reports.story[rows])]
        subjects = self._subjects.of(cited)
        signal = self._signal(topic, counted, comparison.recent_days, cited, subjects, [domain])
        return signal.model_copy(
            update={
                "recent_channels": reports.channels(rows[comparison.is_recent[rows]]),
                "expected_stories": round(comparison.expectation(counted), 2),
            }
        )

    def _signal(
        self,
        topic: Topic,
        counted: Ints,
        days: int,
        cited: Ints,
        subjects: list[Subject],
        domains: list[int],
    ) -> Signal:
        reports = self._reports
        recent = counted[reports.age[counted] < days]
        evidence = self._evidence(topic, subjects)
        driver = step_of(self._index, self._index[evidence[0].story_id], evidence[0])
        label = topic.label_in(cited) or driver.title
        development = subjects[0].development
        return Signal(
            id=topic.id,
            kind="development" if topic.kind is Kind.DEVELOPMENT else "topic",
            label=label,
            terms=list(dict.fromkeys([label, *topic.terms]))[:_MOST_TERMS],
            stage="steady",
            status="most_covered",
            domain_ids=[reports.window.domains[domain].id for domain in domains],
            counted_days=days,
            recent_stories=len(recent),
            recent_channels=reports.channels(recent),
            baseline_stories=len(counted) - len(recent),
            expected_stories=0,
            p_value=None,
            q_value=None,
            series=self._series(counted),
            evidence=[cite(observation.entry) for observation in evidence],
            driver=driver,
            development_id=development.id if development else None,
            driver_stories=len(subjects[0].stories),
        )

    def _evidence(self, topic: Topic, subjects: list[Subject]) -> list[Observation]:
        """Return a report of each of the best stories, those on the leading subject first."""
        lead, *others = subjects
        if topic.kind is Kind.NAME and 2 * len(lead.stories) >= len(others):
            # Elsewhere the name may mean something else.
            others = [subject for subject in others if subject.domain_id == lead.domain_id]
        rest = {story: own for subject in others for story, own in subject.stories.items()}
        found = self._best_reports(lead.stories) + self._best_reports(rest)
        # A channel gets a second place only when each has had one.
        seen: Counter[str] = Counter()
        turns = []
        for observation in found:
            turns.append(seen[observation.entry.channel_id])
            seen[observation.entry.channel_id] += 1
        return [found[n] for n in np.argsort(turns, kind="stable")[:_MOST_EVIDENCE].tolist()]

    def _best_reports(self, stories: dict[Story, list[Observation]]) -> list[Observation]:
        """Return a report of each leading story: plain, readable, well covered ones first."""
        index, merits = self._index, []
        for story, own in islice(stories.items(), 2 * _MOST_EVIDENCE):
            report = index.for_the_reader([o for o in index.by_merit(story) if o in own])[0]
            is_plain = not index.fault(report.entry) and "?" not in report.entry.title
            merit = reach(story, own) * (1 + is_plain) * (1 + index.is_readable(report.entry))
            merits.append((merit, report))
        return [report for _, report in sorted(merits, key=lambda pair: -pair[0])]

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
