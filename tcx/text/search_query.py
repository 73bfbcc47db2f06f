"""Turn typed text into an FTS5 expression. Only spelled words reach it, each inside quotes."""

import re

from tcx.errors import InputError
from tcx.text.search_forms import without_particle, word_forms
from tcx.text.search_words import TITLE_END, search_words

_LONGEST_QUERY = 1000
_OPERATORS = ("AND", "OR", "NOT")
_PART = re.compile(r'["“”]([^"“”]*)["“”]|([^\s"“”]+)')


def match_expression(query: str) -> str | None:
    """A blank query matches every entry. None when it has only signs, and so matches none."""
    if len(query) > _LONGEST_QUERY:
        problem = f"The query is longer than {_LONGEST_QUERY:,} characters."
        raise InputError(problem, "search for a few of its words")
    if not query.strip():
        return f'"{TITLE_END}"'
    parts = [
        (bare, term)
        for quoted, bare in _PART.findall(query)
        if (term := _loose_term(bare) if bare else _phrase(search_words(quoted)))
    ]
    # Each group is a list of alternatives, and every group is needed.
    groups: list[list[str]] = []
    unwanted: list[str] = []
    operator, last = None, unwanted
    for place, (bare, term) in enumerate(parts):
        # Anywhere but between two terms, an operator is just a word.
        if bare in _OPERATORS and operator in (None, "AND") and 0 < place < len(parts) - 1:
            operator = bare
            continue
        if operator == "NOT":
            last = unwanted
        elif operator != "OR":
            groups.append(last := [])
        last.append(term)
        operator = None
    if not groups:
        return None
    wanted = " AND ".join(map(any_of, groups))
    return f"({wanted}) NOT {any_of(unwanted)}" if unwanted else wanted


def any_of(terms: list[str]) -> str:
    return f"({' OR '.join(terms)})"


def _loose_term(typed: str) -> str:
    words = search_words(without_particle(typed))
    if not words:
        return ""
    if typed.endswith("*"):
        return f"{_phrase(words)} *"
    return any_of([_phrase([*words[:-1], form]) for form in word_forms(words[-1])])


def _phrase(words: list[str]) -> str:
    return f'"{" ".join(words)}"' if words else ""
