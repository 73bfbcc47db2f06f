"""The cross-domain synthesis of a round."""

from collections.abc import Sequence

from tcx.analyze.signals.detect import SignalReport
from tcx.analyze.synthesis.boundaries import boundary_phenomena
from tcx.analyze.synthesis.cascades import cascading_effects, days_missing
from tcx.analyze.synthesis.citing import Citer
from tcx.analyze.synthesis.recurring import recurring_patterns
from tcx.analyze.synthesis.tensions import tensions
from tcx.analyze.topics.index import TopicIndex
from tcx.model.config import AnalysisSettings
from tcx.model.findings import Synthesis
from tcx.model.items import Item
from tcx.model.window import Window


def synthesize(
    window: Window,
    topics: TopicIndex,
    items: Sequence[Item],
    report: SignalReport,
    settings: AnalysisSettings,
) -> Synthesis:
    """`topics` and `report` are those of this window."""
    citer = Citer(topics.reports, items)
    cascades = cascading_effects(topics, citer)
    return Synthesis(
        recurring_patterns=recurring_patterns(topics, report, citer),
        cascading_effects=cascades,
        boundary_phenomena=boundary_phenomena(topics.reports, settings.recent_days, citer),
        tensions=tensions(items),
        cascade_days_missing=0 if cascades else days_missing(topics.reports),
    )
