"""How far the other tasks' main results can be moved."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from tcx.research.study.methods.common.inputs import options_of
from tcx.research.study.methods.common.interface import Equation, Job, Method, Options, Response
from tcx.research.study.methods.common.results import Numbers, agreement, should_hold, slugs
from tcx.research.study.methods.common.series import plotted
from tcx.research.study.methods.registry import method
from tcx.research.study.task import (
    CODE,
    SENSITIVITY,
    Chart,
    Check,
    Series,
    Solution,
    Table,
    Task,
    UsedValue,
)

STEP = 0.1
_MOST_PARAMETERS = 12
# A result that moves five times as far as a parameter should not be relied on.
_FRAGILE = 5


@dataclass(frozen=True, slots=True)
class Swing:
    parameter: str
    # NaN where the changed problem has no solution.
    low: float
    high: float

    def width(self, base: float) -> float:
        known = [value for value in (self.low, base, self.high) if math.isfinite(value)]
        return max(known) - min(known)

    def elasticity(self, base: float) -> float:
        slope = (self.high - self.low) / (2 * STEP * abs(base)) if base else math.nan
        return round(slope, 9)


@dataclass(frozen=True, slots=True)
class Swings:
    task: Task
    metric: str
    label: str
    # Recomputed from the parameters, not copied from the task.
    base: float
    # The widest first.
    swings: list[Swing]


def swings_of(job: Job) -> list[Swings]:
    found = []
    for task, solved in job.earlier.values():
        if task.kind == CODE:
            own = _recorded(task, solved)
        else:
            response = method(task.kind).response(job.for_earlier(task), solved)
            own = _computed(task, response) if response else None
        if own and own.swings:
            found.append(_widest_first(own))
    return found


def _widest_first(own: Swings) -> Swings:
    return replace(own, swings=sorted(own.swings, key=lambda swing: -swing.width(own.base)))


def _computed(task: Task, response: Response) -> Swings:
    values: Mapping[str, float] = response.parameters
    swings = [
        Swing(
            name,
            *(response.evaluate({**values, name: value * (1 + step)}) for step in (-STEP, STEP)),
        )
        for name, value in list(values.items())[:_MOST_PARAMETERS]
    ]
    return Swings(task, response.metric, response.label, response.evaluate(values), swings)


def _recorded(task: Task, solved: Solution) -> Swings | None:
    """A model's code has been varied already, inside its own process."""
    if not (table := solved.details.get("sensitivity")):
        return None
    swings = [
        Swing(name, *(math.nan if value is None else value for value in ends))
        for name, ends in table["swings"].items()
    ]
    return Swings(task, table["metric"], table["label"], table["base"], swings)


def _solve(job: Job) -> Solution:
    varied, numbers = swings_of(job), Numbers()
    labels: dict[str, str] = {}
    numbers.add(step=STEP, parameters_varied=sum(len(own.swings) for own in varied))
    findings, tables, charts = [], [], []
    for own in varied:
        key, widest = f"task{own.task.id}", own.swings[0]
        ends = [value for value in (widest.low, own.base, widest.high) if math.isfinite(value)]
        numbers.add(
            **{f"{key}_base": own.base, f"{key}_least": min(ends), f"{key}_greatest": max(ends)}
        )
        labels |= {
            f"{key}_result": own.label + f" in task {own.task.id}" * (len(varied) > 2),
            f"{key}_driver": widest.parameter,
        }
        findings.append(_finding(own, key))
        tables.append(_table(own, key, numbers))
        charts.append(_tornado(own, key))
    # A description is background, and leads only if there is nothing else.
    order = sorted(range(len(varied)), key=lambda n: varied[n].task.kind == "describe")
    findings = [findings[n] for n in order] or ["No result had parameters that could be varied."]
    return Solution(
        metrics=numbers,
        labels=labels,
        headline=findings[0],
        approach=("Each parameter was moved down and up by {step:.0%}, with the others held.",),
        findings=tuple(findings[1:]),
        limits=("Parameters were varied one at a time, which misses their interactions.",),
        tables=tuple(tables[n] for n in order),
        charts=tuple(
            charts[n] for n in order if len(order) == 1 or varied[n].task.kind != "describe"
        ),
        inputs=tuple(
            UsedValue(task=own.task.id, metric=own.metric, value=own.base) for own in varied
        ),
    )


