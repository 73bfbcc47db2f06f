"""evidence.csv, and the edits that people make in it.

Each row carries marks of the values that were written. So an edit is told from an old copy of the
table, as a spreadsheet saves one that was open during a run, with no record kept elsewhere.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from tcx.inputs.tables import read_csv
from tcx.report.csv_files import csv_bytes
from tcx.research.evidence.stored import Cell, EvidenceTable

_SOURCE, _MARKS = "source", "tcx marks (keep)"
_DETAILS = ("status", "page", "quote")
_DETAIL = re.compile(rf".* \((?:{'|'.join(_DETAILS)}|by)\)")
_GUARD = re.compile(r"""(^|;)'(?=[\s"]*[-=+@＝＋－＠])""")
_NUMBER = re.compile(r"([-+]?\d+(?:[.,]\d+)*) ?(%?)")


@dataclass(slots=True)
class SheetChanges:
    # By source and column.
    edits: dict[tuple[str, str], str] = field(default_factory=dict)
    # What the table has no place for, so that writing it anew would lose it.
    foreign: list[str] = field(default_factory=list)


def is_reserved(name: str) -> bool:
    return name.casefold() in (_SOURCE, _MARKS) or bool(_DETAIL.fullmatch(name))


def sheet_bytes(table: EvidenceTable) -> bytes:
    names = [column.name for column in table.columns]
    cells = {(cell.source, cell.column): cell for cell in table.cells}
    rows: list[list[str | int | None]] = []
    for source in table.sources:
        own = [cells.get((source, name)) for name in names]
        values = [cell.value or "" if cell else "" for cell in own]
        marks = " ".join(_mark(source, *pair) for pair in zip(names, values, strict=True))
        details = (part for cell in own for part in _details(cell))
        rows.append([source, *values, *details, marks, *map(_author, own)])
    heads = [f"{name} ({detail})" for name in names for detail in _DETAILS]
    return csv_bytes([_SOURCE, *names, *heads, _MARKS, *(f"{name} (by)" for name in names)], rows)


def read_changes(text: str, path: Path, table: EvidenceTable) -> SheetChanges:
    rows = [list(map(_plain, row)) for _, row in read_csv(text, path) if "".join(row).strip()]
    changes = SheetChanges()
    start = next((n for n, row in enumerate(rows) if _SOURCE in map(str.casefold, row)), len(rows))
    changes.foreign += ["text above the header, or no `source` column"] * bool(start)
    known = (*table.cells, *table.retired)
    columns = {_plain(name).casefold(): name for name in {c.column for c in known}}
    columns |= {_plain(column.name).casefold(): column.name for column in table.columns}
    sources = {_plain(name): name for name in (*table.sources, *(cell.source for cell in known))}
    values = {(cell.source, cell.column): cell.value or "" for cell in table.cells}
    for row in rows[start + 1 :]:
        named = dict(zip(map(str.casefold, rows[start]), row, strict=False))
        if (source := sources.get(named.get(_SOURCE, ""))) is None:
            changes.foreign.append(f"the row {named.get(_SOURCE, '')!r}")
            continue
        changes.foreign += ["cells beyond the last column"] * any(row[len(rows[start]) :])
        for heading, value in named.items():
            if (column := columns.get(heading)) is None:
                changes.foreign += [f"the column {heading!r}"] * bool(
                    value and not is_reserved(heading)
                )
            elif _is_edit(
                source, column, value, named.get(_MARKS), values.get((source, column), "")
            ):
                changes.edits[source, column] = value
    return changes


def _is_edit(source: str, column: str, value: str, marks: str | None, current: str) -> bool:
    mark = _mark(source, column, value)
    if mark == _mark(source, column, current):
        return False
    # Without marks, a blank may only be older than the cell.
    return mark not in marks.split() if marks else bool(value)


def _details(cell: Cell | None) -> Iterator[str | int | None]:
    yield from (cell.status, cell.source_page, cell.source_quote) if cell else ("", "", "")


def _author(cell: Cell | None) -> str:
    if cell is None:
        return ""
    return "a person" if cell.is_user_edited else cell.model_id or "rules"


def _plain(text: str) -> str:
    return " ".join(_GUARD.sub(r"\1", text.strip()).split())


def _mark(source: str, column: str, value: str) -> str:
    """The same for what a spreadsheet does unasked: 0.50 as 0,5, and true as TRUE."""
    value = _plain(re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", " ", value))
    if number := _NUMBER.fullmatch(value):
        digits = re.sub(r"(?<=\d)(?<!^0),(?=\d{3}\b)", "", number[1]).replace(",", ".")
        value = f"{Decimal(digits).normalize()}{number[2]}" if digits.count(".") < 2 else value
    value = value.lower() if value.lower() in ("true", "false") else value
    digest = hashlib.sha256(f"{source}\n{column.casefold()}\n{value}".encode(errors="replace"))
    # With a letter, so that no spreadsheet takes it for a number.
    return f"m{digest.hexdigest()[:8]}"
