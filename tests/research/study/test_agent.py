"""A study that an agent or a model analyses, plans, codes, criticises, reviews and writes up."""

import json
import os
import sys

import pytest

from tcx.research.study.methods.common.interface import RefusedError
from tests.research import fakes
from tests.research.study import cases
from tests.servers import Server

PROBLEM = "Pumps earn a margin of 0.2 on sales. How fast do sales grow? What do rivals earn?"
ANALYSIS = {
    "summary": "A seller of pumps wants to know how sales move.",
    "parts": [
        {"quote": "How fast do sales grow?", "question": "Growth"},
        {"quote": "What do rivals earn?", "question": "Rivals"},
    ],
    "assumptions": ["The margin is 0.2."],
}
FINE = {"score": 90, "issues": []}
PASSED = {"parts": [{"part": "P1", "answered": True, "reason": "The slope says so."}], "issues": []}
SCRIPT = """
def solve(data, parameters):
    return {"metrics": {"rise": data["sales.csv"].sales.diff().mean()}, "headline": "Up by {rise}."}
"""


def plan(task="trend:sales"):
    return {
        "tasks": [{"task": task, "title": "Growth", "purpose": "A slope.", "addresses": ["P1"]}],
        "unaddressed": [{"part": "P2", "reason": "The data hold nothing on rivals."}],
    }


def argument(answer="Sales grow by {task1.slope:.1f} a month.", **changed):
    own = {
        "part": "P1",
        "answer": answer,
        "paragraphs": ["That is steady."],
        "shows": [],
        "own_page": False,
    }
    return {
        "introduction": ["Pumps sell."],
        "answers": [own | changed],
        "caveat": "",
        "limits": ["It is the past."],
    }


@pytest.fixture
def agent(study):
    """Runs the study to its next task, which must be of this kind, and returns its material."""
    study("new", PROBLEM, "--data", "sales.csv")

    def until(kind, *flags):
        study("run", "--yes", "--agent", "--set-aside", "P2", *flags, code=5)
        task = study.next_task()
        assert task["kind"] == kind
        return task["material"]

    return until


def answer_all(study, agent, *steps, flags=()):
    for kind, answer in steps:
        agent(kind, *flags)
        study.submit(answer)


def planned(task="trend:sales"):
    return ("analysis", ANALYSIS), ("critique", FINE), ("plan", plan(task)), ("critique", FINE)


def test_an_agent_takes_a_study_to_its_paper_and_each_invention_is_refused(study, agent):
    agent("analysis")
    assert "No part holds this" in study.submit(ANALYSIS | {"parts": ANALYSIS["parts"][:1]}, 1)
    assert "0.35" in study.submit(ANALYSIS | {"assumptions": ["The margin is 0.35."]}, 1)
    study.submit(ANALYSIS)
    answer_all(study, agent, ("critique", FINE))
    agent("plan")
    assert "use 'sales'" in study.submit(plan("trend:sails"), 1)
    assert "--allow-code" in study.submit(plan("code"), 1)
    assert "number that the problem" in study.submit(
        plan("monte_carlo formula=0.35x inputs={x: 1}"), 1
    )
    assert "P2 must be" in study.submit(plan() | {"unaddressed": []}, 1)
    study.submit(plan("forecast:sales"))
    answer_all(study, agent, ("critique", {"score": 50, "issues": ["A forecast is no pace."]}))
    assert agent("plan")["what_the_critic_asks"] == ["A forecast is no pace."]
    study.submit(plan())
    answer_all(study, agent, ("critique", FINE), ("review", PASSED))
    slope = agent("argument")["tasks"]["task1"]["metrics"]["slope"]
    assert "'42.7' is typed" in study.submit(argument("By {task1.slope}, or 42.7 a year."), 1)
    assert "write {task1.slope:.2f}" in study.submit(argument(f"Sales grow by {slope:.2f}."), 1)
    assert "Did you mean 'task1.slope'" in study.submit(argument("By {task1.slop} a month."), 1)
    assert "no reference [@1]" in study.submit(argument("By {task1.slope} [@1]."), 1)
    assert "Smith" in study.submit(argument("By {task1.slope}, as Smith et al. found."), 1)
    assert "task1.trend" in study.submit(argument(shows=["task1.pie"]), 1)
    seen = {"paragraphs": ["See [@task1.trend] and [@task1.table1]."]}
    assert "no reference [@task1.trend]" in study.submit(argument(**seen), 1)
    study.submit(argument(shows=["task1.trend"], **seen))
    assert "an agent judged" in study("run", "--yes", "--agent").out
    assert "Sales grow by 2.0 a month." in study.abstract
    assert "set it aside. The data hold nothing on rivals." in study.abstract
    assert r"See Figure~\ref{task1.trend} and Table~\ref{task1.table1}." in study.tex
    assert study.tex.count(r"\label{task1.") == 2
    assert r"\textit{Growth.}" in study.abstract
    assert "An agent wrote the analysis and the plan." in study.tex
    assert [one["score"] for one in study.read("02_modeling.json")["critique"]] == [50, 50, 90]
    study("paper", "--template", "mcm")
    assert "Sales grow by 2.0 a month." in study.tex
    study.edit("04_argument.json", lambda own: own["prose"].update(limits=["Sales hit 999."]))
    assert "'999' is typed" in study("paper", code=2).err


