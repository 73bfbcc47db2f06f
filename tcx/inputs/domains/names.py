"""How domain names are cleaned, compared and turned into ids."""

import hashlib
import re
import unicodedata

from tcx.text.tokens import fold

_MAX_SLUG_LENGTH = 28
_GENERIC_PREFIX = "topic"
# Persian and Indic spelling depends on the two joiners.
_JOINERS = "\u200c\u200d"
# Latin accents, Arabic vowel marks and hamza, and the Arabic stretching line.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f\u0640]")
_WORD_BREAK = re.compile(r"[\s\-_./&'’\"“”‘()·・,:‐-―]+")
# Would read as a default domain's id, or is a device name on Windows.
_RESERVED_ID = re.compile(r"d0*(?:[1-9]|1[0-4])(?:[_-].*)?|con|prn|aux|nul|(?:com|lpt)\d", re.I)


def one_line(text: str) -> str:
    """The text without line breaks, control characters or invisible ones."""
    visible = (
        character
        for character in unicodedata.normalize("NFC", text)
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(visible).split())


def name_words(name: str) -> tuple[str, ...]:
    """The words of a name without case, accents, punctuation or "and"."""
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", fold(name)))
    words = _WORD_BREAK.split(unicodedata.normalize("NFC", bare))
    return tuple(word for word in words if word and word != "and") or (fold(name),)


def name_key(name: str) -> str:
    """Equal for two spellings of one name."""
    return "".join(name_words(name))


def short_hash(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def is_usable_id(text: str) -> bool:
    """Whether a custom domain may have this id in file names, HTML and item ids."""
    well_formed = re.fullmatch(r"[A-Za-z](?:[A-Za-z0-9_-]{0,38}[A-Za-z0-9])?", text)
    return bool(well_formed) and not _RESERVED_ID.fullmatch(text)


def custom_id(name: str) -> str:
    """`rare_earths` for "Rare Earths". A hash stands in for what ASCII cannot hold."""
    words = name_words(name)
    slug = "_".join(re.findall("[a-z0-9]+", " ".join(words)))[:_MAX_SLUG_LENGTH].rstrip("_")
    parts = [slug] if slug else []
    if not is_usable_id(slug) or words[0] == _GENERIC_PREFIX:
        parts.insert(0, _GENERIC_PREFIX)
    if slug != "_".join(words):
        parts.append(short_hash(name_key(name), 6))
    return "_".join(parts)
