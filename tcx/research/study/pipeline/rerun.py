"""Solve one task again, and store nothing."""

from tcx.errors import InputError, TcxError
from tcx.research.study.files import TaskResult
from tcx.research.study.pipeline.attempt import (
    job_for,
    require_permission,
    solve_again,
    stored_result,
)
from tcx.research.study.pipeline.run import quiet_libraries
from tcx.research.study.pipeline.session import Session
from tcx.research.study.review.validation import first_difference


def rerun_task(session: Session, number: int) -> tuple[TaskResult, str | None]:
    """And how the stored result differs, if it does."""
    session.guard("stage_3_solving")
    tasks = {task.id: task for task in session.plan().tasks}
    if (task := tasks.get(number)) is None:
        raise InputError(
            f"The plan has no task {number}.", f"give one of {', '.join(map(str, tasks))}"
        )
    require_permission(session, task)
    stored = {n: stored_result(session, tasks[n]) for n in (*task.depends_on, number)}
    with quiet_libraries():
        result = solve_again(session, job_for(session, task, stored))
    if not result.execution_success:
        raise TcxError(f"Task {number} failed. {result.error}")
    return result, stored[number].error or first_difference(stored[number], result)
