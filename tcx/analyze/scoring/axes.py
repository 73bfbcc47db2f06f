"""Estimate a story's novelty, feasibility, impact and integrity from its facts.

Each axis has one function here, which yields a starting value and then named effects. The axis is
their sum, kept between a floor and a ceiling, and the names become the item's `intrinsic_reasons`.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tcx.analyze.coverage import day_of
from tcx.analyze.importance import Effect, reasons, total
from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.novelty import MIN_DAYS
from tcx.model.entries import UNDATED_SOURCES
from tcx.model.round import Intrinsic
from tcx.text.english import counted, quoted

# From this likeness on, an earlier story is on the same subject.
_SAME_SUBJECT = 0.4

_STAGE_FEASIBILITY = {"proposed": 0.1, "studied": 0.2, "tested": 0.65, "shipped": 0.98}
_UNKNOWN_FEASIBILITY = 0.5
# A stage that a summary states counts for this much of one in a title.
_SUMMARY_SHARE = 0.5
_DONE_EVENTS = {
    "D2": ("funding", "merger", "partnership", "results"),
    "D4": ("attack", "failure", "hazard"),
}
_ROUTINE_EVENTS = {"D2": ("results",)}


class Axes(NamedTuple):
    """The four values, and by axis the effects that gave them, as text."""

    intrinsic: Intrinsic
    reasons: dict[str, list[str]]


def estimate(facts: Facts) -> Axes:
    """Return the four axes of the story that `facts` describes. Its impact is its importance."""
    effects = {
        axis: [Effect(round(change, 2), reason) for change, reason in found]
        for axis, found in (
            ("novelty", _novelty(facts)),
            ("feasibility", _feasibility(facts)),
            ("impact", facts.importance),
            ("integrity", _integrity(facts)),
        )
    }
    intrinsic = Intrinsic(**{axis: total(own) for axis, own in effects.items()})
    return Axes(intrinsic, {axis: reasons(own) for axis, own in effects.items()})


def _novelty(facts: Facts) -> Iterator[Effect]:
    past = facts.past
    if past.precedent and past.likeness >= _SAME_SUBJECT:
        earlier = f"{quoted(past.precedent.title, 80)} of {day_of(past.precedent)}"
        yield Effect(0.55 - 0.5 * past.likeness, f"resembles {earlier}")
    elif past.days >= MIN_DAYS:
        yield Effect(0.62 - 0.4 * past.likeness, "no close match among earlier headlines")
    else:
        yield Effect(0.5, f"only {counted(past.days, 'day')} of history to compare with")
    if past.topic and past.days >= MIN_DAYS:
        weekly = 7 * past.topic.earlier / past.days
        stories = counted(past.topic.earlier, "earlier story")
        change = max(-0.2, 0.2 - 0.1 * math.log1p(2 * weekly))
        yield Effect(change, f"{stories} on {past.topic.label}")
    elif past.topic and past.topic.recent > 1:
        # Without history, a crowded subject still shows; a quiet one proves nothing.
        crowd = f"{past.topic.recent} recent stories on {past.topic.label}"
        yield Effect(-min(0.2, 0.06 * math.log(past.topic.recent)), crowd)
    if words := facts.claim("first", title_only=True):
        yield Effect(0.15, f"the title claims something new: {quoted(words)}")
    elif words := facts.claim("first"):
        yield Effect(0.07, f"the summary claims something new: {quoted(words)}")
    if facts.stages and facts.stages[0].name == "studied":
        yield Effect(0.18, "research, ahead of any product")
    if words := facts.claim("continuing", title_only=True):
        yield Effect(-0.12, f"more of something known: {quoted(words)}")
    if words := _event(facts, _ROUTINE_EVENTS):
        yield Effect(-0.15, f"a routine kind of event: {quoted(words)}")
    if facts.age_days >= 2:
        days = int(facts.age_days)
        yield Effect(-min(0.2, 0.015 * days), f"{days} days old")
    if facts.listed_in:
        yield Effect(-0.25, f"already listed in {facts.listed_in}")


def _feasibility(facts: Facts) -> Iterator[Effect]:
    """Average the signs of maturity with one that says nothing, so that no one word decides."""
    stages = facts.stages
    weights = [1.0 if stage.in_title or not stage.words else _SUMMARY_SHARE for stage in stages]
    if stages:
        values = (_STAGE_FEASIBILITY[stage.name] for stage in stages)
        summed = sum(weight * value for weight, value in zip(weights, values, strict=True))
        [(name, count)] = Counter(stage.name for stage in stages).most_common(1)
        words = next(stage.words for stage in stages if stage.name == name)
        sign = quoted(words) if words else f"from a {facts.traits.noun}"
        agreed = f", and {count - 1} more of {len(stages)} signs" if len(stages) > 1 else ""
        yield Effect(
            (_UNKNOWN_FEASIBILITY + summed) / (1 + sum(weights)), f"{name}: {sign}{agreed}"
        )
    else:
        yield Effect(_UNKNOWN_FEASIBILITY, "no stage of maturity stated")
    if not any(stage.in_title for stage in stages) and (words := _event(facts, _DONE_EVENTS)):
        yield Effect(0.12, f"reports an event that has happened: {quoted(words)}")
    if facts.amount and facts.amount.kind in ("money", "power", "mass"):
        yield Effect(0.05, f"states a concrete amount: {quoted(facts.amount.text)}")
    if words := facts.claim("unconfirmed"):
        yield Effect(-0.12, f"not confirmed: {quoted(words)}")


def _integrity(facts: Facts) -> Iterator[Effect]:
    trust = facts.channel.trust
    if trust is None:
        yield Effect(0.8 * facts.traits.trust, f"an unrated {facts.traits.noun}")
    else:
        yield Effect(0.8 * trust, f"the catalog's trust level is {10 * trust:g} of 10")
    if facts.traits.primary:
        yield Effect(0.12, f"first-hand, from a {facts.traits.noun}")
    elif words := facts.claim("primary"):
        yield Effect(0.1, f"names a primary source: {quoted(words)}")
    if others := len(facts.story.publishers) - 1:
        corroborated = f"corroborated by {counted(others, 'independent source')}"
        yield Effect(min(0.3, 0.12 * math.log2(1 + others)), corroborated)
    if words := facts.claim("hype", title_only=True):
        yield Effect(-0.2, f"hype in the title: {quoted(words)}")
    elif words := facts.claim("hype"):
        yield Effect(-0.08, f"hype in the summary: {quoted(words)}")
    if words := facts.claim("unconfirmed"):
        yield Effect(-0.15, f"not confirmed: {quoted(words)}")
    if facts.fault:
        yield Effect(-0.12, f"reads as {facts.fault}")
    if not facts.lead:
        yield Effect(-0.05, "no summary to check the title against")
    if facts.entry.date_source in UNDATED_SOURCES:
        yield Effect(-0.05, "no usable date from the publisher")


def _event(facts: Facts, kinds: Mapping[str, tuple[str, ...]]) -> str | None:
    """Return the title's words for an event of these kinds. Papers study events, so get None."""
    if facts.traits.scholarly:
        return None
    found = facts.kinds.items()
    return next((kind.words for name, kind in found if kind.name in kinds.get(name, ())), None)
