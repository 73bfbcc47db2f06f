"""Weigh each report's terms by how much they tell it from the others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.stories.arrays import Floats, Ints, run_starts
from tcx.analyze.stories.terms import cut_terms

# The event is in a summary's opening; the rest is background.
_SUMMARY_CHARACTERS = 300
_TITLE_CHARACTERS = 300
_SUMMARY_WEIGHT = 0.6
_REPORTS_AT_ONCE = 1000
# Among few reports nothing looks rare, so frequencies are taken as if there were more.
_UNSEEN_REPORTS = 200
# A channel may use a term this often before it counts as the channel's own habit.
_FREE_USES = 3
# Too few reports cannot show that these are common.
_FUNCTION_WORDS = (
    "the of to in on for and at by with from as is are was be it its that this an has have will "
    "after over says new how why what de la el en los las del que un una le les des du et "
    "der die das und на по не что في من على"
)
# One occurrence packs into 63 bits: the term's hash, the report, and whether it is in the summary.
_REPORT_BITS = 24


@dataclass(frozen=True, slots=True)
class Vectors:
    """A row for each report. Terms that only one report has are left out after weighing."""

    # Title and summary, of unit length.
    whole: csr_array
    # The title alone, of unit length.
    title: csr_array


def weigh_terms(titles: Sequence[str], summaries: Sequence[str], channels: Ints) -> Vectors:
    packed = _occurrences(titles, summaries)
    packed = packed[run_starts(packed >> 1)]
    hashes = packed >> (_REPORT_BITS + 1)
    reports = (packed >> 1) & ((1 << _REPORT_BITS) - 1)
    in_title = (packed & 1) == 0
    firsts = run_starts(hashes)
    terms = np.cumsum(firsts) - 1
    counts = np.bincount(terms)
    share = (counts + 1) / (len(titles) + _UNSEEN_REPORTS)
    share[np.isin(hashes[firsts], cut_terms([_FUNCTION_WORDS]).hash)] = 0.5
    rarity = (-np.log(np.maximum(share[terms], _habit(terms, channels[reports], channels)))) ** 1
    shared = counts[terms] > 1
    rarity = rarity * np.where(shared, 1, 1)
    shape = (len(titles), len(counts))

    def unit_rows(weights: Floats) -> csr_array:
        lengths = np.sqrt(np.bincount(reports, weights * weights, len(titles)))
        kept = np.flatnonzero(shared & (weights > 0))
        rows = reports[kept]
        values = (weights[kept] / lengths[rows]).astype(np.float32)
        return csr_array((values, (rows.astype(np.int32), terms[kept].astype(np.int32))), shape)

    return Vectors(
        whole=unit_rows(rarity * np.where(in_title, 1, _SUMMARY_WEIGHT)),
        title=unit_rows(rarity * in_title),
    )


def _occurrences(titles: Sequence[str], summaries: Sequence[str]) -> Ints:
    """Sorted by term, then report, with a title's use before a summary's."""
    blocks = []
    for start in range(0, len(titles), _REPORTS_AT_ONCE):
        block = slice(start, start + _REPORTS_AT_ONCE)
        texts = []
        for title, summary in zip(titles[block], summaries[block], strict=True):
            texts += (title[:_TITLE_CHARACTERS], summary[:_SUMMARY_CHARACTERS])
        terms = cut_terms(texts)
        blocks.append(terms.hash << (_REPORT_BITS + 1) | (terms.text + 2 * start))
    packed = np.concatenate(blocks)
    packed.sort()
    return packed


def _habit(terms: Ints, used_by: Ints, channels: Ints) -> Floats:
    """The share of its own channel's reports that have the term.

    This discounts an outlet's name and boilerplate, and the common words of a language that few
    channels write in, all of which are rare in the whole.
    """
    places = len(terms).bit_length()
    keys = terms * (int(channels.max()) + 1) + used_by
    order = np.argsort(keys, kind="stable")
    runs = np.cumsum(run_starts(keys[order])) - 1
    uses = np.empty(len(terms))
    uses[order] = np.bincount(runs)[runs]
    sizes = np.bincount(channels)[used_by]
    return (uses - _FREE_USES) / (sizes + 20)
