"""Counting over integer columns."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

_Value = TypeVar("_Value", bound=Hashable)

_FEW = 500


def number(values: Iterable[_Value]) -> tuple[Ints, list[_Value]]:
    """Each value's number, and the values that the numbers stand for."""
    numbers: dict[_Value, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbers.__getitem__, values), np.int64), list(numbers)


def run_starts(ordered: Ints) -> Mask:
    """True where a value differs from the one before it."""
    starts = np.empty(len(ordered), dtype=bool)
    starts[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts


def distinct(values: Ints) -> Ints:
    """In ascending order. Quicker than numpy.unique, on short columns and on long ones."""
    ordered = np.sort(values)
    return ordered[run_starts(ordered)]


def stable_order(values: Ints) -> Ints:
    """A stable argsort of values from 0 up. Sorting them with their positions is quicker."""
    bits = len(values).bit_length()
    if len(values) < _FEW or int(values.max()).bit_length() + bits > 63:
        return np.argsort(values, kind="stable")
    packed = values << bits | np.arange(len(values))
    packed.sort()
    return packed & ((1 << bits) - 1)


def count_distinct(groups: Ints, values: Ints, group_count: int) -> Ints:
    """How many different values each group holds."""
    width = int(values.max(initial=0)) + 1
    return np.bincount(distinct(groups * width + values) // width, minlength=group_count)


def first_of_each(groups: Ints, values: Ints) -> Ints:
    """The position at which each (group, value) pair first occurs, ordered by pair."""
    pairs = groups * (int(values.max(initial=0)) + 1) + values
    order = stable_order(pairs)
    return order[run_starts(pairs[order])]
