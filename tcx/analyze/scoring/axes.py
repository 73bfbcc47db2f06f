"""Estimate an entry's novelty, feasibility, impact and integrity from its facts.

Each axis has one function here, which yields a starting value and then named effects. The axis is
their sum, kept between a floor and a ceiling, and the names become the item's `intrinsic_reasons`.
"""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tcx.analyze.scoring.coverage import day_of
from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.novelty import MIN_DAYS
from tcx.model.entries import UNDATED_SOURCES
from tcx.model.round import Intrinsic
from tcx.text.english import counted, listed, quoted

# From this likeness on, an earlier headline is on the same subject.
SAME_SUBJECT = 0.35

_FLOOR, _CEILING = 0.02, 0.98
_STAGE_FEASIBILITY = {"proposed": 0.2, "studied": 0.3, "tested": 0.6, "shipped": 0.9}
_UNKNOWN_FEASIBILITY = 0.5
# A summary's wording moves feasibility less far from the middle than a title's.
_SUMMARY_SHARE = 0.7
_SCALE_IMPACT = {"macro": 0.06, "meso": 0.03}
_WEIGHTY_EVENTS = {
    "D2": ("merger", "restructuring"),
    "D3": ("legislation", "enforcement", "trade", "treaty", "programme", "approval"),
    "D4": ("attack", "shortage", "hazard", "conflict", "failure"),
}
_DONE_EVENTS = {
    "D2": ("funding", "merger", "partnership", "results"),
    "D4": ("attack", "failure", "hazard"),
}
_ROUTINE_EVENTS = {"D2": ("results",)}
_RUNNING_STORY_DAYS = 3


class Effect(NamedTuple):
    """An amount added to an axis, and the reason shown for it."""

    change: float
    reason: str


class Axes(NamedTuple):
    """The four values, and by axis the effects that gave them."""

    intrinsic: Intrinsic
    effects: dict[str, list[Effect]]

    def reasons(self) -> dict[str, list[str]]:
        """Return each axis's effects as text, the starting value first."""
        return {
            axis: [
                f"{start.reason} ({start.change:.2f})",
                *(f"{effect.reason} ({effect.change:+.2f})" for effect in rest),
            ]
            for axis, (start, *rest) in self.effects.items()
        }


def estimate(facts: Facts) -> Axes:
    """Return the four axes of the entry that `facts` describes."""
    effects = {
        axis: [Effect(round(change, 2), reason) for change, reason in measure(facts)]
        for axis, measure in (
            ("novelty", _novelty),
            ("feasibility", _feasibility),
            ("impact", _impact),
            ("integrity", _integrity),
        )
    }
    values = {
        axis: round(min(_CEILING, max(_FLOOR, sum(effect.change for effect in own))), 2)
        for axis, own in effects.items()
    }
    return Axes(Intrinsic(**values), effects)


def _novelty(facts: Facts) -> Iterator[Effect]:
    past = facts.past
    if past.precedent and past.likeness >= SAME_SUBJECT:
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
        yield Effect(0.25, f"the title claims something new: {quoted(words)}")
    elif words := facts.claim("first"):
        yield Effect(0.1, f"the summary claims something new: {quoted(words)}")
    if facts.stage and facts.stage.name == "studied":
        yield Effect(0.18, "research, ahead of any product")
    if words := facts.claim("continuing", title_only=True):
        yield Effect(-0.12, f"more of something known: {quoted(words)}")
    if words := _event(facts, _ROUTINE_EVENTS):
        yield Effect(-0.15, f"a routine kind of event: {quoted(words)}")
    yield from _staleness(facts)


def _staleness(facts: Facts) -> Iterator[Effect]:
    running = (facts.observation.entry.published - facts.coverage.began).days
    if running >= _RUNNING_STORY_DAYS:
        yield Effect(-min(0.2, 0.02 * running), f"the story began {running} days before")
    if facts.age_days >= 2:
        days = int(facts.age_days)
        yield Effect(-min(0.2, 0.015 * days), f"{days} days old")
    if facts.listed_in:
        yield Effect(-0.25, f"already listed in {facts.listed_in}")


