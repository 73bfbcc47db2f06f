"""A shift in a series' level, at a given time or at the time that fits best."""

import math
from statistics import fmean

import numpy as np
from scipy import optimize, stats

from tcx.research.study.methods.common.in_time import Fit, Observed, fit_in_time, observed
from tcx.research.study.methods.common.inputs import options_of
from tcx.research.study.methods.common.interface import (
    Equation,
    Estimate,
    Job,
    Method,
    RefusedError,
    Variants,
)
from tcx.research.study.methods.common.results import (
    ESTIMATE_HEADER,
    Numbers,
    agreement,
    should_hold,
    with_interval,
)
from tcx.research.study.methods.common.series import SeriesOptions, TimeSeries, plotted, series_of
from tcx.research.study.task import Check, Series, Solution, Table

_FEWEST_ON_A_SIDE, _EDGE = 3, 0.1
# The 95% point of the likelihood ratio for a threshold (Hansen, Econometrica 68, 2000).
_PLAUSIBLE_TIME = 7.35


class ChangeOptions(SeriesOptions):
    after: str | None = None
    """The last period before the change, such as 2019 or 2020-03. By default it is searched for."""
    at: str | None = None
    """The first period after the change, in place of `after`."""


def _request(job: Job) -> tuple[TimeSeries, Observed, int | None]:
    """Return also how many observations lie before the stated change."""
    options = options_of(job, ChangeOptions)
    series = series_of(job, options, 2 * _FEWEST_ON_A_SIDE + 2)
    seen = observed(series)
    if options.after and options.at:
        raise RefusedError("change takes `after` or `at`; remove one.")
    if options.after:
        first = series.index_of(options.after, "after") + 1
    elif options.at:
        first = series.index_of(options.at, "at", is_end=False)
    else:
        return series, seen, None
    before = int((seen.periods < first).sum())
    if min(before, len(seen.y) - before) < _FEWEST_ON_A_SIDE:
        raise RefusedError(
            f"A change needs {_FEWEST_ON_A_SIDE} values on each side, and "
            f"{series.name!r} runs from "
            f"{series.label(0)} to {series.label(len(series.values) - 1)}; name a time within that."
        )
    return series, seen, before


def _step(seen: Observed, before: int, *others: np.ndarray, level: float = 0.95) -> Fit:
    is_after = np.arange(len(seen.y)) >= before
    return fit_in_time(seen, is_after * 1.0, *others, sides=is_after, level=level)


def _gains(seen: Observed) -> dict[int, float]:
    """Return how far a step lowers the squared error, by the number of values before it."""
    count, (basis, _) = len(seen.y), np.linalg.qr(seen.base)
    residuals = seen.y - basis @ (basis.T @ seen.y)
    sums, shared = np.cumsum(residuals), (np.cumsum(basis, axis=0) ** 2).sum(axis=1)
    edge = max(_FEWEST_ON_A_SIDE, math.ceil(_EDGE * count))
    return {n: sums[n - 1] ** 2 / (n - shared[n - 1]) for n in range(edge, count - edge + 1)}


def _after_search(p_value: float) -> float:
    """Correct for having tried every time (Miller and Siegmund, Biometrics 38, 1982)."""
    z = float(np.clip(stats.norm.isf(p_value / 2), 1, 37))
    return (
        min(stats.norm.pdf(z) * ((z - 1 / z) * 2 * math.log(1 / _EDGE - 1) + 4 / z), 1)
        if z > 1
        else 1
    )


def _searched(seen: Observed, before: int) -> Estimate:
    """Where chance could explain the step, the interval also holds for every time tried."""
    own = _step(seen, before).estimate
    if (p_value := _after_search(own.p_value)) >= 0.05:
        alone = optimize.brentq(lambda p: _after_search(p) - 0.05, 1e-6, 0.05)
        own = _step(seen, before, level=1 - alone).estimate
    return own._replace(p_value=p_value)


