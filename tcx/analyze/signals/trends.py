"""Test topics and developments for a rise or a fall that several publishers share."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tcx.analyze.arrays import Floats, Ints, count_distinct
from tcx.analyze.signals import significance
from tcx.analyze.signals.significance import BaselineComparison, ChannelCounts
from tcx.analyze.topics.mining import TopicIndex
from tcx.analyze.topics.topic import Topic
from tcx.model.settings import AnalysisSettings

Stage = Literal["emerging", "rising", "fading", "steady"]

_UP, _DOWN = 1, -1
MIN_STORIES = 4
_SURGE_DAYS = 3
# Developments with so many publishers get this share of the false discovery rate.
_WIDELY_COVERED, _WIDE_SHARE = 10, 0.75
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


_CHANCE = "the change could be chance"
_ONE_PUBLISHER = "too little is left without the publisher that moved most"


@dataclass(frozen=True, slots=True)
class Trend:
    """A topic or a development that has moved."""

    topic: Topic
    stage: Stage
    p_value: float
    q_value: float
    # The rule that it failed, as a clause. None if it is confirmed.
    failed: str | None
    # How many of the last days its p-value rests on, and how many its counts do.
    tested_days: int
    counted_days: int
    # One row for each story that was counted, in either period.
    counted: Ints
    recent: int
    expected: float


@dataclass(frozen=True, slots=True)
class _TestResult:
    p_value: float
    # Why the move is not that of several publishers, if it is not.
    failed: str | None


@dataclass(frozen=True, slots=True)
class _Split:
    """The tested topics' counts under one division of the days into recent and earlier."""

    comparison: BaselineComparison
    channels: list[list[ChannelCounts]]
    nulls: list[Floats]

    @classmethod
    def of(cls, comparison: BaselineComparison, topics: list[int]) -> "_Split":
        channels = [comparison.by_channel(topic) for topic in topics]
        return cls(comparison, channels, [_null(found) for found in channels])


def topic_trends(
    index: TopicIndex, comparison: BaselineComparison, settings: AnalysisSettings
) -> tuple[list[Trend], int]:
    """Return the topics that moved, confirmed or not, and the number tested."""
    testable = _testable(comparison, settings)
    nameable = [topic for topic in testable if index.weight[topic]]
    splits = [_Split.of(comparison, nameable)]
    if settings.recent_days > _SURGE_DAYS:
        # A surge that began two days ago is diluted in a week's count.
        splits.append(_Split.of(_divided(index, settings, _SURGE_DAYS), nameable))
    moving = _test_together(nameable, splits, _UP, settings)
    moving += _test_together(nameable, splits[:1], _DOWN, settings)
    moving += _test_doubtful([t for t in testable if not index.weight[t]], comparison, settings)
    return moving, len(testable)


def development_trends(index: TopicIndex, settings: AnalysisSettings) -> list[Trend]:
    """Return the developments that rose, in the recent days or slowly, over twice as many.

    The widely covered are tested apart, so that they do not pay for the many small ones.
    """
    comparisons = [BaselineComparison(index, settings)]
    if settings.baseline_days >= 2 * settings.recent_days:
        comparisons.append(_divided(index, settings, 2 * settings.recent_days))
    testable = _testable(comparisons[0], settings)
    publishers = count_distinct(index.topic, index.reports.publisher[index.row], len(index.topics))
    moving = []
    for is_wide, share in ((True, _WIDE_SHARE), (False, 1 - _WIDE_SHARE)):
        family = [topic for topic in testable if (publishers[topic] >= _WIDELY_COVERED) == is_wide]
        splits = [_Split.of(comparison, family) for comparison in comparisons]
        moving += _test_together(family, splits, _UP, settings, share)
    return moving


def _testable(comparison: BaselineComparison, settings: AnalysisSettings) -> list[int]:
    """Choose what to test. The choice is blind to dates, so it does not bias the test."""
    is_large = comparison.recent + comparison.baseline >= MIN_STORIES
    is_shared = comparison.publishers >= settings.min_signal_channels
    return np.flatnonzero(is_large & is_shared).tolist()


