"""Which reports of a story an item may name as other coverage of its own event.

A story can hold a neighbouring event. That costs little in a count, but not in a claim.
"""

from collections.abc import Callable, Sequence

from tcx.analyze.scoring.headlines import Headlines, likeness
from tcx.model.entries import Observation

_SAME_EVENT = 0.25
# Papers of one field share their words, and are never each other's coverage unless they are one.
_SAME_PAPER = 0.6
_SUMMARY_CHARACTERS = 300


def corroborating(
    own: Observation,
    story: Sequence[Observation],
    headlines: Headlines,
    is_scholarly: Callable[[str], bool],
) -> list[Observation]:
    """Each channel's first report that is `own` or resembles it. `is_scholarly` takes an id."""

    def bears_out(other: Observation) -> bool:
        if other is own or (own.entry.url and other.entry.url == own.entry.url):
            return True
        are_papers = is_scholarly(own.entry.channel_id) and is_scholarly(other.entry.channel_id)
        needed = _SAME_PAPER if are_papers else _SAME_EVENT
        by_title = likeness(headlines.vector(own), headlines.vector(other))
        if by_title >= 2 * needed:
            return True
        by_text = likeness(*(headlines.vector(one, _SUMMARY_CHARACTERS) for one in (own, other)))
        return (by_title + by_text) / 2 >= needed

    by_channel: dict[str, Observation] = {}
    for other in story:
        if other.entry.channel_id not in by_channel and bears_out(other):
            by_channel[other.entry.channel_id] = other
    return list(by_channel.values())
