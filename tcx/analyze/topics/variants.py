"""Bring the spellings and translations of one topic together under one label."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from tcx.analyze.arrays import distinct
from tcx.analyze.topics.title_words import key_of
from tcx.analyze.topics.topic import Kind, Topic
from tcx.model.entries import Observation, Window

# A phrase is a concept's term if this many of its routed entries were matched by both.
_TERM_SHARE = 0.7
# A name is the concept itself, and not one case of it, if it makes up this much of it.
_NAME_SHARE = 0.6
# A phrase is a case of a concept if this many of its entries have the concept.
_CASE_SHARE = 0.85
_ENTRIES_READ = 12


def merge_variants(mined: Iterable[Topic], window: Window, known: Mapping[str, str]) -> list[Topic]:
    """Return the window's lexicon concepts and the mined topics, one for each thing named."""
    concepts = _concepts(window.observations)
    groups: dict[str, list[Topic]] = defaultdict(list)
    for concept in concepts.values():
        if label := known.get(concept.key):
            concept.key, concept.label, concept.terms = key_of(label), label, [label]
        groups[concept.key].append(concept)
    lexicon = _LexiconView(window, concepts)
    for topic in sorted(mined, key=lambda topic: (-topic.weight, -len(topic.rows), topic.key)):
        placed = topic if topic.key in groups else lexicon.place(topic)
        groups[placed.key].append(placed)
        if concept_of_case := lexicon.broader(topic, placed):
            concept_of_case.narrower += (topic,)
    return [_united(group) for _, group in sorted(groups.items())]


def _concepts(observations: Sequence[Observation]) -> dict[str, Topic]:
    """Return a topic for each lexicon concept that routing found in a title, by label."""
    rows: dict[str, list[int]] = defaultdict(list)
    for row, observation in enumerate(observations):
        for route in observation.routes:
            for label in route.title_concepts:
                rows[label].append(row)
    return {
        label: Topic(key_of(label), label, Kind.CONCEPT, [label], distinct(np.array(found)))
        for label, found in sorted(rows.items())
    }


class _LexiconView:
    """What the routes tell of the lexicons: which words are terms, and of which concept."""

    def __init__(self, window: Window, concepts: Mapping[str, Topic]) -> None:
        self._observations = window.observations
        self._channels = window.channels
        self._concepts = concepts
        self._key_of = cache(key_of)
        self._keywords = {key_of(word) for domain in window.domains for word in domain.keywords}
        self._has_concept = np.zeros(len(window.observations), dtype=bool)
        for concept in concepts.values():
            self._has_concept[concept.rows] = True

    def place(self, topic: Topic) -> Topic:
        """Return the topic, as a spelling of a concept or as doubtful if the lexicons show that."""
        with_concept = np.count_nonzero(self._has_concept[topic.rows])
        if topic.kind is not Kind.WORD and 2 * with_concept < len(topic.rows):
            return topic
        rows = topic.rows[:: len(topic.rows) // _ENTRIES_READ + 1].tolist()
        routed = [routes for row in rows if (routes := self._observations[row].routes)]
        within: Counter[str] = Counter()
        whole = 0
        for route in (route for routes in routed for route in routes):
            terms = [term for term in map(self._key_of, route.terms) if topic.key in term]
            if terms:
                within.update(route.title_concepts)
                whole += topic.key in terms
        needed = _TERM_SHARE * len(routed)
        if concept := self._concept_meant(topic, within, needed):
            # The router has already decided where the words mean the concept, and where they don't.
            terms = topic.terms if whole >= needed else []
            return replace(
                topic, key=concept.key, kind=Kind.CONCEPT, terms=terms, rows=topic.rows[:0]
            )
        if topic.kind is Kind.WORD and whole >= needed and topic.key not in self._keywords:
            # A lexicon's general vocabulary, such as the domain's name in another language.
            return replace(topic, kind=Kind.DOUBTFUL)
        return topic

    def broader(self, topic: Topic, placed: Topic) -> Topic | None:
        """Return the concept of which an English phrase is a case: animal diseases for bird flu."""
        is_term = placed.kind is Kind.CONCEPT and bool(placed.terms)
        if not (is_term or topic.kind is Kind.PHRASE) or not topic.label.isascii():
            return None
        if not len(topic.rows) or self._has_concept[topic.rows].mean() < _CASE_SHARE:
            return None
        sample = self._observations[topic.rows[len(topic.rows) // 2]]
        channel = self._channels.get(sample.entry.channel_id)
        if channel and not (channel.language or "en").startswith("en"):
            return None
        for route in sample.routes:
            if any(self._key_of(term) in topic.key for term in route.terms):
                for concept in map(self._concepts.__getitem__, route.title_concepts):
                    is_other = topic.key not in concept.key and topic.key != _initials(concept)
                    if is_other and np.isin(topic.rows, concept.rows).mean() >= _CASE_SHARE:
                        return concept
        return None

    def _concept_meant(self, topic: Topic, within: Counter[str], needed: float) -> Topic | None:
        """Return the concept for which the phrase is a term, or a piece of one."""
        fitting = [self._concepts[label] for label, count in within.items() if count >= needed]
        concept = min(fitting, key=lambda found: (len(found.rows), found.key), default=None)
        if concept is None or topic.kind is not Kind.NAME:
            return concept
        is_most = len(topic.rows) >= _NAME_SHARE * len(concept.rows)
        return concept if is_most or topic.key == _initials(concept) else None


def _initials(concept: Topic) -> str:
    return "".join(word[0] for word in concept.label.replace("-", " ").split()).casefold()


def _united(group: list[Topic]) -> Topic:
    """Merge topics that share a key into the first."""
    lead = group[0]
    if len(group) == 1:
        return lead
    is_name = any(topic.kind is Kind.NAME and topic.key == lead.key for topic in group)
    terms: dict[str, str] = {}
    for term in (term for topic in group for term in topic.terms):
        terms.setdefault(term.casefold(), term)
    return Topic(
        key=lead.key,
        label=lead.label,
        kind=Kind.NAME if is_name else lead.kind,
        terms=list(terms.values()),
        rows=distinct(np.concatenate([topic.rows for topic in group])),
        narrower=() if is_name else lead.narrower,
        short_key=lead.short_key,
    )
