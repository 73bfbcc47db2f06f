"""A job's dataset, columns and options, or the reason why it has none."""

import re
from collections.abc import Iterable
from typing import TypeVar

import numpy as np
import pandas as pd
from pydantic import ValidationError

from tcx.inputs.validation import nearest
from tcx.research.study.data.cells import shown
from tcx.research.study.data.dataset import Dataset, is_category
from tcx.research.study.methods.common.interface import Job, Options, RefusedError

Chosen = TypeVar("Chosen", bound=Options)
_MOST_CHOICES = 50
_IDENTIFIER = re.compile(r"(?:.*[ _])?id|index|no\.?|#|序号|编号", re.IGNORECASE)
_NO = ("0", "no", "n", "false", "f", "none", "control", "否")


class RowOptions(Options):
    where: dict[str, float | str] = {}
    """Use only the rows with these values, such as {product: A}."""


def options_of(job: Job, shape: type[Chosen]) -> Chosen:
    try:
        return shape.model_validate(job.task.options)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"]))
        if first["type"] == "missing":
            problem = f"needs the option `{name}`; see `tcx study methods {job.task.kind}`"
        elif first["type"] == "extra_forbidden":
            problem = f"has no option `{name}`; {choices(name, shape.model_fields)}"
        else:
            where = f"the option `{name}`" if name else "these options"
            problem = f"cannot use {where}: {first['msg'].removeprefix('Value error, ')}"
        raise RefusedError(f"{job.task.kind} {problem}.") from None


def dataset_of(job: Job) -> Dataset:
    """The one that the task names, else the first that has its column."""
    if not job.datasets:
        raise RefusedError(f"{job.task.kind} needs data; give a file with --data.")
    if (name := job.task.dataset) is not None:
        if name not in job.datasets:
            raise RefusedError(f"There is no dataset {name!r}; {choices(name, job.datasets)}.")
        return job.datasets[name]
    datasets = list(job.datasets.values())
    return next((one for one in datasets if job.task.column in one.frame.columns), datasets[0])


def require_column(dataset: Dataset, name: str, *, numeric: bool = False) -> str:
    if name not in dataset.frame.columns:
        others = choices(name, dataset.frame.columns)
        raise RefusedError(f"{dataset.name} has no column {name!r}; {others}.")
    if numeric and dataset.frame[name].dtype.kind not in "fiu":
        others = ", ".join(dataset.numeric_columns) or "none"
        raise RefusedError(f"{name!r} does not hold numbers; the columns that do: {others}.")
    return name


def column_of(job: Job, *, numeric: bool = True) -> str:
    """The one that the task names, else the dataset's only column of numbers."""
    dataset = dataset_of(job)
    if job.task.column is not None:
        return require_column(dataset, job.task.column, numeric=numeric)
    if len(candidates := dataset.numeric_columns) == 1:
        return candidates[0]
    kind = job.task.kind
    raise RefusedError(f"{kind} needs a column; name one, as in --task {kind}:COLUMN.")


def rows_with(cells: pd.Series, wanted: float | str) -> pd.Series:
    """Compared as written, so that the 1 of a flag finds the number."""
    written = cells.dropna().map(shown).reindex(cells.index)
    if not (found := written == shown(wanted)).any():
        others = choices(shown(wanted), written.dropna().unique()[:_MOST_CHOICES])
        raise RefusedError(f"No row has {shown(wanted)!r} for {cells.name!r}; {others}.")
    return found


def rows_of(job: Job, options: RowOptions) -> pd.DataFrame:
    dataset = dataset_of(job)
    frame = dataset.frame
    for name, wanted in options.where.items():
        frame = frame[rows_with(frame[require_column(dataset, name)], wanted)]
    return frame


def as_event(cells: pd.Series, stated: str | None) -> tuple[pd.Series, str | None]:
    """Return a column of two values as 0 and 1, with the one that is 1; other numbers unchanged."""
    if stated is None and cells.nunique() == 2:
        stated = shown(max(cells.unique(), key=lambda one: (shown(one).lower() not in _NO, one)))
    if stated is not None:
        return rows_with(cells, stated).astype(float), stated
    if cells.dtype.kind != "f":
        raise RefusedError(
            f"{cells.name!r} holds neither numbers nor two values; name one of its values with "
            "event=, or use classification."
        )
    return cells, None


def usual_features(dataset: Dataset) -> list[str]:
    """Return every column but the time of a series, free text, row ids and those mostly blank."""
    return [
        name
        for name, cells in dataset.frame.items()
        if (name != dataset.time_column or dataset.has_year_as_feature)
        and cells.count() >= len(cells) / 2
        and cells.nunique() > 1
        and cells.dtype.kind != "M"
        and (not _counts_rows(name, cells) if cells.dtype.kind == "f" else is_category(cells))
    ]


def _counts_rows(name: str, cells: pd.Series) -> bool:
    is_count = len(cells) > 9 and (cells.diff().dropna() == 1).all()
    is_named = _IDENTIFIER.fullmatch(name) or (is_count and re.search("number|column", name, re.I))
    return bool(is_named and cells.is_unique)


def row_names(dataset: Dataset) -> list[str]:
    """From the first column of text that names each row once, else the rows' numbers."""
    for name in dataset.text_columns:
        if (cells := dataset.frame[name]).is_unique and cells.notna().all():
            return list(cells)
    return [f"row {number}" for number in range(1, len(dataset.frame) + 1)]


def complete_column(dataset: Dataset, name: str) -> np.ndarray:
    cells = dataset.frame[require_column(dataset, name, numeric=True)]
    if cells.isna().any():
        row = row_names(dataset)[int(cells.isna().argmax())]
        raise RefusedError(f"{name!r} has no number for {row}; fill it in.")
    return np.asarray(cells, float)


def choices(name: str, known: Iterable[str]) -> str:
    names = list(known)
    if close := nearest(name, names):
        return f"use {close!r}"
    return f"the choices are {', '.join(names)}" if names else "remove it"
