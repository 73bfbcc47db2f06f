"""The domains and industries that ship with tcx, and the names that select them."""

import difflib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from tcx.defaults import DEFAULTS_DIR, shipped_folder
from tcx.inputs.domains.names import name_key, name_words
from tcx.inputs.files import read_data
from tcx.model.domains import Domain
from tcx.text.tokens import fold, has_cjk

_NUMBERED = re.compile(r"d0*(\d{1,3})(?:[\s_:\-–—]+(.+))?")
_NEAR_MISS_RATIO = 0.82
_SHORTEST_NEAR_MISS = 4


@dataclass(frozen=True, slots=True)
class KnownDomain:
    domain: Domain
    english_names: tuple[str, ...]
    # In every language, the English ones first.
    names: tuple[str, ...]
    covers: tuple[str, ...]

    def is_mentioned_in(self, name: str) -> bool:
        """Whether one of its names is part of `name`, as in "AI research"."""
        padded = f" {' '.join(name_words(name))} "
        return any(
            name_key(own) in padded if has_cjk(own) else f" {' '.join(name_words(own))} " in padded
            for own in self.names
        )

    def already_covers(self, term: str) -> bool:
        return name_key(term) in map(name_key, self.names + self.covers)


@dataclass(frozen=True, slots=True)
class KnownDomains:
    set_name: str
    set_version: str
    defaults: tuple[KnownDomain, ...]
    industries: tuple[KnownDomain, ...]
    by_key: Mapping[str, KnownDomain]

    def find(self, name: str) -> KnownDomain | None:
        """By name, alias or id: D01, d1, D01_AI and a heading of news.md all do."""
        numbered = _NUMBERED.fullmatch(fold(name))
        if not numbered:
            return self.by_key.get(name_key(name))
        known = self.by_key.get(f"d{int(numbered[1]):02}")
        return known if known and (not numbered[2] or known.is_mentioned_in(numbered[2])) else None

    def near_miss(self, name: str) -> tuple[str, KnownDomain] | None:
        """The known name that `name` may be a misspelling of, and its domain."""
        letters = _letters(name)
        if len(letters) < _SHORTEST_NEAR_MISS:
            return None
        spellings = {
            _letters(own): (own, known)
            for known in self.defaults + self.industries
            for own in reversed(known.names)
            # People seldom mistype a first letter: "sports" is not "ports".
            if _letters(own)[0] == letters[0]
        }
        close = difflib.get_close_matches(letters, spellings, 1, _NEAR_MISS_RATIO)
        close = close or [swapped for swapped in _swaps(letters) if swapped in spellings]
        return spellings[close[0]] if close else None

    def mentioned_in(self, name: str) -> KnownDomain | None:
        everything = self.defaults + self.industries
        return next((known for known in everything if known.is_mentioned_in(name)), None)


@cache
def known_domains() -> KnownDomains:
    default_set = read_data(shipped_folder("domain_sets") / "default.yaml")["domain_set"]
    defaults = _known(default_set["domains"])
    industries = _known(read_data(DEFAULTS_DIR / "industries.yaml")["industries"])
    by_key = {name_key(name): known for known in defaults + industries for name in known.names}
    return KnownDomains(default_set["name"], default_set["version"], defaults, industries, by_key)


def _known(records: Sequence[Mapping[str, Any]]) -> tuple[KnownDomain, ...]:
    found = []
    for record in records:
        domain = Domain(
            id=record["id"],
            name=record["name"],
            lexicon=record["id"],
            expected_shards=tuple(record.get("expected_active_shards", ())),
            lenses=tuple(record["lenses"]),
        )
        aliases = record["aliases"]
        english = (domain.id, domain.name, *domain.name.split(" & ")[:1], *aliases["en"])
        others = (name for language in aliases if language != "en" for name in aliases[language])
        covers = tuple(record.get("covers", ()))
        found.append(KnownDomain(domain, english, (*english, *others), covers))
    return tuple(found)


def _letters(name: str) -> str:
    # A Hangul syllable is split into its letters, so that one wrong vowel is a small difference.
    return unicodedata.normalize("NFD", name_key(name))


def _swaps(letters: str) -> list[str]:
    return [
        letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :]
        for at in range(len(letters) - 1)
    ]
