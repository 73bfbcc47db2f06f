"""The full-text index: how a row gets into it, and how it is asked.

A row's id in the index is its day of publication followed by its number. So the index itself
yields the newest first and can stop after one page, and a range of dates is a range of ids.
Nothing is ever deleted from it: numbers are never used again, and a query joins on them.
"""

import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, Literal

from tcx.store.history.bulk import insert_rows
from tcx.text.search_query import any_of
from tcx.text.search_words import TITLE_END, spell_for_search, tag_word

# What tcx collected, and what the older tools' rounds list.
Table = Literal["entries", "older_items"]

_NUMBER_BITS = 32


@dataclass(frozen=True, slots=True)
class Selection:
    # From match_expression. None matches nothing.
    expression: str | None
    domain_ids: tuple[str, ...] = ()
    channel_ids: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None


def search_words(rows: Iterable[Mapping[str, Any]]) -> list[str]:
    """What each row is found by."""
    tag = cache(tag_word)

    def words(row: Mapping[str, Any]) -> str:
        tags = [tag("channel", row["channel_id"]), *(tag("domain", d) for d in row["domain_ids"])]
        text = spell_for_search(row["title"]), TITLE_END, spell_for_search(row["summary"])
        return " ".join([*text, *tags])

    return list(map(words, rows))


def index_rows(
    database: sqlite3.Connection,
    table: Table,
    rows: Collection[Mapping[str, Any]],
    words: Sequence[str] | None = None,
) -> None:
    """`rows` were last added to the table, in this order. `words` are their `search_words`."""
    last = database.execute(f"SELECT max(number) FROM {table}").fetchone()[0] or 0
    ids = (
        _first_id(date.fromisoformat(row["published"][:10])) + number
        for number, row in enumerate(rows, last - len(rows) + 1)
    )
    # Sorted, because FTS5 flushes its buffer whenever an id is lower than the one before.
    ordered = sorted(zip(ids, words or search_words(rows), strict=True))
    insert_rows(database, f"{table}_words (rowid, words)", 2, ordered)


def matching_rows(
    database: sqlite3.Connection, table: Table, columns: str, selection: Selection
) -> Iterable[Any]:
    """Read lazily, the newest day first. Of an entry that was stored twice, the first record."""
    if selection.expression is None:
        return ()
    terms = [f"({selection.expression})"]
    for kind, ids in (("domain", selection.domain_ids), ("channel", selection.channel_ids)):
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
            _first_id(selection.since or date.min),
            _first_id(selection.until or date.max) + (1 << _NUMBER_BITS) - 1,
        ),
    )


def _first_id(day: date) -> int:
    return day.toordinal() << _NUMBER_BITS
