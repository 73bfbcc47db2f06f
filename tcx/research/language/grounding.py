"""Whether a model's words keep to the texts that it was given."""

import re
from collections.abc import Sequence

from tcx.llm.checks import form_fault, numbers_occur
from tcx.research.language.tagging import tag_sentence
from tcx.research.language.word_lists import has_listed_stem, is_listed
from tcx.research.language.words import terms
from tcx.text.sentences import sentences

_LONGEST = 700
_MOST_OTHER_WORDS = 0.4


def grounding_fault(text: str, sources: Sequence[str]) -> str | None:
    """It may add the words in which research is discussed, but no thing, name or number."""
    if not terms(text) or len(text) > _LONGEST or form_fault(text):
        return "is not plain prose"
    if not numbers_occur(text, sources):
        return "has a number that it was not given"
    known = {term for source in sources for term in terms(source)}
    tokens = [token for sentence in sentences(text) for token in tag_sentence(sentence)]
    new = [
        token
        for token in tokens
        if not set(terms(token.text)) <= known
        and re.search(r"[^\W\d]", token.text)
        and not is_listed(token.text, "empty_nouns")
        and not has_listed_stem(token.text, "research_nouns")
    ]
    if things := [token.text for token in new if token.is_noun or not token.text.islower()]:
        return f"brings in {things[0]!r}"
    if len(new) > _MOST_OTHER_WORDS * len(terms(text)) + 1:
        return "strays from what it was given"
    return None


def names(text: str, concept: str) -> bool:
    """Whether the text has all of the concept's words."""
    return set(terms(concept)) <= set(terms(text))
