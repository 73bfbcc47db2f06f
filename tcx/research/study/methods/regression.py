"""Predict a column of numbers from the others, and rank what explains it."""

import math
from statistics import fmean

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.regression.linear_model import OLS

from tcx.research.study.methods.common import learning
from tcx.research.study.methods.common.interface import Equation, Estimate, Job, Method, Response
from tcx.research.study.methods.common.learning import Examples, RegressionOptions, examples_of
from tcx.research.study.methods.common.results import (
    COEFFICIENT_HEADER,
    Numbers,
    agreement,
    baseline_check,
    slugs,
    with_interval,
)
from tcx.research.study.methods.common.terms import redundant
from tcx.research.study.task import Chart, Check, Series, Solution, Table

_MOST_DRAWN, _MOST_COEFFICIENTS, _RESAMPLES = 600, 20, 400


def _solve(job: Job) -> Solution:
    seen, numbers = examples_of(job), Numbers()
    contest = learning.run_contest(seen, job.seed)
    predicted = contest.predictions[contest.winner]
    own = learning.losses(seen.y, predicted)
    simple = learning.losses(seen.y, contest.predictions[contest.baseline])
    chance = stats.ttest_rel(np.sqrt(own), np.sqrt(simple), alternative="less").pvalue
    numbers.estimate("cv_r2", _explained(seen.y, own, job.seed))
    numbers.add(
        cv_rmse=np.sqrt(own.mean()),
        cv_baseline_rmse=np.sqrt(simple.mean()),
        regression_skill=1 - np.sqrt(own.mean() / simple.mean()),
        # Doubled, since the better of two models was picked.
        regression_p_value=min(2 * np.nan_to_num(chance, nan=1), 1),
    )
    at_case = learning.at_case(seen, contest.model.predict, {})
    case = Estimate(at_case, *(at_case + np.quantile(seen.y - predicted, [0.025, 0.975])))
    numbers.estimate("prediction", case.exponentiated() if seen.in_logs else case)
    precision = (
        "Its root mean square error is {cv_rmse}, against {cv_baseline_rmse} for {baseline}."
    )
    if seen.in_logs:
        half, most = np.quantile(abs(np.expm1(predicted - seen.y)), [0.5, 0.9])
        numbers.add(median_relative_error=half, relative_error_90=most)
        precision = (
            "Half of its predictions are within {median_relative_error:.0%} of the true value, and "
            "nine in ten within {relative_error_90:.0%}."
        )
    errors = tuple(
        (
            name.capitalize(),
            numbers.cell(f"rmse_of_{slug}", error := _rmse(seen.y, contest.predictions[name])),
            numbers.cell(f"r2_of_{slug}", 1 - error**2 / seen.y.var(), ".3f"),
        )
        for name, slug in slugs(contest.predictions).items()
    )
    header = ("Model", "Root mean square error", "R²")
    table = Table(caption="Errors for “{column}” on unseen rows.", header=header, rows=errors)
    prediction = f" For {{case}}, it predicts {with_interval('prediction')}." * seen.is_case_stated
    share = with_interval("cv_r2", ".1%")
    fit = Solution(
        metrics={},
        headline=f"On rows that it had not seen, a {{model}} explains {share} of the variance of "
        f"“{{column}}”. {precision}{prediction}",
        tables=(table, _coefficient_table(seen, numbers)),
        charts=(_fit_chart(seen, predicted),),
    )
    return learning.solution(job, seen, contest, numbers, fit)


def _rmse(actual: np.ndarray, predicted: np.ndarray) -> float:
    return math.sqrt(fmean((a - p) ** 2 for a, p in zip(actual, predicted, strict=True)))


def _explained(y: np.ndarray, squares: np.ndarray, seed: int) -> Estimate:
    """Return R², with an interval from resampling the rows."""
    rows = np.random.default_rng(seed).integers(len(y), size=(_RESAMPLES, len(y)))
    resampled = 1 - squares[rows].mean(axis=1) / np.maximum(y[rows].var(axis=1), 1e-3 * y.var())
    return Estimate(1 - squares.mean() / y.var(), *np.quantile(resampled, [0.025, 0.975]))


