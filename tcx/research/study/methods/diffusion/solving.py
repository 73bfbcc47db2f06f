"""Fit the curves, test them on the last values, and describe the best."""

import numpy as np

from tcx.research.study.methods.diffusion.adoption import Adoption, adoption_of
from tcx.research.study.methods.diffusion.curves import BASS, Fit, fit_curve
from tcx.research.study.methods.method import Job
from tcx.research.study.methods.numbers import Numbers
from tcx.research.study.methods.series import plotted
from tcx.research.study.methods.verdict import verdict
from tcx.research.study.task import Chart, Series, Solution, Table

_VAGUE_MARKET, _POOR_FIT, _FARTHEST_PEAK = 0.5, 0.5, 3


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
            "fitted by "
            "least squares, and again without the last {held_out_periods} values, to test it.",
        ),
        findings=(
            "The {curve} curve explains {curve_r2:.1%} of the variance, and gives a total of "
            "{projected_total} by "
            "{target}. By the last observation, {adopted_share:.0%} of its market has adopted.",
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
            "off: the "
            "market size of {saturation} is barely constrained."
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
