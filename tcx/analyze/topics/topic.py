"""A topic, and how fit its label is to be shown."""

import hashlib
from dataclasses import dataclass
from enum import Enum

from tcx.analyze.topics.arrays import Ints


class Kind(Enum):
    NAME = "name"
    PHRASE = "phrase"
    CONCEPT = "concept"
    # A recurring CJK word. Neither capitals nor a list can tell whether it is a name.
    WORD = "word"
    # It may be just a word. It is shown only if it appears from nowhere.
    DOUBTFUL = "doubtful"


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
