"""Cross-validate a plain model and a forest, for regression and classification."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn import ensemble, linear_model
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from tcx.research.study.data.cells import number_in, shown
from tcx.research.study.data.dataset import MOST_CATEGORIES
from tcx.research.study.methods.common.drivers import Driver, drivers
from tcx.research.study.methods.common.inputs import (
    RowOptions,
    choices,
    column_of,
    dataset_of,
    options_of,
    rows_of,
    rows_with,
    usual_features,
)
from tcx.research.study.methods.common.interface import Job, Names, RefusedError, Response
from tcx.research.study.methods.common.results import (
    Numbers,
    has_beaten,
    listed,
    ranges,
    slugs,
    verdict,
)
from tcx.research.study.methods.common.terms import Factor, factor_in
from tcx.research.study.task import Solution, Table

FOLDS = 5
_FEWEST_ROWS, _MOST_ROWS, _MOST_LEVELS = 15, 20_000, 600
_TREES, _MOST_DRIVERS_SHOWN, _MOST_DRIVERS_NAMED, _MOST_RANKED = 60, 12, 3, 40
# The forest is harder to read, so it has to be this much better.
_FOREST_HANDICAP = 1.02
_OVERLAPPING = 0.8


class LearningOptions(RowOptions):
    features: Names = ()
    """The columns to learn from, or log(NAME), or C(NAME) for numbers that name categories. By
    default, all numbers and categories but row ids and the time of a series."""
    at: dict[str, float | str] = {}
    """A case to predict, such as {area: 80}. Other features take their means."""


class RegressionOptions(LearningOptions):
    log: bool = False
    """Model the column's logarithm, as `regression:log(COLUMN)` does."""


@dataclass(frozen=True, slots=True)
class Examples:
    # The target's name for readers, such as log(price).
    column: str
    # The columns of `x` that each feature gives.
    features: dict[str, list[str]]
    # With blanks, which each fold fills from its own training rows. A category with few levels is
    # a column for each but the commonest; one with many is a column of codes, named in `coded`.
    x: pd.DataFrame
    coded: list[str]
    y: np.ndarray
    in_logs: bool
    is_in_time_order: bool
    # One value for each column of `x`.
    case: dict[str, float]
    is_case_stated: bool
    left_out: int


def examples_of(job: Job) -> Examples:
    has_classes, dataset = job.task.kind == "classification", dataset_of(job)
    options = options_of(job, LearningOptions if has_classes else RegressionOptions)
    column = column_of(job, numeric=not has_classes)
    target = Factor(column, "log" * getattr(options, "log", False))
    rows = rows_of(job, options)
    frame = _with_classes(rows, column) if has_classes else rows.dropna(subset=column)
    if len(frame) > _MOST_ROWS:
        frame = frame.sample(_MOST_ROWS, random_state=job.seed).sort_index()
    stated = [factor_in(name, frame.columns) for name in options.features]
    factors = stated or [Factor(name) for name in usual_features(dataset) if name != column]
    if column in [factor.column for factor in factors]:
        raise RefusedError(f"{column!r} cannot be a feature of itself; remove it from `features`.")
    blocks = {str(factor): _encoded(str(factor), factor.values(frame)) for factor in factors}
    blocks = {name: block for name, block in blocks.items() if not block.empty}
    x = pd.concat([frame[[]], *blocks.values()], axis=1)
    if len(frame) < (fewest := max(_FEWEST_ROWS, len(x.columns) + 2 * FOLDS)):
        raise RefusedError(
            f"Only {len(frame)} rows can be used for {column!r}, and cross-validation needs "
            f"{fewest}. Give more rows, or fewer features."
        )
    if x.empty or frame[column].nunique() < 2:
        raise RefusedError(
            f"{column!r} must vary, and needs other columns that vary to learn from."
        )
    coded = [name for name in x.columns if x[name].dtype.kind == "i"]
    time = dataset.time_column
    return Examples(
        column=str(target),
        features={name: list(block.columns) for name, block in blocks.items()},
        x=x.astype(float),
        coded=coded,
        y=np.array(target.values(frame).tolist()),
        in_logs=bool(target.function),
        is_in_time_order=time is not None and not dataset.has_year_as_feature,
        case=_case(frame, [one for one in factors if str(one) in blocks], x, options.at),
        is_case_stated=bool(options.at),
        left_out=len(rows) - len(frame),
    )


