"""Spell text for the search index, and turn a typed query into an FTS5 expression.

The index's tokeniser only splits at ASCII punctuation, so stored text and queries go through the
same spelling first. In scripts without spaces each character is a word, so any substring is a
phrase. The index holds words unstemmed, and a query lists their inflections.

Existing stores hold this spelling, which is why it is apart from `tcx.text.words`. A change to it
needs a new SCHEMA_VERSION of history.db.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tcx.errors import InputError
from tcx.text.han_variants import SIMPLIFIED

# For inflecting the words of a query.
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

# Words that no text can contain, since spelling turns these signs into spaces.
_GAP, TITLE_END, _TAG = "¦", "¶", "§"

# For use inside character classes. Kana, Han, Hangul and Thai:
_COMMON_UNSPACED = "\u3041-\u3096\u30a1-\u30fa\u30fc\u4e00-\u9fff\uac00-\ud7a3\u0e01-\u0e30"
# Thai marks, Lao, Burmese, Khmer, rarer Han:
_UNSPACED = (
    f"{_COMMON_UNSPACED}\u0e31-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3400-\u4dbf"
    "\U00020000-\U0003ffff"
)
_SPELLED_ALREADY = f"\x00-\x7fа-я\u0627\u0628\u062a-\u063a\u0641-\u0648\u064a{_COMMON_UNSPACED}"
_SEPARATORS = r"\x00-/:-@\[-`{-\x7f"

# Replaced beforehand: each would cost a call from the regular expression.
_COMMON_SIGNS = "，。、：；（）“”‘’–—…·"

_PLUSES = re.compile(r"\+\+(?<=[A-Za-z]\+\+)")
_SHARP = re.compile(r"#(?<=\b[A-Za-z]#)")
_WORD = re.compile(f"[^{_SEPARATORS}]+")

# Accents, Hebrew and Arabic vowel signs, and variation selectors.
_SILENT = ((0x0300, 0x036F), (0x0591, 0x065F), (0x0670, 0x0670), (0xFE00, 0xFE0F))
_SAME_LETTER = {
    **dict(zip("øłđıðħىةٱیک", "oldidhيهايك", strict=True)),
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    "ʼ": " ",
    "\u0640": "",
    "\u200b": " ",
}

_LONGEST_QUERY = 1000
_OPERATORS = ("AND", "OR", "NOT")
_PART = re.compile(r'["“”]([^"“”]*)["“”]|([^\s"“”]+)')
_LONGEST_NAME = 4

# Gives the other spellings of a word or phrase; if told so, only those of a known name.
OtherSpellings = Callable[[str, bool], Sequence[str]]


class _Part(NamedTuple):
    typed: str
    is_bare: bool
    term: str


def spell_for_search(text: str) -> str:
    """Return the text as it is indexed. ASCII case and punctuation are left to the tokeniser."""
    if not text.isascii():
        for sign in _COMMON_SIGNS:
            if sign in text:
                text = text.replace(sign, " ")
        # Half-width kana write their voicing as a character of its own.
        text = unicodedata.normalize("NFKC" if "ﾞ" in text or "ﾟ" in text else "NFC", text)
        text = _patterns().to_respell.sub(lambda found: _SPELLINGS[found[0]], text)
        if not text.isascii():
            text = _patterns().traditional.sub(lambda found: SIMPLIFIED[found[0]], text)
            text = _patterns().unspaced_run.sub(_as_words, text)
    if "++" in text:
        text = _PLUSES.sub("plusplus ", text)
    if "#" in text:
        text = _SHARP.sub("sharp ", text)
    return text


def search_words(text: str) -> list[str]:
    """Return the words that the index holds for this text."""
    return _WORD.findall(spell_for_search(text).lower())


def tag_word(kind: str, name: str) -> str:
    """Return one word that stands for a domain or a channel, whatever characters its id has."""
    return f"{_TAG}{kind[0]}{name.encode(errors='replace').hex()}"


def match_expression(query: str, spellings: OtherSpellings | None = None) -> str | None:
    """Return the FTS5 expression for a query. Only spelled words reach it, each in quotes.

    A blank query matches every entry. One with only signs matches none, and gives None.
    """
    parts = query_terms(query, spellings)
    if not query.strip():
        return f'"{TITLE_END}"'
    # Each group is a list of alternatives, and every group is needed.
    groups: list[list[str]] = []
    unwanted: list[str] = []
    operator, last = None, unwanted
    for place, (bare, term) in enumerate(parts):
        # Anywhere but between two terms, an operator is just a word.
        if bare in _OPERATORS and operator in (None, "AND") and 0 < place < len(parts) - 1:
            operator = bare
            continue
        if operator == "NOT":
            last = unwanted
        elif operator != "OR":
            groups.append(last := [])
        last.append(term)
        operator = None
    if not groups:
        return None
    wanted = " AND ".join(map(any_of, groups))
    return f"({wanted}) NOT {any_of(unwanted)}" if unwanted else wanted


def query_terms(query: str, spellings: OtherSpellings | None) -> list[tuple[str, str]]:
    """Return each term of a query: as typed, or "" if it was quoted, and as an expression.

    With `spellings`, a term also matches its other spellings, and a known name is one term.
    """
    if len(query) > _LONGEST_QUERY:
        problem = f"The query is longer than {_LONGEST_QUERY:,} characters."
        raise InputError(problem, "search for a few of its words")
    parts = [
        _Part(quoted or bare, bool(bare), term)
        for quoted, bare in _PART.findall(query)
        if (term := _loose_term(bare) if bare else _phrase(search_words(quoted)))
    ]
    if spellings:
        parts = list(_with_spellings(parts, spellings))
    return [(part.typed * part.is_bare, part.term) for part in parts]


def _with_spellings(parts: list[_Part], spellings: OtherSpellings) -> Iterator[_Part]:
    """Yield the parts with their other spellings, joining the longest run that has some."""
    start = 0
    while start < len(parts):
        for end in range(min(start + _LONGEST_NAME, len(parts)), start, -1):
            run = parts[start:end]
            around = (part.typed for part in parts[max(start - 1, 0) : end + 1] if part.is_bare)
            # An operator binds the word beside it, and not a whole name.
            is_name = all(part.is_bare for part in run) and not {"OR", "NOT"} & {*around}
            if len(run) > 1 and not is_name:
                continue
            typed = " ".join(part.typed for part in run)
            others = () if "*" in typed else spellings(_without_particle(typed), len(run) > 1)
            if others or len(run) == 1:
                break
        own = " AND ".join(
            _respelled(part, spellings) if len(run) > 1 else part.term for part in run
        )
        yield _Part(typed, run[0].is_bare, any_of([f"({own})", *_forms(others, run[0].is_bare)]))
        start = end


def _respelled(part: _Part, spellings: OtherSpellings) -> str:
    return any_of([part.term, *_forms(spellings(part.typed, False), loose=True)])


def _forms(spellings: Sequence[str], loose: bool) -> list[str]:
    """Return the expressions for these spellings. Korean and Japanese spaces are optional."""
    # Their characters are words of the index, and a space between them is indexed as a gap.
    joined = [
        re.sub(f"(?<=[{_COMMON_UNSPACED}]) ", "", text)
        for text in spellings
        if " " in text and not text.isascii()
    ]
    terms = (
        _inflected(search_words(text))
        if loose and not text.isupper()
        else _phrase(search_words(text))
        for text in (*spellings, *joined)
    )
    return list(dict.fromkeys(filter(None, terms)))


def any_of(terms: list[str]) -> str:
    """Return the expression that matches any of these."""
    return f"({' OR '.join(terms)})"


def _loose_term(typed: str) -> str:
    words = search_words(_without_particle(typed))
    return f"{_phrase(words)} *" if words and typed.endswith("*") else _inflected(words)


def _inflected(words: list[str]) -> str:
    if not words:
        return ""
    return any_of([_phrase([*words[:-1], form]) for form in _inflections(words[-1])])


def _phrase(words: list[str]) -> str:
    return f'"{" ".join(words)}"' if words else ""


def _inflections(word: str) -> list[str]:
    """Return the word, as spelled for the index, and then its inflections."""
    forms: list[str] = []
    if word.isascii() and word.isalpha():
        forms = _latin(word)
    elif "\u0621" <= word[0] <= "\u064a":
        forms = _arabic(word)
    elif found := _RUSSIAN.fullmatch(word):
        forms = [found[1] + ending for ending in _RUSSIAN_ENDING.split("|")]
    return list(dict.fromkeys([word, *forms]))


def _without_particle(typed: str) -> str:
    """Drop a Korean particle: 반도체가 gives 반도체, which is found with any or none."""
    found = _KOREAN_PARTICLE.fullmatch(typed)
    return found[1] or found[2] if found else typed


def _latin(word: str) -> list[str]:
    """Return the other number: the plural of a singular, the singular of a plural."""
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
    """Return the word with each article, conjunction and preposition that may be joined to it."""
    stems = (word[len(article) :] for article in _ARABIC_ARTICLES if word.startswith(article))
    stem = next((stem for stem in stems if len(stem) >= 3), word)
    return [prefix + stem for prefix in _ARABIC_PREFIXES] if len(stem) >= 3 else []


class _Patterns(NamedTuple):
    to_respell: re.Pattern[str]
    unspaced_run: re.Pattern[str]
    traditional: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    """Compile these on first use: it is slow, and an ASCII query needs none."""
    return _Patterns(
        re.compile(f"[^{_SPELLED_ALREADY}]"),
        re.compile(f"[{_UNSPACED}][{_UNSPACED} ,.]*"),
        re.compile(f"[{''.join(SIMPLIFIED)}]"),
    )


class _Spellings(dict[str, str]):
    """The spelling of each character, filled as characters are met."""

    def __missing__(self, character: str) -> str:
        plain = character
        if unicodedata.category(character)[0] in "LN" or "！" <= character <= "～":
            plain = unicodedata.normalize("NFKC", character).casefold()
        self[character] = "".join(map(_spell_character, plain))
        return self[character]


def _spell_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in _SAME_LETTER or not _patterns().to_respell.match(character):
        return _SAME_LETTER.get(character, character)
    if category == "Cf":
        return ""
    if category[0] not in "LNM":
        return " "
    if category == "Nd":
        return str(unicodedata.decimal(character))
    parts = unicodedata.normalize("NFD", character)
    return "".join(_SAME_LETTER.get(part, part) for part in parts if not _is_silent(part))


def _is_silent(character: str) -> bool:
    is_mark = unicodedata.category(character) == "Mn"
    return is_mark and any(first <= ord(character) <= last for first, last in _SILENT)


_SPELLINGS = _Spellings()


def _as_words(run: re.Match[str]) -> str:
    """Make each character a word, with gaps so that no phrase runs across two clauses."""
    return _GAP.join(run[0].replace(",", " ").replace(".", " ").split()).replace("", " ")