def _feasibility(facts: Facts) -> Iterator[Effect]:
    stage = facts.stage
    if stage is None:
        yield Effect(_UNKNOWN_FEASIBILITY, "no stage of maturity stated")
    elif stage.words is None:
        yield Effect(_STAGE_FEASIBILITY[stage.name], f"{stage.name}: from a {facts.traits.noun}")
    else:
        distance = _STAGE_FEASIBILITY[stage.name] - _UNKNOWN_FEASIBILITY
        value = _UNKNOWN_FEASIBILITY + distance * (1 if stage.in_title else _SUMMARY_SHARE)
        yield Effect(value, f"{stage.name}: {quoted(stage.words)}")
    is_open = stage is None or (not stage.in_title and stage.name != "shipped")
    if is_open and (words := _event(facts, _DONE_EVENTS)):
        yield Effect(0.18, f"reports an event that has happened: {quoted(words)}")
    if facts.amount and facts.amount.kind in ("money", "power", "mass"):
        yield Effect(0.05, f"states a concrete amount: {quoted(facts.amount.text)}")
    if words := facts.claim("unconfirmed"):
        yield Effect(-0.12, f"not confirmed: {quoted(words)}")


def _impact(facts: Facts) -> Iterator[Effect]:
    coverage = facts.coverage
    reach = min(0.42, 0.15 * math.log2(coverage.independent))
    yield Effect(0.2 + reach, counted(coverage.independent, "independent source"))
    if len(coverage.regions) > 1:
        spread = min(0.2, 0.08 * (len(coverage.regions) - 1))
        yield Effect(spread, f"carried in {listed(coverage.regions, 8)}")
    if facts.amount:
        weight = 0.35 if facts.amount_in_title else 0.22
        yield Effect(0.02 + weight * facts.amount.size, f"states {quoted(facts.amount.text)}")
    if words := _event(facts, _WEIGHTY_EVENTS):
        yield Effect(0.1, f"a kind of event with wide effects: {quoted(words)}")
    if len(facts.observation.routes) > 1:
        yield Effect(0.04, f"touches {listed(facts.observation.domain_ids)}")
    scale = facts.channel.axis.get("scale", "")
    if scale in _SCALE_IMPACT:
        yield Effect(_SCALE_IMPACT[scale], f"a {scale}-scale channel")
    if facts.non_news:
        yield Effect(-0.15, f"reads as no news event: {quoted(facts.non_news[1])}")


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
    if others := facts.coverage.independent - 1:
        corroborated = f"corroborated by {counted(others, 'independent source')}"
        yield Effect(min(0.3, 0.12 * math.log2(1 + others)), corroborated)
    if words := facts.claim("hype", title_only=True):
        yield Effect(-0.2, f"hype in the title: {quoted(words)}")
    elif words := facts.claim("hype"):
        yield Effect(-0.08, f"hype in the summary: {quoted(words)}")
    if words := facts.claim("unconfirmed"):
        yield Effect(-0.15, f"not confirmed: {quoted(words)}")
    if facts.non_news:
        yield Effect(-0.12, f"reads as no news event: {quoted(facts.non_news[1])}")
    if not facts.lead:
        yield Effect(-0.05, "no summary to check the title against")
    if facts.observation.entry.date_source in UNDATED_SOURCES:
        yield Effect(-0.05, "no usable date from the publisher")


def _event(facts: Facts, kinds: Mapping[str, tuple[str, ...]]) -> str | None:
    """Return the title's words for an event of these kinds. Papers study events, so get None."""
    if facts.traits.scholarly:
        return None
    found = facts.kinds.items()
    return next((kind.words for name, kind in found if kind.name in kinds.get(name, ())), None)
