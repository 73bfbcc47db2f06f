"""How relevant each paper of a pool is to a question, from 0 to 100."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from tcx.research.language import cues
from tcx.research.language.abbreviations import defined_abbreviations, is_short_form, singular_short
from tcx.research.language.words import terms
from tcx.research.literature.paper import Paper
from tcx.research.meaning import Meaning
from tcx.research.reading.topic import ReadingTopic, WantedConcept

# What a concept earns when its words stand together, all occur, or only some do.
_TOGETHER, _SCATTERED, _IN_PART = 1.0, 0.7, 0.55
_SYNONYM = 0.9
# In the abstract once, and more often.
_MENTIONED, _DISCUSSED = 0.65, 0.85
NAMED_FROM = 0.44

_BY_CONCEPTS, _BY_LIKENESS, _BY_DESIGN = 0.62, 0.26, 0.12
_EXAMPLES = 15
_MAIN = 3
# Likeness and design count in full only for a paper that has this much of the question.
_ON_TOPIC = 0.35
# The cosines between a question and a title that count as none of it, and as all.
_UNRELATED_TO_SAME = (0.2, 0.8)


@dataclass(frozen=True, slots=True)
class Scored:
    paper: Paper
    relevance: int
    # For each of the topic's concepts, from 0 to 1.
    matches: tuple[float, ...]
    # Breaks ties.
    exact: float
    # Whether it has each of the main concepts whole, and its title speaks of one.
    is_central: bool


@dataclass(frozen=True, slots=True)
class _Text:
    terms: tuple[str, ...]
    distinct: frozenset[str]
    line: str


def score_papers(topic: ReadingTopic, papers: Sequence[Paper], meaning: Meaning) -> list[Scored]:
    """In their order."""
    if not papers:
        return []
    texts = [(_text(p.title), _text(" . ".join([p.abstract, *p.keywords]))) for p in papers]
    holders = Counter(term for title, rest in texts for term in title.distinct | rest.distinct)
    concepts = [_with_abbreviations(concept, papers) for concept in topic.concepts]
    matches = np.array([_matches(concept, texts, holders) for concept in concepts], dtype=float).T
    weights = np.array([concept.weight for concept in topic.concepts])
    coverage = matches @ weights / weights.sum()
    # With no abstract, a title cannot be expected to name everything.
    coverage = np.where([bool(p.abstract) for p in papers], coverage, coverage**0.8)
    titles = [paper.title for paper in papers]
    # Where they share a language, words rank papers at least as well as meaning does.
    if not topic.is_english and (cosines := meaning.cosines(titles, [topic.question])) is not None:
        coverage = np.maximum(coverage, np.interp(cosines[:, 0], _UNRELATED_TO_SAME, (0, 1)))
    design = np.array([_design(topic, paper) for paper in papers])
    likeness = _likeness(texts, coverage * (1 + design / 2))
    extra = (_BY_LIKENESS * likeness + _BY_DESIGN * design) * np.minimum(coverage / _ON_TOPIC, 1)
    totals = 100 * (_BY_CONCEPTS * coverage + extra)
    return [
        Scored(
            paper, round(total), tuple(row), total, _is_central(concepts[: len(topic.main)], text)
        )
        for paper, total, row, text in zip(
            papers, totals.tolist(), matches.tolist(), texts, strict=True
        )
    ]


def _is_central(concepts: Sequence[WantedConcept], texts: tuple[_Text, _Text]) -> bool:
    """A part of a concept will not do here: "symptoms" is not "ADHD symptoms"."""
    title, rest = texts
    forms = [[_text(one).distinct for one in (*c.names, *c.synonyms)] for c in concepts[:_MAIN]]
    in_title = any(form & title.distinct for own in forms for form in own)
    whole = title.distinct | rest.distinct
    return in_title and all(any(form <= whole for form in own) for own in forms)


def _with_abbreviations(concept: WantedConcept, papers: Sequence[Paper]) -> WantedConcept:
    """Add the long forms that the papers give for the concept's abbreviations."""
    more = []
    for name in concept.names:
        for short in filter(is_short_form, name.split()):
            texts = (f"{paper.title}. {paper.abstract}" for paper in papers)
            defining = (defined_abbreviations(text) for text in texts if f"({short}" in text)
            longs = Counter(filter(None, (one.get(singular_short(short)) for one in defining)))
            more += [name.replace(short, long) for long, _ in longs.most_common(1)]
    return replace(concept, synonyms=(*concept.synonyms, *more))


@lru_cache(maxsize=50_000)
def _text(text: str) -> _Text:
    own = tuple(terms(text))
    return _Text(own, frozenset(own), f" {' '.join(own)} ")


def _matches(
    concept: WantedConcept, texts: Sequence[tuple[_Text, _Text]], holders: Counter[str]
) -> list[float]:
    wordings = [(_text(name), 1.0) for name in concept.names]
    wordings += [(_text(synonym), _SYNONYM) for synonym in concept.synonyms]
    best = [0.0] * len(texts)
    for wording, worth in wordings:
        rarity = {term: log(2 + len(texts) / (5 + holders[term])) for term in wording.terms}
        for number, (title, rest) in enumerate(texts):
            mentions = (
                min(map(rest.terms.count, rarity), default=0)
                if rest.distinct & wording.distinct
                else 0
            )
            in_rest = _fit(wording, rest, rarity) * (_DISCUSSED if mentions > 1 else _MENTIONED)
            best[number] = max(best[number], worth * max(_fit(wording, title, rarity), in_rest))
    return best


def _fit(wording: _Text, text: _Text, rarity: dict[str, float]) -> float:
    if not (shared := wording.distinct & text.distinct):
        return 0.0
    if shared == wording.distinct:
        return _TOGETHER if wording.line in text.line else _SCATTERED
    return _IN_PART * sum(rarity[term] for term in sorted(shared)) / sum(rarity.values())


def _design(topic: ReadingTopic, paper: Paper) -> float:
    """A question about an effect is answered best by studies that have a comparison."""
    if not topic.asks_for_an_effect:
        return 0.5
    text = f"{paper.title} {paper.abstract}"
    if cues.CONTROLLED.search(text):
        return 1.0
    return 0.5 if cues.STUDY.search(text) or not paper.abstract else 0.0


def _likeness(texts: Sequence[tuple[_Text, _Text]], promise: np.ndarray) -> np.ndarray:
    """To the most promising papers, which brings in their words for the same things."""
    documents = [(*title.terms, *title.terms, *rest.terms, "") for title, rest in texts]
    vectors = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(documents)
    examples = np.argsort(-promise, kind="stable")[:_EXAMPLES]
    shares = promise[examples] ** 2
    if len(texts) < 3 or not shares.any():
        return np.asarray(np.minimum(promise, 1))
    likeness = np.asarray(vectors @ (vectors[examples].T @ shares)).ravel()
    # An example is not to be credited with its likeness to itself.
    likeness[examples] -= shares
    totals = np.full(len(texts), shares.sum())
    totals[examples] -= shares
    likeness = np.clip(likeness, 0, None) / np.maximum(totals, 1e-9)
    return np.asarray(likeness / max(likeness.max(), 1e-9))
