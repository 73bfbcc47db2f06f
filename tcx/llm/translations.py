"""Check what code can check of a translated headline."""

import re
import unicodedata

from tcx.llm.figures import figures
from tcx.llm.wording import comparable, form_fault
from tcx.text.tokens import has_cjk, normalize

# The first word of each letter's Unicode name. Other languages are taken to use Latin letters.
_SCRIPTS = {
    "zh": ("CJK",),
    "ja": ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"),
    "ko": ("HANGUL",),
    "th": ("THAI",),
    "el": ("GREEK",),
    "he": ("HEBREW",),
    "bn": ("BENGALI",),
    "ta": ("TAMIL",),
    **dict.fromkeys(("hi", "mr", "ne"), ("DEVANAGARI",)),
    **dict.fromkeys(("ar", "fa", "ur"), ("ARABIC",)),
    **dict.fromkeys(("ru", "uk", "bg", "be", "kk", "mk", "mn", "sr"), ("CYRILLIC",)),
}
# A CJK character says about as much as this many letters.
_CJK_WIDTH = 2.5
_LENGTH_RATIOS = (0.4, 3.0)


def primary_language(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]


def script_share(text: str, language: str) -> float:
    """The share of the letters that are in the language's script."""
    scripts = _SCRIPTS.get(primary_language(language), ("LATIN",))
    letters = [unicodedata.name(c, "?").split()[0] for c in normalize(text) if c.isalpha()]
    return sum(letter in scripts for letter in letters) / len(letters) if letters else 1.0


def translation_fault(title: str, translation: str, language: str) -> str | None:
    """Why the translation must not be kept, or None."""
    if (fault := form_fault(translation)) and fault != form_fault(title):
        return fault
    # Names in Latin letters are at home in any script.
    least = 0.25 if primary_language(language) in _SCRIPTS else 0.9
    if comparable(translation) == comparable(title) or script_share(translation, language) < least:
        return "not_translated"
    if not _LENGTH_RATIOS[0] <= _width(translation) / max(_width(title), 1) <= _LENGTH_RATIOS[1]:
        return "length"
    if not (_digits_survive(title, translation) and _digits_survive(translation, title)):
        return "number"
    folded = comparable(translation)
    if not all(name.lower() in folded for name in _fixed_names(title, language)):
        return "name"
    return None


def _width(text: str) -> float:
    return sum(_CJK_WIDTH if has_cjk(character) else 1 for character in text)


def _digits_survive(text: str, other: str) -> bool:
    """They may be spelled out in the other text, or be a month's name."""
    theirs = figures(other)
    return all(
        any(figure.agrees_with(candidate) for candidate in theirs)
        for figure in figures(text)
        if figure.in_digits
    )


def _fixed_names(title: str, language: str) -> list[str]:
    """Names that no translation changes: those like OpenAI, and Latin ones amid another script."""
    title = normalize(title)
    if primary_language(language) not in _SCRIPTS and script_share(title, "en") < 0.8:
        return re.findall(r"(?<![A-Za-z])[A-Z][A-Za-z]{2,}", title)
    return re.findall(r"(?<![A-Za-z])[A-Za-z][a-z]+[A-Z][A-Za-z]*", title)
