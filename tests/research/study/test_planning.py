import shlex

import pytest

from tcx.research.consultant import Consultant
from tcx.research.study.data.dataset import profile
from tcx.research.study.files import Study
from tcx.research.study.planning.analysis import analyse
from tcx.research.study.planning.horizons import end_in, horizon_in
from tcx.research.study.planning.plan import plan_by_rules
from tcx.research.study.planning.problem import parts_of
from tcx.research.study.planning.stated import options_in, task_in, task_line
from tests.research import fakes
from tests.research.study import cases

STUDY = Study(title="", created_at="")
SHOP = cases.seasonal().assign(visitors=cases.noise(count=48).sales)


def planned(problem, frame):
    datasets = cases.job("describe", frame).datasets
    analysis = analyse(STUDY, problem, list(map(profile, datasets.values())), Consultant(None))
    return analysis, plan_by_rules(analysis.parts, datasets)


def test_parts_are_the_sentences_that_ask():
    problem = (
        "# Forecast study\nWe sell pumps.\n1. Will it last? If so, why?\n- For 2030, "
        "**predict** sales."
    )
    assert [part.text for part in parts_of(problem)] == [
        "Will it last? If so, why?",
        "For 2030, predict sales.",
    ]


HOUSES = cases.houses()


@pytest.mark.parametrize(
    ("problem", "frame", "expected"),
    [
        ("Where is this trend going?", cases.seasonal(), "forecast:sales"),
        ("Predict visitors for the next two years.", SHOP, "forecast:visitors horizon=24"),
        ("What will sales be in June 2024?", SHOP, "forecast:sales until=2024-06-30"),
        ("Forecast sales and visitors.", SHOP, "forecast:sales; forecast:visitors"),
        (
            "请预测未来6个月的销量。",
            SHOP.rename(columns={"sales": "销量"}),
            "forecast:销量 horizon=6",
        ),
        (
            "Forecast sales to 2020, and say when they saturate.",
            cases.bass(),
            "forecast:sales until=2020; diffusion:sales",
        ),
        ("What will total sales be in 3 months?", SHOP, "forecast:sales horizon=3 total=true"),
        ("How fast have sales grown?", SHOP, "trend:sales"),
        ("Did sales rise after March 2022?", SHOP, "change:sales after=March 2022"),
        ("When did visitors change?", SHOP, "change:visitors"),
        ("How are sales affected by visitors?", SHOP, "effect:sales ~ visitors errors=serial"),
        (
            "How do area and age affect the price?",
            HOUSES,
            'effect:price ~ area + age of=["area", "age"]',
        ),
        (
            "Controlling for area and age, does district raise the price?",
            HOUSES,
            "effect:price ~ district + area + age",
        ),
        (
            "What is the effect on price of age, holding area constant?",
            HOUSES,
            "effect:price ~ age + area",
        ),
        ("Does the price differ between districts?", HOUSES, "compare:price by=district"),
        ("Predict the price from the area.", HOUSES, 'regression:price features=["area"]'),
        ("What drives the price?", HOUSES, "regression:price"),
        (
            "What drives the price?",
            HOUSES.assign(price=1.02**HOUSES.price),
            "regression:price log=true",
        ),
        ("Classify houses by size.", HOUSES, "classification:size"),
        ("Segment them into four groups.", cases.blobs(), "clustering groups=4"),
        (
            "Find the shortest route from A to D by km.",
            cases.ROADS,
            "shortest_path:km source=A target=D",
        ),
        # None of these has one clear reading.
        ("Forecast sales if visitors double.", SHOP, ""),
        ("How much will my savings be worth in June 2024?", cases.seasonal(), ""),
        ("How fast will sales grow?", SHOP, ""),
        ("Does age affect the price, controlling for area and income?", HOUSES, ""),
        ("Do age and noise affect the price?", HOUSES, ""),
        ("Predict the price from the weather.", HOUSES, ""),
        ("Use your model to explain the effect of region on the price.", HOUSES, ""),
        ("Determine how sensitive the strategy is to costs.", SHOP, ""),
        ("Rank the phones.", cases.PHONES, ""),
    ],
)
def test_rules_plan_what_they_clearly_recognise_and_nothing_else(problem, frame, expected):
    *tasks, last = planned(problem, frame)[1].tasks
    assert "; ".join(task_line(task).removesuffix(" addresses=P1") for task in tasks) == expected
    assert (last.kind, last.depends_on) == ("sensitivity", tuple(task.id for task in tasks))


