"""Fit Bass, logistic and Gompertz curves to adoption."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated

import numpy as np
from pydantic import Field
from scipy import optimize, special

from tcx.research.study.methods.common.inputs import column_of, options_of
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
    RefusedError,
    Response,
)
from tcx.research.study.methods.common.results import (
    Numbers,
    agreement,
    baseline_check,
    should_hold,
    verdict,
)
from tcx.research.study.methods.common.series import SeriesOptions, TimeSeries, plotted, series_of
from tcx.research.study.task import Chart, Check, Series, Solution, Table

Shape = Callable[[np.ndarray, float, float], np.ndarray]

# A market that is this many times what was seen is not an estimate, but a fit that ran away.
_LARGEST_MARKET = 1000
_FEWEST = 6
_TOTAL = re.compile(r"\b(?:cumul\w*|total|stock|installed)\b|累计|累計|누적", re.IGNORECASE)
_PER_PERIOD = re.compile(r"\b(?:sales|sold|new|shipments|stories|per)\b|销量|新增", re.IGNORECASE)
_VAGUE_MARKET, _POOR_FIT, _FARTHEST_PEAK = 0.5, 0.5, 3


def _bass_share(t: np.ndarray, p: float, q: float) -> np.ndarray:
    decay = np.exp(-(p + q) * t)
    return np.asarray((1 - decay) / (1 + q / p * decay))


def _bass_rate(t: np.ndarray, p: float, q: float) -> np.ndarray:
    decay = np.exp(-(p + q) * t)
    return np.asarray((p + q) ** 2 / p * decay / (1 + q / p * decay) ** 2)


def _logistic_share(t: np.ndarray, midpoint: float, growth: float) -> np.ndarray:
    return np.asarray(special.expit(growth * (t - midpoint)))


def _logistic_rate(t: np.ndarray, midpoint: float, growth: float) -> np.ndarray:
    share = _logistic_share(t, midpoint, growth)
    return np.asarray(growth * share * (1 - share))


def _gompertz_share(t: np.ndarray, midpoint: float, growth: float) -> np.ndarray:
    return np.asarray(np.exp(-np.exp(np.minimum(growth * (midpoint - t), 50))))


def _gompertz_rate(t: np.ndarray, midpoint: float, growth: float) -> np.ndarray:
    remaining = np.exp(np.minimum(growth * (midpoint - t), 50))
    return np.asarray(growth * remaining * np.exp(-remaining))


@dataclass(frozen=True, slots=True)
class Curve:
    name: str
    # The metrics of its market size and its two shape parameters, with their names for readers.
    parameters: dict[str, str]
    share: Shape
    rate: Shape

    def values(self, t: np.ndarray, parameters: tuple[float, ...], is_total: bool) -> np.ndarray:
        market, first, second = parameters
        return market * (self.share if is_total else self.rate)(t, first, second)

    def peak(self, parameters: tuple[float, ...]) -> float:
        """The time of the fastest adoption."""
        _, first, second = parameters
        return max(float(np.log(second / first)) / (first + second), 0) if self is BASS else first


def _s_curve(key: str) -> dict[str, str]:
    names = {"m": "market size", "peak": "time of the peak", "rate": "growth rate"}
    return {f"{key}_{name}": label for name, label in names.items()}


BASS = Curve(
    "Bass", {"m": "market size m", "p": "innovation p", "q": "imitation q"}, _bass_share, _bass_rate
)
CURVES = {
    "bass": BASS,
    "logistic": Curve("logistic", _s_curve("logistic"), _logistic_share, _logistic_rate),
    "gompertz": Curve("Gompertz", _s_curve("gompertz"), _gompertz_share, _gompertz_rate),
}


@dataclass(frozen=True, slots=True)
class Fit:
    curve: Curve
    parameters: tuple[float, ...]
    rmse: float
    # The standard error of the market size, as a share of it.
    market_error: float


def fit_curve(curve: Curve, t: np.ndarray, values: np.ndarray, is_total: bool) -> Fit:
    """In the parameters' logarithms, which keeps them positive, from the best of a grid."""
    unit, span = values.max(), t[-1]
    seen = 1.0 if is_total else values.sum() / unit

    def residuals(logs: np.ndarray) -> np.ndarray:
        return np.asarray(curve.values(t, tuple(np.exp(logs)), is_total) - values / unit)

    firsts = np.geomspace(1e-4, 3, 8) / span if curve is BASS else np.geomspace(0.1, 2, 8) * span
    grid = product(seen * np.array([1, 1.5, 4]), firsts, np.geomspace(1, 40, 7) / span)
    starts = sorted(map(np.log, grid), key=lambda logs: float((residuals(logs) ** 2).sum()))
    bounds = np.log([[seen / 100, 1e-12, 1e-9], [seen * _LARGEST_MARKET, 100 * span, 50]])
    best = min(
        (optimize.least_squares(residuals, logs, bounds=bounds, ftol=1e-12) for logs in starts[:4]),
        key=lambda found: found.cost,
    )
    variance = 2 * best.cost / max(len(t) - 3, 1)
    covariance = variance * np.linalg.inv(best.jac.T @ best.jac + 1e-12 * np.eye(3))
    market, first, second = map(float, np.exp(best.x))
    rmse = float(unit * np.sqrt(2 * best.cost / len(t)))
    return Fit(curve, (market * unit, first, second), rmse, float(np.sqrt(abs(covariance[0, 0]))))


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


