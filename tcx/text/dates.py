"""Read dates as publishers write them. Every result is in UTC."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from tcx.text.date_words import (
    AFTERNOON,
    AGO,
    DAYS_BACK,
    FILLER,
    JUST_NOW,
    MONTHS,
    MORNING,
    ONE,
    OTHER_MONTHS,
    UNITS,
    fold_date,
)
from tcx.text.words import one_line

# Days.
_WORD = r"((?:[^\W\d_]|[\u0900-\u0963\u0e31-\u0e4e]){2,16})"
_DAY = r"(?<![\d:])(\d\d?)(?:st|nd|rd|th|er|o|°|-?го)?"
_GAP = r"[ ,./-]{0,3}"
_YEAR = rf"(?:{_GAP}(?:del? )?(\d{{4}})|[ /-]'?(\d\d)(?! ?[^\W\d]))?(?!\d)"

_YEAR_FIRST = re.compile(
    r"(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)|^\W*(\d{4})(\d\d)(\d\d)\W*$"
)
# Taiwan leaves out the name of its era, and Japan may shorten it to a letter.
_ERA = re.compile(
    r"(令和|平成|民[國国]) ?(\d{1,3}|元)(?= ?[-/.年])|\b([rh])(\d\d?)(?=[/.]\d\d?[/.]\d|年)"
    r"|(?<![\d.])()(1[0-3]\d)(?= ?年 ?\d|[-/.]\d\d[-/.]\d\d(?![\d.])|[-/]\d\d?[-/]\d\d?(?!\d))"
)
_YEAR_BEFORE_ERA = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988}
_YEAR_BEFORE_REPUBLIC = 1911
_THAI = re.compile(r"[ก-๛]")
_SHORT_BUDDHIST_YEAR = re.compile(r"(?<![\d:])(?=[4-9]\d(?!\d))")
_VIETNAMESE = re.compile(r"(\d\d?) thang (\d\d?),? (?:nam )?(\d{4})")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\.?\d)")
# RFC 822 as a Chinese, Japanese or Korean locale writes it: "03 8月 2026".
_NUMBERED_MONTH = re.compile(r"(?<!\d)(\d\d?) (\d\d?)[月월],? (\d{4})")
# Such a date at or near the start of an element, attribute or string.
_NUMERIC_FIELD = re.compile(r'[>"][^<>"\d]{0,24}(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\.?\d)')
_CJK_NO_YEAR = re.compile(r"(?<!\d)(?:(\d\d) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日일号]")
_NUMERIC_NO_YEAR = re.compile(r"\W*(\d\d?)([-/.])(\d\d?)(\.?)\W*")
_DAY_THEN_MONTH = re.compile(rf"{_DAY}{_GAP}(?:de |of |ב)?{_WORD}{_YEAR}")
_MONTH_THEN_DAY = re.compile(rf"(?<![^\W\d]){_WORD}{_GAP}{_DAY}(?!\d){_YEAR}")
_YEAR_THEN_MONTH = re.compile(rf"(?<!\d)(\d{{4}}){_GAP}{_WORD}{_GAP}(\d\d?)(?!\d)")
_EAST_ASIAN = ("zh", "ja", "ko")

# Time zones.
_NAMES_BY_HOURS = {
    -10: "hst",
    -9: "akst",
    -8: "pst akdt",
    -7: "mst pdt",
    -6: "cst mdt",
    -5: "est cdt cot pet",
    -4: "edt ast clt vet bot",
    -3.5: "nst",
    -3: "adt brt art uyt clst",
    -2.5: "ndt",
    -2: "brst",
    0: "z ut utc gmt wet",
    1: "cet met mez bst wat west",
    2: "cest mest mesz eet sast cat",
    3: "eest msk мск eat trt idt",
    3.5: "irst",
    4: "gst msd",
    5: "pkt uzt",
    5.5: "ist",
    5.75: "npt",
    6.5: "mmt",
    7: "ict wib",
    8: "hkt sgt myt pht awst wita",
    9: "jst kst wit",
    9.5: "acst",
    10: "aest",
    10.5: "acdt",
    11: "aedt",
    12: "nzst",
    13: "nzdt",
}
_HOURS = {name: hours for hours, names in _NAMES_BY_HOURS.items() for name in names.split()}
_HOURS_IN_LANGUAGE = {("cst", "zh"): 8, ("ist", "he"): 2, ("ast", "ar"): 3, ("pst", "tl"): 8}
_REGIONS = {
    "et": "America/New_York",
    "ct": "America/Chicago",
    "mt": "America/Denver",
    "pt": "America/Los_Angeles",
}
_OFFSET = re.compile(r"[ (]*(?:gmt|utc?|z)? ?([+-]) ?(\d\d?)(?::?(\d\d))?(?::00)?(?![\d:])")
_NAME = re.compile(r"[ (\[]*([a-z]+/[a-z_/]+|[^\W\d]{1,4}\b)")

# Whole timestamps, times of day, and days in URLs.
_ISO = re.compile(r"(?:19|2[01])\d\d-?\d\d-?\d\d[T ]\d\d:?\d\d[\d:.,]*(?:Z|[+-][\d:]{2,5})?", re.A)
_RFC_822 = re.compile(
    r"(?:\w{3}, )?(\d\d?) (\w{3}) (20\d\d) (\d\d:\d\d:\d\d) (?:([+-]\d{4})|GMT|UTC?|Z)", re.A
)
_MONTH_DIGITS = {name: f"{month:02}" for name, month in MONTHS.items()}
_EPOCH = re.compile(r"([12]\d{9})(?:\d{3}|\.\d+)?|(20\d{6})(\d{4}|\d{6})", re.A)
_TIME = re.compile(
    rf"""(?:(?P<pm_before>下午|晚上|午後|오후)|(?P<am_before>上午|凌晨|午前|오전))?\ ?
    (?:(?<=\d)t)?(?<![\d:+])(?P<hour>\d\d?)
    (?: (?::|h|\ ?[时時시点]\ ?)(?P<minute>\d\d|\d(?=[:分분]))(?!\d)(?:\ ?[分분])?
        (?::(?P<second>\d\d?)(?:[.,:]\d+)?|\ ?\d\d?[秒초])?
      | [时時시点](?![間간])
      | (?:\.(?P<dotted_minute>\d\d))?(?=\ ?(?:[ap]\.?m\b|uhr|wib))
    )
    \ ?(?:(?P<pm>{AFTERNOON})|(?P<am>{MORNING})|uhr|h(?:rs?|s)?\b)?""",
    re.X,
)
_AMOUNT = re.compile(r"(?<!\d)(\d{1,3}) ?(?=[^\W\d])")
_BETWEEN_UNITS = re.compile(r"[^\W\d]*\.?,? ?(?:(?:and|y|e|et|und|en|и) |و ?)?")
_LETTERS = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963\u0e31-\u0e4e]|(?<=[ก-๛])\.)+")
_URL_DAY = re.compile(
    r"(?<![0-9a-z])t?((?:19|20)\d\d)(?:([-/_.])(\d\d?|[a-z]{3})[-/_.]|/(\d\d)|(\d\d)/?)"
    r"((?(2)\d\d?|\d\d))(?=[/_.&-]|$)",
    re.A,
)
_URL_STAMP = re.compile(r"[/=_-][a-z]{0,4}(20\d\d)(\d\d)(\d\d)\d{4,10}(?=[/_.&-]|$)", re.A)
_URL_PATH = re.compile(r"(?:[^/]*//[^/]*)?([^#]*)")
_LONGEST = 200

# For each form of a date in digits (separator, length of the year): above 0 if the month is first.
DayOrder = Mapping[tuple[str, int], int]


def parse_date(
    text: str,
    *,
    zone: tzinfo | None = None,
    now: datetime | None = None,
    language: str | None = None,
    order: Callable[[], DayOrder] = dict,
) -> datetime | None:
    """Return the moment that `text` names, or None.

    A time that names no zone is in `zone`, else UTC. A day with no time is midnight UTC whatever
    the zone, so that it stays the same day. Relative and yearless dates need `now`. `order` is
    asked only about a date such as 03/04/2026, and overrules the language.
    """
    text = text.strip()
    if not text or len(text) > _LONGEST:
        return None
    try:
        moment = _standard(text) or _free_form(
            fold_date(one_line(text)), zone, now, language, order
        )
        if moment is None:
            return None
        moment = (moment if moment.tzinfo else moment.replace(tzinfo=zone or UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
    # Year 1, year 9999 and the Unix epoch are how software writes "no date".
    if not 1900 < moment.year < 2200 or (moment.year < 1971 and abs(moment.timestamp()) < 86400):
        return None
    return moment.replace(microsecond=0) if moment.microsecond else moment


def day_order(markup: str) -> DayOrder:
    """Return the order of day and month that a document's unambiguous dates show."""
    votes: Counter[tuple[str, int]] = Counter()
    for first, separator, second, year in _NUMERIC_FIELD.findall(markup):
        votes[separator, len(year)] += (int(second) > 12) - (int(first) > 12)
    return votes


