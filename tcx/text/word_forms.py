"""Describe how a term may appear in running text: its endings, clitics, particles and compounds.

This is the reverse of stemming: the text stays as it is, so that one pass finds every term.
"""

import re
from itertools import product
from typing import NamedTuple

ANY_LETTERS = "[^ ]*"
_END = "(?= )"
_SCRIPTS = re.compile(
    "(?P<ko>[\uac00-\ud7a3])|(?P<unspaced>[\u0e00-\u0e7f\u3005-\u9fff])"
    "|(?P<ru>[\u0400-\u04ff])|(?P<ar>[\u0600-\u06ff])"
)
_SHORT_WORD = 3
_ACRONYM_ENDING = r"(?:s|\d+[a-z]?)?" + _END
_ENGLISH_ENDINGS = {plural: f"(?:{plural})?{_END}" for plural in ("s", "es", "e?s")}

_ROMANCE_LINK = re.compile("d[aeou]?s?|del|al?|e[nm]|por|para?|pour")
_PLURALS = {
    "es": (("z", "ces"), *((last, last + "es") for last in "lnrdj")),
    "pt": (("ao", "oes"), ("il", "is"), ("l", "is"), ("m", "ns"), ("r", "res"), ("z", "zes")),
    "fr": (("al", "aux"), ("au", "aux"), ("eu", "eux")),
}

_GERMAN_ENDING = "(?:e[nmrs]?|[ns])?" + _END
# Shorter words turn up inside unrelated ones: "Strom" in "Astrometrie".
_GERMAN_COMPOUND_PART = 6

_RUSSIAN_LEMMA_ENDING = re.compile("(?<=...)(?:[ыио]й|[ая]я|[оеыи]е|и[яи]|[аяоеыиьй])$")
_RUSSIAN_ENDING = (
    "(?:и?(?:[аяуюоеыиьй]|[ое][вйм]|[ая](?:м|х|ми))|[ое](?:го|му)|[ыи](?:й|е|м|х|ми)"
    "|ая|яя|ую|юю|ое|ее|ью)?" + _END
)

_ARABIC_CLITICS = "[وف]?(?:[بك]?(?:ال)?|لل?)"
_ARABIC_ENDING = "(?:ه|ات|ي|يه|ين|ون|ان|ا|ها|هم|ته|تها|اته|اتها)?" + _END
_ARABIC_FEMININE_ENDING = "(?:ه|ات|ته|تها|تهم|اته|اتها|تين)" + _END

_KOREAN_WORD_START = "(?:.*[^가-힣])?"
_KOREAN_PARTICLES = (
    "들?(?:[은는이가을를의에와과도만로엔인]|으로|에서|에게|부터|까지|보다|처럼|마저|이나|이다|이란)?"
    "[는도의만서]?(?![가-힣])"
)
_KOREAN_SUFFIXES = (
    "(?:[주업사용형화계적성권발값난비법했한할될된됐]|하[는고다며여기]|산업|시장|기업|업[계체]|기술"
    "|정책|사업|개발|수출)?"
)
_KATAKANA_WORD = re.compile("[ァ-ー]{1,3}")


class Shape(NamedTuple):
    """One way to find a term. All fields are in the spelling of `term_matching.key_of`."""

    # The literal part. A space at either end stands for a word boundary.
    needle: str
    # A pattern for what must follow the needle; the match includes it.
    tail: str | None = None
    # A pattern for the part of the word before the needle.
    head: str | None = None


def script_of(key: str) -> str:
    """Return latin, ru, ar, ko, or unspaced for Chinese, Japanese and Thai."""
    found = None if key.isascii() else _SCRIPTS.search(key)
    return (found and found.lastgroup) or "latin"


def shapes_of(key: str, language: str | None, *, acronym: bool) -> list[Shape]:
    """Return the shapes of a term. `acronym` tells that it ends in a capital."""
    script = script_of(key)
    if script == "latin":
        return _latin(key, language, acronym)
    if script == "ru":
        return [Shape(f" {key} ")] if acronym else _russian(key)
    if script == "ar":
        return _arabic(key)
    return _korean(key, language) if script == "ko" else _unspaced(key)


