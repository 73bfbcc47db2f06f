"""Bring text and terms to the one spelling in which they are compared."""

import re
import unicodedata
from collections import defaultdict

from tcx.text.han_variants import SIMPLIFIED
from tcx.text.tokens import normalize

# Stands where a Latin word touches a script without spaces, as in "AI芯片".
GAP = "\x1f"

_SPACED = "\x00-\u0dff\u0e80-\u2fff"
_UNSPACED = re.compile(f"[^{_SPACED}]")
# Each starts with the Latin character, so that the search can skip to one.
_LATIN_AFTER_UNSPACED = re.compile(f"[A-Za-z0-9](?<=[^{_SPACED}].)")
_LATIN_BEFORE_UNSPACED = re.compile(f"[A-Za-z0-9](?=[^{_SPACED}])")
# Soft hyphens, Arabic vowel marks and tatweel, zero-width and direction marks.
_SILENT = re.compile("[\xad\u064b-\u0652\u0640\u200b-\u200f\u2060\ufeff]")
_SAME_LETTER = SIMPLIFIED | dict(zip("ёأإآىة", "еااايه", strict=True))
_LAST_ACCENTED_LATIN = "\u017f"


def _key_character(code: int) -> int:
    character = chr(code).lower()[0]
    if unicodedata.category(character)[0] not in "LNM":
        character = " "
    elif character <= _LAST_ACCENTED_LATIN:
        character = unicodedata.normalize("NFD", character)[0]
    return ord(_SAME_LETTER.get(character, character))


# A table for str.translate, filled as characters are met: a new one comes out as NUL. A dict with
# its own __missing__ is slower at every look-up.
_KEY_CHARACTERS: dict[int, int] = defaultdict(int)
_NEW_CHARACTER = re.compile("\0")
# Most Western text is Latin-1 letters and common punctuation, which have a far quicker path.
_BEYOND_WESTERN = re.compile("[^\x00-\x7f\xc0-\xff\xa0¡£«·»¿–—‘’“”„•…€]")
_WESTERN_KEY_BYTES = bytes(map(_key_character, range(256)))
# Replaced beforehand, since one of them would make NFKC rebuild the whole text.
_WIDE_PUNCTUATION = tuple((mark, normalize(mark)) for mark in "，：；！？（）｜…")


def spell(text: str) -> str:
    """The text with its case and punctuation, in standard characters, and with gaps marked."""
    if text.isascii() or not _BEYOND_WESTERN.search(text):
        return text
    for wide, narrow in _WIDE_PUNCTUATION:
        if wide in text:
            text = text.replace(wide, narrow)
    text = _SILENT.sub("", normalize(text))
    if not _UNSPACED.search(text):
        return text
    text = _LATIN_AFTER_UNSPACED.sub(lambda latin: GAP + latin[0], text)
    return _LATIN_BEFORE_UNSPACED.sub(lambda latin: latin[0] + GAP, text)


def key_of(spelled: str) -> str:
    """Lower case, no accents, simplified Han, spaces for punctuation. Offsets are unchanged."""
    if spelled.isascii() or not _BEYOND_WESTERN.search(spelled):
        return spelled.encode("latin-1", "replace").translate(_WESTERN_KEY_BYTES).decode("latin-1")
    key = spelled.translate(_KEY_CHARACTERS)
    if "\0" not in key:
        return key
    for new in _NEW_CHARACTER.finditer(key):
        code = ord(spelled[new.start()])
        _KEY_CHARACTERS[code] = _key_character(code)
    return spelled.translate(_KEY_CHARACTERS)
