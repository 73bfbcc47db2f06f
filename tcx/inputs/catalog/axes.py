"""The axis system: read from SDX's schema when there is one, else off the catalog itself."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import read_data
from tcx.model.catalog import Channel

Axes = Mapping[str, tuple[str, ...]]

USUAL_SCHEMA = Path("skills/sdx/schemas/channel_entry.yaml")


def read_axis_schema(path: Path) -> Axes:
    content = read_data(path, numbers_as_text=True)
    system = content.get("axis_system") if isinstance(content, dict) else None
    axes = {
        str(name): tuple(map(str, cells))
        for name, cells in (system.items() if isinstance(system, dict) else ())
        if isinstance(cells, list)
    }
    if not axes:
        fix = "name SDX's channel_entry.yaml, or list each axis's cells under `axis_system:`"
        raise InputError.at(path, "axis_system", "defines no axes", fix)
    return axes


def axes_in_use(channels: Collection[Channel]) -> Axes:
    cells = defaultdict(set)
    for channel in channels:
        for axis, cell in channel.axis.items():
            cells[axis].add(cell)
    return {axis: tuple(sorted(found)) for axis, found in cells.items()}


def off_schema_warnings(channels: Collection[Channel], axes: Axes) -> list[str]:
    strays = defaultdict(list)
    for channel in channels:
        for axis, cell in channel.axis.items():
            if axis in axes and cell not in axes[axis]:
                strays[axis, cell].append(channel.id)
    return [
        f"The {axis} value '{cell}' is not in the axis schema; kept for {some_of(ids)}."
        for (axis, cell), ids in sorted(strays.items())
    ]


def some_of(ids: list[str], limit: int = 8) -> str:
    rest = f" and {len(ids) - limit} more" if len(ids) > limit else ""
    return ", ".join(ids[:limit]) + rest
