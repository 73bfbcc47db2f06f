"""Dates, verdicts and expected counts as pages show them, in English whatever the locale."""

from datetime import date

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

VERDICTS = {
    "passed": "Passed",
    "passed_with_warnings": "Passed with warnings",
    "failed": "Failed",
    "not_evaluated": "Not evaluated",
}


def long_day(day: date) -> str:
    """Format a day as "Monday 3 August 2026"."""
    return f"{_WEEKDAYS[day.weekday()]} {day.day} {month_of(day)}"


def month_of(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def short_day(day: date | str, this_year: int | None = None) -> str:
    """Format a day as "3 Aug". Given `this_year`, any other year is added."""
    try:
        known = date.fromisoformat(day) if isinstance(day, str) else day
    except ValueError:
        return "undated"
    year = f" {known.year}" if this_year not in (None, known.year) else ""
    return f"{known.day} {_MONTHS[known.month - 1][:3]}{year}"


def full_day(day: date | str) -> str:
    """Format a day as "3 Aug 2026"."""
    return short_day(day, this_year=0)


def expectation(stories: float) -> str:
    """Format an expected number of stories, with a decimal only below ten."""
    return "none" if stories < 0.05 else f"{stories:,.{1 if stories < 10 else 0}f}"
