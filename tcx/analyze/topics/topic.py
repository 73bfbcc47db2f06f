"""A topic, and how fit its label is to be shown."""

import hashlib
from dataclasses import dataclass
from enum import Enum

import numpy as np

from tcx.analyze.topics.arrays import Ints


class Kind(Enum):
    NAME = "name"
    PHRASE = "phrase"
    CONCEPT = "concept"
    # A recurring CJK word. Neither capitals nor a list can tell whether it is a name.
    WORD = "word"
    # It may be just a word. It is shown only if it appears from nowhere.
    DOUBTFUL = "doubtful"


_NARROWER_SHARE = 0.7
_NARROWER_REPORTS = 3

# How much a story counts when topics compete for a place.
WEIGHTS = {
    Kind.NAME: 1.0,
    Kind.CONCEPT: 0.8,
    Kind.PHRASE: 0.8,
    Kind.WORD: 0.35,
    Kind.DOUBTFUL: 0.0,
}


@dataclass(slots=True, eq=False)
class Topic:
    key: str
    label: str
    kind: Kind
    # The label, then the other spellings that are counted with it.
    terms: list[str]
    # The observations whose titles hold it, ascending.
    rows: Ints
    # For a concept: the phrases that name one case of it.
    narrower: tuple["Topic", ...] = ()

    def label_in(self, rows: Ints) -> str:
        """The label for these of its reports: a narrower phrase, if most of them use it."""
        least = max(_NARROWER_REPORTS, _NARROWER_SHARE * len(rows))
        usual = [case for case in self.narrower if np.isin(rows, case.rows).sum() >= least]
        return max(usual, key=lambda case: len(case.key), default=self).label

    @property
    def id(self) -> str:
        digest = hashlib.sha256(self.key.encode("utf-8", "surrogatepass")).hexdigest()
        return f"T-{digest[:10]}"

    @property
    def weight(self) -> float:
        return WEIGHTS[self.kind]

    @property
    def nameable(self) -> bool:
        return self.weight > 0
