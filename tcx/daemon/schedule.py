"""The scheduled times of a job, as instants in UTC."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from typing import Any, Protocol, Self
from zoneinfo import ZoneInfo, available_timezones

from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger
from pydantic import AwareDatetime
from tzlocal import get_localzone

from tcx.errors import InputError
from tcx.inputs.validation import nearest
from tcx.model.record import Record
from tcx.model.settings import ScheduleSettings

# Read a crontab line. APScheduler's own reader differs on weekday numbers and on days.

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


_UNITS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}
_AMOUNT = re.compile(r"(\d{1,6}(?:\.\d+)?)([dhms])", re.ASCII)
_LONGEST = timedelta(days=366)
_LARGEST_SHIFT = timedelta(hours=3)


class Schedule(Record):
    """As the user wrote it. `every` outranks `cron`."""

    cron: str | None = None
    every: str | None = None
    timezone: str | None = None

    def __str__(self) -> str:
        when = f"every {self.every}" if self.every else f'"{self.cron}"'
        return f"{when}, {self.timezone or 'local time'}"


class Timetable(Protocol):
    @property
    def zone(self) -> tzinfo: ...

    def after(self, moment: datetime) -> datetime:
        """The first scheduled time later than `moment`."""

    def origin(self, now: datetime) -> datetime:
        """What a job that has never run counts from."""

    def caught_up(self, served: datetime, now: datetime) -> datetime:
        """What to count from once a run at `now` has stood in for every time since `served`."""


@dataclass(frozen=True, slots=True)
class _Interval:
    length: timedelta
    zone: tzinfo

    def after(self, moment: datetime) -> datetime:
        return moment.astimezone(UTC) + self.length

    def origin(self, now: datetime) -> datetime:
        return now - self.length

    def caught_up(self, served: datetime, now: datetime) -> datetime:
        return served + (now - served) // self.length * self.length


class _Calendar:
    """The trigger counts wall-clock times as if no clock were ever changed; we place them."""

    def __init__(self, crontab: Crontab, zone: tzinfo) -> None:
        self.zone = zone
        self._trigger = _trigger(crontab)
        self._hourly = len(crontab.hours) == 24

    def after(self, moment: datetime) -> datetime:
        moment = moment.astimezone(UTC)
        here = self._wall(moment)
        # Just before clocks go back, wall-clock times that have passed are still to come.
        coming_shift = here + _LARGEST_SHIFT - self._wall(moment + _LARGEST_SHIFT)
        found: list[datetime] = []
        for wall in self._walls_after(here - max(coming_shift, timedelta())):
            found += [instant for instant in self._instants(wall) if instant > moment]
            if found and wall > here:
                break
        return min(found)

    def origin(self, now: datetime) -> datetime:
        return now

    def caught_up(self, served: datetime, now: datetime) -> datetime:
        return now

    def _wall(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone).replace(tzinfo=UTC, fold=0)

    def _walls_after(self, wall: datetime) -> Iterator[datetime]:
        while True:
            wall = self._trigger.get_next_fire_time(None, wall + timedelta(microseconds=1))
            yield wall

    def _instants(self, wall: datetime) -> list[datetime]:
        """As in cron: an hourly job follows real time, and any other runs exactly once."""
        both = {wall.replace(tzinfo=self.zone, fold=fold).astimezone(UTC) for fold in (0, 1)}
        real = sorted(instant for instant in both if self._wall(instant) == wall)
        if self._hourly:
            return real
        while not real:
            wall += timedelta(minutes=1)
            instant = wall.replace(tzinfo=self.zone).astimezone(UTC)
            real = [instant] if self._wall(instant) == wall else []
        return real[:1]


def _trigger(crontab: Crontab) -> Any:
    def listed(values: tuple[int, ...]) -> str:
        return ",".join(map(str, values))

    shared = {
        "minute": listed(crontab.minutes),
        "hour": listed(crontab.hours),
        "month": listed(crontab.months),
        "timezone": UTC,
    }
    weekdays = {"day_of_week": ",".join(WEEKDAYS[day] for day in crontab.weekdays)}
    days = {"day": listed(crontab.days)}
    if not crontab.either_day:
        return CronTrigger(**shared, **days, **weekdays)
    rules = [weekdays, days] if crontab.days else [weekdays]
    return OrTrigger([CronTrigger(**shared, **rule) for rule in rules])


@cache
def timetable_of(schedule: Schedule) -> Timetable:
    zone = find_zone(schedule.timezone)
    if schedule.every:
        return _Interval(parse_duration(schedule.every), zone)
    return _Calendar(parse_crontab(schedule.cron or ""), zone)


def local_time(moment: datetime, schedule: Schedule) -> str:
    return f"{moment.astimezone(timetable_of(schedule).zone):%Y-%m-%d %H:%M:%S %z}"


def parse_duration(text: str) -> timedelta:
    compact = "".join(text.lower().split())
    seconds = sum(float(number) * _UNITS[unit] for number, unit in _AMOUNT.findall(compact))
    if _AMOUNT.sub("", compact) or not 1 <= seconds <= _LONGEST.total_seconds():
        fix = "write it with a unit, such as 90s, 30m, 1h30m or 2d"
        raise InputError(f"{text!r} is not a length of time between 1s and 366d.", fix)
    return timedelta(seconds=seconds)


def find_zone(name: str | None) -> tzinfo:
    try:
        return get_localzone() if name is None else ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        if name is None:
            fix = "set schedule.timezone or --timezone to a name such as Europe/Paris"
            raise InputError("The system's time zone has no known name.", fix) from None
        zones = sorted(available_timezones())
        city = [zone for zone in zones if zone.lower().endswith(f"/{name.lower()}")]
        close = city[0] if city else nearest(name, zones)
        fix = f"did you mean {close}?" if close else "use a name such as Europe/Paris or UTC"
        raise InputError(f"There is no time zone {name!r}.", fix) from None


# How far a job has got, and when it runs next. Pure: the time is an argument.

# A smaller step back is a correction, and must not repeat a run. A larger one shows that the
# clock was wrong before, and must not hold the job up until it gets there again.
_WRONG_CLOCK = timedelta(days=1)


class Progress(Record):
    schedule: Schedule
    served: AwareDatetime
    """Every scheduled time up to here has had its run."""
    retry_at: AwareDatetime | None = None
    """A run that is owed apart from the timetable."""
    failures: int = 0
    """Since the last scheduled time."""
    attempt: tuple[AwareDatetime, str] | None = None
    """The start and round id of an unfinished run. If that round exists, the run was good."""
    last_success: AwareDatetime | None = None
    last_error: str | None = None
    """Of the last run, if it failed."""

    @classmethod
    def begin(cls, schedule: Schedule, now: datetime, last_round: datetime | None) -> Self:
        """With no record of its own, a job goes by the last round in its store."""
        served = min(last_round, now) if last_round else timetable_of(schedule).origin(now)
        return cls(schedule=schedule, served=served)

    @property
    def next_slot(self) -> datetime:
        return timetable_of(self.schedule).after(self.served)

    @property
    def next_run(self) -> datetime:
        return min(self.next_slot, self.retry_at) if self.retry_at else self.next_slot

    def following(self, schedule: Schedule, now: datetime) -> Self:
        """A new schedule counts from now; a run that the old one owed is still made."""
        if schedule == self.schedule and self.served - now <= _WRONG_CLOCK:
            return self
        owed = now if self.retry_at or self.next_slot <= now else None
        return self.model_copy(update={"schedule": schedule, "served": now, "retry_at": owed})

    def succeeded(self, started: datetime) -> Self:
        changes = {"failures": 0, "last_success": started, "last_error": None}
        return self._served_by(started).model_copy(update=changes)

    def failed(
        self, started: datetime, now: datetime, error: str, settings: ScheduleSettings
    ) -> Self:
        after = self._served_by(started)
        wait = timedelta(seconds=settings.retry_wait_sec * 2 ** min(after.failures, 20))
        retries = after.failures < settings.retries and now + wait < after.next_slot
        return after.model_copy(
            update={
                "failures": after.failures + 1,
                "retry_at": now + wait if retries else None,
                "last_error": error,
            }
        )

    def _served_by(self, started: datetime) -> Self:
        changes: dict[str, object] = {"retry_at": None, "attempt": None}
        if self.next_slot <= started:
            served = timetable_of(self.schedule).caught_up(self.served, started)
            changes |= {"served": served, "failures": 0}
        return self.model_copy(update=changes)
