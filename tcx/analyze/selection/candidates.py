"""Find the stories that each domain may list, and shortlist the most promising.

A full assessment is slow, so candidates are first ranked by route, age and reach. The best of those
have their titles read for cue words, and only the best of these are assessed.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

from tcx.analyze.publishers import publishers_of
from tcx.analyze.scoring.coverage import channel_of
from tcx.analyze.scoring.cues import Wording
from tcx.analyze.selection.assessment import Assessor
from tcx.model.channels import Channel
from tcx.model.entries import UNDATED_SOURCES, Observation, Route, Window
from tcx.model.round import DIMENSIONS

# A route this sure is clearly about its domain.
CLEAR_CONFIDENCE = 0.5
# Beyond this, more matched words make an entry no better.
_SURE_CONFIDENCE = 0.8
_HALF_LIFE_DAYS = 3.0
_FULL_SUMMARY = 60
_SHORTEST_TITLE_BYTES = 24
_LONGEST_TITLE = 170
_USES_OF_A_RECURRING_LABEL = 3

# For each place in the list: the titles that are read, and the entries that are assessed.
_READ_PER_PLACE, _ASSESSED_PER_PLACE = 12, 4
# The entries of one story whose titles are read.
_OPTIONS_READ = 4
_TOPIC_SHARE = 0.25
_NON_NEWS_COST = {"guide": 0.3, "opinion": 0.25, "quotes": 0.45}
_OTHER_NON_NEWS_COST = 0.6
_EVENT_BONUS = 0.08
_QUESTION_COST = 0.1
_HYPE_COST = 0.1
_KEYWORD_BONUS = 0.1


class Tier(IntEnum):
    """The order in which candidates are offered. A later tier only fills gaps.

    A fresh story has not been listed before, and a repeat has. A borrowed story belongs first to
    another domain, which did not list it.
    """

    FRESH = 0
    FRESH_BORROWED = 1
    REPEAT = 2
    REPEAT_BORROWED = 3
    FUTURE_DATED = 4


class EntryOption(NamedTuple):
    """One entry by which a story could be listed under a domain."""

    merit: float
    observation: Observation
    route: Route


class StoryCandidate(NamedTuple):
    """A story that a domain may list, and the entries that could show it."""

    story_id: str
    # The best entry first.
    options: list[EntryOption]
    # The best merit, plus a bonus for the number of channels that carried the story.
    promise: float


def find_candidates(
    window: Window, stories: Mapping[str, Sequence[Observation]], lookback_days: int
) -> dict[tuple[str, Tier], list[StoryCandidate]]:
    """Return the stories that may be listed, by domain id and tier."""
    candidates: dict[tuple[str, Tier], list[StoryCandidate]] = defaultdict(list)
    for story_id, by_domain in _options_by_story(window, lookback_days).items():
        story = stories[story_id]
        home = _best_domain(story, by_domain)
        reach = 0.12 * math.log2(len({found.entry.channel_id for found in story}))
        for domain_id, options in by_domain.items():
            borrowed = domain_id != home
            if usable := _usable(options, borrowed=borrowed):
                tier = _tier(usable[0], story_id in window.listed_before, borrowed)
                candidate = StoryCandidate(story_id, usable, usable[0].merit + reach)
                candidates[domain_id, tier].append(candidate)
    return candidates


def _options_by_story(
    window: Window, lookback_days: int
) -> dict[str, dict[str, list[EntryOption]]]:
    """Return the entries that may be listed, by story id and then by domain id."""
    earliest = window.now - timedelta(days=lookback_days)
    known = {domain.id for domain in window.domains}
    labels = _recurring_labels(window.observations)
    publishers = publishers_of([found.entry for found in window.observations], window.channels)
    carried = {(o.story_id, name) for o, name in zip(window.observations, publishers, strict=True)}
    publisher_count = Counter(story_id for story_id, _ in carried)
    options: dict[str, dict[str, list[EntryOption]]] = {}
    for observation in window.observations:
        entry = observation.entry
        if entry.published < earliest or entry.channel_id not in window.answered:
            continue
        if entry.channel_id not in window.sampled and publisher_count[observation.story_id] < 2:
            continue
        # An entry with no real headline is not worth listing a second time.
        if (
            observation.story_id in window.listed_before
            and (entry.channel_id, entry.title) in labels
        ):
            continue
        for route in observation.routes:
            if route.domain_id in known:
                option = EntryOption(_merit(observation, route, window.now), observation, route)
                by_domain = options.setdefault(observation.story_id, {})
                by_domain.setdefault(route.domain_id, []).append(option)
    return options


def _recurring_labels(observations: Sequence[Observation]) -> set[tuple[str, str]]:
    """Return the (channel id, title) of each short title that a channel gives to many entries."""
    entries = (found.entry for found in observations if found.routes)
    uses = Counter((entry.channel_id, entry.title) for entry in entries if is_label(entry.title))
    return {key for key, count in uses.items() if count >= _USES_OF_A_RECURRING_LABEL}


def _merit(observation: Observation, route: Route, now: datetime) -> float:
    """Rate an entry by how surely it is about the domain, how recent and how readable it is."""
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
    """Return whether a title is too short to be a headline."""
    return len(title.encode(errors="replace")) < _SHORTEST_TITLE_BYTES


def _best_domain(story: Sequence[Observation], listable: Mapping[str, object]) -> str:
    """Return the domain that the story's entries vote for. A first route counts double."""
    votes = dict.fromkeys(listable, 0.0)
    for observation in story:
        for rank, route in enumerate(observation.routes):
            if route.domain_id in votes:
                votes[route.domain_id] += route.confidence * (0.5 if rank else 1.0)
    return max(votes, key=votes.__getitem__)


