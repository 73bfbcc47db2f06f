"""The order of a plan's tasks."""

import json
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from tcx.research.study.methods.common.formula import REFERENCE
from tcx.research.study.task import SENSITIVITY, Task


def graph_fault(tasks: Sequence[Task]) -> str | None:
    ids = [task.id for task in tasks]
    if len(set(ids)) < len(ids):
        return "Two tasks have the same id."
    for task in tasks:
        if unknown := set(task.depends_on) - set(ids):
            return f"Task {task.id} depends on task {min(unknown)}, which the plan lacks."
    try:
        dag_order(tasks)
    except CycleError as error:
        return f"Tasks wait for one another: {', '.join(map(str, error.args[1]))}."
    return None


def dag_order(tasks: Sequence[Task]) -> tuple[int, ...]:
    return tuple(TopologicalSorter({task.id: task.depends_on for task in tasks}).static_order())


def ends_in_sensitivity(tasks: Sequence[Task]) -> bool:
    others = {task.id for task in tasks if task.kind != SENSITIVITY}
    last = [task for task in tasks if task.kind == SENSITIVITY]
    return len(last) == 1 and others <= set(last[0].depends_on)


def with_sensitivity(tasks: Sequence[Task]) -> list[Task]:
    others = [task for task in tasks if task.kind != SENSITIVITY]
    parts = (part for task in tasks if task.kind == SENSITIVITY for part in task.addresses)
    last = Task(
        id=max((task.id for task in others), default=0) + 1,
        kind=SENSITIVITY,
        title="Sensitivity",
        depends_on=tuple(task.id for task in others),
        addresses=tuple(dict.fromkeys(parts)),
    )
    return [*others, last]


def with_dependencies(tasks: Sequence[Task]) -> list[Task]:
    """Also those that a formula names, and for TOPSIS without weights, the AHP before it."""
    linked: list[Task] = []
    for task in tasks:
        needs = {int(number) for number, _ in REFERENCE.findall(json.dumps(task.options))}
        if task.kind == "topsis" and "weights" not in task.options and not task.depends_on:
            needs.update([one.id for one in linked if one.kind == "ahp"][-1:])
        needs.update(task.depends_on)
        linked.append(task.model_copy(update={"depends_on": tuple(sorted(needs))}))
    return linked


def with_dependents(ids: set[int], tasks: Sequence[Task]) -> set[int]:
    grown = ids | {task.id for task in tasks if ids & set(task.depends_on)}
    return ids if grown == ids else with_dependents(grown, tasks)
