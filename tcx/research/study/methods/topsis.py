"""Rank a table's rows by their closeness to the ideal."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from pydantic import Field
from scipy import stats

from tcx.research.study.methods.common.formula import EarlierValues
from tcx.research.study.methods.common.inputs import (
    choices,
    complete_column,
    dataset_of,
    options_of,
    row_names,
    usual_features,
)
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
    Names,
    Options,
    RefusedError,
    Response,
)
from tcx.research.study.methods.common.results import (
    Numbers,
    agreement,
    ranking,
    should_hold,
    slugs,
)
from tcx.research.study.task import Check, Solution, UsedValue


class TopsisOptions(Options):
    criteria: Names = ()
    """The columns to rank by. By default, those with weights, or all columns of numbers."""
    lower_is_better: Names = ()
    """Criteria such as a price. For the others, more is better."""
    weights: dict[str, Annotated[float, Field(gt=0)]] | Literal["equal", "entropy"] | None = None
    """By criterion, or equal, or entropy. By default those of an ahp task that it depends on."""


@dataclass(frozen=True, slots=True)
class Choice:
    names: list[str]
    criteria: list[str]
    # A row for each name. More is better: the other criteria are negated.
    table: np.ndarray
    lower: tuple[str, ...]
    weights: np.ndarray
    weighted_by: str
    inputs: tuple[UsedValue, ...]

    def closeness(self, weights: np.ndarray) -> np.ndarray:
        scaled = weights * self.table / np.maximum(np.linalg.norm(self.table, axis=0), 1e-300)
        to_best, to_worst = (
            np.linalg.norm(scaled - end, axis=1) for end in (scaled.max(0), scaled.min(0))
        )
        return np.asarray(to_worst / (to_best + to_worst))


def choice_of(job: Job) -> Choice:
    options, dataset, earlier = options_of(job, TopsisOptions), dataset_of(job), EarlierValues(job)
    stated, source = options.weights if isinstance(options.weights, dict) else {}, "as stated"
    for task, solved in job.earlier.values():
        if task.kind == "ahp" and options.weights is None:
            names = slugs(solved.details["criteria"])
            stated = {
                name: earlier(f"task{task.id}.weight_of_{slug}") for name, slug in names.items()
            }
            source = "those of the pairwise comparisons"
    numeric = [name for name in usual_features(dataset) if name in dataset.numeric_columns]
    criteria = list(dict.fromkeys(options.criteria or stated or numeric))
    table = np.array([complete_column(dataset, name) for name in criteria]).T
    if table.size == 0 or not np.ptp(table, axis=0).any():
        raise RefusedError("topsis needs a row for each alternative, with numbers that differ.")
    for name in options.lower_is_better:
        if name not in criteria:
            raise RefusedError(f"{name!r} is no criterion; {choices(name, criteria)}.")
    if stated and set(stated) != set(criteria):
        raise RefusedError(f"Give a weight to each of these, and no other: {', '.join(criteria)}.")
    table = table * np.where(np.isin(criteria, options.lower_is_better), -1, 1)
    weights = np.array([stated.get(name, 1.0) for name in criteria])
    source = source if stated else "equal"
    if options.weights == "entropy":
        weights = _entropy_weights(table)
        source = "by entropy, so that a criterion weighs as it varies"
    weights /= weights.sum()
    return Choice(
        row_names(dataset), criteria, table, options.lower_is_better, weights, source, earlier.used
    )


def _entropy_weights(table: np.ndarray) -> np.ndarray:
    above_worst = np.where(np.ptp(table, axis=0), table - table.min(axis=0), 1)
    return np.asarray(np.maximum(1 - stats.entropy(above_worst, base=len(table)), 0))


def solve(job: Job) -> Solution:
    choice, numbers = choice_of(job), Numbers()
    scores = choice.closeness(choice.weights)
    first, second = np.argsort(-scores, kind="stable")[:2]
    numbers.add(
        top_closeness=scores[first], next_closeness=scores[second], alternatives=len(scores)
    )
    table, chart = ranking(choice.names, scores, "alternative", "closeness", numbers)
    weights, _ = ranking(choice.criteria, choice.weights, "criterion", "weight", numbers)
    direction = (
        "Less is better for {lower}, and more for any other."
        if choice.lower
        else "More is taken to be better for every criterion."
    )
    return Solution(
        metrics=numbers,
        labels={
            "best": choice.names[first],
            "next": choice.names[second],
            "lower": ", ".join(choice.lower),
        },
        headline="{best} ranks first, with a closeness to the ideal of {top_closeness:.3f}. "
        + direction,
        approach=(
            f"{{alternatives}} alternatives were ranked. The weights are {choice.weighted_by}.",
        ),
        findings=("Next comes {next}, at {next_closeness:.3f}.",),
        limits=("Adding or removing an alternative can change the order of the others.",),
        tables=(table, weights),
        charts=(chart,),
        inputs=choice.inputs,
    )


def verify(job: Job, solution: Solution) -> list[Check]:
    choice = choice_of(job)
    columns = [
        [weight * value / (math.hypot(*column) or 1) for value in column]
        for weight, column in zip(choice.weights, choice.table.T.tolist(), strict=True)
    ]
    best, worst = ([end(column) for column in columns] for end in (max, min))
    scores = [
        math.dist(row, worst) / (math.dist(row, worst) + math.dist(row, best))
        for row in zip(*columns, strict=True)
    ]
    names = (f"closeness_of_{slug}" for slug in slugs(choice.names).values())
    recomputed = dict(zip(names, scores, strict=True)) | {"top_closeness": max(scores)}
    nudges = [1 + step * one for one in np.eye(len(best)) for step in (-0.1, 0.1)]
    winners = {choice.names[choice.closeness(choice.weights * one).argmax()] for one in nudges}
    return [
        agreement("The closeness follows from the data", solution, recomputed),
        should_hold(
            "The first stays first when a weight moves by 10%",
            winners == {solution.labels["best"]},
            f"first: {', '.join(sorted(winners))}",
        ),
    ]


def response(job: Job, solution: Solution) -> Response:
    choice, best = choice_of(job), solution.labels["best"]

    def evaluate(values: Mapping[str, float]) -> float:
        return float(choice.closeness(np.array(list(values.values())))[choice.names.index(best)])

    weights = {
        f"weight of {name}": w for name, w in zip(choice.criteria, choice.weights, strict=True)
    }
    return Response("top_closeness", f"the closeness of {best}", weights, evaluate)


METHOD = Method(
    key="topsis",
    domain="Evaluation",
    subdomain="Several criteria",
    name="TOPSIS",
    summary="Alternatives are ranked by how near they are to the best on every criterion, and "
    "how far from the worst.",
    keywords=("rank", "best alternative", "best option", "entropy weight", "综合评价", "排名"),
    assumptions=("A gain on one criterion can make up for a loss on another.",),
    equations=(
        Equation(
            r"v_{ij} = \frac{w_j x_{ij}}{\sqrt{\sum_k x_{kj}^2}}, \qquad "
            r"C_i = \frac{\lVert v_i - v^- \rVert}"
            r"{\lVert v_i - v^+ \rVert + \lVert v_i - v^- \rVert}",
            "Here $v^+$ and $v^-$ hold the best and the worst value of each criterion.",
        ),
    ),
    options=TopsisOptions,
    check=choice_of,
    solve=solve,
    verify=verify,
    response=response,
)
