"""Find the calendar day in folded text from which the time has been taken out."""

import re
from datetime import date, timedelta

from tcx.text.date_words import DAYS_BACK, MONTHS, PERSIAN_MONTHS

_WORD = r"((?:[^\W\d_]|[\u0900-\u0963\u0e31-\u0e4e]){2,16})"
_DAY = r"(?<![\d:])(\d\d?)(?:st|nd|rd|th|er|o|°|-?го)?"
_GAP = r"[ ,./-]{0,3}"
_YEAR = rf"(?:{_GAP}(?:del? )?(\d{{4}})|[ /-]'?(\d\d)(?! ?[^\W\d]))?(?!\d)"

_YEAR_FIRST = re.compile(
    r"(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)|^\W*(\d{4})(\d\d)(\d\d)\W*$"
)
_ERA = re.compile(r"(令和|平成|民[國国]) ?(\d{1,3}|元) ?年")
_YEAR_BEFORE_ERA = {"令和": 2018, "平成": 1988, "民國": 1911, "民国": 1911}
_VIETNAMESE = re.compile(r"(\d\d?) thang (\d\d?),? (?:nam )?(\d{4})")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\.?\d)")
# RFC 822 as a Chinese, Japanese or Korean locale writes it: "03 8月 2026".
_NUMBERED_MONTH = re.compile(r"(?<!\d)(\d\d?) (\d\d?)[月월],? (\d{4})")
_CJK_NO_YEAR = re.compile(r"(?<!\d)(?:(\d\d) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日일号]")
_NUMERIC_NO_YEAR = re.compile(r"\W*(\d\d?)([-/.])(\d\d?)(\.?)\W*")
_DAY_THEN_MONTH = re.compile(rf"{_DAY}{_GAP}(?:de |of |ב)?{_WORD}{_YEAR}")
_MONTH_THEN_DAY = re.compile(rf"(?<![^\W\d]){_WORD}{_GAP}{_DAY}(?!\d){_YEAR}")
_YEAR_THEN_MONTH = re.compile(rf"(?<!\d)(\d{{4}}){_GAP}{_WORD}{_GAP}(\d\d?)(?!\d)")
_EAST_ASIAN = ("zh", "ja", "ko")


def find_day(text: str, today: date | None, language: str, month_first: bool) -> date | None:
    """`today` supplies a missing year; `month_first` is how this source would mean 03/04/2026."""
    text = _ERA.sub(lambda e: f"{_YEAR_BEFORE_ERA[e[1]] + int(e[2].replace('元', '1'))}年", text)
    if found := _YEAR_FIRST.search(text):
        year, month, day = (int(part) for part in found.groups() if part)
        return _day(year, month, day)
    if found := _NUMBERED_MONTH.search(text) or _VIETNAMESE.search(text):
        return _day(int(found[3]), int(found[2]), int(found[1]))
    if found := _YEAR_LAST.search(text):
        return _year_last(found, today, language, month_first)
    if found := _CJK_NO_YEAR.search(text):
        return _written(found[1], int(found[2]), int(found[3]), today)
    return _with_month_name(text, today) or (today and _near(text, today, language, month_first))


def _year_last(found: re.Match[str], today: date | None, language: str, us: bool) -> date | None:
    first, separator, second, year = found.groups()
    if len(year) == 2 and language.startswith(_EAST_ASIAN):
        return _written(first, int(second), int(year), today)
    readings = [
        _written(year, int(m), int(d), today) for m, d in ((second, first), (first, second))
    ]
    if us and separator != ".":
        readings.reverse()
    valid = [day for day in readings if day]
    past = [day for day in valid if not today or day <= today + timedelta(days=1)]
    return next(iter(past or valid), None)


def _with_month_name(text: str, today: date | None) -> date | None:
    readings = [(m[3] or m[4], m[2], m[1]) for m in _DAY_THEN_MONTH.finditer(text)]
    readings += [(m[3] or m[4], m[1], m[2]) for m in _MONTH_THEN_DAY.finditer(text)]
    readings += [(m[1], m[2], m[3]) for m in _YEAR_THEN_MONTH.finditer(text)]
    # The fullest reading wins: in "mar, 04 ago 2026", "mar" is Tuesday.
    for year, name, day in sorted(readings, key=lambda reading: -len(reading[0] or "")):
        if name in MONTHS:
            return _written(year, MONTHS[name], int(day), today)
        if name in PERSIAN_MONTHS and year:
            return _day(int(year), PERSIAN_MONTHS[name], int(day))
    return None


def _near(text: str, today: date, language: str, month_first: bool) -> date | None:
    if found := _NUMERIC_NO_YEAR.fullmatch(text):
        first, separator, second, final_dot = found.groups()
        east_asian = language.startswith(_EAST_ASIAN)
        # "4.5" is a number.
        if separator == "." and not final_dot and len(first + second) < 4:
            return None
        if not (east_asian or (month_first and separator != ".")):
            first, second = second, first
        return _written(None, int(first), int(second), today)
    return next((today - timedelta(days=n) for n, words in DAYS_BACK if words.search(text)), None)


def _written(year: str | None, month: int, day: int, today: date | None) -> date | None:
    if year:
        century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
        return _day(century + int(year), month, day)
    if today is None:
        return None
    recent = (_day(today.year + step, month, day) for step in (1, 0, -1))
    return next((d for d in recent if d and d <= today + timedelta(days=1)), None)


def _day(year: int, month: int, day: int) -> date | None:
    if 1370 <= year < 1450:
        return _from_persian(year, month, day)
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
