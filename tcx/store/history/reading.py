"""Read history without waiting for the lock.

With a current history.db this imports neither pydantic nor YAML, so that queries start quickly.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tcx.errors import LockedError, StoreError
from tcx.store.disk import failing_as
from tcx.store.history.database import (
    BUSY_SECONDS,
    SCHEMA_VERSION,
    DamagedHistoryError,
    discard_history,
    indexed_stamps,
    open_history,
    refuse_newer_history,
    reporting_errors,
    still_true,
)
from tcx.store.layout import Layout


@contextmanager
def read_history(layout: Layout, update: bool = True) -> Iterator[sqlite3.Connection]:
    """Yield a database that holds exactly the rounds on disk. Without a store, it is empty.

    A history.db that is missing, outdated or behind is brought up to date if the lock is free.
    If it is not, or the store is read-only, or `update` is false, a private copy is used instead.
    """
    with ExitStack() as stack:
        with failing_as(f"Cannot read {layout.root}"):
            refuse_newer_history(layout.history)
            folders = layout.find_rounds()
            is_current = _is_current(layout.history, folders)
            if update and folders and not is_current:
                with suppress(LockedError, StoreError):
                    _update(layout)
                is_current = _is_current(layout.history, layout.find_rounds())
            if is_current:
                database = stack.enter_context(_connect(layout.history))
            else:
                database = stack.enter_context(_private_copy(layout))
        with reporting_errors(layout.history):
            yield database


def _connect(path: Path) -> closing[sqlite3.Connection]:
    """Connect to an existing file, without ever creating one."""
    # SQLite takes no host name, so a Windows share goes into the path.
    address = path.resolve().as_uri()
    if not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)
    with reporting_errors(path):
        return closing(sqlite3.connect(f"{address}?mode=rw", timeout=BUSY_SECONDS, uri=True))


def _is_current(path: Path, folders: Mapping[str, Path]) -> bool:
    with suppress(sqlite3.Error, StoreError), _connect(path) as database:
        if database.execute("PRAGMA user_version").fetchone()[0] == SCHEMA_VERSION:
            stamps = indexed_stamps(database)
            return stamps.keys() == folders.keys() == still_true(stamps, folders)
    return False


def _update(layout: Layout) -> None:
    from tcx.store.lock import hold_lock

    with hold_lock(layout.root, "an update of history.db"):
        try:
            _sync(layout.history, layout)
        except DamagedHistoryError:
            discard_history(layout.history)
            _sync(layout.history, layout)


@contextmanager
def _private_copy(layout: Layout) -> Iterator[sqlite3.Connection]:
    """Yield an up-to-date copy in a temporary file. Years of entries would not fit in memory."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="tcx-history-", ignore_cleanup_errors=True) as folder:
        copy = Path(folder) / layout.history.name
        try:
            with _connect(layout.history) as shared, closing(sqlite3.connect(copy)) as private:
                shared.backup(private)
            _sync(copy, layout)
        except (sqlite3.Error, StoreError):
            discard_history(copy)
            _sync(copy, layout)
        with _connect(copy) as database:
            yield database


def _sync(path: Path, layout: Layout) -> None:
    from tcx.store.history.indexing import sync_history

    with open_history(path) as database:
        sync_history(database, layout.find_rounds())
