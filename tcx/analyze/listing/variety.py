"""What a list already holds, and how much another entry would repeat it."""

from collections import Counter

from tcx.analyze.scoring.facts import Facts
from tcx.analyze.scoring.headlines import Headlines, Vector, likeness

# From this likeness on, two headlines are taken for one event.
_SAME_EVENT = 0.36
# Below this, what two headlines share is chance.
_UNRELATED = 0.1
_LIKENESS_COST = 1.2
_TOPIC_COST = 0.12
_CHANNEL_COST = 0.05
_PAPER_COST = 0.05


class RoundVariety:
    """The stories listed in any domain: an event is listed once, whatever its story ids."""

    def __init__(self, headlines: Headlines) -> None:
        self.story_ids: set[str] = set()
        self._headlines = headlines
        self._listed: list[Vector] = []
        # By entry id: how many listed headlines it was compared with, and the closest.
        self._closest: dict[str, tuple[int, float]] = {}

    def add(self, facts: Facts) -> None:
        self.story_ids.add(facts.observation.story_id)
        self._listed.append(self._headlines.vector(facts.observation))

    def closest(self, facts: Facts) -> float:
        entry_id = facts.observation.entry.entry_id
        compared, closest = self._closest.get(entry_id, (0, 0.0))
        own = self._headlines.vector(facts.observation)
        for other in self._listed[compared:]:
            if not own.keys().isdisjoint(other):
                closest = max(closest, likeness(own, other))
        self._closest[entry_id] = len(self._listed), closest
        return closest


class DomainVariety:
    def __init__(self, whole_round: RoundVariety, channel_cap: int) -> None:
        self._round = whole_round
        self._channel_cap = channel_cap
        self._channels: Counter[str] = Counter()
        self._topics: Counter[str] = Counter()
        self._papers = 0

    def add(self, facts: Facts) -> None:
        self._round.add(facts)
        self._channels[facts.channel.id] += 1
        self._topics.update(facts.route.title_concepts)
        self._papers += facts.traits.scholarly

    def excess(self, channel_id: str) -> int:
        """How far over its cap one more item would put the channel."""
        return max(0, self._channels[channel_id] + 1 - self._channel_cap)

    def repeats_an_event(self, facts: Facts) -> bool:
        return self._round.closest(facts) >= _SAME_EVENT

    def cost(self, facts: Facts) -> float:
        """Each further item on a topic costs more than the last."""
        on_topic = max((self._topics[topic] for topic in facts.route.title_concepts), default=0)
        return (
            _LIKENESS_COST * max(0.0, self._round.closest(facts) - _UNRELATED)
            + _TOPIC_COST * on_topic * (on_topic + 1) / 2
            + _CHANNEL_COST * self._channels[facts.channel.id]
            + _PAPER_COST * self._papers * facts.traits.scholarly
        )
