"""Read a crontab line. APScheduler's own reader differs on weekday numbers and on days."""

import calendar
import re
from dataclasses import dataclass

from tcx.errors import InputError

# In crontab's order: Sunday is 0, and also 7.
WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_PART = re.compile(r"(?:\*|(\w+)(?:-(\w+))?)(?:/(\d{1,4}))?", re.ASCII)
_LEAP_YEAR = 2000
_FIX = 'write minute, hour, day, month and weekday, such as "30 2 * * mon-fri"'


@dataclass(frozen=True, slots=True)
class Crontab:
    minutes: tuple[int, ...]
    hours: tuple[int, ...]
    days: tuple[int, ...]
    months: tuple[int, ...]
    weekdays: tuple[int, ...]
    # When neither day field starts with *, a date needs to match only one of them.
    either_day: bool


@dataclass(frozen=True, slots=True)
class _Field:
    name: str
    low: int
    high: int
    names: tuple[str, ...] = ()

    def values(self, text: str) -> tuple[int, ...]:
        return tuple(sorted({value for part in text.split(",") for value in self._range(part)}))

    def _range(self, part: str) -> range:
        found = _PART.fullmatch(part)
        if not found or int(found[3] or 1) == 0:
            raise ValueError(f"the {self.name} {part!r} is not a value, a range or a step")
        start, end, step = found.groups()
        first = self._number(start) if start else self.low
        last = self._number(end) if end else self.high if step or not start else first
        if self.names == WEEKDAYS and last == 0 < first:
            last = 7
        if first > last:
            raise ValueError(f"the {self.name} range {part!r} runs backwards")
        return range(first, last + 1, int(step or 1))

    def _number(self, word: str) -> int:
        if word in self.names:
            return self.low + self.names.index(word)
        if word.isdecimal() and self.low <= int(word) <= self.high:
            return int(word)
        names = f" or {self.names[0]} to {self.names[-1]}" if self.names else ""
        raise ValueError(f"the {self.name} {word!r} is not one of {self.low} to {self.high}{names}")


_FIELDS = (
    _Field("minute", 0, 59),
    _Field("hour", 0, 23),
    _Field("day", 1, 31),
    _Field("month", 1, 12, _MONTHS),
    _Field("weekday", 0, 7, WEEKDAYS),
)


def parse_crontab(line: str) -> Crontab:
    try:
        return _parse(line.strip().lower())
    except ValueError as error:
        raise InputError(f"The schedule {line!r} is not valid: {error}.", _FIX) from None


def _parse(line: str) -> Crontab:
    texts = _NICKNAMES.get(line, line).split()
    if len(texts) != len(_FIELDS):
        raise ValueError(f"it needs 5 fields, not {len(texts)}")
    minutes, hours, days, months, weekdays = map(_Field.values, _FIELDS, texts)
    either_day = not (texts[2].startswith("*") or texts[4].startswith("*"))
    longest = max(calendar.monthrange(_LEAP_YEAR, month)[1] for month in months)
    if days[0] > longest and not either_day:
        raise ValueError(f"none of its months has a day {days[0]}")
    weekdays = tuple(sorted({day % 7 for day in weekdays}))
    possible = tuple(day for day in days if day <= longest)
    return Crontab(minutes, hours, possible, months, weekdays, either_day)
