"""The stage files of a study's workspace."""

from typing import Literal

from pydantic import ConfigDict, Field

from tcx.model.record import Record
from tcx.research.study.task import Check, Solution, Task
from tcx.research.workspace import WorkspaceFile

STUDY = "study.json"
PROBLEM = "raw_problem.txt"
ANALYSIS = "01_analysis.json"
MODELING = "02_modeling.json"
REVIEW = "03.5_review.json"
PAPER = "05_paper"
PAPER_TEX, PAPER_PDF = f"{PAPER}/main.tex", f"{PAPER}/main.pdf"

Author = Literal["rules", "model", "user"]
Template = Literal["generic", "mcm", "cumcm"]


def task_file(task_id: int) -> str:
    return f"03_task_{task_id}.json"


def script_file(task_id: int) -> str:
    return f"code/task_{task_id}.py"


def model_code_file(task_id: int) -> str:
    return f"code/task_{task_id}_model.py"


def chart_file(task_id: int, name: str) -> str:
    return f"charts/task_{task_id}_{name}.png"


class Conventions(Record):
    """How to read the data files, where they do not show it themselves."""

    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    time_column: str | None = None


class Study(WorkspaceFile):
    """What `tcx study new` was given."""

    title: str
    created_at: str
    template: Template = "generic"
    data_files: tuple[str, ...] = ()
    """Relative to the workspace, under data/."""
    conventions: Conventions = Conventions()
    term: str | None = None
    stated_tasks: tuple[Task, ...] = ()
    seed: int = 0


class Critique(Record):
    """One round of checks on an analysis or a plan."""

    score: float
    issues: tuple[str, ...] = ()
    revisions: tuple[str, ...] = ()


class Part(Record):
    """One thing that the problem asks for."""

    id: str
    text: str
    """In the problem's own words."""


class ColumnProfile(Record):
    name: str
    type: Literal["number", "date", "category", "text"]
    missing: int
    distinct: int
    outliers: int = 0
    minimum: float | str | None = None
    maximum: float | str | None = None


class DataProfile(Record):
    name: str
    rows: int
    columns: tuple[ColumnProfile, ...]
    time_column: str | None = None
    frequency: str | None = None
    missing_periods: int = 0
    repeated_periods: int = 0
    notes: tuple[str, ...] = ()


class Analysis(WorkspaceFile):
    summary: str
    parts: tuple[Part, ...]
    data: tuple[DataProfile, ...]
    assumptions: tuple[str, ...]
    input_digests: dict[str, str] = {}
    """Of the problem and the data files."""
    score: float
    critique: tuple[Critique, ...]
    written_by: Author
    warnings: tuple[str, ...] = ()


class Unaddressed(Record):
    part: str
    reason: str


class Modeling(WorkspaceFile):
    tasks: tuple[Task, ...]
    dag_order: tuple[int, ...]
    unaddressed: tuple[Unaddressed, ...] = ()
    score: float
    critique: tuple[Critique, ...]
    written_by: Author
    warnings: tuple[str, ...] = ()


class TaskResult(WorkspaceFile, Solution):
    model_config = ConfigDict(populate_by_name=True)

    task: Task
    execution_success: bool
    error: str | None = None
    written_by: Author = "rules"
    script: str
    """Relative to the workspace."""
    verification: tuple[Check, ...] = ()
    schema_incomplete: bool = Field(default=False, alias="_schema_incomplete")


class KnownIssue(Record):
    source_task: int
    type: str
    detail: str


class Dimension(Record):
    name: str
    score: float
    out_of: int
    checks: tuple[Check, ...]


class Review(WorkspaceFile):
    iteration: int
    dimensions: tuple[Dimension, ...]
    total: float
    passed: bool
    accepted: bool = False
    """The user took a failed review as it is."""
    rework_list: tuple[int, ...] = ()
    known_issues: tuple[KnownIssue, ...] = ()
    verification: dict[int, list[Check]] = {}
    """Of each task, as the review repeated it. The paper prints these, not the task's own."""
    digests: dict[str, str] = {}
    """Of the files that were reviewed. If one changes, the review no longer stands."""
