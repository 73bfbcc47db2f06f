"""Bring text and terms to the one spelling in which they are compared."""

import re
import unicodedata

from tcx.text.han_variants import SIMPLIFIED
from tcx.text.tokens import normalize

# Stands where a Latin word touches a script without spaces, as in "AI芯片".
GAP = "\x1f"

_UNSPACED = re.compile("[^\x00-\u0dff\u0e80-\u2fff]")
_LATIN_RUN = re.compile("[A-Za-z0-9](?:[ -~]*[A-Za-z0-9])?")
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
# Most Western text is Latin-1 letters and common punctuation, which have a far quicker path.
_BEYOND_WESTERN = re.compile("[^\x00-\x7f\xc0-\xff\xa0¡£«·»¿–—‘’“”„•…€]")
_WESTERN_KEY_BYTES = bytes(_KEY_CHARACTERS[code] for code in range(256))
# Replaced beforehand, since one of them would make NFKC rebuild the whole text.
_WIDE_PUNCTUATION = tuple((mark, normalize(mark)) for mark in "，：；！？（）｜…")


def spell(text: str) -> str:
    """The text with its case and punctuation, in standard characters, and with gaps marked."""
    if text.isascii() or not _BEYOND_WESTERN.search(text):
        return text
    for wide, narrow in _WIDE_PUNCTUATION:
        text = text.replace(wide, narrow)
    text = _SILENT.sub("", normalize(text))
    return _LATIN_RUN.sub(_with_gaps, text) if _UNSPACED.search(text) else text


def _with_gaps(run: re.Match[str]) -> str:
    text, (start, end) = run.string, run.span()
    before = GAP if start and _UNSPACED.match(text, start - 1) else ""
    return before + run[0] + (GAP if _UNSPACED.match(text, end) else "")


def key_of(spelled: str) -> str:
    """Lower case, no accents, simplified Han, spaces for punctuation. Offsets are unchanged."""
    if spelled.isascii() or not _BEYOND_WESTERN.search(spelled):
        return spelled.encode("latin-1", "replace").translate(_WESTERN_KEY_BYTES).decode("latin-1")
    return spelled.translate(_KEY_CHARACTERS)
