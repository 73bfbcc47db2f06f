"""Analyse every domain in the four dimensions."""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from functools import partial

from tcx.analyze.dimensions.change import Comparison
from tcx.analyze.dimensions.findings import Writer
from tcx.analyze.dimensions.reports import Classifier, Report, Support, report_of, reports_by_domain
from tcx.analyze.scoring.kinds import Kinds
from tcx.analyze.scoring.phrases import counted
from tcx.analyze.scoring.wording import wording_reader
from tcx.model.config import Config
from tcx.model.cues import Cues
from tcx.model.entries import Entry
from tcx.model.findings import DIMENSIONS, Dimension, DomainAnalysis
from tcx.model.items import Item
from tcx.model.window import Window

_MISSING = {
    "D1": "research, trials, launches or standards",
    "D2": "funding, deals, capacity, earnings or competition",
    "D3": "laws, enforcement, trade measures or government plans",
    "D4": "attacks, failures, shortages, warnings or openings",
}
# Summaries are costly to read, so only a domain's newest are, and only for an empty dimension.
_SUMMARIES_READ = 100
# For a listed item whose route is doubtful, or no longer in the window.
_UNCLEAR_CONFIDENCE = 0.45


def analyze_dimensions(
    window: Window,
    items: Sequence[Item],
    cues: Cues,
    config: Config,
    labels_of: Callable[[str], tuple[str, ...]],
) -> dict[str, DomainAnalysis]:
    """By domain id. `labels_of` gives the nameable topics in an entry's title, by entry id."""
    analyst = _Analyst(window, items, cues, config, labels_of)
    return {domain.id: analyst.analyse(domain.id) for domain in window.domains}


class _Analyst:
    def __init__(
        self,
        window: Window,
        items: Sequence[Item],
        cues: Cues,
        config: Config,
        labels_of: Callable[[str], tuple[str, ...]],
    ) -> None:
        self._now = window.now
        self._lookback_start = window.now - timedelta(days=config.collection.lookback_days)
        self._items = items
        self._reports = reports_by_domain(window, items)
        self._classifier = Classifier(window, cues)
        self._comparison = Comparison(window, config.analysis.recent_days)
        self._reader = wording_reader(cues)
        self._writer = Writer(window.now, window.channels, self._reader, labels_of)

    def analyse(self, domain_id: str) -> DomainAnalysis:
        reports = self._reports.get(domain_id, [])
        sureness = {report.entry.entry_id: report.confidence for report in reports if report.item}
        own = [
            report_of(item, sureness.get(item.entry_id, _UNCLEAR_CONFIDENCE), self._now)
            for item in self._items
            if item.domain_id == domain_id
        ]
        others = [r for r in reports if r.item is None or r.item.domain_id != domain_id]
        is_comparable = self._comparison.is_possible(r.entry.channel_id for r in reports)
        periods = self._comparison.comparable(reports) if is_comparable else None
        recent = self._by_dimension(r for r in others if r.entry.published > self._comparison.start)
        dimensions = {}
        cited: set[str] = set()
        for dimension in DIMENSIONS:
            support = _about(dimension, own, self._classifier.by_any_text) + recent[dimension]
            support = support or self._older_support(dimension, others)
            if support:
                change = self._change(dimension, periods)
                dimensions[dimension] = self._writer.dimension(
                    domain_id, dimension, support, change, cited
                )
            else:
                dimensions[dimension] = _without_evidence(dimension, len(own) + len(others))
        return DomainAnalysis(dimensions=dimensions)

    def _by_dimension(self, reports: Iterable[Report]) -> dict[str, Support]:
        supports: dict[str, Support] = {dimension: [] for dimension in DIMENSIONS}
        for report in reports:
            for dimension, kind in self._classifier.by_title(report.entry).items():
                supports[dimension].append((report, kind))
        return supports

    def _older_support(self, dimension: str, others: list[Report]) -> Support:
        """For when the listed items and the recent days hold nothing."""
        by_title, by_any_text = self._classifier.by_title, self._classifier.by_any_text
        wider = [report for report in others if report.entry.published >= self._lookback_start]
        return (
            _about(dimension, wider, by_title)
            or _about(dimension, others, by_title)
            or _about(dimension, self._newest_news(others), by_any_text)
        )

    def _newest_news(self, reports: list[Report]) -> list[Report]:
        """Papers are left out: their summaries never count, and they would crowd out the rest."""
        news = [report for report in reports if not self._classifier.is_scholarly(report.entry)]
        return news[-_SUMMARIES_READ:]

    def _change(self, dimension: str, periods: tuple[list[Report], list[Report]] | None) -> str:
        if periods is None:
            return self._comparison.impossible()
        recent, earlier = (_about(dimension, side, self._classifier.by_title) for side in periods)
        return self._comparison.describe(recent, earlier, partial(self._reader.label, dimension))


def _about(
    dimension: str, reports: Iterable[Report], kinds_of: Callable[[Entry], Kinds]
) -> Support:
    return [(report, kind) for report in reports if (kind := kinds_of(report.entry).get(dimension))]


def _without_evidence(dimension: str, entries: int) -> Dimension:
    if entries:
        read = counted(entries, "entry")
        note = f"No evidence: nothing on {_MISSING[dimension]} was found in the domain's {read}."
    else:
        note = "No evidence: no entry was collected for this domain."
    return Dimension(findings=[], stories=0, channels=0, note=note)
