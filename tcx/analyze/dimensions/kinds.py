"""Decide from its wording which dimensions an entry is about, and in what way."""

from collections.abc import Mapping

from tcx.analyze.scoring.wording import Wording
from tcx.model.cues import FormatTraits
from tcx.model.findings import DIMENSIONS

# Dimension to the kind of news within it, such as {"D2": "funding"}.
Kinds = Mapping[str, str]

# These kinds have the loosest cue words, so any other kind of the dimension goes before them.
_LOOSE_KINDS = ("launch", "warning", "programme", "partnership", "results")
# One word in a summary may be an aside.
_SUMMARY_CUES = 2


def kinds_in_title(wording: Wording, traits: FormatTraits) -> Kinds:
    if "non_news" in wording:
        return {}
    if traits.scholarly:
        # In a paper's title, a "policy" or a "contract" is a term of art.
        is_threat = "attack" in wording.get("D4", {})
        return {"D1": "research", "D4": "attack"} if is_threat else {"D1": "research"}
    kinds = {
        dimension: min(wording[dimension], key=_LOOSE_KINDS.__contains__)
        for dimension in DIMENSIONS
        if dimension in wording
    }
    # States launch inquiries and strikes, and neither is technology.
    if kinds.get("D1") == "launch" and ("D3" in kinds or kinds.get("D4") == "conflict"):
        del kinds["D1"]
    return kinds


def kinds_in_summary(wording: Wording, traits: FormatTraits) -> Kinds:
    if traits.scholarly:
        return {}
    kinds = {}
    for dimension in DIMENSIONS:
        found = wording.get(dimension, {})
        distinct = {word.casefold()[:5] for words in found.values() for word in words}
        if len(distinct) >= _SUMMARY_CUES:
            kinds[dimension] = max(found, key=lambda kind: len(found[kind]))
    return kinds
