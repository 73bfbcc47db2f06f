"""Take a study from where it stands to its next pause."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tcx.errors import InputError
from tcx.research.study.data.dataset import profile, whole_tables
from tcx.research.study.files import (
    ANALYSIS,
    GOOD,
    MODELING,
    STUDY,
    TOLERABLE,
    Analysis,
    Modeling,
    Template,
)
from tcx.research.study.paper.writing import write_paper
from tcx.research.study.pipeline import decisions
from tcx.research.study.pipeline.reviewing import review_study
from tcx.research.study.pipeline.session import Session, set_aside
from tcx.research.study.pipeline.solving import solve_tasks
from tcx.research.study.pipeline.state import STAGE_NAMES, Stage
from tcx.research.study.planning.analysis import analyse
from tcx.research.study.planning.by_model import PlanFacts, plan_by_model
from tcx.research.study.planning.plan import plan_as_stated, plan_by_rules


@contextmanager
def quiet_libraries() -> Iterator[None]:
    """They warn of what the verification judges for itself, such as a fit that did not settle."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def run_study(session: Session, yes: bool, excused: Sequence[str] = ()) -> None:
    """`excused` names the parts to set aside, as soon as the analysis has found them."""
    if session.state.status("stage_1_analysis") == "complete":
        decisions.excuse(session, excused)
    decisions.reopen_outdated(session)
    while (stage := session.state.next_stage) or session.state.awaiting:
        if session.state.awaiting is None and stage:
            _run_stage(session, stage)
            decisions.excuse(session, excused if stage == "stage_1_analysis" else ())
        elif yes:
            decisions.approve(session)
        elif error := decisions.obstacle(session):
            raise error
        elif session.state.awaiting == "stage_3_5_review":
            fix = "rework them with `tcx study approve`, or take it as it is with `--accept`"
            raise decisions.failed_review(session.review(), fix)
        else:
            return


def rewrite_paper(session: Session, template: Template | None) -> None:
    _guard(session, "stage_4_paper")
    if template:
        session.study = session.study.model_copy(update={"template": template})
        session.workspace.save(STUDY, session.study)
    _run_stage(session, "stage_4_paper")


def _guard(session: Session, stage: Stage) -> None:
    session.guard(stage)
    if stage == "stage_4_paper":
        decisions.require_standing_review(session)


def _run_stage(session: Session, stage: Stage) -> None:
    _guard(session, stage)
    session.change(None, None, **{stage: "running", "awaiting": None})
    session.outside.progress(f"{STAGE_NAMES[stage]}")
    with quiet_libraries():
        _WORK[stage](session)


def _analyse(session: Session) -> None:
    data = list(map(profile, whole_tables(session.datasets)))
    sources = list(map(session.workspace.path, session.input_files))
    analysis = analyse(session.study, session.problem(), data, session.consultant(), sources)
    digests = session.digests(session.input_files)
    _keep(session, ANALYSIS, analysis.model_copy(update={"input_digests": digests}))
    session.change(
        "feat(s1): problem analysis complete",
        stage_1_analysis="complete",
        awaiting="stage_1_analysis",
    )


def _plan(session: Session) -> None:
    study, analysis, datasets = session.study, session.analysis(), session.datasets
    parts = tuple(part.id for part in analysis.parts)
    if study.stated_tasks:
        if unknown := sorted({p for task in study.stated_tasks for p in task.addresses} - {*parts}):
            fix = f"state the tasks again with `tcx study revise`; the parts are {', '.join(parts)}"
            raise InputError(f"A task addresses {unknown[0]}, which the problem lacks.", fix)
        plan = plan_as_stated(study.stated_tasks, analysis.parts, datasets)
    else:
        files = tuple(session.workspace.path(name).resolve() for name in study.data_files)
        facts = PlanFacts(session.problem(), parts, files, study.conventions, session.allow_code)
        consultant = session.consultant()
        theirs = plan_by_model(consultant, analysis, facts, datasets, session.state.objections)
        plan = theirs or plan_by_rules(analysis.parts, datasets)
        plan = plan.model_copy(update={"warnings": (*plan.warnings, *consultant.warnings)})
    _keep(session, MODELING, plan)
    session.change(
        "feat(s2): modeling and decomposition complete",
        stage_2_modeling="complete",
        stage_3_tasks={str(task.id): "pending" for task in plan.tasks},
        awaiting="stage_2_modeling",
    )


def _keep(session: Session, name: str, made: Analysis | Modeling) -> None:
    session.workspace.refuse_newer(name)
    set_aside(session.workspace, [name])
    session.workspace.save(name, made)
    session.warn(made.warnings)
    if (last := decisions.critique_of(made)) and TOLERABLE <= last.score < GOOD:
        session.warn([f"{name} scores only {last.score:g}. {' '.join(last.issues)}"])


def _write(session: Session) -> None:
    write_paper(session)
    session.change("feat(s4): paper generated", stage_4_paper="complete", awaiting="stage_4_paper")


_WORK: dict[Stage, Callable[[Session], None]] = {
    "stage_1_analysis": _analyse,
    "stage_2_modeling": _plan,
    "stage_3_solving": solve_tasks,
    "stage_3_5_review": review_study,
    "stage_4_paper": _write,
}