def test_the_rules_stop_at_an_unknown_part_and_print_tasks_that_can_be_stated(study):
    study(
        "new", "Forecast sales for 2024. What should we do about the slump?", "--data", "sales.csv"
    )
    said = study("run", "--yes", code=1).err
    assert study.state["stages"]["stage_3_solving"] == "pending"
    printed = [shlex.split(line) for line in said.splitlines() if line.strip().startswith("--task")]
    assert printed[0] == ["--task", "forecast:sales until=2024-12-31 addresses=P1"]
    study("revise", *(word for words in printed[:-1] for word in words))
    study("run", "--yes")


@pytest.mark.parametrize(
    ("text", "column", "options"),
    [
        ("regression:log(PRICE)", "price", {"log": True}),
        ("regression:price ~ area + C(age)", "price", {"features": ["area", "C(age)"]}),
        ("compare:price ~ district", "price", {"by": "district"}),
        (
            "effect:log(price) ~ area errors=robust",
            "price",
            {"formula": "log(price) ~ area", "errors": "robust"},
        ),
        ("effect formula=price ~ area", "price", {"formula": "price ~ area"}),
    ],
)
def test_a_formula_may_follow_the_colon(text, column, options):
    task = task_in(text, 1, cases.job("describe", HOUSES).datasets)
    assert (task.column, task.options) == (column, options)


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
    dataset = cases.job("forecast", SHOP).datasets["data"]
    options = end_in(words, dataset) or horizon_in(words, dataset)
    assert options.get("horizon", options.get("until")) == expected


@pytest.mark.parametrize(
    ("problem", "task", "addresses"),
    [
        ("What is the optimal staffing level?", "describe:sales", []),
        ("What is the optimal staffing level?", "trend:sales", ["P1"]),
        ("Did sales drop after 2021?", "forecast:sales", []),
        ("Did sales drop after 2021?", "trend:sales", []),
        ("Did sales drop after 2021? Write a memo.", "change:sales after=2021", ["P1"]),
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


def test_a_plan_gains_nothing_by_naming_what_it_leaves_out():
    frame = SHOP.drop(index=7)
    frame.loc[9, "visitors"] = 9999
    analysis, plan = planned(
        "Forecast sales. Write a poem. Classify the visitors. Predict rain.", frame
    )
    assert (analysis.data[0].frequency, analysis.data[0].missing_periods) == ("month", 1)
    assert "outlying values of visitors" in analysis.assumptions[-1]
    assert (plan.score, [one.part for one in plan.unaddressed]) == (25, ["P2", "P3", "P4"])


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
        (("--task", "effect:sales ~ mnth"), "use 'month'"),
        (("--task", "code:absent.py"), "absent.py"),
        (("--task", "describe", "--join", "month"), "Fewer than two tables"),
        (("--task", "describe depends_on=[7]"), "task 7, which the plan lacks"),
        (("--task", "describe", "--data", "nothing.csv"), "no file nothing.csv"),
        (("--task", "describe", "--time-column", "when"), "--time-column"),
    ],
)
def test_bad_input_is_named_and_starts_no_study(study, arguments, said):
    assert said in study("new", "--data", "sales.csv", *arguments, code=2).err
    assert [path.name for path in study.folder.iterdir()] == [".tcx-cache"]
