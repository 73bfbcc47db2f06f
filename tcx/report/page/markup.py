"""Fetched text as HTML: escaped, with its language and direction."""

import re
from collections.abc import Mapping

from markupsafe import Markup, escape

from tcx.text.urls import clean_url

_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_RIGHT_TO_LEFT_END = re.compile(f"{_RIGHT_TO_LEFT.pattern}(?=[,.;:)])")
_LETTER = re.compile(r"[^\W\d_]")
_HAN = re.compile("[\u3400-\u9fff]")
# Scripts that name their language, whatever the channel's usual one is.
_TELLING_SCRIPTS = (("ko", re.compile("[\uac00-\ud7af]")), ("ja", re.compile("[\u3041-\u30fa]")))
_NOT_IN_LATIN = frozenset(
    {"ar", "bn", "el", "fa", "he", "hi", "ja", "ko", "ru", "th", "uk", "ur", "zh"}
)
_DAY = re.compile(r"\b20[0-9]{2}-[01][0-9]-[0-3][0-9]\b")
_QUOTED = re.compile("“([^“”]+)”")


def language_of(text: str, stated: str | None) -> str:
    """A language tag, or the empty string, which in HTML means unknown."""
    tag = (stated or "").replace("_", "-")
    tag = tag if _LANGUAGE_TAG.fullmatch(tag) else ""
    primary = tag.partition("-")[0].lower()
    if text.isascii():
        return "" if primary in _NOT_IN_LATIN else tag
    if primary in ("zh", "ja", "ko") and _HAN.search(text):
        return tag
    return next((name for name, script in _TELLING_SCRIPTS if script.search(text)), tag)


def direction_of(text: str) -> str:
    """By the letters as a whole: dir=auto misreads an Arabic headline that opens with OpenAI."""
    if text.isascii() or not (found := len(_RIGHT_TO_LEFT.findall(text))):
        return "ltr"
    return "rtl" if 3 * found >= len(_LETTER.findall(text)) else "ltr"


def text_attributes(text: str, language: str | None = None) -> Markup:
    # Both values come from closed alphabets.
    return Markup(f'lang="{language_of(text, language)}" dir="{direction_of(text)}"')


def isolated(text: str, language: str | None = None) -> Markup:
    """For use within a line, whose order it then cannot disturb."""
    if text.isascii() and language in (None, "en"):
        return escape(text)
    return Markup(f"<bdi {text_attributes(text, language)}>{escape(text)}</bdi>")


def linked(text: str, url: str | None, language: str | None = None) -> Markup:
    """Plain text where there is no http(s) address."""
    attributes = text_attributes(text, language)
    if safe := clean_url(url or ""):
        return Markup(f'<a href="{escape(safe)}" {attributes}>{escape(text)}</a>')
    return Markup(f"<bdi {attributes}>{escape(text)}</bdi>")


def prose(text: str, stress_subject: bool = False) -> Markup:
    """One of our sentences, which may quote fetched text and name channels in any script.

    Its subject is the first thing that it quotes.
    """
    parts = [
        f"“{isolated(part)}”" if place % 2 else _unquoted(part)
        for place, part in enumerate(_QUOTED.split(text))
    ]
    if stress_subject and len(parts) > 1:
        parts[1] = f"<b>{parts[1]}</b>"
    return Markup("".join(parts))


def with_domain_names(text: str, names: Mapping[str, str]) -> str:
    """A gate's detail speaks of D02; a reader knows it as Quantum Technology."""
    return re.sub(r"\w+(?:-\w+)*", lambda word: names.get(word[0], word[0]), text)


def anchor(name: str) -> str:
    """An id as one token, for id attributes and space-separated lists."""
    return re.sub(r"[^\w.-]", lambda found: f"_{ord(found[0]):x}_", name)


def _unquoted(text: str) -> str:
    html = _DAY.sub(r"<time>\g<0></time>", str(escape(text)))
    # A left-to-right mark keeps the date after an Arabic name from joining it.
    return html if html.isascii() else _RIGHT_TO_LEFT_END.sub("\\g<0>\u200e", html)
