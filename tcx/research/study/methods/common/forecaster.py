"""Theta and a damped trend, backtested, with intervals from the backtests' errors.

The smoothing is fitted over a grid of weights at once. statsmodels fits the same models by
optimisation, which is too slow for dozens of backtests.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd
from scipy import optimize, special, stats

_LEVEL_WEIGHTS = (0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.27, 0.35, 0.45, 0.55, 0.7, 0.85, 0.99)
_SLOPE_WEIGHTS = (0.0, 0.02, 0.06, 0.15, 0.35)
_DAMPINGS = (0.8, 0.9, 0.95, 0.98)
_FLAT = np.array([(alpha, 0.0, 0.0) for alpha in _LEVEL_WEIGHTS]).T
_DAMPED = np.array(list(product(_LEVEL_WEIGHTS, _SLOPE_WEIGHTS, _DAMPINGS))).T
# The 90% test of Assimakopoulos and Nikolopoulos's Theta method.
_SEASONAL_Z = 1.645
_SEASONAL_P = 0.001
_THETA_SHARE = 2 / 3
_LONGEST = 600
_FOLD, _DEVIATIONS = 4, 7
_MAD_TO_DEVIATION = 1.4826
LAST, MEAN, SEASONAL = "the last value", "the mean", "the last season"
_MOST_ORIGINS, _FEWEST_TO_FIT = 30, 7
FEWEST_OBSERVATIONS = 12
LEVELS = (80, 95)


@dataclass(frozen=True, slots=True)
class Smoothed:
    level: float
    slope: float
    alpha: float
    damping: float

    def ahead(self, steps: int, trend: float = 1.0) -> np.ndarray:
        return self.level + trend * self.slope * np.cumsum(self.damping ** np.arange(1, steps + 1))


def smooth(values: np.ndarray, damped: bool, responsiveness: float = 1.0) -> Smoothed:
    """Least squares of the one-step errors. `responsiveness` scales the fitted level weight."""
    grid = _DAMPED if damped else _FLAT
    squares, levels, slopes = _run(values, grid)
    best = int(np.argmin(squares))
    if responsiveness != 1:
        alpha, beta, phi = grid[:, best]
        grid, best = np.array([[min(alpha * responsiveness, 1.0)], [beta], [phi]]), 0
        _, levels, slopes = _run(values, grid)
    return Smoothed(levels[best], slopes[best], grid[0, best], grid[2, best])


def _run(values: np.ndarray, grid: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The errors are linear in the starting level and slope, so those are solved for exactly.

    Three filters run side by side: on the data, on a unit level and on a unit slope.
    """
    alpha, beta, phi = grid
    level, slope = np.zeros((2, 3, len(alpha)))
    level[1] = slope[2] = 1
    errors = np.empty((len(values), *level.shape))
    for step, value in enumerate(values - values[0]):
        slope *= phi
        level += slope
        error = errors[step] = -level
        errors[step, 0] = error[0] = error[0] + value
        level += alpha * error
        slope += alpha * beta * error
    products = np.einsum("tig,tjg->gij", errors, errors)
    start = -np.linalg.solve(products[:, 1:, 1:] + 1e-9 * np.eye(2), products[:, 1:, :1])[..., 0]
    mix = np.vstack([np.ones(len(alpha)), start.T])
    squares = np.einsum("ig,gij,jg->g", mix, products, mix)
    return squares, values[0] + (mix * level).sum(0), (mix * slope).sum(0)


@dataclass(frozen=True, slots=True)
class Dials:
    """Factors on what the fit estimated, for the sensitivity task."""

    trend: float = 1.0
    responsiveness: float = 1.0
    season: float = 1.0


AS_FITTED = Dials()


@dataclass(frozen=True, slots=True)
class Forecast:
    values: np.ndarray
    is_seasonal: bool


