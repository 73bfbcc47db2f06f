"""The scheduled times of a job, as instants in UTC."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from typing import Any, Protocol
from zoneinfo import ZoneInfo, available_timezones

from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger
from tzlocal import get_localzone

from tcx.daemon.crontab import WEEKDAYS, Crontab, parse_crontab
from tcx.errors import InputError
from tcx.inputs.validation import nearest
from tcx.model.base import Record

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
