"""What one cell holds: nothing, a number or a date, under each way of reading it."""

import math
import re
import unicodedata
from calendar import monthrange
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Literal

from tcx.text.dates import parse_date

Decimal = Literal[".", ","]
DateOrder = Literal["dmy", "mdy"]
Cell = str | float | datetime | None

# Missing among numbers, but North America or Namibia among words.
NA = "NA"
_BLANK = re.compile(
    r"[-–—.?*:/]*|n[./]?a\.?|nan|nat|null|nil|missing|[-+]?inf(?:inity)?|\\n|#[A-Z/0 ]+[!?]?", re.I
)
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]"
)
_CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₩₹₽]|USD|EUR|GBP|JPY|CNY|KRW|CHF)"
_NUMBER = re.compile(
    rf"(?P<before>[-+(]?) ?(?:{_CURRENCY} ?)?(?P<sign>[-+(]?)(?P<digits>[.,]?\d[\d.,' ]*?)"
    r"(?P<exponent>[eE][-+]?\d+)?(?P<after>[-)]?) ?(?P<unit>[%$€£¥₩₹₽]|[^\W\d_]{1,4})?\)?"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}(?!,))"
        rf"(?:[{mark}]\d*)?"
    )
    for mark, group in ((".", ","), (",", "."))
}
_FRACTION = re.compile(r"(\d)/([1-9])")
_CLOCK = re.compile(
    r"[T, ]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(?:Z|UTC|GMT|[-+]\d\d:?\d\d)?$", re.I
)
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年년M] ?(\d\d?)(?: ?[-/.月월] ?(?:(\d\d?)[.日일]?)?)?")
_YEAR_LAST = re.compile(r"(?:(\d\d?)([-/.]) ?)?(\d\d?)[-/.] ?(\d{4}|\d\d)")
_QUARTER = re.compile(r"(\d{4})[- /]?Q([1-4])|Q([1-4])[- /]?(\d{4})", re.I)
_WEEK = re.compile(r"(\d{4})[- ]?W(\d\d?)", re.I)
_HAS_DAY = re.compile(r"\d+\D+\d+\D+\d+|\b\d\d?\b.*[a-z]|[a-z].*\b\d\d?\b")
_NAMED_MONTH = ("%b %Y", "%B %Y", "%b-%Y", "%Y %b", "%Y-%b", "%Y %B", "%b-%y", "%d-%b-%y")


def clean(cell: object) -> Cell:
    """A cell of a workbook or a CSV file. None for a blank, or a sign that stands for one."""
    if isinstance(cell, datetime):
        return cell.replace(tzinfo=None)
    if isinstance(cell, date):
        return datetime.combine(cell, datetime.min.time())
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return float(cell) if math.isfinite(cell) else None
    text = "" if cell is None else " ".join(_INVISIBLE.sub("", str(cell)).split())
    return None if text != NA and _BLANK.fullmatch(text) else unicodedata.normalize("NFC", text)


def shown(cell: Cell) -> str:
    if isinstance(cell, datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00")
    return f"{cell:.15g}" if isinstance(cell, float) else cell or ""


@lru_cache(maxsize=200_000)
def number_in(text: str, decimal: Decimal) -> tuple[float, str] | None:
    """With the unit that follows it, if any."""
    plain = unicodedata.normalize("NFKC", text).translate({0x2212: "-", 0x2013: "-", 0x2019: "'"})
    plain = plain.lstrip("'=").strip('"')
    if fraction := _FRACTION.fullmatch(plain):
        return int(fraction[1]) / int(fraction[2]), ""
    found = _NUMBER.fullmatch(plain)
    if not found or not _DIGITS[decimal].fullmatch(digits := found["digits"].strip()):
        return None
    bare = re.sub(rf"[^\d{decimal}]", "", digits).replace(",", ".")
    value = float(bare + (found["exponent"] or ""))
    is_negative = {"-", "("} & {found["before"], found["sign"], found["after"]}
    return (-value if is_negative else value, found["unit"] or "") if math.isfinite(value) else None


@lru_cache(maxsize=200_000)
def date_in(text: str, order: DateOrder) -> datetime | None:
    """Return the date as written: a zone is dropped, not converted.

    Unlike `parse_date`, this needs the whole cell to be a date, takes the column's order of day
    and month, and reads months, quarters and weeks.
    """
    plain = unicodedata.normalize("NFKC", text)
    time = _CLOCK.search(plain)
    try:
        day = _day(plain[: time.start()] if time else plain, order)
        if day is None:
            return None
        hour, minute, second = (int(part or 0) for part in (time.groups()[:3] if time else "000"))
        if time and time[4]:
            hour = hour % 12 + 12 * (time[4].lower() == "pm")
        moment = datetime(day.year, day.month, day.day, hour, minute, second)  # noqa: DTZ001
    except ValueError:
        return None
    return moment if 1700 <= moment.year <= 2200 else None


def last_day(written: str, first: datetime) -> datetime:
    """Return the last day of a year, a quarter or a month that is written without a day."""
    if _HAS_DAY.search(written) or _WEEK.fullmatch(written):
        return first
    month = 12 if written.isdigit() else first.month + 2 * bool(_QUARTER.fullmatch(written))
    return first.replace(month=month, day=monthrange(first.year, month)[1])


def is_value(cell: Cell) -> bool:
    """Whether it is a number or a date, under some reading."""
    if not isinstance(cell, str):
        return cell is not None
    return bool(
        number_in(cell, ".") or number_in(cell, ",") or date_in(cell, "dmy") or date_in(cell, "mdy")
    )


def _day(text: str, order: DateOrder) -> date | None:
    if found := _YEAR_FIRST.fullmatch(text):
        # 2024.5 is a number.
        is_number = re.fullmatch(r"\d+\.\d+", text)
        return None if is_number else date(int(found[1]), int(found[2]), int(found[3] or 1))
    if found := _YEAR_LAST.fullmatch(text):
        first, mark, second, year = found.groups()
        if first is None:
            return date(int(year), int(second), 1) if len(year) == 4 and "." not in text else None
        day, month = (first, second) if order == "dmy" or mark == "." else (second, first)
        century = 0 if len(year) == 4 else 2000 if int(year) < 69 else 1900
        return date(century + int(year), int(month), int(day))
    if found := _QUARTER.fullmatch(text):
        return date(int(found[1] or found[4]), 3 * int(found[2] or found[3]) - 2, 1)
    if found := _WEEK.fullmatch(text):
        return date.fromisocalendar(int(found[1]), int(found[2]), 1)
    return _in_words(text)


def _in_words(text: str) -> date | None:
    if len(text) > 40 or not re.search(r"\d\d", text) or not re.search(r"[^\W\d_]{3}", text):
        return None
    for form in _NAMED_MONTH:
        with suppress(ValueError):
            return datetime.strptime(text, form).date()  # noqa: DTZ007
    # Only a whole date: the feeds' parser would also find one inside a sentence.
    if re.search(r"\d{4}", text) and len(text.split()) <= 5 and (moment := parse_date(text)):
        return moment.date()
    return None
