"""Spell text for the search index, whose tokeniser only splits at ASCII punctuation.

Stored text and queries go through the same spelling. In scripts that are written without spaces
each character is a word, so any substring is a phrase, at a fraction of the cost of trigrams.
A change here needs a new SCHEMA_VERSION of history.db.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from tcx.text.han_variants import SIMPLIFIED

# Words that no text can contain, since spelling turns these signs into spaces.
GAP, TITLE_END, TAG = "¦", "¶", "§"

# The rest is for use inside character classes. Kana, Han, Hangul and Thai:
_COMMON_UNSPACED = "\u3041-\u3096\u30a1-\u30fa\u30fc\u4e00-\u9fff\uac00-\ud7a3\u0e01-\u0e30"
# Thai marks, Lao, Burmese, Khmer, rarer Han:
_UNSPACED = (
    f"{_COMMON_UNSPACED}\u0e31-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3400-\u4dbf"
    "\U00020000-\U0003ffff"
)
_SPELLED_ALREADY = f"\x00-\x7fа-я\u0627\u0628\u062a-\u063a\u0641-\u0648\u064a{_COMMON_UNSPACED}"
_SEPARATORS = r"\x00-/:-@\[-`{-\x7f"

# Replaced beforehand: each would cost a call from the regular expression.
_COMMON_SIGNS = "，。、：；（）“”‘’–—…·"

_PLUSES = re.compile(r"\+\+(?<=[A-Za-z]\+\+)")
_SHARP = re.compile(r"#(?<=\b[A-Za-z]#)")
_WORD = re.compile(f"[^{_SEPARATORS}]+")

# Accents, Hebrew and Arabic vowel signs, and variation selectors.
_SILENT = ((0x0300, 0x036F), (0x0591, 0x065F), (0x0670, 0x0670), (0xFE00, 0xFE0F))
_SAME_LETTER = {
    **dict(zip("øłđıðħىةٱیک", "oldidhيهايك", strict=True)),
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    "ʼ": " ",
    "\u0640": "",
    "\u200b": " ",
}


class _Patterns(NamedTuple):
    to_respell: re.Pattern[str]
    unspaced_run: re.Pattern[str]
    traditional: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    """Slow to compile, and not needed for an ASCII query."""
    return _Patterns(
        re.compile(f"[^{_SPELLED_ALREADY}]"),
        re.compile(f"[{_UNSPACED}][{_UNSPACED} ,.]*"),
        re.compile(f"[{''.join(SIMPLIFIED)}]"),
    )


class _Spellings(dict[str, str]):
    """Filled as characters are met."""

    def __missing__(self, character: str) -> str:
        plain = character
        if unicodedata.category(character)[0] in "LN" or "！" <= character <= "～":
            plain = unicodedata.normalize("NFKC", character).casefold()
        self[character] = "".join(map(_spell_character, plain))
        return self[character]


def _spell_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in _SAME_LETTER or not _patterns().to_respell.match(character):
        return _SAME_LETTER.get(character, character)
    if category == "Cf":
        return ""
    if category[0] not in "LNM":
        return " "
    if category == "Nd":
        return str(unicodedata.decimal(character))
    parts = unicodedata.normalize("NFD", character)
    return "".join(_SAME_LETTER.get(part, part) for part in parts if not _is_silent(part))


def _is_silent(character: str) -> bool:
    is_mark = unicodedata.category(character) == "Mn"
    return is_mark and any(first <= ord(character) <= last for first, last in _SILENT)


_SPELLINGS = _Spellings()


def spell_for_search(text: str) -> str:
    """ASCII case and punctuation are left to the tokeniser, so most text passes untouched."""
    if not text.isascii():
        for sign in _COMMON_SIGNS:
            if sign in text:
                text = text.replace(sign, " ")
        # Half-width kana write their voicing as a character of its own.
        text = unicodedata.normalize("NFKC" if "ﾞ" in text or "ﾟ" in text else "NFC", text)
        text = _patterns().to_respell.sub(lambda found: _SPELLINGS[found[0]], text)
        if not text.isascii():
            text = _patterns().unspaced_run.sub(_as_words, text)
    if "++" in text:
        text = _PLUSES.sub("plusplus ", text)
    if "#" in text:
        text = _SHARP.sub("sharp ", text)
    return text


def _as_words(run: re.Match[str]) -> str:
    """The gaps keep a substring from being found across two words or clauses."""
    text = GAP.join(run[0].replace(",", " ").replace(".", " ").split())
    return _patterns().traditional.sub(lambda found: SIMPLIFIED[found[0]], text).replace("", " ")


def search_words(text: str) -> list[str]:
    """The words that the index holds for this text."""
    return _WORD.findall(spell_for_search(text).lower())


def tag_word(kind: str, name: str) -> str:
    """One word that stands for a domain or a channel, whatever characters its id has."""
    return f"{TAG}{kind[0]}{name.encode(errors='replace').hex()}"
