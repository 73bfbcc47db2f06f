import math
from functools import cache

import numpy as np
import pandas as pd
import pytest

from tcx.research.study.charts import draw_chart
from tcx.research.study.methods.common.interface import RefusedError
from tcx.research.study.methods.registry import all_methods, method, search
from tcx.research.study.prose import fill
from tcx.research.study.review.validation import form_faults
from tests.research.study import cases
from tests.research.study.cases import CASES, job, solve

pytestmark = pytest.mark.filterwarnings("ignore")


@cache
def solved(kind):
    own = job(kind, *CASES[kind][:3])
    return own, method(kind).solve(own)


def failed(kind, own, solution):
    checks = method(kind).verify(own, solution)
    return [one.name for one in checks if not one.passed and one.severity == "major"]


def test_every_method_has_a_case():
    assert {one.key for one in all_methods()} == {*CASES, "sensitivity"}


@pytest.mark.parametrize("kind", CASES)
def test_a_method_finds_the_known_answer_and_verifies_it(kind):
    own, solution = solved(kind)
    expected = CASES[kind][3]
    assert {name: solution.metrics[name] for name in expected} == pytest.approx(expected, rel=0.02)
    assert not form_faults(solution)
    assert not failed(kind, own, solution)
    if kind not in ("bass", "logistic", "gompertz", "integer_program", "min_cost_flow", "trend"):
        assert draw_chart(solution.charts[0], "pdf").startswith(b"%PDF")
    altered = {name: 1.2 * value for name, value in solution.metrics.items()}
    assert failed(kind, own, solution.model_copy(update={"metrics": altered}))


@pytest.mark.parametrize("kind", CASES)
def test_sensitivity_starts_from_each_methods_own_result(kind):
    own, solution = solved(kind)
    last = job("sensitivity", CASES[kind][0], earlier={1: (own.task, solution)}, number=2)
    varied = method("sensitivity").solve(last)
    if kind in ("describe", "compare"):
        assert "was not varied" in fill(varied.headline, varied.metrics, varied.labels)
        return
    assert varied.metrics["parameters_varied"] >= 1
    assert varied.metrics["task1_base"] == pytest.approx(solution.metrics[varied.inputs[0].metric])
    assert not form_faults(varied)
    assert not failed("sensitivity", last, varied)


def test_an_elasticity_is_the_exponent():
    own = job("monte_carlo", options={"formula": "a^2 / b", "inputs": {"a": 3, "b": 2}})
    earlier = {1: (own.task, method("monte_carlo").solve(own))}
    metrics = method("sensitivity").solve(job("sensitivity", earlier=earlier, number=2)).metrics
    assert metrics["task1_elasticity_a"] == pytest.approx(2)
    assert metrics["task1_elasticity_b"] == pytest.approx(-1, abs=0.02)


def test_a_forecast_beats_the_baseline_on_a_trend_and_holds_the_truth():
    whole = cases.seasonal(60)
    solution = solve("forecast", whole[:54], "sales", until="2024-12")
    assert solution.labels["target"] == "2024-12"
    assert "Nothing beat" not in solution.headline
    assert (
        solution.metrics["forecast_lower_95"]
        < whole.sales[59]
        < solution.metrics["forecast_upper_95"]
    )


@pytest.mark.parametrize(
    "kind", ["forecast", "diffusion", "regression", "classification", "clustering"]
)
def test_on_noise_nothing_beats_the_baseline(kind):
    random = np.random.default_rng(5)
    frame = cases.noise().assign(other=random.normal(size=60))
    if kind == "classification":
        frame["sales"] = random.choice(["up", "down"], 60).astype(object)
    column = None if kind == "clustering" else "sales"
    assert "Nothing beat the baseline" in solve(kind, frame, column).headline


def test_a_slip_of_the_pen_and_a_gap_do_not_bend_a_forecast():
    clean, marred = cases.seasonal(), cases.seasonal().drop(index=20)
    marred.loc[44, "sales"] /= 10
    one, other = (solve("forecast", frame, "sales").metrics for frame in (clean, marred))
    assert (other["spikes"], other["missing_periods"]) == (1, 1)
    assert other["forecast"] == pytest.approx(one["forecast"], rel=0.03)


@pytest.mark.parametrize("values", [[5] * 24, [0] * 24, [0, 0, 3, 0] * 6, [-4, 2, -1] * 8])
def test_odd_series_give_a_finite_forecast(values):
    own = job("forecast", cases.monthly(values), "sales")
    solution = method("forecast").solve(own)
    assert math.isfinite(solution.metrics["forecast"])
    assert not form_faults(solution)
    assert not failed("forecast", own, solution)


def test_topsis_takes_its_weights_from_ahp():
    first = job("ahp", options={"comparisons": {"price/battery": 9}})
    earlier = {1: (first.task, method("ahp").solve(first))}
    options = {"lower_is_better": "price"}
    ranked = method("topsis").solve(job("topsis", cases.PHONES, None, options, earlier, 2))
    assert [used.value for used in ranked.inputs] == pytest.approx([0.9, 0.1])
    assert ranked.labels["best"] == "P"
    assert solve("topsis", cases.PHONES, **options).labels["best"] == "R"


def test_ahp_ranks_alternatives_and_says_when_judgements_clash():
    below = {"a": {"X/Y": 3}, "b": {"Y/X": 1}}
    ranked = solve("ahp", comparisons={"a/b": 1}, alternatives=below)
    assert ranked.metrics["priority_of_x"] == pytest.approx(0.625)
    assert "contradict" in solve("ahp", comparisons={"a/b": 5, "b/c": 5, "c/a": 5}).headline


