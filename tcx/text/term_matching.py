"""Find many terms, in many languages, in one pass over a text.

A term is written in its dictionary form. Its capitals must be capitals in the text, so "AI"
misses "Ai" while "solar" matches in any case; German nouns are exempt. A star at either end
lets the word go on: "decarboni*".
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from ahocorasick_rs import AhoCorasick, Implementation

from tcx.text.han_variants import SIMPLIFIED
from tcx.text.word_forms import ANY_LETTERS, Shape, script_of, shapes_of
from tcx.text.words import is_acronym, normalize, one_line

# Stands where a Latin word touches a script without spaces, as in "AI芯片".
_GAP = "\x1f"

_SPACED = "\x00-\u0dff\u0e80-\u2fff"
_UNSPACED = re.compile(f"[^{_SPACED}]")
# Each starts with the Latin character, so that the search can skip to one.
_LATIN_AFTER_UNSPACED = re.compile(f"[A-Za-z0-9](?<=[^{_SPACED}].)")
_LATIN_BEFORE_UNSPACED = re.compile(f"[A-Za-z0-9](?=[^{_SPACED}])")
# Soft hyphens, Arabic vowel marks and tatweel, zero-width and direction marks.
_SILENT = re.compile("[\xad\u064b-\u0652\u0640\u200b-\u200f\u2060\ufeff]")
_SAME_LETTER = SIMPLIFIED | dict(zip("ёأإآىة", "еااايه", strict=True))
_LAST_ACCENTED_LATIN = "\u017f"
# From this code point on, characters are left as they are.
_RARE_HAN = 0x20000


# Text with only Latin-1 letters and common punctuation is in standard characters already.
_BEYOND_WESTERN = re.compile("[^\x00-\x7f\xc0-\xff\xa0¡£«·»¿–—‘’“”„•…€]")

# Not a stop list: these few tell which language a text is in.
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

# Symbols that tell "C++" from "C"; other punctuation only separates words.
_EXACT_SYMBOLS = re.compile(r"[+#&%$]|^\.")
# Between the parts of a text: no term has so many spaces in a row.
_SEPARATOR = "     "
# There are more patterns than the re module's own cache holds.
_compiled = cache(re.compile)
_start = attrgetter("start")

Payload = TypeVar("Payload")
# Characters that the text must have as written, each with its offset in the term.
_Exact = tuple[tuple[int, str], ...]


class Hit(NamedTuple, Generic[Payload]):
    """One place where a text has a term."""

    payload: Payload
    # The words as the text has them.
    text: str
    # For ordering and nesting. They index the normalised text, which may differ from the given.
    start: int
    end: int


class _Rule(NamedTuple):
    """What must hold where a needle is found, for that to be a hit."""

    # As in Shape.
    tail: str | None
    head: str | None
    # The language that the text must be in, for a term that could be a word of another.
    only_in: str | None
    exact: _Exact


class TextIndex:
    """Many texts, spelled once, so that any few terms are quick to find in them."""

    def __init__(self, texts: Iterable[str]) -> None:
        # A hit's offsets index these.
        self.spelled = [f" {spell(text)} " for text in texts]
        self._starts = list(accumulate(map(len, self.spelled), initial=0))
        self._key = "".join(map(key_of, self.spelled))

    def holding(self, needle: str) -> Iterator[int]:
        at = self._key.find(needle)
        while at >= 0:
            row = bisect_right(self._starts, at) - 1
            yield row
            at = self._key.find(needle, self._starts[row + 1])


class TermMatcher(Generic[Payload]):
    """Finds terms, given as (term, language or None, payload).

    With `literal`, a star is no wildcard.
    """

    def __init__(
        self, terms: Iterable[tuple[str, str | None, Payload]], *, literal: bool = False
    ) -> None:
        rules: dict[str, list[tuple[Payload, _Rule]]] = {}
        for term, language, payload in terms:
            for needle, rule in _rules(term, language, literal):
                rules.setdefault(needle, []).append((payload, rule))
        # The default for few needles is a full table: no quicker here, and slow to build.
        self._automaton = AhoCorasick(
            rules, store_patterns=False, implementation=Implementation.ContiguousNFA
        )
        self._patterns = tuple(rules)
        # By needle: the spaces before and after the term's letters, and the rules.
        self._needles = [
            (int(needle[0] == " "), int(needle[-1] == " "), tuple(own))
            for needle, own in rules.items()
        ]

    def find(self, text: str, language: str | None = None) -> list[Hit[Payload]]:
        """Return the hits in text order, without those inside a longer one.

        `language` is a hint, which may be missing or wrong.
        """
        return _longest(self.find_all(text, language))

    def find_all(self, text: str, language: str | None = None) -> list[Hit[Payload]]:
        """Return every hit, nested ones included."""
        return self._scan(f" {spell(text)} ", language)

    def find_each(
        self, parts: Sequence[str], language: str | None = None, *, nested: bool = False
    ) -> list[list[Hit[Payload]]]:
        """Return the hits in each part of one text, such as its title and summary."""
        spelled = list(map(spell, parts))
        hits = self._scan(f" {_SEPARATOR.join(spelled)} ", language)
        hits = sorted(hits, key=_start) if nested else _longest(hits)
        by_part = []
        first = part_end = 0
        for part in spelled:
            part_end += len(part) + len(_SEPARATOR)
            after = bisect_left(hits, part_end, first, key=_start)
            by_part.append(hits[first:after])
            first = after
        return by_part

    def find_in(self, index: TextIndex) -> dict[int, list[Hit[Payload]]]:
        """Return the hits in each text that has any, by its position. It suits a few terms."""
        rows = sorted({row for needle in self._patterns for row in index.holding(needle)})
        found = ((row, self._scan(index.spelled[row], None)) for row in rows)
        return {row: _longest(hits) for row, hits in found if hits}

    def _scan(self, spelled: str, language: str | None) -> list[Hit[Payload]]:
        key = key_of(spelled)
        written_in = _TextLanguage(key, language)
        hits = []
        for index, first, after in self._automaton.find_matches_as_indexes(key, True):
            leading, trailing, rules = self._needles[index]
            for payload, (tail, head, only_in, exact) in rules:
                start, end = first + leading, after - trailing
                if exact and not all(spelled.startswith(sign, start + at) for at, sign in exact):
                    continue
                if tail:
                    following = _compiled(tail).match(key, after)
                    if following is None:
                        continue
                    end = following.end()
                if only_in and not written_in.may_be(only_in):
                    continue
                if exact and end <= start + exact[-1][0]:
                    end = start + exact[-1][0] + 1
                if head is not None and (start := _word_start(head, key, start)) < 0:
                    continue
                hits.append(Hit(payload, spelled[start:end].replace(_GAP, ""), start, end))
        return hits


def as_keyword(term: str) -> str:
    """Lower a user's term: people capitalise freely, and mean it only in an acronym."""
    return " ".join(
        word if len(word) > 1 and is_acronym(word) else word.lower() for word in term.split()
    )


