"""Read a study's CSV and xlsx files into datasets."""

import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from tcx.errors import InputError
from tcx.inputs.files import read_text
from tcx.inputs.tables import find_delimiter, is_workbook, read_csv, read_workbook
from tcx.research.study.data.columns import AmbiguousError, ColumnReader
from tcx.research.study.data.combining import combined
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.data.layout import Grid, RaggedError, find_table
from tcx.research.study.data.timing import in_time_order
from tcx.research.study.files import Conventions

_LONE_NUMBER = re.compile(r"-?[\d.]+(?:,\d+)?")


def read_all(files: Mapping[str, Path], conventions: Conventions) -> dict[str, Dataset]:
    found = (read_datasets(path, name, conventions) for name, path in files.items())
    tables = [dataset for datasets in found for dataset in datasets]
    return {dataset.name: dataset for dataset in combined(tables, conventions)}


def read_datasets(path: Path, name: str, conventions: Conventions) -> list[Dataset]:
    """Return a dataset for each table. A workbook with several names them `name/sheet`."""
    delimiter, sheets = (None, read_workbook(path)) if is_workbook(path) else _csv_sheet(path)
    try:
        found = {title: find_table(rows, bool(delimiter)) for title, rows in sheets.items()}
        grids = {title: grid for title, grid in found.items() if grid}
        datasets = [
            _dataset(name if len(grids) == 1 else f"{name}/{title}", grid, conventions, delimiter)
            for title, grid in grids.items()
        ]
    except RaggedError as error:
        fix = f"put quotes around each value that holds {delimiter!r}"
        raise InputError.at(path, f"row {error}", "has more cells than the header", fix) from None
    except AmbiguousError as error:
        raise InputError.at(path, error.place, error.problem, error.fix) from None
    if not datasets:
        fix = "give a CSV or xlsx file with a header and rows of data"
        raise InputError.at(path, "", "holds no table", fix)
    return datasets


def _csv_sheet(path: Path) -> tuple[str, dict[str, list[list[object]]]]:
    """Return the delimiter, and the rows as one unnamed sheet."""
    text = read_text(path)
    if text.startswith("%PDF") or re.match(r"\s*(?:[{<]|\[\s*[{\[])", text):
        raise InputError.at(path, "", "is not CSV or xlsx", "save the table as one of those")
    first, *rest = text.strip().split("\n")
    delimiter = find_delimiter(text)
    # A lone column with decimal commas would otherwise pass for two.
    if not re.search(r"[,;\t|]", first) and all(map(_LONE_NUMBER.fullmatch, filter(None, rest))):
        delimiter = ";" if "," in text else ","
    return delimiter, {"": [list(cells) for _, cells in read_csv(text, path, delimiter)]}


def _dataset(name: str, grid: Grid, conventions: Conventions, delimiter: str | None) -> Dataset:
    reader = ColumnReader(grid, conventions.decimal, conventions.date_order, delimiter == ",")
    frame = pd.DataFrame({column: reader.read(column) for column in grid.columns})
    return in_time_order(name, frame, [*grid.notes, *reader.notes], conventions.time_column)
