"""Other wordings of a concept."""

from functools import cache

from tcx.research.language.word_lists import shipped
from tcx.research.language.words import terms


def other_wordings(phrase: str) -> list[str]:
    """The phrase with its longest known part replaced by each synonym, then by narrower terms."""
    written = phrase.replace("-", " ").split()
    for length in range(len(written), 0, -1):
        for start in range(len(written) - length, -1, -1):
            end = start + length
            if found := _entries().get(tuple(terms(" ".join(written[start:end])))):
                return [" ".join([*written[:start], other, *written[end:]]) for other in found]
    return []


@cache
def _entries() -> dict[tuple[str, ...], list[str]]:
    table = shipped("thesaurus")
    narrower = {tuple(terms(name)): kinds.split(", ") for name, kinds in table["narrower"].items()}
    entries = dict(narrower)
    for group in (line.split(", ") for line in table["same"]):
        kinds = [kind for name in group for kind in narrower.get(tuple(terms(name)), ())]
        for name in group:
            entries[tuple(terms(name))] = [other for other in group if other != name] + kinds
    return entries
