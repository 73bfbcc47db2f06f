"""Find the table among a sheet's titles, notes and totals."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from tcx.research.study.data.cells import NA, Cell, clean, date_in, is_value, shown

_FISCAL = re.compile(r"(FY ?)?((?:19|20)\d\d)(?:[-/–](\d\d|\d{4}))?", re.IGNORECASE)
_ROWS_ABOVE_HEADER, _ROWS_SAMPLED, _TIMES_ACROSS = 30, 200, 6
_SUMMARY = re.compile(
    r"(?:(?:grand |sub-?)?totals?|sum(?:me)?|gesamt|合计|总计|合計|합계|итого)\W*", re.I
)
# These are also ordinary categories, so they count only once, in the last rows.
_AVERAGE = re.compile(r"(?:average|mean)\W*", re.IGNORECASE)
_UNIT = re.compile(r"[(\[].*[)\]]")


def fiscal_year(cell: Cell) -> int | None:
    """The first year of FY2023, 1995/96 or 2015-2016."""
    if not (isinstance(cell, str) and (found := _FISCAL.fullmatch(cell))):
        return None
    is_year = str(int(found[2]) + 1).endswith(found[3]) if found[3] else found[1]
    return int(found[2]) if is_year else None


def with_fiscal_years(cells: list[Cell]) -> list[Cell]:
    years = list(map(fiscal_year, cells))
    if len(set(years) - {None}) < max(0.6 * len(set(cells) - {None}), 3):
        return cells
    return [str(year) if year else cell for year, cell in zip(years, cells, strict=True)]


class RaggedError(Exception):
    """A row has more cells than the header. Its argument is the row's number."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell is not None]

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else None


@dataclass(frozen=True, slots=True)
class Grid:
    # The cells of each column, by its name.
    columns: dict[str, list[Cell]]
    # Where each of them stands in the file.
    row_numbers: list[int]
    notes: list[str]


def find_table(raw: list[list[object]], is_delimited: bool) -> Grid | None:
    cleaned = [list(map(clean, row)) for row in raw]
    by_column = (with_fiscal_years(list(cells)) for cells in zip_longest(*cleaned))
    by_row = zip(cleaned, zip(*by_column, strict=True), strict=False)
    rows = [Row(n, list(cells[: len(row)])) for n, (row, cells) in enumerate(by_row, 1)]
    # A blank line in a lone column is a missing value; elsewhere it is only space.
    is_lone = all(len(row.filled) < 2 for row in rows)
    used = [row.number for row in rows if row.filled]
    rows = [
        row for row in rows if row.filled or (is_lone and used and used[0] < row.number < used[-1])
    ]
    if len(rows) < 2:
        return None
    header, start = _header(rows)
    body = [row for row in rows[start:] if row.cells != header.cells]
    notes = [] if header.cells else ["The file has no header, so its columns are numbered."]
    while body and _is_footer(body[-1], is_lone):
        body.pop()
    body = body if is_lone else _without_summaries(body)
    if left_out := len(rows) - start - len(body):
        notes.append(f"Rows of totals, notes or repeated headers that were left out: {left_out}.")
    if is_delimited and header.cells:
        _refuse_ragged(header, body)
    kept = [
        column
        for column in range(max((len(row.cells) for row in body), default=0))
        if sum(row.at(column) is not None for row in body)
        > (len(body) / 2 if header.at(column) is None else 0)
    ]
    if not kept:
        return None
    if len(across := _times_in(header)) >= _TIMES_ACROSS:
        return _turned(header, body, across, notes)
    names = _distinct([shown(header.at(c)) or f"column {kept.index(c) + 1}" for c in kept])
    columns = {name: [row.at(c) for row in body] for name, c in zip(names, kept, strict=True)}
    return Grid(columns, [row.number for row in body], notes)


