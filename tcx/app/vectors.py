"""The sentence vectors of a round's texts: from history.db where it has them, else the model."""

import hashlib
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tcx.embed.sentence_model import Embedder
from tcx.store.history.caches import DIGEST_BYTES, Caches

# Few enough that Ctrl-C waits only a moment for the jobs that are running.
_TEXTS_PER_JOB = 64


class Vectors:
    """A round has vectors for all of its texts or for none.

    If the model fails, `of` raises SentenceModelError. Let it pass: the round starts again
    without the model.
    """

    def __init__(self, embedder: Embedder | None, caches: Caches) -> None:
        self.model_name = embedder.name if embedder else None
        self._embedder = embedder
        self._caches = caches
        # The job and the row in it of each text that history.db lacks, by digest.
        self._jobs: dict[bytes, tuple[Future[NDArray[np.int8]], int]] = {}
        # Two, so that no core idles while one job finishes.
        self._threads = ThreadPoolExecutor(2, "tcx-vectors")

    def start(self, texts: Iterable[str]) -> None:
        """Begin to embed, in the background, texts that `of` will be asked for."""
        if self._embedder:
            self._submit(self._embedder, {_digest(text): text for text in texts})

    def of(self, texts: Sequence[str]) -> NDArray[np.int8] | None:
        """Return a row for each text, or None without a model. Normalise rows to take cosines."""
        if self._embedder is None:
            return None
        stored, digests = self._stored, [_digest(text) for text in texts]
        self._submit(self._embedder, dict(zip(digests, texts, strict=True)))
        joined = bytearray().join([stored.get(key) or self._made(key) for key in digests])
        return np.frombuffer(joined, np.int8).reshape(len(texts), self._embedder.width)

    def save(self) -> None:
        """Keep the new vectors that are ready."""
        ready = (key for key, (job, _) in self._jobs.items() if job.done() and not job.exception())
        if self._embedder:
            self._caches.save_vectors(self._embedder.fingerprint, {k: self._made(k) for k in ready})

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _submit(self, embedder: Embedder, texts: dict[bytes, str]) -> None:
        missing = [key for key in texts if key not in self._stored and key not in self._jobs]
        for start in range(0, len(missing), _TEXTS_PER_JOB):
            keys = missing[start : start + _TEXTS_PER_JOB]
            job = self._threads.submit(embedder.embed, [texts[key] for key in keys])
            self._jobs |= {key: (job, row) for row, key in enumerate(keys)}

    def _made(self, key: bytes) -> bytes:
        job, row = self._jobs[key]
        return bytes(job.result()[row])

    @cached_property
    def _stored(self) -> dict[bytes, bytes]:
        return self._caches.vectors(self._embedder.fingerprint) if self._embedder else {}


def _digest(text: str) -> bytes:
    return hashlib.blake2s(text.encode(errors="surrogatepass"), digest_size=DIGEST_BYTES).digest()
