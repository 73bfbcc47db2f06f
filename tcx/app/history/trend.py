"""`tcx trend`: a term's daily series."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from tcx.app.history.query import Query, select
from tcx.app.history.root import require_rounds
from tcx.errors import InputError
from tcx.store.history.counts import DayCount, daily_counts, recorded_days
from tcx.store.history.reading import read_history

_LONGEST_DAYS = 40 * 366


@dataclass(frozen=True, slots=True)
class Series:
    term: str
    since: str
    until: str
    stories: int
    observed_days: int
    # Every day from `since` to `until`.
    days: list[DayCount]


def term_series(root: Path, query: Query, days: int | None = None, update: bool = True) -> Series:
    """Without `query.since`, the last `days` on record, or all of them."""
    if not query.text.strip():
        raise InputError("The term is empty.", 'name what to count, such as "solid-state battery"')
    with read_history(require_rounds(root), update) as database:
        selection = select(database, query)
        recorded = recorded_days(database)
        if recorded is None:
            problem = f"No round in {root} records which days its channels covered."
            raise InputError(problem, "make a round with `tcx full` or `tcx collect`")
        last = query.until or max(recorded[1], query.since or date.min)
        earliest = max(recorded[0].toordinal(), last.toordinal() - (days or _LONGEST_DAYS) + 1)
        first = query.since or min(date.fromordinal(earliest), last)
        if (last - first).days >= _LONGEST_DAYS:
            fix = f"the record runs from {recorded[0]} to {recorded[1]}; ask for those days"
            raise InputError(f"From {first} to {last} is more than 40 years.", fix)
        counts = daily_counts(database, selection, first, last)
    return Series(
        term=query.text,
        since=first.isoformat(),
        until=last.isoformat(),
        stories=sum(day.stories or 0 for day in counts),
        observed_days=sum(day.observed for day in counts),
        days=counts,
    )
