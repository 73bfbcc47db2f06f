"""Give each column of a table its type, reading all of its cells in one way."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import get_args

import pandas as pd

from tcx.research.study.data.cells import NA, Cell, DateOrder, Decimal, date_in, number_in, shown
from tcx.research.study.data.clock import find_clock
from tcx.research.study.data.layout import Grid

_MOSTLY = 0.75
# "12k" beside "900" is not twelve.
_MAGNITUDES = {"k": 1e3, "千": 1e3, "万": 1e4, "만": 1e4, "m": 1e6, "mn": 1e6, "亿": 1e8, "억": 1e8}
_MAGNITUDES |= {"b": 1e9, "bn": 1e9}
_EXAMPLES, _FEW_SLIPS = 3, 0.05
_YEAR_MADE_UP = re.compile(r"^20([0-3]\d)(?=/\d\d?/\d\d$)")
_SHORT_YEAR_LAST = re.compile(r"\d\d?/\d\d?/\d\d")
_LETTERS = re.compile(r"[^\W\d_]+")


class AmbiguousError(Exception):
    def __init__(self, place: str, problem: str, fix: str) -> None:
        self.place, self.problem, self.fix = place, problem, fix


class ColumnReader:
    def __init__(
        self, grid: Grid, decimal: Decimal | None, order: DateOrder | None, has_commas: bool
    ) -> None:
        self._grid, self._decimal, self._order = grid, decimal, order
        self.notes: list[str] = []
        marks = {_decimal_shown(cells) for cells in grid.columns.values()} - {None}
        # Where commas part the cells, the locale writes a decimal point.
        self._usual = marks.pop() if len(marks) == 1 else "." if has_commas else None

    def read(self, name: str) -> pd.Series:
        cells = [None if cell == NA else cell for cell in self._grid.columns[name]]
        filled = sum(cell is not None for cell in cells)
        enough = min(_MOSTLY * filled, max(filled - 1, 2))
        values: Sequence[object]
        if sum(map(_is_date, cells)) >= enough:
            values, kind = self._dates(name, cells), "datetime64[ns]"
        elif sum(map(_is_number, cells)) >= enough and not (_are_codes(cells) or _are_names(cells)):
            values, kind = self._numbers(name, cells), "float64"
        else:
            return pd.Series(
                [shown(cell) or None for cell in self._grid.columns[name]], dtype=object
            )
        unread = [
            f"“{shown(cell)[:30]}” in row {row}"
            for cell, value, row in zip(cells, values, self._grid.row_numbers, strict=True)
            if cell is not None and value is None
        ]
        if unread:
            self.notes.append(
                f"Cells of {name} that could not be read count as missing ({len(unread)}): "
                f"{', '.join(unread[:_EXAMPLES])}."
            )
        return pd.Series(values, dtype=kind)

    def _numbers(self, name: str, cells: list[Cell]) -> list[float | None]:
        decimal = self._decimal or _decimal_shown(cells) or self._usual
        for cell, row in zip(cells, self._grid.row_numbers, strict=True):
            if (
                not decimal
                and isinstance(cell, str)
                and number_in(cell, ".") != number_in(cell, ",")
            ):
                problem = f"the mark in {cell!r} may be decimal, or may part thousands"
                fix = "name the decimal mark with --decimal . or --decimal ,"
                raise AmbiguousError(f"row {row}, {name}", problem, fix)
        read = [_number(cell, decimal or ".") for cell in cells]
        units = Counter(one[1] for one in read if one)
        if _are_scaled(units):
            self.notes.append(f"{name} mixes magnitudes, which were multiplied out.")
            return [one[0] * _MAGNITUDES.get(one[1].lower(), 1) if one else None for one in read]
        unit = units.most_common(1)[0][0] if units else ""
        fitting = {unit} if unit.lower() in (*_MAGNITUDES, "%") else {unit, "", *"$€£¥₩₹₽"}
        if unit:
            self.notes.append(f"{name} is in “{unit}”, and its numbers are taken as written.")
        return [one[0] if one and one[1] in fitting else None for one in read]

    def _with_years_mended(self, name: str, cells: list[Cell]) -> list[Cell]:
        """A spreadsheet set to year-first dates saves 9/11/16 as 2009/11/16, but not 9/13/16."""
        mended = [_YEAR_MADE_UP.sub(r"\1", c) if isinstance(c, str) else c for c in cells]
        changed = sum(one != other for one, other in zip(cells, mended, strict=True))

        rest = [one for one in cells if isinstance(one, str) and _SHORT_YEAR_LAST.fullmatch(one)]
        readings = ([_date(cell, order) for cell in mended] for order in get_args(DateOrder))
        if not (changed and rest and any(_plausibility(dates)[1] for dates in readings)):
            return cells
        self.notes.append(
            f"{changed:,} dates of {name} start with a year where the others end in one, as a "
            "spreadsheet's slip leaves them. They were read like the others, which fills the gaps."
        )
        return mended

    def _dates(self, name: str, cells: list[Cell]) -> list[datetime | None]:
        cells = self._with_years_mended(name, cells)
        day_first, month_first = ([_date(c, order) for c in cells] for order in get_args(DateOrder))
        if self._order or day_first == month_first:
            return month_first if self._order == "mdy" else day_first
        by_day, by_month = _plausibility(day_first), _plausibility(month_first)
        if by_day != by_month:
            return day_first if by_day > by_month else month_first
        at = next(n for n in range(len(cells)) if day_first[n] != month_first[n])
        problem = f"{cells[at]!r} may have its day or its month first"
        fix = "say which with --date-order dmy or --date-order mdy"
        raise AmbiguousError(f"row {self._grid.row_numbers[at]}, {name}", problem, fix)


def _number(cell: Cell, decimal: Decimal) -> tuple[float, str] | None:
    if isinstance(cell, str):
        return number_in(cell, decimal)
    return (cell, "") if isinstance(cell, float) else None


def _date(cell: Cell, order: DateOrder) -> datetime | None:
    if isinstance(cell, str):
        return date_in(cell, order)
    return cell if isinstance(cell, datetime) and 1700 <= cell.year <= 2200 else None


def _is_number(cell: Cell) -> bool:
    return bool(_number(cell, ".") or _number(cell, ","))


def _is_date(cell: Cell) -> bool:
    return bool(_date(cell, "dmy") or _date(cell, "mdy"))


def _are_scaled(units: Iterable[str]) -> bool:
    """Such as 950K and 1.1M. A lone "m" or "b" may be metres, or part of a code."""
    found = {unit.lower() for unit in units}
    return len(found) > 1 and found <= {*_MAGNITUDES, ""} and found not in ({"m", ""}, {"b", ""})


def _are_codes(cells: list[Cell]) -> bool:
    """Such as 00123, or 1a, 1b and 2c."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    units = Counter(one[1] for text in texts if (one := number_in(text, ".")))
    has_many_units = len(units) > 1 and "" not in units and max(units.values()) < 0.75 * len(texts)
    return (has_many_units and not _are_scaled(units)) or 2 * sum(
        bool(re.fullmatch(r"00\d+", t)) for t in texts
    ) > len(cells)


