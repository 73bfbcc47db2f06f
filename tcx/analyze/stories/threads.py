"""Work through blocks on two cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_Result = TypeVar("_Result")

# The threads take turns between array operations, so more of them would gain little.
_THREADS = 2


def map_blocks(work: Callable[[slice], _Result], count: int, size: int) -> list[_Result]:
    """The result for each block of `size` out of `count`, in order. `work` only reads."""
    blocks = [slice(start, min(start + size, count)) for start in range(0, count, size)]
    if len(blocks) < _THREADS:
        return [work(block) for block in blocks]
    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(work, blocks))
