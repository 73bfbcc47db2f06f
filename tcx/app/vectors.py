"""The sentence vectors of a round's texts: from history.db where it has them, else the model."""

import hashlib
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.names import NameReader
from tcx.embed.sentence_model import Embedder
from tcx.inputs.shipped_words import load_vocabulary
from tcx.store.history.caches import DIGEST_BYTES, Caches


class Vectors:
    """A round has vectors for all of its texts or for none.

    If the model fails, `start` or `of` raises SentenceModelError. Let it pass: the round starts
    again without the model.
    """

    def __init__(self, embedder: Embedder | None, caches: Caches) -> None:
        self.model_name = embedder.name if embedder else None
        self._embedder = embedder
        self._caches = caches
        # What history.db lacks, by digest: the texts that wait, and the vectors made.
        self._waiting: dict[bytes, str] = {}
        self._new: dict[bytes, bytes] = {}
        # More threads would slow the fetching beside them, until channels time out.
        self._thread = ThreadPoolExecutor(1, "tcx-vectors")
        self._job: Future[None] | None = None

    def start(self, texts: Iterable[str]) -> None:
        """Begin to embed, in the background, texts that `of` will be asked for."""
        if self._embedder is None:
            return
        self._waiting |= self._missing({_digest(text): text for text in texts})
        if self._job is None or self._job.done():
            self._join()
            self._job = self._thread.submit(self._embed_waiting, self._embedder)

    def of(self, texts: Sequence[str]) -> NDArray[np.int8] | None:
        """Return a row for each text, or None without a model. Normalise rows to take cosines."""
        if self._embedder is None:
            return None
        # What is left goes faster on all cores.
        self._waiting.clear()
        self._join()
        digests = [_digest(text) for text in texts]
        if missing := self._missing(dict(zip(digests, texts, strict=True))):
            rows = self._embedder.embed(list(map(self._names.for_the_model, missing.values())))
            self._new |= zip(missing, map(bytes, rows), strict=True)
        joined = bytearray().join([self._stored.get(key) or self._new[key] for key in digests])
        return np.frombuffer(joined, np.int8).reshape(len(texts), self._embedder.width)

    def lacking(self, texts: Sequence[str]) -> list[str]:
        """Return the texts that `of` would have to embed."""
        return list(self._missing({_digest(text): text for text in texts}).values())

    def save(self) -> None:
        self.close()
        if self._embedder:
            self._caches.save_vectors(_fingerprint(self._embedder), self._new)

    def close(self) -> None:
        self._waiting.clear()
        self._thread.shutdown()

    def _missing(self, texts: dict[bytes, str]) -> dict[bytes, str]:
        stored, new = self._stored, self._new
        return {key: text for key, text in texts.items() if key not in stored and key not in new}

    def _embed_waiting(self, embedder: Embedder) -> None:
        while True:
            try:
                key, text = self._waiting.popitem()
            except KeyError:
                return
            if key not in self._new:
                self._new[key] = bytes(embedder.embed([self._names.for_the_model(text)])[0])

    def _join(self) -> None:
        if self._job:
            self._job.result()

    @cached_property
    def _names(self) -> NameReader:
        # Learned spellings change with the store, and a text must keep its vector.
        return NameReader(load_vocabulary(), {})

    @cached_property
    def _stored(self) -> dict[bytes, bytes]:
        return self._caches.vectors(_fingerprint(self._embedder)) if self._embedder else {}


def _fingerprint(embedder: Embedder) -> str:
    """Return a key that changes with the model, and with the names that are spelled out for it."""
    return f"{embedder.fingerprint}-{_digest(repr(load_vocabulary().names)).hex()}"


def _digest(text: str) -> bytes:
    return hashlib.blake2s(text.encode(errors="surrogatepass"), digest_size=DIGEST_BYTES).digest()
