"""Weigh each report's terms by how much they tell it from the others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from tcx.analyze.stories.arrays import (
    Floats,
    Ints,
    blocks_of,
    places_in_runs,
    run_lengths,
    run_starts,
)
from tcx.analyze.stories.terms import cut_terms

# The event is in a summary's opening; the rest is background.
_SUMMARY_CHARACTERS = 400
_TITLE_CHARACTERS = 300
_SUMMARY_WEIGHT = 0.6
_REPORTS_AT_ONCE = 300
# Among few reports nothing looks rare, so frequencies are taken as if there were more.
_UNSEEN_REPORTS = 200
_UNSEEN_OF_A_CHANNEL = 20
# A channel may use a term this often before it counts as the channel's own habit.
_FREE_USES = 3
# These would pass for evidence among a few reports, and they break a phrase in two.
_FUNCTION_WORDS = (
    "the of to in on for and at by with from as is are was be it its that this an has have will "
    "after over says new how why what can not but you your more into about up out "
    "de la el en los las del que un una por con para se al le les des du et pour sur dans au "
    "der die das und mit von den im zu do da em на по не что за для из في من على عن"
)
# A commoner term is no sign that two reports share a subject.
_TELLING_RARITY = 3.0
# One occurrence packs into 63 bits: the term's hash, the report, and its place in the report.
_REPORT_BITS = 22
_PLACE_BITS = 6
_IN_SUMMARY = (1 << _PLACE_BITS) - 1


@dataclass(frozen=True, slots=True)
class Vectors:
    """A row for each report. Terms that only one report has are left out after weighing."""

    # Title and summary, of unit length.
    whole: csr_array
    # The title alone, of unit length.
    title: csr_array
    # The title's telling terms, each as the bit of its place.
    places: csr_array
    # How many terms each title has, shared or not.
    title_lengths: Ints


def weigh_terms(titles: Sequence[str], summaries: Sequence[str], channels: Ints) -> Vectors:
    counts, reports, places = _uses(titles, summaries)
    rarity = _rarity(counts, reports, channels)
    shared = np.repeat(counts > 1, counts)
    terms = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    in_title = np.flatnonzero(places < _IN_SUMMARY)
    shared_in_title = shared[in_title]
    telling = in_title[shared_in_title & (rarity[in_title] >= _TELLING_RARITY)]

    def matrix(values: Floats | Ints, uses: Ints) -> csr_array:
        per_term = np.bincount(terms[uses], minlength=len(counts))
        bounds = np.append(0, np.cumsum(per_term)).astype(np.int32)
        cells = values, reports[uses].astype(np.int32), bounds
        return csc_array(cells, shape=(len(titles), len(counts))).tocsr()

    def to_unit_rows(weights: Floats, rows: Ints) -> None:
        lengths = np.sqrt(np.bincount(rows, weights * weights, len(titles)))
        weights /= np.maximum(lengths, 1e-9)[rows]

    title, whole = rarity[in_title], rarity
    whole *= _SUMMARY_WEIGHT
    whole[in_title] = title
    to_unit_rows(whole, reports)
    to_unit_rows(title, reports[in_title])
    return Vectors(
        whole=matrix(whole[shared], np.flatnonzero(shared)),
        title=matrix(title[shared_in_title], in_title[shared_in_title]),
        places=matrix(1 << places[telling].astype(np.int64), telling),
        title_lengths=np.bincount(reports[in_title], minlength=len(titles)),
    )


def _uses(titles: Sequence[str], summaries: Sequence[str]) -> tuple[Ints, Ints, NDArray[np.uint8]]:
    """How many reports use each term; then, term by term, those reports and its first place."""
    packed = _occurrences(titles, summaries)
    places = packed.astype(np.uint8)
    places &= _IN_SUMMARY
    packed >>= _PLACE_BITS
    counts = run_lengths(packed >> _REPORT_BITS)
    packed &= (1 << _REPORT_BITS) - 1
    return counts, packed, places


def _occurrences(titles: Sequence[str], summaries: Sequence[str]) -> Ints:
    """The first of each term in each report, sorted by term and then by report."""
    function_words = np.sort(cut_terms([_FUNCTION_WORDS]).hash)
    # The low bits of a hash clear most terms, at a small part of the cost of a search.
    suspect = np.zeros(1 << 16, dtype=np.bool_)
    suspect[function_words & 0xFFFF] = True

    def pack(block: slice) -> Ints:
        texts: list[str] = []
        for title, summary in zip(titles[block], summaries[block], strict=True):
            texts += (title[:_TITLE_CHARACTERS], summary[:_SUMMARY_CHARACTERS])
        terms = cut_terms(texts)
        kept = ~suspect[terms.hash & 0xFFFF]
        doubted = terms.hash[~kept]
        nearest = function_words.take(np.searchsorted(function_words, doubted), mode="clip")
        kept[~kept] = nearest != doubted
        text, hashes = terms.text[kept], terms.hash[kept]
        in_text = np.minimum(places_in_runs(run_lengths(text)), _IN_SUMMARY - 1)
        places = np.where(text & 1, _IN_SUMMARY, in_text)
        reports = block.start + (text >> 1)
        occurrences: Ints = (hashes << _REPORT_BITS | reports) << _PLACE_BITS | places
        occurrences.sort()
        return occurrences[run_starts(occurrences >> _PLACE_BITS)]

    packed = np.concatenate([pack(block) for block in blocks_of(len(titles), _REPORTS_AT_ONCE)])
    packed.sort()
    return packed


def _rarity(counts: Ints, reports: Ints, channels: Ints) -> Floats:
    """For each use, how rare its term is: in all reports, or in its channel's if commoner there.

    The channel's share discounts an outlet's name and boilerplate, and the common words of a
    language that few channels write in, all of which are rare in the whole.
    """
    share = np.repeat((counts + 1) / (len(channels) + _UNSEEN_REPORTS), counts)
    sizes = np.bincount(channels)
    bounds = np.append(0, np.cumsum(counts)).astype(np.int32)
    cells = np.arange(len(reports), dtype=np.int32), channels.astype(np.int32)[reports], bounds
    by_channel = csc_array(cells, shape=(len(sizes), len(counts))).tocsr()
    # Each channel's uses of one term now stand together, and only the long runs matter.
    terms = by_channel.indices
    long_runs = np.flatnonzero(terms[_FREE_USES:] == terms[:-_FREE_USES])
    in_long_run = np.zeros(len(terms), dtype=np.bool_)
    for offset in range(_FREE_USES + 1):
        in_long_run[long_runs + offset] = True
    habitual = by_channel.data[in_long_run]
    used_by = channels[reports[habitual]]
    lengths = run_lengths(used_by * len(counts) + terms[in_long_run])
    habit = np.repeat(lengths - _FREE_USES, lengths) / (sizes[used_by] + _UNSEEN_OF_A_CHANNEL)
    share[habitual] = np.maximum(share[habitual], habit)
    rarity: Floats = np.negative(np.log(share, out=share), out=share)
    return rarity
