"""The queries by which a run reads earlier rounds: entries, listed stories and visits."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from sys import intern
from typing import Any

from tcx.model.channels import Channel, ChannelHealth, Identity
from tcx.model.entries import Entry
from tcx.model.formats import day_prefix, round_order, stamp
from tcx.model.private_urls import redacted
from tcx.model.sampling_log import SWEEP, Visit
from tcx.store.history.database import story_resolver
from tcx.text.urls import host_key, url_key

_ENTRY_COLUMNS = (
    "entry_id, channel_id, title, summary, url, published, date_source, first_seen, guid, "
    "publisher, categories, authors, story_id, round"
)

# A channel's id and a round's id.
VisitKey = tuple[str, str]


@dataclass(frozen=True, slots=True)
class StoredEntries:
    entries: dict[str, Entry]
    # Entry id to story id, with every later merge applied.
    stories: dict[str, str]


class Past:
    """History as of `today`. Rounds with a later date are ignored."""

    def __init__(self, database: sqlite3.Connection, today: date) -> None:
        self._database = database
        self._today = today.isoformat()
        self._first_of_today = day_prefix(today)
        # Sorts after every id of that day.
        self._after_today = day_prefix(today) + "~"

    def entries_between(
        self, start: datetime, end: datetime, without: Collection[VisitKey] = ()
    ) -> StoredEntries:
        """Return the entries published from `start` to `end`, but not those of some visits."""
        condition = "published BETWEEN ? AND ?"
        return self._entries(condition, stamp(start), stamp(end), without=without)

    def entries_named(self, entry_ids: Collection[str]) -> StoredEntries:
        """Return the stored entries that have these ids."""
        return self._entries(
            "entry_id IN (SELECT value FROM json_each(?))", json.dumps([*entry_ids])
        )

    def entries_with_guids(self, channel_id: str, guids: Collection[str]) -> StoredEntries:
        return self._entries(
            "guid IN (SELECT value FROM json_each(?)) AND channel_id = ?",
            json.dumps([*guids]),
            channel_id,
        )

    def entries_at(self, urls: Collection[str], first_day: str, last_day: str) -> StoredEntries:
        """Return the entries of these days that have one of the URLs."""
        condition = "published BETWEEN ? AND ? AND url IN (SELECT value FROM json_each(?))"
        return self._entries(condition, first_day, f"{last_day}~", json.dumps([*urls]))

    def channels_visited(self, since: date) -> list[str]:
        query = "SELECT DISTINCT channel_id FROM visits WHERE day BETWEEN ? AND ? ORDER BY 1"
        return [name for (name,) in self._database.execute(query, (since.isoformat(), self._today))]

    def visits_to_other_sources(
        self, channels: Mapping[str, Channel], since: date
    ) -> set[VisitKey]:
        """Return the visits that were made while a channel's id belonged to another source."""
        visits = self._database.execute(
            "SELECT channel_id, json_extract(visit, '$.url'), json_extract(visit, '$.name'), "
            "json_group_array(round) FROM visits WHERE day >= ? GROUP BY 1, 2, 3",
            (since.isoformat(),),
        ).fetchall()
        return {
            (channel_id, round_id)
            for channel_id, url, name, rounds in visits
            if channel_id in channels
            and not self._is_same_source(channels[channel_id], url, name, rounds, since)
            for round_id in json.loads(rounds)
        }

    def _is_same_source(
        self, channel: Channel, url: str, name: str, rounds: str, since: date
    ) -> bool:
        """Tell whether these rounds, which read `name` at `url`, read what `channel` is now."""
        site = host_key(channel.public_url)
        if host_key(url) == site:
            return name == channel.name or url_key(redacted(url)) == url_key(channel.public_url)
        # A feed that moved from a feed service to the site itself keeps its past.
        links = self._database.execute(
            "SELECT url FROM entries WHERE published >= ? AND channel_id = ? "
            "AND round IN (SELECT value FROM json_each(?))",
            (since.isoformat(), channel.id, rounds),
        )
        sites = [host_key(link) for (link,) in links]
        return sites.count(site) > len(sites) / 2

    def listed_before(self, domain_set: str, since: date) -> dict[str, str]:
        """Map each story listed from `since` to yesterday to the first round that listed it."""
        rows = self._database.execute(
            "SELECT story_id, round FROM listings "
            "WHERE domain_set = ? AND round >= ? AND round < ? ORDER BY round DESC",
            (domain_set, day_prefix(since), self._first_of_today),
        )
        return {self._resolve_story(story): round_id for story, round_id in rows}

    def developments(self, domain_set: str, since: date) -> dict[str, list[str]]:
        """Return the last stories of each unmerged development from `since` to yesterday."""
        rows = self._database.execute(
            "SELECT id, story_ids, max(round) FROM developments WHERE round IN "
            "(SELECT id FROM rounds WHERE domain_set = ? AND day >= ? AND day < ?) GROUP BY id",
            (domain_set, since.isoformat(), self._today),
        )
        return {
            id: [self._resolve_story(story) for story in story_ids.split()]
            for id, story_ids, _ in rows.fetchall()
            if self._resolve_story(id) == id
        }

    def previous_round(self, domain_set: str) -> str | None:
        """Return the id of the last analysed round of an earlier day."""
        rows = self._database.execute(
            "SELECT id FROM rounds WHERE domain_set = ? AND day < ? AND mode != 'collect'",
            (domain_set, self._today),
        )
        return max((round_id for (round_id,) in rows), key=round_order, default=None)

    def observed_days(
        self, since: date, without: Collection[VisitKey] = ()
    ) -> dict[str, set[date]]:
        """Return the days from `since` on that each channel's visits covered."""
        days: dict[str, set[date]] = defaultdict(set)
        rows = self._database.execute(
            "SELECT channel_id, round, first_day, last_day FROM visits "
            "WHERE day BETWEEN ? AND ? AND last_day IS NOT NULL",
            ((since - timedelta(days=1)).isoformat(), self._today),
        )
        for channel_id, round_id, first, last in rows:
            if (channel_id, round_id) not in without:
                days[channel_id].update(days_between(first, last, since))
        return days

    def health(self, channels: Iterable[Channel]) -> dict[str, ChannelHealth]:
        """Summarise the recent visits of each channel that has been visited at its present URL."""
        found = ((channel.id, self._health_of(channel)) for channel in channels)
        return {channel_id: health for channel_id, health in found if health}

    def last_visit(self, channel_id: str) -> Visit | None:
        row = self._visits(channel_id).fetchone()
        return Visit.model_validate_json(row[2]) if row else None

    def _visits(self, channel_id: str) -> sqlite3.Cursor:
        return self._database.execute(
            "SELECT day, failed, visit FROM visits WHERE channel_id = ? AND day <= ? "
            "ORDER BY day DESC, sequence DESC",
            (channel_id, self._today),
        )

    def _health_of(self, channel: Channel) -> ChannelHealth | None:
        failures: list[tuple[str, dict[str, Any]]] = []
        success: tuple[str, dict[str, Any]] | None = None
        for day, failed, text in self._visits(channel.id):
            visit = json.loads(text)
            # What happened at another address says nothing about this one.
            if redacted(visit["url"]) != channel.public_url:
                break
            if not failed:
                success = day, visit
                break
            failures.append((day, visit))
        newest = failures[0] if failures else success
        if newest is None:
            return None
        answer = success[1] if success else {}
        retry_at = newest[1].get("retry_at")
        return ChannelHealth(
            last_visit=date.fromisoformat(newest[0]),
            last_success=date.fromisoformat(success[0]) if success else None,
            failed_days=len({day for day, _ in failures}),
            last_error=newest[1].get("error"),
            retry_at=datetime.fromisoformat(retry_at) if retry_at else None,
            method=answer.get("method"),
            entries=answer.get("entries", 0),
            routed=sum(answer.get("routed", {}).values()),
            identity=_identity(answer) if answer.get("title") else None,
            held_as=next(
                (_identity(v) for _, v in failures if v.get("error_kind") == "moved"), None
            ),
            last_sampled=self._last_sampled(channel.id),
        )

    def _last_sampled(self, channel_id: str) -> date | None:
        row = self._database.execute(
            "SELECT day FROM visits WHERE channel_id = ? AND day <= ? "
            "AND json_extract(visit, '$.reason') != ? ORDER BY day DESC LIMIT 1",
            (channel_id, self._today, SWEEP),
        ).fetchone()
        return date.fromisoformat(row[0]) if row else None

    def _entries(
        self, condition: str, *values: str, without: Collection[VisitKey] = ()
    ) -> StoredEntries:
        rows = self._database.execute(
            f"SELECT {_ENTRY_COLUMNS} FROM entries WHERE {condition} AND round < ?",
            (*values, self._after_today),
        )
        stored = StoredEntries({}, {})
        rounds: dict[str, str] = {}
        for name, channel, title, summary, url, at, source, seen, *more in rows:
            guid, publisher, categories, authors, story, round_id = more
            if without and (channel, round_id) in without:
                continue
            # The earliest round's record counts, in whatever order the rounds were indexed.
            if rounds.setdefault(name, intern(round_id)) < round_id:
                continue
            rounds[name] = intern(round_id)
            published, first_seen = datetime.fromisoformat(at), datetime.fromisoformat(seen)
            stored.entries[name] = Entry(
                *(name, intern(channel), title, summary, url, published, source, first_seen),
                *(guid, publisher, tuple(categories.splitlines()), tuple(authors.splitlines())),
            )
            stored.stories[name] = self._resolve_story(story)
        return stored

    @cached_property
    def _resolve_story(self) -> Callable[[str], str]:
        return story_resolver(self._database, self._after_today)


def _identity(visit: Mapping[str, Any]) -> Identity:
    return Identity(visit.get("title"), visit.get("link_host"))


def days_between(first: str, last: str, since: date) -> list[date]:
    """Return the days from `first` to `last`, both ISO dates, leaving out any before `since`."""
    start = max(date.fromisoformat(first), since).toordinal()
    return list(map(date.fromordinal, range(start, date.fromisoformat(last).toordinal() + 1)))
