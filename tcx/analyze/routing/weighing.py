"""From the terms found for a domain to its score."""

from collections.abc import Collection, Iterable
from operator import itemgetter

from tcx.model.lexicon import AMBIGUOUS, DECISIVE, SUGGESTIVE, DomainEvidence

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
