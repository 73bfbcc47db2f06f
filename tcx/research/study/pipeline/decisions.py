"""What the user may decide at a pause, and when a finished review no longer stands."""

import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tcx.errors import InputError, TcxError
from tcx.research.study.files import (
    ANALYSIS,
    ARGUMENT,
    MODELING,
    PAPER,
    PAPER_TEX,
    REVIEW,
    STUDY,
    TOLERABLE,
    Analysis,
    Critique,
    Modeling,
    Review,
    Study,
)
from tcx.research.study.pipeline.session import Session, keep_scripts, set_aside
from tcx.research.study.pipeline.state import MOST_ITERATIONS, STAGE_NAMES, Stages

_MOST_LISTED = 8
_ACCEPT = "take it as it is with `tcx study approve --accept`"
_REVISE = "state tasks with `tcx study revise --task KIND:COLUMN`"
_EXCUSED = re.compile(r"\s*(P?\d+(?:\s*,\s*P?\d+)*)\s*(?:[:=](.*))?", re.I | re.S)


def critique_of(made: Analysis | Modeling) -> Critique | None:
    """Return the last one on its quality. The rules only count a plan's open parts."""
    is_count = isinstance(made, Modeling) and all(one.by == "rules" for one in made.critique)
    return None if is_count or not made.critique else made.critique[-1]


def open_parts(session: Session) -> dict[str, str]:
    """Return a line on each part that has no task and was not set aside, by its id."""
    plan = session.plan()
    planned = {part for task in plan.tasks for part in task.addresses}
    reasons = {one.part: one.reason for one in plan.unaddressed}
    return {
        part.id: f"{part.id}: “{part.heading or part.text}” {reasons.get(part.id, '')}"
        for part in session.analysis().parts
        if part.id not in planned and part.set_aside is None
    }


def _unplanned(session: Session, parts: dict[str, str]) -> TcxError:
    from tcx.research.study.planning.rules import suggestions
    from tcx.research.study.planning.stated import task_line

    plan = session.plan()
    lines = ["These parts of the problem have no task:", *parts.values()]
    aside = f"leave it out with `tcx study approve --set-aside {','.join(parts)}`"
    if plan.written_by != "rules":
        return TcxError("\n  ".join(lines), f"{aside}, or add data and run `tcx study revise`")
    if planned := [task_line(task) for task in plan.tasks if task.addresses]:
        lines += [
            "Planned so far, and to be stated again:",
            *(f"  --task {shlex.quote(one)}" for one in planned),
        ]
    lines.append("Tasks that could be stated (`tcx study methods` lists every kind):")
    text = " ".join([*parts.values(), session.problem()])
    lines += [
        f"  --task {shlex.quote(f'{one} addresses={next(iter(parts))}')}"
        for one in suggestions(text, session.datasets)
    ]
    agent = "let an agent plan, with `tcx study revise` and `tcx study run --agent`"
    return TcxError("\n  ".join(lines), f"give tasks to `tcx study revise`; or {agent}; or {aside}")


def excuse(session: Session, given: Sequence[str]) -> bool:
    """Set parts aside, and say whether that is new. Each is like "P2", "P2,P3" or "P2: reason"."""
    if not given:
        return False
    analysis = session.analysis()
    parts = {part.id: part for part in analysis.parts}
    for text in given:
        found = _EXCUSED.fullmatch(text)
        ids = [f"P{number}" for number in re.findall(r"\d+", found[1])] if found else [text]
        if not found or not {*ids} <= {*parts}:
            fix = (
                f'give one of {", ".join(parts)}, perhaps with a reason: --set-aside "P1: no data"'
            )
            raise InputError(f"--set-aside {text!r} names no part of the problem.", fix)
        for one in ids:
            reason = " ".join((found[2] or parts[one].set_aside or "").split())
            parts[one] = parts[one].model_copy(update={"set_aside": reason})
    if (changed := tuple(parts.values())) == analysis.parts:
        return False
    session.workspace.save(ANALYSIS, analysis.model_copy(update={"parts": changed}))
    session.change("chore: parts set aside")
    return True


def obstacle(session: Session) -> TcxError | None:
    """Why the awaited stage needs more than a plain approval."""
    stage = session.state.awaiting
    if stage in ("stage_1_analysis", "stage_2_modeling"):
        made = session.analysis() if stage == "stage_1_analysis" else session.plan()
        if (last := critique_of(made)) and last.score < TOLERABLE:
            head = f"{STAGE_NAMES[stage]}, scores {last.score:g}, below {TOLERABLE}."
            lines = [head, *last.issues[:_MOST_LISTED]]
            return TcxError("\n  ".join(lines), f"{_REVISE}, or {_ACCEPT}")
        # The user's own tasks are run as they are; the review then says what they leave open.
        if (
            isinstance(made, Modeling)
            and made.written_by != "user"
            and (parts := open_parts(session))
        ):
            return _unplanned(session, parts)
    if stage == "stage_3_5_review" and not can_rework(session):
        fix = f"mend the cause and run `tcx study revise`, or {_ACCEPT}"
        if ids := ",".join(open_parts(session)):
            fix = (
                f"give `tcx study revise` a --task with addresses={ids.partition(',')[0]}, or "
                f"leave parts out with `tcx study approve --set-aside {ids}`, or {_ACCEPT}"
            )
        return failed_review(session.review(), fix)
    return None