def solve(job: Job) -> Solution:
    seen, numbers = adoption_of(job), Numbers()
    fits = [fit_curve(curve, seen.t, seen.values, seen.is_total) for curve in seen.curves]
    best = min(fits, key=lambda fit: fit.rmse)
    end, peak = seen.t[-1] + seen.horizon, best.curve.peak(best.parameters)
    variance = seen.values.var()
    numbers.add(
        adoption_periods=len(seen.t),
        saturation=best.parameters[0],
        saturation_error=best.market_error,
        adopted_share=best.curve.share(seen.t[-1:], *best.parameters[1:])[0],
        peak_period=peak,
        projection=best.curve.values(np.array([end]), best.parameters, seen.is_total)[0],
        projected_total=best.curve.values(np.array([end]), best.parameters, True)[0],
        curve_r2=1 - best.rmse**2 / variance if variance else 0,
        **held_out(seen),
    )
    tables = (_parameter_table(fits, numbers),)
    reading = "a running total" if seen.is_total else "new adoption in each period"
    is_near = peak < _FARTHEST_PEAK * seen.t[-1]
    return Solution(
        metrics=numbers,
        labels={
            "column": seen.series.name,
            "curve": best.curve.name,
            "first": seen.series.label(0),
            "peak": seen.series.label(max(round(peak) - 1, 0)) if is_near else "a distant time",
            "target": seen.series.label(int(end) - 1),
            "baseline": "the last change, repeated" if seen.is_total else "the last value",
        },
        headline=f"{_headline(numbers)} The column is read as {reading}. {_verdict(numbers)}",
        approach=(
            "The launch, {first}, is the first of {adoption_periods} periods. Each curve was "
            "fitted by least squares, and tested by a fit without the last {held_out_periods}.",
        ),
        findings=(
            "The {curve} curve explains {curve_r2:.1%} of the variance, and gives a total of "
            "{projected_total} by {target}. So far, {adopted_share:.0%} of its market has adopted.",
            *["The Bass fit has m = {m}, p = {p} and q = {q}."] * (BASS in seen.curves),
        ),
        limits=(
            "The curve for “{column}” has one market of fixed size, and no repeat purchases.",
            *["The peak has not been observed, so the market size is an extrapolation."]
            * bool(peak > seen.t[-1]),
        ),
        tables=tables,
        charts=(_chart(seen, fits),),
    )


