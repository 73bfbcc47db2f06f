"""Route an entry to up to three domains by the terms in its title and summary.

Routing has two steps. `Router.match` weighs the terms of a text; it depends on the text alone, so
its result can be cached. `Router.routes` adds what the channel specialises in (`channel_prior`)
and picks the domains. With a sentence model, `routing_by_meaning` has the last word, and
`subjects` has it for a domain without a lexicon.
"""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter, itemgetter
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
from tcx.text.spellings import Spellings
from tcx.text.term_matching import Hit, TermMatcher, as_keyword, key_of, spell
from tcx.version import __version__

# Raise it with any change to matching or weighing, so that cached matches are dropped.
_METHOD_REVISION = 6
# An entry says what it is about early; further on come asides and boilerplate.
_SUMMARY_CHARACTERS = 600

# Weights beside the lexicons' own. A user's keyword routes wherever it stands, a neutral phrase
# hides the terms inside it, and an excluded term rules its domain out.
_KEYWORD, _NEUTRAL, _EXCLUDED = 4, 0, -1
# The score at which an entry is routed.
THRESHOLD = 1.0
# What one term adds to the score, by weight.
_IN_TITLE = {AMBIGUOUS: 0.4, SUGGESTIVE: 0.85, DECISIVE: 1.4, _KEYWORD: 2.0}
_IN_SUMMARY = {AMBIGUOUS: 0.22, SUGGESTIVE: 0.48, DECISIVE: 0.8, _KEYWORD: THRESHOLD}
# The share of its title value that a term adds when the text has it again.
_REPEAT_SHARE = 0.22
# Each further term adds less, so that a long summary does not outweigh a title.
_DECAY = 0.88
# Ambiguous terms with no heavier one beside them must be many to route.
_AMBIGUOUS_ONLY_SHARE = 0.7
_OFF_TOPIC_SHARE = 0.7
_MAX_TERMS = 6

MAX_ROUTES = 3
# A second or third domain needs this share of the best one's score.
_RUNNER_UP_SHARE = 0.4
# How much of its score a cross-cutting domain is ranked by, beside a field that the title names.
_CROSS_CUTTING_SHARE = 0.5
_SUMMARY_ONLY_CONFIDENCE = 0.65
# A title that names a specific topic is surer than one with the domain's general words.
_TOPIC_BONUS = 0.25

# What a channel wholly given to a domain adds to an entry that has a term of it.
PRIOR_LIFT = 0.7
# A channel counts as having this many more unrouted entries, so a short feed says little.
_CAUTION_ENTRIES = 6
# General news gives a big domain up to the first share; at the second a channel is a specialist.
_GENERAL_SHARE = 0.15
_SPECIALIST_SHARE = 0.55
_TAGGED_PRIOR = 0.9


class _Meaning(NamedTuple):
    """What a term stands for."""

    # None for a term of the shared off-topic and neutral lists.
    domain_id: str | None
    weight: int
    # The label of a specific concept, or of an off-topic subject.
    label: str | None
    # The same for all of a term's inflections, so that they count once.
    term: str


class _Found(NamedTuple):
    """One term in one entry."""

    value: float
    weight: int
    # As the text has them.
    words: str
    in_title: bool
    label: str | None


# The arguments of a TermMatcher: the term, its language and its meaning.
_Term = tuple[str, str | None, _Meaning]
# By domain id (None for off-topic subjects), then by term.
_FoundTerms = defaultdict[str | None, dict[str, _Found]]


