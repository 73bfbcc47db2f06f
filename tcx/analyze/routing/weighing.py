"""From the terms found for a domain to a score, and from scores to routes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tcx.model.entries import Route
from tcx.model.lexicon import AMBIGUOUS, DECISIVE, SUGGESTIVE, DomainEvidence, Match

# The weight of a user's own keyword, which routes wherever it stands.
KEYWORD = 4
# The score at which an entry is routed.
THRESHOLD = 1.0

_IN_TITLE = {AMBIGUOUS: 0.35, SUGGESTIVE: 0.75, DECISIVE: 1.3, KEYWORD: 2.0}
_IN_SUMMARY = {AMBIGUOUS: 0.2, SUGGESTIVE: 0.4, DECISIVE: 0.7, KEYWORD: THRESHOLD}
# What a term adds when the text has it again.
_REPEAT_SHARE = 0.25
# Each further term adds less, so that a long summary does not outweigh a title.
_DECAY = 0.88
_AMBIGUOUS_ONLY_CAP = 0.8
_OFF_TOPIC_SHARE = 0.7
_MAX_TERMS = 6
_MAX_ROUTES = 3
# A second or third domain needs this share of the best one's score.
_RUNNER_UP_SHARE = 0.4
# What a channel wholly given to a domain adds to an entry that has a term of it.
_PRIOR_LIFT = 0.7
_SUMMARY_ONLY_CONFIDENCE = 0.65


class Found(NamedTuple):
    """One term, in one entry."""

    weight: int
    words: str
    in_title: bool
    # The label of its concept, if that is a specific one.
    topic: str | None
    repeated: bool = False

    @property
    def value(self) -> float:
        value = (_IN_TITLE if self.in_title else _IN_SUMMARY)[self.weight]
        return value + self.repeated * _REPEAT_SHARE * _IN_TITLE[self.weight]


def off_topic_penalty(found: Iterable[Found]) -> float:
    values = sorted((term.value for term in found), reverse=True)
    return _OFF_TOPIC_SHARE * sum(value * _DECAY**rank for rank, value in enumerate(values))


def weigh(domain_id: str, found: Iterable[Found], penalty: float) -> DomainEvidence | None:
    """None when the off-topic penalty leaves nothing."""
    ranked = sorted(((term.value, term) for term in found), reverse=True, key=lambda pair: pair[0])
    score = title_score = 0.0
    share, heaviest = 1.0, AMBIGUOUS
    topics: dict[str, None] = {}
    for value, term in ranked:
        score += value * share
        heaviest = max(heaviest, term.weight)
        if term.in_title:
            title_score += _IN_TITLE[term.weight] * share
            if term.topic:
                topics[term.topic] = None
        share *= _DECAY
    if heaviest == AMBIGUOUS:
        score = min(score, _AMBIGUOUS_ONLY_CAP)
    score -= penalty
    if heaviest == KEYWORD:
        score = max(score, THRESHOLD)
    if score <= 0:
        return None
    words = tuple(dict.fromkeys([term.words for _, term in ranked[:_MAX_TERMS]]))
    return domain_id, round(score, 3), round(min(title_score, score), 3), words, tuple(topics)


def decide(
    match: Match, prior: Mapping[str, float], by_keyword: frozenset[str]
) -> tuple[Route, ...]:
    """`by_keyword` names the domains with users' keywords, which a stronger domain never hides."""
    passing = []
    for evidence in match:
        domain_id, score = evidence[:2]
        lifted = score + _PRIOR_LIFT * prior.get(domain_id, 0.0)
        if lifted >= THRESHOLD:
            passing.append((lifted, evidence))
    if not passing:
        return ()
    passing.sort(key=lambda pair: -pair[0])
    best = passing[0][0]
    return tuple(
        Route(domain_id, _confidence(score, title_score, best), words, topics)
        for score, (domain_id, _, title_score, words, topics) in passing
        if score >= _RUNNER_UP_SHARE * best
        or title_score >= _IN_TITLE[DECISIVE]
        or domain_id in by_keyword
    )[:_MAX_ROUTES]


def _confidence(score: float, title_score: float, best: float) -> float:
    """Rises with the score, the title's part in it, and the domain's standing among the others."""
    strength = 1 - 0.6**score
    titled = min(1.0, title_score / _IN_TITLE[DECISIVE])
    placement = _SUMMARY_ONLY_CONFIDENCE + (1 - _SUMMARY_ONLY_CONFIDENCE) * titled
    return float(round((0.2 + 0.8 * strength) * placement * (score / best) ** 0.25, 3))