def _divided(index: TopicIndex, settings: AnalysisSettings, days: int) -> BaselineComparison:
    """Compare the last `days` with the rest of the window."""
    earlier = settings.recent_days + settings.baseline_days - days
    update = {"recent_days": days, "baseline_days": earlier}
    return BaselineComparison(index, settings.model_copy(update=update))


def _test_together(
    topics: list[int],
    splits: list[_Split],
    direction: int,
    settings: AnalysisSettings,
    share: float = 1.0,
) -> list[Trend]:
    """Test the topics in one direction. Each takes its best split, and q-values pay for all.

    `share` is their part of the false discovery rate.
    """
    tails = [[_tail(null, direction) for null in split.nulls] for split in splits]
    best = [
        min(
            (
                (_test(split.channels[position], direction, tail[position], settings), split)
                for split, tail in zip(splits, tails, strict=True)
            ),
            key=lambda pair: (bool(pair[0].failed), pair[0].p_value),
        )
        for position in range(len(topics))
    ]
    p_values = np.array([test.p_value for test, _ in best])
    q_values = significance.discrete_q_values(
        p_values, [levels for split in tails for levels in split]
    )
    week, moving = splits[0].comparison, []
    for topic, (test, split), q in zip(topics, best, q_values.tolist(), strict=True):
        days = split.comparison.recent_days
        counts = split.comparison if days > week.recent_days else week
        stage = _stage(counts, topic)
        if stage == "steady" or (stage == "fading") != (direction == _DOWN):
            continue
        # A slow rise must not be over: the last days have their share of it.
        if 3 * week.recent[topic] < counts.recent[topic]:
            continue
        p_value = min(1.0, test.p_value * len(splits))
        q_value = min(1.0, max(q / share, p_value))
        failed = test.failed or (_CHANCE if q_value > settings.false_discovery_rate else None)
        # A hint from a few of the channels that carry a topic would misstate its size.
        if not failed or 2 * counts.recent[topic] >= counts.recent_anywhere[topic]:
            moving.append(_trend(counts, topic, _TestResult(p_value, failed), q_value, days))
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
        _trend(comparison, topic, test, q, settings.recent_days)
        for topic, test, q in zip(new, tests, q_values.tolist(), strict=True)
        if not test.failed and q * _DOUBTFUL_STRICTNESS <= settings.false_discovery_rate
    ]


def _trend(
    counts: BaselineComparison, topic: int, test: _TestResult, q_value: float, days: int
) -> Trend:
    return Trend(
        topic=counts.topics[topic],
        stage=_stage(counts, topic),
        p_value=test.p_value,
        q_value=q_value,
        failed=test.failed,
        tested_days=days,
        counted_days=counts.recent_days,
        counted=counts.rows(topic),
        recent=int(counts.recent[topic]),
        expected=float(counts.expected[topic]),
    )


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
        return _TestResult(p_value, None if least == 1 else _CHANCE)
    moves: dict[int, float] = defaultdict(float)
    for counts in channels:
        moves[counts.publisher] += direction * counts.excess
    too_few = f"fewer than {least} publishers took part in the change"
    if len(moves) < least:
        return _TestResult(1.0, too_few)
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
    if sum(move > 0 for move in moves.values()) < least:
        return _TestResult(p_value, too_few)
    is_broad = stories > least and _p_value(others, direction) <= _P_WITHOUT_LEADER
    return _TestResult(p_value, None if is_broad else _ONE_PUBLISHER)


def _p_value(channels: list[ChannelCounts], direction: int) -> float:
    return float(_tail(_null(channels), direction)[sum(counts.recent for counts in channels)])


def _null(channels: list[ChannelCounts]) -> Floats:
    return significance.null_distribution(counts.stratum for counts in channels)


def _tail(null: Floats, direction: int) -> Floats:
    return significance.at_least(null) if direction == _UP else significance.at_most(null)
