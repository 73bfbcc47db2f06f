"""Linear and integer programs."""

import ast
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Literal

import numpy as np
from pydantic import BeforeValidator
from scipy import optimize

from tcx.research.study.methods.common import formula
from tcx.research.study.methods.common.formula import REFERENCE, EarlierValues
from tcx.research.study.methods.common.inputs import (
    choices,
    column_of,
    complete_column,
    dataset_of,
    options_of,
    row_names,
)
from tcx.research.study.methods.common.interface import (
    Equation,
    Job,
    Method,
    Names,
    Options,
    RefusedError,
    Response,
)
from tcx.research.study.methods.common.results import Numbers, agreement, by_name, holds, slugs
from tcx.research.study.task import Check, Solution, Table, UsedValue

_TIME_LIMIT_SEC = 60
_EXPONENT = re.compile(r"\b[\d.]+([eE]\d+)\b")
_SEVERAL = re.compile(r"([^\W\d]\w*(?:, *[^\W\d]\w*)+) *([<>≤≥].*)")
_FAILURES = {
    2: "No values meet all the constraints; loosen one.",
    3: "The objective has no limit; add a constraint.",
    4: "Either no values meet all the constraints, or the objective has no limit; check both.",
}
_TOLERANCE, _MOST_SHOWN = 1e-6, 30


class ProgramOptions(Options):
    maximize: str | None = None
    """The objective, such as 3x + 2y."""
    minimize: str | None = None
    """The objective, if less is better."""
    subject_to: Annotated[
        tuple[str, ...], BeforeValidator(lambda v: v.split(";") if isinstance(v, str) else v)
    ] = ()
    """Constraints, such as x + 2y <= 14, in a list or parted by semicolons."""
    integer: Names = ()
    """Variables that are whole numbers. In an integer_program, all by default."""
    binary: Names = ()
    """Variables that are 0 or 1."""
    free: Names = ()
    """Variables that may be negative."""
    goal: Literal["max", "min"] = "max"
    """With a table, each row is an item, and the task's column is its worth or cost."""
    limits: dict[str, float] = {}
    """With a table: the most that a column may add up to, such as {weight: 15}."""
    needs: dict[str, float] = {}
    """With a table: the least that a column must add up to."""
    at_most: float | None = None
    """With a table: the most of any one item."""


@dataclass(frozen=True, slots=True)
class Constraint:
    text: str
    factors: np.ndarray
    sense: Literal["<=", ">=", "=="]
    bound: float


@dataclass(frozen=True, slots=True)
class Program:
    objective_text: str
    variables: list[str]
    # The factor of each variable, and last a constant.
    objective: np.ndarray
    maximizes: bool
    constraints: list[Constraint]
    lower: np.ndarray
    upper: np.ndarray
    is_whole: np.ndarray
    inputs: tuple[UsedValue, ...] = ()

    def value(self, x: np.ndarray) -> float:
        return float(self.objective[:-1] @ x + self.objective[-1])

    def optimum(self) -> np.ndarray:
        rows = [
            optimize.LinearConstraint(
                one.factors,
                -np.inf if one.sense == "<=" else one.bound,
                np.inf if one.sense == ">=" else one.bound,
            )
            for one in self.constraints
        ]
        found = optimize.milp(
            self.objective[:-1] * (-1 if self.maximizes else 1),
            constraints=rows,
            integrality=self.is_whole,
            bounds=optimize.Bounds(self.lower, self.upper),
            options={"time_limit": _TIME_LIMIT_SEC, "mip_rel_gap": 1e-9},
        )
        if found.status:
            late = f"No optimum was proved in {_TIME_LIMIT_SEC} s; use fewer whole variables."
            raise RefusedError(_FAILURES.get(found.status, late))
        is_round = self.is_whole | (abs(found.x) < 1e-9)
        return np.asarray(np.where(is_round, found.x.round(), found.x) + 0.0)


def program_of(job: Job) -> Program:
    options = options_of(job, ProgramOptions)
    if options.maximize and options.minimize:
        raise RefusedError(f"{job.task.kind} takes `maximize` or `minimize`, not both.")
    if options.maximize or options.minimize:
        return _from_formulas(job, options)
    if options.limits or options.needs:
        return _from_table(job, options)
    raise RefusedError(
        f"{job.task.kind} needs `maximize` or `minimize` with `subject_to`, or a table with "
        f"`limits` or `needs`; see `tcx study methods {job.task.kind}`."
    )


