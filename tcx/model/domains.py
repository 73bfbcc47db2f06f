"""The domains that a round reports on, and the personas that pick and score their items."""

from collections.abc import Mapping
from dataclasses import dataclass

# The ids of the default set. No other domain may take one.
DEFAULT_DOMAIN_IDS = tuple(f"D{number:02}" for number in range(1, 15))

# What an item is scored on.
AXES = ("novelty", "feasibility", "impact", "integrity")


# Domain id to persona ids, the lead first.
Assignment = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Domain:
    """A field that gets its own list of items, and the terms that route entries to it."""

    id: str
    name: str
    # The shipped lexicon that it uses: a stem under defaults/lexicons, such as D07 or shipping.
    lexicon: str | None = None
    # The user's own terms. They add to the lexicon, or stand alone.
    keywords: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    # True for an unknown name without terms. The name is then its one keyword.
    is_bare: bool = False
    expected_shards: tuple[str, ...] = ()
    # Persona lenses that suit it, best first, for domains that the policy does not list.
    lenses: tuple[str, ...] = ()
    # What the user says that it is about. The sentence model reads it if there is no lexicon.
    description: str = ""

    def as_subject(self) -> "Subject":
        """Beside keywords a name is only a label, unless it is one of them."""
        further = tuple(keyword for keyword in self.keywords if keyword != self.name)
        name = self.name if self.name in self.keywords else ""
        return Subject(name, self.description, further, self.exclude)


@dataclass(frozen=True, slots=True)
class Subject:
    """A name or topic that the user asked for, as a domain of their own or to follow it."""

    # Empty where the name is only a label for the keywords.
    name: str
    description: str = ""
    keywords: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class DomainSet:
    """The domains of one round."""

    name: str
    domains: tuple[Domain, ...]
    # Equal for sets with the same domains and terms. Repeats count only within one key.
    key: str
    version: str | None = None
    source: str | None = None
    is_default: bool = False
    # Key paths of profile or preference fields. They are ignored, and fail G6.
    personal_fields: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Persona:
    """A point of view: keywords that interest it, and a `bias` (weight) for each axis."""

    id: str
    name: str
    cognitive_style: str
    domain_lens: str
    time_horizon: str
    keywords: tuple[str, ...]
    bias: Mapping[str, float]
    question: str = ""


@dataclass(frozen=True, slots=True)
class PersonaSet:
    version: str
    source: str
    # The enabled personas by id, in file order.
    personas: Mapping[str, Persona]
