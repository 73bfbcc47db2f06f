"""Find a table's time column, and put its rows in that order."""

import re

import pandas as pd

from tcx.research.study.data.cells import shown
from tcx.research.study.data.clock import are_years, find_clock
from tcx.research.study.data.dataset import Dataset

_YEAR = r"(?:fiscal |financial )?years?|fy|yr|jahr|año|ano|année|год|年份?|年度|연도|년도?"
_MONTH = r"month|monat|mes|mois|месяц|月份?|월"
_QUARTER, _DAY = r"quarter|qtr|quartal|季度|분기", r"day|tag|día|jour|日|일"
_MONTHS = {
    name: n for n, name in enumerate(re.findall("...", "janfebmaraprmayjunjulaugsepoctnovdec"), 1)
}
_DATE = r"date|datum|fecha|timestamp|дата|日期|日付|날짜|일자"
_TIME = re.compile(rf"{_YEAR}|{_MONTH}|{_DATE}|t|time|period|day|week|quarter|时间", re.I)
# Dates that a program saved as numbers: their range, and how to read them.
_CODED: tuple[tuple[float, float, dict[str, str]], ...] = (
    (1e4, 8e4, {"unit": "D", "origin": "1899-12-30"}),
    (170001, 220012, {"format": "%Y%m"}),
    (17000101, 22001231, {"format": "%Y%m%d"}),
    (1e8, 5e9, {"unit": "s"}),
    (1e11, 5e12, {"unit": "ms"}),
)


def in_time_order(name: str, frame: pd.DataFrame, notes: list[str], stated: str | None) -> Dataset:
    frame = _with_dates(frame.copy(), notes, stated)
    column = stated if stated in frame.columns else _time_column(frame)
    if column is None or frame[column].dtype.kind not in "fM":
        return Dataset(name, frame, notes=tuple(notes))
    if undated := int(frame[column].isna().sum()):
        notes.append(f"Rows with no {column}, which no time series can use: {undated}.")
    if not frame[column].dropna().is_monotonic_increasing:
        frame = frame.sort_values(column, kind="stable", ignore_index=True)
        notes += [f"The rows were sorted by {column}."] * frame[column].is_unique
    return Dataset(name, frame, column, find_clock(frame[column]), tuple(notes))


def _with_dates(frame: pd.DataFrame, notes: list[str], stated: str | None) -> pd.DataFrame:
    numbers = list(frame.select_dtypes("number").columns)
    for name in numbers:
        known = frame[name].dropna()
        is_named = name == stated or re.fullmatch(rf"{_DATE}|{_MONTH}|day", name, re.I)
        for low, high, how in _CODED if is_named and len(known) else ():
            if known.between(low, high).all():
                coded = known.map("{:.0f}".format) if "format" in how else known
                if (dates := pd.to_datetime(coded, errors="coerce", **how)).notna().all():
                    frame[name] = dates
                    notes.append(f"The numbers of {name} were read as dates.")
    return frame if len(frame.select_dtypes("datetime").columns) else _joined(frame, notes)


def _joined(frame: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """A year with a month or a quarter, and perhaps a day, as one column of dates."""
    year, month, quarter, day = (_named(frame, names) for names in (_YEAR, _MONTH, _QUARTER, _DAY))
    if not year or not (within := month or quarter):
        return frame
    written = frame[within].dropna().map(shown).str.lower()
    numbers = pd.to_numeric(written.str.strip("q月월"), errors="coerce")
    months = numbers.fillna(written.str[:3].map(_MONTHS)) if month else 3 * numbers - 2
    day = day if month and day and frame[day].dtype.kind == "f" else None
    parts = {"year": frame[year], "month": months, "day": frame[day] if day else 1}
    if (dates := pd.to_datetime(pd.DataFrame(parts), errors="coerce")).notna().mean() <= 0.9:
        return frame
    names = [name for name in (year, within, day) if name]
    notes.append(f"{' and '.join(names)} were joined into dates.")
    return frame.drop(columns=names[:-1]).assign(**{names[-1]: dates})


def _named(frame: pd.DataFrame, names: str) -> str | None:
    return next((name for name in frame.columns if re.fullmatch(names, name, re.I)), None)


def _time_column(frame: pd.DataFrame) -> str | None:
    if dates := list(frame.select_dtypes("datetime").columns):
        return str(max(dates, key=lambda name: frame[name].nunique()))
    numbers = frame.select_dtypes("number")
    for name in numbers.columns if len(frame.columns) > 1 else ():
        known = numbers[name].dropna()
        is_ordered = known.is_monotonic_increasing or known.is_monotonic_decreasing
        are_dated = are_years(known) and (is_ordered or re.fullmatch(_YEAR, name, re.I))
        is_named = _TIME.fullmatch(name)
        if (are_dated and (is_named or name == frame.columns[0])) or (is_named and is_ordered):
            return str(name) if find_clock(known) else None
    return None
