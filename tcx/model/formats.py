"""How round ids (TCX-YYYYMMDD-NNN), times and file hashes are written."""

import hashlib
import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time

_ROUND_ID = re.compile(r"TCX-(\d{8})-(\d{3,})", re.ASCII)


def is_round_id(text: str) -> bool:
    try:
        return bool(_ROUND_ID.fullmatch(text) and round_day(text))
    except ValueError:
        return False


def round_day(round_id: str) -> date:
    return date.fromisoformat(round_id[4:12])


def round_order(round_id: str) -> tuple[str, int]:
    """Return a key that sorts round ids oldest first, also past a day's 999th round."""
    return round_id[4:12], int(round_id[13:])


def day_prefix(day: date) -> str:
    """Return the start that all of a day's round ids share."""
    return f"TCX-{day.isoformat().replace('-', '')}-"


def next_round_id(day: date, taken: Iterable[str]) -> str:
    prefix = day_prefix(day)
    last = max((round_order(name)[1] for name in taken if name.startswith(prefix)), default=0)
    return f"{prefix}{last + 1:03d}"


def stamp(moment: datetime) -> str:
    """Format a time in UTC, as YYYY-MM-DDTHH:MM:SSZ."""
    return moment.astimezone(UTC).isoformat()[:19] + "Z"


def end_of_day(day: date) -> datetime:
    return datetime.combine(day, time(23, 59, 59), UTC)


def file_digest(content: bytes) -> str:
    """Return the hash as a manifest holds it: sha256:<hex>."""
    return "sha256:" + hashlib.sha256(content).hexdigest()
