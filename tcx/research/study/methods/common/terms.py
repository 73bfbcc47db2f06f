"""A model's formula, such as `log(price) ~ region * kind + age`. It is parsed, never run."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np
import pandas as pd

from tcx.research.study.data.cells import shown
from tcx.research.study.methods.common.inputs import choices, rows_with
from tcx.research.study.methods.common.interface import RefusedError

_FUNCTION = re.compile(r"(log|ln|sqrt|C|factor|I)\(\s*")
_SAME = {"ln": "log", "factor": "C", "I": ""}
_QUOTED = re.compile(r"""([`'"])(.+?)\1""")
_POWER = re.compile(r"\s*(?:\^|\*\*)\s*([2-4])")
_END_OF_NAME = re.compile(r"\s*(?:[-+*:^)~]|$)")
_MOST_CROSSED, _MOST_COLUMNS = 4, 1500
_FORM = "write it like y ~ x + a + log(b) + C(code) + x:a + b^2"


@dataclass(frozen=True, slots=True)
class Factor:
    column: str
    # "log", "sqrt", "C" for numbers that name categories, or empty.
    function: str = ""
    power: int = 1

    def __str__(self) -> str:
        name = f"{self.function}({self.column})" if self.function not in ("", "C") else self.column
        return name + f"^{self.power}" * (self.power > 1)

    def values(self, frame: pd.DataFrame) -> pd.Series:
        """Return numbers, or text for a category. A date counts in years."""
        cells = frame[self.column]
        if self.function == "C":
            return cells.map(shown, na_action="ignore").astype(object)
        if cells.dtype.kind == "M":
            cells = 1970 + (cells - pd.Timestamp(0)).dt.total_seconds() / (365.25 * 86400)
        if cells.dtype.kind != "f":
            if self.function or self.power > 1:
                raise RefusedError(f"{self} needs numbers, and {self.column!r} holds text.")
            return cells
        if count := (cells <= 0 if self.function == "log" else cells < 0).sum() * bool(
            self.function
        ):
            raise RefusedError(
                f"{self} has no value in {count} rows, where {self.column!r} is zero or less; "
                f"use {self.column!r} itself, or correct those rows."
            )
        return (getattr(np, self.function)(cells) if self.function else cells) ** self.power


Term = tuple[Factor, ...]


def name_of(term: Term) -> str:
    return " × ".join(map(str, term))


def factor_in(text: str, columns: Iterable[str]) -> Factor:
    """Read one column, or a function of one."""
    factor, rest = _factor(text, list(columns))
    if rest:
        raise RefusedError(f"{text!r} is more than one column; name one, or log(COLUMN).")
    return factor


def parse_formula(text: str, columns: Iterable[str]) -> tuple[Factor, list[Term]]:
    """Return the outcome and the terms. A dot stands for every column not otherwise named."""
    names = list(columns)
    if "~" not in text:
        raise RefusedError(f"{text!r} has no ~; {_FORM}.")
    outcome, rest = _factor(text, names)
    terms: list[Term] = []
    has_dot, sign = False, "~"
    while rest:
        if not rest.startswith(sign):
            raise RefusedError(f"The formula cannot be read at {rest!r}; {_FORM}.")
        rest, sign = rest[1:].strip(), "+"
        if dot := re.match(r"\.\s*(?=\+|$)", rest):
            has_dot, rest = True, rest[dot.end() :]
            continue
        found, rest = _product(rest, names)
        terms += found
    used = {factor.column for term in terms for factor in term}
    if outcome.column in used:
        raise RefusedError(f"{outcome.column!r} is on both sides of the ~; remove one.")
    terms += [(Factor(name),) for name in names if has_dot and name not in {*used, outcome.column}]
    if not terms:
        raise RefusedError(f"The formula has nothing after its ~; {_FORM}.")
    return outcome, list({frozenset(term): term for term in terms}.values())


def _product(text: str, names: list[str]) -> tuple[list[Term], str]:
    """Read `a:b` as one term, and `a*b` as a, b and a:b."""
    crossed: list[Term] = []
    sign = "*"
    while sign in ("*", ":"):
        factor, text = _factor(text, names)
        crossed.append((factor,) if sign == "*" else (*crossed.pop(), factor))
        if (sign := text[:1]) in ("*", ":"):
            text = text[1:]
    if len(crossed) > _MOST_CROSSED:
        raise RefusedError(f"Over {_MOST_CROSSED} columns are crossed with *; cross fewer.")
    sizes = range(1, len(crossed) + 1)
    return [sum(some, ()) for size in sizes for some in combinations(crossed, size)], text


def _factor(text: str, names: list[str]) -> tuple[Factor, str]:
    text, function = " ".join(text.split()), ""
    if not _leading(text, names) and (call := _FUNCTION.match(text)):
        function, text = call[1], text[call.end() :]
    if not (found := _leading(text, names)):
        word = re.split(r"[-+*:^~]", text)[0].strip(" `'\"").removesuffix(")" * bool(function))
        if not word:
            raise RefusedError(f"The formula lacks a column before {text or 'its end'!r}; {_FORM}.")
        raise RefusedError(f"There is no column {word!r}; {choices(word, names)}.")
    column, text = found
    if function and function != "I":
        text = _closed(text, function)
    power = _POWER.match(text)
    text = text[power.end() :] if power else text
    text = _closed(text, function) if function == "I" else text
    return Factor(
        column, _SAME.get(function, function), int(power[1]) if power else 1
    ), text.strip()


def _closed(text: str, function: str) -> str:
    if not text.lstrip().startswith(")"):
        raise RefusedError(f"{function}( takes one column and a closing bracket; {_FORM}.")
    return text.lstrip()[1:]


def _leading(text: str, names: list[str]) -> tuple[str, str] | None:
    """Return the column that `text` starts with, and the rest. Its unit in brackets may lack."""
    if (quoted := _QUOTED.match(text)) and quoted[2] in names:
        return quoted[2], text[quoted.end() :]
    short = [(name.partition(" (")[0], name) for name in names]
    spellings = [*zip(names, names, strict=True), *short]
    fitting = [
        (len(spelled), text.startswith(spelled), spelled == name, name)
        for spelled, name in spellings
        if text[: len(spelled)].lower() == spelled.lower()
        and _END_OF_NAME.match(text, len(spelled))
    ]
    if not fitting:
        return None
    length, *_, name = max(fitting)
    return name, text[length:]


@dataclass(frozen=True, slots=True)
class Design:
    """The terms as columns of numbers, without an intercept."""

    table: pd.DataFrame
    columns: dict[Term, list[str]]
    # For each category, the level that the others are compared with.
    references: dict[str, str]


def design_of(frame: pd.DataFrame, terms: list[Term], references: Mapping[str, str]) -> Design:
    """`frame` has no blanks. A category is compared with its first level, unless one is named."""
    coded: dict[Factor, dict[str, np.ndarray]] = {}
    compared = {}
    for factor in dict.fromkeys(factor for term in terms for factor in term):
        cells = factor.values(frame)
        if cells.dtype.kind == "f":
            coded[factor] = {str(factor): cells.to_numpy()}
            continue
        levels = sorted(cells.unique())
        first = compared[factor.column] = references.get(factor.column, levels[0])
        rows_with(cells, first)
        _require_few(len(levels))
        coded[factor] = {f"{factor}: {one}": (cells == one).to_numpy(float) for one in levels}
        del coded[factor][f"{factor}: {first}"]
    _require_few(sum(math.prod(len(coded[factor]) for factor in term) for term in terms))
    table: dict[str, np.ndarray] = {}
    columns = {}
    for term in terms:
        if any(factor.column in compared for factor in term):
            _require_margins(term, terms)
        crossed = product(*(coded[factor].items() for factor in term))
        own = {
            " × ".join(name for name, _ in some): np.prod([cells for _, cells in some], axis=0)
            for some in crossed
        }
        table |= own
        columns[term] = list(own)
    return Design(pd.DataFrame(table, index=frame.index), columns, compared)


def _require_few(columns: float) -> None:
    if columns > _MOST_COLUMNS:
        raise RefusedError(
            f"The formula needs {columns:,.0f} coefficients, and {_MOST_COLUMNS:,} is the limit; "
            "leave out a category with many levels, or an interaction with one."
        )


def _require_margins(term: Term, terms: list[Term]) -> None:
    """Without them, the fit would depend on which level is the reference."""
    present = set(map(frozenset, terms))
    if len(term) > 1 and any(frozenset(term) - {factor} not in present for factor in term):
        crossed = " * ".join(map(str, term))
        raise RefusedError(f"{name_of(term)} needs its columns alone too; write {crossed}.")


def redundant(table: pd.DataFrame) -> list[str]:
    """Return the columns that are constant, or follow exactly from those before them."""
    scaled = ((table - table.mean()) / table.std(ddof=0).where(table.nunique() > 1)).fillna(0)
    left = scaled.to_numpy().T @ scaled.to_numpy() / len(table)
    found = []
    for name in table.columns:
        if (pivot := left[0, 0]) < 1e-10:
            found.append(name)
            left = left[1:, 1:]
        else:
            left = left[1:, 1:] - np.outer(left[1:, 0], left[0, 1:] / pivot)
    return found
