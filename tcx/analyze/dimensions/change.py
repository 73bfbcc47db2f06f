"""Compare a period with the one before it, over the channels and days observed in both."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import timedelta

from tcx.analyze.dimensions.reports import Report, Support
from tcx.analyze.scoring.phrases import counted
from tcx.model.entries import UNDATED_SOURCES
from tcx.model.window import Window

# The days compared must be this share of those observed in the recent period.
_LEAST_OVERLAP = 0.3
# A difference counts as a change from this many standard errors on.
_CLEAR_SHIFT = 2.0
# The largest shift of several is more often chance.
_CLEAR_SHIFT_OF_A_KIND = 2.6
_FEW = 4


class Comparison:
    """Each day of a channel is paired with the day one period earlier, if both were observed."""

    def __init__(self, window: Window, days: int) -> None:
        self._days = days
        self._length = timedelta(days=days)
        self.start = window.now - self._length
        period = {window.now.date() - timedelta(days=back) for back in range(days)}
        self._observed = {id: period & seen for id, seen in window.observed_days.items()}
        self._paired = {
            id: {day for day in recent if day - self._length in window.observed_days[id]}
            for id, recent in self._observed.items()
        }

    def comparable(self, reports: Iterable[Report]) -> tuple[list[Report], list[Report]]:
        """The reports on paired days: those of the period, and those of the one before."""
        recent: list[Report] = []
        earlier: list[Report] = []
        for report in reports:
            entry = report.entry
            if entry.published <= self.start - self._length:
                continue
            is_recent = entry.published > self.start
            # The earlier period stops at the same hour as this one, so a part day meets its like.
            day = (entry.published if is_recent else entry.published + self._length).date()
            is_paired = day in self._paired.get(entry.channel_id, ())
            if is_paired and entry.date_source not in UNDATED_SOURCES:
                (recent if is_recent else earlier).append(report)
        return recent, earlier

    def is_possible(self, channel_ids: Iterable[str]) -> bool:
        """Whether enough of these channels' recent days have a pair to speak for them all."""
        ids = set(channel_ids)
        paired = sum(len(self._paired.get(id, ())) for id in ids)
        observed = sum(len(self._observed.get(id, ())) for id in ids)
        return paired > 0 and paired >= _LEAST_OVERLAP * observed

    def impossible(self) -> str:
        return f"No comparison with the {counted(self._days, 'day')} before is possible yet."

    def describe(self, recent: Support, earlier: Support, label: Callable[[str], str]) -> str:
        """`recent` and `earlier` hold comparable reports only; `label` names a kind."""
        period = f"the {counted(self._days, 'day')} before"
        now_by_kind, before_by_kind = _stories_by_kind(recent), _stories_by_kind(earlier)
        now, before = now_by_kind.total(), before_by_kind.total()
        if now + before < _FEW:
            return f"Too few to compare with {period}."
        verdict = "No clear change from"
        if _shift(now, before) >= _CLEAR_SHIFT:
            verdict = "Up on" if now > before else "Down on"
        text = f"{verdict} {period}: {now:,} against {before:,}, like for like"
        pairs = {
            kind: (now_by_kind[kind], before_by_kind[kind]) for kind in now_by_kind + before_by_kind
        }
        if len(pairs) > 1:
            kind = max(pairs, key=lambda kind: _shift(*pairs[kind]))
            if _shift(*pairs[kind]) >= _CLEAR_SHIFT_OF_A_KIND:
                text += f"; {label(kind)} went from {pairs[kind][1]:,} to {pairs[kind][0]:,}"
        return f"{text}."


def _stories_by_kind(support: Support) -> Counter[str]:
    return Counter({report.story_id: kind.name for report, kind in support}.values())


def _shift(now: int, before: int) -> float:
    """The difference of two counts, in standard errors."""
    return abs(now - before) / math.sqrt(now + before or 1)
