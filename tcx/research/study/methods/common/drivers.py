"""Rank the features that explain a column, in a way that their overlap does not fool.

A feature's share is its Shapley value of R²: what it adds, averaged over every order in which the
features could enter. Two features that say the same split their share, and two that only cancel
each other get little, however large their coefficients.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from scipy import stats

from tcx.research.study.methods.common.interface import Estimate

_RESAMPLES, _MOST_FOR_ALL_ORDERS, _SAMPLED_SUBSETS, _MOST_ROWS = 100, 10, 1000, 5000


@dataclass(frozen=True, slots=True)
class Driver:
    # Of the variance. The p-value tests what the feature adds to all the others.
    share: Estimate
    alone: float
    added_last: float
    # The share of resamples in which it ranks first.
    leads: float


def drivers(blocks: Mapping[str, np.ndarray], y: np.ndarray, seed: int) -> dict[str, Driver]:
    """Return the largest share first. Each feature is a block of columns, and so is `y`."""
    random, count = np.random.default_rng(seed), len(blocks)
    table = np.column_stack([*blocks.values(), y])
    table = table[random.permutation(len(table))[:_MOST_ROWS]]
    owners = np.repeat(range(count), [block.shape[1] for block in blocks.values()])
    table[:, : len(owners)] /= np.maximum(table[:, : len(owners)].std(axis=0), 1e-300)
    # The first is that of the rows as they are.
    samples = [np.arange(len(table)), *random.integers(len(table), size=(_RESAMPLES, len(table)))]
    covariances = np.array([np.cov(table[rows].T) for rows in samples])
    outcome = slice(len(owners), None)
    variance = np.maximum(np.einsum("bii->b", covariances[:, outcome, outcome]), 1e-300)

    @cache
    def explained(features: frozenset[int]) -> np.ndarray:
        own = np.flatnonzero(np.isin(owners, list(features)))
        among = covariances[:, own[:, None], own] + 1e-9 * np.eye(len(own))
        toward = covariances[:, own, outcome]
        return np.asarray((toward * np.linalg.solve(among, toward)).sum(axis=(1, 2)) / variance)

    shares = np.zeros((count, len(samples)))
    for feature, before, weight in _entries(count, random):
        shares[feature] += weight * (explained(before | {feature}) - explained(before))
    everything, freedom = frozenset(range(count)), max(len(table) - len(owners) - 1, 1)
    whole, found = explained(everything)[0], {}
    for feature, name in enumerate(blocks):
        last, size = whole - explained(everything - {feature})[0], (owners == feature).sum()
        p_value = stats.f.sf(last / size / max((1 - whole) / freedom, 1e-12), size, freedom)
        low, high = np.quantile(shares[feature, 1:], [0.025, 0.975])
        found[name] = Driver(
            Estimate(shares[feature, 0], low, high, p_value),
            explained(frozenset({feature}))[0],
            last,
            np.mean(shares[:, 1:].argmax(axis=0) == feature),
        )
    return dict(sorted(found.items(), key=lambda item: -item[1].share.value))


def _entries(count: int, random: np.random.Generator) -> list[tuple[int, frozenset[int], float]]:
    """Return each feature with a set that enters before it, and the weight of that case."""
    if count <= _MOST_FOR_ALL_ORDERS:
        return [
            (feature, frozenset(before), 1 / (count * math.comb(count - 1, size)))
            for feature in range(count)
            for size in range(count)
            for before in combinations(set(range(count)) - {feature}, size)
        ]
    drawn = [random.permutation(count).tolist() for _ in range(_SAMPLED_SUBSETS // count // 2 + 1)]
    # Each with its reverse, so that any two features come before each other equally often.
    orders = [*drawn, *(order[::-1] for order in drawn)]
    return [
        (order[n], frozenset(order[:n]), 1 / len(orders)) for order in orders for n in range(count)
    ]
