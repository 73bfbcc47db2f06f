"""What a model's code computed, as a solution, and the checks that it allows."""

import math

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from tcx.model.settings import StudySettings
from tcx.research.study.methods.common.interface import Job, RefusedError
from tcx.research.study.methods.common.results import Numbers, agreement, holds, should_hold, slugs
from tcx.research.study.scripts.sandbox import run_code
from tcx.research.study.task import Chart, Check, Series, Solution, Table


class _Outcome(BaseModel):
    metrics: dict[str, FiniteFloat] = Field(min_length=1)
    parameters: dict[str, FiniteFloat] = Field(min_length=1)
    factors: list[FiniteFloat] = Field(min_length=7, max_length=7)
    # The main metric, for each parameter times each factor.
    sweeps: dict[str, tuple[FiniteFloat | None, ...]]
    on_other_data: FiniteFloat | None


def solve_code(job: Job, code: str, settings: StudySettings) -> Solution:
    try:
        found = _Outcome.model_validate_json(run_code(code, job.datasets, settings))
    except ValidationError:
        raise RefusedError("The code ended without a result.") from None
    numbers, main = Numbers(), next(iter(found.metrics))
    names = {name: f"code_{slug}" for name, slug in slugs(found.metrics).items()}
    rows = [
        (name, "result", numbers.cell(names[name], value)) for name, value in found.metrics.items()
    ]
    rows += [
        (name, "parameter", numbers.cell(f"parameter_{slug}", found.parameters[name]))
        for name, slug in slugs(found.parameters).items()
    ]
    sweeps = {
        name: dict(zip(found.factors, values, strict=False))
        for name, values in found.sweeps.items()
    }
    chart = Chart(
        name="sweep",
        caption="How {main} moves with each parameter.",
        x_label="The parameter, times",
        y_label=main,
        series=tuple(
            Series(label=name, style="line", x=tuple(own), y=tuple(own.values()))
            for name, own in sweeps.items()
        ),
    )
    others = [found.on_other_data, *(value for own in sweeps.values() for value in own.values())]
    return Solution(
        metrics=numbers,
        labels={"main": main},
        headline=f"Code that a language model wrote gives {{{names[main]}}} for {{main}}.",
        approach=("No method of the library was used. A language model wrote this task's code.",),
        limits=(
            "The code for {main} was rerun and perturbed, but nothing checked that it models the "
            "problem rightly, and its parameters are the language model's own.",
        ),
        tables=(
            Table(
                caption="What the code took and gave.",
                header=("Name", "Role", "Value"),
                rows=tuple(rows),
            ),
        ),
        charts=(chart,),
        details={
            "responds": any(
                v is not None and not math.isclose(v, found.metrics[main]) for v in others
            ),
            "survives": None not in others,
            "sensitivity": {
                "metric": names[main],
                "label": main,
                "base": found.metrics[main],
                "swings": {name: [own.get(0.9), own.get(1.1)] for name, own in sweeps.items()},
            },
        },
    )


def verify_code(solution: Solution, again: Solution) -> list[Check]:
    changes = "with other data, and each parameter up to 30% off"
    return [
        agreement("A second process gives the same numbers", solution, again.metrics),
        holds(
            "The result is computed, not written into the code", again.details["responds"], changes
        ),
        should_hold("The code runs on other inputs", again.details["survives"], changes),
    ]
