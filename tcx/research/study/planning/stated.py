"""The tasks that a user states, with --task or in a plan file."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field

from tcx.errors import InputError
from tcx.inputs.files import read_data
from tcx.inputs.validation import validated
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.methods.common.interface import Names
from tcx.research.study.planning.graph import graph_fault, with_dependencies
from tcx.research.study.planning.tasks import new_task, refusal
from tcx.research.study.task import CODE, SENSITIVITY, Task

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
) -> tuple[Task, ...]:
    """Each has been checked against the data."""
    entries = [*(_plan_entries(plan) if plan else []), *map(_entry, written)]
    tasks: list[Task] = []
    for entry in entries:
        number = entry.id or max((task.id for task in tasks), default=0) + 1
        # YAML's dates become text, as they will in the stored plan.
        options = json.loads(json.dumps(entry.options | (entry.model_extra or {}), default=str))
        fields = entry.model_dump(include={"dataset", "title", "depends_on", "addresses"})
        column = entry.column or usual_column
        tasks.append(new_task(number, entry.kind, column, datasets, options=options, **fields))
        if tasks[-1].kind == CODE and not entry.title:
            raise InputError("A code task has no title.", "say in `title` what it should compute")
    tasks = with_dependencies(tasks)
    if fault := graph_fault([task for task in tasks if task.kind != SENSITIVITY]):
        raise InputError(fault, "correct the tasks' ids and depends_on")
    for task in tasks:
        if reason := refusal(task, datasets):
            raise InputError(f"Task {task.id} cannot run. {reason}")
    return tuple(tasks)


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
    fields = {"kind": kind, "column": column.strip(" '\"") or None}
    return validated(_Entry, fields | options, Path("--task"))


def _plan_entries(plan: Path) -> list[_Entry]:
    document = read_data(plan)
    tasks = document.get("tasks") if isinstance(document, dict) else document
    if isinstance(tasks, list):
        tasks = [_entry(task) if isinstance(task, str) else task for task in tasks]
    return validated(_Plan, {"tasks": tasks}, plan).tasks
