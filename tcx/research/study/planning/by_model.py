"""The plan, as a model or an agent writes it. Each task is tried against the data at once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from tcx.errors import InputError
from tcx.llm.checks import numbers_occur
from tcx.llm.question import Question, RejectedError, Reply, check
from tcx.research.consultant import Consultant
from tcx.research.study.asking import LONGEST_PROBLEM, with_critic
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.data.reading import read_all
from tcx.research.study.files import Analysis, Conventions, Modeling
from tcx.research.study.methods.common.formula import REFERENCE
from tcx.research.study.methods.registry import all_methods, options_described
from tcx.research.study.planning.analysis import tables_for_model
from tcx.research.study.planning.graph import graph_fault, with_dependencies
from tcx.research.study.planning.plan import finished
from tcx.research.study.planning.stated import refusal, task_in, task_line
from tcx.research.study.prose import typed_numbers
from tcx.research.study.task import CODE, SENSITIVITY, Task
from tcx.text.words import one_line

# These choose rows, columns or effort. The numbers of any other option are claims about the world.
_FREE_OPTIONS = (
    *("horizon", "until", "season", "draws", "groups", "where", "features", "of", "reference"),
    *("by", "paired_with", "event", "cluster", "at", "after", "purpose"),
)
_INSTRUCTIONS = """\
Plan the computations that answer this problem's parts. `task` is KIND:COLUMN and then options, \
such as "forecast:sales horizon=12", "regression:log(price)" or "effect:y ~ x + a reference={x: \
none}"; `kinds` lists them, and any task takes dataset=NAME. `title` heads its results, `purpose` \
says what it computes and why, and `addresses` holds the ids of the parts that it serves. Tasks \
are numbered from 1. A part that asks for discussion or a report is written later from the \
results: address it with the tasks that it will draw on. Put a part that these data cannot answer \
in `unaddressed`, with the reason; only the user can excuse it. Take every number from the \
problem. A sensitivity task is added for you."""
_CRITERIA = (
    "Judge whether each task's result would really answer the parts that it claims, whether "
    "confounders and the data's faults are dealt with, and whether a part is left out that these "
    "data could answer. A part that needs data which are not here is rightly left out."
)
_SCRIPT = (
    "You write its Python later, for what no other kind does. Its `task` is just `code`, or "
    "`code depends_on=[1]` if it needs the metrics of task 1."
)


class _Task(Reply):
    task: str
    title: str = Field(max_length=120)
    purpose: str
    addresses: list[str] = Field(min_length=1)


class _LeftOut(Reply):
    part: str
    reason: str = Field(min_length=10)


class _Plan(Reply):
    tasks: list[_Task] = Field(max_length=12)
    unaddressed: list[_LeftOut]


@dataclass(frozen=True, slots=True)
class PlanFacts:
    problem: str
    parts: tuple[str, ...]
    files: tuple[Path, ...]
    conventions: Conventions
    allow_code: bool


@dataclass(frozen=True, slots=True)
class _Draft:
    tasks: list[Task]
    # Why no task addresses a part, by its id.
    reasons: dict[str, str]

    def shown(self) -> object:
        tasks = [{"task": task_line(t), "title": t.title, "purpose": t.purpose} for t in self.tasks]
        return {"tasks": tasks, "unaddressed": self.reasons}


@check("plan")
def _accepted(reply: _Plan, facts: PlanFacts) -> _Draft:
    datasets = read_all({path.name: path for path in facts.files}, facts.conventions)
    tasks, faults = [], []
    for number, one in enumerate(reply.tasks, 1):
        try:
            task = task_in(one.task, number, datasets)
        except InputError as error:
            faults.append(f"Task {number}: {error}")
            continue
        own = {"title": one_line(one.title) or task.title, "purpose": one_line(one.purpose)}
        tasks.append(task.model_copy(update=own | {"addresses": tuple(one.addresses)}))
        faults += [f"Task {number}: {fault}" for fault in _faults(tasks[-1], facts, datasets)]
    tasks = with_dependencies(tasks)
    reasons = {one.part: one_line(one.reason) for one in reply.unaddressed}
    addressed = {part for one in reply.tasks for part in one.addresses}
    faults += [] if faults else filter(None, [graph_fault(tasks)])
    faults += [
        f"There is no part {part!r}." for part in sorted({*addressed, *reasons} - {*facts.parts})
    ]
    faults += [
        f"{part} must be either in a task's `addresses` or in `unaddressed`."
        for part in facts.parts
        if (part in addressed) == (part in reasons)
    ]
    if typed := typed_numbers(" ".join(reasons.values()), [facts.problem]):
        faults.append(f"A reason states {typed[0]!r}, which the problem does not. Leave it out.")
    if faults:
        raise RejectedError(*faults)
    return _Draft(tasks, reasons)


def _faults(task: Task, facts: PlanFacts, datasets: Mapping[str, Dataset]) -> Iterator[str]:
    if task.kind == SENSITIVITY:
        yield "It is added for you. Remove it."
    elif task.kind == CODE and (task.options or not facts.allow_code):
        yield "It must be just `code`." if task.options else "Code runs only with --allow-code."
    elif reason := refusal(task, datasets):
        yield reason
    claims = [str(value) for name, value in task.options.items() if name not in _FREE_OPTIONS]
    figures = re.findall(r"(?<![\w.])\d*\.?\d+", REFERENCE.sub("", " ".join(claims)))
    if task.kind != "effect" and not numbers_occur(
        " and ".join(figures), [facts.problem, "0 and 1"]
    ):
        yield "It has a number that the problem does not. Take every number from the problem."
    columns = [name for one in datasets.values() for name in one.frame.columns]
    if typed := typed_numbers(task.title, [facts.problem, *columns]):
        yield f"Its title states {typed[0]!r}. Leave numbers to the results."


def plan_by_model(
    consultant: Consultant,
    analysis: Analysis,
    facts: PlanFacts,
    datasets: Mapping[str, Dataset],
    objections: Sequence[str],
) -> Modeling | None:
    kinds = {
        one.key: {"does": one.summary, "options": options_described(one)}
        for one in all_methods()
        if one.key != SENSITIVITY
    }
    context = {
        "problem": facts.problem[:LONGEST_PROBLEM],
        "parts": {part.id: part.text for part in analysis.parts},
        "assumptions": analysis.assumptions,
        "tables": tables_for_model(analysis.data),
    }
    material = context | {"kinds": kinds | ({CODE: {"does": _SCRIPT}} if facts.allow_code else {})}
    material |= {"what_the_last_review_found": objections} if objections else {}
    question = Question(_accepted, _INSTRUCTIONS, material, facts, 3000, sources=facts.files)
    if not (made := with_critic(consultant, question, _CRITERIA, _Draft.shown, context)):
        return None
    draft, critiques = made
    return finished(
        draft.tasks, draft.reasons, analysis.parts, datasets, consultant.author, critiques
    )
