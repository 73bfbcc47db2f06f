"""Forecast a series, with backtests and intervals."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated

import numpy as np
from pydantic import Field
from scipy import stats
from statsmodels.tsa.forecasting.theta import ThetaModel

from tcx.research.study.methods.common.forecaster import (
    FEWEST_OBSERVATIONS,
    LAST,
    LEVELS,
    MEAN,
    Dials,
    Prediction,
    baselines,
    filled,
    forecast,
    predict,
)
from tcx.research.study.methods.common.inputs import column_of, dataset_of, options_of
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
    holds,
    should_hold,
    slugs,
    verdict,
)
from tcx.research.study.methods.common.series import SeriesOptions, TimeSeries, plotted, series_of
from tcx.research.study.task import Chart, Check, Series, Solution, Table

_PERCENTAGE = re.compile(r"%|\b(?:per ?cent(?:age)?|share)\b(?! price)", re.IGNORECASE)
_USUAL_HORIZON = {"day": 14, "working day": 10, "week": 13, "month": 12, "quarter": 8, "year": 5}
_ROWS, _MOST_DRAWN = 8, 1500
_MOST_COMPARED, _STEADY = 1000, 0.01
_HELD_OUT_COVERAGE = 0.75
_DIALS = {"trend": "trend", "smoothing weight": "responsiveness", "seasonal swing": "season"}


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
        horizon = series.index_of(options.until, "until") - (count - 1)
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


def _solution(request: Request, made: Prediction) -> Solution:
    series, tested, numbers = request.series, made.backtest, Numbers()
    count, best = len(series.values), tested.best_baseline
    error, baseline_error = tested.error(tested.model), tested.error(tested.baselines[best])
    numbers.add(
        observations=series.observations,
        horizon=request.horizon,
        last_value=series.values[-1],
        forecast=made.values[-1],
        baseline_forecast=baselines(made.history, request.horizon, request.season)[best][-1],
        backtests=len(tested.origins),
        backtest_mae=error,
        backtest_baseline_mae=baseline_error,
        backtest_smape=smape(tested.actual, tested.model),
        backtest_p_value=tested.p_value(),
        forecast_skill=1 - error / baseline_error if baseline_error > 1e-12 * error else 0,
        season=request.season,
        missing_periods=count - series.observations,
        spikes=len(made.spikes),
    )
    for level, (low, high) in made.intervals.items():
        numbers.add(**{f"forecast_lower_{level}": low[-1], f"forecast_upper_{level}": high[-1]})
    judged = verdict("forecast_skill", numbers, "backtest_p_value")
    if numbers["forecast_skill"] < 0:
        judged += " That baseline forecasts {baseline_forecast}."
    remarks = _remarks(request, made, numbers)
    heading = _heading(request, made, numbers) + _past(made.history, numbers)
    tables = (_path_table(request, made, numbers), _backtest_table(made, numbers))
    return Solution(
        metrics=numbers,
        labels={
            "column": series.name,
            "first": series.label(0),
            "last": series.label(count - 1),
            "target": series.label(count + request.horizon - 1),
            "next": series.label(count),
            "period": series.clock.period,
            "baseline": best,
            "spike_periods": ", ".join(map(series.label, made.spikes[:5])),
        },
        headline="The forecast of “{column}” for {target} is {forecast}, with a 95% interval from "
        f"{{forecast_lower_95}} to {{forecast_upper_95}}.{remarks} {judged}",
        approach=_approach(made, numbers),
        findings=(
            "The last observation, for {last}, is {last_value}. " + heading,
            "The best baseline, {baseline}, forecasts {baseline_forecast}. In the backtests "
            "its mean absolute error was {backtest_baseline_mae}, and the model's was "
            "{backtest_mae}.",
        ),
        limits=_limits(request, made),
        tables=tables,
        charts=(_path_chart(request, made),),
        details={
            "periods": [series.label(count + step) for step in range(request.horizon)],
            "forecast": made.values.tolist(),
            "intervals": {
                str(n): [e.tolist() for e in edges] for n, edges in made.intervals.items()
            },
            "spikes": made.spikes,
            "origins": tested.origins,
            "backtest": tested.model.tolist(),
        },
    )


def smape(actual: np.ndarray, predicted: np.ndarray) -> float:
    sizes = abs(actual) + abs(predicted)
    return float(np.nanmean(200 * abs(actual - predicted) / np.where(sizes == 0, 1, sizes)))


def _approach(made: Prediction, numbers: Numbers) -> tuple[str, ...]:
    said = ["The series has {observations} observations, from {first} to {last}."]
    if numbers["missing_periods"]:
        said.append("Missing periods ({missing_periods}) were interpolated, and never scored.")
    if made.spikes:
        said.append(
            "Single values far from their neighbours ({spike_periods}) were treated as missing."
        )
    if made.in_logs:
        said.append("All values are positive, so their logarithms were modelled.")
    if numbers["season"] > 1:
        found = "A" if made.is_seasonal else "No"
        said.append(f"{found} season of {{season}} periods was found.")
    tested = (
        "The model was refitted at {backtests} points in the past, and each time forecast up to "
        "{horizon} periods that it had not seen. The intervals come from those errors."
    )
    return " ".join(said), tested


def _limits(request: Request, made: Prediction) -> tuple[str, ...]:
    limits = ["The forecast of “{column}” uses only its own past, and cannot foresee a new event."]
    if np.isfinite(made.backtest.actual[:, -1]).sum() < 5:
        limits.append(
            "Few backtests reach as far as {target}, so the interval there is itself uncertain."
        )
    if made.spikes:
        limits.append("The intervals make no room for another spike like that of {spike_periods}.")
    if request.series.observations < 30:
        limits.append(
            "With {observations} observations, only a large gain could be told from chance."
        )
    return tuple(limits)


def _path_table(request: Request, made: Prediction, numbers: Numbers) -> Table:
    steps = np.unique(np.linspace(0, request.horizon - 1, _ROWS).round().astype(int))
    steps = np.arange(request.horizon) if request.horizon <= 1.5 * _ROWS else steps
    edges = {
        f"{side}_{level}": edge
        for level in LEVELS
        for side, edge in zip(("lower", "upper"), made.intervals[level], strict=True)
    }
    rows = tuple(
        (
            request.series.label(len(request.series.values) + int(step)),
            *(
                numbers.cell(f"step_{step + 1}_{name}", path[step])
                for name, path in ({"forecast": made.values} | edges).items()
            ),
        )
        for step in steps
    )
    header = ("Period", "Forecast", "80% from", "80% to", "95% from", "95% to")
    return Table(
        caption="The forecast of “{column}”, with its intervals.", header=header, rows=rows
    )


def _backtest_table(made: Prediction, numbers: Numbers) -> Table:
    tested = made.backtest
    entrants = {"the model": tested.model} | tested.baselines
    names = slugs(name.removeprefix("the ") for name in entrants)
    rows = tuple(
        (
            name.capitalize(),
            numbers.cell(f"mae_of_{slug}", tested.error(predicted)),
            numbers.cell(f"smape_of_{slug}", smape(tested.actual, predicted), ".1f"),
        )
        for (name, predicted), slug in zip(entrants.items(), names.values(), strict=True)
    )
    header = ("Forecast by", "Mean absolute error", "sMAPE (%)")
    return Table(caption="Errors over {backtests} backtests.", header=header, rows=rows)


def _path_chart(request: Request, made: Prediction) -> Chart:
    series, count = request.series, len(request.series.values)
    past = range(max(count - min(max(12 * request.horizon, 120), _MOST_DRAWN), 0), count)
    ahead = series.places(range(count - 1, count + request.horizon))

    def joined(path: np.ndarray) -> tuple[float | None, ...]:
        return plotted(np.r_[series.values[-1], path])

    bands = [
        Series(
            label=f"{level}% interval", style="band", x=ahead, y=joined(low), y_high=joined(high)
        )
        for level, (low, high) in made.intervals.items()
    ]
    seen = series.values[past.start :]
    chart = series.chart(
        "forecast",
        "“{column}”: observations, and the forecast to {target}.",
        Series(label="Observed", style="line", x=series.places(past), y=plotted(seen)),
        Series(label="Forecast", style="line", x=ahead, y=joined(made.values)),
        *bands,
    )
    is_wide = made.in_logs and np.nanmax(seen) > 10 * made.history[past.start :].min()
    return chart.model_copy(update={"log_y": bool(is_wide)})


def _remarks(request: Request, made: Prediction, numbers: Numbers) -> str:
    """What belongs in the headline, after the forecast."""
    said = ""
    if request.total:
        numbers.add(forecast_total=made.values.sum())
        said += " From {next} to {target}, the forecasts add up to {forecast_total}."
    if request.is_percentage and numbers["forecast_upper_95"] > 100:
        said += " The model knows no ceiling, so it overshoots if this is a share of a whole."
    if not request.is_dated:
        said += " No time column was found, so the rows were taken in order, oldest first."
    return said


def _past(history: np.ndarray, numbers: Numbers) -> str:
    """By the median of all pairs' slopes, which a few spikes do not sway."""
    places = np.arange(len(history))[:: -(-len(history) // _MOST_COMPARED)]
    slope = stats.theilslopes(history[places], places).slope
    if not slope or not stats.kendalltau(places, history[places]).pvalue < _STEADY:
        return ""
    numbers.add(past_change=abs(slope))
    way = "risen" if slope > 0 else "fallen"
    return f" Since {{first}} it has typically {way} by {{past_change}} per {{period}}."


def _heading(request: Request, made: Prediction, numbers: Numbers) -> str:
    """A seasonal forecast is set against the same point of the last season."""
    back = -request.horizon % request.season if made.is_seasonal else 0
    numbers.add(comparable_value=made.history[-1 - back])
    earlier = "the last season's value at that point, {comparable_value}" if back else "it"
    if numbers["comparable_value"] < numbers["forecast_lower_80"]:
        return f"The whole 80% interval for {{target}} lies above {earlier}."
    if numbers["comparable_value"] > numbers["forecast_upper_80"]:
        return f"The whole 80% interval for {{target}} lies below {earlier}."
    return (
        f"The 80% interval for {{target}} includes {earlier}, so the forecast allows a "
        f"move either way."
    )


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
        holds("The intervals enclose the forecast", is_ordered, f"{len(path)} periods"),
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
    is_held, detail = inside >= _HELD_OUT_COVERAGE * total, f"{inside} of the last {total} values"
    return [should_hold("The 95% interval holds held-out data", is_held, detail)]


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
    name = "Another program's forecast lies within the 95% interval"
    return [should_hold(name, low <= other <= high, f"statsmodels' Theta gives {other:,.6g}")]


def _predicted(job: Job) -> tuple[Request, Prediction]:
    asked = request_of(job)
    return asked, predict(asked.series.values, asked.horizon, asked.season, asked.keep_spikes)


def _response(job: Job, solved: Solution) -> Response:
    asked, made = _predicted(job)

    def evaluate(factors: Mapping[str, float]) -> float:
        dials = Dials(**{_DIALS[name]: factor for name, factor in factors.items()})
        path = forecast(made.history, asked.horizon, asked.season, made.in_logs, dials)
        return float(path.values[-1])

    names = [name for name, dial in _DIALS.items() if made.is_seasonal or dial != "season"]
    label = f"the forecast for {solved.labels['target']}"
    return Response("forecast", label, dict.fromkeys(names, 1.0), evaluate)


METHOD = Method(
    key="forecast",
    domain="Prediction",
    subdomain="Time series",
    name="Forecast",
    summary="A series is forecast by the Theta method and a damped trend, after seasonal "
    "adjustment, and is backtested against simple baselines.",
    keywords=(
        *("predict", "prediction", "projection", "extrapolate", "future", "time series", "outlook"),
        *("trend going", "prediction interval", "预测", "时间序列"),
    ),
    assumptions=("The level, trend and season of a forecast series change no faster than before.",),
    equations=(
        Equation(
            r"\hat z_{n+h} = \tfrac23 \Bigl(\ell_n + \tfrac{b}{2} \bigl(h - 1 + "
            r"\tfrac{1-(1-\alpha)^n}{\alpha}\bigr)\Bigr) + "
            r"\tfrac13 \Bigl(\ell'_n + b'_n \sum_{i=1}^{h} \phi^i\Bigr) + s_{n+h}",
            r"Here $z$ is the series or its logarithm, and $s$ its seasonal effect. The Theta part "
            r"has a level $\ell_n$, smoothed with weight $\alpha$, and the long-run slope $b$. The "
            r"other part has its own level and slope, damped by $\phi$.",
        ),
    ),
    options=ForecastOptions,
    check=request_of,
    solve=lambda job: _solution(*_predicted(job)),
    verify=verify,
    response=_response,
)
