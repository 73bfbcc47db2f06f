"""Match stories to what each persona looks for, by meaning where there is a sentence model."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.coverage import Story, channel_of
from tcx.analyze.meaning import unit_rows
from tcx.analyze.story_index import StoryIndex
from tcx.model.domains import Persona
from tcx.text.term_matching import TermMatcher

# What a keyword is worth when the title has the word itself, and what a term of the lens is.
_KEYWORD, _LENS = 0.5, 0.2
# A story's cosine with a keyword counts from the first value, and fully at the second.
_UNRELATED, _RELATED = 0.12, 0.4


class Interest(NamedTuple):
    """How well a story answers to a persona, from 0 to 1.5, and to which of its keywords."""

    strength: float
    keyword: str


def lens_phrases(personas: Iterable[Persona]) -> list[str]:
    """Return the texts whose vectors `Lenses` needs."""
    return [phrase for persona in personas for phrase in _phrases(persona).values()]


def _phrases(persona: Persona) -> dict[str, str]:
    """Set each keyword in its lens, since "fusion" or "bias" alone can mean anything."""
    lens = persona.domain_lens.replace("_", " ")
    return {keyword: f"{keyword} ({lens})" for keyword in persona.keywords}


class Lenses:
    """`vectors` are the rows for `lens_phrases(personas)`, or None without a model."""

    def __init__(
        self, index: StoryIndex, personas: Sequence[Persona], vectors: NDArray[np.int8] | None
    ) -> None:
        self._index = index
        self._keywords = [(persona.id, word) for persona in personas for word in _phrases(persona)]
        self._directions = None
        if vectors is not None and len(vectors) > 1:
            # What all the keywords share is their abstractness, which no story should match.
            rows = unit_rows(vectors)
            self._directions = unit_rows(rows - rows.mean(axis=0))
        cues = index.cues
        terms = []
        for persona in personas:
            for word in persona.keywords:
                # A keyword is searched for in any case, unless it is an acronym.
                own = word if word.isupper() else word.lower()
                for term in (own, *cues.keyword_terms.get(word.casefold(), ())):
                    terms.append((term, None, (persona.id, Interest(_KEYWORD, word))))
            lens = Interest(_LENS, persona.domain_lens.replace("_", " "))
            terms += [
                (t, None, (persona.id, lens)) for t in cues.lens_terms.get(persona.domain_lens, ())
            ]
        self._matcher = TermMatcher(terms)

    def interest(self, story: Story) -> Mapping[str, Interest]:
        """Return the story's best match with each persona that it has one with, by persona id."""
        index, entry = self._index, story.observations[0].entry
        language = channel_of(index.window.channels, entry.channel_id).language
        hits = {hit.payload for hit in self._matcher.find_all(entry.title, language)}
        strengths = {(id, found.keyword): found.strength for id, found in sorted(hits)}
        if self._directions is not None and index.window.directions is not None:
            own = unit_rows(index.window.directions[story.rows].sum(axis=0, keepdims=True))[0]
            nearness = (self._directions @ own - _UNRELATED) / (_RELATED - _UNRELATED)
            for at in np.flatnonzero(nearness > 0).tolist():
                key = self._keywords[at]
                strengths[key] = strengths.get(key, 0.0) + round(min(1.0, float(nearness[at])), 2)
        ascending = sorted(strengths.items(), key=lambda pair: pair[1])
        return {id: Interest(strength, keyword) for (id, keyword), strength in ascending}
