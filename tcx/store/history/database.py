"""The schema of history.db, and how to open it and tell whether it is up to date.

It holds only caches and what the rounds hold, so a damaged or outdated file is replaced.
"""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from tcx.errors import StoreError

# A file with a lower version is rebuilt from the rounds; one with a higher version is refused.
SCHEMA_VERSION = 6

WORDS_TABLE = "fts5 (words, content = '', columnsize = 0, tokenize = 'ascii')"
_SCHEMA = f"""
BEGIN;
CREATE TABLE rounds (
    id TEXT PRIMARY KEY, day TEXT NOT NULL, mode TEXT, domain_set TEXT, stamp TEXT NOT NULL,
    at TEXT
) WITHOUT ROWID;
CREATE TABLE damage (round TEXT PRIMARY KEY, lost_entries INTEGER NOT NULL) WITHOUT ROWID;
-- An entry has several rows only when a round made with --as-of could not see the later one.
CREATE TABLE entries (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    round TEXT NOT NULL, entry_id TEXT NOT NULL, channel_id TEXT NOT NULL,
    title TEXT NOT NULL, summary TEXT NOT NULL, url TEXT NOT NULL,
    published TEXT NOT NULL, date_source TEXT NOT NULL, first_seen TEXT NOT NULL, guid TEXT,
    story_id TEXT NOT NULL, domain_ids TEXT NOT NULL, publisher TEXT,
    -- One to a line.
    categories TEXT NOT NULL, authors TEXT NOT NULL
);
CREATE INDEX entries_by_id ON entries (entry_id);
CREATE INDEX entries_by_guid ON entries (guid) WHERE guid IS NOT NULL;
CREATE INDEX entries_by_story ON entries (story_id);
CREATE INDEX entries_by_date ON entries (published);
CREATE VIRTUAL TABLE entries_words USING {WORDS_TABLE};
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
CREATE VIRTUAL TABLE older_items_words USING {WORDS_TABLE};
CREATE TABLE names (
    kind TEXT, id TEXT, name TEXT NOT NULL, round TEXT NOT NULL, PRIMARY KEY (kind, id)
) WITHOUT ROWID;
CREATE TABLE listings (
    domain_set TEXT, round TEXT, story_id TEXT, PRIMARY KEY (domain_set, round, story_id)
) WITHOUT ROWID;
CREATE TABLE merges (
    round TEXT, dropped TEXT, kept TEXT, PRIMARY KEY (round, dropped)
) WITHOUT ROWID;
CREATE TABLE developments (
    round TEXT NOT NULL, id TEXT NOT NULL, title TEXT NOT NULL, story_ids TEXT NOT NULL
);
CREATE INDEX developments_by_round ON developments (round);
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
-- A row holds the vectors that one round added, each after the digest of its text.
CREATE TABLE vectors (
    model TEXT NOT NULL, used TEXT NOT NULL,
    size INTEGER NOT NULL, checksum INTEGER NOT NULL, block BLOB NOT NULL
);
CREATE TABLE model_replies (key TEXT PRIMARY KEY, used TEXT NOT NULL, reply TEXT NOT NULL);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
# How long to wait for another connection. A run keeps readers out only while it commits.
BUSY_SECONDS = 120
# SQLite's limit for one statement, since version 3.32.
_MAX_PARAMETERS = 32_766
# The files of a round that history.db is built from.
_READ_FILES = ("manifest.yaml", "news.md", "observed.jsonl.gz", "round.json", "sampling_log.yaml")


class DamagedHistoryError(StoreError):
    """history.db is corrupt."""


@contextmanager
def open_history(path: Path) -> Iterator[sqlite3.Connection]:
    """Open history.db for writing, making it anew if it is missing, outdated or unreadable.

    The caller must hold the lock.
    """
    with reporting_errors(path):
        refuse_newer_history(path)
        if stored_version(path) != SCHEMA_VERSION:
            discard_history(path)
            with closing(sqlite3.connect(path)) as new:
                new.executescript(_SCHEMA)
        connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
        with closing(connection):
            connection.execute("PRAGMA cache_size = -65536")
            yield connection


@contextmanager
def reporting_errors(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into StoreError, or DamagedHistoryError for a corrupt file."""
    try:
        yield
    except sqlite3.Error as error:
        if _is_corruption(error):
            fix = "run `tcx verify --repair`"
            raise DamagedHistoryError(f"{path} is damaged: {error}.", fix) from error
        fix = "check the disk's free space and the folder's permissions, then run again"
        raise StoreError(f"Cannot use {path}: {error}.", fix) from error


def stored_version(path: Path) -> int | None:
    """Return the file's schema version, or None if it is missing or not a database."""
    if not path.is_file():
        return None
    with reporting_errors(path), closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as database:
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


def insert_rows(database: sqlite3.Connection, target: str, rows: Sequence[Sequence[Any]]) -> None:
    """Insert rows into `target`, which is a table's name and perhaps its columns.

    Unlike `executemany`, which needs the GIL for every row, this leaves other threads to work.
    """
    if not rows:
        return
    marks = f"({','.join('?' * len(rows[0]))})"
    size = _MAX_PARAMETERS // len(rows[0])
    for start in range(0, len(rows), size):
        part = rows[start : start + size]
        statement = f"INSERT INTO {target} VALUES {','.join([marks] * len(part))}"
        database.execute(statement, [value for row in part for value in row])


def story_resolver(database: sqlite3.Connection, before_round: str = "~") -> Callable[[str], str]:
    """Return a function from a story id to its id after the merges before `before_round`."""
    merges: dict[str, str] = {}

    def resolve(story_id: str) -> str:
        while story_id in merges:
            story_id = merges[story_id]
        return story_id

    query = "SELECT dropped, kept FROM merges WHERE round < ? ORDER BY round, dropped"
    for pair in database.execute(query, (before_round,)):
        # A round made with --as-of may have merged the same pair the other way round.
        dropped, kept = map(resolve, pair)
        if dropped != kept:
            merges[dropped] = kept
    return resolve


def stamp_of(folder: Path, with_times: bool = False) -> str:
    """Return a cheap signature of a round's folder: the sizes of its files.

    It shows when a folder was indexed while half copied, and completed later. Ask for times only
    for a damaged round, because copying a store changes them all.
    """
    parts = []
    for name in _READ_FILES:
        with suppress(FileNotFoundError, NotADirectoryError):
            facts = (folder / name).stat()
            parts.append(f"{facts.st_size}@{facts.st_mtime_ns}" if with_times else facts.st_size)
    return " ".join(map(str, parts))


def indexed_stamps(database: sqlite3.Connection) -> dict[str, str]:
    """Return the signature that each round's folder had when it was indexed, by round id."""
    return dict(database.execute("SELECT id, stamp FROM rounds"))


def still_true(stamps: Mapping[str, str], folders: Mapping[str, Path]) -> set[str]:
    """Return the ids of the rounds whose folders have not changed since they were indexed."""
    return {
        round_id
        for round_id, stamp in stamps.items()
        if round_id in folders and stamp == stamp_of(folders[round_id], "@" in stamp)
    }
