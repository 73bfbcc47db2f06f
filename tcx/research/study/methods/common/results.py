"""What methods build their results from: metrics, checks, verdicts and common charts."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import numpy as np

from tcx.research.study.methods.common.interface import Estimate
from tcx.research.study.prose import form_for, number_text
from tcx.research.study.task import Chart, Check, Metric, Series, Solution, Table
from tcx.text import english
from tcx.text.words import without_accents

NO_VALUE = "–"
ESTIMATE_HEADER = ("Estimate", "95% from", "95% to", "p")
COEFFICIENT_HEADER = ("Term", "Coefficient", "Std. error", *ESTIMATE_HEADER[1:])
_MOST_NAMED = 5
_SIGNIFICANCE = 0.05
_MOST_RANKED = 20


class Numbers(dict[str, float]):
    def add(self, **values: float) -> None:
        for name, value in values.items():
            self.cell(name, value)

    def cell(self, name: str, value: float, form: str = "") -> Metric | str:
        """A value that is not finite is no metric."""
        if not math.isfinite(value):
            return NO_VALUE
        self[name] = float(value)
        return Metric(metric=name, format=form)

    def estimate(self, name: str, own: Estimate, form: str = "") -> tuple[Metric | str, ...]:
        """Add NAME, NAME_lower_95, NAME_upper_95 and NAME_p_value, and return their cells."""
        form = form or form_for(own.low, own.high)
        return (
            self.cell(name, own.value, form),
            self.cell(f"{name}_lower_95", own.low, form),
            self.cell(f"{name}_upper_95", own.high, form),
            self.cell(f"{name}_p_value", own.p_value, "P"),
        )

    def coefficient(self, slug: str, own: Estimate, error: float) -> tuple[Metric | str, ...]:
        form = form_for(own.low, own.high)
        return (
            self.cell(f"coefficient_of_{slug}", own.value, form),
            self.cell(f"standard_error_of_{slug}", error, form),
            self.cell(f"lower_95_of_{slug}", own.low, form),
            self.cell(f"upper_95_of_{slug}", own.high, form),
            self.cell(f"p_value_of_{slug}", own.p_value, "P"),
        )


def with_interval(name: str, form: str = "", has_p: bool = False) -> str:
    """Return the prose for what `Numbers.estimate` added."""
    value, low, high = (f"{{{name}{end}:{form}}}" for end in ("", "_lower_95", "_upper_95"))
    return f"{value} (95% interval {low} to {high}{f'; {{{name}_p_value:p}}' * has_p})"


def listed(names: Sequence[str]) -> str:
    return english.listed(names, len(names))


def slugs(names: Iterable[str]) -> dict[str, str]:
    """For each of the user's names, a distinct ending for a metric's name."""
    found: dict[str, str] = {}
    taken: set[str] = set()
    for number, name in enumerate(names, 1):
        slug = re.sub(r"[^a-z0-9]+", "_", without_accents(name).lower())[:40].strip("_")
        slug = slug or str(number)
        while slug in taken:
            slug = f"{slug}_{number}"
        found[name] = slug
        taken.add(slug)
    return found


def holds(name: str, passed: object, detail: str) -> Check:
    """A major check."""
    return Check(name=name, passed=bool(passed), severity="major", detail=detail)


def should_hold(name: str, passed: object, detail: str) -> Check:
    """A minor check."""
    return Check(name=name, passed=bool(passed), severity="minor", detail=detail)


def agreement(
    name: str,
    solution: Solution,
    recomputed: Mapping[str, float],
    relative: float = 1e-6,
    absolute: float = 1e-9,
) -> Check:
    """A major check that each recomputed metric was reported with that value."""
    wrong = [
        f"{metric} is {solution.metrics.get(metric, math.nan):.6g}, recomputed {value:.6g}"
        for metric, value in recomputed.items()
        if not math.isclose(
            solution.metrics.get(metric, math.nan), value, rel_tol=relative, abs_tol=absolute
        )
    ]
    detail = (
        "; ".join(wrong[:_MOST_NAMED]) or f"{english.counted(len(recomputed), 'value')} recomputed"
    )
    return holds(name, not wrong, detail)


def has_beaten(skill: str, metrics: Mapping[str, float], p_value: str | None = None) -> bool:
    """`skill` names the share by which the model's error is smaller."""
    return metrics[skill] > 0 and (p_value is None or metrics[p_value] < _SIGNIFICANCE)


