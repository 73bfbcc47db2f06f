"""The signals and the watch list of a round."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from tcx.analyze.signals.comparison import Comparison
from tcx.analyze.signals.describe import Describer
from tcx.analyze.signals.history import describe_basis
from tcx.analyze.signals.trends import Trend, find_trends
from tcx.analyze.signals.watch import WatchList
from tcx.analyze.topics.index import TopicIndex
from tcx.analyze.topics.overlap import Coverage, Shown
from tcx.analyze.topics.topic import Kind
from tcx.model.config import AnalysisSettings
from tcx.model.signals import Signal, SignalBasis
from tcx.model.window import Window

# A topic whose moving stories are mostly off topic has moved for reasons outside the domains.
_MIN_ROUTED_SHARE = 0.25
_MOST_PER_DOMAIN = 25


@dataclass(frozen=True, slots=True)
class SignalReport:
    # Emerging and rising ones, strongest first; then the fading ones.
    signals: list[Signal]
    # In domain order. Each names one domain.
    watch: list[Signal]
    basis: SignalBasis


@dataclass(slots=True)
class _Group:
    """A confirmed trend, and the weaker ones that rest on the same stories."""

    trend: Trend
    coverage: Coverage
    members: list[Coverage] = field(default_factory=list)

    def add(self, trend: Trend, coverage: Coverage) -> None:
        """A fuller name takes the lead if most of the stories use it: a model with its version."""
        lead = self.coverage
        is_fuller = coverage.topic.kind is Kind.NAME and lead.topic.key in coverage.topic.key
        if is_fuller and 2 * len(coverage.stories) > len(lead.stories):
            self.trend, self.coverage, coverage = trend, coverage, lead
        self.members.append(coverage)


def detect_signals(window: Window, topics: TopicIndex, settings: AnalysisSettings) -> SignalReport:
    """`topics` is the index of this window."""
    comparison = Comparison(topics, settings)
    trends = find_trends(topics, comparison, settings)
    describer = Describer(topics, comparison, settings)
    groups = _group([trend for trend in trends.moving if trend.confirmed], topics, describer)
    signals = list(_strongest(groups, describer))
    basis = describe_basis(topics.reports, comparison, settings, trends.tested)
    if left_out := len(groups) - len(signals):
        note = f"{basis.note} Signals left out, beyond {_MOST_PER_DOMAIN} a domain: {left_out}."
        basis = basis.model_copy(update={"note": note})
    signalled = [coverage for group in groups for coverage in (group.coverage, *group.members)]
    watch = WatchList(topics, describer, signalled, settings).build(trends.moving)
    return SignalReport(signals, watch, basis)


def _strongest(groups: list[_Group], describer: Describer) -> Iterator[Signal]:
    listed: Counter[int] = Counter()
    for group in sorted(groups, key=lambda g: (g.trend.stage == "fading", g.trend.p_value)):
        domains = describer.domains(describer.telling_rows(group.trend))
        listed[domains[0]] += 1
        if listed[domains[0]] <= _MOST_PER_DOMAIN:
            also = [member.topic.label for member in group.members if member.topic.nameable]
            yield describer.trend(group.trend, domains, also)


def _group(confirmed: list[Trend], index: TopicIndex, describer: Describer) -> list[_Group]:
    groups: list[_Group] = []
    shown = Shown()
    # The better kinds of label get the first chance to lead.
    for trend in sorted(confirmed, key=lambda trend: index.weight[trend.topic] < 0.5):
        rows = describer.telling_rows(trend)
        if (index.reports.domain[rows] >= 0).mean() < _MIN_ROUTED_SHARE:
            continue
        coverage = Coverage.of(index.topics[trend.topic], rows, index.reports)
        position = shown.repeated(coverage)
        if position is None:
            shown.add(coverage)
            groups.append(_Group(trend, coverage))
        else:
            groups[position].add(trend, coverage)
    return groups
