"""The days that a channel's answer covered."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from statistics import median

from tcx.model.entries import UNDATED_SOURCES, Entry
from tcx.model.sampling import Span

_LEAST_HOLE_DAYS = 7
_HOLE_IN_USUAL_GAPS = 8


def covered_span(entries: Iterable[Entry], today: date) -> Span:
    """From the oldest entry of the unbroken run to today.

    A pinned post from last year does not mean that the months since were observed, so the run
    ends at a hole far longer than the channel's usual pause.
    """
    dated = {e.published.date() for e in entries if e.date_source not in UNDATED_SOURCES}
    days = sorted(dated, reverse=True) or [today]
    gaps = [(newer - older).days for newer, older in pairwise(days)]
    first = days[-1]
    for position, gap in enumerate(gaps):
        usual = median(gaps[:position]) if position else 1
        if gap > max(_LEAST_HOLE_DAYS, _HOLE_IN_USUAL_GAPS * usual) and (position or len(gaps) < 2):
            first = days[position]
            break
    return Span(first=first.isoformat(), last=today.isoformat())
