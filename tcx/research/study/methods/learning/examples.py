"""The rows that a regression or a classification learns from."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tcx.research.study.data.cells import number_in, shown
from tcx.research.study.data.profile import MOST_CATEGORIES
from tcx.research.study.methods.features import encoded, feature_names
from tcx.research.study.methods.inputs import choices, column_of, dataset_of, options_of, rows_with
from tcx.research.study.methods.method import Job, Names, Options, RefusedError

FOLDS = 5
_FEWEST_ROWS, _MOST_ROWS = 15, 20_000


class LearningOptions(Options):
    features: Names = ()
    """The columns to learn from. By default, all numbers and categories but the time."""
    at: dict[str, float | str] = {}
    """A case to predict, such as {area: 80}. Other features take their means."""


@dataclass(frozen=True, slots=True)
class Examples:
    column: str
    features: list[str]
    # With blanks, which each fold fills from its own training rows.
    x: pd.DataFrame
    y: np.ndarray
    is_in_time_order: bool
    # One value for each column of `x`.
    case: dict[str, float]
    is_case_stated: bool
    left_out: int


def examples_of(job: Job) -> Examples:
    options, dataset = options_of(job, LearningOptions), dataset_of(job)
    has_classes = job.task.kind == "classification"
    column = column_of(job, numeric=not has_classes)
    frame = dataset.frame.dropna(subset=column)
    if has_classes:
        frame = _with_classes(frame, column)
    if len(frame) > _MOST_ROWS:
        frame = frame.sample(_MOST_ROWS, random_state=job.seed).sort_index()
    names = feature_names(dataset, options.features, column)
    x = encoded(frame[names])
    if len(frame) < (fewest := max(_FEWEST_ROWS, len(x.columns) + 2 * FOLDS)):
        raise RefusedError(
            f"Only {len(frame)} rows can be used for {column!r}, and cross-validation needs "
            f"{fewest}. Give more rows, or fewer features."
        )
    if x.empty or frame[column].nunique() < 2:
        raise RefusedError(
            f"{column!r} must vary, and needs other columns that vary to learn from."
        )
    return Examples(
        column,
        names,
        x,
        np.array(frame[column].tolist()),
        dataset.time_column is not None,
        _case(frame[names], x, options.at),
        bool(options.at),
        len(dataset.frame) - len(frame),
    )


def _with_classes(frame: pd.DataFrame, column: str) -> pd.DataFrame:
    """Without the classes that are too rare to appear in every fold."""
    classes = frame[column].map(shown)
    counts = classes.value_counts()
    if len(counts) > MOST_CATEGORIES:
        raise RefusedError(
            f"{column!r} has {len(counts)} different values, too many for classes; name a column "
            "of classes, or use regression or clustering."
        )
    return frame.assign(**{column: classes})[classes.map(counts) >= FOLDS]


def _case(frame: pd.DataFrame, x: pd.DataFrame, stated: dict[str, float | str]) -> dict[str, float]:
    case = {str(name): float(value) for name, value in x.mean().items()}
    for name, value in stated.items():
        if name not in frame:
            raise RefusedError(f"{name!r} is no feature; {choices(name, frame.columns)}.")
        if name not in case:
            rows_with(frame[name], value)
            own = [one for one in case if one.startswith(f"{name}: ")]
            case |= {one: float(one == f"{name}: {shown(value)}") for one in own}
        elif number := number_in(shown(value), "."):
            case[name] = number[0]
        else:
            raise RefusedError(f"{value!r} is no number; give one for {name!r}.")
    return case
