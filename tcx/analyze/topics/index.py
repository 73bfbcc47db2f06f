"""The topics of a window, and the entries in which each occurs."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tcx.analyze.topics.arrays import Floats, Ints, count_distinct
from tcx.analyze.topics.mining import mine_topics
from tcx.analyze.topics.reports import Reports, tabulate
from tcx.analyze.topics.topic import Topic
from tcx.analyze.topics.variants import merge_variants
from tcx.analyze.topics.words import key_of, known_names
from tcx.model.config import AnalysisSettings
from tcx.model.vocabulary import Vocabulary
from tcx.model.window import Window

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
