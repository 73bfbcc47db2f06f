"""A ranking as a table and a chart."""

from collections.abc import Sequence

import numpy as np

from tcx.research.study.methods.numbers import Numbers, slugs
from tcx.research.study.task import Chart, Series, Table

_MOST_SHOWN = 20


def ranking(
    names: Sequence[str], values: np.ndarray, thing: str, measure: str, numbers: Numbers
) -> tuple[Table, Chart]:
    """The metrics are named like `weight_of_cost`, for the measure "weight"."""
    cells = [
        numbers.cell(f"{measure}_of_{slug}", value, ".3f")
        for slug, value in zip(slugs(names).values(), values, strict=True)
    ]
    order = np.argsort(-values, kind="stable")[:_MOST_SHOWN]
    caption, header = (
        f"The {measure} of each {thing}, highest first.",
        (thing.capitalize(), measure.capitalize()),
    )
    bars = Series(
        label=measure, style="bars", x=[names[n] for n in order], y=values[order].tolist()
    )
    return (
        Table(caption=caption, header=header, rows=tuple((names[n], cells[n]) for n in order)),
        Chart(
            name=measure,
            caption=caption,
            x_label=header[0],
            y_label=header[1],
            series=(bars,),
            x_kind="name",
        ),
    )
