"""The review: checks in six dimensions, and the total that follows from them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tcx.research.study.files import (
    Analysis,
    Dimension,
    KnownIssue,
    Modeling,
    Review,
    TaskResult,
    chart_file,
    script_file,
)
from tcx.research.study.methods.common.results import holds, should_hold
from tcx.research.study.planning.graph import ends_in_sensitivity, with_dependents
from tcx.research.study.prose import names_in
from tcx.research.study.review.consistency import drifted_inputs, scale_conflicts
from tcx.research.study.review.validation import first_difference, form_faults
from tcx.research.study.task import SENSITIVITY, Check, Task

PASS_MARK = 80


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


def review(material: Material, iteration: int, known_issues: tuple[KnownIssue, ...]) -> Review:
    dimensions = tuple(
        _scored(name, out_of, checks, material) for name, (out_of, checks) in _DIMENSIONS.items()
    )
    failed = [check for one in dimensions for check in one.checks if not check.passed]
    major = [check for check in failed if check.severity == "major"]
    total = round(sum(one.score for one in dimensions), 1)
    passed = total >= PASS_MARK and not major
    at_fault = {check.task for check in major or failed if check.task}
    # Solving again cannot mend a fault of the plan or the data.
    can_rework = not passed and all(check.task for check in major)
    return Review(
        iteration=iteration,
        dimensions=dimensions,
        total=total,
        passed=passed,
        rework_list=tuple(sorted(with_dependents(at_fault, material.plan.tasks))) * can_rework,
        known_issues=known_issues,
        verification=dict(material.verification),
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
    drifted, conflicts = (
        list(drifted_inputs(task.id, documents, [])),
        list(scale_conflicts(task.id, documents)),
    )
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
    solved = [one for one in material.plan.tasks if material.stored[one.id].execution_success]
    if task is None:
        named = {one.part for one in material.plan.unaddressed}
        planned = {part for one in material.plan.tasks for part in one.addresses}
        silent = [part.id for part in material.analysis.parts if part.id not in named | planned]
        yield holds(
            "Every part is planned for, or named as not addressed", not silent, ", ".join(silent)
        )
        for part in material.analysis.parts:
            is_answered = any(part.id in one.addresses for one in solved)
            yield should_hold(f"{part.id} is answered", is_answered, part.text[:80])
    elif task.kind != SENSITIVITY:
        varied = {
            used.task
            for one in solved
            if one.kind == SENSITIVITY
            for used in material.stored[one.id].inputs
        }
        yield should_hold("The sensitivity task covers it", task.id in varied, task.title)


def _coherence(material: Material, task: Task | None) -> Iterator[Check]:
    if task is None:
        fix = "if not, run `tcx study revise`"
        yield holds("The problem and data are those analysed", material.are_data_unchanged, fix)
        yield holds(
            "The plan ends in a sensitivity task", ends_in_sensitivity(material.plan.tasks), fix
        )
        has_work = any(one.kind != SENSITIVITY for one in material.plan.tasks)
        yield holds("The plan computes something", has_work, fix)
        return
    stored = material.stored[task.id]
    faults = form_faults(stored)
    yield holds("Every number in the text is a computed metric", not faults, "; ".join(faults[:3]))
    yield should_hold(
        "The conclusion gives a number", names_in(stored.headline) & {*stored.metrics}, ""
    )
    yield should_hold("The limits are stated", stored.limits, "")


def _evidence(material: Material, task: Task | None) -> Iterator[Check]:
    if task is not None:
        checks, script = material.verification[task.id], script_file(task.id)
        yield holds("A script reruns it", material.read(script), script)
        yield should_hold("It was verified by another route", checks, f"{len(checks)} checks")
        yield from (check for check in checks if check.severity == "minor")


def _figures(material: Material, task: Task | None) -> Iterator[Check]:
    if task is None:
        return
    charts = material.stored[task.id].charts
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
        is_labelled = (
            chart.caption and chart.x_label and (chart.y_label or chart.tornado_base is not None)
        )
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
