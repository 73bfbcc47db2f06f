"""What the paper says. Every number of a result is filled in from its task's metrics."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tcx.research.reading.stored import ListedPaper
from tcx.research.study.files import Analysis, DataProfile, Modeling, Review, Study, TaskResult
from tcx.research.study.methods.common.interface import Method
from tcx.research.study.methods.common.results import NO_VALUE
from tcx.research.study.methods.registry import all_methods
from tcx.research.study.paper.tex import Grid, Tex
from tcx.research.study.prose import UnknownNameError, fill, number_text
from tcx.research.study.task import SENSITIVITY, Chart, Check, Metric, Table

_MOST_COLUMNS, _MOST_AUTHORS = 30, 3


@dataclass(frozen=True, slots=True)
class Figure:
    file: Tex
    caption: str
    chart: Chart


@dataclass(frozen=True, slots=True)
class Section:
    result: TaskResult
    headline: str
    approach: list[str]
    findings: list[str]
    limits: list[str]
    tables: list[Grid]
    figures: list[Figure]


@dataclass(frozen=True, slots=True)
class Paper:
    study: Study
    analysis: Analysis
    review: Review
    # Each part of the problem, and what became of it.
    parts: list[tuple[str, str, str]]
    data: list[tuple[str, Grid]]
    assumptions: list[str]
    methods: list[Method]
    results: list[Section]
    sensitivity: list[Section]
    abstract: list[str]
    limits: list[str]
    scores: Grid
    references: list[str]


def compose(
    study: Study,
    analysis: Analysis,
    plan: Modeling,
    results: Sequence[TaskResult],
    review: Review,
    papers: Sequence[ListedPaper],
) -> Paper:
    solved = [_section(one) for one in results if one.execution_success]
    own = [one for one in solved if one.result.task.kind != SENSITIVITY]
    by_key = {one.key: one for one in all_methods()}
    kinds = dict.fromkeys(one.result.task.kind for one in solved)
    methods = [by_key[kind] for kind in kinds if kind in by_key]
    parts = [(part.id, part.text, _fate(part.id, plan, results)) for part in analysis.parts]
    answered = {part for one in solved for part in one.result.task.addresses}
    # A description is background, so the other results lead.
    leading = sorted(solved, key=lambda one: (one not in own, one.result.task.kind == "describe"))
    abstract = [one.headline for one in leading]
    if left := [part.id for part in analysis.parts if part.id not in answered]:
        abstract.append(f"Parts of the problem that are not addressed: {', '.join(left)}.")
    if not review.passed:
        abstract.insert(0, "This study failed its review, and was accepted as it is: see Limits.")
    failures = [
        f"Task {one.task.id} failed: {one.error}" for one in results if not one.execution_success
    ]
    return Paper(
        study=study,
        analysis=analysis,
        review=review,
        parts=parts,
        data=[(_data_sentence(table), _data_grid(table)) for table in analysis.data],
        assumptions=_distinct(
            [*analysis.assumptions, *(a for one in methods for a in one.assumptions)]
        ),
        methods=methods,
        results=own,
        sensitivity=[one for one in solved if one not in own],
        abstract=abstract,
        limits=_distinct(
            [*failures, *_wrong(review), *(text for one in solved for text in one.limits)]
        ),
        scores=_score_grid(review),
        references=[_reference(paper) for paper in papers if not paper.retracted],
    )


def _section(result: TaskResult) -> Section:
    def said(texts: Iterable[str]) -> list[str]:
        """Under an accepted review, a sentence may lack its number. It is then left out."""
        filled = []
        for text in texts:
            with suppress(UnknownNameError):
                filled.append(fill(text, result.metrics, result.labels))
        return filled

    def cell(one: Metric | str) -> str:
        if isinstance(one, str):
            return one
        value = result.metrics.get(one.metric)
        return NO_VALUE if value is None else number_text(value, one.format)

    def grid(table: Table) -> Grid:
        is_numeric = [
            any(isinstance(one, Metric) for one in cells)
            for cells in zip(*table.rows, strict=False)
        ]
        rows = [list(map(cell, row)) for row in table.rows]
        return Grid("".join(said([table.caption])), table.header, rows, is_numeric)

    figures = [
        Figure(
            Tex(f"figures/task_{result.task.id}_{chart.name}.pdf"),
            "".join(said([chart.caption])),
            chart,
        )
        for chart in result.charts
    ]
    prose = (said(texts) for texts in (result.approach, result.findings, result.limits))
    approach, findings, limits = prose
    headline = "".join(said([result.headline]))
    return Section(
        result, headline, approach, findings, limits, list(map(grid, result.tables)), figures
    )


def _fate(part: str, plan: Modeling, results: Sequence[TaskResult]) -> str:
    if tasks := [one for one in results if part in one.task.addresses]:
        said = (f"task {one.task.id}{' (failed)' * (not one.execution_success)}" for one in tasks)
        return f"See {' and '.join(said)}."
    reason = next((one.reason for one in plan.unaddressed if one.part == part), "")
    # Without its advice to the user.
    cause = re.split(r"; |\. ", reason)[0].rstrip(".")
    return f"Not addressed. {cause[:1].upper()}{cause[1:]}{'.' * bool(cause)}"


def _data_sentence(table: DataProfile) -> str:
    said = f"{table.name} has {table.rows:,} rows"
    if table.frequency:
        said += f", by {table.frequency}"
        counts = {"Missing": table.missing_periods, "Repeated": table.repeated_periods}
        said += "".join(f". {word} {table.frequency}s: {n:,}" for word, n in counts.items() if n)
    return " ".join([f"{said}.", *table.notes])


def _data_grid(table: DataProfile) -> Grid:
    def end(value: float | str | None, column: str) -> str:
        if isinstance(value, float):
            return f"{value:g}" if column == table.time_column else number_text(value)
        return value or NO_VALUE

    rows = [
        [
            one.name,
            one.type,
            f"{one.missing:,}",
            f"{one.outliers:,}",
            end(one.minimum, one.name),
            end(one.maximum, one.name),
        ]
        for one in table.columns[:_MOST_COLUMNS]
    ]
    which = "first " * (len(table.columns) > _MOST_COLUMNS)
    header = ("Column", "Type", "Blank", "Outliers", "Least", "Greatest")
    return Grid(f"The {which}columns of {table.name}.", header, rows, [False, False, *[True] * 4])


def _wrong(review: Review) -> list[str]:
    checks: list[Check] = [check for one in review.dimensions for check in one.checks]
    return [
        f"The review found this untrue{f' of task {one.task}' if one.task else ''}: "
        f"“{one.name}” ({one.detail})."
        for one in checks
        if not one.passed and one.severity == "major"
    ]


def _score_grid(review: Review) -> Grid:
    rows = [
        [
            one.name.capitalize(),
            f"{sum(check.passed for check in one.checks)} of {len(one.checks)}",
            f"{one.score:.1f}",
            str(one.out_of),
        ]
        for one in review.dimensions
    ]
    header = ("Dimension", "Checks passed", "Score", "Out of")
    return Grid("The review's scores.", header, rows, [False, True, True, True])


def _reference(paper: ListedPaper) -> str:
    authors = ", ".join(paper.authors[:_MOST_AUTHORS]) + " et al" * (
        len(paper.authors) > _MOST_AUTHORS
    )
    link = f"doi:{paper.doi}" if paper.doi else paper.url
    pieces = (authors, paper.title, paper.venue, paper.year, link)
    return " ".join(str(one) + "." * (str(one)[-1] not in ".?!") for one in pieces if one)


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
