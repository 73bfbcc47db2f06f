"""Whether a solution is well formed, and whether two are the same."""

import math
from typing import Any

from tcx.research.study.prose import names_in
from tcx.research.study.task import Metric, Solution


def form_faults(solution: Solution) -> list[str]:
    metrics = solution.metrics
    faults = [
        f"`{name}` is not finite" for name, value in metrics.items() if not math.isfinite(value)
    ]
    prose = [solution.headline, solution.caveat, *solution.answers.values(), *solution.approach]
    prose += [*solution.findings, *solution.limits]
    prose += [one.caption for one in solution.tables] + [one.caption for one in solution.charts]
    named = {name for text in prose for name in names_in(text)} - {*solution.labels}
    cells = (cell for table in solution.tables for row in table.rows for cell in row)
    named |= {cell.metric for cell in cells if isinstance(cell, Metric)}
    faults += [f"`{name}` is shown, but was not computed" for name in sorted(named - {*metrics})]
    return faults if metrics else ["it has no metrics"]


def first_difference(stored: Solution, fresh: Solution) -> str | None:
    fields = set(Solution.model_fields)
    one, other = (each.model_dump(mode="json", include=fields) for each in (stored, fresh))
    return _difference(one, other, "")


def _difference(stored: Any, fresh: Any, place: str) -> str | None:
    if isinstance(stored, list) and isinstance(fresh, list):
        stored, fresh = dict(enumerate(stored)), dict(enumerate(fresh))
    if isinstance(stored, dict) and isinstance(fresh, dict):
        found = (
            _difference(stored.get(key), fresh.get(key), f"{place}.{key}") for key in fresh | stored
        )
        return next(filter(None, found), None)
    if isinstance(stored, int | float) and isinstance(fresh, int | float):
        if math.isclose(stored, fresh, rel_tol=1e-6, abs_tol=1e-12):
            return None
    elif stored == fresh:
        return None
    return f"{place[1:]} is {stored!r:.60}, and comes out as {fresh!r:.60}"