def leading_date(text: str) -> str:
    """Return the text up to its first word that is no part of a written date."""
    for word in _LETTERS.finditer(text, 0, _LONGEST):
        folded = fold_date(word[0])
        if folded not in MONTHS and not FILLER.fullmatch(folded):
            return text[: word.start()]
    return text[:_LONGEST]


def date_from_url(url: str) -> datetime | None:
    """Return the day in a path such as /2026/08/03/, /2026/aug/03/ or /t20260803_1.html."""
    path = _URL_PATH.findall(url.lower())[0]
    days = [
        (found[1], found[3] or found[4] or found[5], found[6])
        for found in _URL_DAY.finditer(path)
        # In /2026/03/10-best-fabs the 10 belongs to the headline.
        if not (found[0][-3:].count("/") and path.startswith("-", found.end()))
    ]
    for year, month, day in days + _URL_STAMP.findall(path):
        number = int(month) if month.isdigit() else MONTHS.get(month, 0)
        try:
            if 1995 <= int(year) < 2060:
                return datetime(int(year), number, int(day), tzinfo=UTC)
        except ValueError:
            continue
    return None


def _standard(text: str) -> datetime | None:
    """Read RFC 822, ISO 8601 or a Unix time, which nearly every feed uses."""
    if mail := _RFC_822.fullmatch(text):
        day, month, year, clock, offset = mail.groups("Z")
        text = f"{year}-{_MONTH_DIGITS.get(month.lower())}-{day.zfill(2)}T{clock}{offset}"
    elif digits := _EPOCH.fullmatch(text):
        if digits[1]:
            return datetime.fromtimestamp(int(digits[1]), UTC)
        text = f"{digits[2]}T{digits[3]}"
    elif not _ISO.fullmatch(text):
        return None
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return None


