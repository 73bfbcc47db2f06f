"""Pick and rank a round's items.

A domain's personas take turns to pick from its shortlist. Each takes the entry that it scores
highest, less a penalty for repeating an event, topic or channel that is already picked.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import timedelta

from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.formula import weighted_sum, weights_of
from tcx.analyze.scoring.novelty import CONCEPT_MARK, Headlines, Vector, likeness
from tcx.analyze.selection.assessment import Assessment, Assessor, item_id
from tcx.analyze.selection.candidates import (
    CLEAR_CONFIDENCE,
    EntryOption,
    StoryCandidate,
    Tier,
    find_candidates,
    is_label,
    shortlist,
)
from tcx.model.domains import Assignment, PersonaSet
from tcx.model.entries import Window
from tcx.model.round import Item
from tcx.model.settings import Config
from tcx.model.word_lists import Cues
from tcx.text.words import has_cjk

# From this likeness on, two headlines are taken for one event.
_SAME_EVENT = 0.36
# A headline from another day must be closer, since it may have a sequel.
_RETOLD = 0.5
# Below this, what two headlines share is chance.
_UNRELATED = 0.1
# Headlines in two languages share few words. On one topic and near in time, they are taken to be
# this alike; with a name in common too, to be one event.
_TRANSLATION_LIKENESS = 0.3
_TRANSLATION_SPAN, _NAMED_TRANSLATION_SPAN = timedelta(days=2), timedelta(days=8)
# A name or number in at most this many headlines marks one event, even with no topic in common.
_RARE_HEADLINES = 12

# Penalties for resembling what is already picked.
_LIKENESS_COST = 1.2
_TOPIC_COST = 0.12
_ANGLE_COST = 0.06
_CHANNEL_COST = 0.05

# Bonuses to a persona's score.
_KEYWORD_BONUS = 0.12
# For each doubling of the independent sources.
_COVERAGE_BONUS = 0.15
_STRONGEST_INTEREST = 1.5


def list_items(
    window: Window,
    personas: PersonaSet,
    assignment: Assignment,
    cues: Cues,
    config: Config,
    round_id: str,
) -> list[Item]:
    """Return the items in domain order, then by rank. A domain with few stories stays short."""
    assessor = Assessor(window, personas, assignment, cues, config, round_id)
    candidates = find_candidates(window, assessor.finder.stories, config.collection.lookback_days)
    places = config.sampling.items_per_domain
    cap = max(1, int(round(places * config.diversity.max_items_per_channel_share, 6)))
    listed = _RoundVariety(assessor.finder.history.headlines)
    pickers = {
        domain.id: _DomainPicker(
            {id: weights_of(personas.personas[id], config.scoring) for id in assignment[domain.id]},
            places,
            _DomainVariety(listed, cap),
            assessor,
        )
        for domain in window.domains
    }
    # All domains finish a tier before any starts the next, so it borrows only unlisted stories.
    for tier in Tier:
        for domain_id, picker in pickers.items():
            if not picker.is_full:
                offered = candidates.get((domain_id, tier), [])
                free = [story for story in offered if story.story_id not in listed.story_ids]
                persona_ids = assignment[domain_id]
                picker.pick_from(
                    shortlist(free, places, cap, persona_ids, window.channels, assessor)
                )
    return [
        item
        for picker in pickers.values()
        for item in _ranked([assessor.item(*pick) for pick in picker.picks])
    ]


def score_imported(
    window: Window,
    personas: PersonaSet,
    assignment: Assignment,
    cues: Cues,
    config: Config,
    round_id: str,
) -> list[Item]:
    """Score the entries of a foreign news.md, each under its first route's domain.

    The file's author chose them, so all that have a route are kept, in their order.
    """
    assessor = Assessor(window, personas, assignment, cues, config, round_id)
    ranks: Counter[str] = Counter()
    items = []
    for observation in window.observations:
        for route in observation.routes[:1]:
            ranks[route.domain_id] += 1
            item = assessor.item(assessor.assess(observation, route))
            id = item_id(route.domain_id, ranks[route.domain_id])
            items.append(item.model_copy(update={"id": id, "provenance": "imported"}))
    return items


def _ranked(items: list[Item]) -> list[Item]:
    """Sort a domain's items by score, with repeats and future dates last, and give them ids."""
    items.sort(key=lambda item: (item.date_source == "future", item.repeat, -item.final_score))
    return [
        item.model_copy(update={"id": item_id(item.domain_id, rank)})
        for rank, item in enumerate(items, start=1)
    ]


