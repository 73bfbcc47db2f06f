"""The full-text index: add rows to it, search it, and count the matches by day.

A row's id in the index is its day of publication followed by its number. So the index itself
yields the newest first and can stop after one page, and a range of dates is a range of ids.
Nothing is ever deleted from it: numbers are never used again, and a query joins on them.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from typing import Any, Literal

from tcx.model.formats import round_day
from tcx.store.history.damage import lost_days
from tcx.store.history.database import WORDS_TABLE, insert_rows, story_resolver
from tcx.text.search_query import TITLE_END, any_of, spell_for_search, tag_word

# What tcx collected, and what the older tools' rounds list.
Table = Literal["entries", "older_items"]

_TABLES: tuple[Table, ...] = ("entries", "older_items")
HIT_COLUMNS = "title, summary, url, published, date_source, channel_id, domain_ids, round"
_NUMBER_BITS = 32


@dataclass(frozen=True, slots=True)
class Selection:
    """What to search for: words, and limits on domain, channel and date."""

    # From match_expression. None matches nothing.
    expression: str | None
    domain_ids: tuple[str, ...] = ()
    channel_ids: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """An entry that matched a search."""

    title: str
    summary: str
    # None only for an item of the older tools.
    url: str | None
    # YYYY-MM-DD, in UTC: the day of publication, or failing that the day it was first seen.
    date: str
    date_source: str
    channel_id: str
    channel_name: str
    # Best first, by the domains of the round that first saw it.
    domain_ids: tuple[str, ...]
    round_id: str


@dataclass(frozen=True, slots=True)
class DayCount:
    """The matches on one day, and the number of channels observed that day."""

    date: str
    # False when no channel was seen that day. Its counts are then None, not zero.
    observed: bool
    # A story counts once, on the day of its first matching entry.
    stories: int | None
    entries: int | None
    channels: int | None
    channels_observed: int


def index_rows(
    database: sqlite3.Connection, table: Table, texts: Sequence[tuple[date, str]]
) -> None:
    """Index the rows last added to the table. `texts` has their `indexed_text`, in that order."""
    last = database.execute(f"SELECT max(number) FROM {table}").fetchone()[0] or 0
    # Sorted, because FTS5 flushes its buffer whenever an id is lower than the one before.
    ordered = sorted(
        (_first_id(day) + number, text)
        for number, (day, text) in enumerate(texts, last - len(texts) + 1)
    )
    insert_rows(database, f"{table}_words (rowid, words)", ordered)


def indexed_text(row: Mapping[str, Any]) -> tuple[date, str]:
    """Return the row's day, and its text followed by a tag word for its channel and domains."""
    text = spell_for_search(row["title"]), TITLE_END, spell_for_search(row["summary"])
    domains = (tag_word("domain", name) for name in row["domain_ids"])
    words = " ".join([*text, tag_word("channel", row["channel_id"]), *domains])
    return date.fromisoformat(row["published"][:10]), words


def find_hits(database: sqlite3.Connection, search: Selection, limit: int) -> list[Hit]:
    """Return up to `limit` matches, newest first."""
    rows = [
        row
        for table in _TABLES
        for row in islice(matching_rows(database, table, HIT_COLUMNS, search), limit)
    ]
    # By day alone, and stably, so that a longer list starts with the shorter one.
    rows.sort(key=lambda row: row[3][:10], reverse=True)
    return hits_of(database, rows[:limit])


def hits_of(database: sqlite3.Connection, rows: Iterable[Sequence[Any]]) -> list[Hit]:
    """Return the hits that rows of HIT_COLUMNS stand for."""
    names = stored_names(database, "channel")
    return [
        Hit(
            title=title,
            summary=summary,
            url=url or None,
            date=published[:10],
            date_source=source,
            channel_id=channel,
            channel_name=_name_in_round(database, channel, round_id) or names.get(channel, channel),
            domain_ids=tuple(domains.split()),
            round_id=round_id,
        )
        for title, summary, url, published, source, channel, domains, round_id in rows
    ]


def _name_in_round(database: sqlite3.Connection, channel_id: str, round_id: str) -> str | None:
    """Return the name that a channel had then. Its id may since have passed to another source."""
    row = database.execute(
        "SELECT json_extract(visit, '$.name') FROM visits "
        "WHERE channel_id = ? AND day = ? AND round = ?",
        (channel_id, round_day(round_id).isoformat(), round_id),
    ).fetchone()
    return str(row[0]) if row else None