def _are_names(cells: list[Cell]) -> bool:
    """Such as 450, 410-S2 and Lipari 41: more than a few slips mix digits with their own words."""
    mixed = [
        cell
        for cell in cells
        if isinstance(cell, str) and re.search(r"\d", cell) and _LETTERS.search(cell)
    ]
    read = {text: number_in(text, ".") or number_in(text, ",") for text in mixed}
    units = {one[1] for one in read.values() if one} - {
        "",
        *_MAGNITUDES,
        *map(str.upper, _MAGNITUDES),
    }
    # One unit, such as kg, is no name.
    names = [
        text for text in mixed if not (one := read[text]) or (len(units) > 2 and one[1] in units)
    ]
    wordings = {tuple(_LETTERS.findall(text.lower())) for text in names}
    return len(wordings) >= _EXAMPLES and len(names) > _FEW_SLIPS * len(cells)


def _decimal_shown(cells: list[Cell]) -> Decimal | None:
    """By the numbers that can be read in one way only."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    lead = sum(bool(number_in(text, ".")) - bool(number_in(text, ",")) for text in texts)
    return None if lead == 0 else "." if lead > 0 else ","


def _plausibility(dates: list[datetime | None]) -> tuple[int, bool]:
    """How many are dates at all, and whether they fill their span."""
    times = pd.Series(dates, dtype="datetime64[ns]").dropna()
    clock = find_clock(times)
    return len(times), clock is not None and clock.periods(times).max() < 1.5 * times.nunique()
