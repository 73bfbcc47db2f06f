"""Search history.db."""

import sqlite3
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from tcx.store.history.search_index import Selection, Table, matching_rows

_TABLES: tuple[Table, ...] = ("entries", "older_items")
_COLUMNS = "title, summary, url, published, date_source, channel_id, domain_ids, round"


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


def find_hits(database: sqlite3.Connection, selection: Selection, limit: int) -> list[Hit]:
    """Newest first."""
    rows = [
        row
        for table in _TABLES
        for row in islice(matching_rows(database, table, _COLUMNS, selection), limit)
    ]
    # By day alone, and stably, so that a longer list starts with the shorter one.
    rows.sort(key=lambda row: row[3][:10], reverse=True)
    names = stored_names(database, "channel")
    return [
        Hit(
            title=title,
            summary=summary,
            url=url or None,
            date=published[:10],
            date_source=source,
            channel_id=channel,
            channel_name=names.get(channel, channel),
            domain_ids=tuple(domains.split()),
            round_id=round_id,
        )
        for title, summary, url, published, source, channel, domains, round_id in rows[:limit]
    ]


def stored_names(
    database: sqlite3.Connection, kind: Literal["domain", "channel"]
) -> dict[str, str]:
    """Every id that a round has used, with its newest name."""
    return dict(database.execute("SELECT id, name FROM names WHERE kind = ? ORDER BY id", (kind,)))
