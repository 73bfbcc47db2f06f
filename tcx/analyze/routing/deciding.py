"""From the domains' scores to an entry's routes."""

from collections.abc import Mapping

from tcx.analyze.routing.weighing import IN_TITLE, THRESHOLD
from tcx.model.entries import Route
from tcx.model.lexicon import DECISIVE, SUGGESTIVE, DomainEvidence, Match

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