def _usable(options: list[EntryOption], *, borrowed: bool) -> list[EntryOption]:
    """Sort the options best first, leaving out future-dated ones where there is a choice.

    A domain may borrow a story only by an entry that is clearly about that domain.
    """
    if borrowed:
        options = [option for option in options if option.route.confidence >= CLEAR_CONFIDENCE]
    dated = [option for option in options if option.observation.entry.date_source != "future"]
    return sorted(dated if dated or borrowed else options, key=lambda option: -option.merit)


def _tier(best: EntryOption, listed_before: bool, borrowed: bool) -> Tier:
    if best.observation.entry.date_source == "future":
        return Tier.FUTURE_DATED
    if listed_before:
        return Tier.REPEAT_BORROWED if borrowed else Tier.REPEAT
    return Tier.FRESH_BORROWED if borrowed else Tier.FRESH


def shortlist(
    candidates: Sequence[StoryCandidate],
    places: int,
    channel_cap: int,
    persona_ids: Sequence[str],
    channels: Mapping[str, Channel],
    assessor: Assessor,
) -> list[StoryCandidate]:
    """Return the candidates worth assessing, with their merit adjusted for the titles' wording."""
    read = []
    for candidate in _most_promising(
        candidates, _READ_PER_PLACE * places, _READ_PER_PLACE * channel_cap // 2
    ):
        options = [
            _adjust_for_wording(option, channels, assessor)
            for option in candidate.options[:_OPTIONS_READ]
        ]
        options.sort(key=lambda option: -option.merit)
        entry = options[0].observation.entry
        language = channel_of(channels, entry.channel_id).language
        interest = assessor.keywords.matches(entry.title, "", language)
        strongest = max(interest.get(persona_id, 0.0) for persona_id in persona_ids)
        promise = candidate.promise + options[0].merit - candidate.options[0].merit
        options += candidate.options[_OPTIONS_READ:]
        read.append(
            StoryCandidate(
                candidate.story_id, options, promise + _KEYWORD_BONUS * min(1.0, strongest)
            )
        )
    return _most_promising(
        read, _ASSESSED_PER_PLACE * places, _ASSESSED_PER_PLACE * channel_cap // 2
    )


def _most_promising(
    candidates: Sequence[StoryCandidate], size: int, per_channel: int
) -> list[StoryCandidate]:
    """Return the best `size` candidates. Those beyond a topic's or channel's share come last."""
    channels: Counter[str] = Counter()
    topics: Counter[str] = Counter()
    kept: list[StoryCandidate] = []
    topic_surplus: list[StoryCandidate] = []
    channel_surplus: list[StoryCandidate] = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.promise):
        _, observation, route = candidate.options[0]
        channels[observation.entry.channel_id] += 1
        if channels[observation.entry.channel_id] > per_channel:
            channel_surplus.append(candidate)
        elif any(topics[topic] >= _TOPIC_SHARE * size for topic in route.title_concepts):
            topic_surplus.append(candidate)
        else:
            topics.update(route.title_concepts)
            kept.append(candidate)
            if len(kept) == size:
                break
    return (kept + topic_surplus + channel_surplus)[:size]


def _adjust_for_wording(
    option: EntryOption, channels: Mapping[str, Channel], assessor: Assessor
) -> EntryOption:
    observation, entry = option.observation, option.observation.entry
    wording = assessor.wording.read(entry.title, channel_of(channels, entry.channel_id).language)
    return EntryOption(option.merit + _news_value(entry.title, wording), observation, option.route)


def _news_value(title: str, wording: Wording) -> float:
    """Return a bonus for a title that reports an event, or a penalty for one that is no news."""
    if kinds := wording.get("non_news"):
        return -max(_NON_NEWS_COST.get(kind, _OTHER_NON_NEWS_COST) for kind in kinds)
    value = 0.0 if wording.keys().isdisjoint(DIMENSIONS) else _EVENT_BONUS
    if "?" in title or "？" in title or "؟" in title:
        value -= _QUESTION_COST
    if "hype" in wording.get("claim", {}):
        value -= _HYPE_COST
    return value