def forecast(
    history: np.ndarray, steps: int, season: int, in_logs: bool, dials: Dials = AS_FITTED
) -> Forecast:
    """`history` has no gaps."""
    history = history[-max(_LONGEST, 4 * season) :]
    count, unit = len(history), float(np.abs(history).max()) or 1.0
    history = history / unit
    is_seasonal = _is_seasonal(history, season, in_logs)
    effect = _seasonal_effect(history, season, in_logs) if is_seasonal else np.zeros(1)
    effect = np.resize(effect, count + steps)
    adjusted = (np.log(history) if in_logs else history) - effect[:count]
    damped = smooth(adjusted, True, dials.responsiveness).ahead(steps, dials.trend)
    ahead = _THETA_SHARE * _theta(adjusted, steps, dials) + (1 - _THETA_SHARE) * damped
    ahead += dials.season * effect[count:]
    values = unit * (np.exp(ahead) if in_logs else ahead)
    return Forecast(np.maximum(values, 0) if history.min() >= 0 else values, is_seasonal)


def _theta(values: np.ndarray, steps: int, dials: Dials) -> np.ndarray:
    """Simple smoothing, with half of the long-run slope as drift."""
    flat, count = smooth(values, False, dials.responsiveness), len(values)
    slope = np.polyfit(np.arange(count), values, 1)[0]
    lag = (1 - (1 - flat.alpha) ** count) / flat.alpha
    return np.asarray(flat.level + dials.trend * slope / 2 * (np.arange(steps) + lag))


def _is_seasonal(values: np.ndarray, season: int, in_logs: bool) -> bool:
    centred = values - values.mean()
    if season < 2 or len(values) < 2 * season + max(season // 2, 3) or centred.std() < 1e-12:
        return False
    lags = range(1, season + 1)
    correlations = np.array([centred[lag:] @ centred[:-lag] for lag in lags]) / (centred @ centred)
    error = np.sqrt((1 + 2 * (correlations[:-1] ** 2).sum()) / len(values))
    if abs(correlations[-1]) > _SEASONAL_Z * error:
        return True
    # A strong trend hides a season from that test, so the positions are also compared without it.
    positions, own = _detrended(values, season, in_logs)
    if len(own) < 1.5 * season or own.std() < 1e-9:
        return False
    means = np.bincount(positions, own) / np.bincount(positions)
    within, left = ((own - means[positions]) ** 2).sum(), len(own) - season
    ratio = (len(own) * own.var() - within) / (season - 1) / max(within / left, 1e-300)
    return bool(special.fdtrc(season - 1, left, ratio) < _SEASONAL_P)


def _detrended(values: np.ndarray, season: int, in_logs: bool) -> tuple[np.ndarray, np.ndarray]:
    """Each value against the moving average around it, with its position in the season."""
    weights = np.ones(season) if season % 2 else np.r_[0.5, np.ones(season - 1), 0.5]
    trend = np.convolve(values, weights / season, "valid")
    places = np.arange(len(trend)) + len(weights) // 2
    return places % season, values[places] / trend if in_logs else values[places] - trend


def _seasonal_effect(values: np.ndarray, season: int, in_logs: bool) -> np.ndarray:
    """By classical decomposition, for each position in the season."""
    positions, own = _detrended(values, season, in_logs)
    means = np.bincount(positions, own) / np.bincount(positions)
    return np.asarray(np.log(means / means.mean()) if in_logs else means - means.mean())


def filled(values: np.ndarray) -> np.ndarray:
    known = np.flatnonzero(np.isfinite(values))
    return np.asarray(np.interp(np.arange(len(values)), known, values[known]))


def spikes(values: np.ndarray, season: int) -> list[int]:
    """Far from both neighbours, with no echo a season away. The last value may be a real turn."""
    if np.nanmin(values) <= 0:
        return []
    logs = pd.Series(np.log(filled(values)))
    offsets = (logs - logs.rolling(7, center=True, min_periods=3).median()).abs().to_numpy()
    scale = _MAD_TO_DEVIATION * logs.diff().abs().median() / np.sqrt(2)
    found = np.flatnonzero(offsets > max(np.log(_FOLD), _DEVIATIONS * scale))
    return [
        int(at)
        for at in found
        if 0 < at < len(values) - 1
        and all(
            offsets[other] < offsets[at] / 3
            for other in (at - 1, at + 1, at - season, at + season)
            if 0 <= other < len(values)
        )
    ]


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
