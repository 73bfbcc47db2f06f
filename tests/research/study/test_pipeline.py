import json
import re
import runpy
import sys
from contextlib import suppress

import pytest

from tcx.errors import TcxError
from tcx.research.study.pipeline import solving
from tcx.research.study.pipeline.state import State, guard
from tests.research.study import cases

MESSAGES = [
    "init: workspace initialized",
    "feat(s1): problem analysis complete",
    "feat(s2): modeling and decomposition complete",
    "feat(s3): task 1 solved",
    "feat(s3): task 2 solved",
    "feat(s3): all tasks solved - iteration 1",
    "feat(s3.5): review passed - iteration 1",
    "feat(s4): paper generated",
    "feat(s4): paper approved",
]


@pytest.mark.usefixtures("real_git")
def test_a_study_pauses_after_stages_1_2_and_4_and_commits_each_step(study):
    study.start("forecast:sales horizon=6")
    study("approve", code=2)
    pauses = []
    for _ in range(3):
        study("run")
        before = study.state
        study("run")
        assert study.state == before
        pauses.append(before["awaiting"])
        assert "waits for you" in study("status").out
        study("approve")
    assert pauses == ["stage_1_analysis", "stage_2_modeling", "stage_4_paper"]
    assert study.git("log", "--reverse", "--format=%s") == MESSAGES
    assert study.git("tag") == ["final-v1", "review-pass-v1"]
    assert study.git("status", "--porcelain") == []
    state = json.loads(study("status", "--json").out)
    assert (state["current_stage"], state["stage_3_5_passed"]) == ("complete", True)
    assert state["stages"]["stage_3_tasks"] == {"1": "complete", "2": "complete"}
    review = study.read("03.5_review.json")
    assert [one["out_of"] for one in review["dimensions"]] == [20, 20, 20, 15, 15, 10]
    assert review["total"] == pytest.approx(sum(one["score"] for one in review["dimensions"]))


def test_a_tasks_script_reruns_it_from_anywhere(study, capsys, monkeypatch):
    study.start()
    study("run", "--yes")
    result = study.read("03_task_1.json")
    monkeypatch.setattr(sys, "argv", [str(study.folder / result["script"])])
    with suppress(SystemExit):
        runpy.run_path(sys.argv[0])
    assert json.loads(capsys.readouterr().out)["metrics"] == result["metrics"]
    study.edit("03_task_1.json", lambda task: task["metrics"].update(mean=1))
    assert "metrics.mean is 1.0" in study("rerun", "--task", 1, code=1).err


@pytest.mark.parametrize(
    ("stage", "earlier", "file"),
    [
        ("stage_1_analysis", "initialization", "raw_problem.txt"),
        ("stage_2_modeling", "stage_1_analysis", "01_analysis.json"),
        ("stage_3_solving", "stage_2_modeling", "02_modeling.json"),
        ("stage_3_5_review", "stage_3_solving", "03_task_2.json"),
        ("stage_4_paper", "stage_3_5_review", "03.5_review.json"),
    ],
)
def test_each_guard_refuses(study, stage, earlier, file):
    study.start()
    study("run", "--yes")
    state = study.state
    guard(stage, State.model_validate(state), [1, 2], lambda name: True)
    state["stages"][earlier] = "running"
    with pytest.raises(TcxError, match=f"{earlier} is running"):
        guard(stage, State.model_validate(state), [1, 2], lambda name: True)
    study.edit("pipeline_state.json", lambda state: state["stages"].update({stage: "pending"}))
    study.edit("03.5_review.json", lambda review: review.update(digests={}))
    (study.folder / file).unlink()
    assert f"{file} is missing" in study("run", "--yes", code=1).err
    assert study.state["stages"][stage] == "pending"


def test_no_paper_comes_before_a_review_that_passed_on_these_files(study):
    study.start()
    assert "stage_1_analysis is pending" in study("paper", code=1).err
    study("run", "--yes")
    study.edit("pipeline_state.json", lambda state: state.update(stage_3_5_passed=False))
    assert "has not passed" in study("paper", code=1).err
    study.edit("pipeline_state.json", lambda state: state.update(stage_3_5_passed=True))
    study.edit("03_task_1.json", lambda task: task["metrics"].update(mean=1))
    assert "03_task_1.json has changed since the review" in study("paper", code=1).err
    study.edit("03.5_review.json", lambda review: review.update(passed=False))
    assert "The review failed" in study("paper", code=1).err


