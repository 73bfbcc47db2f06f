"""How alike two reports are."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.stories.arrays import Floats, Ints, Mask
from tcx.analyze.stories.templates import Templates
from tcx.analyze.stories.vectors import Vectors

_PAIRS_AT_ONCE = 50_000
# The score of two reports that are known to be about different things.
_CONFLICT = -0.5


@dataclass(frozen=True, slots=True)
class Similarity:
    vectors: Vectors
    days: Floats
    channels: Ints
    recurring: Mask
    templates: Templates

    def between(self, first: Ints, second: Ints) -> Floats:
        """For each pair, the cosine of its terms, less what speaks against one event."""
        scores = np.empty(len(first))
        for start in range(0, len(first), _PAIRS_AT_ONCE):
            block = slice(start, start + _PAIRS_AT_ONCE)
            scores[block] = self._score(first[block], second[block])
        return scores

    def _score(self, first: Ints, second: Ints) -> Floats:
        whole, _ = _overlap(self.vectors.whole, first, second)
        title, title_terms = _overlap(self.vectors.title, first, second)
        scores = np.maximum(whole, 0.5 * title + (1 - 0.5) * whole)
        apart = np.abs(self.days[first] - self.days[second])
        scores *= 1 / (1 + 0.15 * np.maximum(apart - 1, 0))
        one_channel = self.channels[first] == self.channels[second]
        scores[one_channel] *= 0.7
        scores[one_channel & self.recurring[first] & self.recurring[second]] = _CONFLICT
        for pair in np.flatnonzero((title_terms >= 2) & (title > 0.25)).tolist():
            if self.templates.differ(int(first[pair]), int(second[pair])):
                scores[pair] = _CONFLICT
        return scores


def _overlap(vectors: csr_array, first: Ints, second: Ints) -> tuple[Floats, Ints]:
    """Each pair's cosine, and the number of terms that it shares."""
    products = vectors[first].multiply(vectors[second])
    return products.sum(axis=1).astype(np.float64), np.diff(products.indptr)
