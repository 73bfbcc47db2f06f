"""Build the router, and match each entry's text against it once."""

import hashlib
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache

from tcx.analyze.routing import Router
from tcx.collect.visit import ReadContext
from tcx.inputs.shipped_words import load_lexicons, load_spellings
from tcx.model.domains import Domain
from tcx.model.entries import ChannelMemory, Entry, FoundEntry, Reading
from tcx.model.word_lists import Match
from tcx.store.history.caches import Caches

_SEARCH_TERMS = 6


@lru_cache(maxsize=4)
def build_router(domains: tuple[Domain, ...]) -> Router:
    has_terms = any(domain.keywords or domain.exclude for domain in domains)
    return Router(domains, load_lexicons(domains), load_spellings() if has_terms else None)


def search_queries(router: Router) -> dict[str, tuple[str, ...]]:
    """Return what API channels search for, by domain id."""
    return {domain.id: router.terms(domain.id, _SEARCH_TERMS, "en") for domain in router.domains}


def match_new_entries(
    router: Router, reading: Reading, before: ChannelMemory | None, language: str | None
) -> dict[bytes, Match]:
    """Match what the last visit did not see. Fetch workers do this, to share out the work."""
    seen = {(entry.title, entry.summary) for entry in before.entries} if before else ()
    return {
        _digest(entry, language): router.match(entry.title, entry.summary, language)
        for entry in reading.entries
        if (entry.title, entry.summary) not in seen
    }


def headline_queries(router: Router) -> dict[str, tuple[str, ...]]:
    """Return the same as a headline would put it: "AI", "LLM", "robot". Single words come early."""
    queries = {}
    for domain in router.domains:
        known = {term.lower() for term in router.terms(domain.id, sys.maxsize, "en")}
        terms = router.terms(domain.id, _SEARCH_TERMS, "en")
        short = list(
            dict.fromkeys(t if t in domain.keywords else _shortest(t, known) for t in terms)
        )
        given = max(1, len(domain.keywords))
        # A phrase costs a request of its own, and two letters may stand for much else.
        rest = sorted(short[given:], key=lambda term: not term.isalnum() or len(term) < 3)
        queries[domain.id] = (*short[:given], *rest)
    return queries


def with_queries(context: ReadContext, router: Router) -> ReadContext:
    """Return the context with what its API channels search for."""
    return replace(
        context, queries=search_queries(router), headline_queries=headline_queries(router)
    )


def _shortest(term: str, known: set[str]) -> str:
    """Return the term's initials or the start of one of its words, if the lexicon knows that."""
    words = re.findall(r"\w+", term.lower())
    stems = [word[:end] for word in words for end in range(min(len(word), 5), len(word) + 1)]
    choices = ["".join(word[0] for word in words), *stems]
    return next((choice for choice in choices if choice in known), term.lower())


class CachedMatcher:
    """Matches entries against the lexicons. Results since `since` are kept in history.db."""

    def __init__(self, domains: Sequence[Domain], caches: Caches, since: datetime) -> None:
        self.router = build_router(tuple(domains))
        self._caches, self._since = caches, since
        self._by_day = caches.matches(self.router.fingerprint, since.date())
        self._by_text = {key: m for day in self._by_day.values() for key, m in day.items()}
        self._changed_days: set[date] = set()

    def add(self, matches: Mapping[bytes, Match]) -> None:
        """Take over the result of `match_new_entries`."""
        self._by_text.update(matches)

    def match(self, entry: Entry, language: str | None) -> Match:
        key = _digest(entry, language)
        match = self._by_text.get(key)
        if match is None:
            match = self._by_text[key] = self.router.match(entry.title, entry.summary, language)
        day = entry.published.date()
        if entry.published >= self._since and key not in self._by_day.setdefault(day, {}):
            self._by_day[day][key] = match
            self._changed_days.add(day)
        return match

    def save(self) -> None:
        changed = {day: self._by_day[day] for day in sorted(self._changed_days)}
        self._caches.save_matches(self.router.fingerprint, changed)


def _digest(entry: Entry | FoundEntry, language: str | None) -> bytes:
    text = f"{language}\n{entry.title}\n{entry.summary}".encode(errors="replace")
    return hashlib.blake2b(text, digest_size=10).digest()
