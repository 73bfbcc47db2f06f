"""The step that a column of times keeps to, and the numbering of its periods."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

_HOUR, _DAY = 3600, 86400
# The name and the length of the season, by unit and step.
_KNOWN = {
    ("second", _HOUR): ("hour", 24),
    ("second", _DAY): ("day", 7),
    ("second", 7 * _DAY): ("week", 52),
    ("weekday", 1): ("working day", 5),
    ("month", 1): ("month", 12),
    ("month", 3): ("quarter", 4),
    ("month", 6): ("half-year", 2),
    ("month", 12): ("year", 1),
    ("year", 1): ("year", 1),
}
_ON_THE_STEP = 0.9


@dataclass(frozen=True, slots=True)
class Clock:
    unit: Literal["second", "weekday", "month", "year", "number"]
    step: float
    # The time of period 0: a Timestamp, or a number for the last two units.
    origin: Any

    @property
    def has_dates(self) -> bool:
        return self.unit not in ("year", "number")

    @property
    def period(self) -> str:
        return _KNOWN.get((self.unit, int(self.step)), ("period", 1))[0]

    @property
    def season(self) -> int:
        if self.unit == "second" and self.step < _DAY and _DAY % self.step == 0:
            return int(_DAY // self.step)
        return _KNOWN.get((self.unit, int(self.step)), ("period", 1))[1]

    def positions(self, times: pd.Series) -> np.ndarray:
        """In steps from the origin. Whole numbers for times that keep to the clock."""
        if self.unit == "month":
            elapsed = (times.dt.year - self.origin.year) * 12 + times.dt.month - self.origin.month
        elif self.unit == "weekday":
            elapsed = np.busday_count(self.origin.date(), times.to_numpy("datetime64[D]"))
        elif self.unit == "second":
            elapsed = (times - self.origin).dt.total_seconds()
        else:
            elapsed = times - self.origin
        return np.asarray(elapsed / self.step, float)

    def periods(self, times: pd.Series) -> np.ndarray:
        return np.asarray(np.floor(self.positions(times) + 0.25), int)

    def time(self, period: int) -> Any:
        elapsed = period * self.step
        if self.unit == "month":
            return self.origin + pd.DateOffset(months=int(elapsed))
        if self.unit == "weekday":
            return self.origin + pd.offsets.BDay(int(elapsed))
        return self.origin + (pd.Timedelta(seconds=elapsed) if self.has_dates else elapsed)

    def place(self, period: int) -> float | str:
        """For a chart's axis."""
        time = self.time(period)
        return str(time.isoformat()) if self.has_dates else float(time)

    def label(self, period: int) -> str:
        time = self.time(period)
        if not self.has_dates:
            return f"{time:g}" if self.unit == "year" else f"period {time:g}"
        if self.unit == "month":
            quarter = f"{time.year} Q{time.quarter}"
            return {12: str(time.year), 3: quarter}.get(int(self.step), f"{time:%Y-%m}")
        is_daily = self.unit == "weekday" or self.step >= _DAY
        return f"{time:%Y-%m-%d}" if is_daily else f"{time:%Y-%m-%d %H:%M}"


def find_clock(times: pd.Series) -> Clock | None:
    """None if they keep to no step."""
    distinct = times.dropna().drop_duplicates().sort_values()
    if len(distinct) < 2:
        return None
    first = distinct.iloc[0]
    if distinct.dtype.kind != "M":
        return _fitted("year" if are_years(distinct) else "number", first, distinct)
    days = distinct.dt.normalize().drop_duplicates()
    if len(days) == len(distinct):
        if (days.diff().dt.days.dropna() >= 20).all() and not _is_weekly(days):
            return _fitted("month", days.iloc[0].replace(day=1), days)
        if len(days) >= 10 and (days.dt.day_of_week < 5).all() and not _is_weekly(days):
            return _fitted("weekday", days.iloc[0], days)
    elif within_days := _fitted("second", first, distinct):
        return within_days
    return _fitted("second", days.iloc[0], days) if len(days) > 1 else None


def are_years(numbers: pd.Series) -> bool:
    return bool(numbers.between(1700, 2200).all() and (numbers % 1 == 0).all())


def _is_weekly(days: pd.Series) -> bool:
    return len(days) > 3 and days.dt.day_of_week.nunique() == 1


def _fitted(
    unit: Literal["second", "weekday", "month", "year", "number"], origin: Any, times: pd.Series
) -> Clock | None:
    elapsed = Clock(unit, 1, origin).positions(times)
    gaps, counts = np.unique(np.diff(elapsed).round(9), return_counts=True)
    for step in (gaps[counts.argmax()], gaps[0]):
        positions = elapsed / (step or np.nan)
        is_dense = positions[-1] < 20 * len(positions)
        if is_dense and np.mean(abs(positions - positions.round()) < 0.05) >= _ON_THE_STEP:
            return Clock(unit, float(step), origin)
    return None
