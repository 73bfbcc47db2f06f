"""Weigh each report's terms by how much they tell it from the others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.arrays import (
    Floats,
    Ints,
    Mask,
    blocks_of,
    places_in_runs,
    run_lengths,
    run_starts,
    stable_order,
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
# A term's place in its title is a bit of an int64. The place after the last means the summary.
_IN_SUMMARY = 63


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


def weigh_terms(
    titles: Sequence[str], summaries: Sequence[str], channels: Ints, ignored: str = ""
) -> Vectors:
    """Return the vectors of the reports with these titles, summaries and channel numbers.

    The words of `ignored` are left out.
    """
    terms, reports, places = _first_uses(titles, summaries, ignored)
    counts = np.bincount(terms)
    rarity = _rarity(terms, counts, channels[reports], np.bincount(channels))
    shared = (counts > 1)[terms]
    in_title = places < _IN_SUMMARY
    telling = shared & in_title & (rarity >= _TELLING_RARITY)

    def matrix(values: Floats | Ints, kept: Mask) -> csr_array:
        return csr_array((values, (reports[kept], terms[kept])), (len(titles), len(counts)))

    def unit_rows(weights: Floats, kept: Mask) -> csr_array:
        lengths = np.sqrt(np.bincount(reports, weights * weights, len(titles)))
        return matrix(weights[kept] / np.maximum(lengths, 1e-9)[reports[kept]], kept)

    return Vectors(
        whole=unit_rows(np.where(in_title, rarity, rarity * _SUMMARY_WEIGHT), shared),
        title=unit_rows(rarity * in_title, shared & in_title),
        places=matrix(1 << places[telling].astype(np.int64), telling),
        title_lengths=np.bincount(reports[in_title], minlength=len(titles)),
    )


def _first_uses(
    titles: Sequence[str], summaries: Sequence[str], ignored: str
) -> tuple[Ints, Ints, Ints]:
    """Return the term, report and place of each term's first use in each report, by term."""
    function_words = cut_terms([_FUNCTION_WORDS, ignored]).hash

    def uses(block: slice) -> tuple[Ints, Ints, Ints]:
        texts: list[str] = []
        for title, summary in zip(titles[block], summaries[block], strict=True):
            texts += (title[:_TITLE_CHARACTERS], summary[:_SUMMARY_CHARACTERS])
        terms = cut_terms(texts)
        kept = ~np.isin(terms.hash, function_words)
        reports, is_summary = np.divmod(terms.text[kept], 2)
        in_text = np.minimum(places_in_runs(run_lengths(terms.text[kept])), _IN_SUMMARY - 1)
        places = np.where(is_summary, _IN_SUMMARY, in_text)
        return terms.hash[kept], (block.start + reports).astype(np.int32), places.astype(np.uint8)

    blocks = map(uses, blocks_of(len(titles), _REPORTS_AT_ONCE))
    hashes, reports, places = map(np.concatenate, zip(*blocks, strict=True))
    order = stable_order(hashes)
    new_term, reports, places = run_starts(hashes[order]), reports[order], places[order]
    first = new_term | run_starts(reports)
    return np.cumsum(new_term[first]) - 1, reports[first], places[first]


def _rarity(terms: Ints, counts: Ints, channels: Ints, channel_sizes: Ints) -> Floats:
    """Return how rare each use's term is: in all reports, or in its channel's if commoner there.

    The channel's share discounts an outlet's name and boilerplate, and the common words of a
    language that few channels write in, all of which are rare in the whole.
    """
    share = ((counts + 1) / (channel_sizes.sum() + _UNSEEN_REPORTS))[terms]
    pairs = terms * len(channel_sizes) + channels
    order = stable_order(pairs)
    uses = run_lengths(pairs[order])
    habit = np.empty(len(terms))
    habit[order] = np.repeat(uses - _FREE_USES, uses)
    habit /= (channel_sizes + _UNSEEN_OF_A_CHANNEL)[channels]
    rarity: Floats = -np.log(np.maximum(share, habit))
    return rarity