def spell(text: str) -> str:
    """Return the text in standard characters, with its case and punctuation, and gaps marked."""
    if text.isascii() or not _BEYOND_WESTERN.search(text):
        return text
    text = _SILENT.sub("", normalize(text))
    if not _UNSPACED.search(text):
        return text
    text = _LATIN_AFTER_UNSPACED.sub(lambda latin: _GAP + latin[0], text)
    return _LATIN_BEFORE_UNSPACED.sub(lambda latin: latin[0] + _GAP, text)


def key_of(spelled: str) -> str:
    """Return the form in which text and terms are compared, with every offset unchanged.

    It has lower case, no accents, simplified Han, and spaces for punctuation.
    """
    # Translating bytes is several times faster, and serves most text.
    if spelled.isascii() or not _BEYOND_WESTERN.search(spelled):
        return spelled.encode("latin-1", "replace").translate(_KEY_BYTES).decode("latin-1")
    return spelled.translate(_key_table(_RARE_HAN))


def _key_character(code: int) -> int:
    character = chr(code).lower()[0]
    if unicodedata.category(character)[0] not in "LNM":
        character = " "
    elif character <= _LAST_ACCENTED_LATIN:
        character = unicodedata.normalize("NFD", character)[0]
    return ord(_SAME_LETTER.get(character, character))


@cache
def _key_table(size: int) -> list[int]:
    return list(map(_key_character, range(size)))


_KEY_BYTES = bytes(_key_table(256))


