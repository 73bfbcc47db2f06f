"""Arithmetic that a user wrote. It is walked as a tree, and never run as Python."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import numpy as np

from tcx.research.study.methods.common.inputs import choices
from tcx.research.study.methods.common.interface import Job, RefusedError, UnsolvedError
from tcx.research.study.task import UsedValue
from tcx.text.words import one_line

_LONGEST = 2000
_SIGNS = str.maketrans({"^": "**", "×": "*", "·": "*", "−": "-", "≤": "<=", "≥": ">="})
_COEFFICIENT = re.compile(r"(?<![\w.])((?>\d*\.?\d+(?:[eE][-+]?\d+)?))\s*(?=[^\W\d]|\()")
_LONE_EQUALS = re.compile(r"(?<![<>=])=(?!=)")
_OPERATIONS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Lt: np.less,
    ast.LtE: np.less_equal,
    ast.Gt: np.greater,
    ast.GtE: np.greater_equal,
}
_OF_ONE = {"abs": np.abs, "sqrt": np.sqrt, "exp": np.exp, "log": np.log, "floor": np.floor}
_OF_MANY = {"min": np.minimum, "max": np.maximum}
REFERENCE = re.compile(r"\btask(\d+)\.(\w+)")


def parse(text: str) -> ast.expr:
    """`3x` is `3 * x`, `^` is a power, and `=` compares."""
    written = _LONE_EQUALS.sub("==", _COEFFICIENT.sub(r"\1*", text.translate(_SIGNS)))
    try:
        if len(text) > _LONGEST:
            raise RefusedError(f"A formula is over {_LONGEST} characters long; shorten it.")
        return ast.parse(one_line(written), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise RefusedError(
            f"{text!r} is no formula; write it like 3*x + 2*y, and in YAML put it in quotes."
        ) from None


def names_in(tree: ast.expr) -> list[str]:
    """In the order written, without those of functions."""
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in called]
    return list(dict.fromkeys(node.id for node in sorted(found, key=lambda n: n.col_offset)))


def evaluate(tree: ast.expr, value_of: Callable[[str], Any]) -> Any:
    """`value_of` is asked for each name, such as `price` or `task1.forecast`."""
    try:
        with np.errstate(all="ignore"):
            return _value(tree, value_of)
    except (RecursionError, OverflowError):
        raise RefusedError("A formula is too deep, or has too large a number; split it.") from None


def _value(node: ast.expr, value_of: Callable[[str], Any]) -> Any:
    match node:
        case ast.Constant(value=int() | float() as number):
            return np.float64(number)
        case ast.Name() | ast.Attribute(value=ast.Name()):
            return value_of(ast.unparse(node))
        case ast.UnaryOp(op=op) if type(op) in _OPERATIONS:
            return _OPERATIONS[type(op)](_value(node.operand, value_of))
        case (
            ast.BinOp(left=left, op=op, right=right)
            | ast.Compare(left=left, ops=[op], comparators=[right])
        ) if type(op) in _OPERATIONS:
            return 1.0 * _OPERATIONS[type(op)](_value(left, value_of), _value(right, value_of))
        case ast.Call(func=ast.Name(id=name), args=[only], keywords=[]) if name in _OF_ONE:
            return _OF_ONE[name](_value(only, value_of))
        case ast.Call(func=ast.Name(id=name), args=[_, _, *_], keywords=[]) if name in _OF_MANY:
            return reduce(_OF_MANY[name], (_value(one, value_of) for one in node.args))
    functions = ", ".join([*_OF_ONE, *_OF_MANY])
    raise RefusedError(f"{ast.unparse(node)!r} is not arithmetic; use + - * / ^ and {functions}.")


def linear_form(
    tree: ast.expr, variables: list[str], constants: Callable[[str], float]
) -> np.ndarray:
    """The coefficient of each variable, and last the constant."""
    unit: Mapping[str, np.ndarray] = dict(zip(variables, np.eye(len(variables) + 1), strict=False))

    def form(node: ast.expr) -> np.ndarray:
        if not unit.keys() & names_in(node):
            return np.append(np.zeros(len(variables)), evaluate(node, constants))
        match node:
            case ast.Name(id=name):
                return unit[name]
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as op):
                return np.asarray(_OPERATIONS[type(op)](form(node.operand)))
            case ast.BinOp(op=op):
                left, right = form(node.left), form(node.right)
                if isinstance(op, ast.Add | ast.Sub):
                    return np.asarray(_OPERATIONS[type(op)](left, right))
                if isinstance(op, ast.Mult) and not left[:-1].any():
                    return np.asarray(left[-1] * right)
                if isinstance(op, ast.Mult | ast.Div) and not right[:-1].any():
                    return np.asarray(_OPERATIONS[type(op)](left, right[-1]))
        raise RefusedError(f"{ast.unparse(node)!r} is not linear; give each variable a factor.")

    with np.errstate(all="ignore"):
        found = form(tree)
    if not np.isfinite(found).all():
        raise RefusedError(f"{ast.unparse(tree)!r} has no finite value; check its divisions.")
    return found


class EarlierValues:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._used: dict[str, UsedValue] = {}

    @property
    def used(self) -> tuple[UsedValue, ...]:
        return tuple(self._used.values())

    def __call__(self, name: str) -> float:
        if not (found := REFERENCE.fullmatch(name)):
            raise RefusedError(f"{name!r} has no value; give it one, or write a number.")
        task, metric = int(found[1]), found[2]
        if task not in self._job.earlier:
            raise UnsolvedError(f"{name} needs the result of task {task}; mend that task.")
        metrics = self._job.earlier[task][1].metrics
        if metric not in metrics:
            raise RefusedError(f"Task {task} has no metric {metric!r}; {choices(metric, metrics)}.")
        self._used[name] = UsedValue(task=task, metric=metric, value=metrics[metric])
        return metrics[metric]