def _header(rows: list[Row]) -> tuple[Row, int]:
    """And the index of the first row of data."""
    sample = [row for row in rows[len(rows) // 3 :][:_ROWS_SAMPLED] if row.filled]
    usual = Counter(len(row.filled) for row in sample).most_common(1)[0][0]
    counts = Counter(c for row in sample for c, cell in enumerate(row.cells) if is_value(cell))
    of_values = [column for column, count in counts.items() if count >= len(sample) / 2]

    def is_heading(row: Row) -> bool:
        cells = [row.at(column) for column in of_values]
        words = sum(cell not in (None, NA) and not is_value(cell) for cell in cells)
        return len(row.filled) >= min(max(0.6 * usual, 2), usual) and 2 * words >= len(cells)

    def is_data_below(row: Row, below: Row) -> bool:
        """Tell whether `below` holds values under a full header, though some of it is text."""
        is_full = len(row.filled) >= usual and not any(map(is_value, row.cells))
        return is_full and not _times_in(below) and any(is_value(below.at(c)) for c in of_values)

    data_rows = 0
    for index, (row, below) in enumerate(pairwise(rows[:_ROWS_ABOVE_HEADER])):
        if _times_in(row) and not _times_in(below):
            return row, index + 1
        if is_heading(row) and _holds_units(below):
            cells = [f"{shown(c)} {shown(below.at(n))}".strip() for n, c in enumerate(row.cells)]
            return Row(row.number, list(cells)), index + 2
        if is_heading(row) and (
            not of_values or not is_heading(below) or is_data_below(row, below)
        ):
            return row, index + 1
        data_rows += len(row.filled) >= usual and not is_heading(row)
        if data_rows > 4:
            break
    return Row(0, []), next(n for n, row in enumerate(rows) if len(row.filled) >= usual / 2)


def _holds_units(row: Row) -> bool:
    return bool(row.filled) and all(
        isinstance(cell, str) and _UNIT.fullmatch(cell) and not is_value(cell)
        for cell in row.filled
    )


def _times_in(row: Row) -> list[int]:
    """The columns that are headed by rising years or dates, if all of the row's values are."""
    values = {n: shown(cell) for n, cell in enumerate(row.cells) if is_value(cell)}
    texts = list(values.values())
    if all(re.fullmatch(r"(?:19|20)\d\d", text) for text in texts):
        steps = {int(later) - int(earlier) for earlier, later in pairwise(texts)}
        return list(values) if len(steps) == 1 and abs(min(steps)) in (1, 5, 10) else []
    are_dates = all(date_in(text, "dmy") or date_in(text, "mdy") for text in texts)
    return list(values) if are_dates and len(texts) >= _TIMES_ACROSS else []


def _turned(header: Row, body: list[Row], across: list[int], notes: list[str]) -> Grid:
    """Times run across the file, and each row is a series."""
    titles = [" ".join(filter(None, map(shown, row.cells[: across[0]]))) for row in body]
    names = _distinct(["time", *(title or f"row {n}" for n, title in enumerate(titles, 1))])
    cells = [[row.at(column) for column in across] for row in (header, *body)]
    note = "Time runs across the file, so each of its rows became a column."
    return Grid(dict(zip(names, cells, strict=True)), [header.number] * len(across), [*notes, note])


def _is_footer(row: Row, is_lone: bool) -> bool:
    first = row.filled[0] if row.filled else None
    return len(row.filled) < 2 and not is_value(first) and (not is_lone or " " in shown(first))


def _without_summaries(body: list[Row]) -> list[Row]:
    labels = [shown(row.filled[0]) for row in body]
    ending = {
        label for label in labels[-2:] if _AVERAGE.fullmatch(label) and labels.count(label) == 1
    }
    pairs = zip(body, labels, strict=True)
    return [row for row, label in pairs if label not in ending and not _SUMMARY.fullmatch(label)]


def _refuse_ragged(header: Row, body: list[Row]) -> None:
    for row in body:
        if any(cell is not None for cell in row.cells[len(header.cells) :]):
            raise RaggedError(row.number)


def _distinct(names: list[str]) -> list[str]:
    taken: dict[str, None] = {}
    for name in names:
        choices = (name if n == 1 else f"{name} ({n})" for n in range(1, len(names) + 2))
        taken[next(choice for choice in choices if choice not in taken)] = None
    return list(taken)
