"""Stack tables that have the same columns, and join tables on a key."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

import pandas as pd

from tcx.errors import InputError
from tcx.research.study.data.cells import shown
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.data.timing import in_time_order
from tcx.research.study.files import Conventions
from tcx.text.english import listed


def combined(tables: list[Dataset], conventions: Conventions) -> list[Dataset]:
    """Return the combined tables first, so that tasks use them. Their sources follow."""
    groups: dict[frozenset[str], list[Dataset]] = {}
    for table in tables:
        names = frozenset(map(str.casefold, table.frame.columns))
        groups.setdefault(frozenset() if conventions.stack == "all" else names, []).append(table)
    current: list[Dataset] = []
    for number, group in enumerate(groups.values()):
        is_wanted = conventions.stack == "all" or (
            conventions.stack and not _run_in_parallel(group)
        )
        name = f"stacked {number + 1}" if any(one.sources for one in current) else "stacked"
        current += [_stacked(name, group, conventions)] if is_wanted and len(group) > 1 else group
    made = [one for one in current if one.sources]
    if conventions.join:
        made.insert(0, _joined(current, conventions))
    return [*made, *tables]


def _run_in_parallel(tables: list[Dataset]) -> bool:
    """Whether they are series that share periods, such as one for each shop."""
    if not all(one.time_column and one.frame[one.time_column].is_unique for one in tables):
        return False
    return not pd.concat([one.frame[one.time_column] for one in tables]).is_unique


def _short_name(table: Dataset) -> str:
    file, _, sheet = table.name.partition("/")
    return sheet or PurePosixPath(file).stem


def _stacked(name: str, tables: list[Dataset], conventions: Conventions) -> Dataset:
    spelled = {n.casefold(): n for table in reversed(tables) for n in table.frame.columns}
    frames = [table.frame.rename(columns=lambda n: spelled[n.casefold()]) for table in tables]
    notes = []
    for column in spelled.values():
        owners = [frame for frame in frames if column in frame]
        if len({frame[column].dtype.kind for frame in owners}) > 1:
            notes.append(f"{column} is of another type in each table, so it is read as text.")
            for frame in owners:
                frame[column] = _as_text(frame[column])
    source = next(n for n in ("table", "source table", "table of origin") if n not in spelled)
    names = [_short_name(table) for table in tables]
    names = names if len(set(names)) == len(names) else [table.name for table in tables]
    frame = pd.concat(
        [f.assign(**{source: n}) for f, n in zip(frames, names, strict=True)], ignore_index=True
    )
    files = {table.name.partition("/")[0] for table in tables}
    of = f" of {files.pop()}" if len(files) == 1 else ""
    parts = listed(names, len(names))
    notes.insert(0, f"It stacks {parts}{of}; the column “{source}” says which a row is from.")
    made = in_time_order(name, frame.astype({source: object}), [], conventions.time_column)
    return _with_sources(made, tables, notes)


def _as_text(cells: pd.Series) -> pd.Series:
    return cells.astype(object).map(shown, na_action="ignore").astype(object)


def _joined(tables: list[Dataset], conventions: Conventions) -> Dataset:
    """A key is a column's name, or its names in several tables with = between them."""
    keys = [[name.strip() for name in key.split("=")] for key in conventions.join]
    frames = [(table, _with_keys(table.frame, keys)) for table in tables]
    keyed = [(table, frame) for table, frame in frames if frame is not None]
    on = [names[0] for names in keys]
    if len(keyed) < 2:
        columns = "; ".join(f"{one.name} has {', '.join(one.frame.columns)}" for one in tables)
        fix = f"name a column of two tables, or its two names as A=B, or add --no-stack ({columns})"
        raise InputError(
            f"Fewer than two tables have {' and '.join(conventions.join)} to join on.", fix
        )
    # The table in which a key repeats is the one whose rows are kept.
    keyed.sort(key=lambda pair: _key_of(pair[1], on).dropna().is_unique)
    (first, frame), notes = keyed[0], []
    for table, other in keyed[1:]:
        left, right = _key_of(frame, on), _key_of(other, on)
        if not right.dropna().is_unique:
            problem = (
                f"{right[right.duplicated()].dropna().iloc[0]!r} repeats in {table.name}, and "
                f"keys repeat in {first.name} too."
            )
            raise InputError(problem, "add a second --join, so that the keys name one row")
        if not (matched := left.isin(right.dropna())).any():
            problem = f"No {' and '.join(on)} of {first.name} is in {table.name}."
            raise InputError(problem, "write the keys alike in both, or join on another column")
        added = other.drop(columns=on).set_axis(right)[right.notna().to_numpy()].reindex(left)
        added.columns = [f"{n} ({_short_name(table)})" if n in frame else n for n in added.columns]
        frame = pd.concat([frame, added.set_axis(frame.index)], axis=1)
        notes.append(
            f"{table.name} was joined to {first.name} on {' and '.join(on)}. Rows with no match, "
            f"which have blanks: {(~matched).sum():,}. Rows of {table.name} that matched none, "
            f"and are left out: {(~right.isin(left.dropna())).sum():,}."
        )
    made = in_time_order("joined", frame, [], conventions.time_column)
    return _with_sources(made, [table for table, _ in keyed], notes)


def _with_keys(frame: pd.DataFrame, keys: list[list[str]]) -> pd.DataFrame | None:
    """Return the table with each key under its first name, or None if it lacks one."""
    own = {name.casefold(): name for name in frame.columns}
    found = [
        next((own[n.casefold()] for n in names if n.casefold() in own), None) for names in keys
    ]
    if None in found:
        return None
    return frame.rename(columns={name: names[0] for name, names in zip(found, keys, strict=True)})


def _key_of(frame: pd.DataFrame, on: list[str]) -> pd.Series:
    first, *rest = (_as_text(frame[name]).astype("string").str.casefold() for name in on)
    return first.str.cat(rest, sep=", ") if rest else first


def _with_sources(made: Dataset, tables: Sequence[Dataset], notes: list[str]) -> Dataset:
    own = [f"{_short_name(table)}: {note}" for table in tables for note in table.notes]
    return replace(made, notes=(*notes, *own), sources=tuple(table.name for table in tables))