def test_a_program_may_mix_kinds_of_variables_and_chain_bounds():
    found = solve(
        "linear_program",
        minimize="x + 2(y - 1) - z",
        subject_to=["-3 <= x <= 5", "2y >= 3", "z + 1e1 = w"],
        free="x",
        integer="y",
        binary="z",
    )
    assert found.metrics["objective"] == pytest.approx(-3 + 2 - 1)
    assert found.metrics["amount_of_w"] == pytest.approx(11)


def test_a_negative_bound_replaces_that_of_zero():
    found = solve("linear_program", minimize="x + y + z", subject_to="x >= -5; y, z >= 2")
    assert found.metrics["objective"] == pytest.approx(-1)


def test_a_forecast_says_which_rows_it_is_of_and_where_they_have_been_going():
    shops = pd.concat([cases.seasonal().assign(shop=1.0), cases.noise().assign(shop=2.0)])
    rising, flat = (solve("forecast", shops, "sales", where={"shop": n}, total=True) for n in "12")
    assert rising.labels["column"] == "sales (shop: 1)"
    assert "risen by" in rising.findings[0]
    assert rising.metrics["past_change"] == pytest.approx(2, rel=0.1)
    assert "Since" not in flat.findings[0]
    assert flat.metrics["forecast_total"] == pytest.approx(1200, rel=0.05)


def test_a_forecast_warns_of_a_ceiling_and_of_rows_without_a_time():
    headline = solve("forecast", pd.DataFrame({"share (%)": np.arange(5.0, 100, 5)})).headline
    assert "no ceiling" in headline
    assert "No time column" in headline


@pytest.mark.parametrize("name", ["total adopters", "membership", "total_sales"])
def test_a_running_total_is_known_by_its_shape(name):
    frame = CASES["logistic"][0].rename(columns={"users": name})
    assert solve("diffusion", frame, name).metrics["saturation"] == pytest.approx(80, rel=0.01)


def test_a_simulation_draws_from_a_column():
    frame = cases.table("x y", *((n, 0) for n in range(101)))
    assert solve("monte_carlo", frame, "x").metrics["simulated_deviation"] == pytest.approx(
        2.9, rel=0.1
    )


@pytest.mark.parametrize(
    ("kind", "frame", "column", "options", "said"),
    [
        ("forecast", cases.monthly(range(8)), "sales", {}, "too short: it has 8 observations"),
        ("forecast", cases.seasonal(), "sales", {"horizon": 99}, "too short to look 99"),
        ("forecast", cases.seasonal(), "sale", {}, "use 'sales'"),
        ("forecast", cases.seasonal(), "sales", {"horizn": 2}, "use 'horizon'"),
        ("forecast", pd.concat([cases.seasonal(), cases.noise()]), "sales", {}, "combine=sum"),
        ("forecast", cases.houses(), "age", {"where": {"district": "North"}}, "use 'north'"),
        ("linear_program", None, None, {"minimize": "2e1 + e1"}, "a number or a product"),
        ("diffusion", cases.bass(count=4), "sales", {}, "too short"),
        ("regression", cases.houses(9), "price", {}, "Only 9 rows"),
        ("regression", cases.houses(), "district", {}, "does not hold numbers"),
        ("classification", cases.houses(), "price", {}, "too many for classes"),
        ("clustering", cases.PHONES, None, {}, "needs 10 different rows"),
        ("linear_program", None, None, {"maximize": "x"}, "no limit"),
        ("linear_program", None, None, {"maximize": "x", "subject_to": "x<=1; x>=2"}, "No values"),
        ("linear_program", None, None, {"maximize": "x*y"}, "not linear"),
        ("linear_program", None, None, {"maximize": "x", "subject_to": "x<1"}, "compare with <="),
        ("shortest_path", cases.ROADS, "km", {"source": "A", "target": "Z"}, "no node 'Z'"),
        ("max_flow", cases.ROADS, "km", {"source": "D", "target": "A"}, "No route"),
        ("min_cost_flow", cases.ROADS, "km", cases.ENDS | {"amount": 9}, "cannot carry 9"),
        ("ahp", None, None, {"comparisons": {"a/b": 2, "b/c": 2}}, "a and c are not compared"),
        ("ahp", None, None, {"comparisons": {"a/b": 2, "b/a": 2}}, "in two ways"),
        ("monte_carlo", None, None, {"formula": "open('x')"}, "is not arithmetic"),
        ("monte_carlo", None, None, {"formula": "a.real", "inputs": {"a": 1}}, "has no value"),
        ("monte_carlo", None, None, {"formula": "9^9^9"}, "no finite value"),
        (
            "monte_carlo",
            None,
            None,
            {"formula": "a", "inputs": {"a": "normal(1)"}},
            "normal(mean, ",
        ),
    ],
)
def test_a_refusal_names_its_cause(kind, frame, column, options, said):
    with pytest.raises(RefusedError) as refused:
        method(kind).check(job(kind, frame, column, options))
    assert said in str(refused.value)


@pytest.mark.parametrize(
    ("query", "kind"),
    [("market saturation", "diffusion"), ("knapsack", "integer_program"), ("预测销量", "forecast")],
)
def test_the_library_is_searched_by_what_people_call_things(query, kind):
    assert search(query)[0][0].key == kind


def test_the_library_is_listed_by_domain_and_shows_options(tcx):
    assert "Optimisation → Networks\n  max_flow" in tcx("study", "methods").out
    assert "How many periods ahead" in tcx("study", "methods", "forecast").out
    assert "No method matches" in tcx("study", "methods", "zzz").out
