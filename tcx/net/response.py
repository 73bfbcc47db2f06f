"""Read a response: its body, within a size cap, and the wait that its headers ask for."""

import zlib
from collections.abc import Container, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx

from tcx.net.failures import NetError

_LONGEST_WAIT_SEC = 7 * 24 * 3600.0
_EPOCH_SECONDS_START = 1e9

# Firewalls send these only with a challenge, whatever its status.
_BOT_WALL_HEADERS = ("cf-mitigated", "x-amzn-waf-action", "x-vercel-mitigated", "sg-captcha")

MEGABYTE = 1024 * 1024
_GZIP_MAGIC = b"\x1f\x8b"
ACCEPT_ENCODING = "gzip, deflate"


@dataclass(frozen=True, slots=True)
class Response:
    """A response whose body has been read in full."""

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
    # The statuses by which this server says "too many requests".
    throttles: Container[int] = (429,)

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300 and not self.is_bot_wall

    @property
    def is_bot_wall(self) -> bool:
        """Whether this is a test that only a browser or a person can pass, in the page's place."""
        return any(name in self.headers for name in _BOT_WALL_HEADERS)

    @property
    def rate_limited(self) -> bool:
        asks_to_wait = self.status in (403, 503) and self.wait is not None
        return (self.status in self.throttles or asks_to_wait) and not self.is_bot_wall

    def error(self, now: datetime) -> NetError:
        """Return the error to report when this status is not the one that was wanted."""
        host = httpx.URL(self.url).host
        if self.is_bot_wall:
            problem = f"{host} blocks programs: it lets only browsers in. Its feed may be open"
            return NetError("bot_wall", f"{problem}: give that as feed_url, or ask the site")
        status = f"HTTP {self.status} {httpx.codes.get_reason_phrase(self.status)}".rstrip()
        message = f"{host} answered {status}"
        if not self.rate_limited:
            return NetError("http", message, self.status)
        retry_at = now + timedelta(seconds=self.wait) if self.wait else None
        return NetError("rate_limited", f"{message} and asks us to wait", self.status, retry_at)


def requested_wait(headers: Mapping[str, str], wall_clock: datetime) -> float | None:
    """Return the seconds that Retry-After asks for, or until a spent rate limit is renewed."""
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


async def read_body(response: httpx.Response, limit: int, host: str) -> bytes:
    """Read and decompress a body, never holding much more than `limit` bytes."""
    declared = response.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > limit):
        raise _too_large(limit, host)
    chunks, size = [], 0
    # httpx's own decoders have no cap, so this reads the stream beneath them.
    assert isinstance(response.stream, httpx.AsyncByteStream)
    async for chunk in response.stream:
        size += len(chunk)
        if size > limit:
            raise _too_large(limit, host)
        chunks.append(chunk)
    return _decompress(b"".join(chunks), response.headers.get("content-encoding", ""), limit, host)


def _decompress(body: bytes, encoding: str, limit: int, host: str) -> bytes:
    """Decompress a body.

    Gzip is recognised by its first bytes: servers mislabel it, and .xml.gz files have no label.
    """
    encoding = encoding.strip().lower()
    try:
        if encoding == "deflate" and body and not body.startswith(_GZIP_MAGIC):
            has_header = body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0
            body = _inflate(body, zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS, limit, host)
        elif encoding in ("br", "zstd", "compress") and body:
            raise NetError("unreadable", f"{host} used {encoding} compression, unasked")
        for _ in range(2):  # A gzip file may be gzipped again in transit.
            if body.startswith(_GZIP_MAGIC):
                body = _inflate(body, 16 + zlib.MAX_WBITS, limit, host)
    except zlib.error:
        raise NetError("unreadable", f"{host} sent damaged compressed data") from None
    return body


def _inflate(data: bytes, window_bits: int, limit: int, host: str) -> bytes:
    whole = bytearray()
    for _ in range(100):  # A gzip file may have several members.
        inflater = zlib.decompressobj(window_bits)
        whole += inflater.decompress(data, limit + 1 - len(whole))
        if len(whole) > limit:
            raise _too_large(limit, host)
        if not inflater.eof:
            raise zlib.error("cut short")
        data = inflater.unused_data
        if not data.startswith(_GZIP_MAGIC):
            return bytes(whole)
    raise zlib.error("too many members")


def _too_large(limit: int, host: str) -> NetError:
    return NetError("too_large", f"the answer of {host} is over {limit / MEGABYTE:.3g} MB")
