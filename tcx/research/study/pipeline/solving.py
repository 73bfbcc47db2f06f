"""Stage 3: run the tasks in the plan's order, two at a time at most."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tcx.research.study.charts import draw_chart
from tcx.research.study.files import KnownIssue, TaskResult, chart_file, script_file, task_file
from tcx.research.study.pipeline.attempt import (
    job_for,
    require_permission,
    solve_task,
    stored_result,
)
from tcx.research.study.pipeline.session import Session, set_aside
from tcx.research.study.prose import fill
from tcx.research.study.review.consistency import cross_task_issues
from tcx.research.study.task import CODE, Task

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
    results = {number: stored_result(session, tasks[number]) for number in done}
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
                _store(session, result)
    iteration = session.state.iteration
    is_rework = session.state.stages.stage_3_5_review == "running"
    message = (
        f"rework iteration {iteration}"
        if is_rework
        else f"all tasks solved - iteration {iteration}"
    )
    session.change(f"feat(s3): {message}", stage_3_solving="complete")


def _batches(waiting: list[Task], done: set[int], width: int) -> Iterator[list[Task]]:
    """A model's code runs alone, since it writes files and has limits of its own."""
    while ready := [
        task for task in waiting if task.id not in done and done >= set(task.depends_on)
    ]:
        batch = ready[:1] if ready[0].kind == CODE else [t for t in ready if t.kind != CODE][:width]
        yield batch
        done = done | {task.id for task in batch}


def _marked(session: Session, tasks: list[Task], status: str) -> dict[str, str]:
    return {**session.state.stages.stage_3_tasks, **{str(task.id): status for task in tasks}}


def _store(session: Session, result: TaskResult) -> None:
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
    session.change(
        f"feat(s3): task {number} {'solved' if result.execution_success else 'failed'}",
        stage_3_tasks=_marked(
            session, [result.task], "complete" if result.execution_success else "failed"
        ),
        known_issues=tuple(issues),
    )
    outcome = result.error or fill(result.headline, result.metrics, result.labels)
    session.outside.progress(f"Task {number}, {result.task.title}. {outcome}")


def _own_issues(result: TaskResult) -> Iterator[KnownIssue]:
    issue = partial(KnownIssue, source_task=result.task.id)
    if result.error:
        yield issue(
            type="schema_incomplete" if result.schema_incomplete else "task_failed",
            detail=result.error,
        )
    for check in result.verification:
        if not check.passed and check.severity == "major":
            yield issue(type="verification_failed", detail=f"{check.name}: {check.detail}")