def _latin(key: str, language: str | None, acronym: bool) -> list[Shape]:
    if acronym:
        if len(key) <= _SHORT_WORD - 1:
            return [Shape(f" {key} "), Shape(f" {key}s ")]
        return [Shape(f" {key}", _ACRONYM_ENDING)]
    if language == "de":
        return _german(key)
    if language in ("es", "pt", "fr"):
        return [Shape(f" {key} "), Shape(f" {_romance_plural(key, language)} ")]
    if language not in ("en", None) or not key[-1].isalpha():
        return [Shape(f" {key} ")]
    if key[-1] == "y" and key[-2:-1] not in "aeiou":
        return [Shape(f" {key[:-1]}", "(?:y|ies)" + _END)]
    plural = "es" if key.endswith(("s", "x", "z", "ch", "sh")) else "s"
    if len(key) <= _SHORT_WORD + 1:
        # Whole words, or every longer word that starts alike would have to be looked at.
        return [Shape(f" {key} "), Shape(f" {key}{plural} ")]
    return [Shape(f" {key}", _ENGLISH_ENDINGS["e?s" if key[-1] == "o" else plural])]


def _romance_plural(key: str, language: str) -> str:
    """Make a noun and its adjectives plural. What follows a preposition does not change."""
    words = key.split(" ")
    for index, word in enumerate(words):
        if _ROMANCE_LINK.fullmatch(word):
            break
        if word and word[-1] not in "sx":
            words[index] = _plural_word(word, language)
    return " ".join(words)


def _plural_word(word: str, language: str) -> str:
    for singular, plural in _PLURALS[language]:
        if word.endswith(singular):
            return word.removesuffix(singular) + plural
    return word + "s"


def _german(key: str) -> list[Shape]:
    first, _, rest = key.partition(" ")
    if rest and first.endswith(("e", "er", "es")):
        stem = first[: first.rindex("e")]
        return [Shape(f" {stem}{e} {rest}", _GERMAN_ENDING) for e in ("e", "en", "er", "es", "em")]
    if not rest and len(key) >= _GERMAN_COMPOUND_PART:
        return [Shape(key, ANY_LETTERS, ANY_LETTERS)]
    return [Shape(f" {key}", _GERMAN_ENDING)]


def _russian(key: str) -> list[Shape]:
    first, *rest = (_RUSSIAN_LEMMA_ENDING.sub("", word) for word in key.split(" "))
    tail = _RUSSIAN_ENDING + "".join(f" {stem}{_RUSSIAN_ENDING}" for stem in rest)
    return [Shape(f" {first}", tail)]


def _arabic(key: str) -> list[Shape]:
    first, *rest = (_without_article(word) for word in key.split(" "))
    if not rest:
        if first.endswith("ه") and len(first) > _SHORT_WORD:
            return [Shape(first[:-1], _ARABIC_FEMININE_ENDING, _ARABIC_CLITICS)]
        return [Shape(first, _ARABIC_ENDING, _ARABIC_CLITICS)]
    spellings = (key.split(" ")[1:], rest, ["ال" + word for word in rest])
    needles = dict.fromkeys(" ".join((first, *words)) for words in spellings)
    return [Shape(needle, _ARABIC_ENDING, _ARABIC_CLITICS) for needle in needles]


def _without_article(word: str) -> str:
    return word.removeprefix("ال") if len(word) > _SHORT_WORD + 1 else word


def _korean(key: str, language: str | None) -> list[Shape]:
    if len(key) <= _SHORT_WORD - 1:
        suffixes = _KOREAN_SUFFIXES if len(key) > 1 else ""
        return [Shape(key, f"(?={suffixes}{_KOREAN_PARTICLES})", _KOREAN_WORD_START)]
    first, *rest = key.split(" ")
    if not rest and language is None:
        # A user's compound, whose parts we don't know.
        splits = (f"{key[:at]} {key[at:]}" for at in range(2, len(key) - 1))
        return [_bounded(spelling) for spelling in (key, *splits)]
    if len(rest) > _SHORT_WORD:
        return [_bounded(key), _bounded(first + "".join(rest))]
    # Writers differ on the spaces inside a compound.
    joins = product(*((f" {word}", word) for word in rest))
    return [_bounded(first + "".join(words)) for words in joins]


def _unspaced(key: str) -> list[Shape]:
    if _KATAKANA_WORD.fullmatch(key):
        return [Shape(key, "(?![ァ-ー])", "(?:.*[^ァ-ー])?")]
    return [_bounded(key)]


def _bounded(key: str) -> Shape:
    """Match anywhere in the text, except that a Latin end must be a word's end."""
    return Shape(" " * key[0].isascii() + key + " " * key[-1].isascii())
