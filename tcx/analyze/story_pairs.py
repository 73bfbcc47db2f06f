"""Give pairs of stories the chance that they are on one subject, and that one retells the other.

Both are logistic scores. docs/measurements.md says how their weights were fitted.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import mode

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from tcx.analyze.arrays import Floats, Ints, dense_products, number, row_lengths, sparse_products
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import StoryVectors
from tcx.analyze.meaning import Directions, unit_rows

# A channel is taken to have this many more stories that no one else has.
_UNSEEN_STORIES = 10
_RETOLD_WITHIN_DAYS = 4
# Without a sentence model, related stories are taken to be this near in meaning.
_USUAL_COSINE = 0.3


class StoryPairs:
    """Pairs are two arrays of positions. `languages` are those of each story's publishers."""

    def __init__(
        self, stories: Sequence[Story], vectors: StoryVectors, languages: Sequence[Sequence[str]]
    ) -> None:
        self._vectors = vectors
        # From 0 with no name in its headlines, to nearly 1 with many rare ones.
        self.named = row_lengths(vectors.names)
        self._days = np.array([story.peak.timestamp() / 86400 for story in stories])
        self._reach = np.array([len(story.publishers) for story in stories])
        self._is_wide = np.array([story.is_widely_reported for story in stories])
        # From 0 in a channel whose stories no one else has, to 1.
        self.record = np.maximum(_records(stories), 1 - 1 / self._reach)
        self._domains = _unit_rows([story.domains for story in stories])
        self._languages = _unit_rows(languages)
        self._main_language, _ = number(map(mode, languages))

    def same_subject(self, one: Ints, other: Ints) -> Floats:
        vectors, reach = self._vectors, self._reach

        def shared(rows: csr_array) -> Floats:
            return sparse_products(rows, one, other)

        words = np.sqrt(shared(vectors.words))
        # Names count only as a stand-in, since one company has many subjects.
        if vectors.subject is None:
            meaning = 8.0 + 2.2 * words + 5.5 * shared(vectors.names)
        else:
            meaning = 13.2 * dense_products(vectors.subject, one, other)
        chances: Floats = expit(
            -15.5
            + meaning
            + 9.8 * words
            + 4.8 * shared(vectors.concepts) ** 2
            + 4.2 * np.minimum(1, shared(vectors.themes))
            + 3.0 * shared(vectors.tags)
            + 1.5 * dense_products(self._domains, one, other)
            # Stories in one language can share words, so they need more of them.
            - 0.45 * dense_products(self._languages, one, other)
            # Where no one else has a channel's stories, they are its beat: tenders, health tips.
            + 1.35 * np.sqrt(self.record[one] * self.record[other])
            # The mean of many reports is near to much.
            - 0.7 * np.log(np.minimum(reach[one], reach[other]))
            - 0.57 * np.log1p(np.abs(self._days[one] - self._days[other]))
        )
        return chances

    def retold(self, one: Ints, other: Ints) -> Floats:
        """Return the chance that two stories are one event, though their reports did not join."""
        days, wide = np.abs(self._days[one] - self._days[other]), self._is_wide
        translated = self._main_language[one] != self._main_language[other]
        # Two small stories in one language would have joined, and two big ones are two events.
        can_be = (wide[one] != wide[other]) | (translated & ~wide[one])
        can_be &= days <= _RETOLD_WITHIN_DAYS
        one, other, chances = one[can_be], other[can_be], np.zeros(len(days))
        chances[can_be] = expit(
            -2.6
            + 0.52 * np.log(self.same_subject(one, other))
            + 3.2 * self._cosines(one, other)
            + 4.3 * np.sqrt(sparse_products(self._vectors.cast, one, other))
            + 1.3 * translated[can_be]
            - 0.22 * np.log(np.maximum(self._reach[one], self._reach[other]))
            - 0.53 * np.log(np.minimum(self._reach[one], self._reach[other]))
            - 1.1 * np.log1p(days[can_be])
        )
        return chances

    def _cosines(self, one: Ints, other: Ints) -> Floats:
        if self._vectors.meaning is None:
            return np.full(len(one), _USUAL_COSINE)
        return dense_products(self._vectors.meaning, one, other)


def _records(stories: Sequence[Story]) -> list[float]:
    """Rate each story's best channel, from 0 to 1, by how often others have its stories too."""
    shared: dict[str, list[bool]] = defaultdict(list)
    for story in stories:
        for observation in story.observations:
            shared[observation.entry.channel_id].append(len(story.publishers) > 1)
    rates = {id: min(1, 2 * sum(own) / (len(own) + _UNSEEN_STORIES)) for id, own in shared.items()}
    return [max(rates[e.channel_id] for e in story.publishers.values()) for story in stories]


def _unit_rows(tags: Sequence[Collection[str]]) -> Directions:
    columns, distinct = number(tag for own in tags for tag in own)
    rows = np.zeros((len(tags), len(distinct)), np.float32)
    rows[np.repeat(np.arange(len(tags)), list(map(len, tags))), columns] = 1
    return unit_rows(rows)
