"""A stand-in for the sentence model."""

import re
from zlib import crc32

import numpy as np


class FakeEmbedder:
    """Texts are as near as the words that they share. `synonyms` maps a word to one it means."""

    name = "tests/fake"
    width = 384

    def __init__(self, synonyms=None):
        self.synonyms = dict(synonyms or {})
        # Every text that it was asked for.
        self.embedded = []

    @property
    def fingerprint(self):
        return f"fake-{crc32(ascii(self.synonyms).encode())}"

    def embed(self, texts):
        self.embedded += texts
        sums = np.zeros((len(texts), self.width))
        for row, text in zip(sums, texts, strict=True):
            for word in re.findall(r"\w+", text.lower()) or [""]:
                seed = crc32(self.synonyms.get(word, word).encode())
                row += np.random.default_rng(seed).normal(size=self.width)
        return np.rint(sums * 127 / np.abs(sums).max(axis=1, keepdims=True)).astype(np.int8)
