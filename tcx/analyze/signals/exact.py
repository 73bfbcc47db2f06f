"""An exact test stratified by channel, and false discovery control for its discrete p-values."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import lgamma

import numpy as np

from tcx.analyze.topics.arrays import Floats

# One channel's stories: all of them, the recent ones, and those on the topic.
Stratum = tuple[int, int, int]


@lru_cache(maxsize=1 << 16)
def _hypergeometric(total: int, recent: int, on_topic: int) -> Floats:
    """The chance of 0, 1, ... recent stories on the topic, if dates have nothing to do with it."""
    others = total - recent - on_topic
    log_ways = np.full(on_topic + 1, -np.inf)
    for count in range(max(0, -others), min(recent, on_topic) + 1):
        cells = (count, recent - count, on_topic - count, others + count)
        log_ways[count] = -sum(lgamma(cell + 1) for cell in cells)
    ways: Floats = np.exp(log_ways - log_ways.max())
    return ways / float(ways.sum())


def null_distribution(strata: Iterable[Stratum]) -> Floats:
    """The chance of each number of recent stories on the topic, over all channels."""
    chances = np.ones(1)
    for stratum in strata:
        chances = np.convolve(chances, _hypergeometric(*stratum))
    return chances


def at_least(chances: Floats) -> Floats:
    return np.minimum(np.cumsum(chances[::-1])[::-1], 1.0)


def at_most(chances: Floats) -> Floats:
    return np.minimum(np.cumsum(chances), 1.0)


def discrete_q_values(p_values: Floats, attainable: Sequence[Floats]) -> Floats:
    """Heyse's form of Benjamini-Hochberg. `attainable` holds every test's possible p-values.

    A test counts against a threshold only by its real chance of passing it, so the many topics
    with too few stories to pass cost the others nothing.
    """
    if not len(p_values):
        return p_values
    ascending = [np.sort(levels) for levels in attainable]
    levels = np.concatenate(ascending)
    steps = np.diff(levels, prepend=0.0)
    firsts = np.cumsum([0, *map(len, ascending[:-1])])
    steps[firsts] = levels[firsts]
    order = np.argsort(levels, kind="stable")
    passing = np.concatenate(([0.0], np.cumsum(steps[order])))
    return _step_up(p_values, passing[np.searchsorted(levels[order], p_values, side="right")])


def q_values(p_values: Floats, tests: int) -> Floats:
    """Benjamini-Hochberg, where the tests that are not given count as failed."""
    return _step_up(p_values, p_values * tests)


def _step_up(p_values: Floats, expected_false: Floats) -> Floats:
    order = np.argsort(p_values, kind="stable")
    rates = expected_false[order] / np.arange(1, len(order) + 1)
    result = np.empty(len(order))
    result[order] = np.minimum.accumulate(rates[::-1])[::-1]
    return np.clip(result, p_values, 1.0)
