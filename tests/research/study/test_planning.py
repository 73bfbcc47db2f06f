import json

import pytest

from tcx.research.consultant import Consultant
from tcx.research.study.data.profile import profile
from tcx.research.study.files import Study
from tcx.research.study.planning.analysis import analyse
from tcx.research.study.planning.modeling import make_plan
from tcx.research.study.planning.problem import parts_of
from tcx.research.study.planning.stated import options_in
from tests.research import fakes
from tests.research.study import cases

STUDY = Study(title="", created_at="")
SHOP = cases.seasonal().assign(visitors=cases.noise(count=48).sales)


def planned(problem, frame):
    datasets = cases.job("describe", frame).datasets
    analysis = analyse(STUDY, problem, list(map(profile, datasets.values())), Consultant(None))
    return analysis, make_plan(STUDY, problem, analysis, datasets, Consultant(None), False)


def test_parts_are_the_sentences_that_ask():
    problem = (
        "# Forecast study\nWe sell pumps.\n1. Will it last? If so, why?\n- For 2030, "
        "**predict** sales."
    )
    assert [part.text for part in parts_of(problem)] == [
        "Will it last? If so, why?",
        "For 2030, predict sales.",
    ]


@pytest.mark.parametrize(
    ("problem", "frame", "expected"),
    [
        ("Where is this trend going?", cases.seasonal(), [("forecast", "sales", {})]),
        (
            "Predict visitors for the next two years.",
            SHOP,
            [("forecast", "visitors", {"horizon": 24})],
        ),
        (
            "What will sales be in June 2024?",
            SHOP,
            [("forecast", "sales", {"until": "2024-06-01"})],
        ),
        (
            "Forecast sales and visitors.",
            SHOP,
            [("forecast", "sales", {}), ("forecast", "visitors", {})],
        ),
        (
            "请预测未来6个月的销量。",
            SHOP.rename(columns={"sales": "销量"}),
            [("forecast", "销量", {"horizon": 6})],
        ),
        (
            "Forecast sales to 2020, and say when they saturate.",
            cases.bass(),
            [("forecast", "sales", {"until": "2020"}), ("diffusion", "sales", {})],
        ),
        ("How do area and age affect the price?", cases.houses(), [("regression", "price", {})]),
        ("Predict the price from the area.", cases.houses(), [("regression", "price", {})]),
        ("Classify houses by size.", cases.houses(), [("classification", "size", {})]),
        ("Segment the customers.", cases.blobs(), [("clustering", None, {})]),
        ("Rank the phones.", cases.PHONES, [("topsis", None, {"lower_is_better": ["price"]})]),
        (
            "Find the shortest route from A to D.",
            cases.ROADS.drop(columns="capacity"),
            [("shortest_path", None, cases.ENDS)],
        ),
    ],
)
def test_rules_plan_what_is_asked_and_end_in_sensitivity(problem, frame, expected):
    *tasks, last = planned(problem, frame)[1].tasks
    assert [(task.kind, task.column, task.options) for task in tasks] == expected
    assert (last.kind, last.depends_on) == ("sensitivity", tuple(task.id for task in tasks))


def test_the_critique_revises_and_names_what_cannot_be_addressed():
    frame = SHOP.drop(index=7)
    frame.loc[9, "visitors"] = 9999
    analysis, plan = planned(
        "Forecast sales. Write a poem. Classify the visitors. Predict rain.", frame
    )
    assert [one.score for one in analysis.critique] == [80, 100]
    assert (analysis.data[0].frequency, analysis.data[0].missing_periods) == ("month", 1)
    assert "outlying values of visitors" in analysis.assumptions[-1]
    assert plan.critique[0].score < 60 < 75 < plan.critique[1].score == plan.score
    reasons = [(one.part, one.reason[:12]) for one in plan.unaddressed]
    assert reasons == [("P2", "No method in"), ("P3", "'visitors' h"), ("P4", "It names no ")]


def test_a_short_series_is_refused_with_the_reason_even_under_yes(study, tmp_path):
    cases.seasonal(7).to_csv(tmp_path / "sales.csv", index=False)
    stated = study("new", "--data", "sales.csv", "--task", "forecast:sales", code=2)
    assert "too short: it has 7 observations" in stated.err
    study("new", "Forecast the sales.", "--data", "sales.csv")
    assert "too short: it has 7 observations" in study("run", "--yes", code=1).err
    assert study.state["stages"]["stage_3_solving"] == "pending"


def test_a_stated_task_takes_its_date_from_a_pdf_problem(study, tmp_path):
    (tmp_path / "problem.pdf").write_bytes(
        fakes.pdf(["Predict sales for March 1, 2024.\nWhy do pumps sell?"])
    )
    study("new", "problem.pdf", "--data", "sales.csv", "--task", "Forecast:SALES")
    study.advance(2)
    plan = study.read("02_modeling.json")
    assert (plan["tasks"][0]["options"], plan["tasks"][0]["addresses"]) == (
        {"until": "2024-03-01"},
        ["P1"],
    )
    assert [one["part"] for one in plan["unaddressed"]] == ["P2"]


@pytest.mark.usefixtures("no_tex")
def test_a_plan_file_links_tasks(study, tmp_path):
    (tmp_path / "plan.yaml").write_text(
        "tasks:\n"
        "  - {kind: forecast, column: sales, until: 2024-03-01}\n"
        "  - {kind: linear_program, maximize: 2x, subject_to: [x <= task1.forecast]}\n"
    )
    study("new", "--plan", "plan.yaml", "--data", "sales.csv")
    study("run", "--yes")
    forecast = study.read("03_task_1.json")["metrics"]["forecast"]
    assert study.read("03_task_2.json")["metrics"]["objective"] == pytest.approx(2 * forecast)


@pytest.mark.usefixtures("no_tex")
def test_a_term_comes_from_the_history(study, demo_root):
    assert "No story" in study("new", "--term", "zzzz", "--root", demo_root, code=2).err
    started = json.loads(study("new", "--term", "quantum", "--root", demo_root, "--json").out)
    assert [task["kind"] for task in started["stated_tasks"]] == ["describe", "forecast"]
    study("run", "--yes")
    assert "coverage of “quantum”" in study.tex


def test_options_are_parted_from_a_column_with_spaces_and_from_formulas():
    text = "forecast:units sold horizon=3 subject_to=x + yy=2; zz=1 where={shop: 007}"
    options = {"horizon": "3", "subject_to": "x + yy=2; zz=1", "where": {"shop": "007"}}
    assert options_in(text) == ("forecast:units sold", options)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((), "no question"),
        (("problme.md",), "problme.md cannot be used"),
        (("--task", "forcast:sales"), "use 'forecast'"),
        (("--task", "forecast:sails"), "use 'sales'"),
        (("--task", "describe depends_on=[7]"), "task 7, which the plan lacks"),
        (("--task", "describe", "--data", "nothing.csv"), "no file nothing.csv"),
        (("--task", "describe", "--time-column", "when"), "--time-column"),
    ],
)
def test_bad_input_is_named_and_starts_no_study(study, arguments, said):
    assert said in study("new", "--data", "sales.csv", *arguments, code=2).err
    assert [path.name for path in study.folder.iterdir()] == [".tcx-cache"]
