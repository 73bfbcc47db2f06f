"""The other forms in which a searched word may stand in a text."""

import re

_ARABIC_ARTICLES = ("وال", "بال", "فال", "كال", "ولل", "لل", "ال")
_ARABIC_PREFIXES = ("", "و", "ب", "ل", "ف", *_ARABIC_ARTICLES)
_RUSSIAN_ENDING = (
    "ами|ями|ого|его|ому|ему|ыми|ими|ов|ев|ам|ям|ах|ях|ом|ем|ой|ей|ый|ий|ая|ое|ые|ых|ым|их|ую"
    "|а|я|о|е|ы|и|у|ю|ь|й|"
)
_RUSSIAN = re.compile(f"([а-я]{{4,}}?)(?:{_RUSSIAN_ENDING})")
# The second group also ends many nouns (전문가, 고속도로), so it needs a longer stem.
_KOREAN_PARTICLE = re.compile(
    r"(\w{2,}?)(?:에서는|에서|에게|으로|부터|까지|보다|에는|은|는|을|를|에|와|의)"
    r"|(\w{3,})[이가과도로만]"
)
# Their last letter is no plural ending.
_NOT_PLURAL = ("ss", "us", "is", "news", "aids")


def word_forms(word: str) -> list[str]:
    """The word, as spelled for the index, and then its inflections."""
    forms: list[str] = []
    if word.isascii() and word.isalpha():
        forms = _latin(word)
    elif "\u0621" <= word[0] <= "\u064a":
        forms = _arabic(word)
    elif found := _RUSSIAN.fullmatch(word):
        forms = [found[1] + ending for ending in _RUSSIAN_ENDING.split("|")]
    return list(dict.fromkeys([word, *forms]))


def without_particle(typed: str) -> str:
    """반도체가 gives 반도체, which is found with any particle or none."""
    found = _KOREAN_PARTICLE.fullmatch(typed)
    return found[1] or found[2] if found else typed


def _latin(word: str) -> list[str]:
    """Singular and plural."""
    if len(word) < 3 or word == "new":
        return []
    if word.endswith("ies") and len(word) > 4:
        return [word[:-3] + "y", word[:-1]]
    if word.endswith(("sses", "uses", "xes", "ches", "shes", "oes", "ones")):
        return [word[:-1], word[:-2]] if len(word) > 4 else [word[:-1]]
    if word.endswith("s") and len(word) > 3 and not word.endswith(_NOT_PLURAL):
        return [word[:-1]]
    if word.endswith("y") and word[-2] not in "aeiou":
        return [word[:-1] + "ies"]
    if word.endswith(("s", "x", "ch", "sh", "o", "ion")):
        return [word + "es", word + "s"]
    return [word + "s"]


def _arabic(word: str) -> list[str]:
    """The article, conjunctions and prepositions are written as part of the word."""
    stems = (word[len(article) :] for article in _ARABIC_ARTICLES if word.startswith(article))
    stem = next((stem for stem in stems if len(stem) >= 3), word)
    return [prefix + stem for prefix in _ARABIC_PREFIXES] if len(stem) >= 3 else []
