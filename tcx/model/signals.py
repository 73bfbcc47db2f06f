"""Signals and the watch list, as stored in round.json."""

from typing import Literal

from tcx.model.base import Evidence, Record


class SeriesPoint(Record):
    date: str
    stories: int
    observed: bool = True
    """False when no channel was observed that day, so the zero means nothing."""


class Signal(Record):
    id: str
    """Derived from the topic, so it is the same in every round."""
    label: str
    terms: list[str]
    stage: Literal["emerging", "rising", "fading", "steady"]
    """`steady` occurs only on the watch list."""
    status: Literal["confirmed", "unconfirmed", "most_covered"]
    domain_ids: list[str]
    recent_stories: int
    recent_channels: int
    baseline_stories: int
    expected_stories: float
    """How many recent stories the same channels' own past predicts.

    For a most covered topic, a channel without a past is taken to predict what it has.
    """
    p_value: float | None
    """Null for a most covered topic, about which no change is claimed."""
    q_value: float | None
    series: list[SeriesPoint]
    evidence: list[Evidence]
    tested_days: int | None = None
    """The last days whose count gave the p-value: the recent days, or fewer for a sudden surge."""


class SignalBasis(Record):
    """How much history the test had."""

    recent_days: int
    baseline_days: int
    days_held: int
    days_missing: int
    """Days of history still needed before signals can be tested; 0 when there are enough."""
    channels_compared: int
    topics_tested: int
    note: str
