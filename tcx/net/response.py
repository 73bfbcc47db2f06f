"""A whole answer, and what its status and headers ask of us."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx

from tcx.net.errors import NetError

_LONGEST_WAIT_SEC = 7 * 24 * 3600.0
_EPOCH_SECONDS_START = 1e9


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    # Names match in any case.
    headers: Mapping[str, str]
    # Decompressed.
    body: bytes
    # Where the body came from, after every redirect.
    url: str
    # The address to ask next time: it follows permanent redirects only.
    lasting_url: str = ""
    # Seconds for which the server wants no more requests.
    wait: float | None = None

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def rate_limited(self) -> bool:
        return self.status == 429 or (self.status in (403, 503) and self.wait is not None)

    def error(self, now: datetime) -> NetError:
        """What to report when this answer is not the one that was wanted."""
        status = f"HTTP {self.status} {httpx.codes.get_reason_phrase(self.status)}".rstrip()
        message = f"{httpx.URL(self.url).host} answered {status}"
        if not self.rate_limited:
            return NetError("http", message, self.status)
        retry_at = now + timedelta(seconds=self.wait) if self.wait else None
        return NetError("rate_limited", f"{message} and asks us to wait", self.status, retry_at)


def requested_wait(headers: Mapping[str, str], wall_clock: datetime) -> float | None:
    """Seconds from Retry-After, in either form, or until a spent rate limit is renewed."""
    retry_after = headers.get("retry-after")
    spent = headers.get("x-ratelimit-remaining") == "0"
    if retry_after is None and not spent:
        return None
    # Measuring by the server's own clock makes a wrong local one harmless.
    sent = _http_date(headers.get("date", "")) or wall_clock
    if retry_after is None:
        wait = _number(headers.get("x-ratelimit-reset", ""))
        if wait is not None and wait > _EPOCH_SECONDS_START:
            wait -= sent.timestamp()
    elif until := _http_date(retry_after):
        wait = (until - sent).total_seconds()
    else:
        wait = _number(retry_after)
    return None if wait is None else min(max(wait, 0.0), _LONGEST_WAIT_SEC)


def _number(text: str) -> float | None:
    return float(text) if text.strip().replace(".", "", 1).isdecimal() else None


def _http_date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
