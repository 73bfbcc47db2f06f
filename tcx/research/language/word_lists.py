"""The shipped word lists, and the other wordings that the thesaurus has for a concept."""

from functools import cache
from importlib.resources import files
from typing import Any

from tcx.research.language.words import stem, terms
from tcx.text.yaml_text import parse_yaml


@cache
def shipped(name: str) -> Any:
    return parse_yaml((files("tcx.defaults") / "research" / f"{name}.yaml").read_bytes())


def is_listed(word: str, name: str) -> bool:
    """As it is or in the plural. By its stem, "engineering" would be an engineer."""
    word = word.lower()
    forms = {word, word.removesuffix("s"), word.removesuffix("es"), f"{word.removesuffix('ies')}y"}
    return not forms.isdisjoint(_words(name))


def has_listed_stem(word: str, name: str) -> bool:
    return stem(word.lower()) in _stems(name)


def fields_in(text: str) -> list[str]:
    """The fields of study whose words the text has, the best attested first."""
    own, fields = set(terms(text)), shipped("words")["fields"]
    counts = {name: len(own & set(terms(cues))) for name, cues in fields.items()}
    return sorted((name for name in counts if counts[name]), key=lambda name: -counts[name])


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(shipped("words")[name].split())


@cache
def _stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, _words(name)))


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
