"""Compare texts by meaning, with the sentence model if it has been downloaded."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.meaning import unit_rows
from tcx.embed.sentence_model import Embedder, SentenceModelError


class Meaning:
    """Opens the model when it is first needed. If that fails, work goes on with words alone."""

    def __init__(self, find: Callable[[], Embedder | None], tell: Callable[[str], None]) -> None:
        self._find, self._tell = find, tell
        self._embedder: Embedder | None = None
        self._vectors: dict[str, NDArray[np.float32]] = {}

    def cosines(self, texts: Sequence[str], others: Sequence[str]) -> NDArray[np.float32] | None:
        """Return a row for each text and a column for each other, or None without a model."""
        try:
            self._embedder = self._embedder or self._find()
            if self._embedder is None or not (texts and others):
                return None
            if new := [t for t in dict.fromkeys([*texts, *others]) if t not in self._vectors]:
                self._vectors.update(zip(new, unit_rows(self._embedder.embed(new)), strict=True))
        except SentenceModelError as error:
            self._tell(f"Warning: going on with words alone: {error.problem}. Fix: {error.fix}.")
            self._embedder, self._find = None, lambda: None
            return None
        rows, columns = (np.array([self._vectors[t] for t in own]) for own in (texts, others))
        return np.asarray(rows @ columns.T)


WORDS_ALONE = Meaning(lambda: None, lambda line: None)
