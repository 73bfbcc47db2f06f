"""The topics of a window, and the entries in which each occurs."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from tcx.analyze.arrays import Floats, Ints, count_distinct, distinct
from tcx.analyze.topics.columns import Reports, tabulate
from tcx.analyze.topics.naming import Judge
from tcx.analyze.topics.phrases import Corpus, Phrase, find_phrases, read_corpus
from tcx.analyze.topics.title_words import WordReader, clean_titles, key_of, known_names
from tcx.analyze.topics.topic import WEIGHTS, Kind, Topic
from tcx.model.entries import Observation, Window
from tcx.model.settings import AnalysisSettings
from tcx.model.word_lists import Vocabulary

# Turn the phrases that recur in titles into topics, one for each thing named.

# A part that occurs inside one longer phrase this often is no topic of its own.
_INSIDE_SHARE = 0.7
# A doubtful phrase can never be a signal with less.
_DOUBTFUL_MIN_STORIES = 4
_SPELLINGS_READ = 9


@dataclass(slots=True)
class _Candidate:
    phrase: Phrase
    kind: Kind
    starts: Ints
    known_label: str | None = None
    is_part: bool = False


def mine_topics(
    reports: Reports, vocabulary: Vocabulary, known: Mapping[str, str]
) -> Iterator[Topic]:
    """Two of them share a key when they are spellings of one thing."""
    window = reports.window
    titles = clean_titles([observation.entry for observation in window.observations], vocabulary)
    channels = [window.channels.get(channel_id) for channel_id in reports.channel_ids]
    german = np.array([bool(c and (c.language or "").startswith("de")) for c in channels], bool)
    corpus = read_corpus(
        titles, reports.domain >= 0, german[reports.channel], WordReader(vocabulary)
    )
    candidates = _candidates(corpus, reports, Judge(window, corpus, vocabulary), known)
    _mark_parts(candidates)
    for keys, candidate in candidates.items():
        if candidate.is_part or not len(candidate.starts):
            continue
        spelling = _spelling(corpus, candidate)
        label = candidate.known_label or spelling
        yield Topic(
            key=key_of(label) if candidate.known_label else _translated_key(keys, known),
            label=label,
            kind=candidate.kind,
            terms=list(dict.fromkeys((label, spelling))),
            rows=distinct(corpus.row[candidate.starts]),
        )


def _candidates(
    corpus: Corpus, reports: Reports, judge: Judge, known: Mapping[str, str]
) -> dict[tuple[str, ...], _Candidate]:
    candidates = {}
    for phrase in find_phrases(corpus, reports):
        starts = phrase.starts
        if label := known.get("".join(phrase.keys)):
            if phrase.keys[0].isascii() and len(phrase.keys) == 1:
                starts = starts[corpus.capital[starts]]  # Apple, and not apple
            candidates[tuple(phrase.keys)] = _Candidate(phrase, Kind.NAME, starts, label)
            continue
        kind = judge.kind(phrase)
        if kind and (kind is not Kind.DOUBTFUL or phrase.stories >= _DOUBTFUL_MIN_STORIES):
            candidates[tuple(phrase.keys)] = _Candidate(phrase, kind, starts)
    return candidates


def _mark_parts(candidates: dict[tuple[str, ...], _Candidate]) -> None:
    for keys, whole in candidates.items():
        for length in range(1, len(keys)):
            for start in range(len(keys) - length + 1):
                part = candidates.get(keys[start : start + length])
                if part is None or part.known_label:
                    continue
                if whole.phrase.stories < _INSIDE_SHARE * part.phrase.stories:
                    continue
                if WEIGHTS[whole.kind] or not WEIGHTS[part.kind]:
                    part.is_part = True
                if whole.kind is part.kind is Kind.NAME:
                    # "Altman" alone still means Sam Altman.
                    whole.starts = np.concatenate((whole.starts, part.starts))


def _translated_key(keys: tuple[str, ...], known: Mapping[str, str]) -> str:
    """So that 아이폰 Air is iPhone Air."""
    return "".join((key_of(known[keys[0]]) if keys[0] in known else keys[0], *keys[1:]))


def _spelling(corpus: Corpus, candidate: _Candidate) -> str:
    """The commonest one, taken from the middle of a sentence where there is one."""
    starts = candidate.phrase.starts
    telling = starts[corpus.case_matters[starts]]
    if len(telling):
        inner = telling[corpus.joined[telling]]
        starts = inner if len(inner) else telling
    length = len(candidate.phrase.keys)
    spellings = [corpus.text(start, length) for start in starts[-_SPELLINGS_READ:].tolist()]
    return max(dict.fromkeys(spellings), key=spellings.count)


# Bring the spellings and translations of one topic together under one label.

# A phrase is a concept's term if this many of its routed entries were matched by both.
_TERM_SHARE = 0.7
# A name is the concept itself, and not one case of it, if it makes up this much of it.
_NAME_SHARE = 0.6
# A phrase is a case of a concept if this many of its entries have the concept.
_CASE_SHARE = 0.85
_ENTRIES_READ = 12


def merge_variants(mined: Iterable[Topic], window: Window, known: Mapping[str, str]) -> list[Topic]:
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
            # The router has already judged where the words mean the concept, and where they don't.
            terms = topic.terms if whole >= needed else []
            return replace(
                topic, key=concept.key, kind=Kind.CONCEPT, terms=terms, rows=topic.rows[:0]
            )
        if topic.kind is Kind.WORD and whole >= needed and topic.key not in self._keywords:
            # A lexicon's general vocabulary, such as the domain's name in another language.
            return replace(topic, kind=Kind.DOUBTFUL)
        return topic

    def broader(self, topic: Topic, placed: Topic) -> Topic | None:
        """The concept of which an English phrase is one case, as bird flu is of animal diseases."""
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
        """The concept for which the phrase is a term, or a piece of one."""
        fitting = [self._concepts[label] for label, count in within.items() if count >= needed]
        concept = min(fitting, key=lambda found: (len(found.rows), found.key), default=None)
        if concept is None or topic.kind is not Kind.NAME:
            return concept
        is_most = len(topic.rows) >= _NAME_SHARE * len(concept.rows)
        return concept if is_most or topic.key == _initials(concept) else None


def _initials(concept: Topic) -> str:
    return "".join(word[0] for word in concept.label.replace("-", " ").split()).casefold()


def _united(group: list[Topic]) -> Topic:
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
    )


# After the first word of a domain's name, these only name the domain again.
_FIELD_WORDS = ("computing", "computer", "technology", "tech", "industry", "sector", "market")


class TopicIndex:
    def __init__(self, reports: Reports, topics: Sequence[Topic]) -> None:
        self.reports = reports
        self.topics = topics
        # Every mention: the topic's position in `topics`, and the row that holds it.
        self.topic: Ints = np.repeat(np.arange(len(topics)), [len(topic.rows) for topic in topics])
        self.row: Ints = np.concatenate([np.zeros(0, np.int64), *(topic.rows for topic in topics)])
        self.weight: Floats = np.array([topic.weight for topic in topics], dtype=float)

    def labels_of(self, entry_id: str) -> tuple[str, ...]:
        """The nameable topics in the entry's title, best first."""
        return self._labels.get(entry_id, ())

    @cached_property
    def focus(self) -> Floats:
        """Topic by domain: the share of the topic's entries that the domain holds."""
        size = len(self.topics)
        held = np.zeros((size, len(self.reports.window.domains)))
        mention, domain = np.nonzero(self.reports.in_domain[self.row])
        np.add.at(held, (self.topic[mention], domain), 1)
        return held / np.maximum(np.bincount(self.topic, minlength=size), 1)[:, None]

    @cached_property
    def _labels(self) -> dict[str, tuple[str, ...]]:
        publishers = count_distinct(self.topic, self.reports.publisher[self.row], len(self.topics))
        fitness = self.weight * self.focus.max(axis=1, initial=0) * np.log(math.e + publishers)
        labels: dict[int, list[str]] = defaultdict(list)
        for position in np.argsort(-fitness, kind="stable").tolist():
            topic = self.topics[position]
            if topic.nameable:
                for row in topic.rows.tolist():
                    labels[row].append(topic.label)
        observations = self.reports.window.observations
        return {observations[row].entry.entry_id: tuple(found) for row, found in labels.items()}


def index_topics(window: Window, vocabulary: Vocabulary, settings: AnalysisSettings) -> TopicIndex:
    reports = tabulate(window, settings.recent_days + settings.baseline_days)
    known = known_names(vocabulary)
    topics = merge_variants(mine_topics(reports, vocabulary, known), window, known)
    bare = _domain_name_keys(window)
    return TopicIndex(reports, [topic for topic in topics if topic.key not in bare])


def _domain_name_keys(window: Window) -> set[str]:
    """That a domain's entries are about the domain is no news."""
    names = [domain.name for domain in window.domains]
    halves = [half for name in names for half in name.replace(" and ", "&").split("&")]
    fields = [
        f"{word} {tail}" for half in halves for word in half.split()[:1] for tail in _FIELD_WORDS
    ]
    return {key_of(name) for name in names + halves + fields}
