"""Render the HTML templates, and define the filters that they use.

Every page carries its styles and script within itself. The filters escape fetched text and mark
its language and direction.
"""

import base64
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, FunctionLoader, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from tcx.model.formats import round_day
from tcx.model.round import DIMENSIONS
from tcx.report import brief_wording, wording
from tcx.report.svg_chart import svg_chart
from tcx.text.english import counted
from tcx.text.languages import language_name
from tcx.text.sentences import opening
from tcx.text.urls import clean_url
from tcx.version import __version__

_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_RIGHT_TO_LEFT_END = re.compile(f"{_RIGHT_TO_LEFT.pattern}(?=[,.;:)])")
_LETTER = re.compile(r"[^\W\d_]")
_ENGLISH = Markup('lang="en" dir="ltr"')
_HAN = re.compile("[\u3400-\u9fff]")
# Scripts that name their language, whatever the channel's usual one is.
_SINGLE_LANGUAGE_SCRIPTS = (
    ("ko", re.compile("[\uac00-\ud7af]")),
    ("ja", re.compile("[\u3041-\u30fa]")),
)
_NOT_IN_LATIN = frozenset(
    {"ar", "bn", "el", "fa", "he", "hi", "ja", "ko", "ru", "th", "uk", "ur", "zh"}
)
_DAY = re.compile(r"\b20[0-9]{2}-[01][0-9]-[0-3][0-9]\b")
_NOT_IN_ANCHOR = re.compile(r"[^\w.-]")
_QUOTED = re.compile("“([^“”]+)”")

_LOADER = PackageLoader("tcx.report")
# What XML or UTF-8 cannot hold, and the marks with which text could reorder what follows it.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def render(template: str, **values: Any) -> str:
    """Render an HTML or XML template, named by its path under templates/."""
    return _UNPRINTABLE.sub("", _environment().get_template(template).render(values))


def templates_digest() -> str:
    """Return a hash that changes whenever a page would look different for the same round."""
    sources = "".join(_source(name) for name in _LOADER.list_templates() if "/" in name)
    return hashlib.sha256(f"{__version__}{sources}".encode()).hexdigest()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source),
        undefined=StrictUndefined,
        autoescape=True,
        # A process renders a template about once, so folding constants costs more than it saves.
        optimized=False,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "anchor": anchor,
        "isolated": isolated,
        "linked": linked,
        "prose": prose,
        "text_attributes": text_attributes,
        "opening": opening,
        "language_name": language_name,
        "region_name": wording.region_name,
        "format_name": wording.format_name,
        "how_matched": wording.how_matched,
        "odds": wording.odds,
        "safe_url": lambda url: clean_url(url or ""),
        "counted": counted,
        "expectation": wording.expectation,
        "full_day": wording.full_day,
        "long_day": wording.long_day,
        "short_day": wording.short_day,
        "round_day": round_day,
        "number": "{:,}".format,
        "score": "{:.2f}".format,
    }
    environment.globals |= {
        "dimensions": DIMENSIONS,
        "svg_chart": svg_chart,
        "inline": _inline,
        "scope": scope,
        "tell": brief_wording,
        "failures": wording.FAILURES,
        "verdicts": wording.VERDICTS,
        "version": __version__,
    }
    return environment


def _source(name: str) -> str:
    """Return a template without indentation or blank lines, and with LF line ends."""
    text = _LOADER.get_source(Environment(), name)[0]
    return "".join(f"{line.lstrip()}\n" for line in text.splitlines() if line)


@dataclass(frozen=True, slots=True)
class _Inlined:
    text: Markup
    # For the Content-Security-Policy, which allows this text and no other.
    source: Markup


@cache
def _inline(*names: str) -> _Inlined:
    """Join style or script files for embedding in a page, and hash the result."""
    text = "".join(map(_source, names))
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return _Inlined(Markup(text), Markup(f"'sha256-{digest}'"))


def language_of(text: str, stated: str | None) -> str:
    """Return the text's language tag, or the empty string, which in HTML means unknown."""
    tag = (stated or "").replace("_", "-")
    tag = tag if _LANGUAGE_TAG.fullmatch(tag) else ""
    primary = tag.partition("-")[0].lower()
    if text.isascii():
        return "" if primary in _NOT_IN_LATIN else tag
    if primary in ("zh", "ja", "ko") and _HAN.search(text):
        return tag
    return next((name for name, script in _SINGLE_LANGUAGE_SCRIPTS if script.search(text)), tag)


def direction_of(text: str) -> str:
    """Return "rtl" or "ltr", judged by all the letters.

    dir=auto goes by the first letter, and misreads an Arabic headline that opens with "OpenAI".
    """
    if text.isascii() or not (found := len(_RIGHT_TO_LEFT.findall(text))):
        return "ltr"
    return "rtl" if 3 * found >= len(_LETTER.findall(text)) else "ltr"


def text_attributes(text: str, language: str | None = None) -> Markup:
    if language == "en" and text.isascii():
        return _ENGLISH
    # Both values come from closed alphabets.
    return Markup(f'lang="{language_of(text, language)}" dir="{direction_of(text)}"')


@lru_cache(maxsize=4096)
def isolated(text: str, language: str | None = None) -> Markup:
    """Wrap text so that its direction cannot reorder the line around it."""
    if text.isascii() and language in (None, "en"):
        return escape(text)
    return Markup(f"<bdi {text_attributes(text, language)}>{escape(text)}</bdi>")


def linked(text: str, url: str | None, language: str | None = None) -> Markup:
    """Return the text as a link, or unlinked if there is no http(s) address."""
    attributes = text_attributes(text, language)
    if safe := clean_url(url or ""):
        return Markup(f'<a href="{escape(safe)}" {attributes}>{escape(text)}</a>')
    return Markup(f"<bdi {attributes}>{escape(text)}</bdi>")


@lru_cache(maxsize=1024)
def prose(text: str) -> Markup:
    """Mark up one of our sentences, which may quote fetched text in any script."""
    parts = enumerate(_QUOTED.split(text))
    return Markup(
        "".join(f"“{isolated(part)}”" if at % 2 else _unquoted(part) for at, part in parts)
    )


def scope(domain_ids: Iterable[str], languages: Iterable[str] = (), new: object = False) -> Markup:
    """Return the attributes by which the page's filters know what to keep."""
    domains, codes = (" ".join(map(anchor, dict.fromkeys(ids))) for ids in (domain_ids, languages))
    return Markup(f'data-domains="{domains}" data-languages="{codes}"{" data-new" * bool(new)}')


def anchor(name: str) -> str:
    """Escape an id into one token, for id attributes and space-separated lists."""
    return _NOT_IN_ANCHOR.sub(lambda found: f"_{ord(found[0]):x}_", name)


def _unquoted(text: str) -> str:
    html = _DAY.sub(r"<time>\g<0></time>", str(escape(text)))
    # A left-to-right mark keeps the date after an Arabic name from joining it.
    return html if html.isascii() else _RIGHT_TO_LEFT_END.sub("\\g<0>\u200e", html)
