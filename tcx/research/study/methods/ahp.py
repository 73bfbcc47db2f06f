"""The analytic hierarchy process."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tcx.research.study.data.cells import number_in
from tcx.research.study.methods.common.inputs import dataset_of, options_of, row_names
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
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
from tcx.research.study.task import Check, Solution

# Saaty's mean consistency index of random matrices, from 3 things on.
_RANDOM_INDEX = (0.58, 0.90, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.48, 1.56, 1.57, 1.59)
# 0.14 may stand for 1/7.
_ROUNDING = 0.12
_CONSISTENT = 0.1


@dataclass(frozen=True, slots=True)
class Comparisons:
    names: list[str]
    # How many times the row's thing outweighs the column's.
    matrix: np.ndarray

    @property
    def weights(self) -> np.ndarray:
        values, vectors = np.linalg.eig(self.matrix)
        principal = vectors[:, values.real.argmax()].real
        return np.asarray(principal / principal.sum())

    @property
    def consistency_ratio(self) -> float:
        if (size := len(self.names)) < 3:
            return 0.0
        largest = np.linalg.eigvals(self.matrix).real.max()
        return max(round(float(largest - size), 12), 0) / (size - 1) / _RANDOM_INDEX[size - 3]


def from_pairs(pairs: Mapping[str, float | str]) -> Comparisons:
    """Each key is "a/b"."""
    sides = [[name.strip() for name in key.split("/")] for key in pairs]
    if wrong := [key for key, names in zip(pairs, sides, strict=True) if len(names) != 2]:
        raise RefusedError(f"{wrong[0]!r} compares no two things; write it like cost/quality: 3.")
    names = list(dict.fromkeys(name for pair in sides for name in pair))
    matrix = np.full((len(names), len(names)), np.nan)
    for (one, other), value in zip(sides, pairs.values(), strict=True):
        read = number_in(value, ".") if isinstance(value, str) else (value, "")
        matrix[names.index(one), names.index(other)] = read[0] if read else 0
    return completed(names, matrix)


def completed(names: list[str], matrix: np.ndarray) -> Comparisons:
    """A blank is the reciprocal of its mirror image."""
    if not 2 <= len(names) <= len(_RANDOM_INDEX) + 2 or (matrix <= 0).any():
        raise RefusedError("ahp compares 2 to 15 things, by numbers above 0 such as 3 or 1/3.")
    matrix = np.where(np.isnan(matrix), 1 / matrix.T, matrix)
    np.fill_diagonal(matrix, 1)
    for fault, places in (
        ("are not compared; add that", np.isnan(matrix)),
        ("are compared in two ways; keep one", abs(matrix * matrix.T - 1) > _ROUNDING),
    ):
        if places.any():
            row, column = np.argwhere(places)[0]
            raise RefusedError(f"{names[row]} and {names[column]} {fault}.")
    return Comparisons(names, np.where(matrix < matrix.T, 1 / matrix.T, matrix))


class AhpOptions(Options):
    comparisons: dict[str, float | str] = {}
    """How many times one criterion outweighs another, such as {cost/quality: 3}. Without it, the
    data are a square table of these numbers."""
    alternatives: dict[str, dict[str, float | str]] = {}
    """For each criterion, such comparisons of the alternatives."""


@dataclass(frozen=True, slots=True)
class Hierarchy:
    criteria: Comparisons
    # For each criterion in turn, or none.
    below: list[Comparisons]

    @property
    def worst_ratio(self) -> float:
        return max(one.consistency_ratio for one in (self.criteria, *self.below))

    def scores(self, weights: np.ndarray) -> np.ndarray:
        names = self.below[0].names
        table = [[one.weights[one.names.index(name)] for one in self.below] for name in names]
        return np.asarray(table @ weights)


def hierarchy_of(job: Job) -> Hierarchy:
    options = options_of(job, AhpOptions)
    criteria = from_pairs(options.comparisons) if options.comparisons else _from_table(job)
    if options.alternatives and set(options.alternatives) != set(criteria.names):
        raise RefusedError(
            f"`alternatives` needs just these criteria: {', '.join(criteria.names)}."
        )
    below = [
        from_pairs(options.alternatives[name]) for name in criteria.names if options.alternatives
    ]
    if len({frozenset(one.names) for one in below}) > 1:
        raise RefusedError("Compare the same alternatives under every criterion.")
    return Hierarchy(criteria, below)


def _from_table(job: Job) -> Comparisons:
    if job.datasets:
        dataset = dataset_of(job)
        if (names := row_names(dataset)) == dataset.numeric_columns:
            return completed(names, dataset.frame[names].to_numpy())
    raise RefusedError(
        "ahp needs your judgements: the option `comparisons`, or a square table whose rows and "
        "columns have the same names; see `tcx study methods ahp`."
    )


def solve(job: Job) -> Solution:
    hierarchy, numbers = hierarchy_of(job), Numbers()
    names, weights = hierarchy.criteria.names, hierarchy.criteria.weights
    numbers.add(consistency_ratio=hierarchy.worst_ratio, top_weight=weights.max())
    shown = [ranking(names, weights, "criterion", "weight", numbers)]
    labels = {"heaviest": names[weights.argmax()]}
    headline = "{heaviest} weighs most, at {top_weight:.0%}."
    if hierarchy.below:
        scores, choices = hierarchy.scores(weights), hierarchy.below[0].names
        shown.append(ranking(choices, scores, "alternative", "priority", numbers))
        numbers.add(top_priority=scores.max())
        labels["best"] = choices[scores.argmax()]
        headline = f"{{best}} ranks first, with a priority of {{top_priority:.2f}}. {headline}"
    is_consistent = hierarchy.worst_ratio <= _CONSISTENT
    judged = "agree well with" if is_consistent else "contradict"
    finding = f"The comparisons {judged} one another (consistency ratio {{consistency_ratio:.3f}})."
    return Solution(
        metrics=numbers,
        labels=labels,
        headline=headline if is_consistent else f"{headline} {finding}",
        approach=("The comparisons were taken as they were given.",),
        findings=(finding,) * is_consistent,
        limits=("The weights rest on judgements, not on measurements.",),
        tables=tuple(table for table, _ in shown),
        charts=(shown[-1][1],),
        details={"criteria": names},
    )


def verify(job: Job, solution: Solution) -> list[Check]:
    hierarchy = hierarchy_of(job)
    weights = np.ones(len(hierarchy.criteria.names))
    for _ in range(2000):
        weights = hierarchy.criteria.matrix @ weights
        weights /= weights.sum()
    names = (f"weight_of_{slug}" for slug in slugs(hierarchy.criteria.names).values())
    recomputed = dict(zip(names, weights, strict=True)) | {"top_weight": weights.max()}
    if hierarchy.below:
        recomputed["top_priority"] = hierarchy.scores(weights).max()
    ratio = hierarchy.worst_ratio
    return [
        agreement("Power iteration gives the same weights", solution, recomputed),
        should_hold("The comparisons are consistent", ratio <= _CONSISTENT, f"ratio {ratio:.3f}"),
    ]


def response(job: Job, solution: Solution) -> Response:
    hierarchy = hierarchy_of(job)
    names, weights = hierarchy.criteria.names, hierarchy.criteria.weights
    outcome = hierarchy.scores if hierarchy.below else np.asarray
    best = int(outcome(weights).argmax())

    def evaluate(values: Mapping[str, float]) -> float:
        changed = np.array(list(values.values()))
        return float(outcome(changed / changed.sum())[best])

    parameters = {f"weight of {name}": weight for name, weight in zip(names, weights, strict=True)}
    if hierarchy.below:
        return Response(
            "top_priority", f"the priority of {solution.labels['best']}", parameters, evaluate
        )
    return Response("top_weight", f"the share of {names[best]}", parameters, evaluate)


METHOD = Method(
    key="ahp",
    domain="Evaluation",
    subdomain="Several criteria",
    name="Analytic hierarchy process",
    summary="Pairwise comparisons give the weights of criteria, and priorities of alternatives.",
    keywords=("analytic hierarchy", "pairwise comparison", "weigh criteria", "层次分析", "权重"),
    assumptions=("The criteria are independent, and the comparisons are ratios.",),
    equations=(
        Equation(
            r"A w = \lambda_{\max} w, \qquad "
            r"\mathit{CR} = \frac{\lambda_{\max} - n}{(n - 1)\,\mathit{RI}}",
            r"The weights $w$ are the principal eigenvector of the comparisons $A$. The ratio "
            r"$\mathit{CR}$ sets their inconsistency against that of random ones, "
            r"$\mathit{RI}$.",
        ),
    ),
    options=AhpOptions,
    check=hierarchy_of,
    solve=solve,
    verify=verify,
    response=response,
)
