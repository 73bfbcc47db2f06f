"""Read the cue words and amounts of a text."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tcx.analyze.scoring.amounts import AmountReader
from tcx.model.cues import CueGroup, Cues, Terms
from tcx.text.matching import TermMatcher

# Family, then group, to the distinct words found, in text order.
Wording = Mapping[str, Mapping[str, list[str]]]

# Ends a term that needs a second cue beside it, and the family under which it is reported.
AMBIGUOUS = "?"
# An entry says what it is about early; further on come asides and boilerplate.
_LEAD_CHARACTERS = 320
_TEXTS_REMEMBERED = 16384
_LATIN_LANGUAGES = frozenset({"es", "pt", "fr", "de", "vi", "it", "nl", "pl", "tr", "id"})
# A shorter English word may be another language's, as "fines" is in Spanish.
_UNMISTAKABLE_ENGLISH = 9


class _Cue(NamedTuple):
    # None for a phrase that hides the cues inside it.
    group: CueGroup | None
    language: str
    needs_money: bool
    is_ambiguous: bool


class WordingReader:
    def __init__(self, cues: Cues) -> None:
        self.amounts = AmountReader(cues.amounts)
        self._groups = {(group.family, group.name): group for group in cues.groups}
        terms = list(_terms(cues.ignored, None, needs_money=False))
        for group in cues.groups:
            terms += _terms(group.terms, group, needs_money=False)
            terms += _terms(group.with_money, group, needs_money=True)
        self._matcher = TermMatcher(terms)
        # Listing and the dimensions read the same titles.
        self.read = lru_cache(maxsize=_TEXTS_REMEMBERED)(self._read)

    def label(self, family: str, name: str) -> str:
        return self._groups[family, name].label

    def one(self, family: str, name: str) -> str:
        return self._groups[family, name].one

    def _read(self, text: str, language: str | None) -> Wording:
        hits = self._matcher.find_all(text, language)
        if not hits:
            return {}
        hidden = [(start, end) for cue, _, start, end in hits if cue.group is None]
        found: dict[str, dict[str, list[str]]] = {}
        for (group, cue_language, needs_money, is_ambiguous), words, start, end in hits:
            if (
                group is None
                or (hidden and any(left <= start and end <= right for left, right in hidden))
                or _is_look_alike(words, cue_language, text, language)
                or (needs_money and not self._names_money(text))
            ):
                continue
            family = group.family + AMBIGUOUS * is_ambiguous
            known = found.setdefault(family, {}).setdefault(group.name, [])
            if not known:
                known.append(words)
            elif not any(words.casefold() in other.casefold() for other in known):
                known[:] = [*(other for other in known if other not in words), words]
        return found

    def _names_money(self, text: str) -> bool:
        return any(amount.kind == "money" for amount in self.amounts.find(text))


@lru_cache(maxsize=1)
def wording_reader(cues: Cues) -> WordingReader:
    return WordingReader(cues)


def lead_of(title: str, summary: str) -> str:
    """The start of a summary, without the title that some channels repeat there."""
    return summary.removeprefix(title)[:_LEAD_CHARACTERS].strip()


def _terms(
    terms: Terms, group: CueGroup | None, *, needs_money: bool
) -> Iterator[tuple[str, str, _Cue]]:
    for language, words in terms.items():
        for word in words:
            cue = _Cue(group, language, needs_money, word.endswith(AMBIGUOUS))
            yield word.removesuffix(AMBIGUOUS), language, cue


def _is_look_alike(words: str, cue_language: str, text: str, language: str | None) -> bool:
    language = language and language[:2].lower()
    if cue_language == "en":
        is_short = len(words) < _UNMISTAKABLE_ENGLISH and not words.isupper()
        return is_short and language in _LATIN_LANGUAGES
    return cue_language in _LATIN_LANGUAGES and language == "en" and text.isascii()
