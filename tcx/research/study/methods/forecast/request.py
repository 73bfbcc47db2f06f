"""What a forecast task asks for."""

import re
from dataclasses import dataclass
from typing import Annotated

import numpy as np
import pandas as pd
from pydantic import Field

from tcx.research.study.data.cells import date_in
from tcx.research.study.data.clock import Clock
from tcx.research.study.methods.forecast.prediction import FEWEST_OBSERVATIONS
from tcx.research.study.methods.inputs import column_of, dataset_of, options_of
from tcx.research.study.methods.method import Job, RefusedError
from tcx.research.study.methods.series import SeriesOptions, TimeSeries, series_of

_PERCENTAGE = re.compile(r"%|\b(?:per ?cent(?:age)?|share)\b(?! price)", re.IGNORECASE)
_USUAL_HORIZON = {"day": 14, "working day": 10, "week": 13, "month": 12, "quarter": 8, "year": 5}


class ForecastOptions(SeriesOptions):
    horizon: Annotated[int, Field(ge=1)] | None = None
    """How many periods ahead. By default it suits the frequency."""
    until: str | None = None
    """The last period to forecast, such as 2030 or 2027-03-01, in place of a horizon."""
    season: Annotated[int, Field(ge=1)] | None = None
    """Periods in a season, or 1 for none. By default it follows the dates."""
    total: bool = False
    """Also add up the forecasts of all periods ahead."""
    keep_spikes: bool = False
    """Fit also the single values that lie far from their neighbours."""


@dataclass(frozen=True, slots=True)
class Request:
    series: TimeSeries
    horizon: int
    season: int
    keep_spikes: bool
    total: bool
    is_percentage: bool
    is_dated: bool


def request_of(job: Job) -> Request:
    options = options_of(job, ForecastOptions)
    series = series_of(job, options, FEWEST_OBSERVATIONS)
    count, clock = len(series.values), series.clock
    horizon = options.horizon or min(_USUAL_HORIZON.get(clock.period, 12), count // 3)
    if options.until:
        horizon = _period_of(options.until, clock) - (series.start + count - 1)
        if horizon < 1:
            last = series.label(count - 1)
            raise RefusedError(f"The data already reach {last}; give `until` a later time.")
    if horizon > count:
        raise RefusedError(
            f"The series {series.name!r} is too short to look {horizon} periods ahead: it has "
            f"{count}. Ask for a shorter horizon, or give a longer series."
        )
    dataset, season = dataset_of(job), options.season or clock.season
    words = " ".join([series.name, *(n for n in dataset.notes if n.startswith(column_of(job)))])
    is_percentage = bool(_PERCENTAGE.search(words)) and np.nanmax(series.values) <= 100
    is_dated = dataset.time_column is not None
    return Request(
        series, horizon, season, options.keep_spikes, options.total, is_percentage, is_dated
    )


def _period_of(text: str, clock: Clock) -> int:
    """A bare year stands for its last day."""
    day = date_in(f"{text}-12-31" if text.isdigit() else text, "dmy")
    if day is not None and day != date_in(text, "mdy") and not text.isdigit():
        day = None
    time: object = float(text) if text.isdigit() and not clock.has_dates else day
    if day and clock.unit == "year":
        time = float(day.year)
    if time is None or clock.has_dates == isinstance(time, float):
        form = "a date such as 2027-03-01" if clock.has_dates else "a period's number"
        raise RefusedError(f"`until` is {text!r}; write {form}, or give a horizon.")
    return int(clock.positions(pd.Series([time]))[0] // 1)
