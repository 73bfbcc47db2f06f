"""List a round's items."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.formula import weighted_sum, weights_of
from tcx.analyze.scoring.novelty import CONCEPT_MARK, Headlines, Vector, likeness
from tcx.analyze.selection.assessment import Assessment, Assessor, item_id
from tcx.analyze.selection.candidates import (
    CLEAR_CONFIDENCE,
    Candidate,
    Option,
    Tier,
    find_candidates,
    is_label,
)
from tcx.analyze.selection.shortlist import shortlist
from tcx.model.domains import Assignment, PersonaSet
from tcx.model.entries import Window
from tcx.model.round import Item
from tcx.model.settings import Config
from tcx.model.word_lists import Cues
from tcx.text.words import has_cjk

# What a list already holds, and how much another entry would repeat it.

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
_LIKENESS_COST = 1.2
_TOPIC_COST = 0.12
_ANGLE_COST = 0.06
_CHANNEL_COST = 0.05


class RoundVariety:
    """The stories listed in any domain: an event is listed once, whatever its story ids."""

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
    """The kinds of event that an entry reports, and the other domains that it touches."""
    others = [id for id in facts.observation.domain_ids if id != facts.route.domain_id]
    return [kind.name for kind in facts.kinds.values()] + others


class DomainVariety:
    def __init__(self, whole_round: RoundVariety, channel_cap: int) -> None:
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
        """How far over its cap one more item would put the channel."""
        return max(0, self._channels.get(channel_id, 0) + 1 - self._channel_cap)

    def repeats_an_event(self, facts: Facts) -> bool:
        """An event of this round, or one that an earlier round listed under another story."""
        is_retold = facts.past.precedent_listed and facts.past.likeness >= _RETOLD
        return is_retold or self._round.closest(facts) >= _SAME_EVENT

    def cost(self, facts: Facts) -> float:
        """Each further item on a topic costs more than the last."""
        on_topic = max((self._topics[topic] for topic in facts.route.title_concepts), default=0)
        return (
            _LIKENESS_COST * max(0.0, self._round.closest(facts) - _UNRELATED)
            + _TOPIC_COST * on_topic * (on_topic + 1) / 2
            + _CHANNEL_COST * self._channels[facts.channel.id]
            + _ANGLE_COST * sum(self._angles[angle] for angle in _angles(facts))
        )


# A domain's personas take turns to pick its items.

_KEYWORD_BONUS = 0.12
# For each doubling of the independent sources.
_COVERAGE_BONUS = 0.15
_STRONGEST_INTEREST = 1.5


class Pick(NamedTuple):
    assessment: Assessment
    persona_id: str


class Draft:
    """`panel` gives each persona's weights, in turn order."""

    def __init__(
        self,
        panel: Mapping[str, Mapping[str, float]],
        places: int,
        variety: DomainVariety,
        assessor: Assessor,
    ) -> None:
        self.picks: list[Pick] = []
        self._panel = panel
        self._places = places
        self._variety = variety
        self._assessor = assessor
        self._assessed: dict[str, Assessment] = {}
        self._worths: dict[tuple[str, str], tuple[bool, float]] = {}

    @property
    def is_full(self) -> bool:
        return len(self.picks) >= self._places

    def pick_from(self, candidates: Sequence[Candidate]) -> None:
        left = list(candidates)
        while left and not self.is_full:
            persona_id = list(self._panel)[len(self.picks) % len(self._panel)]
            options = [self._option(candidate) for candidate in left]
            chosen = self._most_appealing(options, persona_id)
            assessment = self._assess(options[chosen])
            self.picks.append(Pick(assessment, persona_id))
            self._variety.add(assessment.facts)
            del left[chosen]

    def _option(self, candidate: Candidate) -> Option:
        """The story's best entry, or another channel's when that one has had its share."""
        best = candidate.options[0]
        if not self._variety.excess(best.observation.entry.channel_id):
            return best
        return min(
            candidate.options,
            key=lambda option: self._variety.excess(option.observation.entry.channel_id),
        )

    def _assess(self, option: Option) -> Assessment:
        entry_id = option.observation.entry.entry_id
        if entry_id not in self._assessed:
            self._assessed[entry_id] = self._assessor.assess(option.observation, option.route)
        return self._assessed[entry_id]

    def _most_appealing(self, options: Sequence[Option], persona_id: str) -> int:
        """The first of the best. The rules of the list come before the persona's taste."""
        chosen, best = 0, (False, False, False, -math.inf)
        for index, option in enumerate(options):
            has_room = not self._variety.excess(option.observation.entry.channel_id)
            is_clear_news, worth = self._worth(option, persona_id)
            # Repetition is costly to judge, and can only lower an appeal.
            if (has_room, True, is_clear_news, worth) > best:
                facts = self._assess(option).facts
                is_new = not self._variety.repeats_an_event(facts)
                appeal = has_room, is_new, is_clear_news, worth - self._variety.cost(facts)
                if appeal > best:
                    chosen, best = index, appeal
        return chosen

    def _worth(self, option: Option, persona_id: str) -> tuple[bool, float]:
        """Whether it is clearly the domain's news, and its value, whatever else is listed."""
        key = option.observation.entry.entry_id, persona_id
        if key not in self._worths:
            self._worths[key] = self._judge(option, persona_id)
        return self._worths[key]

    def _judge(self, option: Option, persona_id: str) -> tuple[bool, float]:
        assessment = self._assess(option)
        facts, weights = assessment.facts, self._panel[persona_id]
        score = weighted_sum(weights, assessment.axes.intrinsic) / (sum(weights.values()) or 1.0)
        interest = min(_STRONGEST_INTEREST, assessment.interest.get(persona_id, 0.0))
        is_news = not facts.non_news and not is_label(facts.observation.entry.title)
        bonus = _KEYWORD_BONUS * interest + _COVERAGE_BONUS * math.log2(facts.coverage.independent)
        return option.route.confidence >= CLEAR_CONFIDENCE and is_news, option.merit + score + bonus


