"""Cue words: what an entry's wording says about its maturity, its claims and its kind."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# Language to terms, written as tcx.text.matching reads them.
Terms = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class CueGroup:
    # `maturity`, `claim`, `non_news`, or a dimension from D1 to D4.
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
    scales: Mapping[str, float]
    # Currencies are units of the kind `money`, in rough US dollars.
    units: Mapping[str, Unit]
    # By kind: the amounts that count as negligible and as the largest in the news.
    ranges: Mapping[str, tuple[float, float]]


# Compared by identity, so that the matchers built from it can be cached.
@dataclass(frozen=True, slots=True, eq=False)
class Cues:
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
