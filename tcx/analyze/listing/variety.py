"""What a list already holds, and how much another entry would repeat it."""

from collections import Counter
from datetime import timedelta

from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.headlines import CONCEPT_MARK, Headlines, Vector, likeness
from tcx.text.tokens import has_cjk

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
