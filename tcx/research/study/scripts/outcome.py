"""What a script computed, as a solution, and the checks that it allows."""

import math
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, ValidationError, model_validator

from tcx.model.settings import StudySettings
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.methods.common.interface import Job, RefusedError
from tcx.research.study.methods.common.results import Numbers, agreement, holds, should_hold, slugs
from tcx.research.study.prose import numbers_in, prose_faults
from tcx.research.study.scripts.sandbox import run_code
from tcx.research.study.task import Chart, Check, Metric, Series, Solution, Table

_Name = Annotated[str, Field(pattern=r"^[a-z_][a-z0-9_]*$")]
_CHANGES = "with a fifth of the rows left out, the numbers scaled, or a parameter a tenth off"


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Table(_Strict):
    caption: str
    header: list[str] = Field(min_length=1, max_length=12)
    rows: list[list[float | str | None]] = Field(min_length=1, max_length=1000)
    formats: list[str] = []

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        if {*map(len, self.rows), len(self.formats or self.header)} != {len(self.header)}:
            raise ValueError("each row, and `formats`, must be as long as the header")
        return self


class _Series(Series):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        ends = {"band": [self.y_high], "ranges": [self.y_low, self.y_high]}.get(self.style, [])
        if not 0 < len(self.x) <= 5000 or any(len(own) != len(self.x) for own in [self.y, *ends]):
            raise ValueError(
                "x, y, and the ends of a band or of ranges need 1 to 5,000 values each"
            )
        if not all(isinstance(x, str) or math.isfinite(x) for x in self.x):
            raise ValueError("x must be finite")
        return self


class _Chart(_Strict):
    caption: str
    x_label: str
    y_label: str = ""
    series: list[_Series] = Field(min_length=1, max_length=7)

    @model_validator(mode="after")
    def _has_one_direction(self) -> Self:
        if len({one.style == "ranges" for one in self.series}) > 1:
            raise ValueError("ranges cannot share a chart with another style")
        return self

    @property
    def x_kind(self) -> Literal["number", "date", "name"]:
        places = [x for series in self.series for x in series.x]
        if self.series[0].style == "ranges":
            return "name"
        if not any(isinstance(x, str) for x in places):
            return "number"
        try:
            return "date" if all(datetime.fromisoformat(str(x)) for x in places) else "name"
        except ValueError:
            return "name"


class _Result(_Strict):
    metrics: dict[str, FiniteFloat] = Field(min_length=1)
    labels: dict[_Name, str] = {}
    headline: str = ""
    approach: list[str] = []
    findings: list[str] = []
    limits: list[str] = []
    tables: list[_Table] = Field(default=[], max_length=6)
    charts: list[_Chart] = Field(default=[], max_length=4)


class _Outcome(BaseModel):
    result: _Result
    # Whether `solve` gave its metrics and nothing else.
    is_plain: bool
    parameters: dict[str, FiniteFloat]
    # The main metric, with each parameter a tenth lower and higher.
    swings: dict[str, tuple[FiniteFloat | None, FiniteFloat | None]]
    # The metrics that no change of the data or the parameters moved.
    fixed: list[str]
    survives: bool


