"""Compare a round with an earlier one, for the "What is new" part of its reports."""

from tcx.model.round import Changes, RoundData


def changes_since(previous: RoundData, data: RoundData) -> Changes:
    """Return the items and signals that are new in `data`, and the signals that ended.

    A round made by `analyze` has collected nothing, so nothing in it is new.
    """
    if data.mode == "analyze":
        return Changes(
            previous_round=previous.round_id,
            new_item_ids=[],
            new_signal_ids=[],
            ended_signal_labels=[],
        )
    before, now = ({signal.id: signal for signal in r.signals} for r in (previous, data))
    return Changes(
        previous_round=previous.round_id,
        new_item_ids=[item.id for item in data.items if not item.repeat],
        new_signal_ids=[
            name
            for name, signal in now.items()
            # A riser that starts to fade is news; one that goes from emerging to rising is not.
            if name not in before or (before[name].stage == "fading") != (signal.stage == "fading")
        ],
        ended_signal_labels=[signal.label for name, signal in before.items() if name not in now],
    )
