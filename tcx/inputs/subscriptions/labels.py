"""The words by which people name a channel's language, axes and domains."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tcx.inputs.domains.known import known_domains
from tcx.inputs.domains.names import custom_id, is_usable_id, name_key

_LANGUAGE_NAMES = {
    "ar": "Arabic العربية",
    "de": "German Deutsch",
    "en": "English",
    "es": "Spanish Español",
    "fa": "Persian Farsi فارسی",
    "fr": "French Français",
    "he": "Hebrew עברית",
    "hi": "Hindi हिन्दी",
    "id": "Indonesian",
    "it": "Italian Italiano",
    "ja": "Japanese 日本語",
    "ko": "Korean 한국어",
    "nl": "Dutch Nederlands",
    "pl": "Polish Polski",
    "pt": "Portuguese Português",
    "ru": "Russian Русский",
    "sv": "Swedish Svenska",
    "th": "Thai ไทย",
    "tr": "Turkish Türkçe",
    "uk": "Ukrainian Українська",
    "vi": "Vietnamese",
    "zh": "Chinese 中文",
}
_LANGUAGES = {
    name_key(name): code for code, names in _LANGUAGE_NAMES.items() for name in names.split()
}
_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)", re.I)


@dataclass(frozen=True, slots=True)
class Labels:
    # Axis name to the cells in use, whose spelling a new channel should follow.
    axes: Mapping[str, Sequence[str]]

    def cell(self, axis: str, word: str) -> str | None:
        key = name_key(word)
        return next((cell for cell in self.axes.get(axis, ()) if name_key(cell) == key), None)


def language_named(word: str) -> str | None:
    return _LANGUAGES.get(name_key(word))


def language_tag(word: str) -> str | None:
    """`pt-BR` for pt_br, and `ko` for Korean."""
    tag = _LANGUAGE_TAG.fullmatch(word)
    if named := language_named(word):
        return named
    if not tag:
        return None
    parts = re.split("[-_]", tag[2])[1:]
    return "-".join([tag[1].lower(), *(p.upper() if len(p) == 2 else p.title() for p in parts)])


def domain_named(word: str) -> str | None:
    known = known_domains().find(word)
    return known.domain.id if known else None


def domain_tag(word: str) -> str:
    """A name that we do not know gets the id that `--domains NAME` would give it."""
    return domain_named(word) or (word if is_usable_id(word) else custom_id(word))
