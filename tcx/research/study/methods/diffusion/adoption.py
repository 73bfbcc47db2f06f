"""The series of a diffusion task, counted from its launch."""

import re
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from tcx.research.study.methods.diffusion.curves import CURVES, Curve
from tcx.research.study.methods.inputs import column_of, options_of
from tcx.research.study.methods.method import Job, RefusedError
from tcx.research.study.methods.series import SeriesOptions, TimeSeries, series_of

_FEWEST = 6
_TOTAL = re.compile(r"\b(?:cumul\w*|total|stock|installed)\b|累计|累計|누적", re.IGNORECASE)
_PER_PERIOD = re.compile(r"\b(?:sales|sold|new|shipments|stories|per)\b|销量|新增", re.IGNORECASE)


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
    is_total = (
        _is_total(column_of(job), values) if options.cumulative is None else options.cumulative
    )
    curves = [CURVES[job.task.kind]] if job.task.kind in CURVES else list(CURVES.values())
    horizon = options.horizon or len(series.values) // 2
    return Adoption(series, known + 1.0, values, is_total, horizon, curves)


def _is_total(name: str, values: np.ndarray) -> bool:
    """A total never falls much. Nor does new adoption before its peak, so there the name helps."""
    name = name.replace("_", " ")
    never_falls = (
        np.mean(np.diff(values) >= -0.02 * values.max()) >= 0.9
        and values[-1] >= 0.95 * values.max()
    )
    return bool(never_falls and (_TOTAL.search(name) or not _PER_PERIOD.search(name)))
