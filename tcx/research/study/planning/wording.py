"""The options that a part of a problem states in words."""

import re
from typing import Any

from tcx.research.study.data.cells import date_in
from tcx.research.study.data.dataset import Dataset

_COUNTS = {
    word: number
    for number, word in enumerate(
        (
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
        ),
        1,
    )
}
_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30.44, "quarter": 91.31, "year": 365.25}
_CHINESE_UNITS = {
    "小时": "hour",
    "天": "day",
    "周": "week",
    "月": "month",
    "季度": "quarter",
    "年": "year",
}
_UNITS = "|".join([*_DAYS, *_CHINESE_UNITS, "period"])
_COUNT = rf"\d+|{'|'.join(_COUNTS)}"
_AHEAD = re.compile(
    rf"(?:next|coming|following|未来|今后) ?({_COUNT})? ?个?({_UNITS})|\b({_COUNT}) ({_UNITS})s? "
    rf"ahead",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"\d{4}[-/年]\d\d?(?:[-/月]\d\d?)?|(?:\d\d? )?[A-Z][a-z]{2,8}\.? (?:\d\d?, "
    r")?\d{4}|(?<!\d)(?:19|20)\d\d(?!\d)"
)
_ROUTE = re.compile(
    r"\b(?:from|between) (?:node )?(.+?) (?:to|and) (?:node )?(.+?)(?:[.?,]| in | on |$)"
)
_LESS_IS_BETTER = re.compile(
    r"\b(?:costs?|prices?|risks?|delays?|errors?|emissions?|latency|rent)\b|成本|价格|风险", re.I
)


def options_for(kind: str, text: str, dataset: Dataset | None) -> dict[str, Any]:
    if kind in ("shortest_path", "max_flow") and (route := _ROUTE.search(text)):
        return {"source": route[1], "target": route[2]}
    if dataset is None:
        return {}
    if kind == "topsis":
        lower = [
            name
            for name in dataset.numeric_columns
            if _LESS_IS_BETTER.search(name.replace("_", " "))
        ]
        return {"lower_is_better": lower} if lower else {}
    if kind == "forecast":
        return _until(text, dataset) or _horizon(text, dataset)
    return _horizon(text, dataset) if kind in ("diffusion", "bass", "logistic", "gompertz") else {}


def _horizon(text: str, dataset: Dataset) -> dict[str, Any]:
    if not (found := _AHEAD.search(text)):
        return {}
    count, unit = (found[1] or found[3] or "1").lower(), (found[2] or found[4]).lower()
    asked, unit = _COUNTS.get(count) or int(count), _CHINESE_UNITS.get(unit, unit)
    period = dataset.clock.period if dataset.clock else ""
    length = 1.4 if period == "working day" and unit != "day" else _DAYS.get(period)
    periods = asked * _DAYS[unit] / length if length and unit in _DAYS else asked
    return {"horizon": max(round(periods), 1)}


def _until(text: str, dataset: Dataset) -> dict[str, Any]:
    """The latest date that it names, if that lies after the data."""
    if dataset.clock is None or dataset.clock.unit == "number":
        return {}
    written = (f"{one}-12-31" if one.isdigit() else one for one in _DATE.findall(text))
    days = [date_in(one, "dmy") or date_in(f"{one[-4:]}-12-31", "dmy") for one in written]
    if not (latest := max(filter(None, days), default=None)):
        return {}
    last = dataset.frame[dataset.time_column].max()
    if not dataset.clock.has_dates:
        return {"until": str(latest.year)} if latest.year > last else {}
    ahead = (latest - last).days >= _DAYS.get(dataset.clock.period, 1) - 3 and latest > last
    return {"until": f"{latest:%Y-%m-%d}"} if ahead else {}