def list_items(
    window: Window,
    personas: PersonaSet,
    assignment: Assignment,
    cues: Cues,
    config: Config,
    round_id: str,
) -> list[Item]:
    """The items in domain order, then by rank. A domain with too few stories stays short."""
    assessor = Assessor(window, personas, assignment, cues, config, round_id)
    candidates = find_candidates(window, assessor.finder.stories, config.collection.lookback_days)
    places = config.sampling.items_per_domain
    cap = max(1, int(round(places * config.diversity.max_items_per_channel_share, 6)))
    listed = RoundVariety(assessor.finder.history.headlines)
    drafts = {
        domain.id: Draft(
            {id: weights_of(personas.personas[id], config.scoring) for id in assignment[domain.id]},
            places,
            DomainVariety(listed, cap),
            assessor,
        )
        for domain in window.domains
    }
    # Every domain finishes a tier before any starts the next, so only unlisted stories are lent.
    for tier in Tier:
        for domain_id, draft in drafts.items():
            if not draft.is_full:
                offered = candidates.get((domain_id, tier), [])
                free = [story for story in offered if story.story_id not in listed.story_ids]
                panel = assignment[domain_id]
                draft.pick_from(shortlist(free, places, cap, panel, window.channels, assessor))
    return [
        item
        for draft in drafts.values()
        for item in _ranked([assessor.item(*pick) for pick in draft.picks])
    ]


def _ranked(items: list[Item]) -> list[Item]:
    items.sort(key=lambda item: (item.date_source == "future", item.repeat, -item.final_score))
    return [
        item.model_copy(update={"id": item_id(item.domain_id, rank)})
        for rank, item in enumerate(items, start=1)
    ]


# Score the items of a foreign news.md. Its author chose them, so all are kept, in order.


def score_imported(
    window: Window,
    personas: PersonaSet,
    assignment: Assignment,
    cues: Cues,
    config: Config,
    round_id: str,
) -> list[Item]:
    """An item for each observation that has a route, under its first route's domain."""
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
