"""The outside review: a model or an agent judges whether the results answer the problem."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from tcx.llm.question import Question, RejectedError, Reply, check
from tcx.research.consultant import Consultant
from tcx.research.study.asking import LONGEST_PROBLEM, answered
from tcx.research.study.files import Analysis, Objection, Opinion, TaskResult
from tcx.research.study.paper.results import section_of
from tcx.research.study.planning.stated import task_line
from tcx.research.study.prose import numbers_in
from tcx.text.words import one_line

_MOST_ROWS = 25
_INSTRUCTIONS = """\
Review this study, which another made. If you are an agent, give this task to a fresh subagent. \
The arithmetic has been checked; judge the modelling. For each of `parts`, say whether the results \
suffice to answer it, and why. The paper is written next, so a part that asks for discussion or a \
report is answered if the results hold what it needs. List the `issues`, each with its task's id, \
or 0 for the whole study. An issue is major if a conclusion would be wrong or unsupported, and \
that fails the review. A minor one is printed among the paper's limits."""


class _Verdict(Reply):
    part: str
    answered: bool
    reason: str = Field(min_length=10)


class _Issue(Reply):
    task: int
    severity: Literal["major", "minor"]
    issue: str = Field(min_length=10)


class _Review(Reply):
    parts: list[_Verdict]
    issues: list[_Issue] = Field(max_length=12)


@dataclass(frozen=True, slots=True)
class _Facts:
    parts: tuple[str, ...]
    tasks: tuple[int, ...]
    # The problem and the results, as text.
    sources: tuple[str, ...]


@check("review")
def _accepted(reply: _Review, facts: _Facts) -> _Review:
    faults = []
    if sorted(one.part for one in reply.parts) != sorted(facts.parts):
        faults.append(f"Give one verdict on each of these parts: {', '.join(facts.parts)}.")
    faults += [
        f"There is no task {one.task}." for one in reply.issues if one.task not in (0, *facts.tasks)
    ]
    for text in (
        *(one.issue for one in reply.issues),
        *(one.reason for one in reply.parts if not one.answered),
    ):
        if unknown := sorted(numbers_in(text) - numbers_in(" ".join(facts.sources))):
            faults.append(
                f"The results do not have the number {unknown[0]}. Quote them, or leave it out."
            )
    if faults:
        raise RejectedError(*faults)
    return reply


def outside_review(
    consultant: Consultant,
    problem: str,
    analysis: Analysis,
    results: Sequence[TaskResult],
    scripts: Mapping[int, str],
) -> Opinion | None:
    parts = {part.id: part.text for part in analysis.parts if part.set_aside is None}
    material = {
        "problem": problem[:LONGEST_PROBLEM],
        "parts": parts,
        "set_aside_by_the_user": [part.text for part in analysis.parts if part.id not in parts],
        "assumptions": analysis.assumptions,
        "tasks": {one.task.id: _shown(one, scripts.get(one.task.id)) for one in results},
    }
    facts = _Facts(tuple(parts), tuple(one.task.id for one in results), (str(material),))
    if not (
        reply := answered(consultant, Question(_accepted, _INSTRUCTIONS, material, facts, 3000))
    ):
        return None
    return Opinion(
        by=consultant.author,
        name=consultant.model or consultant.author,
        unanswered={one.part: one_line(one.reason) for one in reply.parts if not one.answered},
        objections=tuple(
            Objection(task=one.task or None, severity=one.severity, text=one_line(one.issue))
            for one in reply.issues
        ),
    )


def _shown(result: TaskResult, script: str | None) -> dict[str, object]:
    section = section_of(result)
    return {
        "task": task_line(result.task),
        "title": result.task.title,
        "text": [*section.approach, section.headline, *section.findings, *section.limits],
        "tables": {
            grid.caption: [" | ".join(row) for row in (grid.header, *grid.rows[:_MOST_ROWS])]
            for grid in section.tables.values()
        },
        "checks_not_met": [f"{c.name}: {c.detail}" for c in result.verification if not c.passed],
    } | ({"script": script} if script else {})