class Router:
    """Routes texts to one set of domains."""

    def __init__(
        self, domains: Sequence[Domain], lexicons: Lexicons, spellings: Spellings | None = None
    ) -> None:
        """With `spellings`, the user's terms match in their other spellings too."""
        self.domains = tuple(domains)
        self.lexicons = lexicons
        self._by_id = {domain.id: domain for domain in domains}
        self.lexicon_of = {
            domain.id: lexicons.by_stem[domain.lexicon] if domain.lexicon else Lexicon(())
            for domain in domains
        }
        concepts = (concept for own in self.lexicon_of.values() for concept in own.concepts)
        self.themes = frozenset(concept.label for concept in concepts if concept.theme)
        self._user_terms = [
            (form, None, _Meaning(domain.id, weight, None, term.lower()))
            for domain in domains
            for weight, own in ((_KEYWORD, domain.keywords), (_EXCLUDED, domain.exclude))
            for term in map(as_keyword, own)
            for form in (spellings.of(term) if spellings else (term,))
        ]
        described = [(d.id, d.lexicon) for d in domains], self._user_terms
        inputs = (__version__, _METHOD_REVISION, described, lexicons.digest or lexicons)
        # Two routers with one fingerprint give the same matches.
        self.fingerprint = hashlib.sha256(ascii(inputs).encode()).hexdigest()[:16]

    def match(self, title: str, summary: str, language: str | None) -> Match:
        """Return the evidence for each domain, strongest first, from the text alone."""
        summary = _without_title(summary, title)
        found: _FoundTerms = defaultdict(dict)
        if self._user_terms:
            _add_hits(found, *self._user_matcher.find_each((title, summary), language, nested=True))
        opening = summary[:_SUMMARY_CHARACTERS]
        _add_hits(found, *self._lexicon_matcher.find_each((title, opening), language))
        off_topic = found.pop(None, {})
        weighed = [
            _weigh(domain_id, terms.values(), self._penalty(domain_id, terms, off_topic))
            for domain_id, terms in found.items()
            if domain_id is not None
        ]
        return tuple(sorted(filter(None, weighed), key=itemgetter(1), reverse=True))

    def routes(self, match: Match, prior: Mapping[str, float] | None = None) -> tuple[Route, ...]:
        """Return up to three domains, best first. `prior` comes from `channel_prior`."""
        if not match:
            return ()
        passing = self._passing(match, prior or {})
        routes = []
        confidence = 1.0
        for score, (domain_id, _, title_score, words, topics, _) in passing:
            best = passing[0][0]
            if (
                score >= _RUNNER_UP_SHARE * best
                or title_score >= _IN_TITLE[DECISIVE]
                # A stronger domain never hides one that has a user's keywords.
                or self._by_id[domain_id].keywords
            ):
                confidence = min(confidence, _confidence(score, title_score, best, bool(topics)))
                routes.append(Route(domain_id, confidence, words, topics))
        return tuple(routes[:MAX_ROUTES])

    def first_domain(self, match: Match) -> str | None:
        """Return the domain to which the text alone would be routed first."""
        passing = match and self._passing(match, {})
        return passing[0][1][0] if passing else None

    def terms(self, domain_id: str, limit: int, language: str | None = None) -> tuple[str, ...]:
        """Return the domain's strongest search terms.

        Its keywords come first, even beyond `limit`. The first form of each concept follows, then
        the second, and so on.
        """
        wanted = language[:2].lower() if language else "en"
        concepts = [c for c in self.lexicon_of[domain_id].concepts if c.weight > AMBIGUOUS]
        if not any(wanted in concept.forms for concept in concepts):
            wanted = "en"
        ranked = sorted(
            (-concept.weight, position, order, form)
            for order, concept in enumerate(concepts)
            for position, form in enumerate(concept.forms.get(wanted, ()))
            if "*" not in form
        )
        keywords = _distinct(self._by_id[domain_id].keywords)
        return _distinct([*keywords, *(form for *_, form in ranked)])[: max(limit, len(keywords))]

    # Built on first use: a run whose matches are all cached needs neither matcher.
    @cached_property
    def _lexicon_matcher(self) -> TermMatcher[_Meaning]:
        terms: list[_Term] = []
        for domain_id, lexicon in self.lexicon_of.items():
            for concept in lexicon.concepts:
                label = concept.label if concept.specific else None
                terms += _concept_terms(concept, domain_id, concept.weight, label)
        for concept in self.lexicons.off_topic:
            terms += _concept_terms(concept, None, concept.weight, concept.label)
        for concept in self.lexicons.neutral:
            terms += _concept_terms(concept, None, _NEUTRAL, None)
        return TermMatcher(terms)

    # Apart from the lexicons, so that no longer phrase of theirs hides a user's term.
    @cached_property
    def _user_matcher(self) -> TermMatcher[_Meaning]:
        return TermMatcher(self._user_terms, literal=True)

    def _penalty(
        self, domain_id: str, own: Mapping[str, _Found], off_topic: Mapping[str, _Found]
    ) -> float:
        """Return what the off-topic terms take from the domain's score."""
        tolerated = self.lexicon_of[domain_id].tolerates
        values = [
            found.value
            for term, found in off_topic.items()
            if term not in own and found.label not in tolerated
        ]
        values.sort(reverse=True)
        return _OFF_TOPIC_SHARE * sum(value * _DECAY**rank for rank, value in enumerate(values))

    def _passing(
        self, match: Match, prior: Mapping[str, float]
    ) -> list[tuple[float, DomainEvidence]]:
        """Return the domains that reach the threshold, best first, each with its final score."""
        passing = []
        names_a_field = False
        for evidence in match:
            domain_id, score, title_score = evidence[:3]
            score += PRIOR_LIFT * prior.get(domain_id, 0.0)
            if score >= THRESHOLD:
                passing.append((score, evidence))
                if not self.lexicon_of[domain_id].cross_cutting:
                    names_a_field |= title_score >= _IN_TITLE[SUGGESTIVE]

        def rank(scored: tuple[float, DomainEvidence]) -> float:
            score, (domain_id, *_) = scored
            gives_way = names_a_field and self.lexicon_of[domain_id].cross_cutting
            return score * _CROSS_CUTTING_SHARE if gives_way else score

        return sorted(passing, key=rank, reverse=True) if len(passing) > 1 else passing


