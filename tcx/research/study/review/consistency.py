"""Compare a task's numbers with those of the other tasks.

It reads plain JSON and trusts no field, so that it can also speak of a damaged workspace.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tcx.research.study.files import MODELING, KnownIssue, task_file

CROSS_TASK = "cross_task_warning"

# Tasks that differ in one of these options are about different things.
_SUBJECT = ("where", "formula", "of", "by", "log", "script")
_FOLD, _DRIFT = 10, 0.05
Documents = Mapping[int, Mapping[str, Any]]


def cross_task_issues(folder: Path, current: int) -> list[KnownIssue]:
    found = (re.fullmatch(r"03_task_(\d+)\.json", path.name) for path in folder.iterdir())
    results = {int(one[1]): _document(folder / one[0]) for one in found if one}
    own = results.get(current, {})
    details = [
        f"{task_file(current)} has no valid `{name}`."
        for name, kind in (("execution_success", bool), ("metrics", dict))
        if not isinstance(own.get(name), kind)
    ]
    details += [
        f"`{name}` is no finite number." for name in _map(own, "metrics").keys() - _numbers(own)
    ]
    details += [
        *scale_conflicts(current, results),
        *drifted_inputs(current, results, _needs(folder, current)),
    ]
    return [KnownIssue(source_task=current, type=CROSS_TASK, detail=detail) for detail in details]


def scale_conflicts(current: int, results: Documents) -> Iterator[str]:
    """One name for numbers over ten times apart, unless the tasks are about different things."""
    own = _numbers(results.get(current, {}))
    for number, result in sorted(results.items()):
        if number == current or _subject(result) != _subject(results.get(current, {})):
            continue
        for name, other in _numbers(result).items():
            # A table's cell is named by its place, and p-values span many powers of ten.
            if re.match(r"table\d+_row", name) or "p_value" in name:
                continue
            small, large = sorted((abs(own.get(name, other)), abs(other)))
            if small and large > _FOLD * small:
                yield (
                    f"`{name}` is {own[name]:.6g} in task {current}, but {other:.6g} in task "
                    f"{number}: over {_FOLD} times apart."
                )


def drifted_inputs(current: int, results: Documents, needs: list[int]) -> Iterator[str]:
    """`inputs` lists {task, metric, value}, or maps metrics of the tasks in `needs` to values."""
    inputs = results.get(current, {}).get("inputs")
    if isinstance(inputs, dict):
        inputs = [
            {"task": task, "metric": name, "value": value}
            for name, value in inputs.items()
            for task in needs
            if name in _numbers(results.get(task, {}))
        ]
    for used in inputs if isinstance(inputs, list | tuple) else ():
        match used:
            case {"task": int(task), "metric": str(name), "value": int(value) | float(value)}:
                given = _numbers(results.get(task, {})).get(name, math.nan)
                if not abs(value - given) <= _DRIFT * abs(given) + 1e-12:
                    yield (
                        f"Task {current} used {value:.6g} for `{name}`, but task {task} reports "
                        f"{given:.6g}: over {_DRIFT:.0%} apart."
                    )


def _subject(result: Mapping[str, Any]) -> tuple[object, ...]:
    task = _map(result, "task")
    options = (_map(task, "options").get(name) for name in _SUBJECT)
    return task.get("dataset"), task.get("column"), *options


def _needs(folder: Path, current: int) -> list[int]:
    tasks = _document(folder / MODELING).get("tasks")
    for task in tasks if isinstance(tasks, list) else ():
        match task:
            case {"id": number, "depends_on": list(needs)} if number == current:
                return [one for one in needs if isinstance(one, int)]
    return []


def _numbers(result: Mapping[str, Any]) -> dict[str, float]:
    metrics = _map(result, "metrics").items()
    return {n: value for n, value in metrics if type(value) in (int, float) and abs(value) < 1e308}


def _map(document: Mapping[str, Any], name: str) -> dict[str, Any]:
    return found if isinstance(found := document.get(name), dict) else {}


def _document(path: Path) -> dict[str, Any]:
    try:
        return _map({"": json.loads(path.read_bytes())}, "")
    except (OSError, ValueError, RecursionError):
        return {}
