"""pipeline_state.json, which alone says where a study stands, and what a stage needs to start."""

from collections.abc import Callable, Sequence
from typing import Literal, get_args

from tcx.errors import InputError, TcxError
from tcx.model.record import Record
from tcx.research.study.files import ANALYSIS, MODELING, PROBLEM, REVIEW, KnownIssue, task_file
from tcx.research.workspace import Workspace, WorkspaceFile

STATE = "pipeline_state.json"
MOST_ITERATIONS = 3

Stage = Literal[
    "initialization",
    "stage_1_analysis",
    "stage_2_modeling",
    "stage_3_solving",
    "stage_3_5_review",
    "stage_4_paper",
]
STAGES: tuple[Stage, ...] = get_args(Stage)
STAGE_NAMES: dict[Stage, str] = {
    "initialization": "Set-up",
    "stage_1_analysis": "Stage 1, analysis",
    "stage_2_modeling": "Stage 2, plan",
    "stage_3_solving": "Stage 3, tasks",
    "stage_3_5_review": "Stage 3.5, review",
    "stage_4_paper": "Stage 4, paper",
}
Status = Literal["pending", "running", "complete"]


class Stages(Record):
    initialization: Status = "complete"
    stage_1_analysis: Status = "pending"
    stage_2_modeling: Status = "pending"
    stage_3_solving: Status = "pending"
    stage_3_tasks: dict[str, Status | Literal["failed"]] = {}
    stage_3_5_review: Status = "pending"
    stage_4_paper: Status = "pending"


class Milestone(Record):
    """A commit. It is stored before it is made, so that a run can make up for a killed one."""

    number: int
    message: str
    tag: str | None = None


class State(WorkspaceFile):
    version: str = "0.4.4"
    """Of the pipeline's design."""
    current_stage: Stage | Literal["complete"] = "stage_1_analysis"
    stages: Stages = Stages()
    stage_3_5_passed: bool = False
    """The review passed, or the user accepted it."""
    known_issues: tuple[KnownIssue, ...] = ()
    objections: tuple[str, ...] = ()
    """Those of the outside review that failed the study, for whoever reworks it."""
    last_updated: str = ""
    awaiting: Stage | None = None
    """The stage that waits for `tcx study approve`."""
    iteration: int = 1
    """Of the review. It never falls, so that no tag is used twice."""
    last_iteration: int = MOST_ITERATIONS
    final_version: int = 0
    milestone: Milestone = Milestone(number=1, message="init: workspace initialized")

    def status(self, stage: Stage) -> Status:
        found: Status = getattr(self.stages, stage)
        return found

    @property
    def next_stage(self) -> Stage | None:
        return next((stage for stage in STAGES if self.status(stage) != "complete"), None)


def load_state(workspace: Workspace) -> State:
    if (state := workspace.load(STATE, State)) is None:
        raise InputError(f"{workspace.folder} holds no study.", "start one with `tcx study new`")
    return state


def required_files(stage: Stage, task_ids: Sequence[int]) -> list[str]:
    results = [task_file(number) for number in task_ids]
    return {
        "stage_1_analysis": [PROBLEM],
        "stage_2_modeling": [PROBLEM, ANALYSIS],
        "stage_3_solving": [ANALYSIS, MODELING],
        "stage_3_5_review": [ANALYSIS, MODELING, *results],
        "stage_4_paper": [ANALYSIS, MODELING, *results, REVIEW],
    }[stage]


def guard(
    stage: Stage, state: State, task_ids: Sequence[int], exists: Callable[[str], bool]
) -> None:
    refused = f"{STAGE_NAMES[stage]}, cannot start"
    if stage == "initialization":
        raise TcxError(
            "The study was not set up.", "start one with `tcx study new`, in a new folder"
        )
    for earlier in STAGES[: STAGES.index(stage)]:
        if state.status(earlier) != "complete":
            raise TcxError(
                f"{refused}: {earlier} is {state.status(earlier)}.", "go on with `tcx study run`"
            )
    for name in required_files(stage, task_ids):
        if not exists(name):
            fix = f"bring it back with `git restore {name}` there, or run `tcx study revise`"
            raise TcxError(f"{refused}: {name} is missing from the workspace.", fix)
    if stage == "stage_4_paper" and not state.stage_3_5_passed:
        raise TcxError(
            f"{refused}: the review has not passed, and was not accepted.", "run `tcx study revise`"
        )
