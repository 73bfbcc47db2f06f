"""Tasks as they are written, with --task or in a plan file, and whether they can run."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field

from tcx.errors import InputError
from tcx.inputs.files import read_data, read_text
from tcx.inputs.validation import validated
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.methods.common.interface import Job, Names, RefusedError, UnsolvedError
from tcx.research.study.methods.common.terms import factor_in
from tcx.research.study.methods.registry import all_methods, method
from tcx.research.study.planning.graph import graph_fault, with_dependencies
from tcx.research.study.scripts.authoring import script_fault
from tcx.research.study.task import CODE, SENSITIVITY, Task
from tcx.text.words import fold

_ALIASES = {
    "description": "describe",
    "forecasting": "forecast",
    "classify": "classification",
    "cluster": "clustering",
    "comparison": "compare",
    "lp": "linear_program",
    "linear_programming": "linear_program",
    "integer_programming": "integer_program",
    "montecarlo": "monte_carlo",
    "script": CODE,
}
# Not the "y" of "x + y=3" or of "x<=1; y=3".
_OPTION = re.compile(r"(?<![-+*/;,<>=\s])\s+([a-z_]{2,})=")

# The comma of {a: normal(10, 1)} does not end the value.
_CALL = re.compile(r"(?<=: )(\w+\([^()]*\))(?= *[,}])")


class _Entry(BaseModel):
    """Any other key is an option."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    kind: str
    id: Annotated[int, Field(ge=1)] | None = None
    column: str | None = None
    dataset: str | None = None
    title: str | None = None
    options: dict[str, Any] = {}
    depends_on: tuple[int, ...] = ()
    addresses: Names = ()


class _Plan(BaseModel):
    tasks: Annotated[list[_Entry], Field(min_length=1)]


def stated_tasks(
    written: Sequence[str],
    plan: Path | None,
    datasets: Mapping[str, Dataset],
    usual_column: str | None = None,
) -> tuple[tuple[Task, ...], dict[str, str]]:
    """Return them, checked against the data, and their scripts by their names in the workspace."""
    entries = [(entry, plan.parent) for entry in _plan_entries(plan)] if plan else []
    tasks: list[Task] = []
    scripts: dict[str, str] = {}
    for entry, folder in (*entries, *((_entry(text), Path()) for text in written)):
        task = _task(entry, max((task.id for task in tasks), default=0) + 1, datasets, usual_column)
        if task.kind == CODE and "script" in task.options:
            task = _with_script(task, folder, scripts)
        elif task.kind == CODE and not entry.title:
            fix = "name it, as in code:model.py, or say in `title` what a model should compute"
            raise InputError("A code task has no script and no title.", fix)
        tasks.append(task)
    tasks = with_dependencies(tasks)
    if fault := graph_fault([task for task in tasks if task.kind != SENSITIVITY]):
        raise InputError(fault, "correct the tasks' ids and depends_on")
    for task in tasks:
        if reason := refusal(task, datasets):
            raise InputError(f"Task {task.id} cannot run. {reason}")
    return tuple(tasks), scripts


def _with_script(task: Task, folder: Path, scripts: dict[str, str]) -> Task:
    code = read_text(path := folder / Path(str(task.options["script"])).expanduser())
    if fault := script_fault(code):
        fix = "define solve(data, parameters), which returns a dict of numbers by name"
        raise InputError(f"{path} cannot be a task. {fault}", fix)
    name = f"scripts/{path.name}"
    name = name if scripts.get(name, code) == code else f"scripts/{task.id}_{path.name}"
    scripts[name] = code
    return task.model_copy(update={"options": task.options | {"script": name}})


def task_in(text: str, number: int, datasets: Mapping[str, Dataset]) -> Task:
    return _task(_entry(text).model_copy(update={"id": number}), number, datasets, None)


def _task(
    entry: _Entry, number: int, datasets: Mapping[str, Dataset], usual_column: str | None
) -> Task:
    # YAML's dates become text, as they will in the stored plan.
    options = json.loads(json.dumps(entry.options | (entry.model_extra or {}), default=str))
    fields = entry.model_dump(include={"dataset", "title", "depends_on", "addresses"})
    fields["addresses"] = tuple(part.upper() for part in entry.addresses)
    return new_task(
        entry.id or number,
        entry.kind,
        entry.column or usual_column,
        datasets,
        options=options,
        **fields,
    )


