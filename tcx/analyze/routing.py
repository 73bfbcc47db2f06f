"""Route an entry to up to three domains by the terms in its title and summary."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.entries import Route
from tcx.model.word_lists import (
    AMBIGUOUS,
    DECISIVE,
    SUGGESTIVE,
    Concept,
    DomainEvidence,
    Lexicon,
    Lexicons,
    Match,
)
from tcx.text.term_matching import PlainHit, TermMatcher, key_of, spell
from tcx.version import __version__

# From the terms found for a domain to its score.

# The weight of a user's own keyword, which routes wherever it stands.
KEYWORD = 4
# The score at which an entry is routed.
THRESHOLD = 1.0

# What one term is worth, by weight.
IN_TITLE = {AMBIGUOUS: 0.4, SUGGESTIVE: 0.85, DECISIVE: 1.4, KEYWORD: 2.0}
IN_SUMMARY = {AMBIGUOUS: 0.22, SUGGESTIVE: 0.48, DECISIVE: 0.8, KEYWORD: THRESHOLD}
# The share of its title value that a term adds when the text has it again.
REPEAT_SHARE = 0.22
# Each further term adds less, so that a long summary does not outweigh a title.
_DECAY = 0.88
# Ambiguous terms with no heavier one beside them must be many to route.
_AMBIGUOUS_ONLY_SHARE = 0.7
_OFF_TOPIC_SHARE = 0.7
_MAX_TERMS = 6

# One term in one entry: its value, its weight, the words as written, whether they are in the
# title, and the label of its concept if that is a specific one. A plain tuple, for speed.
Found = tuple[float, int, str, bool, str | None]

_value = itemgetter(0)


def off_topic_penalty(found: Iterable[Found]) -> float:
    values = sorted(map(_value, found), reverse=True)
    return _OFF_TOPIC_SHARE * float(sum(value * _DECAY**rank for rank, value in enumerate(values)))


def weigh(domain_id: str, found: Collection[Found], penalty: float) -> DomainEvidence | None:
    """None when the off-topic penalty leaves nothing."""
    score = title_score = 0.0
    share, heaviest = 1.0, AMBIGUOUS
    terms: list[str] = []
    topics: list[str] = []
    if len(found) > 1:
        found = sorted(found, key=_value, reverse=True)
    for value, weight, words, in_title, topic in found:
        score += value * share
        if weight > heaviest:
            heaviest = weight
        if in_title:
            title_score += IN_TITLE[weight] * share
            if topic and topic not in topics:
                topics.append(topic)
        if words not in terms:
            terms.append(words)
        share *= _DECAY
    if heaviest == AMBIGUOUS:
        score *= _AMBIGUOUS_ONLY_SHARE
        title_score *= _AMBIGUOUS_ONLY_SHARE
    score -= penalty
    if heaviest == KEYWORD:
        score = max(score, THRESHOLD)
    elif score <= 0:
        return None
    return domain_id, score, min(title_score, score), tuple(terms[:_MAX_TERMS]), tuple(topics)


# From the domains' scores to an entry's routes.

_MAX_ROUTES = 3
# A second or third domain needs this share of the best one's score.
_RUNNER_UP_SHARE = 0.4
# What a channel wholly given to a domain adds to an entry that has a term of it.
_PRIOR_LIFT = 0.7
# How much of its score a cross-cutting domain is ranked by, beside a field that the title names.
_CROSS_CUTTING_SHARE = 0.5
_SUMMARY_ONLY_CONFIDENCE = 0.65
# A title that names a specific topic is surer than one with the domain's general words.
_TOPIC_BONUS = 0.25

_Scored = tuple[float, DomainEvidence]


def decide(
    match: Match,
    prior: Mapping[str, float],
    *,
    by_keyword: frozenset[str],
    cross_cutting: frozenset[str],
) -> tuple[Route, ...]:
    """`by_keyword` names the domains with users' keywords, which a stronger one never hides."""
    passing = _passing(match, prior, cross_cutting)
    if not passing:
        return ()
    best = passing[0][0]
    routes = []
    ceiling = 1.0
    for score, (domain_id, _, title_score, words, topics) in passing:
        decisive_title = title_score >= IN_TITLE[DECISIVE]
        if decisive_title or score >= _RUNNER_UP_SHARE * best or domain_id in by_keyword:
            ceiling = min(ceiling, _confidence(score, title_score, best, bool(topics)))
            routes.append(Route(domain_id, ceiling, words, topics))
    return tuple(routes[:_MAX_ROUTES])


def first_domain(match: Match, cross_cutting: frozenset[str]) -> str | None:
    """The domain of the first route that `decide` gives without a prior."""
    passing = _passing(match, {}, cross_cutting)
    return passing[0][1][0] if passing else None


def _passing(
    match: Match, prior: Mapping[str, float], cross_cutting: frozenset[str]
) -> list[_Scored]:
    passing: list[_Scored] = []
    for evidence in match:
        score = evidence[1] + _PRIOR_LIFT * prior.get(evidence[0], 0.0)
        if score >= THRESHOLD:
            passing.append((score, evidence))
    return _ranked(passing, cross_cutting) if len(passing) > 1 else passing


