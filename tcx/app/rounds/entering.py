"""Put a round's new entries into history ahead of time. They are committed once it is safe."""

import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass

from tcx.app.fetching.packing import Rows
from tcx.app.rounds.run import Run
from tcx.store.history.indexing import add_entries

# Each gives pack_observed of one of the parts_of(observed).
Packed = Sequence[Callable[[], tuple[bytes, list[str]]]]


@dataclass(frozen=True, slots=True)
class Entered:
    observed_file: bytes
    succeeded: bool


def enter_entries(run: Run, observed: Rows, packed: Packed) -> Entered:
    return _enter(run, observed, [part() for part in packed])


def enter_in_thread(run: Run, observed: Rows, packed: Packed, stack: ExitStack) -> Future[Entered]:
    """Until it is done, nothing else may use the database: a commit would take the entries in."""
    parts = [part() for part in packed]
    return stack.enter_context(ThreadPoolExecutor(1)).submit(_enter, run, observed, parts)


def _enter(run: Run, observed: Rows, parts: Sequence[tuple[bytes, list[str]]]) -> Entered:
    content = b"".join(content for content, _ in parts)
    try:
        words = [line for _, lines in parts for line in lines]
        add_entries(run.database, run.round_id, observed, words)
    except sqlite3.Error:
        run.database.rollback()
        return Entered(content, False)
    return Entered(content, True)
