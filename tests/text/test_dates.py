from datetime import UTC, datetime, timedelta, timezone
from email.utils import format_datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.text.dates import date_from_url, parse_date

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

NOW = datetime(2026, 3, 20, 12, tzinfo=UTC)
SEOUL = ZoneInfo("Asia/Seoul")


def read(text, **options):
    moment = parse_date(text, **options)
    return moment and f"{moment:%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04T14:30:00Z",
        "2026-03-04T23:30:00.123456789+09:00",
        "2026-03-04 09:30:00 -0500",
        "2026-03-04t14:30z",
        "2026-03-04T14:30:00 UTC",
        "20260304T143000Z",
        "20260304143000",
        "1772634600",
        "1772634600000",
        "2026/3/4 14:30:00",
        "2026.03.04. 14:30",
        "Wed, 04 Mar 2026 14:30:00 GMT",
        "Wed, 4 Mar 26 14:30 +0000",
        "Wed,04 Mar 2026 14:30:00",
        "Mon, 04 March 2026 14:30:00 Z",
        "Wednesday, 04-Mar-26 14:30:00 GMT",
        "Wed Mar  4 14:30:00 2026",
        "Wed Mar 04 15:30:00 +0100 2026",
        "Wed Mar 04 23:30:00 JST 2026",
        "Wed Mar 04 2026 15:30:00 GMT+0100 (Central European Time)",
        "March 4th, 2026 at 2:30 p.m.",
        "Wed, 03/04/2026 - 14:30",
        "2:30 PM, 4 March 2026",
        "14:30 04.03.2026",
        "04.03.2026, 14.30 Uhr",
        "4 mars 2026 à 14h30",
        "Rabu, 04 Mar 2026 21:30 WIB",
        "2026年3月4日 14時30分",
        "2026年03月04日 下午2:30",
        "2026년 3월 4일 오후 2시 30분",
        "2026. 3. 4. 오후 2:30",
        "水, 04 3月 2026 23:30:00 +0900",
        "４ March ２０２６ １４：３０",
        "٤ مارس ٢٠٢٦ ٢:٣٠ م",
    ],
)
def test_ways_to_write_a_moment(text):
    assert read(text) == "2026-03-04 14:30"


@pytest.mark.parametrize(
    ("zone", "utc"),
    [
        ("KST", "03:00"),
        ("CEST", "10:00"),
        ("EDT", "16:00"),
        ("ET", "16:00"),
        ("IST", "06:30"),
        ("(JST)", "03:00"),
        ("GMT+7", "05:00"),
        ("UTC-03:30", "15:30"),
        ("GMT +0545", "06:15"),
        ("+530", "06:30"),
        ("+02", "10:00"),
        ("−0400", "16:00"),
        ("Europe/Berlin", "10:00"),
        ("America/New_York", "16:00"),
        ("+9900", "12:00"),
        ("XYZ", "12:00"),
    ],
)
def test_zone_names_and_odd_offsets(zone, utc):
    assert read(f"Wed, 01 Jul 2026 12:00:00 {zone}") == f"2026-07-01 {utc}"


def test_an_ambiguous_zone_name_follows_the_channel():
    text = "01 Jul 2026 12:00 CST"
    assert read(text) == "2026-07-01 18:00"
    assert read(text, language="zh-CN") == "2026-07-01 04:00"
    assert read(text, zone=ZoneInfo("Asia/Shanghai")) == "2026-07-01 04:00"


def test_the_channel_zone_is_only_for_times_that_name_none():
    assert read("2026-03-04 09:00", zone=SEOUL) == "2026-03-04 00:00"
    assert read("2026-03-04 09:00Z", zone=SEOUL) == "2026-03-04 09:00"


@pytest.mark.parametrize(
    "text",
    [
        "2026-08-04",
        "20260804",
        "[2026-08-04]",
        "Published: Aug. 4, 2026",
        "4th of August 2026",
        "2026 Aug 4",
        "mar, 04 ago 2026",
        "4 de agosto de 2026",
        "mardi 4 août 2026",
        "Di., 4. August 2026",
        "4 августа 2026 г.",
        "4 серпня 2026",
        "4 أغسطس 2026",
        "4 آب 2026",
        "4 Ağustos 2026",
        "4 Agustus 2026",
        "4 अगस्त 2026",
        "4 באוגוסט 2026",
        "4 sierpnia 2026",
        "2026. augusztus 4.",
        "ngày 4 tháng 8 năm 2026",
        "4 สิงหาคม 2569",
        "令和8年8月4日",
        "民國115年8月4日",
        "۱۳ مرداد ۱۴۰۵",
        "1405/05/13",
    ],
)
def test_a_day_in_any_language_stays_that_day(text):
    assert parse_date(text, zone=SEOUL) == datetime(2026, 8, 4, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "options", "day"),
    [
        ("03/02/2026", {}, "2026-03-02"),
        ("03/02/2026", {"language": "fr"}, "2026-02-03"),
        ("03/02/2026", {"language": "en-GB"}, "2026-02-03"),
        ("03/02/2026", {"language": "en", "zone": ZoneInfo("Africa/Lagos")}, "2026-02-03"),
        ("03.02.26", {}, "2026-02-03"),
        ("26.02.03", {"language": "ko"}, "2026-02-03"),
        ("23/02/2026", {"language": "en-US"}, "2026-02-23"),
        ("11/03/2026", {"now": NOW}, "2026-03-11"),
    ],
)
def test_the_order_of_day_and_month(text, options, day):
    assert read(text, **options) == f"{day} 00:00"