def _free_form(
    text: str,
    zone: tzinfo | None,
    now: datetime | None,
    language: str | None,
    order: Callable[[], DayOrder],
) -> datetime | None:
    """Read folded text as a day with an optional time and zone, or as "3 hours ago"."""
    language = (language or "").lower().replace("_", "-")
    if now and not now.tzinfo:
        now = now.replace(tzinfo=UTC)
    today = now.astimezone(zone or UTC).date() if now else None
    clock = _TIME.search(text)
    before, after = (text[: clock.start()], text[clock.end() :]) if clock else (text, "")
    month_first = _writes_month_first(language, zone)
    # The year may follow the zone, as in "Mon Aug 3 09:00:00 +0000 2026".
    rest = re.sub(r"^ ?(?:[a-z]{1,4}\b)? ?(?:[+-]\d\d:?\d\d)?(?= \d{4}\b)", "", after)
    day = _find_day(
        f"{before.rstrip(' ,')}, {rest.strip()}".strip(" ,"), today, language, month_first, order
    )
    if day is None:
        return _relative(text, now) if now else None
    local = _at(day, clock) if clock else None
    if local is None:
        return datetime.combine(day, time(), UTC)
    return local.replace(tzinfo=_read_zone(after, local, zone, language))


def _writes_month_first(language: str, zone: tzinfo | None) -> bool:
    if language in ("", "en"):
        return zone is None or str(zone).startswith(("America/", "US/", "UTC"))
    return language in ("en-us", "en-ph", "tl") or language.startswith(("zh", "ja", "ko"))


