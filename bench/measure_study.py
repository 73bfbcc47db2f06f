"""How well a study's methods do: on published benchmarks, and on data with a known truth.

    python bench/measure_study.py forecast --data DIR [--development] [--every N]
    python bench/measure_study.py questions --data DIR
    python bench/measure_study.py coverage [--trials N]

--development holds out the end of each M3 training series, and leaves the test values unread.
"""

import argparse
import gzip
import json
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import signal, special

from tcx.research.study.data.reading import read_all
from tcx.research.study.data.timing import in_time_order
from tcx.research.study.files import Conventions
from tcx.research.study.methods.common.interface import Job
from tcx.research.study.methods.forecast import smape
from tcx.research.study.methods.registry import method
from tcx.research.study.planning.plan import plan_by_rules
from tcx.research.study.planning.problem import parts_of
from tcx.research.study.planning.stated import task_in
from tcx.research.study.task import Solution, Task

_HORIZON, _NOISE_TRIALS = 18, 200


def solve(kind: str, values: list[float], monthly: bool, **options: object) -> Solution:
    frame = pd.DataFrame({"y": np.array(values, float)})
    if monthly:
        frame["month"] = pd.date_range("1990-01", periods=len(values), freq="MS")
    task = Task(id=1, kind=kind, title=kind, column="y", options=options)
    return method(kind).solve(Job(task, {"data": in_time_order("data", frame, [], None)}))


def score(pair: tuple[list[float], list[float]]) -> list[float]:
    """sMAPE, the share of values in each interval, and whether a win is claimed."""
    solved, actual = solve("forecast", pair[0], True, horizon=_HORIZON), np.array(pair[1])
    intervals = solved.details["intervals"].values()
    return [
        smape(actual, np.array(solved.details["forecast"])),
        *(np.mean((low <= actual) & (actual <= high)) for low, high in intervals),
        "Nothing beat" not in solved.headline,
    ]


def claims_a_win(seed: int) -> bool:
    random = np.random.default_rng(seed)
    noise = random.normal(size=random.integers(12, 150))
    values = 100 + (noise.cumsum() if seed % 2 else 10 * noise)
    return "Nothing beat" not in solve("forecast", values.tolist(), True).headline


Random = np.random.Generator


def confounded(random: Random, effect: float, rows: int = 80, logit: bool = False) -> pd.DataFrame:
    """`a` drives both `x` and `y`."""
    a = random.normal(size=rows)
    x = a + random.normal(size=rows)
    if logit:
        return pd.DataFrame(
            {"a": a, "x": x, "y": (random.random(rows) < special.expit(effect * x + a)) * 1.0}
        )
    return pd.DataFrame({"a": a, "x": x, "y": effect * x + 2 * a + random.normal(size=rows)})


def uneven(random: Random) -> pd.DataFrame:
    x = random.normal(size=150)
    return pd.DataFrame({"x": x, "y": x + abs(x) * random.normal(size=150)})


def schools(random: Random) -> pd.DataFrame:
    school, (x, level) = np.arange(300) // 10, random.normal(size=(2, 30))
    y = x[school] + level[school] + random.normal(size=300)
    return pd.DataFrame({"school": school * 1.0, "x": x[school], "y": y})


def groups(random: Random, gap: float, shares: bool = False) -> pd.DataFrame:
    g = (np.arange(60) < 20) * 1.0
    y = (
        (random.random(60) < 0.3 + gap * g) * 1.0
        if shares
        else gap * g + random.normal(0, 1 + 2 * g)
    )
    return pd.DataFrame({"g": g, "y": y})


def series(
    random: Random, alike: float, slope: float = 0, step: float = 0, rows: int = 60
) -> pd.DataFrame:
    """Errors that carry over by `alike`. The step comes after 1940."""
    t = np.arange(rows)
    errors = signal.lfilter([1], [1, -alike], random.normal(size=rows + 50))[50:]
    return pd.DataFrame({"year": 1901.0 + t, "y": errors + slope * t + step * (t >= 40)})


# The task, the data, the metric and its true value.
SIMULATIONS: dict[str, tuple[str, Callable[[Random], pd.DataFrame], str, float]] = {
    "linear effect, confounded": ("effect:y ~ x + a", partial(confounded, effect=1), "effect", 1),
    "no effect, confounded": ("effect:y ~ x + a", partial(confounded, effect=0), "effect", 0),
    "the same, unadjusted (must fail)": (
        "effect:y ~ x",
        partial(confounded, effect=0),
        "effect",
        0,
    ),
    "logistic effect, confounded": (
        "effect:y ~ x + a",
        partial(confounded, effect=0.7, rows=200, logit=True),
        "effect",
        0.7,
    ),
    "no logistic effect": (
        "effect:y ~ x + a",
        partial(confounded, effect=0, rows=200, logit=True),
        "effect",
        0,
    ),
    "uneven spread, robust": ("effect:y ~ x errors=robust", uneven, "effect", 1),
    "clusters": ("effect:y ~ x cluster=school", schools, "effect", 1),
    "unequal groups": ("compare:y by=g", partial(groups, gap=1), "difference", 1),
    "no difference": ("compare:y by=g", partial(groups, gap=0), "difference", 0),
    "shares": ("compare:y by=g", partial(groups, gap=0.2, shares=True), "difference", 0.2),
    "trend": ("trend:y", partial(series, alike=0, slope=0.1), "slope", 0.1),
    "no trend, correlation 0.7": ("trend:y", partial(series, alike=0.7), "slope", 0),
    "no trend, 20 periods, 0.5": ("trend:y", partial(series, alike=0.5, rows=20), "slope", 0),
    "no trend, random walk": ("trend:y", partial(series, alike=1), "slope", 0),
    "given change, 0.5": ("change:y after=1940", partial(series, alike=0.5, step=2), "change", 2),
    "no given change": ("change:y after=1940", partial(series, alike=0), "change", 0),
    "found change": ("change:y", partial(series, alike=0, step=2), "change", 2),
    "found change, 0.5": ("change:y", partial(series, alike=0.5, step=3), "change", 3),
    "no change, searched": ("change:y", partial(series, alike=0), "change", 0),
    "no change, searched, 0.5": ("change:y", partial(series, alike=0.5), "change", 0),
}


