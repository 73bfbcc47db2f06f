"""What goes at the top of the page."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from tcx.model.items import Item
from tcx.model.round import RoundData
from tcx.model.signals import Signal

_Ranked = TypeVar("_Ranked")


def leading_items(data: RoundData, count: int) -> list[Item]:
    """The new items that most channels carried."""
    fresh = [item for item in data.items if not item.repeat]
    ranked = sorted(fresh, key=lambda item: (-len(item.also_reported_by), -item.final_score))
    return _in_turns(ranked, lambda item: item.domain_id)[:count]


def new_signal_ids(data: RoundData) -> frozenset[str]:
    return frozenset(data.changes.new_signal_ids if data.changes else ())


def signals_by_news(data: RoundData) -> list[Signal]:
    """Those that gain before those that fade; among them the new first, then the round's order."""
    new = new_signal_ids(data)
    return sorted(data.signals, key=lambda signal: (signal.stage == "fading", signal.id not in new))


def leading_topics(data: RoundData, count: int) -> list[Signal]:
    """The best of the watch list, for a round without signals."""
    ranked = sorted(
        data.watch, key=lambda t: (t.status != "unconfirmed", -t.recent_channels, -t.recent_stories)
    )
    distinct: dict[str, Signal] = {}
    for topic in ranked:
        if topic.recent_stories > 1:
            distinct.setdefault(topic.id, topic)
    return _in_turns(list(distinct.values()), lambda t: "".join(t.domain_ids[:1]))[:count]


def _in_turns(ranked: list[_Ranked], domain_of: Callable[[_Ranked], str]) -> list[_Ranked]:
    """Each domain has one before any has two."""
    taken: Counter[str] = Counter()
    turns = []
    for place, entry in enumerate(ranked):
        turns.append((taken[domain_of(entry)], place))
        taken[domain_of(entry)] += 1
    return [ranked[place] for _, place in sorted(turns)]