CORRUPTIONS = {
    "a metric": lambda task: task["metrics"].update(mean=task["metrics"]["mean"] * 1.01),
    "a metric that only a table shows": lambda task: task["metrics"].update(least_of_sales=7),
    "no number": lambda task: task["metrics"].update(median=float("nan")),
    "no metrics": lambda task: task.pop("metrics"),
    "a typed number": lambda task: task.update(headline="Sales will be 999."),
    "a chart": lambda task: task["charts"][0]["series"][0]["y"].reverse(),
}


@pytest.mark.parametrize("corrupt", CORRUPTIONS.values(), ids=CORRUPTIONS)
def test_a_corrupted_result_fails_the_review_and_only_it_is_reworked(study, corrupt):
    study.start("describe:sales", "monte_carlo:sales draws=1000")
    study("run", "--yes")
    true, other = study.read("03_task_1.json"), (study.folder / "03_task_2.json").stat()
    study.edit("03_task_1.json", corrupt)
    assert "Task 1. Not met" in study("run", code=1).err
    review = study.read("03.5_review.json")
    assert (review["passed"], review["rework_list"]) == (False, [1, 3])
    assert review["total"] <= 80
    assert not study.state["stage_3_5_passed"]
    study("paper", code=1)
    study("approve")
    study("run", "--yes")
    assert study.read("03_task_1.json") == true
    assert (study.folder / "03_task_2.json").stat().st_ino == other.st_ino


@pytest.mark.usefixtures("real_git")
def test_a_rework_is_tagged_and_committed(study):
    study.start()
    study("run", "--yes")
    study.edit("03_task_1.json", CORRUPTIONS["a metric"])
    study("run", "--yes")
    tags = ["final-v1", "final-v2", "review-iteration-2-score", "review-pass-v1", "review-pass-v3"]
    assert [re.sub(r"-\d+$", "", tag) for tag in study.git("tag")] == tags
    assert "feat(s3): rework iteration 3" in study.git("log", "--format=%s")


def test_yes_never_accepts_a_failed_review_and_an_accepted_one_is_declared(study):
    study.start("describe:sales", "monte_carlo formula=task1.nothing")
    assert "no metric 'nothing'" in study("run", "--yes", code=1).err
    assert study.read("03.5_review.json")["iteration"] == 3
    assert study.state["stages"]["stage_3_tasks"] == {
        "1": "complete",
        "2": "failed",
        "3": "complete",
    }
    assert [issue["type"] for issue in study.state["known_issues"]] == ["task_failed"]
    study("run", "--yes", code=1)
    study("approve", code=1)
    assert not (study.folder / "05_paper/main.tex").exists()
    study("approve", "--accept")
    study("run")
    assert "This study failed its review" in study.tex
    assert "Task 2 failed" in study.tex


def test_changed_data_need_a_revision_which_deletes_nothing(study):
    study.start()
    study("run", "--yes")
    paper, result = study.tex, study.read("03_task_1.json")
    cases.noise().to_csv(study.folder / "data/sales.csv", index=False)
    assert "tcx study revise" in study("run", "--yes", code=1).err
    study("revise", "--task", "forecast:sales")
    study("run", "--yes")
    assert "Nothing beat the baseline" in study.tex
    (kept,) = study.folder.glob("superseded/*/05_paper/main.tex")
    assert kept.read_text("utf-8") == paper
    assert json.loads((kept.parent.parent / "03_task_1.json").read_text("utf-8")) == result


def test_the_paper_prints_what_the_review_found_not_what_a_file_claims(study):
    study.start()
    study("run", "--yes")
    paper = study.tex
    study.edit("03_task_1.json", lambda task: task["verification"][0].update(detail="faked"))
    study.edit("01_analysis.json", lambda analysis: analysis["data"][0].update(rows=9999))
    (study.folder / "05_paper/main.tex").unlink()
    assert "The paper is missing" in study("status").out
    study("run", "--yes")
    assert study.tex == paper


def test_a_task_added_to_a_finished_plan_is_solved(study):
    def add(plan):
        plan["tasks"].append({"id": 3, "kind": "monte_carlo", "title": "Mean", "column": "sales"})
        plan["tasks"][1]["depends_on"].append(3)

    study.start()
    study("run", "--yes")
    study.edit("02_modeling.json", add)
    study("run", "--yes")
    assert "task3_base" in study.read("03_task_2.json")["metrics"]
    (study.folder / "raw_problem.txt").write_text("Another question?")
    assert "The problem and data are those analysed" in study("run", code=1).err
    assert "Next: `tcx study revise`" in study("status").out