def _from_formulas(job: Job, options: ProgramOptions) -> Program:
    text, earlier = options.maximize or options.minimize or "", EarlierValues(job)
    written = [text, *(one for line in options.subject_to for one in _spelled_out(line.strip()))]
    if not formula.names_in(formula.parse(REFERENCE.sub("(0)", text))):
        raise RefusedError(f"The objective {text!r} has no variable; write it like 3x + 2y.")
    bare = (formula.parse(REFERENCE.sub("(0)", one)) for one in written)
    names = list(dict.fromkeys(name for tree in bare for name in formula.names_in(tree)))
    if clash := next((m for m in _EXPONENT.finditer(" ".join(written)) if m[1] in names), None):
        raise RefusedError(f"{clash[0]} may be a number or a product; write it with *, or in full.")
    constraints = [one for line in written[1:] for one in _constraints(line, names, earlier)]
    objective = formula.linear_form(formula.parse(text), names, earlier)
    free = (*options.free, *_allowed_below_zero(constraints, names))
    domain = _domain(job, options.model_copy(update={"free": free}), names)
    return Program(
        text, names, objective, bool(options.maximize), constraints, *domain, earlier.used
    )


def _spelled_out(line: str) -> list[str]:
    """`x, y >= 0` is two constraints."""
    if found := _SEVERAL.fullmatch(line):
        return [f"{name.strip()} {found[2]}" for name in found[1].split(",")]
    return [line] if line else []


def _allowed_below_zero(constraints: list[Constraint], names: list[str]) -> Iterator[str]:
    """A negative bound on one variable, as in `x >= -5`, replaces its usual bound of 0."""
    for one in constraints:
        if (
            len(places := np.flatnonzero(one.factors)) == 1
            and one.bound / one.factors[places[0]] < 0
        ):
            yield names[places[0]]


def _constraints(text: str, names: list[str], earlier: EarlierValues) -> list[Constraint]:
    tree = formula.parse(text)
    senses: dict[type, Literal["<=", ">=", "=="]] = {ast.LtE: "<=", ast.GtE: ">=", ast.Eq: "=="}
    if not isinstance(tree, ast.Compare) or any(type(op) not in senses for op in tree.ops):
        raise RefusedError(
            f"{text!r} is no constraint; compare with <=, >= or =, and write numbers without "
            f"commas."
        )
    found = []
    for op, (left, right) in zip(tree.ops, pairwise([tree.left, *tree.comparators]), strict=True):
        sense = senses[type(op)]
        form = formula.linear_form(ast.BinOp(left, ast.Sub(), right), names, earlier)
        own = text if len(tree.ops) == 1 else f"{ast.unparse(left)} {sense} {ast.unparse(right)}"
        found.append(Constraint(own, form[:-1], sense, -form[-1]))
    return found


def _from_table(job: Job, options: ProgramOptions) -> Program:
    dataset, column = dataset_of(job), column_of(job)
    stated: dict[Literal["<=", ">="], dict[str, float]] = {
        "<=": options.limits,
        ">=": options.needs,
    }
    constraints = [
        Constraint(
            f"total {name} {sense} {bound:.12g}", complete_column(dataset, name), sense, bound
        )
        for sense, bounds in stated.items()
        for name, bound in bounds.items()
    ]
    names, objective = row_names(dataset), np.r_[complete_column(dataset, column), 0]
    domain = _domain(job, options, names)
    return Program(f"total {column}", names, objective, options.goal == "max", constraints, *domain)


def _domain(
    job: Job, options: ProgramOptions, names: list[str]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    for name in (*options.integer, *options.binary, *options.free):
        if name not in names:
            raise RefusedError(f"{name!r} is no variable; {choices(name, names)}.")
    whole = options.integer or (names if job.task.kind == "integer_program" else ())
    most = np.inf if options.at_most is None else options.at_most
    return (
        np.where(np.isin(names, options.free), -np.inf, 0),
        np.where(np.isin(names, options.binary), 1, most),
        np.isin(names, [*whole, *options.binary]),
    )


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
    names, axes = [name for name, _ in amounts], ("Variable", "Value")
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
        charts=(by_name("optimum", "The variables at the optimum.", axes, names, x[shown]),),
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
