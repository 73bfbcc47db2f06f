"""matrix.json: problems by methods, and the empty cells, best first."""

from typing import Literal

from tcx.model.record import Record
from tcx.research.consultant import MadeBy
from tcx.research.workspace import WorkspaceFile

MATRIX = "matrix.json"
# The row of papers that name no problem, and the column of those that name no method.
UNSTATED = "(not stated)"
# Those of the labels that fit none of an axis's groups.
OTHER = "(other)"
# Their empty cells are no gaps.
NO_SUBJECT = (OTHER, UNSTATED)

Axis = Literal["problem", "method"]


class MatrixCell(Record):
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


class MergedLabel(Record):
    axis: Axis
    label: str
    variants: tuple[str, ...]
    """The papers' own wordings."""


class Group(Record):
    axis: Axis
    name: str
    labels: tuple[str, ...]
    """The fine labels that it stands for."""


class Matrix(WorkspaceFile):
    problems: tuple[str, ...]
    methods: tuple[str, ...]
    cells: tuple[MatrixCell, ...]
    """The filled ones."""
    gaps: tuple[Gap, ...]
    """The empty cells, best first, but for those of NO_SUBJECT and those that were tried."""
    statistics: Statistics
    skipped: tuple[Skipped, ...] = ()
    merged: tuple[MergedLabel, ...] = ()
    groups: tuple[Group, ...] = ()
    fine_cells: tuple[MatrixCell, ...] = ()
    """The filled cells by the fine labels."""
    tried: tuple[MatrixCell, ...] = ()
    """Empty cells whose method a paper on that problem has rejected, or used as a baseline."""
    made_by: dict[str, MadeBy] = {}
    model: str | None = None
    warnings: tuple[str, ...] = ()
