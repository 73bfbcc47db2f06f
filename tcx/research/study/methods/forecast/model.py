"""The forecast itself: Theta and a damped trend, on seasonally adjusted values."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from tcx.research.study.methods.forecast.smoothing import smooth

# The 90% test of Assimakopoulos and Nikolopoulos's Theta method.
_SEASONAL_Z = 1.645
_SEASONAL_P = 0.001
_THETA_SHARE = 2 / 3
_LONGEST = 600


@dataclass(frozen=True, slots=True)
class Dials:
    """Factors on what the fit estimated, for the sensitivity task."""

    level: float = 1.0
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
    values = dials.level * unit * (np.exp(ahead) if in_logs else ahead)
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