def _solve(job: Job) -> Solution:
    (series, seen, stated), numbers = _request(job), Numbers()
    gains = _gains(seen)
    best = max(gains, key=gains.__getitem__)
    before = stated or best
    fit = _step(seen, before)
    change, level = fit.estimate if stated else _searched(seen, before), fit.plain.params[1]
    rows = (
        ("Change", *numbers.estimate("change", change)),
        ("If periods were independent and alike", *numbers.estimate("ols_change", fit.independent)),
    )
    numbers.add(
        mean_before=level,
        mean_after=level + change.value,
        periods_before=before,
        periods_after=len(seen.y) - before,
        change_autocorrelation=fit.correlation,
    )
    share = ""
    if seen.y.min() >= 0 and level > 1e-9 * seen.y.max():
        numbers.add(relative_change=change.value / level)
        share = ", or {relative_change:+.1%}" * change.is_clear
    # The variance of a long run of errors, against which the times are compared.
    noise = _step(seen, best).plain.scale * (1 + fit.correlation) / (1 - fit.correlation)
    likely = [n for n, gain in gains.items() if gains[best] - gain <= _PLAUSIBLE_TIME * noise]
    times = {"time": before, "best": best, "earliest": likely[0], "latest": likely[-1]}
    labels = {name: series.label(int(seen.periods[n - 1])) for name, n in times.items()}
    if not series.clock.has_dates:
        numbers.add(last_before_change=series.clock.time(series.start + seen.periods[before - 1]))
    timing = "A search of all times puts the change after {best}" + (
        " (95% interval {earliest} to {latest})." if len(likely) > 1 else ", and allows no other."
    )
    way = "rose" if change.value > 0 else "dropped"
    headline = (
        f"“{{column}}” {way if change.is_clear else 'shows no change beyond chance'} after {{time}}"
        f"{', the likeliest time' * (not stated and not change.is_clear)}: its mean went from "
        f"{{mean_before}} to {{mean_after}}, a change of "
        f"{with_interval('change', '+', True)}{share}."
    )
    if change.is_clear and not stated:
        headline += f" {timing}"
    headline += fit.warning * change.is_clear
    if _is_gradual(seen, fit):
        headline += " A steady trend fits these data better than a step."
    places = series.places(range(len(series.values)))
    levels = level + change.value * (np.arange(len(places)) >= seen.periods[before])
    return Solution(
        metrics=numbers,
        labels=series.labels | labels,
        headline=headline,
        caveat="A change at some time does not show its cause: anything else that happened then "
        "would look the same.",
        approach=(
            "The mean of the {periods_before} periods up to {time} was compared with that of the "
            f"{{periods_after}} after it{', net of the season' * seen.is_seasonal}. The interval "
            "allows for unequal spreads, and for neighbouring periods being alike (correlation "
            "{change_autocorrelation:.2f})."
            + " The time was chosen to fit best, and the p-value allows for that."
            * (not stated),
        ),
        findings=(timing,) * bool(stated and change.is_clear),
        limits=("Only one shift in the level of “{column}” was modelled.",),
        tables=(
            Table(caption="The change after {time}.", header=("", *ESTIMATE_HEADER), rows=rows),
        ),
        charts=(
            series.chart(
                "change",
                "“{column}”, with its mean up to {time} and after it.",
                Series(label="Observed", style="line", x=places, y=plotted(series.values)),
                Series(label="Mean", style="dashed", x=places, y=plotted(levels)),
            ),
        ),
        details={"before": before},
    )


def _is_gradual(seen: Observed, step: Fit) -> bool:
    line = fit_in_time(seen, seen.periods)
    return bool(line.estimate.is_clear and line.plain.ssr < step.plain.ssr)


def _verify(job: Job, solution: Solution) -> list[Check]:
    _, seen, stated = _request(job)
    before = stated or solution.details["before"]
    fit = _step(seen, before)
    net = seen.y - seen.base[:, 1:] @ fit.plain.params[2:]
    earlier, later = fmean(net[:before]), fmean(net[before:])
    means = {"mean_before": earlier, "mean_after": later, "change": later - earlier}
    return [
        agreement("The means follow from the data", solution, means),
        should_hold("A step suits the series", not _is_gradual(seen, fit), "set against a line"),
    ]


def _variants(job: Job, solution: Solution) -> Variants:
    _, seen, stated = _request(job)
    before = solution.details["before"]
    own = _step(seen, before).estimate if stated else _searched(seen, before)
    estimates = {"As reported": own}
    for name, moved in {"One period earlier": before - 1, "One period later": before + 1}.items():
        if min(moved, len(seen.y) - moved) >= _FEWEST_ON_A_SIDE:
            estimates[name] = _step(seen, moved).estimate if stated else _searched(seen, moved)
    estimates["With a steady trend besides"] = _step(seen, before, seen.periods).estimate
    return Variants("change", f"the change in {solution.labels['column']}", estimates)


METHOD = Method(
    key="change",
    domain="Statistics",
    subdomain="Inference",
    name="Change of level",
    summary="A series' mean is compared before and after a given time, or the time that parts it "
    "best.",
    keywords=("change point", "break", "shift", "drop", "before and after", "突变", "变点"),
    assumptions=("Apart from one shift, the series keeps its level.",),
    equations=(
        Equation(
            r"y_t = \mu + \delta\,[t > \tau] + e_t, \qquad e_t = \rho\, e_{t-1} + u_t",
            r"The change $\delta$ after the time $\tau$ is fitted by least squares. Its interval "
            r"averages over the values of $\rho$ that the data allow.",
        ),
    ),
    options=ChangeOptions,
    check=_request,
    solve=_solve,
    verify=_verify,
    response=_variants,
)
