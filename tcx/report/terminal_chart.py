"""A daily series as columns of text."""

from collections.abc import Sequence

_TERMINAL_ROWS = 8
_BLOCKS = " ▁▂▃▄▅▆▇█"
_PLAIN_BLOCKS = " ....::::#"
_UNOBSERVED, _PARTLY_OBSERVED = "?", "~"
_WIDEST_COLUMN = 3


def draw_chart(days: Sequence[tuple[str, int | None]], width: int, blocks: bool) -> list[str]:
    """Return the lines of a bar chart in text. Without `blocks`, use only ASCII.

    `days` are dates with their counts, which are None for a day that was not observed.
    """
    if not days:
        return []
    counts = [count for _, count in days]
    room = max(10, width - len(str(sum(filter(None, counts)))) - 3)
    span = -(-len(days) // room)
    # From the end, so that a short column is the oldest and does not look like a decline.
    groups = [counts[max(0, end - span) : end] for end in range(len(counts), 0, -span)][::-1]
    totals = [sum(filter(None, group)) for group in groups]
    top, repeat = max(totals), min(_WIDEST_COLUMN, room // len(groups))
    margin = len(str(top))
    side, corner, floor = "│└─" if blocks else "|+-"

    height, shades = min(_TERMINAL_ROWS, top), _BLOCKS if blocks else _PLAIN_BLOCKS
    steps = len(shades) - 1
    # Rounded up, so that one story still shows.
    levels = [-(-total * height * steps // max(top, 1)) for total in totals]
    lines = []
    for row in reversed(range(height)):
        cells = (shades[min(steps, max(0, level - row * steps))] * repeat for level in levels)
        lines.append(f"{top if row == height - 1 else '':>{margin}} {side}{''.join(cells)}")
    axis = "".join((_gap_mark(group) or floor) * repeat for group in groups)
    first, last = days[0][0], days[-1][0]
    dates = first if first == last else f"{first} {last:>{max(0, len(axis) - len(first) - 1)}}"
    indent = " " * (margin + 2)
    lines += [f"{0:>{margin}} {corner}{axis}", indent + dates]
    legend = [
        f"a column is {span} days" * (span > 1),
        f"{_UNOBSERVED} not observed" * (_UNOBSERVED in axis),
        f"{_PARTLY_OBSERVED} partly observed" * (_PARTLY_OBSERVED in axis),
    ]
    if any(legend):
        lines.append(indent + ", ".join(filter(None, legend)))
    return [line.rstrip() for line in lines]


def _gap_mark(group: Sequence[int | None]) -> str:
    if None not in group:
        return ""
    return _UNOBSERVED if all(count is None for count in group) else _PARTLY_OBSERVED
