"""Read dates as publishers write them. Every result is in UTC."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from tcx.text.date_words import AFTERNOON, AGO, JUST_NOW, MONTHS, MORNING, ONE, UNITS, fold
from tcx.text.days import find_day
from tcx.text.zones import read_zone

_ISO = re.compile(r"(?:19|2[01])\d\d-?\d\d-?\d\d[T ]\d\d:?\d\d[\d:.,]*(?:Z|[+-][\d:]{2,5})?", re.A)
_RFC_822 = re.compile(
    r"(?:\w{3}, )?(\d\d?) (\w{3}) (20\d\d) (\d\d:\d\d:\d\d) (?:([+-]\d{4})|GMT|UTC?|Z)", re.A
)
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
_URL_DAY = re.compile(
    r"(?<![0-9a-z])t?((?:19|20)\d\d)(?:([-/_.])(\d\d?|[a-z]{3})[-/_.]|/(\d\d)|(\d\d)/?)"
    r"((?(2)\d\d?|\d\d))(?=[/_.&-]|$)",
    re.A,
)
_URL_STAMP = re.compile(r"[/=_-][a-z]{0,4}(20\d\d)(\d\d)(\d\d)\d{4,10}(?=[/_.&-]|$)", re.A)
_URL_PATH = re.compile(r"(?:[^/]*//[^/]*)?([^#]*)")
_LONGEST = 200


def parse_date(
    text: str,
    *,
    zone: tzinfo | None = None,
    now: datetime | None = None,
    language: str | None = None,
) -> datetime | None:
    """The moment that `text` names, or None.

    A time that names no zone is in `zone`, else UTC. A day with no time is midnight UTC whatever
    the zone, so that it stays the same day. Relative and yearless dates need `now`.
    """
    text = text.strip()
    if not text or len(text) > _LONGEST:
        return None
    try:
        moment = _standard(text) or _free_form(fold(" ".join(text.split())), zone, now, language)
        if moment is None:
            return None
        moment = (moment if moment.tzinfo else moment.replace(tzinfo=zone or UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
    # Year 1, year 9999 and the Unix epoch are how software writes "no date".
    if not 1900 < moment.year < 2200 or (moment.year < 1971 and abs(moment.timestamp()) < 86400):
        return None
    return moment.replace(microsecond=0) if moment.microsecond else moment


def date_from_url(url: str) -> datetime | None:
    """The day in a path such as /2026/08/03/, /2026/aug/03/ or /t20260803_1.html."""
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
    """The two forms that nearly every feed uses, read quickly."""
    if mail := _RFC_822.fullmatch(text):
        day, month, year, clock, offset = mail.groups("Z")
        text = f"{year}-{MONTHS.get(month.lower(), 0):02}-{day:0>2}T{clock}{offset}"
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
    text: str, zone: tzinfo | None, now: datetime | None, language: str | None
) -> datetime | None:
    language = (language or "").lower().replace("_", "-")
    if now and not now.tzinfo:
        now = now.replace(tzinfo=UTC)
    today = now.astimezone(zone or UTC).date() if now else None
    clock = _TIME.search(text)
    before, after = (text[: clock.start()], text[clock.end() :]) if clock else (text, "")
    month_first = _writes_month_first(language, zone)
    # The year may follow the zone, as in "Mon Aug 3 09:00:00 +0000 2026".
    rest = re.sub(r"^ ?(?:[a-z]{1,4}\b)? ?(?:[+-]\d\d:?\d\d)?(?= \d{4}\b)", "", after)
    day = find_day(
        f"{before.rstrip(' ,')}, {rest.strip()}".strip(" ,"), today, language, month_first
    )
    if day is None:
        return _relative(text, now) if now else None
    local = _at(day, clock) if clock else None
    if local is None:
        return datetime.combine(day, time(), UTC)
    return local.replace(tzinfo=read_zone(after, local, zone, language))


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
    if not AGO.search(text):
        return None
    text = ONE.sub("1 ", text.replace("il y a", ""))
    for amount in _AMOUNT.finditer(text):
        for seconds, unit in UNITS:
            if unit.match(text, amount.end()):
                return now - timedelta(seconds=seconds * int(amount[1]))
    return None
