"""The caches in history.db. Losing one costs requests or time, and changes no round."""

import json
import marshal
import sqlite3
import sys
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields
from datetime import date, datetime, timedelta

from pydantic_core import PydanticSerializationError, from_json, to_json

from tcx.model.entries import ChannelMemory, FoundEntry
from tcx.model.word_lists import Match

_UNREADABLE = (zlib.error, ValueError, TypeError, EOFError)

# The length of the digest by which a text's vector is kept.
DIGEST_BYTES = 12
_VECTORS_PER_BLOCK = 10_000

# By the day of publication, then by a digest of the entry's text.
MatchesByDay = dict[date, dict[bytes, Match]]


class Caches:
    def __init__(self, database: sqlite3.Connection, today: date) -> None:
        self._database = database
        self._today = today

    def memories(self, channel_ids: Iterable[str]) -> dict[str, ChannelMemory]:
        """Return what is remembered of each channel's last answer."""
        rows = self._database.execute(
            "SELECT channel_id, memory FROM http_state "
            "WHERE channel_id IN (SELECT value FROM json_each(?))",
            (json.dumps([*channel_ids]),),
        )
        return {name: memory for name, packed in rows if (memory := _unpack_memory(packed))}

    def save_memories(self, memories: Mapping[str, ChannelMemory]) -> None:
        today = self._today.isoformat()
        rows = ((name, today, _pack_memory(memories[name])) for name in sorted(memories))
        with self._database:
            self._database.executemany("REPLACE INTO http_state VALUES (?, ?, ?)", rows)

    def matches(self, router: str, since: date) -> MatchesByDay:
        """Return the lexicon matches made by the router with this fingerprint."""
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

    def vectors(self, model: str) -> dict[bytes, bytes]:
        """Return the vectors made by the model with this fingerprint, by their text's digest."""
        query = "SELECT size, checksum, block FROM vectors WHERE model = ?"
        return {
            block[start : start + DIGEST_BYTES]: block[start + DIGEST_BYTES : start + size]
            for size, checksum, block in self._database.execute(query, (model,))
            if zlib.crc32(block) == checksum
            for start in range(0, len(block), size)
        }

    def save_vectors(self, model: str, vectors: Mapping[bytes, bytes]) -> None:
        records = [digest + vector for digest, vector in vectors.items()]
        with self._database:
            for start in range(0, len(records), _VECTORS_PER_BLOCK):
                block = b"".join(records[start : start + _VECTORS_PER_BLOCK])
                row = (model, self._today.isoformat(), len(records[0]), zlib.crc32(block), block)
                self._database.execute("INSERT INTO vectors VALUES (?, ?, ?, ?, ?)", row)

    def get(self, key: str) -> str | None:
        """Return a language model's earlier reply."""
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
                for table in ("http_state", "term_matches", "vectors", "model_replies")
            )


def _marshal_key(router: str) -> str:
    """Add Python's version to the key, since marshal's format may change with it."""
    return f"{router}-{sys.implementation.cache_tag}"


def _pack_memory(memory: ChannelMemory) -> bytes:
    plain = {field.name: getattr(memory, field.name) for field in fields(memory)}
    plain["notes"] = dict(memory.notes)
    plain["entries"] = [
        (
            e.title,
            e.url,
            e.summary,
            e.published,
            e.date_source,
            e.guid,
            e.publisher,
            e.categories,
            e.authors,
        )
        for e in memory.entries
    ]
    try:
        # Level 0 only adds a checksum: this cache does not grow, and compressing it is slow.
        return zlib.compress(to_json(plain), 0)
    except PydanticSerializationError:
        # A lone surrogate in a header or a robots.txt. Nothing is remembered then.
        return b""


def _unpack_memory(packed: bytes) -> ChannelMemory | None:
    """Return None if it is unreadable, which costs one full fetch."""
    try:
        plain = from_json(zlib.decompress(packed))
        plain["fetched_at"] = datetime.fromisoformat(plain["fetched_at"])
        plain["entries"] = tuple(
            FoundEntry(
                title,
                url,
                summary,
                at and datetime.fromisoformat(at),
                source,
                guid,
                site,
                tuple(kinds),
                tuple(by),
            )
            for title, url, summary, at, source, guid, site, kinds, by in plain["entries"]
        )
        return ChannelMemory(**plain)
    except (zlib.error, ValueError, TypeError, KeyError):
        return None
