"""The caches in history.db. Losing one costs requests or time, and changes no round."""

import json
import marshal
import sqlite3
import sys
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta

from tcx.model.lexicon import Match

_UNREADABLE = (zlib.error, ValueError, TypeError, EOFError)

# By the day of publication, then by a digest of the entry's text.
MatchesByDay = dict[date, dict[bytes, Match]]


class Caches:
    def __init__(self, database: sqlite3.Connection, today: date) -> None:
        self._database = database
        self._today = today

    def memories(self, channel_ids: Iterable[str]) -> dict[str, bytes]:
        """Packed, since only whoever reads the channel needs to unpack one."""
        rows = self._database.execute(
            "SELECT channel_id, memory FROM http_state "
            "WHERE channel_id IN (SELECT value FROM json_each(?))",
            (json.dumps([*channel_ids]),),
        )
        return dict(rows)

    def save_memories(self, memories: Mapping[str, bytes]) -> None:
        rows = ((name, self._today.isoformat(), memories[name]) for name in sorted(memories))
        with self._database:
            self._database.executemany("REPLACE INTO http_state VALUES (?, ?, ?)", rows)

    def matches(self, router: str, since: date) -> MatchesByDay:
        rows = self._database.execute(
            "SELECT day, matches FROM term_matches WHERE router = ? AND day >= ?",
            (_marshal_key(router), since.isoformat()),
        )
        matches = {}
        for day, packed in rows:
            with suppress(*_UNREADABLE):
                matches[date.fromisoformat(day)] = marshal.loads(zlib.decompress(packed))
        return matches

    def save_matches(self, router: str, matches: MatchesByDay) -> None:
        key, today = _marshal_key(router), self._today.isoformat()
        rows = (
            (key, day.isoformat(), today, zlib.compress(marshal.dumps(found), 1))
            for day, found in matches.items()
        )
        with self._database:
            self._database.executemany("REPLACE INTO term_matches VALUES (?, ?, ?, ?)", rows)

    def get(self, key: str) -> str | None:
        """A language model's earlier reply."""
        query = "SELECT reply FROM model_replies WHERE key = ?"
        row = self._database.execute(query, (key,)).fetchone()
        return str(row[0]) if row else None

    def put(self, key: str, value: str) -> None:
        row = (key, self._today.isoformat(), value)
        with self._database:
            self._database.execute("REPLACE INTO model_replies VALUES (?, ?, ?)", row)

    def prune(self, retain_days: int) -> int:
        """Drop what has not been written for so long. Returns the number of rows."""
        oldest = (self._today - timedelta(days=retain_days)).isoformat()
        with self._database:
            return sum(
                self._database.execute(f"DELETE FROM {table} WHERE used < ?", (oldest,)).rowcount
                for table in ("http_state", "term_matches", "model_replies")
            )


def _marshal_key(router: str) -> str:
    """marshal's format may change with Python's version."""
    return f"{router}-{sys.implementation.cache_tag}"
