"""The cells of an Excel workbook."""

import io
import warnings
from pathlib import Path

from tcx.errors import InputError

Rows = list[list[object]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(path: Path) -> bool:
    """By its content: a CSV file is often just renamed, and the other way round."""
    try:
        with path.open("rb") as file:
            return file.read(4) in (_ZIP, _OLD_OFFICE)
    except OSError:
        return False


def workbook_sheets(path: Path) -> dict[str, Rows]:
    """The visible sheets. A formula gives the value that Excel last saved for it."""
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
