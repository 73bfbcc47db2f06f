"""Bring text and terms to the one spelling in which they are compared."""

import re
import unicodedata

from tcx.text.han_variants import SIMPLIFIED
from tcx.text.tokens import normalize

# Stands where a Latin word touches a script without spaces, as in "AI芯片".
GAP = "\x1f"

_UNSPACED = "[^\x00-\u0dff\u0e80-\u2fff]"
_HAS_UNSPACED = re.compile(_UNSPACED)
_LATIN_START = re.compile(f"[A-Za-z0-9](?<={_UNSPACED}.)")
_LATIN_END = re.compile(f"[A-Za-z0-9](?={_UNSPACED})")
# Soft hyphens, Arabic vowel marks and tatweel, zero-width and direction marks.
_SILENT = re.compile("[\xad\u064b-\u0652\u0640\u200b-\u200f\u2060\ufeff]")
_SAME_LETTER = SIMPLIFIED | dict(zip("ёأإآىة", "еااايه", strict=True))
_LAST_ACCENTED_LATIN = "\u017f"


class _KeyCharacters(dict[int, int]):
    """A table for str.translate, filled as characters are met."""

    def __missing__(self, code: int) -> int:
        character = chr(code).lower()[0]
        if unicodedata.category(character)[0] not in "LNM":
            character = " "
        elif character <= _LAST_ACCENTED_LATIN:
            character = unicodedata.normalize("NFD", character)[0]
        self[code] = ord(_SAME_LETTER.get(character, character))
        return self[code]


_KEY_CHARACTERS = _KeyCharacters()


def spell(text: str) -> str:
    """The text with its case and punctuation, in standard characters, and with gaps marked."""
    if text.isascii():
        return text
    text = _SILENT.sub("", normalize(text))
    if _HAS_UNSPACED.search(text):
        text = _LATIN_START.sub(lambda found: GAP + found[0], text)
        text = _LATIN_END.sub(lambda found: found[0] + GAP, text)
    return text


def key_of(spelled: str) -> str:
    """Lower case, no accents, simplified Han, spaces for punctuation. Offsets are unchanged."""
    return spelled.translate(_KEY_CHARACTERS)
