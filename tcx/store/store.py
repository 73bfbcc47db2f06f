"""A root folder, held for writing.

The round folders are the record. A round exists once its folder has been renamed into place;
latest/, index.yaml and history.db follow from the folders, and `mend` brings them back in step
after a run that stopped at any point.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from tcx.errors import StoreError
from tcx.model.digest import file_digest
from tcx.model.index import IndexedRound
from tcx.model.round_id import next_round_id
from tcx.store import disk
from tcx.store.archive import Move, due_moves, move_to_archive
from tcx.store.history.database import refuse_newer_history
from tcx.store.index import current_rounds, listed_rounds, read_index, write_index
from tcx.store.latest import publish_latest
from tcx.store.layout import Layout
from tcx.store.lock import hold_lock
from tcx.store.rounds import MANIFEST, RoundFolder


class Store:
    """Make one with `open_for_writing`, or directly to look without changing anything."""

    def __init__(self, root: Path, retain_days: int) -> None:
        self.layout = Layout(root)
        self._retain_days = retain_days
        self._index = read_index(self.layout)
        self.folders = self.layout.find_rounds()
        self.rounds = current_rounds(self.layout, listed_rounds(self._index), self.folders)
        RoundFolder(self.layout.latest).refuse_if_newer()
        refuse_newer_history(self.layout.history)

    @property
    def latest(self) -> IndexedRound | None:
        """The round that latest/ should hold: the newest published one that is still whole."""
        copy = RoundFolder(self.layout.latest)
        for entry in self.rounds:
            if entry.published and entry.id in self.folders:
                if not RoundFolder(self.folders[entry.id]).faults():
                    return entry
                if copy.stated_id == entry.id and not copy.faults():
                    return entry
        return None

    def next_id(self, day: date) -> str:
        return next_round_id(day, (entry.id for entry in self.rounds))

    def legacy_count(self) -> int:
        return sum(RoundFolder(path).is_legacy for path in self.folders.values())

    def mend(self) -> None:
        layout = self.layout
        leftovers = [*layout.rounds.glob(".TCX-*.tmp"), *layout.archive.glob("*/.TCX-*.tmp")]
        for leftover in (layout.staging, *leftovers):
            disk.remove_folder(leftover)
        self._keep_only_copy()
        latest = self.latest
        if latest and self.latest_faults(latest.id):
            publish_latest(layout, latest.id, self._files_of(latest.id))
        if self.rounds or self._index:
            self._write_index()

    def forget_missing(self) -> None:
        """Rebuild the list from the folders, keeping only what the older tools alone knew."""
        legacy = {
            entry.id: entry
            for entry in self.rounds
            if entry.id in self.folders and RoundFolder(self.folders[entry.id]).is_legacy
        }
        self.rounds = current_rounds(self.layout, legacy, self.folders)

    def latest_faults(self, round_id: str) -> list[str]:
        """How latest/ differs from being a whole copy of the round."""
        copy, original = RoundFolder(self.layout.latest), RoundFolder(self.folders[round_id])
        if not copy.path.is_dir():
            return ["is missing"]
        if not original.faults():
            have, want = _visible(disk.read_folder(copy.path)), self._files_of(round_id)
            differing = sorted(name for name in have | want if have.get(name) != want.get(name))
            return [f"{name} is not as in {round_id}" for name in differing]
        return copy.faults()

    def add_round(self, round_id: str, files: Mapping[str, bytes], publish: bool) -> Path:
        folder = self.layout.rounds / round_id
        with disk.failing_as(f"Could not write {round_id}; latest/ is as it was"):
            disk.place_folder(folder, files, self.layout.staging)
        with disk.failing_as(f"{round_id} is saved, but the next run has to finish publishing it"):
            self._rescan()
            if publish:
                publish_latest(self.layout, round_id, files)
            self._write_index()
        return folder

    def due_for_archive(self, today: date) -> list[Move]:
        latest = self.latest
        latest_id = latest.id if latest else None
        return due_moves(self.layout, self.folders.values(), latest_id, today, self._retain_days)

    def archive(self, today: date) -> tuple[list[Move], list[str]]:
        """The moves made, and a line for each that could not be."""
        done, problems = [], []
        for move in self.due_for_archive(today):
            try:
                with disk.failing_as(f"Could not archive {move.round_id}"):
                    move_to_archive(self.layout, move)
                done.append(move)
            except StoreError as error:
                problems.append(f"{error.problem} Fix: {error.fix}.")
        if done or problems:
            with disk.failing_as("Could not update index.yaml after archiving"):
                self._rescan()
                self._write_index()
        return done, problems

    def _files_of(self, round_id: str) -> dict[str, bytes]:
        return _visible(disk.read_folder(self.folders[round_id]))

    def _rescan(self) -> None:
        self.folders = self.layout.find_rounds()
        self.rounds = current_rounds(self.layout, {e.id: e for e in self.rounds}, self.folders)

    def _write_index(self) -> None:
        latest = self.latest
        latest_id = latest.id if latest else None
        write_index(self.layout, self._index, self.rounds, latest_id, self._retain_days)

    def _keep_only_copy(self) -> None:
        """latest/ is about to be replaced, so save it if it is nobody's copy."""
        copy = RoundFolder(self.layout.latest)
        if not copy.path.is_dir() or copy.faults():
            return
        stated = copy.stated_id
        files = _visible(disk.read_folder(copy.path))
        if stated and stated not in self.folders:
            disk.place_folder(self.layout.rounds / stated, files, self.layout.staging)
            self._rescan()
        elif self._is_unique(copy, files):
            digest = file_digest(files.get(MANIFEST, b"") + files["news.md"])[-8:]
            kept = self.layout.root / "kept" / f"latest-{stated or digest}"
            if not kept.exists():
                disk.place_folder(kept, files, self.layout.staging)

    def _is_unique(self, copy: RoundFolder, files: Mapping[str, bytes]) -> bool:
        if not copy.is_legacy:
            return bool(RoundFolder(self.folders[copy.manifest().round_id]).faults())
        legacy = (name for name, path in self.folders.items() if RoundFolder(path).is_legacy)
        return all(self._files_of(name) != files for name in legacy)


