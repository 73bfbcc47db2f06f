"""The series of a diffusion task, counted from its launch."""

import re
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from tcx.research.study.methods.diffusion.curves import CURVES, Curve
from tcx.research.study.methods.inputs import options_of
from tcx.research.study.methods.method import Job, RefusedError
from tcx.research.study.methods.series import SeriesOptions, TimeSeries, series_of

_FEWEST = 6
_TOTAL = re.compile(r"cumul|stock|installed|累计|累計|누적", re.IGNORECASE)
_PER_PERIOD = re.compile(r"sales|sold|new|adopt|ship|units|downloads|stories|销量", re.IGNORECASE)


class DiffusionOptions(SeriesOptions):
    cumulative: bool | None = None
    """Whether the values are a running total. By default, its name and shape decide."""
    horizon: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """How many periods ahead. By default, half as many as were observed."""


@dataclass(frozen=True, slots=True)
class Adoption:
    series: TimeSeries
    # The observed periods, the launch being 1, and their values.
    t: np.ndarray
    values: np.ndarray
    is_total: bool
    horizon: int
    curves: list[Curve]


def adoption_of(job: Job) -> Adoption:
    options = options_of(job, DiffusionOptions)
    series = series_of(job, options, _FEWEST)
    if np.nanmin(series.values) < 0:
        raise RefusedError(f"{series.name!r} has negative values, unlike adoption; use forecast.")
    if (positive := int((series.values > 0).sum())) < _FEWEST:
        raise RefusedError(
            f"The series {series.name!r} is too short: {positive} of its values are above zero, "
            f"and a diffusion curve needs {_FEWEST}. Give a longer series."
        )
    launch = int(np.argmax(series.values > 0))
    series = replace(series, values=series.values[launch:], start=series.start + launch)
    known = np.flatnonzero(np.isfinite(series.values))
    values = series.values[known]
    is_total = _is_total(series.name, values) if options.cumulative is None else options.cumulative
    curves = [CURVES[job.task.kind]] if job.task.kind in CURVES else list(CURVES.values())
    horizon = options.horizon or len(series.values) // 2
    return Adoption(series, known + 1.0, values, is_total, horizon, curves)


def _is_total(name: str, values: np.ndarray) -> bool:
    if _TOTAL.search(name) or _PER_PERIOD.search(name):
        return bool(_TOTAL.search(name))
    return bool(np.mean(np.diff(values) >= 0) >= 0.9 and values[-1] >= 0.98 * values.max())
