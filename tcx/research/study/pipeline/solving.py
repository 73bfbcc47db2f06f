"""Stage 3: solve and verify the tasks in order. What goes wrong costs that task alone."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tcx.errors import InputError, TasksOpenError, TcxError
from tcx.inputs.files import read_text
from tcx.model.formats import file_digest
from tcx.research.study.asking import LONGEST_PROBLEM
from tcx.research.study.charts import draw_chart
from tcx.research.study.files import (
    METHODS_VERSION,
    Author,
    KnownIssue,
    TaskResult,
    chart_file,
    code_file,
    script_file,
    task_file,
)
from tcx.research.study.methods.common.interface import Job, RefusedError
from tcx.research.study.methods.common.results import holds
from tcx.research.study.methods.registry import method
from tcx.research.study.pipeline.session import Session, set_aside
from tcx.research.study.planning.analysis import tables_for_model
from tcx.research.study.prose import fill
from tcx.research.study.review.consistency import cross_task_issues
from tcx.research.study.review.validation import first_difference, form_faults
from tcx.research.study.scripts import sandbox
from tcx.research.study.scripts.authoring import write_script
from tcx.research.study.scripts.outcome import solve_script, verify_script
from tcx.research.study.task import CODE, Check, Solution, Task

_SCRIPT = '''"""Solve task {number} again from data/, and compare its metrics with the stored ones.

