"""What every method of the library offers."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict

from tcx.research.study.data.dataset import Dataset
from tcx.research.study.task import Check, Solution, Task


class RefusedError(Exception):
    """The method cannot do this task on these data. The message gives the reason and the fix."""


class UnsolvedError(RefusedError):
    """It needs another task's result. While a plan is checked, that is no fault."""


def _listed(value: object) -> object:
    if isinstance(value, str):
        return [name.strip() for name in value.split(",")]
    return [str(one) for one in value] if isinstance(value, list | tuple) else value


# A list, or one text with commas.
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Options(BaseModel):
    """The base of a method's options. Each field's docstring is shown to users."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
    )


@dataclass(frozen=True, slots=True)
class Job:
    task: Task
    datasets: Mapping[str, Dataset]
    # The solved tasks that this one depends on, by id.
    earlier: Mapping[int, tuple[Task, Solution]] = field(default_factory=dict)
    seed: int = 0

    def for_earlier(self, task: Task) -> "Job":
        """The job of a task that this one depends on, and whose own needs it also has."""
        needed = {n: solved for n, solved in self.earlier.items() if n in task.depends_on}
        return Job(task, self.datasets, needed, self.seed)


@dataclass(frozen=True, slots=True)
class Response:
    """How a task's main result depends on its parameters, for the sensitivity task."""

    # The metric that `evaluate(parameters)` reproduces, and its name for readers.
    metric: str
    label: str
    # By their names for readers.
    parameters: Mapping[str, float]
    evaluate: Callable[[Mapping[str, float]], float]


class Estimate(NamedTuple):
    """A value with its 95% interval, and the p-value of its being zero."""

    value: float
    low: float
    high: float
    p_value: float = math.nan

    @property
    def is_clear(self) -> bool:
        return bool(self.p_value < 0.05)

    def mapped(self, rising: Callable[[float], float]) -> "Estimate":
        return Estimate(rising(self.value), rising(self.low), rising(self.high), self.p_value)

    def times(self, factor: float) -> "Estimate":
        return self.mapped(lambda value: value * factor)

    def exponentiated(self) -> "Estimate":
        # A float holds no more than about e to the 709th.
        return self.mapped(lambda value: math.exp(min(value, 700)))

    def as_share(self) -> "Estimate":
        """Turn a change in a logarithm into a relative change."""
        return self.exponentiated().mapped(lambda ratio: ratio - 1)


@dataclass(frozen=True, slots=True)
class Variants:
    """A task's main estimate under other reasonable analyses, for the sensitivity task."""

    metric: str
    label: str
    # By their names for readers. The first is the task's own.
    estimates: Mapping[str, Estimate]


@dataclass(frozen=True, slots=True)
class Equation:
    # Our own LaTeX for display maths, with amsmath.
    latex: str
    # Plain text, in which $...$ is maths.
    explanation: str


@dataclass(frozen=True, slots=True)
class Method:
    key: str
    domain: str
    subdomain: str
    name: str
    summary: str
    # Words and phrases by which `tcx study methods` finds it, in English and Chinese.
    keywords: tuple[str, ...]
    assumptions: tuple[str, ...]
    equations: tuple[Equation, ...]
    options: type[Options]
    # Quick, and raises RefusedError for whatever `solve` could not do, bad options included.
    check: Callable[[Job], object]
    solve: Callable[[Job], Solution]
    # Recomputes from the data by another route, so that an altered metric fails a major check.
    verify: Callable[[Job, Solution], list[Check]]
    # What the sensitivity task can vary, or why varying would mean nothing.
    response: Callable[[Job, Solution], Response | Variants | str]