def _at(day: date, clock: re.Match[str]) -> datetime | None:
    hour = int(clock["hour"])
    minute, second = int(clock["minute"] or clock["dotted_minute"] or 0), int(clock["second"] or 0)
    if hour > 24 or minute > 59 or second > 60:
        return None
    if (clock["pm"] or clock["pm_before"]) and hour < 12:
        hour += 12
    elif (clock["am"] or clock["am_before"]) and hour == 12:
        hour = 0
    return datetime.combine(day, time(0, minute, min(second, 59))) + timedelta(hours=hour)


def _relative(text: str, now: datetime) -> datetime | None:
    if JUST_NOW.search(text):
        return now
    text = ONE.sub("1 ", text.replace("il y a", "hace"))
    ago = AGO.search(text)
    if not ago:
        return None
    # Each run of amounts, such as "1 hour and 10 minutes": its start, end and seconds.
    runs: list[tuple[int, int, int]] = []
    for amount in _AMOUNT.finditer(text):
        for seconds, stems in UNITS:
            if unit := stems.match(text, amount.end()):
                start, total = amount.start(), seconds * int(amount[1])
                gap = text[runs[-1][1] : start] if runs else ""
                if runs and _BETWEEN_UNITS.fullmatch(gap) and not AGO.search(gap):
                    start, _, larger = runs.pop()
                    total += larger
                runs.append((start, unit.end(), total))
                break
    # In "5 min read, 2 hours ago", the age is the run beside the word "ago".
    age = min(runs, key=lambda r: max(r[0] - ago.end(), ago.start() - r[1]), default=None)
    return now - timedelta(seconds=age[2]) if age else None


def _find_day(
    text: str, today: date | None, language: str, month_first: bool, order: Callable[[], DayOrder]
) -> date | None:
    """Find the calendar day in folded text from which the time has been taken out.

    `today` supplies a missing year; `month_first` is how this source would mean 03/04/2026.
    """
    if language.startswith("zh"):  # Elsewhere 115.8.3 is a version.
        text = re.sub(r"^(1\d\d)\.(\d\d?)\.(?=\d\d?$)", r"\1/\2/", text)
    text = _ERA.sub(_common_year, text)
    if language.startswith("th") or _THAI.search(text):
        text = _SHORT_BUDDHIST_YEAR.sub("25", text)
    if found := _YEAR_FIRST.search(text):
        year, month, day = (int(part) for part in found.groups() if part)
        return _day(year, month, day)
    if found := _NUMBERED_MONTH.search(text) or _VIETNAMESE.search(text):
        return _day(int(found[3]), int(found[2]), int(found[1]))
    if found := _YEAR_LAST.search(text):
        return _year_last(found, today, language, month_first, order())
    if found := _CJK_NO_YEAR.search(text):
        return _written_day(found[1], int(found[2]), int(found[3]), today)
    return _with_month_name(text, today) or (
        today and _day_near(text, today, language, month_first)
    )


def _common_year(era: re.Match[str]) -> str:
    *name, year = filter(None, era.groups())
    start = _YEAR_BEFORE_ERA.get("".join(name), _YEAR_BEFORE_REPUBLIC)
    return str(start + int(year.replace("元", "1")))


def _year_last(
    found: re.Match[str], today: date | None, language: str, month_first: bool, order: DayOrder
) -> date | None:
    """Read 03/04/2026 like its neighbours, or else so that it is not in the future."""
    first, separator, second, year = found.groups()
    if len(year) == 2 and language.startswith(_EAST_ASIAN):
        return _written_day(first, int(second), int(year), today)
    readings = [
        _written_day(year, int(m), int(d), today) for m, d in ((second, first), (first, second))
    ]
    shown = order.get((separator, len(year)))
    if shown > 0 if shown else month_first and separator != ".":
        readings.reverse()
    valid = [day for day in readings if day]
    past = [day for day in valid if shown or not today or day <= today + timedelta(days=1)]
    return next(iter(past or valid), None)


