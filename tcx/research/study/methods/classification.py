"""Tell a column's classes from the other columns."""

from statistics import fmean
from typing import Any

import numpy as np
from scipy import stats
from sklearn.metrics import accuracy_score, recall_score
from statsmodels.stats.proportion import proportion_confint

from tcx.research.study.methods.common import learning
from tcx.research.study.methods.common.interface import Equation, Estimate, Job, Method, Response
from tcx.research.study.methods.common.learning import Examples, LearningOptions, examples_of
from tcx.research.study.methods.common.results import (
    Numbers,
    agreement,
    baseline_check,
    should_hold,
    slugs,
    with_interval,
)
from tcx.research.study.task import Check, Solution, Table


def _solve(job: Job) -> Solution:
    seen, numbers = examples_of(job), Numbers()
    contest = learning.run_contest(seen, job.seed)
    predicted = contest.predictions[contest.winner]
    right, simple = predicted == seen.y, contest.predictions[contest.baseline] == seen.y
    gained, differing = int((right & ~simple).sum()), int((right != simple).sum())
    chances = contest.model.predict_proba([[*seen.case.values()]])[0]
    ends = proportion_confint(right.sum(), len(right), method="wilson")
    numbers.estimate("accuracy", Estimate(accuracy_score(seen.y, predicted), *ends))
    numbers.add(
        balanced_accuracy=recall_score(seen.y, predicted, average="macro"),
        baseline_accuracy=simple.mean(),
        classification_skill=1 - (~right).mean() / (~simple).mean(),
        # McNemar's exact test, doubled since the better of two models was picked.
        classification_p_value=min(2 * stats.binom.sf(gained - 1, differing, 0.5), 1),
        class_probability=chances.max(),
    )
    scores = tuple(
        (
            name.capitalize(),
            numbers.cell(
                f"accuracy_of_{slug}", np.mean(contest.predictions[name] == seen.y), ".1%"
            ),
        )
        for name, slug in slugs(contest.predictions).items()
    )
    caption, header = "Classes of “{column}”, on unseen rows.", ("Model", "Right")
    table = Table(caption=caption, header=header, rows=scores)
    share = with_interval("accuracy", ".0%")
    fit = Solution(
        metrics={},
        labels={"likeliest": str(contest.model.classes_[chances.argmax()])},
        headline=f"On rows that it had not seen, a {{model}} gets {share} of “{{column}}” right, "
        "against {baseline_accuracy:.0%} for {baseline}.",
        findings=(
            "With each class weighted alike, {balanced_accuracy:.0%} are right. For {case}, the "
            "likeliest class is {likeliest}, at {class_probability:.0%}.",
        ),
        tables=(table, _class_table(seen, predicted, numbers)),
    )
    return learning.solution(job, seen, contest, numbers, fit)


def _class_table(seen: Examples, predicted: np.ndarray, numbers: Numbers) -> Table:
    rows = []
    for name, slug in slugs(np.unique(seen.y).tolist()).items():
        are, said = seen.y == name, predicted == name
        both = (are & said).sum()
        rows.append(
            (
                name,
                numbers.cell(f"rows_of_{slug}", are.sum()),
                numbers.cell(f"recall_of_{slug}", both / are.sum(), ".0%"),
                numbers.cell(f"precision_of_{slug}", both / (said.sum() or np.nan), ".0%"),
            )
        )
    header = ("Class", "Rows", "Recall", "Precision")
    return Table(caption="The {model}, class by class.", header=header, rows=tuple(rows))


def _verify(job: Job, solution: Solution) -> list[Check]:
    seen = examples_of(job)
    pairs = list(zip(seen.y.tolist(), solution.details["predicted"], strict=True))
    recalls = {
        name: fmean(said == name for actual, said in pairs if actual == name)
        for name in np.unique(seen.y).tolist()
    }
    counted = {
        "accuracy": fmean(actual == said for actual, said in pairs),
        "balanced_accuracy": fmean(recalls.values()),
    }
    worst = min(recalls, key=lambda name: recalls[name])
    return [
        agreement("The accuracy follows from the data", solution, counted),
        baseline_check("classification_skill", solution.metrics, "classification_p_value"),
        should_hold(
            "Every class is sometimes found", recalls[worst], f"{worst}: {recalls[worst]:.0%}"
        ),
    ]


def _response(job: Job, solution: Solution) -> Response | str:
    likeliest = solution.labels["likeliest"]

    def chance(model: Any, x: np.ndarray) -> Any:
        return model.predict_proba(x)[:, list(model.classes_).index(likeliest)]

    label = f"the probability of the class {likeliest}"
    return learning.case_response(job, solution, "class_probability", label, chance)


METHOD = Method(
    key="classification",
    domain="Prediction",
    subdomain="Supervised learning",
    name="Classification",
    summary="A column of classes is told from the others. A logistic model and a random "
    "forest are cross-validated against the commonest class.",
    keywords=("classify", "classifier", "categorise", "logistic regression", "分类", "判别"),
    assumptions=("New cases come from the same population as the rows of the data.",),
    equations=(
        Equation(
            r"P(y = k \mid x) = \frac{e^{\beta_k \cdot x}}{\sum_l e^{\beta_l \cdot x}}",
            "The logistic model gives each class $k$ a probability from the standardised "
            "features $x$. The forest averages decision trees.",
        ),
    ),
    options=LearningOptions,
    check=examples_of,
    solve=_solve,
    verify=_verify,
    response=_response,
)
