"""`tcx channels accept`: let a held channel back in under its new title and host."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from tcx.app.find_root import require_rounds
from tcx.errors import InputError
from tcx.model.channels import Identity
from tcx.store.accepted_moves import add_accepted
from tcx.store.history.past import Past
from tcx.store.history.reading import read_history
from tcx.store.lock import hold_lock


def accept_moves(root: Path, channel_ids: Sequence[str]) -> dict[str, Identity]:
    """Accept what each channel was when it was last held back, and nothing that comes later."""
    layout = require_rounds(root)
    with read_history(layout) as database:
        past = Past(database, date.max)
        visits = filter(None, map(past.last_visit, channel_ids))
        health = past.health(visit.as_channel() for visit in visits)
    moves = {name: state.held_as for name, state in health.items() if state.held_as}
    if others := [name for name in channel_ids if name not in moves]:
        fix = "`tcx status` names the channels that are held back"
        raise InputError(f"{others[0]} is not held back in {root}; nothing was accepted.", fix)
    with hold_lock(root, "tcx channels accept"):
        add_accepted(layout, moves)
    return moves
