"""The word lists under defaults/, once loaded.

`Lexicons` route entries to domains, `Cues` tell what kind of news an entry is, and the `Vocabulary`
decides what can be the name of a topic.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

# Concept weights.
AMBIGUOUS = 1
SUGGESTIVE = 2
DECISIVE = 3


# The domain id, its score, the part of that which came from the title, the words that matched
# (strongest first), the labels of the specific concepts in the title, and what off-topic terms
# took from the score. The score is minus infinity if one of the domain's `exclude` terms matched.
DomainEvidence = tuple[str, float, float, tuple[str, ...], tuple[str, ...], float]
# Strongest first. Plain values only: it is cached with marshal and sent between processes.
Match = tuple[DomainEvidence, ...]
# Language to terms, written as tcx.text.term_matching reads them.
Terms = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Concept:
    """One subject in a lexicon, with its terms in every language."""

    # Readable English, the same whichever language matched.
    label: str
    weight: int
    # True for a topic that a person would name; false for a domain's general vocabulary.
    specific: bool
    # Language code to terms.
    forms: Mapping[str, tuple[str, ...]]
    # True if its news belongs on one timeline, as El Niño's does and cancer's does not.
    theme: bool = False


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The concepts that route entries to one domain."""

    concepts: tuple[Concept, ...]
    # Labels of the shared off-topic subjects that do not count against this domain.
    tolerates: tuple[str, ...] = ()
    # True for a tool of every field, which gives first place to the field that it is applied in.
    cross_cutting: bool = False
    # Typical headlines, which tell the sentence model what the domain means.
    examples: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lexicons:
    by_stem: Mapping[str, Lexicon]
    # Subjects such as sport, which count against every domain.
    off_topic: tuple[Concept, ...] = ()
    # Phrases such as "blue chip", which hide the terms inside them.
    neutral: tuple[Concept, ...] = ()
    # Changes with the content of any loaded file.
    digest: str = ""
    # Typical headlines of news that no domain is about, by subject.
    off_topic_examples: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class CueGroup:
    """The words that show one stage of maturity, claim, kind of non-news or kind of event."""

    # `maturity`, `claim`, `non_news`, `calendar`, or a dimension from D1 to D4.
    family: str
    name: str
    # What its entries are called together, and what one of them is.
    label: str
    one: str
    terms: Terms
    # Terms that count only in a text that also names a sum of money.
    with_money: Terms = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class FormatTraits:
    """What a channel's format says about its entries."""

    noun: str
    trust: float
    maturity: str | None = None
    primary: bool = False
    scholarly: bool = False


@dataclass(frozen=True, slots=True)
class Unit:
    kind: str
    # In the base unit of its kind.
    multiple: float


@dataclass(frozen=True, slots=True)
class AmountWords:
    """The words by which amounts such as "$4bn" or "300 MW" are read."""

    scales: Mapping[str, float]
    # Currencies are units of the kind `money`, in rough US dollars.
    units: Mapping[str, Unit]
    # By kind: the amounts that count as negligible and as the largest in the news.
    ranges: Mapping[str, tuple[float, float]]


# Compared by identity, so that the matchers built from it can be cached.
@dataclass(frozen=True, slots=True, eq=False)
class Cues:
    """All that scoring and the dimensions look for in an entry's wording."""

    groups: tuple[CueGroup, ...]
    # Phrases inside which a cue means something else.
    ignored: Terms
    amounts: AmountWords
    formats: Mapping[str, FormatTraits]
    # A persona keyword in lower case, or a lens, to its terms in any language.
    keyword_terms: Mapping[str, tuple[str, ...]]
    lens_terms: Mapping[str, tuple[str, ...]]

    def traits(self, shard: str) -> FormatTraits:
        return self.formats.get(shard) or self.formats["default"]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The case-folded words of all languages together, since a channel may mix them."""

    # Never part of a topic: function words, dates, column tags, photo credits.
    stop: frozenset[str]
    # Never part of a topic, and neither is the number before them.
    units: frozenset[str]
    # May stand inside a name: Strait of Hormuz.
    links: frozenset[str]
    # Part of a topic only in a name: Hugging Face. English base forms.
    verbs: frozenset[str]
    # May begin a phrase, and end only a name.
    modifiers: frozenset[str]
    # May be part of a phrase, but are no topic alone.
    generic: frozenset[str]
    places: frozenset[str]
    # Publishers and agencies, which titles credit.
    outlets: frozenset[str]
    # Han characters with which no topic begins or ends.
    edges: frozenset[str]
    # Korean particles, longest first, and the endings that mark a verb.
    particles: tuple[str, ...]
    verb_endings: tuple[str, ...]
    # A spelling of a well-known name, to its label.
    names: Mapping[str, str]
    # A common news word in any language, to the English for it and its synonyms.
    terms: Mapping[str, str]