def _encoded(name: str, cells: pd.Series) -> pd.DataFrame:
    if cells.dtype.kind == "f":
        return cells.to_frame(name).loc[:, [cells.nunique() > 1]]
    levels = (cells := cells.fillna("(blank)")).value_counts().index
    if len(levels) > MOST_CATEGORIES:
        return pd.DataFrame({name: levels.get_indexer(cells)}, cells.index)
    return pd.DataFrame({f"{name}: {one}": (cells == one) * 1.0 for one in levels[1:]}, cells.index)


def _with_classes(frame: pd.DataFrame, column: str) -> pd.DataFrame:
    """Without the classes that are too rare to appear in every fold."""
    classes = frame[column].map(shown, na_action="ignore")
    counts = classes.value_counts()
    if len(counts) > MOST_CATEGORIES:
        raise RefusedError(
            f"{column!r} has {len(counts)} different values, too many for classes; name a column "
            "of classes, or use regression or clustering."
        )
    return frame.assign(**{column: classes})[classes.map(counts) >= FOLDS]


def _case(
    frame: pd.DataFrame, factors: list[Factor], x: pd.DataFrame, stated: Mapping[str, float | str]
) -> dict[str, float]:
    """A category with many levels takes a code that no level has, unless one is stated."""
    case = {name: -1 if own.dtype.kind == "i" else float(own.mean()) for name, own in x.items()}
    known = {factor.column: factor for factor in factors}
    for name, value in stated.items():
        if (factor := known.get(name)) is None:
            raise RefusedError(f"{name!r} is no feature; {choices(name, known)}.")
        if factor.function == "C" or frame[name].dtype.kind != "f":
            own = [one for one in case if one == name or one.startswith(f"{name}: ")]
            case |= x.loc[rows_with(frame[name], value), own].iloc[0].astype(float).to_dict()
        elif number := number_in(shown(value), "."):
            case[str(factor)] = float(factor.values(pd.DataFrame({name: [number[0]]})).iloc[0])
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

    @property
    def baseline(self) -> str:
        return list(self.predictions)[-1]


def losses(actual: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    is_number = actual.dtype.kind == "f"
    return np.asarray((predicted - actual) ** 2 if is_number else predicted != actual, float)


def entrants(seen: Examples, seed: int) -> dict[str, Any]:
    """Return the plain model, the forest and the baseline. The forest takes codes as they are."""
    forest = {"n_estimators": _TREES, "min_samples_leaf": 2, "random_state": seed}
    numbers = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler())
    levels = OneHotEncoder(
        handle_unknown="ignore", max_categories=_MOST_LEVELS, sparse_output=False
    )
    coded = [seen.x.columns.get_loc(name) for name in seen.coded]
    columns = make_column_transformer((levels, coded), remainder=numbers) if coded else numbers
    if seen.y.dtype.kind != "f":
        return {
            "logistic regression": make_pipeline(
                columns, linear_model.LogisticRegression(max_iter=1000)
            ),
            "random forest": make_pipeline(numbers, ensemble.RandomForestClassifier(**forest)),
            "the commonest class": DummyClassifier(),
        }
    # A ridge draws a level with few rows towards the mean.
    plain = (
        linear_model.RidgeCV(np.logspace(-1, 3, 9)) if coded else linear_model.LinearRegression()
    )
    return {
        f"{'ridge' if coded else 'linear'} regression": make_pipeline(columns, plain),
        "random forest": make_pipeline(
            numbers, ensemble.RandomForestRegressor(max_features=0.6, **forest)
        ),
        "the mean": DummyRegressor(),
    }


