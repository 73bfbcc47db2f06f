"""Find many terms, in many languages, in one pass over a text.

A term is written in its dictionary form. Its capitals must be capitals in the text, so "AI"
misses "Ai" while "solar" matches in any case; German nouns are exempt. A star at either end
lets the word go on: "decarboni*".
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

import ahocorasick

from tcx.text.match_keys import GAP, key_of, spell
from tcx.text.term_languages import TextLanguage, restriction_of
from tcx.text.word_forms import ANY_LETTERS, Shape, script_of, shapes_of

Payload = TypeVar("Payload")

# Symbols that tell "C++" from "C"; other punctuation only separates words.
_EXACT_SYMBOLS = re.compile(r"[+#&%$]|^\.")
_compiled = cache(re.compile)
_start, _end = itemgetter(2), itemgetter(3)


class Hit(NamedTuple, Generic[Payload]):
    payload: Payload
    # The words as the text has them.
    text: str
    # For ordering and nesting. They index the normalised text, which may differ from the given.
    start: int
    end: int


# The payload; the shape's tail and head; the language that the text must be in, for a term that
# could be a word of another; the characters that the text must have as written, by offset.
_Rule = tuple[Payload, str | None, str | None, str | None, tuple[tuple[int, str], ...]]
# Between the parts of a text: no term has so many spaces in a row.
_SEPARATOR = "     "


class TermMatcher(Generic[Payload]):
    """Built from (term, language or None, payload). With `literal`, a star is no wildcard."""

    def __init__(
        self, terms: Iterable[tuple[str, str | None, Payload]], *, literal: bool = False
    ) -> None:
        rules: dict[str, list[_Rule[Payload]]] = {}
        for term, language, payload in terms:
            for needle, rule in _rules(term, language, payload, literal):
                rules.setdefault(needle, []).append(rule)
        self._automaton = ahocorasick.Automaton()
        # ASCII needles first, as children are scanned in the order in which they were added.
        for needle in sorted(rules):
            # How far the term's first and last letters lie before the needle's end.
            to_start, to_end = len(needle) - (needle[0] == " "), int(needle[-1] == " ")
            self._automaton.add_word(_as_bytes(needle), (to_start, to_end, rules[needle]))
        self._automaton.make_automaton()
        self._is_empty = not rules

    def find(self, text: str, language: str | None = None) -> list[Hit[Payload]]:
        """The hits in text order, without those inside a longer one. `language` is a hint."""
        return longest(self.find_all(text, language))

    def payloads(self, text: str, language: str | None = None) -> list[Payload]:
        return [hit.payload for hit in self.find(text, language)]

    def find_all(self, text: str, language: str | None = None) -> list[Hit[Payload]]:
        """Every hit, nested ones included."""
        return self._scan(f" {spell(text)} ", language)

    def find_each(
        self, parts: Sequence[str], language: str | None = None, *, nested: bool = False
    ) -> list[list[Hit[Payload]]]:
        """The hits in each part of one text, such as its title and summary, in a single pass."""
        spelled = [spell(part) for part in parts]
        hits = self._scan(f" {_SEPARATOR.join(spelled)} ", language)
        hits = sorted(hits, key=_start) if nested else longest(hits)
        by_part = []
        first = part_end = 0
        for part in spelled:
            part_end += len(part) + len(_SEPARATOR)
            after = bisect_left(hits, part_end, first, key=_start)
            by_part.append(hits[first:after])
            first = after
        return by_part

    def _scan(self, spelled: str, language: str | None) -> list[Hit[Payload]]:
        if self._is_empty:
            return []
        key = key_of(spelled)
        written_in = TextLanguage(key, language)
        hits = []
        for last, (to_start, to_end, rules) in self._needles(key):
            for payload, tail, head, only_in, exact in rules:
                start, end = last + 1 - to_start, last + 1 - to_end
                if tail is not None:
                    following = _compiled(tail).match(key, last + 1)
                    if following is None:
                        continue
                    end = following.end()
                if only_in and not written_in.may_be(only_in):
                    continue
                if exact:
                    if not _is_written(exact, spelled, start):
                        continue
                    end = max(end, start + exact[-1][0] + 1)
                if head is not None and (start := _word_start(head, key, start)) < 0:
                    continue
                hits.append(Hit(payload, spelled[start:end].replace(GAP, ""), start, end))
        return hits

    def _needles(self, key: str) -> Iterable[tuple[int, tuple[int, int, list[_Rule[Payload]]]]]:
        """Each needle found, with the offset of its last character."""
        if key.isascii():
            return list(self._automaton.iter(key))
        encoded = key.encode()
        needles = []
        bytes_read = characters = 0
        for last_byte, value in self._automaton.iter(encoded.decode("latin-1")):
            characters += len(encoded[bytes_read : last_byte + 1].decode())
            bytes_read = last_byte + 1
            needles.append((characters - 1, value))
        return needles


def longest(hits: list[Hit[Payload]]) -> list[Hit[Payload]]:
    """The hits in text order, without those inside a longer one. Equal spans are all kept."""
    if len(hits) < 2:
        return hits
    kept = []
    start = end = 0
    for hit in sorted(sorted(hits, key=_end, reverse=True), key=_start):
        if hit.end > end or (hit.end == end and hit.start == start):
            kept.append(hit)
            _, _, start, end = hit
    return kept


def _as_bytes(key: str) -> str:
    """The automaton scans a node's children one by one, and Han would give it thousands."""
    return key if key.isascii() else key.encode().decode("latin-1")


def _is_written(exact: tuple[tuple[int, str], ...], spelled: str, start: int) -> bool:
    for offset, character in exact:  # noqa: SIM110 - a generator is slower, in a hot path
        if not spelled.startswith(character, start + offset):
            return False
    return True


def _word_start(head: str, key: str, start: int) -> int:
    """Where the hit begins, or -1 if what precedes the needle in its word does not fit."""
    word_start = key.rfind(" ", 0, start) + 1
    if not _compiled(head).fullmatch(key, word_start, start):
        return -1
    # Clitics and compounds belong to the word; a run of CJK text is no word.
    return word_start if key[start] < "\u0e00" else start


def _rules(
    term: str, language: str | None, payload: Payload, literal: bool
) -> Iterator[tuple[str, _Rule[Payload]]]:
    """Each needle of a term, with its rule."""
    open_start = not literal and term.startswith("*")
    open_end = not literal and term.endswith("*")
    spelled = spell(" ".join(term.strip("*").split()))
    key = key_of(spelled)
    if not key.strip():
        return
    language = language and language[:2].lower()
    exact = _exact_characters(spelled, language)
    if open_start or open_end:
        shapes = [_open_shape(key, open_start, open_end)]
    else:
        shapes = shapes_of(key, language, acronym=spelled[-1].isupper())
    only_in = restriction_of(key, language)
    for shape in dict.fromkeys(shapes):
        in_place = exact and _still_in_place(exact, key, shape)
        yield shape.needle, (payload, shape.tail, shape.head, only_in, in_place)


def _open_shape(key: str, open_start: bool, open_end: bool) -> Shape:
    if script_of(key) in ("ko", "unspaced"):
        return Shape(key if open_start or script_of(key) != "ko" else f" {key}")
    tail = ANY_LETTERS if open_end else "s?(?= )"
    return Shape(key, tail, ANY_LETTERS) if open_start else Shape(f" {key}", tail)


def _exact_characters(spelled: str, language: str | None) -> tuple[tuple[int, str], ...]:
    if spelled.isalpha() and spelled == spelled.lower():
        return ()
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
