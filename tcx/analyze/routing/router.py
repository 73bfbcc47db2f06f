"""Route an entry to up to three domains by the terms in its title and summary."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import itemgetter

from tcx.analyze.routing.deciding import decide, first_domain
from tcx.analyze.routing.vocabulary import (
    EXCLUDED,
    NEUTRAL,
    Meaning,
    lexicon_terms,
    search_terms,
    user_terms,
)
from tcx.analyze.routing.weighing import (
    IN_SUMMARY,
    IN_TITLE,
    REPEAT_SHARE,
    Found,
    off_topic_penalty,
    weigh,
)
from tcx.model.domains import Domain
from tcx.model.entries import Route
from tcx.model.lexicon import Lexicon, Lexicons, Match
from tcx.text.matching import PlainHit, TermMatcher
from tcx.version import __version__

# Raise it with any change to matching or weighing, so that cached matches are dropped.
_METHOD_REVISION = 4
# An entry says what it is about early; further on come asides and boilerplate.
_SUMMARY_CHARACTERS = 600

# By domain id (None for off-topic subjects), then by term.
_Findings = dict[str | None, dict[str, Found]]
# Stands among a domain's terms when one of its `exclude` terms was found. No term is empty.
_EXCLUSION = ""


class Router:
    def __init__(self, domains: Sequence[Domain], lexicons: Lexicons) -> None:
        self.domains = tuple(domains)
        self._lexicons = lexicons
        self._by_id = {domain.id: domain for domain in domains}
        self._by_keyword = frozenset(domain.id for domain in domains if domain.keywords)
        self._has_user_terms = any(domain.keywords or domain.exclude for domain in domains)
        own = {d.id: lexicons.by_stem[d.lexicon] if d.lexicon else Lexicon(()) for d in domains}
        self._tolerated = {domain_id: lexicon.tolerates for domain_id, lexicon in own.items()}
        self._cross_cutting = frozenset(
            key for key, lexicon in own.items() if lexicon.cross_cutting
        )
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
        summary = _without_title(summary, title)
        findings: _Findings = {}
        if self._has_user_terms:
            _note(findings, self._user_matcher.find_each((title, summary), language, nested=True))
        opening = summary[:_SUMMARY_CHARACTERS]
        _note(findings, self._lexicon_matcher.find_each((title, opening), language))
        if not findings:
            return ()
        off_topic = findings.pop(None, None)
        weighed = []
        for domain_id, found in findings.items():
            if domain_id is None or _EXCLUSION in found:
                continue
            penalty = self._penalty(domain_id, found, off_topic) if off_topic else 0.0
            if evidence := weigh(domain_id, found.values(), penalty):
                weighed.append(evidence)
        if len(weighed) > 1:
            weighed.sort(key=itemgetter(1), reverse=True)
        return tuple(weighed)

    def routes(self, match: Match, prior: Mapping[str, float] | None = None) -> tuple[Route, ...]:
        """Up to three domains, best first. `prior` comes from `channel_prior`."""
        if not match:
            return ()
        return decide(
            match, prior or {}, by_keyword=self._by_keyword, cross_cutting=self._cross_cutting
        )

    def first_domain(self, match: Match) -> str | None:
        """Where the text alone would be routed first."""
        return first_domain(match, self._cross_cutting) if match else None

    def terms(self, domain_id: str, limit: int, language: str | None = None) -> tuple[str, ...]:
        """The domain's strongest search terms. Its keywords come first, even beyond `limit`."""
        return search_terms(self._by_id[domain_id], self._lexicons, limit, language)

    def _penalty(self, domain_id: str, own: dict[str, Found], off_topic: dict[str, Found]) -> float:
        tolerated = self._tolerated[domain_id]
        return off_topic_penalty(
            found
            for term, found in off_topic.items()
            if term not in own and found[-1] not in tolerated
        )


def _without_title(summary: str, title: str) -> str:
    """Summaries may open with the title, or close with "The post TITLE appeared first on SITE"."""
    return summary.removeprefix(title).partition(f"The post {title[:20]}")[0]


def _note(findings: _Findings, hits_by_part: list[list[PlainHit[Meaning]]]) -> None:
    """Add the hits of a title and its summary. One place counts once for a domain."""
    counted = set()
    hidden_from = hidden_until = 0
    in_title, in_summary = hits_by_part
    for hits, values in ((in_title, IN_TITLE), (in_summary, IN_SUMMARY)):
        for (domain_id, weight, label, term), words, start, end in hits:
            if weight == NEUTRAL:
                # Also hides a term that runs on from it, as "chip firms" in "blue chip firms".
                hidden_from, hidden_until = start, end
                continue
            if hidden_from < start < hidden_until:
                continue
            found = findings.get(domain_id)
            if found is None:
                found = findings[domain_id] = {}
            if weight == EXCLUDED:
                found[_EXCLUSION] = (0.0, weight, words, False, None)
            elif (domain_id, start) not in counted:
                counted.add((domain_id, start))
                earlier = found.get(term)
                if earlier is None:
                    found[term] = (values[weight], weight, words, values is IN_TITLE, label)
                else:
                    found[term] = _repeated(earlier)


def _repeated(found: Found) -> Found:
    _, weight, words, in_title, label = found
    once = (IN_TITLE if in_title else IN_SUMMARY)[weight]
    return once + REPEAT_SHARE * IN_TITLE[weight], weight, words, in_title, label
