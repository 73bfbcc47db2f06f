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

from ahocorasick_rs import AhoCorasick, Implementation

from tcx.text.match_keys import GAP, key_of, spell
from tcx.text.term_languages import TextLanguage, restriction_of
from tcx.text.word_forms import ANY_LETTERS, OPTIONAL_TAILS, Shape, script_of, shapes_of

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


# A hit's fields in a plain tuple, which is far quicker to make and to unpack.
PlainHit = tuple[Payload, str, int, int]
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
        # The default for few needles is a full table: no quicker here, and slow to build.
        self._automaton = AhoCorasick(
            rules, store_patterns=False, implementation=Implementation.ContiguousNFA
        )
        # By needle: the spaces before and after the term's letters, and the rules.
        self._needles = [
            (int(needle[0] == " "), int(needle[-1] == " "), tuple(own))
            for needle, own in rules.items()
        ]

    def find(self, text: str, language: str | None = None) -> list[Hit[Payload]]:
        """The hits in text order, without those inside a longer one. `language` is a hint."""
        return [Hit(*hit) for hit in _longest(self.find_all(text, language))]

    def payloads(self, text: str, language: str | None = None) -> list[Payload]:
        return [hit.payload for hit in self.find(text, language)]

    def find_all(self, text: str, language: str | None = None) -> list[PlainHit[Payload]]:
        """Every hit, nested ones included."""
        return self._scan(f" {spell(text)} ", language)

    def find_each(
        self, parts: Sequence[str], language: str | None = None, *, nested: bool = False
    ) -> list[list[PlainHit[Payload]]]:
        """The hits in each part of one text, such as its title and summary, in a single pass."""
        spelled = list(map(spell, parts))
        hits = self._scan(f" {_SEPARATOR.join(spelled)} ", language)
        if not hits:
            return [[] for _ in parts]
        if len(hits) > 1:
            hits = sorted(hits, key=_start) if nested else _longest(hits)
        by_part = []
        first = part_end = 0
        for part in spelled:
            part_end += len(part) + len(_SEPARATOR)
            after = bisect_left(hits, part_end, first, key=_start)
            by_part.append(hits[first:after])
            first = after
        return by_part

    def _scan(self, spelled: str, language: str | None) -> list[PlainHit[Payload]]:
        key = key_of(spelled)
        written_in = None
        hits = []
        for index, first, after in self._automaton.find_matches_as_indexes(key, True):
            leading, trailing, rules = self._needles[index]
            for payload, tail, head, only_in, exact in rules:
                start, end = first + leading, after - trailing
                if exact and not _is_written(exact, spelled, start):
                    continue
                if tail and not (tail in OPTIONAL_TAILS and key[after : after + 1] == " "):
                    following = _compiled(tail).match(key, after)
                    if following is None:
                        continue
                    end = following.end()
                if only_in:
                    written_in = written_in or TextLanguage(key, language)
                    if not written_in.may_be(only_in):
                        continue
                if exact and end <= start + exact[-1][0]:
                    end = start + exact[-1][0] + 1
                if head is not None and (start := _word_start(head, key, start)) < 0:
                    continue
                hits.append((payload, spelled[start:end].replace(GAP, ""), start, end))
        return hits


def _longest(hits: list[PlainHit[Payload]]) -> list[PlainHit[Payload]]:
    """The hits in text order, without those inside a longer one. Equal spans are all kept."""
    if _are_apart(hits):
        return hits
    kept = []
    kept_start = kept_end = 0
    for hit in sorted(sorted(hits, key=_end, reverse=True), key=_start):
        _, _, start, end = hit
        if end > kept_end or (end == kept_end and start == kept_start):
            kept.append(hit)
            kept_start, kept_end = start, end
    return kept


def _are_apart(hits: list[PlainHit[Payload]]) -> bool:
    """Whether each hit starts and ends after the one before, or has the same span."""
    last_start = last_end = -1
    for _, _, start, end in hits:
        if (start <= last_start or end <= last_end) and (start != last_start or end != last_end):
            return False
        last_start, last_end = start, end
    return True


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
    for shape in dict.fromkeys(shapes) if len(shapes) > 1 else shapes:
        in_place = exact and _still_in_place(exact, key, shape)
        yield shape.needle, (payload, shape.tail, shape.head, only_in, in_place)


def _open_shape(key: str, open_start: bool, open_end: bool) -> Shape:
    if script_of(key) in ("ko", "unspaced"):
        return Shape(key if open_start or script_of(key) != "ko" else f" {key}")
    tail = ANY_LETTERS if open_end else "s?(?= )"
    return Shape(key, tail, ANY_LETTERS) if open_start else Shape(f" {key}", tail)


def _exact_characters(spelled: str, language: str | None) -> tuple[tuple[int, str], ...]:
    if spelled == spelled.lower() and not _EXACT_SYMBOLS.search(spelled):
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
