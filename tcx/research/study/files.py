"""The stage files of a study's workspace."""

from typing import Literal, Self

from pydantic import ConfigDict, Field

from tcx.model.record import Evidence, Record
from tcx.research.study.task import Check, Solution, Task
from tcx.research.workspace import WorkspaceFile

STUDY = "study.json"
PROBLEM = "raw_problem.txt"
ANALYSIS = "01_analysis.json"
MODELING = "02_modeling.json"
REVIEW = "03.5_review.json"
ARGUMENT = "04_argument.json"
PAPER = "05_paper"
PAPER_TEX, PAPER_PDF = f"{PAPER}/main.tex", f"{PAPER}/main.pdf"

# Raised whenever a method's result changes, so that older results are solved anew, not failed.
METHODS_VERSION = 2
# An analysis or a plan that scores less gets a warning, or stops the run.
GOOD, TOLERABLE = 75, 60

ONLY_COMPUTING = (
    "The score vouches only for the computing, and for each part having a task. Nobody has judged "
    "whether the models suit the problem."
)

Author = Literal["rules", "model", "agent", "user"]
Template = Literal["generic", "mcm", "cumcm"]


def task_file(task_id: int) -> str:
    return f"03_task_{task_id}.json"


def script_file(task_id: int) -> str:
    return f"code/task_{task_id}.py"


def code_file(task: Task) -> str:
    """Return where the Python of a task of the kind `code` is."""
    return str(task.options.get("script", f"code/task_{task.id}_model.py"))


def chart_file(task_id: int, name: str) -> str:
    return f"charts/task_{task_id}_{name}.png"


class Conventions(Record):
    """How to read the data files, where they do not show it themselves."""

    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    time_column: str | None = None
    stack: Literal["alike", "all"] | None = None
    """Which tables become one: those with the same columns, or all."""
    join: tuple[str, ...] = ()
    """The columns on which tables are joined."""


class Study(WorkspaceFile):
    """What `tcx study new` was given."""

    title: str
    created_at: str
    template: Template = "generic"
    data_files: tuple[str, ...] = ()
    """Relative to the workspace, under data/."""
    conventions: Conventions = Conventions()
    term: str | None = None
    series_note: str | None = None
    """What a series from the radar counts."""
    usual_column: str | None = None
    """That series' column, which a task takes if it names none."""
    headlines: tuple[Evidence, ...] = ()
    """The radar's evidence for it."""
    stated_tasks: tuple[Task, ...] = ()
    seed: int = 0


class Critique(Record):
    """One round of checks on an analysis or a plan."""

    score: float
    issues: tuple[str, ...] = ()
    revisions: tuple[str, ...] = ()
    """Only earlier releases wrote any."""
    by: Author = "rules"


class Part(Record):
    """One thing that the problem asks for."""

    id: str
    text: str
    """In the problem's own words."""
    heading: str = ""
    """A shorter form, if a model gave one."""
    set_aside: str | None = None
    """If the user excused the study from it: their reason, which may be empty."""


class ColumnProfile(Record):
    name: str
    type: Literal["number", "date", "category", "text"]
    missing: int
    distinct: int
    outliers: int = 0
    minimum: float | str | None = None
    maximum: float | str | None = None
    commonest: tuple[str, ...] = ()
    """Of a category's values."""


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
    methods_version: int = 1

    @classmethod
    def failed(cls, task: Task, error: str) -> Self:
        script = script_file(task.id)
        return cls(
            metrics={}, headline="", task=task, execution_success=False, error=error, script=script
        )


class KnownIssue(Record):
    source_task: int
    type: str
    detail: str


class Dimension(Record):
    name: str
    score: float
    out_of: int
    checks: tuple[Check, ...]


class Objection(Record):
    task: int | None
    severity: Literal["major", "minor"]
    text: str


class Opinion(Record):
    """What a model or an agent made of the modelling."""

    by: Author
    name: str
    unanswered: dict[str, str] = {}
    """Why the results do not answer a part, by its id."""
    objections: tuple[Objection, ...] = ()

    def lines(self) -> list[str]:
        return [
            *(f"{part} is not answered: {reason}" for part, reason in self.unanswered.items()),
            *(f"{f'Task {one.task}: ' if one.task else ''}{one.text}" for one in self.objections),
        ]


class Review(WorkspaceFile):
    iteration: int
    dimensions: tuple[Dimension, ...]
    total: float
    passed: bool
    vouches_for: str = ONLY_COMPUTING
    opinion: Opinion | None = None
    accepted: bool = False
    """The user took a failed review as it is."""
    rework_list: tuple[int, ...] = ()
    known_issues: tuple[KnownIssue, ...] = ()
    verification: dict[int, list[Check]] = {}
    """Of each task, as the review repeated it. The paper prints these, not the task's own."""
    digests: dict[str, str] = {}
    """Of the files that were reviewed. If one changes, the review no longer stands."""
