"""Okapi BM25, for queries whose terms have weights."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence


class Bm25:
    def __init__(
        self, documents: Sequence[Sequence[str]], k1: float = 1.2, b: float = 0.75
    ) -> None:
        self._size = len(documents)
        mean_length = sum(map(len, documents)) / max(self._size, 1) or 1
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, document in enumerate(documents):
            damping = k1 * (1 - b + b * len(document) / mean_length)
            for term, count in Counter(document).items():
                self._postings[term].append((number, count * (k1 + 1) / (count + damping)))

    def holders(self, term: str) -> int:
        """How many documents hold the term."""
        return len(self._postings.get(term, ()))

    def idf(self, term: str) -> float:
        holders = self.holders(term)
        return math.log(1 + (self._size - holders + 0.5) / (holders + 0.5))

    def scores(self, query: Mapping[str, float]) -> list[float]:
        """One for each document, in their order."""
        scores = [0.0] * self._size
        for term, weight in query.items():
            worth = weight * self.idf(term)
            for number, share in self._postings.get(term, ()):
                scores[number] += worth * share
        return scores
