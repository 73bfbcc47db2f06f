"""`tcx search`. With a current history.db this imports no pydantic, YAML, numpy or HTTP library."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from tcx.app.find_root import require_rounds
from tcx.errors import InputError
from tcx.store.history.full_text import (
    DayCount,
    Hit,
    Selection,
    daily_counts,
    find_hits,
    recorded_days,
    stored_names,
)
from tcx.store.history.reading import read_history
from tcx.text.search_query import match_expression, search_words

# What search and trend are asked, checked and resolved against the store's own names.

_MOST_NAMED = 15


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    # Ids or names. An entry needs any one of each.
    domains: tuple[str, ...] = ()
    channels: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None


def select(database: sqlite3.Connection, query: Query) -> Selection:
    if query.since and query.until and query.since > query.until:
        problem = f"The range starts on {query.since}, after its end on {query.until}."
        raise InputError(problem, "swap --since and --until")
    domains, channels = stored_names(database, "domain"), stored_names(database, "channel")
    return Selection(
        match_expression(query.text),
        tuple(id for given in query.domains for id in domains_named(given, domains)),
        tuple(id for given in query.channels for id in _channels_named(given, channels)),
        query.since,
        query.until,
    )


def as_day(given: date | str | None, name: str) -> date | None:
    if isinstance(given, datetime):
        return given.date()
    if given is None or isinstance(given, date):
        return given
    try:
        return date.fromisoformat(given.strip())
    except (ValueError, AttributeError):
        raise InputError(f"{name}: {given!r} is not a date.", "write it as YYYY-MM-DD") from None


def domains_named(given: str, names: Mapping[str, str]) -> list[str]:
    if found := _named(given, names):
        return found
    from tcx.inputs.domain_names import known_domains

    known = known_domains().find(given)
    if known and known.domain.id in names:
        return [known.domain.id]
    raise _unknown("domain", given, names)


def _channels_named(given: str, names: Mapping[str, str]) -> list[str]:
    if found := _named(given, names):
        return found
    raise _unknown("channel", given, names)


def _named(given: str, names: Mapping[str, str]) -> list[str]:
    """The id itself; else those of that name; else all whose names contain those words."""
    if given in names:
        return [given]
    if same := [id for id in names if id.casefold() == given.strip().casefold()]:
        return same
    wanted = _padded(given)
    if not wanted.strip():
        return []
    spelled = {id: _padded(name) for id, name in names.items()}
    exact = [id for id, name in spelled.items() if name == wanted]
    return exact or [id for id, name in spelled.items() if wanted in name]


def _padded(name: str) -> str:
    return f" {' '.join(search_words(name))} "


def _unknown(kind: str, given: str, names: Mapping[str, str]) -> InputError:
    some = [f"{id} ({name})" for id, name in list(names.items())[:_MOST_NAMED]]
    more = f" and {len(names) - len(some):,} more" * (len(names) > len(some))
    fix = f"give an id or a name: {', '.join(some)}{more}" if some else "leave the filter out"
    return InputError(f"No {kind} on record is called {given!r}.", fix)


_BEYOND_ANY_STORE = 2**31


@dataclass(frozen=True, slots=True)
class Found:
    query: str
    hits: list[Hit]
    # Whether a higher limit would give more.
    more: bool


def search(root: Path, query: Query, limit: int, update: bool = True) -> Found:
    """With `update` false, not even a missing history.db is written."""
    with read_history(require_rounds(root), update) as database:
        hits = find_hits(database, select(database, query), min(limit + 1, _BEYOND_ANY_STORE))
    return Found(query.text, hits[:limit], len(hits) > limit)


# `tcx trend`: a term's daily series.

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
