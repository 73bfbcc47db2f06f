"""A term's history as a table."""

from pathlib import Path
from statistics import median

from tcx.app.search import Query, term_series
from tcx.errors import InputError
from tcx.report.csv_files import csv_bytes

# Counts alone would rise and fall with the number of channels that were read.
RATE = "stories per 100 channels"
TERM_NOTE = (
    "The series counts stories in the channels that tcx read, and says nothing of other outlets. "
    "The last day on record, which may be incomplete, is left out, as are days seen through few "
    "channels."
)
_FEW_CHANNELS = 0.25


def term_table(root: Path, term: str) -> bytes:
    days = [day for day in term_series(root, Query(term)).days[:-1] if day.observed]
    if not any(day.stories for day in days):
        fix = "try the term with `tcx search`, or wait for more rounds"
        raise InputError(f"No story in {root} names {term!r}.", fix)
    least = _FEW_CHANNELS * median(day.channels_observed for day in days)
    rows = [
        [
            d.date,
            round(100 * (d.stories or 0) / d.channels_observed, 4),
            d.stories,
            d.channels_observed,
        ]
        for d in days
        if d.channels_observed >= max(least, 1)
    ]
    return csv_bytes(["date", RATE, "stories", "channels read"], rows)
