"""Decide which topics have really moved."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tcx.analyze.arrays import Floats
from tcx.analyze.signals import significance as exact
from tcx.analyze.signals.significance import Cell, Comparison
from tcx.analyze.topics.mining import TopicIndex
from tcx.model.settings import AnalysisSettings

Stage = Literal["emerging", "rising", "fading", "steady"]

_UP, _DOWN = 1, -1
_MIN_STORIES = 4
_SHARP_DAYS = 3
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
    topic: int
    stage: Stage
    p_value: float
    q_value: float
    confirmed: bool
    # How many of the last days its p-value rests on.
    days: int


@dataclass(frozen=True, slots=True)
class Trends:
    # Confirmed or not, strongest first.
    moving: list[Trend]
    tested: int


@dataclass(frozen=True, slots=True)
class _Test:
    p_value: float
    # It is the move of several publishers.
    broad: bool


@dataclass(frozen=True, slots=True)
class _View:
    """The tested topics under one division of the days into recent and earlier."""

    days: int
    cells: list[list[Cell]]
    nulls: list[Floats]

    @classmethod
    def of(cls, comparison: Comparison, topics: list[int]) -> "_View":
        cells = [comparison.cells(topic) for topic in topics]
        return cls(comparison.recent_days, cells, [_null(found) for found in cells])


def find_trends(index: TopicIndex, comparison: Comparison, settings: AnalysisSettings) -> Trends:
    # The choice of what to test is blind to dates, so it does not bias the test.
    testable = (comparison.recent + comparison.baseline >= _MIN_STORIES) & (
        comparison.publishers >= settings.min_signal_channels
    )
    nameable = np.flatnonzero(testable & (index.weight > 0)).tolist()
    doubtful = np.flatnonzero(testable & (index.weight == 0)).tolist()
    whole = _View.of(comparison, nameable)
    views = [whole]
    if settings.recent_days > _SHARP_DAYS:
        # A surge that began two days ago is diluted in a week's count.
        earlier = settings.recent_days + settings.baseline_days - _SHARP_DAYS
        sharp = settings.model_copy(update={"recent_days": _SHARP_DAYS, "baseline_days": earlier})
        views.append(_View.of(Comparison(index, sharp), nameable))
    moving = _test_nameable(nameable, views, _UP, comparison, settings)
    moving += _test_nameable(nameable, [whole], _DOWN, comparison, settings)
    moving += _test_doubtful(doubtful, comparison, settings)
    moving.sort(key=lambda trend: (trend.p_value, trend.topic))
    return Trends(moving, int(testable.sum()))


def _test_nameable(
    topics: list[int],
    views: list[_View],
    direction: int,
    comparison: Comparison,
    settings: AnalysisSettings,
) -> list[Trend]:
    """A topic takes its best view, and the q-values pay for every view."""
    tails = [[_tail(null, direction) for null in view.nulls] for view in views]
    best = [
        min(
            (
                (_test(view.cells[position], direction, tail[position], settings), view.days)
                for view, tail in zip(views, tails, strict=True)
            ),
            key=lambda pair: (not pair[0].broad, pair[0].p_value),
        )
        for position in range(len(topics))
    ]
    p_values = np.array([test.p_value for test, _ in best])
    q_values = exact.discrete_q_values(p_values, [levels for view in tails for levels in view])
    moving = []
    for topic, (test, days), q in zip(topics, best, q_values.tolist(), strict=True):
        stage = _stage(comparison, topic)
        if stage != "steady" and (stage == "fading") == (direction == _DOWN):
            p_value = min(1.0, test.p_value * len(views))
            q_value = max(q, p_value)
            confirmed = test.broad and q_value <= settings.false_discovery_rate
            # A hint from a few of the channels that carry a topic would misstate its size.
            if confirmed or 2 * comparison.recent[topic] >= comparison.recent_anywhere[topic]:
                moving.append(Trend(topic, stage, p_value, q_value, confirmed, days))
    return moving


def _test_doubtful(
    topics: list[int], comparison: Comparison, settings: AnalysisSettings
) -> list[Trend]:
    """An ordinary word has a past, so one that has none is taken for a new term."""
    new = [topic for topic in topics if _stage(comparison, topic) == "emerging"]
    tests = [
        _test(cells, _UP, _tail(_null(cells), _UP), settings)
        for cells in map(comparison.cells, new)
    ]
    q_values = exact.q_values(np.array([test.p_value for test in tests]), len(topics))
    return [
        Trend(topic, "emerging", test.p_value, q, confirmed=True, days=settings.recent_days)
        for topic, test, q in zip(new, tests, q_values.tolist(), strict=True)
        if test.broad and q * _DOUBTFUL_STRICTNESS <= settings.false_discovery_rate
    ]


def _stage(comparison: Comparison, topic: int) -> Stage:
    recent, expected = comparison.recent[topic], comparison.expected[topic]
    if recent and recent >= _MIN_RATIO * expected:
        return "emerging" if expected <= _EMERGING_SHARE * recent else "rising"
    # A topic has not faded while channels that cannot be compared still carry it.
    return "fading" if comparison.recent_anywhere[topic] * _MIN_RATIO <= expected else "steady"


def _test(cells: list[Cell], direction: int, tail: Floats, settings: AnalysisSettings) -> _Test:
    p_value = float(tail[sum(cell.recent for cell in cells)])
    least = settings.min_signal_channels
    if least == 1 or p_value > _P_WITHOUT_LEADER:
        return _Test(p_value, broad=least == 1)
    moves: dict[int, float] = defaultdict(float)
    for cell in cells:
        moves[cell.publisher] += direction * cell.excess
    if len(moves) < least:
        return _Test(1.0, broad=False)
    leader, second, *_ = sorted(moves, key=lambda publisher: -moves[publisher])
    others = [cell for cell in cells if cell.publisher != leader]
    recent = sum(cell.recent for cell in others)
    allowed = max(moves[second], 1.0)
    if moves[leader] > _FLOOD_RATIO * allowed:
        share = allowed / moves[leader]
        thinned = others + [cell.thinned(share) for cell in cells if cell.publisher == leader]
        p_value = max(p_value, _p_value(thinned, direction))
    stories = recent if direction == _UP else sum(cell.stories for cell in others)
    broad = sum(move > 0 for move in moves.values()) >= least and stories > least
    return _Test(p_value, broad and _p_value(others, direction) <= _P_WITHOUT_LEADER)


def _p_value(cells: list[Cell], direction: int) -> float:
    return float(_tail(_null(cells), direction)[sum(cell.recent for cell in cells)])


def _null(cells: list[Cell]) -> Floats:
    return exact.null_distribution(cell.stratum for cell in cells)


def _tail(null: Floats, direction: int) -> Floats:
    return exact.at_least(null) if direction == _UP else exact.at_most(null)
