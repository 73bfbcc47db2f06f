"""Least squares on a series, with intervals that allow for neighbouring periods being alike.

The errors are taken as AR(1). A short series says little about their correlation, so each value of
it is weighted by its restricted likelihood, and the interval comes from that mixture.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import optimize, signal, stats
from statsmodels.regression.linear_model import OLS

from tcx.research.study.methods.common.interface import Estimate
from tcx.research.study.methods.common.series import TimeSeries

_CORRELATIONS = np.r_[np.arange(-0.5, 0.89, 0.05), 1 - np.geomspace(0.1, 1e-4, 14)]
_LONGEST_SEASON, _SEASONAL_P = 24, 0.01
# Half of the 95% point of a likelihood ratio.
_IMPLAUSIBLE = 1.92


@dataclass(frozen=True, slots=True)
class Observed:
    """The periods of a series that have a value."""

    periods: np.ndarray
    y: np.ndarray
    # An intercept, and the season's terms if there is one.
    base: np.ndarray

    @property
    def is_seasonal(self) -> bool:
        return bool(self.base.shape[1] > 1)

    def only(self, rows: np.ndarray) -> "Observed":
        return Observed(self.periods[rows], self.y[rows], self.base[rows])


def observed(series: TimeSeries, in_logs: bool = False) -> Observed:
    periods = np.flatnonzero(np.isfinite(series.values))
    y = np.log(series.values[periods]) if in_logs else series.values[periods]
    base, season = np.ones((len(y), 1)), series.clock.season
    if 1 < season <= _LONGEST_SEASON and len(y) >= 3 * season:
        places = np.unique(periods % season)
        # Centred, so that the intercept stays the mean level.
        terms = (periods[:, None] % season == places[1:]) - 1 / len(places)
        plain = OLS(y, np.c_[base, periods]).fit()
        if OLS(y, np.c_[base, periods, terms]).fit().compare_f_test(plain)[1] < _SEASONAL_P:
            base = np.c_[base, terms]
    return Observed(periods, y, base)


@dataclass(frozen=True, slots=True)
class Fit:
    """Of the first regressor that was added to the base."""

    estimate: Estimate
    # What least squares gives if the periods are taken as independent and equally spread.
    independent: Estimate
    correlation: float
    # statsmodels' result, in which that regressor is first and the intercept follows the others.
    plain: Any
    # Whether the series may be a random walk, under which the estimate would be chance.
    may_be_drift: bool = False

    @property
    def warning(self) -> str:
        said = " These data cannot rule out that it is only wandering at random, as prices do."
        return said * (self.estimate.is_clear and self.may_be_drift)


def fit_in_time(
    seen: Observed, *regressors: np.ndarray, sides: np.ndarray | None = None, level: float = 0.95
) -> Fit:
    """`sides` parts the periods in two, each with a spread of its own."""
    x = np.column_stack([*regressors, seen.base])
    plain = OLS(seen.y, x).fit()
    value, spread, freedom = float(plain.params[0]), np.ones(len(x)), plain.df_resid
    if plain.ssr <= 1e-20 * (seen.y @ seen.y):
        value = value if np.ptp(seen.y) else 0.0
        exact = Estimate(value, value, value, float(value == 0))
        return Fit(exact, exact, 0, plain)
    if sides is not None:
        spread, freedom = _two_spreads(plain.resid, sides)
    weights = np.zeros(seen.periods[-1] + 1)
    weights[seen.periods] = np.linalg.pinv(x)[0] * spread
    scaled = np.c_[x, seen.y] / spread[:, None]
    likelihoods, errors = np.array([_under(one, scaled, seen, weights) for one in _CORRELATIONS]).T
    shares = np.exp(likelihoods - likelihoods.max()) * np.gradient(_CORRELATIONS)
    shares /= shares.sum()

    def beyond(distance: float) -> float:
        return float(2 * shares @ stats.t.sf(distance / errors, freedom))

    widest = errors.max() * stats.t.isf((1 - level) / 2, freedom)
    reach = widest * optimize.brentq(lambda part: beyond(part * widest) - (1 - level), 0, 1.01)
    low, high = plain.conf_int()[0]
    return Fit(
        Estimate(value, value - reach, value + reach, beyond(abs(value))),
        Estimate(value, low, high, plain.pvalues[0]),
        float(_CORRELATIONS[likelihoods.argmax()]),
        plain,
        bool(likelihoods.max() - likelihoods[-1] < _IMPLAUSIBLE and abs(value) < widest),
    )


def _two_spreads(residuals: np.ndarray, sides: np.ndarray) -> tuple[np.ndarray, float]:
    """Return each period's spread, and Welch's degrees of freedom."""
    sizes = np.array([(~sides).sum(), sides.sum()])
    variances = np.array([residuals[~sides].var(ddof=1), residuals[sides].var(ddof=1)])
    # A side without any spread, such as a run of zeros, would get an infinite weight.
    variances = np.maximum(variances / variances.max(), 1e-4)
    parts = variances / sizes
    return np.sqrt(variances)[sides.astype(int)], parts.sum() ** 2 / (parts**2 / (sizes - 1)).sum()


def _under(
    correlation: float, table: np.ndarray, seen: Observed, weights: np.ndarray
) -> tuple[float, float]:
    """Return the restricted log likelihood, and the estimate's standard error."""
    carried = correlation ** np.diff(seen.periods)[:, None]
    fresh = np.sqrt(1 - carried**2)
    whitened = np.vstack([table[:1], (table[1:] - carried * table[:-1]) / fresh])
    *sizes, residual = np.maximum(abs(np.diag(np.linalg.qr(whitened, mode="r"))), 1e-150)
    freedom = len(table) - len(sizes)
    likelihood = -np.log(fresh).sum() - np.log(sizes).sum() - freedom * np.log(residual)
    filtered = signal.lfilter([1], [1, -correlation], weights)
    return likelihood, residual * np.sqrt((2 * weights @ filtered - weights @ weights) / freedom)
