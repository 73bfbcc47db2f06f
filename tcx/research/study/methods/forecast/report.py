"""A prediction as a task's solution."""

import numpy as np

from tcx.research.study.methods.forecast import outlook
from tcx.research.study.methods.forecast.backtest import baselines
from tcx.research.study.methods.forecast.prediction import LEVELS, Prediction
from tcx.research.study.methods.forecast.request import Request
from tcx.research.study.methods.numbers import Numbers, slugs
from tcx.research.study.methods.series import plotted
from tcx.research.study.methods.verdict import verdict
from tcx.research.study.task import Chart, Series, Solution, Table

_ROWS, _MOST_DRAWN = 8, 1500


def solution(request: Request, made: Prediction) -> Solution:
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
    remarks, heading = (
        outlook.remarks(request, made, numbers),
        outlook.heading(request, made, numbers),
    )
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
        charts=(_path_chart(request, made), _error_chart(request, made)),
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


def _error_chart(request: Request, made: Prediction) -> Chart:
    tested = made.backtest
    reached = np.flatnonzero(np.isfinite(tested.actual).any(axis=0))
    entrants = {"The model": tested.model}
    entrants[tested.best_baseline.capitalize()] = tested.baselines[tested.best_baseline]
    return Chart(
        name="backtest",
        caption="Backtest errors of the model and of the best baseline, by distance ahead.",
        x_label=f"{request.series.clock.period.capitalize()}s ahead",
        y_label="Mean absolute error",
        series=tuple(
            Series(
                label=name,
                style="line",
                x=tuple(reached + 1.0),
                y=plotted(np.nanmean(abs(predicted - tested.actual)[:, reached], axis=0)),
            )
            for name, predicted in entrants.items()
        ),
    )
