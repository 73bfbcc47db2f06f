"""Route an entry to up to three domains by the terms in its title and summary."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cached_property

from tcx.analyze.routing.vocabulary import (
    EXCLUDED,
    NEUTRAL,
    Meaning,
    lexicon_terms,
    search_terms,
    user_terms,
)
from tcx.analyze.routing.weighing import Found, decide, off_topic_penalty, weigh
from tcx.model.domains import Domain
from tcx.model.entries import Route
from tcx.model.lexicon import Lexicons, Match
from tcx.text.matching import TermMatcher
from tcx.version import __version__

# Raise it with any change to matching or weighing, so that cached matches are dropped.
_METHOD_REVISION = 1
# An entry says what it is about early; further on come asides and boilerplate.
_SUMMARY_CHARACTERS = 600

# By domain id (None for off-topic subjects), then by term.
_Findings = dict[str | None, dict[str, Found]]


class Router:
    def __init__(self, domains: Sequence[Domain], lexicons: Lexicons) -> None:
        self.domains = tuple(domains)
        self._lexicons = lexicons
        self._by_id = {domain.id: domain for domain in domains}
        self._by_keyword = frozenset(domain.id for domain in domains if domain.keywords)
        self._tolerated = {
            domain.id: lexicons.by_stem[domain.lexicon].tolerates if domain.lexicon else ()
            for domain in domains
        }
        described = [(d.id, d.lexicon, d.keywords, d.exclude) for d in domains]
        inputs = (__version__, _METHOD_REVISION, described, lexicons.digest or lexicons)
        self.fingerprint = hashlib.sha256(ascii(inputs).encode()).hexdigest()[:16]

    # Built on first use: a run whose matches are all cached needs neither.
    @cached_property
    def _lexicon_matcher(self) -> TermMatcher[Meaning]:
        return TermMatcher(lexicon_terms(self.domains, self._lexicons))

    # Apart from the lexicons, so that no longer phrase of theirs hides a user's term.
    @cached_property
    def _user_matcher(self) -> TermMatcher[Meaning]:
        return TermMatcher(user_terms(self.domains), literal=True)

    def match(self, title: str, summary: str, language: str | None) -> Match:
        """The evidence for each domain, from the text alone."""
        findings, excluded = self._find(title, summary, language)
        off_topic = findings.pop(None, None)
        weighed = []
        for domain_id, found in findings.items():
            if domain_id is None or domain_id in excluded:
                continue
            penalty = self._penalty(domain_id, found, off_topic) if off_topic else 0.0
            if evidence := weigh(domain_id, found.values(), penalty):
                weighed.append(evidence)
        weighed.sort(key=lambda evidence: -evidence[1])
        return tuple(weighed)

    def routes(self, match: Match, prior: Mapping[str, float] | None = None) -> tuple[Route, ...]:
        """Up to three domains, best first. `prior` comes from `channel_prior`."""
        return decide(match, prior or {}, self._by_keyword) if match else ()

    def terms(self, domain_id: str, limit: int, language: str | None = None) -> tuple[str, ...]:
        """The domain's strongest search terms. Its keywords come first, even beyond `limit`."""
        return search_terms(self._by_id[domain_id], self._lexicons, limit, language)

    def _find(
        self, title: str, summary: str, language: str | None
    ) -> tuple[_Findings, set[str | None]]:
        findings: _Findings = {}
        excluded = set()
        # Some channels open the summary with the title, which is no further evidence.
        summary = summary.removeprefix(title)
        for matcher, rest in (
            (self._user_matcher, summary),
            (self._lexicon_matcher, summary[:_SUMMARY_CHARACTERS]),
        ):
            for text, in_title in ((title, True), (rest, False)):
                seen: set[tuple[str | None, int]] = set()
                for meaning, words, start, _ in matcher.find(text, language):
                    domain_id, weight, label, term = meaning
                    if weight == EXCLUDED:
                        excluded.add(domain_id)
                    elif weight != NEUTRAL and (domain_id, start) not in seen:
                        seen.add((domain_id, start))
                        found = findings.setdefault(domain_id, {})
                        if term not in found:
                            found[term] = Found(weight, words, in_title, label)
                        else:
                            found[term] = Found(*found[term][:4], True)
        return findings, excluded

    def _penalty(self, domain_id: str, own: dict[str, Found], off_topic: dict[str, Found]) -> float:
        tolerated = self._tolerated[domain_id]
        return off_topic_penalty(
            found
            for term, found in off_topic.items()
            if term not in own and found.topic not in tolerated
        )
