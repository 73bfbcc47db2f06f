"""Read the rows of a CSV file or an Excel workbook."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZipFile

from tcx.errors import InputError
from tcx.inputs.files import check_unpacked_size

if TYPE_CHECKING:
    from _csv import Reader

# A delimiter that no text holds, to read each row as one cell.
ONE_COLUMN = "\x1f"

_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 200
# Excel's way to state the delimiter, on the first line.
_SEP_LINE = re.compile(r'\A"?sep=(.)"?.*\n')
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Readers fill a table out to a rectangle, so one far cell can cost more than all the data.
MAX_EMPTY_CELLS = 10_000_000
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?|sum(?:me)?|gesamt|合计|总计|合計|합계|итого", re.I)
_FIGURES = re.compile(r"[\W\d]*(?:(?<=\d )\w+\W*)?")


def is_total_row(cells: Iterable[str]) -> bool:
    """Tell whether a row holds a word such as "Total", and otherwise only figures."""
    rest, labels = _TOTAL.subn("", "\t".join(cells), count=1)
    return bool(labels) and all(map(_FIGURES.fullmatch, rest.split("\t")))


def find_delimiter(text: str) -> str:
    """Return the stated delimiter, else the one that gives the most rows the same width."""
    if stated := _SEP_LINE.match(text):
        return stated[1]

    def fit(delimiter: str) -> tuple[int, bool]:
        rows = islice(_reader(text, delimiter, strict=False), _SAMPLE_ROWS)
        agreeing = max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)
        # In a tie the commas are probably decimal. If nothing splits a row, choose the comma.
        return agreeing, (delimiter != ",") == bool(agreeing)

    return max(_DELIMITERS, key=fit)


def read_csv(text: str, path: Path, delimiter: str = "") -> Iterator[tuple[int, list[str]]]:
    """Yield the line on which each row starts, and its cells. `path` names the file in errors.

    An unclosed quote raises InputError, because it would swallow the rows after it.
    """
    delimiter = delimiter or find_delimiter(text)
    reader = _reader(text, delimiter, strict=True)
    lines = text.split("\n")
    rows = given = width = 0
    while (line := reader.line_num + 1) <= len(lines):
        try:
            cells = next(reader, None)
        except csv.Error:
            if reader.line_num > line or lines[line - 1].count('"') % 2:
                raise _unclosed_quote(path, line) from None
            # The quotes pair up within the line, as in `"Smart" grids,2020`, so no row is lost.
            cells = next(_reader(lines[line - 1], delimiter, strict=False))
        if cells is None:
            return
        if _are_rows(lines[line - 1 : reader.line_num], delimiter, width):
            raise _unclosed_quote(path, line)
        rows, given, width = rows + 1, given + len(cells), max(width, len(cells))
        if rows * width - given > MAX_EMPTY_CELLS:
            problem = f"with its widest row, the table has over {MAX_EMPTY_CELLS:,} missing cells"
            raise InputError.at(path, f"line {line}", problem, "delete the stray cells and lines")
        if line > 1 or not _SEP_LINE.match(text):
            yield line, cells


def _are_rows(lines: Sequence[str], delimiter: str, width: int) -> bool:
    """Tell whether the lines of one row are each a whole row, joined by two stray quotes."""
    # One break and one comma may well be prose.
    if (len(lines) - 1) * (width - 1) < 2:
        return False
    return all(line.count(delimiter) == width - 1 for line in lines if line)


def _unclosed_quote(path: Path, line: int) -> InputError:
    fix = 'close it at the end of its cell, and write a quote inside a cell as ""'
    return InputError.at(path, f"line {line}", "a quote in this row is never closed", fix)


def _reader(text: str, delimiter: str, *, strict: bool) -> "Reader":
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    return csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=strict
    )


def is_workbook(path: Path) -> bool:
    """Tell a workbook by its content, since people rename CSV files to .xlsx and back."""
    try:
        with path.open("rb") as file:
            return file.read(4) in (_ZIP, _OLD_OFFICE)
    except OSError:
        return False


def read_workbook(path: Path) -> dict[str, list[list[object]]]:
    """Return the rows of each visible sheet. A formula gives the value that Excel last saved."""
    from openpyxl import load_workbook

    content = path.read_bytes()
    fix = "save it from Excel as .xlsx without a password, or as CSV"
    if content.startswith(_OLD_OFFICE):
        raise InputError.at(path, "", "is an old or password-protected workbook", fix)
    try:
        with ZipFile(io.BytesIO(content)) as parts:
            check_unpacked_size(sum(part.file_size for part in parts.infolist()), path)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                # Some programs state a sheet's size wrongly.
                sheet.reset_dimensions()
            return {s.title: _filled(s.iter_rows(values_only=True), path, s.title) for s in sheets}
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise InputError.at(path, "", "is not a readable workbook", fix) from error


def _filled(sheet: Iterable[Sequence[object]], path: Path, title: str) -> list[list[object]]:
    """Return the rows up to the last value, leaving out the cells that are only formatted."""
    from openpyxl.utils import get_column_letter

    rows: list[list[object]] = []
    given = width = trimmed = 0
    for number, row in enumerate(sheet, 1):
        if not row:
            continue
        filled = [column for column, cell in enumerate(row, 1) if cell is not None]
        end = max(filled, default=0)
        given, width, trimmed = given + len(filled), max(width, end), trimmed + len(row) - end
        if max(number * width - given if end else 0, trimmed) > MAX_EMPTY_CELLS:
            reach = f"{get_column_letter(max(width, len(row)))}{number}"
            problem = f"reaches to {reach}, with over {MAX_EMPTY_CELLS:,} empty cells on the way"
            fix = (
                "delete the stray cells (Ctrl+End finds them), or copy the table to a new workbook"
            )
            raise InputError.at(path, f"sheet {title}", problem, fix)
        if end:
            rows += [[] for _ in range(number - 1 - len(rows))]
            rows.append(list(row[:end]))
    return rows
