"""Split text into words, and bring words to the forms in which they are compared.

Use these tools before writing another. A module that keeps its own says why.
"""

import re
import unicodedata
from collections.abc import Mapping

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u3005"
HIRAGANA = "\u3041-\u3096"
KATAKANA = "\u30a1-\u30fa\u30fc"
HANGUL = "\uac00-\ud7a3"
THAI = "\u0e01-\u0e4e"
# For use inside a character class.
CJK = HAN + HIRAGANA + KATAKANA + HANGUL

# English words that say nothing of a subject.
_STOP_WORDS = """
    a about above after again against all also am among an and any are as at be because been before
    being below between both but by can could did do does doing down during each either et few for
    from further had has have having he her here hers him his how however i if in into is it its
    itself just may me might more most much must my no nor not of off on once only or other our ours
    out over own per s same shall she should so some such t than that the their theirs them then
    there these they this those through thus to too under until up upon us very via vs was we were
    what when where whether which while who whom whose why will with within without would you your
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())

# Replaced before NFKC, which one of them would make rebuild a whole Chinese or Japanese text.
_WIDE_PUNCTUATION = {mark: unicodedata.normalize("NFKC", mark) for mark in "，：；！？（）｜…"}
_LONGEST_ACRONYM = 5
_WORD = re.compile(rf"([{CJK}]+)|\d+(?:\.\d+)+|[^\W_{CJK}]+")
_RUSSIAN_ENDING = re.compile(
    r"(?<=...)(?:[аяиы]ми|[ое]го|[ое]му|[аяиы]х|[ое]в|[еоиы]й|[аяоеиы]м|[аяи]я|[оыи]е|[ую]ю"
    r"|и[ию]|[аяоеыиуюьй])$"
)
_ARABIC_ARTICLE = re.compile(r"^(?:[وبف]?ال|لل)(?=...)")
_UNACCENTED = str.maketrans("áàâãäçéèêëíîïñóôõöúùûü", "aaaaaceeeeiiinoooouuuu")
_SPELLINGS = {"centre": "center", "defence": "defense", "programme": "program", "fibre": "fiber"}
_PREFIX_LENGTH = 5
_CJK_CHARACTER = re.compile(f"[{CJK}]")


def normalize(text: str) -> str:
    """Unify full-width, ligature and composed forms, keeping case."""
    if text.isascii():
        return text
    for wide, narrow in _WIDE_PUNCTUATION.items():
        text = text.replace(wide, narrow)
    return unicodedata.normalize("NFKC", text)


def fold(text: str) -> str:
    """Return the text normalised and without case. Entry ids depend on this form."""
    return normalize(text).casefold()


def one_line(text: str) -> str:
    """Turn every run of white space into one space, and trim the ends."""
    return " ".join(text.split())


def without_accents(word: str) -> str:
    """Return a word in Latin letters without its accents, and any other word as it is."""
    if word.isascii():
        return word
    letters = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return letters if letters.isascii() else word


def has_cjk(text: str) -> bool:
    return not text.isascii() and _CJK_CHARACTER.search(text) is not None


def is_acronym(word: str) -> bool:
    """Tell whether a word is in capitals, and short enough for that to be meant."""
    return word.isupper() and len(word) <= _LONGEST_ACRONYM


def words(text: str) -> list[str]:
    """Return the folded words of a text. Chinese, Japanese and Korean give pairs of characters."""
    found: list[str] = []
    for word in _WORD.finditer(fold(text)):
        found += character_runs(word[1], 2) if word[1] else [word[0]]
    return found


def character_runs(text: str, length: int) -> list[str]:
    """Return the overlapping runs of `length` characters, or the text itself if it is shorter."""
    return [text[at : at + length] for at in range(max(len(text) - length + 1, 1))]


def singular(word: str) -> str:
    """Return the singular of a regular English plural in lower case; other words are kept."""
    if len(word) <= 3 or not word.endswith("s") or word.endswith(("ss", "is", "us")):
        return word
    if word.endswith("ies") and len(word) > 5:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("ches", "shes", "xes", "sses")) else word[:-1]


def stem(folded: str) -> str:
    """Return a form that a noun shares with its plural and its cases. Topic ids depend on it."""
    if not folded.isascii() and folded[0] < "ɐ":
        folded = folded.translate(_UNACCENTED)
    if "а" <= folded[-1] <= "я":
        return _RUSSIAN_ENDING.sub("", folded)
    if "\u0621" <= folded[-1] <= "\u064a":
        return _ARABIC_ARTICLE.sub("", folded)
    folded = singular(folded)
    return _SPELLINGS.get(folded, folded)


def prefix(word: str) -> str:
    """Return a word's first letters. Looser than `stem`, it joins forms in any language."""
    return word.casefold()[:_PREFIX_LENGTH]


def content_words(text: str) -> set[str]:
    """Return loose forms of the words that say something, to tell what two texts share."""
    return {prefix(singular(word)) for word in words(text) if word not in STOP_WORDS}


def cosine(one: Mapping[str, float], other: Mapping[str, float]) -> float:
    """Return how alike two texts are, given the weights of their terms scaled to length 1."""
    return sum([weight * other[term] for term, weight in one.items() if term in other])
