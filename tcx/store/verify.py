"""Compare a root folder with what its own records say it should hold."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from tcx.store.history.database import SCHEMA_VERSION, indexed_stamps, stored_version
from tcx.store.index_file import describe, listed_rounds, read_index
from tcx.store.round_folder import RoundFolder
from tcx.store.store import Store


@dataclass(frozen=True, slots=True)
class Damage:
    # Relative to the root.
    path: str
    problem: str
    # Whether it can be rebuilt from the rounds. A round itself cannot.
    repairable: bool


def find_damage(store: Store) -> list[Damage]:
    """Check the rounds, latest/, index.yaml and history.db. Nothing is changed."""
    return [*_in_rounds(store), *_in_latest(store), *_in_index(store), *_in_history(store)]


def _in_rounds(store: Store) -> Iterator[Damage]:
    layout = store.layout
    for round_id, path in store.folders.items():
        folder = RoundFolder(path)
        folder.refuse_if_newer()
        archived = layout.archived(round_id)
        # An interrupted move leaves the round in both places.
        in_both = path != archived and archived.is_dir()
        for checked in [folder, RoundFolder(archived)] if in_both else [folder]:
            for fault in checked.faults():
                yield Damage(layout.relative(checked.path), fault, repairable=False)


def _in_latest(store: Store) -> Iterator[Damage]:
    copy = RoundFolder(store.layout.latest)
    if latest := store.latest:
        faults = store.latest_faults(latest.id)
    else:
        faults = copy.faults() if copy.path.exists() else []
    for fault in faults:
        yield Damage("latest", fault, repairable=latest is not None)


def _in_index(store: Store) -> Iterator[Damage]:
    content = read_index(store.layout)
    if content is None:
        if store.folders or store.layout.index.exists():
            yield Damage("index.yaml", "is missing or unreadable", repairable=True)
        return
    listed = listed_rounds(content)
    problems = [
        f"lists {name}, whose folder is gone" for name in listed if name not in store.folders
    ]
    for round_id, path in store.folders.items():
        found, row = describe(store.layout, RoundFolder(path)), listed.get(round_id)
        # The IdeaFirst tools' archiving leaves a round's row as it was, or drops it.
        is_archived = path == store.layout.archived(round_id)
        allowed = [found.path, f"rounds/{round_id}"] if is_archived else [found.path]
        if row is None:
            problems += [] if is_archived else [f"does not list {round_id}"]
        elif row.path.rstrip("/") not in allowed:
            problems.append(f"gives {round_id} the path {row.path}, but it is in {found.path}")
        elif found.quality and found.published is not None and row.quality != found.quality:
            problems.append(f"gives {round_id} the quality {row.quality}, not {found.quality}")
    latest = store.latest
    named = content["latest_round_id"]
    if latest and named != latest.id:
        problems.append(f"names {named} as the latest round, not {latest.id}")
    elif latest and content.get("latest_round_path", latest.path) != latest.path:
        problems.append(f"gives the wrong path for the latest round, {latest.id}")
    for problem in problems:
        yield Damage("index.yaml", problem, repairable=True)


def _in_history(store: Store) -> Iterator[Damage]:
    """Check history.db. A missing or outdated file is not damage: the next run rebuilds it."""
    path = store.layout.history
    if not path.exists():
        return
    version = stored_version(path)
    try:
        if version is None:
            raise sqlite3.DatabaseError("not a database")
        if version == SCHEMA_VERSION:
            with closing(sqlite3.connect(path)) as database:
                if (verdict := database.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(" ".join(verdict.split())[:80])
                indexed_stamps(database)
    except sqlite3.DatabaseError as error:
        yield Damage("history.db", f"is corrupt ({error})", repairable=True)