def _longest(hits: list[Hit[Payload]]) -> list[Hit[Payload]]:
    """Sort the hits and drop those inside a longer one. Equal spans are all kept."""
    kept = []
    kept_start = kept_end = 0
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if hit.end > kept_end or (hit.start, hit.end) == (kept_start, kept_end):
            kept.append(hit)
            kept_start, kept_end = hit.start, hit.end
    return kept


def _word_start(head: str, key: str, start: int) -> int:
    """Return where the hit begins, or -1 if what precedes the needle in its word does not fit."""
    word_start = key.rfind(" ", 0, start) + 1
    if not _compiled(head).fullmatch(key, word_start, start):
        return -1
    # Clitics and compounds belong to the word; a run of CJK text is no word.
    return word_start if key[start] < "\u0e00" else start


@lru_cache(maxsize=1 << 16)  # A round builds several matchers from the same names.
def _rules(term: str, language: str | None, literal: bool) -> tuple[tuple[str, _Rule], ...]:
    """Return each needle of a term, with its rule."""
    open_start = not literal and term.startswith("*")
    open_end = not literal and term.endswith("*")
    spelled = spell(one_line(term.strip("*")))
    key = key_of(spelled)
    if not key.strip():
        return ()
    language = language and language[:2].lower()
    exact = _exact_characters(spelled, language)
    if open_start or open_end:
        shapes = [_open_shape(key, open_start, open_end)]
    else:
        shapes = shapes_of(key, language, acronym=spelled[-1].isupper())
    only_in = _required_language(key, language)
    rules = []
    for shape in dict.fromkeys(shapes):
        in_place = exact and _still_in_place(exact, key, shape)
        rules.append((shape.needle, _Rule(shape.tail, shape.head, only_in, in_place)))
    return tuple(rules)


def _open_shape(key: str, open_start: bool, open_end: bool) -> Shape:
    """Return the shape of a term that has a star at either end."""
    if script_of(key) in ("ko", "unspaced"):
        return Shape(key if open_start or script_of(key) != "ko" else f" {key}")
    tail = ANY_LETTERS if open_end else "s?(?= )"
    return Shape(key, tail, ANY_LETTERS) if open_start else Shape(f" {key}", tail)


def _exact_characters(spelled: str, language: str | None) -> _Exact:
    if spelled == spelled.lower() and not _EXACT_SYMBOLS.search(spelled):
        return ()
    offsets = [found.start() for found in _EXACT_SYMBOLS.finditer(spelled)]
    if spelled != spelled.lower() and not (language == "de" and _only_nouns(spelled)):
        offsets += [at for at, character in enumerate(spelled) if character.isupper()]
    return tuple((at, spelled[at]) for at in sorted(offsets)) if offsets else ()


def _only_nouns(spelled: str) -> bool:
    return all(word[1:] == word[1:].lower() for word in re.split("[ -]", spelled))


def _still_in_place(exact: _Exact, key: str, shape: Shape) -> _Exact:
    """Keep the exact characters as far as inflection has left the term unchanged."""
    if shape.head is not None:
        return ()
    needle = shape.needle.removeprefix(" ")
    return tuple((at, c) for at, c in exact if needle[: at + 1] == key[: at + 1])


def _required_language(key: str, language: str | None) -> str | None:
    """Return the language that a text must be in for this term to count, or None for any."""
    if language in ("zh", "ja"):
        return language if len(key) < _UNMISTAKABLE_HAN and not _KANA.search(key) else None
    if language != "en" and language in _FUNCTION_WORDS and len(key) < _UNMISTAKABLE_LATIN:
        return language
    return None


class _TextLanguage:
    """What a text may be written in, going by a hint that may be missing or wrong."""

    def __init__(self, key: str, hint: str | None) -> None:
        self._key = key
        self._hint = hint[:2].lower() if hint else None

    @cached_property
    def _function_words(self) -> frozenset[str]:
        return _ANY_FUNCTION_WORD.intersection(self._key.split())

    def may_be(self, language: str) -> bool:
        if language in ("zh", "ja"):
            if _KANA.search(self._key):
                return language == "ja"
            return language == "zh" or self._hint in (None, "ja")
        if language == self._hint:
            return True
        words = self._function_words
        own = len(_FUNCTION_WORDS[language].intersection(words))
        rival = _FUNCTION_WORDS.get(self._hint or "en", _FUNCTION_WORDS["en"])
        lead = own - len(rival.intersection(words))
        return lead >= (2 if self._hint else 0)
