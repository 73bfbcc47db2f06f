"""Check a translated headline against the original, without knowing either language."""

import re
import unicodedata

from tcx.llm.checks import form_fault
from tcx.llm.question import Fault
from tcx.text.figures import figures
from tcx.text.languages import primary_tag
from tcx.text.quotes import comparable
from tcx.text.words import has_cjk, normalize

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


def script_share(text: str, language: str) -> float:
    """Return the share of the letters that are in the language's script."""
    scripts = _SCRIPTS.get(primary_tag(language), ("LATIN",))
    letters = [unicodedata.name(c, "?").split()[0] for c in normalize(text) if c.isalpha()]
    return sum(letter in scripts for letter in letters) / len(letters) if letters else 1.0


def translation_fault(title: str, translation: str, language: str) -> Fault | None:
    """Return why a translated headline must not be kept, or None."""
    if (fault := form_fault(translation)) and not form_fault(title):
        return fault
    # Names in Latin letters are at home in any script.
    least = 0.25 if primary_tag(language) in _SCRIPTS else 0.9
    if comparable(translation) == comparable(title) or script_share(translation, language) < least:
        return Fault("not_translated", f"Write all of it in the language {language!r}.")
    if not _LENGTH_RATIOS[0] <= _width(translation) / max(_width(title), 1) <= _LENGTH_RATIOS[1]:
        return Fault("length", "Its length is far from the headline's. Add and omit nothing.")
    if lost := _number_lost(title, translation):
        return Fault("number", f"The headline's {lost!r} is missing. Keep its value and unit.")
    if added := _number_lost(translation, title):
        fix = "Leave it out, or write it in words if the headline does."
        return Fault("number", f"The headline does not have {added!r} in digits. {fix}")
    folded = comparable(translation)
    if missing := [name for name in _fixed_names(title, language) if name.lower() not in folded]:
        return Fault("name", f"The name {missing[0]!r} is missing. Keep it as it is spelled.")
    return None


def _width(text: str) -> float:
    return sum(_CJK_WIDTH if has_cjk(character) else 1 for character in text)


def _number_lost(text: str, other: str) -> str | None:
    """Return a number in digits that the other text lacks, even as a word or a month."""
    theirs = figures(other)
    lost = (
        figure.written
        for figure in figures(text)
        if figure.in_digits and not any(map(figure.agrees_with, theirs))
    )
    return next(lost, None)


def _fixed_names(title: str, language: str) -> list[str]:
    """Return the names that no translation changes: OpenAI, and Latin ones amid another script."""
    title = normalize(title)
    if primary_tag(language) not in _SCRIPTS and script_share(title, "en") < 0.8:
        return re.findall(r"(?<![A-Za-z])[A-Z][A-Za-z]{2,}", title)
    return re.findall(r"(?<![A-Za-z])[A-Za-z][a-z]+[A-Z][A-Za-z]*", title)
