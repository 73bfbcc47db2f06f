"""Array types, and the few operations on sorted runs that grouping needs."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

_SCORE_BITS = 20
_TURN_BITS = 22


def blocks_of(count: int, size: int) -> list[slice]:
    """Work done a block at a time stays in the cache, and reuses its memory."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


def run_starts(ordered: Ints) -> Mask:
    """True where a value differs from the one before it."""
    starts = np.ones(len(ordered), dtype=np.bool_)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def run_lengths(ordered: Ints) -> Ints:
    """How long each run of equal values is."""
    return np.diff(np.flatnonzero(run_starts(ordered)), append=len(ordered))


def places_in_runs(lengths: Ints) -> Ints:
    """For runs of these lengths, end to end: 0 for the first of a run, 1 for the second, ..."""
    places: Ints = np.arange(lengths.sum())
    places -= np.repeat(np.cumsum(lengths) - lengths, lengths)
    return places


def best_in_group(groups: Ints, scores: Floats, turns: Ints, most: int) -> Mask:
    """True for each group's `most` highest scores, which lie in [0, 1].

    Ties go to the lowest turn, and no two of a group have the same.
    """
    # Sorting values is several times faster than sorting indices, so all three share one number.
    shortfall = 1 - scores
    shortfall *= (1 << _SCORE_BITS) - 1
    keys = groups << _SCORE_BITS
    np.add(keys, shortfall, out=keys, dtype=np.int64, casting="unsafe")
    keys <<= _TURN_BITS
    keys |= turns
    unsigned = keys.view(np.uint64)
    sizes = np.bincount(groups)
    last_kept = np.cumsum(sizes) - np.maximum(sizes - most, 0) - 1
    best: Mask = unsigned <= np.sort(unsigned)[last_kept][groups]
    return best
