"""When a job runs: a crontab line or an interval, in a time zone. The times are given in UTC."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from typing import Protocol
from zoneinfo import ZoneInfo, available_timezones

from apscheduler.triggers.base import BaseTrigger
from cronsim import CronSim, CronSimError
from tzlocal import get_localzone

from tcx.errors import InputError
from tcx.inputs.validation import nearest
from tcx.model.record import Record

_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
# The fields of a crontab line, with their values as an error message gives them.
_FIELDS = {
    "minute": "0 to 59",
    "hour": "0 to 23",
    "day": "1 to 31",
    "month": "1 to 12 or jan to dec",
    "weekday": "0 to 7 or sun to sat",
}
# Plain crontab syntax. cronsim has extensions, such as L and #, which cron would refuse.
_TERM = re.compile(r"(\*|(\d+|[a-z]{3})(-(\d+|[a-z]{3}))?)(/\d{1,4})?", re.ASCII)
# The Sunday in sat-sun, which cronsim needs written as 7.
_RANGE_TO_SUNDAY = re.compile(r"\b(?!sun-|0+-)(\w+)-(?:sun|0+)\b")
# No time zone moves its clocks by more.
_LARGEST_SHIFT = timedelta(hours=3)

_SECONDS_PER_UNIT = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}
_AMOUNT = re.compile(r"(\d{1,6}(?:\.\d+)?)([dhms])", re.ASCII)
_LONGEST_DURATION = timedelta(days=366)


class Schedule(Record):
    """A schedule as the user wrote it. `every` takes precedence over `cron`."""

    cron: str | None = None
    every: str | None = None
    timezone: str | None = None

    def __str__(self) -> str:
        when = f"every {self.every}" if self.every else f'"{self.cron}"'
        return f"{when}, {self.timezone or 'local time'}"


class Timetable(Protocol):
    """The times that a Schedule stands for."""

    @property
    def zone(self) -> tzinfo: ...

    def after(self, moment: datetime) -> datetime:
        """Return the first scheduled time later than `moment`."""

    def origin(self, now: datetime) -> datetime:
        """Return the time that a job which has never run counts from."""

    def caught_up(self, served: datetime, now: datetime) -> datetime:
        """Return the time to count from, once a run at `now` has covered all since `served`."""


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


class _CrontabTrigger(BaseTrigger):  # type: ignore[misc]
    """The times of a crontab line. APScheduler's own trigger reads weekdays and days differently.

    cronsim lists the wall-clock times, and this class places them around clock changes. Left to
    do that too, cronsim would skip "*/30 2 * * *" on the night that has no 02:00.
    """

    def __init__(self, expression: str, zone: tzinfo) -> None:
        self.zone = zone
        self._expression = expression
        self._hourly = len(CronSim(expression, datetime.now(UTC)).hours) == 24

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return self.after(previous_fire_time or now - timedelta(microseconds=1))

    def after(self, moment: datetime) -> datetime:
        moment = moment.astimezone(UTC)
        here = self._wall_time(moment)
        # Just before clocks go back, wall-clock times that have passed are still to come.
        coming_shift = here + _LARGEST_SHIFT - self._wall_time(moment + _LARGEST_SHIFT)
        found: list[datetime] = []
        for wall in CronSim(self._expression, here - max(coming_shift, timedelta())):
            found += [instant for instant in self._instants(wall) if instant > moment]
            if found and wall > here:
                break
        return min(found)

    def origin(self, now: datetime) -> datetime:
        return now

    def caught_up(self, served: datetime, now: datetime) -> datetime:
        return now

    def _wall_time(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone).replace(tzinfo=None, fold=0)

    def _instants(self, wall: datetime) -> list[datetime]:
        """Return when to run for a wall-clock time, which a clock change may skip or repeat.

        An hourly job follows real time. Any other runs exactly once.
        """
        both = {wall.replace(tzinfo=self.zone, fold=fold).astimezone(UTC) for fold in (0, 1)}
        real = sorted(instant for instant in both if self._wall_time(instant) == wall)
        if self._hourly:
            return real
        while not real:
            wall += timedelta(minutes=1)
            instant = wall.replace(tzinfo=self.zone).astimezone(UTC)
            real = [instant] if self._wall_time(instant) == wall else []
        return real[:1]


@cache
def timetable_of(schedule: Schedule) -> Timetable:
    """Return the schedule's timetable, or raise InputError if the schedule is not valid."""
    zone = find_zone(schedule.timezone)
    if schedule.every:
        return _Interval(parse_duration(schedule.every), zone)
    return _CrontabTrigger(parse_crontab(schedule.cron or ""), zone)


def local_time(moment: datetime, schedule: Schedule) -> str:
    """Format `moment` in the schedule's time zone."""
    return f"{moment.astimezone(timetable_of(schedule).zone):%Y-%m-%d %H:%M:%S %z}"


def parse_crontab(line: str) -> str:
    """Return the line as an expression for cronsim, or raise InputError naming what is wrong."""

    def invalid(cause: str) -> InputError:
        fix = 'write minute, hour, day, month and weekday, such as "30 2 * * mon-fri"'
        return InputError(f"The schedule {line!r} is not valid: {cause}.", fix)

    text = line.strip().lower()
    fields = _NICKNAMES.get(text, text).split()
    if len(fields) != len(_FIELDS):
        raise invalid(f"it needs 5 fields, not {len(fields)}")
    # Term by term, because cronsim's errors do not say which value is wrong.
    for (name, values), field in zip(_FIELDS.items(), fields, strict=True):
        for term in field.split(","):
            alone = _expression([term if other == name else "*" for other in _FIELDS])
            if not (_TERM.fullmatch(term) and _is_valid(alone)):
                forms = "a range that does not run backwards, or a step of 1 or more"
                raise invalid(f"the {name} {term!r} is not a value ({values}), {forms}")
    if not _is_valid(expression := _expression(fields)):
        raise invalid(f"none of its months has a day {fields[2]}")
    return expression


def _expression(fields: list[str]) -> str:
    return " ".join([*fields[:4], _RANGE_TO_SUNDAY.sub(r"\1-7", fields[4])])


def _is_valid(expression: str) -> bool:
    try:
        CronSim(expression, datetime.now(UTC))
    except (CronSimError, ValueError):
        return False
    return True


def parse_duration(text: str) -> timedelta:
    """Read a length of time such as 90s or 1h30m."""
    compact = "".join(text.lower().split())
    seconds = sum(
        float(number) * _SECONDS_PER_UNIT[unit] for number, unit in _AMOUNT.findall(compact)
    )
    if _AMOUNT.sub("", compact) or not 1 <= seconds <= _LONGEST_DURATION.total_seconds():
        fix = "write it with a unit, such as 90s, 30m, 1h30m or 2d"
        raise InputError(f"{text!r} is not a length of time between 1s and 366d.", fix)
    return timedelta(seconds=seconds)


def find_zone(name: str | None) -> tzinfo:
    """Return the named time zone, or the system's for None."""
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
