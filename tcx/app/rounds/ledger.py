"""The entries that a round works with: the stored window, and tonight's answers laid over it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from tcx.analyze.widening import widen_domains
from tcx.app.matching import Text
from tcx.app.rounds.routing import Routes, Routing
from tcx.app.rounds.run import Run, window_start
from tcx.collect.identity import identify, takes_over_url, updated
from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.entries import Entry, FoundEntry


class Ledger:
    def __init__(self, run: Run, domains: Sequence[Domain], now: datetime) -> None:
        self._run = run
        self.now = now
        self.since = window_start(now, run.config)
        self.routing = Routing(domains, run.caches, self.since)
        stored = run.past.entries_between(self.since, now)
        self.stories = stored.stories
        self.listed_before = run.past.listed_before(run.setup.domain_set.key, self.since.date())
        self.channels = dict(run.setup.catalog.channels)
        # Entries that no earlier round has recorded.
        self.new_ids: set[str] = set()
        self._entries: dict[str, dict[str, Entry]] = defaultdict(dict)
        self._routes: dict[str, Routes] = {}
        # How many of tonight's entries --as-of has hidden.
        self.later_entries = 0
        foreign = run.past.entries_of_other_sites(self.channels, self.since.date())
        for name, entry in stored.entries.items():
            if name not in foreign:
                self.put(entry)

    def put(self, entry: Entry) -> None:
        if entry.channel_id not in self.channels:
            visit = self._run.past.last_visit(entry.channel_id)
            unknown = Channel(entry.channel_id, entry.channel_id, "")
            self.channels[entry.channel_id] = visit.as_channel() if visit else unknown
        self._entries[entry.channel_id][entry.entry_id] = entry
        self._routes.pop(entry.channel_id, None)

    def add_answer(
        self, channel: Channel, found: Sequence[FoundEntry], backlog_urls: frozenset[str]
    ) -> list[Entry]:
        """Returns the answer's entries as the channel gave them tonight."""
        if self._run.request.as_of:
            visible = [item for item in found if not item.published or item.published <= self.now]
            self.later_entries += len(found) - len(visible)
            found = visible
        held, known, past = self._entries[channel.id], self.entries_of(channel.id), self._run.past
        answer = identify(channel.id, found, known, self.now, backlog_urls)
        older = past.entries_named([e.entry_id for e in answer if e.entry_id not in held])
        # A URL such as /latest may have stood for something else before the window began.
        if reused := [
            old for e in answer if (old := older.entries.get(e.entry_id)) and takes_over_url(old, e)
        ]:
            answer = identify(channel.id, found, known + reused, self.now, backlog_urls)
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

    def entries_of(self, channel_id: str) -> list[Entry]:
        """In an order that does not depend on how history.db was filled."""
        return [entry for _, entry in sorted(self._entries.get(channel_id, {}).items())]

    def entries(self) -> Iterator[Entry]:
        for channel_id in sorted(self._entries):
            yield from self.entries_of(channel_id)

    def unrouted_texts(self) -> Iterator[Text]:
        for channel_id in sorted(self._entries.keys() - self._routes.keys()):
            language = self.channels[channel_id].language
            yield from ((e.title, e.summary, language) for e in self._entries[channel_id].values())

    def routes_of(self, channel_id: str) -> Routes:
        if channel_id not in self._routes:
            entries = self._entries[channel_id].values()
            self._routes[channel_id] = self.routing.route(self.channels[channel_id], entries)
        return self._routes[channel_id]

    def yield_of(self, channel_id: str, until: datetime, fresh_only: bool = False) -> Counter[str]:
        """The channel's news in the lookback before `until`, by first domain."""
        oldest = until - timedelta(days=self._run.config.collection.lookback_days)
        routes = self.routes_of(channel_id)
        return Counter(
            routes[name][0].domain_id
            for name, entry in self._entries[channel_id].items()
            if routes[name]
            and entry.published >= oldest
            and entry.date_source != "backlog"
            and not (fresh_only and self.stories.get(name) in self.listed_before)
        )

    def widen(self) -> None:
        """Give unknown bare names the terms that occur with them in what has been collected."""
        domains = self.routing.router.domains
        if any(domain.widen for domain in domains):
            widened = widen_domains(
                domains, [e for e in self.entries() if e.published >= self.since]
            )
            if tuple(widened) != domains:
                self.routing.save()
                self.routing = Routing(widened, self._run.caches, self.since)
                self._routes.clear()
