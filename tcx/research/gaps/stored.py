"""matrix.json: problems by methods, and the empty cells, best first."""

from typing import Literal

from tcx.model.record import Record
from tcx.research.workspace import WorkspaceFile

MATRIX = "matrix.json"
# The row of papers that name no problem, and the column of those that name no method.
UNSTATED = "(not stated)"

Axis = Literal["problem", "method"]


class Cell(Record):
    problem: str
    method: str
    papers: tuple[str, ...]


class Gap(Record):
    problem: str
    method: str
    gap_description: str
    score: float = 0.0
    """From 0, where nothing speaks for the pair, to 1."""
    evidence: tuple[str, ...] = ()
    """The papers that the description cites."""


class Statistics(Record):
    total_cells: int
    filled_cells: int
    empty_cells: int
    coverage_ratio: float


class Skipped(Record):
    file: str
    reason: str


class Merge(Record):
    axis: Axis
    label: str
    variants: tuple[str, ...]
    """The papers' own wordings."""


class Matrix(WorkspaceFile):
    problems: tuple[str, ...]
    methods: tuple[str, ...]
    cells: tuple[Cell, ...]
    """The filled ones."""
    gaps: tuple[Gap, ...]
    """Every empty cell, best first. Those that involve UNSTATED come last."""
    statistics: Statistics
    skipped: tuple[Skipped, ...] = ()
    merged: tuple[Merge, ...] = ()
