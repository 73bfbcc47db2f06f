"""Turn a window's trends into its signals and its watch list.

Confirmed trends that rest on the same stories become one signal. Each domain's watch list then
takes its unconfirmed risers and its most covered topics.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from tcx.analyze.arrays import Floats, Ints, Mask, count_distinct, first_of_each
from tcx.analyze.signals.significance import MIN_BASELINE_DAYS, BaselineComparison
from tcx.analyze.signals.trends import Trend, find_trends
from tcx.analyze.topics.columns import Reports
from tcx.analyze.topics.mining import TopicIndex
from tcx.analyze.topics.topic import Kind, Shown, Topic, TopicStories
from tcx.model.entries import Window
from tcx.model.round import SeriesPoint, Signal, SignalBasis
from tcx.model.settings import AnalysisSettings

# The size of one signal.
_MOST_EVIDENCE = 6
_MOST_TERMS = 8
_MOST_DOMAINS = 3
# A further domain needs this share of the entries in the topic's main domain.
_FURTHER_DOMAIN_SHARE = 0.4

# The watch list.
_RISER_P = 0.04
_RISER_MIN_STORIES = _COVERED_MIN_STORIES = 3
# A topic that belongs this much less to one domain than to another is left to the other.
_LEAST_FOCUS_SHARE = 0.5
_LONGEST_HEADLINE = 80

# A topic whose moving stories are mostly off topic has moved for reasons outside the domains.
_MIN_ROUTED_SHARE = 0.25
_MOST_PER_DOMAIN = 25


@dataclass(frozen=True, slots=True)
class SignalReport:
    """The signals, the watch list, and how much history they rest on."""

    # Emerging and rising ones, strongest first; then the fading ones.
    signals: list[Signal]
    # In domain order. Each names one domain.
    watch: list[Signal]
    basis: SignalBasis


@dataclass(slots=True)
class _TrendGroup:
    """A confirmed trend, and the weaker ones that rest on the same stories."""

    trend: Trend
    coverage: TopicStories
    members: list[TopicStories] = field(default_factory=list)

    def add(self, trend: Trend, coverage: TopicStories) -> None:
        """Add a trend. A fuller name (a model with its version) leads if most stories use it."""
        lead = self.coverage
        is_fuller = coverage.topic.kind is Kind.NAME and lead.topic.key in coverage.topic.key
        if is_fuller and 2 * len(coverage.stories) > len(lead.stories):
            self.trend, self.coverage, coverage = trend, coverage, lead
        self.members.append(coverage)


def detect_signals(window: Window, topics: TopicIndex, settings: AnalysisSettings) -> SignalReport:
    """Return the signals and the watch list. `topics` must be the index of this window."""
    comparison = BaselineComparison(topics, settings)
    trends, tested = find_trends(topics, comparison, settings)
    builder = _SignalBuilder(topics, comparison, settings)
    groups = _group([trend for trend in trends if trend.confirmed], topics, builder)
    signals = list(_strongest(groups, builder))
    basis = _describe_basis(topics.reports, comparison, settings, tested)
    if left_out := len(groups) - len(signals):
        note = f"{basis.note} Signals left out, beyond {_MOST_PER_DOMAIN} a domain: {left_out}."
        basis = basis.model_copy(update={"note": note})
    signalled = [coverage for group in groups for coverage in (group.coverage, *group.members)]
    watch = _WatchList(topics, builder, signalled, settings).build(trends)
    return SignalReport(signals, watch, basis)


class _SignalBuilder:
    """Writes a topic up as a Signal: its counts, domains, daily series and evidence."""

    def __init__(
        self, index: TopicIndex, comparison: BaselineComparison, settings: AnalysisSettings
    ):
        self._index = index
        self._reports = index.reports
        self._comparison = comparison
        self._days = settings.recent_days + settings.baseline_days
        self._observed = [bool(day.any()) for day in index.reports.observed.T]

    def evidence_rows(self, trend: Trend) -> Ints:
        """Return the rows that show the trend: recent ones, or earlier ones if it is fading."""
        rows = self._index.topics[trend.topic].rows
        recent = self._comparison.is_recent[rows]
        return rows[~recent if trend.stage == "fading" else recent]

    def domains(self, rows: Ints) -> list[int]:
        """Return the domains that hold a good part of these rows, best first."""
        best = self._reports.domain[rows]
        held = self._reports.in_domain[rows].sum(axis=0)
        score = held + np.bincount(best[best >= 0], minlength=len(held)) / 2
        order = np.argsort(-score, kind="stable")[:_MOST_DOMAINS].tolist()
        floor = max(2, _FURTHER_DOMAIN_SHARE * held.max(initial=0))
        return [d for rank, d in enumerate(order) if held[d] >= (floor if rank else 1)]

    def trend(self, trend: Trend, domains: list[int], also: list[str]) -> Signal:
        """Build a signal with the counts that were tested. `also` names the topics merged in."""
        topic = self._index.topics[trend.topic]
        status: Literal["confirmed", "unconfirmed"]
        status = "confirmed" if trend.confirmed else "unconfirmed"
        counted = self._comparison.rows(trend.topic)
        plain = self._signal(topic, counted, self.evidence_rows(trend), domains)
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
        """Build a watch list entry with the counts of every channel, within the domain."""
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


def _group(confirmed: list[Trend], index: TopicIndex, builder: _SignalBuilder) -> list[_TrendGroup]:
    """Group the confirmed trends that rest on the same stories, dropping off-topic ones."""
    groups: list[_TrendGroup] = []
    shown = Shown()
    # The better kinds of label get the first chance to lead.
    for trend in sorted(confirmed, key=lambda trend: index.weight[trend.topic] < 0.5):
        rows = builder.evidence_rows(trend)
        if (index.reports.domain[rows] >= 0).mean() < _MIN_ROUTED_SHARE:
            continue
        coverage = TopicStories.of(index.topics[trend.topic], rows, index.reports)
        position = shown.repeated(coverage)
        if position is None:
            shown.add(coverage)
            groups.append(_TrendGroup(trend, coverage))
        else:
            groups[position].add(trend, coverage)
    return groups


def _strongest(groups: list[_TrendGroup], builder: _SignalBuilder) -> Iterator[Signal]:
    """Yield each group's signal, strongest first and fading last, up to a limit a domain."""
    listed: Counter[int] = Counter()
    for group in sorted(groups, key=lambda g: (g.trend.stage == "fading", g.trend.p_value)):
        domains = builder.domains(builder.evidence_rows(group.trend))
        listed[domains[0]] += 1
        if listed[domains[0]] <= _MOST_PER_DOMAIN:
            also = [member.topic.label for member in group.members if member.topic.nameable]
            yield builder.trend(group.trend, domains, also)


