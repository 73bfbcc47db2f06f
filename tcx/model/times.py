"""The one way in which times are written."""

from datetime import UTC, date, datetime, time


def stamp(moment: datetime) -> str:
    """YYYY-MM-DDTHH:MM:SSZ."""
    return moment.astimezone(UTC).isoformat()[:19] + "Z"


def end_of_day(day: date) -> datetime:
    return datetime.combine(day, time(23, 59, 59), UTC)