def channel_prior(
    router: Router, channel: Channel, matches: Iterable[Match]
) -> Mapping[str, float]:
    """Return how far the channel specialises in each domain, from 0 to 1.

    It goes by the channel's tags and the matches of all its entries. Pass the empty matches too:
    they are what tells a general channel from a specialist.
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


def _without_title(summary: str, title: str) -> str:
    """Drop a title that opens the summary, and a closing "The post TITLE appeared first on"."""
    return summary.removeprefix(title).partition(f"The post {title[:20]}")[0]


def _add_hits(
    found: _FoundTerms, title_hits: list[Hit[_Meaning]], summary_hits: list[Hit[_Meaning]]
) -> None:
    """Add the hits to `found`. One place in the text counts once for a domain."""
    counted = set()
    hidden_from = hidden_until = 0
    for hits, in_title in ((title_hits, True), (summary_hits, False)):
        neutral = [hit.start for hit in hits if hit.payload.weight == _NEUTRAL]
        for (domain_id, weight, label, term), words, start, end in hits:
            if weight == _NEUTRAL:
                # Also hides a term that runs on from it, as "chip firms" in "blue chip firms".
                hidden_from, hidden_until = start, end
            # A term with a star is inside a neutral word that it matches: cyber* in Cybertruck.
            elif hidden_from < start < hidden_until or (start in neutral and "*" in term):
                continue
            elif weight == _EXCLUDED:
                # Under a key that no term has, so that no later hit replaces it.
                found[domain_id][""] = _Found(0.0, weight, words, in_title, None)
            elif (domain_id, start) not in counted:
                counted.add((domain_id, start))
                terms = found[domain_id]
                if first := terms.get(term):
                    bonus = _REPEAT_SHARE * _IN_TITLE[first.weight]
                    terms[term] = first._replace(value=_value(first.weight, first.in_title) + bonus)
                else:
                    terms[term] = _Found(_value(weight, in_title), weight, words, in_title, label)


def _value(weight: int, in_title: bool) -> float:
    return (_IN_TITLE if in_title else _IN_SUMMARY)[weight]


def _weigh(domain_id: str, terms: Iterable[_Found], penalty: float) -> DomainEvidence | None:
    """Add up a domain's terms. Return None if the penalty leaves nothing."""
    ranked = sorted(terms, key=attrgetter("value"), reverse=True)
    weights = {found.weight for found in ranked}
    if _EXCLUDED in weights:
        return domain_id, -math.inf, 0.0, (), (), 0.0
    score = title_score = 0.0
    share = 1.0
    for found in ranked:
        score += found.value * share
        if found.in_title:
            title_score += _IN_TITLE[found.weight] * share
        share *= _DECAY
    if weights == {AMBIGUOUS}:
        score *= _AMBIGUOUS_ONLY_SHARE
        title_score *= _AMBIGUOUS_ONLY_SHARE
    score -= penalty
    if _KEYWORD in weights:
        score = max(score, THRESHOLD)
    elif score <= 0:
        return None
    words = tuple({found.words: None for found in ranked})
    topics = tuple({found.label: None for found in ranked if found.in_title and found.label})
    return domain_id, score, min(title_score, score), words[:_MAX_TERMS], topics, penalty


def _confidence(score: float, title_score: float, best: float, names_topic: bool) -> float:
    """Return 0 to 1, rising with the score, the title's part in it and its share of the best."""
    strength = 0.2 + 0.8 * (1 - 0.6 ** (score + names_topic * _TOPIC_BONUS))
    titled = min(1.0, title_score / _IN_TITLE[DECISIVE])
    placement = _SUMMARY_ONLY_CONFIDENCE + (1 - _SUMMARY_ONLY_CONFIDENCE) * titled
    return float(round(strength * placement * min(1.0, score / best) ** 0.4, 3))


def _concept_terms(
    concept: Concept, domain_id: str | None, weight: int, label: str | None
) -> Iterator[_Term]:
    for language, forms in concept.forms.items():
        for form in forms:
            yield form, language, _Meaning(domain_id, weight, label, form)


def _distinct(terms: Iterable[str]) -> tuple[str, ...]:
    """Keep the first of the terms that match the same text."""
    by_key: dict[str, str] = {}
    for term in terms:
        by_key.setdefault(key_of(spell(term)), term)
    return tuple(by_key.values())
