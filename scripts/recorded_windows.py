"""Build the Window that a round would have on a night of the recorded web."""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from recorded_data import web_channels, web_entries

from tcx.analyze.routing import Router, channel_prior
from tcx.analyze.stories.grouping import group_stories
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.shipped_words import load_lexicons
from tcx.model.entries import Entry, Observation, Window
from tcx.model.word_lists import Match

WINDOW_DAYS = 35
FEED_LENGTH = 60
CHANNELS_A_NIGHT = 40


@dataclass(frozen=True, slots=True)
class History:
    """What the rounds up to one night have collected."""

    night: date
    entries: Sequence[Entry]
    observed_days: Mapping[str, frozenset[date]]


class RecordedWeb:
    def __init__(self, data: Path, domains: str | None = None) -> None:
        self.channels = web_channels(data)
        self.domains = resolve_domains(domains).domains
        self._router = Router(self.domains, load_lexicons(self.domains))
        self._matches: dict[tuple[str, str], Match] = {}
        self._by_channel = _by_channel(web_entries(data))
        self.first_day = min(found[0].published.date() for found in self._by_channel.values())

    def full(self, night: date) -> History:
        """Every channel was read every night."""
        return self._visit(night, {night: list(self._by_channel)}, feed_length=None)

    def first_run(self, night: date) -> History:
        return self._visit(night, {night: list(self._by_channel)}, FEED_LENGTH)

    def sampled(self, night: date) -> History:
        """Every night read some of the channels, drawn at random."""
        visits = {
            day: random.Random(day.toordinal()).sample(list(self._by_channel), CHANNELS_A_NIGHT)
            for day in _days(self.first_day, night)
        }
        return self._visit(night, visits, FEED_LENGTH)

    def _visit(
        self, night: date, visits: Mapping[date, list[str]], feed_length: int | None
    ) -> History:
        start = max(self.first_day, night - timedelta(days=WINDOW_DAYS - 1))
        entries: dict[str, Entry] = {}
        observed: dict[str, set[date]] = defaultdict(set)
        for day, channel_ids in visits.items():
            for channel_id in channel_ids:
                served = [e for e in self._by_channel[channel_id] if e.published.date() <= day]
                since = start
                if feed_length and len(served) > feed_length:
                    served = served[-feed_length:]
                    # The feed may have cut its oldest day short.
                    since = max(start, served[0].published.date() + timedelta(days=1))
                for entry in served:
                    if entry.published.date() >= start and entry.entry_id not in entries:
                        seen = datetime.combine(day, time.max, UTC)
                        entries[entry.entry_id] = replace(entry, first_seen=seen)
                observed[channel_id].update(_days(since, day))
        days = {channel_id: frozenset(found) for channel_id, found in observed.items()}
        return History(night, list(entries.values()), days)

    def window(self, history: History, known: Mapping[str, str] | None = None) -> Window:
        """Routed and grouped as a round does it. `known` holds the stories of earlier rounds."""
        story_of = group_stories(history.entries, known or {}).story_of
        observations = []
        for channel_id, entries in _by_channel(history.entries).items():
            matches = [self._match(entry) for entry in entries]
            prior = channel_prior(self._router, self.channels[channel_id], matches)
            observations += [
                Observation(entry, self._router.routes(match, prior), story_of[entry.entry_id])
                for entry, match in zip(entries, matches, strict=True)
            ]
        observations.sort(key=lambda found: (found.entry.published, found.entry.entry_id))
        return Window(
            now=datetime.combine(history.night, time.max, UTC),
            domains=self.domains,
            channels=self.channels,
            observations=observations,
            observed_days=history.observed_days,
            answered=frozenset(history.observed_days),
            listed_before={},
        )

    def _match(self, entry: Entry) -> Match:
        key = entry.entry_id, entry.title
        if key not in self._matches:
            language = self.channels[entry.channel_id].language
            self._matches[key] = self._router.match(entry.title, entry.summary, language)
        return self._matches[key]


def _by_channel(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    found = defaultdict(list)
    for entry in entries:
        found[entry.channel_id].append(entry)
    return dict(sorted(found.items()))


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
