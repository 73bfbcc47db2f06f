from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tcx.daemon.schedule import Schedule, parse_crontab, parse_duration, timetable_of
from tcx.errors import InputError


def times(cron, start, count, zone="UTC"):
    timetable = timetable_of(Schedule(cron=cron, timezone=zone))
    moment, found = datetime.fromisoformat(start).replace(tzinfo=ZoneInfo(zone)), []
    for _ in range(count):
        moment = timetable.after(moment)
        found.append(moment.astimezone(ZoneInfo(zone)))
    return found


def shown(moments, form):
    return " ".join(f"{moment:{form}}" for moment in moments)


@pytest.mark.parametrize(
    ("weekdays", "expected"),
    [
        ("0", "Sun Sun Sun"),
        ("7", "Sun Sun Sun"),
        ("1", "Mon Mon Mon"),
        ("SAT", "Sat Sat Sat"),
        ("1-5", "Thu Fri Mon"),
        ("5-7", "Fri Sat Sun"),
        ("0-1", "Sun Mon Sun"),
        ("sat-sun", "Sat Sun Sat"),
        ("5-0/2", "Fri Sun Fri"),
        ("sun-sun", "Sun Sun Sun"),
        ("*/3", "Sat Sun Wed"),
        ("mon-fri/2,sun", "Fri Sun Mon"),
    ],
)
def test_weekdays_mean_what_they_do_in_crontab(weekdays, expected):
    assert shown(times(f"0 6 * * {weekdays}", "2026-01-01", 3), "%a") == expected


@pytest.mark.parametrize(
    ("cron", "expected"),
    [
        ("0 6 13 * fri", "01-02 01-09 01-13 01-16"),
        ("0 6 13 * *", "01-13 02-13 03-13 04-13"),
        # A day field that starts with * restricts: odd days that are also Fridays.
        ("0 6 */2 * fri", "01-09 01-23 02-13 02-27"),
        ("0 6 31 jan-may *", "01-31 03-31 05-31 01-31"),
        ("0 6 30 feb mon", "02-02 02-09 02-16 02-23"),
        ("@weekly", "01-04 01-11 01-18 01-25"),
    ],
)
def test_days_of_the_month_and_of_the_week(cron, expected):
    assert shown(times(cron, "2026-01-01", 4), "%m-%d") == expected


def test_leap_day():
    assert shown(times("0 0 29 2 *", "2026-01-01", 2), "%F") == "2028-02-29 2032-02-29"


@pytest.mark.parametrize(
    ("cron", "zone", "start", "expected"),
    [
        ("30 2 * * *", "America/New_York", "2026-03-08", "08.03:00-0400 09.02:30-0400"),
        ("30 1 * * *", "America/New_York", "2026-11-01", "01.01:30-0400 02.01:30-0500"),
        ("0,30 2,3 * * *", "Europe/Berlin", "2026-03-29", "29.03:00+0200 29.03:30+0200"),
        ("0 0 * * *", "America/Santiago", "2026-09-05", "06.01:00-0300 07.00:00-0300"),
        ("15 2 * * *", "Australia/Lord_Howe", "2026-10-04", "04.02:30+1100 05.02:15+1100"),
        ("*/30 2 * * *", "Europe/Berlin", "2026-03-29", "29.03:00+0200 30.02:00+0200"),
        ("45 * * * *", "Australia/Lord_Howe", "2026-10-04T01:00", "04.01:45+1030 04.02:45+1100"),
        ("30 * * * *", "Europe/Berlin", "2026-10-25T02:00", "25.02:30+0200 25.02:30+0100"),
        ("30 * * * *", "Europe/Berlin", "2026-03-29T01:00", "29.01:30+0100 29.03:30+0200"),
    ],
)
def test_clock_changes(cron, zone, start, expected):
    assert shown(times(cron, start, 2, zone), "%d.%H:%M%z") == expected


def test_a_frequent_job_keeps_its_pace_through_a_repeated_hour():
    found = [t.astimezone(UTC) for t in times("*/20 * * * *", "2026-10-25", 15, "Europe/Berlin")]
    assert found == [found[0] + timedelta(minutes=20 * step) for step in range(15)]


def test_a_restart_in_the_repeated_hour_does_not_run_again():
    timetable = timetable_of(Schedule(cron="30 2 * * *", timezone="Europe/Berlin"))
    second_pass = datetime(2026, 10, 25, 1, 10, tzinfo=UTC)
    assert timetable.after(second_pass) == datetime(2026, 10, 26, 1, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("* * * *", "5 fields"),
        ("60 * * * *", "minute '60'"),
        ("0 0 * * 8", "weekday '8'"),
        ("0 0 * foo *", "jan to dec"),
        ("0 5-2 * * *", "backwards"),
        ("*/0 * * * *", "step"),
        ("0 0 31 2,4 *", "day 31"),
        ("@reboot", "5 fields"),
        ("0 0 0 * * *", "5 fields"),
        ("0 0 L * *", "day 'l'"),
        ("0 0 * * 1,fri#2", "weekday 'fri#2'"),
    ],
)
def test_a_bad_line_is_explained(line, cause):
    with pytest.raises(InputError, match=cause):
        parse_crontab(line)


def test_durations():
    assert parse_duration("1h 30M") == parse_duration("1.5h") == timedelta(minutes=90)
    for text in ("30", "0s", "soon", "-5m", "999d", ""):
        with pytest.raises(InputError, match="unit"):
            parse_duration(text)


def test_an_unknown_zone_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean Asia/Seoul"):
        timetable_of(Schedule(cron="@daily", timezone="Seoul"))