def verdict(skill: str, metrics: Mapping[str, float], p_value: str | None = None) -> str:
    """Prose, which names the label `baseline`."""
    gain = f"errors were {{{skill}:.0%}} smaller than those of {{baseline}}"
    if has_beaten(skill, metrics, p_value):
        return f"On data that it had not seen, the model's {gain}."
    if metrics[skill] >= 0.005:
        return f"Nothing beat the baseline by more than chance could: the model's {gain}."
    return (
        "Nothing beat the baseline: on data that it had not seen, the model did no better than "
        "{baseline}."
    )


def baseline_check(skill: str, metrics: Mapping[str, float], p_value: str | None = None) -> Check:
    detail = (
        f"its error is {abs(metrics[skill]):.0%} {'smaller' if metrics[skill] > 0 else 'larger'}"
    )
    detail += f" ({number_text(metrics[p_value], 'p')})" if p_value else ""
    return should_hold("The model beats its baseline", has_beaten(skill, metrics, p_value), detail)


def histogram(values: np.ndarray, caption: str, x_label: str, y_label: str) -> Chart:
    bins = int(np.clip(np.sqrt(len(values)), 5, 40))
    low, high = float(values.min()), float(values.max())
    margin = 0 if high - low > 1e-9 * abs(high) else abs(high) / 10 or 1
    counts, edges = np.histogram(values, bins, (low - margin, high + margin))
    middles = (edges[1:] + edges[:-1]) / 2
    bars = Series(label=y_label, style="bars", x=middles.tolist(), y=counts.tolist())
    return Chart(name="spread", caption=caption, x_label=x_label, y_label=y_label, series=(bars,))


def ranking(
    names: Sequence[str], values: np.ndarray, thing: str, measure: str, numbers: Numbers
) -> tuple[Table, Chart]:
    """The metrics are named like `weight_of_cost`, for the measure "weight"."""
    cells = [
        numbers.cell(f"{measure}_of_{slug}", value, ".3f")
        for slug, value in zip(slugs(names).values(), values, strict=True)
    ]
    order = np.argsort(-values, kind="stable")[:_MOST_RANKED]
    caption = f"The {measure} of each {thing}, highest first."
    header, best = (thing.capitalize(), measure.capitalize()), [names[n] for n in order]
    table = Table(caption=caption, header=header, rows=tuple((names[n], cells[n]) for n in order))
    return table, by_name(measure, caption, header, best, values[order])


def by_name(
    name: str,
    caption: str,
    axes: tuple[str, str],
    names: Sequence[str],
    values: Iterable[float],
    style: Literal["bars", "line"] = "bars",
) -> Chart:
    """Return a chart of one value for each name."""
    own, (x, y) = (Series(label=axes[1], style=style, x=names, y=[*values]),), axes
    return Chart(name=name, caption=caption, x_label=x, y_label=y, series=own, x_kind="name")


def ranges(
    name: str, caption: str, measure: str, estimates: Mapping[str, Estimate], base: float | None
) -> Chart:
    """Return a chart of estimates with their intervals, and a line at `base`."""
    values, lows, highs, _ = zip(*estimates.values(), strict=True)
    series = Series(
        label=measure, style="ranges", x=tuple(estimates), y=values, y_low=lows, y_high=highs
    )
    return Chart(
        name=name,
        caption=caption,
        x_label=measure,
        y_label="",
        series=(series,),
        x_kind="name",
        tornado_base=base,
    )
