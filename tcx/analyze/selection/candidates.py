"""The stories that each domain may list, and a first, cheap estimate of their worth."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

from tcx.model.entries import UNDATED_SOURCES, Observation, Route, Window

# A route this sure is clearly about its domain.
CLEAR_CONFIDENCE = 0.5
# Beyond this, more matched words make an entry no better.
_SURE_CONFIDENCE = 0.8
_HALF_LIFE_DAYS = 3.0
_FULL_SUMMARY = 60
_SHORTEST_TITLE_BYTES = 24
_LONGEST_TITLE = 170
_USES_OF_A_SIGNATURE = 3


class Tier(IntEnum):
    """A domain turns to a tier only when the tiers before it have left a gap."""

    FRESH = 0
    FRESH_BORROWED = 1
    REPEAT = 2
    REPEAT_BORROWED = 3
    MISDATED = 4


class Option(NamedTuple):
    """One entry by which a story could be listed under a domain."""

    merit: float
    observation: Observation
    route: Route


class Candidate(NamedTuple):
    story_id: str
    # The best entry first.
    options: list[Option]
    # Higher for a story that more channels carried.
    promise: float


def find_candidates(
    window: Window, stories: Mapping[str, Sequence[Observation]], lookback_days: int
) -> dict[tuple[str, Tier], list[Candidate]]:
    earliest = window.now - timedelta(days=lookback_days)
    known = {domain.id for domain in window.domains}
    options: dict[str, dict[str, list[Option]]] = {}
    signatures = _signatures(window.observations) if window.listed_before else set()
    for observation in window.observations:
        entry = observation.entry
        if (
            observation.routes
            and entry.published >= earliest
            and entry.channel_id in window.answered
            and not (
                observation.story_id in window.listed_before
                and (entry.channel_id, entry.title) in signatures
            )
        ):
            for route in observation.routes:
                if route.domain_id in known:
                    option = Option(_merit(observation, route, window.now), observation, route)
                    by_domain = options.setdefault(observation.story_id, {})
                    by_domain.setdefault(route.domain_id, []).append(option)
    candidates: dict[tuple[str, Tier], list[Candidate]] = defaultdict(list)
    for story_id, by_domain in options.items():
        story = stories[story_id]
        home = _best_domain(story, by_domain)
        channels = len({found.entry.channel_id for found in story}) if len(story) > 1 else 1
        reach = 0.12 * math.log2(channels)
        for domain_id, own in by_domain.items():
            usable = _usable(own, borrowed=domain_id != home)
            if usable:
                tier = _tier(usable[0], story_id in window.listed_before, domain_id != home)
                candidate = Candidate(story_id, usable, usable[0].merit + reach)
                candidates[domain_id, tier].append(candidate)
    return candidates


def _signatures(observations: Sequence[Observation]) -> set[tuple[str, str]]:
    """Short titles that a channel gives to many entries. Such an entry is not worth repeating."""
    entries = (found.entry for found in observations if found.routes)
    uses = Counter((entry.channel_id, entry.title) for entry in entries if is_label(entry.title))
    return {key for key, count in uses.items() if count >= _USES_OF_A_SIGNATURE}


def _merit(observation: Observation, route: Route, now: datetime) -> float:
    """Whether the entry is surely about the domain, recent, and readable."""
    entry = observation.entry
    age_days = (now - entry.published).total_seconds() / 86400
    freshness = math.pow(2, -age_days / _HALF_LIFE_DAYS) if age_days > 0 else 1.0
    merit = min(route.confidence, _SURE_CONFIDENCE) + 0.3 * freshness
    if route.confidence < CLEAR_CONFIDENCE:
        merit -= 0.15
    if route is not observation.routes[0]:
        merit -= 0.1
    if entry.summary != entry.title:
        merit += 0.12 * min(1.0, len(entry.summary) / _FULL_SUMMARY)
    if entry.date_source in UNDATED_SOURCES:
        merit -= 0.15
    # A very short title is a site's name or a label, and a very long one a digest.
    if len(entry.title) > _LONGEST_TITLE or is_label(entry.title):
        merit -= 0.25
    return merit


def is_label(title: str) -> bool:
    if len(title) >= _SHORTEST_TITLE_BYTES:
        return False
    return len(title.encode(errors="replace")) < _SHORTEST_TITLE_BYTES


def _best_domain(story: Sequence[Observation], listable: Mapping[str, object]) -> str:
    """Every report of the story votes, with more weight for its first route."""
    if len(listable) == 1:
        return next(iter(listable))
    votes = dict.fromkeys(listable, 0.0)
    for observation in story:
        for rank, route in enumerate(observation.routes):
            if route.domain_id in votes:
                votes[route.domain_id] += route.confidence * (0.5 if rank else 1.0)
    return max(votes, key=votes.__getitem__)


def _usable(options: list[Option], *, borrowed: bool) -> list[Option]:
    if borrowed:
        options = [option for option in options if option.route.confidence >= CLEAR_CONFIDENCE]
    if not options or (len(options) == 1 and not borrowed):
        return options
    dated = [option for option in options if option.observation.entry.date_source != "future"]
    return sorted(dated if dated or borrowed else options, key=lambda option: -option.merit)


def _tier(best: Option, listed_before: bool, borrowed: bool) -> Tier:
    if best.observation.entry.date_source == "future":
        return Tier.MISDATED
    if listed_before:
        return Tier.REPEAT_BORROWED if borrowed else Tier.REPEAT
    return Tier.FRESH_BORROWED if borrowed else Tier.FRESH
