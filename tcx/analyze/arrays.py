"""Array types, and the operations on integer columns that the analysis shares."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

_PAIRS_AT_ONCE = 5000

_Value = TypeVar("_Value", bound=Hashable)


def number(values: Iterable[_Value]) -> tuple[Ints, list[_Value]]:
    """Number the values by first appearance. Return each one's number, and the distinct values."""
    numbers: dict[_Value, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbers.__getitem__, values), np.int64), list(numbers)


def blocks_of(length: int, size: int) -> list[slice]:
    """Cut a range into slices of `size`, for work that would take too much memory at once."""
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def sparse_products(rows: csr_array, first: Ints, second: Ints) -> Floats:
    """Return the dot product of each pair of rows."""
    products = np.empty(len(first))
    for block in blocks_of(len(first), _PAIRS_AT_ONCE):
        products[block] = rows[first[block]].multiply(rows[second[block]]).sum(axis=1)
    return products


def dense_products(rows: NDArray[np.float32], first: Ints, second: Ints) -> Floats:
    """Return the dot product of each pair of rows."""
    products = np.empty(len(first))
    for block in blocks_of(len(first), _PAIRS_AT_ONCE):
        products[block] = np.einsum("ij,ij->i", rows[first[block]], rows[second[block]])
    return products


def row_lengths(rows: csr_array) -> Floats:
    found: Floats = np.sqrt(rows.multiply(rows).sum(axis=1))
    return found


def shortened(rows: csr_array, unseen: float) -> csr_array:
    """Scale each row as if to length 1, had it a further part of this squared weight."""
    return csr_array(diags_array(1 / np.sqrt(row_lengths(rows) ** 2 + unseen)) @ rows)


def run_starts(ordered: Ints) -> Mask:
    """Mark each value that differs from the one before it."""
    starts = np.ones(len(ordered), dtype=bool)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def run_lengths(ordered: Ints) -> Ints:
    """Return the length of each run of equal values."""
    return np.diff(np.flatnonzero(run_starts(ordered)), append=len(ordered))


def places_in_runs(lengths: Ints) -> Ints:
    """Count from 0 within runs of these lengths: [2, 3] gives [0, 1, 0, 1, 2]."""
    places: Ints = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    return places


def distinct(values: Ints) -> Ints:
    """Return the distinct values in ascending order, several times faster than numpy.unique."""
    ordered = np.sort(values)
    return ordered[run_starts(ordered)]


def stable_order(values: Ints) -> Ints:
    """Return the positions that sort the values, keeping equal ones in their order."""
    bits = len(values).bit_length()
    if int(np.abs(values).max(initial=0)).bit_length() + bits > 62:
        return np.argsort(values, kind="stable")
    # Sorting values with their positions in the low bits is three times faster than argsort.
    packed = (values.astype(np.int64) << bits) | np.arange(len(values))
    return np.sort(packed) & ((1 << bits) - 1)


def count_distinct(groups: Ints, values: Ints, group_count: int) -> Ints:
    """Return how many different values each group holds."""
    width = int(values.max(initial=0)) + 1
    return np.bincount(distinct(groups * width + values) // width, minlength=group_count)


def first_of_each(groups: Ints, values: Ints) -> Ints:
    """Return the position at which each (group, value) pair first occurs, ordered by pair."""
    pairs = groups * (int(values.max(initial=0)) + 1) + values
    return np.unique(pairs, return_index=True)[1]
