"""How far each task's main result moves with its parameters, or under other analyses."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tcx.research.study.methods.common.inputs import options_of
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
    Options,
    Response,
    Variants,
)
from tcx.research.study.methods.common.results import (
    ESTIMATE_HEADER,
    Numbers,
    agreement,
    listed,
    should_hold,
    slugs,
)
from tcx.research.study.methods.common.series import plotted
from tcx.research.study.methods.registry import method
from tcx.research.study.prose import form_for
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
class Swings:
    metric: str
    label: str
    # Recomputed from the parameters, not copied from the task.
    base: float
    # The result with each parameter lower and higher. NaN where there is then no solution.
    ends: Mapping[str, tuple[float, float]]

    def span(self, parameter: str) -> tuple[float, float]:
        known = [value for value in (self.base, *self.ends[parameter]) if math.isfinite(value)]
        return min(known), max(known)

    @property
    def widest_first(self) -> list[str]:
        return sorted(self.ends, key=lambda name: -np.ptp(self.span(name)))


def _varied(job: Job, task: Task, solved: Solution) -> Swings | Variants | str:
    if task.kind == CODE:
        # A script has been varied already, inside its own process.
        if not (table := solved.details.get("sensitivity", {})).get("swings"):
            return "its script has no parameters"
        ends = {name: tuple(np.array(own, float)) for name, own in table["swings"].items()}
        return Swings(table["metric"], table["label"], table["base"], ends)
    own = method(task.kind).response(job.for_earlier(task), solved)
    if not isinstance(own, Response):
        return own
    ends = {
        name: tuple(own.evaluate({**own.parameters, name: value * (1 + n)}) for n in (-STEP, STEP))
        for name, value in list(own.parameters.items())[:_MOST_PARAMETERS]
    }
    if not ends:
        return "it has no parameters"
    return Swings(own.metric, own.label, own.evaluate(own.parameters), ends)


def _solve(job: Job) -> Solution:
    numbers, labels = Numbers(step=STEP, parameters_varied=0), dict[str, str]()
    findings, skipped, tables, charts, inputs = [], [], [], [], []
    for number, (task, solved) in job.earlier.items():
        key, own = f"task{number}", _varied(job, task, solved)
        if isinstance(own, str):
            labels |= {f"{key}_reason": own, f"{key}_name": f"Task {number} ({task.title})"}
            skipped.append(f"{{{key}_name}} was not varied: {{{key}_reason}}.")
            continue
        labels[f"{key}_result"] = own.label + f" in task {number}" * (len(job.earlier) > 1)
        if isinstance(own, Variants):
            finding, table = _other_analyses(own, key, numbers, labels)
        else:
            finding, table = _moved_parameters(own, key, numbers, labels)
            charts += [_tornado(own, key)] * (len(own.ends) > 1)
        findings.append(finding)
        tables += [table] * (len(table.rows) > 1)
        numbers["parameters_varied"] += len(table.rows)
        inputs.append(UsedValue(task=number, metric=own.metric, value=numbers[f"{key}_base"]))
    said = [*findings, *[" ".join(skipped)] * bool(skipped)] or ["No task gave a result to vary."]
    return Solution(
        metrics=numbers,
        labels=labels,
        headline=said[0],
        findings=tuple(said[1:]),
        limits=("Choices and parameters were varied one at a time.",) * bool(findings),
        tables=tuple(tables),
        charts=tuple(charts),
        inputs=tuple(inputs),
    )


def _other_analyses(
    own: Variants, key: str, numbers: Numbers, labels: dict[str, str]
) -> tuple[str, Table]:
    reported, *_ = estimates = list(own.estimates.values())
    values, form = [one.value for one in estimates], form_for(reported.low, reported.high)
    ends = {"base": reported.value, "least": min(values), "greatest": max(values)}
    numbers.add(**{f"{key}_{name}": value for name, value in ends.items()})
    rows = [
        (name, *numbers.estimate(f"{key}_{slug}", own.estimates[name]))
        for name, slug in slugs(own.estimates).items()
    ]
    differing = [
        name[:1].lower() + name[1:]
        for name, one in own.estimates.items()
        if one.is_clear != reported.is_clear or (one.is_clear and one.value * reported.value < 0)
    ]
    labels[f"{key}_differing"] = listed(differing)
    verdict = f"The verdict at the 5% level changes for these: {{{key}_differing}}."
    finding = (
        f"Under other analyses, {{{key}_result}} lies between {{{key}_least:{form}}} and "
        f"{{{key}_greatest:{form}}}. "
        f"{verdict if differing else 'None changes the verdict at the 5% level.'}"
    )
    caption = f"Other analyses of {{{key}_result}}."
    return finding, Table(caption=caption, header=("Analysis", *ESTIMATE_HEADER), rows=rows)


def _moved_parameters(
    own: Swings, key: str, numbers: Numbers, labels: dict[str, str]
) -> tuple[str, Table]:
    labels[f"{key}_driver"] = widest = own.widest_first[0]
    least, greatest = own.span(widest)
    numbers.add(**{f"{key}_base": own.base, f"{key}_least": least, f"{key}_greatest": greatest})
    rows = []
    for name, slug in slugs(own.widest_first).items():
        low, high = own.ends[name]
        elasticity = round((high - low) / (2 * STEP * abs(own.base)), 9) if own.base else math.nan
        sides = (numbers.cell(f"{key}_low_{slug}", low), numbers.cell(f"{key}_high_{slug}", high))
        rows.append((name, *sides, numbers.cell(f"{key}_elasticity_{slug}", elasticity, "+.2f")))
    finding = (
        f"No change of {{step:.0%}} in one parameter moves {{{key}_result}} from {{{key}_base}}."
    )
    if greatest - least > 1e-9 * abs(own.base):
        finding = (
            f"A change of {{step:.0%}} in “{{{key}_driver}}” puts {{{key}_result}} between "
            f"{{{key}_least}} and {{{key}_greatest}}."
        ) + " No other parameter moves it as far." * (len(own.ends) > 1)
    finding += " Some changes leave no solution." * bool(np.isnan([*own.ends.values()]).any())
    caption = f"How {{{key}_result}} moves from {{{key}_base}}, with one parameter changed."
    header = ("Parameter", f"{STEP:.0%} lower", f"{STEP:.0%} higher", "Elasticity")
    return finding, Table(caption=caption, header=header, rows=rows)


def _tornado(own: Swings, key: str) -> Chart:
    names = own.widest_first
    sides = zip(("lower", "higher"), np.array([own.ends[name] for name in names]).T, strict=True)
    return Chart(
        name=f"tornado_{key}",
        caption=f"Tornado chart of {{{key}_result}}.",
        x_label=own.label[:1].upper() + own.label[1:],
        y_label="",
        series=tuple(
            Series(label=f"{STEP:.0%} {side}", style="bars", x=names, y=plotted(values))
            for side, values in sides
        ),
        x_kind="name",
        tornado_base=own.base,
    )


def _verify(job: Job, solution: Solution) -> list[Check]:
    reported = {
        f"task{used.task}_base": job.earlier[used.task][1].metrics.get(used.metric, math.nan)
        for used in solution.inputs
    }
    checks = [agreement("Unchanged, each task gives its own result", solution, reported)] * bool(
        reported
    )
    if sizes := [abs(value) for name, value in solution.metrics.items() if "_elasticity_" in name]:
        detail = f"the largest elasticity is {max(sizes):.2f}"
        checks.append(
            should_hold("No result hangs on one parameter", max(sizes) <= _FRAGILE, detail)
        )
    if verdicts := {n: own for n, own in solution.labels.items() if n.endswith("_differing")}:
        changed = [
            f"{name.removesuffix('_differing')}: {own}" for name, own in verdicts.items() if own
        ]
        detail = "; ".join(changed).replace("task", "task ", 1) or "at the 5% level"
        checks.append(should_hold("No verdict hangs on one choice", not changed, detail))
    return checks


METHOD = Method(
    key=SENSITIVITY,
    domain="Simulation",
    subdomain="Uncertainty",
    name="Sensitivity",
    summary="Each task's main result is computed again with a parameter changed, or under another "
    "analysis.",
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
    response=lambda job, solution: "it is the sensitivity task",
)
