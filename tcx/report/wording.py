"""Dates, codes and figures as pages put them: in plain English, whatever the locale."""

from datetime import date
from functools import lru_cache

from tcx.model.round import DomainSummary
from tcx.text.english import counted

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_WAYS = {"story": "their story"}

VERDICTS = {
    "passed": "Passed",
    "passed_with_warnings": "Passed with warnings",
    "failed": "Failed",
    "not_evaluated": "Not evaluated",
}
REGIONS = {
    "US_EU": "US and Europe",
    "CN": "China",
    "JP_KR": "Japan and Korea",
    "IN_SEA": "India and Southeast Asia",
    "MENA": "Middle East and North Africa",
    "AF": "Africa",
    "LATAM": "Latin America",
    "RU_EE": "Russia and Eastern Europe",
}
FORMATS = {
    "conf": "conferences",
    "gov": "government",
    "nature": "science",
    "niche": "trade press",
    "oss": "open source",
    "paper": "papers",
    "patent": "patents",
    "std": "standards",
    "vc": "business",
}
# What the gates' messages say, in the catalog's terms, and what a reader would call it.
JARGON = {"shard": "format", "shards": "formats", "lock-eligible": "approved by its maker"}
# For each gate: the section of the page that falls short when it fails, and what still holds.
FAILURES = {
    "G2": ("", "These lists are short, and were not padded. The rest can be trusted."),
    "G3": ("", "These domains have little or no analysis. The rest can be trusted."),
    "G4": ("channels", "Do not rely on these channels' items. The rest can be trusted."),
    "G5": ("sample", "What is shown can be trusted, but news from elsewhere may be missing."),
    "G6": ("", "They changed nothing, so the round can be trusted."),
    "G7": ("across", "Only “Across domains” is short. The rest can be trusted."),
}


def long_day(day: date) -> str:
    """Format a day as "Monday 3 August 2026"."""
    return f"{_WEEKDAYS[day.weekday()]} {day.day} {month_of(day)}"


def month_of(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


@lru_cache(maxsize=1024)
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


def odds(probability: float) -> str:
    """Format a probability as "about 1 in 400"."""
    if probability < 1e-6:
        return "under 1 in a million"
    if probability > 0.5:
        return "more than 1 in 2"
    return f"about 1 in {float(f'{1 / probability:.2g}'):,.0f}"


def how_matched(domain: DomainSummary) -> str:
    """Return "51 reports (50 by words, 1 by their story)", for a domain without a lexicon."""
    ways = ", ".join(f"{n:,} by {_WAYS.get(way, way)}" for way, n in domain.matched_by.items())
    return f"{counted(sum(domain.matched_by.values()), 'report')} ({ways})"


def region_name(cell: str) -> str:
    return REGIONS.get(cell) or cell.replace("_", " ")


def format_name(shard: str) -> str:
    return FORMATS.get(shard) or shard.replace("_", " ")
