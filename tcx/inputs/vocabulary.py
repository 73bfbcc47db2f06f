"""Load the shipped word lists."""

from functools import cache
from pathlib import Path

import tcx.defaults
from tcx.inputs.files import read_data
from tcx.model.vocabulary import Vocabulary
from tcx.text.tokens import fold

_FOLDER = Path(tcx.defaults.__file__).parent / "vocabulary"
_NAMES = _FOLDER / "names.yaml"


@cache
def load_vocabulary() -> Vocabulary:
    languages = [read_data(path) for path in sorted(_FOLDER.glob("*.yaml")) if path != _NAMES]

    def words(list_name: str) -> frozenset[str]:
        return frozenset(
            word for language in languages for word in fold(language.get(list_name, "")).split()
        )

    def longest_first(list_name: str) -> tuple[str, ...]:
        return tuple(sorted(words(list_name), key=lambda word: (-len(word), word)))

    return Vocabulary(
        stop=words("stop"),
        units=words("units"),
        links=words("links"),
        verbs=words("verbs"),
        modifiers=words("modifiers"),
        generic=words("generic"),
        places=words("places"),
        outlets=frozenset(
            fold(name) for language in languages for name in language.get("outlets", ())
        ),
        edges=words("edges"),
        particles=longest_first("particles"),
        verb_endings=longest_first("verb_endings"),
        names={
            fold(spelling): label
            for label, spellings in read_data(_NAMES).items()
            for spelling in (label, *spellings)
        },
    )