def solve_script(job: Job, code: str, problem: str, settings: StudySettings) -> Solution:
    earlier = {number: solved.metrics for number, (_, solved) in job.earlier.items()}
    try:
        found = _Outcome.model_validate_json(run_code(code, job.datasets, earlier, settings))
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, one['loc'][1:]))}: {one['msg']}" for one in error.errors()]
        raise RefusedError(f"The script's result cannot be used. {'; '.join(faults[:5])}") from None
    result, is_own = found.result, "script" in job.task.options
    prefix = "code_" * (found.is_plain and not is_own)
    names = {name: f"{prefix}{slug}" for name, slug in slugs(result.metrics).items()}
    names = {name: f"n_{own}" if own[0].isdigit() else own for name, own in names.items()}
    numbers, main = Numbers(), next(iter(result.metrics))
    rows = [
        (name, "result", numbers.cell(names[name], value)) for name, value in result.metrics.items()
    ]
    given = [
        (name, "parameter", numbers.cell(f"parameter_{slug}", found.parameters[name]))
        for name, slug in slugs(found.parameters).items()
    ]
    tables = [_table(one, n, numbers) for n, one in enumerate(result.tables, 1)]
    if rows := rows * (not tables) + given:
        caption, header = "The script's own numbers.", ("Name", "Role", "Value")
        tables.append(Table(caption=caption, header=header, rows=rows))
    solution = Solution(
        metrics=numbers,
        labels={"main": main} | result.labels,
        headline=result.headline or f"The script gives {{{names[main]}}} for {{main}}.",
        approach=(*result.approach,),
        findings=tuple(result.findings),
        limits=tuple(result.limits)
        or ("Nothing checked that the script for {main} models the problem rightly.",),
        tables=tuple(tables),
        charts=tuple(_chart(one, n) for n, one in enumerate(result.charts, 1)),
        details={
            "responds": main not in found.fixed,
            "fixed": found.fixed,
            "survives": found.survives,
            "sensitivity": {
                "metric": names[main],
                "label": f"“{main.replace('_', ' ')}”",
                "base": result.metrics[main],
                "swings": {
                    name.replace("_", " "): list(ends) for name, ends in found.swings.items()
                },
            },
        },
    )
    if faults := list(_text_faults(result, solution, problem, job.datasets)):
        raise RefusedError(" ".join(faults[:8]))
    return solution


def _table(table: _Table, number: int, numbers: Numbers) -> Table:
    """Every number in it becomes a metric."""

    def cell(row: int, column: int, value: float | str | None) -> Metric | str:
        if isinstance(value, str):
            return value
        form = table.formats[column] if table.formats else ""
        name = f"table{number}_row{row + 1}_column{column + 1}"
        return numbers.cell(name, math.nan if value is None else value, form)

    rows = [[cell(r, c, value) for c, value in enumerate(row)] for r, row in enumerate(table.rows)]
    return Table(caption=table.caption, header=tuple(table.header), rows=rows)


def _chart(chart: _Chart, number: int) -> Chart:
    def finite(values: Any) -> list[Any]:
        return [v if v is None or math.isfinite(v) else None for v in values]

    series = [
        Series(
            **dict(one) | {name: finite(getattr(one, name)) for name in ("y", "y_low", "y_high")}
        )
        for one in chart.series
    ]
    is_around_zero = series[0].style == "ranges" and any(
        (low or 0) < 0 for one in series for low in one.y_low
    )
    fields = dict(chart) | {"series": series, "tornado_base": 0 if is_around_zero else None}
    return Chart(name=f"chart{number}", x_kind=chart.x_kind, **fields)


def _text_faults(
    result: _Result, solution: Solution, problem: str, datasets: Mapping[str, Dataset]
) -> Iterator[str]:
    """A number may reach the paper only as a metric, or within a name that the data have."""
    sources = [problem]
    for dataset in datasets.values():
        sources.extend(dataset.frame.columns)
        sources += (
            text for name in dataset.text_columns for text in dataset.frame[name].dropna().unique()
        )
    captions = [one.caption for one in result.tables] + [one.caption for one in result.charts]
    for text in (result.headline, *result.approach, *result.findings, *result.limits, *captions):
        yield from prose_faults(text, solution.metrics, solution.labels, sources)
    known = numbers_in(" ".join(sources))
    # A table's first column names its rows, perhaps by a year or a range.
    cells = [
        cell
        for table in result.tables
        for row in table.rows
        for cell in row[1:]
        if isinstance(cell, str)
    ]
    for text in (*result.labels.values(), *cells):
        if numbers_in(text) - known:
            yield f"The label or cell {text!r} holds a number. Give it as a number."


def verify_script(solution: Solution, again: Solution) -> list[Check]:
    if not again.metrics:
        return [holds("A second process gives the same numbers", False, "it failed")]
    fixed = again.details["fixed"]
    return [
        agreement("A second process gives the same numbers", solution, again.metrics),
        holds(
            "The result is computed, not written into the script",
            again.details["responds"],
            _CHANGES,
        ),
        should_hold(
            "Every metric moves with the inputs",
            not fixed,
            ", ".join(fixed[:8]) or _CHANGES,
        ),
        should_hold("The script runs on other inputs", again.details["survives"], _CHANGES),
    ]
