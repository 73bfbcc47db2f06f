"""Score a draft plan, and mend what rules can."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tcx.research.study.data.dataset import Dataset
from tcx.research.study.files import Part
from tcx.research.study.planning.draft import NO_METHOD, Draft
from tcx.research.study.planning.graph import (
    ends_in_sensitivity,
    graph_fault,
    with_dependents,
    with_sensitivity,
)
from tcx.research.study.planning.tasks import new_task, refusal
from tcx.research.study.task import SENSITIVITY

_RUNS, _ORDERED, _SENSITIVITY, _ACCOUNTED, _ADDRESSED = 30, 15, 15, 15, 25
_IF_NOTHING_IS_ADDRESSED = 50


@dataclass(frozen=True, slots=True)
class Judgement:
    score: float
    issues: tuple[str, ...]
    # By a task's id.
    refusals: dict[int, str]
    can_be_mended: bool


def open_parts(draft: Draft, parts: Sequence[Part]) -> list[str]:
    addressed = {part for task in draft.tasks for part in task.addresses}
    return [part.id for part in parts if part.id not in addressed]


def judge(
    draft: Draft, parts: Sequence[Part], datasets: Mapping[str, Dataset], is_stated: bool
) -> Judgement:
    tasks, unaddressed = draft.tasks, open_parts(draft, parts)
    refusals = {task.id: reason for task in tasks if (reason := refusal(task, datasets))}
    fault, has_end = graph_fault(tasks), ends_in_sensitivity(tasks)
    silent = [part for part in unaddressed if part not in draft.reasons]
    issues = [f"Task {number} cannot run. {reason}" for number, reason in refusals.items()]
    issues += [fault] if fault else []
    issues += ["The plan does not end in a sensitivity task."] * (not has_end)
    issues += [f"Nothing is said of {', '.join(silent)}."] * bool(silent)
    score = (
        _RUNS * (1 - len(refusals) / max(len(tasks), 1))
        + _ORDERED * (fault is None)
        + _SENSITIVITY * has_end
        + _ACCOUNTED * (1 - len(silent) / len(parts))
        + _ADDRESSED * (1 - len(unaddressed) / len(parts))
    )
    working = [task for task in tasks if task.kind != SENSITIVITY and task.id not in refusals]
    if not any(task.addresses or is_stated for task in working):
        score = min(score, _IF_NOTHING_IS_ADDRESSED)
    named = [
        f"{part} is not addressed. {draft.reasons[part]}"
        for part in unaddressed
        if part not in silent
    ]
    return Judgement(round(score, 1), (*issues, *named), refusals, bool(issues))


def mend(
    draft: Draft, judged: Judgement, parts: Sequence[Part], datasets: Mapping[str, Dataset]
) -> tuple[Draft, tuple[str, ...]]:
    """And what was changed."""
    dropped = with_dependents(
        set(judged.refusals), [t for t in draft.tasks if t.kind != SENSITIVITY]
    )
    reasons = dict.fromkeys((part.id for part in parts), NO_METHOD) | draft.reasons
    for task in draft.tasks:
        if task.id in dropped:
            reason = judged.refusals.get(task.id, "It needs a task that cannot run.")
            reasons |= dict.fromkeys(task.addresses, reason)
    kept = [task for task in draft.tasks if task.id not in dropped]
    changes = [f"Dropped task {number}." for number in sorted(dropped)]
    if not any(task.kind != SENSITIVITY for task in kept):
        fallback = new_task(1, "describe", None, datasets)
        kept += [fallback] * (refusal(fallback, datasets) is None)
    # Ids can close up only where no task refers to another by its number.
    if not any(task.depends_on for task in kept if task.kind != SENSITIVITY):
        kept.sort(key=lambda task: task.kind == SENSITIVITY)
        kept = [task.model_copy(update={"id": n}) for n, task in enumerate(kept, 1)]
    mended = Draft(with_sensitivity(kept), reasons)
    changes += ["Ended the plan in a sensitivity task."] * (not ends_in_sensitivity(draft.tasks))
    changes += [f"Named {part} as not addressed." for part in open_parts(mended, parts)]
    return mended, tuple(changes)
