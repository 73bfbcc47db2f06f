"""Cross-validate a plain model and a forest, and keep the better."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn import ensemble, linear_model
from sklearn.base import clone
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tcx.research.study.methods.learning.examples import FOLDS, Examples
from tcx.research.study.methods.numbers import Numbers, slugs
from tcx.research.study.task import Chart, Series

_TREES, _MOST_FEATURES_DRAWN = 60, 12
# The forest is harder to read, so it has to be this much better.
_FOREST_HANDICAP = 1.02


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
