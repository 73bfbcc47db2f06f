"""Where a study stands, in lines for the terminal."""

from collections.abc import Iterator

from tcx.research.study.files import (
    ANALYSIS,
    MODELING,
    PAPER_PDF,
    PAPER_TEX,
    REVIEW,
    Analysis,
    Modeling,
    Review,
)
from tcx.research.study.pipeline.state import STAGE_NAMES, STAGES, State
from tcx.research.workspace import Workspace
from tcx.text.english import counted

_GO_ON = "Next: `tcx study approve`, then `tcx study run`; or change it with `tcx study revise`."
_WIDEST = 110


def stage_lines(state: State) -> Iterator[str]:
    for stage in STAGES[1:]:
        waits = ", waits for you" * (stage == state.awaiting)
        yield f"{STAGE_NAMES[stage]:<19}{state.status(stage)}{waits}"
        for number, status in (
            state.stages.stage_3_tasks.items() if stage == "stage_3_solving" else ()
        ):
            yield f"  task {number:<12}{status}"
    for issue in state.known_issues:
        yield f"Known issue in task {issue.source_task}: {issue.detail}"


def outcome_lines(workspace: Workspace, state: State) -> Iterator[str]:
    if state.awaiting == "stage_1_analysis" and (analysis := workspace.load(ANALYSIS, Analysis)):
        parts = counted(len(analysis.parts), "part")
        yield f"The analysis scores {analysis.score:g}. The problem has {parts}:"
        yield from (_cut(f"  {part.id}  {part.text}") for part in analysis.parts)
        yield from (f"Assumed: {assumption}" for assumption in analysis.assumptions)
        yield _GO_ON
    elif state.awaiting == "stage_2_modeling" and (plan := workspace.load(MODELING, Modeling)):
        yield from _plan_lines(plan)
        yield _GO_ON
    elif state.awaiting == "stage_3_5_review" or state.next_stage is None:
        yield from _final_lines(workspace, state)
    else:
        yield "Next: `tcx study run`."


def _plan_lines(plan: Modeling) -> Iterator[str]:
    yield f"The plan scores {plan.score:g}, and has {counted(len(plan.tasks), 'task')}:"
    for task in plan.tasks:
        options = "".join(f" {name}={value}" for name, value in task.options.items())
        parts = f" (for {', '.join(task.addresses)})" * bool(task.addresses)
        yield _cut(f"  {task.id}. {task.title}{parts}{options}")
    yield from (f"{one.part} is not addressed. {one.reason}" for one in plan.unaddressed)


def _final_lines(workspace: Workspace, state: State) -> Iterator[str]:
    if review := workspace.load(REVIEW, Review):
        verdict = (
            "passed"
            if review.passed
            else "failed and was accepted"
            if review.accepted
            else "failed"
        )
        yield f"The review {verdict}, with {review.total:g} of 100: {workspace.path(REVIEW)}"
    if state.next_stage:
        can_rework = review and review.rework_list and state.iteration < state.last_iteration
        step = "`tcx study approve` to rework" if can_rework else "`tcx study revise`"
        yield f"Next: {step}, or `tcx study approve --accept`."
        return
    if not workspace.path(PAPER_TEX).exists():
        yield "The paper is missing. Next: `tcx study run`."
        return
    if (plan := workspace.load(MODELING, Modeling)) and plan.unaddressed:
        parts = ", ".join(one.part for one in plan.unaddressed)
        yield f"Not addressed: {parts}. The paper says why."
    yield f"Paper: {workspace.path(PAPER_PDF if workspace.path(PAPER_PDF).exists() else PAPER_TEX)}"
    if state.awaiting:
        yield "Next: read it, and make it final with `tcx study approve`."


def _cut(line: str) -> str:
    return line if len(line) <= _WIDEST else f"{line[: _WIDEST - 1]}…"
