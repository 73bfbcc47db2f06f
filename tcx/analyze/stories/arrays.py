"""Array types, and the few operations on sorted runs that grouping needs."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def run_starts(ordered: Ints) -> Mask:
    """True where a value differs from the one before it."""
    starts = np.ones(len(ordered), dtype=np.bool_)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def place_in_run(ordered: Ints) -> Ints:
    """0 for the first of a run of equal values, 1 for the second, and so on."""
    places = np.arange(len(ordered))
    return places - np.maximum.accumulate(np.where(run_starts(ordered), places, 0))


def rank_in_group(groups: Ints, scores: Floats) -> Ints:
    """0 for each group's highest score. Scores lie in [0, 1]; ties go to the earlier one."""
    steps = (1 << 20) - 1
    order = np.argsort(groups << 20 | ((1 - scores) * steps).astype(np.int64), kind="stable")
    ranks = np.empty(len(order), dtype=np.int64)
    ranks[order] = place_in_run(groups[order])
    return ranks
