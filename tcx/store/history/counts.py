"""Count matching entries by day, and say how many channels each day was seen through."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date

from tcx.store.history.merges import story_resolver
from tcx.store.history.search_index import Selection, matching_rows


@dataclass(frozen=True, slots=True)
class DayCount:
    date: str
    # False when no channel was seen that day. Its counts are then None, not zero.
    observed: bool
    # A story counts once, on the day of its first matching entry.
    stories: int | None
    entries: int | None
    channels: int | None
    channels_observed: int


def daily_counts(
    database: sqlite3.Connection, selection: Selection, first: date, last: date
) -> list[DayCount]:
    """One for every day from `first` to `last`. Backlog has no date, and is left out."""
    standing = story_resolver(database)
    entries: Counter[str] = Counter()
    channels: dict[str, set[str]] = defaultdict(set)
    first_day: dict[str, str] = {}
    # Without a start, so that a day's count does not depend on the range that was asked for.
    ever = replace(selection, since=None, until=last)
    columns = "substr(published, 1, 10), channel_id, story_id, date_source"
    for day, channel, story, source in matching_rows(database, "entries", columns, ever):
        if source != "backlog":
            entries[day] += 1
            channels[day].add(channel)
            first_day[standing(story)] = day
    stories = Counter(first_day.values())
    covering = _covering_channels(database, selection.channel_ids, first, last)
    counts = []
    for ordinal in range(first.toordinal(), last.toordinal() + 1):
        day = date.fromordinal(ordinal).isoformat()
        if seen := len(covering[ordinal] | channels[day]):
            counts.append(DayCount(day, True, stories[day], entries[day], len(channels[day]), seen))
        else:
            counts.append(DayCount(day, False, None, None, None, 0))
    return counts


def recorded_days(database: sqlite3.Connection) -> tuple[date, date] | None:
    """The first day that any answer covered, and the day of the last visit."""
    query = "SELECT min(coalesce(first_day, day)), max(day), max(last_day) FROM visits"
    first, visited, covered = database.execute(query).fetchone()
    if first is None:
        return None
    return date.fromisoformat(first), date.fromisoformat(max(visited, covered or visited))


def _covering_channels(
    database: sqlite3.Connection, only: Collection[str], first: date, last: date
) -> dict[int, set[str]]:
    """By the day's ordinal."""
    spans = database.execute(
        "SELECT DISTINCT channel_id, max(first_day, :first), min(last_day, :last) FROM visits "
        "WHERE last_day >= :first AND first_day <= :last",
        {"first": first.isoformat(), "last": last.isoformat()},
    )
    covering: dict[int, set[str]] = defaultdict(set)
    for channel, *ends in spans:
        if not only or channel in only:
            low, high = (date.fromisoformat(day).toordinal() for day in ends)
            for ordinal in range(low, high + 1):
                covering[ordinal].add(channel)
    return covering