@contextmanager
def open_locked(
    root: Path,
    retain_days: int,
    purpose: str,
    wait: bool = False,
    on_wait: Callable[[str], None] | None = None,
) -> Iterator[Store]:
    """The store as it is, with no other writer at work."""
    with disk.failing_as(f"Cannot read {root}"):
        # Before the lock, whose file would be a change to a store that we must not touch.
        _refuse_newer_store(Layout(root))
    with hold_lock(root, purpose, wait, on_wait):
        with disk.failing_as(f"Cannot read {root}"):
            store = Store(root, retain_days)
        yield store


@contextmanager
def open_for_writing(
    root: Path,
    retain_days: int,
    purpose: str,
    wait: bool = False,
    on_wait: Callable[[str], None] | None = None,
) -> Iterator[Store]:
    """Take the lock, and finish whatever an earlier run left undone."""
    with open_locked(root, retain_days, purpose, wait, on_wait) as store:
        with disk.failing_as(f"Cannot bring {root} up to date"):
            store.mend()
        yield store


def _refuse_newer_store(layout: Layout) -> None:
    read_index(layout)
    refuse_newer_history(layout.history)
    for folder in (layout.latest, *list(layout.find_rounds().values())[-1:]):
        RoundFolder(folder).refuse_if_newer()


def _visible(files: dict[str, bytes]) -> dict[str, bytes]:
    """Without what file managers drop into folders that they show."""
    return {
        name: content
        for name, content in files.items()
        if not name.startswith(".") and name not in ("Thumbs.db", "desktop.ini")
    }
