"""Solve, validate and verify one task. Whatever goes wrong costs that task alone."""

from collections.abc import Callable, Mapping

from tcx.errors import InputError, TcxError
from tcx.research.study.files import PROBLEM, TaskResult, model_code_file, script_file, task_file
from tcx.research.study.methods.common.interface import Job, RefusedError
from tcx.research.study.methods.common.results import holds
from tcx.research.study.methods.registry import method
from tcx.research.study.pipeline.session import Session, set_aside
from tcx.research.study.planning.with_model import LONGEST_PROBLEM, columns_of
from tcx.research.study.review.validation import form_faults
from tcx.research.study.scripts import sandbox
from tcx.research.study.scripts.authoring import write_code
from tcx.research.study.scripts.outcome import solve_code, verify_code
from tcx.research.study.task import CODE, Check, Solution, Task


def job_for(session: Session, task: Task, results: Mapping[int, TaskResult]) -> Job:
    needed = (results[number] for number in task.depends_on if number in results)
    earlier = {one.task.id: (one.task, one) for one in needed if one.execution_success}
    return Job(task, session.datasets, earlier, session.study.seed)


def stored_result(session: Session, task: Task) -> TaskResult:
    """One that cannot be read stands as a failed one."""
    session.workspace.refuse_newer(task_file(task.id))
    try:
        return session.load(task_file(task.id), TaskResult)
    except TcxError as error:
        return _failed(task, error.problem)


def require_permission(session: Session, task: Task) -> None:
    if task.kind == CODE and not session.allow_code:
        raise InputError(
            f"Task {task.id} runs code that a model writes.", "allow that with --allow-code"
        )
    if task.kind == CODE and not sandbox.is_confined():
        session.warn([sandbox.UNCONFINED])


def solve_task(session: Session, job: Job) -> TaskResult:
    is_code = job.task.kind == CODE
    result = _result(
        job.task, lambda: _authored(session, job) if is_code else _solved(session, job)
    )
    checks = verification(job, result, solve_again(session, job) if is_code else result)
    return result.model_copy(update={"verification": tuple(checks)})


def solve_again(session: Session, job: Job) -> TaskResult:
    """With the code that is stored, if a model wrote it."""
    return _result(job.task, lambda: _solved(session, job))


def verification(job: Job, result: TaskResult, again: TaskResult) -> list[Check]:
    if not result.execution_success:
        return []
    try:
        if job.task.kind == CODE:
            return verify_code(result, again)
        return method(job.task.kind).verify(job, result)
    except Exception as error:
        cause = str(error) if isinstance(error, RefusedError) else "it does not fit the data"
        return [holds("The result can be verified", False, cause)]


def _solved(session: Session, job: Job) -> Solution:
    if job.task.kind != CODE:
        return method(job.task.kind).solve(job)
    code = session.read(model_code_file(job.task.id)).decode(errors="replace")
    return solve_code(job, code, session.outside.config.research.study)


def _authored(session: Session, job: Job) -> Solution:
    consultant, analysis, file = (
        session.consultant(),
        session.analysis(),
        model_code_file(job.task.id),
    )
    if not consultant.is_present:
        raise InputError(f"Task {job.task.id} needs a model to write its code.", "set llm.base_url")

    def keep(code: str) -> None:
        set_aside(session.workspace, [file])
        session.workspace.write(file, code)

    material = {
        "problem": session.read(PROBLEM).decode(errors="replace")[:LONGEST_PROBLEM],
        "task": [job.task.title, *(p.text for p in analysis.parts if p.id in job.task.addresses)],
        "columns": columns_of(analysis.data),
        "known_issues": [issue.detail for issue in session.state.known_issues],
        # So that a rework gets a new answer, not the saved one.
        "iteration": session.state.iteration,
    }
    settings = session.outside.config.research.study
    try:
        return write_code(consultant, material, lambda code: solve_code(job, code, settings), keep)
    finally:
        session.warn(consultant.warnings)


def _result(task: Task, solve: Callable[[], Solution]) -> TaskResult:
    try:
        solution = solve()
    except TcxError:
        raise
    except Exception as error:
        return _failed(task, _said(error))
    faults = form_faults(solution)
    return TaskResult.model_validate(
        dict(solution)
        | {
            "task": task,
            "execution_success": True,
            "written_by": "model" if task.kind == CODE else "rules",
            "script": script_file(task.id),
            "error": "; ".join(faults) or None,
            "_schema_incomplete": bool(faults),
        }
    )


def _failed(task: Task, error: str) -> TaskResult:
    return TaskResult(
        metrics={},
        headline="",
        task=task,
        execution_success=False,
        error=error,
        script=script_file(task.id),
    )


def _said(error: Exception) -> str:
    return str(error) if isinstance(error, RefusedError) else f"{type(error).__name__}: {error}"
