"""The columns that a model learns from, as numbers."""

import re

import pandas as pd

from tcx.research.study.data.dataset import MOST_CATEGORIES, Dataset, is_category
from tcx.research.study.methods.common.inputs import require_column
from tcx.research.study.methods.common.interface import RefusedError

_IDENTIFIER = re.compile(r"(?:.*[ _])?id|index|no\.?|#|序号|编号", re.IGNORECASE)


def feature_names(dataset: Dataset, stated: tuple[str, ...], target: str | None) -> list[str]:
    """Unless stated: every column but times, free text, row numbers and those mostly blank."""
    frame = dataset.frame
    for name in stated:
        cells = frame[require_column(dataset, name)]
        if name == target or (cells.dtype.kind != "f" and cells.nunique() > MOST_CATEGORIES):
            raise RefusedError(f"{name!r} cannot be a feature; name numbers or a few categories.")
    usable = [
        name
        for name, cells in frame.items()
        if name not in (target, dataset.time_column)
        and cells.count() >= len(cells) / 2
        and (not _counts_rows(name, cells) if cells.dtype.kind == "f" else is_category(cells))
    ]
    return [name for name in dict.fromkeys(stated or usable) if frame[name].nunique() > 1]


def _counts_rows(name: str, cells: pd.Series) -> bool:
    is_count = len(cells) > 9 and (cells.diff().dropna() == 1).all()
    is_named = _IDENTIFIER.fullmatch(name) or (is_count and re.search("number|column", name, re.I))
    return bool(is_named and cells.is_unique)


def encoded(frame: pd.DataFrame) -> pd.DataFrame:
    """Each category but a column's commonest becomes a column of its own. Blank numbers stay."""
    columns = {}
    for name, cells in frame.items():
        if cells.dtype.kind == "f":
            columns[name] = cells
        else:
            levels = cells.fillna("(blank)")
            others = levels.value_counts().index[1:]
            columns |= {f"{name}: {value}": (levels == value).astype(float) for value in others}
    table = pd.DataFrame(columns, index=frame.index)
    return table.loc[:, table.nunique() > 1]
