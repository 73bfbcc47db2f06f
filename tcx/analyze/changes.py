"""Compare a round with an earlier one, for lasting signal ids and for what is new."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from tcx.analyze.coverage import Story
from tcx.analyze.story_index import StoryIndex
from tcx.model.round import Changes, RoundData, Signal
from tcx.text.words import fold

# A step is news again if its further publishers multiply by this, within so many days.
_LEAP, _LATE_DAYS = 4, 2


def changes_since(previous: RoundData, data: RoundData, stories: StoryIndex) -> Changes:
    """Return the items and signals that are new in `data`, and the signals that ended.

    A round made by `analyze` has collected nothing, so nothing in it is new.
    """
    if data.mode == "analyze":
        return Changes(
            previous_round=previous.round_id,
            new_item_ids=[],
            new_signal_ids=[],
            ended_signal_labels=[],
            new_step_ids=[],
        )
    before, now = ({signal.id: signal for signal in r.signals} for r in (previous, data))
    return Changes(
        previous_round=previous.round_id,
        new_item_ids=[
            item.id
            for item in data.items
            if not item.repeat and _is_new(stories[item.story_id], _end_of(previous))
        ],
        new_signal_ids=[
            name
            for name, signal in now.items()
            # A riser that starts to fade is news; one that goes from emerging to rising is not.
            if name not in before or (before[name].stage == "fading") != (signal.stage == "fading")
        ],
        ended_signal_labels=[
            signal.label
            for name, signal in before.items()
            if name not in now and not any(_takes_in(later, signal) for later in data.signals)
        ],
        new_step_ids=_new_step_ids(previous, data),
    )


def _end_of(data: RoundData) -> datetime:
    return datetime.fromisoformat(data.evidence_until or data.generated_at)


def _is_new(story: Story, since: datetime) -> bool:
    """Tell whether no report had been collected by then. An old one found late is not new."""
    is_unseen = all(report.entry.first_seen > since for report in story.observations)
    # Feeds lag, and some give only a day.
    return is_unseen and story.began > since - timedelta(days=1)


def with_earlier_ids(signals: Sequence[Signal], previous: RoundData) -> list[Signal]:
    """Give each signal or watched topic the id of the one that it continues in the last round.

    A label can change overnight: a name grows a version, or a development takes over from a topic.
    """
    free = {signal.id: signal for signal in (*previous.signals, *previous.watch)}
    # One that bears an earlier id by itself has the first claim to it.
    ids = {signal.id: signal.id for signal in signals if free.pop(signal.id, None)}
    for continues in (_has_same_name, _takes_in):
        for signal in (signal for signal in signals if signal.id not in ids):
            if earlier := next((old for old in free.values() if continues(signal, old)), None):
                ids[signal.id] = free.pop(earlier.id).id
    return [signal.model_copy(update={"id": ids.get(signal.id, signal.id)}) for signal in signals]


def _has_same_name(signal: Signal, earlier: Signal) -> bool:
    """Tell whether the labels are equal, or one only adds to the other: Kimi and Kimi K3."""
    shorter, longer = sorted((fold(s.label).split() for s in (signal, earlier)), key=len)
    are_trends = all(s.kind == "topic" and s.status != "most_covered" for s in (signal, earlier))
    return shorter == longer or (are_trends and longer[: len(shorter)] == shorter)


def _takes_in(signal: Signal, earlier: Signal) -> bool:
    """Tell whether the signal now tells the event that an earlier one told."""
    if not signal.status == earlier.status == "confirmed":
        return False
    if (signal.stage == "fading") != (earlier.stage == "fading"):
        return False
    is_same = signal.development_id and signal.development_id == earlier.development_id
    return earlier.label in signal.terms or bool(
        is_same and "development" in (signal.kind, earlier.kind)
    )


def _new_step_ids(previous: RoundData, data: RoundData) -> list[str]:
    """Return the recent steps that the last round lacked, or whose coverage has since leapt."""
    steps = [step for found in data.developments for step in found.timeline]
    first_waves = {step.story_id: step for step in steps if step.continued}
    known: Counter[str] = Counter()
    for step in (step for found in previous.developments for step in found.timeline):
        key = data.story_merges.get(step.story_id, step.story_id)
        # What was told before a story took a turn was its first wave.
        if key in first_waves and step.date <= first_waves[key].date:
            key = first_waves[key].key
        known[key] += step.publishers
    day = _end_of(previous).date()
    return [
        step.key
        for step in steps
        if step.date >= (day - timedelta(days=_LATE_DAYS * (step.key in known))).isoformat()
        # A lone report was in no brief, so a second publisher makes it news.
        and step.publishers > max(known[step.key], _LEAP * (known[step.key] - 1))
    ]