def test_a_plan_edited_at_its_pause_is_the_one_that_runs(study):
    study.start("forecast:sales")
    study.advance(2)
    study.edit("02_modeling.json", lambda plan: plan["tasks"][0].update(depends_on=[2]))
    assert "wait for one another" in study("run", code=2).err
    study.edit(
        "02_modeling.json",
        lambda plan: plan["tasks"][0].update(depends_on=[], options={"horizon": 2}),
    )
    study("run")
    assert study.read("03_task_1.json")["metrics"]["horizon"] == 2


def test_at_most_two_tasks_run_at_once_and_never_before_what_they_need(study, monkeypatch):
    running, solve = [], solving.solve_task

    def watched(session, job):
        running.append(
            [n for n, status in session.state.stages.stage_3_tasks.items() if status == "running"]
        )
        return solve(session, job)

    monkeypatch.setattr(solving, "solve_task", watched)
    study.start(
        "describe", "describe:sales", "monte_carlo:sales", "monte_carlo formula=2*task1.mean"
    )
    study("run", "--yes")
    assert running == [["1", "2"]] * 2 + [["3", "4"]] * 2 + [["5"]]
    assert (
        study.read("03_task_4.json")["inputs"][0]["value"]
        == study.read("03_task_1.json")["metrics"]["mean"]
    )


@pytest.mark.usefixtures("real_git")
def test_a_repository_around_the_workspace_is_left_alone(study, tmp_path, monkeypatch):
    study.git("init", folder=tmp_path)
    study.git(
        "-c",
        "user.name=A",
        "-c",
        "user.email=a@b",
        "-c",
        "commit.gpgSign=false",
        "commit",
        "--allow-empty",
        "-m",
        "mine",
        folder=tmp_path,
    )
    with monkeypatch.context() as hook:
        hook.setenv("GIT_DIR", str(tmp_path / ".git"))
        hook.setenv("GIT_INDEX_FILE", str(tmp_path / ".git/index"))
        study.start()
        study("run", "--yes")
    assert study.git("log", "--all", "--format=%s", folder=tmp_path) == ["mine"]
    assert study.git("ls-files", folder=tmp_path) == []
    assert len(study.git("log", "--format=%s")) == len(MESSAGES)
    study.folder = tmp_path
    assert "no study made" in study("new", "--task", "describe", "--data", "sales.csv", code=2).err


def test_without_git_a_study_still_ends_and_says_so(study):
    study.start()
    assert "git is not installed" in study("run", "--yes").err
    assert study.state["current_stage"] == "complete"


def test_a_newer_or_missing_study_is_refused_untouched(study):
    assert "holds no study" in study("run", code=2).err
    assert not study.folder.exists()
    study.start()
    assert "already holds a study" in study("new", "--task", "describe", code=2).err
    study.edit("pipeline_state.json", lambda state: state.update(format_version=99))
    assert "upgrade tcx" in study("run", code=2).err
    assert study.state["format_version"] == 99


def test_an_unanswered_part_fails_the_review_until_the_user_sets_it_aside(study):
    study(
        "new",
        "Describe the sales. Write a memo. Why?",
        "--data",
        "sales.csv",
        "--task",
        "describe:sales",
    )
    said = study("run", "--yes", code=1).err
    assert "Not met: P2 is answered" in said
    assert "--set-aside P2" in said
    assert not study.read("03.5_review.json")["passed"]
    assert "names no part" in study("approve", "--set-aside", "P7", code=2).err
    study("approve", "--set-aside", "p2: marketing writes it")
    assert "vouches only for the computing" in study("run", "--yes").out
    assert 80 <= study.read("03.5_review.json")["total"] < 100
    assert "the user set it aside. Marketing writes it." in study.abstract


def test_a_study_cannot_pass_by_setting_everything_aside(study):
    study("new", "Write a poem.", "--data", "sales.csv", "--task", "describe:sales")
    assert "answers some part" in study("run", "--yes", "--set-aside", "P1", code=1).err


def test_a_result_of_an_earlier_tcx_is_solved_anew_and_not_failed(study):
    def as_released(task):
        del task["methods_version"]
        task["headline"] = "In other words, {mean}."

    study.start()
    study("run", "--yes")
    true = study.read("03_task_1.json")
    study.edit("03_task_1.json", as_released)
    study("rerun", "--task", 1)
    study("run")
    assert (study.read("03.5_review.json")["passed"], study.read("03_task_1.json")) == (True, true)
