"""Index the topics of a window, and the entries in which each occurs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tcx.analyze.arrays import Floats, Ints, count_distinct, distinct
from tcx.analyze.topics.columns import Reports, tabulate
from tcx.analyze.topics.corpus import Corpus, read_corpus
from tcx.analyze.topics.naming import PhraseClassifier
from tcx.analyze.topics.phrases import Phrase, find_phrases
from tcx.analyze.topics.title_words import Role, WordReader, clean_titles, key_of, known_names
from tcx.analyze.topics.topic import WEIGHTS, Kind, Topic
from tcx.analyze.topics.variants import merge_variants
from tcx.model.entries import Window
from tcx.model.settings import AnalysisSettings
from tcx.model.word_lists import Vocabulary

# A part that occurs inside one longer phrase this often is no topic of its own.
_INSIDE_SHARE = 0.7
# With fewer stories, a topic can never be watched, and a doubtful one never be a signal.
_MIN_STORIES, _DOUBTFUL_MIN_STORIES = 3, 4
_SPELLINGS_READ = 9

# After the first word of a domain's name, these only name the domain again.
_FIELD_WORDS = ("computing", "computer", "technology", "tech", "industry", "sector", "market")


class TopicIndex:
    """A window's topics, and every mention of them."""

    def __init__(self, reports: Reports, topics: Sequence[Topic]) -> None:
        self.reports = reports
        self.topics = topics
        # Every mention: the topic's position in `topics`, and the row that holds it.
        self.topic: Ints = np.repeat(np.arange(len(topics)), [len(topic.rows) for topic in topics])
        self.row: Ints = np.concatenate([np.zeros(0, np.int64), *(topic.rows for topic in topics)])
        self.weight: Floats = np.array([topic.weight for topic in topics], dtype=float)

    def labels_in(self, rows: Ints) -> list[str]:
        """Return the topics in a third of these rows' stories, the most distinctive first."""
        size, mentions = len(self.topics), np.isin(self.row, rows)
        topic, row = self.topic[mentions], self.row[mentions]
        stories = count_distinct(topic, self.reports.story[row], size)
        share = np.bincount(topic, minlength=size) / np.bincount(self.topic, minlength=size).clip(1)
        score = self.weight * stories * np.sqrt(share) * (3 * stories >= self.reports.stories(rows))
        best = np.argsort(-score, kind="stable")[: np.count_nonzero(score)]
        return [self.topics[position].label for position in best.tolist()]

    @cached_property
    def focus(self) -> Floats:
        """Topic by domain: the share of the topic's entries that the domain holds."""
        size = len(self.topics)
        held = np.zeros((size, len(self.reports.window.domains)))
        mention, domain = np.nonzero(self.reports.in_domain[self.row])
        np.add.at(held, (self.topic[mention], domain), 1)
        return held / np.maximum(np.bincount(self.topic, minlength=size), 1)[:, None]


def index_topics(window: Window, vocabulary: Vocabulary, settings: AnalysisSettings) -> TopicIndex:
    """Find the topics in the window's titles."""
    reports = tabulate(window, settings.recent_days + settings.baseline_days)
    known = known_names(vocabulary)
    topics = merge_variants(_mine_topics(reports, vocabulary, known), window, known)
    bare = _domain_name_keys(window)
    return TopicIndex(reports, [topic for topic in topics if topic.key not in bare])


@dataclass(slots=True)
class _Candidate:
    phrase: Phrase
    kind: Kind
    starts: Ints
    known_label: str | None = None
    is_part: bool = False
    short_key: str = ""


def _mine_topics(
    reports: Reports, vocabulary: Vocabulary, known: Mapping[str, str]
) -> Iterator[Topic]:
    """Yield a topic for each recurring phrase. Spellings of one thing share a key."""
    window = reports.window
    titles = clean_titles([observation.entry for observation in window.observations], vocabulary)
    channels = [window.channels.get(channel_id) for channel_id in reports.channel_ids]
    german = np.array([bool(c and (c.language or "").startswith("de")) for c in channels], bool)
    corpus = read_corpus(
        titles, reports.domain >= 0, german[reports.channel], WordReader(vocabulary)
    )
    candidates = _candidates(corpus, reports, PhraseClassifier(window, corpus, vocabulary), known)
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
            short_key="" if candidate.known_label else candidate.short_key,
        )


def _candidates(
    corpus: Corpus, reports: Reports, classifier: PhraseClassifier, known: Mapping[str, str]
) -> dict[tuple[str, ...], _Candidate]:
    candidates = {}
    for phrase in find_phrases(corpus, reports):
        starts = phrase.starts
        if label := known.get("".join(phrase.keys)):
            if phrase.keys[0].isascii() and len(phrase.keys) == 1:
                starts = starts[corpus.capital[starts]]  # Apple, and not apple
            candidates[tuple(phrase.keys)] = _Candidate(phrase, Kind.NAME, starts, label)
            continue
        kind = classifier.kind(phrase) if phrase.stories >= _MIN_STORIES else None
        if kind and (kind is not Kind.DOUBTFUL or phrase.stories >= _DOUBTFUL_MIN_STORIES):
            candidates[tuple(phrase.keys)] = _Candidate(phrase, kind, starts)
    return candidates


def _mark_parts(candidates: dict[tuple[str, ...], _Candidate]) -> None:
    """Mark the phrases that mostly occur inside a longer one."""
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
                if whole.kind is Kind.NAME and not start and _only_qualify(whole.phrase, length):
                    whole.short_key = whole.short_key or "".join(keys[:length])


def _only_qualify(name: Phrase, start: int) -> bool:
    """Tell whether the words from `start` on only add a version or a trade: Kimi K3, Acme Labs."""
    pairs = zip(name.keys[start:], name.roles[start:], strict=True)
    return all(role == Role.GENERIC or not key.isalpha() for key, role in pairs)


def _translated_key(keys: tuple[str, ...], known: Mapping[str, str]) -> str:
    """Key a phrase by the known name that opens it, so that 아이폰 Air is iPhone Air."""
    return "".join((key_of(known[keys[0]]) if keys[0] in known else keys[0], *keys[1:]))


def _spelling(corpus: Corpus, candidate: _Candidate) -> str:
    """Return the commonest spelling, from the middle of a sentence where there is one."""
    starts = candidate.phrase.starts
    telling = starts[corpus.case_matters[starts]]
    if len(telling):
        inner = telling[corpus.joined[telling]]
        starts = inner if len(inner) else telling
    length = len(candidate.phrase.keys)
    spellings = [corpus.text(start, length) for start in starts[-_SPELLINGS_READ:].tolist()]
    return max(dict.fromkeys(spellings), key=spellings.count)


def _domain_name_keys(window: Window) -> set[str]:
    """Return the keys of the domains' own names, which are no news."""
    names = [domain.name for domain in window.domains]
    halves = [half for name in names for half in name.replace(" and ", "&").split("&")]
    fields = [
        f"{word} {tail}" for half in halves for word in half.split()[:1] for tail in _FIELD_WORDS
    ]
    return {key_of(name) for name in names + halves + fields}
