"""Compare a period with the one before it, over the channels and days observed in both."""

import math
from collections.abc import Iterable
from datetime import date, timedelta

from tcx.analyze.dimensions.reports import Report
from tcx.analyze.scoring.phrases import counted
from tcx.model.entries import UNDATED_SOURCES
from tcx.model.window import Window

# The days compared must be this share of those observed in the recent period.
_LEAST_OVERLAP = 0.3
# A difference counts as a change from this many standard errors on.
_STANDARD_ERRORS = 2.0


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
            is_recent = entry.published > self.start
            # The earlier period stops at the same hour as this one, so a part day meets its like.
            day: date = (entry.published if is_recent else entry.published + self._length).date()
            is_paired = day in self._paired.get(entry.channel_id, ())
            if is_paired and entry.date_source not in UNDATED_SOURCES:
                (recent if is_recent else earlier).append(report)
        return recent, earlier

    def channels_compared(self, channel_ids: Iterable[str]) -> int:
        """How many of a domain's channels can be compared; 0 if too few to speak for it."""
        ids = set(channel_ids)
        paired = [len(self._paired.get(id, ())) for id in ids]
        observed = sum(len(self._observed.get(id, ())) for id in ids)
        return sum(map(bool, paired)) if sum(paired) >= _LEAST_OVERLAP * observed else 0

    def describe(self, recent: int, earlier: int, channels: int) -> str:
        before = f"the {counted(self._days, 'day')} before"
        if not channels or not recent + earlier:
            return f"No comparison with {before} is possible yet: too little of them was observed."
        if abs(recent - earlier) < _STANDARD_ERRORS * math.sqrt(recent + earlier):
            verdict = "No clear change from"
        else:
            verdict = "Up on" if recent > earlier else "Down on"
        return (
            f"{verdict} {before}: {counted(recent, 'story')} against {earlier:,}, counting only"
            f" days observed in both periods, on {counted(channels, 'channel')}."
        )
