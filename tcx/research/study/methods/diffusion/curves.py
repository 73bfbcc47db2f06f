"""The Bass, logistic and Gompertz curves, and their least-squares fits."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import optimize, special

Shape = Callable[[np.ndarray, float, float], np.ndarray]

# A market that is this many times what was seen is not an estimate, but a fit that ran away.
_LARGEST_MARKET = 1000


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
