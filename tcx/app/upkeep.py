"""Maintain a store: check and repair it (`tcx verify`), and archive rounds (`tcx archive`)."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from tcx.errors import InputError
from tcx.model.settings import StorageSettings
from tcx.store.archive import Move
from tcx.store.disk import failing_as
from tcx.store.history.caches import Caches
from tcx.store.history.database import discard_history, open_history
from tcx.store.history.indexing import sync_history
from tcx.store.store import Store, open_for_writing, open_locked
from tcx.store.verify import Damage, find_damage


@dataclass(frozen=True, slots=True)
class Verification:
    """What `tcx verify` found, and what it repaired."""

    rounds: int
    # Rounds of the older tools, which have no hashes to check.
    unhashed: int
    damage: list[Damage]
    repaired: list[Damage]
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Archiving:
    """The rounds that `tcx archive` moved or would move, and why others could not be."""

    moves: list[Move]
    problems: list[str]
    notes: list[str] = field(default_factory=list)


def verify_store(
    root: Path,
    storage: StorageSettings,
    repair: bool,
    wait: bool = False,
    on_wait: Callable[[str], None] | None = None,
) -> Verification:
    """Find the damage in a store. With `repair`, rebuild index.yaml, latest/ and history.db.

    It holds the lock, so that a run in progress is not taken for damage.
    """
    require_store(root)
    if not repair and not os.access(root, os.W_OK):
        # A backup or a read-only mount, where no lock can be taken.
        with failing_as(f"Cannot verify {root}"):
            store = Store(root, storage.retain_in_rounds_days)
            return Verification(len(store.folders), store.legacy_count(), find_damage(store), [])
    with (
        open_locked(root, storage.retain_in_rounds_days, "tcx verify", wait, on_wait) as store,
        failing_as(f"Cannot verify {root}"),
    ):
        damage, repaired = find_damage(store), []
        if repair:
            store.forget_missing()
            store.mend()
            discard_history(store.layout.history)
            with open_history(store.layout.history) as database:
                sync_history(database, store.folders)
            before, damage = damage, find_damage(store)
            repaired = [fault for fault in before if fault not in damage]
        return Verification(len(store.folders), store.legacy_count(), damage, repaired, store.notes)


def archive_store(
    root: Path,
    storage: StorageSettings,
    today: date,
    dry_run: bool,
    wait: bool = False,
    on_wait: Callable[[str], None] | None = None,
) -> Archiving:
    """Move the rounds that are due to archive/, and prune the caches."""
    require_store(root)
    days = storage.retain_in_rounds_days
    with failing_as(f"Cannot archive {root}"):
        if dry_run:
            return Archiving(Store(root, days).due_for_archive(today), [])
        with open_for_writing(root, days, "tcx archive", wait, on_wait) as store:
            moves, problems = store.archive(today)
            if store.layout.history.exists():
                with open_history(store.layout.history) as database:
                    Caches(database, today).prune(storage.retain_cache_days)
            return Archiving(moves, problems, store.notes)


def require_store(root: Path) -> None:
    """Raise InputError unless `root` is a folder."""
    if not root.is_dir():
        fix = "name the folder with --root, or make a first round with `tcx full`"
        raise InputError(f"There is no store at {root}.", fix)
