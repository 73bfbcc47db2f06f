"""Tell which language a headline is in, by its script and by what its channel declares."""

import re

from tcx.text.words import HAN, HANGUL, HIRAGANA, KATAKANA, THAI

# The English name, then any others.
LANGUAGE_NAMES = {
    "am": "Amharic",
    "ar": "Arabic العربية",
    "bn": "Bengali",
    "cs": "Czech",
    "da": "Danish",
    "de": "German Deutsch",
    "el": "Greek",
    "en": "English",
    "es": "Spanish Español",
    "fa": "Persian Farsi فارسی",
    "fi": "Finnish",
    "fr": "French Français",
    "he": "Hebrew עברית",
    "hi": "Hindi हिन्दी",
    "hu": "Hungarian",
    "id": "Indonesian",
    "it": "Italian Italiano",
    "ja": "Japanese 日本語",
    "ko": "Korean 한국어",
    "ms": "Malay",
    "nl": "Dutch Nederlands",
    "no": "Norwegian",
    "pl": "Polish Polski",
    "pt": "Portuguese Português",
    "ro": "Romanian",
    "ru": "Russian Русский",
    "sv": "Swedish Svenska",
    "sw": "Swahili",
    "ta": "Tamil",
    "th": "Thai ไทย",
    "tr": "Turkish Türkçe",
    "uk": "Ukrainian Українська",
    "ur": "Urdu",
    "vi": "Vietnamese",
    "zh": "Chinese 中文",
}
# Each script, and the languages written in it. The first is assumed unless the channel has another.
# Kana and Hangul come before Han, which Japanese and Korean headlines also use.
_SCRIPTS = tuple(
    # Written twice, since `re` skips ahead to a first letter only if that has no count.
    (re.compile(f"[{letters}][{letters}]"), languages.split())
    for letters, languages in (
        (HANGUL, "ko"),
        (HIRAGANA + KATAKANA, "ja"),
        (HAN, "zh ja"),
        (THAI, "th"),
        ("\u0400-\u04ff", "ru uk bg sr kk be mk mn"),
        ("\u0621-\u06d3", "ar fa ur"),
        ("\u0900-\u097f", "hi mr ne"),
        ("\u05d0-\u05ea", "he"),
        ("\u0386-\u03ce", "el"),
    )
)
_NOT_IN_LATIN_LETTERS = frozenset(code for _, codes in _SCRIPTS for code in codes)


def primary_tag(language: str) -> str:
    """Return `zh` for `zh-TW` or `ZH_Hant`."""
    return language.replace("_", "-").partition("-")[0].strip().lower()


def language_name(language: str) -> str:
    """Return "Korean" for ko, or the code if it is not a common one."""
    code = primary_tag(language)
    return LANGUAGE_NAMES.get(code, code).partition(" ")[0]


def language_of(title: str, channel_language: str | None) -> str:
    """Return a language code. Latin letters are English unless the channel declares otherwise."""
    declared = primary_tag(channel_language or "")
    if not title.isascii():
        for script, languages in _SCRIPTS:
            if script.search(title):
                return declared if declared in languages else languages[0]
    return declared if declared and declared not in _NOT_IN_LATIN_LETTERS else "en"
