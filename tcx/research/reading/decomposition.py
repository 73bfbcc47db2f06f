"""The parts of a question, from its own words and from the papers that were listed."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tcx.research.language import cues
from tcx.research.language.phrases import NounPhrase, is_wording, noun_phrases
from tcx.research.language.tagging import tag_sentence
from tcx.research.language.word_lists import fields_in
from tcx.research.language.words import terms
from tcx.research.literature.paper import Paper
from tcx.research.reading.stored import Decomposition
from tcx.research.reading.topic import ReadingTopic

_ADJUSTED = re.compile(r"\b(?:adjust|control|account)(?:ed|l?ing|led) for ([^.;:()]{3,120})")
_MOST = 5


def decompose(topic: ReadingTopic, least_relevance: int) -> Decomposition:
    frame, (subject, *others) = topic.frame, topic.main
    outcomes = frame.outcomes if frame else ()
    wanted = "; ".join(concept.name for concept in topic.main[:3])
    return Decomposition(
        domain=next(iter(fields_in(topic.question)), ""),
        summary=topic.question,
        key_concepts=tuple(name for concept in topic.main for name in concept.names),
        sub_questions=(
            *(f"What is known about {subject.name} in relation to {o.name}?" for o in others[:3]),
            f"Which methods have been used to study {subject.name}?",
            f"Where do findings on {subject.name} disagree?",
        ),
        population=_text(frame.population if frame else None),
        exposure_intervention=subject.name if topic.asks_for_an_effect else "",
        comparison=_text(frame.comparison if frame else None),
        outcome=", ".join(outcome.text for outcome in outcomes),
        inclusion_criteria=f"Papers of any year that cover: {wanted}.",
        exclusion_criteria=f"Duplicates, notices, and any relevance under {least_relevance}.",
    )


def completed(own: Decomposition, papers: Sequence[Paper], sparse: Sequence[str]) -> Decomposition:
    """These are known only once papers are: nothing else could vouch for them."""
    adjusted = (found[1] for paper in papers for found in _ADJUSTED.finditer(paper.abstract))
    disputes = (cues.sentence_with(cues.DISPUTED, paper.abstract, own.summary) for paper in papers)
    found = {
        "mesh_terms": _commonest(term for paper in papers for term in paper.mesh_terms),
        "confounders": _commonest(p.text for said in adjusted for p in _phrases(said)),
        "known_controversies": tuple(filter(None, disputes))[:3],
        "sparse_areas": tuple(sparse),
        "suggested_journals": _commonest(paper.venue for paper in papers),
    }
    return own.model_copy(update=found)


def themes(topic: ReadingTopic, papers: Sequence[Paper]) -> tuple[str, ...]:
    """What several titles name, beyond the question itself."""
    asked = set(terms(topic.question))
    phrases = {
        phrase.key: phrase.text
        for paper in reversed(papers)
        for phrase in _phrases(paper.title)
        if len(phrase.key) > 1 and not phrase.key <= asked
    }
    titles = [set(terms(paper.title)) for paper in papers]
    counts = Counter({key: sum(key <= title for title in titles) for key in phrases})
    chosen: list[frozenset[str]] = []
    for key, count in counts.most_common():
        is_design = cues.STUDY.search(phrases[key]) or cues.REVIEW.search(phrases[key])
        if count > 1 and not is_design and all(len(key & other) < 2 for other in chosen):
            chosen.append(key)
    return tuple(phrases[key] for key in chosen[:_MOST])


def _phrases(text: str) -> list[NounPhrase]:
    return [
        p for p in noun_phrases(tag_sentence(text)) if " " not in p.text or not is_wording(p.text)
    ]


def _text(phrase: NounPhrase | None) -> str:
    return phrase.text if phrase else ""


def _commonest(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name, _ in Counter(filter(None, names)).most_common(_MOST))
