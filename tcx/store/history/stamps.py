"""Tell cheaply whether a round's folder is still as it was when history.db read it.

A round never changes, but a folder can be read while half copied, and be restored later.
"""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_READ_FILES = ("manifest.yaml", "news.md", "observed.jsonl.gz", "round.json", "sampling_log.yaml")


def stamp_of(folder: Path, with_times: bool = False) -> str:
    """Times are for a damaged round only: copying a store changes them all."""
    parts = []
    for name in _READ_FILES:
        with suppress(FileNotFoundError, NotADirectoryError):
            facts = (folder / name).stat()
            parts.append(f"{facts.st_size}@{facts.st_mtime_ns}" if with_times else facts.st_size)
    return " ".join(map(str, parts))


def indexed_stamps(database: sqlite3.Connection) -> dict[str, str]:
    return dict(database.execute("SELECT id, stamp FROM rounds"))


def still_true(stamps: Mapping[str, str], folders: Mapping[str, Path]) -> set[str]:
    """The rounds that need not be read again."""
    return {
        round_id
        for round_id, stamp in stamps.items()
        if round_id in folders and stamp == stamp_of(folders[round_id], "@" in stamp)
    }
