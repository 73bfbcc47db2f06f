"""Checks that several methods make of their results."""

import math
from collections.abc import Mapping

from tcx.research.study.task import Check, Solution

_MOST_NAMED = 5


def holds(name: str, passed: object, detail: str) -> Check:
    """A major check."""
    return Check(name=name, passed=bool(passed), severity="major", detail=detail)


def should_hold(name: str, passed: object, detail: str) -> Check:
    """A minor check."""
    return Check(name=name, passed=bool(passed), severity="minor", detail=detail)


def agreement(
    name: str,
    solution: Solution,
    recomputed: Mapping[str, float],
    relative: float = 1e-6,
    absolute: float = 1e-9,
) -> Check:
    """A major check that each recomputed metric was reported with that value."""
    wrong = [
        f"{metric} is {solution.metrics.get(metric, math.nan):.6g}, recomputed {value:.6g}"
        for metric, value in recomputed.items()
        if not math.isclose(
            solution.metrics.get(metric, math.nan), value, rel_tol=relative, abs_tol=absolute
        )
    ]
    detail = "; ".join(wrong[:_MOST_NAMED]) or f"{len(recomputed)} recomputed, and all agree"
    return holds(name, not wrong, detail)