def holds_the_truth(name: str, seed: int) -> bool:
    text, make, metric, truth = SIMULATIONS[name]
    datasets = {"data": in_time_order("data", make(np.random.default_rng(seed)), [], None)}
    task = task_in(text, 1, datasets)
    metrics = method(task.kind).solve(Job(task, datasets)).metrics
    return metrics[f"{metric}_lower_95"] <= truth <= metrics[f"{metric}_upper_95"]


def measure_coverage(arguments: argparse.Namespace) -> None:
    for name in (name for name in SIMULATIONS if arguments.only in name):
        held = [holds_the_truth(name, seed) for seed in range(arguments.trials)]
        print(f"{name:<36}{np.mean(held):.1%}", flush=True)


def measure_questions(arguments: argparse.Namespace) -> None:
    """Plan each problem by the rules, and set its result beside that of statsmodels."""
    folder = arguments.data / "research" / "questions"

    def solved(problem: str, data: str, kind: str) -> Solution:
        datasets = read_all({data: folder / data}, Conventions(stack="alike"))
        plan = plan_by_rules(parts_of((folder / problem).read_text("utf-8")), datasets)
        return method(kind).solve(Job(next(t for t in plan.tasks if t.kind == kind), datasets))

    direct = [
        ("diabetes", "effect", "effect", smf.ols, "progression ~ bmi + age + sex"),
        ("spector", "effect", "effect", smf.logit, "GRADE ~ PSI + GPA + TUCE"),
        ("nile", "change", "ols_change", smf.ols, "volume ~ I(1 * (year > 1898))"),
    ]
    for name, kind, metric, model, formula in direct:
        own = solved(f"{name}.md", f"{name}.csv", kind).metrics
        fit = model(formula, pd.read_csv(folder / f"{name}.csv")).fit(disp=False)
        ours = [own[metric + end] for end in ("", "_lower_95", "_upper_95", "_p_value")]
        theirs = [fit.params.iloc[1], *fit.conf_int().iloc[1], fit.pvalues.iloc[1]]
        print(
            f"{name}: {np.round(ours, 4)}; statsmodels agrees: {np.allclose(ours, theirs, 1e-6, 0)}"
        )
    print(
        "diabetes, drivers:", solved("diabetes.md", "diabetes.csv", "regression").details["ranked"]
    )
    boats = solved("2023_Y.md", "2023_MCM_Problem_Y_Boats.xlsx", "regression")
    print(
        f"boats: {boats.labels['model']} on {boats.labels['column']}, R² "
        f"{boats.metrics['cv_r2']:.3f}"
    )


def measure_forecast(arguments: argparse.Namespace) -> None:
    folder = arguments.data / "research" / "series"
    with gzip.open(folder / "m3-monthly.jsonl.gz", "rt") as lines:
        rows = [json.loads(line) for line in lines][:: arguments.every]
    pairs = [(row["train"], row["test"]) for row in rows]
    if arguments.development:
        pairs = [(train[:-_HORIZON], train[-_HORIZON:]) for train, _ in pairs]
    with ProcessPoolExecutor() as pool:
        error, in_80, in_95, wins = np.mean(list(pool.map(score, pairs, chunksize=20)), axis=0)
        claims = list(pool.map(claims_a_win, range(2 * _NOISE_TRIALS), chunksize=20))
    print(f"M3 monthly, {len(pairs)} series: sMAPE {error:.2f}")
    print(f"The 80% interval holds {in_80:.1%} of the values, and the 95% one {in_95:.1%}")
    print(f"The model is said to beat the baseline for {wins:.0%} of them,")
    print(f"and of {_NOISE_TRIALS}: {sum(claims[::2])} noise, {sum(claims[1::2])} random walks")
    example = json.loads((folder / "bass_worked_example.json").read_text())
    fitted = solve("diffusion", example["sales"], False).metrics
    for name in "mpq":
        print(f"Bass {name}: {fitted[name]:.5g}, off by {fitted[name] / example[name] - 1:+.2%}")


def main() -> None:
    measures = {
        "forecast": measure_forecast,
        "questions": measure_questions,
        "coverage": measure_coverage,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures, nargs="?", default="forecast")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--development", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="use every Nth series")
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--only", default="", help="run the simulations whose names hold this")
    arguments = parser.parse_args()
    if arguments.data is None and arguments.what != "coverage":
        parser.error(f"{arguments.what} needs --data")
    warnings.simplefilter("ignore")
    measures[arguments.what](arguments)


if __name__ == "__main__":
    main()
