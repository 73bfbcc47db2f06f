"""Fill hypotheses/translated/ from the workspace's sources and reading list."""

from dataclasses import dataclass

from tcx.llm.client import ModelClient
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace


@dataclass(frozen=True, slots=True)
class PapersOutcome:
    # Paths within the workspace: made or renewed by this run, and left as they were.
    written: tuple[str, ...]
    kept: tuple[str, ...]
    # One line each, as "name: reason".
    skipped: tuple[str, ...]
    warnings: tuple[str, ...]


def fill_papers(
    workspace: Workspace, outside: Surroundings, client: ModelClient | None
) -> PapersOutcome:
    raise NotImplementedError
