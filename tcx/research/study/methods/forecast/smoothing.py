"""Exponential smoothing, fitted over a grid of all its weights at once.

statsmodels fits the same models by optimisation, which is too slow for dozens of backtests.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

_LEVEL_WEIGHTS = (0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.27, 0.35, 0.45, 0.55, 0.7, 0.85, 0.99)
_SLOPE_WEIGHTS = (0.0, 0.02, 0.06, 0.15, 0.35)
_DAMPINGS = (0.8, 0.9, 0.95, 0.98)
_FLAT = np.array([(alpha, 0.0, 0.0) for alpha in _LEVEL_WEIGHTS]).T
_DAMPED = np.array(list(product(_LEVEL_WEIGHTS, _SLOPE_WEIGHTS, _DAMPINGS))).T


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
