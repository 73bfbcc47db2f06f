"""A signal's, a development's or a term's daily coverage, as a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from tcx.app.browse import OpenRound, StoredRounds
from tcx.app.explain import find_signal
from tcx.app.search import Query, term_series
from tcx.errors import InputError
from tcx.model.record import Evidence
from tcx.model.round import SeriesPoint, Signal
from tcx.report.csv_files import csv_bytes

STORIES = "stories"
# A term's counts alone would rise and fall with the number of channels that were read.
RATE = "stories per 100 channels"
_FEW_CHANNELS, _FEWEST_STORIES = 0.25, 5
_ONLY_OURS = "It says nothing of outlets that tcx does not read."
_CHOSEN = (
    "The subject was picked because its coverage stood out, so a p-value overstates the surprise."
)


@dataclass(frozen=True, slots=True)
class Coverage:
    subject: str
    table: bytes
    # The column to study.
    column: str
    # What the series counts, for the paper's assumptions.
    note: str
    headlines: Sequence[Evidence] = ()


def signal_coverage(root: Path, round_name: str, name: str) -> Coverage:
    opened = StoredRounds(root).open(round_name)
    if (signal := find_signal(opened, name)) is None:
        fix = f"`tcx show {opened.info.id}` lists its signals; --round names another round"
        raise InputError(f"{opened.info.id} has no signal {name!r}.", fix)
    return _of_signal(opened, signal)


def development_coverage(root: Path, round_name: str, name: str) -> Coverage:
    opened = StoredRounds(root).open(round_name)
    known = getattr(opened.data, "developments", ())
    if not (
        found := next((one for one in known if one.id.casefold() == name.strip().casefold()), None)
    ):
        fix = f"`tcx show {opened.info.id}` lists its developments; --round names another round"
        raise InputError(f"{opened.info.id} has no development {name!r}.", fix)
    note = (
        f"The series is that of the development {found.id} in {opened.info.id}: the stories that "
        "began on each day."
    )
    steps = [
        Evidence(title=s.title, url=s.url, channel_id=s.channel_id, date=s.date)
        for s in found.timeline
    ]
    return _own_series(found.title, found.series, note, steps)


def _of_signal(opened: OpenRound, signal: Signal) -> Coverage:
    channels = "every channel" if signal.p_value is None else "the channels that it compared"
    note = (
        f"The series is that of the signal {signal.id} in {opened.info.id}: its stories "
        f"in {channels}."
    )
    return _own_series(signal.label, signal.series, note, signal.evidence)


def _own_series(
    subject: str, series: Sequence[SeriesPoint], note: str, headlines: Sequence[Evidence]
) -> Coverage:
    rows = [(day.date, day.stories) for day in series if day.observed]
    if len(rows) < 2:
        raise InputError(
            f"“{subject}” has been observed for under two days.", "wait for more rounds"
        )
    note = f"{note} {_ONLY_OURS} Its last day may be incomplete. {_CHOSEN}"
    return Coverage(subject, csv_bytes(["date", STORIES], rows), STORIES, note, headlines)


def term_coverage(root: Path, round_name: str, term: str, may_be_signal: bool) -> Coverage:
    """A term that names a signal gets the signal's series, which counts all of its wordings."""
    opened = StoredRounds(root).open(round_name)
    if may_be_signal and (signal := find_signal(opened, term)) and signal.p_value is not None:
        return _of_signal(opened, signal)
    days = [day for day in term_series(root, Query(term)).days[:-1] if day.observed]
    if (found := sum(day.stories or 0 for day in days)) < _FEWEST_STORIES:
        problem = (
            f"{'Too few stories in' if found else 'No story in'} {root} "
            f"name{'s' * (not found)} {term!r}."
        )
        raise InputError(
            problem, "try other words with `tcx search`, give --signal, or wait for more rounds"
        )
    least = max(_FEW_CHANNELS * median(day.channels_observed for day in days), 1)
    rows = [
        [
            d.date,
            round(100 * (d.stories or 0) / d.channels_observed, 4),
            d.stories,
            d.channels_observed,
        ]
        for d in days
        if d.channels_observed >= least
    ]
    note = (
        f"The series counts the stories that hold these very words. {_ONLY_OURS} The last day on "
        "record, which may be incomplete, is left out, as are days seen through few channels."
    )
    return Coverage(term, csv_bytes(["date", RATE, STORIES, "channels read"], rows), RATE, note)
