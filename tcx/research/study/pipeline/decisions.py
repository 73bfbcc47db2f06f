"""What the user may decide at a pause, and when a finished review no longer stands."""

from pathlib import Path
from typing import Any

from tcx.errors import InputError, TcxError
from tcx.research.study.files import ANALYSIS, MODELING, PAPER, PAPER_TEX, REVIEW, STUDY, Review
from tcx.research.study.pipeline.session import Session, set_aside
from tcx.research.study.pipeline.state import MOST_ITERATIONS, STAGE_NAMES, Stages
from tcx.research.study.planning.thresholds import TOLERABLE

_MOST_LISTED = 8
_ACCEPT = "take it as it is with `tcx study approve --accept`"
_REVISE = "state tasks with `tcx study revise --task KIND:COLUMN`"


def obstacle(session: Session) -> TcxError | None:
    """Why the awaited stage needs more than a plain approval."""
    stage = session.state.awaiting
    if stage in ("stage_1_analysis", "stage_2_modeling"):
        made = session.analysis() if stage == "stage_1_analysis" else session.plan()
        if made.score < TOLERABLE:
            issues = made.critique[-1].issues[:_MOST_LISTED] if made.critique else ()
            lines = [f"{STAGE_NAMES[stage]}, scores {made.score:g}, below {TOLERABLE}.", *issues]
            return TcxError("\n  ".join(lines), f"{_REVISE}, or {_ACCEPT}")
    if stage == "stage_3_5_review" and not can_rework(session):
        return failed_review(
            session.review(), f"mend the cause and run `tcx study revise`, or {_ACCEPT}"
        )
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


def approve(session: Session, accept: bool = False) -> str:
    """And say what was decided."""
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
    from tcx.research.study.data.radar import RATE
    from tcx.research.study.planning.stated import stated_tasks

    workspace, study = session.workspace, session.study
    if tasks or plan:
        usual = RATE if study.term and len(study.data_files) == 1 else None
        stated = stated_tasks(tasks, plan, session.datasets, usual)
        workspace.save(STUDY, study.model_copy(update={"stated_tasks": stated}))
    session.change(known_issues=(), **dict(Stages()), **_anew(session))
    patterns = (
        ANALYSIS,
        MODELING,
        REVIEW,
        "03_task_*.json",
        "code/task_*.py",
        "charts/task_*.png",
        f"{PAPER}/main.*",
        f"{PAPER}/figures/task_*",
    )
    paths = [path for pattern in patterns for path in workspace.folder.glob(pattern)]
    folder = set_aside(workspace, [path.relative_to(workspace.folder).as_posix() for path in paths])
    session.change("chore: study revised")
    return folder


def _anew(session: Session) -> dict[str, Any]:
    """The next review is the first of three."""
    iteration = session.state.iteration + (session.state.stages.stage_3_5_review != "pending")
    last = iteration + MOST_ITERATIONS - 1
    return {
        "awaiting": None,
        "stage_3_5_passed": False,
        "iteration": iteration,
        "last_iteration": last,
    }
