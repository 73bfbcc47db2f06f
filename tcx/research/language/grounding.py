"""Whether a text names a concept."""

from tcx.research.language.words import terms


def names(text: str, concept: str) -> bool:
    """Whether the text has all of the concept's words."""
    return set(terms(concept)) <= set(terms(text))
