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
# Products, flaws and sites, but not "Q3", "under-15s" or "COVID-19".
_CODE = re.compile(
    r"\b(?![QH][1-4]\b|[a-z]+-|(?i:covid))[A-Za-z]+-?\d+[A-Za-z\d]*|\b[a-z\d-]{2,}\.[a-z]{2,}\b"
)
_ORDINARY_ENDING = re.compile(
    r"(?:s|ing|ed|ly|ion|ment|ity|nce|ncy|ive|ic|al|ure|ship|ory|er|ism|ness|ogy|where|while)$"
)
# After a word that opens a sentence: it owns something, is one of several, or has a surname.
_AS_A_NAME = re.compile(r"['’]s\b|,| and\b| [A-Z]| \w+ed\b")
_PLACE_ENDINGS = ("lese", "ese", "ian", "an", "n", "ish", "i")
_NAME_ENDINGS = (*_PLACE_ENDINGS, "a", "e", "o", "y", "s", "")
_MONTHS = "January February March April June July August September October November December"
# They have a capital, and name nobody.
_NO_NAMES = """
    AI CEO CFO EV EVs IPO IT R D Q H President Prime Minister Secretary Chief Executive Officer
    Chair Chairman Chancellor Director Governor Senator Professor Dr Mr Ms Mrs
"""
# The names of one place that no ending turns into each other.
_PLACES = """
    US, U.S., USA, United States, America, American, Washington, White House;
    UK, U.K., United Kingdom, Britain, British;
    EU, European Union, Europe, European, Brussels;
    Belgium, Belgian; Denmark, Danish; Finland, Finnish;
    France, French; Greece, Greek; Ireland, Irish; Netherlands, Dutch; Norway, Norwegian;
    Philippines, Filipino; Poland, Polish; Portugal, Portuguese; Scotland, Scottish;
    Spain, Spanish; Sweden, Swedish; Switzerland, Swiss; Thailand, Thai; Turkey, Türkiye, Turkish;
    Ukraine, Ukrainian; Wales, Welsh
"""


def codes_in(text: str) -> list[list[str]]:
    """Return the names that stay the same in every language, such as GPT-5."""
    return [[code] for code in _CODE.findall(normalize(text))]


def names_in(sentence: str, with_opening: bool) -> Iterator[list[str]]:
    """Yield each run of words with a capital or in another script.

    A capital that opens a sentence says little, so that word counts only if asked for.
    """
    sentence, end = normalize(sentence), 0
    run: list[str] = []
    for word in _WORD.finditer(sentence):
        text, before, after = word[0], sentence[: word.start()], sentence[word.end() :]
        is_in_a_code = before[-1:].isdigit() or re.match(r"-?\d", after)
        if is_in_a_code or (text.islower() and max(text) < "\u0250"):
            continue
        opens = text.istitle() and not re.split("[:;]", before)[-1].strip("\"'“‘( ")
        if opens and not (with_opening and _opens_as_a_name(text, after)):
            continue
        is_plain = text.istitle() and text != "May" and text.lower() in STOP_WORDS
        if is_plain or text in _NO_NAMES.split() or any(one.certain for one in figures(text)):
            continue
        if run and (before[end:] != " " or _is_of_a_place(run[-1])):
            yield run
            run = []
        run, end = [*run, text], word.end()
    if run:
        yield run


def unknown_parts(name: Sequence[str], sources: Sequence[str]) -> list[str]:
    """Return the words of a name that the sources lack, or else the pairs that they do not join."""
    initials = "".join(word[0] for word in name)
    short = re.compile(
        rf"\b(?:{initials}\b|{initials.lower()}\.[a-z]|(?:the)?{''.join(name).lower()}\.)"
    )
    if len(name) > 1 and any(map(short.search, sources)):
        return []
    pairs = (" ".join(pair) for pair in pairwise(name))
    missing = [word for word in name if not is_named(word, sources)]
    return missing or [pair for pair in pairs if not is_named(pair, sources)]


def is_named(name: str, sources: Sequence[str]) -> bool:
    """Tell whether a source has the name, another name of that thing, or the words of its initials.

    "Chinese" stands for "China", and "Commerce Department" for "Department of Commerce".
    """
    text = normalize(" . ".join(sources))
    first, _, last = name.partition(" ")
    if any(quote_occurs(form, text) for form in (name, f"{last} of {first}")):
        return True
    if re.fullmatch("[A-Z]{3,}s?", name):
        initials = "".join(word[0] for word in _WORD.findall(text) if word not in STOP_WORDS)
        if name.removesuffix("s") in initials:
            return True
    ones = (name, name.removesuffix("s"))
    roots = [one.removesuffix(e) for one in ones for e in _NAME_ENDINGS if len(one) - len(e) > 3]
    forms = [root + end for root in roots for end in _NAME_ENDINGS]
    forms += [other for same in _same_things() if _is_part(name, same) for other in same]
    return any(re.search(rf"\b{re.escape(form)}(?!\w)", text) for form in forms if form in text)


def is_ordinary(word: str) -> bool:
    """Tell whether the shipped vocabulary has the word as plain English."""
    return not _ordinary_words().isdisjoint((word.lower(), singular(word.lower())))


def _opens_as_a_name(word: str, after: str) -> bool:
    """Tell "Norvik has" from "Solar panels": an unknown word is a name only where it acts."""
    english, following = _vocabulary("en"), "".join(words(after)[:1])
    if is_ordinary(word):
        return False
    if word in _vocabulary("names") or word.lower() in english["places"].split():
        return True
    is_verb = following.endswith("s") and singular(following) in english["verbs"].split()
    acts = is_verb or following in english["stop"].split() or _AS_A_NAME.match(after)
    return bool(acts) and following not in ("is", "of") and not _ORDINARY_ENDING.search(word)


def _is_of_a_place(word: str) -> bool:
    is_listed = any(word in same for same in _places())
    return is_listed or (len(word) > 5 and word.endswith(_PLACE_ENDINGS))


def _is_part(name: str, forms: Sequence[str]) -> bool:
    return any(f" {name} " in f" {form} " for form in forms)


@cache
def _ordinary_words() -> frozenset[str]:
    english = _vocabulary("en")
    lists = (english[name] for name in ("stop", "verbs", "modifiers", "generic"))
    return STOP_WORDS.union(" ".join(lists).split(), ("unlike", "therefore", "overall"))


def _places() -> list[list[str]]:
    return [[name.strip() for name in place.split(",")] for place in _PLACES.split(";")]


@cache
def _same_things() -> list[list[str]]:
    months = [[month, month[:3], month[:4]] for month in _MONTHS.split()]
    return _places() + months + [[label, *others] for label, others in _vocabulary("names").items()]


@cache
def _vocabulary(name: str) -> Any:
    return parse_yaml((DEFAULTS_DIR / "vocabulary" / f"{name}.yaml").read_bytes())
