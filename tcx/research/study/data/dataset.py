"""A table of data, cleaned and typed."""

from dataclasses import dataclass

import pandas as pd

from tcx.research.study.data.clock import Clock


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

    @property
    def numeric_columns(self) -> list[str]:
        """Without the time column."""
        names = self.frame.select_dtypes("number").columns
        return [name for name in names if name != self.time_column]

    @property
    def text_columns(self) -> list[str]:
        return [name for name in self.frame.columns if self.frame[name].dtype.kind not in "fM"]
