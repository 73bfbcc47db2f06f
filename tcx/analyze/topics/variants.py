"""Bring the spellings and translations of one topic together under one label."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from tcx.analyze.topics.arrays import distinct
from tcx.analyze.topics.topic import Kind, Topic
from tcx.analyze.topics.words import key_of
from tcx.model.entries import Observation

# A phrase is a concept's term if this many of its routed entries were matched by both.
_TERM_SHARE = 0.7
# A name is the concept itself, and not one case of it, if it makes up this much of it.
_NAME_SHARE = 0.6
_ENTRIES_READ = 12


def merge_variants(mined: Iterable[Topic], observations: Sequence[Observation]) -> list[Topic]:
    concepts = _concepts(observations)
    groups: dict[str, list[Topic]] = defaultdict(list)
    for concept in concepts.values():
        groups[concept.key].append(concept)
    term_keys = _TermKeys()
    for topic in sorted(mined, key=lambda topic: (-topic.weight, -len(topic.rows), topic.key)):
        meant = None
        if topic.key not in groups:
            meant = _concept_meant(topic, concepts, observations, term_keys)
        groups[meant.key if meant else topic.key].append(topic)
    return [_united(group) for _, group in sorted(groups.items())]


class _TermKeys(dict[str, str]):
    def __missing__(self, term: str) -> str:
        self[term] = key_of(term)
        return self[term]


def _concepts(observations: Sequence[Observation]) -> dict[str, Topic]:
    rows: dict[str, list[int]] = defaultdict(list)
    for row, observation in enumerate(observations):
        for route in observation.routes:
            for label in route.title_concepts:
                rows[label].append(row)
    return {
        label: Topic(key_of(label), label, Kind.CONCEPT, [label], distinct(np.array(found)))
        for label, found in sorted(rows.items())
    }


def _concept_meant(
    topic: Topic,
    concepts: dict[str, Topic],
    observations: Sequence[Observation],
    term_keys: _TermKeys,
) -> Topic | None:
    """The concept for which the phrase is a term, or a piece of one."""
    rows = topic.rows[:: len(topic.rows) // _ENTRIES_READ + 1].tolist()
    routed = [observations[row].routes for row in rows if observations[row].routes]
    matched = [
        route.title_concepts
        for routes in routed
        for route in routes
        if route.title_concepts and any(topic.key in term_keys[term] for term in route.terms)
    ]
    if not matched:
        return None
    counts = Counter(label for labels in matched for label in labels)
    label = min(counts, key=lambda label: (-counts[label], len(concepts[label].rows), label))
    concept = concepts[label]
    if counts[label] < _TERM_SHARE * len(routed):
        return None
    if topic.kind is Kind.NAME and len(topic.rows) < _NAME_SHARE * len(concept.rows):
        return None
    # The router has already judged where the words mean the concept, and where they don't.
    topic.rows = topic.rows[:0]
    return concept


def _united(group: list[Topic]) -> Topic:
    lead = group[0]
    if len(group) == 1:
        return lead
    is_name = any(topic.kind is Kind.NAME and topic.key == lead.key for topic in group)
    return Topic(
        key=lead.key,
        label=lead.label,
        kind=Kind.NAME if is_name else lead.kind,
        terms=list(dict.fromkeys(term for topic in group for term in topic.terms)),
        rows=distinct(np.concatenate([topic.rows for topic in group])),
    )