def _describe_basis(
    reports: Reports, comparison: BaselineComparison, settings: AnalysisSettings, tested: int
) -> SignalBasis:
    """Say how much history the test had, and how much it lacks."""
    needed = settings.recent_days + min(MIN_BASELINE_DAYS, settings.baseline_days)
    span = settings.recent_days + settings.baseline_days
    reach = np.sort((reports.observed[:, :span] * np.arange(1, span + 1)).max(axis=1))[::-1]
    # As far back as enough channels go for a signal.
    held = int(reach[: settings.min_signal_channels].min()) if len(reach) else 0
    compared = int(comparison.compared.sum())
    channels = len(reports.channel_ids)
    least = settings.min_signal_channels
    missing = 0
    if reports.publishers(np.flatnonzero(comparison.usable)) >= least:
        note = (
            f"The last {settings.recent_days} days were compared with up to "
            f"{settings.baseline_days} before them, in {compared} of {channels} channels."
        )
        if compared < channels:
            note += " The others were not observed for long enough in both periods."
    elif reports.publishers(np.arange(len(reports.age))) < least:
        missing = max(needed - held, 0)
        note = f"No signal can be tested: that takes {least} independent channels."
    else:
        missing = max(needed - held, 1)
        note = (
            f"No signal can be tested yet: {least} independent channels must be observed both in "
            f"the last {settings.recent_days} days and before them. Days of history held: {held}. "
            f"Still needed: {missing}."
        )
    return SignalBasis(
        recent_days=settings.recent_days,
        baseline_days=settings.baseline_days,
        days_held=held,
        days_missing=missing,
        channels_compared=compared,
        topics_tested=tested,
        note=note,
    )


