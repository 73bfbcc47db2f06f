"""Test every topic for a rise or a fall, and confirm those that several publishers share."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tcx.analyze.arrays import Floats
from tcx.analyze.signals import significance
from tcx.analyze.signals.significance import BaselineComparison, ChannelCounts
from tcx.analyze.topics.mining import TopicIndex
from tcx.model.settings import AnalysisSettings

Stage = Literal["emerging", "rising", "fading", "steady"]

_UP, _DOWN = 1, -1
_MIN_STORIES = 4
_SURGE_DAYS = 3
# A smaller change is not worth a reader's time, however certain it is.
_MIN_RATIO = 1.5
# A topic is emerging when its past predicts at most this share of its recent stories.
_EMERGING_SHARE = 0.05
# The change must still show, this clearly, without the publisher that moved most.
_P_WITHOUT_LEADER = 0.1
# A publisher that moved this many times as far as the next counts only as much as the next.
_FLOOD_RATIO = 3.0
# Doubtful phrases are many, so they get a small part of the false discovery rate.
_DOUBTFUL_STRICTNESS = 10


@dataclass(frozen=True, slots=True)
class Trend:
    """A topic that has moved. It is confirmed if the move is broad and its q-value low enough."""

    topic: int
    stage: Stage
    p_value: float
    q_value: float
    confirmed: bool
    # How many of the last days its p-value rests on.
    days: int


@dataclass(frozen=True, slots=True)
class _TestResult:
    p_value: float
    # True if several publishers moved, and not one alone.
    broad: bool


@dataclass(frozen=True, slots=True)
class _Split:
    """The tested topics' counts under one division of the days into recent and earlier."""

    days: int
    channels: list[list[ChannelCounts]]
    nulls: list[Floats]

    @classmethod
    def of(cls, comparison: BaselineComparison, topics: list[int]) -> "_Split":
        channels = [comparison.by_channel(topic) for topic in topics]
        return cls(comparison.recent_days, channels, [_null(found) for found in channels])


def find_trends(
    index: TopicIndex, comparison: BaselineComparison, settings: AnalysisSettings
) -> tuple[list[Trend], int]:
    """Return the topics that moved, confirmed or not, strongest first, and the number tested."""
    # The choice of what to test is blind to dates, so it does not bias the test.
    testable = (comparison.recent + comparison.baseline >= _MIN_STORIES) & (
        comparison.publishers >= settings.min_signal_channels
    )
    nameable = np.flatnonzero(testable & (index.weight > 0)).tolist()
    doubtful = np.flatnonzero(testable & (index.weight == 0)).tolist()
    whole = _Split.of(comparison, nameable)
    splits = [whole]
    if settings.recent_days > _SURGE_DAYS:
        # A surge that began two days ago is diluted in a week's count.
        earlier = settings.recent_days + settings.baseline_days - _SURGE_DAYS
        surge = settings.model_copy(update={"recent_days": _SURGE_DAYS, "baseline_days": earlier})
        splits.append(_Split.of(BaselineComparison(index, surge), nameable))
    moving = _test_nameable(nameable, splits, _UP, comparison, settings)
    moving += _test_nameable(nameable, [whole], _DOWN, comparison, settings)
    moving += _test_doubtful(doubtful, comparison, settings)
    moving.sort(key=lambda trend: (trend.p_value, trend.topic))
    return moving, int(testable.sum())


