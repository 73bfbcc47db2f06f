"""The result of reading one channel, and what is remembered for the next visit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from tcx.model.entries import FoundEntry

Method = Literal["feed_hint", "feed", "feed_link", "feed_path", "sitemap", "listing", "api"]

FailureKind = Literal[
    "dns",
    "connect",
    "tls",
    "timeout",
    "reset",
    "http",
    "rate_limited",
    "redirects",
    "too_large",
    "too_many_entries",
    "blocked_address",
    "robots",
    "needs_javascript",
    "unreadable",
    "misconfigured",
    "internal",
]


@dataclass(frozen=True, slots=True)
class Failure:
    kind: FailureKind
    # One line for people, the same on every run, and free of secrets.
    message: str
    # When the server asked us to come back, if that was too long to wait for.
    retry_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class ChannelMemory:
    """A cache: losing it costs requests, and never changes a round.

    It holds the whole last answer, so a 304 gives exactly what the 200 gave.
    """

    method: Method
    source_url: str
    entries: tuple[FoundEntry, ...]
    # When the body was last downloaded in full.
    fetched_at: datetime
    etag: str | None = None
    last_modified: str | None = None
    # Anything else that the collector keeps between visits. It is stored as JSON.
    notes: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reading:
    channel_id: str
    entries: tuple[FoundEntry, ...] = ()
    method: Method | None = None
    source_url: str | None = None
    failure: Failure | None = None
    # True when the server said 304 and `entries` came from memory.
    unchanged: bool = False
    # What to remember from now on. None keeps whatever is stored.
    memory: ChannelMemory | None = None
    requests: int = 0
    seconds: float = 0.0
    # The name and language that the feed or site gives itself.
    title: str | None = None
    language: str | None = None
    # What went wrong without failing the channel, such as a dead hint or a refused API query.
    warnings: tuple[str, ...] = ()
