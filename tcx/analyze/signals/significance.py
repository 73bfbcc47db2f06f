"""Count each topic's recent and baseline stories, and test the difference.

The test is exact and stratified by channel, so each channel is compared only with its own past.
Benjamini-Hochberg q-values control the false discovery rate over all topics.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import lgamma
from typing import NamedTuple

import numpy as np

from tcx.analyze.arrays import Floats, Ints, Mask, count_distinct, first_of_each, stable_order
from tcx.analyze.topics.columns import Reports
from tcx.analyze.topics.mining import TopicIndex
from tcx.model.settings import AnalysisSettings

# One channel's stories: all of them, the recent ones, and those on the topic.
Stratum = tuple[int, int, int]

# A channel with less of a past says too little about what is usual for it.
MIN_BASELINE_DAYS = 3


@lru_cache(maxsize=1 << 16)
def _hypergeometric(total: int, recent: int, on_topic: int) -> Floats:
    """Return the chance of 0, 1, ... recent stories on the topic, if dates play no part."""
    others = total - recent - on_topic
    log_ways = np.full(on_topic + 1, -np.inf)
    for count in range(max(0, -others), min(recent, on_topic) + 1):
        cells = (count, recent - count, on_topic - count, others + count)
        log_ways[count] = -sum(lgamma(cell + 1) for cell in cells)
    ways: Floats = np.exp(log_ways - log_ways.max())
    return ways / float(ways.sum())


def null_distribution(strata: Iterable[Stratum]) -> Floats:
    """Return the chance of each number of recent stories on the topic, over all channels."""
    chances = np.ones(1)
    for stratum in strata:
        chances = np.convolve(chances, _hypergeometric(*stratum))
    return chances


def at_least(chances: Floats) -> Floats:
    """Return, for each count, the chance of that count or more."""
    return np.minimum(np.cumsum(chances[::-1])[::-1], 1.0)


def at_most(chances: Floats) -> Floats:
    """Return, for each count, the chance of that count or fewer."""
    return np.minimum(np.cumsum(chances), 1.0)


def discrete_q_values(p_values: Floats, attainable: Sequence[Floats]) -> Floats:
    """Return q-values by Heyse's form of Benjamini-Hochberg, for discrete p-values.

    `attainable` holds every test's possible p-values. A test counts against a threshold only by its
    real chance of passing it, so topics with too few stories to pass cost the others nothing.
    """
    if not len(p_values):
        return p_values
    ascending = [np.sort(levels) for levels in attainable]
    levels = np.concatenate(ascending)
    steps = np.diff(levels, prepend=0.0)
    firsts = np.cumsum([0, *map(len, ascending[:-1])])
    steps[firsts] = levels[firsts]
    order = np.argsort(levels, kind="stable")
    passing = np.concatenate(([0.0], np.cumsum(steps[order])))
    return _step_up(p_values, passing[np.searchsorted(levels[order], p_values, side="right")])


def q_values(p_values: Floats, tests: int) -> Floats:
    """Return Benjamini-Hochberg q-values. Of the `tests`, those not given count as failed."""
    return _step_up(p_values, p_values * tests)


def _step_up(p_values: Floats, expected_false: Floats) -> Floats:
    order = np.argsort(p_values, kind="stable")
    rates = expected_false[order] / np.arange(1, len(order) + 1)
    result = np.empty(len(order))
    result[order] = np.minimum.accumulate(rates[::-1])[::-1]
    return np.clip(result, p_values, 1.0)


class ChannelCounts(NamedTuple):
    """One channel's stories, in all and on one topic, and how many of each are recent."""

    publisher: int
    channel_stories: int
    channel_recent: int
    stories: int
    recent: int

    @property
    def stratum(self) -> Stratum:
        return self.channel_stories, self.channel_recent, self.stories

    @property
    def excess(self) -> float:
        """Return how many more recent stories the topic has than the channel's pace predicts."""
        return self.recent - self.stories * self.channel_recent / self.channel_stories

    def thinned(self, share: float) -> "ChannelCounts":
        """Return the counts with only this share of the topic's stories."""
        recent, earlier = int(self.recent * share), int((self.stories - self.recent) * share)
        return self._replace(stories=recent + earlier, recent=recent)


