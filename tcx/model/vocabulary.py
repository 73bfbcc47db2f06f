"""The words that decide what can be the name of a topic."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The lists of all languages together, since a channel may mix them. Words are case-folded."""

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
