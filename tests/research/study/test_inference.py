"""Effects, comparisons, trends and changes: against statsmodels, and against a known truth."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats

from tcx.research.study.methods.common.interface import RefusedError
from tcx.research.study.methods.registry import method
from tcx.research.study.prose import fill
from tcx.research.study.review.validation import form_faults
from tests.research.study import cases
from tests.research.study.cases import job, solve

pytestmark = pytest.mark.filterwarnings("ignore")


def pupils(seed=0, count=200):
    """Talent drives both the hours and the score. Hours add 2 to the score; coffee adds nothing."""
    random = np.random.default_rng(seed)
    talent, noise = random.normal(size=(2, count))
    hours, coffee = 5 + talent + random.normal(size=(2, count)) / 2
    score = 50 + 2 * hours + 4 * talent + 3 * noise
    columns = {"talent": talent, "hours": hours, "coffee": coffee, "score": score}
    school = random.choice(["east", "north", "west"], count).astype(object)
    passed = np.where(score + random.normal(0, 6, count) > 60, "yes", "no").astype(object)
    return pd.DataFrame(
        columns | {"school": school, "passed": passed, "room": np.arange(count) % 20.0}
    )


def said(solution):
    assert not form_faults(solution)
    return fill(solution.headline, solution.metrics, solution.labels)


def interval(metrics, name):
    return [metrics[f"{name}{end}"] for end in ("", "_lower_95", "_upper_95")]


PUPILS = pupils()


@pytest.mark.parametrize(
    ("options", "theirs", "term", "fitting"),
    [
        ({"formula": "score ~ hours + talent + school"}, None, "hours", {}),
        (
            {"formula": "score ~ hours * school + talent^2"},
            "score ~ hours * school + I(talent**2)",
            "hours",
            {},
        ),
        (
            {"formula": "log(SCORE)~log(`hours`)+C(room)"},
            "np.log(score) ~ np.log(hours) + C(room)",
            "np.log(hours)",
            {},
        ),
        ({"formula": "score ~ hours", "errors": "robust"}, None, "hours", {"cov_type": "HC3"}),
        (
            {"formula": "score ~ hours", "cluster": "room"},
            None,
            "hours",
            {"cov_type": "cluster", "cov_kwds": {"groups": PUPILS.room.astype(int)}},
        ),
        (
            {"formula": "score ~ . ", "of": "coffee"},
            "score ~ talent + hours + coffee + school + passed + room",
            "coffee",
            {},
        ),
    ],
)
def test_an_effect_agrees_with_statsmodels(options, theirs, term, fitting):
    fit = smf.ols(theirs or options["formula"], PUPILS).fit(use_t=True, **fitting)
    solution = solve("effect", PUPILS, **options)
    assert interval(solution.metrics, "effect") == pytest.approx(
        [fit.params[term], *fit.conf_int().loc[term]]
    )
    assert solution.metrics["intercept"] == pytest.approx(fit.params["Intercept"])
    assert "95% interval" in said(solution)


def test_an_outcome_of_two_values_gets_a_logit():
    fit = smf.logit("y ~ hours + talent", PUPILS.assign(y=(PUPILS.passed == "yes") * 1)).fit(disp=0)
    solution = solve("effect", PUPILS, formula="passed ~ hours + talent")
    expected = [fit.params.hours, *fit.conf_int().loc["hours"]]
    assert interval(solution.metrics, "effect") == pytest.approx(expected)
    assert solution.metrics["p_value_of_hours"] == pytest.approx(fit.pvalues.hours)
    assert "log odds that passed is yes" in said(solution)


def test_a_confounder_is_seen_through_and_the_sensitivity_shows_it():
    own = job("effect", PUPILS, None, {"formula": "score ~ coffee + hours + talent"})
    solution = method("effect").solve(own)
    assert "within what chance could give" in said(solution)
    varied = method("sensitivity").solve(
        job("sensitivity", PUPILS, earlier={1: (own.task, solution)}, number=2)
    )
    assert "changes for these: without talent and with no adjustment" in said(varied)


def test_a_category_is_tested_as_a_whole_against_its_reference():
    frame = PUPILS.assign(score=PUPILS.score + 5 * (PUPILS.school == "east"))
    solution = solve("effect", frame, formula="score ~ school + talent", reference="west")
    assert "school being east rather than west" in said(solution)
    whole, part = (
        smf.ols(f"score ~ {terms}", frame).fit() for terms in ("school + talent", "talent")
    )
    assert solution.metrics["joint_p_value_of_school"] == pytest.approx(
        whole.compare_f_test(part)[1]
    )


def test_drivers_are_not_fooled_by_columns_that_overlap():
    random = np.random.default_rng(1)
    real, shared, small, noise = random.normal(size=(4, 300))
    # The twins get huge coefficients that cancel, and shuffling either ruins the fit.
    columns = {
        "twin": shared,
        "other twin": shared + small / 50,
        "real": real,
        "y": 2 * real + small + noise,
    }
    solution = solve("regression", pd.DataFrame(columns), "y")
    assert solution.details["ranked"][0] == "real"
    assert solution.metrics["shares_total"] == pytest.approx(solution.metrics["r2"], rel=1e-4)
    assert "twin" in solution.labels["overlaps"]


def test_prices_are_learned_in_logs_from_many_makes_and_a_year():
    random = np.random.default_rng(2)
    make, year = random.integers(40, size=400), random.integers(2005, 2020, 400)
    price = np.exp(
        11 + random.normal(0, 0.5, 40)[make] + 0.05 * (year - 2005) + random.normal(0, 0.1, 400)
    )
    frame = pd.DataFrame(
        {
            "make": pd.Series(make).map("M{}".format).astype(object),
            "year": year * 1.0,
            "price": price,
        }
    )
    solution = solve(
        "regression", frame, "price", log=True, at={"make": f"M{make[0]}", "year": year[0]}
    )
    assert (solution.labels["model"], solution.details["ranked"]) == (
        "ridge regression",
        ["make", "year"],
    )
    assert solution.metrics["cv_r2"] > 0.9
    assert solution.metrics["prediction"] == pytest.approx(price[0], rel=0.3)


def test_groups_are_compared_by_welch_and_shares_by_fisher():
    yes, no = (PUPILS.score[PUPILS.passed == one] for one in ("yes", "no"))
    test = stats.ttest_ind(yes, no, equal_var=False)
    metrics = solve("compare", PUPILS, "score", by="passed").metrics
    assert interval(metrics, "difference")[1:] == pytest.approx(list(test.confidence_interval()))
    shares = solve("compare", PUPILS, "passed", by="school", groups="east,west")
    counts = pd.crosstab(PUPILS.school, PUPILS.passed).drop("north")
    assert shares.metrics["difference_p_value"] == pytest.approx(stats.fisher_exact(counts).pvalue)
    assert "points" in said(shares)
    assert "differ no more than chance allows" in said(
        solve("compare", PUPILS, "coffee", by="school")
    )
    paired = solve("compare", PUPILS, "hours", paired_with="coffee").metrics
    assert paired["difference_p_value"] == pytest.approx(
        stats.ttest_rel(PUPILS.hours, PUPILS.coffee).pvalue
    )


@pytest.mark.parametrize(
    "options", [{}, {"after": "2021"}, {"at": "2022"}, {"after": "2021 Q4"}, {"at": "2022-01"}]
)
def test_a_change_is_found_or_given_in_any_of_these_ways(options):
    frame = cases.noise()
    frame.loc[24:, "sales"] -= 40
    solution = solve("change", frame, "sales", **options)
    fit = smf.ols("sales ~ late", frame.assign(late=(frame.index >= 24) * 1)).fit()
    assert "dropped after 2021-12" in said(solution)
    assert interval(solution.metrics, "ols_change") == pytest.approx(
        [fit.params.late, *fit.conf_int().loc["late"]]
    )


def test_neither_noise_nor_a_steady_rise_passes_for_a_step():
    assert "no change beyond chance" in said(solve("change", cases.noise(), "sales"))
    assert "steady trend fits these data better" in said(solve("change", cases.seasonal(), "sales"))
    assert "no trend beyond chance" in said(solve("trend", cases.noise(), "sales"))


def test_growth_is_given_as_a_rate():
    solution = solve("trend", cases.monthly(100 * 1.03 ** np.arange(20)), "sales", log=True)
    assert "per month, it changed by +3.00%" in said(solution)


@pytest.mark.parametrize("kind", ["trend", "change"])
@pytest.mark.parametrize("values", [[5] * 12, [0] * 12, [0] * 9 + [4, 9, 7], list(range(12))])
def test_odd_series_get_an_answer_that_verifies(kind, values):
    own = job(kind, cases.monthly(values), "sales")
    assert said(solution := method(kind).solve(own))
    assert all(one.passed for one in method(kind).verify(own, solution) if one.severity == "major")


def test_a_trends_interval_holds_the_truth_though_neighbours_are_alike():
    """The full simulation is in bench/measure_study.py."""
    held = np.zeros(2)
    for seed in range(60):
        errors = pd.Series(np.random.default_rng(seed).normal(size=80)).ewm(alpha=0.3).mean()[40:]
        metrics = solve("trend", cases.monthly(errors + np.arange(40) / 10), "sales").metrics
        held += [
            metrics[f"{n}_lower_95"] < 0.1 < metrics[f"{n}_upper_95"]
            for n in ("slope", "ols_slope")
        ]
    assert held[1] < 45 < 53 < held[0]


@pytest.mark.parametrize(
    ("kind", "column", "options", "reason"),
    [
        ("effect", None, {"formula": "score ~ __import__('os').getcwd()"}, "There is no column"),
        ("effect", None, {"formula": "score"}, "has no ~"),
        ("effect", None, {"formula": "score ~ hours +"}, "lacks a column"),
        ("effect", None, {"formula": "score ~ hours - 1"}, "cannot be read at '- 1'"),
        ("effect", None, {"formula": "score ~ score"}, "on both sides"),
        ("effect", None, {"formula": "score ~ log(talent)"}, "zero or less"),
        ("effect", None, {"formula": "score ~ hours + hours:school"}, "write hours * school"),
        ("effect", None, {"formula": "score ~ room + C(room)"}, "does not vary once"),
        ("effect", None, {"formula": "school ~ hours"}, "neither numbers nor two values"),
        ("effect", None, {"formula": "high ~ score"}, "no finite estimate"),
        ("effect", None, {"formula": "score ~ school", "reference": "East"}, "use 'east'"),
        ("compare", "score", {}, "needs `by`"),
        ("compare", "score", {"by": "hours"}, "200 groups"),
        ("change", "score", {"after": "199"}, "3 values on each side"),
        ("change", "score", {"after": "soon"}, "a period's number"),
        ("trend", "talent", {"log": True}, "not always above zero"),
    ],
)
def test_a_refusal_names_its_cause(kind, column, options, reason):
    with pytest.raises(RefusedError) as refused:
        method(kind).check(
            job(kind, PUPILS.assign(high=(PUPILS.score > 60) * 1.0), column, options)
        )
    assert reason in str(refused.value)


def test_a_random_walk_that_looks_like_a_trend_is_flagged():
    steps = np.random.default_rng(10).normal(size=60)
    walk, line = (
        solve("trend", pd.DataFrame({"year": 1901.0 + np.arange(60), "y": y}), "y")
        for y in (steps.cumsum(), steps + 0.1 * np.arange(60))
    )
    assert max(walk.metrics["slope_p_value"], line.metrics["slope_p_value"]) < 0.05
    assert ("wandering" in walk.headline, "wandering" in line.headline) == (True, False)