def test_only_the_user_can_set_a_part_aside(study, agent):
    for _, answer in planned():
        study("run", "--yes", "--agent", code=5)
        study.submit(answer)
    assert "nothing on rivals" in study("run", "--yes", "--agent", code=1).err


def test_the_reviewer_can_say_no_and_the_next_plan_hears_why(study, agent):
    objection = {"task": 1, "severity": "major", "issue": "A line hides the season."}
    answer_all(study, agent, *planned(), ("review", PASSED | {"issues": [objection]}))
    assert "A line hides the season" in study("run", "--yes", "--agent", code=1).err
    study("revise")
    assert agent("plan")["what_the_last_review_found"] == ["Task 1: A line hides the season."]


@pytest.mark.skipif(os.name != "posix", reason="needs rlimits")
def test_an_agents_script_is_repaired_with_its_error(study, agent):
    answer_all(study, agent, *planned("code"), flags=["--allow-code"])
    agent("script", "--allow-code")
    assert "--allow-code" in study("run", "--yes", "--agent", code=2).err
    assert "not valid Python" in study.submit({"code": "def solve(:"}, 1)
    study.submit({"code": SCRIPT.replace("{rise}", "{rise}, or 7%")})
    assert "'7%' is typed" in agent("script", "--allow-code")["last_error"]
    study.submit({"code": f"```python\n{SCRIPT}\n```"})
    assert agent("review", "--allow-code")["tasks"]["1"]["script"].strip() == SCRIPT.strip()
    result = study.read("03_task_1.json")
    assert result["metrics"]["rise"] == pytest.approx(cases.seasonal().sales.diff().mean())
    assert result["written_by"] == "agent"


def configure(tmp_path, **llm):
    config = json.loads((tmp_path / "tcx.yaml").read_text())
    (tmp_path / "tcx.yaml").write_text(json.dumps(config | {"llm": llm}))


COMMAND = """
import json, sys
prompt, replies = sys.stdin.read(), json.load(open(sys.argv[1]))
print(json.dumps(next(reply for words, reply in replies if words in prompt)))
"""


def test_a_command_is_asked_again_with_its_faults(study, tmp_path):
    replies = [
        ("You are the critic", FINE),
        ("Analyse this", ANALYSIS),
        ("Plan the comp", plan()),
        ("Review this", PASSED),
        ("'42.7' is typed", argument()),
        ("Write this study", argument("By {task1.slope}, or 42.7 a year.")),
    ]
    (tmp_path / "replies.json").write_text(json.dumps(replies))
    configure(
        tmp_path, command=[sys.executable, "-S", "-c", COMMAND, str(tmp_path / "replies.json")]
    )
    study("new", PROBLEM, "--data", "sales.csv")
    study("run", "--yes", "--set-aside", "P2")
    assert "Sales grow by 2.0 a month." in study.abstract
    assert "A language model wrote the argument" in study.tex


@pytest.fixture
def served(study, tmp_path):
    with Server({}) as server:

        def start(**replies):
            server.routes |= fakes.model_routes(fakes.by_field(**replies))
            configure(tmp_path, base_url=server.url("/v1"))
            study("new", PROBLEM, "--data", "sales.csv")

        yield start


def test_where_a_model_keeps_inventing_the_rules_stand(study, served):
    served(
        summary=ANALYSIS | {"summary": "Pumps earn 35%."},
        tasks=plan("code"),
        introduction=argument("Sales grow by 42.7."),
    )
    assert "set aside" in study("run", "--yes", "--set-aside", "P2").err
    assert {
        study.read(name)["written_by"] for name in ("01_analysis.json", "02_modeling.json")
    } == {"rules"}
    assert "42.7" not in study.tex
    assert "Nobody has judged" in study.tex


def test_after_three_repairs_the_task_has_failed(study, served, monkeypatch):
    runs = []

    def failing(code, *rest):
        runs.append(code)
        raise RefusedError("NameError")

    monkeypatch.setattr("tcx.research.study.scripts.outcome.run_code", failing)
    served(
        tasks=plan("code"), code=lambda material: {"code": f"solve = {material.get('repair', 0)}"}
    )
    said = study("run", "--yes", "--allow-code", "--set-aside", "P2", code=1).err
    assert "repairs are used up" in said
    assert set(runs) == {f"solve = {n}" for n in range(4)}
