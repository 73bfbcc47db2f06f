"""What must hold before a stage starts."""

from collections.abc import Callable, Sequence

from tcx.errors import TcxError
from tcx.research.study.files import ANALYSIS, MODELING, PROBLEM, REVIEW, task_file
from tcx.research.study.pipeline.state import STAGE_NAMES, STAGES, Stage, State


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
