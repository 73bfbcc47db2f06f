"""Score how likely two reports are to be about one event."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.arrays import Floats, Ints, Mask, blocks_of
from tcx.analyze.stories.templates import LEAST_SKELETON, Templates
from tcx.analyze.stories.vectors import Vectors

_PAIRS_AT_ONCE = 5000
# Titles that agree more than the summaries do add this share of the difference.
_TITLE_BONUS = 0.2
# One shared name or phrase is a topic; an event has several. A clue is a stretch of the title,
# or a few terms of the summary, and the score is trusted by the number of clues.
_SUMMARY_CLUE = 0.35
_CLUES = (1, 2, 3, 5)
_TRUST = (0.5, 0.8, 0.9, 1.0)
# Titles this alike are one long stretch, and need no more clues.
_SAME_WORDING = 0.6
_FADING_PER_DAY = 0.3
# A channel has its own turns of phrase, and seldom reports one event twice, except as an update.
_ONE_CHANNEL = 0.6
_REWORDED = 0.8
# The score of two reports that are known to be about different things.
CONFLICT = -0.5


@dataclass(frozen=True, slots=True)
class Similarity:
    """What is known of the reports, by position, for scoring pairs of them."""

    vectors: Vectors
    days: Floats
    channels: Ints
    recurring: Mask
    templates: Templates

    def between(self, first: Ints, second: Ints) -> Floats:
        """Return for each pair the cosine of its terms, less what speaks against one event."""
        scores = np.empty(len(first))
        for block in blocks_of(len(first), _PAIRS_AT_ONCE):
            scores[block] = self._score(first[block], second[block])
        return scores

    def _score(self, first: Ints, second: Ints) -> Floats:
        whole, terms = _overlap(self.vectors.whole, first, second)
        title, title_terms = _overlap(self.vectors.title, first, second)
        scores = whole + _TITLE_BONUS * np.maximum(title - whole, 0)
        phrases = np.zeros(len(first), dtype=np.int64)
        in_doubt = (title_terms > 0) & (title <= _SAME_WORDING)
        phrases[in_doubt] = self._phrases(first[in_doubt], second[in_doubt])
        clues = phrases + _SUMMARY_CLUE * (terms - title_terms)
        scores *= np.where(title > _SAME_WORDING, 1, np.interp(clues, _CLUES, _TRUST))
        days_apart = np.abs(self.days[first] - self.days[second])
        scores /= 1 + _FADING_PER_DAY * np.maximum(days_apart - 1, 0)
        one_channel = self.channels[first] == self.channels[second]
        scores[one_channel & (title < _REWORDED)] *= _ONE_CHANNEL
        scores[one_channel & self.recurring[first] & self.recurring[second]] = CONFLICT
        longest = np.maximum(self.vectors.title_lengths[first], self.vectors.title_lengths[second])
        alike = np.flatnonzero((title_terms > 0) & (title_terms >= LEAST_SKELETON * longest))
        pairs = first[alike].tolist(), second[alike].tolist(), one_channel[alike].tolist()
        scores[alike[np.fromiter(map(self.templates.differ, *pairs), np.bool_)]] = CONFLICT
        return scores

    def _phrases(self, first: Ints, second: Ints) -> Ints:
        """Count the separate stretches that the titles share, in the one that has fewer."""
        ours, theirs = self.vectors.places[first], self.vectors.places[second]
        return np.minimum(_stretches(ours, theirs), _stretches(theirs, ours))


def _stretches(ours: csr_array, theirs: csr_array) -> Ints:
    """Count the separate stretches of our title that theirs also has."""
    has = csr_array((np.ones_like(theirs.data), theirs.indices, theirs.indptr), theirs.shape)
    shared = ours.multiply(has).sum(axis=1)
    begins = shared & ~(shared << 1)
    count = np.zeros(len(begins), dtype=np.int64)
    while begins.any():
        count += begins != 0
        begins &= begins - 1
    return count


def _overlap(vectors: csr_array, first: Ints, second: Ints) -> tuple[Floats, Ints]:
    """Return each pair's cosine, and the number of terms that it shares."""
    products = vectors[first].multiply(vectors[second])
    return products.sum(axis=1).astype(np.float64), np.diff(products.indptr)
