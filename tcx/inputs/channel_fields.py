"""The words by which people name a channel's language, axes and domains."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tcx.inputs.domain_names import custom_id, is_usable_id, known_domains, name_key
from tcx.net.addresses import web_url
from tcx.net.failures import NetError
from tcx.text.urls import clean_url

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


# Channel addresses as people write them.

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\t\r\n]")
_FEED_SCHEME = re.compile(r"^(?:feed|rss|itpc|pcast|podcast):(?:/*(?=https?://)|(//))", re.I)
_WEB_SCHEME = re.compile(r"https?://", re.I)
_BARE_HOST = re.compile(
    r"(?://)?(?:(?:\w[\w-]*\.)+(?:[^\W\d_]{2,}|xn--[\w-]+)|\d{1,3}(?:\.\d{1,3}){3}|localhost"
    r"|[\w-]+(?=:\d{2,5}(?:/|$))|\[[0-9a-f:]+\])(?::\d{1,5})?(?:[/?#]\S*)?",
    re.I,
)
_WRAPPING = "\"'<>“”‘’"


def channel_address(text: str) -> str | None:
    """An http(s) URL, or None. Its query stays as written: a feed may depend on any part of it."""
    text = _INVISIBLE.sub("", text).strip().strip(_WRAPPING).strip()
    text = _FEED_SCHEME.sub(lambda found: "http://" if found[1] else "", text)
    if _BARE_HOST.fullmatch(text):
        text = "https://" + text.removeprefix("//")
    scheme = _WEB_SCHEME.match(text)
    if not scheme or re.search(r"\shttps?://", text):
        return None
    url = scheme[0].lower() + re.sub(r"\s", "%20", text[scheme.end() :])
    try:
        web_url(url)
    except NetError:
        return None
    return url if url.isprintable() and clean_url(url) else None


def has_scheme(text: str) -> bool:
    return "://" in text
