"""Settle a conflict between the clock and stored rounds that are dated after it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tcx.app.run import Run
from tcx.errors import TcxError
from tcx.inputs.catalog import some_of
from tcx.model.entries import UNDATED_SOURCES


def is_mistyped(run: Run) -> bool:
    """Tell whether --as-of is later than today is in any time zone."""
    return (run.today - run.world.clock().date()).days > 1


def set_aside_future_rounds(run: Run, observed: Sequence[Mapping[str, Any]]) -> list[str]:
    """Set them aside and return a note, or raise TcxError if it is the clock that is wrong.

    `observed` are the entries that the run saw first.
    """
    now = run.world.clock()
    future = run.store.dated_after(now)
    # An analyze run has asked no channel, so it cannot tell which of the two is wrong.
    if not future or run.today > now.date() or run.mode == "analyze":
        return []
    if _clock_is_behind(observed, len(future), len(run.store.folders)):
        problem = (
            f"The clock seems to be behind, so no round was written: it says {now.date()}, "
            f"but the store holds {future[0]}, and the channels' dates do not bear the clock out."
        )
        raise TcxError(problem, "set the system's clock; if it is right, move that round away")
    run.store.set_aside(future, now)
    return [f"Dated in the future, and ignored from now on: {some_of(future)}."]


def _clock_is_behind(observed: Sequence[Mapping[str, Any]], future: int, stored: int) -> bool:
    """Let the channels decide: under a clock that is behind, their news seems yet to come."""
    ahead = {row["channel_id"] for row in observed if row["date_source"] == "future"}
    dated = {row["channel_id"] for row in observed if row["date_source"] not in UNDATED_SOURCES}
    if ahead or dated:
        return len(ahead) > len(dated - ahead)
    return future == stored > 1
