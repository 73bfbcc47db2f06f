"""sampling_log.yaml: which channels a round read, why, and how they answered."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator

from tcx.model.channels import Channel
from tcx.model.private_urls import redacted
from tcx.model.record import Record
from tcx.version import FORMAT_VERSION

# The `reason` of a channel that was read outside the sample.
SWEEP = "sweep"

# On reading too, so that a token in an older round goes no further.
_PublicUrl = Annotated[str, AfterValidator(redacted)]


class Span(Record):
    """The days that an answer covered, inclusive, in UTC."""

    first: str
    last: str


class Visit(Record):
    """One channel in one round: what it is, why it was picked, and how it answered."""

    id: str
    name: str
    url: _PublicUrl
    shard: str
    axis: dict[str, str]
    language: str | None = None
    publisher: str | None = None
    trust: float | None = None
    domains: list[str] = []
    """The catalog's specialist tags."""
    wave: int
    """0 for a channel that no wave read."""
    persona_id: str
    """Empty for a swept channel."""
    reason: str
    """Why the channel was picked, or "sweep"."""
    outcome: Literal["ok", "empty", "failed"]
    method: str | None = None
    source_url: _PublicUrl | None = None
    title: str | None = None
    """The name that the feed or site gave itself, when it last had entries."""
    link_host: str | None = None
    """The host of most of its links then. If both change, the channel is held back."""
    unchanged: bool = False
    """The server said that nothing had changed, and the last answer was used."""
    entries: int = 0
    new_entries: int = 0
    routed: dict[str, int] = {}
    """Entries within the lookback, by their first domain."""
    span: Span | None = None
    warnings: list[str] = []
    error_kind: str | None = None
    error: str | None = None
    retry_at: str | None = None

    @classmethod
    def of(cls, channel: Channel, **outcome: Any) -> Self:
        """Build a visit from the channel's own fields and the remaining ones in `outcome`."""
        return cls(
            id=channel.id,
            name=channel.name,
            url=channel.public_url,
            shard=channel.shard,
            axis=dict(channel.axis),
            language=channel.language,
            publisher=channel.publisher,
            trust=channel.trust,
            domains=list(channel.domains),
            **outcome,
        )

    def as_channel(self) -> Channel:
        """Rebuild the channel, for when it is in a round but not in the catalog."""
        languages = (self.language,) if self.language else ()
        return Channel(
            id=self.id,
            name=self.name,
            url=self.url,
            shard=self.shard,
            axis=self.axis,
            languages=languages,
            trust=self.trust,
            publisher=self.publisher,
            domains=tuple(self.domains),
        )


class ShardSample(Record):
    pool_count: int
    sampled_count: int
    sampled_ids: list[str]


class DomainSample(Record):
    channel_ids: list[str]
    """The channels whose entries were listed."""
    entries_routed: int
    items: int


class RuleCheck(Record):
    rule: str
    met: bool
    detail: str


class DiversityCheck(Record):
    """How the sample measures up to the sampling rules."""

    passed: bool
    rules: list[RuleCheck]
    """Empty when sampling was skipped."""
    max_region_share: float
    max_format_share: float


class Sampling(Record):
    round_id: str
    rng_seed: int
    all_channels: bool = False
    total_pool: int
    total_sampled: int
    pool_regions: list[str]
    """The regions of the axis system in which the catalog has channels."""
    by_shard: dict[str, ShardSample]
    by_axis: dict[str, dict[str, int]]
    by_domain: dict[str, DomainSample]
    persona_assignment: dict[str, list[str]]
    channel_assignment: dict[str, list[str]]
    """Persona id to the channels attached to it."""
    diversity_check: DiversityCheck
    channels: list[Visit]
    """The sample."""
    swept: list[Visit] = []
    """The other live channels, read so that coverage is measured on the whole catalog."""
    skipped: dict[str, str] = {}
    """Channels that were not asked, each with the reason."""
    removed: list[str] = []
    """Channels that recent rounds read, but that have left the catalog. They are not cited."""

    @property
    def visits(self) -> list[Visit]:
        """Every channel that was asked, in id order."""
        return sorted([*self.channels, *self.swept], key=lambda visit: visit.id)


class SamplingLog(Record):
    format_version: int = FORMAT_VERSION
    sampling: Sampling
