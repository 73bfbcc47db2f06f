"""Weigh each report's terms by how much they tell it from the others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.stories.arrays import Floats, Ints, Mask, place_in_run, run_starts
from tcx.analyze.stories.terms import cut_terms

# The event is in a summary's opening; the rest is background.
_SUMMARY_CHARACTERS = 400
_TITLE_CHARACTERS = 300
_SUMMARY_WEIGHT = 0.6
_REPORTS_AT_ONCE = 1000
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
    packed = _occurrences(titles, summaries)
    packed = packed[run_starts(packed >> _PLACE_BITS)]
    places = packed & _IN_SUMMARY
    reports = (packed >> _PLACE_BITS) & ((1 << _REPORT_BITS) - 1)
    terms = np.cumsum(run_starts(packed >> (_PLACE_BITS + _REPORT_BITS))) - 1
    counts = np.bincount(terms)
    share = (counts + 1) / (len(titles) + _UNSEEN_REPORTS)
    rarity = -np.log(np.maximum(share[terms], _habit(terms, channels[reports], channels)))
    shared, in_title = counts[terms] > 1, places < _IN_SUMMARY
    telling = rarity >= _TELLING_RARITY

    def matrix(values: Floats | Ints, kept: Mask) -> csr_array:
        cells = (reports[kept].astype(np.int32), terms[kept].astype(np.int32))
        return csr_array((values[kept], cells), shape=(len(titles), len(counts) + 1))

    def unit_rows(weights: Floats) -> Floats:
        lengths = np.sqrt(np.bincount(reports, weights * weights, len(titles)))
        unit: Floats = weights / np.maximum(lengths, 1e-9)[reports]
        return unit

    return Vectors(
        whole=matrix(unit_rows(rarity * np.where(in_title, 1, _SUMMARY_WEIGHT)), shared),
        title=matrix(unit_rows(rarity * in_title), shared & in_title),
        places=matrix(1 << places, shared & in_title & telling),
        title_lengths=np.bincount(reports[in_title], minlength=len(titles)),
    )


def _occurrences(titles: Sequence[str], summaries: Sequence[str]) -> Ints:
    """Sorted by term, then report, then place."""
    function_words = cut_terms([_FUNCTION_WORDS]).hash
    blocks = []
    for start in range(0, len(titles), _REPORTS_AT_ONCE):
        block = slice(start, start + _REPORTS_AT_ONCE)
        texts: list[str] = []
        for title, summary in zip(titles[block], summaries[block], strict=True):
            texts += (title[:_TITLE_CHARACTERS], summary[:_SUMMARY_CHARACTERS])
        terms = cut_terms(texts)
        kept = ~np.isin(terms.hash, function_words)
        text, hashes = terms.text[kept], terms.hash[kept]
        places = np.where(text & 1, _IN_SUMMARY, np.minimum(place_in_run(text), _IN_SUMMARY - 1))
        blocks.append((hashes << _REPORT_BITS | (start + (text >> 1))) << _PLACE_BITS | places)
    packed = np.concatenate(blocks)
    packed.sort()
    return packed


def _habit(terms: Ints, used_by: Ints, channels: Ints) -> Floats:
    """The share of its own channel's reports that have the term.

    This discounts an outlet's name and boilerplate, and the common words of a language that few
    channels write in, all of which are rare in the whole.
    """
    keys = terms * (int(channels.max()) + 1) + used_by
    order = np.argsort(keys, kind="stable")
    runs = np.cumsum(run_starts(keys[order])) - 1
    uses = np.empty(len(terms))
    uses[order] = np.bincount(runs)[runs]
    sizes = np.bincount(channels)[used_by]
    habit: Floats = (uses - _FREE_USES) / (sizes + _UNSEEN_OF_A_CHANNEL)
    return habit
