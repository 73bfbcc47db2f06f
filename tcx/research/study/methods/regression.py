"""Explain a column of numbers by the others."""

import math
from statistics import fmean

import numpy as np
from scipy import stats
from statsmodels.regression.linear_model import OLS

from tcx.research.study.methods.common import learning
from tcx.research.study.methods.common.interface import Equation, Job, Method, Response
from tcx.research.study.methods.common.learning import Examples, LearningOptions, examples_of
from tcx.research.study.methods.common.results import (
    Numbers,
    agreement,
    baseline_check,
    has_beaten,
    slugs,
    verdict,
)
from tcx.research.study.task import Chart, Check, Metric, Series, Solution, Table

_MOST_DRAWN, _MOST_COEFFICIENTS = 600, 20


def solve(job: Job) -> Solution:
    seen, numbers = examples_of(job), Numbers()
    contest = learning.run_contest(seen, job.seed)
    predicted = contest.predictions[contest.winner]
    own = learning.losses(seen.y, predicted)
    simple = learning.losses(seen.y, contest.predictions[contest.baseline])
    chance = stats.ttest_rel(np.sqrt(own), np.sqrt(simple), alternative="less").pvalue
    numbers.add(
        cv_rmse=np.sqrt(own.mean()),
        cv_baseline_rmse=np.sqrt(simple.mean()),
        cv_r2=1 - own.mean() / seen.y.var(),
        regression_skill=1 - np.sqrt(own.mean() / simple.mean()),
        # Doubled, since the better of two models was picked.
        regression_p_value=min(2 * np.nan_to_num(chance, nan=1), 1),
        prediction=learning.at_case(seen, contest.model.predict)({}),
    )
    errors = tuple(
        (
            name.capitalize(),
            numbers.cell(f"rmse_of_{slug}", _rmse(seen.y, contest.predictions[name])),
        )
        for name, slug in slugs(contest.predictions).items()
    )
    header = ("Model", "Root mean square error")
    tables = (
        Table(caption="Errors for “{column}” on unseen rows.", header=header, rows=errors),
        _coefficient_table(seen, list(contest.importance), numbers),
    )
    charts = (
        _fit_chart(seen, predicted),
        learning.importance_chart(contest, numbers, "squared error"),
    )
    approach = learning.common_approach(seen, numbers)
    lead = "“{column}” could not be predicted from {features}."
    if has_beaten("regression_skill", numbers, "regression_p_value"):
        lead = (
            "A {model} explains {cv_r2:.1%} of the variance of “{column}”, most of all by "
            "{strongest}."
        )
    return Solution(
        metrics=numbers,
        labels=learning.common_labels(seen, contest),
        headline=f"{lead} {verdict('regression_skill', numbers, 'regression_p_value')}",
        approach=approach,
        findings=(
            "For {case}, the {model} predicts {prediction}. Its typical error is {cv_rmse}, "
            "against "
            "{cv_baseline_rmse} for {baseline}.",
        ),
        limits=("The regression of “{column}” shows what goes together, not what causes what.",),
        tables=tables,
        charts=charts,
        details={"predicted": predicted.tolist(), "ranked": list(contest.importance)},
    )


def _rmse(actual: np.ndarray, predicted: np.ndarray) -> float:
    return math.sqrt(fmean((a - p) ** 2 for a, p in zip(actual, predicted, strict=True)))


def _design(seen: Examples) -> tuple[np.ndarray, np.ndarray]:
    """Standardised, so that columns in very different units do not upset the fit."""
    x = seen.x.fillna(seen.x.mean())
    return np.column_stack([np.ones(len(x)), (x - x.mean()) / x.std()]), x.std().to_numpy()


def _coefficient_table(seen: Examples, ranked: list[str], numbers: Numbers) -> Table:
    design, scales = _design(seen)
    fit, names = OLS(seen.y, design).fit(), slugs(seen.x.columns)
    slopes = fit.params[1:] / scales
    numbers.add(r2=fit.rsquared)
    rows: list[tuple[Metric | str, ...]] = [
        ("Intercept", numbers.cell("intercept", fit.params[0] - slopes @ seen.x.mean()), "", "")
    ]
    for name in ranked[:_MOST_COEFFICIENTS]:
        at = seen.x.columns.get_loc(name)
        rows.append(
            (
                name,
                numbers.cell(f"coefficient_of_{names[name]}", slopes[at]),
                numbers.cell(f"standard_error_of_{names[name]}", fit.bse[at + 1] / scales[at]),
                numbers.cell(f"p_value_of_{names[name]}", fit.pvalues[at + 1], ".3f"),
            )
        )
    caption = "The linear regression of “{column}” on all rows, which explains {r2:.1%} of them."
    header = ("Term", "Coefficient", "Standard error", "p")
    return Table(caption=caption, header=header, rows=tuple(rows))


def _fit_chart(seen: Examples, predicted: np.ndarray) -> Chart:
    step, ends = math.ceil(len(predicted) / _MOST_DRAWN), (seen.y.min(), seen.y.max())
    return Chart(
        name="fit",
        caption="“{column}”: each row's value, and its prediction from the other rows.",
        x_label=f"Observed {seen.column}",
        y_label="Predicted",
        series=(
            Series(
                label="Rows",
                style="points",
                x=seen.y[::step].tolist(),
                y=predicted[::step].tolist(),
            ),
            Series(label="A perfect prediction", style="dashed", x=ends, y=ends),
        ),
    )


def verify(job: Job, solution: Solution) -> list[Check]:
    seen = examples_of(job)
    simple = np.empty(len(seen.y))
    for train, test in learning.folds(seen, job.seed):
        simple[test] = seen.y[train].mean()
    errors = {
        "cv_rmse": _rmse(seen.y, solution.details["predicted"]),
        "cv_baseline_rmse": _rmse(seen.y, simple),
    }
    design, _ = _design(seen)
    fitted = design @ np.linalg.lstsq(design, seen.y, rcond=None)[0]
    explained = {"r2": 1 - _rmse(seen.y, fitted) ** 2 / seen.y.var()}
    return [
        agreement("The errors on unseen rows follow from the data", solution, errors),
        agreement("Another solver gives the same linear fit", solution, explained, absolute=1e-6),
        baseline_check("regression_skill", solution.metrics, "regression_p_value"),
    ]


def response(job: Job, solution: Solution) -> Response:
    seen = examples_of(job)
    model = learning.entrants(seen, job.seed)[solution.labels["model"]].fit(
        seen.x.to_numpy(), seen.y
    )
    dials = learning.dials(seen, solution.details["ranked"])
    label = f"the prediction of {seen.column}"
    return Response("prediction", label, dials, learning.at_case(seen, model.predict))


METHOD = Method(
    key="regression",
    domain="Prediction",
    subdomain="Supervised learning",
    name="Regression",
    summary="A column of numbers is explained by the others. A linear model and a random "
    "forest are cross-validated against the mean.",
    keywords=(
        *("affect", "influence", "depend", "drive", "relationship", "factors", "effect"),
        *("linear model", "回归", "影响因素", "关系"),
    ),
    assumptions=("New cases come from the same population as the rows of the data.",),
    equations=(
        Equation(
            r"y = \beta_0 + \sum_j \beta_j x_j + \varepsilon",
            r"The linear model takes the $\beta_j$ with the least squared error. The forest "
            "averages decision trees, and can follow curves and interactions.",
        ),
    ),
    options=LearningOptions,
    check=examples_of,
    solve=solve,
    verify=verify,
    response=response,
)