def folds(seen: Examples, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """Neighbours in time are alike, so rows in time order are held out in whole stretches."""
    mixing = {} if seen.is_in_time_order else {"shuffle": True, "random_state": seed}
    splitter = KFold if seen.y.dtype.kind == "f" else StratifiedKFold
    return list(splitter(FOLDS, **mixing).split(seen.x, seen.y))


def run_contest(seen: Examples, seed: int) -> Contest:
    x, models = seen.x.to_numpy(), entrants(seen, seed)
    predictions = {name: np.empty_like(seen.y) for name in models}
    for train, test in folds(seen, seed):
        for name, model in models.items():
            predictions[name][test] = clone(model).fit(x[train], seen.y[train]).predict(x[test])
    loss = {name: losses(seen.y, predicted).mean() for name, predicted in predictions.items()}
    plain, forest, _ = models
    winner = forest if _FOREST_HANDICAP * loss[forest] < loss[plain] else plain
    return Contest(predictions, winner, models[winner].fit(x, seen.y))


def at_case(
    seen: Examples, predict: Callable[[np.ndarray], Any], changed: Mapping[str, float]
) -> float:
    """Return the prediction for the case, with some of its values changed."""
    return float(predict(np.array([[*{**seen.case, **changed}.values()]]))[0])


def case_response(
    job: Job, solution: Solution, metric: str, label: str, predict: Callable[[Any, np.ndarray], Any]
) -> Response | str:
    """Vary the numbers of the stated case. A tenth more of a category would mean nothing."""
    seen = examples_of(job)
    names = [
        name for name in solution.details["ranked"] if name in seen.case and name not in seen.coded
    ]
    if not seen.is_case_stated or not names:
        return "it assumes no parameter, and its error on unseen rows is already given"
    model = entrants(seen, job.seed)[solution.labels["model"]].fit(seen.x.to_numpy(), seen.y)
    dials = {name: seen.case[name] for name in names}
    return Response(
        metric, label, dials, lambda changed: at_case(seen, lambda x: predict(model, x), changed)
    )


def solution(
    job: Job, seen: Examples, contest: Contest, numbers: Numbers, own: Solution
) -> Solution:
    """Add the approach, the ranking and the verdict to a method's `own` account of its fit."""
    ranking, kind = _ranking(seen, contest, numbers, job.seed), job.task.kind
    numbers.add(rows_learned=len(seen.y), rows_left_out=seen.left_out, folds=FOLDS)
    answers = {"prediction": own.headline, "drivers": ranking.headline}
    if not has_beaten(*(skill := (f"{kind}_skill", numbers, f"{kind}_p_value"))):
        none = "No gain in predicting “{column}” from {features} was shown."
        answers = {"prediction": f"{none} {verdict(*skill)}"}
    parts = "stretches of time" if seen.is_in_time_order else "random parts"
    labels = {
        "column": seen.column,
        "features": listed(list(seen.features)),
        "model": contest.winner,
        "baseline": contest.baseline,
        "case": "the stated case" if seen.is_case_stated else "an average case",
    }
    return Solution(
        metrics=numbers,
        labels=labels | ranking.labels | own.labels,
        headline=" ".join(answers.values()),
        answers=answers,
        caveat="What predicts {column} need not cause it.",
        approach=(
            "The model of “{column}” uses {features}, in {rows_learned} rows."
            + " Other rows ({rows_left_out}) had no usable value or were not sampled."
            * bool(seen.left_out),
            f"The rows were split into {{folds}} {parts}, and each was predicted by a model fitted "
            "to the others."
            + " A blank number took the mean of the rows that were fitted."
            * bool(seen.x.isna().any(axis=None)),
        ),
        findings=own.findings + ranking.findings * ("drivers" in answers),
        limits=("The predictions of “{column}” hold only for cases like those in the data.",),
        tables=(own.tables[0], *ranking.tables, *own.tables[1:]),
        charts=ranking.charts + own.charts,
        details={"predicted": contest.predictions[contest.winner].tolist()} | ranking.details,
    )


def _ranking(seen: Examples, contest: Contest, numbers: Numbers, seed: int) -> Solution:
    y = (
        seen.y[:, None]
        if seen.y.dtype.kind == "f"
        else (seen.y[:, None] == np.unique(seen.y)) * 1.0
    )
    blocks = _blocks(seen, y, contest.winner == "random forest", seed)
    found = drivers(blocks, y, seed)
    names, first = slugs(found), next(iter(found))
    rows = [
        (
            name,
            *numbers.estimate(f"importance_of_{names[name]}", own.share, ".1%")[:3],
            numbers.cell(f"share_alone_of_{names[name]}", own.alone, ".1%"),
            numbers.cell(f"share_added_last_of_{names[name]}", own.added_last, ".1%"),
        )
        for name, own in found.items()
    ]
    numbers.add(
        strongest_leads=found[first].leads,
        shares_total=sum(one.share.value for one in found.values()),
    )
    # After the first, a feature is named only if the others cannot stand in for it.
    named = [name for name, own in found.items() if name == first or own.share.is_clear]
    named = named[:_MOST_DRIVERS_NAMED]
    labels = {"strongest": first} | {f"driver_{n}": name for n, name in enumerate(named, 1)}
    shares = [
        f"{{driver_{n}}} ({{{key}:.0%}}, 95% interval {{{key}_lower_95:.0%}} to "
        f"{{{key}_upper_95:.0%}})"
        for n, name in enumerate(named, 1)
        for key in [f"importance_of_{names[name]}"]
    ]
    headline = f"The largest shares of the variance of “{{column}}” go to {listed(shares)}."
    if numbers["shares_total"] < numbers.get("cv_r2", numbers.get("classification_skill", 0)) / 2:
        headline = "The features act together, so none can be named as the driver."
    finding = "In {strongest_leads:.0%} of resamples of the rows, {strongest} ranks first."
    if pairs := _overlaps(found, blocks):
        labels["overlaps"] = "; ".join(pairs[:_MOST_DRIVERS_NAMED])
        finding += " These overlap so much that their own effects cannot be told apart: {overlaps}."
    top = {name: own.share.times(100) for name, own in list(found.items())[:_MOST_DRIVERS_SHOWN]}
    caption = "Each feature's share of the variance of “{column}”"
    table = Table(
        caption=f"{caption}: on average over all orders of entry, alone, and added last.",
        header=("Feature", "Share", "95% from", "95% to", "Alone", "Added last"),
        rows=rows[:_MOST_DRIVERS_SHOWN],
    )
    axis = "Share of the variance (%)"
    return Solution(
        metrics={},
        labels=labels,
        headline=headline,
        findings=(finding,),
        tables=(table,),
        charts=(ranges("importance", f"{caption}, with 95% intervals.", axis, top, 0),),
        details={"ranked": list(found)},
    )


def _blocks(seen: Examples, y: np.ndarray, may_bend: bool, seed: int) -> dict[str, np.ndarray]:
    """Return each feature's columns for the ranking: of a wide table, those closest to `y`."""
    x, blocks = seen.x.fillna(seen.x.mean()), {}
    for name, columns in seen.features.items():
        block = x[columns].to_numpy()
        if name in seen.coded:
            block = _level_means(x[name], y, folds(seen, seed))
        elif may_bend and name in x and x[name].nunique() > 3:
            ranks = x[name].rank(pct=True).to_numpy() - 0.5
            block = np.c_[block, ranks**2, ranks**3]
        blocks[name] = block - block.mean(axis=0)
    left = {
        name: np.sum((y - own @ np.linalg.lstsq(own, y, rcond=None)[0]) ** 2)
        for name, own in blocks.items()
    }
    return {name: blocks[name] for name in sorted(left, key=left.__getitem__)[:_MOST_RANKED]}


def _level_means(
    codes: pd.Series, y: np.ndarray, splits: list[tuple[np.ndarray, np.ndarray]]
) -> np.ndarray:
    """Return each row's level's mean in other rows, so that many levels alone earn no share."""
    means = np.empty_like(y)
    for train, test in splits:
        known = pd.DataFrame(y[train] - y[train].mean(axis=0)).groupby(codes.to_numpy()[train])
        means[test] = known.sum().div(known.size() + 1, axis=0).reindex(codes.iloc[test]).fillna(0)
    return means


def _overlaps(found: Mapping[str, Driver], blocks: Mapping[str, np.ndarray]) -> list[str]:
    names = list(found)
    alike = abs(pd.DataFrame({name: blocks[name][:, 0] for name in names}).corr().to_numpy())
    return [f"{names[a]} and {names[b]}" for a, b in np.argwhere(np.triu(alike > _OVERLAPPING, 1))]
