"""Decide from its wording which dimensions an entry is about, and in what way."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tcx.analyze.scoring.wording import AMBIGUOUS, Wording, WordingReader, lead_of
from tcx.model.cues import FormatTraits
from tcx.model.entries import Entry
from tcx.model.findings import DIMENSIONS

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


class Kind(NamedTuple):
    name: str
    # The cue, as the text has it. Empty when the channel's format decided.
    words: str
    strength: float


# By dimension.
Kinds = Mapping[str, Kind]


def kinds_in_title(
    entry: Entry, language: str | None, traits: FormatTraits, reader: WordingReader
) -> Kinds:
    """The summary is read only to bear out an ambiguous word in the title."""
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
    """One word in a summary may be an aside, so it takes two."""
    if traits.scholarly or "non_news" in reader.read(entry.title, language):
        return {}
    lead = reader.read(lead_of(entry.title, entry.summary), language)
    kinds = {
        dimension: _kind(lead[dimension], _IN_SUMMARY)
        for dimension in DIMENSIONS
        if len({_stem(words) for own in lead.get(dimension, {}).values() for words in own}) > 1
    }
    return _without_conflicts(kinds, lead)


def _of_a_paper(title: Wording) -> Kinds:
    """In a paper's title, a "policy" or a "contract" is a term of art."""
    kinds = {"D1": Kind("research", "", _ONE_CUE if "D1" in title else _BY_FORMAT)}
    threat = title.get("D4", {}).get("attack")
    if threat and "remedy" not in title.get("claim", {}):
        kinds["D4"] = Kind("attack", threat[0], _BY_FORMAT)
    return kinds


def _kind(found: Mapping[str, list[str]], strength: float) -> Kind:
    name = min(found, key=_LOOSE_KINDS.__contains__)
    return Kind(name, found[name][0], strength)


def _stem(words: str) -> str:
    return words.casefold()[:5]


def _cues(dimension: str, *wordings: Wording) -> set[str]:
    """The distinct cues, ambiguous ones included. One inside another is not a second."""
    found = {
        words.casefold()
        for wording in wordings
        for family in (dimension, dimension + AMBIGUOUS)
        for own in wording.get(family, {}).values()
        for words in own
    }
    if len(found) == 1:
        return set(map(_stem, found))
    return {_stem(words) for words in found if sum(words in other for other in found) == 1}


def _without_conflicts(kinds: dict[str, Kind], wording: Wording) -> Kinds:
    if not kinds:
        return kinds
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
