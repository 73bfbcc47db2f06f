"""Read the rows of a CSV file or an Excel workbook."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tcx.errors import InputError

if TYPE_CHECKING:
    from _csv import Reader

# A delimiter that no text holds, to read each row as one cell.
ONE_COLUMN = "\x1f"

_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 200
# Excel's way to state the delimiter, on the first line.
_SEP_LINE = re.compile(r'\A"?sep=(.)"?.*\n')
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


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
    while (line := reader.line_num + 1) <= len(lines):
        try:
            cells = next(reader, None)
        except csv.Error:
            if reader.line_num > line or lines[line - 1].count('"') % 2:
                fix = 'close it at the end of its cell, and write a quote inside a cell as ""'
                problem = "a quote in this row is never closed"
                raise InputError.at(path, f"line {line}", problem, fix) from None
            # The quotes pair up within the line, as in `"Smart" grids,2020`, so no row is lost.
            cells = next(_reader(lines[line - 1], delimiter, strict=False))
        if cells is None:
            return
        if line > 1 or not _SEP_LINE.match(text):
            yield line, cells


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
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                # Some programs state a sheet's size wrongly.
                sheet.reset_dimensions()
            return {s.title: [list(row) for row in s.iter_rows(values_only=True)] for s in sheets}
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise InputError.at(path, "", "is not a readable workbook", fix) from error
