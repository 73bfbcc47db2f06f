"""Describe a table: its columns' levels and spreads, and which of them move together."""

import statistics
from itertools import combinations

import numpy as np
import pandas as pd

from tcx.research.study.methods.common.inputs import column_of, dataset_of, options_of
from tcx.research.study.methods.common.interface import Equation, Job, Method, Options, RefusedError
from tcx.research.study.methods.common.results import Numbers, agreement, histogram, slugs
from tcx.research.study.task import Chart, Check, Series, Solution, Table

_MOST_COLUMNS, _MOST_PAIRS, _FEWEST_TO_CORRELATE = 20, 5, 10
_STATISTICS = {
    "mean": "mean",
    "median": "median",
    "deviation": "std",
    "least": "min",
    "greatest": "max",
}


def _columns(job: Job) -> pd.DataFrame:
    """The task's column comes first. If it names none, the one that varies most for its size."""
    options_of(job, Options)
    dataset = dataset_of(job)
    frame = dataset.frame[dataset.numeric_columns].dropna(axis=1, thresh=2)
    if frame.empty or (job.task.column and column_of(job) not in frame):
        raise RefusedError(f"describe needs a column with two numbers or more in {dataset.name}.")
    main = (
        job.task.column
        or (frame.std() / frame.abs().mean()).fillna(0).mul(frame.nunique()).idxmax()
    )
    return frame[[main, *frame.columns.drop(main)][:_MOST_COLUMNS]]


def _solve(job: Job) -> Solution:
    frame, numbers = _columns(job), Numbers()
    main, names = frame.columns[0], slugs(frame.columns)
    values = frame[main].dropna()
    numbers.add(values_described=len(values), values_missing=len(frame) - len(values))
    numbers.add(**{name: values.agg(how) for name, how in _STATISTICS.items()})
    rows = tuple(
        (
            column,
            *(
                numbers.cell(f"{name}_of_{slug}", frame[column].agg(how))
                for name, how in _STATISTICS.items()
            ),
        )
        for column, slug in names.items()
    )
    header = ("Column", "Mean", "Median", "Std. dev.", "Least", "Greatest")
    tables = [Table(caption="The columns of numbers in {dataset}.", header=header, rows=rows)]
    labels = {"column": main, "dataset": dataset_of(job).name}
    findings = ["The mean of “{column}” is {mean}, with a standard deviation of {deviation}."]
    if pairs := _correlations(frame):
        ranked = tuple(
            (one, other, numbers.cell(f"correlation_{rank}", value, "+.2f"))
            for rank, (one, other, value) in enumerate(pairs, 1)
        )
        header_of_pairs = ("Column", "Column", "Rank correlation")
        caption = "The columns that move together most."
        tables.append(Table(caption=caption, header=header_of_pairs, rows=ranked))
        labels |= {"one": pairs[0][0], "other": pairs[0][1]}
        findings.append(
            "The closest link is between {one} and {other} (rank correlation {correlation_1:+.2f})."
        )
    spread = histogram(values.to_numpy(), "How the values of “{column}” are spread.", main, "Rows")
    return Solution(
        metrics=numbers,
        labels=labels,
        headline="“{column}” runs from {least} to {greatest}, with a median of {median}.",
        approach=("“{column}” has {values_described} values, and {values_missing} blanks.",),
        findings=tuple(findings),
        limits=("A correlation shows no cause: two columns may both follow time, or a third.",)
        * bool(pairs),
        tables=tuple(tables),
        charts=(_over_time(job, main) or spread,),
    )


def _correlations(frame: pd.DataFrame) -> list[tuple[str, str, float]]:
    matrix = frame.corr("spearman", min_periods=_FEWEST_TO_CORRELATE)
    pairs = [(a, b, float(matrix.loc[a, b])) for a, b in combinations(frame.columns, 2)]
    known = [pair for pair in pairs if np.isfinite(pair[2])]
    return sorted(known, key=lambda pair: -round(abs(pair[2]), 9))[:_MOST_PAIRS]


def _over_time(job: Job, column: str) -> Chart | None:
    dataset = dataset_of(job)
    if (time := dataset.time_column) is None or len(dataset.frame) > 5000:
        return None
    known = dataset.frame.dropna(subset=[time, column])
    has_dates = known[time].dtype.kind == "M"
    line = Series(
        label=column,
        style="line" if known[time].is_unique else "points",
        x=[at.isoformat() if has_dates else at for at in known[time]],
        y=known[column].tolist(),
    )
    return Chart(
        name="history",
        caption="“{column}” over time.",
        x_label=time,
        y_label=column,
        series=(line,),
        x_kind="date" if has_dates else "number",
    )


def _verify(job: Job, solution: Solution) -> list[Check]:
    values = _columns(job).iloc[:, 0].dropna().tolist()
    plain = {
        "values_described": len(values),
        "mean": statistics.fmean(values),
        "median": statistics.median(values),
        "deviation": statistics.stdev(values),
        "least": min(values),
        "greatest": max(values),
    }
    slack = 1e-9 * max(map(abs, values))
    return [agreement("The statistics follow from the data", solution, plain, absolute=slack)]


METHOD = Method(
    key="describe",
    domain="Statistics",
    subdomain="Description",
    name="Description",
    summary="Each column of numbers is summarised, and the pairs that move together are ranked.",
    keywords=(
        *("description", "summary statistics", "explore", "correlation", "features of the data"),
        *("描述", "统计特征", "相关性"),
    ),
    assumptions=("A blank cell says nothing about the value that belongs there.",),
    equations=(
        Equation(
            r"\rho = \operatorname{corr}\bigl(\operatorname{rank} x, \operatorname{rank} y\bigr)",
            r"Spearman's $\rho$ compares ranks, so that a few extreme values do not decide it.",
        ),
    ),
    options=Options,
    check=_columns,
    solve=_solve,
    verify=_verify,
    response=lambda job, solution: "a description assumes nothing that could be varied",
)