def _test_nameable(
    topics: list[int],
    splits: list[_Split],
    direction: int,
    comparison: BaselineComparison,
    settings: AnalysisSettings,
) -> list[Trend]:
    """Test the topics in one direction. Each takes its best split, and q-values pay for all."""
    tails = [[_tail(null, direction) for null in split.nulls] for split in splits]
    best = [
        min(
            (
                (_test(split.channels[position], direction, tail[position], settings), split.days)
                for split, tail in zip(splits, tails, strict=True)
            ),
            key=lambda pair: (not pair[0].broad, pair[0].p_value),
        )
        for position in range(len(topics))
    ]
    p_values = np.array([test.p_value for test, _ in best])
    q_values = significance.discrete_q_values(
        p_values, [levels for split in tails for levels in split]
    )
    moving = []
    for topic, (test, days), q in zip(topics, best, q_values.tolist(), strict=True):
        stage = _stage(comparison, topic)
        if stage != "steady" and (stage == "fading") == (direction == _DOWN):
            p_value = min(1.0, test.p_value * len(splits))
            q_value = max(q, p_value)
            confirmed = test.broad and q_value <= settings.false_discovery_rate
            # A hint from a few of the channels that carry a topic would misstate its size.
            if confirmed or 2 * comparison.recent[topic] >= comparison.recent_anywhere[topic]:
                moving.append(Trend(topic, stage, p_value, q_value, confirmed, days))
    return moving


def _test_doubtful(
    topics: list[int], comparison: BaselineComparison, settings: AnalysisSettings
) -> list[Trend]:
    """Test phrases that may be ordinary words. Only one with no past is taken for a new term."""
    new = [topic for topic in topics if _stage(comparison, topic) == "emerging"]
    tests = [
        _test(channels, _UP, _tail(_null(channels), _UP), settings)
        for channels in map(comparison.by_channel, new)
    ]
    q_values = significance.q_values(np.array([test.p_value for test in tests]), len(topics))
    return [
        Trend(topic, "emerging", test.p_value, q, confirmed=True, days=settings.recent_days)
        for topic, test, q in zip(new, tests, q_values.tolist(), strict=True)
        if test.broad and q * _DOUBTFUL_STRICTNESS <= settings.false_discovery_rate
    ]


def _stage(comparison: BaselineComparison, topic: int) -> Stage:
    recent, expected = comparison.recent[topic], comparison.expected[topic]
    if recent and recent >= _MIN_RATIO * expected:
        return "emerging" if expected <= _EMERGING_SHARE * recent else "rising"
    # A topic has not faded while channels that cannot be compared still carry it.
    return "fading" if comparison.recent_anywhere[topic] * _MIN_RATIO <= expected else "steady"


def _test(
    channels: list[ChannelCounts], direction: int, tail: Floats, settings: AnalysisSettings
) -> _TestResult:
    """Test one topic, discounting a publisher that floods and checking the move without it."""
    p_value = float(tail[sum(counts.recent for counts in channels)])
    least = settings.min_signal_channels
    if least == 1 or p_value > _P_WITHOUT_LEADER:
        return _TestResult(p_value, broad=least == 1)
    moves: dict[int, float] = defaultdict(float)
    for counts in channels:
        moves[counts.publisher] += direction * counts.excess
    if len(moves) < least:
        return _TestResult(1.0, broad=False)
    leader, second, *_ = sorted(moves, key=lambda publisher: -moves[publisher])
    others = [counts for counts in channels if counts.publisher != leader]
    recent = sum(counts.recent for counts in others)
    allowed = max(moves[second], 1.0)
    if moves[leader] > _FLOOD_RATIO * allowed:
        share = allowed / moves[leader]
        thinned = others + [
            counts.thinned(share) for counts in channels if counts.publisher == leader
        ]
        p_value = max(p_value, _p_value(thinned, direction))
    stories = recent if direction == _UP else sum(counts.stories for counts in others)
    broad = sum(move > 0 for move in moves.values()) >= least and stories > least
    return _TestResult(p_value, broad and _p_value(others, direction) <= _P_WITHOUT_LEADER)


def _p_value(channels: list[ChannelCounts], direction: int) -> float:
    return float(_tail(_null(channels), direction)[sum(counts.recent for counts in channels)])


def _null(channels: list[ChannelCounts]) -> Floats:
    return significance.null_distribution(counts.stratum for counts in channels)


def _tail(null: Floats, direction: int) -> Floats:
    return significance.at_least(null) if direction == _UP else significance.at_most(null)
