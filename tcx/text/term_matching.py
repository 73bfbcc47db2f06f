"""Find many terms, in many languages, in one pass over a text.

A term is written in its dictionary form. Its capitals must be capitals in the text, so "AI"
misses "Ai" while "solar" matches in any case; German nouns are exempt. A star at either end
lets the word go on: "decarboni*".
"""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

from ahocorasick_rs import AhoCorasick, Implementation

from tcx.text.han_variants import SIMPLIFIED
from tcx.text.word_forms import ANY_LETTERS, OPTIONAL_TAILS, Shape, script_of, shapes_of
from tcx.text.words import normalize

# Bring text and terms to the one spelling in which they are compared.

# Stands where a Latin word touches a script without spaces, as in "AI芯片".
GAP = "\x1f"

_SPACED = "\x00-\u0dff\u0e80-\u2fff"
_UNSPACED = re.compile(f"[^{_SPACED}]")
# Each starts with the Latin character, so that the search can skip to one.
_LATIN_AFTER_UNSPACED = re.compile(f"[A-Za-z0-9](?<=[^{_SPACED}].)")
_LATIN_BEFORE_UNSPACED = re.compile(f"[A-Za-z0-9](?=[^{_SPACED}])")
# Soft hyphens, Arabic vowel marks and tatweel, zero-width and direction marks.
_SILENT = re.compile("[\xad\u064b-\u0652\u0640\u200b-\u200f\u2060\ufeff]")
_SAME_LETTER = SIMPLIFIED | dict(zip("ёأإآىة", "еااايه", strict=True))
_LAST_ACCENTED_LATIN = "\u017f"


def _key_character(code: int) -> int:
    character = chr(code).lower()[0]
    if unicodedata.category(character)[0] not in "LNM":
        character = " "
    elif character <= _LAST_ACCENTED_LATIN:
        character = unicodedata.normalize("NFD", character)[0]
    return ord(_SAME_LETTER.get(character, character))


# A table for str.translate, filled as characters are met: a new one comes out as NUL. A dict with
# its own __missing__ is slower at every look-up.
_KEY_CHARACTERS: dict[int, int] = defaultdict(int)
_NEW_CHARACTER = re.compile("\0")
# Most Western text is Latin-1 letters and common punctuation, which have a far quicker path.
_BEYOND_WESTERN = re.compile("[^\x00-\x7f\xc0-\xff\xa0¡£«·»¿–—‘’“”„•…€]")
_WESTERN_KEY_BYTES = bytes(map(_key_character, range(256)))
# Replaced beforehand, since one of them would make NFKC rebuild the whole text.
_WIDE_PUNCTUATION = tuple((mark, normalize(mark)) for mark in "，：；！？（）｜…")


def spell(text: str) -> str:
    """The text with its case and punctuation, in standard characters, and with gaps marked."""
    if text.isascii() or not _BEYOND_WESTERN.search(text):
        return text
    for wide, narrow in _WIDE_PUNCTUATION:
        if wide in text:
            text = text.replace(wide, narrow)
    text = _SILENT.sub("", normalize(text))
    if not _UNSPACED.search(text):
        return text
    text = _LATIN_AFTER_UNSPACED.sub(lambda latin: GAP + latin[0], text)
    return _LATIN_BEFORE_UNSPACED.sub(lambda latin: latin[0] + GAP, text)


def key_of(spelled: str) -> str:
    """Lower case, no accents, simplified Han, spaces for punctuation. Offsets are unchanged."""
    if spelled.isascii() or not _BEYOND_WESTERN.search(spelled):
        return spelled.encode("latin-1", "replace").translate(_WESTERN_KEY_BYTES).decode("latin-1")
    key = spelled.translate(_KEY_CHARACTERS)
    if "\0" not in key:
        return key
    for new in _NEW_CHARACTER.finditer(key):
        code = ord(spelled[new.start()])
        _KEY_CHARACTERS[code] = _key_character(code)
    return spelled.translate(_KEY_CHARACTERS)


# Keep a term of one language from matching a look-alike word of another.

_FUNCTION_WORDS = {
    language: frozenset(words.split())
    for language, words in {
        "en": "the of and to in for with is are from by at its how what why after",
        "es": "el la los las del de en y que por para con una un al",
        "pt": "o os da do das dos de em que para com uma um ao na nao",
        "fr": "le la les des du de et un une pour dans sur au aux est",
        "de": "der die das und fur mit von im den dem ein eine auf ist zu bei",
        "vi": "va cua cho trong voi cac mot nhung của với một những được",
    }.items()
}
_ANY_FUNCTION_WORD = frozenset[str]().union(*_FUNCTION_WORDS.values())
# A word this long is rarely shared by two languages with different meanings.
_UNMISTAKABLE_LATIN = 10
_UNMISTAKABLE_HAN = 3
_KANA = re.compile("[\u3041-\u30fa]")


def restriction_of(key: str, language: str | None) -> str | None:
    """The language that a text must be in for this term to count; None for any text."""
    if language in ("zh", "ja"):
        return language if len(key) < _UNMISTAKABLE_HAN and not _KANA.search(key) else None
    if language != "en" and language in _FUNCTION_WORDS and len(key) < _UNMISTAKABLE_LATIN:
        return language
    return None


class TextLanguage:
    """What a text may be written in, going by a hint that may be missing or wrong."""

    __slots__ = ("_answers", "_function_words", "_hint", "_key")

    def __init__(self, key: str, hint: str | None) -> None:
        self._key = key
        self._hint = hint[:2].lower() if hint else None
        self._answers: dict[str, bool] = {}
        self._function_words: frozenset[str] | None = None

    def may_be(self, language: str) -> bool:
        answer = self._answers.get(language)
        if answer is None:
            answer = self._answers[language] = self._decide(language)
        return answer

    def _decide(self, language: str) -> bool:
        if language in ("zh", "ja"):
            if _KANA.search(self._key):
                return language == "ja"
            return language == "zh" or self._hint in (None, "ja")
        if language == self._hint:
            return True
        if self._function_words is None:
            self._function_words = _ANY_FUNCTION_WORD.intersection(self._key.split())
        words = self._function_words
        own = len(_FUNCTION_WORDS[language].intersection(words))
        rival = _FUNCTION_WORDS.get(self._hint or "en", _FUNCTION_WORDS["en"])
        lead = own - len(rival.intersection(words))
        return lead >= (2 if self._hint else 0)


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
