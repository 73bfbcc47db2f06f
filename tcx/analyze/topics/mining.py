"""Turn the phrases that recur in titles into topics, one for each thing named."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from tcx.analyze.topics.arrays import Ints, distinct
from tcx.analyze.topics.corpus import Corpus, read_corpus
from tcx.analyze.topics.judge import Judge
from tcx.analyze.topics.phrases import Phrase, find_phrases
from tcx.analyze.topics.reports import Reports
from tcx.analyze.topics.titles import clean_titles
from tcx.analyze.topics.topic import WEIGHTS, Kind, Topic
from tcx.analyze.topics.words import WordReader, key_of
from tcx.model.vocabulary import Vocabulary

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
