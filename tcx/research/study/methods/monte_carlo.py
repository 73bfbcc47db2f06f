"""Simulate a formula whose inputs are uncertain."""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from tcx.research.study.methods.common import formula
from tcx.research.study.methods.common.formula import EarlierValues
from tcx.research.study.methods.common.inputs import choices, column_of, dataset_of, options_of
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
    Options,
    RefusedError,
    Response,
)
from tcx.research.study.methods.common.results import Numbers, histogram, holds, should_hold
from tcx.research.study.task import Check, Solution, Table, UsedValue

Sampler = Callable[[np.random.Generator, int], np.ndarray]

# By their names in numpy, with their arguments.
_DISTRIBUTIONS = {
    "normal": ("mean", "deviation"),
    "lognormal": ("mean of logs", "deviation of logs"),
    "uniform": ("low", "high"),
    "triangular": ("low", "mode", "high"),
    "exponential": ("mean",),
    "poisson": ("mean",),
    "binomial": ("trials", "chance"),
    "beta": ("a", "b"),
}
_OF_COLUMN = re.compile(r"\s*(column|mean_of)\((.+)\)\s*")
_RESAMPLES = 2000
_PERCENTILES = (5, 25, 50, 75, 95)
_STANDARD_ERRORS = 6


class SimulationOptions(Options):
    formula: str | None = None
    """The outcome, such as price * min(demand, 120). Without it, the mean of the task's column."""
    inputs: dict[str, float | str] = {}
    """Each a number, or normal(mean, deviation), lognormal, uniform(low, high), triangular(low,
    mode, high), exponential, poisson, binomial, beta, column(NAME) or mean_of(NAME). A number may
    be another task's, such as task1.forecast."""
    draws: Annotated[int, Field(ge=1000, le=2_000_000)] = 100_000
    """How many times the outcome is drawn."""
    threshold: float | None = None
    """Also give the chance that the outcome lies below this."""


@dataclass(frozen=True, slots=True)
class Experiment:
    outcome: str
    tree: ast.expr
    samplers: dict[str, Sampler]
    options: SimulationOptions
    earlier: EarlierValues

    @property
    def inputs(self) -> tuple[UsedValue, ...]:
        return self.earlier.used

    def draw(self, seed: int, stream: int = 0) -> dict[str, np.ndarray]:
        random = np.random.default_rng([seed, stream])
        return {name: sample(random, self.options.draws) for name, sample in self.samplers.items()}

    def outcomes(self, drawn: Mapping[str, np.ndarray]) -> np.ndarray:
        found = formula.evaluate(self.tree, lambda n: drawn[n] if n in drawn else self.earlier(n))
        return np.broadcast_to(found, self.options.draws)


def experiment_of(job: Job) -> Experiment:
    options, earlier = options_of(job, SimulationOptions), EarlierValues(job)
    if (outcome := options.formula) is None:
        if job.task.column is None:
            raise RefusedError(
                "monte_carlo needs `formula` and `inputs`; see `tcx study methods monte_carlo`."
            )
        outcome = f"the mean of {column_of(job)}"
        inputs = {"mean": f"mean_of({column_of(job)})"}
        options = options.model_copy(update={"formula": "mean", "inputs": inputs})
    samplers = {name: _sampler(job, str(text), earlier) for name, text in options.inputs.items()}
    experiment = Experiment(
        outcome, formula.parse(options.formula or ""), samplers, options, earlier
    )
    if share := np.mean(~np.isfinite(experiment.outcomes(experiment.draw(job.seed)))):
        raise RefusedError(
            f"{outcome} has no finite value in {share:.2%} of the draws; keep divisors from zero, "
            "and roots and logarithms from negative numbers."
        )
    return experiment


def _sampler(job: Job, text: str, earlier: EarlierValues) -> Sampler:
    if found := _OF_COLUMN.fullmatch(text):
        own = replace(job, task=job.task.model_copy(update={"column": found[2].strip(" '\"")}))
        values = dataset_of(own).frame[column_of(own)].dropna().to_numpy()
        if found[1] == "mean_of":
            random = np.random.default_rng(job.seed)
            values = np.array(
                [random.choice(values, len(values)).mean() for _ in range(_RESAMPLES)]
            )
        return lambda random, count: random.choice(values, count)
    tree = formula.parse(text)
    if not isinstance(tree, ast.Call):
        value = formula.evaluate(tree, earlier)
        return lambda random, count: np.full(count, value)
    if (name := ast.unparse(tree.func)) not in _DISTRIBUTIONS:
        raise RefusedError(f"There is no distribution {name!r}; {choices(name, _DISTRIBUTIONS)}.")
    arguments = [formula.evaluate(one, earlier) for one in tree.args]
    wrong = RefusedError(
        f"{text} is no distribution; write {name}({', '.join(_DISTRIBUTIONS[name])})."
    )
    if len(arguments) != len(_DISTRIBUTIONS[name]) or tree.keywords:
        raise wrong

    def sample(random: np.random.Generator, count: int) -> np.ndarray:
        try:
            return np.asarray(getattr(random, name)(*arguments, size=count), float)
        except (ValueError, OverflowError):
            raise wrong from None

    return sample


