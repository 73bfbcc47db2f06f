"""Propose the few pairs of reports that are worth comparing, in near-linear time."""

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.stories.arrays import Floats, Ints, Mask, rank_in_group, run_starts

_KEY_TERMS = 14
# Through one term, a report meets only this many of the next reports that have it.
_REACH = 16
_PARTNERS = 4
_LEAST_OVERLAP = 0.05


def candidate_pairs(
    vectors: csr_array, days: Floats, is_new: Mask, most_days_apart: float
) -> tuple[Ints, Ints]:
    """Pairs that share weighty terms, lie close in time and hold a new report.

    The rows of `vectors` run from oldest to newest, and so does each pair.
    """
    terms, reports, weights = _key_terms(vectors)
    when, new = days[reports], is_new[reports]
    count = len(days)
    earlier = np.arange(len(terms))
    pairs, overlaps = [], []
    for step in range(1, _REACH + 1):
        earlier = earlier[earlier + step < len(terms)]
        later = earlier + step
        near = (terms[later] == terms[earlier]) & (when[later] - when[earlier] <= most_days_apart)
        earlier = earlier[near]
        wanted = earlier[new[earlier] | new[earlier + step]]
        pairs.append(reports[wanted] * count + reports[wanted + step])
        overlaps.append(weights[wanted] * weights[wanted + step])
    keys, overlap = _sum_by_pair(np.concatenate(pairs), np.concatenate(overlaps))
    strong = overlap >= _LEAST_OVERLAP
    first, second = np.divmod(keys[strong], count)
    ranks = rank_in_group(np.concatenate([first, second]), np.tile(overlap[strong].clip(0, 1), 2))
    best = (ranks < _PARTNERS).reshape(2, -1).any(axis=0)
    return first[best], second[best]


def _key_terms(vectors: csr_array) -> tuple[Ints, Ints, Floats]:
    """Each report's weightiest terms, sorted by term and then by report."""
    reports = np.repeat(np.arange(vectors.shape[0]), np.diff(vectors.indptr))
    key = rank_in_group(reports, vectors.data.clip(0, 1)) < _KEY_TERMS
    by_term = csr_array(
        (vectors.data[key], (vectors.indices[key], reports[key])), vectors.shape[::-1]
    )
    terms = np.repeat(np.arange(by_term.shape[0]), np.diff(by_term.indptr))
    return terms, by_term.indices.astype(np.int64), by_term.data


def _sum_by_pair(pairs: Ints, overlaps: Floats) -> tuple[Ints, Floats]:
    # Sorting values is several times faster than sorting indices, so the overlap rides along.
    steps = (1 << 14) - 1
    packed = pairs << 14 | (overlaps.clip(0, 1) * steps).astype(np.int64)
    packed.sort()
    starts = np.flatnonzero(run_starts(packed >> 14))
    return packed[starts] >> 14, np.add.reduceat(packed & steps, starts) / steps
