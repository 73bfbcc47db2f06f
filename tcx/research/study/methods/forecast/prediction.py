"""A forecast with its backtest, and intervals from the errors that it really made."""

from dataclasses import dataclass

import numpy as np
from scipy import optimize, stats

from tcx.research.study.methods.forecast.backtest import Backtest, backtest
from tcx.research.study.methods.forecast.cleaning import filled, spikes
from tcx.research.study.methods.forecast.model import forecast

FEWEST_OBSERVATIONS = 12
LEVELS = (80, 95)


@dataclass(frozen=True, slots=True)
class Prediction:
    values: np.ndarray
    # The lower and the upper edge, for each of LEVELS.
    intervals: dict[int, tuple[np.ndarray, np.ndarray]]
    backtest: Backtest
    # What was fitted: without gaps or spikes.
    history: np.ndarray
    spikes: list[int]
    in_logs: bool
    is_seasonal: bool


def predict(values: np.ndarray, steps: int, season: int, keep_spikes: bool = False) -> Prediction:
    """`values` has NaN for a missing period."""
    slips = [] if keep_spikes else spikes(values, season)
    values = values.copy()
    values[slips] = np.nan
    history = filled(values)
    in_logs = bool(history.min() > 0)
    made, tested = (
        forecast(history, steps, season, in_logs),
        backtest(values, steps, season, in_logs),
    )
    errors = np.log(tested.actual / tested.model) if in_logs else tested.actual - tested.model
    spread = _spread(errors)
    intervals = {}
    for level in LEVELS:
        reach = spread * stats.t.ppf(0.5 + level / 200, _degrees_of_freedom(tested))
        if in_logs:
            intervals[level] = made.values * np.exp(-reach), made.values * np.exp(reach)
        else:
            floor = 0 if history.min() >= 0 else -np.inf
            intervals[level] = np.maximum(made.values - reach, floor), made.values + reach
    return Prediction(made.values, intervals, tested, history, slips, in_logs, made.is_seasonal)


def _spread(errors: np.ndarray) -> np.ndarray:
    """The root mean square error by step, as a curve that never falls, since few reach far."""
    counts, steps = np.isfinite(errors).sum(axis=0), np.arange(1.0, errors.shape[1] + 1)
    unit = float(np.nanmax(abs(errors))) or 1.0
    squares = np.nansum((errors / unit) ** 2, axis=0) / np.maximum(counts, 1)
    shapes = np.column_stack([np.ones_like(steps), steps, steps**2])
    weights = np.sqrt(counts / steps)
    mix, _ = optimize.nnls(shapes * weights[:, None], squares * weights)
    return np.asarray(unit * np.sqrt(shapes @ mix))


def _degrees_of_freedom(tested: Backtest) -> float:
    return tested.independent_trials + 4
