"""k-means, and how well it would do on data that have no groups."""

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

_MOST_SCORED, _REFERENCES = 1500, 5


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
