"""Read an entry's cue words: the kinds of event it reports, and how it words them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tcx.analyze.amounts import AmountReader
from tcx.model.entries import Entry
from tcx.model.round import DIMENSIONS
from tcx.model.word_lists import CueGroup, Cues, FormatTraits, Terms
from tcx.text.term_matching import TermMatcher
from tcx.text.words import prefix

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

# How surely the wording shows the kind.
_TWO_CUES, _ONE_CUE, _SUPPORTED, _BY_FORMAT, _IN_SUMMARY = 1.0, 0.85, 0.7, 0.65, 0.5
# These kinds have the loosest cue words, so any other kind of the dimension goes before them.
_LOOSE_KINDS = ("launch", "warning", "programme", "partnership")
# What follows these words, or comes this late in a title, is background to the news.
_BACKGROUND = re.compile(r" (?:amid|despite|since|following|ahead of) | [—–] ", re.IGNORECASE)
_NEWS_CHARACTERS = 110
# By kind: the group of claims.yaml whose words, anywhere in the text, show that it is not meant.
_RULED_OUT_BY = {
    ("D1", "launch"): "not_technology",
    ("D1", "trial"): "not_technology",
    ("D3", "legislation"): "house_rules",
    ("D4", "hazard"): "remedy",
    ("D4", "failure"): "astronomy",
    ("D4", "opportunity"): "denial",
}


class _Cue(NamedTuple):
    # None for a phrase that hides the cues inside it.
    group: CueGroup | None
    language: str
    needs_money: bool
    is_ambiguous: bool


class WordingReader:
    """Finds cue words. `read(text, language)` returns the Wording of a text."""

    def __init__(self, cues: Cues) -> None:
        self.amounts = AmountReader(cues.amounts)
        self._groups = {(group.family, group.name): group for group in cues.groups}
        terms = list(_cue_terms(cues.ignored, None, needs_money=False))
        for group in cues.groups:
            terms += _cue_terms(group.terms, group, needs_money=False)
            terms += _cue_terms(group.with_money, group, needs_money=True)
        self._matcher = TermMatcher(terms)
        # Scoring and the dimensions read the same titles.
        self.read = lru_cache(maxsize=_TEXTS_REMEMBERED)(self._read)

    def label(self, family: str, name: str) -> str:
        """Return a group's name as a heading."""
        return self._groups[family, name].label

    def one(self, family: str, name: str) -> str:
        """Return the words for one case of a group, as a sentence would have them."""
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
    """Return the one reader of these cues, so that its cache is shared."""
    return WordingReader(cues)


def lead_of(title: str, summary: str) -> str:
    """Return the start of a summary, without the title that some channels repeat there."""
    return summary.removeprefix(title)[:_LEAD_CHARACTERS].strip()


def _cue_terms(
    terms: Terms, group: CueGroup | None, *, needs_money: bool
) -> Iterator[tuple[str, str, _Cue]]:
    for language, words in terms.items():
        for word in words:
            cue = _Cue(group, language, needs_money, word.endswith(AMBIGUOUS))
            yield word.removesuffix(AMBIGUOUS), language, cue


def _is_look_alike(words: str, cue_language: str, text: str, language: str | None) -> bool:
    """Tell whether the words are more likely another language's than the cue."""
    language = language and language[:2].lower()
    if cue_language == "en":
        is_short = len(words) < _UNMISTAKABLE_ENGLISH and not words.isupper()
        return is_short and language in _LATIN_LANGUAGES
    return cue_language in _LATIN_LANGUAGES and language == "en" and text.isascii()


class Kind(NamedTuple):
    """A kind of event within a dimension, and how surely the wording shows it."""

    name: str
    # The cue, as the text has it. Empty when the channel's format decided.
    words: str
    strength: float


# By dimension.
Kinds = Mapping[str, Kind]


def kinds_in_title(
    entry: Entry, language: str | None, traits: FormatTraits, reader: WordingReader
) -> Kinds:
    """Return the kinds that the title shows. The summary only bears out an ambiguous word."""
    title = reader.read(entry.title, language)
    if "non_news" in title:
        return {}
    if traits.scholarly:
        return _of_a_paper(title)
    if not title:
        return {}
    kinds = {}
    for dimension in DIMENSIONS:
        if dimension in title:
            strength = _TWO_CUES if len(_cues(dimension, title)) > 1 else _ONE_CUE
            kind = _kind(title[dimension], strength)
            is_aside = kind.words not in _BACKGROUND.split(entry.title)[0][:_NEWS_CHARACTERS]
            kinds[dimension] = kind._replace(strength=_IN_SUMMARY) if is_aside else kind
        elif ambiguous := title.get(dimension + AMBIGUOUS):
            lead = reader.read(lead_of(entry.title, entry.summary), language)
            if dimension in lead and len(_cues(dimension, title, lead)) > 1:
                shared = {name: ambiguous[name] for name in lead[dimension] if name in ambiguous}
                strength = _SUPPORTED if shared else _IN_SUMMARY
                kinds[dimension] = _kind(shared or lead[dimension], strength)
    return _without_conflicts(kinds, title)


def kinds_in_summary(
    entry: Entry, language: str | None, traits: FormatTraits, reader: WordingReader
) -> Kinds:
    """Return the kinds that two words of the summary show, since one may be an aside."""
    if traits.scholarly or "non_news" in reader.read(entry.title, language):
        return {}
    lead = reader.read(lead_of(entry.title, entry.summary), language)
    kinds = {
        dimension: _kind(lead[dimension], _IN_SUMMARY)
        for dimension in DIMENSIONS
        if len({prefix(words) for own in lead.get(dimension, {}).values() for words in own}) > 1
    }
    return _without_conflicts(kinds, lead)


def _of_a_paper(title: Wording) -> Kinds:
    """Return the kinds in a paper's title, where "policy" or "contract" is a term of art."""
    kinds = {"D1": Kind("research", "", _ONE_CUE if "D1" in title else _BY_FORMAT)}
    threat = title.get("D4", {}).get("attack")
    if threat and "remedy" not in title.get("claim", {}):
        kinds["D4"] = Kind("attack", threat[0], _BY_FORMAT)
    return kinds


def _kind(found: Mapping[str, list[str]], strength: float) -> Kind:
    name = min(found, key=_LOOSE_KINDS.__contains__)
    return Kind(name, found[name][0], strength)


def _cues(dimension: str, *wordings: Wording) -> set[str]:
    """Return the distinct cues, ambiguous ones included. One inside another is not a second."""
    found = {
        words.casefold()
        for wording in wordings
        for family in (dimension, dimension + AMBIGUOUS)
        for own in wording.get(family, {}).values()
        for words in own
    }
    return {prefix(words) for words in found if sum(words in other for other in found) == 1}


def _without_conflicts(kinds: dict[str, Kind], wording: Wording) -> Kinds:
    """Drop the kinds that other cues show were not meant."""
    names = {dimension: kind.name for dimension, kind in kinds.items()}
    # States launch inquiries and strikes, and neither is technology.
    is_war = any("conflict" in wording.get(family, {}) for family in ("D4", "D4" + AMBIGUOUS))
    if names.get("D1") == "launch" and ("D3" in names or is_war):
        del kinds["D1"]
    # A seller that warns of its own prices announces them.
    if names.get("D4") == "warning" and names.get("D2") == "competition":
        del kinds["D4"]
    claims = wording.get("claim", {})
    return {
        dimension: kind
        for dimension, kind in kinds.items()
        if _RULED_OUT_BY.get((dimension, kind.name)) not in claims
    }