def can_rework(session: Session) -> bool:
    return (
        bool(session.review().rework_list)
        and session.state.iteration < session.state.last_iteration
    )


def failed_review(review: Review, fix: str) -> TcxError:
    failed = [check for one in review.dimensions for check in one.checks if not check.passed]
    lines = [
        f"{f'Task {check.task}. ' if check.task else ''}Not met: {check.name} ({check.detail})"
        for check in [one for one in failed if one.severity == "major"] or failed
    ]
    head = f"The review failed, with {review.total:g} of 100; see {REVIEW}."
    return TcxError("\n  ".join([head, *lines[:_MOST_LISTED]]), fix)


def approve(session: Session, accept: bool = False, excused: Sequence[str] = ()) -> str:
    """And say what was decided."""
    if excuse(session, excused) and session.read(REVIEW):
        reopen_outdated(session)
        return "That is set aside, and the review will be repeated."
    state = session.state
    if (stage := state.awaiting) is None:
        raise InputError(
            "Nothing waits for approval.", "see `tcx study status`, or go on with `tcx study run`"
        )
    if not accept and (error := obstacle(session)):
        raise error
    if stage == "stage_4_paper":
        require_standing_review(session)
        version = state.final_version + 1
        session.change(
            "feat(s4): paper approved", f"final-v{version}", awaiting=None, final_version=version
        )
        return f"The paper is final, as version {version}."
    if stage != "stage_3_5_review":
        session.change(awaiting=None)
        return f"{STAGE_NAMES[stage]}, is approved."
    review = session.review()
    if accept:
        session.workspace.save(REVIEW, review.model_copy(update={"accepted": True}))
        fields: dict[str, Any] = {"stage_3_5_review": "complete", "stage_3_5_passed": True}
        session.change("feat(s3.5): failed review accepted", awaiting=None, **fields)
        return "The failed review is accepted, and the paper will say so."
    tasks = {**state.stages.stage_3_tasks, **dict.fromkeys(map(str, review.rework_list), "pending")}
    session.change(
        awaiting=None, stage_3_solving="pending", stage_3_tasks=tasks, iteration=state.iteration + 1
    )
    return f"These tasks will be solved again: {', '.join(map(str, review.rework_list))}."


def changed_since_review(session: Session) -> list[str]:
    reviewed = session.review().digests
    return [name for name, digest in session.digests(reviewed).items() if digest != reviewed[name]]


def require_standing_review(session: Session) -> None:
    """The state's flag is not enough: the review itself must allow a paper, of these very files."""
    review = session.review()
    if not (review.passed or review.accepted):
        raise failed_review(review, "run `tcx study revise`")
    if changed := changed_since_review(session):
        raise TcxError(f"{changed[0]} has changed since the review.", "go on with `tcx study run`")


def reopen_outdated(session: Session) -> None:
    """After a reviewed file was changed, a task was added to the plan, or the paper was removed."""
    state = session.state
    if state.stages.stage_4_paper == "complete" and not session.read(PAPER_TEX):
        session.change(stage_4_paper="pending", awaiting=None)
    is_reviewed = (
        state.stages.stage_3_5_review == "complete" or state.awaiting == "stage_3_5_review"
    )
    if is_reviewed and session.read(REVIEW) and (changed := changed_since_review(session)):
        session.outside.progress(f"{changed[0]} has changed since the review, which is repeated.")
        session.change(stage_3_5_review="pending", stage_4_paper="pending", **_anew(session))
    if state.stages.stage_3_solving == "complete" and session.read(MODELING):
        planned = {str(task.id) for task in session.plan().tasks}
        if planned - set(state.stages.stage_3_tasks):
            session.change(stage_3_solving="pending")


def revise(session: Session, tasks: list[str], plan: Path | None) -> str | None:
    """Back to stage 1, with these tasks if there are any. Gives the folder of the earlier files."""
    from tcx.research.study.planning.stated import stated_tasks

    workspace, study = session.workspace, session.study
    if tasks or plan:
        stated, scripts = stated_tasks(tasks, plan, session.datasets, _usual_column(study))
        keep_scripts(workspace, scripts)
        workspace.save(STUDY, study.model_copy(update={"stated_tasks": stated}))
    session.change(known_issues=(), **dict(Stages()), **_anew(session))
    patterns = [ANALYSIS, MODELING, REVIEW, ARGUMENT, "03_task_*.json", "code/task_*.py"]
    patterns += ["charts/task_*.png", f"{PAPER}/main.*", f"{PAPER}/*/task_*"]
    paths = [path for pattern in patterns for path in workspace.folder.glob(pattern)]
    folder = set_aside(workspace, [path.relative_to(workspace.folder).as_posix() for path in paths])
    session.change("chore: study revised")
    return folder


def _usual_column(study: Study) -> str | None:
    from tcx.research.study.data.radar import RATE

    # Earlier studies of a term did not record it.
    return study.usual_column or (RATE if study.term and len(study.data_files) == 1 else None)


def _anew(session: Session) -> dict[str, Any]:
    """The next review is the first of three."""
    first = session.state.iteration + (session.state.stages.stage_3_5_review != "pending")
    iterations = {"iteration": first, "last_iteration": first + MOST_ITERATIONS - 1}
    return {"awaiting": None, "stage_3_5_passed": False, **iterations}
