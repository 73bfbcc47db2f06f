"""Group rows by k-means."""

from collections.abc import Mapping
from typing import Annotated

import numpy as np
import pandas as pd
from pydantic import Field
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, silhouette_score

from tcx.research.study.methods.common.inputs import (
    column_of,
    dataset_of,
    options_of,
    require_column,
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
from tcx.research.study.methods.common.results import Numbers, agreement, should_hold, slugs
from tcx.research.study.task import Chart, Check, Series, Solution, Table

_MOST_SCORED, _REFERENCES = 1500, 5
_MOST_GROUPS, _FEWEST_ROWS, _STABLE = 7, 10, 0.75


def grouped(points: np.ndarray, count: int, seed: int, starts: int = 10) -> np.ndarray:
    """Groups are numbered from 0, the largest first."""
    found = KMeans(count, n_init=starts, random_state=seed).fit_predict(points)
    by_size = np.argsort(-np.bincount(found), kind="stable")
    return np.asarray(np.argsort(by_size)[found])


def scored_rows(groups: np.ndarray) -> np.ndarray:
    """The silhouette compares all pairs, so each group of a large table is thinned."""
    step = -(-len(groups) // _MOST_SCORED)
    return np.concatenate([np.flatnonzero(groups == one)[::step] for one in np.unique(groups)])


def silhouette(points: np.ndarray, groups: np.ndarray) -> float:
    rows = scored_rows(groups)
    return float(silhouette_score(points[rows], groups[rows]))


def silhouette_by_chance(points: np.ndarray, counts: list[int], seed: int) -> float:
    """The best among shapeless clouds, even and bell-shaped, with the data's size and spread."""
    random = np.random.default_rng(seed)
    spreads = np.linalg.svd(points, compute_uv=False)
    size = (min(len(points), _MOST_SCORED // 2), len(spreads))
    clouds = [
        spreads * cloud
        for _ in range(_REFERENCES)
        for cloud in (random.uniform(size=size), random.normal(size=size))
    ]
    return max(
        silhouette(cloud, grouped(cloud, count, seed, 2)) for cloud in clouds for count in counts
    )


class ClusteringOptions(Options):
    features: Names = ()
    """The columns of numbers to group by. By default the task's column, or else all."""
    groups: Annotated[int, Field(ge=2, le=12)] | None = None
    """How many. By default, the number that parts them best."""


def _rows(job: Job) -> tuple[pd.DataFrame, list[int]]:
    """The rows without blanks, and the numbers of groups to try."""
    options, dataset = options_of(job, ClusteringOptions), dataset_of(job)
    stated = options.features or ((column_of(job),) if job.task.column else ())
    for name in stated:
        require_column(dataset, name, numeric=True)
    usual = [name for name in usual_features(dataset) if name in dataset.numeric_columns]
    frame = dataset.frame[list(dict.fromkeys(stated or usual))].dropna()
    frame = frame.loc[:, frame.nunique() > 1]
    most = min(len(frame) // 3, len(frame.drop_duplicates()) - 1)
    if frame.empty or len(frame) < _FEWEST_ROWS or most < (options.groups or 2):
        raise RefusedError(
            f"clustering needs {_FEWEST_ROWS} different rows of numbers without blanks, and three "
            "for each group. Give more rows, or ask for fewer groups."
        )
    counts = [options.groups] if options.groups else range(2, min(most, _MOST_GROUPS) + 1)
    return frame, list(counts)


def _points(frame: pd.DataFrame) -> np.ndarray:
    return np.asarray((frame - frame.mean()) / frame.std())


def _solve(job: Job) -> Solution:
    (frame, counts), numbers = _rows(job), Numbers()
    points = _points(frame)
    tried = [grouped(points, count, job.seed) for count in counts]
    groups = max(tried, key=lambda one: silhouette(points, one))
    count = int(groups.max()) + 1
    numbers.add(
        rows_grouped=len(frame),
        groups=count,
        silhouette=silhouette(points, groups),
        chance_silhouette=silhouette_by_chance(points, counts, job.seed),
    )
    means = frame.groupby(groups).mean()
    sizes = (numbers.cell(f"group_{n + 1}_size", (groups == n).sum()) for n in range(count))
    rows = [("Rows", *sizes)] + [
        (
            name,
            *(numbers.cell(f"group_{n + 1}_mean_of_{slug}", means[name][n]) for n in range(count)),
        )
        for name, slug in slugs(frame.columns).items()
    ]
    header = ("", *(f"Group {n + 1}" for n in range(count)))
    headline = (
        "The rows fall into {groups} groups, with a silhouette of {silhouette:.2f}, against "
        "at most {chance_silhouette:.2f} for data without groups."
        if numbers["silhouette"] > numbers["chance_silhouette"]
        else "Nothing beat the baseline: the best split, into {groups} groups, has a silhouette of "
        "{silhouette:.2f}, and data without groups reach {chance_silhouette:.2f}."
    )
    parting = (means.std() / frame.std()).sort_values(ascending=False, kind="stable").index
    return Solution(
        metrics=numbers,
        labels={"features": ", ".join(frame.columns), "strongest": parting[0]},
        headline=headline,
        approach=("{rows_grouped} rows without blanks were grouped by {features}, standardised.",),
        findings=("The groups differ most in {strongest}. The largest has {group_1_size} rows.",),
        limits=("k-means finds round groups of similar size, and always finds some.",),
        tables=(Table(caption="The groups' sizes and means.", header=header, rows=tuple(rows)),),
        charts=(_chart(frame[parting[:2]], groups),),
        details={"groups": (groups + 1).tolist(), "rows": (frame.index + 1).tolist()},
    )


def _chart(frame: pd.DataFrame, groups: np.ndarray) -> Chart:
    if len(frame.columns) == 1:
        frame = frame.assign(**{"Row number": frame.index + 1.0}).iloc[:, ::-1]
    drawn = scored_rows(groups)
    series = tuple(
        Series(
            label=f"Group {n + 1}",
            style="points",
            x=own.iloc[:, 0].tolist(),
            y=own.iloc[:, -1].tolist(),
        )
        for n, own in frame.iloc[drawn].groupby(groups[drawn])
    )
    caption = "The groups, by what parts them most."
    return Chart(
        name="groups",
        caption=caption,
        x_label=frame.columns[0],
        y_label=frame.columns[-1],
        series=series,
    )


def _verify(job: Job, solution: Solution) -> list[Check]:
    points, groups = _points(_rows(job)[0]), np.array(solution.details["groups"]) - 1
    rows, count = scored_rows(groups), int(groups.max()) + 1
    members = np.eye(count)[groups[rows]]
    sums, sizes = cdist(points[rows], points[rows]) @ members, members.sum(axis=0)
    peers = members @ sizes - 1
    within = (sums * members).sum(axis=1) / np.maximum(peers, 1)
    between = np.where(members, np.inf, sums / sizes).min(axis=1)
    score = np.where(peers, (between - within) / np.maximum(between, within), 0).mean()
    kept = np.random.default_rng(job.seed).permutation(len(groups))[: len(groups) * 4 // 5]
    alike = adjusted_rand_score(groups[kept], grouped(points[kept], count, job.seed))
    chance = solution.metrics["chance_silhouette"]
    own, index = {"silhouette": score, "groups": count}, f"adjusted Rand index {alike:.2f}"
    return [
        agreement("The silhouette follows from the data", solution, own, 1e-4),
        should_hold("The model beats its baseline", score > chance, f"{score:.2f} to {chance:.2f}"),
        should_hold("The groups return without a fifth of the rows", alike >= _STABLE, index),
    ]


def _response(job: Job, solution: Solution) -> Response:
    frame, count = _rows(job)[0], int(solution.metrics["groups"])

    def evaluate(weights: Mapping[str, float]) -> float:
        points = _points(frame) * np.array(list(weights.values()))
        return silhouette(points, grouped(points, count, job.seed))

    weights = {f"weight of {name}": 1.0 for name in frame.columns}
    return Response("silhouette", "the silhouette", weights, evaluate)


METHOD = Method(
    key="clustering",
    domain="Statistics",
    subdomain="Unsupervised learning",
    name="Clustering",
    summary="Rows are grouped by k-means, and the groups are compared with those that it finds in "
    "data without any.",
    keywords=("cluster", "segment", "segmentation", "k-means", "similar groups", "聚类", "分群"),
    assumptions=("Each column matters alike to how similar two rows are.",),
    equations=(
        Equation(
            r"\min \sum_{k} \sum_{x \in C_k} \lVert x - \mu_k \rVert^2, \qquad "
            r"s = \frac{b - a}{\max(a, b)}",
            "Each row joins the group with the nearest centre. Its silhouette $s$ compares "
            "its mean distance to its own group, $a$, with that to the next, $b$.",
        ),
    ),
    options=ClusteringOptions,
    check=_rows,
    solve=_solve,
    verify=_verify,
    response=_response,
)
