"""What earlier rounds say about a channel."""

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True, slots=True)
class ChannelHealth:
    last_visit: date
    last_success: date | None = None
    # The days on which it failed since it last answered.
    failed_days: int = 0
    last_error: str | None = None
    retry_at: datetime | None = None
    # Of its last answer.
    method: str | None = None
    entries: int = 0
    routed: int = 0
