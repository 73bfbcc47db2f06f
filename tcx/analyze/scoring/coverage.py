"""Who carried a story, and how many of them are independent of each other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tcx.model.base import Evidence
from tcx.model.catalog import Channel
from tcx.model.entries import Entry, Observation
from tcx.model.window import Window
from tcx.text.tokens import fold


@dataclass(frozen=True, slots=True)
class Coverage:
    # Each channel's first entry, oldest first.
    reports: tuple[Entry, ...]
    # Publishers that wrote their own headline. Sister channels and reprints count once.
    independent: int
    regions: tuple[str, ...]
    began: datetime


def by_story(window: Window) -> dict[str, list[Observation]]:
    stories: dict[str, list[Observation]] = defaultdict(list)
    for observation in window.observations:
        stories[observation.story_id].append(observation)
    return stories


def channel_of(channels: Mapping[str, Channel], channel_id: str) -> Channel:
    """A channel that has left the catalog is still named by its id."""
    return channels.get(channel_id) or Channel(channel_id, channel_id, url="")


def coverage_of(story: Sequence[Observation], channels: Mapping[str, Channel]) -> Coverage:
    reports: dict[str, Entry] = {}
    for observation in story:
        reports.setdefault(observation.entry.channel_id, observation.entry)
    publishers: set[str] = set()
    headlines: set[str] = set()
    regions: dict[str, None] = {}
    for entry in reports.values():
        channel = channel_of(channels, entry.channel_id)
        headline = "".join(filter(str.isalnum, fold(entry.title))) if len(reports) > 1 else ""
        if headline not in headlines:
            publishers.add(channel.publisher or channel.id)
        headlines.add(headline)
        if channel.region:
            regions[channel.region] = None
    began = min(observation.entry.published for observation in story)
    return Coverage(tuple(reports.values()), len(publishers), tuple(regions), began)


def day_of(entry: Entry) -> str:
    return entry.published.date().isoformat()


def cite(entry: Entry) -> Evidence:
    return Evidence(
        title=entry.title, url=entry.url or None, channel_id=entry.channel_id, date=day_of(entry)
    )