class _RoundVariety:
    """Tracks the picks of all domains, so that one event under two story ids is listed once."""

    def __init__(self, headlines: Headlines) -> None:
        self.story_ids: set[str] = set()
        self._headlines = headlines
        self._listed: list[tuple[Facts, Vector]] = []
        # By entry id: how many listed headlines it was compared with, and the closest.
        self._closest: dict[str, tuple[int, float]] = {}

    def add(self, facts: Facts) -> None:
        self.story_ids.add(facts.observation.story_id)
        self._listed.append((facts, self._headlines.vector(facts.observation)))

    def closest(self, facts: Facts) -> float:
        """Return the entry's greatest likeness to any picked headline, from 0 to 1."""
        entry_id = facts.observation.entry.entry_id
        compared, closest = self._closest.get(entry_id, (0, 0.0))
        if compared == len(self._listed):
            return closest
        own = self._headlines.vector(facts.observation)
        for other_facts, other in self._listed[compared:]:
            if not own.keys().isdisjoint(other.keys()):
                across = self._across_languages(facts, other_facts, own.keys() & other.keys())
                closest = max(closest, likeness(own, other), across)
        self._closest[entry_id] = len(self._listed), closest
        return closest

    def _across_languages(self, one: Facts, other: Facts, shared: set[str]) -> float:
        """Estimate the likeness of headlines in two languages from their `shared` terms."""
        if one.channel.language == other.channel.language:
            return 0.0
        apart = abs(one.coverage.began - other.coverage.began)
        words = [term for term in shared if not term.startswith(CONCEPT_MARK)]
        on_one_topic = len(words) < len(shared)
        if on_one_topic and words and apart <= _NAMED_TRANSLATION_SPAN:
            return _SAME_EVENT
        if apart > _TRANSLATION_SPAN:
            return 0.0
        rare = sum(self._headlines.holding(word) <= _RARE_HEADLINES for word in words)
        # Within one script, two languages also share ordinary words.
        titles = one.observation.entry.title, other.observation.entry.title
        if rare >= (1 if has_cjk(titles[0]) != has_cjk(titles[1]) else 2):
            return _SAME_EVENT
        return _TRANSLATION_LIKENESS if on_one_topic else 0.0


def _angles(facts: Facts) -> list[str]:
    """Return the kinds of event that an entry reports, and the other domains that it touches."""
    others = [id for id in facts.observation.domain_ids if id != facts.route.domain_id]
    return [kind.name for kind in facts.kinds.values()] + others


class _DomainVariety:
    """Tracks the channels, topics and kinds of event that one domain has picked."""

    def __init__(self, whole_round: _RoundVariety, channel_cap: int) -> None:
        self._round = whole_round
        self._channel_cap = channel_cap
        self._channels: Counter[str] = Counter()
        self._topics: Counter[str] = Counter()
        self._angles: Counter[str] = Counter()

    def add(self, facts: Facts) -> None:
        self._round.add(facts)
        self._channels[facts.channel.id] += 1
        self._topics.update(facts.route.title_concepts)
        self._angles.update(_angles(facts))

    def excess(self, channel_id: str) -> int:
        """Return how far over its cap one more item would put the channel."""
        return max(0, self._channels.get(channel_id, 0) + 1 - self._channel_cap)

    def repeats_an_event(self, facts: Facts) -> bool:
        """Return whether this round or an earlier one lists the event under another story."""
        is_retold = facts.past.precedent_listed and facts.past.likeness >= _RETOLD
        return is_retold or self._round.closest(facts) >= _SAME_EVENT

    def cost(self, facts: Facts) -> float:
        """Return the penalty for resembling earlier picks. It grows with each item on a topic."""
        on_topic = max((self._topics[topic] for topic in facts.route.title_concepts), default=0)
        return (
            _LIKENESS_COST * max(0.0, self._round.closest(facts) - _UNRELATED)
            + _TOPIC_COST * on_topic * (on_topic + 1) / 2
            + _CHANNEL_COST * self._channels[facts.channel.id]
            + _ANGLE_COST * sum(self._angles[angle] for angle in _angles(facts))
        )


class _DomainPicker:
    """Fills one domain's places. `weights` holds each persona's axis weights, in turn order."""

    def __init__(
        self,
        weights: Mapping[str, Mapping[str, float]],
        places: int,
        variety: _DomainVariety,
        assessor: Assessor,
    ) -> None:
        # Each assessment, and the id of the persona that picked it.
        self.picks: list[tuple[Assessment, str]] = []
        self._weights = weights
        self._places = places
        self._variety = variety
        self._assessor = assessor
        self._assessed: dict[str, Assessment] = {}

    @property
    def is_full(self) -> bool:
        return len(self.picks) >= self._places

    def pick_from(self, candidates: Sequence[StoryCandidate]) -> None:
        left = list(candidates)
        while left and not self.is_full:
            persona_id = list(self._weights)[len(self.picks) % len(self._weights)]
            options = [self._option(candidate) for candidate in left]
            appeals = [self._appeal(option, persona_id) for option in options]
            chosen = appeals.index(max(appeals))
            assessment = self._assess(options[chosen])
            self.picks.append((assessment, persona_id))
            self._variety.add(assessment.facts)
            del left[chosen]

    def _option(self, candidate: StoryCandidate) -> EntryOption:
        """Return the story's best entry, or another channel's if that channel is at its cap."""
        return min(
            candidate.options,
            key=lambda option: self._variety.excess(option.observation.entry.channel_id),
        )

    def _assess(self, option: EntryOption) -> Assessment:
        entry_id = option.observation.entry.entry_id
        if entry_id not in self._assessed:
            self._assessed[entry_id] = self._assessor.assess(option.observation, option.route)
        return self._assessed[entry_id]

    def _appeal(self, option: EntryOption, persona_id: str) -> tuple[bool, bool, bool, float]:
        """Return a sort key: three rules that hold for every persona, then this one's score."""
        assessment = self._assess(option)
        facts, weights = assessment.facts, self._weights[persona_id]
        score = weighted_sum(weights, assessment.axes.intrinsic) / (sum(weights.values()) or 1.0)
        interest = min(_STRONGEST_INTEREST, assessment.interest.get(persona_id, 0.0))
        bonus = _KEYWORD_BONUS * interest + _COVERAGE_BONUS * math.log2(facts.coverage.independent)
        is_news = not facts.non_news and not is_label(facts.observation.entry.title)
        return (
            not self._variety.excess(facts.channel.id),
            not self._variety.repeats_an_event(facts),
            is_news and option.route.confidence >= CLEAR_CONFIDENCE,
            option.merit + score + bonus - self._variety.cost(facts),
        )
