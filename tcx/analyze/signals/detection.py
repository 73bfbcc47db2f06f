"""Turn a window's trends into its signals and its watch list.

Confirmed trends that tell of the same event become one signal.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tcx.analyze.signals.significance import MIN_BASELINE_DAYS, BaselineComparison
from tcx.analyze.signals.subjects import Subjects
from tcx.analyze.signals.trends import Trend, development_trends, topic_trends
from tcx.analyze.signals.watching import WatchList
from tcx.analyze.signals.writing import Move, SignalWriter
from tcx.analyze.topics.columns import Reports
from tcx.analyze.topics.mining import TopicIndex
from tcx.analyze.topics.topic import Kind, Shown, TopicStories
from tcx.model.round import Signal, SignalBasis
from tcx.model.settings import AnalysisSettings

# A rise that failed a rule is worth watching if it is still more likely real than not.
_RISER_P, _RISER_Q = 0.04, 0.5
_MOST_PER_DOMAIN = 25
_TURNS = {Kind.DEVELOPMENT: 0, Kind.WORD: 2, Kind.DOUBTFUL: 2}


@dataclass(frozen=True, slots=True)
class SignalReport:
    """The signals, the watch list, and how much history they rest on."""

    # Emerging and rising ones, strongest first; then the fading ones; then the scheduled ones.
    signals: list[Signal]
    # In domain order. Each names one domain.
    watch: list[Signal]
    basis: SignalBasis


def detect_signals(
    topics: TopicIndex, subjects: Subjects, settings: AnalysisSettings
) -> SignalReport:
    """Return the signals and the watch list. Both indexes must be of the same window."""
    reports = topics.reports
    comparison = BaselineComparison(topics, settings)
    trends, tested = topic_trends(topics, comparison, settings)
    linked = subjects.as_topics(reports, settings.min_signal_channels)
    trends += development_trends(linked, settings)
    trends.sort(key=lambda trend: (trend.p_value, trend.topic.key))
    writer = SignalWriter(topics, subjects, settings.recent_days + settings.baseline_days)
    moves = list(filter(None, map(writer.examine, filter(_is_notable, trends))))

    shown = Shown()
    events = _by_event([move for move in moves if not move.failed], subjects, reports, shown)
    signals = list(_strongest(events, writer))
    basis = _describe_basis(reports, comparison, settings, tested)
    if left_out := len(events) - len(signals):
        note = f"{basis.note} Signals left out, beyond {_MOST_PER_DOMAIN} a domain: {left_out}."
        basis = basis.model_copy(update={"note": note})
    risers = [move for move in moves if move.failed and move.trend.stage != "fading"]
    size = settings.watch_per_domain
    watch = WatchList(topics, comparison, writer, shown).build(risers, signals, size, bool(tested))
    return SignalReport(signals, watch, basis)


def _is_notable(trend: Trend) -> bool:
    is_likely = trend.p_value <= _RISER_P and trend.q_value <= _RISER_Q
    return not trend.failed or (is_likely and trend.stage != "fading")


def _by_event(
    moves: Sequence[Move], subjects: Subjects, reports: Reports, shown: Shown
) -> list[list[Move]]:
    """Group the moves that tell of the same event. The first of a group names it."""
    events: list[list[Move]] = []
    # The event of each topic in `shown`.
    event_of: list[list[Move]] = []
    # Developments go first, so that a broad topic does not swallow them, and doubtful words last.
    for move in sorted(moves, key=lambda move: _TURNS.get(move.trend.topic.kind, 1)):
        coverage = TopicStories.of(move.trend.topic, move.rows, reports)
        if (position := shown.repeated(coverage)) is not None:
            event = event_of[position]
        else:
            event = next((own for own in events if _tell_the_same(move, own[0], subjects)), [])
        if not event:
            events.append(event)
        event.insert(0 if event and _names_better(move, event[0]) else len(event), move)
        shown.add(coverage)
        event_of.append(event)
    return events


def _tell_the_same(move: Move, other: Move, subjects: Subjects) -> bool:
    """Tell whether two moves are about one development, or share a story and are alike."""
    if (move.trend.stage == "fading") != (other.trend.stage == "fading"):
        return False
    if move.development and move.development is other.development:
        return True
    share_a_story = not set(move.stories).isdisjoint(other.stories)
    return share_a_story and subjects.are_alike(move.stories, other.stories)


def _names_better(move: Move, lead: Move) -> bool:
    """Tell whether the topic has most of the lead's stories, and a better label.

    A fuller name is better, and a theme or a new term is better than a headline. A well-known name
    is not: it does not say what happened.
    """
    topic, other = move.trend.topic, lead.trend.topic
    if other.kind is Kind.DEVELOPMENT:
        is_better = topic.is_theme or move.trend.stage == "emerging"
    else:
        is_better = other.key in topic.key and (topic.kind is Kind.NAME or not other.is_theme)
    return is_better and 2 * len({*move.stories} & {*lead.stories}) > len(lead.stories)


def _strongest(events: Sequence[list[Move]], writer: SignalWriter) -> Iterator[Signal]:
    """Yield each event's signal, in order, up to a limit a domain."""
    signals = []
    for event in sorted(events, key=lambda event: min(move.trend.p_value for move in event)):
        also = [move.trend.topic.label for move in event if move.trend.topic.nameable]
        signals.append(writer.trend(event[0], event[0].domains, also))
    listed: Counter[str] = Counter()
    for signal in sorted(signals, key=lambda s: (bool(s.scheduled), s.stage == "fading")):
        listed[signal.domain_ids[0]] += 1
        if listed[signal.domain_ids[0]] <= _MOST_PER_DOMAIN:
            yield signal


def _describe_basis(
    reports: Reports, comparison: BaselineComparison, settings: AnalysisSettings, tested: int
) -> SignalBasis:
    """Say how much history the test had, and how much it lacks."""
    needed = settings.recent_days + min(MIN_BASELINE_DAYS, settings.baseline_days)
    span = settings.recent_days + settings.baseline_days
    reach = np.sort((reports.observed[:, :span] * np.arange(1, span + 1)).max(axis=1))[::-1]
    # As far back as enough channels go for a signal.
    held = int(reach[: settings.min_signal_channels].min()) if len(reach) else 0
    compared = int(comparison.compared.sum())
    channels = len(reports.channel_ids)
    least = settings.min_signal_channels
    missing = 0
    if reports.publishers(np.flatnonzero(comparison.usable)) >= least:
        note = (
            f"The last {settings.recent_days} days were compared with up to "
            f"{settings.baseline_days} before them, in {compared} of {channels} channels."
        )
        if compared < channels:
            note += " The others were not observed for long enough in both periods."
    elif reports.publishers(np.arange(len(reports.age))) < least:
        missing = max(needed - held, 0)
        note = f"No signal can be tested: that takes {least} independent channels."
    else:
        missing = max(needed - held, 1)
        note = (
            f"No signal can be tested yet: {least} independent channels must be observed both in "
            f"the last {settings.recent_days} days and before them. Days of history held: {held}. "
            f"Still needed: {missing}."
        )
    return SignalBasis(
        recent_days=settings.recent_days,
        baseline_days=settings.baseline_days,
        days_held=held,
        days_missing=missing,
        channels_compared=compared,
        topics_tested=tested,
        note=note,
    )
