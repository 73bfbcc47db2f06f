"""The entries that a round works with, and their routes by words."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from tcx.analyze.muting import names_of
from tcx.analyze.routing import Router, channel_prior
from tcx.app.matching import CachedMatcher
from tcx.app.muting import build_muter
from tcx.app.run import Run, window_start
from tcx.collect.identity import identify, takes_over_url, updated
from tcx.collect.secrets import Secrets
from tcx.model.channels import Channel
from tcx.model.entries import Entry, FoundEntry, Route
from tcx.model.sampling_log import Visit
from tcx.model.word_lists import Match
from tcx.store.history.damage import lost_days
from tcx.store.history.past import days_between


class _Routed(NamedTuple):
    """What words alone say about one channel's entries, by entry id."""

    matches: Mapping[str, Match]
    prior: Mapping[str, float]
    # On demand, since with a sentence model only those of the last few days are needed.
    routes: Callable[[str], tuple[Route, ...]]


class KnownEntries:
    """The stored entries of the analysis window, with tonight's laid over them."""

    def __init__(self, run: Run, now: datetime, removed: Sequence[str] | None = None) -> None:
        """Leave out the `removed` channels: unless given, those that the catalog no longer has."""
        self._run = run
        self.now = now
        self.since = window_start(now, run.config)
        self._matcher = CachedMatcher(run.setup.domain_set.domains, run.caches, self.since)
        self.channels = dict(run.setup.catalog.channels)
        self._muter = build_muter(run.config.mute, run.today, names_of(self.channels))
        visited = run.past.channels_visited(self.since.date())
        self.removed = (
            [n for n in visited if n not in self.channels] if removed is None else removed
        )
        self._foreign = run.past.visits_to_other_sources(self.channels, self.since.date())
        stored = run.past.entries_between(self.since, now, without=self._foreign)
        # Entry id to story id, as earlier rounds left them.
        self.stories = stored.stories
        self.listed_before = run.past.listed_before(run.setup.domain_set.key, self.since.date())
        # Entries that no earlier round has recorded.
        self.new_ids: set[str] = set()
        self._entries: dict[str, dict[str, Entry]] = defaultdict(dict)
        self._routes: dict[str, _Routed] = {}
        # How many of tonight's entries --as-of has hidden.
        self.later_entries = 0
        # Older rounds may hold a channel's token in its links.
        environ = os.environ if run.world.environ is None else run.world.environ
        private = {n: found for n, c in self.channels.items() if (found := Secrets(c, environ))}
        left_out = set(self.removed)
        for entry in stored.entries.values():
            if entry.channel_id not in left_out:
                secrets = private.get(entry.channel_id)
                self.put(secrets.out_of_entry(entry) if secrets else entry)

    @property
    def router(self) -> Router:
        return self._matcher.router

    def put(self, entry: Entry) -> None:
        if entry.channel_id not in self.channels:
            visit = self._run.past.last_visit(entry.channel_id)
            unknown = Channel(entry.channel_id, entry.channel_id, "")
            self.channels[entry.channel_id] = visit.as_channel() if visit else unknown
        self._entries[entry.channel_id][entry.entry_id] = entry
        self._routes.pop(entry.channel_id, None)

    def add_matches(self, matches: Mapping[bytes, Match]) -> None:
        self._matcher.add(matches)

    def add_found(
        self, channel: Channel, found: Sequence[FoundEntry], backlog_urls: frozenset[str]
    ) -> list[Entry]:
        """Give what a channel served tonight its lasting ids, add it, and return it."""
        if self._run.request.as_of:
            visible = [item for item in found if not item.published or item.published <= self.now]
            self.later_entries += len(found) - len(visible)
            found = visible
        held, known, past = self._entries[channel.id], self.entries_of(channel.id), self._run.past
        answer = identify(channel.id, found, known, self.now, backlog_urls)
        older = past.entries_named([e.entry_id for e in answer if e.entry_id not in held])
        # A URL such as /latest may have stood for something else before the window began.
        earlier = [
            old for e in answer if (old := older.entries.get(e.entry_id)) and takes_over_url(old, e)
        ]
        # And after a relaunch, only its guid shows that we had an article before then.
        unknown = [e for e in answer if e.entry_id not in held and e.entry_id not in older.entries]
        if guids := [e.guid for e in unknown if e.guid]:
            with_guids = past.entries_with_guids(channel.id, guids).entries
            earlier += [old for name, old in sorted(with_guids.items()) if name not in held]
        if earlier:
            answer = identify(channel.id, found, earlier + known, self.now, backlog_urls)
            older = past.entries_named([e.entry_id for e in answer if e.entry_id not in held])
        for fresh in answer:
            stored = held.get(fresh.entry_id) or older.entries.get(fresh.entry_id)
            entry = updated(stored, fresh) if stored else fresh
            if stored is None:
                self.new_ids.add(entry.entry_id)
            elif fresh.entry_id not in held:
                if not self.since <= entry.published <= self.now:
                    continue
                self.stories[entry.entry_id] = older.stories[entry.entry_id]
            self.put(entry)
        return answer

    def observed_days(self, visits: Iterable[Visit]) -> dict[str, frozenset[date]]:
        """Return the days for which each channel's entries are known, tonight's visits included."""
        since, today = self.since.date(), self.now.date()
        days = self._run.past.observed_days(since, without=self._foreign)
        for visit in visits:
            if visit.span:
                days[visit.id].update(days_between(visit.span.first, visit.span.last, since))
        lost = lost_days(self._run.database)
        return {
            name: frozenset(day for day in days[name] - lost[name] if day <= today)
            for name in sorted(days.keys() - set(self.removed))
        }

    def entries_of(self, channel_id: str) -> list[Entry]:
        """Return them in an order that does not depend on how history.db was filled."""
        return [entry for _, entry in sorted(self._entries.get(channel_id, {}).items())]

    def entries(self) -> Iterator[Entry]:
        for channel_id in sorted(self._entries):
            yield from self.entries_of(channel_id)

    def routed(self, channel_id: str) -> _Routed:
        """Route a channel's entries by their words. Its record in the window is the prior."""
        if channel_id not in self._routes:
            channel, entries = self.channels[channel_id], self._entries[channel_id]
            matches = {
                name: self._matcher.match(entry, channel.language)
                for name, entry in entries.items()
            }
            record = (m for name, m in matches.items() if entries[name].published >= self.since)
            router = self.router
            prior = channel_prior(router, channel, record)
            routes = cache(lambda name: router.routes(matches[name], prior))
            self._routes[channel_id] = _Routed(matches, prior, routes)
        return self._routes[channel_id]

    def count_by_domain(
        self, channel_id: str, until: datetime, fresh_only: bool = False
    ) -> Counter[str]:
        """Count the channel's news in the lookback before `until`, by first domain."""
        oldest = until - timedelta(days=self._run.config.collection.lookback_days)
        routes = self.routed(channel_id).routes
        return Counter(
            routes(name)[0].domain_id
            for name, entry in self._entries[channel_id].items()
            if entry.published >= oldest
            and routes(name)
            and entry.date_source != "backlog"
            and not (fresh_only and self.stories.get(name) in self.listed_before)
            and not self.is_muted(entry)
        )

    def is_muted(self, entry: Entry) -> bool:
        return bool(self._muter.rules_hiding(entry))

    def save_caches(self) -> None:
        self._matcher.save()
