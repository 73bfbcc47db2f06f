"""Propose the few pairs of reports that are worth comparing, in near-linear time."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tcx.analyze.stories.arrays import Floats, Ints, Mask, best_in_group, blocks_of, places_in_runs

_KEY_TERMS = 14
# Through one term, a report meets only this many of the next reports that have it.
_REACH = 16
_PARTNERS = 4
_LEAST_OVERLAP = 0.05
# Overlaps are added as whole numbers of these steps, so their order does not matter.
_STEPS = (1 << 14) - 1
_REPORTS_AT_ONCE = 600

# Reports, their partners, and how much the two overlap.
_Meetings = tuple[Ints, Ints, Floats]


def candidate_pairs(
    vectors: csr_array, days: Floats, is_new: Mask, most_days_apart: float
) -> tuple[Ints, Ints]:
    """Pairs that share weighty terms, lie close in time and hold a new report.

    The rows of `vectors` run from oldest to newest, and so does each pair. A pair may recur.
    """
    count = len(days)
    uses = _Uses(_key_terms(vectors), days, most_days_apart)

    def best_of(block: slice) -> _Meetings:
        first, second, overlap = uses.overlaps(block, is_new)
        both_ways = np.append(first, second), np.append(second, first)
        return _best_partners(*both_ways, np.tile(overlap, 2), count)

    # A report's best partners are among its best in each block, and those are far fewer.
    blocks = map(best_of, blocks_of(count, _REPORTS_AT_ONCE))
    reports, partners, overlaps = map(np.concatenate, zip(*blocks, strict=True))
    reports, partners, _ = _best_partners(reports, partners, overlaps, count)
    return np.minimum(reports, partners), np.maximum(reports, partners)


def _best_partners(reports: Ints, partners: Ints, overlaps: Floats, count: int) -> _Meetings:
    # Of equal partners, a report takes the next ones, and then the oldest.
    turns = partners - reports + count * (partners < reports)
    best = np.flatnonzero(best_in_group(reports, overlaps, turns, _PARTNERS))
    return reports[best], partners[best], overlaps[best]


def _key_terms(vectors: csr_array) -> csr_array:
    """Only each report's weightiest terms."""
    sizes = np.diff(vectors.indptr)
    reports = np.repeat(np.arange(len(sizes)), sizes)
    key = best_in_group(reports, vectors.data.clip(0, 1), places_in_runs(sizes), _KEY_TERMS)
    kept = np.flatnonzero(key)
    bounds = np.append(0, np.cumsum(np.minimum(sizes, _KEY_TERMS))).astype(np.int32)
    return csr_array((vectors.data[kept], vectors.indices[kept], bounds), vectors.shape)


class _Uses:
    """Every use of a key term, lined up by term and then by report."""

    def __init__(self, keys: csr_array, days: Floats, most_days_apart: float) -> None:
        self._keys = keys
        lined_up = csr_array((np.arange(keys.nnz), keys.indices, keys.indptr), keys.shape).tocsc()
        # Where each cell of `keys` stands in the line.
        self._places = np.empty(keys.nnz, dtype=np.int64)
        self._places[lined_up.data] = np.arange(keys.nnz)
        terms, reports = keys.indices[lined_up.data], lined_up.indices
        self._reach = _reach(terms, days[reports], most_days_apart)
        self._next_reports = sliding_window_view(np.pad(reports, (0, _REACH + 1))[1:], _REACH)
        weights = np.pad(keys.data[lined_up.data], (0, _REACH + 1))
        self._next_weights = sliding_window_view(weights[1:], _REACH)

    def overlaps(self, block: slice, is_new: Mask) -> _Meetings:
        """The strong pairs whose older report is in the block, and their overlaps."""
        bounds = self._keys.indptr[block.start : block.stop + 1]
        cells = slice(bounds[0], bounds[-1])
        places = self._places[cells]
        products = self._next_weights[places]
        products *= self._keys.data[cells, None]
        np.minimum(products, 1, out=products)
        products *= _STEPS
        steps = products.astype(np.int32)
        steps *= np.arange(_REACH, dtype=np.uint8) < self._reach[places, None]
        met = csr_array(
            (steps.ravel(), self._next_reports[places].ravel(), (bounds - bounds[0]) * _REACH),
            (len(bounds) - 1, len(is_new)),
        )
        # A product adds up the cells of one pair, and unlike sum_duplicates it needs no sorting.
        rows = np.arange(len(bounds), dtype=np.int32)
        summed = csr_array((np.ones_like(rows[1:]), rows[:-1], rows)) @ met
        strong = np.flatnonzero(summed.data >= _LEAST_OVERLAP * _STEPS)
        per_report = np.diff(np.searchsorted(strong, summed.indptr))
        first = np.repeat(np.arange(block.start, block.stop), per_report)
        second = summed.indices[strong].astype(np.int64)
        wanted = is_new[first] | is_new[second]
        return first[wanted], second[wanted], np.minimum(summed.data[strong[wanted]] / _STEPS, 1)


def _reach(terms: Ints, days: Floats, most_days_apart: float) -> NDArray[np.uint8]:
    """How many of the uses that follow each one are of the same term, and near in time."""
    reach = np.zeros(len(terms), dtype=np.uint8)
    near = np.ones(len(terms), dtype=np.bool_)
    for step in range(1, _REACH + 1):
        near = near[:-1] & (terms[step:] == terms[:-step])
        near &= days[step:] - days[:-step] <= most_days_apart
        reach[:-step] += near
    return reach
