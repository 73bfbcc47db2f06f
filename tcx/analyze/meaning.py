"""Make the sentence model's vectors comparable across languages."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.arrays import number

# A row of length 1 for each text, so that a product of two rows is their cosine.
Directions = NDArray[np.float32]

# The mean of a few headlines is their subject and not their language, so it is only trusted as
# if this many more had been seen that average to nothing.
_UNSEEN_HEADLINES = 50


def unit_rows(vectors: NDArray[np.int8] | NDArray[np.float32]) -> Directions:
    rows = vectors.astype(np.float32)
    rows /= np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), 1e-9)[:, None]
    return rows


def centre(vectors: NDArray[np.int8], languages: Sequence[str]) -> Directions:
    """Remove each language's mean, which otherwise makes all its headlines look alike."""
    rows = unit_rows(vectors)
    numbers, names = number(languages)
    for language in range(len(names)):
        own = np.flatnonzero(numbers == language)
        block = rows[own]
        block -= block.sum(axis=0) / (len(own) + _UNSEEN_HEADLINES)
        rows[own] = unit_rows(block)
    return rows
