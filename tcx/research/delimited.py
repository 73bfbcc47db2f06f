"""The rows of a CSV file, whichever separator its spreadsheet chose."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from tcx.errors import InputError

_SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 200
_STATED = re.compile(r'\A"?sep=(.)"?.*\n')


def separator_of(text: str) -> str:
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    stated = _STATED.match(text)
    return stated[1] if stated else max(_SEPARATORS, key=lambda mark: _fit(text, mark))


def delimited_rows(text: str, path: Path) -> list[list[str]]:
    separator, text = separator_of(text), _STATED.sub("", text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
    try:
        return list(reader)
    except csv.Error as error:
        fix = "save it again as CSV"
        raise InputError.at(path, f"line {reader.line_num}", f"is not CSV ({error})", fix) from None


def _fit(text: str, separator: str) -> tuple[int, bool]:
    """How many rows agree on a width above one. In a tie, commas are more likely decimal."""
    try:
        rows = islice(csv.reader(io.StringIO(text), delimiter=separator), _SAMPLE_ROWS)
        widths = Counter(len(row) for row in rows if len(row) > 1)
    except csv.Error:
        return 0, False
    agreeing = max(widths.values(), default=0)
    return agreeing, (separator != ",") == bool(agreeing)
