"""The sentence vectors of a round's texts: from history.db where it has them, else the model."""

import hashlib
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tcx.embed.sentence_model import Embedder
from tcx.store.history.caches import DIGEST_BYTES, Caches


class Vectors:
    """A round has vectors for all of its texts or for none.

    If the model fails, `of` raises SentenceModelError. Let it pass: the round starts again
    without the model.
    """

    def __init__(self, embedder: Embedder | None, caches: Caches) -> None:
        self.model_name = embedder.name if embedder else None
        self._embedder = embedder
        self._caches = caches
        self._new: dict[bytes, bytes] = {}

    def of(self, texts: Sequence[str]) -> NDArray[np.int8] | None:
        """Return a row for each text, or None without a model. Normalise rows to take cosines."""
        if self._embedder is None:
            return None
        known, digests = self._known, [_digest(text) for text in texts]
        missing = {key: text for key, text in zip(digests, texts, strict=True) if key not in known}
        if missing:
            rows = self._embedder.embed(list(missing.values()))
            new = dict(zip(missing, map(bytes, rows), strict=True))
            known |= new
            self._new |= new
        joined = bytearray().join([known[key] for key in digests])
        return np.frombuffer(joined, np.int8).reshape(len(texts), self._embedder.width)

    def save(self) -> None:
        if self._embedder and self._new:
            self._caches.save_vectors(self._embedder.fingerprint, self._new)
            self._new = {}

    @cached_property
    def _known(self) -> dict[bytes, bytes]:
        return self._caches.vectors(self._embedder.fingerprint) if self._embedder else {}


def _digest(text: str) -> bytes:
    return hashlib.blake2s(text.encode(errors="surrogatepass"), digest_size=DIGEST_BYTES).digest()
