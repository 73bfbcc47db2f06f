"""Monte Carlo simulation of a formula."""

from collections.abc import Mapping

import numpy as np

from tcx.research.study.methods.checks import holds, should_hold
from tcx.research.study.methods.histogram import histogram
from tcx.research.study.methods.method import Equation, Job, Method, Response
from tcx.research.study.methods.numbers import Numbers
from tcx.research.study.methods.simulation.experiment import SimulationOptions, experiment_of
from tcx.research.study.task import Check, Solution, Table

_PERCENTILES = (5, 25, 50, 75, 95)
_STANDARD_ERRORS = 6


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