class _WatchList:
    """Fills each domain's list with its unconfirmed risers, then its most covered topics."""

    def __init__(
        self,
        index: TopicIndex,
        builder: _SignalBuilder,
        signalled: Sequence[TopicStories],
        settings: AnalysisSettings,
    ) -> None:
        self._index = index
        self._reports = index.reports
        self._builder = builder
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
            for domain in self._builder.domains(self._builder.evidence_rows(trend))[:1]:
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
        rows = self._builder.evidence_rows(trend)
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
            coverage = TopicStories.of(topic, rows, self._reports)
            is_repeat = topic.key in self._taken or self._signalled.repeated(coverage) is not None
            if is_repeat or not shown.admit(coverage):
                return False
            self._taken.add(topic.key)
            return True

        for trend in risers:
            topic = self._index.topics[trend.topic]
            if len(signals) < (size + 1) // 2 and admit(topic, self._builder.evidence_rows(trend)):
                signals.append(self._builder.trend(trend, [domain], []))
        for position, is_thin in self._limit_names(self._most_covered(domain, current)):
            if len(signals) == size or (is_thin and signals):
                break
            topic = self._index.topics[position]
            rows = topic.rows[current[topic.rows]]
            if reserved.get(position, domain) == domain and admit(topic, rows):
                signals.append(self._builder.most_covered(topic, domain, rows))
        return signals or [self._leading_story(domain, current)]

    def _limit_names(self, ranked: Iterable[tuple[int, bool]]) -> list[tuple[int, bool]]:
        """Move most names behind the themes, or the same companies would fill every list."""
        topics = list(ranked)
        names = [
            position for position, _ in topics if self._index.topics[position].kind is Kind.NAME
        ]
        waiting = set(names[(self._settings.watch_per_domain + 1) // 2 :])
        return sorted(topics, key=lambda topic: (topic[1], not topic[1] and topic[0] in waiting))

    def _current(self, domain: int) -> Mask:
        """Select the domain's recent rows, or all of them if none is recent."""
        held: Mask = self._reports.in_domain[:, domain]
        recent = held & (self._reports.age < self._settings.recent_days)
        return recent if recent.any() else held

    def _most_covered(self, domain: int, current: Mask) -> Iterator[tuple[int, bool]]:
        """Return topics, best first, each with whether it is too thin to show beside others."""
        index, reports = self._index, self._reports
        mentions = current[index.row]
        topic, row = index.topic[mentions], index.row[mentions]
        stories = count_distinct(topic, reports.story[row], len(index.topics))
        publishers = count_distinct(topic, reports.publisher[row], len(index.topics))
        focus = index.focus[:, domain]
        # The geometric mean keeps one channel's flood, and one much copied story, from the top.
        score: Floats = index.weight * np.sqrt(stories * publishers) * focus
        score[focus < _LEAST_FOCUS_SHARE * index.focus.max(axis=1, initial=0)] = 0
        ranked = np.argsort(-score, kind="stable")[: np.count_nonzero(score)]
        shared = (stories >= 2) | (publishers >= 2)
        fair = np.where(self._is_word, publishers >= 2, shared | self._is_concept)
        # One outlet's favourite name says little, but its many papers on a known topic do.
        is_broad = (publishers >= 2) | (self._is_concept & (stories >= 2 * _COVERED_MIN_STORIES))
        covered = fair & is_broad & (stories >= _COVERED_MIN_STORIES)
        order = np.lexsort((~shared[ranked], ~fair[ranked], ~covered[ranked]))
        return ((position, not covered[position]) for position in ranked[order].tolist())

    def _leading_story(self, domain: int, current: Mask) -> Signal:
        """Return the most covered story, for a domain whose few entries share no topic."""
        reports = self._reports
        rows = np.flatnonzero(current)
        story = Counter(reports.story[rows[::-1]].tolist()).most_common(1)[0][0]
        rows = rows[reports.story[rows] == story]
        lead = reports.window.observations[rows[0]]
        title = lead.entry.title
        label = title if len(title) <= _LONGEST_HEADLINE else title[: _LONGEST_HEADLINE - 1] + "…"
        key = f"{reports.window.domains[domain].id} {lead.story_id}"
        topic = Topic(key, label, Kind.PHRASE, [label], rows)
        return self._builder.most_covered(topic, domain, rows)
