"""Open history.db. It holds nothing that the rounds do not, so a bad one is simply replaced."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tcx.errors import StoreError

# A file with a lower version is rebuilt from the rounds; one with a higher version is refused.
SCHEMA_VERSION = 2

_WORDS = "fts5 (words, content = '', columnsize = 0, tokenize = 'ascii')"
_SCHEMA = f"""
BEGIN;
CREATE TABLE rounds (
    id TEXT PRIMARY KEY, day TEXT NOT NULL, mode TEXT, domain_set TEXT, stamp TEXT NOT NULL
) WITHOUT ROWID;
-- An entry has several rows only when a round made with --as-of could not see the later one.
CREATE TABLE entries (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    round TEXT NOT NULL, entry_id TEXT NOT NULL, channel_id TEXT NOT NULL,
    title TEXT NOT NULL, summary TEXT NOT NULL, url TEXT NOT NULL,
    published TEXT NOT NULL, date_source TEXT NOT NULL, first_seen TEXT NOT NULL, guid TEXT,
    story_id TEXT NOT NULL, domain_ids TEXT NOT NULL
);
CREATE INDEX entries_by_id ON entries (entry_id);
CREATE INDEX entries_by_date ON entries (published);
CREATE VIRTUAL TABLE entries_words USING {_WORDS};
-- With a buffer that holds a whole round, filling the index needs no merging.
INSERT INTO entries_words (entries_words, rank) VALUES ('hashsize', 16777216);
-- What the older tools' rounds list. It can be searched, but is no evidence for a round.
CREATE TABLE older_items (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    round TEXT NOT NULL, entry_id TEXT NOT NULL, channel_id TEXT NOT NULL,
    title TEXT NOT NULL, summary TEXT NOT NULL, url TEXT NOT NULL,
    published TEXT NOT NULL, date_source TEXT NOT NULL, domain_ids TEXT NOT NULL
);
CREATE INDEX older_items_by_id ON older_items (entry_id);
CREATE VIRTUAL TABLE older_items_words USING {_WORDS};
CREATE TABLE names (
    kind TEXT, id TEXT, name TEXT NOT NULL, round TEXT NOT NULL, PRIMARY KEY (kind, id)
) WITHOUT ROWID;
CREATE TABLE listings (
    domain_set TEXT, round TEXT, story_id TEXT, PRIMARY KEY (domain_set, round, story_id)
) WITHOUT ROWID;
CREATE TABLE merges (
    round TEXT, dropped TEXT, kept TEXT, PRIMARY KEY (round, dropped)
) WITHOUT ROWID;
CREATE TABLE visits (
    channel_id TEXT, day TEXT, sequence INTEGER, round TEXT NOT NULL,
    failed INTEGER NOT NULL, first_day TEXT, last_day TEXT, visit TEXT NOT NULL,
    PRIMARY KEY (channel_id, day, sequence)
);
CREATE INDEX visits_by_day ON visits (day);
CREATE TABLE http_state (channel_id TEXT PRIMARY KEY, used TEXT NOT NULL, memory BLOB NOT NULL);
CREATE TABLE term_matches (
    router TEXT, day TEXT, used TEXT NOT NULL, matches BLOB NOT NULL, PRIMARY KEY (router, day)
);
CREATE TABLE model_replies (key TEXT PRIMARY KEY, used TEXT NOT NULL, reply TEXT NOT NULL);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_BUSY_SECONDS = 120


class DamagedHistoryError(StoreError):
    """history.db is corrupt."""


@contextmanager
def open_history(path: Path) -> Iterator[sqlite3.Connection]:
    """For the holder of the lock. A missing, outdated or unreadable file is made anew."""
    with reporting_errors(path):
        refuse_newer_history(path)
        if stored_version(path) != SCHEMA_VERSION:
            discard_history(path)
            with closing(sqlite3.connect(path)) as new:
                new.executescript(_SCHEMA)
        connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, check_same_thread=False)
        with closing(connection):
            connection.execute("PRAGMA cache_size = -65536")
            yield connection


@contextmanager
def reporting_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if _is_corruption(error):
            fix = "run `tcx verify --repair`"
            raise DamagedHistoryError(f"{path} is damaged: {error}.", fix) from error
        fix = "check the disk's free space and the folder's permissions, then run again"
        raise StoreError(f"Cannot use {path}: {error}.", fix) from error


def stored_version(path: Path) -> int | None:
    """None when there is no usable database."""
    if not path.is_file():
        return None
    with reporting_errors(path), closing(sqlite3.connect(path, timeout=_BUSY_SECONDS)) as database:
        try:
            version: int = database.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.Error as error:
            if _is_corruption(error):
                return None
            raise
    return version


def refuse_newer_history(path: Path) -> None:
    if (stored_version(path) or 0) > SCHEMA_VERSION:
        problem = f"{path} was written by a newer tcx. Nothing was changed."
        raise StoreError(problem, "upgrade tcx, or use another --root")


def discard_history(path: Path) -> None:
    # The journal first: replayed into a new file, it would damage that too.
    for suffix in ("-journal", "-wal", "-shm", ""):
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def _is_corruption(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    garbled = str(error).startswith(("no such table", "Could not decode"))
    return garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
