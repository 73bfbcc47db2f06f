"""A daily series as SVG paths, and as a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tcx.model.round import SeriesPoint
from tcx.report.wording import short_day

_DAY_WIDTH = 10
_BAR_WIDTH = 8
_BAR_HEIGHT = 96
_FLOOR = 100
# So that a lone story does not fill the chart.
_LEAST_SCALE = 3


@dataclass(frozen=True, slots=True)
class SvgChart:
    """The paths and labels from which page/parts.html.jinja draws a chart."""

    width: int
    earlier: str
    recent: str
    # A line under the observed days, on which a day without a bar is a true zero.
    observed: str
    # The other days have a pale band over a dotted line.
    unobserved: str
    dotted: str
    first: str
    last: str
    peak: int
    description: str
    # For page/chart.js: the first day, and each day's stories, with ? for a day not observed.
    start: str
    counts: str


def svg_chart(series: Sequence[SeriesPoint], recent_days: int) -> SvgChart | None:
    """Lay out a bar for each day, with the last `recent_days` in a path of their own."""
    if not series:
        return None
    peak = max(point.stories for point in series)
    scale = _BAR_HEIGHT / max(peak, _LEAST_SCALE)
    bars = [
        _box(day * _DAY_WIDTH + 1, _BAR_WIDTH, max(4, round(point.stories * scale)))
        if point.stories
        else ""
        for day, point in enumerate(series)
    ]
    split = max(0, len(series) - recent_days)
    seen, unseen = (true_runs([p.observed is state for p in series]) for state in (True, False))
    return SvgChart(
        width=len(series) * _DAY_WIDTH,
        earlier="".join(bars[:split]),
        recent="".join(bars[split:]),
        observed=_line(seen),
        dotted=_line(unseen),
        unobserved="".join(_box(at * _DAY_WIDTH, n * _DAY_WIDTH, _BAR_HEIGHT) for at, n in unseen),
        first=short_day(series[0].date),
        last=short_day(series[-1].date),
        peak=peak,
        description=_describe(series, unseen),
        start=series[0].date,
        counts=" ".join(str(p.stories) if p.observed or p.stories else "?" for p in series),
    )


def true_runs(flags: Sequence[bool]) -> list[tuple[int, int]]:
    """Return the start and length of each stretch of true values."""
    found, start = [], 0
    for flag, stretch in groupby(flags):
        length = len(list(stretch))
        if flag:
            found.append((start, length))
        start += length
    return found


def _line(stretches: list[tuple[int, int]]) -> str:
    return "".join(f"M{at * _DAY_WIDTH} {_FLOOR}h{days * _DAY_WIDTH}" for at, days in stretches)


def _box(left: int, width: int, height: int) -> str:
    return f"M{left} {_FLOOR}v-{height}h{width}v{height}z"


def _describe(series: Sequence[SeriesPoint], unseen: list[tuple[int, int]]) -> str:
    """Put the series into a sentence, for screen readers."""
    counts = ", ".join(f"{p.stories} on {short_day(p.date)}" for p in series if p.stories)
    if any(point.observed and not point.stories for point in series):
        counts += "; none on the other observed days" if counts else "none on any observed day"
    gaps = ", ".join(_span(series[start : start + length]) for start, length in unseen)
    ending = f" Not observed: {gaps}." if gaps else ""
    return f"Stories a day, {_span(series)}: {counts or 'unknown'}.{ending}"


def _span(days: Sequence[SeriesPoint]) -> str:
    first, last = short_day(days[0].date), short_day(days[-1].date)
    return first if len(days) == 1 else f"{first} to {last}"
