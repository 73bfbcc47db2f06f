"""Stage 3.5: solve everything again, review it, and act on the outcome."""

from tcx.research.study.files import (
    ANALYSIS,
    MODELING,
    REVIEW,
    TaskResult,
    model_code_file,
    task_file,
)
from tcx.research.study.pipeline.attempt import (
    job_for,
    require_permission,
    solve_again,
    stored_result,
    verification,
)
from tcx.research.study.pipeline.session import Session, set_aside
from tcx.research.study.review.scoring import Material, review
from tcx.research.study.task import CODE


def review_study(session: Session) -> None:
    plan, analysis, data_files = session.plan(), session.analysis(), session.input_files
    tasks = {task.id: task for task in plan.tasks}
    files = [ANALYSIS, MODELING, *data_files, *map(task_file, tasks)]
    digests = session.digests(
        [*files, *(model_code_file(t.id) for t in plan.tasks if t.kind == CODE)]
    )
    stored = {number: stored_result(session, task) for number, task in tasks.items()}
    fresh: dict[int, TaskResult] = {}
    checks = {}
    for number in plan.dag_order:
        require_permission(session, tasks[number])
        # From the fresh results, so that a fault is charged to the task that has it.
        job = job_for(session, tasks[number], fresh)
        fresh[number] = solve_again(session, job)
        checks[number] = verification(job, stored[number], fresh[number])
    is_unchanged = session.digests(data_files) == analysis.input_digests
    material = Material(analysis, plan, stored, fresh, checks, is_unchanged, session.read)
    iteration = session.state.iteration
    outcome = review(material, iteration, session.state.known_issues)
    session.workspace.refuse_newer(REVIEW)
    set_aside(session.workspace, [REVIEW])
    session.workspace.save(REVIEW, outcome.model_copy(update={"digests": digests}))
    word = "passed" if outcome.passed else "failed"
    message = f"feat(s3.5): review {word} - iteration {iteration}"
    if outcome.passed:
        session.change(
            message, f"review-pass-v{iteration}", stage_3_5_review="complete", stage_3_5_passed=True
        )
    else:
        tag = f"review-iteration-{iteration}-score-{int(outcome.total)}"
        session.change(message, tag, awaiting="stage_3_5_review")
    session.outside.progress(f"Review {word}: {outcome.total:g} of 100.")
