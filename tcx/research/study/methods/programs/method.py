"""Linear and integer programming."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy import optimize

from tcx.research.study.methods.checks import agreement, holds
from tcx.research.study.methods.method import Equation, Job, Method, RefusedError, Response
from tcx.research.study.methods.numbers import Numbers, slugs
from tcx.research.study.methods.programs.program import (
    Constraint,
    Program,
    ProgramOptions,
    program_of,
)
from tcx.research.study.task import Chart, Check, Series, Solution, Table

_TOLERANCE, _MOST_SHOWN = 1e-6, 30


def _excess(one: Constraint, x: np.ndarray) -> float:
    """Positive where it is broken, and 0 where it binds."""
    over = (one.factors @ x - one.bound) / max(abs(one.bound), abs(one.factors) @ abs(x), 1)
    return float({"<=": over, ">=": -over, "==": abs(over)}[one.sense])


def _solve(job: Job) -> Solution:
    program, numbers = program_of(job), Numbers()
    x = program.optimum()
    binding = [one.text for one in program.constraints if abs(_excess(one, x)) < _TOLERANCE]
    numbers.add(objective=program.value(x), variables=len(x), constraints=len(program.constraints))
    cells = [
        numbers.cell(f"amount_of_{slug}", value)
        for slug, value in zip(slugs(program.variables).values(), x, strict=True)
    ]
    order = range(len(x)) if len(x) <= _MOST_SHOWN else np.argsort(-abs(x), kind="stable")
    shown = [n for n in order if x[n] or len(x) <= _MOST_SHOWN][:_MOST_SHOWN] or [0]
    amounts = tuple((program.variables[n], cells[n]) for n in shown)
    slacks = tuple(
        (
            one.text,
            numbers.cell(
                f"slack_{n}", 0 if one.text in binding else abs(one.bound - one.factors @ x)
            ),
        )
        for n, one in enumerate(program.constraints[:_MOST_SHOWN], 1)
    )
    tables = [Table(caption="The optimal values.", header=("Variable", "Value"), rows=amounts)]
    if slacks:
        caption = "What is left of each constraint at the optimum."
        tables.append(Table(caption=caption, header=("Constraint", "Slack"), rows=slacks))
    bars = Series(label="Value", style="bars", x=[name for name, _ in amounts], y=x[shown].tolist())
    best = "greatest" if program.maximizes else "least"
    whole = " Some or all of them are whole numbers." * bool(program.is_whole.any())
    return Solution(
        metrics=numbers,
        labels={"goal": program.objective_text, "binding": "; ".join(binding[:5])},
        headline=f"The {best} value of {{goal}} that the constraints allow is {{objective}}.",
        approach=(
            f"The program has {{variables}} variables.{whole} HiGHS solved it to optimality.",
        ),
        findings=(
            "The optimum is held back by {binding}." if binding else "No constraint binds exactly.",
        ),
        limits=("Other values of the variables may reach the same optimum of {goal}.",),
        tables=tuple(tables),
        charts=(
            Chart(
                name="optimum",
                caption="The variables at the optimum.",
                x_label="Variable",
                y_label="Value",
                series=(bars,),
                x_kind="name",
            ),
        ),
        inputs=program.inputs,
    )


def _verify(job: Job, solution: Solution) -> list[Check]:
    program = program_of(job)
    x = np.array(
        [solution.metrics[f"amount_of_{slug}"] for slug in slugs(program.variables).values()]
    )
    broken = [one.text for one in program.constraints if _excess(one, x) > _TOLERANCE]
    is_off = (x < program.lower - _TOLERANCE) | (x > program.upper + _TOLERANCE)
    is_off |= program.is_whole & (x != x.round())
    broken += [name for name, off in zip(program.variables, is_off, strict=True) if off]
    relaxed, value = _relaxed(program), program.value(x)
    gap = (relaxed - value) * (1 if program.maximizes else -1) / max(abs(value), 1)
    return [
        holds(
            "Every constraint is met",
            not broken,
            "; ".join(broken[:5]) or f"{len(program.constraints)} rechecked",
        ),
        agreement("The objective follows from the variables", solution, {"objective": value}),
        holds(
            "An interior-point solver confirms the bound on the optimum",
            gap > -10 * _TOLERANCE and (program.is_whole.any() or gap < 10 * _TOLERANCE),
            f"with fractions allowed, it finds {relaxed:,.6g}",
        ),
    ]


def _relaxed(program: Program) -> float:
    rows = [
        sign * np.r_[one.factors, one.bound]
        for one in program.constraints
        for sign in {"<=": [1], ">=": [-1], "==": [1, -1]}[one.sense]
    ]
    table = np.array(rows).reshape(-1, len(program.objective))
    found = optimize.linprog(
        program.objective[:-1] * (-1 if program.maximizes else 1),
        table[:, :-1],
        table[:, -1],
        bounds=np.column_stack([program.lower, program.upper]),
        method="highs-ipm",
    )
    return program.value(found.x) if found.success else math.nan


def _response(job: Job, solution: Solution) -> Response:
    program = program_of(job)
    worth = abs(program.objective[:-1] * program.optimum())
    limits = {f"bound in {one.text}": n for n, one in enumerate(program.constraints) if one.bound}
    factors = {
        f"factor of {program.variables[n]}": n
        for n in np.argsort(-worth)[:4]
        if program.objective[n]
    }

    def evaluate(values: Mapping[str, float]) -> float:
        objective, constraints = program.objective.copy(), list(program.constraints)
        for name, n in factors.items():
            objective[n] = values[name]
        for name, at in limits.items():
            constraints[at] = replace(constraints[at], bound=values[name])
        changed = replace(program, objective=objective, constraints=constraints)
        try:
            return changed.value(changed.optimum())
        except RefusedError:
            return math.nan

    parameters = {name: program.objective[n] for name, n in factors.items()}
    parameters |= {name: program.constraints[n].bound for name, n in limits.items()}
    return Response("objective", "the optimum", parameters, evaluate)


_LINEAR = Method(
    key="linear_program",
    domain="Optimisation",
    subdomain="Mathematical programming",
    name="Linear program",
    summary="A linear objective is maximised or minimised under linear constraints.",
    keywords=(
        *("linear programming", "optimise", "optimal", "maximise", "minimise", "allocate"),
        *("线性规划", "最优", "优化"),
    ),
    assumptions=(
        "Costs, gains and uses of resources are known, and in proportion to the amounts.",
    ),
    equations=(
        Equation(
            r"\operatorname*{opt}_{x}\; c \cdot x \quad \text{subject to} \quad A x \le b",
            "The amounts $x$ are not negative, unless the plan says so.",
        ),
    ),
    options=ProgramOptions,
    check=lambda job: program_of(job).optimum(),
    solve=_solve,
    verify=_verify,
    response=_response,
)
METHODS = (
    _LINEAR,
    replace(
        _LINEAR,
        key="integer_program",
        name="Integer program",
        summary="A linear objective is maximised or minimised over whole numbers.",
        keywords=("integer programming", "knapsack", "whole numbers", "整数规划", "背包"),
    ),
)
