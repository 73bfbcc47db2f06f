"""A signal's, a development's or a term's daily coverage, as a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from tcx.app.browse import OpenRound, StoredRounds
from tcx.app.explain import find_signal
from tcx.app.search import Query, term_series
from tcx.errors import InputError
from tcx.model.record import Evidence
from tcx.model.round import SeriesPoint, Signal
from tcx.report.csv_files import csv_bytes

STORIES, RATE = "stories", "stories per 100 channels"
_FEW_CHANNELS, _STEADY_CHANNELS, _FEWEST_STORIES = 0.25, 0.9, 5
_ONLY_OURS = "It says nothing of outlets that tcx does not read."
_CHOSEN = (
    "Its last day may be incomplete. The subject was picked because its coverage stood out, so a "
    "p-value overstates the surprise."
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
    # The first of the days that a signal's test took as recent.
    recent_from: str | None = None


def signal_coverage(root: Path, round_name: str, name: str) -> Coverage:
    opened = StoredRounds(root).open(round_name)
    if (signal := find_signal(opened, name)) is None:
        raise _lacking(opened, "signal", name)
    return _of_signal(root, opened, signal)


def development_coverage(root: Path, round_name: str, name: str) -> Coverage:
    opened = StoredRounds(root).open(round_name)
    known = {one.id.casefold(): one for one in (opened.data.developments if opened.data else ())}
    if (found := known.get(name.strip().casefold())) is None:
        raise _lacking(opened, "development", name)
    note = f"the development {found.id} in {opened.info.id}: the stories that began on each day."
    steps = [
        Evidence(title=s.title, url=s.url, channel_id=s.channel_id, date=s.date)
        for s in found.timeline
    ]
    return _own_series(root, found.title, found.series, note, steps)


def term_coverage(root: Path, round_name: str, term: str) -> Coverage:
    """A term that names a signal gets the signal's series, which counts all of its wordings."""
    opened = StoredRounds(root).open(round_name)
    if signal := find_signal(opened, term):
        return _of_signal(root, opened, signal)
    days = [day for day in term_series(root, Query(term)).days[:-1] if day.observed]
    if (found := sum(day.stories or 0 for day in days)) < _FEWEST_STORIES:
        problem = f"Too few stories in {root} name" if found else f"No story in {root} names"
        fix = "try other words with `tcx search`, give --signal, or wait for more rounds"
        raise InputError(f"{problem} {term!r}.", fix)
    channels = {day.date: day.channels_observed for day in days}
    least = max(_FEW_CHANNELS * median(channels.values()), 1)
    stories = {day.date: day.stories or 0 for day in days if channels[day.date] >= least}
    note = (
        f"The series counts the stories that hold these very words. {_ONLY_OURS} The last day on "
        "record, which may be incomplete, is left out, as are days seen through few channels."
    )
    return Coverage(term, _table(stories, channels), RATE, note)


def _lacking(opened: OpenRound, kind: str, name: str) -> InputError:
    fix = f"`tcx show {opened.info.id}` lists its {kind}s; --round names another round"
    return InputError(f"{opened.info.id} has no {kind} {name!r}.", fix)


def _of_signal(root: Path, opened: OpenRound, signal: Signal) -> Coverage:
    note = f"the topic {signal.id} in {opened.info.id}, in all of its wordings."
    own = _own_series(root, signal.label, signal.series, note, signal.evidence)
    if signal.p_value is None or not signal.tested_days:
        return own
    return replace(own, recent_from=signal.series[-signal.tested_days :][0].date)


def _own_series(
    root: Path, subject: str, series: Sequence[SeriesPoint], of: str, headlines: Sequence[Evidence]
) -> Coverage:
    """Counts would rise with the number of channels read, so where that varies, rates are used."""
    stories = {day.date: day.stories for day in series if day.observed}
    if len(stories) < 2:
        problem = f"“{subject}” has been observed for under two days."
        raise InputError(problem, "wait for more rounds")
    # Any word's series says how many channels were read.
    channels = {day.date: day.channels_observed for day in term_series(root, Query(STORIES)).days}
    read = [channels.get(day, 0) for day in stories]
    column = STORIES if min(read) >= _STEADY_CHANNELS * max(read) else RATE
    scaled = "The channels read vary by day, so the counts are divided by them. " * (column == RATE)
    note = f"The series is that of {of} {scaled}{_ONLY_OURS} {_CHOSEN}"
    return Coverage(subject, _table(stories, channels), column, note, headlines)


def _table(stories: Mapping[str, int], channels: Mapping[str, int]) -> bytes:
    rows = [
        [day, round(100 * count / read, 4) if read else None, count, read]
        for day, count in stories.items()
        for read in [channels.get(day, 0)]
    ]
    return csv_bytes(["date", RATE, STORIES, "channels read"], rows)
