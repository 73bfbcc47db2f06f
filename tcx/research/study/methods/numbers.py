"""Collect a task's metrics while its tables are laid out."""

import math
import re
from collections.abc import Iterable

from tcx.research.study.task import Metric
from tcx.text.words import without_accents

NO_VALUE = "–"


class Numbers(dict[str, float]):
    def add(self, **values: float) -> None:
        for name, value in values.items():
            self.cell(name, value)

    def cell(self, name: str, value: float, form: str = "") -> Metric | str:
        """A value that is not finite is no metric."""
        if not math.isfinite(value):
            return NO_VALUE
        self[name] = float(value)
        return Metric(metric=name, format=form)


def slugs(names: Iterable[str]) -> dict[str, str]:
    """For each of the user's names, a distinct ending for a metric's name."""
    found: dict[str, str] = {}
    taken: set[str] = set()
    for number, name in enumerate(names, 1):
        slug = re.sub(r"[^a-z0-9]+", "_", without_accents(name).lower())[:40].strip("_") or str(
            number
        )
        while slug in taken:
            slug = f"{slug}_{number}"
        found[name] = slug
        taken.add(slug)
    return found
