"""Cross-validate a plain model and a forest, for regression and classification."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn import ensemble, linear_model
from sklearn.base import clone
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tcx.research.study.data.cells import number_in, shown
from tcx.research.study.data.dataset import MOST_CATEGORIES
from tcx.research.study.methods.common.features import encoded, feature_names
from tcx.research.study.methods.common.inputs import (
    choices,
    column_of,
    dataset_of,
    options_of,
    rows_with,
)
from tcx.research.study.methods.common.interface import Job, Names, Options, RefusedError
from tcx.research.study.methods.common.results import Numbers, slugs
from tcx.research.study.task import Chart, Series

FOLDS = 5
_FEWEST_ROWS, _MOST_ROWS = 15, 20_000
_TREES, _MOST_FEATURES_DRAWN = 60, 12
# The forest is harder to read, so it has to be this much better.
_FOREST_HANDICAP = 1.02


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


@dataclass(frozen=True, slots=True)
class Contest:
    # By the entrant's name, for each row from a fit that did not see it. The baseline is last.
    predictions: dict[str, np.ndarray]
    winner: str
    # The winner, fitted to every row.
    model: Any
    # How much the winner's loss on unseen rows grows when a feature is shuffled.
    importance: dict[str, float]

    @property
    def baseline(self) -> str:
        return list(self.predictions)[-1]


def losses(actual: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    is_number = actual.dtype.kind == "f"
    return np.asarray((predicted - actual) ** 2 if is_number else predicted != actual, float)


def entrants(seen: Examples, seed: int) -> dict[str, Any]:
    forest = {"n_estimators": _TREES, "min_samples_leaf": 2, "random_state": seed}
    if seen.y.dtype.kind == "f":
        models = {
            "linear regression": linear_model.LinearRegression(),
            "random forest": ensemble.RandomForestRegressor(max_features=0.6, **forest),
            "the mean": DummyRegressor(),
        }
    else:
        models = {
            "logistic regression": linear_model.LogisticRegression(max_iter=1000),
            "random forest": ensemble.RandomForestClassifier(**forest),
            "the commonest class": DummyClassifier(),
        }
    return {
        name: make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler(), model)
        for name, model in models.items()
    }


def folds(seen: Examples, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """Neighbours in time are alike, so rows in time order are held out in whole stretches."""
    mixing = {} if seen.is_in_time_order else {"shuffle": True, "random_state": seed}
    splitter = KFold if seen.y.dtype.kind == "f" else StratifiedKFold
    return list(splitter(FOLDS, **mixing).split(seen.x, seen.y))


def run_contest(seen: Examples, seed: int) -> Contest:
    x, splits, models = seen.x.to_numpy(), folds(seen, seed), entrants(seen, seed)
    order = np.argsort(np.concatenate([test for _, test in splits]))
    fits = {
        name: [clone(model).fit(x[train], seen.y[train]) for train, _ in splits]
        for name, model in models.items()
    }

    def unseen(name: str, table: np.ndarray) -> np.ndarray:
        parts = [
            fit.predict(table[test]) for fit, (_, test) in zip(fits[name], splits, strict=True)
        ]
        return np.asarray(np.concatenate(parts)[order])

    predictions = {name: unseen(name, x) for name in models}
    loss = {name: losses(seen.y, predicted).mean() for name, predicted in predictions.items()}
    plain, forest, _ = models
    winner = forest if _FOREST_HANDICAP * loss[forest] < loss[plain] else plain
    importance, random = {}, np.random.default_rng(seed)
    for number, name in enumerate(seen.x.columns):
        shuffled = x.copy()
        shuffled[:, number] = random.permutation(x[:, number])
        importance[name] = float(losses(seen.y, unseen(winner, shuffled)).mean() - loss[winner])
    ranked = dict(sorted(importance.items(), key=lambda pair: -pair[1]))
    return Contest(predictions, winner, models[winner].fit(x, seen.y), ranked)


def at_case(
    seen: Examples, predict: Callable[[np.ndarray], Any]
) -> Callable[[Mapping[str, float]], float]:
    """The prediction for the case, with some of its values changed."""
    return lambda changed: float(predict(np.array([[*{**seen.case, **changed}.values()]]))[0])


def dials(seen: Examples, ranked: list[str]) -> dict[str, float]:
    """A tenth more of a category means nothing, unless there are only categories."""
    names = [name for name in ranked if name in seen.features] or ranked
    return {name: seen.case[name] for name in names}


def common_labels(seen: Examples, contest: Contest) -> dict[str, str]:
    return {
        "column": seen.column,
        "features": ", ".join(seen.features),
        "model": contest.winner,
        "baseline": contest.baseline,
        "strongest": next(iter(contest.importance)),
        "case": "the stated case" if seen.is_case_stated else "an average case",
    }


def common_approach(seen: Examples, numbers: Numbers) -> tuple[str, ...]:
    numbers.add(rows_learned=len(seen.y), rows_left_out=seen.left_out, folds=FOLDS)
    parts = "stretches of time" if seen.is_in_time_order else "random parts"
    left_out = " Other rows ({rows_left_out}) had no usable value or were not sampled."
    return (
        "“{column}” was modelled from {features}, on {rows_learned} rows."
        + left_out * bool(seen.left_out),
        f"The rows were split into {{folds}} {parts}, and each was predicted by a model fitted to "
        "the others. A blank number took the mean of the rows that were fitted.",
    )


def importance_chart(contest: Contest, numbers: Numbers, loss: str) -> Chart:
    top = dict(list(contest.importance.items())[:_MOST_FEATURES_DRAWN])
    numbers.add(**{f"importance_of_{slug}": top[name] for name, slug in slugs(top).items()})
    return Chart(
        name="importance",
        caption="How much worse the {model} predicts unseen rows when one feature is shuffled.",
        x_label="Feature",
        y_label=f"Rise in {loss}",
        series=(Series(label=loss, style="bars", x=tuple(top), y=tuple(top.values())),),
        x_kind="name",
    )
