"""Propose the few pairs of reports that are worth comparing, in near-linear time."""

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.arrays import Floats, Ints, Mask, places_in_runs, stable_order

# Two reports further apart join only through others between them.
MOST_DAYS_APART = 4.0
_KEY_TERMS = 14
# Through one term, a report meets only this many of the next reports that have it.
_REACH = 16
_PARTNERS = 4
_LEAST_OVERLAP = 0.05
# Overlaps are added as whole numbers of these steps, so their order does not matter.
_STEPS = (1 << 14) - 1
# Weights that differ by less than one part in this many are tied.
_WEIGHT_STEPS = (1 << 20) - 1


def candidate_pairs(vectors: csr_array, days: Floats, is_new: Mask) -> tuple[Ints, Ints]:
    """Return pairs that share weighty terms, lie close in time and hold a new report.

    The rows of `vectors` run from oldest to newest, and so does each pair. A pair may recur.
    """
    older, newer, overlaps = _overlaps(_key_terms(vectors), days, is_new)
    reports, partners = np.append(older, newer), np.append(newer, older)
    # Of equal partners, a report takes the next ones, and then the oldest.
    order = stable_order((partners - reports) % len(days))
    reports, partners = reports[order], partners[order]
    best = best_of_each(reports, np.tile(overlaps, 2)[order], _PARTNERS)
    return np.minimum(reports, partners)[best], np.maximum(reports, partners)[best]


def _key_terms(vectors: csr_array) -> csr_array:
    """Keep only each report's weightiest terms."""
    cells = vectors.tocoo()
    key = best_of_each(cells.row.astype(np.int64), cells.data, _KEY_TERMS)
    return csr_array((cells.data[key], (cells.row[key], cells.col[key])), vectors.shape)


def _overlaps(keys: csr_array, days: Floats, is_new: Mask) -> tuple[Ints, Ints, Floats]:
    """Return the older report, the newer one and their overlap, for the pairs that overlap well."""
    # Every use of a term, lined up by term and then by report.
    uses = keys.tocsc().tocoo()
    terms, reports, weights = uses.col, uses.row, uses.data
    times, new = days[reports], is_new[reports]
    total = csr_array((len(days), len(days)), dtype=np.int32)
    for step in range(1, _REACH + 1):
        meets = (terms[step:] == terms[:-step]) & (new[step:] | new[:-step])
        at = np.flatnonzero(meets & (times[step:] - times[:-step] <= MOST_DAYS_APART))
        steps = (np.minimum(weights[at] * weights[at + step], 1) * _STEPS).astype(np.int32)
        total += csr_array((steps, (reports[at], reports[at + step])), total.shape)
    pairs = total.tocoo()
    strong = pairs.data >= _LEAST_OVERLAP * _STEPS
    older, newer = pairs.row[strong].astype(np.int64), pairs.col[strong].astype(np.int64)
    return older, newer, np.minimum(pairs.data[strong] / _STEPS, 1)


def best_of_each(groups: Ints, weights: Floats, most: int) -> Ints:
    """Return the positions of each group's `most` highest weights. Ties go to the first."""
    shortfall = ((1 - weights) * _WEIGHT_STEPS).astype(np.int64)
    order = stable_order(groups * (_WEIGHT_STEPS + 1) + shortfall)
    return order[places_in_runs(np.bincount(groups)) < most]
