"""A question as the concepts that a relevant paper would name."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tcx.errors import InputError
from tcx.research.language.frame import Frame, read_frame
from tcx.research.language.phrases import NounPhrase, is_wording, noun_phrases
from tcx.research.language.tagging import is_english, tag_sentence
from tcx.research.language.word_lists import has_listed_stem, is_listed, other_wordings
from tcx.research.language.words import terms
from tcx.text.sentences import sentences
from tcx.text.words import one_line

_LONGEST = 1000
_SUBJECT, _OUTCOME, _POPULATION, _OTHER, _SETTING, _WORDING = 1.6, 1.1, 0.9, 0.8, 0.5, 0.2
_ASKS_FOR_AN_EFFECT = re.compile(
    r"\b(?:effect(?:s|ive|iveness)?|impacts?|efficacy)\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class WantedConcept:
    # Any of these will do, as in "reminders, defaults or feedback".
    names: tuple[str, ...]
    weight: float
    synonyms: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return " or ".join(self.names)


@dataclass(frozen=True, slots=True)
class ReadingTopic:
    question: str
    # The subject first, and then by weight.
    concepts: tuple[WantedConcept, ...]
    frame: Frame | None
    asks_for_an_effect: bool
    # Those that a model wrote with the question.
    queries: tuple[str, ...] = ()
    # Of its concepts. Papers are taken to be in English.
    is_english: bool = True

    @property
    def main(self) -> tuple[WantedConcept, ...]:
        """Without the words in which any research is discussed."""
        return tuple(c for c in self.concepts if c.weight > _WORDING) or self.concepts


def read_topic(question: str) -> ReadingTopic:
    question = one_line(question)
    fix = 'ask one thing, as in "Do heat pumps lower energy bills in cold climates?"'
    if len(question) > _LONGEST:
        raise InputError(f"The question has {len(question):,} characters.", fix)
    if not is_english(question) and (written := re.findall(r"\w{2,}", question)):
        concepts = [WantedConcept((word,), _OTHER) for word in written]
        return ReadingTopic(question, tuple(concepts), None, False, is_english=False)
    if (frame := read_frame(question)) is None:
        raise InputError(f"The question names no subject: {question!r}.", fix)
    concepts = []
    for group in _groups(question):
        names = tuple(phrase.text for phrase in group)
        synonyms = tuple(dict.fromkeys(other for name in names for other in _wordings(name)))
        concepts.append(WantedConcept(names, max(_weight(p, frame) for p in group), synonyms))
    tokens = [token for sentence in sentences(question) for token in tag_sentence(sentence)]
    # The tagger can miss a word, so none is left out altogether.
    named = {term for concept in concepts for term in terms(concept.name)}
    missed = [t.text for t in tokens if set(terms(t.text)) - named and not is_wording(t.text)]
    concepts += [
        WantedConcept((word,), _WORDING, tuple(other_wordings(word)))
        for word in missed
        if not has_listed_stem(word, "causal_verbs")
    ]
    acts = any(t.is_verb and has_listed_stem(t.text, "causal_verbs") for t in tokens)
    ranked = sorted(dict.fromkeys(concepts), key=lambda concept: -concept.weight)
    return ReadingTopic(
        question, tuple(ranked), frame, acts or bool(_ASKS_FOR_AN_EFFECT.search(question))
    )


def topic_of(
    question: str, names: Sequence[str], angle: Sequence[str], queries: Sequence[str] = ()
) -> ReadingTopic:
    """For a question of our own making, whose concepts need not be guessed from its wording."""
    weights = (_SUBJECT, _OUTCOME, *[_SETTING] * len(names))
    concepts = [
        WantedConcept((n,), w, tuple(_wordings(n))) for n, w in zip(names, weights, strict=False)
    ]
    if angle:
        concepts.append(WantedConcept(tuple(angle), _SETTING if len(names) > 1 else _OUTCOME))
    asks_for_an_effect = bool(_ASKS_FOR_AN_EFFECT.search(question))
    return ReadingTopic(question, tuple(concepts), None, asks_for_an_effect, tuple(queries))


def with_concepts(topic: ReadingTopic, synonyms: Mapping[str, Sequence[str]]) -> ReadingTopic:
    """Return the topic with the concepts that a model has named, the subject first."""
    weights = (_SUBJECT, _OUTCOME, _POPULATION, _SETTING)
    concepts = (
        WantedConcept((name,), weight, tuple(dict.fromkeys([*others, *_wordings(name)])))
        for (name, others), weight in zip(synonyms.items(), weights, strict=False)
    )
    return replace(topic, concepts=tuple(concepts), is_english=True)


def _wordings(name: str) -> list[str]:
    """Also without a last word that says little, as in "nudging interventions"."""
    rest, _, last = name.rpartition(" ")
    shorter = [rest, *other_wordings(rest)] if rest and is_listed(last, "container_nouns") else []
    return shorter or other_wordings(name)


def _groups(question: str) -> list[list[NounPhrase]]:
    groups: list[list[NounPhrase]] = []
    for sentence in sentences(question):
        tokens = tag_sentence(sentence)
        said = [token.text for token in tokens]
        phrases = noun_phrases(tokens)
        for before, phrase in zip([None, *phrases], phrases, strict=False):
            if before and _is_alternative(said, groups[-1][0], before, phrase):
                groups[-1].append(phrase)
            else:
                groups.append([phrase])
    return groups


def _is_alternative(
    said: Sequence[str], first: NounPhrase, before: NounPhrase, phrase: NounPhrase
) -> bool:
    link = " ".join(said[before.end : phrase.start])
    # "Between A and B" and "findings on A and B" want both.
    wants_both = not {"between", "on"}.isdisjoint(said[max(first.start - 2, 0) : first.start])
    return link in (",", "or", ", or") or (link in ("and", ", and") and not wants_both)


def _weight(phrase: NounPhrase, frame: Frame) -> float:
    if phrase.key == frame.subject.key:
        return _OTHER if is_wording(phrase.text) else _SUBJECT
    if any(phrase.key == outcome.key for outcome in frame.outcomes):
        return _OUTCOME
    if is_wording(phrase.text):
        return _WORDING
    if frame.setting and phrase.key == frame.setting.key:
        return _SETTING
    return _POPULATION if phrase.is_group else _OTHER
