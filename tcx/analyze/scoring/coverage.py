"""Find which channels carried a story, count the independent ones, and cite their entries."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tcx.analyze.publishers import publishers_of
from tcx.analyze.scoring.novelty import Headlines, likeness
from tcx.model.channels import Channel
from tcx.model.entries import Entry, Observation, Window
from tcx.model.record import Evidence
from tcx.text.words import fold

# From this likeness on, two entries of a story report the same event.
_SAME_EVENT = 0.25
# Papers of one field share many words, so two papers must be closer.
_SAME_PAPER = 0.6
_SUMMARY_CHARACTERS = 300


@dataclass(frozen=True, slots=True)
class StoryCoverage:
    """The channels that carried a story."""

    # Each channel's first entry, oldest first.
    reports: tuple[Entry, ...]
    # Publishers that wrote their own headline. Sister channels and reprints count once.
    independent: int
    regions: tuple[str, ...]
    began: datetime


def by_story(window: Window) -> dict[str, list[Observation]]:
    """Group the window's observations by story id, oldest first."""
    stories: dict[str, list[Observation]] = defaultdict(list)
    for observation in window.observations:
        stories[observation.story_id].append(observation)
    return stories


def channel_of(channels: Mapping[str, Channel], channel_id: str) -> Channel:
    """Return the channel, or a stand-in named by its id if it has left the catalog."""
    return channels.get(channel_id) or Channel(channel_id, channel_id, url="")


def coverage_of(story: Sequence[Observation], channels: Mapping[str, Channel]) -> StoryCoverage:
    """Summarise who published these observations of one story."""
    reports: dict[str, Entry] = {}
    for observation in story:
        reports.setdefault(observation.entry.channel_id, observation.entry)
    publishers: set[str] = set()
    headlines: set[str] = set()
    regions: dict[str, None] = {}
    firsts = list(reports.values())
    for entry, publisher in zip(firsts, publishers_of(firsts, channels), strict=True):
        channel = channel_of(channels, entry.channel_id)
        headline = "".join(filter(str.isalnum, fold(entry.title)))
        if headline not in headlines:
            publishers.add(publisher)
        headlines.add(headline)
        if channel.region:
            regions[channel.region] = None
    began = min(observation.entry.published for observation in story)
    return StoryCoverage(tuple(reports.values()), len(publishers), tuple(regions), began)


def day_of(entry: Entry) -> str:
    """Return the day of publication as YYYY-MM-DD."""
    return entry.published.date().isoformat()


def cite(entry: Entry) -> Evidence:
    return Evidence(
        title=entry.title, url=entry.url or None, channel_id=entry.channel_id, date=day_of(entry)
    )


def corroborating(
    own: Observation,
    story: Sequence[Observation],
    headlines: Headlines,
    is_scholarly: Callable[[str], bool],
) -> list[Observation]:
    """Return each channel's first observation in the story that is `own` or resembles it.

    A story can include a neighbouring event, which an item must not claim as other coverage of its
    own. `is_scholarly` takes a channel id.
    """

    def corroborates(other: Observation) -> bool:
        if other is own or (own.entry.url and other.entry.url == own.entry.url):
            return True
        are_papers = is_scholarly(own.entry.channel_id) and is_scholarly(other.entry.channel_id)
        needed = _SAME_PAPER if are_papers else _SAME_EVENT
        by_title = likeness(headlines.vector(own), headlines.vector(other))
        if by_title >= 2 * needed:
            return True
        by_text = likeness(*(headlines.vector(one, _SUMMARY_CHARACTERS) for one in (own, other)))
        return (by_title + by_text) / 2 >= needed

    by_channel: dict[str, Observation] = {}
    for other in story:
        if other.entry.channel_id not in by_channel and corroborates(other):
            by_channel[other.entry.channel_id] = other
    return list(by_channel.values())
