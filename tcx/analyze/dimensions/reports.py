"""The evidence for the dimensions: listed items and other entries, in one shape."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from tcx.analyze.dimensions.kinds import Kinds, kinds_in_summary, kinds_in_title
from tcx.analyze.scoring.coverage import channel_of
from tcx.analyze.scoring.wording import lead_of, wording_reader
from tcx.model.cues import Cues
from tcx.model.entries import Entry, Observation
from tcx.model.items import Item
from tcx.model.window import Window

# An unlisted entry is evidence for its first domain from this confidence on, and for another
# from the second.
_FIRST_ROUTE_CONFIDENCE, _OTHER_ROUTE_CONFIDENCE = 0.5, 0.62


@dataclass(frozen=True, slots=True)
class Report:
    entry: Entry
    story_id: str
    # How surely it is about the domain.
    confidence: float
    # Set when the entry is listed, in this domain or another.
    item: Item | None = None


def reports_by_domain(
    window: Window, items: Sequence[Item], since: datetime
) -> dict[str, list[Report]]:
    """The entries from `since` on that are clearly about each domain, oldest first."""
    item_of = {item.entry_id: item for item in items}
    reports: dict[str, list[Report]] = defaultdict(list)
    for observation in window.observations:
        if observation.routes and observation.entry.published > since:
            item = item_of.get(observation.entry.entry_id)
            for domain_id, confidence in _clear_routes(observation):
                report = Report(observation.entry, observation.story_id, confidence, item)
                reports[domain_id].append(report)
    return reports


def _clear_routes(observation: Observation) -> list[tuple[str, float]]:
    return [
        (route.domain_id, route.confidence * (0.8 if rank else 1.0))
        for rank, route in enumerate(observation.routes)
        if route.confidence >= (_OTHER_ROUTE_CONFIDENCE if rank else _FIRST_ROUTE_CONFIDENCE)
    ]


def report_of(item: Item) -> Report:
    """Built from the item alone, whose entry may be older than the window."""
    published = datetime.fromisoformat(item.date).replace(tzinfo=UTC)
    entry = Entry(
        entry_id=item.entry_id or item.id,
        channel_id=item.source_channel_id,
        title=item.title,
        summary=item.summary,
        url=item.url or "",
        published=published,
        date_source=item.date_source,
        first_seen=published,
    )
    return Report(entry, item.story_id, 1.0, item)


class Classifier:
    """Reads each title once, however many domains and dimensions ask."""

    def __init__(self, window: Window, cues: Cues) -> None:
        self._channels = window.channels
        self._cues = cues
        self._reader = wording_reader(cues)
        self._titles: dict[tuple[str, str], tuple[Kinds, bool]] = {}
        self._summaries: dict[str, Kinds] = {}

    def by_title(self, entry: Entry) -> Kinds:
        return self._read_title(entry)[0]

    def by_any_text(self, entry: Entry) -> Kinds:
        """The title's kinds, and the summary's for the dimensions that the title does not name."""
        kinds, is_news = self._read_title(entry)
        if is_news and entry.entry_id not in self._summaries:
            channel = channel_of(self._channels, entry.channel_id)
            wording = self._reader.read(lead_of(entry.title, entry.summary), channel.language)
            traits = self._cues.traits(channel.shard)
            self._summaries[entry.entry_id] = kinds_in_summary(wording, traits)
        return {**self._summaries.get(entry.entry_id, {}), **kinds}

    def _read_title(self, entry: Entry) -> tuple[Kinds, bool]:
        key = entry.channel_id, entry.title
        if key not in self._titles:
            channel = channel_of(self._channels, entry.channel_id)
            wording = self._reader.read(entry.title, channel.language)
            kinds = kinds_in_title(wording, self._cues.traits(channel.shard))
            self._titles[key] = kinds, "non_news" not in wording
        return self._titles[key]
