"""The one-line form: `AI, shipping, name=term|term|-excluded`."""

import re
import sys

from tcx.inputs.domains.names import one_line
from tcx.inputs.domains.request import DomainRequest, Place, checked_text

_BETWEEN_DOMAINS = re.compile("[,，、､;；،؛\r\n]")
_BEFORE_TERMS = re.compile("[=＝]")
_BETWEEN_TERMS = re.compile("[|｜]")
# Stands for a character that this form, or a shell, would act on. No shell expands it in quotes.
_ESCAPE = re.compile(r"\{U\+([0-9A-Fa-f]{4,6})\}")


def split_list(text: str) -> list[str]:
    parts = (_unquoted(one_line(part)) for part in _BETWEEN_DOMAINS.split(_unquoted(text.strip())))
    return [part for part in parts if part]


def split_terms(text: str) -> list[str]:
    return [term.strip() for term in _BETWEEN_TERMS.split(text) if term.strip()]


def has_terms(text: str) -> bool:
    return _BEFORE_TERMS.search(text) is not None


def parse_domain(text: str, place: Place) -> DomainRequest:
    shown = one_line(text)
    name, *rest = _BEFORE_TERMS.split(shown, maxsplit=1)
    if _BETWEEN_TERMS.search(name) or not name.strip():
        raise place.error(f'"{shown}" has terms but no name', 'write "name=term|term"')
    terms = split_terms(rest[0]) if rest else []
    if rest and not terms:
        raise place.error(f'"{shown}" has no terms', 'write "name=term|term", or the name alone')
    return DomainRequest(
        place,
        _text(name, place),
        keywords=tuple(_text(term, place) for term in terms if not term.startswith("-")),
        exclude=tuple(_text(term[1:], place) for term in terms if term.startswith("-")),
    )


def _text(text: str, place: Place) -> str:
    return checked_text(_ESCAPE.sub(_unescaped, text), place)


def _unescaped(escape: re.Match[str]) -> str:
    code = int(escape[1], 16)
    return chr(code) if code <= sys.maxunicode else escape[0]


def _unquoted(text: str) -> str:
    """cmd.exe passes single quotes on, and word processors curl double ones."""
    quoted = re.fullmatch("[\"'“‘]([^\"'“”‘’]*)[\"'”’]", text)
    return quoted[1].strip() if quoted else text
