"""Gather a window's entries into its stories, and count who covered each independently."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache

from tcx.analyze.publishers import publishers_of
from tcx.model.channels import Channel
from tcx.model.entries import UNDATED_SOURCES, Entry, Observation, Window
from tcx.model.record import Evidence
from tcx.text.languages import language_of
from tcx.text.words import fold

# Two summaries that open alike for this long are one text under two headlines.
_COPIED_CHARACTERS = 60
_WIDELY = 3
# A headline that holds the whole of another this long is a copy. Only the shortest are looked for.
_COPIED_TITLE, _MOST_BARE = 36, 20


@dataclass(frozen=True, slots=True, eq=False)
class Story:
    """The entries about one event."""

    id: str
    # Oldest first, and their positions in the window.
    observations: Sequence[Observation]
    rows: Sequence[int]
    # The first entry of each publisher that wrote its own report, by publisher, oldest first.
    # Sister channels and reprints count once.
    publishers: Mapping[str, Entry]
    # How many publishers carried it, reprints included.
    carriers: int
    # How surely it is about each of its domains, best first.
    domains: Mapping[str, float]

    @property
    def is_widely_reported(self) -> bool:
        """Tell whether more publishers had it than would by chance, or in retelling old news."""
        return len(self.publishers) >= _WIDELY

    @property
    def began(self) -> datetime:
        return self.observations[0].entry.published

    @property
    def peak(self) -> datetime:
        """Return when half of its publishers had it, which one early or late report cannot move."""
        entries = list(self.publishers.values())
        return entries[len(entries) // 2].published


def stories_of(window: Window) -> list[Story]:
    """Return the stories that have a domain, oldest first."""
    observations = window.observations
    routed = {observation.story_id for observation in observations if observation.routes}
    rows_of: dict[str, list[int]] = defaultdict(list)
    for row, observation in enumerate(observations):
        if observation.story_id in routed:
            rows_of[observation.story_id].append(row)
    publisher_of = publishers_of([found.entry for found in observations], window.channels)
    stories = []
    for story_id, rows in rows_of.items():
        own = [observations[row] for row in rows]
        publishers = _independent([(publisher_of[row], observations[row].entry) for row in rows])
        carriers = len({publisher_of[row] for row in rows})
        stories.append(Story(story_id, own, rows, publishers, carriers, _domains(own)))
    return stories


def part_of(story: Story, part: slice, window: Window) -> Story:
    """Return the story with only some of its reports, and their publishers."""
    entries = [observation.entry for observation in story.observations]
    reports = list(zip(publishers_of(entries, window.channels), entries, strict=True))[part]
    own, rows = story.observations[part], story.rows[part]
    return replace(story, observations=own, rows=rows, publishers=_independent(reports))


def _independent(entries: Sequence[tuple[str, Entry]]) -> dict[str, Entry]:
    """Return each publisher's first entry that is no copy of an earlier one."""
    publishers: dict[str, Entry] = {}
    for publisher, entry in originals(entries):
        publishers.setdefault(publisher, entry)
    return publishers


def originals(entries: Sequence[tuple[str, Entry]]) -> Sequence[tuple[str, Entry]]:
    """Return the entries, each with its publisher, that are no copy of an earlier one."""
    if len(entries) == 1:
        return entries
    kept = []
    texts: set[str] = set()
    titles = [_letters(entry.title) for _, entry in entries]
    # A reprint often adds a label to the headline: "[PR]", or its own name.
    bare = sorted({title for title in titles if len(title) >= _COPIED_TITLE}, key=len)[:_MOST_BARE]
    for (publisher, entry), title in zip(entries, titles, strict=True):
        own = {title, entry.url or entry.entry_id, *(core for core in bare if core in title)}
        if len(opening := _letters(entry.summary[: 2 * _COPIED_CHARACTERS])) >= _COPIED_CHARACTERS:
            own.add(opening[:_COPIED_CHARACTERS])
        if texts.isdisjoint(own):
            kept.append((publisher, entry))
        texts |= own
    return kept


@lru_cache(maxsize=1 << 15)
def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _domains(observations: Sequence[Observation]) -> dict[str, float]:
    """Return each domain's mean confidence, by votes in which a first route counts double."""
    votes: dict[str, float] = defaultdict(float)
    sums: dict[str, float] = defaultdict(float)
    counts: Counter[str] = Counter()
    for observation in observations:
        for rank, route in enumerate(observation.routes):
            votes[route.domain_id] += route.confidence * (0.5 if rank else 1.0)
            sums[route.domain_id] += route.confidence
            counts[route.domain_id] += 1
    return {id: sums[id] / counts[id] for id in sorted(votes, key=votes.__getitem__, reverse=True)}


def channel_of(channels: Mapping[str, Channel], channel_id: str) -> Channel:
    """Return the channel, or a stand-in named by its id if it has left the catalog."""
    return channels.get(channel_id) or Channel(channel_id, channel_id, url="")


def language_in(entry: Entry, channels: Mapping[str, Channel]) -> str:
    channel = channels.get(entry.channel_id)
    return language_of(entry.title, channel.language if channel else None)


def day_of(entry: Entry) -> str:
    """Return the day of publication as YYYY-MM-DD."""
    return entry.published.date().isoformat()


def cite(entry: Entry) -> Evidence:
    return Evidence(
        title=entry.title, url=entry.url or None, channel_id=entry.channel_id, date=day_of(entry)
    )


def like_for_like(
    entries: Iterable[Entry], window: Window, days: int
) -> tuple[list[Entry], list[Entry]]:
    """Return the entries of the last `days`, and of the `days` before, that can be compared.

    A channel's day counts only if the same day of the other period was observed too.
    """
    length = timedelta(days=days)
    start = window.now - length
    recent: list[Entry] = []
    earlier: list[Entry] = []
    for entry in entries:
        if entry.published > start - length and entry.date_source not in UNDATED_SOURCES:
            is_recent = entry.published > start
            twin = entry.published - length if is_recent else entry.published + length
            observed = window.observed_days.get(entry.channel_id, frozenset())
            if entry.published.date() in observed and twin.date() in observed:
                (recent if is_recent else earlier).append(entry)
    return recent, earlier


def reports_of(stories: Iterable[Story]) -> Sequence[tuple[str, Entry]]:
    """Return several stories' independent reports. A reprint can be in a story of its own."""
    return originals([report for story in stories for report in story.publishers.items()])