def _ranked(passing: list[_Scored], cross_cutting: frozenset[str]) -> list[_Scored]:
    applied = any(
        evidence[0] not in cross_cutting and evidence[2] >= IN_TITLE[SUGGESTIVE]
        for _, evidence in passing
    )

    def rank(scored: _Scored) -> float:
        score, evidence = scored
        return score * _CROSS_CUTTING_SHARE if applied and evidence[0] in cross_cutting else score

    return sorted(passing, key=rank, reverse=True)


def _confidence(score: float, title_score: float, best: float, names_topic: bool) -> float:
    """Rises with the score, the title's part in it, and the domain's standing among the others."""
    strength = 0.2 + 0.8 * (1 - 0.6 ** (score + names_topic * _TOPIC_BONUS))
    titled = min(1.0, title_score / IN_TITLE[DECISIVE])
    placement = _SUMMARY_ONLY_CONFIDENCE + (1 - _SUMMARY_ONLY_CONFIDENCE) * titled
    return float(round(strength * placement * min(1.0, score / best) ** 0.4, 3))


# Every term that a set of domains listens for, with what it means.

# Weights of terms that are no evidence for a domain.
NEUTRAL = 0
EXCLUDED = -1
_LONGEST_ACRONYM = 5


class Meaning(NamedTuple):
    # None for a term of the shared lists.
    domain_id: str | None
    weight: int
    # The label of a specific concept, or of an off-topic subject.
    label: str | None
    # The same for all of a term's inflections, so that they count once.
    term: str


Term = tuple[str, str | None, Meaning]


def lexicon_terms(domains: Sequence[Domain], lexicons: Lexicons) -> Iterator[Term]:
    for domain in domains:
        for concept in concepts_of(domain, lexicons):
            label = concept.label if concept.specific else None
            yield from _forms(concept, domain.id, concept.weight, label)
    for concept in lexicons.off_topic:
        yield from _forms(concept, None, concept.weight, concept.label)
    for concept in lexicons.neutral:
        yield from _forms(concept, None, NEUTRAL, None)


def user_terms(domains: Sequence[Domain]) -> Iterator[Term]:
    for domain in domains:
        for weight, terms in ((KEYWORD, domain.keywords), (EXCLUDED, domain.exclude)):
            for term in terms:
                yield _case_of_acronyms(term), None, Meaning(domain.id, weight, None, term.lower())


def concepts_of(domain: Domain, lexicons: Lexicons) -> tuple[Concept, ...]:
    return lexicons.by_stem[domain.lexicon].concepts if domain.lexicon else ()


def search_terms(
    domain: Domain, lexicons: Lexicons, limit: int, language: str | None
) -> tuple[str, ...]:
    """The keywords, then the first form of each concept, then the second, and so on."""
    wanted = language[:2].lower() if language else "en"
    concepts = [concept for concept in concepts_of(domain, lexicons) if concept.weight > AMBIGUOUS]
    if not any(wanted in concept.forms for concept in concepts):
        wanted = "en"
    ranked = sorted(
        (-concept.weight, position, order, form)
        for order, concept in enumerate(concepts)
        for position, form in enumerate(concept.forms.get(wanted, ()))
        if "*" not in form
    )
    keywords = _distinct(domain.keywords)
    return _distinct([*keywords, *(form for *_, form in ranked)])[: max(limit, len(keywords))]


def _forms(
    concept: Concept, domain_id: str | None, weight: int, label: str | None
) -> Iterator[Term]:
    for language, forms in concept.forms.items():
        for form in forms:
            yield form, language, Meaning(domain_id, weight, label, form)


def _case_of_acronyms(term: str) -> str:
    """People capitalise keywords freely; only in a short acronym is it meant."""
    return " ".join(
        word if word.isupper() and 1 < len(word) <= _LONGEST_ACRONYM else word.lower()
        for word in term.split()
    )


def _distinct(terms: Iterable[str]) -> tuple[str, ...]:
    by_key: dict[str, str] = {}
    for term in terms:
        by_key.setdefault(key_of(spell(term)), term)
    return tuple(by_key.values())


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


# How far a channel specialises in each domain.

# A record is read as if it had this many more entries on nothing, so a short one says little.
_CAUTION_ENTRIES = 6
# General news gives a big domain up to the first share; at the second a channel is a specialist.
_GENERAL_SHARE = 0.15
_SPECIALIST_SHARE = 0.55
_TAGGED_PRIOR = 0.9


def channel_prior(
    router: Router, channel: Channel, matches: Iterable[Match]
) -> Mapping[str, float]:
    """Domain id to 0..1, from the channel's tags and the matches of all its entries.

    Pass the empty matches too: they are what tells a general channel from a specialist.
    """
    routed = Counter(map(router.first_domain, matches))
    entries = routed.total()
    tags = {tag.casefold() for tag in channel.domains}
    prior = {}
    for domain in router.domains:
        share = routed[domain.id] / (entries + _CAUTION_ENTRIES)
        strength = min(1.0, (share - _GENERAL_SHARE) / (_SPECIALIST_SHARE - _GENERAL_SHARE))
        if domain.id.casefold() in tags or (domain.lexicon or domain.id).casefold() in tags:
            # A channel with many tags is a specialist in none of them.
            strength = max(strength, _TAGGED_PRIOR / len(tags) ** 0.5)
        if strength > 0:
            prior[domain.id] = round(strength, 3)
    return prior
