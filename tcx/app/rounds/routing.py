"""Route a channel's entries, matching each text against the lexicons only once."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import partial

from tcx.analyze.routing import channel_prior
from tcx.app.fetching.crew import Crew
from tcx.app.matching import Text, build_router, match_texts, text_key
from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.entries import Entry, Route
from tcx.model.word_lists import Match
from tcx.store.history.caches import Caches, MatchesByDay

Routes = dict[str, tuple[Route, ...]]

_PART_TEXTS = 1500


class Routing:
    def __init__(self, domains: Sequence[Domain], caches: Caches, since: datetime) -> None:
        self.router = build_router(tuple(domains))
        self._caches, self._since = caches, since
        self._by_day = caches.matches(self.router.fingerprint, since.date())
        self._matches = {key: m for day in self._by_day.values() for key, m in day.items()}
        self._grown: set[date] = set()
        self._awaited: list[tuple[list[bytes], Callable[[], list[Match]]]] = []

    def route(self, channel: Channel, entries: Collection[Entry]) -> Routes:
        """By entry id. The channel's record within the window is the prior."""
        while self._awaited:
            keys, matched = self._awaited.pop()
            self._matches.update(zip(keys, matched(), strict=True))
        matches = [(entry, self._match(entry, channel.language)) for entry in entries]
        record = (match for entry, match in matches if entry.published >= self._since)
        prior = channel_prior(self.router, channel, record)
        return {entry.entry_id: self.router.routes(match, prior) for entry, match in matches}

    def adopt(self, matches: Mapping[bytes, Match]) -> None:
        """Take matches that were made while fetching."""
        self._matches.update(matches)

    def match_aside(self, texts: Iterable[Text], crew: Crew) -> None:
        """Have the workers match whichever of the texts are new, ready for the next `route`."""
        new = {key: text for text in texts if (key := text_key(*text)) not in self._matches}
        keys, work = list(new), partial(match_texts, self.router.domains)
        for start in range(0, len(keys), _PART_TEXTS):
            part = keys[start : start + _PART_TEXTS]
            self._awaited.append((part, crew.aside(work, [new[key] for key in part])))

    def save(self) -> None:
        grown: MatchesByDay = {day: self._by_day[day] for day in sorted(self._grown)}
        self._caches.save_matches(self.router.fingerprint, grown)

    def _match(self, entry: Entry, language: str | None) -> Match:
        key = text_key(entry.title, entry.summary, language)
        match = self._matches.get(key)
        if match is None:
            match = self._matches[key] = self.router.match(entry.title, entry.summary, language)
        if entry.published >= self._since:
            day = entry.published.date()
            if key not in self._by_day.setdefault(day, {}):
                self._by_day[day][key] = match
                self._grown.add(day)
        return match
