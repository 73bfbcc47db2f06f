"""Open a root folder, repair it, and add and archive rounds.

The round folders are the record. A round exists once its folder has been renamed into place;
latest/, index.yaml and history.db follow from the folders, and `mend` brings them back in step
after a run that stopped at any point.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, date, datetime, time
from pathlib import Path

from tcx.errors import StoreError
from tcx.model.formats import file_digest, next_round_id, round_day
from tcx.model.round_index import IndexedRound
from tcx.store import disk
from tcx.store.archive import Move, due_moves, move_to_archive
from tcx.store.history.database import refuse_newer_history
from tcx.store.index_file import (
    current_rounds,
    keep_unreadable_index,
    listed_rounds,
    read_index,
    write_index,
)
from tcx.store.latest import files_for_latest, latest_files, publish_latest
from tcx.store.layout import MISDATED, Layout
from tcx.store.lock import hold_lock
from tcx.store.round_folder import RoundFolder, round_files


class Store:
    """The rounds in a root folder. To change them, get a Store from `open_for_writing`.

    Making one directly only reads. It raises StoreError if a newer tcx wrote the folder.
    """

    folders: dict[str, Path]
    misdated: dict[str, Path]
    # Newest first, with those that the index lists but that are gone.
    rounds: list[IndexedRound]

    def __init__(self, root: Path, retain_days: int) -> None:
        self.layout = Layout(root)
        self._retain_days = retain_days
        # Repairs to report to the user.
        self.notes: list[str] = []
        self._index = read_index(self.layout)
        self._scan(listed_rounds(self._index))
        RoundFolder(self.layout.latest).refuse_if_newer()
        refuse_newer_history(self.layout.history)

    @property
    def latest(self) -> IndexedRound | None:
        """The round that latest/ should hold: the newest published one that is still whole."""
        copy = RoundFolder(self.layout.latest)
        for row in self.rounds:
            if row.published and row.id in self.folders:
                if not RoundFolder(self.folders[row.id]).faults():
                    return row
                if copy.stated_id == row.id and not copy.faults():
                    return row
        return None

    def next_id(self, day: date) -> str:
        return next_round_id(day, [*self.misdated, *(row.id for row in self.rounds)])

    def dated_after(self, now: datetime) -> list[str]:
        """Return the rounds from the future, newest first. Another time zone's day is not that."""
        later = (row for row in self.rounds if round_day(row.id) > now.date())
        return [row.id for row in later if row.id in self.folders and made_at(row) > now]

    def set_aside(self, round_ids: Iterable[str], now: datetime) -> None:
        """Mark rounds as misdated, so that they do not count even once their day has come."""
        note = (
            f"On {now.date()} this round's date lay in the future, so tcx ignores it.\n"
            "Delete the folder to be rid of it, or only this file to have it count again.\n"
        )
        with disk.failing_as("Could not set aside a round that is dated in the future"):
            for round_id in round_ids:
                disk.replace_file(self.folders[round_id] / MISDATED, note.encode())
            self._rescan()
            self.mend()

    def legacy_count(self) -> int:
        """Count the rounds that the older tools wrote."""
        return sum(RoundFolder(path).is_legacy for path in self.folders.values())

    def mend(self) -> None:
        """Remove leftovers, and bring latest/ and index.yaml in step with the round folders."""
        layout = self.layout
        leftovers = [*layout.rounds.glob(".TCX-*.tmp"), *layout.archive.glob("*/.TCX-*.tmp")]
        for leftover in (layout.staging, *leftovers):
            disk.remove_folder(leftover)
        self._restore_from_latest()
        latest = self.latest
        self._save_stray_files_in_latest(latest)
        if latest and self.latest_faults(latest.id):
            publish_latest(layout, latest.id, self._files_of(latest.id))
        if self._index is None and layout.index.is_file() and layout.index.stat().st_size:
            kept = keep_unreadable_index(layout)
            self.notes.append(f"index.yaml was unreadable, and is rebuilt; the old one is {kept}.")
        if self.rounds or self._index or layout.index.is_file():
            self._write_index()

    def loss_warning(self) -> str | None:
        """Return a warning if index.yaml lists rounds that are not on disk."""
        gone = [row.id for row in self.rounds if row.id not in self.folders]
        if not gone:
            return None
        which = gone[0] if len(gone) == 1 else f"{len(gone)} rounds, up to {gone[0]}"
        return (
            f"index.yaml lists {which}, not found on disk, so history is incomplete. "
            "Mount or restore what is missing, or run `tcx verify --repair` to forget it."
        )

    def forget_missing(self) -> None:
        """Rebuild the list of rounds from the folders.

        Rows for the older tools' rounds are kept, since their manifests may say less.
        """
        legacy = {
            row.id: row
            for row in self.rounds
            if row.id in self.folders and RoundFolder(self.folders[row.id]).is_legacy
        }
        self.rounds = current_rounds(self.layout, legacy, self.folders)

    def latest_faults(self, round_id: str) -> list[str]:
        """Return a line for each way in which latest/ is not a whole copy of the round."""
        copy, original = RoundFolder(self.layout.latest), RoundFolder(self.folders[round_id])
        if not copy.path.is_dir():
            return ["is missing"]
        if not original.faults():
            have = latest_files(self.layout)
            want = files_for_latest(self.layout, self._files_of(round_id))
            differing = sorted(name for name in have | want if have.get(name) != want.get(name))
            return [f"{name} is not as in {round_id}" for name in differing]
        return copy.faults()

    def add_round(self, round_id: str, files: Mapping[str, bytes], publish: bool) -> Path:
        """Write the round's folder, then latest/ if `publish` is set, then index.yaml."""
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
        """Archive the rounds that are due. Return the moves made, and a line for each failure."""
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
        return round_files(self.folders[round_id])

    def _rescan(self) -> None:
        self._scan({row.id: row for row in self.rounds})

    def _scan(self, listed: Mapping[str, IndexedRound]) -> None:
        self.folders = self.layout.find_rounds()
        self.misdated = self.layout.find_rounds(misdated=True)
        listed = {name: row for name, row in listed.items() if name not in self.misdated}
        self.rounds = current_rounds(self.layout, listed, self.folders)

    def _write_index(self) -> None:
        latest = self.latest
        latest_id = latest.id if latest else None
        write_index(self.layout, self._index, self.rounds, latest_id, self._retain_days)

    def _restore_from_latest(self) -> None:
        """Copy latest/ back into rounds/ if it is the only copy of its round."""
        copy = RoundFolder(self.layout.latest)
        stated = copy.stated_id
        if stated and stated not in self.folders | self.misdated and not copy.faults():
            files = latest_files(self.layout)
            disk.place_folder(self.layout.rounds / stated, files, self.layout.staging)
            self._rescan()

    def _save_stray_files_in_latest(self, latest: IndexedRound | None) -> None:
        """Save into kept/ the files in latest/ that no round has, before latest/ is replaced."""
        copy, files = RoundFolder(self.layout.latest), latest_files(self.layout)
        stated, unique = copy.stated_id, files
        # A publication that was cut short leaves a mix of these two.
        owners = [stated, latest.id if latest else None]
        if files and not stated:
            owners += [name for name, path in self.folders.items() if RoundFolder(path).is_legacy]
        for owner in dict.fromkeys(owners):
            if unique and owner and (folder := (self.folders | self.misdated).get(owner)):
                theirs = round_files(folder)
                unique = {name: data for name, data in unique.items() if theirs.get(name) != data}
        if not unique:
            return
        has_original = stated in self.folders and not RoundFolder(self.folders[stated]).faults()
        saved = unique if has_original and not copy.is_legacy else files
        digest = file_digest(
            b"".join(name.encode(errors="replace") + saved[name] for name in saved)
        )
        kept = self.layout.root / "kept" / f"latest-{stated or digest[-8:]}"
        if kept.exists() and round_files(kept) != saved:
            kept = kept.with_name(f"{kept.name}-{digest[-8:]}")
        if not kept.exists():
            disk.place_folder(kept, saved, self.layout.staging)
            self.notes.append(f"latest/ held files that no round has; they are saved in {kept}.")


def made_at(row: IndexedRound) -> datetime:
    """Return a round's time, or the start of its day if the index gives none."""
    try:
        return datetime.fromisoformat(row.at or "").astimezone(UTC)
    except (ValueError, OverflowError):
        return datetime.combine(round_day(row.id), time(), UTC)


@contextmanager
def open_locked(
    root: Path,
    retain_days: int,
    purpose: str,
    wait: bool = False,
    on_wait: Callable[[str], None] | None = None,
) -> Iterator[Store]:
    """Take the lock, and yield the store without repairing it."""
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
