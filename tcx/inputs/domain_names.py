"""Clean and compare domain names, make ids of them, and look up the built-in domains."""

import difflib
import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from tcx.defaults import DEFAULTS_DIR, shipped_folder
from tcx.inputs.files import read_data
from tcx.model.domains import Domain
from tcx.text.words import fold, has_cjk

_MAX_SLUG_LENGTH = 28
_GENERIC_PREFIX = "topic"
# Persian and Indic spelling depends on the two joiners.
_JOINERS = "\u200c\u200d"
# Latin accents, Arabic vowel marks and hamza, and the Arabic stretching line.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f\u0640]")
_WORD_BREAK = re.compile(r"[\s\-_./&'’\"“”‘()·・,:‐-―]+")
# Would read as a default domain's id, or is a device name on Windows.
_RESERVED_ID = re.compile(r"d0*(?:[1-9]|1[0-4])(?:[_-].*)?|con|prn|aux|nul|(?:com|lpt)\d", re.I)

_NUMBERED = re.compile(r"d0*(\d{1,3})(?:[\s_:\-–—]+(.+))?")
_NEAR_MISS_RATIO = 0.82
_SHORTEST_NEAR_MISS = 4


def clean_name(text: str) -> str:
    """Return the text without line breaks, control characters or invisible ones."""
    visible = (
        character
        for character in unicodedata.normalize("NFC", text)
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(visible).split())


# Each unknown name is compared with all the known ones.
@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """Return the words of a name without case, accents, punctuation or "and"."""
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", fold(name)))
    words = _WORD_BREAK.split(unicodedata.normalize("NFC", bare))
    return tuple(word for word in words if word and word != "and") or (fold(name),)


def name_key(name: str) -> str:
    """Return a key that is equal for two spellings of one name."""
    return "".join(name_words(name))


def short_hash(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def is_usable_id(text: str) -> bool:
    """Tell whether an id is safe in file names, HTML and item ids, and is not reserved."""
    well_formed = re.fullmatch(r"[A-Za-z](?:[A-Za-z0-9_-]{0,38}[A-Za-z0-9])?", text)
    return bool(well_formed) and not _RESERVED_ID.fullmatch(text)


def custom_id(name: str) -> str:
    """Return `rare_earths` for "Rare Earths". A hash stands in for what ASCII cannot hold."""
    words = name_words(name)
    slug = "_".join(re.findall("[a-z0-9]+", " ".join(words)))[:_MAX_SLUG_LENGTH].rstrip("_")
    parts = [slug] if slug else []
    if not is_usable_id(slug) or words[0] == _GENERIC_PREFIX:
        parts.insert(0, _GENERIC_PREFIX)
    if slug != "_".join(words):
        parts.append(short_hash(name_key(name), 6))
    return "_".join(parts)


@dataclass(frozen=True, slots=True)
class KnownDomain:
    """A built-in domain or industry, with the names that select it."""

    domain: Domain
    english_names: tuple[str, ...]
    # In every language, the English ones first.
    names: tuple[str, ...]
    covers: tuple[str, ...]

    def is_mentioned_in(self, name: str) -> bool:
        """Tell whether one of its names is part of `name`, as in "AI research"."""
        padded = f" {' '.join(name_words(name))} "
        return any(
            name_key(own) in padded if has_cjk(own) else f" {' '.join(name_words(own))} " in padded
            for own in self.names
        )

    def already_covers(self, term: str) -> bool:
        return name_key(term) in map(name_key, self.names + self.covers)


@dataclass(frozen=True, slots=True)
class KnownDomains:
    """All built-in domains and industries."""

    set_name: str
    set_version: str
    defaults: tuple[KnownDomain, ...]
    industries: tuple[KnownDomain, ...]
    by_key: Mapping[str, KnownDomain]

    def find(self, name: str) -> KnownDomain | None:
        """Look a domain up by name, alias or id, such as D01, d1, D01_AI or a news.md heading."""
        numbered = _NUMBERED.fullmatch(fold(name))
        if not numbered:
            return self.by_key.get(name_key(name))
        known = self.by_key.get(f"d{int(numbered[1]):02}")
        return known if known and (not numbered[2] or known.is_mentioned_in(numbered[2])) else None

    def near_miss(self, name: str) -> tuple[str, KnownDomain] | None:
        """Return the known name that `name` may be a misspelling of, and its domain."""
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
        close = close or [swapped for swapped in _transpositions(letters) if swapped in spellings]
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


def _transpositions(letters: str) -> list[str]:
    return [
        letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :]
        for at in range(len(letters) - 1)
    ]
