"""Move old rounds to archive/<quarter>/."""

import errno
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from tcx.errors import StoreError
from tcx.model.formats import round_day
from tcx.store import disk
from tcx.store.layout import Layout


@dataclass(frozen=True, slots=True)
class Move:
    round_id: str
    source: Path
    target: Path


def due_moves(
    layout: Layout, folders: Iterable[Path], latest_id: str | None, today: date, retain_days: int
) -> list[Move]:
    """Return a move for each round older than `retain_days`, except the latest round."""
    return [
        Move(path.name, path, layout.archived(path.name))
        for path in folders
        if path.parent == layout.rounds
        and path.name != latest_id
        and (today - round_day(path.name)).days > retain_days
    ]


def move_to_archive(layout: Layout, move: Move) -> None:
    """Move a round so that, at every step, it is whole in one place or in both."""
    if move.target.exists() and move.target.samefile(move.source):
        problem = f"{move.round_id} was not archived: {move.target} is the same folder, by a link."
        raise StoreError(problem, "remove the link")
    if not move.target.exists():
        disk.make_folder(move.target.parent)
        try:
            disk.rename(move.source, move.target)
            disk.sync_folder(move.source.parent)
            return
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
        disk.place_folder(move.target, disk.read_folder(move.source), layout.staging)
    if disk.read_folder(move.source) != disk.read_folder(move.target):
        problem = f"{move.round_id} was not archived: {move.target} exists, with other content."
        raise StoreError(problem, "compare the two folders, and move one of them away")
    # Renamed first, so that an interrupted removal leaves no half round under a round's name.
    leftover = move.source.with_name(f".{move.round_id}.tmp")
    disk.remove_folder(leftover)
    disk.rename(move.source, leftover)
    disk.remove_folder(leftover)
