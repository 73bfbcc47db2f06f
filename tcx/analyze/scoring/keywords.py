"""How well an entry matches what each persona searches for."""

from collections.abc import Iterable, Iterator

from tcx.model.cues import Cues
from tcx.model.personas import Persona
from tcx.text.matching import TermMatcher

_KEYWORD = 1.0
_LENS = 0.35
_SUMMARY_SHARE = 0.5

# The persona's id, the keyword or lens, and its weight.
_Interest = tuple[str, str, float]


class KeywordReader:
    def __init__(self, personas: Iterable[Persona], cues: Cues) -> None:
        self._matcher = TermMatcher(term for persona in personas for term in _terms(persona, cues))

    def matches(self, title: str, lead: str, language: str | None) -> dict[str, float]:
        """Persona id to the strength of its match. Each keyword counts once."""
        found: dict[tuple[str, str], float] = {}
        for text, share in ((title, 1.0), (lead, _SUMMARY_SHARE)):
            for (persona_id, keyword, weight), _, _, _ in self._matcher.find_all(text, language):
                found.setdefault((persona_id, keyword), weight * share)
        strengths: dict[str, float] = {}
        for (persona_id, _), weight in found.items():
            strengths[persona_id] = round(strengths.get(persona_id, 0.0) + weight, 3)
        return strengths


def _terms(persona: Persona, cues: Cues) -> Iterator[tuple[str, None, _Interest]]:
    for keyword in persona.keywords:
        equivalents = cues.keyword_terms.get(keyword.casefold(), ())
        # A keyword is searched for in any case, unless it is an acronym.
        for term in (keyword if keyword.isupper() else keyword.lower(), *equivalents):
            yield term, None, (persona.id, keyword, _KEYWORD)
    for term in cues.lens_terms.get(persona.domain_lens, ()):
        yield term, None, (persona.id, "", _LENS)
