"""How far ahead a part of a problem asks to look."""

import re
from datetime import datetime
from typing import Any

import pandas as pd

from tcx.research.study.data.cells import date_in, last_day
from tcx.research.study.data.dataset import Dataset
from tcx.text.figures import in_digits

_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30.44, "quarter": 91.31, "year": 365.25}
_DAYS |= {"half-year": 182.6, "decade": 3652.5}
_SAME = {"小时": "hour", "天": "day", "周": "week", "月": "month", "季度": "quarter", "年": "year"}
_SAME |= {"半年": "half-year", "half year": "half-year", "half a year": "half-year"}
_UNIT = f"({'|'.join(sorted([*_DAYS, *_SAME, 'period'], key=len, reverse=True))})"
_AHEAD = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:next|coming|following|未来|今后) ?(\d+)? ?个?{_UNIT}",
        rf"\b(\d+)[- ]{_UNIT}s? (?:ahead|from now|forecast|horizon|outlook|projection)",
        rf"\b(?:over|in|for|within) (?:(\d+)|a) {_UNIT}s?\b",
    )
]
_CHINESE_DIGITS = "一二三四五六七八九"
_YEAR = r"(?:19|20)\d\d"
_DATE = re.compile(
    rf"{_YEAR}[- ]?Q[1-4]|Q[1-4] {_YEAR}|{_YEAR}[-/年]\d\d?(?:[-/月]\d\d?)?|\b\d\d?/{_YEAR}|"
    rf"(?:\d\d? )?[A-Z][a-z]{{2,8}}\.? (?:\d\d?,? )?{_YEAR}"
)
# Not the 2050 of "reach 2050".
_BARE_YEAR = re.compile(
    rf"\b(?:in|by|to|until|till|through|for|of) ({_YEAR})\b|({_YEAR})年(?!\d)", re.I
)


def horizon_in(text: str, dataset: Dataset) -> dict[str, Any]:
    text = re.sub(
        rf"[{_CHINESE_DIGITS}两]?十[{_CHINESE_DIGITS}]?|[{_CHINESE_DIGITS}两]",
        _chinese,
        in_digits(text),
    )
    if not (found := next(filter(None, (one.search(text) for one in _AHEAD)), None)):
        return {}
    asked, unit = int(found[1] or 1), _SAME.get(found[2].lower(), found[2].lower())
    period = dataset.clock.period if dataset.clock else ""
    length = 1.4 if period == "working day" and unit != "day" else _DAYS.get(period)
    periods = asked * _DAYS[unit] / length if length and unit in _DAYS else asked
    return {"horizon": max(round(periods), 1)}


def _chinese(numeral: re.Match[str]) -> str:
    tens, ten, ones = numeral[0].replace("两", "二").rpartition("十")
    first, last = (_CHINESE_DIGITS.index(one) + 1 if one else 0 for one in (tens, ones))
    return str(10 * (first or 1) * bool(ten) + last)


def end_in(text: str, dataset: Dataset) -> dict[str, Any]:
    """The end of the latest time that it names, if that lies after the data."""
    if (clock := dataset.clock) is None or clock.unit == "number":
        return {}
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b(?: of)?", "", text)
    ends = {one: end for one in _DATE.findall(text) if (end := _last_day(one))}
    rest = _DATE.sub(lambda found: "" if found[0] in ends else found[0], text)
    years = [pd.Timestamp(int(one or other), 12, 31) for one, other in _BARE_YEAR.findall(rest)]
    if not (latest := max([*ends.values(), *years], default=None)):
        return {}
    last = dataset.frame[dataset.time_column].max()
    asked, reached = clock.positions(pd.Series([latest if clock.has_dates else latest.year, last]))
    if asked < reached + 1:
        return {}
    return {"until": f"{latest:%Y-%m-%d}" if clock.has_dates else str(latest.year)}


def times_in(text: str) -> list[str]:
    """Return the dates and years that it names."""
    dates = [one for one in _DATE.findall(text) if _last_day(one)]
    rest = _DATE.sub(lambda found: "" if found[0] in dates else found[0], text)
    return dates + re.findall(r"\b(?:1[7-9]|20)\d\d\b", rest)


def _last_day(written: str) -> datetime | None:
    return (first := date_in(written, "dmy")) and last_day(written, first)