def _finding(own: Swings, key: str) -> str:
    said = f"No change of {{step:.0%}} in one parameter moves {{{key}_result}} from {{{key}_base}}."
    if own.swings[0].width(own.base) > 1e-9 * abs(own.base):
        said = (
            f"What matters most to {{{key}_result}} is “{{{key}_driver}}”: a change of "
            f"{{step:.0%}} "
            f"puts it between {{{key}_least}} and {{{key}_greatest}}."
        )
    is_lost = any(math.isnan(swing.low + swing.high) for swing in own.swings)
    return said + " Some changes leave no solution." * is_lost


def _table(own: Swings, key: str, numbers: Numbers) -> Table:
    names = slugs(swing.parameter for swing in own.swings).values()
    rows = tuple(
        (
            swing.parameter,
            numbers.cell(f"{key}_low_{slug}", swing.low),
            numbers.cell(f"{key}_high_{slug}", swing.high),
            numbers.cell(f"{key}_elasticity_{slug}", swing.elasticity(own.base), "+.2f"),
        )
        for swing, slug in zip(own.swings, names, strict=True)
    )
    caption = f"How {{{key}_result}} moves from {{{key}_base}}."
    header = ("Parameter", f"{STEP:.0%} lower", f"{STEP:.0%} higher", "Elasticity")
    return Table(caption=caption, header=header, rows=rows)


def _tornado(own: Swings, key: str) -> Chart:
    names, ends = (
        [one.parameter for one in own.swings],
        np.array([(one.low, one.high) for one in own.swings]),
    )
    return Chart(
        name=f"tornado_{key}",
        caption=f"Tornado chart of {{{key}_result}}.",
        x_label=own.label[:1].upper() + own.label[1:],
        y_label="",
        series=tuple(
            Series(label=f"{STEP:.0%} {side}", style="bars", x=names, y=plotted(values))
            for side, values in zip(("lower", "higher"), ends.T, strict=True)
        ),
        x_kind="name",
        tornado_base=own.base,
    )


def _verify(job: Job, solution: Solution) -> list[Check]:
    reported = {
        f"task{used.task}_base": job.earlier[used.task][1].metrics.get(used.metric, math.nan)
        for used in solution.inputs
    }
    sizes = [abs(value) for name, value in solution.metrics.items() if "_elasticity_" in name]
    steepest = max(sizes, default=0)
    return [
        agreement("Unchanged parameters give each task's own result", solution, reported),
        should_hold(
            "Some parameter was varied", reported, f"in {len(reported)} of {len(job.earlier)} tasks"
        ),
        should_hold(
            "No result hangs on one parameter",
            steepest <= _FRAGILE,
            f"the largest elasticity is {steepest:.2f}",
        ),
    ]


METHOD = Method(
    key=SENSITIVITY,
    domain="Simulation",
    subdomain="Uncertainty",
    name="Sensitivity",
    summary="The main result of every other task is computed again with each parameter changed.",
    keywords=("sensitive", "robust", "robustness", "elasticity", "tornado", "灵敏度", "敏感性"),
    assumptions=(),
    equations=(
        Equation(
            r"E = \frac{y\bigl((1 + \delta)\,\theta\bigr) - y\bigl((1 - \delta)\,\theta\bigr)}"
            r"{2 \delta\, \lvert y(\theta) \rvert}",
            r"The elasticity $E$ is the relative change of the result $y$ for a relative change "
            r"$\delta$ of the parameter $\theta$.",
        ),
    ),
    options=Options,
    check=lambda job: options_of(job, Options),
    solve=_solve,
    verify=_verify,
)
