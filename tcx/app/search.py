"""Search the history (`tcx search`), and count a term's stories by day (`tcx trend`)."""

import re
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain, zip_longest
from pathlib import Path

from tcx.app.find_root import require_rounds
from tcx.errors import InputError
from tcx.inputs.domain_names import known_domains
from tcx.inputs.shipped_words import load_spellings_for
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
from tcx.text.search_query import OtherSpellings, match_expression, search_words
from tcx.text.spellings import spelling_key
from tcx.text.words import without_accents

TREND_DAYS = 90
_MOST_NAMED = 15
# Keeps a huge --limit within what SQLite accepts.
_MOST_HITS = 2**31
_MOST_SPELLED = 1000
_LONGEST_DAYS = 40 * 366


@dataclass(frozen=True, slots=True)
class Query:
    """The words to look for, and the filters."""

    text: str
    # Ids or names. An entry needs any one of each.
    domains: tuple[str, ...] = ()
    channels: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None
    # Only the words as typed, and none of their other spellings.
    exact: bool = False


@dataclass(frozen=True, slots=True)
class Found:
    """The entries that match a query, newest first."""

    query: str
    hits: list[Hit]
    # Whether a higher limit would give more.
    more: bool


@dataclass(frozen=True, slots=True)
class Series:
    """A term's counts by day."""

    term: str
    since: str
    until: str
    stories: int
    observed_days: int
    # Every day from `since` to `until`.
    days: list[DayCount]


def search(root: Path, query: Query, limit: int, update: bool = True) -> Found:
    """Return up to `limit` matching entries. With `update` false, history.db is never written."""
    with read_history(require_rounds(root), update) as database:
        hits = find_hits(database, select(database, query), min(limit + 1, _MOST_HITS))
    return Found(query.text, hits[:limit], len(hits) > limit)


def term_series(root: Path, query: Query, days: int | None = None, update: bool = True) -> Series:
    """Count a term's stories by day; without `query.since`, for the last `days` or all of them."""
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


def as_day(given: date | str | None, name: str) -> date | None:
    """Return the argument called `name` as a date, or raise InputError."""
    if isinstance(given, datetime):
        return given.date()
    if given is None or isinstance(given, date):
        return given
    try:
        return date.fromisoformat(given.strip())
    except (ValueError, AttributeError):
        raise InputError(f"{name}: {given!r} is not a date.", "write it as YYYY-MM-DD") from None


def domains_named(given: str, names: Mapping[str, str]) -> list[str]:
    """Return the ids in `names` that `given` means, trying names in other languages last."""
    if found := _ids_named(given, names):
        return found
    known = known_domains().find(given)
    if known and known.domain.id in names:
        return [known.domain.id]
    if len(several := list(filter(str.strip, given.split(",")))) > 1:
        return [id for one in several for id in domains_named(one, names)]
    raise _unknown("domain", given, names)


def select(database: sqlite3.Connection, query: Query) -> Selection:
    """Check the query, and resolve its domain and channel names to the store's ids."""
    if query.since and query.until and query.since > query.until:
        problem = f"The range starts on {query.since}, after its end on {query.until}."
        raise InputError(problem, "swap --since and --until")
    domains, channels = stored_names(database, "domain"), stored_names(database, "channel")
    return Selection(
        match_expression(query.text, speller(database, query)),
        tuple(id for given in query.domains for id in domains_named(given, domains)),
        tuple(id for given in query.channels for id in channels_named(given, channels)),
        query.since,
        query.until,
    )


def speller(
    database: sqlite3.Connection, query: Query, wider: bool = False
) -> OtherSpellings | None:
    """Return what gives a word's other spellings, shipped and learned, and its synonyms."""
    if query.exact or not query.text.strip():
        return None
    learned = stored_names(database, "spelling")
    # A learned spelling leads to the shipped ones by way of its name in Latin letters.
    names = [name for spelling, name in learned.items() if spelling in query.text]
    shipped = load_spellings_for(" ".join([query.text[:_MOST_SPELLED], *names]))
    taught = set(map(spelling_key, learned.values()))

    def others(typed: str, names_only: bool) -> list[str]:
        if names_only and not (shipped.usual(typed) or spelling_key(typed) in taught):
            return []
        forms = [*shipped.synonyms(typed, wider=wider), *shipped.of(typed, learned)[1:]]
        return [form for form in forms if not _is_mistakable(form)]

    return others


def _is_mistakable(form: str) -> bool:
    """The index knows no case and no accents, so "Fed" would find "fed", and "cấm" "cam"."""
    plain = without_accents(form)
    return bool(re.fullmatch("[A-Za-z][a-z]{1,2}", plain)) and form != plain.lower()


def other_spellings(root: Path, query: Query) -> list[str]:
    """Return the spellings that a search for the query adds to it, each word's in turn."""
    added: list[Sequence[str]] = []
    with read_history(require_rounds(root)) as database:
        others = speller(database, query)

    def noting(typed: str, names_only: bool) -> Sequence[str]:
        added.append(found := others(typed, names_only) if others else ())
        return found

    match_expression(query.text, noting)
    return list(dict.fromkeys(filter(None, chain(*zip_longest(*added)))))


def channels_named(given: str, names: Mapping[str, str]) -> list[str]:
    if found := _ids_named(given, names):
        return found
    raise _unknown("channel", given, names)


def _ids_named(given: str, names: Mapping[str, str]) -> list[str]:
    """Match `given` as an id, else as a whole name, else as words within names."""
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