@pytest.mark.parametrize(
    "text",
    [
        *("3 hours ago", "3h ago", "hace 3 horas", "há 3 horas", "il y a 3 heures"),
        *("vor 3 Stunden", "3 ore fa", "3 часа назад", "منذ 3 ساعات"),
        *("3小时前", "3時間前", "3시간 전", "180 min ago", "Today, 9:00 am"),
    ],
)
def test_relative_dates_need_a_clock(text):
    assert parse_date(text, now=NOW) == NOW - timedelta(hours=3)
    assert parse_date(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mar 18", "2026-03-18 00:00"),
        ("30 December", "2025-12-30 00:00"),
        ("3月18日 08:15", "2026-03-18 08:15"),
        ("03-18", "2026-03-18 00:00"),
        ("Yesterday 18:05", "2026-03-19 18:05"),
        ("an hour ago", "2026-03-20 11:00"),
    ],
)
def test_a_date_with_no_year_is_the_latest_such_day(text, expected):
    assert read(text, now=NOW) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("", "soon", "2026", "March 2026", "12:30", "4.5", "5 min read", "2026-02-30"),
        *("0001-01-01T00:00:00Z", "Thu, 01 Jan 1970 00:00:00 GMT", "9999-12-31T23:59:59-12:00"),
        *("Version 1.2.3", "10.1.12.13", "12 comments", "3 new"),
    ],
)
def test_what_is_not_a_date(text):
    assert parse_date(text, now=NOW) is None


@pytest.mark.parametrize(
    "path",
    [
        *("/2026/03/04/fab", "/2026/3/4/fab", "/2026/mar/04/fab", "/fab-2026-03-04/"),
        *("/a/20260304/1.html", "/202603/t20260304_12.html", "/2026/0304/c1.html"),
        *("/2026-03/04/c_1.htm", "/view/AKR20260304051200", "/read?date=20260304"),
    ],
)
def test_a_day_in_a_url(path):
    assert date_from_url(f"https://news.example{path}") == datetime(2026, 3, 4, tzinfo=UTC)


@pytest.mark.parametrize(
    "path", ["/2026/03/10-best-fabs", "/2026/13/04/", "/id/120260304", "/fab-200512123.html", "/"]
)
def test_a_url_with_no_day(path):
    assert date_from_url(f"https://news.example{path}") is None


PIECES = "2026 31 00 9999 12:30 24:00 - / . : + T Z pm mar GMT ago 年 月 ٣ ² a/b 令和 1405"


@seeded
@given(st.text() | st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=12).map("".join))
def test_any_text_gives_utc_or_nothing(text):
    for moment in (parse_date(text, zone=SEOUL, now=NOW), date_from_url(text)):
        assert moment is None or moment.tzinfo is UTC


@seeded
@given(st.integers(10**8, 3 * 10**9), st.integers(-48, 56))
def test_a_written_moment_reads_back(seconds, quarter_hours):
    moment = datetime.fromtimestamp(seconds, timezone(timedelta(minutes=15 * quarter_hours)))
    forms = ("%Y/%m/%d %H:%M:%S %z", "%B %d, %Y %I:%M:%S %p GMT%z", "%d.%m.%Y %H:%M:%S%z")
    for text in (moment.isoformat(), format_datetime(moment), *map(moment.strftime, forms)):
        assert parse_date(text) == moment, text


@pytest.mark.parametrize(
    ("text", "language"),
    [
        *[
            (text, "zh-TW")
            for text in ("115/03/04", "115.3.4", "發布日期:115.03.04", "115年3月4日")
        ],
        *[(text, None) for text in ("民國115-3-4", "R8.3.4", "令和8.03.04", "4 มี.ค. 69")],
        *[(text, "th") for text in ("04/03/69", "4 มีนาคม พ.ศ. 2569", "4 มี.ค. 26")],
        *[(text, "ar") for text in ("1447/09/15", "15 رمضان 1447")],
    ],
)
def test_years_of_other_eras(text, language):
    assert parse_date(text, language=language) == datetime(2026, 3, 4, tzinfo=UTC)


@pytest.mark.parametrize("text", ["115.0.1", "120.1.2", "110.10.10.10"])
def test_a_version_or_an_address_is_no_era_date(text):
    assert parse_date(text) is None


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("2 hours and 5 minutes ago", 125),
        ("1h30m ago", 90),
        ("1 day, 2 hrs ago", 1560),
        ("hace 1 hora y 20 minutos", 80),
        ("il y a 2 heures 10 minutes", 130),
        ("2日3時間前", 3060),
        ("1시간 5분 전", 65),
        ("5 min read · 2 hours ago", 120),
        ("2 hours ago · 5 min read", 120),
        ("3小时前 5分钟阅读", 180),
    ],
)
def test_an_age_counts_all_of_its_units_and_nothing_else(text, minutes):
    now = datetime(2026, 3, 4, 12, tzinfo=UTC)
    assert (now - parse_date(text, now=now)).total_seconds() == 60 * minutes
