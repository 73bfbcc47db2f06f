"""A formula, and the distributions of its inputs."""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from tcx.research.study.methods import formula
from tcx.research.study.methods.earlier import EarlierValues
from tcx.research.study.methods.inputs import choices, column_of, dataset_of, options_of
from tcx.research.study.methods.method import Job, Options, RefusedError
from tcx.research.study.task import UsedValue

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
