"""A table of data, cleaned and typed, and its profile."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from tcx.research.study.data.clock import Clock
from tcx.research.study.files import ColumnProfile, DataProfile

MOST_CATEGORIES, _MOST_NAMED = 20, 8
# Tukey's fence for values that lie far out, in interquartile ranges.
_FENCE = 3


@dataclass(frozen=True, slots=True)
class Dataset:
    name: str
    # Rows are numbered from 0. Numbers are float64, dates are datetime64 without a zone, and the
    # rest is text. A blank is NaN, NaT or None. With a time column, the oldest row is first.
    frame: pd.DataFrame
    # A column of dates, or of years or other whole numbers that count time.
    time_column: str | None = None
    # If the times keep to a step. Periods may still be missing or repeated.
    clock: Clock | None = None
    # What was done to read the file, in plain words.
    notes: tuple[str, ...] = ()
    # The names of the tables that were stacked or joined into this one.
    sources: tuple[str, ...] = ()

    @property
    def is_series(self) -> bool:
        return self.time_column is not None and self.frame[self.time_column].dropna().is_unique

    @property
    def has_year_as_feature(self) -> bool:
        """Whether the time is a year that many rows share, such as that of manufacture."""
        return self.clock is not None and self.clock.unit == "year" and not self.is_series

    @property
    def numeric_columns(self) -> list[str]:
        """Without the time column."""
        names = self.frame.select_dtypes("number").columns
        return [name for name in names if name != self.time_column]

    @property
    def text_columns(self) -> list[str]:
        return [name for name in self.frame.columns if self.frame[name].dtype.kind not in "fM"]


def profile(dataset: Dataset) -> DataProfile:
    missing = repeated = 0
    clock = None if dataset.has_year_as_feature else dataset.clock
    if clock:
        periods = clock.periods(dataset.frame[dataset.time_column].dropna())
        counts = pd.Series(periods).value_counts()
        missing, repeated = int(periods.max()) + 1 - len(counts), int((counts > 1).sum())
    return DataProfile(
        name=dataset.name,
        rows=len(dataset.frame),
        columns=tuple(_column_profile(name, cells) for name, cells in dataset.frame.items()),
        time_column=dataset.time_column,
        frequency=clock.period if clock else None,
        missing_periods=missing,
        repeated_periods=repeated,
        notes=dataset.notes,
    )


def whole_tables(datasets: Mapping[str, Dataset]) -> list[Dataset]:
    """Return those that are not part of another."""
    sources = {name for one in datasets.values() for name in one.sources}
    return [one for one in datasets.values() if one.name not in sources]


def is_category(cells: pd.Series) -> bool:
    """Whether its values repeat, unlike those of free text or names of rows."""
    return bool(cells.nunique() <= cells.count() / 2)


def _column_profile(name: str, cells: pd.Series) -> ColumnProfile:
    known = cells.dropna()
    kind: Literal["number", "date", "category", "text"]
    kind, outliers = "category" if is_category(cells) else "text", 0
    ends: list[float | str | None] = [None, None]
    if cells.dtype.kind == "M" and len(known):
        kind, ends = "date", [f"{known.min():%Y-%m-%d}", f"{known.max():%Y-%m-%d}"]
    elif cells.dtype.kind == "f" and len(known):
        kind, ends = "number", [float(known.min()), float(known.max())]
        low, high = known.quantile([0.25, 0.75])
        reach = _FENCE * (high - low)
        outliers = int((~known.between(low - reach, high + reach)).sum()) if reach else 0
    return ColumnProfile(
        name=name,
        type=kind,
        missing=len(cells) - len(known),
        distinct=known.nunique(),
        outliers=outliers,
        minimum=ends[0],
        maximum=ends[1],
        commonest=tuple(known.value_counts().index[:_MOST_NAMED]) if kind == "category" else (),
    )
