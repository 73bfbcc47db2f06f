"""The terms that route entries to domains, and what matching them finds."""

from collections.abc import Mapping
from dataclasses import dataclass

# Concept weights.
AMBIGUOUS = 1
SUGGESTIVE = 2
DECISIVE = 3


@dataclass(frozen=True, slots=True)
class Concept:
    # Readable English, the same whichever language matched.
    label: str
    weight: int
    # True for a topic that a person would name; false for a domain's general vocabulary.
    specific: bool
    # Language code to terms.
    forms: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Lexicon:
    concepts: tuple[Concept, ...]
    # Labels of the shared off-topic subjects that do not count against this domain.
    tolerates: tuple[str, ...] = ()
    # True for a tool of every field, which gives first place to the field that it is applied in.
    cross_cutting: bool = False


@dataclass(frozen=True, slots=True)
class Lexicons:
    by_stem: Mapping[str, Lexicon]
    # Subjects such as sport, which count against every domain.
    off_topic: tuple[Concept, ...] = ()
    # Phrases such as "blue chip", which hide the terms inside them.
    neutral: tuple[Concept, ...] = ()
    # Changes with the content of any loaded file.
    digest: str = ""


# The domain id, its score, the part of that which came from the title, the words that matched
# (strongest first), and the labels of the specific concepts in the title.
DomainEvidence = tuple[str, float, float, tuple[str, ...], tuple[str, ...]]
# Strongest first. Plain values only: it is cached with marshal and sent between processes.
Match = tuple[DomainEvidence, ...]
