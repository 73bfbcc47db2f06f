"""Stage 2: plan tasks for the problem's parts, and say which parts have none."""

from collections.abc import Iterator, Mapping, Sequence

from tcx.research.study.data.dataset import Dataset
from tcx.research.study.files import Author, Critique, Modeling, Part, Unaddressed
from tcx.research.study.methods.common.interface import Job, RefusedError
from tcx.research.study.methods.common.terms import parse_formula
from tcx.research.study.methods.forecast import request_of
from tcx.research.study.methods.registry import method
from tcx.research.study.planning.graph import dag_order, with_sensitivity
from tcx.research.study.planning.rules import recognised
from tcx.research.study.planning.stated import refusal
from tcx.research.study.task import CODE, SENSITIVITY, Task

_UNRECOGNISED = "No rule recognises it."


def plan_by_rules(parts: Sequence[Part], datasets: Mapping[str, Dataset]) -> Modeling:
    """A part is planned whole or not at all. Parts that need the same task share it."""
    tasks: dict[str, Task] = {}
    reasons = {}
    for part in parts:
        found = recognised(part.text, datasets)
        refused = next(filter(None, (refusal(task, datasets) for task in found)), None)
        reasons[part.id] = refused or _UNRECOGNISED
        for task in () if refused else found:
            key = task.model_dump_json()
            same = tasks.get(key, task.model_copy(update={"id": len(tasks) + 1}))
            tasks[key] = same.model_copy(update={"addresses": (*same.addresses, part.id)})
    return finished(list(tasks.values()), reasons, parts, datasets, "rules")


def plan_as_stated(
    stated: Sequence[Task], parts: Sequence[Part], datasets: Mapping[str, Dataset]
) -> Modeling:
    asked = {part.id: recognised(part.text, datasets) for part in parts}
    tasks = [_credited(task, parts, asked, datasets) for task in stated]
    reasons = dict.fromkeys(asked, "No stated task is known to answer it.")
    return finished(tasks, reasons, parts, datasets, "user")


def finished(
    tasks: Sequence[Task],
    reasons: Mapping[str, str],
    parts: Sequence[Part],
    datasets: Mapping[str, Dataset],
    author: Author,
    critiques: Sequence[Critique] = (),
) -> Modeling:
    """The score is the share of the parts that have a task, or the critic's if that is lower."""
    tasks = with_sensitivity(tasks)
    addressed = {part for task in tasks for part in task.addresses}
    left = [Unaddressed(part=p.id, reason=reasons[p.id]) for p in parts if p.id not in addressed]
    share = round(100 * (1 - len(left) / len(parts)), 1)
    issues = tuple(f"{one.part} is not addressed. {one.reason}" for one in left)
    return Modeling(
        tasks=tuple(tasks),
        dag_order=dag_order(tasks),
        unaddressed=tuple(left),
        score=min(share, critiques[-1].score) if critiques else share,
        critique=(Critique(score=share, issues=issues), *critiques),
        written_by=author,
        warnings=tuple(_shared_columns(tasks, datasets)),
    )


def _shared_columns(tasks: Sequence[Task], datasets: Mapping[str, Dataset]) -> Iterator[str]:
    for task in tasks:
        owners = [one for one in datasets.values() if task.column in one.frame.columns]
        if not task.dataset and len(owners) > 1 and not owners[0].sources:
            yield (
                f"Several tables have {task.column!r}, and task {task.id} uses only "
                f"{owners[0].name}. Choose with the task's `dataset`, or start with --stack."
            )


def _credited(
    task: Task,
    parts: Sequence[Part],
    asked: Mapping[str, list[Task]],
    datasets: Mapping[str, Dataset],
) -> Task:
    """Without `addresses`, a task answers the parts for which the rules would plan its like."""
    if task.kind == "forecast":
        wanted = [one for own in asked.values() for one in own if _is_alike(task, one, datasets)]
        task = _far_enough(task, wanted, datasets)
    found = [part.id for part in parts if f"“{task.title}”" in part.text] or [
        part
        for part, own in asked.items()
        if any(_is_alike(task, one, datasets) and _reaches(task, one, datasets) for one in own)
    ]
    if len(parts) == 1 and not found and task.kind not in ("describe", SENSITIVITY):
        # The user knows best what answers a lone question, unless it clearly asks for another.
        own = asked[parts[0].id]
        is_related = task.kind == CODE or any(
            method(one.kind).domain == method(task.kind).domain == "Prediction"
            and not _is_same_sort(task, one)
            for one in own
        )
        found = [parts[0].id] * (not own or is_related)
    return task.model_copy(update={"addresses": task.addresses or tuple(found)})


def _is_same_sort(task: Task, other: Task) -> bool:
    if CODE in (task.kind, other.kind):
        return False
    sorts = {method(one.kind).subdomain for one in (task, other)}
    return task.kind == other.kind or (len(sorts) == 1 and sorts != {"Inference"})


def _is_alike(task: Task, wanted: Task, datasets: Mapping[str, Dataset]) -> bool:
    if len({task.column, wanted.column} - {None}) > 1:
        return False
    if not {task.kind, wanted.kind} <= {"effect", "compare"}:
        return _is_same_sort(task, wanted)
    (exposures, terms), (asked, needed) = (_roles(one, datasets) for one in (task, wanted))
    return asked <= exposures and needed <= terms


def _roles(task: Task, datasets: Mapping[str, Dataset]) -> tuple[set[str], set[str]]:
    """Return the columns whose effects it estimates, and all that it models with."""
    if task.kind == "compare":
        return {str(task.options.get("by"))}, {str(task.options.get("by"))}
    columns = [name for one in datasets.values() for name in one.frame.columns]
    names = [term[0].column for term in parse_formula(task.options["formula"], columns)[1]]
    stated = task.options.get("of") or names[:1]
    return {n.strip() for n in (stated.split(",") if isinstance(stated, str) else stated)}, {*names}


def _reach(task: Task, options: Mapping[str, object], datasets: Mapping[str, Dataset]) -> int:
    """Return how many periods a forecast would look ahead with these options, or 0."""
    rest = {name: value for name, value in task.options.items() if name not in ("horizon", "until")}
    try:
        return request_of(
            Job(task.model_copy(update={"options": rest | dict(options)}), datasets)
        ).horizon
    except RefusedError:
        return 0


def _far_enough(task: Task, wanted: list[Task], datasets: Mapping[str, Dataset]) -> Task:
    """A forecast without a horizon of its own takes the longest that is asked for."""
    options = [one.options for one in wanted if _reach(task, one.options, datasets)]
    if not options or {"horizon", "until"} & {*task.options}:
        return task
    furthest = max(options, key=lambda one: _reach(task, one, datasets))
    return task.model_copy(update={"options": furthest | task.options})


def _reaches(task: Task, wanted: Task, datasets: Mapping[str, Dataset]) -> bool:
    if task.kind != "forecast" or not wanted.options:
        return True
    return 0 < _reach(task, wanted.options, datasets) <= _reach(task, task.options, datasets)