def held_out(seen: Adoption) -> dict[str, float]:
    """The curve is chosen anew as well, so that the last values have no say in it."""
    cut = len(seen.t) - max(len(seen.t) // 5, 2)
    t, values, actual = seen.t[:cut], seen.values[:cut], seen.values[cut:]
    fits = (fit_curve(curve, t, values, seen.is_total) for curve in seen.curves)
    best = min(fits, key=lambda fit: fit.rmse)
    error = np.mean(abs(best.curve.values(seen.t[cut:], best.parameters, seen.is_total) - actual))
    slope = (values[-1] - values[-2]) / (t[-1] - t[-2]) if seen.is_total else 0
    simple = np.mean(abs(values[-1] + slope * (seen.t[cut:] - t[-1]) - actual))
    return {
        "held_out_periods": len(actual),
        "curve_held_out_mae": float(error),
        "curve_baseline_mae": float(simple),
        "curve_skill": float(1 - error / simple) if simple else 0,
    }


def _verdict(numbers: Numbers) -> str:
    # A flat line through noise beats the last value, and that is no credit to the curve.
    if numbers["curve_r2"] < _POOR_FIT:
        return "Nothing beat the baseline of a constant level by much."
    return verdict("curve_skill", numbers)


def _headline(numbers: Numbers) -> str:
    if numbers["curve_r2"] < _POOR_FIT:
        return "“{column}” follows no diffusion curve: the best explains {curve_r2:.0%} of it."
    if numbers.get("saturation_error", 1) > _VAGUE_MARKET:
        return (
            "A {curve} curve fits “{column}”, but the data do not yet show where it levels "
            "off: the market size of {saturation} is barely constrained."
        )
    return (
        "A {curve} curve for “{column}” levels off at a total of {saturation} (standard error "
        "{saturation_error:.1%}), with the fastest adoption at {peak}."
    )


def _parameter_table(fits: list[Fit], numbers: Numbers) -> Table:
    rows = []
    for fit in fits:
        named = zip(fit.curve.parameters.items(), fit.parameters, strict=True)
        rows += [
            ("" if number else fit.curve.name.capitalize(), label, numbers.cell(metric, value))
            for number, ((metric, label), value) in enumerate(named)
        ]
        error = numbers.cell(f"{fit.curve.name.lower()}_rmse", fit.rmse)
        rows.append(("", "root mean square error", error))
    caption = "The curves fitted to “{column}”. Time is counted in periods from the launch."
    return Table(caption=caption, header=("Curve", "Quantity", "Value"), rows=tuple(rows))


def _chart(seen: Adoption, fits: list[Fit]) -> Chart:
    series, count = seen.series, len(seen.series.values)
    t, places = np.arange(1.0, count + seen.horizon + 1), series.places(range(count + seen.horizon))
    best = min(fits, key=lambda fit: fit.rmse)
    lines = [
        Series(
            label=fit.curve.name.capitalize(),
            style="line" if fit is best else "dashed",
            x=places,
            y=plotted(fit.curve.values(t, fit.parameters, seen.is_total)),
        )
        for fit in fits
    ]
    points = Series(label="Observed", style="points", x=places[:count], y=plotted(series.values))
    return series.chart("curves", "“{column}”, and the fitted curves to {target}.", points, *lines)


def _parameters(curve: Curve, solution: Solution) -> tuple[float, ...]:
    return tuple(solution.metrics[name] for name in curve.parameters)


def _chosen(seen: Adoption, solution: Solution) -> Curve:
    return next(curve for curve in seen.curves if curve.name == solution.labels["curve"])


def _rmse(seen: Adoption, curve: Curve, parameters: tuple[float, ...]) -> float:
    """From the slope of the share, so that a wrong formula for the rate would show."""
    later, earlier = (curve.values(seen.t + step, parameters, True) for step in (1e-4, -1e-4))
    fitted = (later + earlier) / 2 if seen.is_total else (later - earlier) / 2e-4
    return float(np.sqrt(np.mean((fitted - seen.values) ** 2)))


def _verify(job: Job, solution: Solution) -> list[Check]:
    seen = adoption_of(job)
    errors = {
        f"{curve.name.lower()}_rmse": _rmse(seen, curve, _parameters(curve, solution))
        for curve in seen.curves
    }
    curve = _chosen(seen, solution)
    own = _parameters(curve, solution)
    nudged = min(
        _rmse(seen, curve, tuple(own * (1 + step * direction)))
        for direction in np.eye(3)
        for step in (-0.02, 0.02)
    )
    slack = 1e-5 * seen.values.max()
    is_best = nudged >= _rmse(seen, curve, own) - slack
    return [
        agreement("The curves' errors follow from the data", solution, errors, 1e-4, slack),
        agreement("The market size is the best curve's", solution, {"saturation": own[0]}),
        should_hold(
            "No nearby parameters fit better", is_best, f"the least within 2% is {nudged:,.6g}"
        ),
        baseline_check("curve_skill", solution.metrics),
    ]


def _response(job: Job, solution: Solution) -> Response:
    seen = adoption_of(job)
    curve, end = _chosen(seen, solution), seen.t[-1:] + seen.horizon

    def evaluate(values: Mapping[str, float]) -> float:
        parameters = tuple(values[label] for label in curve.parameters.values())
        return float(curve.values(end, parameters, True)[0])

    fitted = {label: solution.metrics[name] for name, label in curve.parameters.items()}
    return Response(
        "projected_total", f"the total adopted by {solution.labels['target']}", fitted, evaluate
    )


_BASS = Equation(
    r"F(t) = \frac{1 - e^{-(p+q)t}}{1 + \frac{q}{p} e^{-(p+q)t}}",
    "In the Bass model, $F$ is the share of a market of size $m$ that has adopted, by innovation "
    "$p$ and by imitation $q$. A running total is $m F(t)$, and new adoption is $m F'(t)$.",
)
_LOGISTIC = Equation(
    r"F(t) = \frac{1}{1 + e^{-r (t - t_0)}}",
    "The logistic curve grows at the rate $r$, and is symmetric about its peak at $t_0$.",
)
_GOMPERTZ = Equation(
    r"F(t) = \exp\bigl(-e^{-r (t - t_0)}\bigr)",
    "The Gompertz curve peaks at $t_0$, and slows more gradually than it rose.",
)
_COMPARED = Method(
    key="diffusion",
    domain="Prediction",
    subdomain="Diffusion",
    name="Diffusion",
    summary="The Bass, logistic and Gompertz curves are fitted to adoption. Each has three "
    "parameters, so the one with the least error is chosen.",
    keywords=(
        *("adoption", "saturation", "saturate", "level off", "market size", "market potential"),
        *("s-shaped curve", "growth curve", "扩散", "饱和"),
    ),
    assumptions=("Adoption runs through one market, whose size does not change.",),
    equations=(_BASS, _LOGISTIC, _GOMPERTZ),
    options=DiffusionOptions,
    check=adoption_of,
    solve=solve,
    verify=_verify,
    response=_response,
)


def _alone(key: str, name: str, equation: Equation, *keywords: str) -> Method:
    summary = f"The {name} curve alone is fitted to adoption, and tested on the last values."
    title = f"{name.capitalize()} diffusion"
    return replace(
        _COMPARED, key=key, name=title, summary=summary, keywords=keywords, equations=(equation,)
    )


METHODS = (
    _COMPARED,
    _alone("bass", "Bass", _BASS, "bass model", "bass diffusion"),
    _alone("logistic", "logistic", _LOGISTIC, "logistic curve", "logistic growth"),
    _alone("gompertz", "Gompertz", _GOMPERTZ, "gompertz curve"),
)
