"""Recheck a forecast against the data, against held-out data, and against statsmodels."""

from statistics import fmean

import numpy as np
from statsmodels.tsa.forecasting.theta import ThetaModel

from tcx.research.study.methods.checks import agreement
from tcx.research.study.methods.forecast.backtest import LAST, MEAN
from tcx.research.study.methods.forecast.cleaning import filled
from tcx.research.study.methods.forecast.prediction import FEWEST_OBSERVATIONS, predict
from tcx.research.study.methods.forecast.request import Request, request_of
from tcx.research.study.methods.method import Job
from tcx.research.study.methods.verdict import baseline_check
from tcx.research.study.task import Check, Solution

_HELD_OUT_COVERAGE = 0.75


def verify(job: Job, solution: Solution) -> list[Check]:
    request, details = request_of(job), solution.details
    values = request.series.values.copy()
    values[details["spikes"]] = np.nan
    path = np.array(details["forecast"])
    (low_80, high_80), (low_95, high_95) = (details["intervals"][n] for n in ("80", "95"))
    ends = {
        "forecast": path[-1],
        "forecast_lower_95": low_95[-1],
        "forecast_upper_95": high_95[-1],
        "last_value": values[-1],
        "horizon": request.horizon,
    }
    is_ordered = (np.diff([low_95, low_80, path, high_80, high_95], axis=0) >= 0).all()
    return [
        agreement(
            "The backtest errors follow from the data", solution, _errors(request, values, solution)
        ),
        agreement("The headline is the end of the forecast's path", solution, ends),
        Check(
            name="The intervals enclose the forecast",
            passed=bool(is_ordered),
            severity="major",
            detail=f"{len(path)} periods",
        ),
        baseline_check("forecast_skill", solution.metrics, "backtest_p_value"),
        *_held_out(request, values),
        *_second_opinion(request, values, low_95[-1], high_95[-1]),
    ]


def _errors(request: Request, values: np.ndarray, solution: Solution) -> dict[str, float]:
    own, simple, name = [], [], solution.labels["baseline"]
    for origin, path in zip(solution.details["origins"], solution.details["backtest"], strict=True):
        history = filled(values[:origin])
        for step, (predicted, actual) in enumerate(zip(path, values[origin:], strict=False)):
            if name in (LAST, MEAN):
                guess = history[-1] if name == LAST else history.mean()
            else:
                guess = history[step % request.season - request.season]
            if np.isfinite(actual):
                own.append(abs(predicted - actual))
                simple.append(abs(guess - actual))
    return {"backtest_mae": fmean(own), "backtest_baseline_mae": fmean(simple)}


def _held_out(request: Request, values: np.ndarray) -> list[Check]:
    """The intervals are made anew without the last stretch, and must then hold it."""
    known = np.flatnonzero(np.isfinite(values))
    earlier = known[known < len(values) - min(request.horizon, len(values) // 4)]
    if len(earlier) < FEWEST_OBSERVATIONS:
        return []
    seen, unseen = np.split(values, [earlier[-1] + 1])
    low, high = predict(seen, len(unseen), request.season, True).intervals[95]
    slack = 1e-6 * np.nanmax(abs(values))
    inside = int(((low - slack <= unseen) & (unseen <= high + slack)).sum())
    total = int(np.isfinite(unseen).sum())
    return [
        Check(
            name="The 95% interval holds held-out data",
            passed=inside >= _HELD_OUT_COVERAGE * total,
            severity="minor",
            detail=f"{inside} of the last {total} values",
        )
    ]


def _second_opinion(request: Request, values: np.ndarray, low: float, high: float) -> list[Check]:
    history, season = filled(values), request.season
    if not np.ptp(history):
        return []
    in_logs = history.min() > 0
    model = ThetaModel(
        np.log(history) if in_logs else history,
        period=season,
        deseasonalize=season > 1 and len(history) > 2 * season,
        method="additive",
    )
    other = float(np.asarray(model.fit().forecast(request.horizon))[-1])
    other = float(np.exp(other)) if in_logs else max(other, 0) if history.min() >= 0 else other
    return [
        Check(
            name="Another program's forecast lies within the 95% interval",
            passed=bool(low <= other <= high),
            severity="minor",
            detail=f"the Theta model of statsmodels gives {other:,.6g}",
        )
    ]
