"""Find the names in an English sentence, and tell whether its sources have them in any form."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from tcx.defaults import DEFAULTS_DIR
from tcx.text.figures import figures
from tcx.text.quotes import quote_occurs
from tcx.text.words import CJK, STOP_WORDS, THAI, normalize, singular, words
from tcx.text.yaml_text import parse_yaml

# Unlike tcx.text.words, this keeps case and whole runs of CJK.
_WORD = re.compile(rf"[{CJK}{THAI}]+|[^\W\d_{CJK}{THAI}]+")
# Products, flaws and sites, but not quarters and half-years.
_CODE = re.compile(r"\b(?![QH][1-4]\b)[A-Za-z]+-?\d+[A-Za-z\d]*|\b[a-z\d-]{2,}\.[a-z]{2,}\b")
_ORDINARY_ENDING = re.compile(
    r"(?:s|ing|ed|ly|ion|ment|ity|nce|ncy|ive|ic|al|ure|ship|ory|er|where|while)$"
)
_OF_A_PLACE = re.compile(r"(?<=....)(?:ese|ian|an|n|ish|i|s)$")
# They have a capital, and name nobody.
_NO_NAMES = """
    AI CEO CFO EV EVs IPO IT R D Q H President Prime Minister Secretary Chief Executive Officer
    Chair Chairman Chancellor Director Governor Senator Professor Dr Mr Ms Mrs
"""
# The names of one place that no ending turns into each other.
_PLACES = """
    US, U.S., USA, United States, America, American; UK, U.K., United Kingdom, Britain, British;
    EU, European Union, Europe, European; Belgium, Belgian; Denmark, Danish; Finland, Finnish;
    France, French; Greece, Greek; Ireland, Irish; Netherlands, Dutch; Norway, Norwegian;
    Philippines, Filipino; Poland, Polish; Portugal, Portuguese; Scotland, Scottish;
    Spain, Spanish; Sweden, Swedish; Switzerland, Swiss; Thailand, Thai; Turkey, Türkiye, Turkish;
    Ukraine, Ukrainian; Wales, Welsh
"""


def codes_in(text: str) -> list[str]:
    """Return the names that stay the same in every language, such as GPT-5."""
    return _CODE.findall(normalize(text))


def names_in(sentence: str, with_opening: bool) -> Iterator[str]:
    """Yield words with a capital or in another script, and pairs of them.

    A capital that opens a sentence says little, so that word counts only if asked for, and only if
    it is not known for an ordinary one.
    """
    sentence, found = normalize(sentence), []
    for word in _WORD.finditer(sentence):
        text, before = word[0], sentence[: word.start()]
        if (text.islower() and max(text) < "\u0250") or before[-1:].isdigit():
            continue
        opens = text.istitle() and not re.split("[:;]", before)[-1].strip("\"'“‘( ")
        is_plain = text.istitle() and text != "May" and text.lower() in STOP_WORDS
        if opens and (not with_opening or is_ordinary(text) or _ORDINARY_ENDING.search(text)):
            continue
        if not (is_plain or text in _NO_NAMES.split() or any(f.certain for f in figures(text))):
            found.append(word)
    yield from (word[0] for word in found)
    for one, other in pairwise(found):
        is_of_a_place = _OF_A_PLACE.search(one[0]) or one[0] in re.findall(r"\w+", _PLACES)
        if sentence[one.end() : other.start()] == " " and not is_of_a_place:
            yield f"{one[0]} {other[0]}"


def is_named(name: str, sources: Sequence[str]) -> bool:
    """Tell whether a source has the name, another name of that thing, or the words of its initials.

    "Chinese" stands for "China", and "Commerce Department" for "Department of Commerce".
    """
    text = normalize(" . ".join(sources))
    others = (other for same in _same_things() if _is_part(name, same) for other in same)
    first, _, last = name.partition(" ")
    if any(quote_occurs(form, text) for form in (name, f"{last} of {first}")):
        return True
    if any(re.search(rf"\b{re.escape(other)}(?!\w)", text) for other in others):
        return True
    if re.fullmatch("[A-Z]{2,}s?", name):
        initials = "".join(word[0] for word in words(text) if word not in STOP_WORDS)
        # Any two initials would be found in some pair of words.
        return len(short := name.removesuffix("s")) > 2 and short.lower() in initials
    root = re.escape(_OF_A_PLACE.sub("", name))
    return re.search(rf"\b{root}(?:[aeoys]|ese|ian|an|n|ish|i)?\b", text) is not None


def is_ordinary(word: str) -> bool:
    """Tell whether the shipped vocabulary has the word as plain English."""
    return not _ordinary_words().isdisjoint((word.lower(), singular(word.lower())))


def _is_part(name: str, forms: Sequence[str]) -> bool:
    return any(f" {name} " in f" {form} " for form in forms)


@cache
def _ordinary_words() -> frozenset[str]:
    english = _vocabulary("en")
    lists = (english[name] for name in ("stop", "verbs", "modifiers", "generic"))
    return STOP_WORDS.union(" ".join(lists).split())


@cache
def _same_things() -> list[list[str]]:
    places = [[name.strip() for name in place.split(",")] for place in _PLACES.split(";")]
    return places + [[label, *others] for label, others in _vocabulary("names").items()]


def _vocabulary(name: str) -> Any:
    return parse_yaml((DEFAULTS_DIR / "vocabulary" / f"{name}.yaml").read_bytes())
