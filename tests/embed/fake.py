"""Stand-ins for the sentence model."""

import re
from zlib import crc32

import numpy as np


class RememberingEmbedder:
    """Asks `model` for each text once. Every round wants the lexicons' many examples."""

    def __init__(self, model):
        self.model, self._rows = model, {}
        self.name, self.width, self.fingerprint = model.name, model.width, model.fingerprint

    def embed(self, texts):
        new = [text for text in dict.fromkeys(texts) if text not in self._rows]
        self._rows.update(zip(new, self.model.embed(new), strict=True))
        return np.array([self._rows[text] for text in texts], np.int8).reshape(-1, self.width)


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
