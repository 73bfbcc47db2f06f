"""The types, gaps, outliers and frequency of a dataset."""

from typing import Literal

import pandas as pd

from tcx.research.study.data.dataset import Dataset
from tcx.research.study.files import ColumnProfile, DataProfile

MOST_CATEGORIES = 20
# Tukey's fence for values that lie far out, in interquartile ranges.
_FENCE = 3


def profile(dataset: Dataset) -> DataProfile:
    missing = repeated = 0
    if dataset.clock:
        periods = dataset.clock.periods(dataset.frame[dataset.time_column].dropna())
        counts = pd.Series(periods).value_counts()
        missing, repeated = int(periods.max()) + 1 - len(counts), int((counts > 1).sum())
    return DataProfile(
        name=dataset.name,
        rows=len(dataset.frame),
        columns=tuple(_column(name, cells) for name, cells in dataset.frame.items()),
        time_column=dataset.time_column,
        frequency=dataset.clock.period if dataset.clock else None,
        missing_periods=missing,
        repeated_periods=repeated,
        notes=dataset.notes,
    )


def is_category(cells: pd.Series) -> bool:
    return bool(cells.nunique() <= min(MOST_CATEGORIES, cells.count() / 2))


def _column(name: str, cells: pd.Series) -> ColumnProfile:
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
    )
