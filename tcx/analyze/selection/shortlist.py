"""Narrow a domain's candidates, in two steps, to those worth a full assessment."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tcx.analyze.scoring.coverage import channel_of
from tcx.analyze.scoring.cues import Wording
from tcx.analyze.selection.assessment import Assessor
from tcx.analyze.selection.candidates import Candidate, Option
from tcx.model.channels import Channel
from tcx.model.round import DIMENSIONS

# For each place in the list: the titles that are read, and the entries that are assessed.
_READ, _ASSESSED = 12, 4
# The entries of one story whose titles are read.
_OPTIONS_READ = 4
_TOPIC_SHARE = 0.25
_NON_NEWS_COST = {"guide": 0.3, "opinion": 0.25, "quotes": 0.45}
_OTHER_NON_NEWS_COST = 0.6
_EVENT_BONUS = 0.08
_QUESTION_COST = 0.1
_HYPE_COST = 0.1
_KEYWORD_BONUS = 0.1


def shortlist(
    candidates: Sequence[Candidate],
    places: int,
    channel_cap: int,
    panel: Sequence[str],
    channels: Mapping[str, Channel],
    assessor: Assessor,
) -> list[Candidate]:
    """The candidates returned have their options' merit adjusted for the titles' wording."""
    read = []
    for candidate in _spread(candidates, _READ * places, _READ * channel_cap // 2):
        options = [
            _reread(option, channels, assessor) for option in candidate.options[:_OPTIONS_READ]
        ]
        options.sort(key=lambda option: -option.merit)
        entry = options[0].observation.entry
        language = channel_of(channels, entry.channel_id).language
        interest = assessor.keywords.matches(entry.title, "", language)
        keenest = max(interest.get(persona_id, 0.0) for persona_id in panel)
        promise = candidate.promise + options[0].merit - candidate.options[0].merit
        options += candidate.options[_OPTIONS_READ:]
        read.append(
            Candidate(candidate.story_id, options, promise + _KEYWORD_BONUS * min(1.0, keenest))
        )
    return _spread(read, _ASSESSED * places, _ASSESSED * channel_cap // 2)


def _spread(candidates: Sequence[Candidate], size: int, per_channel: int) -> list[Candidate]:
    """The most promising; but a topic's surplus waits for the rest, and a channel's for that."""
    channels: Counter[str] = Counter()
    topics: Counter[str] = Counter()
    within: list[Candidate] = []
    topic_surplus: list[Candidate] = []
    channel_surplus: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.promise):
        _, observation, route = candidate.options[0]
        channels[observation.entry.channel_id] += 1
        if channels[observation.entry.channel_id] > per_channel:
            channel_surplus.append(candidate)
        elif any(topics[topic] >= _TOPIC_SHARE * size for topic in route.title_concepts):
            topic_surplus.append(candidate)
        else:
            topics.update(route.title_concepts)
            within.append(candidate)
            if len(within) == size:
                break
    return (within + topic_surplus + channel_surplus)[:size]


def _reread(option: Option, channels: Mapping[str, Channel], assessor: Assessor) -> Option:
    observation, entry = option.observation, option.observation.entry
    wording = assessor.wording.read(entry.title, channel_of(channels, entry.channel_id).language)
    return Option(option.merit + _news_value(entry.title, wording), observation, option.route)


def _news_value(title: str, wording: Wording) -> float:
    if kinds := wording.get("non_news"):
        return -max(_NON_NEWS_COST.get(kind, _OTHER_NON_NEWS_COST) for kind in kinds)
    value = 0.0 if wording.keys().isdisjoint(DIMENSIONS) else _EVENT_BONUS
    if "?" in title or "？" in title or "؟" in title:
        value -= _QUESTION_COST
    if "hype" in wording.get("claim", {}):
        value -= _HYPE_COST
    return value
