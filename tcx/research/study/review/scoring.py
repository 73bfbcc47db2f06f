"""The review: checks in six dimensions, and the total that follows from them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tcx.research.study.files import (
    ONLY_COMPUTING,
    Analysis,
    Dimension,
    KnownIssue,
    Modeling,
    Opinion,
    Part,
    Review,
    TaskResult,
    chart_file,
    script_file,
)
from tcx.research.study.methods.common.results import holds, should_hold
from tcx.research.study.planning.graph import ends_in_sensitivity, with_dependents
from tcx.research.study.planning.problem import cut
from tcx.research.study.prose import names_in
from tcx.research.study.review.consistency import drifted_inputs, scale_conflicts
from tcx.research.study.review.validation import first_difference, form_faults
from tcx.research.study.task import CODE, SENSITIVITY, Check, Task

PASS_MARK = 80
_UNOPPOSED = "The reviewer has no objection"


@dataclass(frozen=True, slots=True)
class Material:
    analysis: Analysis
    plan: Modeling
    # By task. A stored result that cannot be read stands here as a failed one.
    stored: Mapping[int, TaskResult]
    # Each task solved anew, and the stored result verified anew.
    fresh: Mapping[int, TaskResult]
    verification: Mapping[int, list[Check]]
    are_data_unchanged: bool
    read: Callable[[str], bytes]
    opinion: Opinion | None = None


def review(material: Material, iteration: int, known_issues: tuple[KnownIssue, ...]) -> Review:
    dimensions = tuple(
        _scored(name, out_of, checks, material) for name, (out_of, checks) in _DIMENSIONS.items()
    )
    failed = [check for one in dimensions for check in one.checks if not check.passed]
    major = [check for check in failed if check.severity == "major"]
    total = round(sum(one.score for one in dimensions), 1)
    passed = total >= PASS_MARK and not major
    at_fault = {check.task for check in major or failed if check.task}
    # Solving again cannot mend a fault of the plan or the data, nor a method that does not suit.
    rewritable = {t.id for t in material.plan.tasks if t.kind == CODE and "script" not in t.options}
    can_rework = not passed and all(
        check.task and (check.name != _UNOPPOSED or check.task in rewritable) for check in major
    )
    return Review(
        iteration=iteration,
        dimensions=dimensions,
        total=total,
        passed=passed,
        vouches_for=_vouches_for(material.opinion),
        opinion=material.opinion,
        rework_list=tuple(sorted(with_dependents(at_fault, material.plan.tasks))) * can_rework,
        known_issues=known_issues,
        verification=dict(material.verification),
    )


def _vouches_for(opinion: Opinion | None) -> str:
    if opinion is None:
        return ONLY_COMPUTING
    who = "an agent" if opinion.by == "agent" else "a language model"
    who += f" ({opinion.name})" * (opinion.name != opinion.by)
    return (
        f"The score vouches for the computing, and {who} judged whether the models answer the "
        "problem. That reviewer may also have been the author."
    )


Checks = Callable[[Material, Task | None], Iterator[Check]]


def _scored(name: str, out_of: int, make: Checks, material: Material) -> Dimension:
    """By the share of its checks that pass. A failed major one costs the whole dimension."""
    checks = list(make(material, None)) + [
        check.model_copy(update={"task": task.id})
        for task in material.plan.tasks
        for check in make(material, task)
    ]
    share = sum(check.passed for check in checks) / max(len(checks), 1)
    is_wrong = any(not check.passed and check.severity == "major" for check in checks)
    return Dimension(
        name=name,
        score=round(0 if is_wrong else out_of * share, 1),
        out_of=out_of,
        checks=tuple(checks),
    )


def _consistency(material: Material, task: Task | None) -> Iterator[Check]:
    if task is None:
        return
    documents = {
        n: one.model_dump(include={"task", "metrics", "inputs"})
        for n, one in material.stored.items()
    }
    drifted = list(drifted_inputs(task.id, documents, []))
    conflicts = list(scale_conflicts(task.id, documents))
    yield holds(
        "The result is that of the planned task", material.stored[task.id].task == task, task.title
    )
    yield holds(
        "Values taken from other tasks are theirs, within 5%", not drifted, " ".join(drifted)
    )
    yield should_hold("No metric is ten times its namesake", not conflicts, " ".join(conflicts[:3]))


def _credibility(material: Material, task: Task | None) -> Iterator[Check]:
    if task is None:
        return
    stored, fresh = material.stored[task.id], material.fresh[task.id]
    yield holds("The task ran", stored.execution_success, stored.error or "")
    if stored.execution_success:
        difference = fresh.error or first_difference(stored, fresh)
        yield holds("Solving it again gives the same result", not difference, difference or "")
        yield from (check for check in material.verification[task.id] if check.severity == "major")


def _coverage(material: Material, task: Task | None) -> Iterator[Check]:
    if task is None:
        yield from (_part_check(material, part) for part in material.analysis.parts)
    elif task.kind != SENSITIVITY:
        is_covered = any(
            f"task{task.id}_base" in one.metrics or f"task{task.id}_reason" in one.labels
            for one in material.stored.values()
            if one.task.kind == SENSITIVITY
        )
        yield should_hold("Its sensitivity is given, or why it has none", is_covered, task.title)


def _part_check(material: Material, part: Part) -> Check:
    name = f"{part.id} is answered"
    tasks = [task for task in material.plan.tasks if part.id in task.addresses]
    if part.set_aside is not None:
        return should_hold(name, False, "the user set it aside")
    if objection := material.opinion and material.opinion.unanswered.get(part.id):
        return holds(name, False, f"the reviewer says: {objection}")
    # A sensitivity task that varied nothing answers nothing.
    results = [material.stored[task.id] for task in tasks]
    failed = [one for one in results if not one.execution_success]
    is_answered = any(one.task.kind != SENSITIVITY or one.inputs for one in results) and not failed
    own = holds(name, is_answered, cut(part.text, 80))
    return own.model_copy(update={"task": failed[0].task.id if failed else None})


def _objections(material: Material, task: Task | None) -> Iterator[Check]:
    for one in material.opinion.objections if material.opinion else ():
        if one.task == (task and task.id):
            yield Check(name=_UNOPPOSED, passed=False, severity=one.severity, detail=one.text)


def _coherence(material: Material, task: Task | None) -> Iterator[Check]:
    yield from _objections(material, task)
    if task is None:
        fix = "if not, run `tcx study revise`"
        yield holds("The problem and data are those analysed", material.are_data_unchanged, fix)
        yield holds(
            "The plan ends in a sensitivity task", ends_in_sensitivity(material.plan.tasks), fix
        )
        planned = {part for one in material.plan.tasks for part in one.addresses}
        is_begun = any(p.id in planned and p.set_aside is None for p in material.analysis.parts)
        yield holds(
            "The study answers some part of the problem", is_begun, "state a task that does"
        )
        return
    stored = material.stored[task.id]
    faults = form_faults(stored)
    yield holds("Every number in the text is a computed metric", not faults, "; ".join(faults[:3]))
    if task.kind != SENSITIVITY:
        yield should_hold(
            "The conclusion gives a number", names_in(stored.headline) & {*stored.metrics}, ""
        )
        yield should_hold("The limits are stated", stored.limits, "")


def _evidence(material: Material, task: Task | None) -> Iterator[Check]:
    if task is not None:
        checks, script = material.verification[task.id], script_file(task.id)
        yield holds("A script reruns it", material.read(script), script)
        if task.kind != SENSITIVITY:
            yield should_hold("It was verified by another route", checks, f"{len(checks)} checks")
        yield from (check for check in checks if check.severity == "minor")


def _figures(material: Material, task: Task | None) -> Iterator[Check]:
    if task is None:
        return
    charts = material.stored[task.id].charts
    if task.kind != SENSITIVITY:
        yield should_hold("It has a chart", charts, "")
    for chart in charts:
        file = chart_file(task.id, chart.name)
        picture = material.read(file)
        yield holds(
            "The chart's file is whole",
            picture.startswith(b"\x89PNG") and b"IEND" in picture[-12:],
            file,
        )
        has_values = any(value is not None for series in chart.series for value in series.y)
        is_labelled = chart.caption and chart.x_label and (chart.y_label or chart.x_kind == "name")
        yield should_hold(
            "The chart has values, labels and a caption", has_values and is_labelled, file
        )


_DIMENSIONS: dict[str, tuple[int, Checks]] = {
    "consistency": (20, _consistency),
    "numerical credibility": (20, _credibility),
    "coverage": (20, _coverage),
    "coherence": (15, _coherence),
    "evidence": (15, _evidence),
    "figures": (10, _figures),
}
