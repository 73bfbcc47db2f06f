"""Compare reports in any two languages, by the sentence model together with names and figures.

Vectors alone gather vague headlines, and names alone gather all of one company's news.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from tcx.analyze.arrays import Floats, Ints, Mask, blocks_of, dense_products, sparse_products
from tcx.analyze.meaning import Directions
from tcx.analyze.stories.candidates import MOST_DAYS_APART
from tcx.analyze.stories.details import Details
from tcx.analyze.stories.similarity import CONFLICT, Similarity

_PAIRS_AT_ONCE = 5000
_REPORTS_AT_ONCE = 256
# In a very large catalog, a report is compared only with about this many, the nearest in time.
_MOST_COMPARED = 20_000
_PARTNERS = 12
# A headline's vagueness is its cosine with the nth nearest of an even sample of this size.
_BACKGROUND, _NTH_NEAREST = 4000, 10
_USUAL_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class MeaningSimilarity:
    """What is known of the reports, by position, for scoring pairs of them."""

    words: Similarity
    details: Details
    directions: Directions
    vagueness: Floats
    languages: Ints
    is_paper: Mask

    def between(self, first: Ints, second: Ints) -> Floats:
        """Return for each pair the chance that it is one event, or the score of a conflict."""
        scores = np.empty(len(first))
        for block in blocks_of(len(first), _PAIRS_AT_ONCE):
            scores[block] = self._score(first[block], second[block])
        return scores

    def _score(self, first: Ints, second: Ints) -> Floats:
        def shared(rows: csr_array) -> Floats:
            return np.sqrt(sparse_products(rows, first, second))

        details, days = self.details, self.words.days
        by_words, named = self.words.between(first, second), details.name_lengths
        # Reports in two languages share no words, so their names and tags must say more.
        translated = self.languages[first] != self.languages[second]
        names = shared(details.names)
        # Log-odds. docs/measurements.md says how the weights were fitted.
        odds = (
            -5.4
            + 7.85 * dense_products(self.directions, first, second)
            - 6.95 * (self.vagueness[first] + self.vagueness[second]) / 2
            + 5.7 * np.sqrt(np.maximum(by_words, 0))
            + (1.35 + 2.15 * translated) * names
            # The more names two reports have, the more of them they must share. In one
            # language, where a name has one spelling, sharing none says much.
            - (0.5 + 1.35 * (~translated & (names == 0))) * named[first] * named[second]
            + (1.05 + 1.3 * translated) * shared(details.tags)
            + 0.12 * shared(details.figures)
            # After a day or two, a like report more often tells the next step than the same one.
            # Another language is slower to take an event up.
            - 0.9 * np.abs(days[first] - days[second]) ** (3 - translated)
            - 0.6 * (self.words.channels[first] == self.words.channels[second])
        )
        # Papers of one field are all near each other, and each is its own event.
        chance = expit(odds) * ~(self.is_paper[first] & self.is_paper[second])
        return np.where(by_words < 0, CONFLICT, chance)

    def near_pairs(self, is_new: Mask) -> tuple[Ints, Ints]:
        """Pair each new report with those that are nearest in meaning and names."""
        days, names, new = self.words.days, self.details.names, np.flatnonzero(is_new)
        reports, partners = [], []
        for block in blocks_of(len(new), _REPORTS_AT_ONCE):
            own = new[block]
            start = max(
                np.searchsorted(days, days[own[0]] - MOST_DAYS_APART), own[0] - _MOST_COMPARED // 2
            )
            stop = min(
                np.searchsorted(days, days[own[-1]] + MOST_DAYS_APART),
                own[-1] + _MOST_COMPARED // 2,
            )
            nearness = self.directions[own] @ self.directions[start:stop].T
            named = (names[own] @ names[start:stop].T).tocoo()
            nearness[named.row, named.col] += np.sqrt(named.data)
            nearness[np.arange(len(own)), own - start] = -1
            count = min(_PARTNERS, stop - start)
            best = np.argpartition(nearness, -count, axis=1)[:, -count:]
            reports.append(np.repeat(own, count))
            partners.append(start + best.ravel())
        return np.concatenate(reports), np.concatenate(partners)


def vagueness(directions: Directions, background: Directions) -> Floats:
    """Return how near each headline is to headlines at large, as "Markets today" is."""
    sample = background[:: len(background) // _BACKGROUND + 1]
    nth = min(_NTH_NEAREST, len(sample) - 1) + 1
    found = [
        np.partition(directions[block] @ sample.T, -nth, axis=1)[:, -nth]
        for block in blocks_of(len(directions), _REPORTS_AT_ONCE)
    ]
    nearness: Floats = np.concatenate(found).astype(np.float64)
    # Among few headlines none has close neighbours, so the usual nearness counts only in part.
    return nearness - _USUAL_SHARE * float(nearness.mean())
