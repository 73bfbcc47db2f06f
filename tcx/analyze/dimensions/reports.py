"""The evidence for the dimensions: listed items and other entries, in one shape."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from tcx.analyze.scoring.coverage import channel_of
from tcx.analyze.scoring.kinds import Kind, Kinds, kinds_in_summary, kinds_in_title
from tcx.analyze.scoring.wording import WordingReader, wording_reader
from tcx.model.cues import Cues, FormatTraits
from tcx.model.entries import Entry, Observation
from tcx.model.items import Item
from tcx.model.window import Window

# An unlisted entry is evidence for a domain from this confidence on. A further domain needs the
# second, unless the title names one of its topics.
_CLEAR_CONFIDENCE, _OTHER_ROUTE_CONFIDENCE = 0.5, 0.62


class Report(NamedTuple):
    entry: Entry
    story_id: str
    # How surely it is about the domain.
    confidence: float
    # Set when the entry is listed, in this domain or another.
    item: Item | None = None


# Reports, each with the way in which it is about one dimension.
Support = list[tuple[Report, Kind]]
# What reading an entry needs to know: its channel's language and format.
_Source = tuple[str | None, FormatTraits, WordingReader]


def reports_by_domain(window: Window, items: Sequence[Item]) -> dict[str, list[Report]]:
    """The entries that are clearly about each domain, oldest first."""
    item_of = {item.entry_id: item for item in items}
    reports: dict[str, list[Report]] = defaultdict(list)
    for observation in window.observations:
        if observation.routes:
            item = item_of.get(observation.entry.entry_id)
            for domain_id, confidence in _clear_routes(observation):
                report = Report(observation.entry, observation.story_id, confidence, item)
                reports[domain_id].append(report)
    return reports


def _clear_routes(observation: Observation) -> list[tuple[str, float]]:
    return [
        (route.domain_id, route.confidence * (0.8 if rank else 1.0))
        for rank, route in enumerate(observation.routes)
        if route.confidence
        >= (_OTHER_ROUTE_CONFIDENCE if rank and not route.title_concepts else _CLEAR_CONFIDENCE)
    ]


def report_of(item: Item, confidence: float, now: datetime) -> Report:
    """Built from the item alone, whose entry may be older than the window."""
    return Report(item.as_entry(now), item.story_id, confidence, item)


class Classifier:
    """Reads each title once, however many domains and dimensions ask."""

    def __init__(self, window: Window, cues: Cues) -> None:
        self._channels = window.channels
        self._cues = cues
        self._reader = wording_reader(cues)
        self._by_entry: dict[str, Kinds] = {}
        self._sources: dict[str, _Source] = {}

    def by_title(self, entry: Entry) -> Kinds:
        if entry.entry_id not in self._by_entry:
            self._by_entry[entry.entry_id] = kinds_in_title(entry, *self._source(entry))
        return self._by_entry[entry.entry_id]

    def by_any_text(self, entry: Entry) -> Kinds:
        """The title's kinds, and the summary's for the dimensions that the title does not name."""
        return {**kinds_in_summary(entry, *self._source(entry)), **self.by_title(entry)}

    def is_scholarly(self, entry: Entry) -> bool:
        return self._source(entry)[1].scholarly

    def _source(self, entry: Entry) -> _Source:
        if entry.channel_id not in self._sources:
            channel = channel_of(self._channels, entry.channel_id)
            traits = self._cues.traits(channel.shard)
            self._sources[entry.channel_id] = channel.language, traits, self._reader
        return self._sources[entry.channel_id]