class BaselineComparison:
    """Each topic's recent and baseline stories, over the channels observed in both periods."""

    def __init__(self, index: TopicIndex, settings: AnalysisSettings) -> None:
        reports = self._reports = index.reports
        self.topics = index.topics
        self.recent_days = settings.recent_days
        self.is_recent: Mask = reports.age < settings.recent_days
        usable = reports.observed[reports.channel, reports.age]
        usable &= reports.age < settings.recent_days + settings.baseline_days
        self._recent = _stories_by_channel(reports, usable & self.is_recent)
        self._past = _stories_by_channel(reports, usable & ~self.is_recent)
        past_days = reports.observed[:, settings.recent_days :][:, : settings.baseline_days]
        enough = past_days.sum(axis=1) >= min(MIN_BASELINE_DAYS, settings.baseline_days)
        # By channel.
        self.compared: Mask = enough & (self._recent > 0) & (self._past > 0)
        # By row.
        self.usable: Mask = usable & self.compared[reports.channel]

        topic, self._row = _one_entry_per_story(index, self.usable)
        size = len(index.topics)
        self._bounds = np.searchsorted(topic, np.arange(size + 1))
        recent = self.is_recent[self._row]
        channel = reports.channel[self._row]
        # By topic.
        self.recent: Ints = np.bincount(topic[recent], minlength=size)
        self.baseline: Ints = np.bincount(topic[~recent], minlength=size)
        self.publishers: Ints = count_distinct(topic, reports.publisher[self._row], size)
        anywhere = self.is_recent[index.row]
        self.recent_anywhere: Ints = count_distinct(
            index.topic[anywhere], reports.story[index.row[anywhere]], size
        )
        scale = self._recent / np.maximum(self._past, 1)
        self.expected: Floats = np.zeros(size)
        np.add.at(self.expected, topic[~recent], scale[channel[~recent]])

    def rows(self, topic: int) -> Ints:
        """Return the row that stands for each of the topic's stories."""
        return self._row[self._bounds[topic] : self._bounds[topic + 1]]

    def by_channel(self, topic: int) -> list[ChannelCounts]:
        """Return the topic's counts in each channel that carried it."""
        rows = self.rows(topic)
        flags: dict[int, list[bool]] = defaultdict(list)
        # A channel is one sample, even if it passes on the entries of many publishers.
        publisher_of: dict[int, int] = {}
        for channel, publisher, recent in zip(
            self._reports.channel[rows].tolist(),
            self._reports.publisher[rows].tolist(),
            self.is_recent[rows].tolist(),
            strict=True,
        ):
            flags[channel].append(recent)
            publisher_of.setdefault(channel, publisher)
        counts = []
        for channel, found in flags.items():
            publisher = publisher_of[channel]
            recent, past = int(self._recent[channel]), int(self._past[channel])
            counts.append(ChannelCounts(publisher, recent + past, recent, len(found), sum(found)))
        return counts

    def expectation(self, rows: Ints) -> float:
        """Return the recent stories that these rows predict.

        A channel with no past predicts what it has.
        """
        channel, recent = self._reports.channel[rows], self.is_recent[rows]
        past = channel[self.usable[rows] & ~recent]
        predicted = (self._recent[past] / self._past[past]).sum()
        return float(predicted + (recent & ~self.usable[rows]).sum())


def _stories_by_channel(reports: Reports, rows: Mask) -> Ints:
    return count_distinct(reports.channel[rows], reports.story[rows], len(reports.channel_ids))


def _one_entry_per_story(index: TopicIndex, usable: Mask) -> tuple[Ints, Ints]:
    """Return (topics, rows) with one row for each story of each topic.

    The row is chosen by lot, since the earliest would tilt much-reported topics towards the past.
    """
    reports = index.reports
    mentions = np.flatnonzero(usable[index.row])
    mentions = mentions[stable_order(reports.lot[index.row[mentions]])]
    topic, row = index.topic[mentions], index.row[mentions]
    chosen = first_of_each(topic, reports.story[row])
    return topic[chosen], row[chosen]
