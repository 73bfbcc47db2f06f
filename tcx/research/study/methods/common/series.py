"""A column as one value for each period."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from tcx.research.study.data.cells import date_in, last_day, shown
from tcx.research.study.data.clock import Clock
from tcx.research.study.methods.common.inputs import RowOptions, column_of, dataset_of, rows_of
from tcx.research.study.methods.common.interface import Job, RefusedError
from tcx.research.study.task import Chart, Series

# More repeats than this are not corrections, but several series in one column.
_FEW_REPEATS = 0.05


class SeriesOptions(RowOptions):
    combine: Literal["sum", "mean"] | None = None
    """How to join the rows of one period."""


@dataclass(frozen=True, slots=True)
class TimeSeries:
    name: str
    # NaN where a period is missing. The first and the last are known.
    values: np.ndarray
    clock: Clock
    # The clock's number for the first value.
    start: int

    @property
    def observations(self) -> int:
        return int(np.isfinite(self.values).sum())

    def label(self, index: int) -> str:
        return self.clock.label(self.start + index)

    @property
    def labels(self) -> dict[str, str]:
        """For a task's prose."""
        ends = {"first": self.label(0), "last": self.label(len(self.values) - 1)}
        return {"column": self.name, "period": self.clock.period, **ends}

    def index_of(self, text: str, option: str, is_end: bool = True) -> int:
        """Return the place of the period in which a year, quarter, month or day ends, or starts."""
        clock, is_number = self.clock, text.isdigit()
        day = date_in(f"{text}-01-01" if is_number else text, "dmy")
        if day and not is_number and day != date_in(text, "mdy") and date_in(text, "mdy"):
            day = None
        if day and is_end:
            day = last_day(text, day)
        time: object = float(text) if is_number and not clock.has_dates else day
        if day and clock.unit == "year":
            time = float(day.year)
        if time is None or clock.has_dates == isinstance(time, float):
            form = "a date such as 2027-03-01" if clock.has_dates else "a period's number"
            raise RefusedError(f"`{option}` is {text!r}; write {form}.")
        return int(clock.positions(pd.Series([time]))[0] // 1) - self.start

    def places(self, indices: Iterable[int]) -> tuple[float | str, ...]:
        return tuple(self.clock.place(self.start + index) for index in indices)

    def chart(self, name: str, caption: str, *drawn: Series, y_label: str = "") -> Chart:
        return Chart(
            name=name,
            caption=caption,
            x_label=self.clock.period.capitalize(),
            y_label=y_label or self.name,
            series=drawn,
            x_kind="date" if self.clock.has_dates else "number",
        )


def plotted(values: np.ndarray) -> tuple[float | None, ...]:
    return tuple(float(value) if np.isfinite(value) else None for value in values)


def series_of(job: Job, options: SeriesOptions, fewest: int) -> TimeSeries:
    dataset, column = dataset_of(job), column_of(job)
    frame, time = rows_of(job, options), dataset.time_column
    if column == time:
        raise RefusedError(f"{column!r} is the time column; name a column of values.")
    if time is None:
        frame, clock = frame.reset_index(drop=True), Clock("number", 1, 1)
        frame = frame.dropna(subset=column)
        periods = frame.index.to_numpy()
    elif dataset.clock is None and frame[time].nunique() >= fewest:
        raise RefusedError(f"The times in {time!r} keep to no step; give one row for each period.")
    else:
        frame = frame.dropna(subset=[time, column])
        periods = dataset.clock.periods(frame[time]) if dataset.clock else np.arange(len(frame))
        clock = dataset.clock or Clock("number", 1, 1)
    values = _one_per_period(frame[column].set_axis(periods), options.combine, clock)
    if len(values) < fewest:
        raise RefusedError(
            f"The series {column!r} is too short: it has {len(values)} observations, and "
            f"{job.task.kind} needs at least {fewest}. Give a longer series, or use describe."
        )
    start, end = int(values.index[0]), int(values.index[-1])
    if end - start + 1 > 2 * len(values):
        raise RefusedError(
            f"Only {len(values)} of the {end - start + 1} periods of {column!r} have a value; "
            "sum the data to longer periods, or cut them to a stretch with few gaps."
        )
    name = _name(job, options)
    return TimeSeries(name, values.reindex(range(start, end + 1)).to_numpy(float), clock, start)


def _name(job: Job, options: SeriesOptions) -> str:
    """With whatever tells it from the other series that the column could give."""
    column = column_of(job)
    notes = [f"{name}: {shown(value)}" for name, value in options.where.items()]
    notes += [f"{options.combine} of each period"] * bool(options.combine)
    notes += [dataset_of(job).name] * (
        sum(column in one.frame for one in job.datasets.values()) > 1
    )
    return f"{column} ({', '.join(notes)})" if notes else column


def _one_per_period(values: pd.Series, combine: str | None, clock: Clock) -> pd.Series:
    grouped = values.groupby(level=0)
    differing = grouped.nunique() > 1
    if combine is None and differing.sum() > max(_FEW_REPEATS * len(differing), 1):
        raise RefusedError(
            f"{values.name!r} has several rows for one period, first for "
            f"{clock.label(int(differing.idxmax()))}; add the option combine=sum or combine=mean, "
            "or choose rows with `where`."
        )
    return grouped.agg(combine or "mean")
