"""Stage 3.5: solve everything again, review it, and act on the outcome."""

from dataclasses import replace

from tcx.research.study.files import (
    ANALYSIS,
    METHODS_VERSION,
    MODELING,
    REVIEW,
    TaskResult,
    code_file,
    task_file,
)
from tcx.research.study.pipeline.session import Session, set_aside
from tcx.research.study.pipeline.solving import (
    job_for,
    require_permission,
    solve_again,
    store_result,
    verification,
)
from tcx.research.study.review.reviewer import outside_review
from tcx.research.study.review.scoring import Material, review
from tcx.research.study.task import CODE


def review_study(session: Session) -> None:
    material, state = _material(session), session.state
    tasks = material.plan.tasks
    scripts = {task.id: code_file(task) for task in tasks if task.kind == CODE}
    files = [ANALYSIS, MODELING, *session.input_files, *map(task_file, material.stored)]
    digests = session.digests([*files, *scripts.values()])
    outcome = review(material, state.iteration, session.state.known_issues)
    if outcome.passed:
        consultant = session.consultant()
        results = [
            one.model_copy(update={"verification": material.verification[n]})
            for n, one in material.stored.items()
        ]
        code = {n: session.read(name).decode(errors="replace") for n, name in scripts.items()}
        opinion = outside_review(consultant, session.problem(), material.analysis, results, code)
        session.warn(consultant.warnings)
        outcome = review(
            replace(material, opinion=opinion), state.iteration, session.state.known_issues
        )
    session.workspace.refuse_newer(REVIEW)
    set_aside(session.workspace, [REVIEW])
    session.workspace.save(REVIEW, outcome.model_copy(update={"digests": digests}))
    word = "passed" if outcome.passed else "failed"
    message = f"feat(s3.5): review {word} - iteration {state.iteration}"
    if outcome.passed:
        tag = f"review-pass-v{state.iteration}"
        session.change(
            message, tag, stage_3_5_review="complete", stage_3_5_passed=True, objections=()
        )
    else:
        tag = f"review-iteration-{state.iteration}-score-{int(outcome.total)}"
        objections = tuple(outcome.opinion.lines()) if outcome.opinion else state.objections
        session.change(message, tag, awaiting="stage_3_5_review", objections=objections)
    session.outside.progress(f"Review {word}: {outcome.total:g} of 100.")


def _material(session: Session) -> Material:
    plan, analysis = session.plan(), session.analysis()
    tasks = {task.id: task for task in plan.tasks}
    stored = {number: session.result(task) for number, task in tasks.items()}
    fresh: dict[int, TaskResult] = {}
    checks = {}
    for number in plan.dag_order:
        require_permission(session, tasks[number])
        # From the fresh results, so that a fault is charged to the task that has it.
        job = job_for(session, tasks[number], fresh)
        fresh[number] = solve_again(session, job)
        if stored[number].execution_success and stored[number].methods_version < METHODS_VERSION:
            # An earlier tcx solved it in other words, which is no fault of the study.
            own = {
                "written_by": stored[number].written_by,
                "verification": tuple(verification(job, fresh[number], fresh[number])),
            }
            stored[number] = fresh[number].model_copy(update=own)
            store_result(session, stored[number])
        checks[number] = verification(job, stored[number], fresh[number])
    is_unchanged = session.digests(session.input_files) == analysis.input_digests
    return Material(analysis, plan, stored, fresh, checks, is_unchanged, session.read)
