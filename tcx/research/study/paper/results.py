"""A task's result as readers get it: its prose and tables with the numbers filled in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from tcx.report.csv_files import csv_bytes
from tcx.research.study.files import TaskResult
from tcx.research.study.methods.common.results import NO_VALUE
from tcx.research.study.paper.tex import Grid, Tex
from tcx.research.study.prose import UnknownNameError, fill, number_text
from tcx.research.study.task import Chart, Metric, Table

_MOST_PRINTED = 68


@dataclass(frozen=True, slots=True)
class Figure:
    name: Tex
    file: Tex
    caption: str
    chart: Chart


@dataclass(frozen=True, slots=True)
class Section:
    result: TaskResult
    headline: str
    answers: dict[str, str]
    caveat: str
    approach: list[str]
    findings: list[str]
    limits: list[str]
    # By the names that an argument shows them by: task1.table2, task1.fit.
    tables: dict[str, Grid]
    figures: dict[str, Figure]
    # The tables that are too long to print, as CSV.
    files: dict[str, bytes]


def section_of(result: TaskResult) -> Section:
    def said(text: str) -> str:
        """Under an accepted review, a sentence may lack its number. It is then left out."""
        with suppress(UnknownNameError):
            return fill(text, result.metrics, result.labels)
        return ""

    def all_said(texts: Iterable[str]) -> list[str]:
        return list(filter(None, map(said, texts)))

    def cell(one: Metric | str) -> str:
        if isinstance(one, str):
            return one
        value = result.metrics.get(one.metric)
        return NO_VALUE if value is None else number_text(value, one.format)

    def grid(table: Table, place: int) -> Grid:
        columns = zip(*table.rows, strict=False)
        is_numeric = [any(isinstance(one, Metric) for one in cells) for cells in columns]
        rows = [list(map(cell, row)) for row in table.rows]
        if file := f"tables/task_{number}_{place}.csv" * (len(rows) > _MOST_PRINTED):
            exact = (
                [one if isinstance(one, str) else result.metrics.get(one.metric) for one in row]
                for row in table.rows
            )
            files[file] = csv_bytes(table.header, exact)
        return Grid(
            said(table.caption),
            table.header,
            rows,
            is_numeric,
            Tex(f"task{number}.table{place}"),
            file,
        )

    number, files = result.task.id, dict[str, bytes]()
    tables = [grid(table, place) for place, table in enumerate(result.tables, 1)]
    figures = [
        Figure(Tex(name), Tex(f"figures/task_{number}_{one.name}.pdf"), said(one.caption), one)
        for one in result.charts
        for name in [f"task{number}.{one.name}"]
    ]
    return Section(
        result,
        said(result.headline),
        {name: said(text) for name, text in result.answers.items()},
        said(result.caveat),
        all_said(result.approach),
        all_said(result.findings),
        all_said(result.limits),
        {str(one.name): one for one in tables},
        {str(one.name): one for one in figures},
        files,
    )
