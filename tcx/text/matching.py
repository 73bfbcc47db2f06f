"""Find many terms, in many languages, in one pass over a text.

A term is written in its dictionary form. Its capitals must be capitals in the text, so "AI"
misses "Ai" while "solar" matches in any case; German nouns are exempt. A star at either end
lets the word go on: "decarboni*".
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Generic, NamedTuple, TypeVar

import ahocorasick

from tcx.text.match_keys import GAP, key_of, spell
from tcx.text.term_languages import TextLanguage, restriction_of
from tcx.text.word_forms import ANY_LETTERS, Shape, script_of, shapes_of

Payload = TypeVar("Payload")

# Symbols that tell "C++" from "C"; other punctuation only separates words.
_EXACT_SYMBOLS = re.compile(r"[+#&%$]|^\.")
_compiled = cache(re.compile)


class Hit(NamedTuple, Generic[Payload]):
    payload: Payload
    # The words as the text has them.
    text: str
    # For ordering and nesting. They index the normalised text, which may differ from the given.
    start: int
    end: int


class _Rule(NamedTuple, Generic[Payload]):
    payload: Payload
    shape: Shape
    # The language that the text must be in, for a term that could be a word of another.
    only_in: str | None
    # Characters that the text must have as written, by offset in the term.
    exact: tuple[tuple[int, str], ...]


class TermMatcher(Generic[Payload]):
    """Built from (term, language or None, payload). With `literal`, a star is no wildcard."""

    def __init__(
        self, terms: Iterable[tuple[str, str | None, Payload]], *, literal: bool = False
    ) -> None:
        rules: dict[str, list[_Rule[Payload]]] = {}
        for term, language, payload in terms:
            for rule in _rules(term, language, payload, literal):
                rules.setdefault(rule.shape.needle, []).append(rule)
        self._automaton = ahocorasick.Automaton()
        for needle, sharing in rules.items():
            self._automaton.add_word(_as_bytes(needle), (len(needle), sharing))
        self._automaton.make_automaton()
        self._is_empty = not rules

    def find(self, text: str, language: str | None = None) -> list[Hit[Payload]]:
        """The hits in text order, without those inside a longer one. `language` is a hint."""
        return longest(self.find_all(text, language))

    def payloads(self, text: str, language: str | None = None) -> list[Payload]:
        return [hit.payload for hit in self.find(text, language)]

    def find_all(self, text: str, language: str | None = None) -> list[Hit[Payload]]:
        """Every hit, nested ones included."""
        if self._is_empty or not text:
            return []
        spelled = f" {spell(text)} "
        key = key_of(spelled)
        written_in = TextLanguage(key, language)
        hits = []
        for needle_start, needle_end, rules in self._needles(key):
            for payload, shape, only_in, exact in rules:
                if only_in and not written_in.may_be(only_in):
                    continue
                span = _span(shape, key, needle_start, needle_end)
                if span is None:
                    continue
                start, end = span
                if not exact or all(spelled[start + at : start + at + 1] == c for at, c in exact):
                    end = max(end, start + exact[-1][0] + 1) if exact else end
                    hits.append(Hit(payload, spelled[start:end].replace(GAP, ""), start, end))
        return hits

    def _needles(self, key: str) -> Iterator[tuple[int, int, list[_Rule[Payload]]]]:
        if key.isascii():
            for last, (length, rules) in self._automaton.iter(key):
                yield last + 1 - length, last + 1, rules
            return
        encoded = key.encode()
        bytes_read = end = 0
        for last, (length, rules) in self._automaton.iter(encoded.decode("latin-1")):
            end += len(encoded[bytes_read : last + 1].decode())
            bytes_read = last + 1
            yield end - length, end, rules


def longest(hits: list[Hit[Payload]]) -> list[Hit[Payload]]:
    """The hits in text order, without those inside a longer one. Equal spans are all kept."""
    if len(hits) < 2:
        return hits
    kept = []
    start = end = 0
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if hit.end > end or (hit.end == end and hit.start == start):
            kept.append(hit)
            start, end = hit.start, hit.end
    return kept


def _as_bytes(key: str) -> str:
    """The automaton scans a node's children one by one, and Han would give it thousands."""
    return key if key.isascii() else key.encode().decode("latin-1")


def _span(shape: Shape, key: str, start: int, end: int) -> tuple[int, int] | None:
    """Where the term lies, if what surrounds its needle fits."""
    needle, tail, head = shape
    if tail is not None:
        following = _compiled(tail).match(key, end)
        if following is None:
            return None
        end = following.end()
    elif needle[-1] == " ":
        end -= 1
    if head is None:
        return start + (needle[0] == " "), end
    word_start = key.rfind(" ", 0, start) + 1
    if not _compiled(head).fullmatch(key, word_start, start):
        return None
    # Clitics and compounds belong to the word; a run of CJK text is no word.
    return (word_start if needle[0] < "\u0e00" else start), end


def _rules(
    term: str, language: str | None, payload: Payload, literal: bool
) -> list[_Rule[Payload]]:
    open_start = not literal and term.startswith("*")
    open_end = not literal and term.endswith("*")
    spelled = spell(" ".join(term.strip("*").split()))
    key = key_of(spelled)
    if not key.strip():
        return []
    language = language and language[:2].lower()
    exact = _exact_characters(spelled, language)
    if open_start or open_end:
        shapes = [_open_shape(key, open_start, open_end)]
    else:
        shapes = shapes_of(key, language, acronym=spelled[-1].isupper())
    only_in = restriction_of(key, language)
    return [
        _Rule(payload, shape, only_in, exact and _still_in_place(exact, key, shape))
        for shape in dict.fromkeys(shapes)
    ]


def _open_shape(key: str, open_start: bool, open_end: bool) -> Shape:
    if script_of(key) in ("ko", "unspaced"):
        return Shape(key if open_start or script_of(key) != "ko" else f" {key}")
    tail = ANY_LETTERS if open_end else "s?(?= )"
    return Shape(key, tail, ANY_LETTERS) if open_start else Shape(f" {key}", tail)


def _exact_characters(spelled: str, language: str | None) -> tuple[tuple[int, str], ...]:
    offsets = [found.start() for found in _EXACT_SYMBOLS.finditer(spelled)]
    if spelled != spelled.lower() and not (language == "de" and _only_nouns(spelled)):
        offsets += [at for at, character in enumerate(spelled) if character.isupper()]
    return tuple((at, spelled[at]) for at in sorted(offsets)) if offsets else ()


def _only_nouns(spelled: str) -> bool:
    return all(word[1:] == word[1:].lower() for word in re.split("[ -]", spelled))


def _still_in_place(
    exact: tuple[tuple[int, str], ...], key: str, shape: Shape
) -> tuple[tuple[int, str], ...]:
    """Offsets hold only as far as inflection has left the term unchanged."""
    if shape.head is not None:
        return ()
    needle = shape.needle.removeprefix(" ")
    return tuple((at, c) for at, c in exact if needle[: at + 1] == key[: at + 1])
