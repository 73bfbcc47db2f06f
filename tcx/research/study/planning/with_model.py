"""The analysis and the plan, as a model writes them. It sees the data's profile, and no row."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import Field

from tcx.errors import InputError
from tcx.llm.checks import numbers_occur
from tcx.research.consultant import OWN_WORDS, Consultant, RejectedError, Reply, require_grounded
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.files import Analysis, DataProfile
from tcx.research.study.methods.common.formula import REFERENCE
from tcx.research.study.methods.registry import all_methods
from tcx.research.study.planning.draft import Draft
from tcx.research.study.planning.graph import graph_fault, with_dependencies
from tcx.research.study.planning.stated import options_in
from tcx.research.study.planning.tasks import new_task
from tcx.research.study.task import CODE, SENSITIVITY, Task
from tcx.text.words import one_line

LONGEST_PROBLEM = 8000
# These follow from words such as "next year", or are no claim about the world.
_FREE_OPTIONS = ("horizon", "until", "season", "draws", "groups")


class _Analysis(Reply):
    summary: str
    assumptions: list[str] = Field(max_length=5)


class _Task(Reply):
    kind: str
    column: str
    options: str
    addresses: list[str] = Field(min_length=1)


class _Plan(Reply):
    tasks: list[_Task] = Field(min_length=1, max_length=8)


def columns_of(data: Sequence[DataProfile]) -> dict[str, dict[str, str]]:
    return {table.name: {one.name: one.type for one in table.columns} for table in data}


def analyse(
    consultant: Consultant, problem: str, data: Sequence[DataProfile]
) -> tuple[str, list[str]] | None:
    """A summary, and assumptions."""
    material = {"problem": problem[:LONGEST_PROBLEM], "columns": columns_of(data)}

    def accept(reply: _Analysis) -> tuple[str, list[str]]:
        for text in (reply.summary, *reply.assumptions):
            require_grounded(text, [problem, json.dumps(material["columns"], ensure_ascii=False)])
        return one_line(reply.summary), list(dict.fromkeys(map(one_line, reply.assumptions)))

    task = f"Summarise the modelling problem, and state what a model must assume. {OWN_WORDS}"
    return consultant.ask("analysis", task, material, _Analysis, accept)


@dataclass(frozen=True, slots=True)
class Planner:
    consultant: Consultant
    problem: str
    analysis: Analysis
    datasets: Mapping[str, Dataset]
    allow_code: bool

    def draft(self, issues: Sequence[str] = ()) -> Draft | None:
        methods = [one for one in all_methods() if one.key != SENSITIVITY]
        lines = [
            "Plan tasks for the parts of this problem. `column` is a column's name, or empty. "
            "`options` is empty, or like: horizon=12 subject_to=x + y <= 4; x <= 3. Take every "
            "number from the problem. `addresses` holds parts' ids. Leave out a part that no "
            "kind can do. The kinds:",
            *(
                f"{one.key}: {one.summary} ({', '.join(one.options.model_fields)})"
                for one in methods
            ),
            *[f"{CODE}: you write Python later, for what no other kind does."] * self.allow_code,
        ]
        material = {
            "problem": self.problem[:LONGEST_PROBLEM],
            "parts": {part.id: part.text for part in self.analysis.parts},
            "columns": columns_of(self.analysis.data),
            "faults_of_your_last_plan": issues,
        }
        return self.consultant.ask("plan", "\n".join(lines), material, _Plan, self._accept, 1500)

    def _accept(self, reply: _Plan) -> Draft:
        tasks = with_dependencies([self._task(n, one) for n, one in enumerate(reply.tasks, 1)])
        if graph_fault([task for task in tasks if task.kind != SENSITIVITY]):
            raise RejectedError("has tasks that cannot be put in order")
        return Draft(tasks)

    def _task(self, number: int, one: _Task) -> Task:
        parts = {part.id: part.text for part in self.analysis.parts}
        try:
            _, options = options_in(f"options {one.options}")
        except InputError:
            raise RejectedError("has options that cannot be read") from None
        stated = " ".join(
            str(value) for name, value in options.items() if name not in _FREE_OPTIONS
        )
        figures = " and ".join(re.findall(r"(?<![\w.])\d*\.?\d+", REFERENCE.sub("", stated)))
        if not numbers_occur(figures, [self.problem, "0 and 1"]):
            raise RejectedError("has a number that the problem does not")
        if not set(one.addresses) <= set(parts):
            raise RejectedError("names a part that does not exist")
        task = new_task(
            number, one.kind, one.column, self.datasets, options=options, addresses=one.addresses
        )
        if task.kind != CODE:
            return task
        if not self.allow_code:
            raise RejectedError("needs code, which runs only with --allow-code")
        return task.model_copy(update={"title": f"Model's code for {', '.join(one.addresses)}"})
