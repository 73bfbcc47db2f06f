"""Read the cells of a CSV file, without their line numbers."""

from pathlib import Path

from tcx.inputs.tables import read_csv


def delimited_rows(text: str, path: Path) -> list[list[str]]:
    return [cells for _, cells in read_csv(text, path)]