def _solve(job: Job) -> Solution:
    experiment, numbers = experiment_of(job), Numbers()
    options, outcomes = experiment.options, experiment.outcomes(experiment.draw(job.seed))
    numbers.add(
        draws=len(outcomes),
        simulated_mean=outcomes.mean(),
        simulated_deviation=outcomes.std(ddof=1),
        simulation_error=outcomes.std(ddof=1) / np.sqrt(len(outcomes)),
    )
    cells = tuple(numbers.cell(f"percentile_{n}", np.percentile(outcomes, n)) for n in _PERCENTILES)
    headline = (
        "In simulation, {outcome} averages {simulated_mean}, and nine times in ten lies between "
        "{percentile_5} and {percentile_95}."
    )
    if options.threshold is not None:
        numbers.add(threshold=options.threshold, chance_below=(outcomes < options.threshold).mean())
        headline += " It falls below {threshold} with a chance of {chance_below:.1%}."
    low, high = np.percentile(outcomes, [0.1, 99.9])
    drawn = outcomes[(low <= outcomes) & (outcomes <= high)]
    header = tuple(f"{n}%" for n in _PERCENTILES)
    inputs = "; ".join(f"{name} = {text}" for name, text in options.inputs.items())
    return Solution(
        metrics=numbers,
        labels={"outcome": experiment.outcome, "inputs": inputs or "fixed"},
        headline=headline,
        approach=("The outcome was drawn {draws} times. Its inputs are {inputs}.",),
        findings=(
            "The standard deviation is {simulated_deviation}, and the mean's own error from "
            "sampling is {simulation_error:.2g}.",
        ),
        limits=("The simulation is only as good as the distributions that it was given.",),
        tables=(Table(caption="Percentiles of {outcome}.", header=header, rows=(cells,)),),
        charts=(
            histogram(
                drawn, "Simulated values of {outcome}, without the rarest.", "Outcome", "Draws"
            ),
        ),
        inputs=experiment.inputs,
    )


def _verify(job: Job, solution: Solution) -> list[Check]:
    experiment, metrics = experiment_of(job), solution.metrics
    again = experiment.outcomes(experiment.draw(job.seed, stream=1))
    error = max(again.std(), metrics["simulated_deviation"]) * np.sqrt(2 / len(again))
    reach = _STANDARD_ERRORS * error + 1e-9 * abs(again.mean())
    spreads = sorted([again.std(ddof=1), metrics["simulated_deviation"]])
    return [
        holds(
            "Other random numbers give the same mean",
            abs(again.mean() - metrics["simulated_mean"]) <= reach,
            f"{again.mean():,.6g} against {metrics['simulated_mean']:,.6g}",
        ),
        should_hold(
            "The spread has settled, as it does not under heavy tails",
            spreads[1] <= 1.15 * spreads[0] + 1e-9 * abs(again.mean()),
            f"two runs give {spreads[0]:,.4g} and {spreads[1]:,.4g}",
        ),
    ]


def _response(job: Job, solution: Solution) -> Response:
    experiment = experiment_of(job)
    drawn = experiment.draw(job.seed)

    def evaluate(factors: Mapping[str, float]) -> float:
        return float(experiment.outcomes({n: drawn[n] * factors[n] for n in drawn}).mean())

    return Response("simulated_mean", "the simulated mean", dict.fromkeys(drawn, 1.0), evaluate)


METHOD = Method(
    key="monte_carlo",
    domain="Simulation",
    subdomain="Uncertainty",
    name="Monte Carlo simulation",
    summary="Uncertain inputs are drawn many times, to give the distribution of an outcome.",
    keywords=("simulate", "simulation", "bootstrap", "蒙特卡洛", "模拟", "仿真"),
    assumptions=("The simulation's inputs are independent of one another.",),
    equations=(
        Equation(
            r"\bar y = \frac1N \sum_{i=1}^{N} g(x_i), \qquad \mathit{SE} = \frac{s}{\sqrt N}",
            "The outcome $g$ is computed for $N$ draws of the inputs $x$.",
        ),
    ),
    options=SimulationOptions,
    check=experiment_of,
    solve=_solve,
    verify=_verify,
    response=_response,
)
