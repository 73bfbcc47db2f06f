"""Stage 2: draft a plan, then critique and revise it."""

from collections.abc import Mapping

from tcx.research.consultant import Consultant
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.files import Analysis, Author, Critique, Modeling, Study, Unaddressed
from tcx.research.study.planning import with_model
from tcx.research.study.planning.by_rules import draft_plan
from tcx.research.study.planning.crediting import credited
from tcx.research.study.planning.critique import judge, mend, open_parts
from tcx.research.study.planning.draft import Draft
from tcx.research.study.planning.graph import dag_order
from tcx.research.study.planning.thresholds import MOST_ROUNDS
from tcx.research.study.task import Task


def make_plan(
    study: Study,
    problem: str,
    analysis: Analysis,
    datasets: Mapping[str, Dataset],
    consultant: Consultant,
    allow_code: bool,
) -> Modeling:
    own = draft_plan(problem, analysis.parts, datasets)
    if study.stated_tasks:
        stated = credited(study.stated_tasks, analysis.parts, own, datasets)
        return _refined(stated, "user", analysis, datasets)
    plan = _refined(own, "rules", analysis, datasets)
    planner = with_model.Planner(consultant, problem, analysis, datasets, allow_code)
    if drafted := planner.draft():
        theirs = _refined(drafted, "model", analysis, datasets, planner)
        if theirs.score >= plan.score:
            plan = theirs
        else:
            consultant.warn("plan", "it addresses less of the problem than the rules' plan")
    return plan.model_copy(update={"warnings": (*plan.warnings, *consultant.warnings)})


def _refined(
    draft: Draft,
    author: Author,
    analysis: Analysis,
    datasets: Mapping[str, Dataset],
    planner: with_model.Planner | None = None,
) -> Modeling:
    """A model may revise its draft once. Rules have the last revision, so that the plan runs."""
    rounds, parts = [], analysis.parts
    for number in range(1, MOST_ROUNDS + 1):
        judged = judge(draft, parts, datasets, author == "user")
        changes: tuple[str, ...] = ()
        if planner and judged.refusals and number == 1 and (again := planner.draft(judged.issues)):
            draft, changes = again, ("The model revised its plan.",)
        elif judged.can_be_mended and number < MOST_ROUNDS:
            draft, changes = mend(draft, judged, parts, datasets)
        rounds.append(Critique(score=judged.score, issues=judged.issues, revisions=changes))
        if not judged.can_be_mended:
            break
    return Modeling(
        tasks=tuple(draft.tasks),
        dag_order=dag_order(draft.tasks),
        unaddressed=tuple(
            Unaddressed(part=part, reason=draft.reasons[part]) for part in open_parts(draft, parts)
        ),
        score=rounds[-1].score,
        critique=tuple(rounds),
        written_by=author,
        warnings=tuple(filter(None, (_shared_column(task, datasets) for task in draft.tasks))),
    )


def _shared_column(task: Task, datasets: Mapping[str, Dataset]) -> str | None:
    owners = [name for name, dataset in datasets.items() if task.column in dataset.frame.columns]
    if task.dataset or len(owners) < 2:
        return None
    return (
        f"Several tables have {task.column!r}, and task {task.id} uses only {owners[0]}. Join them "
        "in one file, or choose with the task's `dataset`."
    )
