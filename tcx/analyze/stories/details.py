"""The names, figures and tags of each report, which read the same in every language."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from tcx.analyze.amounts import AmountReader
from tcx.analyze.arrays import Floats, number, row_lengths, shortened
from tcx.analyze.names import NameReader
from tcx.analyze.tags import TagReader

_LEAD_CHARACTERS = 300
_LEAD_WEIGHT = 0.6
# Among few reports nothing looks rare, so frequencies are taken as if there were more.
_UNSEEN_REPORTS = 200
# Every report is taken to have one more rare name and tag, so that one in common is no full match.
_UNSEEN_NAME, _UNSEEN_TAG = 30.0, 20.0
# Sums in two currencies match when they fall in the same step of about 15%.
_MONEY_STEP = 0.14
_LEAST_MONEY = 1e6


@dataclass(frozen=True, slots=True)
class Details:
    """A row for each report. A detail weighs more the rarer it is, and in the title."""

    names: csr_array
    # The length of each row of `names`: 0 with no name, and nearly 1 with many.
    name_lengths: Floats
    figures: csr_array
    tags: csr_array


def find_details(
    titles: Sequence[str],
    summaries: Sequence[str],
    names: NameReader,
    amounts: AmountReader,
    tags: TagReader,
) -> Details:
    texts = [(t, s[:_LEAD_CHARACTERS]) for t, s in zip(titles, summaries, strict=True)]
    named = shortened(_weigh(texts, names.actors), _UNSEEN_NAME)
    return Details(
        names=named,
        name_lengths=row_lengths(named),
        figures=_weigh(texts, lambda text: set(_figures(text, amounts))),
        tags=shortened(_weigh(texts, tags.read), _UNSEEN_TAG),
    )


def _weigh(texts: Sequence[tuple[str, str]], read: Callable[[str], Collection[str]]) -> csr_array:
    details: list[str] = []
    weights: list[float] = []
    ends = [0]
    for title, lead in texts:
        found = dict.fromkeys(read(lead) if lead else (), _LEAD_WEIGHT)
        found.update(dict.fromkeys(read(title), 1.0))
        # Sorted, so that sums are taken in the same order in every process.
        for detail in sorted(found):
            details.append(detail)
            weights.append(found[detail])
        ends.append(len(details))
    columns, distinct = number(details)
    rarity = np.log((len(texts) + _UNSEEN_REPORTS) / np.bincount(columns))
    matrix = csr_array((weights * rarity[columns], columns, ends), (len(texts), len(distinct)))
    matrix.sort_indices()
    return matrix


def _figures(text: str, amounts: AmountReader) -> Iterator[str]:
    """Yield each telling number to three digits, and each sum's size in dollars."""
    for value, unit, _, _ in amounts.figures(text):
        could_be_a_date = value <= 31 or 1990 <= value <= 2040
        if value % 1 or not could_be_a_date or (unit and value >= 10):
            yield f"{value:.3g}"
        if unit and unit.kind == "money" and value * unit.multiple >= _LEAST_MONEY:
            steps = math.log(value * unit.multiple) / _MONEY_STEP
            # Two staggered scales, so that near sums are never parted by one boundary.
            yield from (f"${int(steps)}", f"${int(steps + 0.5)}+")
