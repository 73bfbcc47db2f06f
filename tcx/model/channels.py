"""Channels, the catalog that lists them, and how each has answered in the past."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

from tcx.model.domains import Domain
from tcx.model.private_urls import redacted


@dataclass(frozen=True, slots=True)
class Channel:
    """One source of entries: a feed, a website or an API."""

    id: str
    name: str
    url: str
    shard: str = "news"
    # Axis name (temporal, geographic, format, scale, ...) to cell. Any may be missing.
    axis: Mapping[str, str] = field(default_factory=dict)
    languages: tuple[str, ...] = ()
    # The catalog's `metrics.trust_level`, scaled to 0..1.
    trust: float | None = None
    # Channels of one publisher are not independent of each other.
    publisher: str | None = None
    alive: bool = True
    # Ids of the domains, or of the industry lexicons, that the channel specialises in.
    domains: tuple[str, ...] = ()
    feed_url: str | None = None
    # The name of an API reader; `api_url` then replaces that service's usual address.
    api: str | None = None
    api_url: str | None = None
    selector: str | None = None
    timezone: str | None = None
    # Header name to the environment variable that holds its value.
    headers_env: Mapping[str, str] = field(default_factory=dict)

    @property
    def public_url(self) -> str:
        return redacted(self.url)

    @property
    def urls(self) -> tuple[str, ...]:
        """Every address that the catalog gives for it."""
        return tuple(filter(None, (self.url, self.feed_url, self.api_url)))

    @property
    def region(self) -> str | None:
        return self.axis.get("geographic")

    @property
    def language(self) -> str | None:
        return self.languages[0] if self.languages else None

    def tagged_among(self, domains: Iterable[Domain]) -> tuple[str, ...]:
        """Return the ids of those `domains` that the channel's tags name, by id or by lexicon."""
        return tuple(d.id for d in domains if d.id in self.domains or d.lexicon in self.domains)


@dataclass(frozen=True, slots=True)
class Catalog:
    """The channels that a round may read, and the catalog's own version and status."""

    index_path: str
    version: str
    policy_version: str
    lock_eligible: bool
    basis_status: str | None
    basis_scope: str | None
    snapshot_hash: str
    shards: tuple[str, ...]
    # By id, in id order.
    channels: Mapping[str, Channel]
    # Axis name to the cells that it allows.
    axes: Mapping[str, tuple[str, ...]]
    warnings: tuple[str, ...] = ()
    # Each shard's `path` and `count`.
    shards_snapshot: Mapping[str, Mapping[str, str | int]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Identity:
    """Who a channel's answer says that it is."""

    title: str | None
    # The host of most of its links. None for an aggregator.
    link_host: str | None


@dataclass(frozen=True, slots=True)
class ChannelHealth:
    """What the visits of earlier rounds say about a channel."""

    last_visit: date
    last_success: date | None = None
    # The days on which it failed since it last answered.
    failed_days: int = 0
    last_error: str | None = None
    retry_at: datetime | None = None
    # These four describe its last answer.
    method: str | None = None
    entries: int = 0
    routed: int = 0
    identity: Identity | None = None
    # Who answers instead, while the channel is held back.
    held_as: Identity | None = None
    # The last day on which it was in the sample, rather than only swept.
    last_sampled: date | None = None