def stored_names(
    database: sqlite3.Connection, kind: Literal["domain", "channel", "spelling"]
) -> dict[str, str]:
    """Return the newest name of every domain id, channel id or spelling that a round has used."""
    return dict(database.execute("SELECT id, name FROM names WHERE kind = ? ORDER BY id", (kind,)))


def daily_counts(
    database: sqlite3.Connection, search: Selection, first: date, last: date
) -> list[DayCount]:
    """Count the matches on each day from `first` to `last`, leaving out undated backlog."""
    resolve_story = story_resolver(database)
    entries: Counter[str] = Counter()
    channels: dict[str, set[str]] = defaultdict(set)
    first_day: dict[str, str] = {}
    # Without a start, so that a day's count does not depend on the range that was asked for.
    ever = replace(search, since=None, until=last)
    columns = "substr(published, 1, 10), channel_id, story_id, date_source"
    for day, channel, story, source in matching_rows(database, "entries", columns, ever):
        if source != "backlog":
            entries[day] += 1
            channels[day].add(channel)
            first_day[resolve_story(story)] = day
    stories = Counter(first_day.values())
    covering = _covering_channels(database, search.channel_ids, first, last)
    lost = lost_days(database)
    counts = []
    for ordinal in range(first.toordinal(), last.toordinal() + 1):
        day = date.fromordinal(ordinal).isoformat()
        asked = covering[ordinal] | channels[day]
        if seen := sum(date.fromordinal(ordinal) not in lost[name] for name in asked):
            counts.append(DayCount(day, True, stories[day], entries[day], len(channels[day]), seen))
        else:
            counts.append(DayCount(day, False, None, None, None, 0))
    return counts


def recorded_days(database: sqlite3.Connection) -> tuple[date, date] | None:
    """Return the first and the last day that the stored visits cover, or None without any."""
    query = "SELECT min(coalesce(first_day, day)), max(day), max(last_day) FROM visits"
    first, visited, covered = database.execute(query).fetchone()
    if first is None:
        return None
    return date.fromisoformat(first), date.fromisoformat(max(visited, covered or visited))


def matching_rows(
    database: sqlite3.Connection, table: Table, columns: str, search: Selection
) -> Iterable[Any]:
    """Iterate over the matches, newest day first. An entry stored twice gives its first row."""
    if search.expression is None:
        return ()
    terms = [f"({search.expression})"]
    for kind, ids in (("domain", search.domain_ids), ("channel", search.channel_ids)):
        if ids:
            terms.append(any_of([f'"{tag_word(kind, name)}"' for name in ids]))
    return database.execute(
        f"SELECT {columns} FROM {table}_words AS found CROSS JOIN {table} AS own "
        f"ON own.number = found.rowid & {(1 << _NUMBER_BITS) - 1} "
        "WHERE found.words MATCH ? AND found.rowid BETWEEN ? AND ? AND NOT EXISTS "
        f"(SELECT 1 FROM {table} WHERE entry_id = own.entry_id AND round < own.round) "
        "ORDER BY found.rowid DESC",
        (
            " AND ".join(terms),
            _first_id(search.since or date.min),
            _first_id(search.until or date.max) + (1 << _NUMBER_BITS) - 1,
        ),
    )


def _first_id(day: date) -> int:
    return day.toordinal() << _NUMBER_BITS


def _covering_channels(
    database: sqlite3.Connection, only: Collection[str], first: date, last: date
) -> dict[int, set[str]]:
    """Return the channels whose visits cover each day, by the day's ordinal."""
    spans = database.execute(
        "SELECT DISTINCT channel_id, max(first_day, :first), min(last_day, :last) FROM visits "
        "WHERE last_day >= :first AND first_day <= :last",
        {"first": first.isoformat(), "last": last.isoformat()},
    )
    covering: dict[int, set[str]] = defaultdict(set)
    for channel, *ends in spans:
        if not only or channel in only:
            low, high = (date.fromisoformat(day).toordinal() for day in ends)
            for ordinal in range(low, high + 1):
                covering[ordinal].add(channel)
    return covering


def titles_matching(titles: Sequence[str], expression: str) -> set[int]:
    """Return the places of the titles that match by themselves. The index cannot tell."""
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.execute(f"CREATE VIRTUAL TABLE titles USING {WORDS_TABLE}")
        rows = [(place, f"{spell_for_search(t)} {TITLE_END}") for place, t in enumerate(titles)]
        insert_rows(scratch, "titles (rowid, words)", rows)
        found = scratch.execute("SELECT rowid FROM titles WHERE words MATCH ?", (expression,))
        return {place for (place,) in found}
