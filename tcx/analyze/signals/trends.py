"""Decide which topics have really moved."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tcx.analyze.signals import exact
from tcx.analyze.signals.comparison import Cell, Comparison
from tcx.analyze.topics.arrays import Floats
from tcx.analyze.topics.index import TopicIndex
from tcx.model.config import AnalysisSettings

Stage = Literal["emerging", "rising", "fading", "steady"]

_MIN_STORIES = 4
# A smaller change is not worth a reader's time, however certain it is.
_MIN_RATIO = 1.5
# A topic is emerging when its past predicts at most this share of its recent stories.
_EMERGING_SHARE = 0.05
# The change must still show without the publisher that contributes most to it.
_P_WITHOUT_LEADER = 0.1
_LEAD_ALLOWED = 2.0
# Doubtful phrases are many, so they get a small part of the false discovery rate.
_DOUBTFUL_STRICTNESS = 10


@dataclass(frozen=True, slots=True)
class Trend:
    topic: int
    stage: Stage
    p_value: float
    q_value: float
    confirmed: bool


@dataclass(frozen=True, slots=True)
class Trends:
    # Confirmed or not, strongest first.
    moving: list[Trend]
    tested: int


def find_trends(index: TopicIndex, comparison: Comparison, settings: AnalysisSettings) -> Trends:
    # The choice of what to test is blind to dates, so it does not bias the test.
    testable = (comparison.recent + comparison.baseline >= _MIN_STORIES) & (
        comparison.publishers >= settings.min_signal_channels
    )
    nameable = np.flatnonzero(testable & (index.weight > 0)).tolist()
    doubtful = np.flatnonzero(testable & (index.weight == 0)).tolist()
    moving = _test_nameable(nameable, comparison, settings)
    moving += _test_doubtful(doubtful, comparison, settings)
    moving.sort(key=lambda trend: (trend.p_value, trend.topic))
    return Trends(moving, int(testable.sum()))


def _test_nameable(
    topics: list[int], comparison: Comparison, settings: AnalysisSettings
) -> list[Trend]:
    cells = [comparison.cells(topic) for topic in topics]
    nulls = [_null(found) for found in cells]
    moving = []
    for sign, tail in ((1, exact.at_least), (-1, exact.at_most)):
        tails = [tail(null) for null in nulls]
        p_values = np.array(
            [_p_value(found, sign, levels) for found, levels in zip(cells, tails, strict=True)]
        )
        q_values = exact.discrete_q_values(p_values, tails)
        for topic, found, p, q in zip(topics, cells, p_values, q_values, strict=True):
            stage = _stage(comparison, topic)
            if stage != "steady" and (stage == "fading") == (sign < 0):
                confirmed = q <= settings.false_discovery_rate and _is_broad(found, sign, settings)
                moving.append(Trend(topic, stage, float(p), float(q), bool(confirmed)))
    return moving


def _test_doubtful(
    topics: list[int], comparison: Comparison, settings: AnalysisSettings
) -> list[Trend]:
    """An ordinary word has a past, so one that has none is taken for a new term."""
    new = [topic for topic in topics if _stage(comparison, topic) == "emerging"]
    cells = [comparison.cells(topic) for topic in new]
    p_values = np.array([_p_value(found, 1, exact.at_least(_null(found))) for found in cells])
    q_values = exact.q_values(p_values, len(topics))
    return [
        Trend(topic, "emerging", float(p), float(q), True)
        for topic, found, p, q in zip(new, cells, p_values, q_values, strict=True)
        if q * _DOUBTFUL_STRICTNESS <= settings.false_discovery_rate
        and _is_broad(found, 1, settings)
    ]


def _stage(comparison: Comparison, topic: int) -> Stage:
    recent, expected = comparison.recent[topic], comparison.expected[topic]
    if recent >= _MIN_RATIO * expected and recent:
        return "emerging" if expected <= _EMERGING_SHARE * recent else "rising"
    return "fading" if recent * _MIN_RATIO <= expected else "steady"


def _null(cells: list[Cell]) -> Floats:
    return exact.null_distribution(cell.stratum for cell in cells)


def _excess_by_publisher(cells: list[Cell], sign: int) -> list[tuple[float, int]]:
    """How far each publisher moved in the direction of `sign`, the farthest first."""
    excess: dict[int, float] = defaultdict(float)
    for cell in cells:
        excess[cell.publisher] += sign * cell.excess
    return sorted(((amount, publisher) for publisher, amount in excess.items()), reverse=True)


def _p_value(cells: list[Cell], sign: int, tail: Floats) -> float:
    """No publisher's change counts for much more than that of the next one."""
    p_value = float(tail[sum(cell.recent for cell in cells)])
    if p_value > _P_WITHOUT_LEADER:
        return p_value
    excess = _excess_by_publisher(cells, sign)
    if len(excess) < 2:
        return p_value
    (lead, leader), (second, _) = excess[:2]
    allowed = _LEAD_ALLOWED * max(second, 1.0)
    if lead <= allowed:
        return p_value
    thinned = [_thinned(c, allowed / lead) if c.publisher == leader else c for c in cells]
    thinned_tail = (exact.at_least if sign > 0 else exact.at_most)(_null(thinned))
    return max(p_value, float(thinned_tail[sum(cell.recent for cell in thinned)]))


def _thinned(cell: Cell, share: float) -> Cell:
    recent = math.floor(cell.recent * share)
    past = math.floor((cell.stories - cell.recent) * share)
    return replace(cell, stories=recent + past, recent=recent)


def _is_broad(cells: list[Cell], sign: int, settings: AnalysisSettings) -> bool:
    """False for a change that one publisher makes alone, such as a flood."""
    excess = _excess_by_publisher(cells, sign)
    if sum(amount > 0 for amount, _ in excess) < settings.min_signal_channels:
        return False
    if settings.min_signal_channels == 1:
        return True
    others = [cell for cell in cells if cell.publisher != excess[0][1]]
    tail = (exact.at_least if sign > 0 else exact.at_most)(_null(others))
    return bool(tail[sum(cell.recent for cell in others)] <= _P_WITHOUT_LEADER)
