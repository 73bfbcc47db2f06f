"""The ways to write one name or term: in other languages, and in British and American English."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from tcx.text.han_variants import SIMPLIFIED
from tcx.text.words import fold, singular, without_accents

# What comes before, the British letters, the American letters, and what comes after.
# The page's text filter uses them too, so the patterns must also be valid in JavaScript.
DIFFERENCES = (
    (r"[a-z]{3}[iy]", "s", "z", r"(?:e[drs]?|ers|ing|ations?)\b"),
    (r"\b(?:arm|behavi|col|endeav|fav|flav|harb|hon|lab|neighb|rum|tum|vap)", "our", "or", ""),
    (r"(?:cent|fib|lit|met|theat)", "re", "er", r"s?\b"),
    (r"(?:defen|licen|offen)", "c", "s", r"es?\b"),
    (r"(?:cancel|fuel|jewel|label|model|signal|travel|tunnel)", "l", "", r"(?:ed|ers?|ing)\b"),
    (r"\b(?:an|an?rch|gyn|h|leuk|orthop|p)", "ae", "e", "(?:mi[ac]|mo|sth|colog|olog|diatr|dic)"),
    (r"(?:analog|catalog|dialog)", "ue", "", r"s?\b"),
    (r"\bprogram", "me", "", r"s?\b"),
    (r"\balumin", "ium", "um", ""),
    (r"\bsul", "ph", "f", "(?:ur|[ai][td]e)"),
    (r"\b", "aero", "air", "plane"),
    (r"\bag", "e", "", r"ing\b"),
    (r"\bgr", "e", "a", r"y\b"),
    (r"\bmo", "u", "", "ld"),
    (r"\bt", "y", "i", r"res?\b"),
)
_BRITISH = re.compile("|".join(f"({a}){uk}(?={z})" for a, uk, _, z in DIFFERENCES), re.I)
_AMERICAN = re.compile("|".join(f"({a}){us}(?={z})" for a, _, us, z in DIFFERENCES), re.I)
_SAME_HAN = str.maketrans(SIMPLIFIED)
_WORD = re.compile(r"[\w+#&]+")


def british_and_american(text: str) -> tuple[str, ...]:
    """Return the text, then its other forms. One may be no real word, and so match nothing."""
    forms = (text, _BRITISH.sub(_in_american, text), _AMERICAN.sub(_in_british, text))
    return tuple(dict.fromkeys(forms))


def _in_american(found: re.Match[str]) -> str:
    return found[found.lastindex or 0] + DIFFERENCES[(found.lastindex or 0) - 1][2]


def _in_british(found: re.Match[str]) -> str:
    return found[found.lastindex or 0] + DIFFERENCES[(found.lastindex or 0) - 1][1]


@lru_cache(maxsize=1 << 14)
def spelling_key(term: str) -> str:
    """Return what a term shares with its plural, its other case, spacing and kind of English."""
    text = without_accents(fold(term))
    if not text.isascii():
        return "".join(_WORD.findall(text.translate(_SAME_HAN)))
    return "".join(map(singular, _WORD.findall(_BRITISH.sub(_in_american, text))))


class Spellings:
    """Groups of terms that name one thing, each with its usual English form first.

    `covering` pairs some of those forms with narrower terms, by language: DRAM for "memory chip".
    `synonyms` are lists of those forms that mean much the same, each with the widest first.
    """

    def __init__(
        self,
        groups: Iterable[Sequence[str]],
        covering: Iterable[tuple[str, Mapping[str, Sequence[str]]]] = (),
        synonyms: Iterable[Sequence[str]] = (),
    ) -> None:
        self._synonyms = {term: alike for alike in synonyms for term in alike}
        self._covering = list(covering)
        self._groups: dict[str, list[str]] = {}
        self._usual: dict[str, str] = {}
        for group in groups:
            usual = self._usual.get(spelling_key(group[0])) or spelling_key(group[0])
            self._groups.setdefault(usual, []).extend(group)
            for term in group:
                self._usual.setdefault(spelling_key(term), usual)

    def of(self, name: str, learned: Mapping[str, str] | None = None) -> tuple[str, ...]:
        """Return the name, then its other spellings. `learned` maps further ones to their names."""
        key = spelling_key(name)
        pairs = [(own, spelling_key(usual), usual) for own, usual in (learned or {}).items()]
        latin = [usual for own, _, usual in pairs if own == name and key not in self._usual]
        usual = spelling_key(latin[0]) if latin else key
        known = [name, *latin, *self._groups.get(self._usual.get(usual, usual), ())]
        keys = set(map(spelling_key, known))
        known += [own for own, of, _ in pairs if of in keys]
        forms: dict[str, str] = {}
        for form in (form for term in known for form in british_and_american(term)):
            forms.setdefault(fold(form), form)
        return tuple(forms.values())

    def usual(self, name: str) -> str | None:
        """Return the usual English form, such as TSMC for 台積電, or None for an unknown name."""
        key = self._usual.get(spelling_key(name))
        return self._groups[key][0] if key else None

    def synonyms(self, name: str, *, wider: bool = True) -> list[str]:
        """Return the spellings of the name's synonyms. Without `wider`, only the widest has any."""
        usual = self.usual(name) or name
        alike = self._synonyms.get(usual, [usual])
        others = [term for term in alike if term != usual and (wider or alike[0] == usual)]
        return [form for term in others for form in self.of(term)]

    def covered_by(self, name: str) -> list[tuple[str, str]]:
        """Return the terms whose news is news of this topic, each with its language."""
        usual = self.usual(name)
        covered = (terms for topic, terms in self._covering if self.usual(topic) == usual)
        return [(term, code) for terms in covered for code in terms for term in terms[code]]
