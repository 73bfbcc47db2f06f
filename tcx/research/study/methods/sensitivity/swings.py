"""Move each parameter of a result down and up by a tenth."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tcx.research.study.methods.method import Job, Response
from tcx.research.study.methods.registry import method
from tcx.research.study.task import CODE, Solution, Task

STEP = 0.1
_MOST_PARAMETERS = 12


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
