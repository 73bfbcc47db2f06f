"""What search and trend are asked, checked and resolved against the store's own names."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

from tcx.errors import InputError
from tcx.store.history.hits import stored_names
from tcx.store.history.search_index import Selection
from tcx.text.search_query import match_expression
from tcx.text.search_words import search_words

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
    from tcx.inputs.domains.known import known_domains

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
