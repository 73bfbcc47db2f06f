"""What every research command does before and after its own work."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tcx.cli.extra import research_extra
from tcx.cli.output import tell
from tcx.cli.stopping import stopping_on_signals

if TYPE_CHECKING:
    from tcx.research.surroundings import Surroundings
    from tcx.research.workspace import Workspace


@contextmanager
def working_in(
    folder: Path, config: Path | None, command: str
) -> Iterator[tuple["Workspace", "Surroundings"]]:
    from tcx.inputs.config import load_config
    from tcx.research.surroundings import Surroundings
    from tcx.research.workspace import open_workspace

    outside = Surroundings(load_config(config).config, progress=tell)
    with research_extra(), stopping_on_signals(), open_workspace(folder, command) as workspace:
        yield workspace, outside


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")