def _with_month_name(text: str, today: date | None) -> date | None:
    readings = [(m[3] or m[4], m[2], m[1]) for m in _DAY_THEN_MONTH.finditer(text)]
    readings += [(m[3] or m[4], m[1], m[2]) for m in _MONTH_THEN_DAY.finditer(text)]
    readings += [(m[1], m[2], m[3]) for m in _YEAR_THEN_MONTH.finditer(text)]
    # The fullest reading wins: in "mar, 04 ago 2026", "mar" is Tuesday.
    for year, name, day in sorted(readings, key=lambda reading: -len(reading[0] or "")):
        if name in MONTHS:
            return _written_day(year, MONTHS[name], int(day), today)
        if name in OTHER_MONTHS and year:
            return _day(int(year), OTHER_MONTHS[name], int(day))
    return None


def _day_near(text: str, today: date, language: str, month_first: bool) -> date | None:
    """Read a day and month with no year, or a word such as "yesterday"."""
    if found := _NUMERIC_NO_YEAR.fullmatch(text):
        first, separator, second, final_dot = found.groups()
        east_asian = language.startswith(_EAST_ASIAN)
        # "4.5" is a number.
        if separator == "." and not final_dot and len(first + second) < 4:
            return None
        if not (east_asian or (month_first and separator != ".")):
            first, second = second, first
        return _written_day(None, int(first), int(second), today)
    return next((today - timedelta(days=n) for n, words in DAYS_BACK if words.search(text)), None)


def _written_day(year: str | None, month: int, day: int, today: date | None) -> date | None:
    """Complete a year of two digits. With no year, take the latest day that has come."""
    if year:
        century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
        return _day(century + int(year), month, day)
    if today is None:
        return None
    recent = (_day(today.year + step, month, day) for step in (1, 0, -1))
    return next((d for d in recent if d and d <= today + timedelta(days=1)), None)


def _day(year: int, month: int, day: int) -> date | None:
    """Return the day, converting Persian, Islamic and Buddhist years, or None if there is none."""
    if 1370 <= year < 1420:
        return _from_persian(year, month, day)
    if 1420 <= year < 1480 and 1 <= month <= 12 and 1 <= day <= 30:
        # The tabular Islamic calendar, which is within a day or two of every observed one.
        days = 354 * (year - 1) + (3 + 11 * year) // 30 + (59 * (month - 1) + 1) // 2 + day - 1
        return date(622, 7, 19) + timedelta(days=days)
    if 2530 <= year < 2620:  # The Buddhist era, used in Thailand.
        year -= 543
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _from_persian(year: int, month: int, day: int) -> date | None:
    if not (1 <= month <= 12 and 1 <= day <= (31 if month <= 6 else 30)):
        return None
    # Eight leap years in every 33; the first six months have 31 days.
    leap_days = (8 * year + 21) // 33 - (8 * 1400 + 21) // 33
    into_year = 30 * (month - 1) + min(month - 1, 6) + day - 1
    return date(2021, 3, 21) + timedelta(days=365 * (year - 1400) + leap_days + into_year)


def _read_zone(
    text: str, local: datetime, home: tzinfo | None, language: str | None
) -> tzinfo | None:
    """Return the zone at the start of folded text. `home` and `language` settle CST and IST."""
    if offset := _OFFSET.match(text):
        distance = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        if distance <= timedelta(hours=14):
            return timezone(-distance if offset[1] == "-" else distance)
    named = _NAME.match(text)
    if not named:
        return None
    name = named[1]
    if home and (home.tzname(local) or "").lower() == name:
        return home
    if "/" in name or name in _REGIONS:
        try:
            return ZoneInfo(_REGIONS.get(name) or name.title())
        except (KeyError, ValueError, OSError):
            return None
    hours = _HOURS_IN_LANGUAGE.get((name, (language or "")[:2].lower()), _HOURS.get(name))
    return None if hours is None else timezone(timedelta(hours=hours))
