"""Make a task, and find out whether it can run."""

from collections.abc import Mapping
from typing import Any

from tcx.research.study.data.dataset import Dataset
from tcx.research.study.methods.common.interface import Job, RefusedError, UnsolvedError
from tcx.research.study.methods.registry import all_methods, method
from tcx.research.study.task import CODE, Task
from tcx.text.words import fold

_ALIASES = {
    "description": "describe",
    "forecasting": "forecast",
    "classify": "classification",
    "cluster": "clustering",
    "lp": "linear_program",
    "linear_programming": "linear_program",
    "integer_programming": "integer_program",
    "montecarlo": "monte_carlo",
}


def new_task(
    number: int, kind: str, column: str | None, datasets: Mapping[str, Dataset], **fields: Any
) -> Task:
    """The kind and the column may be written in any case and spacing."""
    kind = "_".join(kind.lower().replace("-", " ").split())
    kind = _ALIASES.get(kind, kind)
    names = [name for dataset in datasets.values() for name in dataset.frame.columns]
    if column and column not in names:
        column = next(
            (name for name in names if fold(name).split() == fold(column).split()), column
        )
    name = next((one.name for one in all_methods() if one.key == kind), "Model's code")
    where = fields.get("options", {}).get("where")
    rows = f" ({', '.join(map(str, where.values()))})" if where and isinstance(where, dict) else ""
    title = fields.pop("title", None) or (f"{name}: {column}{rows}" if column else name)
    return Task(id=number, kind=kind, column=column or None, title=title, **fields)


def refusal(task: Task, datasets: Mapping[str, Dataset]) -> str | None:
    try:
        if task.kind != CODE:
            method(task.kind).check(Job(task, datasets))
    except UnsolvedError:
        return None
    except RefusedError as error:
        return str(error)
    return None
