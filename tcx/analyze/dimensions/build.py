"""Analyse every domain in the four dimensions."""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta

from tcx.analyze.dimensions.change import Comparison
from tcx.analyze.dimensions.findings import Writer
from tcx.analyze.dimensions.kinds import Kinds
from tcx.analyze.dimensions.reports import Classifier, Report, report_of, reports_by_domain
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
_SUMMARIES_READ = 150

_Evidence = list[tuple[Report, str]]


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
        recent_days, lookback_days = config.analysis.recent_days, config.collection.lookback_days
        since = window.now - timedelta(days=max(2 * recent_days, lookback_days))
        self._lookback_start = window.now - timedelta(days=lookback_days)
        self._items = items
        self._reports = reports_by_domain(window, items, since)
        self._classifier = Classifier(window, cues)
        self._comparison = Comparison(window, recent_days)
        self._writer = Writer(window.now, window.channels, wording_reader(cues), labels_of)

    def analyse(self, domain_id: str) -> DomainAnalysis:
        by_title, by_any_text = self._classifier.by_title, self._classifier.by_any_text
        reports = self._reports.get(domain_id, [])
        own_items = [report_of(item) for item in self._items if item.domain_id == domain_id]
        listed_ids = {report.entry.entry_id for report in own_items}
        others = [report for report in reports if report.entry.entry_id not in listed_ids]
        recent = [report for report in others if report.entry.published > self._comparison.start]
        wider = [report for report in others if report.entry.published >= self._lookback_start]
        channels = self._comparison.channels_compared(r.entry.channel_id for r in reports)
        compared = self._comparison.comparable(reports if channels else ())
        dimensions = {}
        for dimension in DIMENSIONS:
            evidence = _about(dimension, own_items, by_any_text)
            evidence += _about(dimension, recent, by_title) or _about(dimension, wider, by_title)
            evidence = evidence or _about(dimension, wider[-_SUMMARIES_READ:], by_any_text)
            if evidence:
                now, before = (_story_count(_about(dimension, side, by_title)) for side in compared)
                change = self._comparison.describe(now, before, channels)
                result = self._writer.dimension(domain_id, dimension, evidence, change)
            else:
                result = _without_evidence(dimension, len(own_items) + len(wider))
            dimensions[dimension] = result
        return DomainAnalysis(dimensions=dimensions)


def _about(
    dimension: str, reports: Iterable[Report], kinds_of: Callable[[Entry], Kinds]
) -> _Evidence:
    return [(report, kind) for report in reports if (kind := kinds_of(report.entry).get(dimension))]


def _story_count(evidence: _Evidence) -> int:
    return len({report.story_id for report, _ in evidence})


def _without_evidence(dimension: str, entries: int) -> Dimension:
    if entries:
        read = counted(entries, "entry")
        note = f"No evidence: nothing on {_MISSING[dimension]} was found in the domain's {read}."
    else:
        note = "No evidence: no entry was collected for this domain."
    return Dimension(findings=[], stories=0, channels=0, note=note)