Run it with the Python that has tcx. Nothing is overwritten.
"""

import sys
from pathlib import Path

from tcx.cli.main import main

WORKSPACE = Path(__file__).resolve().parent.parent
main(["study", "rerun", "--workspace", str(WORKSPACE), "--task", "{number}", *sys.argv[1:]])
'''


def solve_tasks(session: Session) -> None:
    plan, statuses = session.plan(), session.state.stages.stage_3_tasks
    tasks = {task.id: task for task in plan.tasks}
    done = [n for n in plan.dag_order if statuses.get(str(n)) in ("complete", "failed")]
    results = {number: session.result(tasks[number]) for number in done}
    waiting = [tasks[number] for number in plan.dag_order if number not in done]
    for task in waiting:
        require_permission(session, task)
    width = session.outside.config.research.study.parallel_tasks
    session.change(
        stage_3_tasks={str(n): statuses[str(n)] if n in done else "pending" for n in tasks}
    )
    with ThreadPoolExecutor(width) as pool:
        for batch in _batches(waiting, set(done), width):
            session.change(stage_3_tasks=_marked(session, batch, "running"))
            jobs = [job_for(session, task, results) for task in batch]
            run = map if len(jobs) == 1 else pool.map
            # Whole, so that no task is being solved while another is committed.
            for result in list(run(partial(solve_task, session), jobs)):
                results[result.task.id] = result
                store_result(session, result)
    is_rework = session.state.stages.stage_3_5_review == "running"
    work = "rework" if is_rework else "all tasks solved -"
    message = f"feat(s3): {work} iteration {session.state.iteration}"
    session.change(message, stage_3_solving="complete")


def rerun_task(session: Session, number: int) -> tuple[TaskResult, str | None]:
    """Solve a task again, store nothing, and say how the stored result differs, if it does."""
    session.guard("stage_3_solving")
    tasks = {task.id: task for task in session.plan().tasks}
    if (task := tasks.get(number)) is None:
        fix = f"give one of {', '.join(map(str, tasks))}"
        raise InputError(f"The plan has no task {number}.", fix)
    require_permission(session, task)
    results = {n: session.result(tasks[n]) for n in (*task.depends_on, number)}
    stored, fresh = results[number], solve_again(session, job_for(session, task, results))
    if not fresh.execution_success:
        raise TcxError(f"Task {number} failed. {fresh.error}")
    if stored.methods_version < METHODS_VERSION:
        # An earlier tcx had other words, and fewer metrics.
        shared = {name: value for name, value in stored.metrics.items() if name in fresh.metrics}
        stored = fresh.model_copy(update={"metrics": fresh.metrics | shared, "error": stored.error})
    return fresh, stored.error or first_difference(stored, fresh)


def _batches(waiting: list[Task], done: set[int], width: int) -> Iterator[list[Task]]:
    """A script runs alone, since it has limits of its own."""
    while ready := [t for t in waiting if t.id not in done and done >= set(t.depends_on)]:
        batch = ready[:1] if ready[0].kind == CODE else [t for t in ready if t.kind != CODE][:width]
        yield batch
        done = done | {task.id for task in batch}


def _marked(session: Session, tasks: list[Task], status: str) -> dict[str, str]:
    return {**session.state.stages.stage_3_tasks, **{str(task.id): status for task in tasks}}


def job_for(session: Session, task: Task, results: Mapping[int, TaskResult]) -> Job:
    needed = (results[number] for number in task.depends_on if number in results)
    earlier = {one.task.id: (one.task, one) for one in needed if one.execution_success}
    return Job(task, session.datasets, earlier, session.study.seed)


def require_permission(session: Session, task: Task) -> None:
    if task.kind == CODE and not session.allow_code:
        raise InputError(f"Task {task.id} runs a script.", "allow that with --allow-code")
    if task.kind == CODE and not sandbox.is_confined():
        session.warn([sandbox.UNCONFINED])


def solve_task(session: Session, job: Job) -> TaskResult:
    task = job.task
    author: Author = "user" if task.kind == CODE else "rules"
    if task.kind == CODE and "script" not in task.options:
        result = _result(task, partial(_authored, session, job))
        author = session.consultant().author
    else:
        result = solve_again(session, job)
    is_repeated = task.kind == CODE and result.execution_success
    checks = verification(job, result, solve_again(session, job) if is_repeated else result)
    return result.model_copy(update={"verification": tuple(checks), "written_by": author})


def solve_again(session: Session, job: Job) -> TaskResult:
    """A script is run as it is stored."""
    if job.task.kind != CODE:
        return _result(job.task, lambda: method(job.task.kind).solve(job))
    if not (path := session.workspace.path(code_file(job.task))).is_file():
        return TaskResult.failed(job.task, f"Its script, {code_file(job.task)}, is missing.")
    return _result(job.task, partial(_run_script, session, job, read_text(path)))


def verification(job: Job, result: TaskResult, again: TaskResult) -> list[Check]:
    if not result.execution_success:
        return []
    try:
        if job.task.kind == CODE:
            return verify_script(result, again)
        return method(job.task.kind).verify(job, result)
    except Exception as error:
        cause = str(error) if isinstance(error, RefusedError) else "it does not fit the data"
        return [holds("The result can be verified", False, cause)]


def _run_script(session: Session, job: Job, code: str) -> Solution:
    return solve_script(job, code, session.problem(), session.outside.config.research.study)


def _authored(session: Session, job: Job) -> Solution:
    consultant, analysis, task = session.consultant(), session.analysis(), job.task
    if not consultant.is_present:
        fix = "add --agent, set llm.command or llm.base_url, or give your own: --task code:FILE.py"
        raise InputError(f"Task {task.id} needs a model or an agent to write its script.", fix)
    material = {
        "problem": session.problem()[:LONGEST_PROBLEM],
        "task": [task.title, task.purpose],
        "parts": [part.text for part in analysis.parts if part.id in task.addresses],
        "tables": tables_for_model(analysis.data),
        "metrics_of_earlier_tasks": {
            n: list(one.metrics)[:80] for n, (_, one) in job.earlier.items()
        },
        "known_issues": [issue.detail for issue in session.state.known_issues],
        # So that a rework gets a new answer, not the saved one.
        "iteration": session.state.iteration,
    }
    if session.state.objections:
        reviewed = session.read(code_file(task)).decode(errors="replace")
        material |= {"what_the_review_found": session.state.objections, "reviewed_code": reviewed}
    solved: dict[str, Solution] = {}

    def failure_of(code: str) -> str | None:
        """A failure is saved, since the next question quotes it and must not vary between runs."""
        key = f"{task.id} {session.state.iteration} {analysis.input_digests} {code}"
        saved = session.workspace.cache / "script-failures" / file_digest(key.encode())[-32:]
        if saved.is_file():
            return read_text(saved)
        try:
            solved[code] = _run_script(session, job, code)
            if solved[code].details["responds"]:
                return None
            failure = "The first metric does not depend on the data or the parameters."
        except RefusedError as error:
            failure = str(error)
        return read_text(
            session.workspace.write(str(saved.relative_to(session.workspace.folder)), failure)
        )

    try:
        code, failure = write_script(consultant, material, failure_of)
    finally:
        session.warn(consultant.warnings)
    set_aside(session.workspace, [code_file(task)])
    session.workspace.write(code_file(task), code)
    if failure:
        raise RefusedError(failure)
    return solved[code]


def _result(task: Task, solve: Callable[[], Solution]) -> TaskResult:
    try:
        solution = solve()
    except (TcxError, TasksOpenError):
        raise
    except RefusedError as error:
        return TaskResult.failed(task, str(error))
    except Exception as error:
        return TaskResult.failed(task, f"{type(error).__name__}: {error}")
    faults = form_faults(solution)
    return TaskResult(
        **dict(solution),
        task=task,
        execution_success=True,
        script=script_file(task.id),
        error="; ".join(faults) or None,
        methods_version=METHODS_VERSION,
        _schema_incomplete=bool(faults),
    )


def store_result(session: Session, result: TaskResult) -> None:
    workspace, number = session.workspace, result.task.id
    files = {script_file(number): _SCRIPT.format(number=number).encode()}
    files |= {chart_file(number, chart.name): draw_chart(chart, "png") for chart in result.charts}
    workspace.refuse_newer(task_file(number))
    set_aside(workspace, [task_file(number), *(n for n in files if session.read(n) != files[n])])
    for name, content in files.items():
        workspace.write(name, content)
    workspace.save(task_file(number), result)
    issues = [issue for issue in session.state.known_issues if issue.source_task != number]
    issues += [*_own_issues(result), *cross_task_issues(workspace.folder, number)]
    status = "complete" if result.execution_success else "failed"
    session.change(
        f"feat(s3): task {number} {'solved' if result.execution_success else 'failed'}",
        stage_3_tasks=_marked(session, [result.task], status),
        known_issues=tuple(issues),
    )
    outcome = result.error or fill(result.headline, result.metrics, result.labels)
    session.outside.progress(f"Task {number}, {result.task.title}. {outcome}")


def _own_issues(result: TaskResult) -> Iterator[KnownIssue]:
    issue = partial(KnownIssue, source_task=result.task.id)
    if result.error:
        kind = "schema_incomplete" if result.schema_incomplete else "task_failed"
        yield issue(type=kind, detail=result.error)
    for check in result.verification:
        if not check.passed and check.severity == "major":
            yield issue(type="verification_failed", detail=f"{check.name}: {check.detail}")
