"""Forecast from points in the past, and compare the model with simple baselines."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from tcx.research.study.methods.forecast.cleaning import filled
from tcx.research.study.methods.forecast.model import forecast

LAST, MEAN, SEASONAL = "the last value", "the mean", "the last season"
_MOST_ORIGINS, _FEWEST_TO_FIT = 30, 7


@dataclass(frozen=True, slots=True)
class Backtest:
    # How many values each forecast was made from.
    origins: list[int]
    # One row for each origin and one column for each step. NaN where nothing was observed.
    actual: np.ndarray
    model: np.ndarray
    baselines: dict[str, np.ndarray]

    def error(self, predicted: np.ndarray) -> float:
        return float(np.nanmean(abs(predicted - self.actual)))

    @property
    def best_baseline(self) -> str:
        return min(self.baselines, key=lambda name: self.error(self.baselines[name]))

    @property
    def independent_trials(self) -> float:
        """Forecasts from nearby origins share most of their errors."""
        span, steps = self.origins[-1] - self.origins[0] + 1, self.actual.shape[1]
        return float(np.clip(2 * span / (steps + 1), 2, len(self.origins)))

    def p_value(self) -> float:
        """One-sided, that the model only seems to beat the best baseline."""
        is_scored = np.isfinite(self.actual).any(axis=1)
        simple, own = (
            np.nanmean(abs(predicted - self.actual)[is_scored], axis=1)
            for predicted in (self.baselines[self.best_baseline], self.model)
        )
        if (simple - own).mean() <= 1e-9 * np.nanmean(abs(self.actual)):
            return 1.0
        # As shares, since the last origins see few steps and so have smaller errors.
        by_origin = (simple - own) / np.maximum(simple + own, 1e-300)
        trials = self.independent_trials
        spread = max(by_origin.std(ddof=1), 1e-9) / np.sqrt(trials)
        return float(stats.t.sf(by_origin.mean() / spread, trials - 1))


def baselines(history: np.ndarray, steps: int, season: int) -> dict[str, np.ndarray]:
    found = {LAST: np.full(steps, history[-1]), MEAN: np.full(steps, history.mean())}
    if season > 1 and len(history) >= season:
        found[SEASONAL] = np.resize(history[-season:], steps)
    return found


def backtest(values: np.ndarray, steps: int, season: int, in_logs: bool) -> Backtest:
    """Each origin ends on an observed value, so that filling a gap never looks ahead."""
    count = len(values)
    first = max(_FEWEST_TO_FIT, count * 2 // 5, count - max(12 * steps, 120))
    if count - 3 * season >= steps // 2 + 6:
        first = max(first, 3 * season)
    possible = [origin for origin in range(first, count) if np.isfinite(values[origin - 1])]
    picks = np.linspace(0, len(possible) - 1, min(len(possible), _MOST_ORIGINS)).round()
    origins = [possible[int(pick)] for pick in picks]
    histories = [filled(values[:origin]) for origin in origins]
    padded = np.r_[values, np.full(steps, np.nan)]
    simple = [baselines(history, steps, season) for history in histories]
    return Backtest(
        origins,
        np.array([padded[origin : origin + steps] for origin in origins]),
        np.array([forecast(history, steps, season, in_logs).values for history in histories]),
        {name: np.array([own[name] for own in simple]) for name in simple[0]},
    )
