"""A table of data, cleaned and typed."""

from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True, slots=True)
class Dataset:
    name: str
    # Rows are numbered from 0. Numbers are float64, dates are datetime64 without a zone, and the
    # rest is text. A blank is NaN, NaT or None. With a time column, the oldest row is first.
    frame: pd.DataFrame
    # A column of dates, or of years or other evenly rising numbers.
    time_column: str | None = None
    # A pandas frequency such as "D", "W-MON", "MS", "QS" or "YS", if the dates keep to one.
    # Periods may still be missing or repeated.
    frequency: str | None = None
    # What was done to read the file, in plain words.
    notes: tuple[str, ...] = ()
