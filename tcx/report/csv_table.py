"""CSV that Excel opens as it is, and in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | float | bool | None

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")
# Where the list separator is a semicolon, Excel starts a cell after each one, quoted or not.
_FORMULA_START = re.compile(r"""(^|;)(?=[\s"\u200b\ufeff]*[-=+@＝＋－＠])""")


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """UTF-8 with a BOM, and CRLF."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, str):
        return _FORMULA_START.sub(r"\1'", _CONTROLS.sub(" ", cell))
    return cell
