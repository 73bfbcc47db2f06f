"""Every term that a set of domains listens for, with what it means."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tcx.analyze.routing.weighing import KEYWORD
from tcx.model.domains import Domain
from tcx.model.lexicon import AMBIGUOUS, Concept, Lexicons
from tcx.text.match_keys import key_of, spell

# Weights of terms that are no evidence for a domain.
NEUTRAL = 0
EXCLUDED = -1
_LONGEST_ACRONYM = 5


class Meaning(NamedTuple):
    # None for a term of the shared lists.
    domain_id: str | None
    weight: int
    # The label of a specific concept, or of an off-topic subject.
    label: str | None
    # The same for all of a term's inflections, so that they count once.
    term: str


Term = tuple[str, str | None, Meaning]


def lexicon_terms(domains: Sequence[Domain], lexicons: Lexicons) -> Iterator[Term]:
    for domain in domains:
        for concept in concepts_of(domain, lexicons):
            label = concept.label if concept.specific else None
            yield from _forms(concept, domain.id, concept.weight, label)
    for concept in lexicons.off_topic:
        yield from _forms(concept, None, concept.weight, concept.label)
    for concept in lexicons.neutral:
        yield from _forms(concept, None, NEUTRAL, None)


def user_terms(domains: Sequence[Domain]) -> Iterator[Term]:
    for domain in domains:
        for weight, terms in ((KEYWORD, domain.keywords), (EXCLUDED, domain.exclude)):
            for term in terms:
                yield _case_of_acronyms(term), None, Meaning(domain.id, weight, None, term.lower())


def concepts_of(domain: Domain, lexicons: Lexicons) -> tuple[Concept, ...]:
    return lexicons.by_stem[domain.lexicon].concepts if domain.lexicon else ()


def search_terms(
    domain: Domain, lexicons: Lexicons, limit: int, language: str | None
) -> tuple[str, ...]:
    """The keywords, then the first form of each concept, then the second, and so on."""
    wanted = language[:2].lower() if language else "en"
    concepts = [concept for concept in concepts_of(domain, lexicons) if concept.weight > AMBIGUOUS]
    if not any(wanted in concept.forms for concept in concepts):
        wanted = "en"
    ranked = sorted(
        (-concept.weight, position, order, form)
        for order, concept in enumerate(concepts)
        for position, form in enumerate(concept.forms.get(wanted, ()))
        if "*" not in form
    )
    keywords = _distinct(domain.keywords)
    return _distinct([*keywords, *(form for *_, form in ranked)])[: max(limit, len(keywords))]


def _forms(
    concept: Concept, domain_id: str | None, weight: int, label: str | None
) -> Iterator[Term]:
    for language, forms in concept.forms.items():
        for form in forms:
            yield form, language, Meaning(domain_id, weight, label, form)


def _case_of_acronyms(term: str) -> str:
    """People capitalise keywords freely; only in a short acronym is it meant."""
    return " ".join(
        word if word.isupper() and 1 < len(word) <= _LONGEST_ACRONYM else word.lower()
        for word in term.split()
    )


def _distinct(terms: Iterable[str]) -> tuple[str, ...]:
    by_key: dict[str, str] = {}
    for term in terms:
        by_key.setdefault(key_of(spell(term)), term)
    return tuple(by_key.values())
