"""Which parts of the problem a user's stated tasks answer."""

from collections.abc import Mapping, Sequence

from tcx.research.study.data.dataset import Dataset
from tcx.research.study.files import Part
from tcx.research.study.methods.common.interface import Job, RefusedError
from tcx.research.study.methods.forecast import request_of
from tcx.research.study.methods.registry import method
from tcx.research.study.planning.draft import Draft
from tcx.research.study.task import CODE, Task


def credited(
    stated: Sequence[Task], parts: Sequence[Part], own: Draft, datasets: Mapping[str, Dataset]
) -> Draft:
    """`own` is the rules' draft. A task answers the parts for which they planned its like."""
    tasks = []
    for task in stated:
        if found := [part.id for part in parts if f"“{task.title}”" in part.text]:
            tasks.append(task.model_copy(update={"addresses": task.addresses or tuple(found)}))
            continue
        alike = [one for one in own.tasks if _is_alike(task, one, is_strict=len(parts) > 1)]
        if task.kind == "forecast":
            task, alike = _far_enough(task, alike, datasets)
        found = [part for one in alike for part in one.addresses]
        # The user knows best what answers a lone question in which the rules see no method.
        if len(parts) == 1 and not own.tasks and task.kind != "describe":
            found = [parts[0].id]
        tasks.append(
            task.model_copy(update={"addresses": task.addresses or tuple(dict.fromkeys(found))})
        )
    unstated = {part: "No stated task does this." for one in own.tasks for part in one.addresses}
    return Draft(tasks, own.reasons | unstated)


def _is_alike(task: Task, other: Task, is_strict: bool) -> bool:
    if task.kind == CODE:
        return not is_strict
    one, another = method(task.kind), method(other.kind)
    is_related = one.subdomain == another.subdomain if is_strict else one.domain == another.domain
    return is_related and len({task.column, other.column} - {None}) < 2


def _far_enough(
    task: Task, alike: list[Task], datasets: Mapping[str, Dataset]
) -> tuple[Task, list[Task]]:
    """Without a horizon of its own, it takes the longest that is asked for."""

    def reach(options: Mapping[str, object]) -> int:
        rest = {
            name: value for name, value in task.options.items() if name not in ("horizon", "until")
        }
        try:
            return request_of(
                Job(task.model_copy(update={"options": rest | dict(options)}), datasets)
            ).horizon
        except RefusedError:
            return 0

    asked = [one.options for one in alike if one.kind == "forecast" and one.options]
    if (
        asked
        and not {"horizon", "until"} & {*task.options}
        and reach(furthest := max(asked, key=reach))
    ):
        task = task.model_copy(update={"options": furthest | task.options})
    return task, [
        one
        for one in alike
        if one.options not in asked or 0 < reach(one.options) <= reach(task.options)
    ]