def _plain_columns(seen: Examples) -> tuple[pd.DataFrame, np.ndarray]:
    """Return them also with an intercept and standardised, so that units do not upset the fit."""
    x = seen.x.drop(columns=seen.coded).fillna(seen.x.mean())
    x = x.drop(columns=redundant(x))
    return x, np.column_stack([np.ones(len(x)), (x - x.mean()) / x.std()])


def _coefficient_table(seen: Examples, numbers: Numbers) -> Table:
    x, design = _plain_columns(seen)
    fit, names = OLS(seen.y, design).fit(), slugs(seen.x.columns)
    numbers.add(r2=fit.rsquared, intercept=fit.params[0] - fit.params[1:] @ (x.mean() / x.std()))
    columns = x.columns[np.argsort(-abs(fit.tvalues[1:]), kind="stable")]
    rows = []
    for name in columns[:_MOST_COEFFICIENTS]:
        at, unit = x.columns.get_loc(name) + 1, x[name].std()
        low, high = fit.conf_int()[at]
        own = Estimate(fit.params[at], low, high, fit.pvalues[at]).times(1 / unit)
        rows.append((name, *numbers.coefficient(names[name], own, fit.bse[at] / unit)))
    rows.append(("Intercept", numbers.cell("intercept", numbers["intercept"]), "", "", "", ""))
    caption = (
        "The linear regression of “{column}” on all rows"
        + ", without the categories with many levels" * bool(seen.coded)
        + " (R² {r2:.3f}). Each coefficient holds every other term equal."
        + " A category is compared with its commonest level."
        * any(name not in seen.features for name in x)
    )
    return Table(caption=caption, header=COEFFICIENT_HEADER, rows=rows)


def _fit_chart(seen: Examples, predicted: np.ndarray) -> Chart:
    step, ends = math.ceil(len(predicted) / _MOST_DRAWN), (seen.y.min(), seen.y.max())
    x, y = predicted[::step].tolist(), seen.y[::step].tolist()
    points = Series(label="Rows" if step == 1 else "A sample of the rows", style="points", x=x, y=y)
    return Chart(
        name="fit",
        caption="Each row's “{column}”, against its prediction from the other rows.",
        x_label=f"Predicted {seen.column}",
        y_label="Observed",
        series=(points, Series(label="A perfect prediction", style="dashed", x=ends, y=ends)),
    )


def _verify(job: Job, solution: Solution) -> list[Check]:
    seen = examples_of(job)
    simple = np.empty(len(seen.y))
    for train, test in learning.folds(seen, job.seed):
        simple[test] = seen.y[train].mean()
    errors = {
        "cv_rmse": _rmse(seen.y, solution.details["predicted"]),
        "cv_baseline_rmse": _rmse(seen.y, simple),
    }
    _, design = _plain_columns(seen)
    fitted = design @ np.linalg.lstsq(design, seen.y, rcond=None)[0]
    explained = {"r2": 1 - _rmse(seen.y, fitted) ** 2 / seen.y.var()}
    return [
        agreement("The errors on unseen rows follow from the data", solution, errors),
        agreement("Another solver gives the same linear fit", solution, explained, absolute=1e-6),
        baseline_check("regression_skill", solution.metrics, "regression_p_value"),
    ]


def _response(job: Job, solution: Solution) -> Response | str:
    back = np.exp if examples_of(job).in_logs else np.asarray
    label = f"the prediction of {job.task.column or solution.labels['column']}"
    return learning.case_response(
        job, solution, "prediction", label, lambda model, x: back(model.predict(x))
    )


METHOD = Method(
    key="regression",
    domain="Prediction",
    subdomain="Supervised learning",
    name="Regression",
    summary="A column of numbers is predicted from the others, and they are ranked by their share "
    "in it. A linear model and a random forest are cross-validated against the mean.",
    keywords=("drive", "drivers", "depend", "factors", "linear model", "ridge", "回归", "影响因素"),
    assumptions=("New cases come from the same population as the rows of the data.",),
    equations=(
        Equation(
            r"y = \beta_0 + \sum_j \beta_j x_j + \varepsilon",
            r"The linear model takes the $\beta_j$ with the least squared error, with a ridge "
            "penalty if a category has many levels. The forest averages decision trees. A "
            "feature's share is what it adds to $R^2$, averaged over the orders in which the "
            "features could enter, so that those that overlap split their share.",
        ),
    ),
    options=RegressionOptions,
    check=examples_of,
    solve=_solve,
    verify=_verify,
    response=_response,
)
