"""Financial years, which only a whole column tells from months."""

import re

from tcx.research.study.data.cells import Cell

_FISCAL = re.compile(r"(FY ?)?((?:19|20)\d\d)(?:[-/–](\d\d|\d{4}))?", re.IGNORECASE)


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
