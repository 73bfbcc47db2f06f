"""How fast a series has been rising or falling."""

import statistics

import numpy as np

from tcx.research.study.methods.common.in_time import Observed, fit_in_time, observed
from tcx.research.study.methods.common.inputs import options_of
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
    RefusedError,
    Variants,
)
from tcx.research.study.methods.common.results import (
    ESTIMATE_HEADER,
    Numbers,
    agreement,
    should_hold,
    with_interval,
)
from tcx.research.study.methods.common.series import SeriesOptions, TimeSeries, plotted, series_of
from tcx.research.study.task import Check, Series, Solution, Table

_FEWEST = 6


class TrendOptions(SeriesOptions):
    log: bool = False
    """Fit a steady rate of growth, in place of a straight line."""


def _series(job: Job) -> tuple[TimeSeries, bool]:
    options = options_of(job, TrendOptions)
    series = series_of(job, options, _FEWEST)
    if options.log and np.nanmin(series.values) <= 0:
        raise RefusedError(f"{series.name!r} is not always above zero; leave out the logarithm.")
    return series, options.log


def _solve(job: Job) -> Solution:
    (series, in_logs), numbers = _series(job), Numbers()
    seen = observed(series, in_logs)
    fit = fit_in_time(seen, seen.periods)
    numbers.add(observations=len(seen.y), trend_autocorrelation=fit.correlation)
    unit = f"Change{' of the logarithm' * in_logs} per {series.clock.period}"
    rows = [
        (unit, *numbers.estimate("slope", fit.estimate)),
        ("The same, if periods were independent", *numbers.estimate("ols_slope", fit.independent)),
    ]
    findings = [f"Over the whole span, the line moves by {with_interval('span_change')}."]
    numbers.estimate("span_change", fit.estimate.times(seen.periods[-1]))
    if np.nanmin(series.values) > 0:
        growth = fit_in_time(observed(series, True), seen.periods).estimate.as_share()
        rows.append(
            (f"Growth per {series.clock.period}", *numbers.estimate("growth", growth, "+.2%"))
        )
        rate = f"As a steady rate, it changes by {with_interval('growth', '+.2%')} per {{period}}."
        findings = [] if in_logs else [*findings, rate]
    size = with_interval("growth", "+.2%", True) if in_logs else with_interval("slope", "+", True)
    way = "rose" if fit.estimate.value > 0 else "fell"
    way = way if fit.estimate.is_clear else "shows no trend beyond chance"
    headline = (
        f"From {{first}} to {{last}}, “{{column}}” {way}: per {{period}}, it changed by {size}."
    )
    headline += fit.warning
    if _bends(seen):
        headline += " Its pace was not steady, so that is only an average."
    line = fit.plain.params[1] + fit.estimate.value * np.arange(len(series.values))
    places = series.places(range(len(series.values)))
    return Solution(
        metrics=numbers,
        labels=series.labels,
        headline=headline,
        approach=(
            f"A straight line was fitted to {'the logarithms of ' * in_logs}{{observations}} values"
            f"{', with a term for each point of the season' * seen.is_seasonal}. The "
            "interval allows for neighbouring periods being alike (correlation "
            "{trend_autocorrelation:.2f}).",
        ),
        findings=tuple(findings),
        limits=("The trend of “{column}” describes the past, and is no forecast.",),
        tables=(
            Table(caption="The trend of “{column}”.", header=("", *ESTIMATE_HEADER), rows=rows),
        ),
        charts=(
            series.chart(
                "trend",
                "“{column}”, and the fitted trend.",
                Series(label="Observed", style="line", x=places, y=plotted(series.values)),
                Series(
                    label="Trend",
                    style="dashed",
                    x=places,
                    y=plotted(np.exp(line) if in_logs else line),
                ),
            ),
        ),
    )


def _bends(seen: Observed) -> bool:
    centred = (seen.periods - seen.periods.mean()) / len(seen.y)
    bend = fit_in_time(seen, centred**2, centred).estimate
    return bend.is_clear and abs(bend.value) > 1e-9 * abs(seen.y).max()


def _verify(job: Job, solution: Solution) -> list[Check]:
    seen = observed(*_series(job))
    both = np.c_[seen.periods, seen.y]
    periods, y = (both - seen.base @ np.linalg.lstsq(seen.base, both, rcond=None)[0]).T
    slope = statistics.linear_regression(periods.tolist(), y.tolist()).slope
    return [
        agreement("The slope follows from the data", solution, {"slope": slope}),
        should_hold("A straight line suits the series", not _bends(seen), "tested against a curve"),
    ]


def _variants(job: Job, solution: Solution) -> Variants:
    seen = observed(*_series(job))
    residuals = abs(fit_in_time(seen, seen.periods).plain.resid)
    is_late = np.arange(len(seen.y)) >= len(seen.y) // 2
    choices = {
        "As reported": np.ones(len(seen.y), bool),
        "The first half": ~is_late,
        "The second half": is_late,
        "Without the period furthest from the line": np.arange(len(seen.y)) != residuals.argmax(),
    }
    parts = {name: seen.only(rows) for name, rows in choices.items()}
    estimates = {
        name: fit_in_time(part, part.periods).estimate
        for name, part in parts.items()
        if len(part.y) >= part.base.shape[1] + _FEWEST - 1
    }
    return Variants("slope", f"the slope of {solution.labels['column']}", estimates)


METHOD = Method(
    key="trend",
    domain="Statistics",
    subdomain="Inference",
    name="Trend",
    summary="How fast a series has changed is estimated by a line through it, with an interval.",
    keywords=("how fast", "growth rate", "rate of change", "slope", "趋势", "增长率"),
    assumptions=("A period's departure from the trend depends at most on the one before it.",),
    equations=(
        Equation(
            r"y_t = a + b\,t + e_t, \qquad e_t = \rho\, e_{t-1} + u_t",
            r"The slope $b$ is fitted by least squares. Its interval averages over the values of "
            r"$\rho$ that the data allow.",
        ),
    ),
    options=TrendOptions,
    check=_series,
    solve=_solve,
    verify=_verify,
    response=_variants,
)
