import json

import pytest

from tcx.research.consultant import Consultant
from tcx.research.study.data.dataset import profile
from tcx.research.study.files import Study
from tcx.research.study.planning.analysis import analyse
from tcx.research.study.planning.modeling import make_plan
from tcx.research.study.planning.problem import parts_of
from tcx.research.study.planning.stated import options_in
from tcx.research.study.planning.wording import options_for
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
            [("forecast", "sales", {"until": "2024-06-30"})],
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
        (
            "How do area and age affect the price?",
            cases.houses(),
            [("regression", "price", {"features": ["area", "age"]})],
        ),
        (
            "Predict the price from the area.",
            cases.houses(),
            [("regression", "price", {"features": ["area"]})],
        ),
        ("Where are sales going?", SHOP, [("forecast", "sales", {})]),
        (
            "What will total sales be in 3 months?",
            SHOP,
            [("forecast", "sales", {"horizon": 3, "total": True})],
        ),
        (
            "Predict sales from visitors.",
            SHOP,
            [("regression", "sales", {"features": ["visitors"]})],
        ),
        (
            "How are sales affected by visitors?",
            SHOP,
            [("regression", "sales", {"features": ["visitors"]})],
        ),
        (
            "What is the effect on sales of visitors?",
            SHOP,
            [("regression", "sales", {"features": ["visitors"]})],
        ),
        ("Predict the district.", cases.houses(), [("classification", "district", {})]),
        ("What drives the price?", cases.houses(), [("regression", "price", {})]),
        ("Forecast sales if visitors double.", SHOP, [("describe", None, {})]),
        ("Segment them into four groups.", cases.blobs(), [("clustering", None, {"groups": 4})]),
        (
            "Find the shortest route from A to D by km.",
            cases.ROADS,
            [("shortest_path", "km", cases.ENDS)],
        ),
        (
            "Rank them. A higher price and less battery are better.",
            cases.PHONES,
            [("topsis", None, {"lower_is_better": ["battery"]})],
        ),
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


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("over 3 years", 36),
        ("the next twenty-four months", 24),
        ("a 6-month forecast", 6),
        ("the next half year", 6),
        ("未来十八个月", 18),
        ("Q2 2024", "2024-06-30"),
        ("on March 1st, 2025", "2025-03-01"),
        ("until 03/2025", "2025-03-31"),
        ("2025年3月", "2025-03-31"),
        ("by 2026", "2026-12-31"),
        ("to reach 2050", None),
        ("as in December 2023", None),
        ("over the last 3 years", None),
    ],
)
def test_a_horizon_is_read_from_words(words, expected):
    options = options_for("forecast", words, "", cases.job("forecast", SHOP).datasets["data"])
    assert options.get("horizon", options.get("until")) == expected


@pytest.mark.parametrize(
    ("problem", "task", "addresses"),
    [
        ("What is the optimal staffing level?", "describe:sales", []),
        ("Where is this trend going?", "diffusion:sales", ["P1"]),
        (
            "Forecast sales for the next 6 months. Forecast sales for 2025.",
            "forecast",
            ["P1", "P2"],
        ),
        (
            "Forecast sales for the next 6 months. Forecast sales for 2025.",
            "forecast horizon=6",
            ["P1"],
        ),
    ],
)
def test_a_stated_task_is_credited_only_with_what_it_answers(study, problem, task, addresses):
    study("new", problem, "--data", "sales.csv", "--task", task)
    study.advance(2)
    assert study.read("02_modeling.json")["tasks"][0]["addresses"] == addresses


def test_a_column_in_two_files_gets_a_warning(study, tmp_path):
    cases.noise().to_csv(tmp_path / "later.csv", index=False)
    study("new", "Forecast sales.", "--data", "sales.csv", "--data", "later.csv")
    study.advance(1)
    assert "uses only sales.csv" in study("run").err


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
    assert options_in("x inputs={a: normal(10,1), b: 2}")[1] == {
        "inputs": {"a": "normal(10,1)", "b": "2"}
    }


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