def new_task(
    number: int, kind: str, column: str | None, datasets: Mapping[str, Dataset], **fields: Any
) -> Task:
    """The kind and the column may be written in any case and spacing."""
    kind = "_".join(kind.lower().replace("-", " ").split())
    kind, options = _ALIASES.get(kind, kind), fields.pop("options", {})
    names = [name for dataset in datasets.values() for name in dataset.frame.columns]
    if kind == "effect" and "formula" in options:
        column = str(options["formula"])
    if column and column not in names:
        column, implied = _column_and_options(kind, column, names)
        options = implied | options
    name = next((one.name for one in all_methods() if one.key == kind), "Script")
    subject = options.get("formula") if kind == "effect" else column
    subject = Path(str(options["script"])).name if "script" in options else subject
    subject = f"{subject} by {options['by']}" if options.get("by") else subject
    where = options.get("where")
    rows = f" ({', '.join(map(str, where.values()))})" if where and isinstance(where, dict) else ""
    title = fields.pop("title", None) or (f"{name}: {subject}{rows}" if subject else name)
    return Task(id=number, kind=kind, column=column or None, title=title, options=options, **fields)


def _column_and_options(
    kind: str, text: str, names: list[str]
) -> tuple[str | None, dict[str, Any]]:
    """Read what follows the colon: a column, log(column), a formula, or a script's file."""
    if kind == CODE and text.lower().endswith(".py"):
        return None, {"script": text}
    column, tilde, rest = (piece.strip() for piece in text.partition("~"))
    options: dict[str, Any] = {}
    if kind == "effect":
        options["formula"] = text
    elif tilde and kind == "compare":
        options["by"] = rest
    elif tilde and rest != ".":
        options["features"] = [name.strip() for name in rest.split("+")]
    column = next((name for name in names if fold(name).split() == fold(column).split()), column)
    # The method's own check names the column that is missing.
    with suppress(RefusedError):
        factor = factor_in(column, names)
        if kind == "effect" or (factor.function in ("", "log") and factor.power == 1):
            column = factor.column
            options |= {"log": True} if factor.function and kind != "effect" else {}
    return column, options


def refusal(task: Task, datasets: Mapping[str, Dataset]) -> str | None:
    try:
        if task.kind != CODE:
            method(task.kind).check(Job(task, datasets))
    except UnsolvedError:
        return None
    except RefusedError as error:
        return str(error)
    return None


def task_line(task: Task) -> str:
    """Return the task as --task takes it."""
    options = dict(task.options)
    subject = (
        options.pop("formula", None)
        if task.kind == "effect"
        else options.pop("script", task.column)
    )
    options |= {"dataset": task.dataset, "addresses": ",".join(task.addresses)}
    said = [
        f"{name}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for name, value in options.items()
        if value not in (None, "")
    ]
    return " ".join([f"{task.kind}:{subject}" if subject else task.kind, *said])


def options_in(text: str) -> tuple[str, dict[str, Any]]:
    """What stands before the first `name=value`, and those options."""
    head, *pairs = _OPTION.split(text.strip())
    return head, {name: _value(value) for name, value in zip(pairs[::2], pairs[1::2], strict=True)}


def _value(text: str) -> Any:
    """Numbers and flags stay text, which the options convert: the node 007 is not 7."""
    if not text.startswith(("[", "{", "'", '"')):
        return text
    try:
        return yaml.load(
            text if set(text) & {'"', "'"} else _CALL.sub(r"'\1'", text), yaml.BaseLoader
        )
    except yaml.YAMLError:
        raise InputError(f"{text} is no list or map.", "write it like [a, b] or {a: 1}") from None


def _entry(text: str) -> _Entry:
    head, options = options_in(re.sub(r"^([\w-]+:)(?=[a-z_]+=)", r"\1 ", text))
    kind, _, column = head.partition(":")
    fields = {"kind": kind, "column": _unquoted(column.strip()) or None}
    return validated(_Entry, fields | options, Path("--task"))


def _unquoted(text: str) -> str:
    return text if "~" in text else text.strip(" '\"")


def _plan_entries(plan: Path) -> list[_Entry]:
    document = read_data(plan)
    tasks = document.get("tasks") if isinstance(document, dict) else document
    if isinstance(tasks, list):
        tasks = [_entry(task) if isinstance(task, str) else task for task in tasks]
    return validated(_Plan, {"tasks": tasks}, plan).tasks
